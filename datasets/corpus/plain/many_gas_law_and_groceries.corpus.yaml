tools:
- name: IdealGasPressure
  description: "Compute the pressure of an ideal gas."
  parameters:
    moles: {type: number, required: true, description: "The amount of gas in moles."}
    temperature_k: {type: number, required: true, description: "The temperature in kelvin."}
    volume_l: {type: number, required: true, description: "The volume in liters."}
- name: AddToShoppingList
  description: "Add one or more items to a shopping list."
  parameters:
    list_name: {type: string, required: true, description: "The name of the list."}
    items: {type: "list[string]", required: true, description: "The items to add."}
- name: SetTimer
  description: "Start a countdown timer."
  parameters:
    minutes: {type: integer, required: true, description: "The length in minutes."}
    label: {type: string, description: "A label for the timer."}
requests:
- query: "A sealed 12-liter tank holds 2.5 moles of argon. Find the pressure at 273 K, 300 K and 350 K. Then describe the trend in a sentence."
  code: |-
    var_1 = IdealGasPressure(moles=2.5, temperature_k=273, volume_l=12)
    var_2 = IdealGasPressure(moles=2.5, temperature_k=300, volume_l=12)
    var_3 = IdealGasPressure(moles=2.5, temperature_k=350, volume_l=12)
- query: "We are hosting brunch on Sunday. Add eggs, bagels, smoked salmon and capers to my Groceries list. Napkins and candles go on the Party list. Also start a 25-minute timer so I leave on time."
  code: |-
    var_1 = AddToShoppingList(list_name="Groceries", items=["eggs", "bagels", "smoked salmon", "capers"])
    var_2 = AddToShoppingList(list_name="Party", items=["napkins", "candles"])
    var_3 = SetTimer(minutes=25)
- query: "I have three things on the stove at once. Set timers for 9, 18 and 40 minutes. Label them pasta, rice and stew, respectively."
  code: |-
    var_1 = SetTimer(minutes=9, label="pasta")
    var_2 = SetTimer(minutes=18, label="rice")
    var_3 = SetTimer(minutes=40, label="stew")
- query: "I am doing a practice exam, so start a 50-minute timer labeled chemistry. The first problem asks for the pressure of 0.8 moles at 310 K in 5 liters. The second uses the same gas and temperature in half the volume. Please solve both."
  code: |-
    var_1 = SetTimer(minutes=50, label="chemistry")
    var_2 = IdealGasPressure(moles=0.8, temperature_k=310, volume_l=5)
    var_3 = IdealGasPressure(moles=0.8, temperature_k=310, volume_l=2.5)
- query: "I keep separate lists called Cabin and Home. We are out of batteries, dish soap and trash bags in both places. Please add all three to each list."
  code: |-
    var_1 = AddToShoppingList(list_name="Cabin", items=["batteries", "dish soap", "trash bags"])
    var_2 = AddToShoppingList(list_name="Home", items=["batteries", "dish soap", "trash bags"])
- query: "For my lab report I need a small table at 298 K. Use 1 mole and 3 moles of gas, each in a 10-liter and a 20-liter vessel. Compute the pressure in every case."
  code: |-
    var_1 = IdealGasPressure(moles=1, temperature_k=298, volume_l=10)
    var_2 = IdealGasPressure(moles=1, temperature_k=298, volume_l=20)
    var_3 = IdealGasPressure(moles=3, temperature_k=298, volume_l=10)
    var_4 = IdealGasPressure(moles=3, temperature_k=298, volume_l=20)
- query: "The afternoon lab starts soon. Put nitrile gloves and rubber tubing on the Lab Supplies list. Calculate the pressure of 0.045 moles in a 0.25-liter flask at 373.15 K. Set a 15-minute timer labeled water bath, and another of the same length labeled cooling."
  code: |-
    var_1 = AddToShoppingList(list_name="Lab Supplies", items=["nitrile gloves", "rubber tubing"])
    var_2 = IdealGasPressure(moles=0.045, temperature_k=373.15, volume_l=0.25)
    var_3 = SetTimer(minutes=15, label="water bath")
    var_4 = SetTimer(minutes=15, label="cooling")
- query: "The dough has to rise for an hour and a half, so set a timer for that. I used the last of the yeast and the bread flour. Add them to the Baking list."
  code: |-
    var_1 = SetTimer(minutes=90)
    var_2 = AddToShoppingList(list_name="Baking", items=["yeast", "bread flour"])
- query: "Cylinder A contains 6 moles in 40 liters, and cylinder B contains 4.2 moles in 22 liters. Both sit in a shed at 288 K. What is the pressure in each, and which is higher? Oh, and add a pressure gauge to my Hardware list."
  code: |-
    var_1 = IdealGasPressure(moles=6, temperature_k=288, volume_l=40)
    var_2 = IdealGasPressure(moles=4.2, temperature_k=288, volume_l=22)
    var_3 = AddToShoppingList(list_name="Hardware", items=["pressure gauge"])
- query: "I just went through the fridge and it is nearly empty. We need milk, butter and spinach. We also need lemons and yogurt. Put all of it on the Weekly list."
  code: |-
    var_1 = AddToShoppingList(list_name="Weekly", items=["milk", "butter", "spinach", "lemons", "yogurt"])
- query: "Yesterday I napped for 2 hours and could not sleep at night. I am not making that mistake again. Start a timer for 20 minutes."
  code: |-
    var_1 = SetTimer(minutes=20)
- query: "I have 250 mL of 0.1 molar acetic acid on the bench. I am about to add 50 mL of sodium hydroxide at the same concentration. What will the pH be afterward?"
  code: "#Unanswerable_Invalid_Query_Error"

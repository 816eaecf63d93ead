tools:
- name: food_by_text
  description: Closest food in the database. Values are per 100 g.
  read_only: true
  parameters:
    text: {type: string, required: true}
  returns: {properties: {food_id: integer, kcal: number, protein: number}}
- name: food_by_barcode
  description: Packaged food. Values are per 100 g.
  read_only: true
  parameters:
    ean: {type: string, required: true, description: Digits only}
  returns: {properties: {food_id: integer, kcal: number, protein: number}}
- name: eat
  description: Write a known food in the diary.
  parameters:
    food_id: {type: integer, required: true}
    g: {type: number, required: true}
    meal: {enum: [breakfast, lunch, dinner, snack]}
- name: quick_kcal
  description: Write bare calories in the diary, with no food attached.
  parameters:
    kcal: {type: integer, required: true}
    meal: {enum: [breakfast, lunch, dinner, snack]}
- name: drink_water
  parameters:
    ml: {type: integer, required: true}
- name: day_sheet
  read_only: true
  parameters:
    days_ago: {type: integer, default: 0}
  returns: {properties: {kcal_left: integer, water_ml: integer, entries: {type: array, items: {properties: {entry: string, food_id: integer, g: number, meal: string}}}}}
- name: strike_entry
  parameters:
    entry: {type: string, required: true}
- name: weigh_in
  parameters:
    value: {type: number, required: true}
    unit: {enum: [kg, lb], required: true}
- name: set_targets
  parameters:
    kcal: {type: integer}
    macros: {type: object, properties: {protein: integer, carbs: integer, fat: integer}, description: "Percent of energy under protein, carbs and fat"}
requests:
- query: "just downed a litre and a half of water"
  code: var_1 = drink_water(ml=1500)
- query: "60g porridge oats this morning for breakfast"
  code: |-
    var_1 = food_by_text(text="porridge oats")
    var_2 = eat(food_id=var_1.food_id, g=60.0, meal="breakfast")
- query: "same lunch as yesterday"
  code: |-
    var_1 = day_sheet(days_ago=1)
    for loop_var in var_1.entries:
        if loop_var.meal == "lunch":
            temp_1 = eat(food_id=loop_var.food_id, g=loop_var.g, meal="lunch")
- query: "It was a buffet at my cousin's engagement and there is no way on earth I can list it all, there must have been 20 dishes. Let's just call the evening meal twelve hundred and move on with our lives."
  code: var_1 = quick_kcal(kcal=1200, meal="dinner")
- query: "more protein in tempeh or paneer?"
  code: |-
    var_1 = food_by_text(text="tempeh")
    var_2 = food_by_text(text="paneer")
- query: "start a 16 hour fast timer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "scale says 11 stone exactly"
  code: var_1 = weigh_in(value=154.0, unit="lb")
- query: "snacked on half a 90g bag of this, barcode 5 012345 678900"
  code: |-
    var_1 = food_by_barcode(ean="5012345678900")
    var_2 = eat(food_id=var_1.food_id, g=45.0, meal="snack")
- messages:
  - {role: user, content: "show today"}
  - {role: assistant, content: "var_1 = day_sheet()"}
  context: 'Result of day_sheet: {"kcal_left": -5200, "water_ml": 500, "entries": [{"entry": "e41", "food_id": 220, "g": 150.0, "meal": "breakfast"}, {"entry": "e42", "food_id": 87, "g": 1000.0, "meal": "lunch"}]}'
  query: "the lunch thing should be 100g not 1000, redo it"
  code: |-
    var_1 = strike_entry(entry="e42")
    var_2 = eat(food_id=87, g=100.0, meal="lunch")
- query: "can i still afford pudding today"
  code: var_1 = day_sheet()
- query: "The dietitian I saw on the 3rd wants me on 1900 a day, with 30 percent coming from protein, a quarter from fat and the rest from carbohydrate. Could you make the app agree with her?"
  code: |-
    var_1 = set_targets(kcal=1900, macros={"protein": 30, "carbs": 45, "fat": 25})
- query: "had some of food 5510"
  code: |-
    var_1 = ask_user(question="What is the amount in grams?")
    var_2 = eat(food_id=5510, g=var_1)
- query: "72.4 kilos today, plus two 250ml glasses of water as one entry"
  code: |-
    var_1 = weigh_in(value=72.4, unit="kg")
    var_2 = drink_water(ml=500)
- query: "oops scratch the last thing i entered"
  code: |-
    var_1 = day_sheet()
    var_2 = strike_entry(entry=var_1.entries[-1].entry)
- query: "how many steps have i done"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "clear today completely, i logged it all on the wrong profile"
  code: |-
    var_1 = day_sheet()
    for loop_var in var_1.entries:
        temp_1 = strike_entry(entry=loop_var.entry)
- query: "what did i eat on monday"
  context: "Today is Thursday 2027-02-11."
  code: var_1 = day_sheet(days_ago=3)
- query: "I actually cooked for once instead of ordering in, and I even weighed it. Dinner was 180 grams of salmon fillet with a quarter of a kilo of new potatoes. Ignore the lemon, it was only a squeeze."
  code: |-
    var_1 = food_by_text(text="salmon fillet")
    var_2 = eat(food_id=var_1.food_id, g=180.0, meal="dinner")
    var_3 = food_by_text(text="new potatoes")
    var_4 = eat(food_id=var_3.food_id, g=250.0, meal="dinner")
- query: "wie viele Kalorien hat Magerquark"
  code: var_1 = food_by_text(text="Magerquark")
- query: "400 cals at lunch, 150 nibbling in between"
  code: |-
    var_1 = quick_kcal(kcal=400, meal="lunch")
    var_2 = quick_kcal(kcal=150, meal="snack")
- query: "is it safe to eat grapefruit with my statins"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I know I finished my whole 2 litre bottle today but I kept forgetting to tap it in. If the diary shows less water than that, add however much is missing to bring it up to the full amount."
  code: |-
    var_1 = day_sheet()
    if var_1.water_ml < 2000:
        temp_1 = drink_water(ml=2000 - var_1.water_ml)
- messages:
  - {role: user, content: "daily goal 2200"}
  - {role: assistant, content: "var_1 = set_targets(kcal=2200)"}
  query: "hmm knock 150 off that"
  code: var_1 = set_targets(kcal=2050)
- query: "30 grams cashews"
  code: |-
    var_1 = food_by_text(text="cashews")
    var_2 = eat(food_id=var_1.food_id, g=30.0)

tools:
- name: oven_preheat
  description: "Preheat the oven."
  parameters:
    degrees: {type: integer, required: true}
    convection: {type: boolean}
- name: oven_off
  description: "Turn off the oven."
  parameters: {}
- name: oven_probe
  description: "Read the meat probe."
  parameters: {}
- name: microwave
  description: "Run the microwave."
  parameters:
    seconds: {type: integer, required: true}
    power: {type: string, enum: ["low", "medium", "high"]}
- name: kettle
  description: "Boil water."
  parameters:
    keep_warm: {type: boolean}
- name: make_coffee
  description: "Make a coffee."
  parameters:
    drink: {type: string, enum: ["espresso", "latte", "americano"], required: true}
    shots: {type: integer}
- name: toast
  description: "Start the toaster."
  parameters:
    shade: {type: string, enum: ["light", "medium", "dark"]}
    bagel: {type: boolean}
- name: air_fry
  description: "Run the air fryer."
  parameters:
    minutes: {type: integer, required: true}
    degrees: {type: integer}
- name: cook_rice
  description: "Start the rice cooker."
  parameters:
    grain: {type: string, enum: ["white", "brown", "sushi"]}
- name: dishwasher_start
  description: "Run the dishwasher."
  parameters:
    cycle: {type: string, enum: ["eco", "quick", "heavy"]}
    delay_hours: {type: integer}
- name: dishwasher_status
  description: "Get time remaining."
  parameters: {}
- name: fridge_temp
  description: "Set fridge temperature."
  parameters:
    degrees: {type: integer, required: true}
- name: fridge_contents
  description: "List what is in the fridge."
  parameters: {}
- name: make_ice
  description: "Start the ice maker."
  parameters: {}
- name: hood_fan
  description: "Set the hood fan."
  parameters:
    speed: {type: integer, required: true}
- name: kitchen_timer
  description: "Start a timer."
  parameters:
    minutes: {type: integer, required: true}
    label: {type: string}
requests:
- query: "Heat the oven to 425."
  code: |-
    var_1 = oven_preheat(degrees=425)
- query: "Do we have any yogurt in the fridge?"
  code: |-
    var_1 = fridge_contents()
- query: "I barely slept. Make me a latte with two shots."
  code: |-
    var_1 = make_coffee(drink="latte", shots=2)
- query: "Run the dishwasher on eco in 3 hours."
  code: |-
    var_1 = dishwasher_start(cycle="eco", delay_hours=3)
- query: "Microwave this for a minute and a half."
  code: |-
    var_1 = microwave(seconds=90)
- query: "Are the dishes almost done?"
  code: |-
    var_1 = dishwasher_status()
- query: "Air fry for 14 minutes at 380 degrees."
  code: |-
    var_1 = air_fry(minutes=14, degrees=380)
- query: "Put the kettle on and toast my bagel dark."
  code: |-
    var_1 = kettle()
    var_2 = toast(shade="dark", bagel=True)
- query: "Preheat to 350 with convection, start the brown rice, set the hood fan to 2 and give me a 40-minute timer."
  code: |-
    var_1 = oven_preheat(degrees=350, convection=True)
    var_2 = cook_rice(grain="brown")
    var_3 = hood_fan(speed=2)
    var_4 = kitchen_timer(minutes=40)
- query: "Read the meat probe, switch off the oven and start the dishwasher."
  code: |-
    var_1 = oven_probe()
    var_2 = oven_off()
    var_3 = dishwasher_start()
- query: "Guests are coming, so make ice and set the fridge to 36."
  code: |-
    var_1 = make_ice()
    var_2 = fridge_temp(degrees=36)
- query: "Open the garage door for me."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: oven_heat
  parameters:
    celsius: {type: integer, required: true, minimum: 30, maximum: 275}
    function: {enum: [fan, conventional, grill, steam, prove]}
    minutes: {type: integer, description: Switch off after this long}
- name: oven_off
- name: probe_read
  description: Temperature inside the food.
  read_only: true
  returns: {properties: {celsius: number}}
- name: cooking_guide
  description: Recommended settings for a food.
  read_only: true
  parameters:
    food: {type: string, required: true}
    grams: {type: integer}
    frozen: {type: boolean}
  returns: {properties: {celsius: integer, minutes: integer}}
- name: airfryer_run
  parameters:
    celsius: {type: integer, required: true}
    minutes: {type: integer, required: true}
    shake_reminder: {type: boolean}
- name: brew
  description: Make one cup.
  parameters:
    drink: {enum: [espresso, americano, latte, cappuccino, hot_water], required: true}
    shots: {type: integer}
    decaf: {type: boolean}
    ml: {type: integer}
- name: fridge_contents
  description: What is inside, the soonest to expire first.
  read_only: true
  parameters:
    compartment: {enum: [fridge, freezer]}
  returns: {type: array, items: {properties: {name: string, days_left: integer, grams: integer}}}
- name: fridge_mode
  parameters:
    mode: {enum: [normal, holiday, fast_freeze, party_ice], required: true}
- name: list_append
  description: Put one thing on the shopping list.
  parameters:
    item: {type: string, required: true}
requests:
- query: "double espresso, no caffeine"
  code: var_1 = brew(drink="espresso", shots=2, decaf=True)
- query: "air fry these frozen spring rolls, you figure out the settings"
  code: |-
    var_1 = cooking_guide(food="spring rolls", frozen=True)
    var_2 = airfryer_run(celsius=var_1.celsius, minutes=var_1.minutes)
- query: "I'm making my American friend's cornbread and her recipe is all in Fahrenheit, which means nothing to me. It says 392 degrees, top and bottom heat with no fan, and it should go off by itself after 25 minutes."
  code: var_1 = oven_heat(celsius=200, function="conventional", minutes=25)
- query: "4 lattes, we've got guests"
  code: |-
    for loop_var in range(4):
        temp_1 = brew(drink="latte")
- query: "turn off the front left burner"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "add butter and limes to the list"
  code: |-
    var_1 = list_append(item="butter")
    var_2 = list_append(item="limes")
- query: "chicken at 74 yet? oven off if it is"
  code: |-
    var_1 = probe_read()
    if var_1.celsius >= 74:
        temp_1 = oven_off()
- query: "whats in the freezer"
  code: var_1 = fridge_contents(compartment="freezer")
- messages:
  - {role: user, content: "air fryer 190 for 12"}
  - {role: assistant, content: "var_1 = airfryer_run(celsius=190, minutes=12)"}
  query: "still soggy. 4 more mins, ten degrees hotter"
  code: var_1 = airfryer_run(celsius=200, minutes=4)
- query: "It's my first time doing the Sunday roast for all 7 of us and I'm a bit out of my depth. It's a leg of lamb, 2.2 kilos. Find out what it needs and set the oven to that heat and time."
  code: |-
    var_1 = cooking_guide(food="leg of lamb", grams=2200)
    var_2 = oven_heat(celsius=var_1.celsius, minutes=var_1.minutes)
- query: "get the oven going"
  code: |-
    var_1 = ask_user(question="What is the temperature in Celsius?")
    var_2 = oven_heat(celsius=var_1)
- query: "30 ppl coming for cocktails, we'll need loads of cubes"
  code: var_1 = fridge_mode(mode="party_ice")
- query: "whatever's going off first, how do i cook it"
  code: |-
    var_1 = fridge_contents()
    var_2 = cooking_guide(food=var_1[0].name)
- query: "descale the coffee machine"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The taxi is outside and we're away for 3 weeks, and I've got that horrible feeling I've left something on. Make sure the oven is off, and put the fridge on the setting for when nobody's home."
  context: "Today is Saturday 2025-07-26."
  code: |-
    var_1 = oven_off()
    var_2 = fridge_mode(mode="holiday")
- query: "anything with under 2 days left, put it on the shopping list"
  code: |-
    var_1 = fridge_contents()
    for loop_var in var_1:
        if loop_var.days_left < 2:
            temp_1 = list_append(item=loop_var.name)
- query: "dough needs to rise, 35 degrees for an hour and a half"
  code: var_1 = oven_heat(celsius=35, function="prove", minutes=90)
- query: "来一杯卡布奇诺"
  code: var_1 = brew(drink="cappuccino")
- query: "fan oven for flapjacks, 20 below what the guide says"
  code: |-
    var_1 = cooking_guide(food="flapjacks")
    var_2 = oven_heat(celsius=var_1.celsius - 20, function="fan")
- query: "americano for me and a quarter litre of hot water for Noor's tea"
  code: |-
    var_1 = brew(drink="americano")
    var_2 = brew(drink="hot_water", ml=250)
- query: "I'm at the office and I've just remembered that the kids were in and out of the fridge all morning, and the 5-year-old never pushes it properly. Can you shut the door if it's been left open?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sweet potato fries in the air fryer at the recommended settings, nag me to shake"
  code: |-
    var_1 = cooking_guide(food="sweet potato fries")
    var_2 = airfryer_run(celsius=var_1.celsius, minutes=var_1.minutes, shake_reminder=True)
- messages:
  - {role: user, content: "how do i do halloumi"}
  - {role: assistant, content: 'var_1 = cooking_guide(food="halloumi")'}
  context: 'Result of cooking_guide: {"celsius": 210, "minutes": 8}'
  query: "do that, under the grill"
  code: var_1 = oven_heat(celsius=210, function="grill", minutes=8)
- query: "how's the middle of the beef doing"
  code: var_1 = probe_read()

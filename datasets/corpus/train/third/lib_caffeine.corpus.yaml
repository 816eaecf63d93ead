tools:
- name: nutrition.caffeine_content
  description: Estimate the milligrams of caffeine in a drink.
  parameters:
    drink: {enum: [filter_coffee, espresso, black_tea, green_tea, cola, energy_drink], required: true, description: The kind of drink.}
    volume_ml: {type: integer, required: true, description: The size of one serving in millilitres.}
    servings: {type: integer, default: 1, description: The number of servings.}
    decaf: {type: boolean, description: Whether the drink is a decaffeinated version.}
    steep_minutes: {type: number, description: The time for which a tea was brewed in minutes.}
requests:
- query: How much of a kick is in half a litre of Pepsi?
  code: var_1 = nutrition.caffeine_content(drink="cola", volume_ml=500)
- query: "I've been lying awake until 2 and my doctor told me to keep a tally. Today I had three 30 ml espressos, a 350 ml mug of English breakfast brewed for 5 minutes, and a 250 ml Red Bull. What was in each?"
  code: |-
    var_1 = nutrition.caffeine_content(drink="espresso", volume_ml=30, servings=3)
    var_2 = nutrition.caffeine_content(drink="black_tea", volume_ml=350, steep_minutes=5.0)
    var_3 = nutrition.caffeine_content(drink="energy_drink", volume_ml=250)
- query: How much sugar is in two 330 ml colas?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Does brewing time really matter? Work out a 200 ml cup of sencha left for 90 seconds, for 3 minutes and for 6."
  code: |-
    var_1 = nutrition.caffeine_content(drink="green_tea", volume_ml=200, steep_minutes=1.5)
    var_2 = nutrition.caffeine_content(drink="green_tea", volume_ml=200, steep_minutes=3.0)
    var_3 = nutrition.caffeine_content(drink="green_tea", volume_ml=200, steep_minutes=6.0)
- query: "4 x 240 ml decaf drip. mg?"
  code: var_1 = nutrition.caffeine_content(drink="filter_coffee", volume_ml=240, servings=4, decaf=True)
- query: When did the Ming dynasty fall?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our café wants caffeine figures on the menu. Pour-over and Assam each come in 220 ml and 400 ml, so that's four entries."
  code: |-
    var_1 = nutrition.caffeine_content(drink="filter_coffee", volume_ml=220)
    var_2 = nutrition.caffeine_content(drink="filter_coffee", volume_ml=400)
    var_3 = nutrition.caffeine_content(drink="black_tea", volume_ml=220)
    var_4 = nutrition.caffeine_content(drink="black_tea", volume_ml=400)
- query: I just had two energy drinks. How much caffeine was that?
  code: |-
    var_1 = ask_user(question="What is the volume in millilitres?")
    var_2 = nutrition.caffeine_content(drink="energy_drink", volume_ml=var_1, servings=2)
- query: "I'm thinking of switching my 60 ml double espresso. What's in the regular one, and what's in the caffeine-free kind?"
  code: |-
    var_1 = nutrition.caffeine_content(drink="espresso", volume_ml=60, decaf=False)
    var_2 = nutrition.caffeine_content(drink="espresso", volume_ml=60, decaf=True)
- query: How much caffeine is in a 100 g bar of dark chocolate?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My nan gets through half a dozen 180 ml cups of Earl Grey a day, steeped four minutes. What's her dose?"
  code: var_1 = nutrition.caffeine_content(drink="black_tea", volume_ml=180, servings=6, steep_minutes=4.0)
- query: "During the night shift Jun and Alba drank 5 and 2 cans of cola, of 330 and 473 ml respectively. Who took in how much?"
  code: |-
    var_1 = nutrition.caffeine_content(drink="cola", volume_ml=330, servings=5)
    var_2 = nutrition.caffeine_content(drink="cola", volume_ml=473, servings=2)

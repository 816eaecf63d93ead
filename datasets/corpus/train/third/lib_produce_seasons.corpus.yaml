tools:
- name: produce_in_season
  description: List the fruit and vegetables that are harvested in a country in one month.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    month: {type: string, required: true, description: "The first three letters of the month in lower case, e.g. jan."}
    category: {enum: [fruit, vegetable, herb, mushroom], description: The one kind of produce to list.}
    outdoor_only: {type: boolean, description: Whether to leave out what is grown under glass.}
- name: food_carbon_footprint
  description: Estimate the greenhouse gas emitted in producing a food.
  parameters:
    food: {type: string, required: true, description: The name of the food.}
    kg: {type: number, default: 1, description: The amount in kilograms.}
    transport: {enum: [local, ship, air], description: How the food reaches the shop.}
requests:
- query: "Which fungi are about in Poland in September?"
  code: var_1 = produce_in_season(country="Poland", month="sep", category="mushroom")
- query: "Our canteen in Denmark serves 400 a day and is writing its spring menus. Which field-grown vegetables, nothing from greenhouses, can we get in March, April and May?"
  code: |-
    var_1 = produce_in_season(country="Denmark", month="mar", category="vegetable", outdoor_only=True)
    var_2 = produce_in_season(country="Denmark", month="apr", category="vegetable", outdoor_only=True)
    var_3 = produce_in_season(country="Denmark", month="may", category="vegetable", outdoor_only=True)
- query: How many litres of water does it take to grow 2 kg of almonds?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I feel guilty about my shopping. What's the climate cost of 250 g of flown-in asparagus, 1.2 kg of bananas that came by sea, and half a kilo of lamb from the farm next door?"
  code: |-
    var_1 = food_carbon_footprint(food="asparagus", kg=0.25, transport="air")
    var_2 = food_carbon_footprint(food="bananas", kg=1.2, transport="ship")
    var_3 = food_carbon_footprint(food="lamb", kg=0.5, transport="local")
- query: CO2 of cheddar
  code: var_1 = food_carbon_footprint(food="cheddar")
- query: Which seeds should I sow in Scotland in February?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I import fruit and want to cover the whole year. What's being picked in Chile and in Spain, in January and in July?"
  code: |-
    var_1 = produce_in_season(country="Chile", month="jan", category="fruit")
    var_2 = produce_in_season(country="Chile", month="jul", category="fruit")
    var_3 = produce_in_season(country="Spain", month="jan", category="fruit")
    var_4 = produce_in_season(country="Spain", month="jul", category="fruit")
- query: What's ripe here in August?
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = produce_in_season(country=var_1, month="aug")
- query: "For the October feast in Ireland I need to know which herbs are growing then, and the emissions of the 18 kg of salmon that we've ordered."
  code: |-
    var_1 = produce_in_season(country="Ireland", month="oct", category="herb")
    var_2 = food_carbon_footprint(food="salmon", kg=18.0)
- query: What's the escape velocity of the Moon?
  code: "#Unanswerable_Invalid_Query_Error"
- query: what's good at the market right now
  context: Today is Saturday 2026-11-14. The user lives in Turkey.
  code: var_1 = produce_in_season(country="Turkey", month="nov")
- query: "Does the journey matter much? Compare 3 kg of mangoes by boat with the same amount by plane."
  code: |-
    var_1 = food_carbon_footprint(food="mangoes", kg=3.0, transport="ship")
    var_2 = food_carbon_footprint(food="mangoes", kg=3.0, transport="air")

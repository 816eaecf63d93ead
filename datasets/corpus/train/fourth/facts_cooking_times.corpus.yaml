tools:
- name: cooking.time_and_temp
  description: "Get the recommended cooking time and temperature for a food."
  read_only: true
  parameters:
    food: {type: string, required: true, description: "The food."}
    method: {type: string, enum: ["roast", "grill", "boil", "steam", "air_fry"], required: true, description: "The cooking method."}
    weight_lb: {type: number, description: "The weight in pounds."}
- name: cooking.pairing
  description: "Suggest what to serve with a dish."
  read_only: true
  parameters:
    dish: {type: string, required: true, description: "The dish."}
    kind: {type: string, enum: ["side", "sauce", "drink"], description: "The kind of accompaniment."}
requests:
- query: "When should I take a 14-pound turkey out of the oven if I'm roasting it?"
  code: |-
    var_1 = cooking.time_and_temp(food="turkey", method="roast", weight_lb=14)
- query: "What goes well with meatloaf?"
  code: |-
    var_1 = cooking.pairing(dish="meatloaf")
- query: "How many minutes do artichokes need in the steamer?"
  code: |-
    var_1 = cooking.time_and_temp(food="artichokes", method="steam")
- query: "What should I pour for guests eating mushroom risotto?"
  code: |-
    var_1 = cooking.pairing(dish="mushroom risotto", kind="drink")
- query: "Can I do chicken wings in the air fryer, and how hot should it be?"
  code: |-
    var_1 = cooking.time_and_temp(food="chicken wings", method="air_fry")
- query: "My crab cakes need a sauce. Any ideas?"
  code: |-
    var_1 = cooking.pairing(dish="crab cakes", kind="sauce")
- query: "How do I know when a 1.25 lb lobster has boiled long enough?"
  code: |-
    var_1 = cooking.time_and_temp(food="lobster", method="boil", weight_lb=1.25)
- query: "Give me grilling and roasting times for corn and for asparagus."
  code: |-
    var_1 = cooking.time_and_temp(food="corn", method="grill")
    var_2 = cooking.time_and_temp(food="corn", method="roast")
    var_3 = cooking.time_and_temp(food="asparagus", method="grill")
    var_4 = cooking.time_and_temp(food="asparagus", method="roast")
- query: "My in-laws are coming on Sunday. I'm roasting a 5.5-pound leg of lamb and need the timing. Suggest a side and a sauce for it. I also need to know how long to boil new potatoes."
  code: |-
    var_1 = cooking.time_and_temp(food="leg of lamb", method="roast", weight_lb=5.5)
    var_2 = cooking.pairing(dish="leg of lamb", kind="side")
    var_3 = cooking.pairing(dish="leg of lamb", kind="sauce")
    var_4 = cooking.time_and_temp(food="new potatoes", method="boil")
- query: "Suggest drinks for fish tacos, jambalaya and fondue."
  code: |-
    var_1 = cooking.pairing(dish="fish tacos", kind="drink")
    var_2 = cooking.pairing(dish="jambalaya", kind="drink")
    var_3 = cooking.pairing(dish="fondue", kind="drink")
- query: "How long do I grill swordfish, and what can I serve with it?"
  code: |-
    var_1 = cooking.time_and_temp(food="swordfish", method="grill")
    var_2 = cooking.pairing(dish="swordfish")
- query: "Preheat my oven to 400 degrees."
  code: "#Unanswerable_Invalid_Query_Error"

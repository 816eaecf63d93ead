tools:
- name: kitchen.substitute
  description: Suggest what can stand in for an ingredient.
  parameters:
    ingredient: {type: string, required: true, description: The ingredient to be replaced.}
    avoid: {type: array, items: {enum: [dairy, gluten, nuts, soy, alcohol]}, description: Things that the replacement must not contain.}
    use: {enum: [baking, frying, sauce, raw], description: The way in which the ingredient is used.}
    max_results: {type: integer, description: The largest number of suggestions.}
- name: kitchen.cups_to_grams
  description: Convert a volume of an ingredient to its weight.
  parameters:
    ingredient: {type: string, required: true, description: The ingredient that is measured.}
    cups: {type: number, required: true, description: The volume in cups.}
    packed: {type: boolean, description: Whether the ingredient is pressed down in the cup.}
- name: kitchen.shelf_life
  description: Tell how long a food stays good.
  parameters:
    food: {type: string, required: true, description: The name of the food.}
    storage: {enum: [pantry, fridge, freezer], required: true, description: The place where it is kept.}
    opened: {type: boolean, description: Whether the package has been opened.}
requests:
- query: "Out of buttermilk for my scones, and my guest can't have milk products or soy. Two ideas?"
  code: var_1 = kitchen.substitute(ingredient="buttermilk", avoid=["dairy", "soy"], use="baking", max_results=2)
- query: "This American recipe for 24 cookies is all in cups and I only own scales. It wants two and a quarter cups of flour, three quarters of a cup of brown sugar, firmly pressed down, and half a cup of cocoa."
  code: |-
    var_1 = kitchen.cups_to_grams(ingredient="flour", cups=2.25)
    var_2 = kitchen.cups_to_grams(ingredient="brown sugar", cups=0.75, packed=True)
    var_3 = kitchen.cups_to_grams(ingredient="cocoa", cups=0.5)
- query: How many grams of protein are in 2 cups of lentils?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I over-ordered and now have far too much tofu and pesto, all still sealed. How long will each keep chilled, and how long frozen?"
  code: |-
    var_1 = kitchen.shelf_life(food="tofu", storage="fridge", opened=False)
    var_2 = kitchen.shelf_life(food="tofu", storage="freezer", opened=False)
    var_3 = kitchen.shelf_life(food="pesto", storage="fridge", opened=False)
    var_4 = kitchen.shelf_life(food="pesto", storage="freezer", opened=False)
- query: half-used jar of tahini in the cupboard. good for how long?
  code: var_1 = kitchen.shelf_life(food="tahini", storage="pantry", opened=True)
- query: What's the best temperature to set a fridge to for raw salmon?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm making a teriyaki sauce for a teetotal friend, so it needs an alcohol-free stand-in for mirin. I also have to know what a cup and a half of rice weighs."
  code: |-
    var_1 = kitchen.substitute(ingredient="mirin", avoid=["alcohol"], use="sauce")
    var_2 = kitchen.cups_to_grams(ingredient="rice", cups=1.5)
- query: How many grams is 3 cups?
  code: |-
    var_1 = ask_user(question="What is the ingredient?")
    var_2 = kitchen.cups_to_grams(ingredient=var_1, cups=3.0)
- query: "The school bans nuts entirely. Give me three safe alternatives each for marzipan, peanut butter and praline."
  code: |-
    var_1 = kitchen.substitute(ingredient="marzipan", avoid=["nuts"], max_results=3)
    var_2 = kitchen.substitute(ingredient="peanut butter", avoid=["nuts"], max_results=3)
    var_3 = kitchen.substitute(ingredient="praline", avoid=["nuts"], max_results=3)
- query: Who wrote Things Fall Apart?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "4 cups spinach, loosely heaped, in grams"
  code: var_1 = kitchen.cups_to_grams(ingredient="spinach", cups=4.0, packed=False)
- query: "What can replace ghee and shallots, for frying and for eating uncooked respectively?"
  code: |-
    var_1 = kitchen.substitute(ingredient="ghee", use="frying")
    var_2 = kitchen.substitute(ingredient="shallots", use="raw")

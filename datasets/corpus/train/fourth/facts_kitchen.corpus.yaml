tools:
- name: find_substitute
  description: "Suggest replacements for a cooking ingredient."
  parameters:
    ingredient: {type: string, required: true, description: "The ingredient to replace."}
    dish: {type: string, description: "What is being made."}
- name: recipes_from_ingredients
  description: "Find recipes that use the given ingredients."
  parameters:
    ingredients: {type: "list[string]", required: true, description: "The ingredients on hand."}
    meal: {type: string, enum: ["breakfast", "lunch", "dinner", "dessert"], description: "The meal."}
- name: shelf_life
  description: "Look up how long a food keeps."
  parameters:
    food: {type: string, required: true, description: "The food."}
    storage: {type: string, enum: ["pantry", "fridge", "freezer"], required: true, description: "Where it is stored."}
requests:
- query: "I'm out of buttermilk. What now?"
  code: |-
    var_1 = find_substitute(ingredient="buttermilk")
- query: "What can I do with leeks, potatoes and bacon?"
  code: |-
    var_1 = recipes_from_ingredients(ingredients=["leeks", "potatoes", "bacon"])
- query: "Is cooked rice still safe after five days in the fridge?"
  code: |-
    var_1 = shelf_life(food="cooked rice", storage="fridge")
- query: "Can I make pesto without pine nuts?"
  code: |-
    var_1 = find_substitute(ingredient="pine nuts", dish="pesto")
- query: "There's nothing here but oats and bananas. Any breakfast ideas?"
  code: |-
    var_1 = recipes_from_ingredients(ingredients=["oats", "bananas"], meal="breakfast")
- query: "When does frozen salmon go bad?"
  code: |-
    var_1 = shelf_life(food="salmon", storage="freezer")
- query: "I need a replacement for one of the ingredients in my carrot cake."
  code: |-
    var_1 = ask_user(question="What is the ingredient to replace?")
    var_2 = find_substitute(ingredient=var_1, dish="carrot cake")
- query: "How long do tortillas and butter last in the fridge and in the freezer?"
  code: |-
    var_1 = shelf_life(food="tortillas", storage="fridge")
    var_2 = shelf_life(food="tortillas", storage="freezer")
    var_3 = shelf_life(food="butter", storage="fridge")
    var_4 = shelf_life(food="butter", storage="freezer")
- query: "What can stand in for eggs and for cocoa powder in brownies?"
  code: |-
    var_1 = find_substitute(ingredient="eggs", dish="brownies")
    var_2 = find_substitute(ingredient="cocoa powder", dish="brownies")
- query: "I'm cleaning out the kitchen. Find a dinner that uses chickpeas, spinach and feta. Then find a dessert with apples and cinnamon. Also, how long does flour keep in the pantry?"
  code: |-
    var_1 = recipes_from_ingredients(ingredients=["chickpeas", "spinach", "feta"], meal="dinner")
    var_2 = recipes_from_ingredients(ingredients=["apples", "cinnamon"], meal="dessert")
    var_3 = shelf_life(food="flour", storage="pantry")
- query: "Suggest alternatives to mirin, fish sauce and tamarind paste."
  code: |-
    var_1 = find_substitute(ingredient="mirin")
    var_2 = find_substitute(ingredient="fish sauce")
    var_3 = find_substitute(ingredient="tamarind paste")
- query: "Have a gallon of milk delivered tomorrow morning."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: recipes.find
  description: "Find recipes."
  read_only: true
  parameters:
    dish: {type: string, description: "A dish name."}
    ingredients: {type: "list[string]", description: "Ingredients to use."}
    diet: {type: string, enum: ["vegan", "vegetarian", "keto", "gluten_free"], description: "Dietary restriction."}
    max_minutes: {type: integer, description: "Longest total cooking time."}
    count: {type: integer, description: "Number of recipes. Default is 5."}
- name: recipes.substitute
  description: "Suggest replacements for an ingredient."
  read_only: true
  parameters:
    ingredient: {type: string, required: true, description: "The ingredient to replace."}
    diet: {type: string, enum: ["vegan", "vegetarian", "keto", "gluten_free"], description: "Dietary restriction."}
requests:
- query: "How do I make shakshuka?"
  code: |-
    var_1 = recipes.find(dish="shakshuka")
- query: "What can I cook with chickpeas, spinach and lemon?"
  code: |-
    var_1 = recipes.find(ingredients=["chickpeas", "spinach", "lemon"])
- query: "Find three gluten-free recipes for banana bread."
  code: |-
    var_1 = recipes.find(dish="banana bread", diet="gluten_free", count=3)
- query: "I'm halfway through a cake and I'm out of buttermilk. What can I use instead?"
  code: |-
    var_1 = recipes.substitute(ingredient="buttermilk")
- query: "I need something vegetarian that's ready in 20 minutes."
  code: |-
    var_1 = recipes.find(diet="vegetarian", max_minutes=20)
- query: "What's a vegan alternative to gelatin?"
  code: |-
    var_1 = recipes.substitute(ingredient="gelatin", diet="vegan")
- query: "Give me chili recipes using turkey that take under an hour."
  code: |-
    var_1 = recipes.find(dish="chili", ingredients=["turkey"], max_minutes=60)
- query: "Look up recipes for stuffing, gravy, cranberry sauce and pecan pie."
  code: |-
    var_1 = recipes.find(dish="stuffing")
    var_2 = recipes.find(dish="gravy")
    var_3 = recipes.find(dish="cranberry sauce")
    var_4 = recipes.find(dish="pecan pie")
- query: "Suggest keto swaps for rice and for sugar."
  code: |-
    var_1 = recipes.substitute(ingredient="rice", diet="keto")
    var_2 = recipes.substitute(ingredient="sugar", diet="keto")
- query: "Find 2 pad thai recipes and tell me what can stand in for tamarind."
  code: |-
    var_1 = recipes.find(dish="pad thai", count=2)
    var_2 = recipes.substitute(ingredient="tamarind")
- query: "I'd like vegan lasagna recipes for Saturday's dinner, and some ideas for using up zucchini."
  code: |-
    var_1 = recipes.find(dish="lasagna", diet="vegan")
    var_2 = recipes.find(ingredients=["zucchini"])
- query: "Check the tire pressure on my car."
  code: "#Unanswerable_Invalid_Query_Error"

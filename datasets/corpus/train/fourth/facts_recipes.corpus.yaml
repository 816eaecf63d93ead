tools:
- name: findRecipe
  description: "Search for recipes for a dish."
  parameters:
    dish: {type: string, required: true, description: "The name of the dish."}
    diet: {type: string, enum: ["vegan", "vegetarian", "gluten-free", "keto"], description: "A dietary restriction."}
    maxMinutes: {type: integer, description: "The maximum total time in minutes."}
    servings: {type: integer, description: "The number of servings."}
requests:
- query: "How do I make shakshuka?"
  code: |-
    var_1 = findRecipe(dish="shakshuka")
- query: "Find a vegan recipe for pad thai that serves 4."
  code: |-
    var_1 = findRecipe(dish="pad thai", diet="vegan", servings=4)
- query: "What goes into a proper gumbo?"
  code: |-
    var_1 = findRecipe(dish="gumbo")
- query: "I only have half an hour and I'm craving chicken curry."
  code: |-
    var_1 = findRecipe(dish="chicken curry", maxMinutes=30)
- query: "Which restaurant near me has the best ramen?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My son can't have gluten. How can I bake banana bread for him?"
  code: |-
    var_1 = findRecipe(dish="banana bread", diet="gluten-free")
- query: "At what temperature should I cook beef Wellington, and for how long?"
  code: |-
    var_1 = findRecipe(dish="beef Wellington")
- query: "Find keto and vegetarian versions of both lasagna and chili."
  code: |-
    var_1 = findRecipe(dish="lasagna", diet="keto")
    var_2 = findRecipe(dish="lasagna", diet="vegetarian")
    var_3 = findRecipe(dish="chili", diet="keto")
    var_4 = findRecipe(dish="chili", diet="vegetarian")
- query: "I'm cooking for eight on Saturday. We'll start with gazpacho. The main course is paella. For dessert I want a flan that takes no more than 90 minutes."
  code: |-
    var_1 = findRecipe(dish="gazpacho", servings=8)
    var_2 = findRecipe(dish="paella", servings=8)
    var_3 = findRecipe(dish="flan", maxMinutes=90, servings=8)
- query: "Teach me to make hummus and falafel."
  code: |-
    var_1 = findRecipe(dish="hummus")
    var_2 = findRecipe(dish="falafel")
- query: "I need pancakes in under 20 minutes and a vegan minestrone for six."
  code: |-
    var_1 = findRecipe(dish="pancakes", maxMinutes=20)
    var_2 = findRecipe(dish="minestrone", diet="vegan", servings=6)
- query: "Why is my laptop fan so loud?"
  code: "#Unanswerable_Invalid_Query_Error"

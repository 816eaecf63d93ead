tools:
- name: cuisine.typicalDishes
  description: List traditional dishes of a country or region.
  parameters:
    place: {type: string, required: true, description: The name of the country or region.}
    course: {enum: [breakfast, starter, main, dessert], description: The part of the meal.}
    diet: {type: array, items: {enum: [vegetarian, vegan, halal, gluten_free]}, description: The diets that every dish must suit.}
    count: {type: integer, description: The number of dishes to list.}
- name: cuisine.chilliHeat
  description: Give the heat of a variety of chilli on the Scoville scale.
  parameters:
    variety: {type: string, required: true, description: The name of the chilli.}
    dried: {type: boolean, description: Whether the figure is for the dried fruit.}
requests:
- query: "Four sweet things from Sicily that a coeliac can eat?"
  code: var_1 = cuisine.typicalDishes(place="Sicily", course="dessert", diet=["gluten_free"], count=4)
- query: "I'm lining up a tasting for 10 friends from mild to murderous, and need the order. How fiery are poblano, serrano, habanero and bhut jolokia?"
  code: |-
    var_1 = cuisine.chilliHeat(variety="poblano")
    var_2 = cuisine.chilliHeat(variety="serrano")
    var_3 = cuisine.chilliHeat(variety="habanero")
    var_4 = cuisine.chilliHeat(variety="bhut jolokia")
- query: How many days does a scotch bonnet take to ripen?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our supper club does Georgia on Friday, and none of us eats meat. Suggest three appetisers, three mains and three puddings."
  code: |-
    var_1 = cuisine.typicalDishes(place="Georgia", course="starter", diet=["vegetarian"], count=3)
    var_2 = cuisine.typicalDishes(place="Georgia", course="main", diet=["vegetarian"], count=3)
    var_3 = cuisine.typicalDishes(place="Georgia", course="dessert", diet=["vegetarian"], count=3)
- query: what do people eat first thing in the morning in Kerala
  code: var_1 = cuisine.typicalDishes(place="Kerala", course="breakfast")
- query: Find me five halal restaurants in Andalusia.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm going to Oaxaca with a low tolerance for spice. What are the local specialities, and how hot is a dried chilhuacle?"
  code: |-
    var_1 = cuisine.typicalDishes(place="Oaxaca")
    var_2 = cuisine.chilliHeat(variety="chilhuacle", dried=True)
- messages:
  - {role: user, content: "Vegan mains from Ethiopia"}
  - {role: assistant, content: 'var_1 = cuisine.typicalDishes(place="Ethiopia", course="main", diet=["vegan"])'}
  query: "now Lebanon, just two"
  code: var_1 = cuisine.typicalDishes(place="Lebanon", course="main", diet=["vegan"], count=2)
- query: "For the school's world food day, list five dishes each from Senegal, Uzbekistan and Portugal. The Portuguese table must be halal and free of gluten."
  code: |-
    var_1 = cuisine.typicalDishes(place="Senegal", count=5)
    var_2 = cuisine.typicalDishes(place="Uzbekistan", count=5)
    var_3 = cuisine.typicalDishes(place="Portugal", diet=["halal", "gluten_free"], count=5)
- query: What's the inverse of a logarithm?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Will a freshly picked rocoto blow my head off?
  code: var_1 = cuisine.chilliHeat(variety="rocoto", dried=False)
- query: "My recipe calls for fresh cayenne but I only have it dried. Give me the rating of both forms."
  code: |-
    var_1 = cuisine.chilliHeat(variety="cayenne", dried=False)
    var_2 = cuisine.chilliHeat(variety="cayenne", dried=True)

tools:
- name: food.dish_history
  description: "Get the origin and cultural background of a dish."
  parameters:
    dish: {type: string, required: true, description: "The dish's name."}
- name: food.regional_specialties
  description: "List the traditional foods of a place."
  parameters:
    place: {type: string, required: true, description: "A country, region or city."}
    course: {type: string, enum: ["appetizer", "main", "dessert"], description: "The course."}
    vegetarian: {type: boolean, description: "Only meat-free dishes. Default is false."}
- name: food.nutrition
  description: "Get nutrition facts for a food."
  parameters:
    food: {type: string, required: true, description: "The food."}
    grams: {type: number, description: "The portion in grams. Default is 100."}
requests:
- query: "Who invented the Caesar salad?"
  code: |-
    var_1 = food.dish_history(dish="Caesar salad")
- query: "What should I eat while I'm in Oaxaca?"
  code: |-
    var_1 = food.regional_specialties(place="Oaxaca")
- query: "Is tiramisu very fattening?"
  code: |-
    var_1 = food.nutrition(food="tiramisu")
- query: "Which sweets is Portugal known for?"
  code: |-
    var_1 = food.regional_specialties(place="Portugal", course="dessert")
- query: "How much protein is in 250 grams of lentil soup?"
  code: |-
    var_1 = food.nutrition(food="lentil soup", grams=250)
- query: "Is chicken tikka masala really from Scotland?"
  code: |-
    var_1 = food.dish_history(dish="chicken tikka masala")
- query: "I don't eat meat. Which local main dishes can I try in Georgia?"
  code: |-
    var_1 = food.regional_specialties(place="Georgia", course="main", vegetarian=True)
- query: "List appetizers and desserts from Lebanon and from Greece."
  code: |-
    var_1 = food.regional_specialties(place="Lebanon", course="appetizer")
    var_2 = food.regional_specialties(place="Lebanon", course="dessert")
    var_3 = food.regional_specialties(place="Greece", course="appetizer")
    var_4 = food.regional_specialties(place="Greece", course="dessert")
- query: "I'm writing a blog post on Korean food. How did kimchi come about? What are the nutrition facts for 80 grams of it? I'd also like a list of what Busan is famous for."
  code: |-
    var_1 = food.dish_history(dish="kimchi")
    var_2 = food.nutrition(food="kimchi", grams=80)
    var_3 = food.regional_specialties(place="Busan")
- query: "Where do pierogi, poutine and pavlova come from?"
  code: |-
    var_1 = food.dish_history(dish="pierogi")
    var_2 = food.dish_history(dish="poutine")
    var_3 = food.dish_history(dish="pavlova")
- query: "Which has more calories, 150 g of risotto or 200 g of couscous?"
  code: |-
    var_1 = food.nutrition(food="risotto", grams=150)
    var_2 = food.nutrition(food="couscous", grams=200)
- query: "Book a table for two at a Portuguese restaurant."
  code: "#Unanswerable_Invalid_Query_Error"

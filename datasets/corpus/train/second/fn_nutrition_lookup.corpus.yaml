tools:
- name: food.nutrients
  description: Look up the nutrient content of a portion of food.
  read_only: true
  parameters:
    food: {type: string, required: true, description: "The name of the food, without the way it is cooked."}
    grams: {type: integer, description: "The weight of the portion. It is 100 g unless stated."}
    nutrients: {type: array, items: {enum: [energy, protein, fat, carbs, fibre, iron, sodium]}, description: "The nutrients to report. All are reported by default."}
    prepared: {enum: [raw, boiled, fried, baked], description: "How the food is prepared."}
requests:
- query: "calories in 150 g of baked salmon"
  code: var_1 = food.nutrients(food="salmon", grams=150, nutrients=["energy"], prepared="baked")
- query: "I was diagnosed with diabetes 3 weeks ago and I'm supposed to count carbohydrate and fibre at every meal. Lunch was 180 g of boiled rice, 90 g of hummus and afterwards 120 g of mango. What do I write down for each?"
  code: |-
    var_1 = food.nutrients(food="rice", grams=180, nutrients=["carbs", "fibre"], prepared="boiled")
    var_2 = food.nutrients(food="hummus", grams=90, nutrients=["carbs", "fibre"])
    var_3 = food.nutrients(food="mango", grams=120, nutrients=["carbs", "fibre"])
- query: "How many calories a day does a 35 year old woman need?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Full breakdown for tempeh"
  code: var_1 = food.nutrients(food="tempeh")
- query: "Does spinach have more iron raw or boiled?"
  code: |-
    var_1 = food.nutrients(food="spinach", nutrients=["iron"], prepared="raw")
    var_2 = food.nutrients(food="spinach", nutrients=["iron"], prepared="boiled")
- query: "Add 200 g of yogurt to my food diary."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Protein in a quarter kilo of cottage cheese, and the same for turkey."
  code: |-
    var_1 = food.nutrients(food="cottage cheese", grams=250, nutrients=["protein"])
    var_2 = food.nutrients(food="turkey", grams=250, nutrients=["protein"])
- query: "I'm watching my salt. How bad is 40 g of feta?"
  code: var_1 = food.nutrients(food="feta", grams=40, nutrients=["sodium"])
- query: "Fat and kcal for 200 g of plantain, fried versus baked"
  code: |-
    var_1 = food.nutrients(food="plantain", grams=200, nutrients=["fat", "energy"], prepared="fried")
    var_2 = food.nutrients(food="plantain", grams=200, nutrients=["fat", "energy"], prepared="baked")
- query: "When are figs in season?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I ate half of a 60 g bag of cashews. Protein, fat and carbs?"
  code: var_1 = food.nutrients(food="cashews", grams=30, nutrients=["protein", "fat", "carbs"])
- query: "The label for our granola needs every value per 100 g and per 45 g serving."
  code: |-
    var_1 = food.nutrients(food="granola", grams=100)
    var_2 = food.nutrients(food="granola", grams=45)

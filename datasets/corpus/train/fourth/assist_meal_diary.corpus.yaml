tools:
- name: log_food
  description: "Log something eaten."
  parameters:
    food: {type: string, required: true}
    servings: {type: number}
    meal: {type: string, enum: ["breakfast", "lunch", "dinner", "snack"]}
    calories: {type: integer}
- name: nutrition_facts
  description: "Get nutrition facts."
  read_only: true
  parameters:
    food: {type: string, required: true}
    grams: {type: number}
    nutrients: {type: array, items: {type: string, enum: ["calories", "protein", "fat", "carbs", "fiber"]}}
- name: daily_summary
  description: "Get a day's totals."
  read_only: true
  parameters:
    day: {type: string}
requests:
- query: "I had oatmeal for breakfast."
  code: |-
    var_1 = log_food(food="oatmeal", meal="breakfast")
- query: "How much protein is in 150 grams of tofu?"
  code: |-
    var_1 = nutrition_facts(food="tofu", grams=150, nutrients=["protein"])
- query: "Log 1.5 servings of granola."
  code: |-
    var_1 = log_food(food="granola", servings=1.5)
- query: "How did I do yesterday?"
  code: |-
    var_1 = daily_summary(day="yesterday")
- query: "We went out for lunch and I got the chicken burrito. The menu said 940 calories. Please add it."
  code: |-
    var_1 = log_food(food="chicken burrito", meal="lunch", calories=940)
- query: "What's the nutritional value of mango?"
  code: |-
    var_1 = nutrition_facts(food="mango")
- query: "Tell me the carbs and fiber in lentils."
  code: |-
    var_1 = nutrition_facts(food="lentils", nutrients=["carbs", "fiber"])
- query: "For dinner, record salmon, couscous and asparagus."
  code: |-
    var_1 = log_food(food="salmon", meal="dinner")
    var_2 = log_food(food="couscous", meal="dinner")
    var_3 = log_food(food="asparagus", meal="dinner")
- query: "Which has more fat per 100 grams, cheddar or brie?"
  code: |-
    var_1 = nutrition_facts(food="cheddar", grams=100, nutrients=["fat"])
    var_2 = nutrition_facts(food="brie", grams=100, nutrients=["fat"])
- query: "Add 2 servings of popcorn as a snack and show my totals."
  code: |-
    var_1 = log_food(food="popcorn", servings=2, meal="snack")
    var_2 = daily_summary()
- query: "Show my summaries for Friday, Saturday and Sunday."
  code: |-
    var_1 = daily_summary(day="Friday")
    var_2 = daily_summary(day="Saturday")
    var_3 = daily_summary(day="Sunday")
- query: "Text my brother that I'm on my way."
  code: "#Unanswerable_Invalid_Query_Error"

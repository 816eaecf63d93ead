tools:
- name: getPreferences
  description: "Gets the user's saved food preferences."
  parameters: {}
  returns: {properties: {diet: string, householdSize: integer}}
- name: searchRecipes
  description: "Searches recipes, highest rated first."
  parameters:
    keyword: {type: string, description: "Dish or ingredient."}
    diet: {enum: ["vegan", "vegetarian", "keto", "gluten_free"], description: "Diet."}
    maxMinutes: {type: integer, description: "Longest cooking time."}
    course: {enum: ["breakfast", "dinner", "dessert"], description: "Course."}
  returns: {type: array, items: {properties: {recipeId: string, title: string}}}
- name: getNutrition
  description: "Gets nutrition per serving."
  parameters:
    recipeId: {type: string, required: true, description: "Recipe ID."}
  returns: {properties: {calories: integer, proteinGrams: number}}
- name: planMeal
  description: "Puts a recipe on the meal calendar."
  parameters:
    recipeId: {type: string, required: true, description: "Recipe ID."}
    date: {type: string, format: date, required: true, description: "Day to cook it."}
    servings: {type: integer, description: "Number of servings."}
  returns: {properties: {entryId: string}}
- name: createShoppingList
  description: "Starts a shopping list."
  parameters:
    name: {type: string, required: true, description: "List name."}
  returns: {properties: {listId: string}}
- name: addIngredients
  description: "Adds a recipe's ingredients to a list."
  parameters:
    listId: {type: string, required: true, description: "List ID."}
    recipeId: {type: string, required: true, description: "Recipe ID."}
  returns: {properties: {itemCount: integer}}
requests:
- query: "How much protein is in recipe rc_50218?"
  code: |-
    var_1 = getNutrition(recipeId="rc_50218")
- query: "Plan rc_7713 for tomorrow, six servings."
  context: "Today is Tuesday 2026-11-03."
  code: |-
    var_1 = planMeal(recipeId="rc_7713", date="2026-11-04", servings=6)
- query: "rc_209 ingredients onto list sl_84"
  code: |-
    var_1 = addIngredients(listId="sl_84", recipeId="rc_209")
- query: "Suggest some desserts that suit my diet."
  code: |-
    var_1 = getPreferences()
    var_2 = searchRecipes(diet=var_1.diet, course="dessert")
- query: "How many calories are in the top-rated shakshuka?"
  code: |-
    var_1 = searchRecipes(keyword="shakshuka")
    var_2 = getNutrition(recipeId=var_1[0].recipeId)
- query: "Ever since we spent 10 days in Naples, Ben has been asking me to try this at home. Put the best lasagna recipe on the calendar for January 17, 2027, with enough servings for my household."
  code: |-
    var_1 = searchRecipes(keyword="lasagna")
    var_2 = getPreferences()
    var_3 = planMeal(recipeId=var_1[0].recipeId, date="2027-01-17", servings=var_2.householdSize)
- query: "Start a list called Potluck with what I need for rc_4460."
  code: |-
    var_1 = createShoppingList(name="Potluck")
    var_2 = addIngredients(listId=var_1.listId, recipeId="rc_4460")
- query: "Half an hour of cooking is all I can manage. Add the ingredients of the top four vegan dinners to sl_12."
  code: |-
    var_1 = searchRecipes(diet="vegan", maxMinutes=30, course="dinner")
    for loop_var in var_1[:4]:
        temp_1 = addIngredients(listId="sl_12", recipeId=loop_var.recipeId)
- query: "Get the nutrition facts for every keto salmon recipe."
  code: |-
    var_1 = searchRecipes(keyword="salmon", diet="keto")
    for loop_var in var_1:
        temp_1 = getNutrition(recipeId=loop_var.recipeId)
- query: "If rc_3391 is under 600 calories, plan it for April 21, 2026."
  code: |-
    var_1 = getNutrition(recipeId="rc_3391")
    if var_1.calories < 600:
        temp_1 = planMeal(recipeId="rc_3391", date="2026-04-21")
- query: "Find recipes with lentils, and create a shopping list named Camping Week."
  code: |-
    var_1 = searchRecipes(keyword="lentils")
    var_2 = createShoppingList(name="Camping Week")
- query: "Preheat my oven to 425 degrees."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: search_recipes
  description: "Looks through the cookbook and returns a list of recipe slugs (e.g. lemon-dal), the best match first. All filters are optional and can be combined."
  read_only: true
  parameters:
    with_ingredients: {type: array, items: {type: string}, description: Every one of these ingredients must appear in the recipe.}
    exclude_allergens: {type: array, items: {enum: [nuts, dairy, gluten, egg, shellfish]}, description: Recipes that contain any of these are left out.}
    course: {enum: [breakfast, soup, main, dessert], description: Only recipes for this course are returned.}
    max_minutes: {type: integer, description: The total time for preparing and cooking may not exceed this.}
- name: read_recipe
  description: "Shows the ingredients and the method, scaled if you wish."
  read_only: true
  parameters:
    slug: {type: string, required: true, description: The slug identifies the recipe.}
    servings: {type: integer, description: Quantities are scaled to feed this many people.}
    measures: {enum: [metric, us_cups], description: Quantities are shown in this system.}
- name: suggest_substitute
  description: Suggests what to use when an ingredient has run out.
  read_only: true
  parameters:
    ingredient: {type: string, required: true, description: This is the ingredient that is missing.}
- name: plan_meal
  description: Puts a recipe on the meal calendar.
  parameters:
    slug: {type: string, required: true, description: The slug identifies the recipe.}
    date: {type: string, format: date, required: true, description: The dish will be eaten on this day.}
    slot: {enum: [breakfast, lunch, dinner], description: The dish is planned for this meal of the day.}
- name: planned_recipes
  description: Returns the list of slugs that are on the meal calendar in a period.
  read_only: true
  parameters:
    start: {type: string, format: date, required: true, description: This is the first day of the period.}
    end: {type: string, format: date, required: true, description: This is the last day of the period.}
- name: shop_for_recipe
  description: Adds the ingredients of one recipe to the shopping list.
  parameters:
    slug: {type: string, required: true, description: The slug identifies the recipe.}
    skip: {type: array, items: {type: string}, description: These ingredients are already at home and are not added.}
requests:
- query: "got leeks and feta and like 20 mins, ideas?"
  code: var_1 = search_recipes(with_ingredients=["leeks", "feta"], max_minutes=20)
- query: "out of buttermilk AND baking powder, help"
  code: |-
    var_1 = suggest_substitute(ingredient="buttermilk")
    var_2 = suggest_substitute(ingredient="baking powder")
- query: "shopping list for everything planned mon to fri next week"
  context: "Today is Saturday 2025-02-22."
  code: |-
    var_1 = planned_recipes(start="2025-02-24", end="2025-02-28")
    for loop_var in var_1:
        temp_1 = shop_for_recipe(slug=loop_var)
- query: "what wine goes with mushroom-risotto"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My sister, her husband and their three kids are coming over, and with me that's more mouths than I usually cook for. I want to do jollof-rice for all of us, and I've only got scales, no cups."
  code: var_1 = read_recipe(slug="jollof-rice", servings=6, measures="metric")
- query: "find a soup with pumpkin and show me how to make the top one"
  code: |-
    var_1 = search_recipes(with_ingredients=["pumpkin"], course="soup")
    var_2 = read_recipe(slug=var_1[0])
- query: "shakshuka for sunday lunch"
  context: "Today is Thursday 2026-10-08."
  code: var_1 = plan_meal(slug="shakshuka", date="2026-10-11", slot="lunch")
- messages:
  - {role: user, content: "desserts with pears"}
  - {role: assistant, content: 'var_1 = search_recipes(with_ingredients=["pears"], course="dessert")'}
  query: "forgot Yusuf can't have milk or butter"
  code: var_1 = search_recipes(with_ingredients=["pears"], exclude_allergens=["dairy"], course="dessert")
- query: "i need the stuff for beef-rendang, already have rice and lemongrass"
  code: var_1 = shop_for_recipe(slug="beef-rendang", skip=["rice", "lemongrass"])
- query: "pull up the method for whatever i planned for today, for two"
  context: "Today is Tuesday 2024-08-06."
  code: |-
    var_1 = planned_recipes(start="2024-08-06", end="2024-08-06")
    var_2 = read_recipe(slug=var_1[0], servings=2)
- query: "put pierogi on the calendar"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = plan_meal(slug="pierogi", date=var_1)
- query: "I found my late grandmother's card for plum dumplings in a biscuit tin, with 500 g of potatoes and her notes in the margin. Could you save it in the cookbook as a new recipe so it never gets lost?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if nothing's planned on 2027-03-12 put fish-pie there for dinner"
  code: |-
    var_1 = planned_recipes(start="2027-03-12", end="2027-03-12")
    if len(var_1) == 0:
        temp_1 = plan_meal(slug="fish-pie", date="2027-03-12", slot="dinner")
- query: "overnight-oats for brekkie tomorrow and the day after"
  context: "Today is Monday 2023-10-30."
  code: |-
    var_1 = plan_meal(slug="overnight-oats", date="2023-10-31", slot="breakfast")
    var_2 = plan_meal(slug="overnight-oats", date="2023-11-01", slot="breakfast")
- query: "It's the school bake sale and the letter home was very firm that there are 2 children with allergies, one to peanuts and almonds and one to eggs. What sweet things could I make in an hour and a quarter?"
  code: var_1 = search_recipes(exclude_allergens=["nuts", "egg"], course="dessert", max_minutes=75)
- query: "best main with tofu, just chuck its ingredients on my list"
  code: |-
    var_1 = search_recipes(with_ingredients=["tofu"], course="main")
    var_2 = shop_for_recipe(slug=var_1[0])
- query: "par quoi remplacer le mascarpone ?"
  code: var_1 = suggest_substitute(ingredient="mascarpone")
- query: "preheat the oven to 200"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "open the first three breakfasts that take ten min or less"
  code: |-
    var_1 = search_recipes(course="breakfast", max_minutes=10)
    for loop_var in var_1[0:3]:
        temp_1 = read_recipe(slug=loop_var)
- query: "I can't face deciding anything this week. Take the top recipe that uses salmon, put it down for dinner on 5 June 2026, and make sure what it needs goes on the shopping list, apart from dill, which I grow."
  code: |-
    var_1 = search_recipes(with_ingredients=["salmon"])
    var_2 = plan_meal(slug=var_1[0], date="2026-06-05", slot="dinner")
    var_3 = shop_for_recipe(slug=var_1[0], skip=["dill"])
- query: "banana-bread in cups, and what do i use instead of brown sugar"
  code: |-
    var_1 = read_recipe(slug="banana-bread", measures="us_cups")
    var_2 = suggest_substitute(ingredient="brown sugar")
- messages:
  - {role: user, content: "something with chickpeas"}
  - {role: assistant, content: 'var_1 = search_recipes(with_ingredients=["chickpeas"])'}
  context: 'Result of search_recipes: ["chana-masala", "smoky-hummus", "chickpea-orzo-soup"]'
  query: "the dip, for a dozen people"
  code: var_1 = read_recipe(slug="smoky-hummus", servings=12)
- query: "whatever we had on 2024-12-24, have it again on 2025-12-24"
  code: |-
    var_1 = planned_recipes(start="2024-12-24", end="2024-12-24")
    for loop_var in var_1:
        temp_1 = plan_meal(slug=loop_var, date="2025-12-24")
- query: "what did we eat in april 2025"
  code: var_1 = planned_recipes(start="2025-04-01", end="2025-04-30")

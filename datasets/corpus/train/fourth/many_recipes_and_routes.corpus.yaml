tools:
- name: find_recipes
  description: "Find recipes that use the given ingredients."
  read_only: true
  parameters:
    ingredients: {type: "list[string]", required: true, description: "Ingredients that the recipe must include."}
    diet: {type: string, enum: ["vegan", "vegetarian", "gluten_free"], description: "A dietary restriction."}
    max_minutes: {type: integer, description: "The longest total cooking time."}
- name: driving_distance
  description: "Get the driving distance between two places."
  read_only: true
  parameters:
    origin: {type: string, required: true, description: "The starting point."}
    destination: {type: string, required: true, description: "The end point."}
    avoid_tolls: {type: boolean, description: "Whether to avoid toll roads."}
- name: molar_mass
  description: "Get the molar mass of a compound."
  read_only: true
  parameters:
    formula: {type: string, required: true, description: "The chemical formula, e.g. H2O."}
requests:
- query: "I am planning a loop that starts in Omaha. From there I go to Des Moines, then on to Kansas City, and then back home. How long is each leg?"
  code: |-
    var_1 = driving_distance(origin="Omaha", destination="Des Moines")
    var_2 = driving_distance(origin="Des Moines", destination="Kansas City")
    var_3 = driving_distance(origin="Kansas City", destination="Omaha")
- query: "The farm box came with more than we can eat. Find a recipe that uses kale and white beans, and another that uses beets and walnuts. Both need to be vegan and take no more than 45 minutes."
  code: |-
    var_1 = find_recipes(ingredients=["kale", "white beans"], diet="vegan", max_minutes=45)
    var_2 = find_recipes(ingredients=["beets", "walnuts"], diet="vegan", max_minutes=45)
- query: "Tomorrow's lab uses NaCl, KMnO4, CuSO4 and C6H12O6. Please look up the molar mass of each. I would like them sorted from lightest to heaviest."
  code: |-
    var_1 = molar_mass(formula="NaCl")
    var_2 = molar_mass(formula="KMnO4")
    var_3 = molar_mass(formula="CuSO4")
    var_4 = molar_mass(formula="C6H12O6")
- query: "We have warehouses in Dayton and Toledo. Our new customers are in Erie, Lansing and Louisville. Get the distance from each warehouse to each customer."
  code: |-
    var_1 = driving_distance(origin="Dayton", destination="Erie")
    var_2 = driving_distance(origin="Dayton", destination="Lansing")
    var_3 = driving_distance(origin="Dayton", destination="Louisville")
    var_4 = driving_distance(origin="Toledo", destination="Erie")
    var_5 = driving_distance(origin="Toledo", destination="Lansing")
    var_6 = driving_distance(origin="Toledo", destination="Louisville")
- query: "I am driving from Albany to Boston for a potluck. Get the distance with tolls avoided, and again with tolls allowed. Also find me a gluten-free dish made with sweet potato."
  code: |-
    var_1 = driving_distance(origin="Albany", destination="Boston", avoid_tolls=True)
    var_2 = driving_distance(origin="Albany", destination="Boston", avoid_tolls=False)
    var_3 = find_recipes(ingredients=["sweet potato"], diet="gluten_free")
- query: "I teach a kitchen chemistry class for teenagers. Give me the molar masses of NaHCO3 and CH3COOH. Find a recipe containing baking soda and buttermilk. And since the class has moved, how far is it from Tempe to Mesa?"
  code: |-
    var_1 = molar_mass(formula="NaHCO3")
    var_2 = molar_mass(formula="CH3COOH")
    var_3 = find_recipes(ingredients=["baking soda", "buttermilk"])
    var_4 = driving_distance(origin="Tempe", destination="Mesa")
- query: "I have mushrooms, rice and peas on hand. Search for something with all three that is ready in 20 minutes for tonight. Run the same search with a 90-minute limit for Sunday."
  code: |-
    var_1 = find_recipes(ingredients=["mushrooms", "rice", "peas"], max_minutes=20)
    var_2 = find_recipes(ingredients=["mushrooms", "rice", "peas"], max_minutes=90)
- query: "The family is meeting in Nashville for Thanksgiving. People are driving in from Tulsa, Macon and Peoria, so get each distance. I am in charge of a vegetarian side with squash and sage, and I need a recipe."
  code: |-
    var_1 = driving_distance(origin="Tulsa", destination="Nashville")
    var_2 = driving_distance(origin="Macon", destination="Nashville")
    var_3 = driving_distance(origin="Peoria", destination="Nashville")
    var_4 = find_recipes(ingredients=["squash", "sage"], diet="vegetarian")
- query: "I am checking the mass balance for heating limestone. CaCO3 breaks down into CaO and CO2. Look up the molar mass of all three, and confirm that the sides match."
  code: |-
    var_1 = molar_mass(formula="CaCO3")
    var_2 = molar_mass(formula="CaO")
    var_3 = molar_mass(formula="CO2")
- query: "I cleaned out the pantry today. I found chickpeas, coconut milk and tomatoes, and there is some ginger too. Is there one recipe that uses all four?"
  code: |-
    var_1 = find_recipes(ingredients=["chickpeas", "coconut milk", "tomatoes", "ginger"])
- query: "My company pays by the mile. Yesterday I drove from Salem to Eugene for a client meeting and forgot to check the odometer. How far was that?"
  code: |-
    var_1 = driving_distance(origin="Salem", destination="Eugene")
- query: "I am heading from Richmond to Raleigh this evening. My battery is at 40 percent. Which fast chargers along the way are free right now?"
  code: "#Unanswerable_Invalid_Query_Error"

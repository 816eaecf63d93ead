tools:
- name: dish_get
  description: A menu dish by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {dish_id: string, portions_left: integer, cost: number, allergens: "list[string]"}}
- name: dishes_using
  description: IDs of the dishes that contain an ingredient.
  read_only: true
  parameters:
    ingredient: {type: string, required: true}
  returns: {type: array, items: {type: string}}
- name: dish_86
  description: Take a dish off for the rest of today only.
  parameters:
    dish_id: {type: string, required: true}
- name: dish_retire
  description: Take a dish off the menu for good.
  parameters:
    dish_id: {type: string, required: true}
- name: dish_price
  description: Set the menu price.
  parameters:
    dish_id: {type: string, required: true}
    price: {type: number, required: true}
- name: stock_level
  read_only: true
  parameters:
    ingredient: {type: string, required: true}
  returns: {properties: {kg: number, par_kg: number, supplier: string}}
- name: stock_expiring
  description: Ingredients close to their use-by date.
  read_only: true
  parameters:
    within_days: {type: integer, default: 2}
    store: {enum: [walk_in, freezer, dry]}
  returns: {type: array, items: {properties: {ingredient: string, kg: number, expired: boolean}}}
- name: stock_order
  description: Order an ingredient. The usual supplier is used unless one is named.
  parameters:
    ingredient: {type: string, required: true}
    kg: {type: number, required: true}
    supplier: {type: string}
    deliver: {type: string, format: date}
- name: waste_log
  parameters:
    ingredient: {type: string, required: true}
    kg: {type: number, required: true}
    cause: {enum: [out_of_date, dropped, burnt, trim]}
- name: covers_booked
  description: How many guests are booked.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    service: {enum: [lunch, dinner]}
  returns: {type: integer}
- name: prep_add
  description: Put a dish on the prep list.
  parameters:
    dish_id: {type: string, required: true}
    portions: {type: integer, required: true}
    section: {enum: [larder, sauce, grill, pastry]}
- name: temp_log
  description: Record a fridge reading.
  parameters:
    unit: {type: integer, required: true, description: Fridge number}
    celsius: {type: number, required: true}
requests:
- query: "out of lamb shank for tonight"
  code: |-
    var_1 = dish_get(name="lamb shank")
    var_2 = dish_86(dish_id=var_1.dish_id)
- query: "fridge 1 is 3.2, fridge 2 is 4, fridge 5 minus 1"
  code: |-
    var_1 = temp_log(unit=1, celsius=3.2)
    var_2 = temp_log(unit=2, celsius=4.0)
    var_3 = temp_log(unit=5, celsius=-1.0)
- query: "The fishmonger has just phoned about a recall on the batch he sent at 7 this morning. Fresh ones are coming tomorrow, so this is just for today, but nothing with mussels in it can leave the pass."
  code: |-
    var_1 = dishes_using(ingredient="mussels")
    for loop_var in var_1:
        temp_1 = dish_86(dish_id=loop_var)
- query: "Book a table for 6 at eight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bring the butter back up to par"
  code: |-
    var_1 = stock_level(ingredient="butter")
    var_2 = stock_order(ingredient="butter", kg=var_1.par_kg - var_1.kg)
- query: "commis let 750g of pine nuts go black in the oven"
  code: var_1 = waste_log(ingredient="pine nuts", kg=0.75, cause="burnt")
- query: "pastry to prep one lemon tart for every guest booked tomorrow night"
  context: "Today is Friday 2025-10-03."
  code: |-
    var_1 = dish_get(name="lemon tart")
    var_2 = covers_booked(date="2025-10-04", service="dinner")
    var_3 = prep_add(dish_id=var_1.dish_id, portions=var_2, section="pastry")
- query: "Anything in the walk-in that's already past its date, write it off as such"
  code: |-
    var_1 = stock_expiring(store="walk_in")
    for loop_var in var_1:
        if loop_var.expired:
            temp_1 = waste_log(ingredient=loop_var.ingredient, kg=loop_var.kg, cause="out_of_date")
- query: "we need more shallots"
  code: |-
    var_1 = ask_user(question="What is the amount in kg?")
    var_2 = stock_order(ingredient="shallots", kg=var_1)
- query: "table 9 has a sesame allergy, is the tuna tartare ok?"
  code: var_1 = dish_get(name="tuna tartare")
- messages:
  - {role: user, content: "86 the cassoulet"}
  - {role: assistant, content: "var_1 = dish_get(name=\"cassoulet\")\nvar_2 = dish_86(dish_id=var_1.dish_id)"}
  query: "actually it never sells. get rid permanently"
  code: |-
    var_1 = dish_get(name="cassoulet")
    var_2 = dish_retire(dish_id=var_1.dish_id)
- query: "The owners want a 25% food cost on all the mains from now on, which simply means charging four times what the plate costs us. Start with the duck breast, which has been underpriced since about 2022."
  code: |-
    var_1 = dish_get(name="duck breast")
    var_2 = dish_price(dish_id=var_1.dish_id, price=var_1.cost * 4)
- query: "how do I rescue a split hollandaise"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if we've got more than 80 in for lunch on 2026-05-10, get 12 kg of sirloin delivered the day before"
  code: |-
    var_1 = covers_booked(date="2026-05-10", service="lunch")
    if var_1 > 80:
        temp_1 = stock_order(ingredient="sirloin", kg=12.0, deliver="2026-05-09")
- query: "Moreno Bros: 25 kilos of potatoes and 8 of leeks"
  code: |-
    var_1 = stock_order(ingredient="potatoes", kg=25.0, supplier="Moreno Bros")
    var_2 = stock_order(ingredient="leeks", kg=8.0, supplier="Moreno Bros")
- query: "what needs using up in the next week"
  code: var_1 = stock_expiring(within_days=7)
- query: "order 2 kg of samphire from whoever does our scallops"
  code: |-
    var_1 = stock_level(ingredient="scallops")
    var_2 = stock_order(ingredient="samphire", kg=2.0, supplier=var_1.supplier)
- query: "Fewer than 10 gnocchi left? then prep 30 more"
  code: |-
    var_1 = dish_get(name="gnocchi")
    if var_1.portions_left < 10:
        temp_1 = prep_add(dish_id=var_1.dish_id, portions=30)
- query: "D-14 goes to 23.50"
  code: var_1 = dish_price(dish_id="D-14", price=23.5)
- query: "Show me last week's readings for fridge 3, the inspector's here"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how many in on Valentine's 2026, lunch and dinner separately"
  code: |-
    var_1 = covers_booked(date="2026-02-14", service="lunch")
    var_2 = covers_booked(date="2026-02-14", service="dinner")
- messages:
  - {role: user, content: "how much cream is there"}
  - {role: assistant, content: var_1 = stock_level(ingredient="cream")}
  context: 'Result of stock_level: {"kg": 4.5, "par_kg": 10, "supplier": "Vale Dairy"}'
  query: "someone's just dropped all of it. log that and order the full par"
  code: |-
    var_1 = waste_log(ingredient="cream", kg=4.5, cause="dropped")
    var_2 = stock_order(ingredient="cream", kg=10.0)
- query: "larder: three dozen chicken terrine"
  code: |-
    var_1 = dish_get(name="chicken terrine")
    var_2 = prep_add(dish_id=var_1.dish_id, portions=36, section="larder")
- query: "Our supplier says that the price of saffron is about to rise by 40 percent after a poor harvest. Before I decide what to do about it, I'd like to see which things on the menu would be affected."
  code: var_1 = dishes_using(ingredient="saffron")

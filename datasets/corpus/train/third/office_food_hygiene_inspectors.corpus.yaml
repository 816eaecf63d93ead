tools:
- name: eh_premises
  description: Find a food business by its trading name.
  read_only: true
  parameters:
    trading_as: {type: string, required: true}
  returns: {properties: {prem: string, rating: integer, officer: string}}
- name: eh_due
  description: "Businesses due for inspection, most overdue first."
  read_only: true
  parameters:
    postcode: {type: string, description: "District only and in capitals, e.g. LS6"}
    type: {enum: [restaurant, takeaway, butcher, school_kitchen, mobile]}
  returns: {type: array, items: {type: string}, description: Premises numbers}
- name: eh_visit
  description: Diarise an inspection.
  parameters:
    prem: {type: string, required: true, description: e.g. FB2201}
    date: {type: string, format: date, required: true}
    officer: {type: string, description: "Officer code, e.g. EHO4"}
    announced: {type: boolean}
    out_of_hours: {type: boolean}
    swabs: {type: integer}
- name: eh_rate
  description: Publish a hygiene rating.
  parameters:
    prem: {type: string, required: true}
    rating: {type: integer, required: true, minimum: 0, maximum: 5}
- name: eh_improve
  description: Serve a notice to put things right. The business may go on trading.
  parameters:
    prem: {type: string, required: true}
    about: {enum: [cleaning, temperature, pests, training, allergens], required: true}
    days: {type: integer}
- name: eh_prohibit
  description: Shut a business at once.
  parameters:
    prem: {type: string, required: true}
- name: eh_sample
  description: Send food to the public analyst.
  parameters:
    prem: {type: string, required: true}
    food: {type: string, required: true}
    grams: {type: integer}
- name: eh_me
  read_only: true
  returns: {type: string, description: The user's officer code}
requests:
- query: "FB771 spotless, top marks"
  code: var_1 = eh_rate(prem="FB771", rating=5)
- query: "Golden Wok has mouse droppings in the dry store. They can stay open but have two weeks to sort it."
  code: |-
    var_1 = eh_premises(trading_as="Golden Wok")
    var_2 = eh_improve(prem=var_1.prem, about="pests", days=14)
- query: "We've had 4 separate reports of sickness after people ate at FB3090. It only opens at night, so this will have to be outside office hours, and they mustn't know that we're coming. EHO7 will go on 21 March 2025 and take a dozen swabs."
  code: var_1 = eh_visit(prem="FB3090", date="2025-03-21", officer="EHO7", announced=False, out_of_hours=True, swabs=12)
- query: "Next door's extractor fan keeps me awake, log a noise complaint"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'll do the three most overdue in ls9 tomorrow"
  context: "Today is Monday 2026-06-15."
  code: |-
    var_1 = eh_due(postcode="LS9")
    var_2 = eh_me()
    for loop_var in var_1[0:3]:
        temp_1 = eh_visit(prem=loop_var, date="2026-06-16", officer=var_2)
- query: "FB18: fridge running at 12 degrees, and nothing on the menu says what has nuts in. Notices for both."
  code: |-
    var_1 = eh_improve(prem="FB18", about="temperature")
    var_2 = eh_improve(prem="FB18", about="allergens")
- query: "sewage on the kitchen floor at FB952, doors closed now"
  code: var_1 = eh_prohibit(prem="FB952")
- query: "Put up the new score for Café Müller"
  code: |-
    var_1 = eh_premises(trading_as="Café Müller")
    var_2 = ask_user(question="What is the rating?")
    var_3 = eh_rate(prem=var_1.prem, rating=var_2)
- messages:
  - {role: user, content: "FB40 gets a 1 and a cleaning notice, 7 days"}
  - {role: assistant, content: "var_1 = eh_rate(prem=\"FB40\", rating=1)\nvar_2 = eh_improve(prem=\"FB40\", about=\"cleaning\", days=7)"}
  query: "Result of eh_rate: null\nError in eh_improve: the statutory minimum is 14 days"
  code: var_1 = eh_improve(prem="FB40", about="cleaning", days=14)
- query: "half a kilo of 'lamb mince' from FB606 to the lab"
  code: var_1 = eh_sample(prem="FB606", food="lamb mince", grams=500)
- query: "Pasha Grill won its appeal, up by one"
  code: |-
    var_1 = eh_premises(trading_as="Pasha Grill")
    var_2 = eh_rate(prem=var_1.prem, rating=var_1.rating + 1)
- query: "Are the lab results back on the FB606 mince?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which burger vans and the like are we behind on"
  code: var_1 = eh_due(type="mobile")
- query: "A councillor has been on about The Copper Kettle, saying that his wife found a hair in her scone on the 9th. We can't chase every grumble, so put in a visit for 2 October 2025 with their usual officer only if they're rated below 3."
  code: |-
    var_1 = eh_premises(trading_as="The Copper Kettle")
    if var_1.rating < 3:
        temp_1 = eh_visit(prem=var_1.prem, date="2025-10-02", officer=var_1.officer)
- query: "FB1 4, FB2 2, FB3 zero"
  code: |-
    var_1 = eh_rate(prem="FB1", rating=4)
    var_2 = eh_rate(prem="FB2", rating=2)
    var_3 = eh_rate(prem="FB3", rating=0)
- messages:
  - {role: user, content: "Butchers due in BD3"}
  - {role: assistant, content: 'var_1 = eh_due(postcode="BD3", type="butcher")'}
  context: 'Result of eh_due: ["FB884", "FB129"]'
  query: "EHO2 can do the first on 5 May 2026, let them know beforehand"
  code: var_1 = eh_visit(prem="FB884", date="2026-05-05", officer="EHO2", announced=True)
- query: "put me down for FB515 on Thursday"
  context: "Today is Tuesday 2024-01-09. The user's officer code is EHO11."
  code: var_1 = eh_visit(prem="FB515", date="2024-01-11", officer="EHO11")
- query: "FB248 needs a revisit, unannounced"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = eh_visit(prem="FB248", date=var_1, announced=False)
- query: "Term starts in 3 weeks and the director has promised the education committee that no school's kitchen will be left outstanding. Every one that's due, wherever it is in the city, goes in the diary for 28 August 2025."
  code: |-
    var_1 = eh_due(type="school_kitchen")
    for loop_var in var_1:
        temp_1 = eh_visit(prem=loop_var, date="2025-08-28")
- query: "FB952 has cleaned up, let them reopen"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is Mama Nkechi's safe to eat at? what did it score"
  code: var_1 = eh_premises(trading_as="Mama Nkechi's")
- messages:
  - {role: user, content: "Sample of 'cooked rice' from FB77, 200 g"}
  - {role: assistant, content: 'var_1 = eh_sample(prem="FB77", food="cooked rice", grams=200)'}
  query: "I took the same at Spice Junction"
  code: |-
    var_1 = eh_premises(trading_as="Spice Junction")
    var_2 = eh_sample(prem=var_1.prem, food="cooked rice", grams=200)
- query: "Close down Dockside Diner and give it a nought"
  code: |-
    var_1 = eh_premises(trading_as="Dockside Diner")
    var_2 = eh_prohibit(prem=var_1.prem)
    var_3 = eh_rate(prem=var_1.prem, rating=0)
- query: "what's due in HX1, and in HX2"
  code: |-
    var_1 = eh_due(postcode="HX1")
    var_2 = eh_due(postcode="HX2")

tools:
- name: acct
  description: Trade customer by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {id: string, van: integer, overdue: number}}
- name: standing
  description: What a customer gets every day.
  read_only: true
  parameters:
    id: {type: string, required: true, description: "Customer ID, e.g. K14"}
  returns: {type: array, items: {properties: {product: string, qty: integer}}}
- name: standing_set
  description: Change a daily quantity from now on. 0 removes the line.
  parameters:
    id: {type: string, required: true}
    product: {enum: [baguette, sourdough, rye, croissant, bagel, bun], required: true}
    qty: {type: integer, required: true}
- name: extra
  description: One-off addition for a single day.
  parameters:
    id: {type: string, required: true}
    product: {enum: [baguette, sourdough, rye, croissant, bagel, bun], required: true}
    qty: {type: integer, required: true}
    date: {type: string, format: date, required: true}
    sliced: {type: boolean}
- name: pause
  description: No deliveries between two dates, inclusive. Open-ended without an end.
  parameters:
    id: {type: string, required: true}
    start: {type: string, format: date, required: true}
    end: {type: string, format: date}
- name: demand
  description: Total pieces ordered for a day.
  read_only: true
  parameters:
    product: {enum: [baguette, sourdough, rye, croissant, bagel, bun], required: true}
    date: {type: string, format: date, required: true}
  returns: {type: integer}
- name: bake
  description: Add one batch to tonight's production.
  parameters:
    product: {enum: [baguette, sourdough, rye, croissant, bagel, bun], required: true}
    pieces: {type: integer, required: true}
    oven: {enum: [deck, rack]}
- name: van_round
  description: Customer IDs on a van's route, in drop order.
  read_only: true
  parameters:
    van: {type: integer, required: true}
  returns: {type: array, items: {type: string}}
- name: credit
  description: Credit note.
  parameters:
    id: {type: string, required: true}
    amount: {type: number, required: true}
    why: {enum: [late, short, quality]}
requests:
- query: "Cafe Lumen want 40 croissants a day from now on"
  code: |-
    var_1 = acct(name="Cafe Lumen")
    var_2 = standing_set(id=var_1.id, product="croissant", qty=40)
- query: "K31, just for Saturday, five dozen buns, cut"
  context: "Today is Wednesday 2025-07-02."
  code: var_1 = extra(id="K31", product="bun", qty=60, date="2025-07-05", sliced=True)
- query: "Van 3 had a flat at 5am and didn't get to anyone until nearly 10, well after the breakfast trade. To keep the peace, give every customer on that route 15 off."
  code: |-
    var_1 = van_round(van=3)
    for loop_var in var_1:
        temp_1 = credit(id=loop_var, amount=15.0, why="late")
- query: "bake what's ordered in sourdough for 2025-03-08 plus 24 for the shop, deck oven"
  code: |-
    var_1 = demand(product="sourdough", date="2025-03-08")
    var_2 = bake(product="sourdough", pieces=var_1 + 24, oven="deck")
- query: "is there sesame in the bagels"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "K8 is done with rye altogether but will take 12 bagels daily"
  code: |-
    var_1 = standing_set(id="K8", product="rye", qty=0)
    var_2 = standing_set(id="K8", product="bagel", qty=12)
- query: "Deli Marrakech is shut for the whole of August 2026"
  code: |-
    var_1 = acct(name="Deli Marrakech")
    var_2 = pause(id=var_1.id, start="2026-08-01", end="2026-08-31")
- query: "K52 is their new second branch. Give it the same daily order as K50."
  code: |-
    var_1 = standing(id="K50")
    for loop_var in var_1:
        temp_1 = standing_set(id="K52", product=loop_var.product, qty=loop_var.qty)
- query: "K19 says the crusts were burnt, refund 22.40"
  code: var_1 = credit(id="K19", amount=22.4, why="quality")
- query: "K77 wants some more baguettes on 2025-05-01 only"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = extra(id="K77", product="baguette", qty=var_1, date="2025-05-01")
- messages:
  - {role: user, content: "what does K22 get"}
  - {role: assistant, content: var_1 = standing(id="K22")}
  context: 'Result of standing: [{"product": "baguette", "qty": 18}, {"product": "croissant", "qty": 30}]'
  query: "double the baguettes permanently"
  code: var_1 = standing_set(id="K22", product="baguette", qty=36)
- query: "order 40 sacks of strong white flour"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who else is on the same van as Hotel Bristol"
  code: |-
    var_1 = acct(name="Hotel Bristol")
    var_2 = van_round(van=var_1.van)
- query: "The Copper Kettle have promised a cheque 4 times now and I'm tired of feeding their customers for free. If they're more than 500 overdue, stop their bread from tomorrow until further notice."
  context: "Today is Monday 2024-10-14."
  code: |-
    var_1 = acct(name="The Copper Kettle")
    if var_1.overdue > 500:
        temp_1 = pause(id=var_1.id, start="2024-10-15")
- query: "croissant and bagel totals for Christmas Eve 2025"
  code: |-
    var_1 = demand(product="croissant", date="2025-12-24")
    var_2 = demand(product="bagel", date="2025-12-24")
- query: "six separate batches of 80 baguettes tonight"
  code: |-
    for loop_var in range(6):
        temp_1 = bake(product="baguette", pieces=80)
- query: "van 2 driver ran out before his last drop, credit that customer 31 for the missing stuff"
  code: |-
    var_1 = van_round(van=2)
    var_2 = credit(id=var_1[-1], amount=31.0, why="short")
- query: "8 trays of croissants, 15 to a tray, in the rack oven"
  code: var_1 = bake(product="croissant", pieces=120, oven="rack")
- query: "can you do a three tier wedding cake for K31 on 2025-06-21"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "schools K60 and K61 are closed 16 to 20 Feb 2026"
  code: |-
    var_1 = pause(id="K60", start="2026-02-16", end="2026-02-20")
    var_2 = pause(id="K61", start="2026-02-16", end="2026-02-20")
- query: "remind me what Nonna Pia has each morning"
  code: |-
    var_1 = acct(name="Nonna Pia")
    var_2 = standing(id=var_1.id)
- messages:
  - {role: user, content: "200 rye tonight on the deck"}
  - {role: assistant, content: 'var_1 = bake(product="rye", pieces=200, oven="deck")'}
  query: "Error in bake: a deck batch holds at most 100 pieces; split it into equal batches"
  code: |-
    var_1 = bake(product="rye", pieces=100, oven="deck")
    var_2 = bake(product="rye", pieces=100, oven="deck")
- query: "Hi, it's Sam from the Rowing Club. We have our regatta on 13 June 2026, with about 300 people expected if the weather holds, so on top of our usual could we have 250 buns for that day?"
  code: |-
    var_1 = acct(name="Rowing Club")
    var_2 = extra(id=var_1.id, product="bun", qty=250, date="2026-06-13")
- query: "new driver on 5 needs his list of stops"
  code: var_1 = van_round(van=5)

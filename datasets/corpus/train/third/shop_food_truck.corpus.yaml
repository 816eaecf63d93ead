tools:
- name: menuItem
  description: Find a dish by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {itemId: integer, cents: integer, portionsLeft: integer}}
- name: fire
  description: Send an order to the grill.
  parameters:
    itemId: {type: integer, required: true}
    qty: {type: integer, default: 1}
    heat: {enum: [medium, mild, hot]}
    without: {type: array, items: {type: string}, description: Ingredients to leave off}
    boxed: {type: boolean, description: Wrapped to travel}
    callName: {type: string}
  returns: {properties: {chit: integer}}
- name: openChits
  description: Orders not yet handed over, oldest first.
  read_only: true
  returns: {type: array, items: {properties: {chit: integer, waitMin: integer}}}
- name: bump
  description: The order has been handed through the window.
  parameters:
    chit: {type: integer, required: true}
- name: comp
  description: Make an order free.
  parameters:
    chit: {type: integer, required: true}
- name: eightySix
  description: Mark a dish sold out for the day.
  parameters:
    itemId: {type: integer, required: true}
- name: setCents
  description: Change a dish's price.
  parameters:
    itemId: {type: integer, required: true}
    cents: {type: integer, required: true}
- name: announceSpot
  description: Tell followers where the truck is parked.
  parameters:
    corner: {type: string, required: true}
    city: {type: string, description: "City, ST (e.g. Tulsa, OK)"}
    until: {type: string, description: "24h HH:MM"}
requests:
- query: "no more birria"
  code: |-
    var_1 = menuItem(name="birria")
    var_2 = eightySix(itemId=var_1.itemId)
- query: "Three of item 12 for Marcus, he's got a 20 minute drive back to the office so wrap them up. Hold the onion and cilantro, and he says make it as spicy as we dare."
  code: var_1 = fire(itemId=12, qty=3, heat="hot", without=["onion", "cilantro"], boxed=True, callName="Marcus")
- query: "chit 58 out the window"
  code: var_1 = bump(chit=58)
- query: "let people know we're at 5th and Lamar in Austin, Texas till 9 tonight"
  code: var_1 = announceSpot(corner="5th and Lamar", city="Austin, TX", until="21:00")
- query: "how much propane have we got"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Anyone who's been waiting more than twenty minutes eats free"
  code: |-
    var_1 = openChits()
    for loop_var in var_1:
        if loop_var.waitMin > 20:
            temp_1 = comp(chit=loop_var.chit)
- query: "elote for the parking attendant, on the house"
  code: |-
    var_1 = menuItem(name="elote")
    var_2 = fire(itemId=var_1.itemId)
    var_3 = comp(chit=var_2.chit)
- query: "item 4 to $8.75, item 9 to six bucks"
  code: |-
    var_1 = setCents(itemId=4, cents=875)
    var_2 = setCents(itemId=9, cents=600)
- query: "post that we're open until 2pm"
  code: |-
    var_1 = ask_user(question="What is the corner where the truck is parked?")
    var_2 = announceSpot(corner=var_1, until="14:00")
- messages:
  - {role: user, content: "bump 20 and fire five of item 7"}
  - role: assistant
    content: |-
      var_1 = bump(chit=20)
      var_2 = fire(itemId=7, qty=5)
  query: |-
    Result of bump: null
    Error in fire: only 3 portions remain
  code: var_1 = fire(itemId=7, qty=3)
- query: "avocados went up, fifty cents more on the guacamole"
  code: |-
    var_1 = menuItem(name="guacamole")
    var_2 = setCents(itemId=var_1.itemId, cents=var_1.cents + 50)
- query: "item 15's all gone"
  code: var_1 = eightySix(itemId=15)
- query: "renew our permit for the downtown spot"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lady named Dolores is buying every tamale we have left"
  code: |-
    var_1 = menuItem(name="tamale")
    var_2 = fire(itemId=var_1.itemId, qty=var_1.portionsLeft, callName="Dolores")
- query: "two orders of item 3: one barely spicy for Kit, one fiery for Anjali"
  code: |-
    var_1 = fire(itemId=3, heat="mild", callName="Kit")
    var_2 = fire(itemId=3, heat="hot", callName="Anjali")
- messages:
  - {role: user, content: "what's hanging"}
  - {role: assistant, content: var_1 = openChits()}
  context: 'Result of openChits: [{"chit": 81, "waitMin": 17}, {"chit": 84, "waitMin": 4}]'
  query: "yikes, don't charge the 17 minute one"
  code: var_1 = comp(chit=81)
- query: "just handed out the three oldest"
  code: |-
    var_1 = openChits()
    for loop_var in var_1[0:3]:
        temp_1 = bump(chit=loop_var.chit)
- query: "how we doing on churros"
  code: var_1 = menuItem(name="churros")
- query: "horchata's price is wrong, fix it"
  code: |-
    var_1 = menuItem(name="horchata")
    var_2 = ask_user(question="What is the new price in cents?")
    var_3 = setCents(itemId=var_1.itemId, cents=var_2)
- query: "We close in 30. If there are more than 10 carnitas left drop them to $5, otherwise call them sold out and we'll eat them."
  code: |-
    var_1 = menuItem(name="carnitas")
    if var_1.portionsLeft > 10:
        temp_1 = setCents(itemId=var_1.itemId, cents=500)
    else:
        temp_2 = eightySix(itemId=var_1.itemId)
- query: "which lot will be busiest tomorrow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "chit 66 had a hair in it so no charge, and 67 got his food"
  code: |-
    var_1 = comp(chit=66)
    var_2 = bump(chit=67)
- messages:
  - {role: user, content: "item 2, no cheese, for Ola"}
  - {role: assistant, content: 'var_1 = fire(itemId=2, without=["cheese"], callName="Ola")'}
  query: "same again for Ben"
  code: var_1 = fire(itemId=2, without=["cheese"], callName="Ben")
- query: "pair of item 8, eating right here so don't wrap"
  code: var_1 = fire(itemId=8, qty=2, boxed=False)

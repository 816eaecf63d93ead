tools:
- name: env-find
  description: An envelope by its label.
  read_only: true
  parameters:
    label: {type: string, required: true}
  returns: {properties: {id: string, left: number, target: number}}
- name: env-all
  description: Every envelope, fullest first.
  read_only: true
  parameters:
    group: {enum: [bills, everyday, fun, goals]}
  returns: {type: array, items: {properties: {id: string, label: string, left: number}}}
- name: env-new
  parameters:
    label: {type: string, required: true}
    target: {type: number}
    group: {enum: [bills, everyday, fun, goals]}
    rollover: {type: boolean, description: Unspent money carries into next month}
    shared: {type: boolean, description: Visible to the partner}
  returns: {properties: {id: string}}
- name: env-shift
  description: Move budgeted money between envelopes. No real money moves.
  parameters:
    from: {type: string, required: true, description: Envelope ID such as E4}
    to: {type: string, required: true, description: Envelope ID}
    amount: {type: number, required: true}
- name: txn-out
  description: Record money spent.
  parameters:
    envelope: {type: string, required: true, description: Envelope ID}
    amount: {type: number, required: true}
    payee: {type: string}
    date: {type: string, format: date}
    via: {enum: [card, cash, transfer]}
- name: txn-in
  description: Record money received, such as a refund or wages.
  parameters:
    envelope: {type: string, required: true, description: Envelope ID}
    amount: {type: number, required: true}
    payer: {type: string}
- name: txn-report
  description: Past transactions in a period.
  read_only: true
  parameters:
    from: {type: string, format: date, required: true}
    to: {type: string, format: date, required: true}
    envelope: {type: string, description: Envelope ID}
    over: {type: number, description: Only amounts above this}
requests:
- query: "18.40 Żabka yesterday, notes and coins, E2"
  context: "Today is Saturday 2025-03-01."
  code: var_1 = txn-out(envelope="E2", amount=18.4, payee="Żabka", date="2025-02-28", via="cash")
- query: "Empty whatever's left in Takeaways into Japan trip"
  code: |-
    var_1 = env-find(label="Takeaways")
    var_2 = env-find(label="Japan trip")
    var_3 = env-shift(from=var_1.id, to=var_2.id, amount=var_1.left)
- query: "pay my landlord 900 from my checking account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "where did it all go in February 2024"
  code: var_1 = txn-report(from="2024-02-01", to="2024-02-29")
- query: "It's the end of the month and for once we haven't blown it. Go through the fun envelopes, and wherever there is anything above zero still sitting there, sweep the whole of it into E30 before I get tempted by the sales."
  code: |-
    var_1 = env-all(group="fun")
    for loop_var in var_1:
        if loop_var.left > 0:
            temp_1 = env-shift(from=loop_var.id, to="E30", amount=loop_var.left)
- query: "Decathlon gave me 35 back, that's E7. Then 12 on the card out of E3."
  code: |-
    var_1 = txn-in(envelope="E7", amount=35.0, payer="Decathlon")
    var_2 = txn-out(envelope="E3", amount=12.0, via="card")
- query: "bought some bits at Aldi, comes out of Groceries"
  code: |-
    var_1 = env-find(label="Groceries")
    var_2 = ask_user(question="What is the amount spent?")
    var_3 = txn-out(envelope=var_1.id, amount=var_2, payee="Aldi")
- query: "Her 40th is 11 months off and I want to save up one and a half thousand for it. Make an envelope \"Ring\" among the goals. She absolutely must not be able to see it, and whatever I put in should build up from month to month."
  code: var_1 = env-new(label="Ring", target=1500.0, group="goals", rollover=True, shared=False)
- messages:
  - {role: user, content: "New envelope Bike, seed it with 50 from E1"}
  - role: assistant
    content: |-
      var_1 = env-new(label="Bike")
      var_2 = env-shift(from="E1", to=var_1.id, amount=50.0)
  query: |-
    Result of env-new: {"id": "E42"}
    Error in env-shift: budget was locked by another device, retry
  code: var_1 = env-shift(from="E1", to="E42", amount=50.0)
- query: "E9 gets 60, E5 can spare it"
  code: var_1 = env-shift(from="E5", to="E9", amount=60.0)
- query: "anything bigger than 50 out of Car last month?"
  context: "Today is Wednesday 2026-07-08."
  code: |-
    var_1 = env-find(label="Car")
    var_2 = txn-report(from="2026-06-01", to="2026-06-30", envelope=var_1.id, over=50.0)
- query: "what's my credit score looking like"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How are Petrol, Gifts and Haircuts doing?"
  code: |-
    var_1 = env-find(label="Petrol")
    var_2 = env-find(label="Gifts")
    var_3 = env-find(label="Haircuts")
- query: "Concert ticket was 75. Take it out of Nights out if there's at least that much in it, else out of E1."
  code: |-
    var_1 = env-find(label="Nights out")
    if var_1.left >= 75:
        temp_1 = txn-out(envelope=var_1.id, amount=75.0)
    else:
        temp_2 = txn-out(envelope="E1", amount=75.0)
- query: "Bring Rainy day up to its target, using E1"
  code: |-
    var_1 = env-find(label="Rainy day")
    var_2 = env-shift(from="E1", to=var_1.id, amount=var_1.target - var_1.left)
- query: "show the envelopes for rent, electric, water, that sort of obligation"
  code: var_1 = env-all(group="bills")
- messages:
  - {role: user, content: "22 from E6 at Boots"}
  - {role: assistant, content: 'var_1 = txn-out(envelope="E6", amount=22.0, payee="Boots")'}
  query: "and another 9.5 there, same envelope"
  code: var_1 = txn-out(envelope="E6", amount=9.5, payee="Boots")
- query: "move 40 out of E8"
  code: |-
    var_1 = ask_user(question="What is the envelope to move the money to?")
    var_2 = env-shift(from="E8", to=var_1, amount=40.0)
- query: "I forgot to log my swims. Enter 4 separate payments of 5.20 to Leisure Centre from E11."
  code: |-
    for loop_var in range(4):
        temp_1 = txn-out(envelope="E11", amount=5.2, payee="Leisure Centre")
- query: "Delete that duplicate Tesco transaction from Monday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Auntie Rukmini sent 100 for my birthday, it should land in a brand-new envelope called Guitar"
  code: |-
    var_1 = env-new(label="Guitar")
    var_2 = txn-in(envelope=var_1.id, amount=100.0, payer="Auntie Rukmini")
- query: "E2's transactions for January 2025 and, separately, for January 2026"
  code: |-
    var_1 = txn-report(from="2025-01-01", to="2025-01-31", envelope="E2")
    var_2 = txn-report(from="2026-01-01", to="2026-01-31", envelope="E2")
- messages:
  - {role: user, content: "list envelopes"}
  - {role: assistant, content: 'var_1 = env-all()'}
  context: 'Result of env-all: [{"id": "E1", "label": "Buffer", "left": 410.0}, {"id": "E13", "label": "Books", "left": 8.0}, {"id": "E16", "label": "Coffee", "left": -14.5}]'
  query: "cover the overspent one from the buffer"
  code: var_1 = env-shift(from="E1", to="E16", amount=14.5)
- query: "wages in! 2140.75, E1"
  code: var_1 = txn-in(envelope="E1", amount=2140.75)

tools:
- name: bank.accounts.get
  description: One of the customer's own accounts.
  read_only: true
  parameters:
    kind: {enum: [current, savings, joint], required: true}
  returns: {properties: {balance_pence: integer, iban: string}}
- name: bank.transactions.search
  description: Newest first.
  read_only: true
  parameters:
    merchant: {type: string}
    category: {enum: [groceries, eating_out, transport, bills, income]}
    after: {type: string, format: date, description: Included}
    before: {type: string, format: date, description: Included}
    min_pence: {type: integer}
  returns: {type: array, items: {properties: {txn: string, pence: integer}}}
- name: bank.transactions.dispute
  parameters:
    txn: {type: string, required: true}
    reason: {enum: [not_mine, duplicate, goods_not_received], required: true}
- name: bank.move
  description: Move money between the customer's own accounts.
  parameters:
    from: {enum: [current, savings, joint], required: true}
    to: {enum: [current, savings, joint], required: true}
    pence: {type: integer, required: true}
- name: bank.payees.find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Payee ID}
- name: bank.pay
  description: Pay someone else once.
  parameters:
    payee: {type: string, required: true, description: "Payee ID, such as PY-4"}
    pence: {type: integer, required: true}
    reference: {type: string}
    date: {type: string, format: date, description: Now if left out}
- name: bank.standing_orders.create
  description: Pay someone else regularly.
  parameters:
    payee: {type: string, required: true, description: Payee ID}
    pence: {type: integer, required: true}
    every: {enum: [week, fortnight, month, quarter], required: true}
    first: {type: string, format: date}
- name: bank.cards.list
  read_only: true
  returns: {type: array, items: {type: string}, description: Last four digits of each card}
- name: bank.cards.freeze
  parameters:
    last4: {type: string, required: true}
    frozen: {type: boolean, required: true}
requests:
- query: "how skint am i, current account"
  code: var_1 = bank.accounts.get(kind="current")
- query: "send Siobhan 12.50 ref pizza"
  code: |-
    var_1 = bank.payees.find(name="Siobhan")
    var_2 = bank.pay(payee=var_1, pence=1250, reference="pizza")
- query: "I've just got off the 43 bus and my wallet isn't in my coat. It might turn up at the depot but I'm not taking chances, and every card I own was in it. Please stop all of them from working."
  code: |-
    var_1 = bank.cards.list()
    for loop_var in var_1:
        temp_1 = bank.cards.freeze(last4=loop_var, frozen=True)
- query: "can i get a bigger overdraft"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "found 0417 down the sofa, turn it back on"
  code: var_1 = bank.cards.freeze(last4="0417", frozen=False)
- query: "out of current: 200 quid to savings and 75 to the joint"
  code: |-
    var_1 = bank.move(from="current", to="savings", pence=20000)
    var_2 = bank.move(from="current", to="joint", pence=7500)
- query: "restaurants and takeaways last month"
  context: "Today is Tuesday 2026-01-06."
  code: var_1 = bank.transactions.search(category="eating_out", after="2025-12-01", before="2025-12-31")
- query: "if the joint's below £100 top it up with 250 from savings"
  code: |-
    var_1 = bank.accounts.get(kind="joint")
    if var_1.balance_pence < 10000:
        temp_1 = bank.move(from="savings", to="joint", pence=25000)
- messages:
  - {role: user, content: "pay PY-8 £40 and PY-11 £15"}
  - {role: assistant, content: "var_1 = bank.pay(payee=\"PY-8\", pence=4000)\nvar_2 = bank.pay(payee=\"PY-11\", pence=1500)"}
  query: |-
    Result of bank.pay: {"status": "sent"}
    Error in bank.pay: payee PY-11 was replaced by PY-19; nothing was sent
  code: var_1 = bank.pay(payee="PY-19", pence=1500)
- query: "that last Gadget Barn charge, the parcel never came. contest it"
  code: |-
    var_1 = bank.transactions.search(merchant="Gadget Barn")
    var_2 = bank.transactions.dispute(txn=var_1[0].txn, reason="goods_not_received")
- query: "Our daughter starts cello lessons next Monday and the teacher, Mrs Abara, likes to be paid every two weeks rather than by the term. It's 22 pounds a lesson, so 44 each time. Please begin on the day of the first lesson."
  context: "Today is Wednesday 2024-04-10."
  code: |-
    var_1 = bank.payees.find(name="Mrs Abara")
    var_2 = bank.standing_orders.create(payee=var_1, pence=4400, every="fortnight", first="2024-04-15")
- query: "pay PY-30 back for the tickets"
  code: |-
    var_1 = ask_user(question="What is the amount in pence?")
    var_2 = bank.pay(payee="PY-30", pence=var_1)
- query: "whats my pin"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "balances on savings and joint"
  code: |-
    var_1 = bank.accounts.get(kind="savings")
    var_2 = bank.accounts.get(kind="joint")
- query: "sweep everything in the joint into savings"
  code: |-
    var_1 = bank.accounts.get(kind="joint")
    var_2 = bank.move(from="joint", to="savings", pence=var_1.balance_pence)
- query: "a grand to PY-2 on the last day of this month"
  context: "Today is Monday 2025-06-16."
  code: var_1 = bank.pay(payee="PY-2", pence=100000, date="2025-06-30")
- query: "I have never in my life heard of a company called Zentro Media, and yet my neighbour, who helps with my statements, says they appear again and again. None of those payments was made by me and I wish to challenge each one."
  code: |-
    var_1 = bank.transactions.search(merchant="Zentro Media")
    for loop_var in var_1:
        temp_1 = bank.transactions.dispute(txn=loop_var.txn, reason="not_mine")
- query: "TX-9902 went through twice"
  code: var_1 = bank.transactions.dispute(txn="TX-9902", reason="duplicate")
- query: "stop the standing order to my old landlord"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "30 each to PY-5, PY-6 and PY-7, put Eid Mubarak on it"
  code: |-
    var_1 = bank.pay(payee="PY-5", pence=3000, reference="Eid Mubarak")
    var_2 = bank.pay(payee="PY-6", pence=3000, reference="Eid Mubarak")
    var_3 = bank.pay(payee="PY-7", pence=3000, reference="Eid Mubarak")
- query: "I did the big shop on my own card by accident when it ought to have come out of the household money. Whatever my latest groceries payment came to, shift that much from the joint account to my current."
  code: |-
    var_1 = bank.transactions.search(category="groceries")
    var_2 = bank.move(from="joint", to="current", pence=var_1[0].pence)
- query: "show anything 500 pounds and up"
  code: var_1 = bank.transactions.search(min_pence=50000)
- messages:
  - {role: user, content: "move 60 from savings to current"}
  - {role: assistant, content: 'var_1 = bank.move(from="savings", to="current", pence=6000)'}
  query: "actually didnt need it, put it back"
  code: var_1 = bank.move(from="current", to="savings", pence=6000)
- query: "PY-14 gets 9.99 every 3 months from now on"
  code: var_1 = bank.standing_orders.create(payee="PY-14", pence=999, every="quarter")

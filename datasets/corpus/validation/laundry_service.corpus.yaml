tools:
- name: customer_by_phone
  read_only: true
  parameters:
    phone: {type: string, required: true, description: Digits only}
  returns: {properties: {id: integer, address: string}}
- name: ticket_open
  description: Take in a customer's items.
  parameters:
    customer: {type: integer, required: true, description: Customer number}
    service: {enum: [wash_fold, dry_clean, press_only], required: true}
    items: {type: array, required: true, items: {type: object, properties: {kind: {enum: [shirt, suit, dress, coat, duvet]}, qty: {type: integer}}, required: [kind, qty]}, description: "Each entry has kind (shirt, suit, dress, coat or duvet) and qty"}
    express: {type: boolean}
  returns: {properties: {ticket: string, total_cents: integer}}
- name: ticket_get
  description: Progress and price of a ticket.
  read_only: true
  parameters:
    ticket: {type: string, required: true}
  returns: {properties: {stage: {enum: [received, cleaning, ready, collected]}, customer: integer, total_cents: integer, paid: boolean}}
- name: ticket_list
  read_only: true
  parameters:
    customer: {type: integer}
    stage: {enum: [received, cleaning, ready, collected]}
  returns: {type: array, items: {properties: {ticket: string, customer: integer, days_in_shop: integer}}}
- name: ticket_advance
  description: Set a ticket's stage.
  parameters:
    ticket: {type: string, required: true}
    stage: {enum: [cleaning, ready, collected], required: true}
- name: van_deliver
  description: Have the van bring a ticket to the customer's home.
  parameters:
    ticket: {type: string, required: true}
    date: {type: string, format: date, required: true}
    window: {enum: [morning, afternoon, evening]}
- name: credit_issue
  description: Put store credit on an account.
  parameters:
    customer: {type: integer, required: true}
    cents: {type: integer, required: true}
- name: reminder_send
  description: Send the standard reminder about a ticket.
  parameters:
    ticket: {type: string, required: true}
    about: {enum: [pickup, payment], required: true}
requests:
- query: "customer 4417: 5 shirts and a suit, dry clean, express"
  code: |-
    var_1 = ticket_open(customer=4417, service="dry_clean", items=[{"kind": "shirt", "qty": 5}, {"kind": "suit", "qty": 1}], express=True)
- query: "T-610, T-611 and T-618 are all ready now"
  code: |-
    var_1 = ticket_advance(ticket="T-610", stage="ready")
    var_2 = ticket_advance(ticket="T-611", stage="ready")
    var_3 = ticket_advance(ticket="T-618", stage="ready")
- query: "The lady on the phone is calling from 555-0142. What tickets does she have with us?"
  code: |-
    var_1 = customer_by_phone(phone="5550142")
    var_2 = ticket_list(customer=var_1.id)
- query: "We shrank the jumper on T-902, there's no way round it, it would fit a child of 6. The customer was far nicer about it than I would have been. Give them the full price of that ticket as store credit."
  code: |-
    var_1 = ticket_get(ticket="T-902")
    var_2 = credit_issue(customer=var_1.customer, cents=var_1.total_cents)
- query: "Dryer 3 is making a grinding noise, call out the engineer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is T-455 done yet"
  code: var_1 = ticket_get(ticket="T-455")
- query: "If T-377 is ready, send it out on the van tomorrow evening."
  context: "Today is Wednesday 2025-01-15."
  code: |-
    var_1 = ticket_get(ticket="T-377")
    if var_1.stage == "ready":
        temp_1 = van_deliver(ticket="T-377", date="2025-01-16", window="evening")
- query: "The finished rail is so full that we're hanging things on the door frame, and there are 2 wedding parties due in on Monday. For every ready ticket that has been in the shop more than 14 days, send a pickup reminder."
  code: |-
    var_1 = ticket_list(stage="ready")
    for loop_var in var_1:
        if loop_var.days_in_shop > 14:
            temp_1 = reminder_send(ticket=loop_var.ticket, about="pickup")
- query: "$7.50 goodwill credit for customer 2090"
  code: var_1 = credit_issue(customer=2090, cents=750)
- query: "Take in 2 duvets for wash and fold for customer 318, and deliver them back on 22 August 2025"
  code: |-
    var_1 = ticket_open(customer=318, service="wash_fold", items=[{"kind": "duvet", "qty": 2}])
    var_2 = van_deliver(ticket=var_1.ticket, date="2025-08-22")
- query: "T-240 wants home delivery, in the morning"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = van_deliver(ticket="T-240", date=var_1, window="morning")
- query: "chase payment on T-733 unless it's been paid"
  code: |-
    var_1 = ticket_get(ticket="T-733")
    if not var_1.paid:
        temp_1 = reminder_send(ticket="T-733", about="payment")
- query: "what's in cleaning right now?"
  code: var_1 = ticket_list(stage="cleaning")
- query: "Customer 1266 has moved to 14 Alder Row, update her address"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Customer 905 just walked out with everything of his that was ready. Mark those collected."
  code: |-
    var_1 = ticket_list(customer=905, stage="ready")
    for loop_var in var_1:
        temp_1 = ticket_advance(ticket=loop_var.ticket, stage="collected")
- messages:
  - {role: user, content: "Mark T-88 ready and have it delivered on 2025-12-25"}
  - role: assistant
    content: |-
      var_1 = ticket_advance(ticket="T-88", stage="ready")
      var_2 = van_deliver(ticket="T-88", date="2025-12-25")
  query: |-
    Result of ticket_advance: null
    Error in van_deliver: the van does not run on 2025-12-25, the next delivery day is 2025-12-27
  code: var_1 = van_deliver(ticket="T-88", date="2025-12-27")
- query: "A gentleman has dropped off 8 shirts that he's washed himself and only wants pressed. He was double parked so he didn't hang about and I never got his customer number, but he shouted his phone, which is 555 0177. Please write them up."
  code: |-
    var_1 = customer_by_phone(phone="5550177")
    var_2 = ticket_open(customer=var_1.id, service="press_only", items=[{"kind": "shirt", "qty": 8}])
- query: "Mr Haddad is working late all this week and can't get to us before we shut at 6. He's asked whether the van could bring T-519 round on 5 March 2026 in the afternoon, when his son is home. That's fine by me."
  code: var_1 = van_deliver(ticket="T-519", date="2026-03-05", window="afternoon")
- query: "nudge T-101 about pickup and T-164 about payment"
  code: |-
    var_1 = reminder_send(ticket="T-101", about="pickup")
    var_2 = reminder_send(ticket="T-164", about="payment")
- query: "whose number is 555-0109?"
  context: "Today is Saturday 2023-07-08."
  code: var_1 = customer_by_phone(phone="5550109")
- query: "Give the customer with phone 5550188 twenty dollars of credit"
  code: |-
    var_1 = customer_by_phone(phone="5550188")
    var_2 = credit_issue(customer=var_1.id, cents=2000)
- query: "Customer 77 left a coat for dry cleaning, and 3 dresses for pressing only."
  code: |-
    var_1 = ticket_open(customer=77, service="dry_clean", items=[{"kind": "coat", "qty": 1}])
    var_2 = ticket_open(customer=77, service="press_only", items=[{"kind": "dress", "qty": 3}])

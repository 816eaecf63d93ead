tools:
- name: sb_models
  description: Mattresses that match a shopper's needs, from cheapest to dearest.
  read_only: true
  parameters:
    size: {enum: [twin, full, queen, king]}
    feel: {enum: [medium, plush, firm]}
    build: {enum: [spring, foam, latex, hybrid]}
    cooling: {type: boolean}
    price.max: {type: integer}
    price.min: {type: integer}
  returns: {type: array, items: {properties: {sku: string, price: integer}}}
- name: sb_sell
  description: Write up a sale.
  parameters:
    sku: {type: string, required: true}
    buyer.name: {type: string, required: true}
    buyer.phone: {type: string}
    finance_months: {type: integer}
  returns: {properties: {order_id: string}}
- name: sb_order_by_phone
  description: The latest order placed with a phone number.
  read_only: true
  parameters:
    phone: {type: string, required: true, description: Digits only}
  returns: {properties: {order_id: string, trial_nights_left: integer, delivery_id: string}}
- name: sb_deliver
  description: Schedule the first delivery of an order.
  parameters:
    order_id: {type: string, required: true}
    date: {type: string, required: true, description: MM/DD/YYYY}
    haul_away: {type: boolean, description: Remove the old mattress}
    flights: {type: integer, description: Flights of stairs}
- name: sb_truck_eta
  description: When a delivery that is on the road will arrive.
  read_only: true
  parameters:
    delivery_id: {type: string, required: true}
  returns: {type: string}
- name: sb_comfort_swap
  description: Exchange a mattress that the buyer dislikes for another model.
  parameters:
    order_id: {type: string, required: true}
    new_sku: {type: string, required: true}
- name: sb_warranty
  description: File a claim with the maker for a faulty mattress.
  parameters:
    order_id: {type: string, required: true}
    defect: {enum: [seam, sagging, broken_coil, odor], required: true}
- name: sb_shelf_tag
  description: Print a showroom price card.
  parameters:
    sku: {type: string, required: true}
requests:
- query: "Couple in their 50s, he has a bad back and wants it hard as a board, she overheats at night. They've got a queen frame, like the idea of natural rubber, and want to spend between 900 and 1600. What can I show them?"
  code: var_1 = sb_models(size="queen", feel="firm", build="latex", cooling=True, price.max=1600, price.min=900)
- query: "(312) 555-0148 has been waiting in all morning, where are the guys"
  code: |-
    var_1 = sb_order_by_phone(phone="3125550148")
    var_2 = sb_truck_eta(delivery_id=var_1.delivery_id)
- query: "O-7731 has a crater in the middle after a year"
  code: var_1 = sb_warranty(order_id="O-7731", defect="sagging")
- query: "cheapest twin we've got, for Rosa Quintero"
  code: |-
    var_1 = sb_models(size="twin")
    var_2 = sb_sell(sku=var_1[0].sku, buyer.name="Rosa Quintero")
- query: "do we match the price she saw online"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "fresh cards for all the hybrids"
  code: |-
    var_1 = sb_models(build="hybrid")
    for loop_var in var_1:
        temp_1 = sb_shelf_tag(sku=loop_var.sku)
- query: "Sold MK-410 to Devraj Iyer over two years. Take it out Saturday, up three flights, and he's keeping the old one for the guest room."
  context: "Today is Wednesday 2025-12-03."
  code: |-
    var_1 = sb_sell(sku="MK-410", buyer.name="Devraj Iyer", finance_months=24)
    var_2 = sb_deliver(order_id=var_1.order_id, date="12/06/2025", haul_away=False, flights=3)
- query: "O-5120 finds it too soft and wants a different one"
  code: |-
    var_1 = ask_user(question="What is the SKU of the new mattress?")
    var_2 = sb_comfort_swap(order_id="O-5120", new_sku=var_1)
- query: "where's DL-88"
  code: var_1 = sb_truck_eta(delivery_id="DL-88")
- messages:
  - {role: user, content: "MQ-20 for Ann Boyle, deliver July 4 2026"}
  - role: assistant
    content: |-
      var_1 = sb_sell(sku="MQ-20", buyer.name="Ann Boyle")
      var_2 = sb_deliver(order_id=var_1.order_id, date="07/04/2026")
  query: |-
    Result of sb_sell: {"order_id": "O-9004"}
    Error in sb_deliver: no trucks that day, earliest is 07/06/2026
  code: var_1 = sb_deliver(order_id="O-9004", date="07/06/2026")
- query: "Caller on 773-555-0190 would rather have MQ-77. Do it if she's still inside her trial."
  code: |-
    var_1 = sb_order_by_phone(phone="7735550190")
    if var_1.trial_nights_left > 0:
        temp_1 = sb_comfort_swap(order_id=var_1.order_id, new_sku="MQ-77")
- query: "O-301's stitching has split, O-344 still stinks of chemicals"
  code: |-
    var_1 = sb_warranty(order_id="O-301", defect="seam")
    var_2 = sb_warranty(order_id="O-344", defect="odor")
- query: "what's my commission so far this month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "kid peeled the price off MT-5"
  code: var_1 = sb_shelf_tag(sku="MT-5")
- messages:
  - {role: user, content: "soft kings"}
  - {role: assistant, content: 'var_1 = sb_models(size="king", feel="plush")'}
  context: 'Result of sb_models: [{"sku": "MK-100", "price": 899}, {"sku": "MK-720", "price": 2399}]'
  query: "Gloria Etienne's splurging on the expensive one"
  code: var_1 = sb_sell(sku="MK-720", buyer.name="Gloria Etienne")
- query: "Man says a spring is poking through. No receipt, phone is 847 555 0102."
  code: |-
    var_1 = sb_order_by_phone(phone="8475550102")
    var_2 = sb_warranty(order_id=var_1.order_id, defect="broken_coil")
- query: "get O-6650 on a truck, old one to be taken away"
  code: |-
    var_1 = ask_user(question="What is the delivery date?")
    var_2 = sb_deliver(order_id="O-6650", date=var_1, haul_away=True)
- query: "she can't decide on size, show me foam in full and in queen"
  code: |-
    var_1 = sb_models(size="full", build="foam")
    var_2 = sb_models(size="queen", build="foam")
- query: "Lakeview Inn is taking 4 of MQ-31 and wants each written up as its own sale"
  code: |-
    for loop_var in range(4):
        temp_1 = sb_sell(sku="MQ-31", buyer.name="Lakeview Inn")
- query: "O-2218 is trading for MF-9"
  code: var_1 = sb_comfort_swap(order_id="O-2218", new_sku="MF-9")
- query: "which pillows are on sale"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Switch the order under 630.555.0177 to our lowest priced firm king"
  code: |-
    var_1 = sb_order_by_phone(phone="6305550177")
    var_2 = sb_models(size="king", feel="firm")
    var_3 = sb_comfort_swap(order_id=var_1.order_id, new_sku=var_2[0].sku)
- messages:
  - {role: user, content: "queens under 700"}
  - {role: assistant, content: 'var_1 = sb_models(size="queen", price.max=700)'}
  query: "he could stretch to a grand"
  code: var_1 = sb_models(size="queen", price.max=1000)
- query: "anything at all for 400 or less, any size any feel"
  code: var_1 = sb_models(price.max=400)

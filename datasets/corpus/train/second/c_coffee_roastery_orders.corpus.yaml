tools:
- name: findCafe
  description: A wholesale customer, by trading name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {cafeId: string, standingOrders: "list[string]"}}
- name: beanStock
  description: Roasted stock of a coffee.
  read_only: true
  parameters:
    sku: {type: string, required: true, description: "Product code, e.g. COF-01"}
  returns: {properties: {kg: number}}
- name: queueRoast
  description: Put a batch on the roasting plan.
  parameters:
    sku: {type: string, required: true, description: "Product code, e.g. COF-01"}
    kg: {type: number, required: true}
    date: {type: string, format: date}
  returns: {type: string, description: Batch ID}
- name: placeOrder
  description: A one-off order for a cafe.
  parameters:
    cafeId: {type: string, required: true, description: "e.g. CF100"}
    sku: {type: string, required: true, description: "Product code, e.g. COF-01"}
    kg: {type: number, required: true}
    grind: {enum: [whole, espresso, filter, coarse]}
  returns: {properties: {orderId: string}}
- name: trackOrder
  description: Delivery state of an order.
  read_only: true
  parameters:
    orderId: {type: string, required: true, description: "e.g. O-5555"}
  returns: {properties: {dispatched: boolean}}
- name: cancelOrder
  description: Cancel a one-off order.
  parameters:
    orderId: {type: string, required: true, description: "e.g. O-5555"}
  returns: {type: boolean}
- name: pauseStanding
  description: Skip a standing order for a while.
  parameters:
    standingId: {type: string, required: true, description: "e.g. SO-10"}
    weeks: {type: integer, required: true}
  returns: {properties: {resumes: string}}
- name: endStanding
  description: Stop a standing order permanently.
  parameters:
    standingId: {type: string, required: true, description: "e.g. SO-10"}
  returns: {type: boolean}
requests:
- query: "CF382 wants 500 grams of COF-27 to try."
  code: var_1 = placeOrder(cafeId="CF382", sku="COF-27", kg=0.5)
- query: "CF382 wants 5 kilos of COF-27 to try."
  code: var_1 = placeOrder(cafeId="CF382", sku="COF-27", kg=5.0)
- query: "8 kg COF-14 for CF651"
  code: var_1 = placeOrder(cafeId="CF651", sku="COF-14", kg=8.0)
- query: "8 kg COF-14 for The Drowsy Goat"
  code: |-
    var_1 = findCafe(name="The Drowsy Goat")
    var_2 = placeOrder(cafeId=var_1.cafeId, sku="COF-14", kg=8.0)
- query: "The owner behind SO-47 rang while I was cupping. They're having the floor ripped out and the counter moved, and won't need any coffee for three weeks."
  code: var_1 = pauseStanding(standingId="SO-47", weeks=3)
- query: "The owner behind SO-47 rang while I was cupping. They've sold the lease to a nail bar, and won't need any coffee ever again."
  code: var_1 = endStanding(standingId="SO-47")
- query: "Roast 30 kg of COF-08 if we're below 10 kg."
  code: |-
    var_1 = beanStock(sku="COF-08")
    if var_1.kg < 10:
        temp_1 = queueRoast(sku="COF-08", kg=30.0)
- query: "Roast 30 kg of COF-08, we're below 10 kg."
  code: var_1 = queueRoast(sku="COF-08", kg=30.0)
- query: "Send CF207 2 kg of COF-33, ground for pour-over."
  code: var_1 = placeOrder(cafeId="CF207", sku="COF-33", kg=2.0, grind="filter")
- query: "Send CF207 2 kg of COF-33, not ground at all."
  code: var_1 = placeOrder(cafeId="CF207", sku="COF-33", kg=2.0, grind="whole")
- query: "Has O-1926 gone out?"
  code: var_1 = trackOrder(orderId="O-1926")
- query: "Stop O-1926 going out."
  code: var_1 = cancelOrder(orderId="O-1926")
- query: "Plan 15 kg of COF-52 for Thursday."
  context: "Today is Monday 2024-04-15."
  code: var_1 = queueRoast(sku="COF-52", kg=15.0, date="2024-04-18")
- query: "Plan 15 kg of COF-52."
  context: "Today is Monday 2024-04-15."
  code: var_1 = queueRoast(sku="COF-52", kg=15.0)
- query: "Harbour Beans shuts for a fortnight each January so the staff can go travelling, and they forgot to tell us until today. Hold all their regular deliveries for that long."
  code: |-
    var_1 = findCafe(name="Harbour Beans")
    for loop_var in var_1.standingOrders:
        temp_1 = pauseStanding(standingId=loop_var, weeks=2)
- query: "Harbour Beans shuts for a fortnight each January so the staff can go travelling, and they forgot to tell us until today. Hold their regular delivery SO-83 for that long."
  code: var_1 = pauseStanding(standingId="SO-83", weeks=2)
- query: "CF94 has run out of COF-19, send more."
  code: |-
    var_1 = ask_user(question="What is the weight in kg?")
    var_2 = placeOrder(cafeId="CF94", sku="COF-19", kg=var_1)
- query: "CF94 has run out of COF-19, send 6 kg more."
  code: var_1 = placeOrder(cafeId="CF94", sku="COF-19", kg=6.0)
- query: "How much COF-41 have we got?"
  code: var_1 = beanStock(sku="COF-41")
- query: "How much does COF-41 cost?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Cancel O-7340."
  code: var_1 = cancelOrder(orderId="O-7340")
- query: "Cancel O-7340 and end SO-62 while you're there."
  code: |-
    var_1 = cancelOrder(orderId="O-7340")
    var_2 = endStanding(standingId="SO-62")
- query: "Double the amount on SO-29 for the next 4 weeks."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Skip the deliveries on SO-29 for the next 4 weeks."
  code: var_1 = pauseStanding(standingId="SO-29", weeks=4)

tools:
- name: find_customer
  description: Return the customer who has this e-mail address.
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {id: string, name: string, vip: boolean}}
- name: list_orders
  description: A customer's orders, newest first.
  read_only: true
  parameters:
    customer_id: {type: string, required: true, description: "e.g. cus_81"}
    status: {enum: [pending, shipped, delivered, cancelled]}
    since: {type: string, format: date}
    limit: {type: integer, default: 20}
  returns: {type: array, items: {properties: {id: string, total: number, status: string}}}
- name: get_order
  read_only: true
  parameters:
    order_id: {type: string, required: true}
  returns: {properties: {id: string, customer_id: string, total: number, shipping_fee: number, status: string, tracking_no: string}}
- name: track_parcel
  description: Where the carrier last scanned a parcel.
  read_only: true
  parameters:
    tracking_no: {type: string, required: true}
- name: cancel_order
  description: Stop an order that has not left the warehouse.
  parameters:
    order_id: {type: string, required: true}
    restock: {type: boolean, description: Put the goods back on sale}
- name: refund
  description: Send money back to the card that paid.
  parameters:
    order_id: {type: string, required: true}
    amount: {type: number, description: In dollars. Leave out for everything.}
    reason: {enum: [changed_mind, damaged, late, wrong_item]}
  returns: {properties: {refund_id: string, amount: number}}
- name: grant_store_credit
  parameters:
    customer_id: {type: string, required: true}
    amount: {type: number, required: true}
    expires_in_days: {type: integer}
- name: email_receipt
  description: Mail the customer proof of a refund.
  parameters:
    refund_id: {type: string, required: true}
requests:
- query: "A-5512 turned up in pieces, money back please"
  code: var_1 = refund(order_id="A-5512", reason="damaged")
- query: "what has t.okonkwo+shop@example.net bought from us?"
  code: |-
    var_1 = find_customer(email="t.okonkwo+shop@example.net")
    var_2 = list_orders(customer_id=var_1.id)
- query: "Mirela rang twice this morning and waited 25 minutes on hold. We sent her a blue kettle when she had ordered a toaster. Please give her all the money back on her most recent order and mail her proof of it. Her account is under mirela_d@example.org."
  code: |-
    var_1 = find_customer(email="mirela_d@example.org")
    var_2 = list_orders(customer_id=var_1.id)
    var_3 = refund(order_id=var_2[0].id, reason="wrong_item")
    var_4 = email_receipt(refund_id=var_3.refund_id)
- query: "Un-cancel A-3090, he wants it after all"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cus_204 gets fifteen bucks to spend with us, good for six weeks"
  code: var_1 = grant_store_credit(customer_id="cus_204", amount=15.0, expires_in_days=42)
- query: "where's the box for order A-7718"
  code: |-
    var_1 = get_order(order_id="A-7718")
    var_2 = track_parcel(tracking_no=var_1.tracking_no)
- query: "Kill A-100 and A-104. The first one's goods go back on sale, the second one's don't."
  code: |-
    var_1 = cancel_order(order_id="A-100", restock=True)
    var_2 = cancel_order(order_id="A-104", restock=False)
- query: "Put some store credit on cus_77 as an apology"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = grant_store_credit(customer_id="cus_77", amount=var_1)
- query: "stop everything still pending for jb.9@example.com"
  code: |-
    var_1 = find_customer(email="jb.9@example.com")
    var_2 = list_orders(customer_id=var_1.id, status="pending")
    for loop_var in var_2:
        temp_1 = cancel_order(order_id=loop_var.id)
- messages:
  - {role: user, content: "Refund 80 on A-612 and give cus_9 a 5 dollar credit"}
  - role: assistant
    content: |-
      var_1 = refund(order_id="A-612", amount=80.0)
      var_2 = grant_store_credit(customer_id="cus_9", amount=5.0)
  query: "Error in refund: only 64.5 is left to refund on this order"
  code: |-
    var_1 = refund(order_id="A-612", amount=64.5)
    var_2 = grant_store_credit(customer_id="cus_9", amount=5.0)
- query: "Five at most of the ones that reached cus_310's door, from the first of this month on."
  context: "Today is Wednesday 2026-04-22."
  code: var_1 = list_orders(customer_id="cus_310", status="delivered", since="2026-04-01", limit=5)
- query: "A-2281 took 19 days where we promised 3. Return just what they paid for postage."
  code: |-
    var_1 = get_order(order_id="A-2281")
    var_2 = refund(order_id="A-2281", amount=var_1.shipping_fee, reason="late")
- query: "change the delivery address on A-440 to 8 Quince Road"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "whereabouts of JD0146-0000-93X?"
  code: var_1 = track_parcel(tracking_no="JD0146-0000-93X")
- query: "The buyer of A-909 no longer wants it. If it is still pending just cancel it, and otherwise give the buyer its total as store credit."
  code: |-
    var_1 = get_order(order_id="A-909")
    if var_1.status == "pending":
        temp_1 = cancel_order(order_id="A-909")
    else:
        temp_2 = grant_store_credit(customer_id=var_1.customer_id, amount=var_1.total)
- query: "I have hyun-woo@example.com in chat, who has been with us for 4 years and is getting quite nervous because the latest order is a birthday present. Can you find out where that parcel was last scanned so that I can calm things down?"
  code: |-
    var_1 = find_customer(email="hyun-woo@example.com")
    var_2 = list_orders(customer_id=var_1.id)
    var_3 = get_order(order_id=var_2[0].id)
    var_4 = track_parcel(tracking_no=var_3.tracking_no)
- messages:
  - {role: user, content: "10 dollars of credit for cus_15, valid 30 days"}
  - {role: assistant, content: 'var_1 = grant_store_credit(customer_id="cus_15", amount=10.0, expires_in_days=30)'}
  query: "same for ines@example.org"
  code: |-
    var_1 = find_customer(email="ines@example.org")
    var_2 = grant_store_credit(customer_id=var_1.id, amount=10.0, expires_in_days=30)
- query: "re_5521 and re_5530: neither customer got the confirmation"
  code: |-
    var_1 = email_receipt(refund_id="re_5521")
    var_2 = email_receipt(refund_id="re_5530")
- query: "Give p.aalto@example.net 25 in credit, but only if she's a VIP"
  code: |-
    var_1 = find_customer(email="p.aalto@example.net")
    if var_1.vip:
        temp_1 = grant_store_credit(customer_id=var_1.id, amount=25.0)
- query: "cancel the order and put the stuff back on sale"
  code: |-
    var_1 = ask_user(question="What is the order id?")
    var_2 = cancel_order(order_id=var_1, restock=True)
- query: "Which of our products sold best over Easter?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "orders of cus_62"}
  - {role: assistant, content: var_1 = list_orders(customer_id="cus_62")}
  context: 'Result of list_orders: [{"id": "A-81", "total": 30.0, "status": "shipped"}, {"id": "A-57", "total": 90.0, "status": "delivered"}]'
  query: "half back on the one that arrived"
  code: var_1 = refund(order_id="A-57", amount=45.0)
- query: "Customer simply decided she doesn't like the colour of one of the 3 scarves. 18.75 goes back to her card, order is A-6604."
  code: var_1 = refund(order_id="A-6604", amount=18.75, reason="changed_mind")
- query: "pull up A-12, and the account behind zsófia.k@example.com"
  code: |-
    var_1 = get_order(order_id="A-12")
    var_2 = find_customer(email="zsófia.k@example.com")

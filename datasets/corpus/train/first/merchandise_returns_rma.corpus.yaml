tools:
- name: rma_lookup_order
  description: An order with its lines.
  read_only: true
  parameters:
    order_no: {type: string, required: true}
  returns: {properties: {email: string, days_since_delivery: integer, total: number, lines: {type: array, items: {properties: {sku: string, final_sale: boolean}}}}}
- name: rma_open
  description: Authorise the return of one article.
  parameters:
    order_no: {type: string, required: true}
    sku: {type: string, required: true}
    cause: {enum: [too_small, too_big, damaged, wrong_item, changed_mind]}
  returns: {type: string, description: The RMA number}
- name: rma_label
  description: Email the customer a prepaid label.
  parameters:
    rma: {type: string, required: true}
    style: {enum: [pdf, qr], description: A qr code needs no printer}
- name: rma_collect
  description: Have a courier fetch the parcel from the customer.
  parameters:
    rma: {type: string, required: true}
    day: {type: string, format: date, required: true}
- name: rma_grade
  description: Record the state in which an article came back.
  parameters:
    rma: {type: string, required: true}
    grade: {enum: [A, B, C], required: true, description: "A as new, B light wear, C unsellable"}
- name: rma_refund
  parameters:
    rma: {type: string, required: true}
    to: {enum: [original_payment, store_credit]}
    fee_pct: {type: integer, description: Restocking fee kept back}
- name: rma_exchange
  parameters:
    rma: {type: string, required: true}
    new_sku: {type: string, required: true}
- name: rma_queue
  description: RMA numbers at a stage.
  read_only: true
  parameters:
    stage: {enum: [awaiting_parcel, arrived, graded], required: true}
  returns: {type: array, items: {type: string}}
requests:
- query: "R-5510 came back soaked in red wine, no way we can sell it"
  code: var_1 = rma_grade(rma="R-5510", grade="C")
- query: "Customer on order 88-1042 can't get the zip closed on JKT-M. Swap it for JKT-L."
  code: |-
    var_1 = rma_open(order_no="88-1042", sku="JKT-M", cause="too_small")
    var_2 = rma_exchange(rma=var_1, new_sku="JKT-L")
- query: "pay out everything that's been graded"
  code: |-
    var_1 = rma_queue(stage="graded")
    for loop_var in var_1:
        temp_1 = rma_refund(rma=loop_var)
- query: "The lady with R-208 is 84 and tells me she has never owned a printer and doesn't intend to start. Her grandson can take the parcel to the shop with his phone. Send her something that will work."
  code: var_1 = rma_label(rma="R-208", style="qr")
- query: "Extend our return window to 60 days over Christmas"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "R-1 as new, R-2 a bit worn, R-3 as new"
  code: |-
    var_1 = rma_grade(rma="R-1", grade="A")
    var_2 = rma_grade(rma="R-2", grade="B")
    var_3 = rma_grade(rma="R-3", grade="A")
- query: "Accept BAG-4 back from order 71-300 only if it was delivered within the last 30 days."
  code: |-
    var_1 = rma_lookup_order(order_no="71-300")
    if var_1.days_since_delivery <= 30:
        temp_1 = rma_open(order_no="71-300", sku="BAG-4")
- query: "Refund R-940 as a voucher, less 15% for restocking"
  code: var_1 = rma_refund(rma="R-940", to="store_credit", fee_pct=15)
- query: "A mirror, MIR-80, arrived in pieces on order 90-117, and I don't want the poor man carrying broken glass to the post office. Start the return and have it picked up the day after tomorrow."
  context: "Today is Monday 2027-02-22."
  code: |-
    var_1 = rma_open(order_no="90-117", sku="MIR-80", cause="damaged")
    var_2 = rma_collect(rma=var_1, day="2027-02-24")
- query: "R-77 wants an exchange"
  code: |-
    var_1 = ask_user(question="What is the new sku?")
    var_2 = rma_exchange(rma="R-77", new_sku=var_1)
- query: "what's on the bench waiting to be inspected, i.e. parcels that have arrived"
  code: var_1 = rma_queue(stage="arrived")
- query: "Do we have the green one in size 40 in stock?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Order 55-902 had just the one thing in it, and we sent the wrong article. Open a return and mail a label."
  code: |-
    var_1 = rma_lookup_order(order_no="55-902")
    var_2 = rma_open(order_no="55-902", sku=var_1.lines[0].sku, cause="wrong_item")
    var_3 = rma_label(rma=var_2)
- query: "Courier for R-61 on 3 April 2025 and for R-62 on the 4th"
  code: |-
    var_1 = rma_collect(rma="R-61", day="2025-04-03")
    var_2 = rma_collect(rma="R-62", day="2025-04-04")
- query: "The wedding's been called off, so the bride has changed her mind about all of order 12-664. Authorise each article in it, apart from any that were final sale."
  code: |-
    var_1 = rma_lookup_order(order_no="12-664")
    for loop_var in var_1.lines:
        if not loop_var.final_sale:
            temp_1 = rma_open(order_no="12-664", sku=loop_var.sku, cause="changed_mind")
- messages:
  - {role: user, content: "return BOOT-44 from 30-118, they're like boats on him"}
  - {role: assistant, content: 'var_1 = rma_open(order_no="30-118", sku="BOOT-44", cause="too_big")'}
  context: 'Result of rma_open: "R-3391"'
  query: "he'll take BOOT-42 instead"
  code: var_1 = rma_exchange(rma="R-3391", new_sku="BOOT-42")
- query: "pull up 64-221"
  code: var_1 = rma_lookup_order(order_no="64-221")
- query: "Money back on the card they paid with for the first one in the graded queue."
  code: |-
    var_1 = rma_queue(stage="graded")
    var_2 = rma_refund(rma=var_1[0], to="original_payment")
- query: "Which product gets sent back most often?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "R-415 still has the tags on, perfect condition. Note that and refund it."
  code: |-
    var_1 = rma_grade(rma="R-415", grade="A")
    var_2 = rma_refund(rma="R-415")
- query: "HAT-2 on 19-550, it slides down over her eyes"
  code: var_1 = rma_open(order_no="19-550", sku="HAT-2", cause="too_big")
- query: "It's a 3 dollar pair of socks, SOCK-1 on order 47-008, and there's a hole in them. Postage would cost more than they do, so no label: just register the return and give store credit."
  code: |-
    var_1 = rma_open(order_no="47-008", sku="SOCK-1", cause="damaged")
    var_2 = rma_refund(rma=var_1, to="store_credit")
- query: "resend the printable label for R-12"
  code: var_1 = rma_label(rma="R-12", style="pdf")
- messages:
  - {role: user, content: "Open a return for LAMP-3 on 22-140 and collect it on 2026-05-03"}
  - role: assistant
    content: |-
      var_1 = rma_open(order_no="22-140", sku="LAMP-3")
      var_2 = rma_collect(rma=var_1, day="2026-05-03")
  query: "Result of rma_open: \"R-7002\"\nError in rma_collect: no collections on Sundays, use the next day"
  code: var_1 = rma_collect(rma="R-7002", day="2026-05-04")

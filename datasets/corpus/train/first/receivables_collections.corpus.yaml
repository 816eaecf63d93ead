tools:
- name: arFindDebtor
  description: Look up a customer ledger by trading name.
  read_only: true
  parameters:
    tradingName: {type: string, required: true}
  returns: {properties: {debtorNo: string, balance: number, creditLimit: number, onStop: boolean}}
- name: arOpenInvoices
  description: "Unpaid invoices, oldest first."
  read_only: true
  parameters:
    debtorNo: {type: string}
    minDaysLate: {type: integer}
  returns: {type: array, items: {properties: {invoiceNo: string, debtorNo: string, outstanding: number, disputed: boolean}}}
- name: arRaiseInvoice
  parameters:
    debtorNo: {type: string, required: true}
    items: {type: array, required: true, description: "Each with text, qty and unitPrice", items: {type: object, properties: {text: string, qty: integer, unitPrice: number}}}
    terms: {enum: [on_receipt, net14, net30, net60]}
  returns: {properties: {invoiceNo: string}}
- name: arApplyPayment
  parameters:
    invoiceNo: {type: string, required: true}
    amount: {type: number, required: true}
    method: {enum: [bank_transfer, cheque, cash, card]}
    receivedOn: {type: string, format: date}
- name: arChase
  description: Send a payment reminder.
  parameters:
    invoiceNo: {type: string, required: true}
    tone: {enum: [gentle, firm, final_demand]}
- name: arWriteOff
  description: Give up on an invoice as a bad debt.
  parameters:
    invoiceNo: {type: string, required: true}
- name: arSetCredit
  description: Change a customer's credit limit or block further orders.
  parameters:
    debtorNo: {type: string, required: true}
    limit: {type: number}
    stop: {type: boolean}
- name: arInstalmentPlan
  parameters:
    invoiceNo: {type: string, required: true}
    instalments: {type: integer, required: true, minimum: 2, maximum: 24}
    every: {enum: [week, fortnight, month], default: month}
requests:
- query: "A cheque for 1,275.80 came in this morning's post for INV-3302"
  context: "Today is Monday 2025-12-01."
  code: var_1 = arApplyPayment(invoiceNo="INV-3302", amount=1275.8, method="cheque", receivedOn="2025-12-01")
- query: "Bill Castellano Bros for 3 x Site survey at 450, thirty days to pay."
  code: |-
    var_1 = arFindDebtor(tradingName="Castellano Bros")
    var_2 = arRaiseInvoice(debtorNo=var_1.debtorNo, items=[{"text": "Site survey", "qty": 3, "unitPrice": 450.0}], terms="net30")
- query: "Everything 45 days late or more gets a firm reminder, except where the customer has raised a dispute."
  code: |-
    var_1 = arOpenInvoices(minDaysLate=45)
    for loop_var in var_1:
        if not loop_var.disputed:
            temp_1 = arChase(invoiceNo=loop_var.invoiceNo, tone="firm")
- query: "Get a credit agency rating for Whitlock Haulage"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "No more orders for DB-410 until they cough up"
  code: var_1 = arSetCredit(debtorNo="DB-410", stop=True)
- query: "soft nudge on INV-12, last warning on INV-7"
  code: |-
    var_1 = arChase(invoiceNo="INV-12", tone="gentle")
    var_2 = arChase(invoiceNo="INV-7", tone="final_demand")
- query: "Nguyen Interiors have paid on the dot for 5 years and are opening a second showroom, so they've asked for more headroom. I'm happy to double their current credit limit."
  code: |-
    var_1 = arFindDebtor(tradingName="Nguyen Interiors")
    var_2 = arSetCredit(debtorNo=var_1.debtorNo, limit=var_1.creditLimit * 2)
- query: "I spoke to the owner about INV-880. She had a fire in the workshop and can't find 6,000 in one go, but she can manage eight payments, one every two weeks. I agreed."
  code: var_1 = arInstalmentPlan(invoiceNo="INV-880", instalments=8, every="fortnight")
- query: "DB-77 just paid off their oldest invoice in full, by card."
  code: |-
    var_1 = arOpenInvoices(debtorNo="DB-77")
    var_2 = arApplyPayment(invoiceNo=var_1[0].invoiceNo, amount=var_1[0].outstanding, method="card")
- query: "record a cash payment against INV-501"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = arApplyPayment(invoiceNo="INV-501", amount=var_1, method="cash")
- query: "how much does Papadakis Marine owe us"
  code: var_1 = arFindDebtor(tradingName="Papadakis Marine")
- query: "Which supplier bills do we have to pay this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put Greenhollow Farms on stop if they owe more than their limit"
  code: |-
    var_1 = arFindDebtor(tradingName="Greenhollow Farms")
    if var_1.balance > var_1.creditLimit:
        temp_1 = arSetCredit(debtorNo=var_1.debtorNo, stop=True)
- query: "Today's bank statement shows transfers of 300 for INV-61, 2,150 for INV-64 and 89.99 for INV-70."
  code: |-
    var_1 = arApplyPayment(invoiceNo="INV-61", amount=300.0, method="bank_transfer")
    var_2 = arApplyPayment(invoiceNo="INV-64", amount=2150.0, method="bank_transfer")
    var_3 = arApplyPayment(invoiceNo="INV-70", amount=89.99, method="bank_transfer")
- query: "We're never going to see the money for INV-219, are we. Take it off the books."
  code: var_1 = arWriteOff(invoiceNo="INV-219")
- messages:
  - {role: user, content: "what's open for DB-5"}
  - {role: assistant, content: 'var_1 = arOpenInvoices(debtorNo="DB-5")'}
  context: 'Result of arOpenInvoices: [{"invoiceNo": "INV-90", "debtorNo": "DB-5", "outstanding": 0.42, "disputed": false}, {"invoiceNo": "INV-133", "debtorNo": "DB-5", "outstanding": 5200, "disputed": false}]'
  query: "forget the pennies, chase the real one"
  code: |-
    var_1 = arWriteOff(invoiceNo="INV-90")
    var_2 = arChase(invoiceNo="INV-133")
- query: "Invoice DB-31 for one Annual licence at 2400 and let them spread it over 12 monthly payments."
  code: |-
    var_1 = arRaiseInvoice(debtorNo="DB-31", items=[{"text": "Annual licence", "qty": 1, "unitPrice": 2400.0}])
    var_2 = arInstalmentPlan(invoiceNo=var_1.invoiceNo, instalments=12, every="month")
- query: "The liquidator of Foxglove Events has written to confirm that unsecured creditors, of whom we are one of about 140, will receive nothing. Please treat all of their unpaid invoices as bad debts."
  code: |-
    var_1 = arFindDebtor(tradingName="Foxglove Events")
    var_2 = arOpenInvoices(debtorNo=var_1.debtorNo)
    for loop_var in var_2:
        temp_1 = arWriteOff(invoiceNo=loop_var.invoiceNo)
- query: "Change the billing address printed on INV-3302"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lift the block on DB-8, and cap DB-9 at 15k"
  code: |-
    var_1 = arSetCredit(debtorNo="DB-8", stop=False)
    var_2 = arSetCredit(debtorNo="DB-9", limit=15000.0)
- query: "DB-120, payable immediately: 2 Call-out at 85 each and 6 Fuse at 1.50"
  code: |-
    var_1 = arRaiseInvoice(debtorNo="DB-120", items=[{"text": "Call-out", "qty": 2, "unitPrice": 85.0}, {"text": "Fuse", "qty": 6, "unitPrice": 1.5}], terms="on_receipt")
- query: "Whoever has the oldest unpaid invoice in the whole ledger goes on stop."
  code: |-
    var_1 = arOpenInvoices()
    var_2 = arSetCredit(debtorNo=var_1[0].debtorNo, stop=True)
- query: "anything a year or more overdue?"
  code: var_1 = arOpenInvoices(minDaysLate=365)
- messages:
  - {role: user, content: "Split INV-45 into 36 monthly payments"}
  - {role: assistant, content: "#Unanswerable_Invalid_Query_Error"}
  query: "ok, half as many then"
  code: var_1 = arInstalmentPlan(invoiceNo="INV-45", instalments=18, every="month")

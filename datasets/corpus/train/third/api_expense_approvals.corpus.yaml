tools:
- name: scan_receipt
  description: Read a photo of a receipt.
  read_only: true
  parameters:
    image: {type: string, required: true, description: Path or URL}
  returns: {properties: {merchant: string, total: number, currency: string, date: string}}
- name: to_euros
  read_only: true
  parameters:
    amount: {type: number, required: true}
    currency: {type: string, required: true, description: ISO 4217}
  returns: {type: number}
- name: cost_centre_code
  read_only: true
  parameters:
    team: {type: string, required: true}
  returns: {type: string}
- name: create_expense
  parameters:
    euros: {type: number, required: true}
    category: {enum: [meals, lodging, transport, software]}
    merchant: {type: string}
    cost_centre: {type: string, description: "A code such as CC-100"}
    rebill: {type: boolean, description: Pass the cost on to a client}
  returns: {properties: {expense_id: string}}
- name: submit
  description: Send an expense for approval.
  parameters:
    expense_id: {type: string, required: true}
- name: my_approvals
  description: Expenses that wait for my decision.
  read_only: true
  parameters:
    cost_centre: {type: string}
  returns: {type: array, items: {properties: {expense_id: string, euros: number, has_receipt: boolean}}}
- name: approve
  parameters:
    expense_id: {type: string, required: true}
- name: reject
  parameters:
    expense_id: {type: string, required: true}
    reason: {type: string, required: true}
requests:
- query: "EX-7 looks fine to me"
  code: var_1 = approve(expense_id="EX-7")
- query: "Just back from 4 days in Osaka. The hotel bill is in scans/hotel_osaka.jpg and it's not in euros, so convert it, enter it with the merchant's name as printed, and send it off for approval."
  code: |-
    var_1 = scan_receipt(image="scans/hotel_osaka.jpg")
    var_2 = to_euros(amount=var_1.total, currency=var_1.currency)
    var_3 = create_expense(euros=var_2, category="lodging", merchant=var_1.merchant)
    var_4 = submit(expense_id=var_3.expense_id)
- query: "wave through everything below 50 euros"
  code: |-
    var_1 = my_approvals()
    for loop_var in var_1:
        if loop_var.euros < 50:
            temp_1 = approve(expense_id=loop_var.expense_id)
- query: "when will EX-3 be paid into my account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "€38.40 taxi with CityCab, on CC-210, the client's paying for this one. There were 3 of us."
  code: var_1 = create_expense(euros=38.4, category="transport", merchant="CityCab", cost_centre="CC-210", rebill=True)
- query: "turn down EX-19"
  code: |-
    var_1 = ask_user(question="What is the reason?")
    var_2 = reject(expense_id="EX-19", reason=var_1)
- query: "500 Swedish kronor and 80 US dollars, in our money"
  code: |-
    var_1 = to_euros(amount=500.0, currency="SEK")
    var_2 = to_euros(amount=80.0, currency="USD")
- query: "what's Field Sales got waiting on me"
  code: |-
    var_1 = cost_centre_code(team="Field Sales")
    var_2 = my_approvals(cost_centre=var_1)
- messages:
  - {role: user, content: "12 euro lunch, submit it"}
  - {role: assistant, content: "var_1 = create_expense(euros=12.0, category=\"meals\")\nvar_2 = submit(expense_id=var_1.id)"}
  query: |-
    Result of create_expense: {"expense_id": "EX-340"}
    Error: var_1 has no field id
  code: var_1 = submit(expense_id="EX-340")
- query: "what does IMG 0042.heic say, I can't make it out"
  code: var_1 = scan_receipt(image="IMG 0042.heic")
- query: "Go through my queue: approve those with a receipt, and send back the rest with 'Receipt missing'."
  code: |-
    var_1 = my_approvals()
    for loop_var in var_1:
        if loop_var.has_receipt:
            temp_1 = approve(expense_id=loop_var.expense_id)
        else:
            temp_2 = reject(expense_id=loop_var.expense_id, reason="Receipt missing")
- query: "EX-1 yes. EX-2 no: Personal purchase"
  code: |-
    var_1 = approve(expense_id="EX-1")
    var_2 = reject(expense_id="EX-2", reason="Personal purchase")
- query: "book me a train to Lyon"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I paid 99 pounds sterling for a code editor licence. It should come out of the Platform team's budget. Enter and submit it."
  code: |-
    var_1 = to_euros(amount=99.0, currency="GBP")
    var_2 = cost_centre_code(team="Platform")
    var_3 = create_expense(euros=var_1, category="software", cost_centre=var_2)
    var_4 = submit(expense_id=var_3.expense_id)
- messages:
  - {role: user, content: "scan r1.png"}
  - {role: assistant, content: var_1 = scan_receipt(image="r1.png")}
  context: 'Result of scan_receipt: {"merchant": "Trattoria Lupo", "total": 64.0, "currency": "EUR", "date": "2025-02-11"}'
  query: "enter half of that as a meal, with the restaurant's name"
  code: var_1 = create_expense(euros=32.0, category="meals", merchant="Trattoria Lupo")
- query: "my EX-88 is ready for the boss"
  code: var_1 = submit(expense_id="EX-88")
- query: "how much is the bill in zurich.pdf in euros"
  code: |-
    var_1 = scan_receipt(image="zurich.pdf")
    var_2 = to_euros(amount=var_1.total, currency=var_1.currency)
- query: "log a night at Pension Edelweiß"
  code: |-
    var_1 = ask_user(question="What is the amount in euros?")
    var_2 = create_expense(euros=var_1, category="lodging", merchant="Pension Edelweiß")
- query: "enter 3000 Japanese yen as a meal, but only if it comes to more than 10 euros"
  code: |-
    var_1 = to_euros(amount=3000.0, currency="JPY")
    if var_1 > 10:
        temp_1 = create_expense(euros=var_1, category="meals")
- query: "what's CC-310 got waiting on me"
  code: var_1 = my_approvals(cost_centre="CC-310")
- query: "take back my approval of EX-7"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two to enter in euros: 9 for a sandwich, 4.20 for the tram"
  code: |-
    var_1 = create_expense(euros=9.0, category="meals")
    var_2 = create_expense(euros=4.2, category="transport")
- messages:
  - {role: user, content: "reject EX-50, Duplicate"}
  - {role: assistant, content: 'var_1 = reject(expense_id="EX-50", reason="Duplicate")'}
  query: "EX-51 for the same reason"
  code: var_1 = reject(expense_id="EX-51", reason="Duplicate")
- query: "which number do I book Design things to"
  code: var_1 = cost_centre_code(team="Design")

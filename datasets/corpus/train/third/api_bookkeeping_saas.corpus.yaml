tools:
- name: Contacts_Get
  description: A customer or supplier by name.
  read_only: true
  parameters:
    Name: {type: string, required: true}
  returns: {properties: {ContactID: string, Owes: number}}
- name: Contacts_Create
  parameters:
    Name: {type: string, required: true}
    Email: {type: string}
  returns: {properties: {ContactID: string}}
- name: Invoices_Create
  description: Bill a customer.
  parameters:
    ContactID: {type: string, required: true}
    Lines: {type: array, required: true, description: "Each has Item, Qty and Price", items: {type: object, properties: {Item: string, Qty: integer, Price: number}}}
    TermsDays: {type: integer}
    Currency: {type: string, description: ISO code in capitals}
    TaxInclusive: {type: boolean}
  returns: {properties: {InvoiceID: string, Total: number}}
- name: Invoices_List
  description: Oldest first.
  read_only: true
  parameters:
    ContactID: {type: string}
    Status: {enum: [DRAFT, SENT, OVERDUE, PAID]}
  returns: {properties: {Invoices: {type: array, items: {properties: {InvoiceID: string, Due: {type: number, description: Amount still to pay}}}}}}
- name: Invoices_Email
  description: Send an invoice for the first time.
  parameters:
    InvoiceID: {type: string, required: true}
- name: Invoices_Remind
  description: Chase a late payer.
  parameters:
    InvoiceID: {type: string, required: true}
    Tone: {enum: [friendly, firm, final_notice]}
- name: Payments_Record
  parameters:
    InvoiceID: {type: string, required: true}
    Amount: {type: number, required: true}
    Method: {enum: [card, cash, transfer, cheque]}
    Date: {type: string, format: date}
- name: Reports_Run
  read_only: true
  parameters:
    Report: {enum: [BalanceSheet, ProfitAndLoss, SalesTax], required: true}
    From: {type: string, format: date}
    To: {type: string, format: date}
requests:
- query: "did we make money in the first quarter of 2025?"
  code: var_1 = Reports_Run(Report="ProfitAndLoss", From="2025-01-01", To="2025-03-31")
- query: "Invoice Maple Dental for 3 Workshop at 450 and 1 Travel at 80, and send it"
  code: |-
    var_1 = Contacts_Get(Name="Maple Dental")
    var_2 = Invoices_Create(ContactID=var_1.ContactID, Lines=[{"Item": "Workshop", "Qty": 3, "Price": 450.0}, {"Item": "Travel", "Qty": 1, "Price": 80.0}])
    var_3 = Invoices_Email(InvoiceID=var_2.InvoiceID)
- query: "INV-19, 200 in banknotes, yesterday"
  context: "Today is Friday 2026-03-13."
  code: var_1 = Payments_Record(InvoiceID="INV-19", Amount=200.0, Method="cash", Date="2026-03-12")
- query: "nudge all late payers, nicely"
  code: |-
    var_1 = Invoices_List(Status="OVERDUE")
    for loop_var in var_1.Invoices:
        temp_1 = Invoices_Remind(InvoiceID=loop_var.InvoiceID, Tone="friendly")
- query: "submit the sales tax return to the government"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A first-time walk-in, Bronagh Keane (bk.art@example.org), bought 2 Frame at 35 each and paid the lot by card on the spot. Set her up, make the invoice, record the payment and mail her the invoice."
  code: |-
    var_1 = Contacts_Create(Name="Bronagh Keane", Email="bk.art@example.org")
    var_2 = Invoices_Create(ContactID=var_1.ContactID, Lines=[{"Item": "Frame", "Qty": 2, "Price": 35.0}])
    var_3 = Payments_Record(InvoiceID=var_2.InvoiceID, Amount=var_2.Total, Method="card")
    var_4 = Invoices_Email(InvoiceID=var_2.InvoiceID)
- query: "INV-4 gets its last warning, INV-30 has never gone out so send it"
  code: |-
    var_1 = Invoices_Remind(InvoiceID="INV-4", Tone="final_notice")
    var_2 = Invoices_Email(InvoiceID="INV-30")
- query: "a cheque came for INV-52"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = Payments_Record(InvoiceID="INV-52", Amount=var_1, Method="cheque")
- messages:
  - {role: user, content: "what has Kiwi Tours been billed"}
  - {role: assistant, content: "var_1 = Contacts_Get(Name=\"Kiwi Tours\")\nvar_2 = Invoices_List(ContactID=var_1.id)"}
  query: |-
    Result of Contacts_Get: {"ContactID": "C-66", "Owes": 0}
    Error: var_1 has no field id
  code: var_1 = Invoices_List(ContactID="C-66")
- query: "C-12: a dozen Licence at 19.5, in Swiss francs, tax on top, two weeks to pay"
  code: |-
    var_1 = Invoices_Create(ContactID="C-12", Lines=[{"Item": "Licence", "Qty": 12, "Price": 19.5}], TermsDays=14, Currency="CHF", TaxInclusive=False)
- query: "Ruiz & Hijos wired the full balance of their oldest overdue invoice"
  code: |-
    var_1 = Contacts_Get(Name="Ruiz & Hijos")
    var_2 = Invoices_List(ContactID=var_1.ContactID, Status="OVERDUE")
    var_3 = Payments_Record(InvoiceID=var_2.Invoices[0].InvoiceID, Amount=var_2.Invoices[0].Due, Method="transfer")
- query: "how deep in debt to us is Alder Joinery"
  code: var_1 = Contacts_Get(Name="Alder Joinery")
- query: "pay our electricity bill"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send off the drafts"
  code: |-
    var_1 = Invoices_List(Status="DRAFT")
    for loop_var in var_1.Invoices:
        temp_1 = Invoices_Email(InvoiceID=loop_var.InvoiceID)
- messages:
  - {role: user, content: "sales tax for Jan 2026"}
  - {role: assistant, content: 'var_1 = Reports_Run(Report="SalesTax", From="2026-01-01", To="2026-01-31")'}
  query: "same for Feb"
  code: var_1 = Reports_Run(Report="SalesTax", From="2026-02-01", To="2026-02-28")
- query: "Bill Oster Gym 1 Retainer at 900, but only if they owe us nothing at the moment."
  code: |-
    var_1 = Contacts_Get(Name="Oster Gym")
    if var_1.Owes == 0:
        temp_1 = Invoices_Create(ContactID=var_1.ContactID, Lines=[{"Item": "Retainer", "Qty": 1, "Price": 900.0}])
- query: "add Café Zoë and Hanuman Cycles to the books"
  code: |-
    var_1 = Contacts_Create(Name="Café Zoë")
    var_2 = Contacts_Create(Name="Hanuman Cycles")
- query: "what do we own and what do we owe, overall"
  code: var_1 = Reports_Run(Report="BalanceSheet")
- query: "Larch Events paid a 100 deposit by transfer before we had billed anything. Make their invoice for 4 Marquee at 220, book the deposit against it, then send it out."
  code: |-
    var_1 = Contacts_Get(Name="Larch Events")
    var_2 = Invoices_Create(ContactID=var_1.ContactID, Lines=[{"Item": "Marquee", "Qty": 4, "Price": 220.0}])
    var_3 = Payments_Record(InvoiceID=var_2.InvoiceID, Amount=100.0, Method="transfer")
    var_4 = Invoices_Email(InvoiceID=var_2.InvoiceID)
- query: "new customer with the address kasse@example.net"
  code: |-
    var_1 = ask_user(question="What is the name?")
    var_2 = Contacts_Create(Name=var_1, Email="kasse@example.net")
- query: "undo the payment I recorded on INV-19"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "settled invoices of C-3"
  code: var_1 = Invoices_List(ContactID="C-3", Status="PAID")
- messages:
  - {role: user, content: "overdue?"}
  - {role: assistant, content: var_1 = Invoices_List(Status="OVERDUE")}
  context: 'Result of Invoices_List: {"Invoices": [{"InvoiceID": "INV-2", "Due": 45}, {"InvoiceID": "INV-11", "Due": 6100}]}'
  query: "be firm about the big one"
  code: var_1 = Invoices_Remind(InvoiceID="INV-11", Tone="firm")
- query: "everything ever billed to Nakoa Surf"
  code: |-
    var_1 = Contacts_Get(Name="Nakoa Surf")
    var_2 = Invoices_List(ContactID=var_1.ContactID)

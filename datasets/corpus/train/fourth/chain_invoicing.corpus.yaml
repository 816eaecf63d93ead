tools:
- name: find_client
  description: "Looks up a client by business name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Business name."}
  returns: {properties: {client_id: string, billing_email: string, currency: string, outstanding: number}}
- name: list_invoices
  description: "Lists invoices, oldest first."
  read_only: true
  parameters:
    client_id: {type: string, description: "Client ID."}
    status: {enum: ["draft", "sent", "overdue", "paid"], description: "Invoice status."}
    min_amount: {type: number, description: "Smallest invoice total."}
    issued_after: {type: string, format: date, description: "Earliest issue date."}
  returns: {type: array, items: {properties: {invoice_id: string, amount: number}}}
- name: get_invoice
  description: "Retrieves an invoice."
  read_only: true
  parameters:
    invoice_id: {type: string, required: true, description: "Invoice ID."}
  returns: {properties: {client_id: string, amount: number, days_overdue: integer}}
- name: create_invoice
  description: "Creates a draft invoice."
  parameters:
    client_id: {type: string, required: true, description: "Client ID."}
    amount: {type: number, required: true, description: "Total to bill."}
    memo: {type: string, description: "Description of the work."}
    currency: {type: string, description: "ISO code, USD by default."}
  returns: {properties: {invoice_id: string}}
- name: send_invoice
  description: "Emails an invoice."
  parameters:
    invoice_id: {type: string, required: true, description: "Invoice ID."}
    to: {type: string, description: "Address to use in place of the client's default."}
  returns: {properties: {sent_at: string}}
- name: record_payment
  description: "Records a payment against an invoice."
  parameters:
    invoice_id: {type: string, required: true, description: "Invoice ID."}
    amount: {type: number, required: true, description: "Amount received."}
    method: {enum: ["check", "wire", "card"], description: "How it was paid."}
  returns: {properties: {balance: number}}
- name: add_late_fee
  description: "Adds a late fee."
  parameters:
    invoice_id: {type: string, required: true, description: "Invoice ID."}
    fee: {type: number, required: true, description: "Fee amount."}
  returns: {properties: {amount: number}}
requests:
- query: "Record a wire payment of 2,318.77 on INV-2026-0413."
  code: |-
    var_1 = record_payment(invoice_id="INV-2026-0413", amount=2318.77, method="wire")
- query: "Create an invoice for client cl_9Ue2 for $950."
  code: |-
    var_1 = create_invoice(client_id="cl_9Ue2", amount=950)
- query: "resend INV-0877 to ap.team@example.org"
  code: |-
    var_1 = send_invoice(invoice_id="INV-0877", to="ap.team@example.org")
- query: "Bill Pinecrest Dental $1,200 for \"March bookkeeping\" and send the invoice."
  code: |-
    var_1 = find_client(name="Pinecrest Dental")
    var_2 = create_invoice(client_id=var_1.client_id, amount=1200, memo="March bookkeeping")
    var_3 = send_invoice(invoice_id=var_2.invoice_id)
- query: "INV-1150 was paid in full by check."
  code: |-
    var_1 = get_invoice(invoice_id="INV-1150")
    var_2 = record_payment(invoice_id="INV-1150", amount=var_1.amount, method="check")
- query: "Draft an invoice for 3,400 to Nordvik Design in whatever currency they use."
  code: |-
    var_1 = find_client(name="Nordvik Design")
    var_2 = create_invoice(client_id=var_1.client_id, amount=3400, currency=var_1.currency)
- query: "I've left Doug 4 voicemails since the 2nd, and his assistant keeps telling me he's at a conference in Reno. I've been patient long enough. Put a $35 late fee on the oldest overdue invoice for Summit Roofing."
  code: |-
    var_1 = find_client(name="Summit Roofing")
    var_2 = list_invoices(client_id=var_1.client_id, status="overdue")
    var_3 = add_late_fee(invoice_id=var_2[0].invoice_id, fee=35)
- query: "Where the total is at least $2,000, add a $50 fee to each past-due invoice."
  code: |-
    var_1 = list_invoices(status="overdue", min_amount=2000)
    for loop_var in var_1:
        temp_1 = add_late_fee(invoice_id=loop_var.invoice_id, fee=50)
- query: "Email all of client cl_40Rt's draft invoices issued after February 15, 2026."
  code: |-
    var_1 = list_invoices(client_id="cl_40Rt", status="draft", issued_after="2026-02-15")
    for loop_var in var_1:
        temp_1 = send_invoice(invoice_id=loop_var.invoice_id)
- query: "If INV-0932 is more than 30 days late, add a $25 fee; if not, just send it again."
  code: |-
    var_1 = get_invoice(invoice_id="INV-0932")
    if var_1.days_overdue > 30:
        temp_1 = add_late_fee(invoice_id="INV-0932", fee=25)
    else:
        temp_2 = send_invoice(invoice_id="INV-0932")
- query: "How much does Bluebird Cafe owe us? Also email INV-1201."
  code: |-
    var_1 = find_client(name="Bluebird Cafe")
    var_2 = send_invoice(invoice_id="INV-1201")
- query: "Prepare a profit and loss statement for last quarter."
  code: "#Unanswerable_Invalid_Query_Error"

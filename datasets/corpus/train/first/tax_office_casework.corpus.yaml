tools:
- name: taxpayer.resolve
  description: Tax identification number (TIN) for a registered name.
  read_only: true
  parameters:
    legal_name: {type: string, required: true}
  returns: {type: string, description: The TIN}
- name: ledger.balance
  description: Amount owed, in euros. Negative when the taxpayer is in credit.
  read_only: true
  parameters:
    tin: {type: string, required: true}
    tax: {enum: [income, vat, payroll, corporate], description: All taxes if omitted}
  returns: {type: number}
- name: returns.list
  read_only: true
  parameters:
    tin: {type: string, required: true}
    filter.year: {type: integer}
    filter.state: {enum: [filed, overdue, amended]}
  returns: {properties: {count: integer, rows: {type: array, items: {properties: {return_id: string, days_late: integer, tax_due: number}}}}}
- name: penalty.raise
  description: Charge a penalty on a return.
  parameters:
    return_id: {type: string, required: true}
    euros: {type: number, required: true}
    ground: {enum: [late_filing, late_payment, careless, deliberate]}
- name: deadline.extend
  description: Allow more time to file a return.
  parameters:
    return_id: {type: string, required: true}
    days: {type: integer, required: true, maximum: 180}
- name: instalments.agree
  description: Spread a debt over monthly payments.
  parameters:
    tin: {type: string, required: true}
    total: {type: number, required: true}
    months: {type: integer, default: 12}
    interest: {type: number, description: "Yearly rate as a fraction, 0.05 for 5%"}
    first_due: {type: string, format: date}
- name: certificate.issue
  description: Issue a certificate. Clearance says that nothing is owed; residence says where the taxpayer is taxed.
  parameters:
    tin: {type: string, required: true}
    kind: {enum: [clearance, residence], required: true}
    copies: {type: integer}
- name: audit.open
  parameters:
    tin: {type: string, required: true}
    years: {type: array, items: {type: integer}, required: true}
    on_site: {type: boolean}
requests:
- query: "how much VAT does Kestrel Joinery Ltd owe"
  code: |-
    var_1 = taxpayer.resolve(legal_name="Kestrel Joinery Ltd")
    var_2 = ledger.balance(tin=var_1, tax="vat")
- query: "A taxpayer, TIN 884120, owes 7,200 euros and earns 2,600 a month. She offers to clear the debt over two years at 4.5% interest, beginning on 1 February 2027. Set up the arrangement."
  code: var_1 = instalments.agree(tin="884120", total=7200.0, months=24, interest=0.045, first_due="2027-02-01")
- query: "Marangoz Foods needs a clearance cert for a tender. Only if they owe nothing."
  code: |-
    var_1 = taxpayer.resolve(legal_name="Marangoz Foods")
    var_2 = ledger.balance(tin=var_1)
    if var_2 <= 0:
        temp_1 = certificate.issue(tin=var_1, kind="clearance")
- query: "Can I deduct my home office?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "three more weeks for R-6610 and ten days for R-6611"
  code: |-
    var_1 = deadline.extend(return_id="R-6610", days=21)
    var_2 = deadline.extend(return_id="R-6611", days=10)
- query: "Put everything 310775 owes on a 6-month plan"
  code: |-
    var_1 = ledger.balance(tin="310775")
    var_2 = instalments.agree(tin="310775", total=var_1, months=6)
- query: "100 euro late filing fine on each overdue return of 552901"
  code: |-
    var_1 = returns.list(tin="552901", filter.state="overdue")
    for loop_var in var_1.rows:
        temp_1 = penalty.raise(return_id=loop_var.return_id, euros=100.0, ground="late_filing")
- query: "We'll be visiting 700318's premises to examine 2021 through 2023. Open the file."
  code: var_1 = audit.open(tin="700318", years=[2021, 2022, 2023], on_site=True)
- query: "Give R-2290 an extension"
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = deadline.extend(return_id="R-2290", days=var_1)
- query: "Ingrid Solberg's accountant has written to say that their office flooded on the 3rd and some 20 boxes of receipts are being dried out. I'm satisfied that's genuine. Allow 45 extra days on her 2024 return."
  code: |-
    var_1 = taxpayer.resolve(legal_name="Ingrid Solberg")
    var_2 = returns.list(tin=var_1, filter.year=2024)
    var_3 = deadline.extend(return_id=var_2.rows[0].return_id, days=45)
- messages:
  - {role: user, content: "payroll balance for 441067"}
  - {role: assistant, content: 'var_1 = ledger.balance(tin="441067", tax="payroll")'}
  context: "Result of ledger.balance: 3180.5"
  query: "let them pay that over nine months"
  code: var_1 = instalments.agree(tin="441067", total=3180.5, months=9)
- query: "Pay out the credit on 229013 to their bank account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "corporate and VAT position for 615500, separately"
  code: |-
    var_1 = ledger.balance(tin="615500", tax="corporate")
    var_2 = ledger.balance(tin="615500", tax="vat")
- query: "The understatement on 908812's 2022 return was on purpose. Penalise at 30% of the tax due."
  code: |-
    var_1 = returns.list(tin="908812", filter.year=2022)
    var_2 = penalty.raise(return_id=var_1.rows[0].return_id, euros=var_1.rows[0].tax_due * 0.3, ground="deliberate")
- query: "which of last year's returns did 173346 go back and correct?"
  context: "Today is Monday 2026-05-18."
  code: var_1 = returns.list(tin="173346", filter.year=2025, filter.state="amended")
- query: "if 480229 has more than 3 returns overdue open an audit for 2023 and 2024"
  code: |-
    var_1 = returns.list(tin="480229", filter.state="overdue")
    if var_1.count > 3:
        temp_1 = audit.open(tin="480229", years=[2023, 2024])
- query: "Thandeka Zulu needs proof she's taxed here for a foreign bank, in duplicate"
  code: |-
    var_1 = taxpayer.resolve(legal_name="Thandeka Zulu")
    var_2 = certificate.issue(tin=var_1, kind="residence", copies=2)
- query: "R-118: sloppy bookkeeping, not intentional. 250."
  code: var_1 = penalty.raise(return_id="R-118", euros=250.0, ground="careless")
- query: "Remove the penalty on R-7745, the appeal succeeded"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Per circular 7, returns more than 90 days late attract a charge of 2 euros for every day of lateness, while the rest get off with nothing. Apply this to the overdue returns of TIN 366104, as late filing."
  code: |-
    var_1 = returns.list(tin="366104", filter.state="overdue")
    for loop_var in var_1.rows:
        if loop_var.days_late > 90:
            temp_1 = penalty.raise(return_id=loop_var.return_id, euros=loop_var.days_late * 2, ground="late_filing")
- query: "TINs for Orla Finch and Finch & Daughters please"
  code: |-
    var_1 = taxpayer.resolve(legal_name="Orla Finch")
    var_2 = taxpayer.resolve(legal_name="Finch & Daughters")
- messages:
  - {role: user, content: "Start an audit of 650042"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What are the years?\")\nvar_2 = audit.open(tin=\"650042\", years=var_1)"}
  query: "2020 and 2022"
  code: var_1 = audit.open(tin="650042", years=[2020, 2022])
- query: "audit Pampas Logistics SA, just 2024"
  code: |-
    var_1 = taxpayer.resolve(legal_name="Pampas Logistics SA")
    var_2 = audit.open(tin=var_1, years=[2024])
- query: "am I all square with you?"
  context: "Today is Friday 2028-01-21. The user's TIN is 127790."
  code: var_1 = ledger.balance(tin="127790")

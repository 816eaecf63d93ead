tools:
- name: bills.pay
  description: "Pay a bill."
  parameters:
    payee: {type: string, required: true, description: "The company to pay."}
    amount: {type: number, description: "Dollars to pay. Defaults to the full balance."}
    date: {type: string, description: "Payment date, YYYY-MM-DD. Defaults to today."}
    method: {type: string, enum: ["bank", "debit", "credit"], description: "Payment method."}
- name: bills.upcoming
  description: "List bills that are due soon."
  read_only: true
  parameters:
    within_days: {type: integer, description: "Look-ahead window. Default is 30."}
    sort: {type: string, enum: ["date", "amount"], description: "Sort order."}
- name: bills.set_autopay
  description: "Turn automatic payment on or off."
  parameters:
    payee: {type: string, required: true, description: "The company."}
    enabled: {type: boolean, required: true, description: "Whether autopay is on."}
requests:
- query: "Pay my Verizon bill."
  code: |-
    var_1 = bills.pay(payee="Verizon")
- query: "What's due in the next ten days?"
  code: |-
    var_1 = bills.upcoming(within_days=10)
- query: "Send $142.67 to Duke Energy on February 15, 2027 using my debit card."
  code: |-
    var_1 = bills.pay(payee="Duke Energy", amount=142.67, date="2027-02-15", method="debit")
- query: "I got hit with another late fee. Please make Comcast get paid automatically from now on."
  code: |-
    var_1 = bills.set_autopay(payee="Comcast", enabled=True)
- query: "Do I have any bills coming up?"
  code: |-
    var_1 = bills.upcoming()
- query: "Put the Geico bill on my credit card."
  code: |-
    var_1 = bills.pay(payee="Geico", method="credit")
- query: "List my upcoming bills by amount."
  code: |-
    var_1 = bills.upcoming(sort="amount")
- query: "Pay $60 to City Water, $215 to Nelnet and the whole T-Mobile bill."
  code: |-
    var_1 = bills.pay(payee="City Water", amount=60)
    var_2 = bills.pay(payee="Nelnet", amount=215)
    var_3 = bills.pay(payee="T-Mobile")
- query: "Disable autopay for Hulu and enable it for State Farm."
  code: |-
    var_1 = bills.set_autopay(payee="Hulu", enabled=False)
    var_2 = bills.set_autopay(payee="State Farm", enabled=True)
- query: "Take care of the PG&E bill and show me what's due within a week."
  code: |-
    var_1 = bills.pay(payee="PG&E")
    var_2 = bills.upcoming(within_days=7)
- query: "Schedule $500 to Chase for 2027-03-01 and another $500 for 2027-03-15."
  code: |-
    var_1 = bills.pay(payee="Chase", amount=500, date="2027-03-01")
    var_2 = bills.pay(payee="Chase", amount=500, date="2027-03-15")
- query: "Will it be windy at the beach tomorrow?"
  code: "#Unanswerable_Invalid_Query_Error"

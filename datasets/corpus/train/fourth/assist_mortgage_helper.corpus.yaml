tools:
- name: mortgage_payment
  description: "Calculate the monthly payment on a home loan."
  read_only: true
  parameters:
    price: {type: number, required: true, description: "Home price in dollars."}
    rate: {type: number, required: true, description: "Annual interest rate in percent, e.g. 6.5."}
    years: {type: integer, description: "Loan term. Default is 30."}
    down_payment: {type: number, description: "Down payment in dollars."}
    include_taxes: {type: boolean, description: "Add estimated property taxes."}
- name: current_rates
  description: "Get today's mortgage rates."
  read_only: true
  parameters:
    state: {type: string, description: "Two-letter state code."}
    loan_type: {type: string, enum: ["fixed", "adjustable", "fha", "va"], description: "Kind of loan."}
requests:
- query: "What are mortgage rates today?"
  code: |-
    var_1 = current_rates()
- query: "What would I pay monthly on a $385,000 house at 6.125%?"
  code: |-
    var_1 = mortgage_payment(price=385000, rate=6.125)
- query: "We found a place for $520k and have $104k to put down. The lender offered 5.875% over 15 years. What's the payment?"
  code: |-
    var_1 = mortgage_payment(price=520000, rate=5.875, years=15, down_payment=104000)
- query: "Show me VA loan rates in Virginia."
  code: |-
    var_1 = current_rates(state="VA", loan_type="va")
- query: "At 7 percent, work out the payment on a 240000 condo including taxes."
  code: |-
    var_1 = mortgage_payment(price=240000, rate=7, include_taxes=True)
- query: "How expensive is it to borrow for a home in Oregon now?"
  code: |-
    var_1 = current_rates(state="OR")
- query: "Calculate my mortgage payment at 6.4% over 20 years."
  code: |-
    var_1 = ask_user(question="What is the home price?")
    var_2 = mortgage_payment(price=var_1, rate=6.4, years=20)
- query: "Compare 15, 20 and 30 year terms for a $300,000 home at 6%."
  code: |-
    var_1 = mortgage_payment(price=300000, rate=6, years=15)
    var_2 = mortgage_payment(price=300000, rate=6, years=20)
    var_3 = mortgage_payment(price=300000, rate=6, years=30)
- query: "Get both fixed and adjustable rates for Texas."
  code: |-
    var_1 = current_rates(state="TX", loan_type="fixed")
    var_2 = current_rates(state="TX", loan_type="adjustable")
- query: "Check FHA rates, and also run $199,900 at 6.75% with $7,000 down."
  code: |-
    var_1 = current_rates(loan_type="fha")
    var_2 = mortgage_payment(price=199900, rate=6.75, down_payment=7000)
- query: "How does the payment on a $410,000 home differ between 5.5% and 6.5%?"
  code: |-
    var_1 = mortgage_payment(price=410000, rate=5.5)
    var_2 = mortgage_payment(price=410000, rate=6.5)
- query: "Find a good podcast about birds."
  code: "#Unanswerable_Invalid_Query_Error"

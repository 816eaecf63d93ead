tools:
- name: loanPayment
  description: "Calculate the monthly payment of a fixed-rate loan."
  read_only: true
  parameters:
    principal: {type: number, required: true, description: "Amount borrowed in dollars."}
    annualRate: {type: number, required: true, description: "Annual interest rate as a decimal, e.g. 0.04 for 4%."}
    months: {type: integer, required: true, description: "Term in months."}
    balloon: {type: number, default: 0, description: "Final balloon payment."}
- name: cardPayoffTime
  description: "Calculate how long it takes to pay off a credit card."
  read_only: true
  parameters:
    balance: {type: number, required: true, description: "Current balance."}
    apr: {type: number, required: true, description: "APR in percent, e.g. 19.9."}
    payment: {type: number, required: true, description: "Monthly payment."}
requests:
- query: "What would I pay each month on a $27,400 car loan at 6.9% for 60 months?"
  code: |-
    var_1 = loanPayment(principal=27400, annualRate=0.069, months=60)
- query: "Calculate the loan payment for $315,000 over 30 years at 5.75%."
  code: |-
    var_1 = loanPayment(principal=315000, annualRate=0.0575, months=360)
- query: "I owe $4,820 on my Visa at 24.99% APR. If I send in $225 a month, when will I be free of it?"
  code: |-
    var_1 = cardPayoffTime(balance=4820, apr=24.99, payment=225)
- query: "Our bakery is financing a $58,000 oven over 48 months at 8% with a $10,000 balloon. What is the installment?"
  code: |-
    var_1 = loanPayment(principal=58000, annualRate=0.08, months=48, balloon=10000)
- query: "Paying $90 monthly, how long does it take to clear a card balance of $1,375.60 at 18%?"
  code: |-
    var_1 = cardPayoffTime(balance=1375.60, apr=18, payment=90)
- query: "What is the monthly payment on a $12,000 loan over 36 months?"
  code: |-
    var_1 = ask_user(question="What is the annual interest rate?")
    var_2 = loanPayment(principal=12000, annualRate=var_1, months=36)
- query: "Show the payments on $20,000 at 5% and at 7%, each over 36 and 72 months."
  code: |-
    var_1 = loanPayment(principal=20000, annualRate=0.05, months=36)
    var_2 = loanPayment(principal=20000, annualRate=0.05, months=72)
    var_3 = loanPayment(principal=20000, annualRate=0.07, months=36)
    var_4 = loanPayment(principal=20000, annualRate=0.07, months=72)
- query: "How long would a $7,100 card balance at 21.5% take to pay off at $200, $300 or $450 a month?"
  code: |-
    var_1 = cardPayoffTime(balance=7100, apr=21.5, payment=200)
    var_2 = cardPayoffTime(balance=7100, apr=21.5, payment=300)
    var_3 = cardPayoffTime(balance=7100, apr=21.5, payment=450)
- query: "Dana has $9,600 on a credit card that charges 22% APR. She currently pays $320 a month. Her credit union has offered to lend her the same amount at 11% for three years. Work out how long the card would take and what the loan would cost monthly."
  code: |-
    var_1 = cardPayoffTime(balance=9600, apr=22, payment=320)
    var_2 = loanPayment(principal=9600, annualRate=0.11, months=36)
- query: "Find the monthly payments for loans of $8,000 and $15,500 at 9.25% and 7.4%, respectively, both over 24 months."
  code: |-
    var_1 = loanPayment(principal=8000, annualRate=0.0925, months=24)
    var_2 = loanPayment(principal=15500, annualRate=0.074, months=24)
- query: "Give me the payment on $42,000 at 6% for 60 months, once with a $5,000 balloon and once with a $12,000 balloon."
  code: |-
    var_1 = loanPayment(principal=42000, annualRate=0.06, months=60, balloon=5000)
    var_2 = loanPayment(principal=42000, annualRate=0.06, months=60, balloon=12000)
- query: "What is my credit score right now?"
  code: "#Unanswerable_Invalid_Query_Error"

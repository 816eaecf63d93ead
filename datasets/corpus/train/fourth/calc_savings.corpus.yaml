tools:
- name: future_value
  description: "Project the value of savings with compound interest."
  read_only: true
  parameters:
    principal: {type: number, required: true, description: "Starting balance."}
    rate_percent: {type: number, required: true, description: "Annual interest rate in percent."}
    years: {type: number, required: true, description: "Number of years."}
    compounding: {type: string, enum: ["daily", "monthly", "quarterly", "annually"], default: "annually", description: "Compounding frequency."}
    monthly_deposit: {type: number, default: 0, description: "Amount added each month."}
requests:
- query: "What will $6,500 grow to in 12 years at 4.3%?"
  code: |-
    var_1 = future_value(principal=6500, rate_percent=4.3, years=12)
- query: "I am putting $20,000 into an 18-month CD that pays 5.05% compounded daily. What will it be worth at maturity?"
  code: |-
    var_1 = future_value(principal=20000, rate_percent=5.05, years=1.5, compounding="daily")
- query: "If I start with $1,000 and add $250 every month for 25 years at 7%, how much will I have?"
  code: |-
    var_1 = future_value(principal=1000, rate_percent=7, years=25, monthly_deposit=250)
- query: "Calculate the future value of 83,250 at 3.125 percent over a decade with quarterly compounding."
  code: |-
    var_1 = future_value(principal=83250, rate_percent=3.125, years=10, compounding="quarterly")
- query: "Starting from nothing, I plan to save $400 a month for 6 years at 4% compounded monthly. Project my balance."
  code: |-
    var_1 = future_value(principal=0, rate_percent=4, years=6, compounding="monthly", monthly_deposit=400)
- query: "Show what $15,000 at 6% becomes after 5, 10, 20 and 30 years."
  code: |-
    var_1 = future_value(principal=15000, rate_percent=6, years=5)
    var_2 = future_value(principal=15000, rate_percent=6, years=10)
    var_3 = future_value(principal=15000, rate_percent=6, years=20)
    var_4 = future_value(principal=15000, rate_percent=6, years=30)
- query: "My twins each received $3,000 from their grandmother. Ava's account pays 3.8% compounded monthly. Ben's pays 3.9% compounded annually. Neither can touch the money for 11 years. How much will each have?"
  code: |-
    var_1 = future_value(principal=3000, rate_percent=3.8, years=11, compounding="monthly")
    var_2 = future_value(principal=3000, rate_percent=3.9, years=11, compounding="annually")
- query: "Project $5,000 and $9,000 over 8 years, each at 2.5% and 5.5%."
  code: |-
    var_1 = future_value(principal=5000, rate_percent=2.5, years=8)
    var_2 = future_value(principal=5000, rate_percent=5.5, years=8)
    var_3 = future_value(principal=9000, rate_percent=2.5, years=8)
    var_4 = future_value(principal=9000, rate_percent=5.5, years=8)
- query: "With $12,000 at 5% for 15 years, compare monthly deposits of $100, $175 and $300."
  code: |-
    var_1 = future_value(principal=12000, rate_percent=5, years=15, monthly_deposit=100)
    var_2 = future_value(principal=12000, rate_percent=5, years=15, monthly_deposit=175)
    var_3 = future_value(principal=12000, rate_percent=5, years=15, monthly_deposit=300)
- query: "Find the future values of $750 and $2,200 invested for 3 and 7 years, respectively, at 4.6% compounded quarterly."
  code: |-
    var_1 = future_value(principal=750, rate_percent=4.6, years=3, compounding="quarterly")
    var_2 = future_value(principal=2200, rate_percent=4.6, years=7, compounding="quarterly")
- query: "Transfer $500 from checking into my savings account."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How tall is Mount Rainier?"
  code: "#Unanswerable_Invalid_Query_Error"

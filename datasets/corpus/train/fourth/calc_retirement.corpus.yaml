tools:
- name: annuity_present_value
  description: "Calculate today's value of a stream of equal yearly payments."
  parameters:
    payment: {type: number, required: true, description: "Yearly payment."}
    years: {type: integer, required: true, description: "Number of payments."}
    rate: {type: number, required: true, description: "Discount rate as a decimal."}
    due: {type: boolean, default: false, description: "Whether payments come at the start of each year."}
- name: required_monthly_saving
  description: "Find the monthly deposit needed to reach a goal."
  parameters:
    goal: {type: number, required: true, description: "Target amount."}
    years: {type: number, required: true, description: "Time available in years."}
    annual_return: {type: number, default: 0.05, description: "Expected return as a decimal."}
    already_saved: {type: number, default: 0, description: "Current savings."}
requests:
- query: "What is a pension of $32,000 a year for 22 years worth today at 4.5%?"
  code: |-
    var_1 = annuity_present_value(payment=32000, years=22, rate=0.045)
- query: "Value a 10-year lease with $18,000 paid at the start of each year, discounted at 7%."
  code: |-
    var_1 = annuity_present_value(payment=18000, years=10, rate=0.07, due=True)
- query: "How much should I put away each month to have $60,000 in 8 years?"
  code: |-
    var_1 = required_monthly_saving(goal=60000, years=8)
- query: "I have $85,000 and want $1.5 million in 28 years. At a 6.5% return, what must I save monthly?"
  code: |-
    var_1 = required_monthly_saving(goal=1500000, years=28, annual_return=0.065, already_saved=85000)
- query: "We already have $4,200 toward a $15,000 roof that we need in 30 months. What is the monthly deposit?"
  code: |-
    var_1 = required_monthly_saving(goal=15000, years=2.5, already_saved=4200)
- query: "At a rate of 0.038, find the present value of fifteen annual payments of 2,750."
  code: |-
    var_1 = annuity_present_value(payment=2750, years=15, rate=0.038)
- query: "Find the monthly saving for $400,000 in 15, 20 and 25 years."
  code: |-
    var_1 = required_monthly_saving(goal=400000, years=15)
    var_2 = required_monthly_saving(goal=400000, years=20)
    var_3 = required_monthly_saving(goal=400000, years=25)
- query: "My aunt won a prize and has a choice. She can take $50,000 a year for 20 years. She can instead take $80,000 a year for 10 years. Using a 5% discount rate, what is each worth now?"
  code: |-
    var_1 = annuity_present_value(payment=50000, years=20, rate=0.05)
    var_2 = annuity_present_value(payment=80000, years=10, rate=0.05)
- query: "Over 12 years, what deposits reach $100,000 and $175,000 at returns of 3% and 8%? I want all four."
  code: |-
    var_1 = required_monthly_saving(goal=100000, years=12, annual_return=0.03)
    var_2 = required_monthly_saving(goal=100000, years=12, annual_return=0.08)
    var_3 = required_monthly_saving(goal=175000, years=12, annual_return=0.03)
    var_4 = required_monthly_saving(goal=175000, years=12, annual_return=0.08)
- query: "Value $9,000 a year for 6 years at 4%, and tell me what to save monthly to have $25,000 in 3 years."
  code: |-
    var_1 = annuity_present_value(payment=9000, years=6, rate=0.04)
    var_2 = required_monthly_saving(goal=25000, years=3)
- query: "Our kids start college in 7 and 11 years and will need $90,000 and $105,000, respectively. How much should we save monthly for each?"
  code: |-
    var_1 = required_monthly_saving(goal=90000, years=7)
    var_2 = required_monthly_saving(goal=105000, years=11)
- query: "Open a Roth IRA for me."
  code: "#Unanswerable_Invalid_Query_Error"

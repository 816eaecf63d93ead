tools:
- name: savings.projectBalance
  description: Projects what a savings pot will grow to with regular contributions.
  read_only: true
  parameters:
    years: {type: integer, required: true, description: "The number of years of saving."}
    annualReturn: {type: number, required: true, description: "The expected yearly return in percent, so 6 means 6%."}
    startingBalance: {type: integer, description: "The money already in the pot. Defaults to 0."}
    monthlyDeposit: {type: integer, description: "The sum added each month. Defaults to 0."}
    compounding: {enum: [daily, monthly, quarterly, yearly], default: monthly, description: "How often the interest is credited."}
requests:
- query: "If I put away 150 a month for 18 years at 5%, what will my daughter have?"
  code: var_1 = savings.projectBalance(years=18, annualReturn=5.0, monthlyDeposit=150)
- query: "I'm 40, earn 58,000 and have 72,000 in my pension, to which I add 500 a month. Assume it makes 4.5%. I can't decide between stopping at 60 and carrying on to 67. How big is the pot in each case?"
  code: |-
    var_1 = savings.projectBalance(years=20, annualReturn=4.5, startingBalance=72000, monthlyDeposit=500)
    var_2 = savings.projectBalance(years=27, annualReturn=4.5, startingBalance=72000, monthlyDeposit=500)
- query: "What's the monthly repayment on a 200,000 mortgage at 4% over 25 years?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "9000 left untouched for 7 yrs, 3.1% credited every three months"
  code: var_1 = savings.projectBalance(years=7, annualReturn=3.1, startingBalance=9000, compounding="quarterly")
- query: "Bank A pays 3.9% compounded daily, bank B 4% once a year. Where does 25k stand after five years with each?"
  code: |-
    var_1 = savings.projectBalance(years=5, annualReturn=3.9, startingBalance=25000, compounding="daily")
    var_2 = savings.projectBalance(years=5, annualReturn=4.0, startingBalance=25000, compounding="yearly")
- query: "My 10,000 became 16,500 in 8 years. What annual return was that?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gloomy, middling and rosy: 300 monthly for 30 years at 2, 5 and 8 percent."
  code: |-
    var_1 = savings.projectBalance(years=30, annualReturn=2.0, monthlyDeposit=300)
    var_2 = savings.projectBalance(years=30, annualReturn=5.0, monthlyDeposit=300)
    var_3 = savings.projectBalance(years=30, annualReturn=8.0, monthlyDeposit=300)
- query: "Our roof fund holds 4,400 and the flats pay in 220 a month altogether. At 2.75%, where will it be in 36 months?"
  code: var_1 = savings.projectBalance(years=3, annualReturn=2.75, startingBalance=4400, monthlyDeposit=220)
- query: "Ada invests 12000 once. Ben starts with nothing and pays 100 each month. Both earn 6% for a decade. Final balances?"
  code: |-
    var_1 = savings.projectBalance(years=10, annualReturn=6.0, startingBalance=12000)
    var_2 = savings.projectBalance(years=10, annualReturn=6.0, monthlyDeposit=100)
- query: "Move 500 from my current account into savings."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What would 1 dollar become in 200 years at 7% compounded annually?"
  code: var_1 = savings.projectBalance(years=200, annualReturn=7.0, startingBalance=1, compounding="yearly")
- query: "Starting from 2000 at 4% for 12 years, compare adding 50 a month with adding 80."
  code: |-
    var_1 = savings.projectBalance(years=12, annualReturn=4.0, startingBalance=2000, monthlyDeposit=50)
    var_2 = savings.projectBalance(years=12, annualReturn=4.0, startingBalance=2000, monthlyDeposit=80)

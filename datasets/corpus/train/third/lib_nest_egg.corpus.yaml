tools:
- name: savings.months_to_goal
  description: Work out how many months of saving it takes to reach a sum.
  parameters:
    goal: {type: number, required: true, description: The sum to be reached.}
    monthly_deposit: {type: number, required: true, description: The amount put aside each month.}
    starting_balance: {type: number, default: 0, description: The amount already saved.}
    interest_percent: {type: number, description: "The yearly interest in percent, e.g. 2.5."}
- name: savings.pot_lifetime
  description: Work out how many years a sum lasts when it is drawn on every month.
  parameters:
    balance: {type: number, required: true, description: The sum at the start.}
    monthly_withdrawal: {type: number, required: true, description: The amount taken out each month.}
    interest_percent: {type: number, description: "The yearly return in percent, e.g. 2.5."}
    index_to_inflation: {type: boolean, description: Whether the withdrawals rise with prices.}
requests:
- query: "I've got 2,300 towards a 15,000 deposit and add 420 a month at 3.1%. When am I there?"
  code: var_1 = savings.months_to_goal(goal=15000.0, monthly_deposit=420.0, starting_balance=2300.0, interest_percent=3.1)
- query: "Mum is 71 and has 240,000 from selling her house, earning 4%. She can't decide whether to live on 1,200, 1,600 or 2,200 a month. How long does the money hold out at each level, if her spending keeps pace with prices?"
  code: |-
    var_1 = savings.pot_lifetime(balance=240000.0, monthly_withdrawal=1200.0, interest_percent=4.0, index_to_inflation=True)
    var_2 = savings.pot_lifetime(balance=240000.0, monthly_withdrawal=1600.0, interest_percent=4.0, index_to_inflation=True)
    var_3 = savings.pot_lifetime(balance=240000.0, monthly_withdrawal=2200.0, interest_percent=4.0, index_to_inflation=True)
- query: How much tax will I owe on withdrawing 2000 a month from a 300000 pension?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our twins each want a 600 bike. Leif puts by 35 a month and has nothing yet, while Saga puts by 25 but already has 180. How long does each have to wait?"
  code: |-
    var_1 = savings.months_to_goal(goal=600.0, monthly_deposit=35.0, starting_balance=0.0)
    var_2 = savings.months_to_goal(goal=600.0, monthly_deposit=25.0, starting_balance=180.0)
- query: "severance 38k, burn 2.9k a month. runway?"
  code: var_1 = savings.pot_lifetime(balance=38000.0, monthly_withdrawal=2900.0)
- query: Which bank pays the best interest on 10000 with deposits of 200 a month?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I plan a sabbatical on 30,000. How long will it take to build that at 850 a month, and how long will it then last at 1,900 a month? Assume 2% throughout."
  code: |-
    var_1 = savings.months_to_goal(goal=30000.0, monthly_deposit=850.0, interest_percent=2.0)
    var_2 = savings.pot_lifetime(balance=30000.0, monthly_withdrawal=1900.0, interest_percent=2.0)
- query: How soon can I have 8000 put by?
  code: |-
    var_1 = ask_user(question="What is the monthly deposit?")
    var_2 = savings.months_to_goal(goal=8000.0, monthly_deposit=var_1)
- query: "To reach 100,000, compare saving 500 and 750 a month, each in an account at 1.5% and in a fund at 6%."
  code: |-
    var_1 = savings.months_to_goal(goal=100000.0, monthly_deposit=500.0, interest_percent=1.5)
    var_2 = savings.months_to_goal(goal=100000.0, monthly_deposit=500.0, interest_percent=6.0)
    var_3 = savings.months_to_goal(goal=100000.0, monthly_deposit=750.0, interest_percent=1.5)
    var_4 = savings.months_to_goal(goal=100000.0, monthly_deposit=750.0, interest_percent=6.0)
- query: Why do leaves turn red?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Half a million at three and a half percent, drawing a flat 36,000 a year that never goes up. When does it run dry?"
  code: var_1 = savings.pot_lifetime(balance=500000.0, monthly_withdrawal=3000.0, interest_percent=3.5, index_to_inflation=False)
- query: "Two trust funds of 60,000 and 95,000 pay out 450 and 800 monthly respectively. Only the larger is invested, at 5%. When is each used up?"
  code: |-
    var_1 = savings.pot_lifetime(balance=60000.0, monthly_withdrawal=450.0)
    var_2 = savings.pot_lifetime(balance=95000.0, monthly_withdrawal=800.0, interest_percent=5.0)

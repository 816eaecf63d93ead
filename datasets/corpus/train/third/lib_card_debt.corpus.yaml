tools:
- name: debt.payoff_plan
  description: Plan the order and the time in which several debts are paid off.
  parameters:
    debts: {type: array, required: true, items: {type: object, properties: {balance: number, apr: number}, required: [balance, apr]}, description: "The debts, each with its balance and its apr in percent."}
    monthly_budget: {type: number, required: true, description: The sum available for repayments each month.}
    strategy: {enum: [avalanche, snowball], description: "Avalanche pays the highest rate first, and snowball the smallest balance first."}
    lump_sum: {type: number, description: A one-off payment made at the start.}
requests:
- query: "I owe 4,200 at 22.9% and can spare 250 a month. When am I free?"
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 4200.0, "apr": 22.9}], monthly_budget=250.0)
- query: "I'm 34 with a store card of 900 at 19% and a credit card of 6,500 at 27%, and I have 400 a month for them. A podcast says to clear the little one first, and my sister says the dearest. Run it both ways."
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 900.0, "apr": 19.0}, {"balance": 6500.0, "apr": 27.0}], monthly_budget=400.0, strategy="snowball")
    var_2 = debt.payoff_plan(debts=[{"balance": 900.0, "apr": 19.0}, {"balance": 6500.0, "apr": 27.0}], monthly_budget=400.0, strategy="avalanche")
- query: What will my credit score be if I owe 3000 at 21% and pay 150 a month?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My car loan stands at 11,000 at 8.4%. How does the end date move if I pay 300, 450 or 600 monthly?"
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 11000.0, "apr": 8.4}], monthly_budget=300.0)
    var_2 = debt.payoff_plan(debts=[{"balance": 11000.0, "apr": 8.4}], monthly_budget=450.0)
    var_3 = debt.payoff_plan(debts=[{"balance": 11000.0, "apr": 8.4}], monthly_budget=600.0)
- query: "1.2k @ 30%, 3k @ 12%, 800 interest-free. 350/mo plus a 500 tax refund now. Highest rate first."
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 1200.0, "apr": 30.0}, {"balance": 3000.0, "apr": 12.0}, {"balance": 800.0, "apr": 0.0}], monthly_budget=350.0, strategy="avalanche", lump_sum=500.0)
- query: How far is Timbuktu from the sea?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I got a 2,000 bonus and am tempted to spend it. Show my 7,800 overdraft at 16% being paid at 320 a month without the bonus, and then with it thrown in up front."
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 7800.0, "apr": 16.0}], monthly_budget=320.0)
    var_2 = debt.payoff_plan(debts=[{"balance": 7800.0, "apr": 16.0}], monthly_budget=320.0, lump_sum=2000.0)
- query: "Make me a plan for 5,100 at 24%."
  code: |-
    var_1 = ask_user(question="What is the monthly budget?")
    var_2 = debt.payoff_plan(debts=[{"balance": 5100.0, "apr": 24.0}], monthly_budget=var_1)
- query: "Two clients came in today. Mr Osei and Ms Lindqvist owe 2,600 and 9,400, at 35% and 11% respectively, and each can afford 200. Draw up a plan for each."
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 2600.0, "apr": 35.0}], monthly_budget=200.0)
    var_2 = debt.payoff_plan(debts=[{"balance": 9400.0, "apr": 11.0}], monthly_budget=200.0)
- query: "Can a collector still legally chase a 1,800 debt at 20% from nine years ago?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My partner and I each put in 175 a month against a sofa loan of 1,450 at 9.9% and a card of 2,900 at 25%. We need a quick win, so smallest first."
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 1450.0, "apr": 9.9}, {"balance": 2900.0, "apr": 25.0}], monthly_budget=350.0, strategy="snowball")
- query: "Should I consolidate? Compare staying at 6,000 on 26% with moving to a loan of 6,180, fee included, at 9%. I pay 275 either way."
  code: |-
    var_1 = debt.payoff_plan(debts=[{"balance": 6000.0, "apr": 26.0}], monthly_budget=275.0)
    var_2 = debt.payoff_plan(debts=[{"balance": 6180.0, "apr": 9.0}], monthly_budget=275.0)

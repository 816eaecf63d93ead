tools:
- name: add_expense
  description: "Record an expense."
  parameters:
    amount: {type: number, required: true}
    category: {type: string, enum: ["food", "transport", "housing", "fun", "health"]}
    merchant: {type: string}
    date: {type: string}
- name: spending_report
  description: "Summarize spending."
  parameters:
    period: {type: string, enum: ["week", "month", "year"]}
    category: {type: string, enum: ["food", "transport", "housing", "fun", "health"]}
- name: set_budget
  description: "Set a monthly budget."
  parameters:
    category: {type: string, enum: ["food", "transport", "housing", "fun", "health"], required: true}
    amount: {type: number, required: true}
    rollover: {type: boolean}
requests:
- query: "Log $18.42 at Chipotle under food."
  code: |-
    var_1 = add_expense(amount=18.42, category="food", merchant="Chipotle")
- query: "Where is my money going?"
  code: |-
    var_1 = spending_report()
- query: "How much have I spent on transport this year?"
  code: |-
    var_1 = spending_report(period="year", category="transport")
- query: "I'm trying to cut back. Limit fun to $120 a month and let any leftover roll over."
  code: |-
    var_1 = set_budget(category="fun", amount=120, rollover=True)
- query: "Record a 64 dollar expense for 2026-12-19."
  code: |-
    var_1 = add_expense(amount=64, date="2026-12-19")
- query: "I paid Walgreens $7.09."
  code: |-
    var_1 = add_expense(amount=7.09, merchant="Walgreens")
- query: "Set up a budget for housing."
  code: |-
    var_1 = ask_user(question="What is the budget amount?")
    var_2 = set_budget(category="housing", amount=var_1)
- query: "Budget 500 for food, 180 for transport and 90 for health."
  code: |-
    var_1 = set_budget(category="food", amount=500)
    var_2 = set_budget(category="transport", amount=180)
    var_3 = set_budget(category="health", amount=90)
- query: "Enter $41.30 at Shell and $12 at Redbox."
  code: |-
    var_1 = add_expense(amount=41.3, merchant="Shell")
    var_2 = add_expense(amount=12, merchant="Redbox")
- query: "Add $1,450 to housing expenses and show this month's overall report."
  code: |-
    var_1 = add_expense(amount=1450, category="housing")
    var_2 = spending_report(period="month")
- query: "Summarize my food spending for the week and for the month."
  code: |-
    var_1 = spending_report(period="week", category="food")
    var_2 = spending_report(period="month", category="food")
- query: "File my state tax return."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: payroll.net_salary
  description: Estimate what is left of a salary after income tax and social contributions.
  parameters:
    gross_yearly: {type: number, required: true, description: The salary for a whole year before tax in local money.}
    country: {type: string, required: true, description: The English name of the country.}
    household: {type: object, properties: {married: boolean, children: integer}, description: Whether the earner is married and how many children they have.}
    pension_percent: {type: number, description: The share of pay put into a private pension in percent.}
    show_per: {enum: [year, month, week], default: year, description: The period for which the result is shown.}
requests:
- query: "4,500 a month gross in Austria. What lands in my account each month?"
  code: var_1 = payroll.net_salary(gross_yearly=54000.0, country="Austria", show_per="month")
- query: "After 9 years in my job I have three offers: 68,000 in Germany, 61,000 in France and 72,000 in Ireland. I have a wife and two daughters. What would I keep in each place?"
  code: |-
    var_1 = payroll.net_salary(gross_yearly=68000.0, country="Germany", household={"married": True, "children": 2})
    var_2 = payroll.net_salary(gross_yearly=61000.0, country="France", household={"married": True, "children": 2})
    var_3 = payroll.net_salary(gross_yearly=72000.0, country="Ireland", household={"married": True, "children": 2})
- query: Is 52000 a good salary for a nurse in Belgium?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I earn 84,000 in Canada and am being nagged to save for old age. Show my weekly pay if I put away 3%, and if I put away 8%."
  code: |-
    var_1 = payroll.net_salary(gross_yearly=84000.0, country="Canada", pension_percent=3.0, show_per="week")
    var_2 = payroll.net_salary(gross_yearly=84000.0, country="Canada", pension_percent=8.0, show_per="week")
- query: "single dad of one, 39k, Spain, after tax?"
  code: |-
    var_1 = payroll.net_salary(gross_yearly=39000.0, country="Spain", household={"married": False, "children": 1})
- query: Why is the Dead Sea salty?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My boss in Sweden is raising me from 480,000 to 535,000, and I suspect that the state will take most of it. Give me the monthly net before and after."
  code: |-
    var_1 = payroll.net_salary(gross_yearly=480000.0, country="Sweden", show_per="month")
    var_2 = payroll.net_salary(gross_yearly=535000.0, country="Sweden", show_per="month")
- query: "What's the take-home on 47,500?"
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = payroll.net_salary(gross_yearly=47500.0, country=var_1)
- query: "Two new hires in Portugal will get 28,000 and 41,000 respectively. Only the second has joined the pension plan, at 4.5%. What are their nets?"
  code: |-
    var_1 = payroll.net_salary(gross_yearly=28000.0, country="Portugal")
    var_2 = payroll.net_salary(gross_yearly=41000.0, country="Portugal", pension_percent=4.5)
- query: When is the deadline for my tax return in Italy if I earn 45000?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm 29, on 6.2 million in Japan, with a tenth going to my own pension. What's left over the year?"
  code: var_1 = payroll.net_salary(gross_yearly=6200000.0, country="Japan", pension_percent=10.0, show_per="year")
- query: "Does it pay to tie the knot in Switzerland? Work out 110,000 as a single person and as a married one."
  code: |-
    var_1 = payroll.net_salary(gross_yearly=110000.0, country="Switzerland", household={"married": False})
    var_2 = payroll.net_salary(gross_yearly=110000.0, country="Switzerland", household={"married": True})

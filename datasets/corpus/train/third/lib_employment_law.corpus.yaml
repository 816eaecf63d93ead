tools:
- name: labour.notice_period
  description: Look up the legal minimum notice for ending an employment contract.
  parameters:
    country: {type: string, required: true, description: The country whose law applies.}
    service_months: {type: integer, required: true, description: The time for which the person has been employed in months.}
    given_by: {enum: [employer, employee], description: The party that ends the contract.}
    on_probation: {type: boolean, description: Whether the trial period is still running.}
- name: labour.minimum_wage
  description: Look up the lowest pay that the law allows.
  parameters:
    country: {type: string, required: true, description: The country whose law applies.}
    year: {type: integer, description: The year for which the rate is wanted.}
    per: {enum: [hour, day, month], description: The period to which the rate refers.}
    worker_age: {type: integer, description: "The age of the worker, for countries with youth rates."}
- name: labour.annual_leave
  description: Look up the legal minimum of paid holiday in a year.
  parameters:
    country: {type: string, required: true, description: The country whose law applies.}
    days_per_week: {type: integer, default: 5, description: The number of days worked each week.}
requests:
- query: "I want to quit after three years at a firm in Austria. How much warning do I owe them?"
  code: var_1 = labour.notice_period(country="Austria", service_months=36, given_by="employee")
- query: "We're choosing a site for a 60-seat support centre and have narrowed it to Poland or Romania. Give me the monthly wage floor for 2025 in both, and after that the paid holiday we must offer in both."
  code: |-
    var_1 = labour.minimum_wage(country="Poland", year=2025, per="month")
    var_2 = labour.minimum_wage(country="Romania", year=2025, per="month")
    var_3 = labour.annual_leave(country="Poland")
    var_4 = labour.annual_leave(country="Romania")
- query: What's the average monthly salary in Greece in 2024?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our Dublin shop is closing and we must let three people go under the law of Ireland. They have been with us for 4, 30 and 132 months, and the newest is still in her trial period. What notice does each get?"
  code: |-
    var_1 = labour.notice_period(country="Ireland", service_months=4, given_by="employer", on_probation=True)
    var_2 = labour.notice_period(country="Ireland", service_months=30, given_by="employer")
    var_3 = labour.notice_period(country="Ireland", service_months=132, given_by="employer")
- query: "vacation entitlement, Germany, Mondays to Wednesdays only"
  code: var_1 = labour.annual_leave(country="Germany", days_per_week=3)
- query: How many weeks of maternity leave do you get in Estonia on a five-day week?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My children, aged 16 and 19, both have summer jobs in the Netherlands and I suspect they're underpaid. What's the least each may get for an hour?"
  code: |-
    var_1 = labour.minimum_wage(country="Netherlands", per="hour", worker_age=16)
    var_2 = labour.minimum_wage(country="Netherlands", per="hour", worker_age=19)
- query: How much notice does my boss have to give me in Belgium?
  code: |-
    var_1 = ask_user(question="What is the length of service in months?")
    var_2 = labour.notice_period(country="Belgium", service_months=var_1, given_by="employer")
- query: "Chart the daily legal minimum pay in Mexico for me across 2018, 2021 and 2024."
  code: |-
    var_1 = labour.minimum_wage(country="Mexico", year=2018, per="day")
    var_2 = labour.minimum_wage(country="Mexico", year=2021, per="day")
    var_3 = labour.minimum_wage(country="Mexico", year=2024, per="day")
- query: How far away is the Andromeda galaxy?
  code: "#Unanswerable_Invalid_Query_Error"
- query: What's the least you can legally pay someone in New Zealand?
  code: var_1 = labour.minimum_wage(country="New Zealand")
- query: "I've been offered a six-day-a-week job in Chile and wonder how much holiday it carries. To take it I'd resign from my post in Spain, held for a year and a half, so what notice is that?"
  code: |-
    var_1 = labour.annual_leave(country="Chile", days_per_week=6)
    var_2 = labour.notice_period(country="Spain", service_months=18, given_by="employee")

tools:
- name: employment.statutory_notice
  description: Look up the minimum notice that the law requires to end an employment contract.
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The ISO 3166 alpha-2 code of the country."}
    months_of_service: {type: integer, required: true, description: "How long the person has been employed, in months."}
    given_by: {enum: [employer, employee], default: employer, description: "The party who ends the contract."}
    on_probation: {type: boolean, description: "Whether a probation period is still running. No by default."}
requests:
- query: "I want to quit after three years at a firm in Austria. How much warning must I give?"
  code: var_1 = employment.statutory_notice(country="AT", months_of_service=36, given_by="employee")
- query: "We are closing our Belgian depot, which opened in 2011, and must let three people go. Els has been with us ten years, Moussa 30 months, and Piet only 7 months. What notice is each of them owed?"
  code: |-
    var_1 = employment.statutory_notice(country="BE", months_of_service=120)
    var_2 = employment.statutory_notice(country="BE", months_of_service=30)
    var_3 = employment.statutory_notice(country="BE", months_of_service=7)
- query: "How much redundancy pay is due after 8 years in Spain?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Minimum notice at two years' service in Finland, Italy and Canada"
  code: |-
    var_1 = employment.statutory_notice(country="FI", months_of_service=24)
    var_2 = employment.statutory_notice(country="IT", months_of_service=24)
    var_3 = employment.statutory_notice(country="CA", months_of_service=24)
- query: "Germany, 4 months in, still in the trial period. How fast can I be dismissed?"
  code: var_1 = employment.statutory_notice(country="DE", months_of_service=4, on_probation=True)
- query: "Write my resignation letter, giving one month."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In the Netherlands at five years' tenure, what's the notice if the employer ends it and what if the worker does?"
  code: |-
    var_1 = employment.statutory_notice(country="NL", months_of_service=60, given_by="employer")
    var_2 = employment.statutory_notice(country="NL", months_of_service=60, given_by="employee")
- query: "notice period Kenya year and a half of service"
  code: var_1 = employment.statutory_notice(country="KE", months_of_service=18)
- query: "My partner and I are both resigning from jobs in Switzerland. She has done 14 months, and I've done 2 and am on probation. What do we each have to serve?"
  code: |-
    var_1 = employment.statutory_notice(country="CH", months_of_service=14, given_by="employee")
    var_2 = employment.statutory_notice(country="CH", months_of_service=2, given_by="employee", on_probation=True)
- query: "How many days of paid leave do I get in France after 12 months?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kindly advise the legal minimum for terminating a Singapore clerk, aged 52, with 50 months on the payroll."
  code: var_1 = employment.statutory_notice(country="SG", months_of_service=50)
- query: "Does it matter in Poland whether I hand in my notice at 35 months or wait until 37?"
  code: |-
    var_1 = employment.statutory_notice(country="PL", months_of_service=35, given_by="employee")
    var_2 = employment.statutory_notice(country="PL", months_of_service=37, given_by="employee")

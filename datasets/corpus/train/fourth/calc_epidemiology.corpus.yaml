tools:
- name: epi.relative_risk
  description: "Compare the risk of disease in exposed and unexposed groups."
  parameters:
    exposed_cases: {type: integer, required: true, description: "Cases among the exposed."}
    exposed_total: {type: integer, required: true, description: "Size of the exposed group."}
    control_cases: {type: integer, required: true, description: "Cases among the unexposed."}
    control_total: {type: integer, required: true, description: "Size of the unexposed group."}
- name: epi.herd_immunity
  description: "Calculate the share of people who must be immunized."
  parameters:
    r0: {type: number, required: true, description: "Basic reproduction number."}
    efficacy: {type: number, default: 1, description: "Vaccine efficacy from 0 to 1."}
- name: epi.incidence_rate
  description: "Calculate the rate of new cases."
  parameters:
    cases: {type: integer, required: true, description: "New cases."}
    population: {type: integer, required: true, description: "People at risk."}
    per: {type: integer, default: 100000, description: "Express the rate per this many people."}
requests:
- query: "Of 420 smokers, 63 fell ill, against 29 of 610 nonsmokers. What is the relative risk?"
  code: |-
    var_1 = epi.relative_risk(exposed_cases=63, exposed_total=420, control_cases=29, control_total=610)
- query: "Only 4 of the 55 guests who skipped the salad got sick, but 31 of the 70 who ate it did. How much did it raise the risk?"
  code: |-
    var_1 = epi.relative_risk(exposed_cases=31, exposed_total=70, control_cases=4, control_total=55)
- query: "What is the herd immunity threshold for an R0 of 5.7?"
  code: |-
    var_1 = epi.herd_immunity(r0=5.7)
- query: "With a vaccine that is 88% effective, how much coverage stops a disease with R0 = 3.2?"
  code: |-
    var_1 = epi.herd_immunity(r0=3.2, efficacy=0.88)
- query: "A county of 286,000 had 143 new cases. Find the incidence."
  code: |-
    var_1 = epi.incidence_rate(cases=143, population=286000)
- query: "Express 37 infections among 5,240 patients as a rate per thousand."
  code: |-
    var_1 = epi.incidence_rate(cases=37, population=5240, per=1000)
- query: "Calculate herd immunity levels for R0 values of 1.4, 6 and 15."
  code: |-
    var_1 = epi.herd_immunity(r0=1.4)
    var_2 = epi.herd_immunity(r0=6)
    var_3 = epi.herd_immunity(r0=15)
- query: "I am drafting a report on a mumps outbreak. The campus had 58 cases among 19,000 students. The surrounding city had 22 among 140,000 residents. We estimate R0 at 7 and vaccine efficacy at 0.86. Give me both incidence rates and the coverage needed."
  code: |-
    var_1 = epi.incidence_rate(cases=58, population=19000)
    var_2 = epi.incidence_rate(cases=22, population=140000)
    var_3 = epi.herd_immunity(r0=7, efficacy=0.86)
- query: "Against controls with 10 cases in 500, find the relative risk for 18 cases in 400 and for 41 in 350."
  code: |-
    var_1 = epi.relative_risk(exposed_cases=18, exposed_total=400, control_cases=10, control_total=500)
    var_2 = epi.relative_risk(exposed_cases=41, exposed_total=350, control_cases=10, control_total=500)
- query: "Find the required coverage for R0 of 2 and 4 at efficacies of 80% and 95%."
  code: |-
    var_1 = epi.herd_immunity(r0=2, efficacy=0.8)
    var_2 = epi.herd_immunity(r0=2, efficacy=0.95)
    var_3 = epi.herd_immunity(r0=4, efficacy=0.8)
    var_4 = epi.herd_immunity(r0=4, efficacy=0.95)
- query: "Give the rates per 10,000 for 12 and 90 cases in populations of 8,300 and 47,000, respectively."
  code: |-
    var_1 = epi.incidence_rate(cases=12, population=8300, per=10000)
    var_2 = epi.incidence_rate(cases=90, population=47000, per=10000)
- query: "Where can I get a flu shot this afternoon?"
  code: "#Unanswerable_Invalid_Query_Error"

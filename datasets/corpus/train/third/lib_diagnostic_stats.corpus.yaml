tools:
- name: epi.predictive_value
  description: Compute how likely it is that the result of a screening test is right.
  parameters:
    sensitivity: {type: number, required: true, description: "The share of true cases that test positive, from 0 to 1."}
    specificity: {type: number, required: true, description: "The share of healthy people who test negative, from 0 to 1."}
    prevalence: {type: number, required: true, description: "The share of the group that has the condition, from 0 to 1."}
    result: {enum: [positive, negative], default: positive, description: The test result in question.}
- name: epi.relative_risk
  description: Compare how often an outcome occurs in an exposed and an unexposed group.
  parameters:
    exposed: {type: object, required: true, properties: {cases: integer, total: integer}, description: The number of cases and the total size of the exposed group.}
    unexposed: {type: object, required: true, properties: {cases: integer, total: integer}, description: The number of cases and the total size of the comparison group.}
    with_interval: {type: boolean, description: Whether to add a confidence interval.}
requests:
- query: "One in a hundred has it. The test catches 92% of cases and clears 96% of the healthy. Mine came back negative, so how far can I trust that?"
  code: var_1 = epi.predictive_value(sensitivity=0.92, specificity=0.96, prevalence=0.01, result="negative")
- query: "Our rapid kit, which takes 15 minutes, is 85% sensitive and 98% specific. The ministry wants to know what a positive means in a quiet season at 0.5% prevalence, in a wave at 8%, and among people with symptoms at 30%."
  code: |-
    var_1 = epi.predictive_value(sensitivity=0.85, specificity=0.98, prevalence=0.005, result="positive")
    var_2 = epi.predictive_value(sensitivity=0.85, specificity=0.98, prevalence=0.08, result="positive")
    var_3 = epi.predictive_value(sensitivity=0.85, specificity=0.98, prevalence=0.3, result="positive")
- query: "What's the incubation period if 30 of 120 exposed guests and 4 of 80 others fell ill?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "After the staff picnic, 28 of the 40 who ate egg salad were sick, against 5 of the 50 who didn't. For the melon it was 18 of 47 eaters and 15 of 43 others. Give the risk ratio for each food, with intervals."
  code: |-
    var_1 = epi.relative_risk(exposed={"cases": 28, "total": 40}, unexposed={"cases": 5, "total": 50}, with_interval=True)
    var_2 = epi.relative_risk(exposed={"cases": 18, "total": 47}, unexposed={"cases": 15, "total": 43}, with_interval=True)
- query: "RR: controls 12/600, welders 31/450"
  code: |-
    var_1 = epi.relative_risk(exposed={"cases": 31, "total": 450}, unexposed={"cases": 12, "total": 600})
- query: How do I say thank you in Finnish?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a patient leaflet, with sensitivity 0.78, specificity 0.91 and prevalence 0.04, I need the reliability of both possible results."
  code: |-
    var_1 = epi.predictive_value(sensitivity=0.78, specificity=0.91, prevalence=0.04, result="positive")
    var_2 = epi.predictive_value(sensitivity=0.78, specificity=0.91, prevalence=0.04, result="negative")
- query: "The scan is 95% sensitive and 88% specific, and mine was positive. What are the odds that it's real?"
  code: |-
    var_1 = ask_user(question="What is the prevalence?")
    var_2 = epi.predictive_value(sensitivity=0.95, specificity=0.88, prevalence=var_1, result="positive")
- query: "Two assays have sensitivities of 99% and 90% and specificities of 93% and 99.5% respectively. At 2% prevalence, how predictive is each?"
  code: |-
    var_1 = epi.predictive_value(sensitivity=0.99, specificity=0.93, prevalence=0.02)
    var_2 = epi.predictive_value(sensitivity=0.9, specificity=0.995, prevalence=0.02)
- query: "What will it cost to screen 10,000 people with a test of sensitivity 0.9 and specificity 0.95?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Among night workers 20 got migraines and 180 did not. Among day workers 15 did and 285 did not. How many times greater is the risk at night?"
  code: |-
    var_1 = epi.relative_risk(exposed={"cases": 20, "total": 200}, unexposed={"cases": 15, "total": 300})
- query: "Against 9 cases in 900 non-smokers, work out the relative risk for light smokers (14 in 500) and for heavy smokers (33 in 350)."
  code: |-
    var_1 = epi.relative_risk(exposed={"cases": 14, "total": 500}, unexposed={"cases": 9, "total": 900})
    var_2 = epi.relative_risk(exposed={"cases": 33, "total": 350}, unexposed={"cases": 9, "total": 900})

tools:
- name: experiment.compare_rates
  description: Test whether two versions of something succeed at different rates.
  parameters:
    control_hits: {type: integer, required: true, description: The number of successes with the old version.}
    control_n: {type: integer, required: true, description: The number of trials with the old version.}
    variant_hits: {type: integer, required: true, description: The number of successes with the new version.}
    variant_n: {type: integer, required: true, description: The number of trials with the new version.}
    tails: {type: integer, enum: [1, 2], default: 2, description: The number of tails of the test.}
    alpha: {type: number, default: 0.05, description: The significance level as a fraction.}
requests:
- query: "The new button got 148 clicks from 2,010 visitors, and the old one 112 from 1,985. Is that real?"
  code: var_1 = experiment.compare_rates(control_hits=112, control_n=1985, variant_hits=148, variant_n=2010)
- query: "Over 14 days we sent four subject lines to 5,000 people each. The usual one was opened 910 times, and the challengers 975, 1,040 and 880 times. Test each challenger against the usual one at the 1% level."
  code: |-
    var_1 = experiment.compare_rates(control_hits=910, control_n=5000, variant_hits=975, variant_n=5000, alpha=0.01)
    var_2 = experiment.compare_rates(control_hits=910, control_n=5000, variant_hits=1040, variant_n=5000, alpha=0.01)
    var_3 = experiment.compare_rates(control_hits=910, control_n=5000, variant_hits=880, variant_n=5000, alpha=0.01)
- query: "Control converted 40 of 900 and the variant 55 of 880. How much extra revenue will that bring next year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The redesign may act differently by device. On phones, purchases went from 61 of 1,500 to 89 of 1,480, and on desktops from 73 of 820 to 70 of 845. Check each."
  code: |-
    var_1 = experiment.compare_rates(control_hits=61, control_n=1500, variant_hits=89, variant_n=1480)
    var_2 = experiment.compare_rates(control_hits=73, control_n=820, variant_hits=70, variant_n=845)
- query: "one-sided, alpha .1: old 18/60, new 27/58"
  code: var_1 = experiment.compare_rates(control_hits=18, control_n=60, variant_hits=27, variant_n=58, tails=1, alpha=0.1)
- query: Who built the Great Zimbabwe?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Untreated seed sprouted 130 times in 200 and soaked seed 147 times in 200. My co-author wants a one-tailed test and I want a two-tailed one, so do both."
  code: |-
    var_1 = experiment.compare_rates(control_hits=130, control_n=200, variant_hits=147, variant_n=200, tails=1)
    var_2 = experiment.compare_rates(control_hits=130, control_n=200, variant_hits=147, variant_n=200, tails=2)
- query: "The old form was finished by 205 of 640 users, and the new one by 251. Significant?"
  code: |-
    var_1 = ask_user(question="What is the number of trials with the new version?")
    var_2 = experiment.compare_rates(control_hits=205, control_n=640, variant_hits=251, variant_n=var_1)
- query: "With 3,000 users in each arm, sign-ups were 240 before and 291 after, and upgrades 33 before and 48 after. Test both, holding upgrades to a stricter 0.025."
  code: |-
    var_1 = experiment.compare_rates(control_hits=240, control_n=3000, variant_hits=291, variant_n=3000)
    var_2 = experiment.compare_rates(control_hits=33, control_n=3000, variant_hits=48, variant_n=3000, alpha=0.025)
- query: "Do mean basket sizes of 42.1 and 44.8, from 300 shoppers each, differ significantly?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Half of the 400 patients who got a letter turned up, against 60% of the 500 who got our new text reminder. Could that be chance?"
  code: var_1 = experiment.compare_rates(control_hits=200, control_n=400, variant_hits=300, variant_n=500)
- query: "Two shops tried the new display. Their old results were 25 and 44 sales and their new ones 39 and 47 respectively, always out of 350 passers-by. One-sided tests, please."
  code: |-
    var_1 = experiment.compare_rates(control_hits=25, control_n=350, variant_hits=39, variant_n=350, tails=1)
    var_2 = experiment.compare_rates(control_hits=44, control_n=350, variant_hits=47, variant_n=350, tails=1)

tools:
- name: probability.bayes
  description: "Update a probability after a positive test."
  read_only: true
  parameters:
    prior: {type: number, required: true, description: "Probability before the test, from 0 to 1."}
    sensitivity: {type: number, required: true, description: "True positive rate, from 0 to 1."}
    false_positive_rate: {type: number, required: true, description: "False positive rate, from 0 to 1."}
- name: probability.expected_value
  description: "Calculate the mean of a discrete distribution."
  read_only: true
  parameters:
    outcomes: {type: "list[number]", required: true, description: "Possible values."}
    probabilities: {type: "list[number]", required: true, description: "Probability of each value."}
- name: probability.dice_total
  description: "Find the chance of rolling a total."
  read_only: true
  parameters:
    total: {type: integer, required: true, description: "The total."}
    dice: {type: integer, default: 2, description: "Number of dice."}
    faces: {type: integer, default: 6, description: "Faces per die."}
requests:
- query: "A disease affects 2% of people. The test catches 94% of cases and has 7% false positives. If I test positive, how likely am I to have it?"
  code: |-
    var_1 = probability.bayes(prior=0.02, sensitivity=0.94, false_positive_rate=0.07)
- query: "Apply Bayes' theorem with sensitivity 0.81, false positive rate 0.125 and prior 0.3."
  code: |-
    var_1 = probability.bayes(prior=0.3, sensitivity=0.81, false_positive_rate=0.125)
- query: "A game pays $50 with probability 0.1 and loses $4 with probability 0.9. What is it worth on average?"
  code: |-
    var_1 = probability.expected_value(outcomes=[50, -4], probabilities=[0.1, 0.9])
- query: "What is the chance of rolling a total of 9?"
  code: |-
    var_1 = probability.dice_total(total=9)
- query: "How likely is a sum of 15 with four dice?"
  code: |-
    var_1 = probability.dice_total(total=15, dice=4)
- query: "Find the probability of getting 22 on 3d12."
  code: |-
    var_1 = probability.dice_total(total=22, dice=3, faces=12)
- query: "With three dice, what are the chances of totals of 5, 10, 11 and 17?"
  code: |-
    var_1 = probability.dice_total(total=5, dice=3)
    var_2 = probability.dice_total(total=10, dice=3)
    var_3 = probability.dice_total(total=11, dice=3)
    var_4 = probability.dice_total(total=17, dice=3)
- query: "For a test with 90% sensitivity and 5% false positives, give the posterior for priors of 0.001, 0.05 and 0.4."
  code: |-
    var_1 = probability.bayes(prior=0.001, sensitivity=0.9, false_positive_rate=0.05)
    var_2 = probability.bayes(prior=0.05, sensitivity=0.9, false_positive_rate=0.05)
    var_3 = probability.bayes(prior=0.4, sensitivity=0.9, false_positive_rate=0.05)
- query: "A farmer is choosing a crop. Corn earns 900 in a wet year and 200 in a dry one. Sorghum earns 600 in a wet year and 500 in a dry one. Wet years have a 65% chance and dry years 35%. What is the expected profit of each?"
  code: |-
    var_1 = probability.expected_value(outcomes=[900, 200], probabilities=[0.65, 0.35])
    var_2 = probability.expected_value(outcomes=[600, 500], probabilities=[0.65, 0.35])
- query: "Get the chance of a 12 with two eight-sided dice, and the expected value of 1, 5 and 20 with probabilities 0.7, 0.2 and 0.1."
  code: |-
    var_1 = probability.dice_total(total=12, dice=2, faces=8)
    var_2 = probability.expected_value(outcomes=[1, 5, 20], probabilities=[0.7, 0.2, 0.1])
- query: "Find the odds of totals of 8 and 13 using either 3 or 5 dice."
  code: |-
    var_1 = probability.dice_total(total=8, dice=3)
    var_2 = probability.dice_total(total=8, dice=5)
    var_3 = probability.dice_total(total=13, dice=3)
    var_4 = probability.dice_total(total=13, dice=5)
- query: "Deal me a hand of five cards."
  code: "#Unanswerable_Invalid_Query_Error"

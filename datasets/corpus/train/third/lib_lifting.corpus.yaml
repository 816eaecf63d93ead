tools:
- name: lift_one_rep_max
  description: Estimate the heaviest single lift from a set of several repetitions. Returns the weight as a number.
  parameters:
    weight: {type: number, required: true, description: The weight that was lifted.}
    reps: {type: integer, required: true, description: The number of repetitions done.}
    formula: {enum: [epley, brzycki, lombardi], description: The formula for the estimate.}
- name: lift_plate_loading
  description: Tell which plates to put on a barbell for a total weight.
  parameters:
    total: {type: number, required: true, description: The weight wanted including the bar.}
    bar: {type: number, default: 20, description: The weight of the empty bar.}
    plates: {type: array, items: {type: number}, description: The sizes of plate that are available.}
    unit: {enum: [kg, lb], default: kg, description: The unit of all the weights.}
requests:
- query: "8 reps at 92.5, what's my max"
  code: var_1 = lift_one_rep_max(weight=92.5, reps=8)
- query: "My warm-up goes 45, 60 and 72.5 before the work sets, and I can never do the sums at 6 in the morning. I use the 15 bar. What goes on each time?"
  code: |-
    var_1 = lift_plate_loading(total=45.0, bar=15.0)
    var_2 = lift_plate_loading(total=60.0, bar=15.0)
    var_3 = lift_plate_loading(total=72.5, bar=15.0)
- query: How many calories do 10 squats with 80 kg burn?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In testing week I squatted 140, benched 95 and deadlifted 175, for 5, 7 and 3 reps respectively. Project my best singles by Brzycki."
  code: |-
    var_1 = lift_one_rep_max(weight=140.0, reps=5, formula="brzycki")
    var_2 = lift_one_rep_max(weight=95.0, reps=7, formula="brzycki")
    var_3 = lift_one_rep_max(weight=175.0, reps=3, formula="brzycki")
- query: "I pressed 50 for six. Work out my max and tell me how to load the bar for it."
  code: |-
    var_1 = lift_one_rep_max(weight=50.0, reps=6)
    var_2 = lift_plate_loading(total=var_1)
- query: "275 pounds on a 45 bar, and the garage only has 45s, 25s and 10s."
  code: var_1 = lift_plate_loading(total=275.0, bar=45.0, plates=[45.0, 25.0, 10.0], unit="lb")
- query: "Two apps give me different maxes for a dozen reps with 70. Show me what Epley says and what Lombardi says."
  code: |-
    var_1 = lift_one_rep_max(weight=70.0, reps=12, formula="epley")
    var_2 = lift_one_rep_max(weight=70.0, reps=12, formula="lombardi")
- query: How long should I rest between sets of 5 at 120?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My client managed a triple with 105 today, so estimate her limit. Also, her next session calls for 87.5, and I need the plates for that."
  code: |-
    var_1 = lift_one_rep_max(weight=105.0, reps=3)
    var_2 = lift_plate_loading(total=87.5)
- query: Which river runs through Baghdad?
  code: "#Unanswerable_Invalid_Query_Error"
- query: what do I put on for 132.5 kilos
  code: var_1 = lift_plate_loading(total=132.5, unit="kg")
- query: "The hotel gym has nothing but 20, 10 and 2.5 discs. Set up 85 for me and 50 for my partner, who takes the light 10 bar."
  code: |-
    var_1 = lift_plate_loading(total=85.0, plates=[20.0, 10.0, 2.5])
    var_2 = lift_plate_loading(total=50.0, bar=10.0, plates=[20.0, 10.0, 2.5])

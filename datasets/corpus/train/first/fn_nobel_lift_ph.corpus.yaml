tools:
- name: awards.nobel_laureates
  description: Find who received a Nobel Prize in a given year.
  read_only: true
  parameters:
    year: {type: integer, required: true, description: "The year of the award."}
    field: {enum: [physics, chemistry, medicine, literature, peace, economics], description: "The prize category. All are listed when omitted."}
- name: gym.one_rep_max
  description: Estimate the heaviest single lift from a set of repetitions.
  read_only: true
  parameters:
    weight: {type: number, required: true, description: "The weight on the bar."}
    reps: {type: integer, required: true, description: "The repetitions completed."}
    unit: {enum: [kg, lb], default: kg, description: "The unit of the weight."}
- name: acid.weak_ph
  description: Calculate the pH of a weak acid solution.
  read_only: true
  parameters:
    concentration: {type: number, required: true, description: "The acid's concentration in mol/L."}
    pka: {type: number, required: true, description: "The pKa of the acid."}
requests:
- query: "benched 185 pounds for 8, what's my max"
  code: var_1 = gym.one_rep_max(weight=185.0, reps=8, unit="lb")
- query: "Vinegar's acid has a pKa of 4.76. I keep it at 0.8 M for cleaning and dilute it to 0.05 M for the plants. What pH is each?"
  code: |-
    var_1 = acid.weak_ph(concentration=0.8, pka=4.76)
    var_2 = acid.weak_ph(concentration=0.05, pka=4.76)
- query: "Who won the Fields Medal in 2014?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which writer got the Nobel in 1986?"
  code: var_1 = awards.nobel_laureates(year=1986, field="literature")
- query: "Today's log, bodyweight 71: squat 102.5 for five, deadlift 130 for three, and on the overhead press I ground out nine at 40. Project a single for each lift."
  code: |-
    var_1 = gym.one_rep_max(weight=102.5, reps=5)
    var_2 = gym.one_rep_max(weight=130.0, reps=3)
    var_3 = gym.one_rep_max(weight=40.0, reps=9)
- query: "What's the pKa of lactic acid?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For my lecture I need the 1903 chemistry laureate, and a worked pH for a 0.1 M acid with pKa 3.75."
  code: |-
    var_1 = awards.nobel_laureates(year=1903, field="chemistry")
    var_2 = acid.weak_ph(concentration=0.1, pka=3.75)
- query: "Everyone who was honoured with a Nobel the year I was born, 1979"
  code: var_1 = awards.nobel_laureates(year=1979)
- query: "Write me a 6 week plan to get my squat to 140."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Peace prize 1993 and 2004, physics 1993"
  code: |-
    var_1 = awards.nobel_laureates(year=1993, field="peace")
    var_2 = awards.nobel_laureates(year=2004, field="peace")
    var_3 = awards.nobel_laureates(year=1993, field="physics")
- query: "How acidic is 20 mM benzoic acid (pKa 4.2)?"
  code: var_1 = acid.weak_ph(concentration=0.02, pka=4.2)
- query: "Who's stronger, Chidi with 12 reps of 225 lb or Ola with 4 of 120 kg?"
  code: |-
    var_1 = gym.one_rep_max(weight=225.0, reps=12, unit="lb")
    var_2 = gym.one_rep_max(weight=120.0, reps=4, unit="kg")

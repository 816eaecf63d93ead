tools:
- name: WeightedAverage
  description: "Calculate the weighted mean of a set of values."
  read_only: true
  parameters:
    values: {type: "list[number]", required: true, description: "The values."}
    weights: {type: "list[number]", required: true, description: "The weight of each value, in the same order."}
    roundTo: {type: integer, default: 2, description: "Decimal places."}
requests:
- query: "Find the weighted average of 78, 92 and 85 with weights of 2, 5 and 3."
  code: |-
    var_1 = WeightedAverage(values=[78, 92, 85], weights=[2, 5, 3])
- query: "I got a 3.7 in a 4-credit course, a 3.0 in a 3-credit course and a 4.0 in a 1-credit lab. What is my GPA?"
  code: |-
    var_1 = WeightedAverage(values=[3.7, 3.0, 4.0], weights=[4, 3, 1])
- query: "I bought 30 shares at $41.25 and 70 at $38.60. What is my average price, to four decimals?"
  code: |-
    var_1 = WeightedAverage(values=[41.25, 38.60], weights=[30, 70], roundTo=4)
- query: "Chlorine's isotopes have masses of 34.96885 and 36.96590 and abundances of 0.7576 and 0.2424. Calculate its atomic weight."
  code: |-
    var_1 = WeightedAverage(values=[34.96885, 36.96590], weights=[0.7576, 0.2424])
- query: "With weights [1, 1, 2], average [15, 22, 31] and round to a whole number."
  code: |-
    var_1 = WeightedAverage(values=[15, 22, 31], weights=[1, 1, 2], roundTo=0)
- query: "Homework, midterm and final are weighted 20, 30 and 50. Ana scored 95, 81 and 88. Raj scored 70, 90 and 93. Lee scored 84, 77 and 69. What is each student's grade?"
  code: |-
    var_1 = WeightedAverage(values=[95, 81, 88], weights=[20, 30, 50])
    var_2 = WeightedAverage(values=[70, 90, 93], weights=[20, 30, 50])
    var_3 = WeightedAverage(values=[84, 77, 69], weights=[20, 30, 50])
- query: "Average [6, 9, 4] once with the weights [3, 2, 1] and once with [1, 2, 3]."
  code: |-
    var_1 = WeightedAverage(values=[6, 9, 4], weights=[3, 2, 1])
    var_2 = WeightedAverage(values=[6, 9, 4], weights=[1, 2, 3])
- query: "Score both [8, 5] and [6, 7] under the weights [0.7, 0.3] and [0.4, 0.6]."
  code: |-
    var_1 = WeightedAverage(values=[8, 5], weights=[0.7, 0.3])
    var_2 = WeightedAverage(values=[8, 5], weights=[0.4, 0.6])
    var_3 = WeightedAverage(values=[6, 7], weights=[0.7, 0.3])
    var_4 = WeightedAverage(values=[6, 7], weights=[0.4, 0.6])
- query: "To one decimal, get the weighted means of [12, 18] and [40, 55, 61] with weights [5, 9] and [2, 2, 7], respectively."
  code: |-
    var_1 = WeightedAverage(values=[12, 18], weights=[5, 9], roundTo=1)
    var_2 = WeightedAverage(values=[40, 55, 61], weights=[2, 2, 7], roundTo=1)
- query: "One blend mixes 3 lb of $9 coffee with 2 lb of $14 coffee, and another mixes 1 lb at $9 with 4 lb at $16. What is the average price per pound of each?"
  code: |-
    var_1 = WeightedAverage(values=[9, 14], weights=[3, 2])
    var_2 = WeightedAverage(values=[9, 16], weights=[1, 4])
- query: "Run an ANOVA on the scores of my three classes."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is the library open on Sunday?"
  code: "#Unanswerable_Invalid_Query_Error"

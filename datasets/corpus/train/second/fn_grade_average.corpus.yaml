tools:
- name: grades.weighted_mean
  description: Combine marks that count for different shares into one overall mark.
  parameters:
    items: {type: array, required: true, description: "One entry per assessment, each with a mark and a weight.", items: {type: object, properties: {mark: {type: integer}, weight: {type: integer}}, required: [mark, weight]}}
    decimals: {type: integer, description: "The decimal places to keep. One by default."}
requests:
- query: "Coursework 72 counts 40%, exam 61 counts 60%. Overall?"
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 72, "weight": 40}, {"mark": 61, "weight": 60}])
- query: "In my class of 28, the project is worth 30 percent and the final 70. Two students have asked where they stand. Tariq got 88 on the project and 54 in the final, and Elin got 65 and 79. What are their course marks?"
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 88, "weight": 30}, {"mark": 54, "weight": 70}])
    var_2 = grades.weighted_mean(items=[{"mark": 65, "weight": 30}, {"mark": 79, "weight": 70}])
- query: "What is a German 1.7 as an American letter grade?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "15 credits at 68, 30 credits at 74, 15 credits at 59. Year average to two places."
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 68, "weight": 15}, {"mark": 74, "weight": 30}, {"mark": 59, "weight": 15}], decimals=2)
- query: "I have 81 on the midterm, which is half the grade. What do I end with if the other half is a 60? And if it's a 90?"
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 81, "weight": 50}, {"mark": 60, "weight": 50}])
    var_2 = grades.weighted_mean(items=[{"mark": 81, "weight": 50}, {"mark": 90, "weight": 50}])
- query: "Mark my essay on the causes of the First World War out of 100."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Written 58, oral 92. The old rules weighted them 3 to 1 and the new rules 2 to 1. Result under each?"
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 58, "weight": 3}, {"mark": 92, "weight": 1}])
    var_2 = grades.weighted_mean(items=[{"mark": 58, "weight": 2}, {"mark": 92, "weight": 1}])
- query: "quizzes 95, labs 84, final 70, weighted 10/35/55, round to a whole number"
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 95, "weight": 10}, {"mark": 84, "weight": 35}, {"mark": 70, "weight": 55}], decimals=0)
- query: "Biology: practical 77 (25%), paper 66 (75%). History: essay 83 (45%), paper 71 (55%). Totals for both subjects."
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 77, "weight": 25}, {"mark": 66, "weight": 75}])
    var_2 = grades.weighted_mean(items=[{"mark": 83, "weight": 45}, {"mark": 71, "weight": 55}])
- query: "What average do I need to get into medicine at Leiden?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I missed the presentation, so a zero for that 20%. The report, which makes up the rest, got 86. Damage?"
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 0, "weight": 20}, {"mark": 86, "weight": 80}])
- query: "Auditions weigh technique 6 and expression 4. Yuki scored 9 and 7, Omar 7 and 10, Bea 8 for both. Combine each."
  code: |-
    var_1 = grades.weighted_mean(items=[{"mark": 9, "weight": 6}, {"mark": 7, "weight": 4}])
    var_2 = grades.weighted_mean(items=[{"mark": 7, "weight": 6}, {"mark": 10, "weight": 4}])
    var_3 = grades.weighted_mean(items=[{"mark": 8, "weight": 6}, {"mark": 8, "weight": 4}])

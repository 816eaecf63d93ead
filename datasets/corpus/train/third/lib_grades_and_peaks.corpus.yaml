tools:
- name: weighted_grade
  description: Combine several marks into one final mark.
  parameters:
    parts: {type: array, required: true, items: {type: object, properties: {score: number, weight: number}, required: [score, weight]}, description: "The marks, each with its score and its weight as a fraction of 1."}
    round_up: {type: boolean, description: Whether to round the result up to a whole number.}
- name: peak_height
  description: Look up how high a mountain stands above sea level. Returns the height as a number.
  parameters:
    mountain: {type: string, required: true, description: The name of the mountain.}
    unit: {enum: [metres, feet], default: metres, description: The unit of the height.}
- name: water_boiling_point
  description: Compute the temperature at which water boils at an altitude.
  parameters:
    altitude_m: {type: number, required: true, description: The height above sea level in metres.}
    scale: {enum: [celsius, fahrenheit, kelvin], description: The temperature scale of the answer.}
requests:
- query: "Essay 68 counts for 40%, exam 74 for 60%. Overall?"
  code: |-
    var_1 = weighted_grade(parts=[{"score": 68.0, "weight": 0.4}, {"score": 74.0, "weight": 0.6}])
- query: "Our trek has camps at 2,800, 3,950 and 4,700 metres, and the cook, an American with 12 seasons behind him, wants to know in Fahrenheit where the pot will boil at each."
  code: |-
    var_1 = water_boiling_point(altitude_m=2800.0, scale="fahrenheit")
    var_2 = water_boiling_point(altitude_m=3950.0, scale="fahrenheit")
    var_3 = water_boiling_point(altitude_m=4700.0, scale="fahrenheit")
- query: Who first climbed Aconcagua?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The lab is worth 30% of the course and the final 70%. Idris got 81 and 59, while Hana got 66 and 88. What does each finish with, rounded up?"
  code: |-
    var_1 = weighted_grade(parts=[{"score": 81.0, "weight": 0.3}, {"score": 59.0, "weight": 0.7}], round_up=True)
    var_2 = weighted_grade(parts=[{"score": 66.0, "weight": 0.3}, {"score": 88.0, "weight": 0.7}], round_up=True)
- query: At what temperature would my tea water boil on top of Elbrus?
  code: |-
    var_1 = peak_height(mountain="Elbrus")
    var_2 = water_boiling_point(altitude_m=var_1)
- query: Denali in feet
  code: var_1 = peak_height(mountain="Denali", unit="feet")
- query: How much oxygen is in the air at 5200 m?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm having the summits I've climbed engraved on my ice axe. I need the elevations of Toubkal, Triglav and Ben Nevis, with the Scottish one in feet."
  code: |-
    var_1 = peak_height(mountain="Toubkal")
    var_2 = peak_height(mountain="Triglav")
    var_3 = peak_height(mountain="Ben Nevis", unit="feet")
- query: "Help with tonight's homework: how tall is Chimborazo, and what is the boiling point in kelvin in a town 1,600 m up?"
  code: |-
    var_1 = peak_height(mountain="Chimborazo")
    var_2 = water_boiling_point(altitude_m=1600.0, scale="kelvin")
- query: What's the yen worth against the euro?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We live 2.2 km above the sea and pasta takes forever. How hot does boiling water get here?"
  code: var_1 = water_boiling_point(altitude_m=2200.0)
- query: "I have 55 on the coursework, which is a quarter of the mark, and the exam makes up the rest. Where do I end up if I score 50 in the exam, and where if I score 70?"
  code: |-
    var_1 = weighted_grade(parts=[{"score": 55.0, "weight": 0.25}, {"score": 50.0, "weight": 0.75}])
    var_2 = weighted_grade(parts=[{"score": 55.0, "weight": 0.25}, {"score": 70.0, "weight": 0.75}])

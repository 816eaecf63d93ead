tools:
- name: point_distance
  description: "Calculate the Euclidean distance between two points."
  parameters:
    p: {type: "list[number]", required: true, description: "First point."}
    q: {type: "list[number]", required: true, description: "Second point."}
    decimals: {type: integer, description: "Decimal places to round to."}
- name: line_through_points
  description: "Find the equation of the line through two points."
  parameters:
    p: {type: "list[number]", required: true, description: "First point."}
    q: {type: "list[number]", required: true, description: "Second point."}
    form: {type: string, enum: ["slope_intercept", "standard", "point_slope"], default: "slope_intercept", description: "Form of the equation."}
- name: midpoint
  description: "Find the point halfway between two points."
  parameters:
    p: {type: "list[number]", required: true, description: "First point."}
    q: {type: "list[number]", required: true, description: "Second point."}
requests:
- query: "How far apart are (3, -7) and (15, 2)?"
  code: |-
    var_1 = point_distance(p=[3, -7], q=[15, 2])
- query: "To three decimal places, find the distance from the origin to (4, 9, -2)."
  code: |-
    var_1 = point_distance(p=[0, 0, 0], q=[4, 9, -2], decimals=3)
- query: "Which line passes through (-1, 6) and (5, 18)?"
  code: |-
    var_1 = line_through_points(p=[-1, 6], q=[5, 18])
- query: "Write the line through (2, 2) and (7, -3) in standard form."
  code: |-
    var_1 = line_through_points(p=[2, 2], q=[7, -3], form="standard")
- query: "A circle's diameter runs from (1.5, 8) to (10.5, -4). Where is its center?"
  code: |-
    var_1 = midpoint(p=[1.5, 8], q=[10.5, -4])
- query: "Find the midpoint between (6, 11) and point B."
  code: |-
    var_1 = ask_user(question="What is the second point?")
    var_2 = midpoint(p=[6, 11], q=var_1)
- query: "For (0, 5) and (8, -1), give me the distance, the midpoint and the equation of the line."
  code: |-
    var_1 = point_distance(p=[0, 5], q=[8, -1])
    var_2 = midpoint(p=[0, 5], q=[8, -1])
    var_3 = line_through_points(p=[0, 5], q=[8, -1])
- query: "A triangle has vertices A(1, 1), B(9, 3) and C(4, 10). Find the lengths of AB, BC and CA."
  code: |-
    var_1 = point_distance(p=[1, 1], q=[9, 3])
    var_2 = point_distance(p=[9, 3], q=[4, 10])
    var_3 = point_distance(p=[4, 10], q=[1, 1])
- query: "On the town grid, Mia lives at (2, 14). Her friend Jo lives at (12, 6), and her cousin lives at (-8, 4). She wants to meet each of them halfway. Where are the two meeting points?"
  code: |-
    var_1 = midpoint(p=[2, 14], q=[12, 6])
    var_2 = midpoint(p=[2, 14], q=[-8, 4])
- query: "Give the line through (3, 0) and (6, 7) in point-slope and in standard form."
  code: |-
    var_1 = line_through_points(p=[3, 0], q=[6, 7], form="point_slope")
    var_2 = line_through_points(p=[3, 0], q=[6, 7], form="standard")
- query: "Rounded to one decimal, how far is (5, 5) from (0, 9), from (13, 1) and from (-4, -4)?"
  code: |-
    var_1 = point_distance(p=[5, 5], q=[0, 9], decimals=1)
    var_2 = point_distance(p=[5, 5], q=[13, 1], decimals=1)
    var_3 = point_distance(p=[5, 5], q=[-4, -4], decimals=1)
- query: "What is the street address of city hall?"
  code: "#Unanswerable_Invalid_Query_Error"

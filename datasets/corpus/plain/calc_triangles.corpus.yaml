tools:
- name: solveHypotenuse
  description: "Find the hypotenuse of a right triangle."
  parameters:
    legA: {type: number, required: true, description: "First leg."}
    legB: {type: number, required: true, description: "Second leg."}
    precision: {type: integer, default: 2, description: "Decimal places."}
- name: heronArea
  description: "Find a triangle's area from its three sides."
  parameters:
    sides: {type: "list[number]", required: true, description: "The three side lengths."}
- name: lawOfCosines
  description: "Find a triangle's third side from two sides and the angle between them."
  parameters:
    sideA: {type: number, required: true, description: "First side."}
    sideB: {type: number, required: true, description: "Second side."}
    angle: {type: number, required: true, description: "The included angle."}
    radians: {type: boolean, default: false, description: "Whether the angle is in radians."}
requests:
- query: "A right triangle has legs of 11 and 23. How long is its longest side?"
  code: |-
    var_1 = solveHypotenuse(legA=11, legB=23)
- query: "What is the diagonal of a 48 by 27 inch screen, to four decimal places?"
  code: |-
    var_1 = solveHypotenuse(legA=48, legB=27, precision=4)
- query: "Calculate the area of a triangle whose sides are 13, 17 and 22."
  code: |-
    var_1 = heronArea(sides=[13, 17, 22])
- query: "How large is an equilateral triangle with sides of 6.4?"
  code: |-
    var_1 = heronArea(sides=[6.4, 6.4, 6.4])
- query: "Two sides measuring 19 and 26 meet at 112 degrees. Find the third side."
  code: |-
    var_1 = lawOfCosines(sideA=19, sideB=26, angle=112)
- query: "Apply the law of cosines with an angle of 0.785 radians between sides of 3.5 and 8."
  code: |-
    var_1 = lawOfCosines(sideA=3.5, sideB=8, angle=0.785, radians=True)
- query: "Find the hypotenuses for the legs 7 and 24, 20 and 21, and 2.5 and 6."
  code: |-
    var_1 = solveHypotenuse(legA=7, legB=24)
    var_2 = solveHypotenuse(legA=20, legB=21)
    var_3 = solveHypotenuse(legA=2.5, legB=6)
- query: "With sides of 10 and 14, how long is the third side at 30, 75 and 140 degrees?"
  code: |-
    var_1 = lawOfCosines(sideA=10, sideB=14, angle=30)
    var_2 = lawOfCosines(sideA=10, sideB=14, angle=75)
    var_3 = lawOfCosines(sideA=10, sideB=14, angle=140)
- query: "I am building a deck this summer. One corner brace has perpendicular legs of 18 and 30 inches. The shade sail above it has edges of 12, 14 and 16 feet. How long is the brace's diagonal, and what is the area of the sail?"
  code: |-
    var_1 = solveHypotenuse(legA=18, legB=30)
    var_2 = heronArea(sides=[12, 14, 16])
- query: "Which is bigger, a 9-10-11 triangle or a 6-12-13 triangle? Calculate both areas."
  code: |-
    var_1 = heronArea(sides=[9, 10, 11])
    var_2 = heronArea(sides=[6, 12, 13])
- query: "Pair a leg of 5 or 8 with a leg of 9 or 15 in every way, and give each hypotenuse to one decimal."
  code: |-
    var_1 = solveHypotenuse(legA=5, legB=9, precision=1)
    var_2 = solveHypotenuse(legA=5, legB=15, precision=1)
    var_3 = solveHypotenuse(legA=8, legB=9, precision=1)
    var_4 = solveHypotenuse(legA=8, legB=15, precision=1)
- query: "Calculate the volume of a sphere with a radius of 7."
  code: "#Unanswerable_Invalid_Query_Error"

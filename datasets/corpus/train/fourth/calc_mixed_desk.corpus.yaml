tools:
- name: greatestCommonDivisor
  description: "Find the greatest common divisor of a list of integers."
  read_only: true
  parameters:
    numbers: {type: "list[integer]", required: true, description: "The integers."}
- name: kineticEnergy
  description: "Calculate the kinetic energy of a moving object."
  read_only: true
  parameters:
    mass: {type: number, required: true, description: "Mass in kg."}
    velocity: {type: number, required: true, description: "Velocity in m/s."}
- name: calculateTip
  description: "Calculate the tip on a bill."
  read_only: true
  parameters:
    bill: {type: number, required: true, description: "Bill amount."}
    percent: {type: number, default: 18, description: "Tip percentage."}
    people: {type: integer, default: 1, description: "Number of people sharing."}
- name: polygonArea
  description: "Find the area of a regular polygon."
  read_only: true
  parameters:
    sides: {type: integer, required: true, description: "Number of sides."}
    sideLength: {type: number, required: true, description: "Length of one side."}
requests:
- query: "What is the largest number that divides 462, 1078 and 154?"
  code: |-
    var_1 = greatestCommonDivisor(numbers=[462, 1078, 154])
- query: "Calculate the kinetic energy of a 1,350 kg car moving at 27 m/s."
  code: |-
    var_1 = kineticEnergy(mass=1350, velocity=27)
- query: "How much should I tip on $86.40?"
  code: |-
    var_1 = calculateTip(bill=86.40)
- query: "Six of us had dinner for $243. Work out a 20% tip and split it."
  code: |-
    var_1 = calculateTip(bill=243, percent=20, people=6)
- query: "Find the area of a regular octagon with sides of 5.5."
  code: |-
    var_1 = polygonArea(sides=8, sideLength=5.5)
- query: "How much energy does a 58 gram tennis ball carry at 49 m/s?"
  code: |-
    var_1 = kineticEnergy(mass=0.058, velocity=49)
- query: "Get the areas of a regular pentagon, hexagon and decagon, all with a side length of 12."
  code: |-
    var_1 = polygonArea(sides=5, sideLength=12)
    var_2 = polygonArea(sides=6, sideLength=12)
    var_3 = polygonArea(sides=10, sideLength=12)
- query: "Find the GCD of 84 and 126, and the GCD of 391 and 667."
  code: |-
    var_1 = greatestCommonDivisor(numbers=[84, 126])
    var_2 = greatestCommonDivisor(numbers=[391, 667])
- query: "I am helping my son with homework at a diner. He needs the greatest common divisor of 96 and 180. He also needs the kinetic energy of a 4 kg ball rolling at 3 m/s and the area of a regular heptagon with side 9. And while you are at it, what is a 22% tip on our $37.50 check?"
  code: |-
    var_1 = greatestCommonDivisor(numbers=[96, 180])
    var_2 = kineticEnergy(mass=4, velocity=3)
    var_3 = polygonArea(sides=7, sideLength=9)
    var_4 = calculateTip(bill=37.50, percent=22)
- query: "Compute the kinetic energy for masses of 2 and 7 kg at each of 5, 10 and 20 m/s."
  code: |-
    var_1 = kineticEnergy(mass=2, velocity=5)
    var_2 = kineticEnergy(mass=2, velocity=10)
    var_3 = kineticEnergy(mass=2, velocity=20)
    var_4 = kineticEnergy(mass=7, velocity=5)
    var_5 = kineticEnergy(mass=7, velocity=10)
    var_6 = kineticEnergy(mass=7, velocity=20)
- query: "Show me tips of 15% and 25% on a $112 bill shared by three people."
  code: |-
    var_1 = calculateTip(bill=112, percent=15, people=3)
    var_2 = calculateTip(bill=112, percent=25, people=3)
- query: "What is the boiling point of ethanol at 2 atm?"
  code: "#Unanswerable_Invalid_Query_Error"

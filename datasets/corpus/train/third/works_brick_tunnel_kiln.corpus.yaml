tools:
- name: extrudeRun
  description: Make unfired bricks and stack them on kiln cars.
  parameters:
    clay: {enum: [red, buff, blue], required: true}
    thousands: {type: integer, required: true, description: Quantity in thousands of bricks}
    face: {enum: [smooth, sanded, rustic]}
    perforated: {type: boolean}
    heightMm: {type: integer}
  returns: {properties: {cars: "list[integer]"}}
- name: dryCar
  parameters:
    car: {type: integer, required: true}
    hours: {type: integer}
- name: carMoisture
  description: "Water left in a car's bricks, in percent."
  read_only: true
  parameters:
    car: {type: integer, required: true}
  returns: {type: number}
- name: pushCar
  description: Send a car into the kiln to be fired.
  parameters:
    car: {type: integer, required: true}
- name: listCars
  description: "Cars at a place, the one that has been there longest first."
  read_only: true
  parameters:
    at: {enum: [dryer, siding, kiln, unloading], required: true}
    clay: {enum: [red, buff, blue]}
  returns: {type: array, items: {properties: {car: integer, bricks: integer}}}
- name: getZone
  read_only: true
  parameters:
    zone: {type: integer, required: true}
  returns: {properties: {actualC: integer, targetC: integer}}
- name: setZone
  parameters:
    zone: {type: integer, required: true}
    targetC: {type: integer, required: true}
    reducing: {type: boolean, description: Starve the fire of oxygen}
- name: gradeCar
  description: Classify a fired car.
  parameters:
    car: {type: integer, required: true}
    grade: {enum: [best, seconds, rubble], required: true}
requests:
- query: "in with 57"
  code: var_1 = pushCar(car=57)
- query: "The conservation officer has finally approved the sample for the 14 cottages, so we can make them. It's 36,000 in the yellowish clay with a sand finish, 7.3 cm tall to match the old work, and they must be solid, with no holes."
  code: var_1 = extrudeRun(clay="buff", thousands=36, face="sanded", perforated=False, heightMm=73)
- query: "zone 6 up fifteen on its target"
  code: |-
    var_1 = getZone(zone=6)
    var_2 = setZone(zone=6, targetC=var_1.targetC + 15)
- query: "make twelve thousand reds and give them two days in the dryer"
  code: |-
    var_1 = extrudeRun(clay="red", thousands=12)
    for loop_var in var_1.cars:
        temp_1 = dryCar(car=loop_var, hours=48)
- query: "back car 57 out of the kiln, it went in too soon"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "21 perfect, 22 a bit chipped but saleable, 23 melted into one lump"
  code: |-
    var_1 = gradeCar(car=21, grade="best")
    var_2 = gradeCar(car=22, grade="seconds")
    var_3 = gradeCar(car=23, grade="rubble")
- query: "We blew up half a car last month by firing it damp, and it took 3 days to clear the tunnel. So check car 88: under 2 percent and it can go in, but anything more and it needs another 12 hours' drying."
  code: |-
    var_1 = carMoisture(car=88)
    if var_1 < 2:
        temp_1 = pushCar(car=88)
    else:
        temp_2 = dryCar(car=88, hours=12)
- messages:
  - {role: user, content: "push 40 and set zone 8 to 1250"}
  - {role: assistant, content: "var_1 = pushCar(car=40)\nvar_2 = setZone(zone=8, targetC=1250)"}
  query: |-
    Result of pushCar: null
    Error in setZone: the burners top out at 1180
  code: var_1 = setZone(zone=8, targetC=1180)
- query: "run some smooth blues"
  code: |-
    var_1 = ask_user(question="What is the quantity in thousands?")
    var_2 = extrudeRun(clay="blue", thousands=var_1, face="smooth")
- query: "fire whichever has waited longest on the siding"
  code: |-
    var_1 = listCars(at="siding")
    var_2 = pushCar(car=var_1[0].car)
- query: "how hot is 4 really"
  code: var_1 = getZone(zone=4)
- query: "how much gas did we burn last week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "zones 9 and 10 at 1120, choke the air"
  code: |-
    var_1 = setZone(zone=9, targetC=1120, reducing=True)
    var_2 = setZone(zone=10, targetC=1120, reducing=True)
- query: "any buff being fired at the moment?"
  code: var_1 = listCars(at="kiln", clay="buff")
- messages:
  - {role: user, content: "what's at unloading"}
  - {role: assistant, content: 'var_1 = listCars(at="unloading")'}
  context: 'Result of listCars: [{"car": 14, "bricks": 4200}, {"car": 19, "bricks": 1600}]'
  query: "the part-loaded one is only fit for hardcore"
  code: var_1 = gradeCar(car=19, grade="rubble")
- query: "The power cut on Tuesday dropped the kiln by 200 degrees and all the reds that were inside have come out pale. They're sound enough to sell cheaply, so mark every red car that's at unloading as second quality."
  code: |-
    var_1 = listCars(at="unloading", clay="red")
    for loop_var in var_1:
        temp_1 = gradeCar(car=loop_var.car, grade="seconds")
- query: "I've looked over car 66, record it"
  code: |-
    var_1 = ask_user(question="What is the grade?")
    var_2 = gradeCar(car=66, grade=var_1)
- query: "is the oldest one in the dryer dry yet"
  code: |-
    var_1 = listCars(at="dryer")
    var_2 = carMoisture(car=var_1[0].car)
- query: "73 still feels clammy, back in for a day and a half"
  code: var_1 = dryCar(car=73, hours=36)
- query: "How many bricks do I need for a 10 metre garden wall?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The step between zones 2 and 3 is too sharp, and I think that's why we're seeing cracks in about 5 percent of the ware. Give zone 2 a target 100 degrees under whatever zone 3 is actually running at."
  code: |-
    var_1 = getZone(zone=3)
    var_2 = setZone(zone=2, targetC=var_1.actualC - 100)
- messages:
  - {role: user, content: "20k rustic reds with holes"}
  - {role: assistant, content: 'var_1 = extrudeRun(clay="red", thousands=20, face="rustic", perforated=True)'}
  query: "then that again in blue"
  code: var_1 = extrudeRun(clay="blue", thousands=20, face="rustic", perforated=True)
- query: "moisture on 31, 32"
  code: |-
    var_1 = carMoisture(car=31)
    var_2 = carMoisture(car=32)
- query: "7 to 1040, normal air"
  code: var_1 = setZone(zone=7, targetC=1040, reducing=False)

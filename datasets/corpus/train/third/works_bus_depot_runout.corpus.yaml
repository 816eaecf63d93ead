tools:
- name: busByPlate
  read_only: true
  parameters:
    plate: {type: string, required: true}
  returns: {properties: {fleetNo: integer}}
- name: spareBuses
  description: "Buses without work, longest range first."
  read_only: true
  parameters:
    body: {enum: [single, double, articulated, mini]}
    electric: {type: boolean}
    minSeats: {type: integer}
  returns: {type: array, items: {properties: {fleetNo: integer, rangeKm: integer}}}
- name: getDuty
  description: A day's piece of work with its bus and driver.
  read_only: true
  parameters:
    duty: {type: string, required: true}
  returns: {properties: {fleetNo: integer, driverId: string, km: integer}}
- name: setDutyBus
  parameters:
    duty: {type: string, required: true}
    fleetNo: {type: integer, required: true}
- name: setDutyDriver
  parameters:
    duty: {type: string, required: true}
    driverId: {type: string, required: true}
- name: driverByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {driverId: string, duties: "list[string]"}}
- name: signOn
  description: A driver has reported for work.
  parameters:
    driverId: {type: string, required: true}
    time: {type: string, format: time}
- name: markAbsent
  parameters:
    driverId: {type: string, required: true}
    why: {enum: [sick, holiday, training, unexplained]}
- name: reportDefect
  parameters:
    fleetNo: {type: integer, required: true}
    system: {enum: [brakes, doors, lights, ramp, heating], required: true}
    drivable: {type: boolean}
- name: sendToWash
  parameters:
    fleetNo: {type: integer, required: true}
    inside: {type: boolean}
    outside: {type: boolean}
- name: parkInLane
  parameters:
    fleetNo: {type: integer, required: true}
    lane: {type: string, required: true}
- name: chargeBus
  parameters:
    fleetNo: {type: integer, required: true}
    toPercent: {type: integer}
    readyBy: {type: string, format: time}
- name: dropDuty
  description: Declare that a duty will not run.
  parameters:
    duty: {type: string, required: true}
requests:
- query: "4412's wheelchair thing is jammed, still fine to drive"
  code: var_1 = reportDefect(fleetNo=4412, system="ramp", drivable=True)
- query: "Abdi Warsame's just walked in, ten to six in the morning"
  code: |-
    var_1 = driverByName(name="Abdi Warsame")
    var_2 = signOn(driverId=var_1.driverId, time="05:50")
- query: "Duty 36A does the school run and they had 14 kids standing yesterday. Find it a spare double decker with 75 seats or more, and not a battery one because of the hills. Use whichever will go furthest."
  code: |-
    var_1 = spareBuses(body="double", electric=False, minSeats=75)
    var_2 = setDutyBus(duty="36A", fleetNo=var_1[0].fleetNo)
- query: "when's the next 42 from the town hall?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "someone was sick on the bus working 12C. Interior only, the outside's fine."
  code: |-
    var_1 = getDuty(duty="12C")
    var_2 = sendToWash(fleetNo=var_1.fleetNo, inside=True, outside=False)
- query: "7020 full by half four tomorrow morning"
  code: var_1 = chargeBus(fleetNo=7020, toPercent=100, readyBy="04:30")
- query: "Mei Ling Chow has rung in with flu and reckons she'll be off for 5 days. Mark her down, and since we have nobody on standby, none of her duties are going to run."
  code: |-
    var_1 = driverByName(name="Mei Ling Chow")
    var_2 = markAbsent(driverId=var_1.driverId, why="sick")
    for loop_var in var_1.duties:
        temp_1 = dropDuty(duty=loop_var)
- messages:
  - {role: user, content: "wash 3310 and put it in lane F"}
  - {role: assistant, content: "var_1 = sendToWash(fleetNo=3310)\nvar_2 = parkInLane(fleetNo=3310, lane=\"F\")"}
  query: |-
    Result of sendToWash: null
    Error in parkInLane: lane F is full, overflow is lane X
  code: var_1 = parkInLane(fleetNo=3310, lane="X")
- query: "something's wrong with 5108, write it up"
  code: |-
    var_1 = ask_user(question="What is the faulty system?")
    var_2 = reportDefect(fleetNo=5108, system=var_1)
- query: "dr_44 on a course, dr_51 hasn't turned up and isn't answering"
  code: |-
    var_1 = markAbsent(driverId="dr_44", why="training")
    var_2 = markAbsent(driverId="dr_51", why="unexplained")
- query: "passengers are freezing on YX68 UWD"
  code: |-
    var_1 = busByPlate(plate="YX68 UWD")
    var_2 = reportDefect(fleetNo=var_1.fleetNo, system="heating")
- query: "dr_9 covers 8B"
  code: var_1 = setDutyDriver(duty="8B", driverId="dr_9")
- query: "Pay dr_9 two hours' overtime"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The bus for duty 21D has failed its walk-round check 10 minutes before it's due out. That route has a narrow bridge and can only take a minibus. If one is spare put the first on it, otherwise the duty is lost."
  code: |-
    var_1 = spareBuses(body="mini")
    if len(var_1) > 0:
        temp_1 = setDutyBus(duty="21D", fleetNo=var_1[0].fleetNo)
    else:
        temp_2 = dropDuty(duty="21D")
- query: "got any bendy buses doing nothing?"
  code: var_1 = spareBuses(body="articulated")
- messages:
  - {role: user, content: "who's on 5A"}
  - {role: assistant, content: 'var_1 = getDuty(duty="5A")'}
  context: 'Result of getDuty: {"fleetNo": 6604, "driverId": "dr_120", "km": 188}'
  query: "she's here"
  code: var_1 = signOn(driverId="dr_120")
- query: "swap the buses on 2A and 2B"
  code: |-
    var_1 = getDuty(duty="2A")
    var_2 = getDuty(duty="2B")
    var_3 = setDutyBus(duty="2A", fleetNo=var_2.fleetNo)
    var_4 = setDutyBus(duty="2B", fleetNo=var_1.fleetNo)
- query: "plug in any spare electric with under 120 km in it"
  code: |-
    var_1 = spareBuses(electric=True)
    for loop_var in var_1:
        if loop_var.rangeKm < 120:
            temp_1 = chargeBus(fleetNo=loop_var.fleetNo)
- query: "Give Tomasz Wrona a duty"
  code: |-
    var_1 = driverByName(name="Tomasz Wrona")
    var_2 = ask_user(question="What is the duty?")
    var_3 = setDutyDriver(duty=var_2, driverId=var_1.driverId)
- query: "2201 and 2207 both lane B"
  code: |-
    var_1 = parkInLane(fleetNo=2201, lane="B")
    var_2 = parkInLane(fleetNo=2207, lane="B")
- query: "divert the 17 around the High Street roadworks"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "charge 7001 to 80"}
  - {role: assistant, content: "var_1 = chargeBus(fleetNo=7001, toPercent=80)"}
  query: "likewise plate LG21 HZC"
  code: |-
    var_1 = busByPlate(plate="LG21 HZC")
    var_2 = chargeBus(fleetNo=var_1.fleetNo, toPercent=80)
- query: "I was coming down Station Hill in 4090 with about 20 on board when the pedal went nearly to the floor and she barely stopped. I've got everyone off and I'm not moving it another yard."
  code: var_1 = reportDefect(fleetNo=4090, system="brakes", drivable=False)
- query: "6150 takes 19E"
  code: var_1 = setDutyBus(duty="19E", fleetNo=6150)

tools:
- name: fleetRobots
  description: "The warehouse's mobile robots, fullest battery first."
  read_only: true
  parameters:
    activity: {enum: [idle, working, charging, stuck], description: This keeps only the robots that are doing this.}
    zone: {type: string, description: This keeps only the robots in the named zone.}
  returns: {type: array, items: {properties: {robotId: string, batteryPct: integer}}}
- name: robotStatus
  description: What one robot is doing and where.
  read_only: true
  parameters:
    robotId: {type: string, required: true, description: "This is the ID painted on the robot, such as AMR-3."}
  returns: {properties: {station: string, zone: string, batteryPct: integer, missionId: string, loaded: boolean}}
- name: missionTransport
  description: Has a load carried from one station to another.
  parameters:
    pickup: {type: string, required: true, description: This is the station where the load is waiting.}
    dropoff: {type: string, required: true, description: This is the station where the load is wanted.}
    robotId: {type: string, description: "This picks the robot, which the fleet otherwise does itself."}
    payloadKg: {type: integer, description: This is the weight of the load in kilograms.}
    urgent: {type: boolean, description: This puts the mission at the front of the queue.}
  returns: {properties: {missionId: string}}
- name: missionGoTo
  description: Sends a robot to a station without picking anything up.
  parameters:
    robotId: {type: string, required: true, description: This is the robot to send.}
    station: {type: string, required: true, description: This is where it should go.}
- name: missionCharge
  description: Sends a robot to the nearest free charger.
  parameters:
    robotId: {type: string, required: true, description: This is the robot to send.}
    untilPct: {type: integer, default: 90, description: This is the battery level at which it leaves the charger.}
- name: missionAbort
  description: Cancels a mission.
  parameters:
    missionId: {type: string, required: true, description: "This is the mission's ID, such as M-500."}
- name: zoneRestrict
  description: Closes a zone to robots or slows them in it.
  parameters:
    zone: {type: string, required: true, description: This is the name of the zone.}
    rule: {enum: [keep_out, slow, one_way], required: true, description: This is the restriction to apply.}
    durationMin: {type: integer, description: The restriction lifts itself after this many minutes.}
requests:
- query: "Pack 2 is waiting on the half-tonne pallet at Dock 7, top priority"
  code: var_1 = missionTransport(pickup="Dock 7", dropoff="Pack 2", payloadKg=500, urgent=True)
- query: "whatever AMR-14 is doing, call it off"
  code: |-
    var_1 = robotStatus(robotId="AMR-14")
    var_2 = missionAbort(missionId=var_1.missionId)
- query: "Someone has dropped a case of olive oil, 12 bottles, and it's all over the floor in Aisle 9. The cleaners reckon they need three quarters of an hour. I don't want any robots going in there until then."
  code: var_1 = zoneRestrict(zone="Aisle 9", rule="keep_out", durationMin=45)
- query: "show me AMR-2's camera feed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "idle robots under 40% should go and plug in"
  code: |-
    var_1 = fleetRobots(activity="idle")
    for loop_var in var_1:
        if loop_var.batteryPct < 40:
            temp_1 = missionCharge(robotId=loop_var.robotId)
- query: "AMR-1 and AMR-6 to Workshop"
  code: |-
    var_1 = missionGoTo(robotId="AMR-1", station="Workshop")
    var_2 = missionGoTo(robotId="AMR-6", station="Workshop")
- query: "is anybody stuck in Mezzanine"
  code: var_1 = fleetRobots(activity="stuck", zone="Mezzanine")
- query: "use the idle robot with the most charge to take the load at Rack 40 to Returns"
  code: |-
    var_1 = fleetRobots(activity="idle")
    var_2 = missionTransport(pickup="Rack 40", dropoff="Returns", robotId=var_1[0].robotId)
- query: "there's a tote ready at Kitting, have it collected"
  code: |-
    var_1 = ask_user(question="What is the drop-off station?")
    var_2 = missionTransport(pickup="Kitting", dropoff=var_1)
- query: "fill AMR-9 right up"
  code: var_1 = missionCharge(robotId="AMR-9", untilPct=100)
- query: "The 3 o'clock lorry has just been unloaded and there are six pallets standing at Inbound A, blocking the fire door. A robot only takes one at a time. They all need to end up at Buffer."
  code: |-
    for loop_var in range(6):
        temp_1 = missionTransport(pickup="Inbound A", dropoff="Buffer")
- query: "how many boxes of SKU 4471 are on Rack 12?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send AMR-8 to where AMR-5 is"
  code: |-
    var_1 = robotStatus(robotId="AMR-5")
    var_2 = missionGoTo(robotId="AMR-8", station=var_1.station)
- query: "school tour coming: robots should crawl in Packing and Shipping for two hours"
  code: |-
    var_1 = zoneRestrict(zone="Packing", rule="slow", durationMin=120)
    var_2 = zoneRestrict(zone="Shipping", rule="slow", durationMin=120)
- messages:
  - {role: user, content: "move the cart from Line 1 to QA"}
  - {role: assistant, content: 'var_1 = missionTransport(pickup="Line 1", dropoff="QA")'}
  context: 'Result of missionTransport: {"missionId": "M-7731"}'
  query: "no wait, cancel that, it goes to Rework"
  code: |-
    var_1 = missionAbort(missionId="M-7731")
    var_2 = missionTransport(pickup="Line 1", dropoff="Rework")
- query: "where's AMR-22 got to"
  code: var_1 = robotStatus(robotId="AMR-22")
- query: "If AMR-4 is carrying something send it to Dock 1, else to charge"
  code: |-
    var_1 = robotStatus(robotId="AMR-4")
    if var_1.loaded:
        temp_1 = missionGoTo(robotId="AMR-4", station="Dock 1")
    else:
        temp_2 = missionCharge(robotId="AMR-4")
- query: "AMR-17 has lost a wheel and the technician will be kneeling on the floor next to it for a good while. I don't know which part of the building it's in, but close that zone to the other robots."
  code: |-
    var_1 = robotStatus(robotId="AMR-17")
    var_2 = zoneRestrict(zone=var_1.zone, rule="keep_out")
- query: "remap the building, we moved the shelving"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "scrap M-12 and M-15"
  code: |-
    var_1 = missionAbort(missionId="M-12")
    var_2 = missionAbort(missionId="M-15")
- query: "bring me what's at Stores"
  context: "Today is Tuesday 2024-04-09. The user works at the station Bench 5."
  code: var_1 = missionTransport(pickup="Stores", dropoff="Bench 5")
- query: "charge whichever robot has the flattest battery, to 80"
  code: |-
    var_1 = fleetRobots()
    var_2 = missionCharge(robotId=var_1[-1].robotId, untilPct=80)
- query: "Cross Corridor is too narrow to pass in, make it single direction"
  code: var_1 = zoneRestrict(zone="Cross Corridor", rule="one_way")
- messages:
  - {role: user, content: "AMR-3 to carry 350 kg from Press to Paint"}
  - {role: assistant, content: 'var_1 = missionTransport(pickup="Press", dropoff="Paint", robotId="AMR-3", payloadKg=350)'}
  query: "Error in missionTransport: AMR-3 carries 250 kg at most; AMR-11 is free and can take this load"
  code: var_1 = missionTransport(pickup="Press", dropoff="Paint", robotId="AMR-11", payloadKg=350)

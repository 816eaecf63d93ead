tools:
- name: pilot.find
  description: "Look up a member."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Pilot ID, e.g. PL-33"}
- name: fleet.list
  description: "List aircraft."
  read_only: true
  parameters:
    min_seats: {type: integer}
    ifr: {type: boolean, description: "Equipped for instrument flight"}
    base: {type: string, description: "Airfield name"}
  returns: {type: array, items: {properties: {tail: string, hours_to_inspection: number}}}
- name: fleet.reserve
  description: "Reserve an aircraft."
  parameters:
    tail: {type: string, required: true}
    pilot: {type: string, required: true}
    date: {type: string, format: date, required: true}
    time: {type: string, required: true, description: "HHMM, 24-hour"}
    instructor: {type: boolean}
- name: fleet.fuel
  description: "Order fuel."
  parameters:
    tail: {type: string, required: true}
    level: {enum: [tabs, full], required: true}
- name: fleet.report_defect
  description: "Note a defect. The aircraft keeps flying."
  parameters:
    tail: {type: string, required: true}
    defect: {type: string, required: true}
- name: fleet.ground
  description: "Take an aircraft out of service."
  parameters:
    tail: {type: string, required: true}
- name: log.flight
  description: "Log a flight."
  parameters:
    pilot: {type: string, required: true}
    tail: {type: string, required: true}
    hours: {type: number, required: true}
    landings: {type: integer}
    night: {type: boolean}
- name: hangar.move
  description: "Have an aircraft towed."
  parameters:
    tail: {type: string, required: true}
    to: {enum: [hangar, ramp], required: true}
requests:
- query: "N412CP PL-6 2026-05-09 7am dual w/ CFI"
  code: |-
    var_1 = fleet.reserve(tail="N412CP", pilot="PL-6", date="2026-05-09", time="0700", instructor=True)
- query: "Reserve N412CP for Gail Munro on May 9, 2026 at 3:30 pm."
  code: |-
    var_1 = pilot.find(name="Gail Munro")
    var_2 = fleet.reserve(tail="N412CP", pilot=var_1, date="2026-05-09", time="1530")
- query: "PL-20 has promised his 2 nieces a look at the fall colors and says his instructor would be proud of his planning. He wants N88TQ on the last day of the month at 10 in the morning, topped right off."
  context: "Today is Tuesday 2026-10-27."
  code: |-
    var_1 = fleet.reserve(tail="N88TQ", pilot="PL-20", date="2026-10-31", time="1000")
    var_2 = fleet.fuel(tail="N88TQ", level="full")
- query: "squawk N5531D: \"left strobe out\""
  code: |-
    var_1 = fleet.report_defect(tail="N5531D", defect="left strobe out")
- query: "N5531D had a prop strike on runway 27 about 20 minutes ago, nobody hurt, thank goodness. No one is to fly it."
  code: |-
    var_1 = fleet.ground(tail="N5531D")
- query: "PL-2 N88TQ 1h30, 6 ldgs, after dark"
  code: |-
    var_1 = log.flight(pilot="PL-2", tail="N88TQ", hours=1.5, landings=6, night=True)
- query: "Tariq Bell took N412CP over to the pancake breakfast, 62 miles each way, and says he ate 5. It was two hours in all, so please log it."
  code: |-
    var_1 = pilot.find(name="Tariq Bell")
    var_2 = log.flight(pilot=var_1, tail="N412CP", hours=2)
- query: "Which aircraft seat at least four and can be flown on instruments?"
  code: |-
    var_1 = fleet.list(min_seats=4, ifr=True)
- query: "hail coming, everything at Millbrook inside"
  code: |-
    var_1 = fleet.list(base="Millbrook")
    for loop_var in var_1:
        temp_1 = hangar.move(tail=loop_var.tail, to="hangar")
- query: "Fill the tanks of all the IFR aircraft at Eastfield."
  code: |-
    var_1 = fleet.list(ifr=True, base="Eastfield")
    for loop_var in var_1:
        temp_1 = fleet.fuel(tail=loop_var.tail, level="full")
- query: "Our mechanic, Lou, nearly had a fit when one came back 3 hours over last month. At Millbrook, take anything with less than 2 hours to its inspection out of service."
  code: |-
    var_1 = fleet.list(base="Millbrook")
    for loop_var in var_1:
        if loop_var.hours_to_inspection < 2:
            temp_1 = fleet.ground(tail=loop_var.tail)
- query: "N7720K tabs, N301AV to the brim"
  code: |-
    var_1 = fleet.fuel(tail="N7720K", level="tabs")
    var_2 = fleet.fuel(tail="N301AV", level="full")
- query: "Log a flight for PL-14 in N301AV."
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = log.flight(pilot="PL-14", tail="N301AV", hours=var_1)
- query: "METAR for Eastfield"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PL-9 is going up to the lake with 3 friends and a cooler, and he's never crossed the border before. Can you file his flight plan?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Pull N88TQ out of the hangar."}
  - role: assistant
    content: |-
      var_1 = hangar.move(tail="N88TQ", to="ramp")
  query: "and put N7720K away"
  code: |-
    var_1 = hangar.move(tail="N7720K", to="hangar")
- messages:
  - {role: user, content: "six-seaters or bigger"}
  - role: assistant
    content: |-
      var_1 = fleet.list(min_seats=6)
  query: "that one, PL-1, 2026-08-15 noon"
  context: "Result of fleet.list: [{\"tail\": \"N960BE\", \"hours_to_inspection\": 41.5}]"
  code: |-
    var_1 = fleet.reserve(tail="N960BE", pilot="PL-1", date="2026-08-15", time="1200")
- query: "PL-45 is just back, 45 minutes in N7720K, and grinning because he beat Lou's time to the ridge. Log it, and note \"door seal whistles\" against the plane, though it's fine to fly."
  code: |-
    var_1 = log.flight(pilot="PL-45", tail="N7720K", hours=0.75)
    var_2 = fleet.report_defect(tail="N7720K", defect="door seal whistles")
- query: "Ground N301AV and have it towed indoors."
  code: |-
    var_1 = fleet.ground(tail="N301AV")
    var_2 = hangar.move(tail="N301AV", to="hangar")
- query: "Is Sven Aalto a member?"
  code: |-
    var_1 = pilot.find(name="Sven Aalto")
- query: "A prospective member with 250 hours and a family of 3 is coming for a look around on Sunday. What do we keep at Eastfield?"
  code: |-
    var_1 = fleet.list(base="Eastfield")
- query: "Ana Cruz solo, no instructor, N5531D tmrw 4:15pm"
  context: "Today is Thursday 2026-03-05."
  code: |-
    var_1 = pilot.find(name="Ana Cruz")
    var_2 = fleet.reserve(tail="N5531D", pilot=var_1, date="2026-03-06", time="1615", instructor=False)
- query: "Log 2.3 hours for PL-8 in N960BE."
  code: |-
    var_1 = log.flight(pilot="PL-8", tail="N960BE", hours=2.3)
- query: "The scouts are coming at 10 to get their aviation badge, all 18 of them, and they'd like something to sit in. Have N412CP brought out onto the apron."
  code: |-
    var_1 = hangar.move(tail="N412CP", to="ramp")

tools:
- name: loco
  description: An engine by its nameplate.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {no: integer, fit: boolean, days_since_washout: integer}}
- name: vol
  description: A volunteer by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {vid: string, medical_ok: boolean}}
- name: trains
  description: "Departures on a day, in order."
  read_only: true
  parameters:
    d: {type: string, format: date, required: true}
    kind: {enum: [ordinary, dining, santa, charter]}
  returns: {type: array, items: {properties: {headcode: string, loco_no: integer, coaches: integer, sold_out: boolean}}}
- name: alloc
  description: Choose the engine that hauls a train.
  parameters:
    headcode: {type: string, required: true, description: Such as 2B14}
    loco_no: {type: integer, required: true}
- name: turn
  description: Roster a volunteer on a train.
  parameters:
    headcode: {type: string, required: true}
    vid: {type: string, required: true, description: Such as V33}
    as: {enum: [driver, fireman, guard, tti, steward], required: true, description: A tti checks tickets}
- name: consist
  description: Set how a train is made up.
  parameters:
    headcode: {type: string, required: true}
    coaches: {type: integer}
    buffet: {type: boolean}
    heat: {type: boolean}
    headboard: {type: string}
- name: coal
  description: Log fuel loaded on an engine.
  parameters:
    loco_no: {type: integer, required: true}
    kg: {type: integer, required: true}
- name: stop_card
  description: Take an engine out of traffic.
  parameters:
    loco_no: {type: integer, required: true}
    why: {enum: [washout, leak, hot_bearing, brakes]}
requests:
- query: "Lady Margaret took two and a half tonnes"
  code: |-
    var_1 = loco(name="Lady Margaret")
    var_2 = coal(loco_no=var_1.no, kg=2500)
- query: "V18 on the shovel for 2B20"
  code: var_1 = turn(headcode="2B20", vid="V18", as="fireman")
- query: "Iron Duke on all the Father Christmas runs on 20 Dec 2025"
  code: |-
    var_1 = loco(name="Iron Duke")
    var_2 = trains(d="2025-12-20", kind="santa")
    for loop_var in var_2:
        temp_1 = alloc(headcode=loop_var.headcode, loco_no=var_1.no)
- query: "family return to Highbridge please"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "1Z50 is for a 90th birthday with about 120 guests. Make it five carriages with \"The Arthur Express\" on the front. They're bringing their own food so leave the buffet car off, and it's January so we must have the warmth on."
  code: var_1 = consist(headcode="1Z50", coaches=5, buffet=False, heat=True, headboard="The Arthur Express")
- query: "Marjorie Okell at the regulator of tomorrow's first train, if her medical's in date"
  context: "Today is Saturday 2026-04-04."
  code: |-
    var_1 = vol(name="Marjorie Okell")
    if var_1.medical_ok:
        temp_1 = trains(d="2026-04-05")
        temp_2 = turn(headcode=temp_1[0].headcode, vid=var_1.vid, as="driver")
- messages:
  - {role: user, content: "Stop 4588 for brakes and put 5521 on 2A02"}
  - role: assistant
    content: |-
      var_1 = stop_card(loco_no=4588, why="brakes")
      var_2 = alloc(headcode="2A02", loco_no=5521)
  query: |-
    Result of stop_card: null
    Error in alloc: 5521 is cold; the standby engine is Foxcote
  code: |-
    var_1 = loco(name="Foxcote")
    var_2 = alloc(headcode="2A02", loco_no=var_1.no)
- query: "Add a carriage to anything that's full on 2025-08-25"
  code: |-
    var_1 = trains(d="2025-08-25")
    for loop_var in var_1:
        if loop_var.sold_out:
            temp_1 = consist(headcode=loop_var.headcode, coaches=loop_var.coaches + 1)
- query: "Rashid Mir is helping on 2C11"
  code: |-
    var_1 = vol(name="Rashid Mir")
    var_2 = ask_user(question="What is the role?")
    var_3 = turn(headcode="2C11", vid=var_1.vid, as=var_2)
- query: "2B08: V4 waving the green flag, V51 clipping tickets, V60 pouring teas"
  code: |-
    var_1 = turn(headcode="2B08", vid="V4", as="guard")
    var_2 = turn(headcode="2B08", vid="V51", as="tti")
    var_3 = turn(headcode="2B08", vid="V60", as="steward")
- query: "7820's axlebox is smoking, she's going nowhere"
  code: var_1 = stop_card(loco_no=7820, why="hot_bearing")
- query: "7820's mended, release her back to traffic"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Stop Braveheart for a washout if it's been more than four weeks"
  code: |-
    var_1 = loco(name="Braveheart")
    if var_1.days_since_washout > 28:
        temp_1 = stop_card(loco_no=var_1.no, why="washout")
- messages:
  - {role: user, content: "what runs 2025-05-05"}
  - {role: assistant, content: 'var_1 = trains(d="2025-05-05")'}
  context: 'Result of trains: [{"headcode": "2A01", "loco_no": 30075, "coaches": 4, "sold_out": false}, {"headcode": "2A07", "loco_no": 47406, "coaches": 6, "sold_out": true}]'
  query: "swap their engines"
  code: |-
    var_1 = alloc(headcode="2A01", loco_no=47406)
    var_2 = alloc(headcode="2A07", loco_no=30075)
- query: "The engine on today's first private hire just had 800 kg tipped in"
  context: "Today is Thursday 2024-10-10."
  code: |-
    var_1 = trains(d="2024-10-10", kind="charter")
    var_2 = coal(loco_no=var_1[0].loco_no, kg=800)
- query: "coaled 1450"
  code: |-
    var_1 = ask_user(question="What is the weight in kilograms?")
    var_2 = coal(loco_no=1450, kg=var_1)
- query: "Are Sir Bedivere and Joyce both serviceable?"
  code: |-
    var_1 = loco(name="Sir Bedivere")
    var_2 = loco(name="Joyce")
- query: "anything with a sit-down meal on Valentine's Day 2026?"
  code: var_1 = trains(d="2026-02-14", kind="dining")
- query: "there are sheep on the line at milepost 4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ted Nowak will be guard all day on 12 July 2025"
  code: |-
    var_1 = vol(name="Ted Nowak")
    var_2 = trains(d="2025-07-12")
    for loop_var in var_2:
        temp_1 = turn(headcode=loop_var.headcode, vid=var_1.vid, as="guard")
- query: "Water's pouring out of Bodmin. Fail her, and have Wells work 2D30."
  code: |-
    var_1 = loco(name="Bodmin")
    var_2 = stop_card(loco_no=var_1.no, why="leak")
    var_3 = loco(name="Wells")
    var_4 = alloc(headcode="2D30", loco_no=var_3.no)
- messages:
  - {role: user, content: "3 coaches on 2E05"}
  - {role: assistant, content: 'var_1 = consist(headcode="2E05", coaches=3)'}
  query: "twice as many on 2E09, with refreshments"
  code: var_1 = consist(headcode="2E09", coaches=6, buffet=True)
- query: "Prince is pulling 1P44"
  code: |-
    var_1 = loco(name="Prince")
    var_2 = alloc(headcode="1P44", loco_no=var_1.no)
- query: "let Bisi Falana serve the meals on 1D70"
  code: |-
    var_1 = vol(name="Bisi Falana")
    var_2 = turn(headcode="1D70", vid=var_1.vid, as="steward")

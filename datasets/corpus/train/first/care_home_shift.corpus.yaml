tools:
- name: resident-in-room
  description: Who lives in a room.
  read_only: true
  parameters:
    room: {type: integer, required: true}
  returns: {properties: {rid: string, name: string, kin_contact: string}}
- name: resident-named
  description: A resident, by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {rid: string, room: integer, kin_contact: string}}
- name: wing-residents
  read_only: true
  parameters:
    wing: {enum: [east, west, garden], required: true}
  returns: {type: array, items: {properties: {rid: string, kin_contact: string, falls_risk: boolean}}}
- name: fluids-add
  description: Note a drink.
  parameters:
    rid: {type: string, required: true, description: "Resident ID, like R12"}
    ml: {type: integer, required: true}
- name: fluids-today
  description: Millilitres drunk since midnight.
  read_only: true
  parameters:
    rid: {type: string, required: true}
  returns: {type: integer}
- name: checks-set
  description: How often staff look in on someone.
  parameters:
    rid: {type: string, required: true}
    every_min: {type: integer, required: true}
    nights_only: {type: boolean}
- name: diet-set
  parameters:
    rid: {type: string, required: true}
    texture: {enum: [regular, soft, minced, pureed]}
    avoid: {type: array, items: {enum: [gluten, dairy, nuts, pork, sugar]}}
- name: incident-file
  parameters:
    rid: {type: string, required: true}
    type: {enum: [fall, skin, medication, wandering], required: true}
    time: {type: string, format: time, description: "HH:MM"}
    witnessed: {type: boolean}
- name: kin-message
  description: Message a relative.
  parameters:
    contact: {type: string, required: true, description: Phone or email}
    text: {type: string, required: true}
requests:
- query: "room 14 had 200ml of tea"
  code: |-
    var_1 = resident-in-room(room=14)
    var_2 = fluids-add(rid=var_1.rid, ml=200)
- query: "R31 can only manage blended food now, and no milk products or pork"
  code: var_1 = diet-set(rid="R31", texture="pureed", avoid=["dairy", "pork"])
- query: "I found Winifred Oakes sitting on the floor by her bed at ten to three this morning. Nobody saw her go down. She's 91 but seems unhurt. Write it up, and tell her family \"Winifred had a tumble but is fine\"."
  code: |-
    var_1 = resident-named(name="Winifred Oakes")
    var_2 = incident-file(rid=var_1.rid, type="fall", time="02:50", witnessed=False)
    var_3 = kin-message(contact=var_1.kin_contact, text="Winifred had a tumble but is fine")
- query: "Send all the garden wing families: No visiting until Monday please"
  code: |-
    var_1 = wing-residents(wing="garden")
    for loop_var in var_1:
        temp_1 = kin-message(contact=loop_var.kin_contact, text="No visiting until Monday please")
- query: "Has R8 had her evening tablets?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "drinks round - R2 150, R5 250, R9 just 50"
  code: |-
    var_1 = fluids-add(rid="R2", ml=150)
    var_2 = fluids-add(rid="R5", ml=250)
    var_3 = fluids-add(rid="R9", ml=50)
- query: "is Stanley Wojcik drinking enough today? what's he on"
  code: |-
    var_1 = resident-named(name="Stanley Wojcik")
    var_2 = fluids-today(rid=var_1.rid)
- query: "look in on R17 every two hours, just overnight"
  code: var_1 = checks-set(rid="R17", every_min=120, nights_only=True)
- query: "east wing: half-hourly checks for those at risk of falling"
  code: |-
    var_1 = wing-residents(wing="east")
    for loop_var in var_1:
        if loop_var.falls_risk:
            temp_1 = checks-set(rid=loop_var.rid, every_min=30)
- query: "need to do an incident form for R22"
  code: |-
    var_1 = ask_user(question="What is the type of incident?")
    var_2 = incident-file(rid="R22", type=var_1)
- messages:
  - {role: user, content: "who's in 6"}
  - {role: assistant, content: var_1 = resident-in-room(room=6)}
  context: 'Result of resident-in-room: {"rid": "R40", "name": "Ida Lindholm", "kin_contact": "per.lindholm@example.com"}'
  query: "ask her son \"Could you bring more slippers?\""
  code: var_1 = kin-message(contact="per.lindholm@example.com", text="Could you bring more slippers?")
- query: "swap my Saturday shift with Blessing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The gentleman in room 21 has been diagnosed coeliac, so sort his meals"
  code: |-
    var_1 = resident-in-room(room=21)
    var_2 = diet-set(rid=var_1.rid, avoid=["gluten"])
- query: "It's going to be 33 degrees this afternoon and the manager is worried about dehydration. Anybody on the west wing who has drunk less than a litre so far should go on hourly checks."
  code: |-
    var_1 = wing-residents(wing="west")
    for loop_var in var_1:
        temp_1 = fluids-today(rid=loop_var.rid)
        if temp_1 < 1000:
            temp_2 = checks-set(rid=loop_var.rid, every_min=60)
- query: "R11 was given someone else's pills at 8.15pm, I saw it happen"
  code: var_1 = incident-file(rid="R11", type="medication", time="20:15", witnessed=True)
- query: "fluid totals for R3 and R4"
  code: |-
    var_1 = fluids-today(rid="R3")
    var_2 = fluids-today(rid="R4")
- query: "Albert Nkemelu got out to the car park again, confused. Log it and put him on 15 minute checks"
  code: |-
    var_1 = resident-named(name="Albert Nkemelu")
    var_2 = incident-file(rid=var_1.rid, type="wandering")
    var_3 = checks-set(rid=var_1.rid, every_min=15)
- query: "flowers have come for Doris Chan, which door?"
  code: var_1 = resident-named(name="Doris Chan")
- query: "if R27 is still under 500ml text 07700 900881 'Mum is not drinking much today'"
  code: |-
    var_1 = fluids-today(rid="R27")
    if var_1 < 500:
        temp_1 = kin-message(contact="07700 900881", text="Mum is not drinking much today")
- query: "Move Mr Pryce from room 3 to room 18"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "R6 back on normal food, R7 down to minced"
  code: |-
    var_1 = diet-set(rid="R6", texture="regular")
    var_2 = diet-set(rid="R7", texture="minced")
- messages:
  - {role: user, content: "R19 just had a juice"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the amount in ml?\")\nvar_2 = fluids-add(rid=\"R19\", ml=var_1)"}
  query: "quarter of a litre"
  code: var_1 = fluids-add(rid="R19", ml=250)
- query: "red pressure sore on the heel of the lady in 9, report pls"
  code: |-
    var_1 = resident-in-room(room=9)
    var_2 = incident-file(rid=var_1.rid, type="skin")
- query: "I'm from the agency and this is my first night here. They have given me the west wing until 7 and a bunch of keys, but no handover sheet, so I don't know who I'm looking after."
  context: "Today is Saturday 2026-11-21."
  code: var_1 = wing-residents(wing="west")

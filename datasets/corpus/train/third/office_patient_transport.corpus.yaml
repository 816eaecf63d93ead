tools:
- name: PTS_Rider
  description: Find a patient on the non-emergency transport list.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {riderNo: string, home: string}}
- name: PTS_Book
  description: Book one journey.
  parameters:
    riderNo: {type: string, required: true, description: Like R7001}
    to: {type: string, required: true}
    pickup: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    mobility: {enum: [walker, wheelchair, stretcher, bariatric]}
    oxygen: {type: boolean}
    escorts: {type: integer}
  returns: {type: string, description: Journey ID}
- name: PTS_Journeys
  description: "Journeys still to run, next first."
  read_only: true
  parameters:
    riderNo: {type: string}
    vehicle: {type: string}
  returns: {type: array, items: {properties: {id: string, allocated: boolean}}}
- name: PTS_Allocate
  parameters:
    id: {type: string, required: true, description: Journey ID like JN55}
    vehicle: {type: string, required: true, description: Call sign like V12}
- name: PTS_Progress
  description: Record how far a journey has got.
  parameters:
    id: {type: string, required: true}
    stage: {enum: [en_route, on_board, dropped_off, no_answer], required: true}
- name: PTS_Cancel
  parameters:
    id: {type: string, required: true}
- name: PTS_Plate
  description: A vehicle's call sign from its number plate.
  read_only: true
  parameters:
    plate: {type: string, required: true}
  returns: {type: string, description: Call sign}
- name: PTS_Break
  description: Stand a crew down for a rest.
  parameters:
    vehicle: {type: string, required: true}
    minutes: {type: integer, required: true}
requests:
- query: "JN310 knocked three times, nobody in"
  code: var_1 = PTS_Progress(id="JN310", stage="no_answer")
- query: "Ward 9 here. R4482 is going to Larchfield Hospice on 14 April 2025, ready at quarter past two. She is 88 and has to travel lying flat. She came off her oxygen on Tuesday so none is needed, and both her daughters will ride with her."
  code: var_1 = PTS_Book(riderNo="R4482", to="Larchfield Hospice", pickup="2025-04-14 14:15", mobility="stretcher", oxygen=False, escorts=2)
- query: "Stanisław Górski can go home today at 4pm"
  context: "Today is Tuesday 2026-01-13."
  code: |-
    var_1 = PTS_Rider(name="Stanisław Górski")
    var_2 = PTS_Book(riderNo=var_1.riderNo, to=var_1.home, pickup="2026-01-13 16:00")
- query: "Where exactly is V4 right now on the map?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "V8 has a flat tyre, V15 takes its work"
  code: |-
    var_1 = PTS_Journeys(vehicle="V8")
    for loop_var in var_1:
        temp_1 = PTS_Allocate(id=loop_var.id, vehicle="V15")
- query: "JN71 delivered, JN72 in the back, and on our way to JN73"
  code: |-
    var_1 = PTS_Progress(id="JN71", stage="dropped_off")
    var_2 = PTS_Progress(id="JN72", stage="on_board")
    var_3 = PTS_Progress(id="JN73", stage="en_route")
- query: "crew of YD21 KXP are due three quarters of an hour for lunch"
  code: |-
    var_1 = PTS_Plate(plate="YD21 KXP")
    var_2 = PTS_Break(vehicle=var_1, minutes=45)
- query: "R905 needs taking to the Eye Infirmary, in his own chair"
  code: |-
    var_1 = ask_user(question="What is the pickup date and time?")
    var_2 = PTS_Book(riderNo="R905", to="Eye Infirmary", pickup=var_1, mobility="wheelchair")
- messages:
  - {role: user, content: "R33 to Oncology, 2 May 2025 9am, on V2"}
  - {role: assistant, content: "var_1 = PTS_Book(riderNo=\"R33\", to=\"Oncology\", pickup=\"2025-05-02 09:00\")\nvar_2 = PTS_Allocate(id=var_1, vehicle=\"V2\")"}
  query: "Result of PTS_Book: \"JN918\"\nError in PTS_Allocate: V2 is full then; V6 has room"
  code: var_1 = PTS_Allocate(id="JN918", vehicle="V6")
- query: "V11 half hour"
  code: var_1 = PTS_Break(vehicle="V11", minutes=30)
- query: "Edith Nakamura's son is driving her next time, so we're not wanted for that one"
  code: |-
    var_1 = PTS_Rider(name="Edith Nakamura")
    var_2 = PTS_Journeys(riderNo=var_1.riderNo)
    var_3 = PTS_Cancel(id=var_2[0].id)
- query: "Move her eye clinic appointment to the afternoon with the consultant"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've borrowed an extra minibus from the next depot until 8 tonight, call sign V40, with a driver who knows the area. Go through the board and give it every journey that hasn't got a vehicle yet."
  code: |-
    var_1 = PTS_Journeys()
    for loop_var in var_1:
        if not loop_var.allocated:
            temp_1 = PTS_Allocate(id=loop_var.id, vehicle="V40")
- query: "JN402 is V3's"
  code: var_1 = PTS_Allocate(id="JN402", vehicle="V3")
- query: "what's left on the run sheet for MF70 UUA"
  code: |-
    var_1 = PTS_Plate(plate="MF70 UUA")
    var_2 = PTS_Journeys(vehicle=var_1)
- messages:
  - {role: user, content: "R18 to Fracture Clinic 6 Oct 2025 at 10:30, can walk"}
  - {role: assistant, content: 'var_1 = PTS_Book(riderNo="R18", to="Fracture Clinic", pickup="2025-10-06 10:30", mobility="walker")'}
  query: "and again a week later"
  code: var_1 = PTS_Book(riderNo="R18", to="Fracture Clinic", pickup="2025-10-13 10:30", mobility="walker")
- query: "V9 can have 20 minutes if they've nothing left to do"
  code: |-
    var_1 = PTS_Journeys(vehicle="V9")
    if len(var_1) == 0:
        temp_1 = PTS_Break(vehicle="V9", minutes=20)
- query: "give V1 a breather"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = PTS_Break(vehicle="V1", minutes=var_1)
- query: "clinic's shut, JN85 and JN88 are off"
  code: |-
    var_1 = PTS_Cancel(id="JN85")
    var_2 = PTS_Cancel(id="JN88")
- query: "Book V8 in at the garage for a new tyre"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "R2260 is on the phone, a bit anxious, and says that he's lost the card with his trips written on it. He has been with us for 3 years and usually goes twice a week. What do we have down for him?"
  code: var_1 = PTS_Journeys(riderNo="R2260")
- messages:
  - {role: user, content: "Take R61 somewhere on 9 July 2024 at noon, I'll confirm where"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the destination?\")\nvar_2 = PTS_Book(riderNo=\"R61\", to=var_1, pickup=\"2024-07-09 12:00\")"}
  query: "St Brigid's Day Unit"
  code: var_1 = PTS_Book(riderNo="R61", to="St Brigid's Day Unit", pickup="2024-07-09 12:00")
- query: "R740 to Chest Clinic tomorrow 8.45am with an O2 cylinder, and V5 will do it"
  context: "Today is Sunday 2025-03-30."
  code: |-
    var_1 = PTS_Book(riderNo="R740", to="Chest Clinic", pickup="2025-03-31 08:45", oxygen=True)
    var_2 = PTS_Allocate(id=var_1, vehicle="V5")
- query: "V7 have set down JN600 and are taking 15"
  code: |-
    var_1 = PTS_Progress(id="JN600", stage="dropped_off")
    var_2 = PTS_Break(vehicle="V7", minutes=15)

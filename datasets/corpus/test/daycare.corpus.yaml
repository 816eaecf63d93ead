tools:
- name: Child_Find
  description: Looks up an enrolled child by name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The child's name as the user gives it.}
  returns: {properties: {child_id: string, room: string, allergies: "list[string]", photo_consent: boolean}}
- name: Room_Register
  description: Lists the children who belong to a room.
  read_only: true
  parameters:
    room: {enum: [Ducklings, Otters, Foxes], required: true, description: The room to list.}
  returns: {type: array, items: {properties: {child_id: string, present: boolean}}}
- name: Room_Vacancies
  description: Counts the unfilled places in a room.
  read_only: true
  parameters:
    room: {enum: [Ducklings, Otters, Foxes], required: true, description: The room to count.}
  returns: {type: integer}
- name: Child_MoveRoom
  description: Transfers a child to another room.
  parameters:
    child_id: {type: string, required: true, description: "The child's ID, such as ch17."}
    room: {enum: [Ducklings, Otters, Foxes], required: true, description: The child's new room.}
- name: Attendance_Mark
  description: Signs a child in or out.
  parameters:
    child_id: {type: string, required: true, description: The child's ID.}
    direction: {enum: [in, out], required: true, description: Whether the child arrives or leaves.}
    time: {type: string, description: "The time as HH:MM on the 24-hour clock, if it is not now."}
- name: Absence_Report
  description: Notes that a child will be away on one day.
  parameters:
    child_id: {type: string, required: true, description: The child's ID.}
    date: {type: string, format: date, required: true, description: The day of the absence.}
    reason: {enum: [illness, holiday, appointment], description: Why the child is away.}
- name: Diary_Nap
  description: Records a sleep.
  parameters:
    child_id: {type: string, required: true, description: The child's ID.}
    duration: {type: integer, required: true, description: The length of the sleep in minutes.}
- name: Diary_Meal
  description: Records how a child ate.
  parameters:
    child_id: {type: string, required: true, description: The child's ID.}
    meal: {enum: [breakfast, lunch, snack], required: true, description: The meal that was served.}
    ate: {enum: [all, some, nothing], required: true, description: How much of it was eaten.}
- name: Parent_Message
  description: Writes to a child's parents in the app.
  parameters:
    child_id: {type: string, required: true, description: The child's ID.}
    text: {type: string, required: true, description: The words of the message.}
requests:
- query: "Zainab slept for an hour and a quarter"
  code: |-
    var_1 = Child_Find(name="Zainab")
    var_2 = Diary_Nap(child_id=var_1.child_id, duration=75)
- query: "ch42 was picked up at 4:20 this afternoon"
  code: var_1 = Attendance_Mark(child_id="ch42", direction="out", time="16:20")
- query: "We're taking the Foxes to the pond on Thursday if we can get 2 more helpers, and it's going to be a swamp after all this rain. Send \"Please pack wellies on Thursday\" to the parents of every child in that room."
  code: |-
    var_1 = Room_Register(room="Foxes")
    for loop_var in var_1:
        temp_1 = Parent_Message(child_id=loop_var.child_id, text="Please pack wellies on Thursday")
- query: "lunch: ch8 cleared the plate, ch11 ate some, ch15 didn't touch it"
  code: |-
    var_1 = Diary_Meal(child_id="ch8", meal="lunch", ate="all")
    var_2 = Diary_Meal(child_id="ch11", meal="lunch", ate="some")
    var_3 = Diary_Meal(child_id="ch15", meal="lunch", ate="nothing")
- query: "what's on the menu for Friday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is Mateo Rivas allergic to anything"
  code: var_1 = Child_Find(name="Mateo Rivas")
- query: "Move ch29 up to Otters if there's a place"
  code: |-
    var_1 = Room_Vacancies(room="Otters")
    if var_1 > 0:
        temp_1 = Child_MoveRoom(child_id="ch29", room="Otters")
- query: "Freya Lund's dad has just phoned. She was sick twice in the night and has a temperature of 38.5, so he's keeping her at home today and will let us know how she gets on. Can you put that in the system?"
  context: "Today is Tuesday 2025-11-04."
  code: |-
    var_1 = Child_Find(name="Freya Lund")
    var_2 = Absence_Report(child_id=var_1.child_id, date="2025-11-04", reason="illness")
- query: "log a nap for ch33"
  code: |-
    var_1 = ask_user(question="What is the duration?")
    var_2 = Diary_Nap(child_id="ch33", duration=var_1)
- query: "do we have space in Ducklings?"
  code: var_1 = Room_Vacancies(room="Ducklings")
- query: "Everyone in Otters who's here today ate all their snack, record it"
  code: |-
    var_1 = Room_Register(room="Otters")
    for loop_var in var_1:
        if loop_var.present:
            temp_1 = Diary_Meal(child_id=loop_var.child_id, meal="snack", ate="all")
- query: "ch50 is away on holiday on 16 and 17 February 2026"
  code: |-
    var_1 = Absence_Report(child_id="ch50", date="2026-02-16", reason="holiday")
    var_2 = Absence_Report(child_id="ch50", date="2026-02-17", reason="holiday")
- query: "The Okoro family think that they were charged for 5 days a week in September, although their son only comes on three. They've been very patient about it. Could you look at their invoice and credit them the difference?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show me the register for the room that Idris Bello is in"
  code: |-
    var_1 = Child_Find(name="Idris Bello")
    var_2 = Room_Register(room=var_1.room)
- query: "tell ch21's parents \"We are running low on nappies\""
  code: var_1 = Parent_Message(child_id="ch21", text="We are running low on nappies")
- messages:
  - {role: user, content: "ch6 had a 40 minute nap"}
  - {role: assistant, content: 'var_1 = Diary_Nap(child_id="ch6", duration=40)'}
  query: "so did her twin, ch7"
  code: var_1 = Diary_Nap(child_id="ch7", duration=40)
- query: "The photographer is booked for the 12th and I'm going through the new starters one at a time. If we don't have photo consent for Anika Sharma, message her parents with \"Please sign the photo form\"."
  code: |-
    var_1 = Child_Find(name="Anika Sharma")
    if not var_1.photo_consent:
        temp_1 = Parent_Message(child_id=var_1.child_id, text="Please sign the photo form")
- query: "ch38 has a dentist appointment tomorrow and won't be in"
  context: "Today is Wednesday 2024-01-31."
  code: var_1 = Absence_Report(child_id="ch38", date="2024-02-01", reason="appointment")
- query: "sign in Luca, he's just arrived"
  code: |-
    var_1 = Child_Find(name="Luca")
    var_2 = Attendance_Mark(child_id=var_1.child_id, direction="in")
- query: "who have we got in Foxes"
  code: var_1 = Room_Register(room="Foxes")
- query: "Sign ch19 in as of 08:05 and note that she ate all her breakfast"
  code: |-
    var_1 = Attendance_Mark(child_id="ch19", direction="in", time="08:05")
    var_2 = Diary_Meal(child_id="ch19", meal="breakfast", ate="all")
- query: "put ch44 in the same room as her brother Emil Novotny"
  code: |-
    var_1 = Child_Find(name="Emil Novotny")
    var_2 = Child_MoveRoom(child_id="ch44", room=var_1.room)

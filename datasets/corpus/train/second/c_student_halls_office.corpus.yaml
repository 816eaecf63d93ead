tools:
- name: resident_search
  description: Find a resident by name or university email.
  read_only: true
  parameters:
    text: {type: string, required: true}
  returns: {properties: {student_no: string, room: string}}
- name: rooms_empty
  description: Empty rooms, cheapest first.
  read_only: true
  parameters:
    type: {enum: [shared_bath, ensuite, studio], description: A studio has its own kitchen and bathroom}
    step_free: {type: boolean}
  returns: {type: array, items: {type: string}, description: Room codes}
- name: room_allocate
  description: Move a student into a room.
  parameters:
    student_no: {type: string, required: true, description: "Student number, e.g. S1234567"}
    room: {type: string, required: true, description: "e.g. A-101"}
    from: {type: string, format: date}
  returns: {type: boolean}
- name: keycard_block
  description: Stop a student's card from opening doors.
  parameters:
    student_no: {type: string, required: true, description: "Student number, e.g. S1234567"}
  returns: {type: boolean}
- name: keycard_issue
  description: Encode a new card. Older cards keep working.
  parameters:
    student_no: {type: string, required: true, description: "Student number, e.g. S1234567"}
  returns: {type: string, description: Card number}
- name: flat_residents
  description: Who lives in a flat.
  read_only: true
  parameters:
    flat: {type: string, required: true, description: "e.g. FL-1"}
  returns: {type: array, items: {properties: {student_no: string, name: string}}}
- name: account_balance
  description: What a student owes, in pounds.
  read_only: true
  parameters:
    student_no: {type: string, required: true, description: "Student number, e.g. S1234567"}
  returns: {type: number}
- name: account_charge
  description: Add a charge to a student's account.
  parameters:
    student_no: {type: string, required: true, description: "Student number, e.g. S1234567"}
    pence: {type: integer, required: true}
  returns: {type: string, description: Charge ID}
requests:
- query: "S4408215 lost her card. Kill it and make her a new one."
  code: |-
    var_1 = keycard_block(student_no="S4408215")
    var_2 = keycard_issue(student_no="S4408215")
- query: "S4408215 lost her card. Kill it; she'll come for a new one next week."
  code: var_1 = keycard_block(student_no="S4408215")
- query: "Anything empty with a private bathroom but a shared kitchen?"
  code: var_1 = rooms_empty(type="ensuite")
- query: "Anything empty with a private bathroom and a private kitchen?"
  code: var_1 = rooms_empty(type="studio")
- query: "How much does S7719034 owe?"
  code: var_1 = account_balance(student_no="S7719034")
- query: "How much does j.mwangi@example.edu owe?"
  code: |-
    var_1 = resident_search(text="j.mwangi@example.edu")
    var_2 = account_balance(student_no=var_1.student_no)
- query: "The cleaners found the kitchen in FL-26 in a shocking state after Saturday's party, with a table broken in two. Nobody will own up, so charge everyone who lives there £18."
  code: |-
    var_1 = flat_residents(flat="FL-26")
    for loop_var in var_1:
        temp_1 = account_charge(student_no=loop_var.student_no, pence=1800)
- query: "The cleaners found the kitchen in FL-26 in a shocking state after Saturday's party, with a table broken in two. S2950871 has owned up, so charge him £18."
  code: var_1 = account_charge(student_no="S2950871", pence=1800)
- query: "S6130442 gets C-318 from Saturday."
  context: "Today is Tuesday 2025-09-16."
  code: var_1 = room_allocate(student_no="S6130442", room="C-318", from="2025-09-20")
- query: "S6130442 gets C-318."
  context: "Today is Tuesday 2025-09-16."
  code: var_1 = room_allocate(student_no="S6130442", room="C-318")
- query: "Bill S3367190 for the lockout call-out."
  code: |-
    var_1 = ask_user(question="What is the amount in pence?")
    var_2 = account_charge(student_no="S3367190", pence=var_1)
- query: "Bill S3367190 £7.50 for the lockout call-out."
  code: var_1 = account_charge(student_no="S3367190", pence=750)
- query: "Which room is Hana Dvořák in?"
  code: var_1 = resident_search(text="Hana Dvořák")
- query: "Which course is Hana Dvořák on?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A late applicant, S8824506, has turned up from the airport with two suitcases and nowhere to sleep. He uses a wheelchair, so no stairs. Give him the cheapest room that works."
  code: |-
    var_1 = rooms_empty(step_free=True)
    var_2 = room_allocate(student_no="S8824506", room=var_1[0])
- query: "A late applicant, S8824506, has turned up from the airport with two suitcases and nowhere to sleep. He isn't fussy at all. Give him the cheapest room there is."
  code: |-
    var_1 = rooms_empty()
    var_2 = room_allocate(student_no="S8824506", room=var_1[0])
- query: "Make S5071663 a spare card, but only if she owes nothing."
  code: |-
    var_1 = account_balance(student_no="S5071663")
    if var_1 == 0:
        temp_1 = keycard_issue(student_no="S5071663")
- query: "Make S5071663 a spare card, even if she owes something."
  code: var_1 = keycard_issue(student_no="S5071663")
- query: "The shower in FL-9 is leaking, get it fixed."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The shower in FL-9 is leaking, who lives there?"
  code: var_1 = flat_residents(flat="FL-9")
- query: "Move Tiago Neves to B-207 tomorrow."
  context: "Today is Sunday 2027-01-31."
  code: |-
    var_1 = resident_search(text="Tiago Neves")
    var_2 = room_allocate(student_no=var_1.student_no, room="B-207", from="2027-02-01")
- query: "Move S9045128 to B-207 tomorrow."
  context: "Today is Sunday 2027-01-31."
  code: var_1 = room_allocate(student_no="S9045128", room="B-207", from="2027-02-01")
- query: "S2286357 mustn't be able to get in."
  code: var_1 = keycard_block(student_no="S2286357")
- query: "S2286357 has no card and isn't able to get in."
  code: var_1 = keycard_issue(student_no="S2286357")

tools:
- name: staff_id
  description: Returns the staff number of a named employee.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name by which the employee is known.}
  returns: {type: integer}
- name: shifts_find
  description: Lists the shifts on the rota in order of time.
  read_only: true
  parameters:
    date: {type: string, format: date, description: Only shifts on this day are listed.}
    staff: {type: integer, description: Only shifts of this staff number are listed.}
    unfilled: {type: boolean, description: Only shifts that nobody is on are listed when this is true.}
  returns: {type: array, items: {properties: {shift: string, hours: number}}}
- name: shift_create
  description: Adds one empty shift to the rota.
  parameters:
    date: {type: string, format: date, required: true, description: The day on which the shift begins.}
    from: {type: string, required: true, description: "The starting time as four digits, e.g. 0730."}
    to: {type: string, required: true, description: "The finishing time as four digits, e.g. 1600."}
    role: {enum: [till, floor, stockroom, keyholder], description: The job to be done during the shift.}
  returns: {properties: {shift: string}}
- name: shift_assign
  description: "Puts an employee on a shift, replacing whoever had it."
  parameters:
    shift: {type: string, required: true, description: The code of the shift.}
    staff: {type: integer, required: true, description: The staff number of the employee.}
- name: shift_offer
  description: Offers a shift to all staff for whoever claims it first.
  parameters:
    shift: {type: string, required: true, description: The code of the shift.}
    extra_per_hour: {type: number, description: A premium that is paid on top of the usual wage.}
- name: shifts_swap
  description: Exchanges the people on two shifts.
  parameters:
    first: {type: string, required: true, description: One of the two shifts.}
    second: {type: string, required: true, description: The other shift.}
- name: cover_candidates
  description: "Lists the staff numbers of those who could work a shift, cheapest first."
  read_only: true
  parameters:
    shift: {type: string, required: true, description: The shift that needs someone.}
    allow_overtime: {type: boolean, description: People who would go over their contracted hours are included when this is true.}
  returns: {type: array, items: {type: integer}}
- name: rota_publish
  description: Makes a week's rota visible to staff.
  parameters:
    week_starting: {type: string, format: date, required: true, description: The Monday on which the week begins.}
requests:
- query: "next week's rota is ready, let the team see it"
  context: "Today is Thursday 2025-05-15."
  code: var_1 = rota_publish(week_starting="2025-05-19")
- query: "Put Precious on S-481"
  code: |-
    var_1 = staff_id(name="Precious")
    var_2 = shift_assign(shift="S-481", staff=var_1)
- query: "The delivery on 6 March 2026 has been brought forward and is 11 pallets rather than the usual 4. I need a slot in the back store from quarter to six in the morning until 2pm."
  code: var_1 = shift_create(date="2026-03-06", from="0545", to="1400", role="stockroom")
- query: "Callum has rung in sick for today. Throw his shifts open to everyone."
  context: "Today is Saturday 2024-12-14."
  code: |-
    var_1 = staff_id(name="Callum")
    var_2 = shifts_find(date="2024-12-14", staff=var_1)
    for loop_var in var_2:
        temp_1 = shift_offer(shift=loop_var.shift)
- query: "What time did Reuben actually clock in this morning?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the two on S-10 and S-27 have agreed to trade"
  code: var_1 = shifts_swap(first="S-10", second="S-27")
- query: "1044 on S-3, 1071 on S-4"
  code: |-
    var_1 = shift_assign(shift="S-3", staff=1044)
    var_2 = shift_assign(shift="S-4", staff=1071)
- query: "If anybody can cover S-612, put the cheapest on it. Failing that, advertise it with 3 an hour extra."
  code: |-
    var_1 = cover_candidates(shift="S-612")
    if len(var_1) > 0:
        temp_1 = shift_assign(shift="S-612", staff=var_1[0])
    else:
        temp_2 = shift_offer(shift="S-612", extra_per_hour=3.0)
- query: "Add a shift on 2 Aug 2025 starting at 9"
  code: |-
    var_1 = ask_user(question="What is the finishing time?")
    var_2 = shift_create(date="2025-08-02", from="0900", to=var_1)
- query: "When is Dilnoza working?"
  code: |-
    var_1 = staff_id(name="Dilnoza")
    var_2 = shifts_find(staff=var_1)
- query: "any gaps on New Year's Eve 2026?"
  code: var_1 = shifts_find(date="2026-12-31", unfilled=True)
- query: "Delete S-90, we're closing early that day"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the sale on 28 November 2025 I need three identical checkout shifts, 8am to 4pm."
  code: |-
    for loop_var in range(3):
        temp_1 = shift_create(date="2025-11-28", from="0800", to="1600", role="till")
- query: "Staff 2210 has offered to come in for the late opening on 9 October 2027, five till half nine in the evening, as keyholder. It's not on the rota yet, so add it with her on it."
  code: |-
    var_1 = shift_create(date="2027-10-09", from="1700", to="2130", role="keyholder")
    var_2 = shift_assign(shift=var_1.shift, staff=2210)
- query: "Who could do S-77, even if it tips them over their hours?"
  code: var_1 = cover_candidates(shift="S-77", allow_overtime=True)
- messages:
  - {role: user, content: "empty shifts on 2025-07-05"}
  - {role: assistant, content: 'var_1 = shifts_find(date="2025-07-05", unfilled=True)'}
  context: 'Result of shifts_find: [{"shift": "S-801", "hours": 9}, {"shift": "S-806", "hours": 4}]'
  query: "give 3050 the short one"
  code: var_1 = shift_assign(shift="S-806", staff=3050)
- query: "Publish the weeks beginning 1 and 8 June 2026"
  code: |-
    var_1 = rota_publish(week_starting="2026-06-01")
    var_2 = rota_publish(week_starting="2026-06-08")
- query: "Employee 118 has a hospital appointment that clashes with her earliest shift on the rota, and 245 kindly said he'd trade his earliest one for it. Please swap those two."
  code: |-
    var_1 = shifts_find(staff=118)
    var_2 = shifts_find(staff=245)
    var_3 = shifts_swap(first=var_1[0].shift, second=var_2[0].shift)
- query: "Order a size M uniform for the new starter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Nobody wants S-333. Put it up for grabs at 2.50 more per hour."
  code: var_1 = shift_offer(shift="S-333", extra_per_hour=2.5)
- query: "staff numbers for Tam and Ewa"
  code: |-
    var_1 = staff_id(name="Tam")
    var_2 = staff_id(name="Ewa")
- query: "Make a shop floor shift for 14 Feb 2028, noon to six, and see who's available for it."
  code: |-
    var_1 = shift_create(date="2028-02-14", from="1200", to="1800", role="floor")
    var_2 = cover_candidates(shift=var_1.shift)
- query: "who's on tomorrow"
  context: "Today is Tuesday 2023-02-28."
  code: var_1 = shifts_find(date="2023-03-01")
- messages:
  - {role: user, content: "Assign S-55 to someone"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the staff number?")
      var_2 = shift_assign(shift="S-55", staff=var_1)
  query: "no idea of the number, it's Mustafa"
  code: |-
    var_1 = staff_id(name="Mustafa")
    var_2 = shift_assign(shift="S-55", staff=var_1)

tools:
- name: student_find
  description: "Look up a student."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Student ID, e.g. Y-204"}
- name: timetable
  description: "List classes on a day."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    style: {enum: [vinyasa, yin, prenatal, hot]}
    teacher: {type: string, description: "First name"}
  returns: {type: array, items: {properties: {id: string, booked: integer}}}
- name: spot_book
  description: "Book a place."
  parameters:
    class_id: {type: string, required: true}
    student: {type: string, required: true}
    mat_rental: {type: boolean}
    livestream: {type: boolean}
- name: class_sub
  description: "Change a class's teacher."
  parameters:
    class_id: {type: string, required: true}
    teacher: {type: string, required: true, description: "First name"}
- name: class_cancel
  description: "Call off a class."
  parameters:
    class_id: {type: string, required: true}
    notify: {type: boolean}
- name: pass_sell
  description: "Sell a pass."
  parameters:
    student: {type: string, required: true}
    kind: {enum: [drop_in, ten_pack, monthly], required: true}
    starts: {type: string, format: date}
- name: pass_freeze
  description: "Pause a student's pass."
  parameters:
    student: {type: string, required: true}
    days: {type: integer, required: true}
- name: pass_revoke
  description: "End a student's pass for good."
  parameters:
    student: {type: string, required: true}
requests:
- query: "Y-8 into CL-51, forgot her mat"
  code: |-
    var_1 = spot_book(class_id="CL-51", student="Y-8", mat_rental=True)
- query: "Book Tara Quinn into CL-51."
  code: |-
    var_1 = student_find(name="Tara Quinn")
    var_2 = spot_book(class_id="CL-51", student=var_1)
- query: "Y-130 is snowed in at the top of Ridge Road with 2 kids and a puppy, and says she needs it more than ever. Put her in CL-60 to join from home."
  code: |-
    var_1 = spot_book(class_id="CL-60", student="Y-130", livestream=True)
- query: "anything for expectant mums tmrw"
  context: "Today is Tuesday 2026-06-30."
  code: |-
    var_1 = timetable(date="2026-07-01", style="prenatal")
- query: "It's going to be so hot on Thursday, 98 they're saying, and I wonder if anyone will come at all. What's on that day?"
  context: "Today is Tuesday 2026-06-30."
  code: |-
    var_1 = timetable(date="2026-07-02")
- query: "Give Asha's flow classes on April 11, 2026 to Noah."
  code: |-
    var_1 = timetable(date="2026-04-11", style="vinyasa", teacher="Asha")
    for loop_var in var_1:
        temp_1 = class_sub(class_id=loop_var.id, teacher="Noah")
- query: "heater's out, scrap today's hot classes, tell people"
  context: "Today is Thursday 2026-01-08."
  code: |-
    var_1 = timetable(date="2026-01-08", style="hot")
    for loop_var in var_1:
        temp_1 = class_cancel(class_id=loop_var.id, notify=True)
- query: "We paid 4 teachers to talk to empty rooms last Thanksgiving, and I'm not doing it again. On November 26, 2026, call off any class with fewer than 3 booked."
  code: |-
    var_1 = timetable(date="2026-11-26")
    for loop_var in var_1:
        if loop_var.booked < 3:
            temp_1 = class_cancel(class_id=loop_var.id)
- query: "CL-14 Noah's sick, Asha takes it"
  code: |-
    var_1 = class_sub(class_id="CL-14", teacher="Asha")
- query: "CL-14 Noah's sick, no cover, it's off"
  code: |-
    var_1 = class_cancel(class_id="CL-14")
- query: "Sell Leo Marsh a monthly pass beginning on the first of next month."
  context: "Today is Wednesday 2026-02-18."
  code: |-
    var_1 = student_find(name="Leo Marsh")
    var_2 = pass_sell(student=var_1, kind="monthly", starts="2026-03-01")
- query: "Y-77 has her mother over from Leeds for 10 days, and the mother is Y-78 now. Sell Y-77 a card of ten classes, and Y-78 just the single class."
  code: |-
    var_1 = pass_sell(student="Y-77", kind="ten_pack")
    var_2 = pass_sell(student="Y-78", kind="drop_in")
- query: "Pause Imogen Hart's pass for three weeks."
  code: |-
    var_1 = student_find(name="Imogen Hart")
    var_2 = pass_freeze(student=var_1, days=21)
- query: "Y-45 has been lending his pass to 3 different roommates, one of whom has a beard and one of whom doesn't. End it permanently."
  code: |-
    var_1 = pass_revoke(student="Y-45")
- query: "Sell Y-19 a pass."
  code: |-
    var_1 = ask_user(question="What is the kind of pass?")
    var_2 = pass_sell(student="Y-19", kind=var_1)
- query: "stretches for sciatica?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Asha wants to take 14 people to Costa Rica in the spring and has found a place with a waterfall. Can you book the flights?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Show the yin classes on 2026-09-06."}
  - role: assistant
    content: |-
      var_1 = timetable(date="2026-09-06", style="yin")
  query: "quieter one for Y-3"
  context: "Result of timetable: [{\"id\": \"CL-80\", \"booked\": 18}, {\"id\": \"CL-83\", \"booked\": 5}]"
  code: |-
    var_1 = spot_book(class_id="CL-83", student="Y-3")
- messages:
  - {role: user, content: "freeze Y-60 a week"}
  - role: assistant
    content: |-
      var_1 = pass_freeze(student="Y-60", days=7)
  query: "Y-61 for two"
  code: |-
    var_1 = pass_freeze(student="Y-61", days=14)
- query: "Y-300 single class + book CL-9"
  code: |-
    var_1 = pass_sell(student="Y-300", kind="drop_in")
    var_2 = spot_book(class_id="CL-9", student="Y-300")
- query: "Dmitri Sokol has been told by his doctor to do something about his back after 25 years at a desk. Put him in the first yin class on August 3, 2026."
  code: |-
    var_1 = student_find(name="Dmitri Sokol")
    var_2 = timetable(date="2026-08-03", style="yin")
    var_3 = spot_book(class_id=var_2[0].id, student=var_1)
- query: "Do we have a student named Fay Okada?"
  code: |-
    var_1 = student_find(name="Fay Okada")
- query: "Have Noah teach CL-30, and cancel CL-31 without messaging anyone."
  code: |-
    var_1 = class_sub(class_id="CL-30", teacher="Noah")
    var_2 = class_cancel(class_id="CL-31", notify=False)
- query: "Y-91 slipped on the ice outside number 8 and has sprained her wrist, though she's determined to be back. Hold her pass for 30 days."
  code: |-
    var_1 = pass_freeze(student="Y-91", days=30)

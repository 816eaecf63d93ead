tools:
- name: timetable
  description: "Weekly classes, cheapest first."
  read_only: true
  parameters:
    style: {enum: [ballet, tap, street, contemporary, ballroom]}
    day: {enum: [monday, tuesday, wednesday, thursday, friday, saturday]}
    age: {type: integer, description: Suitable for a dancer of this age}
    after: {type: string, description: "Starts no earlier than, HH:MM"}
    beginners: {type: boolean}
  returns: {type: array, items: {properties: {classCode: string, spaces: integer}}}
- name: classInfo
  read_only: true
  parameters:
    classCode: {type: string, required: true, description: Like TAP3}
  returns: {properties: {spaces: integer, dancers: "list[integer]", waiting: "list[integer]"}}
- name: dancerByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {dancerNo: integer, age: integer, classes: "list[string]"}}
- name: newDancer
  parameters:
    name: {type: string, required: true}
    guardianEmail: {type: string}
    photoConsent: {type: boolean}
  returns: {properties: {dancerNo: integer}}
- name: join
  description: Give a dancer a place for the term.
  parameters:
    dancerNo: {type: integer, required: true}
    classCode: {type: string, required: true}
- name: taster
  description: Book one free trial lesson.
  parameters:
    dancerNo: {type: integer, required: true}
    classCode: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: waitlist
  parameters:
    dancerNo: {type: integer, required: true}
    classCode: {type: string, required: true}
- name: leave
  parameters:
    dancerNo: {type: integer, required: true}
    classCode: {type: string, required: true}
- name: examEntry
  parameters:
    dancerNo: {type: integer, required: true}
    grade: {type: integer, required: true, minimum: 1, maximum: 8}
requests:
- query: "My son is nine and has been copying hip hop videos in the living room for 6 months, though he's never had a lesson in his life. I don't finish work until 4, so it can't start before half past four, and Wednesday is our only free day. Is there anything?"
  code: var_1 = timetable(style="street", day="wednesday", age=9, after="16:30", beginners=True)
- query: "212 up from BAL2 to BAL3"
  code: |-
    var_1 = leave(dancerNo=212, classCode="BAL2")
    var_2 = join(dancerNo=212, classCode="BAL3")
- query: "Esme Thackeray's ready for grade five"
  code: |-
    var_1 = dancerByName(name="Esme Thackeray")
    var_2 = examEntry(dancerNo=var_1.dancerNo, grade=5)
- query: "Do you sell pointe shoes in a size 4?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're moving to Spain, so Noa Ben-David is stopping everything"
  code: |-
    var_1 = dancerByName(name="Noa Ben-David")
    for loop_var in var_1.classes:
        temp_1 = leave(dancerNo=var_1.dancerNo, classCode=loop_var)
- query: "608 would like to try CON1 before committing"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = taster(dancerNo=608, classCode="CON1", date=var_1)
- query: "is TAP4 full"
  code: var_1 = classInfo(classCode="TAP4")
- query: "Zuri Kamau is new, mum's on wanjiku.k+dance@example.com, no pictures of her please. She'll have a go at BAL1 this Saturday."
  context: "Today is Tuesday 2025-09-09."
  code: |-
    var_1 = newDancer(name="Zuri Kamau", guardianEmail="wanjiku.k+dance@example.com", photoConsent=False)
    var_2 = taster(dancerNo=var_1.dancerNo, classCode="BAL1", date="2025-09-13")
- messages:
  - {role: user, content: "Add Felix Amundsen and put him in STR2"}
  - {role: assistant, content: "var_1 = newDancer(name=\"Felix Amundsen\")\nvar_2 = join(dancerNo=var_1.dancerNo, classCode=\"STR2\")"}
  query: "Result of newDancer: {\"dancerNo\": 941}\nError in join: STR2 is full, use the waiting list"
  code: var_1 = waitlist(dancerNo=941, classCode="STR2")
- query: "A place in CON3 for 77 if there's room, and if not she'll queue"
  code: |-
    var_1 = classInfo(classCode="CON3")
    if var_1.spaces > 0:
        temp_1 = join(dancerNo=77, classCode="CON3")
    else:
        temp_2 = waitlist(dancerNo=77, classCode="CON3")
- query: "where can I learn the waltz and foxtrot"
  code: var_1 = timetable(style="ballroom")
- query: "What could Ishaan Malhotra do on a Saturday at his age?"
  code: |-
    var_1 = dancerByName(name="Ishaan Malhotra")
    var_2 = timetable(day="saturday", age=var_1.age)
- query: "Did 212 pass her exam?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "twins 330 and 331 are both doing TAP1 and BAL1 this term"
  code: |-
    var_1 = join(dancerNo=330, classCode="TAP1")
    var_2 = join(dancerNo=330, classCode="BAL1")
    var_3 = join(dancerNo=331, classCode="TAP1")
    var_4 = join(dancerNo=331, classCode="BAL1")
- query: "Miss Colette watched BAL4 run through the whole syllabus on the 12th and was thrilled with them. She says that there isn't one child in that class who isn't ready, so they're all to be put in for grade 4."
  code: |-
    var_1 = classInfo(classCode="BAL4")
    for loop_var in var_1.dancers:
        temp_1 = examEntry(dancerNo=loop_var, grade=4)
- messages:
  - {role: user, content: "Tap on Mondays?"}
  - {role: assistant, content: 'var_1 = timetable(style="tap", day="monday")'}
  context: 'Result of timetable: [{"classCode": "TAP2", "spaces": 0}, {"classCode": "TAP6", "spaces": 3}]'
  query: "158 will take whichever has room"
  code: var_1 = join(dancerNo=158, classCode="TAP6")
- query: "495 has had enough of STR5"
  code: var_1 = leave(dancerNo=495, classCode="STR5")
- query: "put Maya Castellanos in for her exam"
  code: |-
    var_1 = dancerByName(name="Maya Castellanos")
    var_2 = ask_user(question="What is the grade?")
    var_3 = examEntry(dancerNo=var_1.dancerNo, grade=var_2)
- query: "A spot's opened in BAL6, first in the queue gets it"
  code: |-
    var_1 = classInfo(classCode="BAL6")
    var_2 = join(dancerNo=var_1.waiting[0], classCode="BAL6")
- query: "Can I hire the studio for a birthday party?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Money is a bit tight since my hours were cut to 20 a week, but I'd hate for my daughter to give up altogether. She's number 864. Please enrol her in whichever ballet class costs the least, on any day."
  code: |-
    var_1 = timetable(style="ballet")
    var_2 = join(dancerNo=864, classCode=var_1[0].classCode)
- messages:
  - {role: user, content: "Trial for 19 in CON2 on 5 March 2026"}
  - {role: assistant, content: 'var_1 = taster(dancerNo=19, classCode="CON2", date="2026-03-05")'}
  query: "she loved it, sign her up properly"
  code: var_1 = join(dancerNo=19, classCode="CON2")
- query: "exams: 41 grade 2, 56 the top grade"
  code: |-
    var_1 = examEntry(dancerNo=41, grade=2)
    var_2 = examEntry(dancerNo=56, grade=8)
- query: "703 will hang on for a place in STR1"
  code: var_1 = waitlist(dancerNo=703, classCode="STR1")

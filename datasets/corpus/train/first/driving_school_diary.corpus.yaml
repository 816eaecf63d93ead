tools:
- name: learner_profile
  description: Shows a learner's file.
  read_only: true
  parameters:
    full_name: {type: string, required: true, description: This is the learner's name as it appears on their licence.}
  returns: {properties: {learner_id: string, instructor_id: string, hours_credit: number, theory_passed: boolean}}
- name: instructor_match
  description: Finds instructors with room for new learners, nearest first.
  read_only: true
  parameters:
    suburb: {type: string, required: true, description: This is where the learner is picked up.}
    gearbox: {enum: [manual, automatic], description: This is the kind of car they teach in.}
    speaks: {type: string, description: This is a language that the instructor must speak.}
    gender: {enum: [female, male], description: Use this only when the learner has a preference.}
  returns: {type: array, items: {properties: {instructor_id: string, name: string}}}
- name: lesson_book
  description: Books one lesson.
  parameters:
    learner_id: {type: string, required: true, description: Learner IDs begin with L.}
    instructor_id: {type: string, required: true, description: Instructor IDs begin with I.}
    start: {type: string, format: date-time, required: true, description: This is the local pick-up time.}
    minutes: {type: integer, default: 60, description: This is the length of the lesson.}
    focus: {enum: [parking, roundabouts, motorway, night, mock_test], description: This is the skill to work on.}
- name: lesson_list
  description: Lists future lessons, soonest first.
  read_only: true
  parameters:
    learner_id: {type: string, description: Only this learner's lessons are listed.}
    instructor_id: {type: string, description: Only this instructor's lessons are listed.}
    day: {type: string, format: date, description: Only lessons on this day are listed.}
  returns: {type: array, items: {properties: {lesson_id: string, learner_id: string, minutes: integer}}}
- name: lesson_cancel
  description: Cancels one lesson.
  parameters:
    lesson_id: {type: string, required: true, description: Lesson IDs begin with LS.}
    by: {enum: [learner, school], description: This says who called it off.}
- name: hours_add
  description: Adds prepaid hours to a learner's account.
  parameters:
    learner_id: {type: string, required: true, description: Learner IDs begin with L.}
    hours: {type: number, required: true, description: Half hours are allowed.}
- name: test_apply
  description: Applies for an official test.
  parameters:
    learner_id: {type: string, required: true, description: Learner IDs begin with L.}
    part: {enum: [theory, practical], required: true, description: This is the test to be taken.}
    centre: {type: string, description: The nearest centre is used when none is named.}
requests:
- query: "My mother is 58 and has never driven. She's very nervous and would only be comfortable with a woman who speaks Urdu, and she doesn't want to deal with a clutch. We live in Sparkhill. Have you got anyone?"
  code: var_1 = instructor_match(suburb="Sparkhill", gearbox="automatic", speaks="Urdu", gender="female")
- query: "Chloe Danso wants two hours on roundabouts with her instructor tomorrow at 4pm"
  context: "Today is Tuesday 2025-02-18."
  code: |-
    var_1 = learner_profile(full_name="Chloe Danso")
    var_2 = lesson_book(learner_id=var_1.learner_id, instructor_id=var_1.instructor_id, start="2025-02-19T16:00:00", minutes=120, focus="roundabouts")
- query: "Arjun Sethi passed!! he won't need the rest of his lessons"
  code: |-
    var_1 = learner_profile(full_name="Arjun Sethi")
    var_2 = lesson_list(learner_id=var_1.learner_id)
    for loop_var in var_2:
        temp_1 = lesson_cancel(lesson_id=loop_var.lesson_id)
- query: "what's the stopping distance at 50"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "L-208 bought a block of ten hours, L-311 paid for 90 minutes"
  code: |-
    var_1 = hours_add(learner_id="L-208", hours=10.0)
    var_2 = hours_add(learner_id="L-311", hours=1.5)
- query: "Put Megan Tull in for her practical if she's got her theory, and for the theory if she hasn't"
  code: |-
    var_1 = learner_profile(full_name="Megan Tull")
    if var_1.theory_passed:
        temp_1 = test_apply(learner_id=var_1.learner_id, part="practical")
    else:
        temp_2 = test_apply(learner_id=var_1.learner_id, part="theory")
- query: "first lesson for L-770 with the closest stick-shift teacher to Moseley, 7 Apr 2026 10am"
  code: |-
    var_1 = instructor_match(suburb="Moseley", gearbox="manual")
    var_2 = lesson_book(learner_id="L-770", instructor_id=var_1[0].instructor_id, start="2026-04-07T10:00:00")
- query: "pupil rang to call off LS-4419"
  code: var_1 = lesson_cancel(lesson_id="LS-4419", by="learner")
- query: "book L-95 with I-6"
  code: |-
    var_1 = ask_user(question="What is the start time?")
    var_2 = lesson_book(learner_id="L-95", instructor_id="I-6", start=var_1)
- messages:
  - {role: user, content: "instructors in Kings Heath"}
  - {role: assistant, content: var_1 = instructor_match(suburb="Kings Heath")}
  context: 'Result of instructor_match: [{"instructor_id": "I-12", "name": "Derek Shaw"}, {"instructor_id": "I-27", "name": "Parveen Akhtar"}]'
  query: "Parveen, for L-640, 2025-09-20 at 1pm"
  code: var_1 = lesson_book(learner_id="L-640", instructor_id="I-27", start="2025-09-20T13:00:00")
- query: "Somebody went into the back of I-9's car at the lights and it'll be in the body shop on 12 May 2025. We'll have to call off his lessons that day ourselves, and give each of those learners a free hour to say sorry."
  code: |-
    var_1 = lesson_list(instructor_id="I-9", day="2025-05-12")
    for loop_var in var_1:
        temp_1 = lesson_cancel(lesson_id=loop_var.lesson_id, by="school")
        temp_2 = hours_add(learner_id=loop_var.learner_id, hours=1.0)
- query: "Tomasz Bielak here, I can't make my next lesson"
  code: |-
    var_1 = learner_profile(full_name="Tomasz Bielak")
    var_2 = lesson_list(learner_id=var_1.learner_id)
    var_3 = lesson_cancel(lesson_id=var_2[0].lesson_id, by="learner")
- query: "apply for a provisional licence for my son"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "L-52 is ready for the on-road exam, she'd like Shirley"
  code: var_1 = test_apply(learner_id="L-52", part="practical", centre="Shirley")
- query: "L-18 with I-3 at 9am on 3 and 10 March 2026, parking first then a pretend test"
  code: |-
    var_1 = lesson_book(learner_id="L-18", instructor_id="I-3", start="2026-03-03T09:00:00", focus="parking")
    var_2 = lesson_book(learner_id="L-18", instructor_id="I-3", start="2026-03-10T09:00:00", focus="mock_test")
- query: "Esi Quaye's grandad wants to top her up to 20 hours in total"
  code: |-
    var_1 = learner_profile(full_name="Esi Quaye")
    var_2 = hours_add(learner_id=var_1.learner_id, hours=20 - var_1.hours_credit)
- query: "who am I teaching today"
  context: "Today is Saturday 2026-07-18. The user is instructor I-14."
  code: var_1 = lesson_list(instructor_id="I-14", day="2026-07-18")
- query: "so long as Ryan Coe has at least an hour of credit, book him with his own instructor on 2025-11-04 at 7pm for night driving"
  code: |-
    var_1 = learner_profile(full_name="Ryan Coe")
    if var_1.hours_credit >= 1:
        temp_1 = lesson_book(learner_id=var_1.learner_id, instructor_id=var_1.instructor_id, start="2025-11-04T19:00:00", focus="night")
- query: "what's I-12's pass rate"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "automatic instructors in Selly Oak or else Harborne, show both"
  code: |-
    var_1 = instructor_match(suburb="Selly Oak", gearbox="automatic")
    var_2 = instructor_match(suburb="Harborne", gearbox="automatic")
- query: "how full is the diary of whoever teaches Hui Min Goh"
  code: |-
    var_1 = learner_profile(full_name="Hui Min Goh")
    var_2 = lesson_list(instructor_id=var_1.instructor_id)
- messages:
  - {role: user, content: "motorway lesson, L-402 and I-8, 2026-02-07 11:00, one hour"}
  - {role: assistant, content: 'var_1 = lesson_book(learner_id="L-402", instructor_id="I-8", start="2026-02-07T11:00:00", minutes=60, focus="motorway")'}
  query: "Error in lesson_book: motorway lessons last at least 90 minutes"
  code: var_1 = lesson_book(learner_id="L-402", instructor_id="I-8", start="2026-02-07T11:00:00", minutes=90, focus="motorway")
- query: "theory test for Nico Valdez at Dale End"
  code: |-
    var_1 = learner_profile(full_name="Nico Valdez")
    var_2 = test_apply(learner_id=var_1.learner_id, part="theory", centre="Dale End")
- query: "how many paid hours has Abi Lawal got left"
  code: var_1 = learner_profile(full_name="Abi Lawal")

tools:
- name: courses.search
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: array, items: {properties: {course_id: integer, seats_free: integer}}}
- name: learners.get
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {learner_id: integer, course_ids: "list[integer]"}}
- name: enrollments.create
  parameters:
    course_id: {type: integer, required: true}
    learner_id: {type: integer, required: true}
    role: {enum: [student, assistant, observer]}
    notify: {type: boolean}
- name: enrollments.delete
  parameters:
    course_id: {type: integer, required: true}
    learner_id: {type: integer, required: true}
- name: waitlist.join
  parameters:
    course_id: {type: integer, required: true}
    learner_id: {type: integer, required: true}
- name: assignments.create
  parameters:
    course_id: {type: integer, required: true}
    assignment.name: {type: string, required: true}
    assignment.points: {type: integer}
    assignment.due: {type: string, format: date}
    assignment.group_work: {type: boolean}
    assignment.attempts: {type: integer}
  returns: {properties: {assignment_id: integer}}
- name: assignments.missing
  description: IDs of the learners who have handed nothing in.
  read_only: true
  parameters:
    assignment_id: {type: integer, required: true}
  returns: {type: "list[integer]"}
- name: assignments.extend
  parameters:
    assignment_id: {type: integer, required: true}
    learner_id: {type: integer, required: true}
    days: {type: integer, required: true}
- name: grades.get
  read_only: true
  parameters:
    assignment_id: {type: integer, required: true}
    learner_id: {type: integer, required: true}
  returns: {properties: {score: number}}
- name: grades.put
  parameters:
    assignment_id: {type: integer, required: true}
    learner_id: {type: integer, required: true}
    score: {type: number, required: true}
- name: inbox.send
  description: One message to some learners.
  parameters:
    learner_ids: {type: "list[integer]", required: true}
    text: {type: string, required: true}
- name: announcements.post
  description: A notice for a whole course.
  parameters:
    course_id: {type: integer, required: true}
    text: {type: string, required: true}
requests:
- query: "learner 12 got seventeen and a half on 440"
  code: var_1 = grades.put(assignment_id=440, learner_id=12, score=17.5)
- query: "Get Kenji Oda into Intro to Statistics, or onto its waiting list if it's full"
  code: |-
    var_1 = learners.get(name="Kenji Oda")
    var_2 = courses.search(title="Intro to Statistics")
    if var_2[0].seats_free > 0:
        temp_1 = enrollments.create(course_id=var_2[0].course_id, learner_id=var_1.learner_id)
    else:
        temp_2 = waitlist.join(course_id=var_2[0].course_id, learner_id=var_1.learner_id)
- query: "tell those who haven't handed in 91: Last call tonight"
  code: |-
    var_1 = assignments.missing(assignment_id=91)
    var_2 = inbox.send(learner_ids=var_1, text="Last call tonight")
- query: "I marked question 4 too harshly on Leila Haddad's paper, assignment 305, as she pointed out very politely in my office hour. Add 3 to whatever she has now and let her know with 'Your mark was corrected'."
  code: |-
    var_1 = learners.get(name="Leila Haddad")
    var_2 = grades.get(assignment_id=305, learner_id=var_1.learner_id)
    var_3 = grades.put(assignment_id=305, learner_id=var_1.learner_id, score=var_2.score + 3)
    var_4 = inbox.send(learner_ids=[var_1.learner_id], text="Your mark was corrected")
- query: "check the essays in 305 for plagiarism"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Course 7 gets 'Lab report 2', out of 40, everyone on their own, two tries, due this Friday. There are 28 in the class."
  context: "Today is Monday 2025-11-17."
  code: var_1 = assignments.create(course_id=7, assignment.name="Lab report 2", assignment.points=40, assignment.due="2025-11-21", assignment.group_work=False, assignment.attempts=2)
- query: "Wanjiru needs more time for 118"
  code: |-
    var_1 = learners.get(name="Wanjiru")
    var_2 = ask_user(question="What is the number of days?")
    var_3 = assignments.extend(assignment_id=118, learner_id=var_1.learner_id, days=var_2)
- query: "in course 3, 55 will help me teach and 56 is only sitting in to watch"
  code: |-
    var_1 = enrollments.create(course_id=3, learner_id=55, role="assistant")
    var_2 = enrollments.create(course_id=3, learner_id=56, role="observer")
- messages:
  - {role: user, content: "move learner 8 from course 1 to course 2"}
  - {role: assistant, content: "var_1 = enrollments.delete(course_id=1, learner_id=8)\nvar_2 = enrollments.create(course_id=2, learner_id=8)"}
  query: |-
    Result of enrollments.delete: null
    Error in enrollments.create: the course is full, join the waitlist instead
  code: var_1 = waitlist.join(course_id=2, learner_id=8)
- query: "Anton Weiss has left the college, take him off everything"
  code: |-
    var_1 = learners.get(name="Anton Weiss")
    for loop_var in var_1.course_ids:
        temp_1 = enrollments.delete(course_id=loop_var, learner_id=var_1.learner_id)
- query: "everyone in Organic Chemistry should know: Room changed to B12"
  code: |-
    var_1 = courses.search(title="Organic Chemistry")
    var_2 = announcements.post(course_id=var_1[0].course_id, text="Room changed to B12")
- query: "two extra weeks for learner 209 on assignment 60"
  code: var_1 = assignments.extend(assignment_id=60, learner_id=209, days=14)
- query: "who skipped yesterday's lecture"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "zeros for all no-shows on assignment 73"
  code: |-
    var_1 = assignments.missing(assignment_id=73)
    for loop_var in var_1:
        temp_1 = grades.put(assignment_id=73, learner_id=loop_var, score=0.0)
- messages:
  - {role: user, content: "who's missing 14"}
  - {role: assistant, content: var_1 = assignments.missing(assignment_id=14)}
  context: 'Result of assignments.missing: [301, 377]'
  query: "the first was ill, give her 5 days"
  code: var_1 = assignments.extend(assignment_id=14, learner_id=301, days=5)
- query: "Set 'Final essay' in Modern Poetry. Rhys Bevan has a support plan, so give him an extra week on it from the outset."
  code: |-
    var_1 = courses.search(title="Modern Poetry")
    var_2 = assignments.create(course_id=var_1[0].course_id, assignment.name="Final essay")
    var_3 = learners.get(name="Rhys Bevan")
    var_4 = assignments.extend(assignment_id=var_2.assignment_id, learner_id=var_3.learner_id, days=7)
- query: "how did Ayşe Kaya do on 440"
  code: |-
    var_1 = learners.get(name="Ayşe Kaya")
    var_2 = grades.get(assignment_id=440, learner_id=var_1.learner_id)
- query: "slip 900 into course 41 without a mail"
  code: var_1 = enrollments.create(course_id=41, learner_id=900, notify=False)
- query: "new homework in course 19, worth 10"
  code: |-
    var_1 = ask_user(question="What is the name of the assignment?")
    var_2 = assignments.create(course_id=19, assignment.name=var_1, assignment.points=10)
- query: "learner 4's marks on 20 and 21"
  code: |-
    var_1 = grades.get(assignment_id=20, learner_id=4)
    var_2 = grades.get(assignment_id=21, learner_id=4)
- query: "write my essay on Keats"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "any room left in Beginners' Welding?"
  code: var_1 = courses.search(title="Beginners' Welding")
- messages:
  - {role: user, content: "announce 'No class Monday' in 5"}
  - {role: assistant, content: 'var_1 = announcements.post(course_id=5, text="No class Monday")'}
  query: "6 too"
  code: var_1 = announcements.post(course_id=6, text="No class Monday")
- query: "privately to 2, 9 and 30: Please see me after class"
  code: var_1 = inbox.send(learner_ids=[2, 9, 30], text="Please see me after class")

tools:
- name: get_learner
  description: "Look up a learner by email. Use the id that it returns with the other tools."
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {id: string}}
- name: search_courses
  description: "Search the catalogue by title. The closest match comes first."
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: array, items: {properties: {id: string, title: string}}}
- name: get_progress
  description: "How far everyone on a course has got."
  read_only: true
  parameters:
    course_id: {type: string, required: true, description: "The course's ID, e.g. 'crs_101'"}
  returns: {type: array, items: {properties: {learner_id: string, percent: integer}}}
- name: enroll
  description: "Give a learner access to a course."
  parameters:
    learner_id: {type: string, required: true, description: "The learner's ID, e.g. 'lrn_123'"}
    course_id: {type: string, required: true, description: "The course's ID, e.g. 'crs_101'"}
    role: {enum: [student, auditor, assistant], description: "An auditor only watches; an assistant helps to mark work"}
    starts: {type: string, format: date}
  returns: {type: boolean}
- name: unenroll
  description: "Remove a learner from a course."
  parameters:
    learner_id: {type: string, required: true, description: "The learner's ID, e.g. 'lrn_123'"}
    course_id: {type: string, required: true, description: "The course's ID, e.g. 'crs_101'"}
  returns: {type: boolean}
- name: nudge
  description: "Send a learner the standard reminder to carry on."
  parameters:
    learner_id: {type: string, required: true, description: "The learner's ID, e.g. 'lrn_123'"}
  returns: {type: boolean}
- name: create_coupon
  description: "Make a discount code for a course."
  parameters:
    course_id: {type: string, required: true, description: "The course's ID, e.g. 'crs_101'"}
    discount: {type: number, required: true, description: A fraction from 0 to 1}
    max_uses: {type: integer}
  returns: {type: string, description: The code}
- name: archive_course
  description: "Close a course to new learners and keep its content."
  parameters:
    course_id: {type: string, required: true, description: "The course's ID, e.g. 'crs_101'"}
  returns: {type: boolean}
- name: delete_course
  description: "Erase a course with all of its content."
  parameters:
    course_id: {type: string, required: true, description: "The course's ID, e.g. 'crs_101'"}
  returns: {type: boolean}
requests:
- query: "Add ines@example.net to Watercolour Basics."
  code: |-
    var_1 = get_learner(email="ines@example.net")
    var_2 = search_courses(title="Watercolour Basics")
    var_3 = enroll(learner_id=var_1.id, course_id=var_2[0].id)
- query: "Add lrn_5540 to crs_287."
  code: var_1 = enroll(learner_id="lrn_5540", course_id="crs_287")
- query: "30% off code for crs_640"
  code: var_1 = create_coupon(course_id="crs_640", discount=0.3)
- query: "30% off code for crs_640, first 50 people only"
  code: var_1 = create_coupon(course_id="crs_640", discount=0.3, max_uses=50)
- query: "crs_73 was recorded in 2019 and the software in the videos looks nothing like that now. I don't want anyone else signing up, but I may reuse the lessons."
  code: var_1 = archive_course(course_id="crs_73")
- query: "crs_73 was recorded in 2019 and the software in the videos looks nothing like that now. I don't want anyone seeing it again, so wipe it, lessons and all."
  code: var_1 = delete_course(course_id="crs_73")
- query: "Remind everybody on crs_418 to keep going."
  code: |-
    var_1 = get_progress(course_id="crs_418")
    for loop_var in var_1:
        temp_1 = nudge(learner_id=loop_var.learner_id)
- query: "Remind anybody on crs_418 who's less than halfway to keep going."
  code: |-
    var_1 = get_progress(course_id="crs_418")
    for loop_var in var_1:
        if loop_var.percent < 50:
            temp_1 = nudge(learner_id=loop_var.learner_id)
- query: "lrn_962 joins crs_35 just to sit in and listen."
  code: var_1 = enroll(learner_id="lrn_962", course_id="crs_35", role="auditor")
- query: "lrn_962 joins crs_35 to give me a hand with the grading."
  code: var_1 = enroll(learner_id="lrn_962", course_id="crs_35", role="assistant")
- query: "Make a coupon for crs_809."
  code: |-
    var_1 = ask_user(question="What is the discount?")
    var_2 = create_coupon(course_id="crs_809", discount=var_1)
- query: "Make a half-price coupon for crs_809."
  code: var_1 = create_coupon(course_id="crs_809", discount=0.5)
- query: "lrn_347 wrote to say that the advanced material is way over her head and she's stopped enjoying it, which is a shame. Take her off crs_522 and put her on crs_520."
  code: |-
    var_1 = unenroll(learner_id="lrn_347", course_id="crs_522")
    var_2 = enroll(learner_id="lrn_347", course_id="crs_520")
- query: "lrn_347 wrote to say that the advanced material is way over her head and she's stopped enjoying it, which is a shame. Take her off crs_522; she's already on crs_520."
  code: var_1 = unenroll(learner_id="lrn_347", course_id="crs_522")
- query: "Reset everyone's progress on crs_196."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show everyone's progress on crs_196."
  code: var_1 = get_progress(course_id="crs_196")
- query: "Enrol lrn_88 in crs_754, starting on Monday."
  context: "Today is Wednesday 2026-04-29."
  code: var_1 = enroll(learner_id="lrn_88", course_id="crs_754", starts="2026-05-04")
- query: "Enrol lrn_88 in crs_754."
  context: "Today is Wednesday 2026-04-29."
  code: var_1 = enroll(learner_id="lrn_88", course_id="crs_754")
- query: "poke lrn_7021"
  code: var_1 = nudge(learner_id="lrn_7021")
- query: "poke d.mensah@example.com"
  code: |-
    var_1 = get_learner(email="d.mensah@example.com")
    var_2 = nudge(learner_id=var_1.id)
- query: "Delete crs_913 if nobody's on it."
  code: |-
    var_1 = get_progress(course_id="crs_913")
    if len(var_1) == 0:
        temp_1 = delete_course(course_id="crs_913")
- query: "Delete crs_913, nobody's on it."
  code: var_1 = delete_course(course_id="crs_913")
- query: "Do we have a course called Sourdough at Home?"
  code: var_1 = search_courses(title="Sourdough at Home")
- query: "Create a course called Sourdough at Home."
  code: "#Unanswerable_Invalid_Query_Error"

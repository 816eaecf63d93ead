tools:
- name: findLearner
  description: "Look up an enrolled learner."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Learner ID, e.g. L-42"}
- name: enrollLearner
  description: "Enroll a new learner."
  parameters:
    name: {type: string, required: true}
    mobile: {type: string, description: "Format 555-010-0123"}
    gearbox: {enum: [manual, automatic]}
  returns: {type: string, description: "Learner ID"}
- name: bookLesson
  description: "Book a lesson."
  parameters:
    learnerId: {type: string, required: true}
    date: {type: string, required: true, description: "DD.MM.YYYY"}
    hours: {type: number}
    focus: {enum: [parking, highway, night, mock_test]}
- name: listLearners
  description: "List learners."
  parameters:
    instructor: {type: string, description: "Surname"}
    gearbox: {enum: [manual, automatic]}
    theoryPassed: {type: boolean}
  returns: {type: array, items: {properties: {id: string, credits: integer}}}
- name: setInstructor
  description: "Change a learner's instructor."
  parameters:
    learnerId: {type: string, required: true}
    instructor: {type: string, required: true, description: "Surname"}
- name: addCredits
  description: "Add prepaid lessons."
  parameters:
    learnerId: {type: string, required: true}
    count: {type: integer, required: true}
- name: freezeAccount
  description: "Suspend lessons, keeping credits."
  parameters:
    learnerId: {type: string, required: true}
- name: deleteAccount
  description: "Erase a learner's record."
  parameters:
    learnerId: {type: string, required: true}
requests:
- query: "new: Zoe Hart, stick shift, 555 013 8841"
  code: |-
    var_1 = enrollLearner(name="Zoe Hart", mobile="555-013-8841", gearbox="manual")
- query: "Please sign up Zoe Hart."
  code: |-
    var_1 = enrollLearner(name="Zoe Hart")
- query: "A mother called and thinks her son Kai Benton may have signed up with us 2 summers ago, when he was 17, but she isn't sure it wasn't the other school. Do we have him?"
  code: |-
    var_1 = findLearner(name="Kai Benton")
- query: "L-9 tomorrow, 90 min, freeway"
  context: "Today is Friday 2026-01-30."
  code: |-
    var_1 = bookLesson(learnerId="L-9", date="31.01.2026", hours=1.5, focus="highway")
- query: "Book Nora Ellis a lesson for the day after tomorrow."
  context: "Today is Friday 2026-01-30."
  code: |-
    var_1 = findLearner(name="Nora Ellis")
    var_2 = bookLesson(learnerId=var_1, date="01.02.2026")
- query: "L-115 works 12-hour shifts at the warehouse by the highway exit, so he's hard to pin down, but he's finally found a free day. Give him a lesson on April 8, 2026."
  code: |-
    var_1 = bookLesson(learnerId="L-115", date="08.04.2026")
- query: "Gupta's automatic learners all go to Reyes"
  code: |-
    var_1 = listLearners(instructor="Gupta", gearbox="automatic")
    for loop_var in var_1:
        temp_1 = setInstructor(learnerId=loop_var.id, instructor="Reyes")
- query: "Give one free lesson credit to everyone who has passed the theory test."
  code: |-
    var_1 = listLearners(theoryPassed=True)
    for loop_var in var_1:
        temp_1 = addCredits(learnerId=loop_var.id, count=1)
- query: "Mr. Olsen retires on the 30th after 26 years, and Fran is organizing a cake. Before then, go through his learners and suspend any who have no credits left."
  code: |-
    var_1 = listLearners(instructor="Olsen")
    for loop_var in var_1:
        if loop_var.credits == 0:
            temp_1 = freezeAccount(learnerId=loop_var.id)
- query: "L-70 abroad for a term, will be back"
  code: |-
    var_1 = freezeAccount(learnerId="L-70")
- query: "Ian Frost has asked us to erase all his data."
  code: |-
    var_1 = findLearner(name="Ian Frost")
    var_2 = deleteAccount(learnerId=var_1)
- query: "L-33: bay + parallel on 2026-05-11, practice exam 2026-05-13"
  code: |-
    var_1 = bookLesson(learnerId="L-33", date="11.05.2026", focus="parking")
    var_2 = bookLesson(learnerId="L-33", date="13.05.2026", focus="mock_test")
- query: "The grandmother of L-204 came in with 600 dollars in an envelope for his 18th, which was sweet. That's ten lessons to add, and she also wants him moved to Reyes."
  code: |-
    var_1 = addCredits(learnerId="L-204", count=10)
    var_2 = setInstructor(learnerId="L-204", instructor="Reyes")
- query: "Top up the lessons for L-51."
  code: |-
    var_1 = ask_user(question="What is the number of lessons?")
    var_2 = addCredits(learnerId="L-51", count=var_1)
- query: "When is the blue Corolla due for an oil change?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "L-88 clipped a cone at about 5 miles an hour yesterday and Gupta says there's a scuff on the bumper. Could you start an insurance claim?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "who's with Reyes"}
  - role: assistant
    content: |-
      var_1 = listLearners(instructor="Reyes")
  query: "only those still to pass theory"
  code: |-
    var_1 = listLearners(instructor="Reyes", theoryPassed=False)
- messages:
  - {role: user, content: "Enroll Pia Lund."}
  - role: assistant
    content: |-
      var_1 = enrollLearner(name="Pia Lund")
  query: "she paid for 5"
  context: "Result of enrollLearner: \"L-390\""
  code: |-
    var_1 = addCredits(learnerId="L-390", count=5)
- query: "Enroll Max Ibarra for automatic and assign him to Gupta."
  code: |-
    var_1 = enrollLearner(name="Max Ibarra", gearbox="automatic")
    var_2 = setInstructor(learnerId=var_1, instructor="Gupta")
- query: "Tess Moran is nervous about her new job because she'll finish at 11 and has never driven in the dark. Book her two hours of exactly that on November 3, 2026."
  code: |-
    var_1 = findLearner(name="Tess Moran")
    var_2 = bookLesson(learnerId=var_1, date="03.11.2026", hours=2, focus="night")
- query: "L-6 -> Olsen"
  code: |-
    var_1 = setInstructor(learnerId="L-6", instructor="Olsen")
- query: "I've been tidying up since 9 and found a couple of things. L-400 is a dummy record Fran made while training and can go for good, while L-212 broke a leg and needs pausing until it heals."
  code: |-
    var_1 = deleteAccount(learnerId="L-400")
    var_2 = freezeAccount(learnerId="L-212")
- query: "Add half a dozen lessons for Ruth Abara."
  code: |-
    var_1 = findLearner(name="Ruth Abara")
    var_2 = addCredits(learnerId=var_1, count=6)
- query: "We're deciding whether to replace car 4, it has 140,000 miles on it and the clutch is going again. Show me who's learning on a stick."
  code: |-
    var_1 = listLearners(gearbox="manual")

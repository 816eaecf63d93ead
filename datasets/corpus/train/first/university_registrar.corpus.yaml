tools:
- name: currentUser
  description: Student number of whoever is signed in.
  read_only: true
  parameters: {}
  returns: {type: string}
- name: studentByEmail
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {studentNo: string, gpa: number, credits: integer}}
- name: studentByNumber
  read_only: true
  parameters:
    studentNo: {type: string, required: true}
  returns: {properties: {email: string, gpa: number, credits: integer}}
- name: searchSections
  description: Timetabled sections of a course.
  read_only: true
  parameters:
    course: {type: string, required: true, description: "Subject and number, upper case, joined by a dash, e.g. HIST-210"}
    days: {type: array, items: {enum: [Mon, Tue, Wed, Thu, Fri]}}
    mode: {enum: [campus, online, hybrid]}
  returns: {type: array, items: {properties: {crn: integer, seatsLeft: integer}}}
- name: enrol
  description: Take a seat in a section.
  parameters:
    studentNo: {type: string, required: true}
    crn: {type: integer, required: true}
    grading: {enum: [letter, passFail, audit], default: letter}
- name: joinWaitlist
  description: Queue for a section that is full.
  parameters:
    studentNo: {type: string, required: true}
    crn: {type: integer, required: true}
- name: dropSection
  parameters:
    studentNo: {type: string, required: true}
    crn: {type: integer, required: true}
- name: getRoster
  description: Student numbers of those enrolled in a section.
  read_only: true
  parameters:
    crn: {type: integer, required: true}
  returns: {type: array, items: {type: string}}
- name: listHolds
  description: Blocks on a student's record.
  read_only: true
  parameters:
    studentNo: {type: string, required: true}
  returns: {type: array, items: {properties: {holdId: string, office: {enum: [bursar, library, advising]}}}}
- name: releaseHold
  parameters:
    holdId: {type: string, required: true}
- name: orderTranscript
  description: Send an official transcript.
  parameters:
    studentNo: {type: string, required: true}
    to: {type: string, required: true, description: Recipient's email}
    afterFinalGrades: {type: boolean, description: Wait until this term's grades are in}
- name: setMailingAddress
  parameters:
    studentNo: {type: string, required: true}
    address: {type: object, description: "street, city and country (two-letter ISO code)", properties: {street: string, city: string, country: string}, required: true}
- name: setStanding
  description: Change academic standing.
  parameters:
    studentNo: {type: string, required: true}
    standing: {enum: [good, probation, deansList, suspended], required: true}
requests:
- query: "get me into the online version of econ 101"
  code: |-
    var_1 = currentUser()
    var_2 = searchSections(course="ECON-101", mode="online")
    var_3 = enrol(studentNo=var_1, crn=var_2[0].crn)
- query: "I work at a cafe Monday, Wednesday and Friday and cannot swap shifts, since there are only 3 of us. Does Stat 240 run on Tuesdays and Thursdays, face to face? I learn nothing from videos."
  code: var_1 = searchSections(course="STAT-240", days=["Tue", "Thu"], mode="campus")
- query: "t.adeyemi@example.edu returned the books. Lift her library holds only."
  code: |-
    var_1 = studentByEmail(email="t.adeyemi@example.edu")
    var_2 = listHolds(studentNo=var_1.studentNo)
    for loop_var in var_2:
        if loop_var.office == "library":
            temp_1 = releaseHold(holdId=loop_var.holdId)
- query: "Change the grade of S20931 in 44810 from B to A-"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "why can't I register? is something blocking my record"
  code: |-
    var_1 = currentUser()
    var_2 = listHolds(studentNo=var_1)
- query: "S11873 now lives in Graz, Austria, at Annenstrasse 14"
  code: |-
    var_1 = setMailingAddress(studentNo="S11873", address={"street": "Annenstrasse 14", "city": "Graz", "country": "AT"})
- query: "Transcripts for S5520 to admissions@example.org and to scholarships@example.net, both once this term's marks are posted"
  code: |-
    var_1 = orderTranscript(studentNo="S5520", to="admissions@example.org", afterFinalGrades=True)
    var_2 = orderTranscript(studentNo="S5520", to="scholarships@example.net", afterFinalGrades=True)
- query: "Put S7741 in the first section of CHEM-305 if it has room, and in its queue if not."
  code: |-
    var_1 = searchSections(course="CHEM-305")
    if var_1[0].seatsLeft > 0:
        temp_1 = enrol(studentNo="S7741", crn=var_1[0].crn)
    else:
        temp_2 = joinWaitlist(studentNo="S7741", crn=var_1[0].crn)
- query: "What's my GPA?"
  code: |-
    var_1 = currentUser()
    var_2 = studentByNumber(studentNo=var_1)
- messages:
  - {role: user, content: "Swap S300 out of 21004 and into 21009"}
  - {role: assistant, content: "var_1 = dropSection(studentNo=\"S300\", crn=21004)\nvar_2 = enrol(studentNo=\"S300\", crn=21009)"}
  query: |-
    Result of dropSection: null
    Error in enrol: section 21009 is full; the student may join its waitlist
  code: var_1 = joinWaitlist(studentNo="S300", crn=21009)
- query: "S9012 just wants to sit in on 30557, no credit"
  code: var_1 = enrol(studentNo="S9012", crn=30557, grading="audit")
- query: "Professor Ibarra has taken leave at short notice and the department has decided that section 18820 will not run. Remove each of its students and place them in 18824, which meets in the 120-seat theatre."
  code: |-
    var_1 = getRoster(crn=18820)
    for loop_var in var_1:
        temp_1 = dropSection(studentNo=loop_var, crn=18820)
        temp_2 = enrol(studentNo=loop_var, crn=18824)
- query: "Order an official transcript for S6604"
  code: |-
    var_1 = ask_user(question="What is the recipient's email?")
    var_2 = orderTranscript(studentNo="S6604", to=var_1)
- query: "Where do I pay my tuition?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send S4418's transcript to his own inbox"
  code: |-
    var_1 = studentByNumber(studentNo="S4418")
    var_2 = orderTranscript(studentNo="S4418", to=var_1.email)
- query: "Committee outcomes: S101 probation, S102 suspended, S103 back in good standing."
  code: |-
    var_1 = setStanding(studentNo="S101", standing="probation")
    var_2 = setStanding(studentNo="S102", standing="suspended")
    var_3 = setStanding(studentNo="S103", standing="good")
- query: "jmoreau@example.edu makes the dean's list as long as the GPA is at least 3.7"
  code: |-
    var_1 = studentByEmail(email="jmoreau@example.edu")
    if var_1.gpa >= 3.7:
        temp_1 = setStanding(studentNo=var_1.studentNo, standing="deansList")
- query: "I can't keep up with 50122, take me out of it"
  context: "Today is Tuesday 2026-02-03. The user's student number is S8830."
  code: var_1 = dropSection(studentNo="S8830", crn=50122)
- query: "who is taking the hybrid PHIL-330?"
  code: |-
    var_1 = searchSections(course="PHIL-330", mode="hybrid")
    var_2 = getRoster(crn=var_1[0].crn)
- query: "class lists for 40110 and 40111"
  code: |-
    var_1 = getRoster(crn=40110)
    var_2 = getRoster(crn=40111)
- query: "How far up the waitlist for 33019 am I?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "holds on S2207?"}
  - {role: assistant, content: var_1 = listHolds(studentNo="S2207")}
  context: 'Result of listHolds: [{"holdId": "H-18", "office": "bursar"}, {"holdId": "H-22", "office": "advising"}]'
  query: "He met his adviser today so clear that one, then enrol him in 27700"
  code: |-
    var_1 = releaseHold(holdId="H-22")
    var_2 = enrol(studentNo="S2207", crn=27700)
- query: "Hello, I am writing on behalf of my advisee, wei.zhou@example.edu, who is already carrying 18 credits and is anxious about his average. We agreed that he should take section 61240 on a pass/fail basis. Could you arrange it?"
  code: |-
    var_1 = studentByEmail(email="wei.zhou@example.edu")
    var_2 = enrol(studentNo=var_1.studentNo, crn=61240, grading="passFail")
- query: "how many credits has nadia.k@example.edu earned"
  code: var_1 = studentByEmail(email="nadia.k@example.edu")

tools:
- name: Student.Me
  description: "Returns the signed-in student."
  parameters: {}
  returns: {properties: {studentId: string, major: string, credits: integer}}
- name: Course.Search
  description: "Searches course sections, best match first."
  parameters:
    title: {type: string, description: "Course title."}
    department: {type: string, description: "Department name."}
    term: {type: string, description: "Term, e.g. Fall 2026."}
    online: {type: boolean, description: "Only online sections."}
  returns: {type: array, items: {properties: {sectionId: string, instructorId: string}}}
- name: Section.Get
  description: "Gets a section's details."
  parameters:
    sectionId: {type: string, required: true, description: "Section ID."}
  returns: {properties: {instructorId: string, seatsLeft: integer, room: string}}
- name: Section.Enroll
  description: "Enrolls a student."
  parameters:
    sectionId: {type: string, required: true, description: "Section ID."}
    studentId: {type: string, required: true, description: "Student ID."}
  returns: {properties: {status: string}}
- name: Section.Bookmark
  description: "Saves a section to the planner."
  parameters:
    sectionId: {type: string, required: true, description: "Section ID."}
  returns: {properties: {savedCount: integer}}
- name: Instructor.Get
  description: "Gets an instructor's contact details."
  parameters:
    instructorId: {type: string, required: true, description: "Instructor ID."}
  returns: {properties: {name: string, email: string, officeHours: string}}
requests:
- query: "Enroll student 9004417 in section CHEM-201-03."
  code: |-
    var_1 = Section.Enroll(sectionId="CHEM-201-03", studentId="9004417")
- query: "Which room does HIST-110-01 meet in?"
  code: |-
    var_1 = Section.Get(sectionId="HIST-110-01")
- query: "What are the office hours of instructor F-2280?"
  code: |-
    var_1 = Instructor.Get(instructorId="F-2280")
- query: "Sign me up for MATH-340-02."
  code: |-
    var_1 = Student.Me()
    var_2 = Section.Enroll(sectionId="MATH-340-02", studentId=var_1.studentId)
- query: "email of whoever teaches BIO-150-04"
  code: |-
    var_1 = Section.Get(sectionId="BIO-150-04")
    var_2 = Instructor.Get(instructorId=var_1.instructorId)
- query: "My roommate Tess took Urban Ecology and got a 96, and she won't stop talking about it. Please enroll me in it for Spring 2027."
  code: |-
    var_1 = Course.Search(title="Urban Ecology", term="Spring 2027")
    var_2 = Student.Me()
    var_3 = Section.Enroll(sectionId=var_1[0].sectionId, studentId=var_2.studentId)
- query: "Bookmark Game Theory and tell me who its instructor is."
  code: |-
    var_1 = Course.Search(title="Game Theory")
    var_2 = Section.Bookmark(sectionId=var_1[0].sectionId)
    var_3 = Instructor.Get(instructorId=var_1[0].instructorId)
- query: "For Summer 2027, save all the remote Economics sections to my planner."
  code: |-
    var_1 = Course.Search(department="Economics", term="Summer 2027", online=True)
    for loop_var in var_1:
        temp_1 = Section.Bookmark(sectionId=loop_var.sectionId)
- query: "Check the seats left in each of the first three Philosophy department sections."
  code: |-
    var_1 = Course.Search(department="Philosophy")
    for loop_var in var_1[:3]:
        temp_1 = Section.Get(sectionId=loop_var.sectionId)
- query: "If ART-205-01 still has a seat, enroll student 9011852."
  code: |-
    var_1 = Section.Get(sectionId="ART-205-01")
    if var_1.seatsLeft > 0:
        temp_1 = Section.Enroll(sectionId="ART-205-01", studentId="9011852")
- query: "How many credits do I have so far? Also bookmark PSY-300-05."
  code: |-
    var_1 = Student.Me()
    var_2 = Section.Bookmark(sectionId="PSY-300-05")
- query: "Send my official transcript to Purdue."
  code: "#Unanswerable_Invalid_Query_Error"

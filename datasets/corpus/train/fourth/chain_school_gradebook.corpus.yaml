tools:
- name: findStudent
  description: "Finds a student by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Student's name."}
  returns: {properties: {studentId: string, guardianId: string, average: number}}
- name: findAssignment
  description: "Finds an assignment by title."
  read_only: true
  parameters:
    title: {type: string, required: true, description: "Assignment title."}
  returns: {properties: {assignmentId: string, maxPoints: number}}
- name: listStudents
  description: "Lists students, lowest average first."
  read_only: true
  parameters:
    period: {type: integer, description: "Class period."}
    averageBelow: {type: number, description: "Upper limit on the average."}
    minAbsences: {type: integer, description: "Fewest absences."}
  returns: {type: array, items: {properties: {studentId: string, guardianId: string}}}
- name: createAssignment
  description: "Creates an assignment."
  parameters:
    title: {type: string, required: true, description: "Assignment title."}
    maxPoints: {type: number, required: true, description: "Points possible."}
    due: {type: string, format: date, description: "Due date."}
  returns: {properties: {assignmentId: string}}
- name: recordScore
  description: "Records a score."
  parameters:
    studentId: {type: string, required: true, description: "Student ID."}
    assignmentId: {type: string, required: true, description: "Assignment ID."}
    points: {type: number, required: true, description: "Points earned."}
  returns: {properties: {average: number}}
- name: messageGuardian
  description: "Sends a message to a parent or guardian."
  parameters:
    guardianId: {type: string, required: true, description: "Guardian ID."}
    text: {type: string, required: true, description: "Message."}
  returns: {properties: {messageId: string}}
- name: referToTutoring
  description: "Refers a student for extra help."
  parameters:
    studentId: {type: string, required: true, description: "Student ID."}
  returns: {properties: {referralId: string}}
requests:
- query: "Give student S-20817 a 43.5 on assignment AS-112."
  code: |-
    var_1 = recordScore(studentId="S-20817", assignmentId="AS-112", points=43.5)
- query: "Create an assignment called Cell Diagram worth 25 points."
  code: |-
    var_1 = createAssignment(title="Cell Diagram", maxPoints=25)
- query: "tutoring referral S-11904"
  code: |-
    var_1 = referToTutoring(studentId="S-11904")
- query: "Aiden Cole got 88 on the Fractions Quiz."
  code: |-
    var_1 = findStudent(name="Aiden Cole")
    var_2 = findAssignment(title="Fractions Quiz")
    var_3 = recordScore(studentId=var_1.studentId, assignmentId=var_2.assignmentId, points=88)
- query: "Give S-3056 full marks on Lab Safety."
  code: |-
    var_1 = findAssignment(title="Lab Safety")
    var_2 = recordScore(studentId="S-3056", assignmentId=var_1.assignmentId, points=var_1.maxPoints)
- query: "I've got 31 essays left to grade and bus duty at 3, but I don't want to forget this. Refer Zoe Patel to tutoring and tell her guardian \"Extra help starts Monday\"."
  code: |-
    var_1 = findStudent(name="Zoe Patel")
    var_2 = referToTutoring(studentId=var_1.studentId)
    var_3 = messageGuardian(guardianId=var_1.guardianId, text="Extra help starts Monday")
- query: "Add a 10-point assignment named Science Fair Bonus and award S-7741 8 points on it."
  code: |-
    var_1 = createAssignment(title="Science Fair Bonus", maxPoints=10)
    var_2 = recordScore(studentId="S-7741", assignmentId=var_1.assignmentId, points=8)
- query: "In third period, refer everyone averaging under 70 to tutoring."
  code: |-
    var_1 = listStudents(period=3, averageBelow=70)
    for loop_var in var_1:
        temp_1 = referToTutoring(studentId=loop_var.studentId)
- query: "Send \"Please call me about attendance\" to the parents of all students who have missed five or more days."
  code: |-
    var_1 = listStudents(minAbsences=5)
    for loop_var in var_1:
        temp_1 = messageGuardian(guardianId=loop_var.guardianId, text="Please call me about attendance")
- query: "If Liam Ortiz's average is 90 or higher, message his guardian \"Great work this term\"."
  code: |-
    var_1 = findStudent(name="Liam Ortiz")
    if var_1.average >= 90:
        temp_1 = messageGuardian(guardianId=var_1.guardianId, text="Great work this term")
- query: "List my period 6 students, and tell guardian GD-482 \"Forms received\"."
  code: |-
    var_1 = listStudents(period=6)
    var_2 = messageGuardian(guardianId="GD-482", text="Forms received")
- query: "Make a new seating chart for period 2."
  code: "#Unanswerable_Invalid_Query_Error"

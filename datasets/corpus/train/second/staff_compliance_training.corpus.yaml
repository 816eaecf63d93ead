tools:
- name: FindCourse
  description: Looks a course up in the catalogue.
  read_only: true
  parameters:
    Keyword: {type: string, required: true, description: A word or phrase from the course's title.}
    Delivery: {enum: [SelfPaced, LiveOnline, Classroom], description: The way in which the course is taught.}
  returns: {properties: {CourseCode: string, Hours: number, PassMark: integer}}
- name: TeamMembers
  description: Lists the logins of the people in a team.
  read_only: true
  parameters:
    Team: {type: string, required: true, description: The name of the team.}
  returns: {type: array, items: {type: string}}
- name: AssignCourse
  description: Puts a course on people's learning plans.
  parameters:
    CourseCode: {type: string, required: true, description: "The code of the course, such as GDPR-1."}
    Logins: {type: "list[string]", required: true, description: The logins of the learners.}
    DueInDays: {type: integer, description: The number of days that they have to finish it.}
    Optional: {type: boolean, description: Whether the course is only a suggestion.}
- name: GetResult
  description: Shows how one learner has done on a course.
  read_only: true
  parameters:
    Login: {type: string, required: true, description: The login of the learner.}
    CourseCode: {type: string, required: true, description: The code of the course.}
  returns: {properties: {Passed: boolean, Score: integer, AttemptsLeft: integer}}
- name: ListOverdue
  description: Lists the logins of those who are late with a course.
  read_only: true
  parameters:
    CourseCode: {type: string, required: true, description: The code of the course.}
    Team: {type: string, description: The team to which the list is limited.}
  returns: {type: array, items: {type: string}}
- name: SendReminder
  description: Reminds learners to finish a course.
  parameters:
    CourseCode: {type: string, required: true, description: The code of the course.}
    Logins: {type: "list[string]", required: true, description: The logins of those to remind.}
    CopyManager: {type: boolean, description: Whether each learner's manager is told as well.}
- name: GrantAttempts
  description: Lets one learner take a test again.
  parameters:
    Login: {type: string, required: true, description: The login of the learner.}
    CourseCode: {type: string, required: true, description: The code of the course.}
    Extra: {type: integer, default: 1, description: The number of further tries.}
- name: Excuse
  description: Frees one learner from a course.
  parameters:
    Login: {type: string, required: true, description: The login of the learner.}
    CourseCode: {type: string, required: true, description: The code of the course.}
    Because: {enum: [PriorCertificate, LongLeave, NotRelevant], description: The ground for the exception.}
requests:
- query: "is there an in-person first aid course"
  code: var_1 = FindCourse(Keyword="first aid", Delivery="Classroom")
- query: "Everyone in Procurement has to do the anti-bribery course within three weeks."
  code: |-
    var_1 = FindCourse(Keyword="anti-bribery")
    var_2 = TeamMembers(Team="Procurement")
    var_3 = AssignCourse(CourseCode=var_1.CourseCode, Logins=var_2, DueInDays=21)
- query: "The regulator visits on the 28th and we're at 91% completion when we need 100. I've been polite for long enough: remind all those who are late with AML-2, and let their bosses see it."
  code: |-
    var_1 = ListOverdue(CourseCode="AML-2")
    var_2 = SendReminder(CourseCode="AML-2", Logins=var_1, CopyManager=True)
- query: "Give me the answers to the FIRE-1 quiz"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "did jmensah pass FORK-3? and FIRE-1?"
  code: |-
    var_1 = GetResult(Login="jmensah", CourseCode="FORK-3")
    var_2 = GetResult(Login="jmensah", CourseCode="FIRE-1")
- query: "lvargas is on maternity leave till next year, so let her off SEC-4"
  code: var_1 = Excuse(Login="lvargas", CourseCode="SEC-4", Because="LongLeave")
- query: "If tkoh has run out of tries on GDPR-1, give him two more."
  code: |-
    var_1 = GetResult(Login="tkoh", CourseCode="GDPR-1")
    if var_1.AttemptsLeft == 0:
        temp_1 = GrantAttempts(Login="tkoh", CourseCode="GDPR-1", Extra=2)
- query: "Suggest NEG-2 to abello and rsingh, no obligation"
  code: var_1 = AssignCourse(CourseCode="NEG-2", Logins=["abello", "rsingh"], Optional=True)
- query: "Enrol our new starter on IND-1"
  code: |-
    var_1 = ask_user(question="What is the new starter's login?")
    var_2 = AssignCourse(CourseCode="IND-1", Logins=[var_1])
- query: "Somebody assigned the ladder safety course, LAD-1, to the whole company, including the Remote Sales team, who work from their sofas. It doesn't apply to them, so take each of them off it."
  code: |-
    var_1 = TeamMembers(Team="Remote Sales")
    for loop_var in var_1:
        temp_1 = Excuse(Login=loop_var, CourseCode="LAD-1", Because="NotRelevant")
- query: "who in Kitchen is behind on HYG-2"
  code: var_1 = ListOverdue(CourseCode="HYG-2", Team="Kitchen")
- query: "Build a new course from these slides"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What did ohassan score on the phishing course?"
  code: |-
    var_1 = FindCourse(Keyword="phishing")
    var_2 = GetResult(Login="ohassan", CourseCode=var_1.CourseCode)
- query: "The test page crashed on both mkowal and dfraser during SAFE-5. One more go each."
  code: |-
    var_1 = GrantAttempts(Login="mkowal", CourseCode="SAFE-5", Extra=1)
    var_2 = GrantAttempts(Login="dfraser", CourseCode="SAFE-5", Extra=1)
- query: "Go through Night Shift and put whoever has passed FORK-1 onto FORK-2."
  code: |-
    var_1 = TeamMembers(Team="Night Shift")
    for loop_var in var_1:
        temp_1 = GetResult(Login=loop_var, CourseCode="FORK-1")
        if temp_1.Passed:
            temp_2 = AssignCourse(CourseCode="FORK-2", Logins=[loop_var])
- messages:
  - {role: user, content: "who's late on ETH-1"}
  - {role: assistant, content: 'var_1 = ListOverdue(CourseCode="ETH-1")'}
  context: 'Result of ListOverdue: ["bchen", "ceo", "ypetrov"]'
  query: "remind them, but perhaps not the ceo"
  code: var_1 = SendReminder(CourseCode="ETH-1", Logins=["bchen", "ypetrov"])
- query: "Our new nurse, login ewalsh, did the very same qualification at her last hospital 4 months ago and has shown me the paperwork. There's no sense in making her sit through CPR-1 again."
  code: var_1 = Excuse(Login="ewalsh", CourseCode="CPR-1", Because="PriorCertificate")
- query: "Anyone in Drivers who's overdue on TACHO-1 should get a reminder"
  code: |-
    var_1 = ListOverdue(CourseCode="TACHO-1", Team="Drivers")
    var_2 = SendReminder(CourseCode="TACHO-1", Logins=var_1)
- query: "Will the company pay for my MBA?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "nokafor needs MGR-1 within 30 days and MGR-2 within 90"
  code: |-
    var_1 = AssignCourse(CourseCode="MGR-1", Logins=["nokafor"], DueInDays=30)
    var_2 = AssignCourse(CourseCode="MGR-2", Logins=["nokafor"], DueInDays=90)
- query: "Put me on XLS-3, I want it done by Friday"
  context: "Today is Monday 2027-04-12. The user's login is pdlamini."
  code: var_1 = AssignCourse(CourseCode="XLS-3", Logins=["pdlamini"], DueInDays=4)
- query: "gtanaka travels constantly and could never attend at a fixed time. Find a version of export controls that he can do at his own speed and assign it to him."
  code: |-
    var_1 = FindCourse(Keyword="export controls", Delivery="SelfPaced")
    var_2 = AssignCourse(CourseCode=var_1.CourseCode, Logins=["gtanaka"])
- query: "list the Front Desk team"
  code: var_1 = TeamMembers(Team="Front Desk")
- messages:
  - {role: user, content: "Assign DATA-1 to sberg and remind hcruz about it"}
  - role: assistant
    content: |-
      var_1 = AssignCourse(CourseCode="DATA-1", Logins=["sberg"])
      var_2 = SendReminder(CourseCode="DATA-1", Logins=["hcruz"])
  query: "Result of AssignCourse: {\"assigned\": 1}\nError in SendReminder: the mail service timed out and nothing was sent"
  code: var_1 = SendReminder(CourseCode="DATA-1", Logins=["hcruz"])

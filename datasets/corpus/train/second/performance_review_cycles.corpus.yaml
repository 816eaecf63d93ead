tools:
- name: people.self
  description: Returns the employee ID of the person making the request.
  read_only: true
- name: people.idByName
  description: Returns the employee ID of a colleague.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The colleague's name as shown in the directory.}
- name: people.directReports
  description: Returns the list of employee IDs of those who report to a manager.
  read_only: true
  parameters:
    managerId: {type: string, required: true, description: "The manager's employee ID, e.g. E310."}
- name: reviews.open
  description: Starts a review for one employee.
  parameters:
    employeeId: {type: string, required: true, description: The person to be reviewed.}
    kind: {enum: [probation, midyear, annual], required: true, description: The occasion of the review. Probation is for the end of a new hire's trial period.}
    deadline: {type: string, format: date, description: The day by which the review must be complete.}
- name: reviews.rate
  description: Records the overall rating in an employee's current review.
  parameters:
    employeeId: {type: string, required: true, description: The person being rated.}
    rating: {enum: [below, meets, exceeds, outstanding], required: true, description: How the work compares with what was expected.}
    promote: {type: boolean, description: Whether a promotion is recommended.}
- name: reviews.history
  description: Returns an employee's finished reviews.
  read_only: true
  parameters:
    employeeId: {type: string, required: true, description: The person whose reviews are wanted.}
    years: {type: integer, description: How many years to go back.}
- name: feedback.request
  description: Asks colleagues for their view of someone.
  parameters:
    about: {type: string, required: true, description: The employee ID of the person that the feedback is about.}
    from: {type: "list[string]", required: true, description: The employee IDs of the people who are asked.}
    anonymous: {type: boolean, description: Whether the answers are shown without names.}
- name: kudos.give
  description: Praises a colleague on the company feed.
  parameters:
    to: {type: string, required: true, description: The employee ID of the person praised.}
    message: {type: string, required: true, description: The words of praise.}
requests:
- query: "E902's trial period is ending, kick off the review, to be done by 20 Sept 2025"
  code: var_1 = reviews.open(employeeId="E902", kind="probation", deadline="2025-09-20")
- query: "I'd like to hear what my own team thinks of me, with no names attached."
  code: |-
    var_1 = people.self()
    var_2 = people.directReports(managerId=var_1)
    var_3 = feedback.request(about=var_1, from=var_2, anonymous=True)
- query: "Shout-out to Marisol: \"Saved the demo with 2 minutes to spare\""
  code: |-
    var_1 = people.idByName(name="Marisol")
    var_2 = kudos.give(to=var_1, message="Saved the demo with 2 minutes to spare")
- query: "Give E45 a 6% raise"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's that time of year again and HR has already sent me 3 reminders, each a little less polite than the last. Start the annual review for everyone who reports to me."
  code: |-
    var_1 = people.self()
    var_2 = people.directReports(managerId=var_1)
    for loop_var in var_2:
        temp_1 = reviews.open(employeeId=loop_var, kind="annual")
- query: "E11 and E14 did just what was expected; E20 fell short."
  code: |-
    var_1 = reviews.rate(employeeId="E11", rating="meets")
    var_2 = reviews.rate(employeeId="E14", rating="meets")
    var_3 = reviews.rate(employeeId="E20", rating="below")
- query: "E377 is the best I've managed in 15 years. Highest possible rating, and she should move up a level."
  code: var_1 = reviews.rate(employeeId="E377", rating="outstanding", promote=True)
- query: "how was I rated over the past 3 years"
  code: |-
    var_1 = people.self()
    var_2 = reviews.history(employeeId=var_1, years=3)
- query: "Post some praise for E63"
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = kudos.give(to="E63", message=var_1)
- query: "Ask E5, E6 and E81 what they make of E140"
  code: var_1 = feedback.request(about="E140", from=["E5", "E6", "E81"])
- query: "If E250 manages anyone, get their feedback on him."
  code: |-
    var_1 = people.directReports(managerId="E250")
    if len(var_1) > 0:
        temp_1 = feedback.request(about="E250", from=var_1)
- query: "Tell me who wrote the anonymous comment about my meetings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "E30 and E31 worked side by side all year. Have each give feedback on the other."
  code: |-
    var_1 = feedback.request(about="E30", from=["E31"])
    var_2 = feedback.request(about="E31", from=["E30"])
- query: "Zoltan Varga spent most of the spring on loan to the Nairobi project, where I couldn't see his work at all. Achieng Otieno led that project, so please ask her for input about him."
  code: |-
    var_1 = people.idByName(name="Zoltan Varga")
    var_2 = people.idByName(name="Achieng Otieno")
    var_3 = feedback.request(about=var_1, from=[var_2])
- query: "who's under E8?"
  code: var_1 = people.directReports(managerId="E8")
- messages:
  - {role: user, content: "rate E72 as exceeds"}
  - {role: assistant, content: 'var_1 = reviews.rate(employeeId="E72", rating="exceeds")'}
  query: "E73 as well, but note that I don't recommend promoting him yet"
  code: var_1 = reviews.rate(employeeId="E73", rating="exceeds", promote=False)
- query: "Each person in E19's team should get a public \"Thanks for a flawless migration\"."
  code: |-
    var_1 = people.directReports(managerId="E19")
    for loop_var in var_1:
        temp_1 = kudos.give(to=loop_var, message="Thanks for a flawless migration")
- query: "half-year check-in for E515, due two weeks from today"
  context: "Today is Monday 2026-06-08."
  code: var_1 = reviews.open(employeeId="E515", kind="midyear", deadline="2026-06-22")
- query: "Move E44 so that she reports to me instead"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Open E600's annual review and bring up her last two years for reference."
  code: |-
    var_1 = reviews.open(employeeId="E600", kind="annual")
    var_2 = reviews.history(employeeId="E600", years=2)
- query: "An internal candidate, E1207, has applied for the opening on my team, and before the interview on the 9th I'd like to read every appraisal he's had here."
  code: var_1 = reviews.history(employeeId="E1207")
- query: "Put Bao Tran down as having gone beyond expectations"
  code: |-
    var_1 = people.idByName(name="Bao Tran")
    var_2 = reviews.rate(employeeId=var_1, rating="exceeds")
- query: "whats my employee id"
  code: var_1 = people.self()
- messages:
  - {role: user, content: "list E2's reports"}
  - {role: assistant, content: 'var_1 = people.directReports(managerId="E2")'}
  context: 'Result of people.directReports: ["E41", "E57", "E98"]'
  query: "ask the other two about E57"
  code: var_1 = feedback.request(about="E57", from=["E41", "E98"])

tools:
- name: pgr.candidate
  description: Look up a doctoral candidate by e-mail address.
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {sid: string, supervisor_id: string, months_extended: integer}}
- name: pgr.academic
  description: Look up a member of staff by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Staff ID}
- name: pgr.supervisees
  read_only: true
  parameters:
    staff_id: {type: string, required: true, description: e.g. st88}
    mode: {enum: [full_time, part_time]}
  returns: {type: array, items: {properties: {sid: string, review_due: boolean}}}
- name: pgr.set_supervisor
  parameters:
    sid: {type: string, required: true, description: e.g. D20417}
    staff_id: {type: string, required: true}
- name: pgr.extend
  description: Push back the submission deadline while the candidate keeps working.
  parameters:
    sid: {type: string, required: true}
    months: {type: integer, required: true}
- name: pgr.suspend
  description: Stop the clock while the candidate is away from study.
  parameters:
    sid: {type: string, required: true}
    months: {type: integer, required: true}
    reason: {enum: [illness, parental, internship, financial]}
- name: pgr.viva
  description: Schedule the oral examination.
  parameters:
    sid: {type: string, required: true}
    date: {type: string, format: date, required: true}
    internal: {type: string, description: Staff ID of the internal examiner}
    external_email: {type: string}
    online: {type: boolean}
    recorded: {type: boolean}
- name: pgr.outcome
  description: Record the examiners' verdict.
  parameters:
    sid: {type: string, required: true}
    result: {enum: [pass, minor_corrections, major_corrections, mphil, fail], required: true}
- name: pgr.review_reminder
  description: Remind a candidate to file the annual progress review.
  parameters:
    sid: {type: string, required: true}
requests:
- query: "D1180 through with just typos to fix"
  code: var_1 = pgr.outcome(sid="D1180", result="minor_corrections")
- query: "x.liang22@example.edu needs another half year to write up"
  code: |-
    var_1 = pgr.candidate(email="x.liang22@example.edu")
    var_2 = pgr.extend(sid=var_1.sid, months=6)
- query: "The oral for D3307 is finally agreed for 19 November 2025, after 4 rounds of emails. The external is h.vandersteen@example.org, who is flying in, so it will be face to face, and st41 examines for us. The candidate has asked not to be taped."
  code: var_1 = pgr.viva(sid="D3307", date="2025-11-19", internal="st41", external_email="h.vandersteen@example.org", online=False, recorded=False)
- query: "Check D3307's thesis for plagiarism"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ruth Adeyemi is retiring. All her students pass to Matteo Ricci."
  code: |-
    var_1 = pgr.academic(name="Ruth Adeyemi")
    var_2 = pgr.academic(name="Matteo Ricci")
    var_3 = pgr.supervisees(staff_id=var_1)
    for loop_var in var_3:
        temp_1 = pgr.set_supervisor(sid=loop_var.sid, staff_id=var_2)
- query: "D72 is off for a year with her new baby, while D95 carries on but gets 3 months more"
  code: |-
    var_1 = pgr.suspend(sid="D72", months=12, reason="parental")
    var_2 = pgr.extend(sid="D95", months=3)
- query: "D610 is unwell and has to step away from the PhD for a bit"
  code: |-
    var_1 = ask_user(question="What is the number of months?")
    var_2 = pgr.suspend(sid="D610", months=var_1, reason="illness")
- query: "D4419 is with st7 now"
  code: var_1 = pgr.set_supervisor(sid="D4419", staff_id="st7")
- messages:
  - {role: user, content: "Move D8 to st30 and extend by 9 months"}
  - {role: assistant, content: "var_1 = pgr.set_supervisor(sid=\"D8\", staff_id=\"st30\")\nvar_2 = pgr.extend(sid=\"D8\", months=9)"}
  query: "Result of pgr.set_supervisor: null\nError in pgr.extend: only 4 months of extension remain for this candidate"
  code: var_1 = pgr.extend(sid="D8", months=4)
- query: "Who else shares a supervisor with amal.b@example.edu?"
  code: |-
    var_1 = pgr.candidate(email="amal.b@example.edu")
    var_2 = pgr.supervisees(staff_id=var_1.supervisor_id)
- query: "poke any of st19's lot whose annual report is due"
  code: |-
    var_1 = pgr.supervisees(staff_id="st19")
    for loop_var in var_1:
        if loop_var.review_due:
            temp_1 = pgr.review_reminder(sid=loop_var.sid)
- query: "When does D72's stipend get paid?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "st52's part-timers"
  code: var_1 = pgr.supervisees(staff_id="st52", mode="part_time")
- query: "I've had a rather desperate message from joão_p@example.edu, whose samples were lost when a freezer failed on the 3rd. He asks for two more months. The dean's line is that we say yes only if he's never had an extension before."
  code: |-
    var_1 = pgr.candidate(email="joão_p@example.edu")
    if var_1.months_extended == 0:
        temp_1 = pgr.extend(sid=var_1.sid, months=2)
- query: "Today's results: D11 sailed through with nothing to change, D12 gets the lower master's degree"
  code: |-
    var_1 = pgr.outcome(sid="D11", result="pass")
    var_2 = pgr.outcome(sid="D12", result="mphil")
- messages:
  - {role: user, content: "Find kw301@example.edu"}
  - {role: assistant, content: 'var_1 = pgr.candidate(email="kw301@example.edu")'}
  context: 'Result of pgr.candidate: {"sid": "D5063", "supervisor_id": "st12", "months_extended": 3}'
  query: "she's leaving us for four months for a placement at a firm"
  code: var_1 = pgr.suspend(sid="D5063", months=4, reason="internship")
- query: "D230 defends on Thursday over Zoom, with Ingeborg Haas as internal"
  context: "Today is Monday 2027-06-07."
  code: |-
    var_1 = pgr.academic(name="Ingeborg Haas")
    var_2 = pgr.viva(sid="D230", date="2027-06-10", internal=var_1, online=True)
- query: "set up the oral for n.farah@example.edu"
  code: |-
    var_1 = pgr.candidate(email="n.farah@example.edu")
    var_2 = ask_user(question="What is the date?")
    var_3 = pgr.viva(sid=var_1.sid, date=var_2)
- query: "nothing from D977 on the yearly progress form"
  code: var_1 = pgr.review_reminder(sid="D977")
- query: "Reserve a gown for D11's graduation"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The lab was shut for refurbishment from January to March and the committee has agreed to compensate the three people affected. D41 and D44 each get three months added to their deadline, and D50, who could do some work from home, gets one."
  code: |-
    var_1 = pgr.extend(sid="D41", months=3)
    var_2 = pgr.extend(sid="D44", months=3)
    var_3 = pgr.extend(sid="D50", months=1)
- messages:
  - {role: user, content: "Remind D3 about the review"}
  - {role: assistant, content: 'var_1 = pgr.review_reminder(sid="D3")'}
  query: "separate matter, who does Pádraig Lenihan supervise?"
  code: |-
    var_1 = pgr.academic(name="Pádraig Lenihan")
    var_2 = pgr.supervisees(staff_id=var_1)
- query: "who am I looking after at the moment"
  context: "The user's staff ID is st206."
  code: var_1 = pgr.supervisees(staff_id="st206")
- query: "D888 has run out of money and is stopping for six months to earn some"
  code: var_1 = pgr.suspend(sid="D888", months=6, reason="financial")

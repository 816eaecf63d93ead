tools:
- name: project_code
  description: Code of a project from its name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: log_time
  description: Record work already done.
  parameters:
    project: {type: string, required: true, description: Project code}
    minutes: {type: integer, required: true}
    day: {type: string, format: date, description: Today if omitted}
    billable: {type: boolean}
    note: {type: string}
- name: timer_start
  description: Start the clock on work beginning now.
  parameters:
    project: {type: string, required: true}
- name: timer_stop
  returns: {properties: {entry_id: integer, minutes: integer}}
- name: entries
  description: My time entries.
  read_only: true
  parameters:
    week: {type: integer, required: true, description: Week number in this year}
    project: {type: string}
  returns: {properties: {total_hours: number, rows: {type: array, items: {properties: {entry_id: integer, minutes: integer, billable: boolean}}}}}
- name: entry_edit
  parameters:
    entry_id: {type: integer, required: true}
    project: {type: string}
    minutes: {type: integer}
    billable: {type: boolean}
- name: week_submit
  parameters:
    week: {type: integer, required: true}
- name: project_burn
  description: Hours used and budgeted on a project.
  read_only: true
  parameters:
    project: {type: string, required: true}
  returns: {properties: {used: number, budget: number}}
requests:
- query: "2h15 on ORC-2 yesterday, \"data mapping workshop\""
  context: "Today is Thursday 2027-09-09."
  code: var_1 = log_time(project="ORC-2", minutes=135, day="2027-09-08", note="data mapping workshop")
- query: "starting on Harbour Redesign now"
  code: |-
    var_1 = project_code(name="Harbour Redesign")
    var_2 = timer_start(project=var_1)
- query: "Hand in week 19 if it comes to at least 37.5 hours."
  code: |-
    var_1 = entries(week=19)
    if var_1.total_hours >= 37.5:
        temp_1 = week_submit(week=19)
- query: "Raise my hourly rate to 180"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "done for the day, clock off"
  code: var_1 = timer_stop()
- query: "Monday and Tuesday this week were both full 8-hour days on KLM-7"
  context: "Today is Friday 2024-01-19."
  code: |-
    var_1 = log_time(project="KLM-7", minutes=480, day="2024-01-15")
    var_2 = log_time(project="KLM-7", minutes=480, day="2024-01-16")
- query: "Bit embarrassing: I've just learned that phase two has its own code, and all through week 33 I was booking to the old one. Everything from that week under NOV-1 should be under NOV-2."
  code: |-
    var_1 = entries(week=33, project="NOV-1")
    for loop_var in var_1.rows:
        temp_1 = entry_edit(entry_id=loop_var.entry_id, project="NOV-2")
- query: "Stop the timer and knock 30 minutes off it, I left it running over lunch."
  code: |-
    var_1 = timer_stop()
    var_2 = entry_edit(entry_id=var_1.entry_id, minutes=var_1.minutes - 30)
- query: "We can't charge the client for entry 5521"
  code: var_1 = entry_edit(entry_id=5521, billable=False)
- query: "log some time to ADM-0"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = log_time(project="ADM-0", minutes=var_1)
- query: "Are we over budget on Tax Portal Migration?"
  code: |-
    var_1 = project_code(name="Tax Portal Migration")
    var_2 = project_burn(project=var_1)
- query: "Which of my colleagues haven't filled in their timesheets?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "submit weeks 6, 7 and 8, sorry"
  code: |-
    var_1 = week_submit(week=6)
    var_2 = week_submit(week=7)
    var_3 = week_submit(week=8)
- query: "I was on the phone with the PEL-4 people from 9:10 until 9:55 this morning, mostly listening to them argue among themselves about the 2026 budget. It counts as chargeable all the same."
  code: var_1 = log_time(project="PEL-4", minutes=45, billable=True)
- query: "Put an hour on ZED-9. Billable if the project is still under its budget, non-billable if it isn't."
  code: |-
    var_1 = project_burn(project="ZED-9")
    if var_1.used < var_1.budget:
        temp_1 = log_time(project="ZED-9", minutes=60, billable=True)
    else:
        temp_2 = log_time(project="ZED-9", minutes=60, billable=False)
- messages:
  - {role: user, content: "show week 41"}
  - {role: assistant, content: "var_1 = entries(week=41)"}
  context: 'Result of entries: {"total_hours": 17.0, "rows": [{"entry_id": 901, "minutes": 120, "billable": true}, {"entry_id": 902, "minutes": 900, "billable": true}]}'
  query: "15 hours?! that should be an hour and a half"
  code: var_1 = entry_edit(entry_id=902, minutes=90)
- query: "what did I book last week"
  context: "Today is Tuesday 2025-03-11. It is week 11."
  code: var_1 = entries(week=10)
- query: "Half an hour of unpaid goodwill for Sunrise Clinics Audit."
  code: |-
    var_1 = project_code(name="Sunrise Clinics Audit")
    var_2 = log_time(project=var_1, minutes=30, billable=False)
- query: "Set up a new project for the Lindgren account with 200 hours"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "hours used vs budget for AAX-1 and AAX-2"
  code: |-
    var_1 = project_burn(project="AAX-1")
    var_2 = project_burn(project="AAX-2")
- query: "clock me in on INT-3"
  code: var_1 = timer_start(project="INT-3")
- query: "The partner has just pulled me onto Copperfield Bid with no warning, so whatever I was timing is over for now. Stop that and get the clock going on the new thing."
  code: |-
    var_1 = timer_stop()
    var_2 = project_code(name="Copperfield Bid")
    var_3 = timer_start(project=var_2)
- query: "entry 310 was really 3 hours, and on FIN-5"
  code: var_1 = entry_edit(entry_id=310, project="FIN-5", minutes=180)
- messages:
  - {role: user, content: "Log 50 minutes on GRN-1 and submit week 22"}
  - role: assistant
    content: |-
      var_1 = log_time(project="GRN-1", minutes=50)
      var_2 = week_submit(week=22)
  query: "Result of log_time: null\nError in week_submit: a timer is running; stop it before submitting"
  code: |-
    var_1 = timer_stop()
    var_2 = week_submit(week=22)

tools:
- name: me
  read_only: true
  returns: {properties: {user_id: integer}}
- name: project-search
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {type: array, items: {properties: {project_id: integer, budget_hours: number, used_hours: number}}}
- name: project-budget
  description: Set a project's total of hours.
  parameters:
    project_id: {type: integer, required: true}
    hours: {type: number, required: true}
- name: timer-start
  description: Start the clock now.
  parameters:
    project_id: {type: integer, required: true}
    note: {type: string}
- name: timer-stop
  returns: {properties: {entry_id: integer, hours: number}}
- name: entry-add
  description: Record work that is already done.
  parameters:
    project_id: {type: integer, required: true}
    hours: {type: number, required: true}
    day: {type: string, format: date}
    activity: {enum: [development, design, meeting, travel]}
    billable: {type: boolean}
- name: entry-list
  read_only: true
  parameters:
    user_id: {type: integer}
    project_id: {type: integer}
    from: {type: string, format: date}
    to: {type: string, format: date}
  returns: {type: array, items: {properties: {entry_id: integer, hours: number}}}
- name: entry-edit
  parameters:
    entry_id: {type: integer, required: true}
    project_id: {type: integer}
    hours: {type: number}
    billable: {type: boolean}
- name: entry-delete
  parameters:
    entry_id: {type: integer, required: true}
requests:
- query: "done for now"
  code: var_1 = timer-stop()
- query: "switching over to Harbour website"
  context: "Today is Tuesday 2025-03-25. A timer is running."
  code: |-
    var_1 = timer-stop()
    var_2 = project-search(q="Harbour website")
    var_3 = timer-start(project_id=var_2[0].project_id)
- query: "Yesterday I spent 45 minutes on the train for project 18, a 60 km trip, and we agreed not to charge the client for it."
  context: "Today is Wednesday 2026-07-22."
  code: var_1 = entry-add(project_id=18, hours=0.75, day="2026-07-21", activity="travel", billable=False)
- query: "what did I log in June 2025"
  code: |-
    var_1 = me()
    var_2 = entry-list(user_id=var_1.user_id, from="2025-06-01", to="2025-06-30")
- query: "turn these hours into an invoice"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've only just noticed that I have been booking to the wrong thing for 3 weeks. All of my entries on Atlas pilot really belong to Atlas rollout, please move them over."
  code: |-
    var_1 = me()
    var_2 = project-search(q="Atlas pilot")
    var_3 = entry-list(user_id=var_1.user_id, project_id=var_2[0].project_id)
    var_4 = project-search(q="Atlas rollout")
    for loop_var in var_3:
        temp_1 = entry-edit(entry_id=loop_var.entry_id, project_id=var_4[0].project_id)
- query: "project 4: two hours coding, an hour and a half on calls with the client"
  code: |-
    var_1 = entry-add(project_id=4, hours=2.0, activity="development")
    var_2 = entry-add(project_id=4, hours=1.5, activity="meeting")
- query: "client approved 40 more hours for Brand refresh"
  code: |-
    var_1 = project-search(q="Brand refresh")
    var_2 = project-budget(project_id=var_1[0].project_id, hours=var_1[0].budget_hours + 40)
- query: "book this morning's work to Intranet"
  code: |-
    var_1 = project-search(q="Intranet")
    var_2 = ask_user(question="What is the number of hours?")
    var_3 = entry-add(project_id=var_1[0].project_id, hours=var_2)
- messages:
  - {role: user, content: "start the clock on 22"}
  - {role: assistant, content: var_1 = timer-start(project_id=22)}
  query: "Error in timer-start: another timer is running, stop it first"
  code: |-
    var_1 = timer-stop()
    var_2 = timer-start(project_id=22)
- query: "entry 5510 was really twenty... no, thirty minutes"
  code: var_1 = entry-edit(entry_id=5510, hours=0.5)
- query: "stop the timer, and if it ran over 10 hours I forgot it overnight so throw that entry away"
  code: |-
    var_1 = timer-stop()
    if var_1.hours > 10:
        temp_1 = entry-delete(entry_id=var_1.entry_id)
- query: "set my hourly rate to 95"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "beginning on 31 now, 'Fixing the import'"
  code: var_1 = timer-start(project_id=31, note="Fixing the import")
- messages:
  - {role: user, content: "entries on project 9"}
  - {role: assistant, content: var_1 = entry-list(project_id=9)}
  context: 'Result of entry-list: [{"entry_id": 70, "hours": 3}, {"entry_id": 71, "hours": 80}]'
  query: "the huge one should be 8"
  code: var_1 = entry-edit(entry_id=71, hours=8.0)
- query: "on project 6, don't charge for anything shorter than a quarter of an hour"
  code: |-
    var_1 = entry-list(project_id=6)
    for loop_var in var_1:
        if loop_var.hours < 0.25:
            temp_1 = entry-edit(entry_id=loop_var.entry_id, billable=False)
- query: "entries 801 and 802 were tests, lose them"
  code: |-
    var_1 = entry-delete(entry_id=801)
    var_2 = entry-delete(entry_id=802)
- query: "Stop the clock. What it recorded was really for Courier app, so refile it there, and then start a fresh timer on project 2 with the note Admin."
  code: |-
    var_1 = timer-stop()
    var_2 = project-search(q="Courier app")
    var_3 = entry-edit(entry_id=var_1.entry_id, project_id=var_2[0].project_id)
    var_4 = timer-start(project_id=2, note="Admin")
- query: "how much of Ferry booking's budget is gone"
  code: var_1 = project-search(q="Ferry booking")
- query: "start tracking"
  code: |-
    var_1 = ask_user(question="What is the project id?")
    var_2 = timer-start(project_id=var_1)
- query: "my entries for today"
  context: "Today is Monday 2024-02-05. The user's ID is 314."
  code: var_1 = entry-list(user_id=314, from="2024-02-05", to="2024-02-05")
- query: "which websites did Tom have open while his timer ran"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "project 50 gets 120 hours in all"
  code: var_1 = project-budget(project_id=50, hours=120.0)
- messages:
  - {role: user, content: "3h design on project 12 for 2 Sept 2025"}
  - {role: assistant, content: 'var_1 = entry-add(project_id=12, hours=3.0, day="2025-09-02", activity="design")'}
  query: "same on the 3rd"
  code: var_1 = entry-add(project_id=12, hours=3.0, day="2025-09-03", activity="design")

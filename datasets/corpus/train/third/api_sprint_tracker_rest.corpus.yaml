tools:
- name: GET_myself
  read_only: true
  returns: {properties: {accountId: string}}
- name: GET_user_picker
  description: People by name, closest first.
  read_only: true
  parameters:
    query: {type: string, required: true}
  returns: {properties: {users: {type: array, items: {properties: {accountId: string}}}}}
- name: GET_issue
  read_only: true
  parameters:
    key: {type: string, required: true, description: "Upper case, like WEB-12"}
  returns: {properties: {summary: string, reporter: string, points: integer, subtasks: "list[string]", status: string}}
- name: GET_search
  description: Keys of the matching issues, in order of rank.
  read_only: true
  parameters:
    text: {type: string}
    assignee: {type: string, description: accountId}
    sprint: {type: integer}
    status: {enum: [todo, in_progress, in_review, done]}
    type: {enum: [task, bug, story, epic]}
  returns: {properties: {keys: "list[string]"}}
- name: POST_issue
  parameters:
    project: {type: string, required: true}
    summary: {type: string, required: true}
    type: {enum: [task, bug, story, epic]}
    points: {type: integer}
    components: {type: "list[string]"}
    flagged: {type: boolean}
  returns: {properties: {key: string}}
- name: POST_transition
  description: Move an issue to another column.
  parameters:
    key: {type: string, required: true}
    to: {enum: [todo, in_progress, in_review, done], required: true}
- name: PUT_assignee
  parameters:
    key: {type: string, required: true}
    accountId: {type: string, required: true}
- name: PUT_estimate
  parameters:
    key: {type: string, required: true}
    points: {type: integer, required: true}
- name: POST_worklog
  parameters:
    key: {type: string, required: true}
    minutes: {type: integer, required: true}
    date: {type: string, format: date}
- name: POST_link
  parameters:
    source: {type: string, required: true}
    kind: {enum: [relates, blocks, duplicates], required: true}
    target: {type: string, required: true}
- name: POST_watcher
  description: Have somebody notified of changes.
  parameters:
    key: {type: string, required: true}
    accountId: {type: string, required: true}
- name: GET_sprint
  read_only: true
  parameters:
    which: {enum: [current, next, previous], required: true}
  returns: {properties: {id: integer, endsOn: string}}
- name: POST_sprint_issues
  description: Put issues in a sprint.
  parameters:
    sprint: {type: integer, required: true}
    keys: {type: "list[string]", required: true}
- name: POST_backlog
  description: Take issues out of any sprint.
  parameters:
    keys: {type: "list[string]", required: true}
- name: GET_burndown
  read_only: true
  parameters:
    sprint: {type: integer, required: true}
requests:
- query: "web-41 ready for someone to check"
  code: var_1 = POST_transition(key="WEB-41", to="in_review")
- query: "We've got 2 days left and we clearly overcommitted again, as I said we would at planning. Whatever in the current sprint hasn't even been started should be carried over to the next one, so that the board is honest by stand-up."
  code: |-
    var_1 = GET_sprint(which="current")
    var_2 = GET_search(sprint=var_1.id, status="todo")
    var_3 = GET_sprint(which="next")
    var_4 = POST_sprint_issues(sprint=var_3.id, keys=var_2.keys)
- query: "API-9 can't start until OPS-3 is finished, record that"
  code: var_1 = POST_link(source="OPS-3", kind="blocks", target="API-9")
- query: "APP-70 is hairier than we thought, add 3 points"
  code: |-
    var_1 = GET_issue(key="APP-70")
    var_2 = PUT_estimate(key="APP-70", points=var_1.points + 3)
- query: "close the sprint and start the next"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "all subtasks of PAY-5 are finished"
  code: |-
    var_1 = GET_issue(key="PAY-5")
    for loop_var in var_1.subtasks:
        temp_1 = POST_transition(key=loop_var, to="done")
- query: "yesterday: 2.5h on WEB-1, half an hour on WEB-8"
  context: "Today is Thursday 2025-08-07."
  code: |-
    var_1 = POST_worklog(key="WEB-1", minutes=150, date="2025-08-06")
    var_2 = POST_worklog(key="WEB-8", minutes=30, date="2025-08-06")
- query: "log my time on API-2"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = POST_worklog(key="API-2", minutes=var_1)
- query: "Three users on version 8.2 have now reported the same defect, so please file it in APP as 'Camera freezes on rotate'. It touches the components Capture and UI, I'd size it at 5, and it should carry a flag."
  code: var_1 = POST_issue(project="APP", summary="Camera freezes on rotate", type="bug", points=5, components=["Capture", "UI"], flagged=True)
- messages:
  - {role: user, content: "give OPS-14 to Lars"}
  - {role: assistant, content: "var_1 = GET_user_picker(query=\"Lars\")\nvar_2 = PUT_assignee(key=\"OPS-14\", accountId=var_1.accountId)"}
  query: |-
    Result of GET_user_picker: {"users": [{"accountId": "5f:c1"}]}
    Error: var_1 has no field accountId
  code: var_1 = PUT_assignee(key="OPS-14", accountId="5f:c1")
- query: "which bugs am I in the middle of"
  code: |-
    var_1 = GET_myself()
    var_2 = GET_search(assignee=var_1.accountId, status="in_progress", type="bug")
- query: "bounce WEB-90 back to whoever raised it"
  code: |-
    var_1 = GET_issue(key="WEB-90")
    var_2 = PUT_assignee(key="WEB-90", accountId=var_1.reporter)
- query: "WEB-3 and WEB-4, not this sprint, not any for now"
  code: var_1 = POST_backlog(keys=["WEB-3", "WEB-4"])
- query: "attach my screenshot to APP-70"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Create the story 'Saved filters' in WEB for Ximena to do, in the coming sprint."
  code: |-
    var_1 = POST_issue(project="WEB", summary="Saved filters", type="story")
    var_2 = GET_user_picker(query="Ximena")
    var_3 = PUT_assignee(key=var_1.key, accountId=var_2.users[0].accountId)
    var_4 = GET_sprint(which="next")
    var_5 = POST_sprint_issues(sprint=var_4.id, keys=[var_1.key])
- query: "keep me posted on every issue that mentions GDPR"
  code: |-
    var_1 = GET_myself()
    var_2 = GET_search(text="GDPR")
    for loop_var in var_2.keys:
        temp_1 = POST_watcher(key=loop_var, accountId=var_1.accountId)
- messages:
  - {role: user, content: "burndown of sprint 31"}
  - {role: assistant, content: var_1 = GET_burndown(sprint=31)}
  query: "and the one we're in now"
  code: |-
    var_1 = GET_sprint(which="current")
    var_2 = GET_burndown(sprint=var_1.id)
- query: "start on API-20, provided API-19 is done"
  code: |-
    var_1 = GET_issue(key="API-19")
    if var_1.status == "done":
        temp_1 = POST_transition(key="API-20", to="in_progress")
- query: "new epic 'Offline mode'"
  code: |-
    var_1 = ask_user(question="What is the project?")
    var_2 = POST_issue(project=var_1, summary="Offline mode", type="epic")
- query: "APP-1 is an 8, APP-2 a 2"
  code: |-
    var_1 = PUT_estimate(key="APP-1", points=8)
    var_2 = PUT_estimate(key="APP-2", points=2)
- query: "top five unstarted stories into sprint 44"
  code: |-
    var_1 = GET_search(status="todo", type="story")
    var_2 = POST_sprint_issues(sprint=44, keys=var_1.keys[0:5])
- query: "erase WEB-13 completely, it was a test"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when does this sprint end?"
  code: var_1 = GET_sprint(which="current")
- messages:
  - {role: user, content: "task in OPS: Renew domain"}
  - {role: assistant, content: 'var_1 = POST_issue(project="OPS", summary="Renew domain", type="task")'}
  context: 'Result of POST_issue: {"key": "OPS-212"}'
  query: "turns out it's the same as OPS-180, link it"
  code: var_1 = POST_link(source="OPS-212", kind="duplicates", target="OPS-180")

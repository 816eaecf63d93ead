tools:
- name: todo.add
  description: "Add a task."
  parameters:
    title: {type: string, required: true}
    project: {type: string}
    priority: {type: string, enum: ["low", "medium", "high"]}
    due: {type: string}
    assignee: {type: string}
- name: todo.list
  description: "List tasks."
  parameters:
    project: {type: string}
    status: {type: string, enum: ["open", "done", "overdue"]}
    sort: {type: string, enum: ["due", "priority"]}
    limit: {type: integer}
- name: todo.complete
  description: "Complete a task."
  parameters:
    title: {type: string, required: true}
requests:
- query: "What's on my to-do list?"
  code: |-
    var_1 = todo.list()
- query: "Add a task to clean the gutters."
  code: |-
    var_1 = todo.add(title="clean the gutters")
- query: "Create a high priority task \"Sign the lease\" in Moving, due Friday."
  code: |-
    var_1 = todo.add(title="Sign the lease", project="Moving", priority="high", due="Friday")
- query: "I feel like I'm falling behind. Which tasks are overdue?"
  code: |-
    var_1 = todo.list(status="overdue")
- query: "Give Noah a new task called Update the slides."
  code: |-
    var_1 = todo.add(title="Update the slides", assignee="Noah")
- query: "I'm done with \"File quarterly taxes\"."
  code: |-
    var_1 = todo.complete(title="File quarterly taxes")
- query: "Show 8 tasks from Website, ordered by due date."
  code: |-
    var_1 = todo.list(project="Website", sort="due", limit=8)
- query: "Add \"Buy tape\", \"Label boxes\" and \"Forward mail\" to the Moving project."
  code: |-
    var_1 = todo.add(title="Buy tape", project="Moving")
    var_2 = todo.add(title="Label boxes", project="Moving")
    var_3 = todo.add(title="Forward mail", project="Moving")
- query: "Complete \"Draft outline\" and add \"Write intro\" with low priority."
  code: |-
    var_1 = todo.complete(title="Draft outline")
    var_2 = todo.add(title="Write intro", priority="low")
- query: "List what's open in Garden and what's done in Kitchen."
  code: |-
    var_1 = todo.list(project="Garden", status="open")
    var_2 = todo.list(project="Kitchen", status="done")
- query: "Check off \"Call bank\" and \"Ship return\". Add \"Book flu shot\" for tomorrow. Then list everything by priority."
  code: |-
    var_1 = todo.complete(title="Call bank")
    var_2 = todo.complete(title="Ship return")
    var_3 = todo.add(title="Book flu shot", due="tomorrow")
    var_4 = todo.list(sort="priority")
- query: "How tall is Mount Rainier?"
  code: "#Unanswerable_Invalid_Query_Error"

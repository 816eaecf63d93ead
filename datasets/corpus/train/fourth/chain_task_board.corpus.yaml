tools:
- name: WhoAmI
  description: "Returns the current user."
  read_only: true
  parameters: {}
  returns: {properties: {UserId: string, Name: string}}
- name: FindProject
  description: "Finds a project by name."
  read_only: true
  parameters:
    Name: {type: string, required: true, description: "Project name."}
  returns: {properties: {ProjectId: string, LeadId: string, PercentDone: integer}}
- name: SearchTasks
  description: "Searches open tasks, earliest due first."
  read_only: true
  parameters:
    ProjectId: {type: string, description: "Project ID."}
    AssigneeId: {type: string, description: "User ID."}
    Priority: {enum: ["low", "medium", "high"], description: "Priority."}
    Label: {type: string, description: "Label text."}
  returns: {type: array, items: {properties: {TaskId: string, Title: string}}}
- name: CreateTask
  description: "Creates a task."
  parameters:
    ProjectId: {type: string, required: true, description: "Project ID."}
    Title: {type: string, required: true, description: "Task title."}
    DueDate: {type: string, format: date, description: "Deadline."}
  returns: {properties: {TaskId: string}}
- name: AssignTask
  description: "Assigns a task."
  parameters:
    TaskId: {type: string, required: true, description: "Task ID."}
    UserId: {type: string, required: true, description: "Assignee's ID."}
  returns: {properties: {UpdatedAt: string}}
- name: CompleteTask
  description: "Marks a task done."
  parameters:
    TaskId: {type: string, required: true, description: "Task ID."}
  returns: {properties: {CompletedAt: string}}
- name: ArchiveProject
  description: "Archives a project."
  parameters:
    ProjectId: {type: string, required: true, description: "Project ID."}
  returns: {properties: {Archived: boolean}}
requests:
- query: "Mark task T-3391 as done."
  code: |-
    var_1 = CompleteTask(TaskId="T-3391")
- query: "Add a task \"Order badges\" to project PRJ-58, due next Monday."
  context: "Today is Wednesday 2026-04-08."
  code: |-
    var_1 = CreateTask(ProjectId="PRJ-58", Title="Order badges", DueDate="2026-04-13")
- query: "T-812 -> usr_44"
  code: |-
    var_1 = AssignTask(TaskId="T-812", UserId="usr_44")
- query: "What do I have on my plate in Website Refresh?"
  code: |-
    var_1 = WhoAmI()
    var_2 = FindProject(Name="Website Refresh")
    var_3 = SearchTasks(ProjectId=var_2.ProjectId, AssigneeId=var_1.UserId)
- query: "Create \"Review vendor quotes\" in Office Move and assign it to the project lead."
  code: |-
    var_1 = FindProject(Name="Office Move")
    var_2 = CreateTask(ProjectId=var_1.ProjectId, Title="Review vendor quotes")
    var_3 = AssignTask(TaskId=var_2.TaskId, UserId=var_1.LeadId)
- query: "Good morning! I came in at 6:30 to beat the traffic and, with Howard out and no meetings, actually got something finished. Please check off whichever of my tasks is due soonest."
  code: |-
    var_1 = WhoAmI()
    var_2 = SearchTasks(AssigneeId=var_1.UserId)
    var_3 = CompleteTask(TaskId=var_2[0].TaskId)
- query: "Archive the Holiday Party project."
  code: |-
    var_1 = FindProject(Name="Holiday Party")
    var_2 = ArchiveProject(ProjectId=var_1.ProjectId)
- query: "In PRJ-17, give usr_09 all the top-priority tasks labeled backend."
  code: |-
    var_1 = SearchTasks(ProjectId="PRJ-17", Priority="high", Label="backend")
    for loop_var in var_1:
        temp_1 = AssignTask(TaskId=loop_var.TaskId, UserId="usr_09")
- query: "Close out every task tagged duplicate that belongs to usr_71."
  code: |-
    var_1 = SearchTasks(AssigneeId="usr_71", Label="duplicate")
    for loop_var in var_1:
        temp_1 = CompleteTask(TaskId=loop_var.TaskId)
- query: "If Q2 Audit is 100 percent done, archive it."
  code: |-
    var_1 = FindProject(Name="Q2 Audit")
    if var_1.PercentDone == 100:
        temp_1 = ArchiveProject(ProjectId=var_1.ProjectId)
- query: "Complete T-5003, and show me the low priority tasks."
  code: |-
    var_1 = CompleteTask(TaskId="T-5003")
    var_2 = SearchTasks(Priority="low")
- query: "Log 3.5 hours of work against T-260."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: add_task
  parameters:
    title: {type: string, required: true}
    project_id: {type: integer}
    due: {type: string, format: date}
    priority: {type: integer, minimum: 1, maximum: 3, description: 1 is the most important and 3 the least}
    repeat: {enum: [daily, weekly, monthly, yearly]}
    labels: {type: "list[string]"}
  returns: {type: integer, description: The new task's ID}
- name: find_task
  description: The task whose title matches best.
  read_only: true
  parameters:
    text: {type: string, required: true}
  returns: {properties: {id: int, done: bool, estimate_min: int, project_id: int}}
- name: get_tasks
  read_only: true
  parameters:
    project_id: {type: integer}
    view: {enum: [today, overdue, upcoming, finished]}
    label: {type: string}
  returns: {type: "list[integer]", description: Task IDs}
- name: complete
  parameters:
    task_id: {type: integer, required: true}
- name: remove
  description: Delete a task that will not be done.
  parameters:
    task_id: {type: integer, required: true}
- name: reschedule
  parameters:
    task_id: {type: integer, required: true}
    due: {type: string, format: date, required: true}
- name: project_id_of
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: new_project
  parameters:
    name: {type: string, required: true}
    shared: {type: boolean}
  returns: {type: integer, description: The new project's ID}
- name: start_timer
  description: Begin a focus session.
  parameters:
    task_id: {type: integer, required: true}
    minutes: {type: integer, default: 25}
requests:
- query: "41 over to Friday"
  context: "Today is Tuesday 2026-09-01."
  code: var_1 = reschedule(task_id=41, due="2026-09-04")
- query: "'renew passport' is sorted, tick it"
  code: |-
    var_1 = find_task(text="renew passport")
    var_2 = complete(task_id=var_1.id)
- query: "We finally got the keys to number 18! Start a project Moving that others can see, with the tasks Book van and Pack kitchen in it, and start the clock on the packing one for an hour."
  code: |-
    var_1 = new_project(name="Moving", shared=True)
    var_2 = add_task(title="Book van", project_id=var_1)
    var_3 = add_task(title="Pack kitchen", project_id=var_1)
    var_4 = start_timer(task_id=var_3, minutes=60)
- query: "'Pay rent' every month starting 1 Dec 2025, top importance, label it home and money"
  code: var_1 = add_task(title="Pay rent", due="2025-12-01", priority=1, repeat="monthly", labels=["home", "money"])
- query: "assign task 9 to Chiara"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "push everything I'm late on to tomorrow"
  context: "Today is Saturday 2024-11-30."
  code: |-
    var_1 = get_tasks(view="overdue")
    for loop_var in var_1:
        temp_1 = reschedule(task_id=loop_var, due="2024-12-01")
- query: "did 12, not going to bother with 13"
  code: |-
    var_1 = complete(task_id=12)
    var_2 = remove(task_id=13)
- query: "move 'dentist' to another day"
  code: |-
    var_1 = find_task(text="dentist")
    var_2 = ask_user(question="What is the new due date?")
    var_3 = reschedule(task_id=var_1.id, due=var_2)
- messages:
  - {role: user, content: "time me on 'tax return'"}
  - {role: assistant, content: "var_1 = find_task(text=\"tax return\")\nvar_2 = start_timer(task_id=var_1.task_id)"}
  query: |-
    Result of find_task: {"id": 208, "done": false, "estimate_min": 90, "project_id": 3}
    Error: var_1 has no field task_id
  code: var_1 = start_timer(task_id=208)
- query: "what's in Garden"
  code: |-
    var_1 = project_id_of(name="Garden")
    var_2 = get_tasks(project_id=var_1)
- query: "focus on 'slide deck' for as long as I estimated"
  code: |-
    var_1 = find_task(text="slide deck")
    var_2 = start_timer(task_id=var_1.id, minutes=var_1.estimate_min)
- query: "how many hours of focus did I log last week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "mustn't forget: descale the kettle"
  code: var_1 = add_task(title="descale the kettle")
- query: "add 'Send invoice' but only if 'Deliver logo' is done"
  code: |-
    var_1 = find_task(text="Deliver logo")
    if var_1.done:
        temp_1 = add_task(title="Send invoice")
- query: "I've about 50 minutes before school pick-up. Take the first of today's tasks in the Thesis project and run a 45 minute session on it, and cross off 77, which I finished at breakfast."
  code: |-
    var_1 = project_id_of(name="Thesis")
    var_2 = get_tasks(project_id=var_1, view="today")
    var_3 = start_timer(task_id=var_2[0], minutes=45)
    var_4 = complete(task_id=77)
- messages:
  - {role: user, content: "add Water ferns, weekly, to project 6"}
  - {role: assistant, content: 'var_1 = add_task(title="Water ferns", project_id=6, repeat="weekly")'}
  query: "same for Turn compost"
  code: var_1 = add_task(title="Turn compost", project_id=6, repeat="weekly")
- query: "errand-labelled things I've already ticked off in project 2"
  code: var_1 = get_tasks(project_id=2, view="finished", label="errand")
- query: "put a new task in project 4, lowest priority"
  code: |-
    var_1 = ask_user(question="What is the title?")
    var_2 = add_task(title=var_1, project_id=4, priority=3)
- query: "Vitamins each morning, Boiler service once a year"
  code: |-
    var_1 = add_task(title="Vitamins", repeat="daily")
    var_2 = add_task(title="Boiler service", repeat="yearly")
- query: "The Podcast idea is dead. Delete every task in that project."
  code: |-
    var_1 = project_id_of(name="Podcast")
    var_2 = get_tasks(project_id=var_1)
    for loop_var in var_2:
        temp_1 = remove(task_id=loop_var)
- query: "stop the timer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "'Buy grout' belongs in the same project as 'Tile the shower', add it"
  code: |-
    var_1 = find_task(text="Tile the shower")
    var_2 = add_task(title="Buy grout", project_id=var_1.project_id)
- messages:
  - {role: user, content: "add Call Nana"}
  - {role: assistant, content: var_1 = add_task(title="Call Nana")}
  context: 'Result of add_task: 311'
  query: "make that due 5 May 2027"
  code: var_1 = reschedule(task_id=311, due="2027-05-05")
- query: "a project for my eyes only, Gift ideas"
  code: var_1 = new_project(name="Gift ideas", shared=False)

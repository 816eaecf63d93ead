tools:
- name: Tasks.Create
  description: "Create a project task."
  parameters:
    title: {type: string, required: true, description: "The task title, e.g. Write report."}
    assignee: {type: string, description: "Who will do it."}
    due: {type: string, description: "The due date as YYYY-MM-DD."}
  returns:
    type: object
    properties:
      task_id: {type: string}
- name: Tasks.LogTime
  description: "Log hours worked on a task."
  parameters:
    task_id: {type: string, required: true, description: "The task ID."}
    hours: {type: number, required: true, description: "The hours worked."}
  returns:
    type: object
    properties:
      total_hours: {type: number}
- name: Tasks.ListMine
  description: "List my open tasks."
  parameters: {}
  returns:
    type: object
    properties:
      task_ids: {type: "list[string]"}
- name: Flock.RecordEggs
  description: "Record today's egg count for a coop."
  parameters:
    coop: {type: string, required: true, description: "The coop name, e.g. Coop A."}
    eggs: {type: integer, required: true, description: "The number of eggs."}
  returns:
    type: object
    properties:
      saved: {type: boolean}
- name: Flock.RecordWeight
  description: "Record the average bird weight for a coop."
  parameters:
    coop: {type: string, required: true, description: "The coop name."}
    kg: {type: number, required: true, description: "The weight in kilograms."}
  returns:
    type: object
    properties:
      saved: {type: boolean}
- name: Flock.GetBreedInfo
  description: "Get information about a poultry breed."
  parameters:
    breed: {type: string, required: true, description: "The breed, e.g. Leghorn."}
  returns:
    type: object
    properties:
      eggs_per_year: {type: integer}
      temperament: {type: string}
requests:
- query: "Create a task called \"Renew the lease (north lot)\"."
  code: |-
    var_1 = Tasks.Create(title="Renew the lease (north lot)")
- query: "We collected 1,284 eggs from Layer-3B today."
  code: |-
    var_1 = Flock.RecordEggs(coop="Layer-3B", eggs=1284)
- query: "Log 2.75 hours on OPS-7k41."
  code: |-
    var_1 = Tasks.LogTime(task_id="OPS-7k41", hours=2.75)
- query: "Are Wyandotte hens good layers?"
  code: |-
    var_1 = Flock.GetBreedInfo(breed="Wyandotte")
- query: "What's on my plate?"
  code: |-
    var_1 = Tasks.ListMine()
- query: "Record an average weight of 2.08361 kg for the birds in BR_09."
  code: |-
    var_1 = Flock.RecordWeight(coop="BR_09", kg=2.08361)
- query: "Order 200 day-old chicks from the hatchery."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, create the task \"Repair nest boxes\" for Dale. Then log 3 hours on it. Finally, record 96 eggs for Red Barn."
  code: |-
    var_1 = Tasks.Create(title="Repair nest boxes", assignee="Dale")
    var_2 = Tasks.LogTime(task_id=var_1.task_id, hours=3)
    var_3 = Flock.RecordEggs(coop="Red Barn", eggs=96)
- query: "Enter 410 eggs for coop C5. Additionally, enter its average weight of 1.9 kg. After that, tell me about the Australorp. Lastly, list my open tasks."
  code: |-
    var_1 = Flock.RecordEggs(coop="C5", eggs=410)
    var_2 = Flock.RecordWeight(coop="C5", kg=1.9)
    var_3 = Flock.GetBreedInfo(breed="Australorp")
    var_4 = Tasks.ListMine()
- query: "Show my tasks. Once done, put 90 minutes on task 3318. Then add a task \"Call the feed mill\" due January 15, 2027."
  code: |-
    var_1 = Tasks.ListMine()
    var_2 = Tasks.LogTime(task_id="3318", hours=1.5)
    var_3 = Tasks.Create(title="Call the feed mill", due="2027-01-15")
- query: "Look up the Orpington breed. Look up the Silkie too. Next, give Rosa a task named \"Compare breeds\". Record 58 eggs for Hilltop. Finally, log 6 hours against task fm-02."
  code: |-
    var_1 = Flock.GetBreedInfo(breed="Orpington")
    var_2 = Flock.GetBreedInfo(breed="Silkie")
    var_3 = Tasks.Create(title="Compare breeds", assignee="Rosa")
    var_4 = Flock.RecordEggs(coop="Hilltop", eggs=58)
    var_5 = Tasks.LogTime(task_id="fm-02", hours=6)
- query: "Save a mean bird weight of 3.15 kg for East Shed. Save 2.87 kg for West Shed. Afterward, create a task titled \"Adjust rations\"."
  code: |-
    var_1 = Flock.RecordWeight(coop="East Shed", kg=3.15)
    var_2 = Flock.RecordWeight(coop="West Shed", kg=2.87)
    var_3 = Tasks.Create(title="Adjust rations")

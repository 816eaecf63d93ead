tools:
- name: Vehicle.ByPlate
  description: "Find a vehicle's job."
  parameters:
    plate: {type: string, required: true, description: "Capitals, no spaces or dashes"}
  returns: {type: string, description: "Job ID, e.g. RO-55"}
- name: Jobs.List
  description: "List jobs."
  parameters:
    stage: {enum: [estimate, bodywork, paint, done]}
    insurer: {type: string}
  returns: {type: array, items: {properties: {id: string, days: integer}}}
- name: Jobs.AddRepair
  description: "Add a repair."
  parameters:
    job: {type: string, required: true}
    panel: {enum: [hood, door, fender, bumper, trunk], required: true}
    action: {enum: [repair, replace, repaint], required: true}
    oem: {type: boolean, description: "Maker's own parts"}
- name: Jobs.Chase
  description: "Chase the insurer for approval."
  parameters:
    job: {type: string, required: true}
- name: Jobs.Hold
  description: "Stop work for now."
  parameters:
    job: {type: string, required: true}
- name: Jobs.TotalLoss
  description: "Write the vehicle off and close the job."
  parameters:
    job: {type: string, required: true}
- name: Booth.Bake
  description: "Cure fresh paint."
  parameters:
    job: {type: string, required: true}
    minutes: {type: integer, required: true}
    fahrenheit: {type: integer}
- name: Loaner.Give
  description: "Lend the customer a car."
  parameters:
    job: {type: string, required: true}
    until: {type: string, format: date, required: true}
    child_seat: {type: boolean}
requests:
- query: "RO-12 new bumper, factory part"
  code: |-
    var_1 = Jobs.AddRepair(job="RO-12", panel="bumper", action="replace", oem=True)
- query: "Replace the bumper on RO-12."
  code: |-
    var_1 = Jobs.AddRepair(job="RO-12", panel="bumper", action="replace")
- query: "The silver Civic, plate 7kd-r204, met a deer on Route 17 at about 40 miles an hour, and the deer walked away. It needs a whole new hood."
  code: |-
    var_1 = Vehicle.ByPlate(plate="7KDR204")
    var_2 = Jobs.AddRepair(job=var_1, panel="hood", action="replace")
- query: "RO-30 knock dent out of door, respray fender"
  code: |-
    var_1 = Jobs.AddRepair(job="RO-30", panel="door", action="repair")
    var_2 = Jobs.AddRepair(job="RO-30", panel="fender", action="repaint")
- query: "Do we have a job for plate bxt 9921?"
  code: |-
    var_1 = Vehicle.ByPlate(plate="BXT9921")
- query: "chase all Keystone ones still at estimate"
  code: |-
    var_1 = Jobs.List(stage="estimate", insurer="Keystone")
    for loop_var in var_1:
        temp_1 = Jobs.Chase(job=loop_var.id)
- query: "The compressor's thrown a belt and Manny can't get one until 3 tomorrow, so nothing can be sprayed. Put all the jobs in paint on hold."
  code: |-
    var_1 = Jobs.List(stage="paint")
    for loop_var in var_1:
        temp_1 = Jobs.Hold(job=loop_var.id)
- query: "Chase every Allied Mutual job that has been here more than a week."
  code: |-
    var_1 = Jobs.List(insurer="Allied Mutual")
    for loop_var in var_1:
        if loop_var.days > 7:
            temp_1 = Jobs.Chase(job=loop_var.id)
- query: "RO-41 frame's bent, totaled"
  code: |-
    var_1 = Jobs.TotalLoss(job="RO-41")
- query: "The owner of RO-41 wants us to down tools until she has spoken to her husband."
  code: |-
    var_1 = Jobs.Hold(job="RO-41")
- query: "RO-8 bake 3/4 hr at 140"
  code: |-
    var_1 = Booth.Bake(job="RO-8", minutes=45, fahrenheit=140)
- query: "Manny's just put the 3rd coat of clear on RO-9 and it's like glass, even with it being 95 outside. Cook it for half an hour."
  code: |-
    var_1 = Booth.Bake(job="RO-9", minutes=30)
- query: "Give RO-66 a loaner until the end of the month, with a seat for her toddler."
  context: "Today is Monday 2026-04-20."
  code: |-
    var_1 = Loaner.Give(job="RO-66", until="2026-04-30", child_seat=True)
- query: "Mr. Dunleavy, plate HJK 4410, has 2 grown sons with cars and neither will lend him one. Let him have one of ours until Friday."
  context: "Today is Monday 2026-04-20."
  code: |-
    var_1 = Vehicle.ByPlate(plate="HJK4410")
    var_2 = Loaner.Give(job=var_1, until="2026-04-24")
- query: "Lend the customer on RO-70 a car."
  code: |-
    var_1 = ask_user(question="What is the return date?")
    var_2 = Loaner.Give(job="RO-70", until=var_1)
- query: "oil change RO-70 while it's here"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a pickup in the ditch outside the Dairy Barn, about 6 miles out, and the driver's asking for us by name. Can you send a tow truck?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's finished"}
  - role: assistant
    content: |-
      var_1 = Jobs.List(stage="done")
  query: "Keystone's"
  code: |-
    var_1 = Jobs.List(stage="done", insurer="Keystone")
- messages:
  - {role: user, content: "Find plate 5TRM880."}
  - role: assistant
    content: |-
      var_1 = Vehicle.ByPlate(plate="5TRM880")
  query: "respray the trunk"
  context: "Result of Vehicle.ByPlate: \"RO-104\""
  code: |-
    var_1 = Jobs.AddRepair(job="RO-104", panel="trunk", action="repaint")
- query: "We pulled the liner on RO-23 and found another 900 dollars of damage that the adjuster, Phil, never saw. Stop work on it and get on to the insurer."
  code: |-
    var_1 = Jobs.Hold(job="RO-23")
    var_2 = Jobs.Chase(job="RO-23")
- query: "Write off the car with plate WNP-302."
  code: |-
    var_1 = Vehicle.ByPlate(plate="WNP302")
    var_2 = Jobs.TotalLoss(job=var_1)
- query: "RO-5 swap door, aftermarket, loaner to 2026-06-12"
  code: |-
    var_1 = Jobs.AddRepair(job="RO-5", panel="door", action="replace", oem=False)
    var_2 = Loaner.Give(job="RO-5", until="2026-06-12")
- query: "I can't get into the lot, I counted 19 cars and I'm parked at the dentist's. Show me all the jobs we have."
  code: |-
    var_1 = Jobs.List()
- query: "Cure RO-2 for an hour, and RO-3 for 40 minutes at 160 degrees."
  code: |-
    var_1 = Booth.Bake(job="RO-2", minutes=60)
    var_2 = Booth.Bake(job="RO-3", minutes=40, fahrenheit=160)

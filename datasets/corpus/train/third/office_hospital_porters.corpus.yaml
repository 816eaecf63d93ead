tools:
- name: moveperson
  description: Ask for a patient to be taken somewhere.
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
    on_what: {enum: [chair, trolley, bed]}
    porters: {type: integer, default: 1}
    infectious: {type: boolean}
    nurse_escort: {type: boolean}
    ready_in_min: {type: integer}
  returns: {type: integer, description: Job number}
- name: movething
  description: Ask for an item to be carried.
  parameters:
    what: {enum: [notes, specimen, oxygen, mattress, drugs], required: true}
    from: {type: string}
    to: {type: string, required: true}
    stat: {type: boolean, description: Drop everything}
  returns: {type: integer, description: Job number}
- name: whereis
  description: The ward that a patient is on.
  read_only: true
  parameters:
    patient: {type: string, required: true, description: Name}
  returns: {properties: {ward: string}}
- name: board
  description: "Unfinished jobs, longest waiting first."
  read_only: true
  parameters:
    radio: {type: string, description: Only one porter's jobs}
  returns: {type: array, items: {properties: {job: integer, waited_min: integer}}}
- name: idle
  description: "Radio IDs of porters with nothing to do, longest idle first."
  read_only: true
  returns: {type: array, items: {type: string}}
- name: give
  parameters:
    job: {type: integer, required: true}
    radio: {type: string, required: true, description: Such as Papa3}
- name: finish
  description: The job was carried out.
  parameters:
    job: {type: integer, required: true}
- name: scrub
  description: The job is no longer wanted.
  parameters:
    job: {type: integer, required: true}
- name: bump
  description: Raise a job's priority.
  parameters:
    job: {type: integer, required: true}
requests:
- query: "Sister on Ward 12 speaking. The gentleman in bay 3 is wanted in CT and he'll have to go on his own bed, so it's a two man job. He's being barrier nursed for norovirus. We can't spare a nurse to go along. He'll be ready in a quarter of an hour."
  code: var_1 = moveperson(from="Ward 12", to="CT", on_what="bed", porters=2, infectious=True, nurse_escort=False, ready_in_min=15)
- query: "5512 she walked down by herself in the end"
  code: var_1 = scrub(job=5512)
- query: "Bloods from ICU to Pathology this second, and whoever's been sat longest can take them"
  code: |-
    var_1 = movething(what="specimen", from="ICU", to="Pathology", stat=True)
    var_2 = idle()
    var_3 = give(job=var_1, radio=var_2[0])
- messages:
  - {role: user, content: "What's Papa6 got on?"}
  - {role: assistant, content: 'var_1 = board(radio="Papa6")'}
  context: 'Result of board: [{"job": 701, "waited_min": 38}, {"job": 744, "waited_min": 4}]'
  query: "he did the old one ages ago"
  code: var_1 = finish(job=701)
- query: "Mop up a spill outside lift B"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Maureen Adjei to Ultrasound, sitting"
  code: |-
    var_1 = whereis(patient="Maureen Adjei")
    var_2 = moveperson(from=var_1.ward, to="Ultrasound", on_what="chair")
- query: "anything that's waited over half an hour goes up the list"
  code: |-
    var_1 = board()
    for loop_var in var_1:
        if loop_var.waited_min > 30:
            temp_1 = bump(job=loop_var.job)
- query: "O2 cylinder for Resus"
  code: var_1 = movething(what="oxygen", to="Resus")
- query: "patient ready to leave Recovery on a trolley"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = moveperson(from="Recovery", to=var_1, on_what="trolley")
- query: "881 delivered, 882 not needed, 883 is getting urgent"
  code: |-
    var_1 = finish(job=881)
    var_2 = scrub(job=882)
    var_3 = bump(job=883)
- query: "Papa2's gone home with a bad back, Papa9 inherits"
  code: |-
    var_1 = board(radio="Papa2")
    for loop_var in var_1:
        temp_1 = give(job=loop_var.job, radio="Papa9")
- query: "who's twiddling their thumbs"
  code: var_1 = idle()
- query: "Pharmacy here, we have finally got the discharge medicines bagged up for Cornelius Baptiste, all 11 items. I've no idea where he is, as he has been moved twice since Monday. They need to get to him, but it's not an emergency."
  code: |-
    var_1 = whereis(patient="Cornelius Baptiste")
    var_2 = movething(what="drugs", from="Pharmacy", to=var_1.ward, stat=False)
- query: "Is there an empty bed on Ward 4?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Mattress to Ward 8, give it to Papa1"}
  - {role: assistant, content: "var_1 = movething(what=\"mattress\", to=\"Ward 8\")\nvar_2 = give(job=var_1, radio=\"Papa1\")"}
  query: "Result of movething: 6093\nError in give: Papa1 has signed off, Papa4 took over his radio calls"
  code: var_1 = give(job=6093, radio="Papa4")
- query: "Papa7 for 3318"
  code: var_1 = give(job=3318, radio="Papa7")
- query: "Three patients, one at a time, from Discharge Lounge to Main Entrance. A job for each."
  code: |-
    for loop_var in range(3):
        temp_1 = moveperson(from="Discharge Lounge", to="Main Entrance")
- query: "some case files need collecting from Records"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = movething(what="notes", from="Records", to=var_1)
- query: "oldest job to Papa5"
  code: |-
    var_1 = board()
    var_2 = give(job=var_1[0].job, radio="Papa5")
- query: "Ward 2 and Ward 3 each need a mattress"
  code: |-
    var_1 = movething(what="mattress", to="Ward 2")
    var_2 = movething(what="mattress", to="Ward 3")
- query: "How many jobs did Papa3 complete last week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Hand 4170 to a free porter if there is one, else just push it up the queue"
  code: |-
    var_1 = idle()
    if len(var_1) > 0:
        temp_1 = give(job=4170, radio=var_1[0])
    else:
        temp_2 = bump(job=4170)
- messages:
  - {role: user, content: "Chair from Ward 6 to X-ray"}
  - {role: assistant, content: 'var_1 = moveperson(from="Ward 6", to="X-ray", on_what="chair")'}
  query: "she's been done, now back again"
  code: var_1 = moveperson(from="X-ray", to="Ward 6", on_what="chair")
- query: "visitor at the desk looking for Ángel Duarte"
  code: var_1 = whereis(patient="Ángel Duarte")

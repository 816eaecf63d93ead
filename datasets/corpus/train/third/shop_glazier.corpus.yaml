tools:
- name: job_new
  description: Starts a job for an address and returns its number.
  parameters:
    address: {type: string, required: true, description: The address of the property.}
    insurer_ref: {type: string, description: "The claim reference, if an insurer is paying."}
    storey: {type: integer, description: "The floor of the window, with the ground floor as 0."}
  returns: {type: integer, description: The job number}
- name: job_at
  description: Finds the existing job at an address.
  read_only: true
  parameters:
    address: {type: string, required: true, description: The address of the property.}
  returns: {properties: {job: integer, secure: boolean}}
- name: pane_order
  description: Orders glass from the works for a job.
  parameters:
    job: {type: integer, required: true, description: The job number.}
    w: {type: integer, required: true, description: The width in millimetres.}
    h: {type: integer, required: true, description: The height in millimetres.}
    type: {enum: [float, toughened, laminated, mirror], description: The kind of glass.}
    obscure: {type: boolean, description: Whether it is frosted so that nobody can see in.}
    double: {type: boolean, description: True for a sealed double-glazed unit and false for a single sheet.}
    thick: {type: number, description: The thickness in millimetres.}
- name: pane_list
  description: Lists the panes that were ordered for a job, largest first.
  read_only: true
  parameters:
    job: {type: integer, required: true, description: The job number.}
  returns: {type: array, items: {properties: {pane: string, arrived: boolean}}}
- name: pane_received
  description: Records that a pane has come in sound.
  parameters:
    pane: {type: string, required: true, description: "The label on the pane, e.g. G-551."}
- name: pane_remake
  description: Has the works make a damaged pane again.
  parameters:
    pane: {type: string, required: true, description: The label on the pane.}
- name: pane_chase
  description: Asks the works to hurry a pane that is late.
  parameters:
    pane: {type: string, required: true, description: The label on the pane.}
- name: crew_send
  description: Puts a visit in the diary.
  parameters:
    job: {type: integer, required: true, description: The job number.}
    for: {enum: [survey, board_up, install], required: true, description: "Measuring, covering the hole with plywood, or putting the glass in."}
    date: {type: string, format: date, description: The day of the visit; the next free crew goes if it is left out.}
requests:
- query: "G-204 came off the lorry cracked, G-205 is fine and in the rack"
  code: |-
    var_1 = pane_remake(pane="G-204")
    var_2 = pane_received(pane="G-205")
- query: "Brick through the chemist's window at 44 Market Place, first we've heard of it. Get some ply over it."
  code: |-
    var_1 = job_new(address="44 Market Place")
    var_2 = crew_send(job=var_1, for="board_up")
- query: "Just measured the bathroom on job 1180, took me 3 goes because the frame's out of square. 1.05 metres tall by 62 cm across. It's beside the bath so toughened, the neighbours mustn't be able to see through it, and it's just the one sheet, 6 mil."
  code: var_1 = pane_order(job=1180, w=620, h=1050, type="toughened", obscure=True, double=False, thick=6.0)
- query: "is the glass in yet for 7 Larkfield"
  code: |-
    var_1 = job_at(address="7 Larkfield")
    var_2 = pane_list(job=var_1.job)
- query: "how much for a uPVC front door"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lean on the works about whatever hasn't turned up for 1093"
  code: |-
    var_1 = pane_list(job=1093)
    for loop_var in var_1:
        if not loop_var.arrived:
            temp_1 = pane_chase(pane=loop_var.pane)
- query: "1211 going in Thursday"
  context: "Today is Monday 2027-04-12."
  code: var_1 = crew_send(job=1211, for="install", date="2027-04-15")
- query: "mirror for job 960, 800 wide"
  code: |-
    var_1 = ask_user(question="What is the height in millimetres?")
    var_2 = pane_order(job=960, w=800, h=var_1, type="mirror")
- messages:
  - {role: user, content: "New job at 3 Quay Steps, measure it on 2025-08-25"}
  - role: assistant
    content: |-
      var_1 = job_new(address="3 Quay Steps")
      var_2 = crew_send(job=var_1, for="survey", date="2025-08-25")
  query: |-
    Result of job_new: 1402
    Error in crew_send: closed for the bank holiday, open again on 2025-08-26
  code: var_1 = crew_send(job=1402, for="survey", date="2025-08-26")
- query: "dropped the biggest one for 1155 getting it out of the van"
  code: |-
    var_1 = pane_list(job=1155)
    var_2 = pane_remake(pane=var_1[0].pane)
- query: "Open one for Flat 9, Orwell House, third floor, claim HC/2026/00417-B"
  code: var_1 = job_new(address="Flat 9, Orwell House", insurer_ref="HC/2026/00417-B", storey=3)
- query: "Greenhouse on 1302 needs six panes, all 610 by 457 high, float"
  code: |-
    for loop_var in range(6):
        temp_1 = pane_order(job=1302, w=610, h=457, type="float")
- query: "I gave them the wrong size for G-388, cancel it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "G-97 was promised a week ago, where is it, get on to them"
  code: var_1 = pane_chase(pane="G-97")
- query: "Our job at 20 Viaduct Road: send someone to cover the hole, unless it's already secure"
  code: |-
    var_1 = job_at(address="20 Viaduct Road")
    if not var_1.secure:
        temp_1 = crew_send(job=var_1.job, for="board_up")
- messages:
  - {role: user, content: "panes for 1088"}
  - {role: assistant, content: var_1 = pane_list(job=1088)}
  context: 'Result of pane_list: [{"pane": "G-610", "arrived": true}, {"pane": "G-611", "arrived": false}]'
  query: "the missing one's just shown up"
  code: var_1 = pane_received(pane="G-611")
- query: "Job 1250, two sealed units, width first: 900x1200 and 450x1200"
  code: |-
    var_1 = pane_order(job=1250, w=900, h=1200, double=True)
    var_2 = pane_order(job=1250, w=450, h=1200, double=True)
- query: "For the job we've got at The Anchor Inn, a laminated one, a metre square"
  code: |-
    var_1 = job_at(address="The Anchor Inn")
    var_2 = pane_order(job=var_1.job, w=1000, h=1000, type="laminated")
- query: "new enquiry, misted ground floor window, needs someone to go and take sizes"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = job_new(address=var_1, storey=0)
    var_3 = crew_send(job=var_2, for="survey")
- query: "is the glass in for 1176"
  code: var_1 = pane_list(job=1176)
- query: "has the insurer paid on 1093"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tomorrow the lads measure 1310 and fit 1287"
  context: "Today is Wednesday 2024-07-31."
  code: |-
    var_1 = crew_send(job=1310, for="survey", date="2024-08-01")
    var_2 = crew_send(job=1287, for="install", date="2024-08-01")
- messages:
  - {role: user, content: "G-12 is scratched, have it done again"}
  - {role: assistant, content: var_1 = pane_remake(pane="G-12")}
  query: "ugh, so is G-15"
  code: var_1 = pane_remake(pane="G-15")
- query: "what number did we give St Olave's School"
  code: var_1 = job_at(address="St Olave's School")

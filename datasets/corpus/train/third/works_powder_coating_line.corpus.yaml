tools:
- name: job-intake
  description: Book in metal parts to be coated.
  parameters:
    customer: {type: string, required: true}
    ral: {type: integer, required: true, description: Four-digit colour number}
    metal: {enum: [steel, aluminium, galvanised]}
    sheen: {enum: [gloss, satin, matt]}
    pieces: {type: integer}
    primer: {type: boolean}
    mask_threads: {type: boolean}
  returns: {properties: {job: string}}
- name: job-search
  description: "Jobs in the shop, earliest due first."
  read_only: true
  parameters:
    customer: {type: string}
    ral: {type: integer}
    stage: {enum: [waiting, sprayed, cured]}
  returns: {type: array, items: {properties: {job: string, ral: integer}}}
- name: blast
  description: Clean parts to bare metal with abrasive.
  parameters:
    job: {type: string, required: true}
    media: {enum: [grit, glass_bead, walnut]}
- name: oven-cure
  parameters:
    job: {type: string, required: true}
    celsius: {type: integer}
    minutes: {type: integer}
- name: film-thickness
  description: Measured coat in microns.
  read_only: true
  parameters:
    job: {type: string, required: true}
  returns: {type: integer}
- name: recoat
  description: Send parts round for another layer.
  parameters:
    job: {type: string, required: true}
- name: ready-notice
  description: Tell the customer to come and collect.
  parameters:
    job: {type: string, required: true}
- name: powder-stock
  description: Kilograms of a colour on the shelf.
  read_only: true
  parameters:
    ral: {type: integer, required: true}
  returns: {type: integer}
- name: powder-order
  parameters:
    ral: {type: integer, required: true}
    kg: {type: integer, required: true}
requests:
- query: "PC-61 wrapped and by the door, they can come for it"
  code: var_1 = ready-notice(job="PC-61")
- query: "Seaview Balustrades have dropped off three dozen aluminium posts, each 1100 long, for a house right on the beach, so they need the undercoat. The colour is 7016 with no shine at all. There are no tapped holes, so nothing needs masking."
  code: var_1 = job-intake(customer="Seaview Balustrades", ral=7016, metal="aluminium", sheen="matt", pieces=36, primer=True, mask_threads=False)
- query: "PC-8 in at 190 for a quarter hour"
  code: var_1 = oven-cure(job="PC-8", celsius=190, minutes=15)
- query: "do we have powder for Gómez Cycles' most urgent job?"
  code: |-
    var_1 = job-search(customer="Gómez Cycles")
    var_2 = powder-stock(ral=var_1[0].ral)
- query: "can you chrome plate a bumper"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bake all the 9005 that's been sprayed"
  code: |-
    var_1 = job-search(ral=9005, stage="sprayed")
    for loop_var in var_1:
        temp_1 = oven-cure(job=loop_var.job)
- query: "PC-140 is for the council, whose inspector turned down 2 batches from our competitor for being thin. If it measures under 80 microns it has to go round again. If it's fine, let them know it's ready."
  code: |-
    var_1 = film-thickness(job="PC-140")
    if var_1 < 80:
        temp_1 = recoat(job="PC-140")
    else:
        temp_2 = ready-notice(job="PC-140")
- messages:
  - {role: user, content: "book in Ade's Gates, 6005, and grit blast it"}
  - {role: assistant, content: "var_1 = job-intake(customer=\"Ade's Gates\", ral=6005)\nvar_2 = blast(job=var_1.number, media=\"grit\")"}
  query: |-
    Result of job-intake: {"job": "PC-290"}
    Error: var_1 has no field number
  code: var_1 = blast(job="PC-290", media="grit")
- query: "four steel wheels from Mirza Motors, high shine"
  code: |-
    var_1 = ask_user(question="What is the RAL colour number?")
    var_2 = job-intake(customer="Mirza Motors", ral=var_1, metal="steel", sheen="gloss", pieces=4)
- query: "20 kg of 3020 and 40 of 9010"
  code: |-
    var_1 = powder-order(ral=3020, kg=20)
    var_2 = powder-order(ral=9010, kg=40)
- query: "can see metal through PC-77"
  code: var_1 = recoat(job="PC-77")
- query: "order enough 5010 to bring us to 100 kg"
  code: |-
    var_1 = powder-stock(ral=5010)
    var_2 = powder-order(ral=5010, kg=100 - var_1)
- query: "What would you charge for a bike frame?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what haven't we started on yet"
  code: var_1 = job-search(stage="waiting")
- messages:
  - {role: user, content: "jobs for Yilmaz Shopfitting"}
  - {role: assistant, content: 'var_1 = job-search(customer="Yilmaz Shopfitting")'}
  context: 'Result of job-search: [{"job": "PC-201", "ral": 9016}, {"job": "PC-207", "ral": 1023}]'
  query: "how thick did the 1023 one come out"
  code: var_1 = film-thickness(job="PC-207")
- query: "PC-30 is delicate so use the nut shells; PC-31 is rusty as anything, grit"
  code: |-
    var_1 = blast(job="PC-30", media="walnut")
    var_2 = blast(job="PC-31", media="grit")
- query: "Mrs Oyelaran has brought in a steel garden bench that has 50 years of old paint on it. She'd like it in 6021, halfway between shiny and flat. Book it in under her name and get it stripped back to bare metal."
  code: |-
    var_1 = job-intake(customer="Mrs Oyelaran", ral=6021, metal="steel", sheen="satin")
    var_2 = blast(job=var_1.job)
- query: "we need more 8017"
  code: |-
    var_1 = ask_user(question="What is the amount in kg?")
    var_2 = powder-order(ral=8017, kg=var_1)
- query: "The finished rack is so full that we can't get the trolley past, and we shut for 2 weeks on Friday. For every job that has been through the oven, whoever it's for, tell the owner to come and fetch it."
  code: |-
    var_1 = job-search(stage="cured")
    for loop_var in var_1:
        temp_1 = ready-notice(job=loop_var.job)
- query: "change PC-61 to blue instead"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "any 2004 on the shelf"
  code: var_1 = powder-stock(ral=2004)
- messages:
  - {role: user, content: "cure PC-12, 180, 20 min"}
  - {role: assistant, content: 'var_1 = oven-cure(job="PC-12", celsius=180, minutes=20)'}
  query: "PC-13 same heat, it's thicker so double the time"
  code: var_1 = oven-cure(job="PC-13", celsius=180, minutes=40)
- query: "get 25 kg of 7035 if we're below 10"
  code: |-
    var_1 = powder-stock(ral=7035)
    if var_1 < 10:
        temp_1 = powder-order(ral=7035, kg=25)
- query: "microns on PC-95 and PC-96"
  code: |-
    var_1 = film-thickness(job="PC-95")
    var_2 = film-thickness(job="PC-96")

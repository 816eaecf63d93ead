tools:
- name: lookupVehicle
  read_only: true
  parameters:
    reg: {type: string, required: true}
  returns: {properties: {vin: string, ownerPhone: string, openJob: integer, kmSinceService: integer}}
- name: openJobCard
  description: Start a job on a vehicle.
  parameters:
    reg: {type: string, required: true}
    work: {enum: [service, brakes, tyres, clutch, diagnostics, aircon, roadworthiness], required: true}
    customerWaiting: {type: boolean}
    notes: {type: string}
  returns: {type: integer, description: Job number}
- name: findParts
  description: Parts that fit a vehicle, cheapest first.
  read_only: true
  parameters:
    vin: {type: string, required: true}
    part: {type: string, required: true}
    quality: {enum: [genuine, aftermarket, reconditioned]}
  returns: {type: array, items: {properties: {sku: string, price: number, inStock: boolean}}}
- name: addPartToJob
  description: Book a part out of our stores onto a job.
  parameters:
    job: {type: integer, required: true}
    sku: {type: string, required: true}
    qty: {type: integer, default: 1}
- name: orderFromSupplier
  description: Buy in a part that we lack.
  parameters:
    sku: {type: string, required: true}
    qty: {type: integer, default: 1}
    sameDay: {type: boolean}
- name: logLabour
  parameters:
    job: {type: integer, required: true}
    hours: {type: number, required: true, description: Decimal hours}
    mechanic: {type: string}
- name: listJobs
  read_only: true
  parameters:
    stage: {enum: [waiting, onRamp, awaitingParts, finished]}
    mechanic: {type: string}
  returns: {type: array, items: {properties: {job: integer, ownerPhone: string, daysIn: integer}}}
- name: invoiceJob
  parameters:
    job: {type: integer, required: true}
    discount: {type: number, minimum: 0, maximum: 1, description: A fraction}
  returns: {properties: {total: number}}
- name: textOwner
  parameters:
    phone: {type: string, required: true}
    message: {type: string, required: true}
requests:
- query: "Stevo did an hour and three quarters on 4471"
  code: var_1 = logLabour(job=4471, hours=1.75, mechanic="Stevo")
- query: "price me a recon alternator for 1ABC234"
  code: |-
    var_1 = lookupVehicle(reg="1ABC234")
    var_2 = findParts(vin=var_1.vin, part="alternator", quality="reconditioned")
- query: "bill all the finished jobs"
  code: |-
    var_1 = listJobs(stage="finished")
    for loop_var in var_1:
        temp_1 = invoiceJob(job=loop_var.job)
- query: "What's the torque setting for the head bolts on a 2014 Corolla?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The ute, XKT902, is on ramp 2 and the water pump is weeping badly. Find the cheapest water pump that fits it. If we have that on the shelf put it on the ute's job, and if not get it sent over today."
  code: |-
    var_1 = lookupVehicle(reg="XKT902")
    var_2 = findParts(vin=var_1.vin, part="water pump")
    if var_2[0].inStock:
        temp_1 = addPartToJob(job=var_1.openJob, sku=var_2[0].sku)
    else:
        temp_2 = orderFromSupplier(sku=var_2[0].sku, sameDay=True)
- query: "job 5102 used four SP-118 and one OF-22"
  code: |-
    var_1 = addPartToJob(job=5102, sku="SP-118", qty=4)
    var_2 = addPartToJob(job=5102, sku="OF-22", qty=1)
- query: "lady with BZR417 says it only blows hot air. she's sitting in reception till it's done"
  code: var_1 = openJobCard(reg="BZR417", work="aircon", customerWaiting=True)
- query: "tell whoever owns MNP330 \"Ready to collect, we shut at 5\""
  code: |-
    var_1 = lookupVehicle(reg="MNP330")
    var_2 = textOwner(phone=var_1.ownerPhone, message="Ready to collect, we shut at 5")
- query: "put my time on job 3980"
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = logLabour(job=3980, hours=var_1)
- query: "Invoice the job on TRV118 with 15% off, he's a mate"
  code: |-
    var_1 = lookupVehicle(reg="TRV118")
    var_2 = invoiceJob(job=var_1.openJob, discount=0.15)
- messages:
  - {role: user, content: "wiper blades for VIN JTD4410Z"}
  - {role: assistant, content: 'var_1 = findParts(vin="JTD4410Z", part="wiper blades")'}
  context: 'Result of findParts: [{"sku": "WB-10", "price": 9.5, "inStock": false}, {"sku": "WB-34", "price": 16.0, "inStock": true}]'
  query: "two of the ones we actually have, job 2217"
  code: var_1 = addPartToJob(job=2217, sku="WB-34", qty=2)
- query: "Send the faulty BP-77 back to the supplier for a credit"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We had a one-star review last week from someone who heard nothing for 9 days. For any car that's stuck waiting on parts and has been here longer than 3 days, text the owner: Sorry, still waiting on the supplier"
  code: |-
    var_1 = listJobs(stage="awaitingParts")
    for loop_var in var_1:
        if loop_var.daysIn > 3:
            temp_1 = textOwner(phone=loop_var.ownerPhone, message="Sorry, still waiting on the supplier")
- query: "what's Yiannis got up in the air right now"
  code: var_1 = listJobs(stage="onRamp", mechanic="Yiannis")
- query: "New card for GHD775, tyres, and stick a pair of TY-2055 on it"
  code: |-
    var_1 = openJobCard(reg="GHD775", work="tyres")
    var_2 = addPartToJob(job=var_1, sku="TY-2055", qty=2)
- query: "The florist dropped off three vans for servicing: FLW001, FLW002, FLW005"
  code: |-
    var_1 = openJobCard(reg="FLW001", work="service")
    var_2 = openJobCard(reg="FLW002", work="service")
    var_3 = openJobCard(reg="FLW005", work="service")
- query: "if QPL664 has done over 15000 k since its last service open one"
  code: |-
    var_1 = lookupVehicle(reg="QPL664")
    if var_1.kmSinceService > 15000:
        temp_1 = openJobCard(reg="QPL664", work="service")
- query: "buy in a dozen OF-22, no rush needed today"
  context: "Today is Friday 2026-08-07."
  code: var_1 = orderFromSupplier(sku="OF-22", qty=12, sameDay=False)
- query: "Anh spent 30 min on the silver Mazda, JJW208"
  code: |-
    var_1 = lookupVehicle(reg="JJW208")
    var_2 = logLabour(job=var_1.openJob, hours=0.5, mechanic="Anh")
- query: "is the loan car free on thursday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "genuine vs aftermarket radiator for VIN WVW88123"
  code: |-
    var_1 = findParts(vin="WVW88123", part="radiator", quality="genuine")
    var_2 = findParts(vin="WVW88123", part="radiator", quality="aftermarket")
- messages:
  - {role: user, content: "Invoice 6010"}
  - {role: assistant, content: var_1 = invoiceJob(job=6010)}
  query: "6012 as well, knock a tenth off that one"
  code: var_1 = invoiceJob(job=6012, discount=0.1)
- query: "Order the cheapest genuine timing belt for DKS551"
  code: |-
    var_1 = lookupVehicle(reg="DKS551")
    var_2 = findParts(vin=var_1.vin, part="timing belt", quality="genuine")
    var_3 = orderFromSupplier(sku=var_2[0].sku)
- query: "A bloke has left HUX349 on the forecourt with the keys through the letterbox. The engine light is on and nobody knows why, so it needs plugging into the computer. Write \"Cuts out above 80\" on the card."
  code: var_1 = openJobCard(reg="HUX349", work="diagnostics", notes="Cuts out above 80")

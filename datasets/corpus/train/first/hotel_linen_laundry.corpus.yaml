tools:
- name: clientCode
  description: Returns the account code of a client business.
  read_only: true
  parameters:
    business: {type: string, required: true, description: This is the trading name of the client.}
- name: soiledCages
  description: Returns a list of the IDs of a client's cages that are waiting to be washed, oldest first.
  read_only: true
  parameters:
    client: {type: string, required: true, description: "This is an account code, such as HTL-20."}
- name: cageWeight
  description: Returns the weight of the linen in a cage, in kilograms.
  read_only: true
  parameters:
    cage: {type: string, required: true, description: "This is a cage ID, such as CG-300."}
- name: startWash
  description: Washes the contents of a cage and returns the batch number.
  parameters:
    cage: {type: string, required: true, description: This is the cage to be washed.}
    machine: {enum: [tunnel, extractor], description: The plant chooses a machine if none is given.}
    programme: {enum: [whites, colours, delicates, greasy, infection], description: This is the wash recipe.}
    celsius: {type: integer, description: This overrides the temperature of the recipe.}
- name: finishBatch
  description: Sends a washed batch on to be finished.
  parameters:
    batch: {type: string, required: true, description: "This is a batch number, such as BT-15."}
    finish: {enum: [iron, tumble, press], required: true, description: This is how the batch is dried and smoothed.}
    starch: {type: boolean, description: Starch makes the linen stiff.}
- name: deliverClean
  description: Sends clean linen from the pool to a client.
  parameters:
    client: {type: string, required: true, description: This is the client's account code.}
    items: {type: object, required: true, properties: {sheets: integer, pillowcases: integer, towels: integer, napkins: integer}, description: "Give counts for any of sheets, pillowcases, towels and napkins."}
    date: {type: string, format: date, description: It goes on the next van if there is no date.}
- name: chargeClient
  description: Adds a one-off charge to a client's invoice.
  parameters:
    client: {type: string, required: true, description: This is the client's account code.}
    amount: {type: number, required: true, description: This is the sum before tax.}
    memo: {type: string, description: This text is printed beside the charge.}
requests:
- query: "The Grand Pavilion has a coach party of 52 arriving that they forgot to tell us about. Housekeeping is asking for 120 sheets and the same number of towels on whatever van goes next."
  code: |-
    var_1 = clientCode(business="Grand Pavilion")
    var_2 = deliverClean(client=var_1, items={"sheets": 120, "towels": 120})
- query: "CG-418 is chefs' aprons covered in fat, wash at 75"
  code: var_1 = startWash(cage="CG-418", programme="greasy", celsius=75)
- query: "Sickness bug at Fernlea Nursing Home. Everything of theirs that's waiting goes on the infection cycle."
  code: |-
    var_1 = clientCode(business="Fernlea Nursing Home")
    var_2 = soiledCages(client=var_1)
    for loop_var in var_2:
        temp_1 = startWash(cage=loop_var, programme="infection")
- query: "how do I get red wine out of a silk tie"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "BT-61 through the ironer, BT-62 in the dryers"
  code: |-
    var_1 = finishBatch(batch="BT-61", finish="iron")
    var_2 = finishBatch(batch="BT-62", finish="tumble")
- query: "bill SPA-4 for CG-95 at 1.60 a kilo"
  code: |-
    var_1 = cageWeight(cage="CG-95")
    var_2 = chargeClient(client="SPA-4", amount=var_1 * 1.6)
- query: "CG-720 goes in the tunnel if it's 50 kg or more, extractor if lighter"
  code: |-
    var_1 = cageWeight(cage="CG-720")
    if var_1 >= 50:
        temp_1 = startWash(cage="CG-720", machine="tunnel")
    else:
        temp_2 = startWash(cage="CG-720", machine="extractor")
- query: "twenty dozen napkins to RST-11 on Friday"
  context: "Today is Tuesday 2025-12-16."
  code: |-
    var_1 = deliverClean(client="RST-11", items={"napkins": 240}, date="2025-12-19")
- query: "banquet cloths in CG-33: whites wash, then iron them nice and stiff"
  code: |-
    var_1 = startWash(cage="CG-33", programme="whites")
    var_2 = finishBatch(batch=var_1, finish="iron", starch=True)
- query: "charge HTL-7 for the towels they ruined"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = chargeClient(client="HTL-7", amount=var_1)
- messages:
  - {role: user, content: "what's waiting for HTL-52"}
  - {role: assistant, content: var_1 = soiledCages(client="HTL-52")}
  context: 'Result of soiledCages: ["CG-140", "CG-151", "CG-166"]'
  query: "middle one's their silk robes, go gently"
  code: var_1 = startWash(cage="CG-151", programme="delicates")
- query: "a guest at HTL-52 left a teddy in the sheets, has it turned up?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "have we a backlog for Quayside Inn"
  code: |-
    var_1 = clientCode(business="Quayside Inn")
    var_2 = soiledCages(client=var_1)
- query: "One of our drivers has hurt his back, and the contract clearly says 120 kilos a cage at most. Weigh each of HTL-90's waiting cages and add a charge of 25 marked \"Overloaded cage\" for every one that's above the limit."
  code: |-
    var_1 = soiledCages(client="HTL-90")
    for loop_var in var_1:
        temp_1 = cageWeight(cage=loop_var)
        if temp_1 > 120:
            temp_2 = chargeClient(client="HTL-90", amount=25.0, memo="Overloaded cage")
- query: "80 pillowcases each for HTL-1 and HTL-2"
  code: |-
    var_1 = deliverClean(client="HTL-1", items={"pillowcases": 80})
    var_2 = deliverClean(client="HTL-2", items={"pillowcases": 80})
- query: "press BT-204, and no starch this time, they complained"
  code: var_1 = finishBatch(batch="BT-204", finish="press", starch=False)
- query: "get GYM-3's longest-waiting cage washed on colours and tumbled"
  code: |-
    var_1 = soiledCages(client="GYM-3")
    var_2 = startWash(cage=var_1[0], programme="colours")
    var_3 = finishBatch(batch=var_2, finish="tumble")
- query: "how heavy is CG-808"
  code: var_1 = cageWeight(cage="CG-808")
- query: "if RST-6 has more than 4 cages piled up, start the oldest now"
  code: |-
    var_1 = soiledCages(client="RST-6")
    if len(var_1) > 4:
        temp_1 = startWash(cage=var_1[0])
- query: "stop the tunnel washer, something's jammed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "account codes for Casa Azul and Birch Lodge"
  code: |-
    var_1 = clientCode(business="Casa Azul")
    var_2 = clientCode(business="Birch Lodge")
- query: "add 45 to Hotel Miramar's invoice, 'Sunday call-out'"
  code: |-
    var_1 = clientCode(business="Hotel Miramar")
    var_2 = chargeClient(client=var_1, amount=45.0, memo="Sunday call-out")
- messages:
  - {role: user, content: "SPA-9 needs linen on 2026-03-02"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What are the items?\")\nvar_2 = deliverClean(client=\"SPA-9\", items=var_1, date=\"2026-03-02\")"}
  query: "300 towels and 40 sheets"
  code: |-
    var_1 = deliverClean(client="SPA-9", items={"sheets": 40, "towels": 300}, date="2026-03-02")
- query: "A hostel with account HST-5 has 36 beds. Each bed takes two sheets and one pillowcase, and all of them are to be changed on 1 July 2026. Send exactly what is needed for that day."
  code: |-
    var_1 = deliverClean(client="HST-5", items={"sheets": 72, "pillowcases": 36}, date="2026-07-01")

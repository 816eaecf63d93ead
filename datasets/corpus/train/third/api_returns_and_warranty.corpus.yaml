tools:
- name: lookupUnit
  description: "Given the serial number printed on a product, finds the sale and says whether it is still under warranty."
  read_only: true
  parameters:
    serial: {type: string, required: true}
  returns: {properties: {unitId: string, model: string, ownerId: string, covered: boolean}}
- name: unitsOwnedBy
  description: "Everything that a customer has registered, with the latest purchase first."
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {type: array, items: {properties: {unitId: string, model: string, covered: boolean}}}
- name: openClaim
  description: Starts a free warranty claim.
  parameters:
    unitId: {type: string, required: true}
    fault: {enum: [no_power, cracked, water, noise, software], required: true}
    remedy: {enum: [repair, replace, refund]}
    loaner: {type: boolean, description: Lend the customer a unit meanwhile}
  returns: {properties: {claimId: string}}
- name: quotePaidRepair
  description: Prices a repair that the customer pays for.
  read_only: true
  parameters:
    unitId: {type: string, required: true}
    fault: {enum: [no_power, cracked, water, noise, software], required: true}
- name: claimStatus
  read_only: true
  parameters:
    claimId: {type: string, required: true}
  returns: {properties: {stage: string, daysOpen: integer, unitId: string}}
- name: bookCollection
  parameters:
    claimId: {type: string, required: true}
    day: {type: string, format: date, required: true}
    window: {enum: [morning, afternoon, evening]}
    bringBox: {type: boolean}
- name: escalateClaim
  parameters:
    claimId: {type: string, required: true}
- name: extendWarranty
  parameters:
    unitId: {type: string, required: true}
    months: {type: integer, required: true}
- name: sendManual
  parameters:
    model: {type: string, required: true}
    email: {type: string, required: true}
requests:
- query: "U-51 won't switch on, she wants a new one under warranty"
  code: var_1 = openClaim(unitId="U-51", fault="no_power", remedy="replace")
- query: "The blender with serial BL9-00417 went into the sink. Claim if it's covered, and if not tell me what it would cost."
  code: |-
    var_1 = lookupUnit(serial="BL9-00417")
    if var_1.covered:
        temp_1 = openClaim(unitId=var_1.unitId, fault="water")
    else:
        temp_2 = quotePaidRepair(unitId=var_1.unitId, fault="water")
- query: "any news on CL-208?"
  code: var_1 = claimStatus(claimId="CL-208")
- query: "I'm e.tanaka-reyes@example.com and the thing I bought from you most recently rattles like a tin of nails. I'd like it mended under warranty and picked up tomorrow after lunch. Please also mail me its manual, and add the 3 months of extra cover that your colleague promised."
  context: "Today is Wednesday 2026-01-28."
  code: |-
    var_1 = unitsOwnedBy(email="e.tanaka-reyes@example.com")
    var_2 = openClaim(unitId=var_1[0].unitId, fault="noise", remedy="repair")
    var_3 = bookCollection(claimId=var_2.claimId, day="2026-01-29", window="afternoon")
    var_4 = sendManual(model=var_1[0].model, email="e.tanaka-reyes@example.com")
    var_5 = extendWarranty(unitId=var_1[0].unitId, months=3)
- query: "sell me a spare lid for the BL9"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two more years on U-7 and on U-8"
  code: |-
    var_1 = extendWarranty(unitId="U-7", months=24)
    var_2 = extendWarranty(unitId="U-8", months=24)
- query: "have CL-90 picked up, they've thrown out the packaging"
  code: |-
    var_1 = ask_user(question="What is the day of the collection?")
    var_2 = bookCollection(claimId="CL-90", day=var_1, bringBox=True)
- messages:
  - {role: user, content: "claim for U-3, cracked, collect on 6 July 2025"}
  - {role: assistant, content: "var_1 = openClaim(unitId=\"U-3\", fault=\"cracked\")\nvar_2 = bookCollection(claimId=var_1.claimId, day=\"2025-07-06\")"}
  query: |-
    Result of openClaim: {"claimId": "CL-611"}
    Error in bookCollection: no collections on Sundays; the next possible day is 2025-07-07
  code: var_1 = bookCollection(claimId="CL-611", day="2025-07-07")
- query: "instructions for serial AF2-9981 to old.tom@example.net"
  code: |-
    var_1 = lookupUnit(serial="AF2-9981")
    var_2 = sendManual(model=var_1.model, email="old.tom@example.net")
- query: "kick CL-14 upstairs if it's dragged on for more than two weeks"
  code: |-
    var_1 = claimStatus(claimId="CL-14")
    if var_1.daysOpen > 14:
        temp_1 = escalateClaim(claimId="CL-14")
- query: "he sat on U-300 and split the screen, what would he have to pay"
  code: var_1 = quotePaidRepair(unitId="U-300", fault="cracked")
- query: "withdraw claim CL-33"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "six extra months on everything of cafe.lua@example.org that's still covered"
  code: |-
    var_1 = unitsOwnedBy(email="cafe.lua@example.org")
    for loop_var in var_1:
        if loop_var.covered:
            temp_1 = extendWarranty(unitId=loop_var.unitId, months=6)
- query: "CL-5, 11 Nov 2026, after work, she has her own carton"
  code: var_1 = bookCollection(claimId="CL-5", day="2026-11-11", window="evening", bringBox=False)
- messages:
  - {role: user, content: "what does b@example.com own"}
  - {role: assistant, content: var_1 = unitsOwnedBy(email="b@example.com")}
  context: 'Result of unitsOwnedBy: [{"unitId": "U-61", "model": "Kettle K2", "covered": true}, {"unitId": "U-19", "model": "Speaker S5", "covered": true}]'
  query: "the speaker's firmware keeps crashing, open a claim"
  code: var_1 = openClaim(unitId="U-19", fault="software")
- query: "as a sorry for CL-72, add a year to that product's cover"
  code: |-
    var_1 = claimStatus(claimId="CL-72")
    var_2 = extendWarranty(unitId=var_1.unitId, months=12)
- query: "A dental practice rang about serial ST4-1120, completely dead, and they can't work without one. Open a claim with a unit on loan, push it to a supervisor straight away and have it fetched first thing today."
  context: "Today is Monday 2024-12-02."
  code: |-
    var_1 = lookupUnit(serial="ST4-1120")
    var_2 = openClaim(unitId=var_1.unitId, fault="no_power", loaner=True)
    var_3 = escalateClaim(claimId=var_2.claimId)
    var_4 = bookCollection(claimId=var_2.claimId, day="2024-12-02", window="morning")
- query: "start a warranty claim on U-88"
  code: |-
    var_1 = ask_user(question="What is the fault?")
    var_2 = openClaim(unitId="U-88", fault=var_1)
- query: "manuals for Toaster T1 and Grill G3 to jm_4@example.org"
  code: |-
    var_1 = sendManual(model="Toaster T1", email="jm_4@example.org")
    var_2 = sendManual(model="Grill G3", email="jm_4@example.org")
- query: "is ZK0-3345 still in warranty"
  code: var_1 = lookupUnit(serial="ZK0-3345")
- query: "which of your models breaks least often"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "CL-41's customer is furious and wants a manager on it"
  code: var_1 = escalateClaim(claimId="CL-41")
- messages:
  - {role: user, content: "extend U-2"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the number of months?\")\nvar_2 = extendWarranty(unitId=\"U-2\", months=var_1)"}
  query: "a year and a half"
  code: var_1 = extendWarranty(unitId="U-2", months=18)
- query: "where are CL-1 and CL-9 at"
  code: |-
    var_1 = claimStatus(claimId="CL-1")
    var_2 = claimStatus(claimId="CL-9")

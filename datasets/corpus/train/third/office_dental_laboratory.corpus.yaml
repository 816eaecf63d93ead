tools:
- name: practiceLookup
  description: Finds a dental practice that sends us work.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name of the practice or of its dentist.}
  returns: {properties: {practiceId: string, onStop: boolean}}
- name: caseCreate
  description: Books in a new piece of work from a prescription.
  parameters:
    practiceId: {type: string, required: true, description: "The practice's ID, for example PR-12."}
    appliance: {enum: [crown, bridge, veneer, denture, night_guard, retainer], required: true, description: What is to be made.}
    teeth: {type: "list[integer]", description: The teeth in two-digit FDI notation.}
    material: {enum: [zirconia, porcelain, gold, acrylic], description: What it is made from.}
    shade: {type: string, description: The shade guide code in capitals.}
    scanUrl: {type: string, description: A link to the intraoral scan.}
    tryIn: {type: boolean, description: Whether a trial fit goes out before finishing.}
  returns: {type: integer, description: The pan number}
- name: caseList
  description: "Lists a practice's cases that are in the lab, with the one due soonest first."
  read_only: true
  parameters:
    practiceId: {type: string, required: true, description: The practice's ID.}
    bench: {enum: [plaster, design, milling, glazing, final_check], description: Only cases at this bench.}
  returns: {type: array, items: {properties: {pan: integer, finished: boolean}}}
- name: caseAdvance
  description: Moves a case to a bench.
  parameters:
    pan: {type: integer, required: true, description: The pan number.}
    bench: {enum: [plaster, design, milling, glazing, final_check], required: true, description: Where it goes.}
- name: caseDue
  description: Sets the day on which a case must be back with the dentist.
  parameters:
    pan: {type: integer, required: true, description: The pan number.}
    date: {type: string, format: date, required: true, description: The due date.}
- name: caseShip
  description: Hands a case to the driver.
  parameters:
    pan: {type: integer, required: true, description: The pan number.}
- name: caseRemake
  description: Scraps the piece and starts it again.
  parameters:
    pan: {type: integer, required: true, description: The pan number.}
    chargeable: {type: boolean, description: Whether the practice pays for the second attempt.}
requests:
- query: "318 over to Thursday"
  context: "Today is Monday 2025-05-12."
  code: var_1 = caseDue(pan=318, date="2025-05-15")
- query: "Prescription in from PR-40 for a 58 year old who lost a molar. It's three joined units spanning 35, 36 and 37 in zirconia, shade a3. The scan is at https://scans.example.com/x/Hq7-2b.stl and he wants it straight to finish, without a trial fit."
  code: var_1 = caseCreate(practiceId="PR-40", appliance="bridge", teeth=[35, 36, 37], material="zirconia", shade="A3", scanUrl="https://scans.example.com/x/Hq7-2b.stl", tryIn=False)
- query: "what have we got in for Dr Raghunathan"
  code: |-
    var_1 = practiceLookup(name="Dr Raghunathan")
    var_2 = caseList(practiceId=var_1.practiceId)
- query: "I've got toothache, can I have an appointment?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Driver's going past PR-7, give him whatever of theirs is done"
  code: |-
    var_1 = caseList(practiceId="PR-7")
    for loop_var in var_1:
        if loop_var.finished:
            temp_1 = caseShip(pan=loop_var.pan)
- query: "Do 55 again at our cost, we cracked it. 61 again too, but that was their bad impression so they pay."
  code: |-
    var_1 = caseRemake(pan=55, chargeable=False)
    var_2 = caseRemake(pan=61, chargeable=True)
- query: "Smile Studio have a patient who grinds in her sleep and needs something for it, due 3 Sept 2026"
  code: |-
    var_1 = practiceLookup(name="Smile Studio")
    var_2 = caseCreate(practiceId=var_1.practiceId, appliance="night_guard")
    var_3 = caseDue(pan=var_2, date="2026-09-03")
- query: "patient's rescheduled, change the date on 902"
  code: |-
    var_1 = ask_user(question="What is the due date?")
    var_2 = caseDue(pan=902, date=var_1)
- messages:
  - {role: user, content: "Crown on 26 for PR-3, and send it to plaster"}
  - {role: assistant, content: "var_1 = caseCreate(practiceId=\"PR-3\", appliance=\"crown\", teeth=[26])\nvar_2 = caseAdvance(pan=var_1, bench=\"plaster\")"}
  query: "Result of caseCreate: 477\nError in caseAdvance: digital cases skip plaster and start at design"
  code: var_1 = caseAdvance(pan=477, bench="design")
- query: "CAD's done on 140, ready for the cutter"
  code: var_1 = caseAdvance(pan=140, bench="milling")
- query: "We're out of A2 zirconia discs, order ten"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Harbourview Dental have sent over an impression for a set of false teeth in acrylic. Accounts were grumbling about them at the meeting on the 6th, something about 3 unpaid invoices, so book it in only if they're not on stop."
  code: |-
    var_1 = practiceLookup(name="Harbourview Dental")
    if not var_1.onStop:
        temp_1 = caseCreate(practiceId=var_1.practiceId, appliance="denture", material="acrylic")
- query: "722 boxed and going on the van"
  code: var_1 = caseShip(pan=722)
- query: "Two separate jobs from PR-19: a gold cap on 46, and a porcelain facing on 11"
  code: |-
    var_1 = caseCreate(practiceId="PR-19", appliance="crown", teeth=[46], material="gold")
    var_2 = caseCreate(practiceId="PR-19", appliance="veneer", teeth=[11], material="porcelain")
- query: "PR-22's most urgent one needs a last look over"
  code: |-
    var_1 = caseList(practiceId="PR-22")
    var_2 = caseAdvance(pan=var_1[0].pan, bench="final_check")
- messages:
  - {role: user, content: "PR-5's cases at glazing"}
  - {role: assistant, content: 'var_1 = caseList(practiceId="PR-5", bench="glazing")'}
  context: 'Result of caseList: [{"pan": 204, "finished": true}, {"pan": 251, "finished": false}]'
  query: "the unfinished one has bubbled in the furnace, start over"
  code: var_1 = caseRemake(pan=251)
- query: "anything of PR-31's still with the model pourers?"
  code: var_1 = caseList(practiceId="PR-31", bench="plaster")
- query: "a script's come in for a retainer"
  code: |-
    var_1 = ask_user(question="What is the practice ID?")
    var_2 = caseCreate(practiceId=var_1, appliance="retainer")
- query: "Dr Þórunn Gísladóttir is closing her surgery for 2 weeks while it's repainted, and there will be nobody to sign for parcels. She asks for everything that we have of hers to be dated for the day they reopen, 17 August 2026."
  code: |-
    var_1 = practiceLookup(name="Dr Þórunn Gísladóttir")
    var_2 = caseList(practiceId=var_1.practiceId)
    for loop_var in var_2:
        temp_1 = caseDue(pan=loop_var.pan, date="2026-08-17")
- query: "Take Harbourview Dental off stop, they've paid"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "80 and 81 to glazing, 79 out the door"
  code: |-
    var_1 = caseAdvance(pan=80, bench="glazing")
    var_2 = caseAdvance(pan=81, bench="glazing")
    var_3 = caseShip(pan=79)
- messages:
  - {role: user, content: "Veneer on 21 for PR-8, B1"}
  - {role: assistant, content: 'var_1 = caseCreate(practiceId="PR-8", appliance="veneer", teeth=[21], shade="B1")'}
  query: "another job just like it for tooth 12"
  code: var_1 = caseCreate(practiceId="PR-8", appliance="veneer", teeth=[12], shade="B1")
- query: "are we still taking work from Bright Bite Ltd?"
  code: var_1 = practiceLookup(name="Bright Bite Ltd")
- query: "New crown from PR-2 on 14, straight to design"
  code: |-
    var_1 = caseCreate(practiceId="PR-2", appliance="crown", teeth=[14])
    var_2 = caseAdvance(pan=var_1, bench="design")

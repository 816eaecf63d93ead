tools:
- name: imm.person
  description: Finds a person in the vaccination register.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The person's name.}
    dob: {type: string, format: date, description: The date of birth.}
  returns: {type: string, description: Register ID}
- name: imm.history
  description: Lists the doses that a person has had.
  read_only: true
  parameters:
    id: {type: string, required: true, description: "The register ID, such as IR-5520."}
    vaccine: {enum: [flu, mmr, tetanus, hpv, shingles, hep_b], description: Restricts the list to one vaccine.}
  returns: {type: array, items: {properties: {date: string, lot: string}}}
- name: imm.give
  description: Records a dose that was just given.
  parameters:
    id: {type: string, required: true, description: The register ID.}
    vaccine: {enum: [flu, mmr, tetanus, hpv, shingles, hep_b], required: true, description: What was given.}
    lot: {type: string, required: true, description: The batch number on the vial.}
    site: {enum: [left_arm, right_arm, left_thigh, right_thigh, nasal], description: Where on the body it went.}
    ml: {type: number, description: The volume in millilitres.}
    fainted: {type: boolean, description: Whether the person passed out.}
- name: imm.declined
  description: Records that a person said no to a vaccine.
  parameters:
    id: {type: string, required: true, description: The register ID.}
    vaccine: {enum: [flu, mmr, tetanus, hpv, shingles, hep_b], required: true, description: What was offered.}
- name: imm.invite
  description: Sends an invitation to come in.
  parameters:
    id: {type: string, required: true, description: The register ID.}
    via: {enum: [letter, sms, phone], description: How the person is contacted.}
    delay_days: {type: integer, description: How long to wait before sending.}
- name: lot.recipients
  description: Lists everyone who had a dose from a batch.
  read_only: true
  parameters:
    lot: {type: string, required: true, description: The batch number.}
  returns: {type: array, items: {type: string}, description: Register IDs}
- name: fridge.contents
  description: Lists the batches in a fridge with the soonest to expire first.
  read_only: true
  parameters:
    fridge: {type: integer, required: true, description: The fridge's number.}
  returns: {type: array, items: {properties: {lot: string, doses: integer}}}
- name: lot.waste
  description: Writes off doses that cannot be used.
  parameters:
    lot: {type: string, required: true, description: The batch number.}
    doses: {type: integer, required: true, description: How many are lost.}
    cause: {enum: [expired, too_warm, frozen, broken], description: What spoiled them.}
requests:
- query: "dropped a tray, 4 vials of Xk220b smashed"
  code: var_1 = lot.waste(lot="Xk220b", doses=4, cause="broken")
- query: "has Mirela Hoxha ever had the measles, mumps and rubella one?"
  code: |-
    var_1 = imm.person(name="Mirela Hoxha")
    var_2 = imm.history(id=var_1, vaccine="mmr")
- query: "IR-8841 stood on a rusty nail at his allotment 2 days ago, so I've just given him his lockjaw booster. Half a mil from batch TD-7719c, in the right upper arm as he's left-handed. He went a bit grey but stayed with us, no faint."
  code: var_1 = imm.give(id="IR-8841", vaccine="tetanus", lot="TD-7719c", site="right_arm", ml=0.5, fainted=False)
- query: "Which jabs do I need for Ghana?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Someone unplugged fridge 2 to charge a phone and it sat at 19 degrees all weekend. Every dose in it is a loss."
  code: |-
    var_1 = fridge.contents(fridge=2)
    for loop_var in var_1:
        temp_1 = lot.waste(lot=loop_var.lot, doses=loop_var.doses, cause="too_warm")
- query: "IR-30 took the flu spray up the nose, FL901, but wouldn't have the HPV"
  code: |-
    var_1 = imm.give(id="IR-30", vaccine="flu", lot="FL901", site="nasal")
    var_2 = imm.declined(id="IR-30", vaccine="hpv")
- query: "just did Ambrose Teague's shingles"
  code: |-
    var_1 = imm.person(name="Ambrose Teague")
    var_2 = ask_user(question="What is the batch number?")
    var_3 = imm.give(id=var_1, vaccine="shingles", lot=var_2)
- query: "text IR-604 in four weeks to come back"
  code: var_1 = imm.invite(id="IR-604", via="sms", delay_days=28)
- messages:
  - {role: user, content: "Hep B for IR-7 from HB55, and text her in 30 days"}
  - {role: assistant, content: "var_1 = imm.give(id=\"IR-7\", vaccine=\"hep_b\", lot=\"HB55\")\nvar_2 = imm.invite(id=\"IR-7\", via=\"sms\", delay_days=30)"}
  query: "Result of imm.give: null\nError in imm.invite: no number on file, only a postal address"
  code: var_1 = imm.invite(id="IR-7", via="letter", delay_days=30)
- query: "Flu given to IR-2216 from whichever batch in fridge 1 runs out first"
  code: |-
    var_1 = fridge.contents(fridge=1)
    var_2 = imm.give(id="IR-2216", vaccine="flu", lot=var_1[0].lot)
- query: "what's in number 3"
  code: var_1 = fridge.contents(fridge=3)
- query: "Order 200 more flu doses"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The manufacturer has told us that batch MR-40417 was under strength, by about 30 percent. It's harmless, but the people who got it aren't protected and need doing again. I'd like each of them rung up and asked to come in."
  code: |-
    var_1 = lot.recipients(lot="MR-40417")
    for loop_var in var_1:
        temp_1 = imm.invite(id=loop_var, via="phone")
- query: "a dozen of A11 are past their date and 5 of B72 iced up against the back wall"
  code: |-
    var_1 = lot.waste(lot="A11", doses=12, cause="expired")
    var_2 = lot.waste(lot="B72", doses=5, cause="frozen")
- query: "Li Wei, the one born 9 March 1957, says no thanks to flu"
  code: |-
    var_1 = imm.person(name="Li Wei", dob="1957-03-09")
    var_2 = imm.declined(id=var_1, vaccine="flu")
- messages:
  - {role: user, content: "IR-91 flu, FL330, left arm"}
  - {role: assistant, content: 'var_1 = imm.give(id="IR-91", vaccine="flu", lot="FL330", site="left_arm")'}
  query: "next, IR-92, other arm"
  code: var_1 = imm.give(id="IR-92", vaccine="flu", lot="FL330", site="right_arm")
- query: "everything IR-4075 has had"
  code: var_1 = imm.history(id="IR-4075")
- query: "some of SH-208 went out of date, write them off"
  code: |-
    var_1 = ask_user(question="What is the number of doses?")
    var_2 = lot.waste(lot="SH-208", doses=var_1, cause="expired")
- query: "Oksana Melnyk starts work on the dialysis unit on the 1st, and occupational health want to be sure about her hepatitis B course, which should be three injections. Write to her to come in, but only if we have fewer than that on record."
  code: |-
    var_1 = imm.person(name="Oksana Melnyk")
    var_2 = imm.history(id=var_1, vaccine="hep_b")
    if len(var_2) < 3:
        temp_1 = imm.invite(id=var_1, via="letter")
- query: "What temperature is fridge 1 at?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who got Zq-0019"
  code: var_1 = lot.recipients(lot="Zq-0019")
- messages:
  - {role: user, content: "IR-555's tetanus doses"}
  - {role: assistant, content: 'var_1 = imm.history(id="IR-555", vaccine="tetanus")'}
  context: 'Result of imm.history: [{"date": "2014-05-02", "lot": "TD12"}, {"date": "2024-11-19", "lot": "TD980"}]'
  query: "who else had the batch from the recent one?"
  code: var_1 = lot.recipients(lot="TD980")
- query: "call in IR-1 by post and IR-2 by text"
  code: |-
    var_1 = imm.invite(id="IR-1", via="letter")
    var_2 = imm.invite(id="IR-2", via="sms")
- query: "Get Sione Taufa to pop in"
  code: |-
    var_1 = imm.person(name="Sione Taufa")
    var_2 = imm.invite(id=var_1)

tools:
- name: liftPlan_add
  description: Reserve hook time on a crane.
  parameters:
    crane: {type: string, required: true}
    contractorId: {type: string, required: true, description: "Like sub_14"}
    loadKg: {type: integer, required: true}
    start: {type: string, format: time, description: "24-hour HH:MM"}
    floor: {type: integer}
    rigging: {enum: [chains, slings, skip, forks], description: "skip for loose or wet material, forks for pallets"}
    blind: {type: boolean, description: The driver cannot see the landing spot}
  returns: {properties: {liftId: string}}
- name: liftPlan_list
  description: "Today's lifts on a crane, earliest first."
  read_only: true
  parameters:
    crane: {type: string, required: true}
    contractorId: {type: string}
  returns: {properties: {lifts: {type: array, items: {properties: {liftId: string, loadKg: integer}}}}}
- name: liftPlan_shift
  description: Delay a lift.
  parameters:
    liftId: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: liftPlan_remove
  parameters:
    liftId: {type: string, required: true}
- name: liftPlan_landed
  description: Record a lift as carried out.
  parameters:
    liftId: {type: string, required: true}
- name: contractor_find
  read_only: true
  parameters:
    company: {type: string, required: true}
  returns: {type: string, description: The contractor's ID}
- name: crane_wind
  description: "Wind at the jib now, in km/h."
  read_only: true
  parameters:
    crane: {type: string, required: true}
  returns: {type: number}
- name: crane_capacity
  description: "Heaviest load allowed at a reach, in kg."
  read_only: true
  parameters:
    crane: {type: string, required: true}
    radiusM: {type: number, required: true}
  returns: {type: integer}
requests:
- query: "LF-31 is down and unhooked"
  code: var_1 = liftPlan_landed(liftId="LF-31")
- query: "Kowalczyk Masonry have a pallet of blocks, 1.2 tonnes, that needs to go up to the ninth floor on TC2 at ten past one this afternoon. It lands behind the core where the driver can't see it, so they'll have 2 signallers on radios."
  code: |-
    var_1 = contractor_find(company="Kowalczyk Masonry")
    var_2 = liftPlan_add(crane="TC2", contractorId=var_1, loadKg=1200, start="13:10", floor=9, rigging="forks", blind=True)
- query: "what can TC1 pick at 42.5 m?"
  code: var_1 = crane_capacity(crane="TC1", radiusM=42.5)
- query: "TC3's driver is stuck in traffic, everything goes back three quarters of an hour"
  code: |-
    var_1 = liftPlan_list(crane="TC3")
    for loop_var in var_1.lifts:
        temp_1 = liftPlan_shift(liftId=loop_var.liftId, minutes=45)
- query: "will the wind have dropped by 3?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sub_8, TC1, 900 kg of wet concrete, 7:30am"
  code: var_1 = liftPlan_add(crane="TC1", contractorId="sub_8", loadKg=900, start="07:30", rigging="skip")
- messages:
  - {role: user, content: "What's on TC4?"}
  - {role: assistant, content: 'var_1 = liftPlan_list(crane="TC4")'}
  context: 'Result of liftPlan_list: {"lifts": [{"liftId": "LF-60", "loadKg": 350}, {"liftId": "LF-63", "loadKg": 5200}]}'
  query: "five-tonner isn't happening"
  code: var_1 = liftPlan_remove(liftId="LF-63")
- query: "Aziz Facades want TC2 for a lift to level 4"
  code: |-
    var_1 = contractor_find(company="Aziz Facades")
    var_2 = ask_user(question="What is the load in kg?")
    var_3 = liftPlan_add(crane="TC2", contractorId=var_1, loadKg=var_2, floor=4)
- query: "how gusty is it up TC1 and TC2"
  code: |-
    var_1 = crane_wind(crane="TC1")
    var_2 = crane_wind(crane="TC2")
- query: "The glass panels on LF-77 act like a sail, and the supplier won't cover breakage in strong wind. We've already lost 2 of them this month. Put that lift back two hours if TC3 is reading more than 25."
  code: |-
    var_1 = crane_wind(crane="TC3")
    if var_1 > 25:
        temp_1 = liftPlan_shift(liftId="LF-77", minutes=120)
- query: "what have Ferro Sul got on TC1 today"
  code: |-
    var_1 = contractor_find(company="Ferro Sul")
    var_2 = liftPlan_list(crane="TC1", contractorId=var_1)
- query: "Hire a 100 tonne mobile for Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LF-5 half an hour later; LF-6 scrubbed; LF-4 done"
  code: |-
    var_1 = liftPlan_shift(liftId="LF-5", minutes=30)
    var_2 = liftPlan_remove(liftId="LF-6")
    var_3 = liftPlan_landed(liftId="LF-4")
- query: "The chiller for sub_21 weighs 3400 kg and its plinth is 38 metres out from the mast of TC2. I'm not sure the crane is good for that. Reserve the lift, on chains, only if it can take that weight at that reach."
  code: |-
    var_1 = crane_capacity(crane="TC2", radiusM=38.0)
    if var_1 >= 3400:
        temp_1 = liftPlan_add(crane="TC2", contractorId="sub_21", loadKg=3400, rigging="chains")
- messages:
  - {role: user, content: "600 kg on TC1 for Nord Drywall"}
  - {role: assistant, content: 'var_1 = liftPlan_add(crane="TC1", contractorId="Nord Drywall", loadKg=600)'}
  query: "Error in liftPlan_add: no contractor has this ID"
  code: |-
    var_1 = contractor_find(company="Nord Drywall")
    var_2 = liftPlan_add(crane="TC1", contractorId=var_1, loadKg=600)
- query: "lorry's late, hold LF-90 back"
  code: |-
    var_1 = ask_user(question="What is the delay in minutes?")
    var_2 = liftPlan_shift(liftId="LF-90", minutes=var_1)
- query: "first one of the day on TC5 has landed"
  code: |-
    var_1 = liftPlan_list(crane="TC5")
    var_2 = liftPlan_landed(liftId=var_1.lifts[0].liftId)
- query: "We need half a tonne on TC4 at noon, in slings, driver has a clear view"
  context: "Today is Thursday 2027-02-11. The user's contractor ID is sub_3."
  code: var_1 = liftPlan_add(crane="TC4", contractorId="sub_3", loadKg=500, start="12:00", rigging="slings", blind=False)
- query: "The inspector found wear on the hoist rope of TC1 this morning and has derated it until a new one is fitted in 3 days. Anything on today's list for that crane that is over two tonnes has to come off."
  code: |-
    var_1 = liftPlan_list(crane="TC1")
    for loop_var in var_1.lifts:
        if loop_var.loadKg > 2000:
            temp_1 = liftPlan_remove(liftId=loop_var.liftId)
- query: "is TC2 busy today"
  code: var_1 = liftPlan_list(crane="TC2")
- query: "slew TC3 left ten degrees"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "TC3's limit at 20 m"}
  - {role: assistant, content: 'var_1 = crane_capacity(crane="TC3", radiusM=20.0)'}
  query: "twice as far out?"
  code: var_1 = crane_capacity(crane="TC3", radiusM=40.0)
- query: "sub_11 has two 750 kg bundles for TC5, one to floor 6 and one to floor 7"
  code: |-
    var_1 = liftPlan_add(crane="TC5", contractorId="sub_11", loadKg=750, floor=6)
    var_2 = liftPlan_add(crane="TC5", contractorId="sub_11", loadKg=750, floor=7)
- query: "we took it up the hoist instead, so no need for LF-102"
  code: var_1 = liftPlan_remove(liftId="LF-102")

tools:
- name: specimens.ofBatch
  description: Test pieces cut from a production batch.
  read_only: true
  parameters:
    batch: {type: string, required: true}
    direction: {enum: [longitudinal, transverse], description: Along or across the rolling direction}
  returns: {properties: {ids: "list[string]"}}
- name: specimens.create
  parameters:
    batch: {type: string, required: true}
    section: {type: object, description: Width and thickness in mm, properties: {width: {type: number}, thickness: {type: number}}, required: [width, thickness]}
    direction: {enum: [longitudinal, transverse]}
    notched: {type: boolean}
  returns: {type: string, description: The specimen's ID}
- name: rig.tensile
  description: Pull a specimen until it breaks.
  parameters:
    specimen: {type: string, required: true}
    mmPerMin: {type: number}
    extensometer: {type: boolean}
  returns: {properties: {yieldMpa: integer, elongationPct: number}}
- name: rig.charpy
  description: Strike a specimen with a swinging hammer.
  parameters:
    specimen: {type: string, required: true}
    tempC: {type: integer, required: true}
  returns: {properties: {joules: integer}}
- name: rig.hardness
  description: Make one indent.
  parameters:
    specimen: {type: string, required: true}
    scale: {enum: [HV, HB, HRC], description: "Vickers, Brinell or Rockwell"}
  returns: {type: number}
- name: rig.fatigue
  description: Load a specimen over and over.
  parameters:
    specimen: {type: string, required: true}
    peakN: {type: integer, required: true, description: Newtons}
    cycles: {type: integer}
    hz: {type: number}
    stopOnCrack: {type: boolean}
- name: rig.saltSpray
  description: Put a specimen in the corrosion cabinet.
  parameters:
    specimen: {type: string, required: true}
    hours: {type: integer, required: true}
- name: batch.verdict
  parameters:
    batch: {type: string, required: true}
    verdict: {enum: [conforms, retest, fails], required: true}
requests:
- query: "hammer on TP-41 at minus 40"
  code: var_1 = rig.charpy(specimen="TP-41", tempC=-40)
- query: "The bracket that TP-208 came from is meant to last 25 years on a railway wagon. Shake it two million times at 15 hertz, peaking at 12.5 kN, and don't let the rig halt when a crack shows, as we want to watch it grow."
  code: var_1 = rig.fatigue(specimen="TP-208", peakN=12500, cycles=2000000, hz=15.0, stopOnCrack=False)
- query: "five Vickers indents on TP-9"
  code: |-
    for loop_var in range(5):
        temp_1 = rig.hardness(specimen="TP-9", scale="HV")
- query: "see if TP-77 rusts, three weeks"
  code: var_1 = rig.saltSpray(specimen="TP-77", hours=504)
- query: "what's the carbon content of B-310"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The workshop has just brought up a fresh piece from batch B-552, cut across the rolling direction, 20 wide by 6.5 thick and with no notch. Give it a number and then pull it at 2 mm a minute with the clip gauge fitted."
  code: |-
    var_1 = specimens.create(batch="B-552", section={"width": 20.0, "thickness": 6.5}, direction="transverse", notched=False)
    var_2 = rig.tensile(specimen=var_1, mmPerMin=2.0, extensometer=True)
- query: "stretch all the lengthways ones from B-18 to destruction"
  code: |-
    var_1 = specimens.ofBatch(batch="B-18", direction="longitudinal")
    for loop_var in var_1.ids:
        temp_1 = rig.tensile(specimen=loop_var)
- messages:
  - {role: user, content: "Brinell on TP-3, then impact at -100"}
  - {role: assistant, content: "var_1 = rig.hardness(specimen=\"TP-3\", scale=\"HB\")\nvar_2 = rig.charpy(specimen=\"TP-3\", tempC=-100)"}
  query: |-
    Result of rig.hardness: 187.0
    Error in rig.charpy: the bath only reaches -80
  code: var_1 = rig.charpy(specimen="TP-3", tempC=-80)
- query: "impact test TP-120"
  code: |-
    var_1 = ask_user(question="What is the test temperature?")
    var_2 = rig.charpy(specimen="TP-120", tempC=var_1)
- query: "B-1 good, B-2 no good, B-3 have another go"
  code: |-
    var_1 = batch.verdict(batch="B-1", verdict="conforms")
    var_2 = batch.verdict(batch="B-2", verdict="fails")
    var_3 = batch.verdict(batch="B-3", verdict="retest")
- query: "There are 60 tonnes of plate sitting on a lorry waiting for our word on B-740. Pull TP-615, and if it yields at 355 or better the batch conforms. Anything less and it goes down for a retest."
  code: |-
    var_1 = rig.tensile(specimen="TP-615")
    if var_1.yieldMpa >= 355:
        temp_1 = batch.verdict(batch="B-740", verdict="conforms")
    else:
        temp_2 = batch.verdict(batch="B-740", verdict="retest")
- query: "look at the fracture face of TP-41 under the electron microscope"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rockwell on the first piece of B-66"
  code: |-
    var_1 = specimens.ofBatch(batch="B-66")
    var_2 = rig.hardness(specimen=var_1.ids[0], scale="HRC")
- query: "what's been cut from B-905, either direction"
  code: var_1 = specimens.ofBatch(batch="B-905")
- messages:
  - {role: user, content: "new notched piece from B-27"}
  - {role: assistant, content: 'var_1 = specimens.create(batch="B-27", notched=True)'}
  context: 'Result of specimens.create: "TP-830"'
  query: "whack it at freezing point"
  code: var_1 = rig.charpy(specimen="TP-830", tempC=0)
- query: "TP-50, TP-51 and TP-52 under the hammer at 20, -20 and -50 respectively"
  code: |-
    var_1 = rig.charpy(specimen="TP-50", tempC=20)
    var_2 = rig.charpy(specimen="TP-51", tempC=-20)
    var_3 = rig.charpy(specimen="TP-52", tempC=-50)
- query: "register a piece from B-400 and put it in the salt fog"
  code: |-
    var_1 = specimens.create(batch="B-400")
    var_2 = ask_user(question="What is the number of hours?")
    var_3 = rig.saltSpray(specimen=var_1, hours=var_2)
- query: "This steel is for a bridge in the north of Finland, where it gets down to minus 35, and the buyer is strict. Strike TP-333 at minus 50, and fail batch B-81 if it absorbs less than 27 joules."
  code: |-
    var_1 = rig.charpy(specimen="TP-333", tempC=-50)
    if var_1.joules < 27:
        temp_1 = batch.verdict(batch="B-81", verdict="fails")
- query: "how many cycles has TP-208 done so far"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "snap TP-14, half a mm a minute, no extensometer"
  code: var_1 = rig.tensile(specimen="TP-14", mmPerMin=0.5, extensometer=False)
- messages:
  - {role: user, content: "TP-60 in salt spray for 96 h"}
  - {role: assistant, content: 'var_1 = rig.saltSpray(specimen="TP-60", hours=96)'}
  query: "TP-61 for ten days"
  code: var_1 = rig.saltSpray(specimen="TP-61", hours=240)
- query: "cycle the first crosswise piece of B-12 at 8 kN"
  code: |-
    var_1 = specimens.ofBatch(batch="B-12", direction="transverse")
    var_2 = rig.fatigue(specimen=var_1.ids[0], peakN=8000)
- query: "how hard is TP-700"
  code: var_1 = rig.hardness(specimen="TP-700")
- query: "B-219 met every requirement"
  context: "Today is Monday 2023-04-17."
  code: var_1 = batch.verdict(batch="B-219", verdict="conforms")

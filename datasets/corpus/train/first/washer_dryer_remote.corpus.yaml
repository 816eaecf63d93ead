tools:
- name: WasherStart
  description: Starts the washing machine.
  parameters:
    program: {enum: [cotton, synthetics, wool, delicates, quick, sports], required: true, description: The program should suit the fabric.}
    temp: {type: integer, description: "The water temperature is in Celsius, and 0 means cold."}
    spin: {type: integer, description: "The spin speed is in rpm, and 0 means no spin."}
    extraRinse: {type: boolean, description: This adds one more rinse.}
    delayMin: {type: integer, description: The start is put off by this many minutes.}
- name: DryerStart
  description: Starts the tumble dryer.
  parameters:
    dryness: {enum: [iron_damp, cupboard, extra], required: true, description: The dryer stops when the load is this dry.}
    lowHeat: {type: boolean, description: This protects sensitive fabrics.}
    delayMin: {type: integer, description: The start is put off by this many minutes.}
- name: MinutesLeft
  description: "Returns the number of minutes until a machine is done, or 0 if it is idle."
  read_only: true
  parameters:
    machine: {enum: [washer, dryer, dishwasher], required: true, description: This is the machine to ask.}
- name: Halt
  description: Pauses or aborts the running program.
  parameters:
    machine: {enum: [washer, dryer, dishwasher], required: true, description: This is the machine to stop.}
    abort: {type: boolean, default: false, description: An aborted program cannot be resumed.}
- name: ProgramForFabric
  description: Returns the name of the washer program that suits a garment.
  read_only: true
  parameters:
    garment: {type: string, required: true, description: Describe the item in the user's words.}
- name: ActiveFaults
  description: Returns the list of fault codes that a machine is showing.
  read_only: true
  parameters:
    machine: {enum: [washer, dryer, dishwasher], required: true, description: This is the machine to ask.}
- name: ExplainFault
  description: Explains one fault code in plain words.
  read_only: true
  parameters:
    code: {type: string, required: true, description: "The code is upper case with no spaces, e.g. E21."}
- name: PingMe
  description: Sends a notification to the phone later.
  parameters:
    inMin: {type: integer, required: true, description: It is sent after this many minutes.}
    text: {type: string, description: The notification shows these words.}
requests:
- query: "cottons at sixty, max spin is 1400 use that"
  code: var_1 = WasherStart(program="cotton", temp=60, spin=1400)
- query: "buzz me when the wash is done"
  code: |-
    var_1 = MinutesLeft(machine="washer")
    var_2 = PingMe(inMin=var_1)
- query: "how long left on the washer and dryer"
  code: |-
    var_1 = MinutesLeft(machine="washer")
    var_2 = MinutesLeft(machine="dryer")
- query: "My aunt sent me a cashmere cardigan that probably cost more than the machine did, and I'm terrified of shrinking it. It's in the drum now. Pick whichever program is right for it and run that, with cold water."
  code: |-
    var_1 = ProgramForFabric(garment="cashmere cardigan")
    var_2 = WasherStart(program=var_1, temp=0)
- query: "start the dishwasher on eco"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what does f 08 mean"
  code: var_1 = ExplainFault(code="F08")
- query: "dishwasher's flashing a bunch of codes, what do they all mean"
  code: |-
    var_1 = ActiveFaults(machine="dishwasher")
    for loop_var in var_1:
        temp_1 = ExplainFault(code=loop_var)
- messages:
  - {role: user, content: "wool wash at 60"}
  - {role: assistant, content: 'var_1 = WasherStart(program="wool", temp=60)'}
  query: "Error in WasherStart: the wool program allows 40 degrees at most"
  code: var_1 = WasherStart(program="wool", temp=40)
- query: "MY PHONE IS IN THE WASH stop it for good"
  code: var_1 = Halt(machine="washer", abort=True)
- query: "Our electricity drops to a third of the price at midnight, so I don't want it running before then. It's a load of synthetics, and because of my son's eczema I need all the soap out, so rinse it one more time."
  context: "Today is Monday 2024-02-12. The time is 21:30."
  code: var_1 = WasherStart(program="synthetics", extraRinse=True, delayMin=150)
- query: "quick wash, and dry the other load bone dry"
  code: |-
    var_1 = WasherStart(program="quick")
    var_2 = DryerStart(dryness="extra")
- query: "order more detergent"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if the dryer's idle run it to cupboard dry"
  code: |-
    var_1 = MinutesLeft(machine="dryer")
    if var_1 == 0:
        temp_1 = DryerStart(dryness="cupboard")
- query: "remind me to 'hang out the sheets' later"
  code: |-
    var_1 = ask_user(question="What is the number of minutes to wait?")
    var_2 = PingMe(inMin=var_1, text="hang out the sheets")
- query: "The fuse trips whenever the dishwasher and the washing machine heat up together, it's happened 3 times this month. Run the sports program, but have it wait until the dishwasher has finished."
  code: |-
    var_1 = MinutesLeft(machine="dishwasher")
    var_2 = WasherStart(program="sports", delayMin=var_1)
- query: "shirts in the dryer, leave them a bit moist for pressing, gently"
  code: var_1 = DryerStart(dryness="iron_damp", lowHeat=True)
- query: "which setting for a down jacket? and for silk pyjamas"
  code: |-
    var_1 = ProgramForFabric(garment="down jacket")
    var_2 = ProgramForFabric(garment="silk pyjamas")
- query: "10 min before the dryer ends tell me 'get the basket'"
  code: |-
    var_1 = MinutesLeft(machine="dryer")
    var_2 = PingMe(inMin=var_1 - 10, text="get the basket")
- query: "lava i delicati a 30 senza centrifuga"
  code: var_1 = WasherStart(program="delicates", temp=30, spin=0)
- query: "There's been a puddle under the washer every morning this week and it's only 18 months old, so it must still be under guarantee. Please arrange for an engineer to come round on Thursday or Friday."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "as long as the washer has no errors, do a cotton 40"
  code: |-
    var_1 = ActiveFaults(machine="washer")
    if len(var_1) == 0:
        temp_1 = WasherStart(program="cotton", temp=40)
- query: "explain the first error on the dryer"
  code: |-
    var_1 = ActiveFaults(machine="dryer")
    var_2 = ExplainFault(code=var_1[0])
- messages:
  - {role: user, content: "time left on dishwasher"}
  - {role: assistant, content: 'var_1 = MinutesLeft(machine="dishwasher")'}
  context: "Result of MinutesLeft: 95"
  query: "just hold it a sec, found one more mug"
  code: var_1 = Halt(machine="dishwasher")
- query: "ping me in an hour and ten"
  code: var_1 = PingMe(inMin=70)

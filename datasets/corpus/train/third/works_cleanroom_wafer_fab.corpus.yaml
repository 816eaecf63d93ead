tools:
- name: fab.lot.where
  description: Reports the state of a lot of wafers.
  read_only: true
  parameters:
    lot: {type: string, required: true, description: This is the lot's ID.}
  returns: {properties: {next_step: string, wafers: integer, on_hold: boolean}}
- name: fab.lot.byCarrier
  description: Finds the lot that sits in a carrier box.
  read_only: true
  parameters:
    carrier: {type: string, required: true, description: "This is the code on the box, such as FOUP-12."}
  returns: {properties: {lot: string}}
- name: fab.lot.trackIn
  description: Starts a lot on a machine.
  parameters:
    lot: {type: string, required: true, description: This is the lot's ID.}
    tool: {type: string, required: true, description: This is the machine's ID.}
    recipe: {type: string, description: This overrides the usual recipe.}
    slots: {type: array, items: {type: integer}, description: Only these wafers are processed.}
    pilot: {type: boolean, description: One test wafer is run ahead of the others.}
- name: fab.lot.trackOut
  description: Ends a lot's time on its machine.
  parameters:
    lot: {type: string, required: true, description: This is the lot's ID.}
- name: fab.lot.hold
  description: Stops a lot until an engineer decides.
  parameters:
    lot: {type: string, required: true, description: This is the lot's ID.}
    code: {enum: [particles, thickness, overlay, customer], description: This is the reason.}
- name: fab.lot.release
  description: Lets a held lot go on.
  parameters:
    lot: {type: string, required: true, description: This is the lot's ID.}
- name: fab.lot.priority
  description: Sets how urgent a lot is.
  parameters:
    lot: {type: string, required: true, description: This is the lot's ID.}
    level: {enum: [normal, hot, filler], required: true, description: Hot goes before all others and filler runs only on idle machines.}
- name: fab.wafer.scrap
  description: Writes wafers off.
  parameters:
    lot: {type: string, required: true, description: This is the lot's ID.}
    slots: {type: array, items: {type: integer}, required: true, description: These are the wafers' positions.}
- name: fab.tool.available
  description: "Lists the free machines for a step, with the cleanest first."
  read_only: true
  parameters:
    step: {type: string, required: true, description: This is the name of the process step.}
  returns: {type: array, items: {type: string}}
- name: fab.tool.recentLots
  description: Lists the lots that a machine has processed lately.
  read_only: true
  parameters:
    tool: {type: string, required: true, description: This is the machine's ID.}
    hours: {type: integer, description: The list reaches this far back.}
  returns: {type: array, items: {type: string}}
- name: fab.tool.particles
  description: Gives the latest particle count of a machine.
  read_only: true
  parameters:
    tool: {type: string, required: true, description: This is the machine's ID.}
  returns: {type: integer}
- name: fab.tool.down
  description: Takes a machine out of production.
  parameters:
    tool: {type: string, required: true, description: This is the machine's ID.}
    planned: {type: boolean, description: This is true for routine upkeep and false for a failure.}
requests:
- query: "Q7712.1 is off the etcher"
  code: var_1 = fab.lot.trackOut(lot="Q7712.1")
- query: "This is for the experiment that we discussed at the 9 o'clock meeting. Only wafers 1, 13 and 25 of Q5530 should go into CVD04, using ox_thin/v2.3b in place of the standard recipe. Don't bother sending a test wafer first."
  code: var_1 = fab.lot.trackIn(lot="Q5530", tool="CVD04", recipe="ox_thin/v2.3b", slots=[1, 13, 25], pilot=False)
- query: "whatever's in FOUP-208 jumps every queue"
  code: |-
    var_1 = fab.lot.byCarrier(carrier="FOUP-208")
    var_2 = fab.lot.priority(lot=var_1.lot, level="hot")
- query: "put Q19 on the cleanest free machine for its next step"
  code: |-
    var_1 = fab.lot.where(lot="Q19")
    var_2 = fab.tool.available(step=var_1.next_step)
    var_3 = fab.lot.trackIn(lot="Q19", tool=var_2[0])
- query: "what's the die yield on Q19"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've opened up PVD02 and found the shield flaking, which may have been going on for a while. It's a failure, so take the machine out, and then stop every lot that's been through it in the past two days, for particles."
  code: |-
    var_1 = fab.tool.down(tool="PVD02", planned=False)
    var_2 = fab.tool.recentLots(tool="PVD02", hours=48)
    for loop_var in var_2:
        temp_1 = fab.lot.hold(lot=loop_var, code="particles")
- query: "robot dropped 4 and 5 of Q880, shattered"
  code: var_1 = fab.wafer.scrap(lot="Q880", slots=[4, 5])
- messages:
  - {role: user, content: "make Q61 hot and start it on LIT01"}
  - {role: assistant, content: "var_1 = fab.lot.priority(lot=\"Q61\", level=\"hot\")\nvar_2 = fab.lot.trackIn(lot=\"Q61\", tool=\"LIT01\")"}
  query: |-
    Result of fab.lot.priority: null
    Error in fab.lot.trackIn: LIT01 is not qualified for this layer; LIT03 is
  code: var_1 = fab.lot.trackIn(lot="Q61", tool="LIT03")
- query: "some of Q342 are scratched, write them off"
  code: |-
    var_1 = ask_user(question="What are the slots?")
    var_2 = fab.wafer.scrap(lot="Q342", slots=var_1)
- query: "Q1 only when there's nothing else to run, Q2 back to ordinary"
  code: |-
    var_1 = fab.lot.priority(lot="Q1", level="filler")
    var_2 = fab.lot.priority(lot="Q2", level="normal")
- query: "Q907 into ETC06 so long as its count is under 30"
  code: |-
    var_1 = fab.tool.particles(tool="ETC06")
    if var_1 < 30:
        temp_1 = fab.lot.trackIn(lot="Q907", tool="ETC06")
- query: "my gowning badge won't open the airlock"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "layers aren't lining up on Q4410, stop it"
  code: var_1 = fab.lot.hold(lot="Q4410", code="overlay")
- query: "There's a box marked FOUP-77 that has been sitting on the rack by bay 3 since my last shift, and nobody seems to know anything about it. Can you find out how many wafers are in it and what they need next?"
  code: |-
    var_1 = fab.lot.byCarrier(carrier="FOUP-77")
    var_2 = fab.lot.where(lot=var_1.lot)
- messages:
  - {role: user, content: "anything free for anneal?"}
  - {role: assistant, content: 'var_1 = fab.tool.available(step="anneal")'}
  context: 'Result of fab.tool.available: ["RTP02", "RTP05"]'
  query: "Q256 on the second, test wafer first"
  code: var_1 = fab.lot.trackIn(lot="Q256", tool="RTP05", pilot=True)
- query: "engineer's happy with Q73"
  code: var_1 = fab.lot.release(lot="Q73")
- query: "how dirty are CMP01 and CMP02"
  code: |-
    var_1 = fab.tool.particles(tool="CMP01")
    var_2 = fab.tool.particles(tool="CMP02")
- query: "start the lot in FOUP-3"
  code: |-
    var_1 = fab.lot.byCarrier(carrier="FOUP-3")
    var_2 = ask_user(question="What is the machine?")
    var_3 = fab.lot.trackIn(lot=var_1.lot, tool=var_2)
- query: "It turns out that the scare on IMP01 was a faulty gauge and there was nothing wrong with the product at all. Of the lots it ran in the last 12 hours, let go any that are still being held."
  code: |-
    var_1 = fab.tool.recentLots(tool="IMP01", hours=12)
    for loop_var in var_1:
        temp_1 = fab.lot.where(lot=loop_var)
        if temp_1.on_hold:
            temp_2 = fab.lot.release(lot=loop_var)
- query: "order a new photomask for metal 2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "WET03 out for its monthly service"
  code: var_1 = fab.tool.down(tool="WET03", planned=True)
- messages:
  - {role: user, content: "hold Q500, the buyer asked"}
  - {role: assistant, content: 'var_1 = fab.lot.hold(lot="Q500", code="customer")'}
  query: "Q501 and Q502 are theirs too"
  code: |-
    var_1 = fab.lot.hold(lot="Q501", code="customer")
    var_2 = fab.lot.hold(lot="Q502", code="customer")
- query: "what's been through DIF07"
  code: var_1 = fab.tool.recentLots(tool="DIF07")
- query: "Q95 done, straight on to MET02"
  code: |-
    var_1 = fab.lot.trackOut(lot="Q95")
    var_2 = fab.lot.trackIn(lot="Q95", tool="MET02")

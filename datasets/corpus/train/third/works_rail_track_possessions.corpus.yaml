tools:
- name: POS_NEW
  description: Ask for a stretch of railway to be closed for engineering work.
  parameters:
    ELR: {type: string, required: true, description: Line code}
    DT: {type: string, required: true, description: Date as YYYYMMDD}
    HRS: {type: integer, description: Length in hours}
    RD: {enum: [up, down, both], description: Which track}
    ISO: {type: boolean, description: Overhead power switched off}
    PIC: {type: string, description: Staff number of the person in charge}
  returns: {properties: {REF: string}}
- name: POS_HB
  description: Hand a closed stretch back to traffic.
  parameters:
    REF: {type: string, required: true}
    TSR: {type: integer, description: Temporary speed limit in mph}
- name: POS_CX
  description: Withdraw a closure that has not begun.
  parameters:
    REF: {type: string, required: true}
- name: POS_LS
  description: "Closures of a line, soonest first."
  read_only: true
  parameters:
    ELR: {type: string, required: true, description: Line code}
    RD: {enum: [up, down, both], description: Which track}
  returns: {type: array, items: {properties: {REF: string, HRS: integer}}}
- name: GAZ
  description: The code of the line on which a station lies.
  read_only: true
  parameters:
    STN: {type: string, required: true, description: Station name}
  returns: {type: string}
- name: HRQ
  description: A worker's staff number and whether they may take charge.
  read_only: true
  parameters:
    NM: {type: string, required: true, description: Name}
  returns: {properties: {NO: string, QUAL: boolean}}
- name: OTM
  description: Book a track machine into a closure.
  parameters:
    REF: {type: string, required: true}
    MC: {enum: [tamper, grinder, crane, flail], required: true, description: "tamper packs ballast, grinder restores the rail head, flail cuts vegetation"}
requests:
- query: "PX-2041 all clear, trains can run but only at 20"
  code: var_1 = POS_HB(REF="PX-2041", TSR=20)
- query: "We need to change 60 sleepers just outside Hebden Bridge on 14 September 2025. Both tracks will have to be shut for eight hours, and as the excavator's arm goes near the wires they must be dead. Ravi Menon will be in charge."
  code: |-
    var_1 = GAZ(STN="Hebden Bridge")
    var_2 = HRQ(NM="Ravi Menon")
    var_3 = POS_NEW(ELR=var_1, DT="20250914", HRS=8, RD="both", ISO=True, PIC=var_2.NO)
- query: "brambles and saplings to clear in PX-77, get the machine for it"
  code: var_1 = OTM(REF="PX-77", MC="flail")
- query: "is there a replacement bus from Selby on Sunday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Budget's been pulled. Withdraw all closures on MVN2, either track."
  code: |-
    var_1 = POS_LS(ELR="MVN2")
    for loop_var in var_1:
        temp_1 = POS_CX(REF=loop_var.REF)
- query: "block the down on ECM5 tomorrow, wires stay live"
  context: "Today is Friday 2026-07-31."
  code: var_1 = POS_NEW(ELR="ECM5", DT="20260801", RD="down", ISO=False)
- query: "any work planned through Llanfairfechan?"
  code: |-
    var_1 = GAZ(STN="Llanfairfechan")
    var_2 = POS_LS(ELR=var_1)
- messages:
  - {role: user, content: "Close BGK on 2 May 2027 and book a tamper"}
  - {role: assistant, content: "var_1 = POS_NEW(ELR=\"BGK\", DT=\"20270502\")\nvar_2 = OTM(REF=var_1.ID, MC=\"tamper\")"}
  query: |-
    Result of POS_NEW: {"REF": "PX-3300"}
    Error: var_1 has no field ID
  code: var_1 = OTM(REF="PX-3300", MC="tamper")
- query: "I need 6 hours on the up line of TJC3"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = POS_NEW(ELR="TJC3", DT=var_1, HRS=6, RD="up")
- query: "PX-12 finished, give it back. PX-13 we won't be starting."
  code: |-
    var_1 = POS_HB(REF="PX-12")
    var_2 = POS_CX(REF="PX-13")
- query: "Our usual supervisor is on leave for 2 weeks and Siobhán Tierney has offered to cover, though I'm not certain she has passed her assessment. Put in for a closure of LEC1 on 9 January 2028 under her, only if she's qualified."
  code: |-
    var_1 = HRQ(NM="Siobhán Tierney")
    if var_1.QUAL:
        temp_1 = POS_NEW(ELR="LEC1", DT="20280109", PIC=var_1.NO)
- query: "we're overrunning, extend PX-88 by an hour"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "rail head's corrugated on SPC2, put the right machine into its next closure"
  code: |-
    var_1 = POS_LS(ELR="SPC2")
    var_2 = OTM(REF=var_1[0].REF, MC="grinder")
- query: "can Femi Oyelowo run a worksite?"
  code: var_1 = HRQ(NM="Femi Oyelowo")
- messages:
  - {role: user, content: "closures on HUL1"}
  - {role: assistant, content: 'var_1 = POS_LS(ELR="HUL1")'}
  context: 'Result of POS_LS: [{"REF": "PX-501", "HRS": 4}, {"REF": "PX-540", "HRS": 52}]'
  query: "crane for the long one"
  code: var_1 = OTM(REF="PX-540", MC="crane")
- query: "PX-909 needs something to lift the panels and something to pack the stone after"
  code: |-
    var_1 = OTM(REF="PX-909", MC="crane")
    var_2 = OTM(REF="PX-909", MC="tamper")
- query: "The bridge deck on WEB is being replaced, all 340 tonnes of it, and the contractor has asked for two full days starting on Christmas Day 2026. Raise the closure with staff number 440918 in charge and make sure there's a crane in it."
  code: |-
    var_1 = POS_NEW(ELR="WEB", DT="20261225", HRS=48, PIC="440918")
    var_2 = OTM(REF=var_1.REF, MC="crane")
- query: "we're off the track, reopen it"
  code: |-
    var_1 = ask_user(question="What is the closure reference?")
    var_2 = POS_HB(REF=var_1)
- query: "tamper into each DOL2 closure of 10 hours or longer"
  code: |-
    var_1 = POS_LS(ELR="DOL2")
    for loop_var in var_1:
        if loop_var.HRS >= 10:
            temp_1 = OTM(REF=loop_var.REF, MC="tamper")
- query: "what's the line code at Bishop's Stortford"
  code: var_1 = GAZ(STN="Bishop's Stortford")
- query: "set signal YK412 to red"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "5 hours on NEC2, 3 Oct 2024"}
  - {role: assistant, content: 'var_1 = POS_NEW(ELR="NEC2", DT="20241003", HRS=5)'}
  query: "and again a week later"
  code: var_1 = POS_NEW(ELR="NEC2", DT="20241010", HRS=5)
- query: "up-line closures on MLN1 and on BHL"
  code: |-
    var_1 = POS_LS(ELR="MLN1", RD="up")
    var_2 = POS_LS(ELR="BHL", RD="up")
- query: "ballast train's been cancelled so there's no point in PX-618 next month"
  code: var_1 = POS_CX(REF="PX-618")

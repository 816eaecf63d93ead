tools:
- name: FLT
  description: Look up today's flight by its number to learn where it is parked.
  read_only: true
  parameters:
    nr: {type: string, required: true, description: "Flight number, upper case, no space"}
  returns: {properties: {std: string, bags: integer, dly: integer}}
- name: GSE
  description: Send a piece of ground equipment to a stand.
  parameters:
    std: {type: string, required: true, description: Stand}
    typ: {enum: [stairs, gpu, tug, belt, lav], required: true, description: "gpu gives electric power, tug pushes back, belt loads bags, lav drains toilets"}
    at: {type: string, description: "Time as HHMM, e.g. 0905"}
- name: GSL
  description: Equipment now on a stand.
  read_only: true
  parameters:
    std: {type: string, required: true, description: Stand}
  returns: {type: array, items: {properties: {unit: string, typ: string}}}
- name: GSR
  description: Free a unit for other work.
  parameters:
    unit: {type: string, required: true}
- name: GSU
  description: Mark a unit as broken.
  parameters:
    unit: {type: string, required: true}
    rmk: {type: string, description: Remark}
- name: UPL
  description: Order fuel.
  parameters:
    std: {type: string, required: true, description: Stand}
    kg: {type: integer, required: true}
    pob: {type: boolean, description: Passengers are on board}
- name: DIC
  description: Order de-icing.
  parameters:
    std: {type: string, required: true, description: Stand}
    srf: {type: array, items: {enum: [wings, tail, fuselage]}, description: Surfaces}
    mix: {type: number, description: "Glycol share, 0 to 1"}
    two: {type: boolean, description: Add a second protective coat}
- name: PAXB
  description: Call passenger buses to a stand.
  parameters:
    std: {type: string, required: true, description: Stand}
    n: {type: integer, default: 1}
requests:
- query: "B14 is done with TG-07"
  code: var_1 = GSR(unit="TG-07")
- query: "ek 202 needs twelve tonnes, cabin's empty"
  code: |-
    var_1 = FLT(nr="EK202")
    var_2 = UPL(std=var_1.std, kg=12000, pob=False)
- query: "The captain on stand C3 has done his walk-round and found frost on the wings and the tail. It's minus 6 with snow on the way, so he wants the protective second layer as well, and the fluid at three quarters glycol."
  code: var_1 = DIC(std="C3", srf=["wings", "tail"], mix=0.75, two=True)
- query: "pushback on A9 at five past six this evening"
  code: var_1 = GSE(std="A9", typ="tug", at="1805")
- query: "Load 40 more hot meals on LH441"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "D2 has gone, clear all the kit off it"
  code: |-
    var_1 = GSL(std="D2")
    for loop_var in var_1:
        temp_1 = GSR(unit=loop_var.unit)
- query: "R5 wants power, steps and the toilets emptied"
  code: |-
    var_1 = GSE(std="R5", typ="gpu")
    var_2 = GSE(std="R5", typ="stairs")
    var_3 = GSE(std="R5", typ="lav")
- messages:
  - {role: user, content: "2 buses to R11 and 5000 kg fuel"}
  - {role: assistant, content: "var_1 = PAXB(std=\"R11\", n=2)\nvar_2 = UPL(std=\"R11\", kg=5000)"}
  query: |-
    Result of PAXB: null
    Error in UPL: bowser busy, try again
  code: var_1 = UPL(std="R11", kg=5000)
- query: "fuel for TP1350"
  code: |-
    var_1 = FLT(nr="TP1350")
    var_2 = ask_user(question="What is the amount in kg?")
    var_3 = UPL(std=var_1.std, kg=var_2)
- query: "BL-22 won't start. Remark: flat battery"
  code: var_1 = GSU(unit="BL-22", rmk="flat battery")
- query: "what equipment is around QR17?"
  code: |-
    var_1 = FLT(nr="QR17")
    var_2 = GSL(std=var_1.std)
- query: "Send AF1680 a bag conveyor if it's carrying over 120 bags"
  code: |-
    var_1 = FLT(nr="AF1680")
    if var_1.bags > 120:
        temp_1 = GSE(std=var_1.std, typ="belt")
- query: "move KL903 to a stand with a jet bridge"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "180 people stuck on board at R2 and it's too far to walk, three coaches should do it"
  code: var_1 = PAXB(std="R2", n=3)
- messages:
  - {role: user, content: "what's on B6"}
  - {role: assistant, content: 'var_1 = GSL(std="B6")'}
  context: 'Result of GSL: [{"unit": "ST-4", "typ": "stairs"}, {"unit": "GP-19", "typ": "gpu"}]'
  query: "the generator's died, flag it and get another over"
  code: |-
    var_1 = GSU(unit="GP-19")
    var_2 = GSE(std="B6", typ="gpu")
- query: "is ba 117 running late"
  code: var_1 = FLT(nr="BA117")
- query: "ST-9 finished with, ST-10 has a cracked handrail and can't be used"
  code: |-
    var_1 = GSR(unit="ST-9")
    var_2 = GSU(unit="ST-10")
- query: "need steps over here"
  code: |-
    var_1 = ask_user(question="What is the stand?")
    var_2 = GSE(std=var_1, typ="stairs")
- query: "We're 4 tugs short over at the cargo apron and I know there are some sitting idle on E1. Free up any tugs on that stand, but leave the other equipment where it is as they're still loading."
  code: |-
    var_1 = GSL(std="E1")
    for loop_var in var_1:
        if loop_var.typ == "tug":
            temp_1 = GSR(unit=loop_var.unit)
- query: "SK4410 is iced up, 50% mix, single coat"
  code: |-
    var_1 = FLT(nr="SK4410")
    var_2 = DIC(std=var_1.std, mix=0.5, two=False)
- query: "a passenger's suitcase never arrived from Doha, trace it"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "de-ice just the wings on A1"}
  - {role: assistant, content: 'var_1 = DIC(std="A1", srf=["wings"])'}
  query: "A2 same"
  code: var_1 = DIC(std="A2", srf=["wings"])
- query: "top up C8 with 800 kilos, they've already boarded"
  code: var_1 = UPL(std="C8", kg=800, pob=True)
- query: "two buses each for FR82 and W63301"
  code: |-
    var_1 = FLT(nr="FR82")
    var_2 = FLT(nr="W63301")
    var_3 = PAXB(std=var_1.std, n=2)
    var_4 = PAXB(std=var_2.std, n=2)

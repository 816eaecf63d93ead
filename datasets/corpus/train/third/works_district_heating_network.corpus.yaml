tools:
- name: adr2ss
  description: Translates a street address into the heat substation that serves it.
  read_only: true
  parameters:
    a: {type: string, required: true, description: This is the street and house number.}
  returns: {properties: {ss: string, br: {type: string, description: The branch main}}}
- name: ss_rd
  description: "Reads a substation's supply and return temperatures, set point and pressure."
  read_only: true
  parameters:
    ss: {type: string, required: true, description: "This is the substation's ID, such as US-40."}
  returns: {properties: {ts: number, tr: number, sp: integer, bar: number}}
- name: ss_wr
  description: Changes a substation's settings.
  parameters:
    ss: {type: string, required: true, description: This is the substation's ID.}
    sp: {type: integer, description: This is the radiator set point in Celsius.}
    dhw: {type: integer, description: This is the tap water temperature in Celsius.}
    nsb: {type: boolean, description: This lowers the heat at night.}
    smr: {type: boolean, description: "This is summer mode, with the radiators off."}
- name: br_ss
  description: Lists the substations on a branch main.
  read_only: true
  parameters:
    br: {type: string, required: true, description: "This is the branch, such as N3."}
  returns: {type: array, items: {type: string}}
- name: br_vlv
  description: Operates the valve of a branch main.
  parameters:
    br: {type: string, required: true, description: This is the branch.}
    op: {enum: [open, close], required: true, description: This is the movement.}
- name: otg
  description: Warns the residents on a branch of a planned outage.
  parameters:
    br: {type: string, required: true, description: This is the branch.}
    d: {type: string, format: date, required: true, description: This is the day.}
    h: {type: integer, description: This is the length in hours.}
    ch: {type: array, items: {enum: [sms, email, letter]}, description: These are the channels.}
- name: plt
  description: Sets the output of a heat source.
  parameters:
    src: {enum: [chp, bio, hp, oil], required: true, description: "This is the gas engine, the wood-chip boiler, the heat pump or the oil boiler."}
    mw: {type: number, required: true, description: This is the heat output in megawatts.}
requests:
- query: "steam pouring out of the street over N7, cut it off"
  code: var_1 = br_vlv(br="N7", op="close")
- query: "The caretaker at Åboulevarden 31 has had 6 complaints about cold flats since the weekend and he's losing patience with us. Whatever their radiators are set to at present, please put it up by four degrees."
  code: |-
    var_1 = adr2ss(a="Åboulevarden 31")
    var_2 = ss_rd(ss=var_1.ss)
    var_3 = ss_wr(ss=var_1.ss, sp=var_2.sp + 4)
- query: "wood chips to 18, heat pump to 7500 kW, oil off"
  code: |-
    var_1 = plt(src="bio", mw=18.0)
    var_2 = plt(src="hp", mw=7.5)
    var_3 = plt(src="oil", mw=0.0)
- query: "I'd like to pay my heating bill"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "US-212 is a care home with 48 frail residents, so it must not be turned down overnight, and it shouldn't be in summer mode either. Have the taps at 58 and the radiators at 65."
  code: var_1 = ss_wr(ss="US-212", sp=65, dhw=58, nsb=False, smr=False)
- query: "all of S2 into summer mode"
  code: |-
    var_1 = br_ss(br="S2")
    for loop_var in var_1:
        temp_1 = ss_wr(ss=loop_var, smr=True)
- query: "pressure at US-9?"
  code: var_1 = ss_rd(ss="US-9")
- messages:
  - {role: user, content: "open W1 and gas engine to 30"}
  - {role: assistant, content: "var_1 = br_vlv(br=\"W1\", op=\"open\")\nvar_2 = plt(src=\"chp\", mw=30.0)"}
  query: |-
    Result of br_vlv: null
    Error in plt: chp is rated at 26.5 MW
  code: var_1 = plt(src="chp", mw=26.5)
- query: "tell E4 by text that they'll be without heat for 5 hours"
  code: |-
    var_1 = ask_user(question="What is the day of the outage?")
    var_2 = otg(br="E4", d=var_1, h=5, ch=["sms"])
- query: "We're digging outside Lindenstraße 8 the day after tomorrow to replace 12 metres of pipe, and the whole main that feeds it will be off for six hours. Let the people on it know by post and by email."
  context: "Today is Monday 2026-06-29."
  code: |-
    var_1 = adr2ss(a="Lindenstraße 8")
    var_2 = otg(br=var_1.br, d="2026-07-01", h=6, ch=["letter", "email"])
- query: "Shut N1 if US-15 has dropped under 2 bar"
  code: |-
    var_1 = ss_rd(ss="US-15")
    if var_1.bar < 2:
        temp_1 = br_vlv(br="N1", op="close")
- query: "what will demand be tomorrow morning"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how hot is the water reaching Mäkelänkatu 54"
  code: |-
    var_1 = adr2ss(a="Mäkelänkatu 54")
    var_2 = ss_rd(ss=var_1.ss)
- query: "weld's done on S5, let it flow"
  code: var_1 = br_vlv(br="S5", op="open")
- messages:
  - {role: user, content: "who feeds 3 Dock Row"}
  - {role: assistant, content: 'var_1 = adr2ss(a="3 Dock Row")'}
  context: 'Result of adr2ss: {"ss": "US-604", "br": "W8"}'
  query: "their showers are scalding, make it 52"
  code: var_1 = ss_wr(ss="US-604", dhw=52)
- query: "fire up the oil boiler"
  code: |-
    var_1 = ask_user(question="What is the output in megawatts?")
    var_2 = plt(src="oil", mw=var_1)
- query: "night setback on for US-3, off for US-4"
  code: |-
    var_1 = ss_wr(ss="US-3", nsb=True)
    var_2 = ss_wr(ss="US-4", nsb=False)
- query: "Water is coming back from E9 much too warm, and it's costing the heat pump around 8 percent in efficiency. Look at each substation on that main, and wherever the return is above 50, set the radiators to 60."
  code: |-
    var_1 = br_ss(br="E9")
    for loop_var in var_1:
        temp_1 = ss_rd(ss=loop_var)
        if temp_1.tr > 50:
            temp_2 = ss_wr(ss=loop_var, sp=60)
- query: "which other substations share a main with Vestergade 2?"
  code: |-
    var_1 = adr2ss(a="Vestergade 2")
    var_2 = br_ss(br=var_1.br)
- query: "send someone to bleed my bedroom radiator"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "warn N2 about 14 May 2025, 3 hours"}
  - {role: assistant, content: 'var_1 = otg(br="N2", d="2025-05-14", h=3)'}
  query: "N4 is hit as well"
  code: var_1 = otg(br="N4", d="2025-05-14", h=3)
- query: "what hangs off W6"
  code: var_1 = br_ss(br="W6")
- query: "give US-71 the same set point as US-70"
  code: |-
    var_1 = ss_rd(ss="US-70")
    var_2 = ss_wr(ss="US-71", sp=var_1.sp)
- query: "electricity's dear tonight, gas engine at twenty-two and a half"
  code: var_1 = plt(src="chp", mw=22.5)

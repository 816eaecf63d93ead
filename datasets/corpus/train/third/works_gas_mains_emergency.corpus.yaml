tools:
- name: MPRN
  description: Returns the supply point number for an address.
  read_only: true
  parameters:
    ad: {type: string, required: true, description: Address}
- name: PRE
  description: Logs a reported gas escape and returns its job number.
  parameters:
    sp: {type: string, required: true, description: "Supply point number, like 88120"}
    loc: {enum: [indoor, garden, street], description: Where it is noticed}
    ctl: {type: boolean, description: The caller has turned the gas off}
    vul: {type: boolean, description: A frail or disabled person lives there}
    tel: {type: string, description: Callback number}
- name: FCO
  description: "Returns a list of the call signs of free engineers, nearest to a job first."
  read_only: true
  parameters:
    jb: {type: string, required: true, description: Job number}
- name: DSP
  description: Sends an engineer to a job.
  parameters:
    jb: {type: string, required: true, description: Job number}
    cs: {type: string, required: true, description: Call sign}
- name: CLS
  description: Closes a job.
  parameters:
    jb: {type: string, required: true, description: Job number}
    oc: {enum: [repaired, capped, no_trace], required: true, description: Outcome}
- name: RST
  description: Books a visit to turn a supply back on and relight appliances.
  parameters:
    sp: {type: string, required: true, description: Supply point number}
    dt: {type: string, format: date, required: true}
    sl: {enum: [am, pm], description: Half of the day}
- name: ALT
  description: Lends electric appliances to a home without gas.
  parameters:
    sp: {type: string, required: true, description: Supply point number}
    htr: {type: integer, description: Fan heaters}
    hob: {type: integer, description: Cooking plates}
- name: STSP
  description: Returns a list of the supply point numbers in a street.
  read_only: true
  parameters:
    st: {type: string, required: true, description: Street name}
requests:
- query: "E-410 sniffed everywhere, found nothing"
  code: var_1 = CLS(jb="E-410", oc="no_trace")
- query: "A man at 27 Inkerman Street says there's been a strong smell in his kitchen for about 20 minutes. He can't shift the lever at the meter so it's still on, and his mother, who is 91 and bedridden, lives there too. He's on 0161 496 0753."
  code: |-
    var_1 = MPRN(ad="27 Inkerman Street")
    var_2 = PRE(sp=var_1, loc="indoor", ctl=False, vul=True, tel="0161 496 0753")
- query: "closest van to E-77, go"
  code: |-
    var_1 = FCO(jb="E-77")
    var_2 = DSP(jb="E-77", cs=var_1[0])
- query: "switch me to a cheaper gas tariff"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Water has got into the main under Bryn Awel and all the houses will be off for at least 3 days while we pump it out. It's due to freeze tonight. Every home in that street should get two heaters and something to cook on, one each."
  code: |-
    var_1 = STSP(st="Bryn Awel")
    for loop_var in var_1:
        temp_1 = ALT(sp=loop_var, htr=2, hob=1)
- query: "55012 back on tomorrow after lunch"
  context: "Today is Wednesday 2025-12-31."
  code: var_1 = RST(sp="55012", dt="2026-01-01", sl="pm")
- query: "Kilo 4 takes E-19, Kilo 9 takes E-20"
  code: |-
    var_1 = DSP(jb="E-19", cs="Kilo 4")
    var_2 = DSP(jb="E-20", cs="Kilo 9")
- messages:
  - {role: user, content: "escape at 70331, send Lima 2"}
  - {role: assistant, content: "var_1 = PRE(sp=\"70331\")\nvar_2 = DSP(jb=var_1, cs=\"Lima 2\")"}
  query: |-
    Result of PRE: "E-902"
    Error in DSP: Lima 2 is off shift; Lima 6 is covering
  code: var_1 = DSP(jb="E-902", cs="Lima 6")
- query: "close E-55"
  code: |-
    var_1 = ask_user(question="What is the outcome?")
    var_2 = CLS(jb="E-55", oc=var_1)
- query: "spade through the pipe in the flower bed at supply point 61208, get the nearest engineer there"
  code: |-
    var_1 = PRE(sp="61208", loc="garden")
    var_2 = FCO(jb=var_1)
    var_3 = DSP(jb=var_1, cs=var_2[0])
- query: "4 Pasteur Close is cold, drop off three heaters"
  code: |-
    var_1 = MPRN(ad="4 Pasteur Close")
    var_2 = ALT(sp=var_1, htr=3)
- query: "book the annual service on my boiler"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "E-300 is outside a primary school with 400 children due out at three, and I want more than one pair of hands on it. Send the two nearest engineers who are free."
  code: |-
    var_1 = FCO(jb="E-300")
    for loop_var in var_1[0:2]:
        temp_1 = DSP(jb="E-300", cs=loop_var)
- query: "who could get to E-61?"
  code: var_1 = FCO(jb="E-61")
- messages:
  - {role: user, content: "supply point for 9b Albion Yard"}
  - {role: assistant, content: 'var_1 = MPRN(ad="9b Albion Yard")'}
  context: 'Result of MPRN: "40777"'
  query: "they can smell it out on the pavement"
  code: var_1 = PRE(sp="40777", loc="street")
- query: "E-8 fixed; E-9 couldn't be, so we blanked off the supply"
  code: |-
    var_1 = CLS(jb="E-8", oc="repaired")
    var_2 = CLS(jb="E-9", oc="capped")
- query: "the people at 16 Rope Walk want their gas back on"
  code: |-
    var_1 = MPRN(ad="16 Rope Walk")
    var_2 = ask_user(question="What is the date of the visit?")
    var_3 = RST(sp=var_1, dt=var_2)
- query: "The new plastic main in Cooper's Lane passed its pressure test at 11 today, so we can start going door to door. Book a relight for every property there on the morning of 18 October 2027."
  code: |-
    var_1 = STSP(st="Cooper's Lane")
    for loop_var in var_1:
        temp_1 = RST(sp=loop_var, dt="2027-10-18", sl="am")
- query: "come and collect the heaters you lent 55012"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "one hotplate to 31990"
  code: var_1 = ALT(sp="31990", hob=1)
- messages:
  - {role: user, content: "relight 20145 on 2024-03-04, morning"}
  - {role: assistant, content: 'var_1 = RST(sp="20145", dt="2024-03-04", sl="am")'}
  query: "same for 8 Weavers Court"
  code: |-
    var_1 = MPRN(ad="8 Weavers Court")
    var_2 = RST(sp=var_1, dt="2024-03-04", sl="am")
- query: "how many homes do we feed in Marconi Way"
  code: var_1 = STSP(st="Marconi Way")
- query: "hissing in the hall at 90417, she's already shut it off at the meter"
  code: var_1 = PRE(sp="90417", loc="indoor", ctl=True)
- query: "Tango 1 is heading to E-233"
  code: var_1 = DSP(jb="E-233", cs="Tango 1")

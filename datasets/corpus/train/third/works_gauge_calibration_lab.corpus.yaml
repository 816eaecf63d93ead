tools:
- name: ZINS
  description: Identify a measuring instrument from the maker's serial number.
  read_only: true
  parameters:
    sn: {type: string, required: true, description: Serial number}
  returns: {properties: {eq: string, ivl: integer, ovd: boolean}}
- name: ZDUE
  description: "Instruments of a department that are due for calibration, most urgent first."
  read_only: true
  parameters:
    dpt: {type: string, required: true, description: Department}
    q: {enum: [length, torque, pressure, mass, temperature], description: Quantity measured}
    win: {type: integer, description: Days to look ahead}
  returns: {type: array, items: {type: string, description: Equipment number}}
- name: ZJOB
  description: Raise a calibration job.
  parameters:
    eq: {type: string, required: true, description: "Equipment number, like EQ100"}
    pts: {type: array, items: {type: number}, description: Test points}
    xp: {type: boolean, description: Express turnaround}
    ons: {type: boolean, description: "True at the owner's site, false in the lab"}
    adj: {type: boolean, description: Adjustment is allowed}
  returns: {type: string, description: Job number}
- name: ZASG
  description: Give a job to a metrologist.
  parameters:
    job: {type: string, required: true}
    ini: {type: string, required: true, description: "The person's initials, upper case"}
- name: ZQAR
  description: Quarantine an instrument so that nobody uses it for now.
  parameters:
    eq: {type: string, required: true, description: Equipment number}
- name: ZSCR
  description: Write an instrument off permanently.
  parameters:
    eq: {type: string, required: true, description: Equipment number}
- name: ZIVL
  description: Set the time between calibrations.
  parameters:
    eq: {type: string, required: true, description: Equipment number}
    d: {type: integer, required: true, description: Days}
requests:
- query: "EQ441 got dropped, keep hands off it till we've looked"
  code: var_1 = ZQAR(eq="EQ441")
- query: "which of Assembly's scales and balances fall due in the next three weeks?"
  code: var_1 = ZDUE(dpt="Assembly", q="mass", win=21)
- query: "The micrometer with serial 71-0x93/K never drifts. Stretch its cycle by 90 days."
  code: |-
    var_1 = ZINS(sn="71-0x93/K")
    var_2 = ZIVL(eq=var_1.eq, d=var_1.ivl + 90)
- query: "We've an audit in 6 days, so this is a rush. EQ208 is bolted to the test rig and you'll have to come to us. Check it at 2, 5 and 12.5, and whatever you find please don't tweak it, as we need the as-found figures."
  code: var_1 = ZJOB(eq="EQ208", pts=[2.0, 5.0, 12.5], xp=True, ons=True, adj=False)
- query: "Order a replacement for EQ77"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "J-5512 is Rosa Quintero's"
  code: var_1 = ZASG(job="J-5512", ini="RQ")
- messages:
  - {role: user, content: "Calibrate EQ19 and give it to Tom Berg"}
  - {role: assistant, content: "var_1 = ZJOB(eq=\"EQ19\")\nvar_2 = ZASG(job=var_1, ini=\"TB\")"}
  query: |-
    Result of ZJOB: "J-6004"
    Error in ZASG: TB is ambiguous; Tom Berg is TBE
  code: var_1 = ZASG(job="J-6004", ini="TBE")
- query: "Open jobs for everything due in Toolroom, any kind"
  code: |-
    var_1 = ZDUE(dpt="Toolroom")
    for loop_var in var_1:
        temp_1 = ZJOB(eq=loop_var)
- query: "EQ12 is for the skip, EQ13 just goes in the cage for now"
  code: |-
    var_1 = ZSCR(eq="EQ12")
    var_2 = ZQAR(eq="EQ13")
- query: "change how often EQ650 comes in"
  code: |-
    var_1 = ask_user(question="What is the interval in days?")
    var_2 = ZIVL(eq="EQ650", d=var_1)
- query: "Get serial AX99120 calibrated here in the lab by Imran Dar"
  code: |-
    var_1 = ZINS(sn="AX99120")
    var_2 = ZJOB(eq=var_1.eq, ons=False)
    var_3 = ZASG(job=var_2, ini="ID")
- query: "Found EQ305 behind a bench after we'd written it off. Reinstate it."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "block s/n 4471B from use, if it's overdue that is"
  code: |-
    var_1 = ZINS(sn="4471B")
    if var_1.ovd:
        temp_1 = ZQAR(eq=var_1.eq)
- query: "EQ90 every 8 weeks"
  code: var_1 = ZIVL(eq="EQ90", d=56)
- query: "What's coming due for Paint Shop in thermometers, and for Utilities in manometers?"
  code: |-
    var_1 = ZDUE(dpt="Paint Shop", q="temperature")
    var_2 = ZDUE(dpt="Utilities", q="pressure")
- messages:
  - {role: user, content: "who is serial M-2290"}
  - {role: assistant, content: 'var_1 = ZINS(sn="M-2290")'}
  context: 'Result of ZINS: {"eq": "EQ731", "ivl": 360, "ovd": false}'
  query: "halve that interval"
  code: var_1 = ZIVL(eq="EQ731", d=180)
- query: "A forklift went over a dial gauge in aisle 3 this morning and it's in about 20 pieces, far past any repair. The asset label is gone but I can still read the maker's serial on the back, which is Z0O8-114. Take it off the books."
  code: |-
    var_1 = ZINS(sn="Z0O8-114")
    var_2 = ZSCR(eq=var_1.eq)
- query: "raise a job on EQ56 and hand it to someone, I'll tell you who"
  code: |-
    var_1 = ZJOB(eq="EQ56")
    var_2 = ask_user(question="What are the metrologist's initials?")
    var_3 = ZASG(job=var_1, ini=var_2)
- query: "Fast-track the most pressing torque wrench in Final Line"
  code: |-
    var_1 = ZDUE(dpt="Final Line", q="torque")
    var_2 = ZJOB(eq=var_1[0], xp=True)
- query: "What error did EQ208 show last time?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "EQ33 and EQ34 need doing, no hurry, trim them if they're out"
  code: |-
    var_1 = ZJOB(eq="EQ33", xp=False, adj=True)
    var_2 = ZJOB(eq="EQ34", xp=False, adj=True)
- messages:
  - {role: user, content: "Quarantine EQ5"}
  - {role: assistant, content: 'var_1 = ZQAR(eq="EQ5")'}
  query: "ta. unrelated, anything due at Goods In within a fortnight?"
  code: var_1 = ZDUE(dpt="Goods In", win=14)
- query: "Our master gauge blocks failed, so I don't trust the calipers and rules. Any of those due in Grinding must be pulled from use for the time being."
  code: |-
    var_1 = ZDUE(dpt="Grinding", q="length")
    for loop_var in var_1:
        temp_1 = ZQAR(eq=loop_var)
- query: "is the one stamped 88.310.c out of date?"
  code: var_1 = ZINS(sn="88.310.c")

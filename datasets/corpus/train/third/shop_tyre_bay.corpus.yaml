tools:
- name: veh
  description: Vehicle record from the registration plate.
  read_only: true
  parameters:
    reg: {type: string, required: true}
  returns: {properties: {vid: integer, size: string}}
- name: stk
  description: Tyres in stock in one size, lowest price first.
  read_only: true
  parameters:
    size: {type: string, required: true, description: "Written like 205/55R16"}
    season: {enum: [summer, winter, all_season]}
    runflat: {type: boolean}
    brand: {type: string}
    max: {type: number, description: Highest price per tyre}
  returns: {type: array, items: {properties: {art: string, qty: integer, price: number}}}
- name: fit
  description: Open a work order to fit new tyres.
  parameters:
    vid: {type: integer, required: true}
    art: {type: string, required: true, description: Article number}
    pos: {type: array, items: {enum: [FL, FR, RL, RR]}, required: true, description: "Front or rear, left or right"}
  returns: {type: string, description: Work order number}
- name: pnc
  description: Open a work order to mend a puncture.
  parameters:
    vid: {type: integer, required: true}
    pos: {enum: [FL, FR, RL, RR], required: true}
  returns: {type: string, description: Work order number}
- name: aln
  description: Open a work order for wheel alignment (tracking).
  parameters:
    vid: {type: integer, required: true}
  returns: {type: string, description: Work order number}
- name: bay
  description: Put a work order on a ramp.
  parameters:
    wo: {type: string, required: true}
    ramp: {type: integer, required: true}
- name: cmp
  description: Sign a work order off as complete.
  parameters:
    wo: {type: string, required: true}
    nm: {type: integer, description: Wheel nut torque in newton metres}
- name: ord
  description: Order tyres from the distributor.
  parameters:
    art: {type: string, required: true}
    qty: {type: integer, required: true}
requests:
- query: "nail in the back left of vehicle 3381"
  code: var_1 = pnc(vid=3381, pos="RL")
- query: "KT19 ZRD pulls to one side and the steering wheel's off centre"
  code: |-
    var_1 = veh(reg="KT19 ZRD")
    var_2 = aln(vid=var_1.vid)
- query: "Bloke's driving 900 miles to the Alps and needs something for snow. Sidewall reads 225 45 17. He'll only have Nordvik, hates run-flats after the last set, and won't go above 140 a corner. What have we got?"
  code: var_1 = stk(size="225/45R17", season="winter", runflat=False, brand="Nordvik", max=140.0)
- query: "W-71 on the ground, torqued to 120. W-74 up on 2."
  code: |-
    var_1 = cmp(wo="W-71", nm=120)
    var_2 = bay(wo="W-74", ramp=2)
- query: "front pads and discs on 3381 while it's here"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two cheapest on the front of LM67 OPA"
  code: |-
    var_1 = veh(reg="LM67 OPA")
    var_2 = stk(size=var_1.size)
    var_3 = fit(vid=var_1.vid, art=var_2[0].art, pos=["FL", "FR"])
- query: "Any 195/65R15 we've fewer than four of, get eight more."
  code: |-
    var_1 = stk(size="195/65R15")
    for loop_var in var_1:
        if loop_var.qty < 4:
            temp_1 = ord(art=loop_var.art, qty=8)
- query: "SN20 HHU has a slow puncture"
  code: |-
    var_1 = veh(reg="SN20 HHU")
    var_2 = ask_user(question="What is the wheel position?")
    var_3 = pnc(vid=var_1.vid, pos=var_2)
- messages:
  - {role: user, content: "tracking on 902, ramp 1"}
  - role: assistant
    content: |-
      var_1 = aln(vid=902)
      var_2 = bay(wo=var_1, ramp=1)
  query: |-
    Result of aln: "W-118"
    Error in bay: only ramp 4 has the alignment rig
  code: var_1 = bay(wo="W-118", ramp=4)
- query: "A-5590 all round on 4417"
  code: var_1 = fit(vid=4417, art="A-5590", pos=["FL", "FR", "RL", "RR"])
- query: "what size does BD15 XYE take"
  code: var_1 = veh(reg="BD15 XYE")
- query: "when's the distributor's van due"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ramp 3 is free so put 2750 on it, screw through the right front"
  code: |-
    var_1 = pnc(vid=2750, pos="FR")
    var_2 = bay(wo=var_1, ramp=3)
- query: "a dozen A-102 and a pair of A-877 from the supplier"
  code: |-
    var_1 = ord(art="A-102", qty=12)
    var_2 = ord(art="A-877", qty=2)
- messages:
  - {role: user, content: "what's in for 175/65R14"}
  - {role: assistant, content: var_1 = stk(size="175/65R14")}
  context: 'Result of stk: [{"art": "A-31", "qty": 6, "price": 42.0}, {"art": "A-48", "qty": 2, "price": 71.0}]'
  query: "the 71 quid ones, both rears, vehicle 1206"
  code: var_1 = fit(vid=1206, art="A-48", pos=["RL", "RR"])
- query: "Left front on 5008 with our cheapest 235/55R18 run-flat, that's if we have any"
  code: |-
    var_1 = stk(size="235/55R18", runflat=True)
    if len(var_1) > 0:
        temp_1 = fit(vid=5008, art=var_1[0].art, pos=["FL"])
- query: "W-203 done"
  code: var_1 = cmp(wo="W-203")
- query: "running low on A-640, order some"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = ord(art="A-640", qty=var_1)
- query: "what year-round tyres could we do for YH70 CCV"
  code: |-
    var_1 = veh(reg="YH70 CCV")
    var_2 = stk(size=var_1.size, season="all_season")
- query: "The taxi firm's 611, 612 and 640 have all been up kerbs, do the tracking on each"
  code: |-
    var_1 = aln(vid=611)
    var_2 = aln(vid=612)
    var_3 = aln(vid=640)
- query: "when does the MOT run out on KT19 ZRD"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "W-9 finished, 110 Nm"}
  - {role: assistant, content: 'var_1 = cmp(wo="W-9", nm=110)'}
  query: "ditto W-12"
  code: var_1 = cmp(wo="W-12", nm=110)
- query: "Cold snap's forecast. For each winter tyre we stock in 205/55R16, order as many again as we hold."
  code: |-
    var_1 = stk(size="205/55R16", season="winter")
    for loop_var in var_1:
        temp_1 = ord(art=loop_var.art, qty=loop_var.qty)
- query: "5 gets W-330 next"
  code: var_1 = bay(wo="W-330", ramp=5)

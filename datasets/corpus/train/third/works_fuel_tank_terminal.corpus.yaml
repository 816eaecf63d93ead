tools:
- name: tk.dip
  description: Gauge a storage tank. Gives litres held and litres of free room.
  read_only: true
  parameters:
    t: {type: string, required: true, description: Tank}
  returns: {properties: {held: integer, room: integer, water_mm: integer}}
- name: tk.byp
  description: "Tanks in a product's service, fullest first."
  read_only: true
  parameters:
    p: {enum: [ulp, ago, jet, hfo], required: true, description: "ulp is petrol, ago is diesel, jet is aviation kerosene, hfo is heavy ship fuel"}
  returns: {type: array, items: {type: string}}
- name: tk.xfr
  description: Pump from one tank to another.
  parameters:
    s: {type: string, required: true, description: Source}
    d: {type: string, required: true, description: Destination}
    l: {type: integer, required: true, description: Litres}
- name: tk.wdo
  description: Draw off the water at the bottom of a tank.
  parameters:
    t: {type: string, required: true, description: Tank}
- name: hl.q
  description: Find a road tanker by its plate.
  read_only: true
  parameters:
    pl: {type: string, required: true}
  returns: {properties: {vid: string, cap: integer, adr_ok: boolean}}
- name: rk.ld
  description: Authorise a road tanker to load at the rack.
  parameters:
    vid: {type: string, required: true, description: "Vehicle ID, like V204"}
    p: {enum: [ulp, ago, jet, hfo], required: true, description: Product}
    l: {type: integer, required: true, description: Litres}
    dye: {type: boolean, description: Add red tax marker}
    bio: {type: number, description: "Biofuel share, 0 to 1"}
    bay: {type: integer}
- name: hl.lk
  description: Lock a road tanker out of the site.
  parameters:
    vid: {type: string, required: true, description: Vehicle ID}
    d: {type: integer, description: Days}
requests:
- query: "V88 on bay 3, 20,000 of petrol"
  code: var_1 = rk.ld(vid="V88", p="ulp", l=20000, bay=3)
- query: "Fill the tanker with plate WX-41-KP right up with diesel"
  code: |-
    var_1 = hl.q(pl="WX-41-KP")
    var_2 = rk.ld(vid=var_1.vid, p="ago", l=var_1.cap)
- query: "how much is left in T7"
  code: var_1 = tk.dip(t="T7")
- query: "What's today's rack price for diesel?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Morning checks on the aviation tanks: drain any that show water"
  code: |-
    var_1 = tk.byp(p="jet")
    for loop_var in var_1:
        temp_1 = tk.dip(t=loop_var)
        if temp_1.water_mm > 0:
            temp_2 = tk.wdo(t=loop_var)
- query: "This next one is going round 9 farms, so it needs the red marker in it. It's V310, waiting at bay 5, and he's after eighteen thousand litres of diesel blended with 7 percent bio."
  code: var_1 = rk.ld(vid="V310", p="ago", l=18000, dye=True, bio=0.07, bay=5)
- query: "V19's driver was smoking at the rack. Two weeks' ban."
  code: var_1 = hl.lk(vid="V19", d=14)
- messages:
  - {role: user, content: "drain the water off T2 then move 90000 to T3"}
  - {role: assistant, content: "var_1 = tk.wdo(t=\"T2\")\nvar_2 = tk.xfr(s=\"T2\", d=\"T3\", l=90000)"}
  query: |-
    Result of tk.wdo: null
    Error in tk.xfr: T3 would pass its high level; 64000 litres at most
  code: var_1 = tk.xfr(s="T2", d="T3", l=64000)
- query: "top T12 right up from T10"
  code: |-
    var_1 = tk.dip(t="T12")
    var_2 = tk.xfr(s="T10", d="T12", l=var_1.room)
- query: "shift some from T4 to T6"
  code: |-
    var_1 = ask_user(question="What is the number of litres?")
    var_2 = tk.xfr(s="T4", d="T6", l=var_1)
- query: "V52 takes 11000 petrol and 25000 diesel, undyed both"
  code: |-
    var_1 = rk.ld(vid="V52", p="ulp", l=11000, dye=False)
    var_2 = rk.ld(vid="V52", p="ago", l=25000, dye=False)
- query: "let V19 back in early"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a tanker at the gate I haven't seen before, plate KR 7731H, asking for 30000 litres for the airport's planes. If its ADR papers are in order let it load, and if they aren't, lock it out."
  code: |-
    var_1 = hl.q(pl="KR 7731H")
    if var_1.adr_ok:
        temp_1 = rk.ld(vid=var_1.vid, p="jet", l=30000)
    else:
        temp_2 = hl.lk(vid=var_1.vid)
- query: "where do we keep the bunker fuel for ships"
  code: var_1 = tk.byp(p="hfo")
- messages:
  - {role: user, content: "dip T9"}
  - {role: assistant, content: 'var_1 = tk.dip(t="T9")'}
  context: 'Result of tk.dip: {"held": 41200, "room": 958800, "water_mm": 0}'
  query: "send the lot to T1"
  code: var_1 = tk.xfr(s="T9", d="T1", l=41200)
- query: "50 cubic metres into T20 from the fullest petrol tank"
  code: |-
    var_1 = tk.byp(p="ulp")
    var_2 = tk.xfr(s=var_1[0], d="T20", l=50000)
- query: "bar the truck with plate 191-D-40562"
  code: |-
    var_1 = hl.q(pl="191-D-40562")
    var_2 = hl.lk(vid=var_1.vid)
- query: "wet bottoms in T14 and T15, sort them"
  code: |-
    var_1 = tk.wdo(t="T14")
    var_2 = tk.wdo(t="T15")
- query: "plate BN22 XRO is here for 8000 litres"
  code: |-
    var_1 = hl.q(pl="BN22 XRO")
    var_2 = ask_user(question="What is the product?")
    var_3 = rk.ld(vid=var_1.vid, p=var_2, l=8000)
- query: "month-end stock take, gauge all diesel tanks"
  context: "Today is Friday 2025-10-31."
  code: |-
    var_1 = tk.byp(p="ago")
    for loop_var in var_1:
        temp_1 = tk.dip(t=loop_var)
- query: "When does the next ship berth at the jetty?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "V7, 15000 jet, bay 1"}
  - {role: assistant, content: 'var_1 = rk.ld(vid="V7", p="jet", l=15000, bay=1)'}
  query: "V8 the same on 2"
  code: var_1 = rk.ld(vid="V8", p="jet", l=15000, bay=2)
- query: "how big is the tanker registered HH-TK 904"
  code: var_1 = hl.q(pl="HH-TK 904")
- query: "T5 gets a quarter million litres out of T11"
  code: var_1 = tk.xfr(s="T11", d="T5", l=250000)

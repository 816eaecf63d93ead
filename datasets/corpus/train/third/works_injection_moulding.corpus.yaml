tools:
- name: mc_st
  description: What a moulding press is running now.
  read_only: true
  parameters:
    m: {type: integer, required: true, description: Press number}
  returns: {properties: {tl: string, mt: integer, rem: integer, scr_pct: number}}
- name: mc_pr
  description: Change process settings of a press.
  parameters:
    m: {type: integer, required: true, description: Press number}
    mt: {type: integer, description: "Melt temperature, Celsius"}
    hp: {type: integer, description: "Holding pressure, bar"}
    ct: {type: number, description: "Cooling time, seconds"}
    rb: {type: boolean, description: Robot takes the parts out}
- name: tl_x
  description: Find the mould that makes a named part.
  read_only: true
  parameters:
    pn: {type: string, required: true, description: Part name}
  returns: {type: string, description: Mould ID}
- name: tl_up
  description: Hang a mould in a press.
  parameters:
    m: {type: integer, required: true, description: Press number}
    tl: {type: string, required: true, description: "Mould ID, like M-55"}
- name: tl_dn
  description: Take the mould out of a press.
  parameters:
    m: {type: integer, required: true, description: Press number}
    dst: {enum: [rack, toolroom, customer], description: "Where it goes: storage, repair or back to its owner"}
- name: rj
  description: Book rejected parts.
  parameters:
    m: {type: integer, required: true, description: Press number}
    n: {type: integer, required: true, description: Pieces}
    df: {enum: [flash, short, sink, burn, warp], description: Defect}
- name: rs_rq
  description: Call for resin to be brought to a press.
  parameters:
    m: {type: integer, required: true, description: Press number}
    gr: {type: string, required: true, description: Resin grade}
    kg: {type: integer, required: true}
    rg: {type: number, description: "Share of regrind, 0 to 1"}
- name: cl_ls
  description: Press numbers in a production cell.
  read_only: true
  parameters:
    c: {type: string, required: true, description: Cell letter}
  returns: {type: array, items: {type: integer}}
requests:
- query: "three dozen off 7 didn't fill all the way"
  code: var_1 = rj(m=7, n=36, df="short")
- query: "hang the bucket lid tool in 12"
  code: |-
    var_1 = tl_x(pn="bucket lid")
    var_2 = tl_up(m=12, tl=var_1)
- query: "Night shift left press 4 in a mess and we've lost 200 parts already. Go back to the sheet: eight and a half seconds cooling, 235 on the melt, hold at 480. The gripper is bent as well so Ana will pick by hand."
  code: var_1 = mc_pr(m=4, mt=235, hp=480, ct=8.5, rb=False)
- query: "9 is running dry, quarter tonne of PP-H350 with 20% regrind"
  code: var_1 = rs_rq(m=9, gr="PP-H350", kg=250, rg=0.2)
- query: "how many shots has M-31 done in its life"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "knock 5 degrees off the melt on 3"
  code: |-
    var_1 = mc_st(m=3)
    var_2 = mc_pr(m=3, mt=var_1.mt - 5)
- query: "Shutdown: every mould in cell B out and into storage"
  code: |-
    var_1 = cl_ls(c="B")
    for loop_var in var_1:
        temp_1 = tl_dn(m=loop_var, dst="rack")
- messages:
  - {role: user, content: "book 10 burnt on 6 and put M-80 in it"}
  - {role: assistant, content: "var_1 = rj(m=6, n=10, df=\"burn\")\nvar_2 = tl_up(m=6, tl=\"M-80\")"}
  query: |-
    Result of rj: null
    Error in tl_up: press 6 still holds a mould, take it out first
  code: |-
    var_1 = tl_dn(m=6)
    var_2 = tl_up(m=6, tl="M-80")
- query: "M-214 into 2"
  code: var_1 = tl_up(m=2, tl="M-214")
- query: "press 11 wants more ABS-747"
  code: |-
    var_1 = ask_user(question="What is the amount in kg?")
    var_2 = rs_rq(m=11, gr="ABS-747", kg=var_1)
- query: "from 5: 14 scorched, 9 bent like bananas, 22 with fins along the parting line"
  code: |-
    var_1 = rj(m=5, n=14, df="burn")
    var_2 = rj(m=5, n=9, df="warp")
    var_3 = rj(m=5, n=22, df="flash")
- query: "Pull the mould from 8 for repair if scrap's over 4 percent"
  code: |-
    var_1 = mc_st(m=8)
    if var_1.scr_pct > 4:
        temp_1 = tl_dn(m=8, dst="toolroom")
- query: "take back those 36 rejects I booked, they were fine"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The hydraulics on press 10 have sprung a leak and maintenance say it'll be 3 days. The customer can't wait, so see which mould is in there, get it out, and hang that same one in press 14."
  code: |-
    var_1 = mc_st(m=10)
    var_2 = tl_dn(m=10)
    var_3 = tl_up(m=14, tl=var_1.tl)
- query: "what's on 15"
  code: var_1 = mc_st(m=15)
- messages:
  - {role: user, content: "robot on for press 1, 6 s cooling"}
  - {role: assistant, content: "var_1 = mc_pr(m=1, ct=6.0, rb=True)"}
  query: "do 16 like that too"
  code: var_1 = mc_pr(m=16, ct=6.0, rb=True)
- query: "we need to start making the hinge cap, get its mould hung"
  code: |-
    var_1 = tl_x(pn="hinge cap")
    var_2 = ask_user(question="What is the press number?")
    var_3 = tl_up(m=var_2, tl=var_1)
- query: "contract's ended, the tool in 13 goes home to its owner"
  code: var_1 = tl_dn(m=13, dst="customer")
- query: "100 kg of PA6-GF30 each to 17 and 18"
  code: |-
    var_1 = rs_rq(m=17, gr="PA6-GF30", kg=100)
    var_2 = rs_rq(m=18, gr="PA6-GF30", kg=100)
- query: "walk me through what each press in cell D is doing"
  code: |-
    var_1 = cl_ls(c="D")
    for loop_var in var_1:
        temp_1 = mc_st(m=loop_var)
- query: "Who's the setter on nights this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "some bad ones with dimples off 19"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the number of pieces?\")\nvar_2 = rj(m=19, n=var_1, df=\"sink\")"}
  query: "forty-five"
  code: var_1 = rj(m=19, n=45, df="sink")
- query: "which tool makes the pipe clip and which the crate handle?"
  code: |-
    var_1 = tl_x(pn="pipe clip")
    var_2 = tl_x(pn="crate handle")
- query: "Put 20 on the same melt heat as 21"
  code: |-
    var_1 = mc_st(m=21)
    var_2 = mc_pr(m=20, mt=var_1.mt)

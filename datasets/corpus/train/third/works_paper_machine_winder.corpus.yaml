tools:
- name: qcs
  description: Scanner readings of a jumbo reel of paper.
  read_only: true
  parameters:
    j: {type: string, required: true, description: Jumbo ID}
  returns: {properties: {gsm: number, h2o: number, holes: integer}}
- name: jls
  description: "Jumbos made on a machine this shift, latest first."
  read_only: true
  parameters:
    pm: {type: integer, required: true, description: Paper machine number}
    g: {enum: [liner, fluting, sack], description: Grade}
  returns: {type: array, items: {type: string}}
- name: gch
  description: Change what a machine is making.
  parameters:
    pm: {type: integer, required: true, description: Paper machine number}
    g: {enum: [liner, fluting, sack], required: true, description: "liner is the flat face of a box, fluting is the wavy middle, sack is for cement bags"}
    gsm: {type: integer, description: Grams per square metre}
    rcf: {type: number, description: "Share of waste-paper fibre, 0 to 1"}
    sz: {type: boolean, description: Add starch}
    at: {type: string, format: time}
- name: vget
  description: A machine's speed in metres a minute.
  read_only: true
  parameters:
    pm: {type: integer, required: true}
  returns: {type: integer}
- name: vset
  description: Set a machine's speed.
  parameters:
    pm: {type: integer, required: true}
    v: {type: integer, required: true, description: Metres a minute}
- name: slt
  description: Cut a jumbo into customer rolls.
  parameters:
    j: {type: string, required: true, description: Jumbo ID}
    w: {type: array, items: {type: integer}, required: true, description: "Width of each roll, mm"}
- name: rpl
  description: Throw a jumbo back in the pulper.
  parameters:
    j: {type: string, required: true, description: Jumbo ID}
- name: brk
  description: Log a sheet break.
  parameters:
    pm: {type: integer, required: true}
    z: {enum: [wire, press, dryer, reel], description: Section}
    m: {type: integer, description: Minutes lost}
requests:
- query: "sheet snapped in the dryers on 2, lost an hour and ten"
  code: var_1 = brk(pm=2, z="dryer", m=70)
- query: "The box plant has pulled its order forward by 2 days. At quarter past three this afternoon, take machine 1 over to the wavy middle stuff at 112 grams, with eighty percent waste paper, and yes they do want starch in it."
  code: var_1 = gch(pm=1, g="fluting", gsm=112, rcf=0.8, sz=True, at="15:15")
- query: "ease 3 back by 40"
  code: |-
    var_1 = vget(pm=3)
    var_2 = vset(pm=3, v=var_1 - 40)
- query: "J-718: two at 2.1 m and one at 950"
  code: var_1 = slt(j="J-718", w=[2100, 2100, 950])
- query: "when is the press felt due for changing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how did the last one off machine 2 scan"
  code: |-
    var_1 = jls(pm=2)
    var_2 = qcs(j=var_1[0])
- query: "We had slime dropping off the headbox on machine 4 for about 3 hours before anybody noticed it. Go through all of this shift's jumbos from there, any grade, and repulp those with more than ten holes."
  code: |-
    var_1 = jls(pm=4)
    for loop_var in var_1:
        temp_1 = qcs(j=loop_var)
        if temp_1.holes > 10:
            temp_2 = rpl(j=loop_var)
- messages:
  - {role: user, content: "log a press break on 1 and go to 1200"}
  - {role: assistant, content: "var_1 = brk(pm=1, z=\"press\")\nvar_2 = vset(pm=1, v=1200)"}
  query: |-
    Result of brk: null
    Error in vset: steam limits the speed to 1080
  code: var_1 = vset(pm=1, v=1080)
- query: "J-55 to the winder for cutting"
  code: |-
    var_1 = ask_user(question="What are the roll widths?")
    var_2 = slt(j="J-55", w=var_1)
- query: "J-9 and J-10 are both junk"
  code: |-
    var_1 = rpl(j="J-9")
    var_2 = rpl(j="J-10")
- query: "how fast is 4 going"
  code: var_1 = vget(pm=4)
- query: "J-402 felt damp to me when it came off, and this customer docks us 5 percent for wet paper. With moisture above 9 it goes back in the pulper; otherwise cut it into three rolls of 1600."
  code: |-
    var_1 = qcs(j="J-402")
    if var_1.h2o > 9:
        temp_1 = rpl(j="J-402")
    else:
        temp_2 = slt(j="J-402", w=[1600, 1600, 1600])
- query: "switch machine 2 to toilet tissue"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3 onto cement bag paper, all virgin fibre, no starch"
  code: var_1 = gch(pm=3, g="sack", rcf=0.0, sz=False)
- messages:
  - {role: user, content: "liner made on 1 this shift"}
  - {role: assistant, content: 'var_1 = jls(pm=1, g="liner")'}
  context: 'Result of jls: ["J-833", "J-832", "J-829"]'
  query: "earliest of those into two 2450s"
  code: var_1 = slt(j="J-829", w=[2450, 2450])
- query: "run 2 as fast as 1 is running"
  code: |-
    var_1 = vget(pm=1)
    var_2 = vset(pm=2, v=var_1)
- query: "grade change on 4 at 6am"
  code: |-
    var_1 = ask_user(question="What is the grade?")
    var_2 = gch(pm=4, g=var_1, at="06:00")
- query: "It's been a dreadful night on machine 3 and I haven't had a moment to write anything down. We broke once at the wire, which cost us 25 minutes, and then again at the reel, which was another half an hour."
  code: |-
    var_1 = brk(pm=3, z="wire", m=25)
    var_2 = brk(pm=3, z="reel", m=30)
- query: "the last three off 1 have the wrong shade, back in the pulper"
  code: |-
    var_1 = jls(pm=1)
    for loop_var in var_1[0:3]:
        temp_1 = rpl(j=loop_var)
- query: "book a lorry for the rolls from J-718"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is J-260 on weight?"
  code: var_1 = qcs(j="J-260")
- messages:
  - {role: user, content: "machine 2 to 900"}
  - {role: assistant, content: "var_1 = vset(pm=2, v=900)"}
  query: "what's it turned out so far this shift?"
  code: var_1 = jls(pm=2)
- query: "1 at 950, 4 at 720"
  code: |-
    var_1 = vset(pm=1, v=950)
    var_2 = vset(pm=4, v=720)
- query: "newest sack jumbo on 3: one roll 1020, one 880"
  code: |-
    var_1 = jls(pm=3, g="sack")
    var_2 = slt(j=var_1[0], w=[1020, 880])

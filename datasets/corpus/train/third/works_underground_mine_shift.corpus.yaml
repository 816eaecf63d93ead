tools:
- name: pq
  description: Find a miner by name.
  read_only: true
  parameters:
    n: {type: string, required: true, description: Full name}
  returns: {properties: {lamp: integer, ug: boolean, hd: string}}
- name: tgi
  description: Tag a miner in as being underground.
  parameters:
    lamp: {type: integer, required: true, description: Cap lamp number}
    hd: {type: string, required: true, description: Heading where they work}
    lw: {type: boolean, description: Working alone}
- name: tgo
  description: Tag a miner out as back on the surface.
  parameters:
    lamp: {type: integer, required: true, description: Cap lamp number}
- name: occ
  description: Lamp numbers of everybody in a heading.
  read_only: true
  parameters:
    hd: {type: string, required: true, description: Heading}
  returns: {type: array, items: {type: integer}}
- name: atm
  description: Present air readings in a heading.
  read_only: true
  parameters:
    hd: {type: string, required: true, description: Heading}
  returns: {properties: {co_ppm: integer, ch4_pct: number, fan_pct: integer}}
- name: vsd
  description: Set the speed of a heading's ventilation fan.
  parameters:
    hd: {type: string, required: true, description: Heading}
    pct: {type: integer, required: true, minimum: 0, maximum: 100}
    dur: {type: integer, description: Minutes before it reverts}
- name: pgr
  description: Send text to a miner's lamp pager.
  parameters:
    lamp: {type: integer, required: true}
    txt: {type: string, required: true}
    ack: {type: boolean, description: Demand an acknowledgement}
- name: hzr
  description: Report a hazard.
  parameters:
    hd: {type: string, required: true, description: Heading}
    k: {enum: [gas, ground, water, vehicle], required: true, description: Kind}
    sev: {type: integer, minimum: 1, maximum: 5, description: Severity}
    bar: {type: boolean, description: The place has been barricaded}
requests:
- query: "218 is up top"
  code: var_1 = tgo(lamp=218)
- query: "Sipho Dlamini going down to 9 East, on his own"
  code: |-
    var_1 = pq(n="Sipho Dlamini")
    var_2 = tgi(lamp=var_1.lamp, hd="9 East", lw=True)
- query: "About 60 metres in from the junction in 4 North there are slabs coming loose from the roof and two bolts have sheared. I'd call it a 4 out of 5. We had no chain with us, so it hasn't been fenced off yet."
  code: var_1 = hzr(hd="4 North", k="ground", sev=4, bar=False)
- query: "send the cage to level 6"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's the air like where Marta Zielińska is?"
  code: |-
    var_1 = pq(n="Marta Zielińska")
    var_2 = atm(hd=var_1.hd)
- query: "Tell everyone in 2 South 'Go to the refuge chamber' and make them confirm"
  code: |-
    var_1 = occ(hd="2 South")
    for loop_var in var_1:
        temp_1 = pgr(lamp=loop_var, txt="Go to the refuge chamber", ack=True)
- query: "7 West flat out for an hour and a half"
  code: var_1 = vsd(hd="7 West", pct=100, dur=90)
- messages:
  - {role: user, content: "141 into 3 East"}
  - {role: assistant, content: 'var_1 = tgi(lamp=141, hd="3 East")'}
  query: "and 156 with her"
  code: var_1 = tgi(lamp=156, hd="3 East")
- query: "page lamp 87"
  code: |-
    var_1 = ask_user(question="What is the text of the message?")
    var_2 = pgr(lamp=87, txt=var_1)
- query: "stuffy in 5 North, give the fan 15 points more"
  code: |-
    var_1 = atm(hd="5 North")
    var_2 = vsd(hd="5 North", pct=var_1.fan_pct + 15)
- query: "Sump's overflowing in 8 East and a loader has lost its brakes in 1 West. Write both up."
  code: |-
    var_1 = hzr(hd="8 East", k="water")
    var_2 = hzr(hd="1 West", k="vehicle")
- query: "graph last week's methane in 6 South"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Just saw Ali Reza Karimi in the canteen. Take him off the board if it still has him below."
  code: |-
    var_1 = pq(n="Ali Reza Karimi")
    if var_1.ug:
        temp_1 = tgo(lamp=var_1.lamp)
- query: "anybody in 11 West?"
  code: var_1 = occ(hd="11 West")
- query: "Power is expensive between 4 and 7 and the manager wants savings where it's safe. When 10 North has nobody in it, drop its fan to a quarter speed; with people in there run it at 80."
  code: |-
    var_1 = occ(hd="10 North")
    if len(var_1) == 0:
        temp_1 = vsd(hd="10 North", pct=25)
    else:
        temp_2 = vsd(hd="10 North", pct=80)
- messages:
  - {role: user, content: "Tag 62 out and set the 3 West fan to 10"}
  - {role: assistant, content: "var_1 = tgo(lamp=62)\nvar_2 = vsd(hd=\"3 West\", pct=10)"}
  query: |-
    Result of tgo: null
    Error in vsd: this fan may not run below 30
  code: var_1 = vsd(hd="3 West", pct=30)
- query: "Tag in Jorge Quispe"
  code: |-
    var_1 = pq(n="Jorge Quispe")
    var_2 = ask_user(question="What is the heading?")
    var_3 = tgi(lamp=var_1.lamp, hd=var_2)
- query: "33, 34 and 91 all stepped off the cage at surface"
  code: |-
    var_1 = tgo(lamp=33)
    var_2 = tgo(lamp=34)
    var_3 = tgo(lamp=91)
- query: "Put Wei Lun Tan in the same heading as Grace Mutasa"
  code: |-
    var_1 = pq(n="Wei Lun Tan")
    var_2 = pq(n="Grace Mutasa")
    var_3 = tgi(lamp=var_1.lamp, hd=var_2.hd)
- query: "lamp 19's battery is dying, issue me another"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "have the fumes cleared in 12 East"
  code: var_1 = atm(hd="12 East")
- messages:
  - {role: user, content: "Who's in 6 North?"}
  - {role: assistant, content: 'var_1 = occ(hd="6 North")'}
  context: "Result of occ: [274]"
  query: "tell them \"Ring control\", no need to confirm"
  code: var_1 = pgr(lamp=274, txt="Ring control", ack=False)
- query: "I'm back on surface"
  context: "Today is Friday 2025-06-13. The user's lamp number is 305."
  code: var_1 = tgo(lamp=305)
- query: "rotten egg smell in 2 East, we've chained it off"
  code: var_1 = hzr(hd="2 East", k="gas", bar=True)

tools:
- name: rv_seg
  description: Map segment number of a named room.
  read_only: true
  parameters:
    room: {type: string, required: true}
  returns: {type: integer}
- name: rv_go
  description: Start cleaning. The whole home if no segments are given.
  parameters:
    segs: {type: array, items: {type: integer}}
    op: {enum: [vac, mop, vac_mop]}
    suck: {type: integer, minimum: 1, maximum: 4, description: "Suction, from 1 (quietest) to 4 (strongest)"}
    passes: {type: integer, default: 1}
- name: rv_rtb
  description: Return to base.
- name: rv_stat
  description: Present state.
  read_only: true
  returns: {properties: {batt: integer, bin_full: boolean, skipped_segs: "list[integer]"}}
- name: rv_evac
  description: Empty the dust bin into the base.
- name: rv_nogo
  description: Keep the robot out of one segment.
  parameters:
    seg: {type: integer, required: true}
    hrs: {type: integer, description: For good if left out}
- name: rv_cron
  description: Clean every week.
  parameters:
    dow: {type: array, items: {type: integer}, required: true, description: "Days, with 1 for Monday and 7 for Sunday"}
    hh: {type: integer, required: true, description: Hour from 0 to 23}
    segs: {type: array, items: {type: integer}}
- name: rv_wear
  description: Life left in the consumable parts.
  read_only: true
  returns: {type: array, items: {properties: {part: string, pct: integer}}}
- name: rv_buy
  description: Order a spare.
  parameters:
    part: {enum: [filter, main_brush, side_brush, mop_pad], required: true}
    qty: {type: integer, default: 1}
requests:
- query: "crumbs all over the dining room, send the robot"
  code: |-
    var_1 = rv_seg(room="dining room")
    var_2 = rv_go(segs=[var_1])
- query: "go home, youre scaring the dog"
  code: var_1 = rv_rtb()
- query: "run it tuesdays and fridays at 2 in the afternoon"
  code: var_1 = rv_cron(dow=[2, 5], hh=14)
- query: "order any part that's under 15%"
  code: |-
    var_1 = rv_wear()
    for loop_var in var_1:
        if loop_var.pct < 15:
            temp_1 = rv_buy(part=loop_var.part)
- query: "make it talk in a french accent"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My in-laws land in 3 hours and the retriever has been moulting all week, so this is an emergency. Do the entire place twice over with as much suction as it's got, dry only, no water."
  code: var_1 = rv_go(op="vac", suck=4, passes=2)
- query: "two filters and a pack of mop pads, just the one"
  code: |-
    var_1 = rv_buy(part="filter", qty=2)
    var_2 = rv_buy(part="mop_pad", qty=1)
- query: "lego all over the playroom, stay out of there for two days"
  code: |-
    var_1 = rv_seg(room="playroom")
    var_2 = rv_nogo(seg=var_1, hrs=48)
- messages:
  - {role: user, content: "mop segment 3"}
  - {role: assistant, content: 'var_1 = rv_go(segs=[3], op="mop")'}
  query: "how are the brushes holding up btw"
  code: var_1 = rv_wear()
- query: "redo the bits it missed"
  code: |-
    var_1 = rv_stat()
    var_2 = rv_go(segs=var_1.skipped_segs)
- query: "empty it if its full"
  code: |-
    var_1 = rv_stat()
    if var_1.bin_full:
        temp_1 = rv_evac()
- query: "never go in 6 or 9 again"
  code: |-
    var_1 = rv_nogo(seg=6)
    var_2 = rv_nogo(seg=9)
- query: "clean every saturday"
  code: |-
    var_1 = ask_user(question="What is the hour?")
    var_2 = rv_cron(dow=[6], hh=var_1)
- query: "Rafael is asleep upstairs after a 12 hour night shift and I'd really rather not wake him, but segments 2 and 4 are a disgrace. Have them done on the most hushed setting there is."
  code: var_1 = rv_go(segs=[2, 4], suck=1)
- query: "can it do the windows too"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wash the floor in the kitchen and the bathroom, no hoovering"
  code: |-
    var_1 = rv_seg(room="kitchen")
    var_2 = rv_seg(room="bathroom")
    var_3 = rv_go(segs=[var_1, var_2], op="mop")
- query: "배터리 얼마나 남았어?"
  code: var_1 = rv_stat()
- query: "more than half charged? start. otherwise back to the dock"
  code: |-
    var_1 = rv_stat()
    if var_1.batt > 50:
        temp_1 = rv_go()
    else:
        temp_2 = rv_rtb()
- query: "whole flat at 9am on weekdays, and only segment 1 at noon on weekends"
  code: |-
    var_1 = rv_cron(dow=[1, 2, 3, 4, 5], hh=9)
    var_2 = rv_cron(dow=[6, 7], hh=12, segs=[1])
- query: "We knocked through the wall between the kitchen and the old pantry last month, and the robot still thinks they are 2 separate rooms and turns round in the middle. Please merge them into one on its map."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the cat chewed up the little side brush, get another"
  code: var_1 = rv_buy(part="side_brush")
- messages:
  - {role: user, content: "clean the landing"}
  - {role: assistant, content: "var_1 = rv_seg(room=\"landing\")\nvar_2 = rv_go(segs=[var_1])"}
  query: |-
    Result of rv_seg: 8
    Error in rv_go: the dust bin is full; empty it and start again
  code: |-
    var_1 = rv_evac()
    var_2 = rv_go(segs=[8])
- query: "hallway, this day every week, 7pm"
  context: "Today is Thursday 2025-11-06."
  code: |-
    var_1 = rv_seg(room="hallway")
    var_2 = rv_cron(dow=[4], hh=19, segs=[var_1])
- query: "dump the dust"
  code: var_1 = rv_evac()

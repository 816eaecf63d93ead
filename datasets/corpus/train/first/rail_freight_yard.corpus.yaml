tools:
- name: trn_inq
  description: A train, by its headcode (such as 6M42).
  read_only: true
  parameters:
    hc: {type: string, required: true}
  returns: {properties: {road: integer, tonnes: integer, dest: string, brake_ok: boolean}}
- name: trn_cons
  description: Consist (the wagons of a train), front to rear.
  read_only: true
  parameters:
    hc: {type: string, required: true}
  returns: {type: array, items: {properties: {wgn: string, loaded: boolean, defect: boolean}}}
- name: trn_att
  description: Attach wagons to a train.
  parameters:
    hc: {type: string, required: true}
    wgns: {type: array, items: {type: string}, required: true}
    end: {enum: [F, R], default: R, description: Front or rear}
- name: trn_det
  description: Detach one wagon from a train.
  parameters:
    hc: {type: string, required: true}
    wgn: {type: string, required: true}
- name: trn_bt
  description: Order a brake test.
  parameters:
    hc: {type: string, required: true}
- name: trn_dep
  description: Offer a train to the signaller for departure.
  parameters:
    hc: {type: string, required: true}
- name: trn_cape
  description: Cancel a train.
  parameters:
    hc: {type: string, required: true}
    rsn: {enum: [no_driver, no_loco, no_traffic, line_blocked]}
- name: wgn_mt
  description: Numbers of the empty wagons standing spare.
  read_only: true
  parameters:
    typ: {enum: [hopper, tank, flat, box], required: true}
  returns: {type: array, items: {type: string}}
- name: wgn_card
  description: Card a faulty wagon. Red must not move; green may run to a workshop.
  parameters:
    wgn: {type: string, required: true}
    col: {enum: [red, green], required: true}
    rmk: {type: string, description: Remark}
- name: wgn_shunt
  description: Move a loose wagon to a road (siding).
  parameters:
    wgn: {type: string, required: true}
    road: {type: integer, required: true}
- name: loco_av
  description: Available locomotives, weakest first.
  read_only: true
  parameters:
    min_t: {type: integer, description: Tonnes it must haul}
    pwr: {enum: [D, E], description: Diesel or electric}
  returns: {type: array, items: {properties: {loco: string, max_t: integer}}}
- name: loco_alloc
  description: Allocate a locomotive to a train.
  parameters:
    loco: {type: string, required: true}
    hc: {type: string, required: true}
- name: road_blk
  description: Block a road for track work.
  parameters:
    road: {type: integer, required: true}
    fm: {type: string, required: true, description: "From, as HHMM"}
    to: {type: string, required: true, description: "Until, as HHMM"}
requests:
- query: "find 6E55 a diesel that can pull it and put it on"
  code: |-
    var_1 = trn_inq(hc="6E55")
    var_2 = loco_av(min_t=var_1.tonnes, pwr="D")
    var_3 = loco_alloc(loco=var_2[0].loco, hc="6E55")
- query: "p-way want siding 7 from half nine at night till quarter to midnight"
  code: var_1 = road_blk(road=7, fm="2130", to="2345")
- query: "knock the defective wagons out of 4L90 and put them on road 12"
  code: |-
    var_1 = trn_cons(hc="4L90")
    for loop_var in var_1:
        if loop_var.defect:
            temp_1 = trn_det(hc="4L90", wgn=loop_var.wgn)
            temp_2 = wgn_shunt(wgn=loop_var.wgn, road=12)
- query: "when's the next passenger train to Crewe"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The quarry has rung to say they've had a good week and can load an extra 450 tonnes tomorrow if we send them the wagons. Put six spare hoppers on the back of 6H12."
  code: |-
    var_1 = wgn_mt(typ="hopper")
    var_2 = trn_att(hc="6H12", wgns=var_1[0:6], end="R")
- query: "landslip on the main line, 6V30 and 6V34 won't run"
  code: |-
    var_1 = trn_cape(hc="6V30", rsn="line_blocked")
    var_2 = trn_cape(hc="6V34", rsn="line_blocked")
- query: "W3318 is not to turn a wheel. \"Cracked axlebox\""
  code: var_1 = wgn_card(wgn="W3318", col="red", rmk="Cracked axlebox")
- query: "4S43 can go if its brakes have been passed, else get them tested"
  code: |-
    var_1 = trn_inq(hc="4S43")
    if var_1.brake_ok:
        temp_1 = trn_dep(hc="4S43")
    else:
        temp_2 = trn_bt(hc="4S43")
- query: "shunt W9021"
  code: |-
    var_1 = ask_user(question="What is the road number?")
    var_2 = wgn_shunt(wgn="W9021", road=var_1)
- messages:
  - {role: user, content: "electrics available?"}
  - {role: assistant, content: var_1 = loco_av(pwr="E")}
  context: 'Result of loco_av: [{"loco": "90041", "max_t": 1200}, {"loco": "92018", "max_t": 1800}]'
  query: "the beefier one on 4M25"
  code: var_1 = loco_alloc(loco="92018", hc="4M25")
- query: "take the tail wagon off 6B07"
  code: |-
    var_1 = trn_cons(hc="6B07")
    var_2 = trn_det(hc="6B07", wgn=var_1[-1].wgn)
- query: "call out a driver for 6B07"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "W110 and W114 go right behind the engine on 6K05"
  code: var_1 = trn_att(hc="6K05", wgns=["W110", "W114"], end="F")
- query: "We need the middle of the yard clear for the steel trains on the 9th, and there are spare tank wagons dotted about on 4 different sidings. Collect every one of them on road 15."
  code: |-
    var_1 = wgn_mt(typ="tank")
    for loop_var in var_1:
        temp_1 = wgn_shunt(wgn=loop_var, road=15)
- query: "how are we off for empty flats and empty boxes"
  code: |-
    var_1 = wgn_mt(typ="flat")
    var_2 = wgn_mt(typ="box")
- query: "put W772 on the road where 6D44 is standing"
  code: |-
    var_1 = trn_inq(hc="6D44")
    var_2 = wgn_shunt(wgn="W772", road=var_1.road)
- query: "where's 4O18 bound and what does it weigh"
  context: "Today is Thursday 2024-05-23."
  code: var_1 = trn_inq(hc="4O18")
- query: "If nothing in the yard can haul 2400 tonnes cancel 6Z77 for want of an engine. Otherwise allocate the first."
  code: |-
    var_1 = loco_av(min_t=2400)
    if len(var_1) == 0:
        temp_1 = trn_cape(hc="6Z77", rsn="no_loco")
    else:
        temp_2 = loco_alloc(loco=var_1[0].loco, hc="6Z77")
- query: "refuel 66104"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "block 3 from 6am to 8am and 4 from 8am to 11am"
  code: |-
    var_1 = road_blk(road=3, fm="0600", to="0800")
    var_2 = road_blk(road=4, fm="0800", to="1100")
- query: "leading wagon of 6C19 has a small wheel flat. Card it, it's fit to travel to the shops"
  code: |-
    var_1 = trn_cons(hc="6C19")
    var_2 = wgn_card(wgn=var_1[0].wgn, col="green")
- messages:
  - {role: user, content: "Add W58 to 4E21 and send it"}
  - {role: assistant, content: "var_1 = trn_att(hc=\"4E21\", wgns=[\"W58\"])\nvar_2 = trn_dep(hc=\"4E21\")"}
  query: |-
    Result of trn_att: null
    Error in trn_dep: the consist has changed, so a brake test must be done before departure
  code: |-
    var_1 = trn_bt(hc="4E21")
    var_2 = trn_dep(hc="4E21")
- query: "Brake test 6A80 after you've hung all the spare flats on it"
  code: |-
    var_1 = wgn_mt(typ="flat")
    var_2 = trn_att(hc="6A80", wgns=var_1)
    var_3 = trn_bt(hc="6A80")
- query: "The cement works has shut its kiln for 3 weeks of repairs and has nothing at all for us to carry today. We have both a driver and an engine for 6F62, but there's no sense in running it."
  code: var_1 = trn_cape(hc="6F62", rsn="no_traffic")

tools:
- name: crib__search
  description: "Cutting tools in the catalogue, lowest price first."
  read_only: true
  parameters:
    type: {enum: [endmill, drill, tap, reamer], required: true}
    dia_mm: {type: number}
    flutes: {type: integer}
    coated: {type: boolean}
    for_material: {enum: [steel, aluminium, titanium, plastic]}
  returns: {type: array, items: {properties: {sku: string, on_hand: integer}}}
- name: crib__issue
  description: Hand new tools to a machinist.
  parameters:
    sku: {type: string, required: true}
    clock_no: {type: integer, required: true}
    qty: {type: integer, default: 1}
- name: crib__reorder
  parameters:
    sku: {type: string, required: true}
    qty: {type: integer, required: true}
- name: people__by_name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {clock_no: integer, machine: string}}
- name: people__whoami
  read_only: true
  returns: {properties: {clock_no: integer, machine: string}}
- name: magazine__list
  description: Tools loaded in a machine.
  read_only: true
  parameters:
    machine: {type: string, required: true}
  returns: {type: array, items: {properties: {pocket: integer, sku: string, life_pct: integer}}}
- name: magazine__offset
  description: Adjust a tool's wear offset.
  parameters:
    machine: {type: string, required: true}
    pocket: {type: integer, required: true}
    delta_mm: {type: number, required: true, description: Negative to reduce}
- name: magazine__regrind
  description: Pull a blunt tool and send it for sharpening.
  parameters:
    machine: {type: string, required: true}
    pocket: {type: integer, required: true}
- name: magazine__scrap
  description: Pull a broken tool and discard it.
  parameters:
    machine: {type: string, required: true}
    pocket: {type: integer, required: true}
requests:
- query: "VF2 pocket 14 snapped"
  code: var_1 = magazine__scrap(machine="VF2", pocket=14)
- query: "I've a job of 250 brackets in 6082 aluminium coming up and the last cutter kept clogging. What do we list in a twelve millimetre end mill with three flutes? It should be bright and bare, without any coating."
  code: var_1 = crib__search(type="endmill", dia_mm=12.0, flutes=3, coated=False, for_material="aluminium")
- query: "gimme a pair of DR-0850"
  code: |-
    var_1 = people__whoami()
    var_2 = crib__issue(sku="DR-0850", clock_no=var_1.clock_no, qty=2)
- query: "take 20 microns off 7 on DMU50"
  code: var_1 = magazine__offset(machine="DMU50", pocket=7, delta_mm=-0.02)
- query: "what feed and speed for a 10 mm drill in 316?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's loaded in Przemysław Bąk's machine"
  code: |-
    var_1 = people__by_name(name="Przemysław Bąk")
    var_2 = magazine__list(machine=var_1.machine)
- query: "NHX4 is going to run unattended for 60 hours over the weekend and I don't want a dull cutter wrecking a batch. Anything in it with less than a fifth of its life left should come out and go for sharpening."
  code: |-
    var_1 = magazine__list(machine="NHX4")
    for loop_var in var_1:
        if loop_var.life_pct < 20:
            temp_1 = magazine__regrind(machine="NHX4", pocket=loop_var.pocket)
- messages:
  - {role: user, content: "scrap pocket 3 on VF4 and give 2207 five TP-M6"}
  - {role: assistant, content: "var_1 = magazine__scrap(machine=\"VF4\", pocket=3)\nvar_2 = crib__issue(sku=\"TP-M6\", clock_no=2207, qty=5)"}
  query: |-
    Result of magazine__scrap: null
    Error in crib__issue: only 3 in the drawer
  code: var_1 = crib__issue(sku="TP-M6", clock_no=2207, qty=3)
- query: "running low on EM-1604, get more in"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = crib__reorder(sku="EM-1604", qty=var_1)
- query: "On Okuma1, 5 is just dull but 6 is in two pieces"
  code: |-
    var_1 = magazine__regrind(machine="Okuma1", pocket=5)
    var_2 = magazine__scrap(machine="Okuma1", pocket=6)
- query: "Cheapest 8 mm reamer to Latoya Simms"
  code: |-
    var_1 = crib__search(type="reamer", dia_mm=8.0)
    var_2 = people__by_name(name="Latoya Simms")
    var_3 = crib__issue(sku=var_1[0].sku, clock_no=var_2.clock_no)
- query: "upload program O1234 to VF2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "something to cut internal threads in titanium"
  code: var_1 = crib__search(type="tap", for_material="titanium")
- query: "We were caught out 3 times last month by empty drawers, and the foreman has had enough. For every drill in the catalogue, any size, that we have none of on hand, put in an order for a dozen."
  code: |-
    var_1 = crib__search(type="drill")
    for loop_var in var_1:
        if loop_var.on_hand == 0:
            temp_1 = crib__reorder(sku=loop_var.sku, qty=12)
- messages:
  - {role: user, content: "tools in Mazak3"}
  - {role: assistant, content: 'var_1 = magazine__list(machine="Mazak3")'}
  context: 'Result of magazine__list: [{"pocket": 1, "sku": "EM-0602", "life_pct": 88}, {"pocket": 9, "sku": "DR-1020", "life_pct": 4}]'
  query: "order 10 of the one that's nearly worn out"
  code: var_1 = crib__reorder(sku="DR-1020", qty=10)
- query: "pocket 11 on my machine, plus 0.015"
  code: |-
    var_1 = people__whoami()
    var_2 = magazine__offset(machine=var_1.machine, pocket=11, delta_mm=0.015)
- query: "one RM-1000 for me"
  context: "Today is Wednesday 2026-04-08. The user's clock number is 5114."
  code: var_1 = crib__issue(sku="RM-1000", clock_no=5114, qty=1)
- query: "one of the cutters in VF3 has lost its edge, send it off"
  code: |-
    var_1 = ask_user(question="What is the pocket number?")
    var_2 = magazine__regrind(machine="VF3", pocket=var_1)
- query: "buy 50 DR-0330 and two dozen TP-M4"
  code: |-
    var_1 = crib__reorder(sku="DR-0330", qty=50)
    var_2 = crib__reorder(sku="TP-M4", qty=24)
- query: "The apprentice, clock number 7302, has 6 dowel holes to drill at 5.8 mm and has been standing at the hatch for a while. Give him the lowest-priced drill of that size, but only if we list one at all."
  code: |-
    var_1 = crib__search(type="drill", dia_mm=5.8)
    if len(var_1) > 0:
        temp_1 = crib__issue(sku=var_1[0].sku, clock_no=7302)
- query: "coolant's low on DMU50"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "VF2 pocket 2 down 0.01"}
  - {role: assistant, content: 'var_1 = magazine__offset(machine="VF2", pocket=2, delta_mm=-0.01)'}
  query: "same for 8"
  code: var_1 = magazine__offset(machine="VF2", pocket=8, delta_mm=-0.01)
- query: "how worn is the stuff in Brother2"
  code: var_1 = magazine__list(machine="Brother2")
- query: "pocket 20 where Sunil Thapa's working has shattered"
  code: |-
    var_1 = people__by_name(name="Sunil Thapa")
    var_2 = magazine__scrap(machine=var_1.machine, pocket=20)

tools:
- name: stands
  description: Stands of trees, oldest first.
  read_only: true
  parameters:
    forest: {type: string, required: true}
    species: {enum: [spruce, pine, larch, oak, birch]}
    minAge: {type: integer}
  returns: {properties: {totalHa: number, stands: {type: array, items: {properties: {cpt: string, ha: number, diseased: boolean}}}}}
- name: standInfo
  description: One compartment.
  read_only: true
  parameters:
    cpt: {type: string, required: true, description: "Compartment, e.g. 14b"}
  returns: {properties: {ha: number, standingM3: number, licensed: boolean, nestingBirds: boolean}}
- name: applyFellingLicence
  parameters:
    cpts: {type: array, items: {type: string}, required: true}
- name: scheduleFelling
  parameters:
    cpt: {type: string, required: true}
    method: {enum: [thin, clearfell], required: true}
    start: {type: string, format: date}
    extraction: {enum: [forwarder, skyline, horse]}
- name: orderSaplings
  parameters:
    cpt: {type: string, required: true}
    species: {enum: [spruce, pine, larch, oak, birch], required: true}
    count: {type: integer, required: true}
    guards: {type: boolean, description: Tubes against deer}
- name: roadsideStock
  description: Cut timber waiting at a compartment.
  read_only: true
  parameters:
    cpt: {type: string, required: true}
  returns: {properties: {sawlogT: number, pulpT: number, firewoodT: number}}
- name: bookHaulage
  description: Send timber to a buyer.
  parameters:
    cpt: {type: string, required: true}
    product: {enum: [sawlog, pulp, firewood], required: true}
    tonnes: {type: number, required: true}
    buyer: {type: string, required: true}
- name: closeTrail
  description: Shut a public path.
  parameters:
    trail: {type: string, required: true}
    days: {type: integer}
requests:
- query: "all the sawlogs lying at 22a go to Ridley Sawmills"
  code: |-
    var_1 = roadsideStock(cpt="22a")
    var_2 = bookHaulage(cpt="22a", product="sawlog", tonnes=var_1.sawlogT, buyer="Ridley Sawmills")
- query: "We've been served with a plant health notice, number 2291, and have until the end of March to comply. Any larch in Glen Orra that's infected has to come down completely."
  code: |-
    var_1 = stands(forest="Glen Orra", species="larch")
    for loop_var in var_1.stands:
        if loop_var.diseased:
            temp_1 = scheduleFelling(cpt=loop_var.cpt, method="clearfell")
- query: "oak that's a century or older in Hartwood"
  code: var_1 = stands(forest="Hartwood", species="oak", minAge=100)
- query: "what's this orange fungus on my apple tree"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "restock 9c with spruce at 2,700 to the hectare"
  code: |-
    var_1 = standInfo(cpt="9c")
    var_2 = orderSaplings(cpt="9c", species="spruce", count=int(var_1.ha * 2700))
- query: "shut Red Loop for three weeks and Waterfall Walk for 5 days"
  code: |-
    var_1 = closeTrail(trail="Red Loop", days=21)
    var_2 = closeTrail(trail="Waterfall Walk", days=5)
- query: "get permission to cut 3a, 3b and 5"
  code: var_1 = applyFellingLicence(cpts=["3a", "3b", "5"])
- query: "thin 17d if it's licensed, apply if it's not"
  code: |-
    var_1 = standInfo(cpt="17d")
    if var_1.licensed:
        temp_1 = scheduleFelling(cpt="17d", method="thin")
    else:
        temp_2 = applyFellingLicence(cpts=["17d"])
- messages:
  - {role: user, content: "what's stacked at 8b"}
  - {role: assistant, content: var_1 = roadsideStock(cpt="8b")}
  context: 'Result of roadsideStock: {"sawlogT": 0, "pulpT": 140, "firewoodT": 18.5}'
  query: "Dai's Logs can have the stuff for burning"
  code: var_1 = bookHaulage(cpt="8b", product="firewood", tonnes=18.5, buyer="Dai's Logs")
- query: "how much timber is standing in the oldest pine at Culbin"
  code: |-
    var_1 = stands(forest="Culbin", species="pine")
    var_2 = standInfo(cpt=var_1.stands[0].cpt)
- query: "move 50 tonnes of pulp out of 11a"
  code: |-
    var_1 = ask_user(question="Who is the buyer?")
    var_2 = bookHaulage(cpt="11a", product="pulp", tonnes=50.0, buyer=var_1)
- query: "Compartment 30 is on a 40 degree slope above the reservoir and no wheeled machine can work it, so the wood will have to come out on the overhead cable. Plan a thinning there beginning 2 November 2026."
  code: var_1 = scheduleFelling(cpt="30", method="thin", start="2026-11-02", extraction="skyline")
- query: "the harvester's thrown a track, get a fitter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "for 6f: 1200 oak with deer tubes, 800 birch without"
  code: |-
    var_1 = orderSaplings(cpt="6f", species="oak", count=1200, guards=True)
    var_2 = orderSaplings(cpt="6f", species="birch", count=800, guards=False)
- query: "Provided nothing's nesting in 12e, clearfell it from Monday and close Ridge Path for 10 days"
  context: "Today is Friday 2025-08-29."
  code: |-
    var_1 = standInfo(cpt="12e")
    if not var_1.nestingBirds:
        temp_1 = scheduleFelling(cpt="12e", method="clearfell", start="2025-09-01")
        temp_2 = closeTrail(trail="Ridge Path", days=10)
- query: "licence application for the oldest spruce stand in Kielder Edge"
  code: |-
    var_1 = stands(forest="Kielder Edge", species="spruce")
    var_2 = applyFellingLicence(cpts=[var_1.stands[0].cpt])
- query: "four lorry loads of pulp, 25 t apiece, 19b to Caledon Board, as one booking"
  code: var_1 = bookHaulage(cpt="19b", product="pulp", tonnes=100.0, buyer="Caledon Board")
- query: "The two mills have both been loyal through a bad year and I don't want to play favourites. Whatever sawlog tonnage is at 27a, send half to Ash Lane Timber and half to Moray Sawn."
  code: |-
    var_1 = roadsideStock(cpt="27a")
    var_2 = bookHaulage(cpt="27a", product="sawlog", tonnes=var_1.sawlogT / 2, buyer="Ash Lane Timber")
    var_3 = bookHaulage(cpt="27a", product="sawlog", tonnes=var_1.sawlogT / 2, buyer="Moray Sawn")
- query: "Reopen Red Loop, we finished early"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "check the roadside at every Blackmoor stand"
  code: |-
    var_1 = stands(forest="Blackmoor")
    for loop_var in var_1.stands:
        temp_1 = roadsideStock(cpt=loop_var.cpt)
- query: "areas of 4a and 4c"
  code: |-
    var_1 = standInfo(cpt="4a")
    var_2 = standInfo(cpt="4c")
- query: "use the horses to thin the most ancient oak at Wyre Bank"
  code: |-
    var_1 = stands(forest="Wyre Bank", species="oak")
    var_2 = scheduleFelling(cpt=var_1.stands[0].cpt, method="thin", extraction="horse")
- messages:
  - {role: user, content: "3000 pine for 2b"}
  - {role: assistant, content: 'var_1 = orderSaplings(cpt="2b", species="pine", count=3000)'}
  query: "Something else, a footbridge is down on Otter Trail. Keep people off."
  code: var_1 = closeTrail(trail="Otter Trail")
- query: "how many hectares of birch do we have in Drumore altogether"
  code: var_1 = stands(forest="Drumore", species="birch")

tools:
- name: treeOutside
  description: The council tree nearest to an address.
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {tag: string, species: string, protected: boolean}}
- name: treesOnStreet
  description: "The council's trees along a street, tallest first."
  read_only: true
  parameters:
    street: {type: string, required: true}
    species: {type: string}
    maxAgeYears: {type: integer}
  returns: {type: array, items: {properties: {tag: string, dead: boolean}}}
- name: orderPruning
  description: Have the contractor cut a tree back. The tree stays.
  parameters:
    tag: {type: string, required: true, description: Such as T08812}
    cut: {enum: [crown_lift, reduce, pollard, deadwood], description: "Crown lift removes low branches, reduce makes the whole crown smaller"}
    withinDays: {type: integer}
    roadClosure: {type: boolean}
    nearPowerLines: {type: boolean}
- name: orderFelling
  parameters:
    tag: {type: string, required: true}
    grindStump: {type: boolean}
- name: orderPlanting
  parameters:
    address: {type: string, required: true}
    species: {type: string, required: true}
    sponsor: {type: string}
  returns: {type: string, description: The new tree's tag}
- name: addToWatering
  description: Put a tree on the summer bowser route.
  parameters:
    tag: {type: string, required: true}
    litres: {type: integer}
- name: logSurvey
  parameters:
    tag: {type: string, required: true}
    girthCm: {type: integer}
    condition: {enum: [good, fair, poor, dangerous]}
    fungus: {type: boolean}
    nesting: {type: boolean}
requests:
- query: "buses keep clipping the low branches on T04410"
  code: var_1 = orderPruning(tag="T04410", cut="crown_lift")
- query: "what kind of tree is that outside 58 Albion Terrace"
  code: var_1 = treeOutside(address="58 Albion Terrace")
- query: "I'm at T11207 now, the big plane by the number 9 bus stop. It measures 2.4 metres round the trunk. I can't see any brackets or toadstools, but a pair of wood pigeons are sitting on eggs up there. Overall I'd call it fair."
  code: var_1 = logSurvey(tag="T11207", girthCm=240, condition="fair", fungus=False, nesting=True)
- query: "Take out the dead ones along Mafeking Road, stumps and all"
  code: |-
    var_1 = treesOnStreet(street="Mafeking Road")
    for loop_var in var_1:
        if loop_var.dead:
            temp_1 = orderFelling(tag=loop_var.tag, grindStump=True)
- query: "Sweep up the leaves on Albion Terrace"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A rowan for 12 Canon Street, paid for by the Okafor family, and it'll need 50 litres a visit"
  code: |-
    var_1 = orderPlanting(address="12 Canon Street", species="rowan", sponsor="the Okafor family")
    var_2 = addToWatering(tag=var_1, litres=50)
- query: "T31 has to come down. T32 only needs the dead bits off."
  code: |-
    var_1 = orderFelling(tag="T31")
    var_2 = orderPruning(tag="T32", cut="deadwood")
- query: "there's an empty pit at 90 Grove Hill, put something in"
  code: |-
    var_1 = ask_user(question="What is the species?")
    var_2 = orderPlanting(address="90 Grove Hill", species=var_1)
- messages:
  - {role: user, content: "Mark T700 as dangerous and pollard it in 2 days"}
  - {role: assistant, content: "var_1 = logSurvey(tag=\"T700\", condition=\"dangerous\")\nvar_2 = orderPruning(tag=\"T700\", cut=\"pollard\", withinDays=2)"}
  query: "Result of logSurvey: null\nError in orderPruning: work on an A road needs a road closure"
  code: var_1 = orderPruning(tag="T700", cut="pollard", withinDays=2, roadClosure=True)
- query: "The insurers for 3 Priory Gardens say that our tree outside is causing subsidence, and they've sent a 40 page report. Have it felled, unless it's protected, in which case just have the whole crown made smaller."
  code: |-
    var_1 = treeOutside(address="3 Priory Gardens")
    if var_1.protected:
        temp_1 = orderPruning(tag=var_1.tag, cut="reduce")
    else:
        temp_2 = orderFelling(tag=var_1.tag)
- query: "sapling by 7 Nelson Way is wilting"
  code: |-
    var_1 = treeOutside(address="7 Nelson Way")
    var_2 = addToWatering(tag=var_1.tag)
- query: "Put a preservation order on T11207"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "T5520 within three weeks, it's tangled in the overhead electric but traffic can keep flowing. Just a trim."
  code: var_1 = orderPruning(tag="T5520", withinDays=21, roadClosure=False, nearPowerLines=True)
- query: "how many ash have we on Station Approach, and on Ferry Lane"
  code: |-
    var_1 = treesOnStreet(street="Station Approach", species="ash")
    var_2 = treesOnStreet(street="Ferry Lane", species="ash")
- query: "Plant one at 21 Vicarage Road to match whatever's outside 19 Vicarage Road"
  code: |-
    var_1 = treeOutside(address="19 Vicarage Road")
    var_2 = orderPlanting(address="21 Vicarage Road", species=var_1.species)
- messages:
  - {role: user, content: "Silver birch for 4 Dene View"}
  - {role: assistant, content: 'var_1 = orderPlanting(address="4 Dene View", species="Silver birch")'}
  context: 'Result of orderPlanting: "T20931"'
  query: "don't let it dry out, 30 litres"
  code: var_1 = addToWatering(tag="T20931", litres=30)
- query: "We've had no rain for 6 weeks and I don't want to lose the young stock that we put in along Jubilee Avenue. Anything there that's three years old or less should go on the bowser run at forty litres each."
  code: |-
    var_1 = treesOnStreet(street="Jubilee Avenue", maxAgeYears=3)
    for loop_var in var_1:
        temp_1 = addToWatering(tag=loop_var.tag, litres=40)
- query: "A resident wants to sponsor a cherry, name's Ines Carvalho"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = orderPlanting(address=var_1, species="cherry", sponsor="Ines Carvalho")
- query: "pollard the tallest lime on Abbey Walk"
  code: |-
    var_1 = treesOnStreet(street="Abbey Walk", species="lime")
    var_2 = orderPruning(tag=var_1[0].tag, cut="pollard")
- query: "A branch fell on my car, I want compensation"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "T60 picture of health; T61 could fall on someone any day"
  code: |-
    var_1 = logSurvey(tag="T60", condition="good")
    var_2 = logSurvey(tag="T61", condition="dangerous")
- messages:
  - {role: user, content: "Fell T415, leave the stump for the beetles"}
  - {role: assistant, content: 'var_1 = orderFelling(tag="T415", grindStump=False)'}
  query: "likewise the one at 2 Copse End"
  code: |-
    var_1 = treeOutside(address="2 Copse End")
    var_2 = orderFelling(tag=var_1.tag, grindStump=False)
- query: "T9008 onto the bowser"
  code: var_1 = addToWatering(tag="T9008")
- query: "full inventory for Rue des Tilleuls, any species"
  code: var_1 = treesOnStreet(street="Rue des Tilleuls")

tools:
- name: context-open
  description: Give a number to a newly exposed layer or feature.
  parameters:
    trench: {type: string, required: true}
    type: {enum: [layer, cut, fill, masonry], required: true}
    colour: {type: string}
    thickness_mm: {type: integer}
  returns: {type: integer, description: The context number}
- name: context-list
  description: "Contexts of a trench, uppermost first."
  read_only: true
  parameters:
    trench: {type: string, required: true}
    type: {enum: [layer, cut, fill, masonry]}
  returns: {type: array, items: {properties: {number: integer, photographed: boolean}}}
- name: context-relate
  description: Record that one context lies over another.
  parameters:
    upper: {type: integer, required: true}
    lower: {type: integer, required: true}
- name: context-close
  description: Mark a context as fully dug.
  parameters:
    number: {type: integer, required: true}
- name: find-bag
  description: Register finds.
  parameters:
    context: {type: integer, required: true}
    material: {enum: [pottery, bone, metal, flint, glass], required: true}
    pieces: {type: integer}
    grams: {type: integer}
    washed: {type: boolean}
    at: {type: object, description: Grid position as easting and northing, properties: {e: {type: number}, n: {type: number}}, required: [e, n]}
  returns: {properties: {bag: string}}
- name: find-list
  read_only: true
  parameters:
    context: {type: integer, required: true}
    material: {enum: [pottery, bone, metal, flint, glass]}
  returns: {type: array, items: {properties: {bag: string, grams: integer}}}
- name: find-send
  description: Send a bag to a specialist.
  parameters:
    bag: {type: string, required: true}
    specialist: {type: string, required: true}
- name: photo-attach
  parameters:
    context: {type: integer, required: true}
    path: {type: string, required: true}
requests:
- query: "1042 is all out, down to natural"
  code: var_1 = context-close(number=1042)
- query: "The students have had a great morning in 2011 despite the rain: two dozen sherds from what looks like 1 cooking jar, 1.4 kilos altogether, still caked in mud. They were lying at easting 104.5, northing 220.25."
  code: 'var_1 = find-bag(context=2011, material="pottery", pieces=24, grams=1400, washed=False, at={"e": 104.5, "n": 220.25})'
- query: "New stone wall showing in trench C, and it runs underneath 3005"
  code: |-
    var_1 = context-open(trench="C", type="masonry")
    var_2 = context-relate(upper=3005, lower=var_1)
- query: "how old is the pot from 2011?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "all the bone out of 518 goes to Dr Adeyemi"
  code: |-
    var_1 = find-list(context=518, material="bone")
    for loop_var in var_1:
        temp_1 = find-send(bag=loop_var.bag, specialist="Dr Adeyemi")
- query: "the shot at /dig/2025/trB/IMG_0412-n.CR3 belongs with 2040"
  code: var_1 = photo-attach(context=2040, path="/dig/2025/trB/IMG_0412-n.CR3")
- query: "77 is sealed by 71"
  code: var_1 = context-relate(upper=71, lower=77)
- messages:
  - {role: user, content: "bag a coin from 630 and send it to Hana Sato"}
  - {role: assistant, content: "var_1 = find-bag(context=630, material=\"metal\", pieces=1)\nvar_2 = find-send(bag=var_1.id, specialist=\"Hana Sato\")"}
  query: |-
    Result of find-bag: {"bag": "SF-208"}
    Error: var_1 has no field id
  code: var_1 = find-send(bag="SF-208", specialist="Hana Sato")
- query: "from 914: 6 iron nails, 3 sheep teeth, 2 bits of window pane"
  code: |-
    var_1 = find-bag(context=914, material="metal", pieces=6)
    var_2 = find-bag(context=914, material="bone", pieces=3)
    var_3 = find-bag(context=914, material="glass", pieces=2)
- query: "need a number for a ditch cut"
  code: |-
    var_1 = ask_user(question="What is the trench?")
    var_2 = context-open(trench=var_1, type="cut")
- query: "What came out of the topmost context in F?"
  code: |-
    var_1 = context-list(trench="F")
    var_2 = find-list(context=var_1[0].number)
- query: "Book a digger to backfill trench A"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's the last day of the season and we're off site by 4. In trench D, mark as fully dug every context that has had its photograph taken, any type. The others will have to stay open until next year."
  code: |-
    var_1 = context-list(trench="D")
    for loop_var in var_1:
        if loop_var.photographed:
            temp_1 = context-close(number=loop_var.number)
- query: "any walls in E"
  code: var_1 = context-list(trench="E", type="masonry")
- messages:
  - {role: user, content: "finds from 455?"}
  - {role: assistant, content: "var_1 = find-list(context=455)"}
  context: 'Result of find-list: [{"bag": "B-90", "grams": 35}, {"bag": "B-93", "grams": 2210}]'
  query: "heavy one to Éloïse Marchand"
  code: var_1 = find-send(bag="B-93", specialist="Éloïse Marchand")
- query: "Trench B has a new dark brown layer about 8 cm thick, and it's already given 5 struck flints"
  code: |-
    var_1 = context-open(trench="B", type="layer", colour="dark brown", thickness_mm=80)
    var_2 = find-bag(context=var_1, material="flint", pieces=5)
- query: "Register the cleaned pottery from 1200 and send it off to be looked at"
  code: |-
    var_1 = find-bag(context=1200, material="pottery", washed=True)
    var_2 = ask_user(question="What is the specialist's name?")
    var_3 = find-send(bag=var_1.bag, specialist=var_2)
- query: "sequence is 12 on top, then 15, then 19"
  code: |-
    var_1 = context-relate(upper=12, lower=15)
    var_2 = context-relate(upper=15, lower=19)
- query: "SF-31 → Prof. Ó Súilleabháin"
  code: var_1 = find-send(bag="SF-31", specialist="Prof. Ó Súilleabháin")
- query: "closed 808 too early, there's more of it. reopen"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "close 340 if there were no finds in it"
  code: |-
    var_1 = find-list(context=340)
    if len(var_1) == 0:
        temp_1 = context-close(number=340)
- messages:
  - {role: user, content: "new fill in G, grey"}
  - {role: assistant, content: 'var_1 = context-open(trench="G", type="fill", colour="grey")'}
  context: "Result of context-open: 7016"
  query: "it's below 7002"
  code: var_1 = context-relate(upper=7002, lower=7016)
- query: "did 1105 turn up any bronze or iron"
  code: var_1 = find-list(context=1105, material="metal")
- query: "Finish off 66, but first put cam2/66_section.jpg on its record"
  code: |-
    var_1 = photo-attach(context=66, path="cam2/66_section.jpg")
    var_2 = context-close(number=66)

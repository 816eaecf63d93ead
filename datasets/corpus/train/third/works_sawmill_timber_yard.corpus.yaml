tools:
- name: findPacks
  description: "Packs of sawn timber in stock, cheapest first."
  read_only: true
  parameters:
    species: {enum: [spruce, larch, oak, douglas]}
    section: {type: string, description: "Thickness x width in mm with no spaces, e.g. 47x100"}
    lengthMm: {type: integer}
    dried: {type: boolean}
    planed: {type: boolean}
  returns: {type: array, items: {properties: {pack: string, pieces: integer, price: number}}}
- name: getPack
  read_only: true
  parameters:
    pack: {type: string, required: true}
  returns: {properties: {moisture: number, pieces: integer, bay: string}}
- name: findCustomer
  read_only: true
  parameters:
    q: {type: string, required: true, description: Name or e-mail}
  returns: {type: array, items: {properties: {customerId: string}}}
- name: addCustomer
  parameters:
    name: {type: string, required: true}
    email: {type: string}
  returns: {properties: {customerId: string}}
- name: reservePack
  parameters:
    pack: {type: string, required: true}
    customerId: {type: string, required: true}
- name: unreservePack
  parameters:
    pack: {type: string, required: true}
- name: customerPacks
  description: Packs set aside for a customer.
  read_only: true
  parameters:
    customerId: {type: string, required: true}
  returns: {type: array, items: {type: string}}
- name: loadKiln
  description: Dry packs together.
  parameters:
    kiln: {type: integer, required: true}
    packs: {type: array, items: {type: string}, required: true}
    targetPct: {type: integer}
- name: treatPack
  description: Pressure-treat with preservative.
  parameters:
    pack: {type: string, required: true}
    use: {enum: [indoor, outdoor, ground_contact], required: true}
    brownDye: {type: boolean}
- name: crosscut
  description: Cut pieces from a pack to length.
  parameters:
    pack: {type: string, required: true}
    cuts: {type: array, required: true, description: Each has a length in mm and a count, items: {type: object, properties: {mm: {type: integer}, count: {type: integer}}, required: [mm, count]}}
- name: movePack
  parameters:
    pack: {type: string, required: true}
    bay: {type: string, required: true}
- name: chipPack
  description: Destroy a pack in the chipper.
  parameters:
    pack: {type: string, required: true}
requests:
- query: "PK-330 is blue with stain and full of shakes, biomass it"
  code: var_1 = chipPack(pack="PK-330")
- query: "I'm cladding a barn of about 90 square metres and I'm after larch, 22 by 150, in 4.8 metre lengths. I like it rough from the saw rather than smooth, but it must have been through the kiln. What do you have?"
  code: var_1 = findPacks(species="larch", section="22x150", lengthMm=4800, dried=True, planed=False)
- query: "put the cheapest oak aside for Haraldsen Joinery"
  code: |-
    var_1 = findPacks(species="oak")
    var_2 = findCustomer(q="Haraldsen Joinery")
    var_3 = reservePack(pack=var_1[0].pack, customerId=var_2[0].customerId)
- query: "PK-18 is going to be fence posts, treat accordingly, no colour"
  code: var_1 = treatPack(pack="PK-18", use="ground_contact", brownDye=False)
- query: "Do you sell plywood?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "out of PK-61 I need ten at 1.2 m and four at 900"
  code: 'var_1 = crosscut(pack="PK-61", cuts=[{"mm": 1200, "count": 10}, {"mm": 900, "count": 4}])'
- query: "There's a chap at the counter who has never bought from us before and has driven 50 miles to get here. He trades as Tāne Decks, and his address is tane.decks_nz@example.com for invoices. Set him up and put his name on PK-742."
  code: |-
    var_1 = addCustomer(name="Tāne Decks", email="tane.decks_nz@example.com")
    var_2 = reservePack(pack="PK-742", customerId=var_1.customerId)
- query: "C-58 never paid, put their timber back on sale"
  code: |-
    var_1 = customerPacks(customerId="C-58")
    for loop_var in var_1:
        temp_1 = unreservePack(pack=loop_var)
- messages:
  - {role: user, content: "Move PK-4 to D2 and reserve it for C-7"}
  - {role: assistant, content: "var_1 = movePack(pack=\"PK-4\", bay=\"D2\")\nvar_2 = reservePack(pack=\"PK-4\", customerId=\"C-7\")"}
  query: |-
    Result of movePack: null
    Error in reservePack: C-7 was merged into C-112
  code: var_1 = reservePack(pack="PK-4", customerId="C-112")
- query: "PK-1, PK-2 and PK-6 down to 18%"
  code: |-
    var_1 = ask_user(question="What is the kiln number?")
    var_2 = loadKiln(kiln=var_1, packs=["PK-1", "PK-2", "PK-6"], targetPct=18)
- query: "stack PK-205 wherever PK-200 is"
  code: |-
    var_1 = getPack(pack="PK-200")
    var_2 = movePack(pack="PK-205", bay=var_1.bay)
- query: "Preservative won't soak into wet wood, as we found out with those 12 packs last winter. If PK-97 is over 28 percent moisture it goes in kiln 2. If it's not, go ahead and treat it for use outdoors."
  code: |-
    var_1 = getPack(pack="PK-97")
    if var_1.moisture > 28:
        temp_1 = loadKiln(kiln=2, packs=["PK-97"])
    else:
        temp_2 = treatPack(pack="PK-97", use="outdoor")
- query: "what's being held for b.szabo@example.org"
  code: |-
    var_1 = findCustomer(q="b.szabo@example.org")
    var_2 = customerPacks(customerId=var_1[0].customerId)
- query: "the bandsaw blade needs changing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PK-40 → A1, PK-41 → C6"
  code: |-
    var_1 = movePack(pack="PK-40", bay="A1")
    var_2 = movePack(pack="PK-41", bay="C6")
- messages:
  - {role: user, content: "douglas 75x225?"}
  - {role: assistant, content: 'var_1 = findPacks(species="douglas", section="75x225")'}
  context: 'Result of findPacks: [{"pack": "PK-810", "pieces": 12, "price": 410}, {"pack": "PK-822", "pieces": 40, "price": 1290}]'
  query: "C-31 will have the one with forty in"
  code: var_1 = reservePack(pack="PK-822", customerId="C-31")
- query: "cut every piece in PK-555 to 2400"
  code: |-
    var_1 = getPack(pack="PK-555")
    var_2 = crosscut(pack="PK-555", cuts=[{"mm": 2400, "count": var_1.pieces}])
- query: "PK-73 through the treatment tank, brown"
  code: |-
    var_1 = ask_user(question="What is the intended use?")
    var_2 = treatPack(pack="PK-73", use=var_1, brownDye=True)
- query: "The yard is cluttered with broken packs that only have a few boards left in them, and the forklift can hardly turn. Of the spruce, shift any pack with fewer than 10 pieces over to bay Z9 so we can sell them off."
  code: |-
    var_1 = findPacks(species="spruce")
    for loop_var in var_1:
        if loop_var.pieces < 10:
            temp_1 = movePack(pack=loop_var.pack, bay="Z9")
- query: "can't find PK-129 anywhere"
  code: var_1 = getPack(pack="PK-129")
- query: "deliver PK-742 to site on Monday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "buyer backed out of PK-66; PK-67 is rotten, destroy it"
  code: |-
    var_1 = unreservePack(pack="PK-66")
    var_2 = chipPack(pack="PK-67")
- messages:
  - {role: user, content: "planed spruce 38x89"}
  - {role: assistant, content: 'var_1 = findPacks(species="spruce", section="38x89", planed=True)'}
  query: "only 3 metre ones"
  code: var_1 = findPacks(species="spruce", section="38x89", lengthMm=3000, planed=True)
- query: "kiln 4: PK-300 with PK-301"
  code: var_1 = loadKiln(kiln=4, packs=["PK-300", "PK-301"])

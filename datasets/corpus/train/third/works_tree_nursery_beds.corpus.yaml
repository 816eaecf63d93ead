tools:
- name: botanicalName
  description: Gives the Latin name of a tree from its everyday name.
  read_only: true
  parameters:
    common: {type: string, required: true, description: The everyday name of the tree.}
  returns: {type: string}
- name: bedsGrowing
  description: "Lists the beds of a species, with the tallest seedlings first."
  read_only: true
  parameters:
    latin: {type: string, required: true, description: "The Latin name, e.g. Quercus robur."}
    minHeightCm: {type: integer, description: Beds with shorter plants are left out.}
  returns: {type: array, items: {properties: {bed: string, plants: integer, heightCm: integer}}}
- name: sowBed
  description: Records a sowing of tree seed.
  parameters:
    bed: {type: string, required: true, description: The bed that is sown.}
    latin: {type: string, required: true, description: The Latin name of the species.}
    grams: {type: integer, required: true, description: The weight of seed in grams.}
    depthMm: {type: integer, description: The depth of cover in millimetres.}
    stratified: {type: boolean, description: Whether the seed was chilled beforehand.}
    seedZone: {type: string, description: The region that the seed came from.}
- name: coverBed
  description: Puts a protective cover over a bed.
  parameters:
    bed: {type: string, required: true, description: The bed that is covered.}
    with: {enum: [fleece, shade, net], required: true, description: The kind of cover.}
- name: undercutBed
  description: Prunes the roots while the plants stay in the ground.
  parameters:
    bed: {type: string, required: true, description: The bed that is pruned.}
    depthCm: {type: integer, description: The depth of the blade in centimetres.}
- name: liftPlants
  description: Digs seedlings up and bundles them.
  parameters:
    bed: {type: string, required: true, description: The bed that they come from.}
    count: {type: integer, required: true, description: The number of plants.}
  returns: {properties: {consignment: string}}
- name: dispatchConsignment
  description: Sends lifted plants to a planting site.
  parameters:
    consignment: {type: string, required: true, description: The consignment's number.}
    site: {type: string, required: true, description: The name of the site.}
    arrive: {type: string, format: date, description: The day on which they should arrive.}
requests:
- query: "pigeons are at B12"
  code: var_1 = coverBed(bed="B12", with="net")
- query: "We finally got C4 in this morning after 10 days of rain. It's rowan, two and a half kilos of seed from zone 203, which had its winter in the fridge as it should. We covered it with a centimetre of grit."
  code: |-
    var_1 = botanicalName(common="rowan")
    var_2 = sowBed(bed="C4", latin=var_1, grams=2500, depthMm=10, stratified=True, seedZone="203")
- query: "Betula pendula over half a metre?"
  code: var_1 = bedsGrowing(latin="Betula pendula", minHeightCm=50)
- query: "five thousand out of A7 for Glen Feshie, there by Friday"
  context: "Today is Monday 2026-11-16."
  code: |-
    var_1 = liftPlants(bed="A7", count=5000)
    var_2 = dispatchConsignment(consignment=var_1.consignment, site="Glen Feshie", arrive="2026-11-20")
- query: "come and fell the dead ash in my garden"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "They're giving minus 4 for tonight, and the beech have only just come into leaf, so we could lose the whole crop. Get something warm over every bed of them, whatever their height."
  code: |-
    var_1 = botanicalName(common="beech")
    var_2 = bedsGrowing(latin=var_1)
    for loop_var in var_2:
        temp_1 = coverBed(bed=loop_var.bed, with="fleece")
- query: "blade under D2 at 15"
  code: var_1 = undercutBed(bed="D2", depthCm=15)
- messages:
  - {role: user, content: "lift 800 from E1 and send to Coed y Brenin"}
  - {role: assistant, content: "var_1 = liftPlants(bed=\"E1\", count=800)\nvar_2 = dispatchConsignment(consignment=var_1.id, site=\"Coed y Brenin\")"}
  query: |-
    Result of liftPlants: {"consignment": "K-418"}
    Error: var_1 has no field id
  code: var_1 = dispatchConsignment(consignment="K-418", site="Coed y Brenin")
- query: "sowed Alnus glutinosa in F9"
  code: |-
    var_1 = ask_user(question="What is the weight of seed in grams?")
    var_2 = sowBed(bed="F9", latin="Alnus glutinosa", grams=var_1)
- query: "G1 is scorching in the sun and G2 has birds pulling at it"
  code: |-
    var_1 = coverBed(bed="G1", with="shade")
    var_2 = coverBed(bed="G2", with="net")
- query: "clear the tallest bed of Pinus sylvestris, every last plant"
  code: |-
    var_1 = bedsGrowing(latin="Pinus sylvestris")
    var_2 = liftPlants(bed=var_1[0].bed, count=var_1[0].plants)
- query: "spray B3 for mildew"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "have we any hornbeam"
  code: |-
    var_1 = botanicalName(common="hornbeam")
    var_2 = bedsGrowing(latin=var_1)
- query: "K-90 off to Val d'Aran"
  code: var_1 = dispatchConsignment(consignment="K-90", site="Val d'Aran")
- messages:
  - {role: user, content: "beds of Tilia cordata"}
  - {role: assistant, content: 'var_1 = bedsGrowing(latin="Tilia cordata")'}
  context: 'Result of bedsGrowing: [{"bed": "H3", "plants": 4000, "heightCm": 62}, {"bed": "H8", "plants": 9000, "heightCm": 21}]'
  query: "dig up half of the taller bed"
  code: var_1 = liftPlants(bed="H3", count=2000)
- query: "The Quercus petraea put down a tap root like a carrot if they're left, and last year we snapped about 1 in 5 at lifting. In each of their beds that holds more than 3000 plants, prune the roots at 20 cm."
  code: |-
    var_1 = bedsGrowing(latin="Quercus petraea")
    for loop_var in var_1:
        if loop_var.plants > 3000:
            temp_1 = undercutBed(bed=loop_var.bed, depthCm=20)
- query: "Lift 1200 from J5 and ship them"
  code: |-
    var_1 = liftPlants(bed="J5", count=1200)
    var_2 = ask_user(question="What is the planting site?")
    var_3 = dispatchConsignment(consignment=var_1.consignment, site=var_2)
- query: "Picea abies, unchilled: 400 g in L1, 650 g in L2"
  code: |-
    var_1 = sowBed(bed="L1", latin="Picea abies", grams=400, stratified=False)
    var_2 = sowBed(bed="L2", latin="Picea abies", grams=650, stratified=False)
- query: "A farmer has rung wanting hedging for about 100 metres of new fence, and he won't take anything small. If we have Crataegus monogyna of 40 cm or more, dig 600 from the tallest bed."
  code: |-
    var_1 = bedsGrowing(latin="Crataegus monogyna", minHeightCm=40)
    if len(var_1) > 0:
        temp_1 = liftPlants(bed=var_1[0].bed, count=600)
- query: "how far apart should oaks be planted?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's the proper name for wild service tree"
  code: var_1 = botanicalName(common="wild service tree")
- messages:
  - {role: user, content: "fleece on M4"}
  - {role: assistant, content: 'var_1 = coverBed(bed="M4", with="fleece")'}
  query: "and the two after it, M5 and M6"
  code: |-
    var_1 = coverBed(bed="M5", with="fleece")
    var_2 = coverBed(bed="M6", with="fleece")
- query: "need 250 out of the ground from N2"
  code: var_1 = liftPlants(bed="N2", count=250)
- query: "K-7 to Kielder for 2 Dec 2024, K-8 to Thetford, any day"
  code: |-
    var_1 = dispatchConsignment(consignment="K-7", site="Kielder", arrive="2024-12-02")
    var_2 = dispatchConsignment(consignment="K-8", site="Thetford")

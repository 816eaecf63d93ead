tools:
- name: Lots.Search
  description: "Finds lots of fruit in the cold stores, with the earliest picked first."
  read_only: true
  parameters:
    variety: {type: string, description: Only this variety is returned.}
    grower: {type: string, description: Only this grower's fruit is returned.}
    organic: {type: boolean, description: True gives certified fruit and false gives conventional fruit.}
    minBins: {type: integer, description: Smaller lots are left out.}
  returns: {type: array, items: {properties: {lot: string, bins: integer}}}
- name: Lots.Quality
  description: Returns the latest ripeness test of a lot.
  read_only: true
  parameters:
    lot: {type: string, required: true, description: "The lot number looks like A-104."}
  returns: {properties: {firmness: number, brix: number}}
- name: Lots.Pack
  description: Sends bins over the grading line to be packed.
  parameters:
    lot: {type: string, required: true, description: This lot is tipped.}
    bins: {type: integer, required: true, description: This many bins are tipped.}
    pack: {enum: [tray, bag, loose, punnet], description: The fruit goes into this kind of pack.}
    wax: {type: boolean, description: The fruit is given a shine.}
    stickers: {type: boolean, description: Each apple gets a label.}
    minSizeMm: {type: integer, description: Smaller fruit is graded out.}
  returns: {properties: {pallets: "list[string]"}}
- name: Lots.Juice
  description: Sends a whole lot to the processor to be pressed.
  parameters:
    lot: {type: string, required: true, description: This lot is given up.}
- name: Lots.Hold
  description: Blocks a lot until quality control has seen it.
  parameters:
    lot: {type: string, required: true, description: This lot is blocked.}
    reason: {type: string, description: This text is shown on the block.}
- name: Pallets.Ship
  description: Dispatches pallets to a buyer.
  parameters:
    pallets: {type: array, items: {type: string}, required: true, description: These pallets travel together.}
    country: {type: string, required: true, description: The destination is a two-letter ISO code.}
    mode: {enum: [road, sea, air], description: The goods travel this way.}
- name: Pallets.Trace
  description: Tells which lot a pallet was packed from.
  read_only: true
  parameters:
    pallet: {type: string, required: true, description: This is the number on the pallet's label.}
  returns: {properties: {lot: string}}
requests:
- query: "A-77's only good for the press"
  code: var_1 = Lots.Juice(lot="A-77")
- query: "The supermarket has changed its spec for the 3rd time this season. For lot A-310 they now want it bagged, nothing under 6 cm, no little labels on the fruit, but they do want it polished. Tip forty bins to start with."
  code: var_1 = Lots.Pack(lot="A-310", bins=40, pack="bag", wax=True, stickers=False, minSizeMm=60)
- query: "Run the whole of our oldest Gala into trays"
  code: |-
    var_1 = Lots.Search(variety="Gala")
    var_2 = Lots.Pack(lot=var_1[0].lot, bins=var_1[0].bins, pack="tray")
- query: "PL-9, PL-10 and PL-14 fly to Japan"
  code: var_1 = Pallets.Ship(pallets=["PL-9", "PL-10", "PL-14"], country="JP", mode="air")
- query: "drop the oxygen in store 4 to 1.5%"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A buyer in Leeds has cut open about 30 apples from pallet PL-2281 and says that half are brown inside. Whatever lot that came from has to be stopped before we pack any more of it. Put \"internal browning\" as the reason."
  code: |-
    var_1 = Pallets.Trace(pallet="PL-2281")
    var_2 = Lots.Hold(lot=var_1.lot, reason="internal browning")
- query: "freeze everything from Van der Merwe Orchards till QC have had a look"
  code: |-
    var_1 = Lots.Search(grower="Van der Merwe Orchards")
    for loop_var in var_1:
        temp_1 = Lots.Hold(lot=loop_var.lot)
- messages:
  - {role: user, content: "Pack 10 bins of A-5 and truck it to Switzerland"}
  - {role: assistant, content: "var_1 = Lots.Pack(lot=\"A-5\", bins=10)\nvar_2 = Pallets.Ship(pallets=var_1.pallets, country=\"SW\", mode=\"road\")"}
  query: |-
    Result of Lots.Pack: {"pallets": ["PL-400", "PL-401"]}
    Error in Pallets.Ship: SW is not an ISO country code
  code: var_1 = Pallets.Ship(pallets=["PL-400", "PL-401"], country="CH", mode="road")
- query: "how sweet is A-19"
  code: var_1 = Lots.Quality(lot="A-19")
- query: "put A-62 over the line, loose"
  code: |-
    var_1 = ask_user(question="What is the number of bins?")
    var_2 = Lots.Pack(lot="A-62", bins=var_1, pack="loose")
- query: "non-organic Fuji and Braeburn, lots of 50 bins or more"
  code: |-
    var_1 = Lots.Search(variety="Fuji", organic=False, minBins=50)
    var_2 = Lots.Search(variety="Braeburn", organic=False, minBins=50)
- query: "What do we owe Quinta das Maçãs for this season?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The Cox have been in store for 5 months and I suspect some have gone too soft to sell fresh. Go through each lot of them, and where the firmness is under 5.5 send it off for pressing."
  code: |-
    var_1 = Lots.Search(variety="Cox")
    for loop_var in var_1:
        temp_1 = Lots.Quality(lot=loop_var.lot)
        if temp_1.firmness < 5.5:
            temp_2 = Lots.Juice(lot=loop_var.lot)
- query: "two dozen bins of A-140, then the pallets go on the boat to India"
  code: |-
    var_1 = Lots.Pack(lot="A-140", bins=24)
    var_2 = Pallets.Ship(pallets=var_1.pallets, country="IN", mode="sea")
- query: "nobody touch A-8 for now"
  code: var_1 = Lots.Hold(lot="A-8")
- messages:
  - {role: user, content: "any organic Topaz?"}
  - {role: assistant, content: 'var_1 = Lots.Search(variety="Topaz", organic=True)'}
  context: 'Result of Lots.Search: [{"lot": "A-201", "bins": 64}, {"lot": "A-233", "bins": 9}]'
  query: "finish off the small lot in punnets"
  code: var_1 = Lots.Pack(lot="A-233", bins=9, pack="punnet")
- query: "what was the ripeness test like for the fruit on PL-73?"
  code: |-
    var_1 = Pallets.Trace(pallet="PL-73")
    var_2 = Lots.Quality(lot=var_1.lot)
- query: "PL-55 to Ireland, PL-56 to Germany, both by lorry"
  code: |-
    var_1 = Pallets.Ship(pallets=["PL-55"], country="IE", mode="road")
    var_2 = Pallets.Ship(pallets=["PL-56"], country="DE", mode="road")
- query: "get PL-610 on a ship"
  code: |-
    var_1 = ask_user(question="What is the destination country?")
    var_2 = Pallets.Ship(pallets=["PL-610"], country=var_1, mode="sea")
- query: "15 bins of A-91, unwaxed, so long as it's at least 12 brix"
  code: |-
    var_1 = Lots.Quality(lot="A-91")
    if var_1.brix >= 12:
        temp_1 = Lots.Pack(lot="A-91", bins=15, wax=False)
- query: "QC are happy with A-8 now, lift the block"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "juice A-3"}
  - {role: assistant, content: 'var_1 = Lots.Juice(lot="A-3")'}
  query: "A-4 isn't as bad, just park it for inspection"
  code: var_1 = Lots.Hold(lot="A-4")
- query: "what's in store? everything"
  code: var_1 = Lots.Search()
- query: "where did the apples on PL-1902 come from"
  code: var_1 = Pallets.Trace(pallet="PL-1902")

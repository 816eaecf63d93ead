tools:
- name: cabinet
  description: The pans on display, emptiest first.
  read_only: true
  parameters:
    vegan: {type: boolean}
  returns: {type: array, items: {properties: {well: integer, flavour: string, grams: integer}}}
- name: well_of
  description: Where a flavour sits in the cabinet.
  read_only: true
  parameters:
    flavour: {type: string, required: true}
  returns: {properties: {well: integer, grams: integer, allergens: "list[string]"}}
- name: swap_pan
  description: Put a fresh pan in a well. The same flavour unless another is named.
  parameters:
    well: {type: integer, required: true}
    flavour: {type: string}
- name: dump_pan
  description: Throw away what is in a well and leave it empty.
  parameters:
    well: {type: integer, required: true}
    cause: {enum: [icy, melted, contaminated]}
- name: churn
  description: Ask the kitchen to make a batch.
  parameters:
    flavour: {type: string, required: true}
    grams: {type: integer, required: true}
    ready_by: {type: string, description: "HH:MM, 24-hour clock"}
- name: serve
  description: Ring up one portion.
  parameters:
    scoops: {type: array, items: {type: string}, required: true, description: One flavour name for each scoop}
    in: {enum: [cup, cone, brioche]}
    cream: {type: boolean}
    eat_in: {type: boolean}
    sauce: {enum: [chocolate, caramel, berry]}
  returns: {properties: {sale: string}}
- name: stamp_card
  description: Credit a sale to a loyalty card.
  parameters:
    card: {type: string, required: true}
    sale: {type: string, required: true}
requests:
- query: "double pistachio cone"
  code: var_1 = serve(scoops=["pistachio", "pistachio"], in="cone")
- query: "stracciatella's scraped clean, new one in"
  code: |-
    var_1 = well_of(flavour="stracciatella")
    var_2 = swap_pan(well=var_1.well)
- query: "The gentleman who's been deciding for 10 minutes has settled on hazelnut and coffee in the Sicilian sweet bun. Yes to the whipped stuff on top, toffee drizzle, and he's going to sit at table 3 with it."
  code: var_1 = serve(scoops=["hazelnut", "coffee"], in="brioche", cream=True, eat_in=True, sauce="caramel")
- query: "someone used the peanut scoop in 7, and 11 has turned to soup. Chuck both."
  code: |-
    var_1 = dump_pan(well=7, cause="contaminated")
    var_2 = dump_pan(well=11, cause="melted")
- query: "how many calories in a scoop of mango"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Before the schools come out, replace every pan that's under half a kilo"
  code: |-
    var_1 = cabinet()
    for loop_var in var_1:
        if loop_var.grams < 500:
            temp_1 = swap_pan(well=loop_var.well)
- query: "four and a half kilos of amarena by 3 this afternoon"
  code: var_1 = churn(flavour="amarena", grams=4500, ready_by="15:00")
- query: "kitchen needs to make more lemon"
  code: |-
    var_1 = ask_user(question="What is the batch weight in grams?")
    var_2 = churn(flavour="lemon", grams=var_1)
- query: "card GC-0417, one coconut in a cup to take away"
  code: |-
    var_1 = serve(scoops=["coconut"], in="cup", eat_in=False)
    var_2 = stamp_card(card="GC-0417", sale=var_1.sale)
- messages:
  - {role: user, content: "vanilla cone, on card gc-88"}
  - role: assistant
    content: |-
      var_1 = serve(scoops=["vanilla"], in="cone")
      var_2 = stamp_card(card="gc-88", sale=var_1.sale)
  query: |-
    Result of serve: {"sale": "S-5106"}
    Error in stamp_card: card numbers are upper case
  code: var_1 = stamp_card(card="GC-88", sale="S-5106")
- query: "is there egg in the zabaione"
  code: var_1 = well_of(flavour="zabaione")
- query: "Coach party: 9 separate cones, each a single strawberry"
  code: |-
    for loop_var in range(9):
        temp_1 = serve(scoops=["strawberry"], in="cone")
- query: "kid dropped his, void sale S-2290"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3 kg of whatever we're lowest on"
  code: |-
    var_1 = cabinet()
    var_2 = churn(flavour=var_1[0].flavour, grams=3000)
- query: "14 is fig from now on"
  code: var_1 = swap_pan(well=14, flavour="fig")
- messages:
  - {role: user, content: "what's plant-based today"}
  - {role: assistant, content: var_1 = cabinet(vegan=True)}
  context: 'Result of cabinet: [{"well": 2, "flavour": "raspberry", "grams": 900}, {"well": 5, "flavour": "dark cocoa", "grams": 3100}]'
  query: "she'll have one of each in a cup"
  code: var_1 = serve(scoops=["raspberry", "dark cocoa"], in="cup")
- query: "The melon's full of ice crystals. Throw it out and put peach in its place."
  code: |-
    var_1 = well_of(flavour="melon")
    var_2 = dump_pan(well=var_1.well, cause="icy")
    var_3 = swap_pan(well=var_1.well, flavour="peach")
- query: "5 kilos each of fior di latte and gianduia for half nine tomorrow morning"
  code: |-
    var_1 = churn(flavour="fior di latte", grams=5000, ready_by="09:30")
    var_2 = churn(flavour="gianduia", grams=5000, ready_by="09:30")
- query: "she forgot to show her card for S-3318, add it on"
  code: |-
    var_1 = ask_user(question="What is the loyalty card number?")
    var_2 = stamp_card(card=var_1, sale="S-3318")
- query: "get 6 kg of tiramisù made if there's less than 2 out front"
  code: |-
    var_1 = well_of(flavour="tiramisù")
    if var_1.grams < 2000:
        temp_1 = churn(flavour="tiramisù", grams=6000)
- query: "make the cabinet two degrees colder"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3's scraped clean, new one in"
  code: var_1 = swap_pan(well=3)
- messages:
  - {role: user, content: "mint in a cup with chocolate sauce"}
  - {role: assistant, content: 'var_1 = serve(scoops=["mint"], in="cup", sauce="chocolate")'}
  query: "her brother wants that but banana"
  code: var_1 = serve(scoops=["banana"], in="cup", sauce="chocolate")
- query: "read me everything that's out today"
  context: "Today is Sunday 2025-06-29."
  code: var_1 = cabinet()

tools:
- name: ListCheeses
  description: Lists what is on the counter, from the mildest to the strongest.
  read_only: true
  parameters:
    milk: {enum: [cow, goat, sheep, buffalo], description: The animal that gave the milk.}
    style: {enum: [hard, soft, blue, washed_rind], description: The family of cheese.}
    pasteurised: {type: boolean, description: False finds only raw-milk cheeses.}
    vegetarian: {type: boolean, description: True finds those made without animal rennet.}
    origin: {type: string, description: The country as a two-letter ISO code.}
  returns: {type: array, items: {properties: {wheel: string, name: string, days_left: integer}}}
- name: WheelByName
  description: Gives the ID of the open wheel of a named cheese.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The cheese's name.}
  returns: {type: string, description: The wheel ID}
- name: SellWedge
  description: Cuts a piece for a customer at the counter.
  parameters:
    wheel: {type: string, required: true, description: "The wheel ID, e.g. CH-12."}
    grams: {type: integer, required: true, description: The weight in grams.}
- name: PutOnTasting
  description: Sets a cheese out on the free sample board.
  parameters:
    wheel: {type: string, required: true, description: The wheel ID.}
- name: NewHamper
  description: Starts an empty gift box.
  parameters:
    recipient: {type: string, required: true, description: Who it is for.}
    card: {type: string, description: The greeting to write.}
    hide_prices: {type: boolean, description: Whether prices are left off the packing note.}
  returns: {properties: {hamper: string}}
- name: AddToHamper
  description: Cuts a piece and packs it in a gift box.
  parameters:
    hamper: {type: string, required: true, description: The hamper ID.}
    wheel: {type: string, required: true, description: The wheel ID.}
    grams: {type: integer, required: true, description: The weight in grams.}
- name: ShipHamper
  description: Hands a gift box to the chilled courier.
  parameters:
    hamper: {type: string, required: true, description: The hamper ID.}
    address: {type: string, required: true, description: Where it goes.}
    arrive: {type: string, format: date, description: The day it should arrive.}
requests:
- query: "quarter kilo of Comté"
  code: |-
    var_1 = WheelByName(name="Comté")
    var_2 = SellWedge(wheel=var_1, grams=250)
- query: "She's 5 months pregnant so nothing made from raw milk, and her husband won't touch animal rennet. They had a firm ewe's milk one on holiday in Spain 2 years ago and want something like it from there."
  code: var_1 = ListCheeses(milk="sheep", style="hard", pasteurised=True, vegetarian=True, origin="ES")
- query: "let people try CH-40"
  code: var_1 = PutOnTasting(wheel="CH-40")
- query: "Gift box for Aunt Philippa with 150 g of each of our three mildest"
  code: |-
    var_1 = NewHamper(recipient="Aunt Philippa")
    var_2 = ListCheeses()
    for loop_var in var_2[0:3]:
        temp_1 = AddToHamper(hamper=var_1.hamper, wheel=loop_var.wheel, grams=150)
- query: "what should he drink with the Époisses"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "200 of CH-3 and 0.35 kg of CH-18"
  code: |-
    var_1 = SellWedge(wheel="CH-3", grams=200)
    var_2 = SellWedge(wheel="CH-18", grams=350)
- query: "HP-61 is packed and can go"
  code: |-
    var_1 = ask_user(question="What is the delivery address?")
    var_2 = ShipHamper(hamper="HP-61", address=var_1)
- query: "half a kilo of Stichelton into HP-9"
  code: |-
    var_1 = WheelByName(name="Stichelton")
    var_2 = AddToHamper(hamper="HP-9", wheel=var_1, grams=500)
- query: "Soft ones with under three days on them go on the sample board"
  code: |-
    var_1 = ListCheeses(style="soft")
    for loop_var in var_1:
        if loop_var.days_left < 3:
            temp_1 = PutOnTasting(wheel=loop_var.wheel)
- messages:
  - {role: user, content: "box for Dr Sen with 300g of CH-7"}
  - role: assistant
    content: |-
      var_1 = NewHamper(recipient="Dr Sen")
      var_2 = AddToHamper(hamper=var_1.hamper, wheel="CH-7", grams=300)
  query: |-
    Result of NewHamper: {"hamper": "HP-120"}
    Error in AddToHamper: CH-7 is finished; the new wheel of the same cheese is CH-57
  code: var_1 = AddToHamper(hamper="HP-120", wheel="CH-57", grams=300)
- query: "HP-33 to 8 Wharf Road, Leith, to land on Christmas Eve"
  context: "Today is Monday 2025-12-15."
  code: var_1 = ShipHamper(hamper="HP-33", address="8 Wharf Road, Leith", arrive="2025-12-24")
- query: "100 g of the gentlest veiny mouldy one we have, he's a beginner"
  code: |-
    var_1 = ListCheeses(style="blue")
    var_2 = SellWedge(wheel=var_1[0].wheel, grams=100)
- query: "take the Brie back out of HP-9"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Start one for Joost en Maaike, \"Gefeliciteerd!\" on the card, and they shouldn't see what it cost"
  code: var_1 = NewHamper(recipient="Joost en Maaike", card="Gefeliciteerd!", hide_prices=True)
- messages:
  - {role: user, content: "what goat have we got"}
  - {role: assistant, content: var_1 = ListCheeses(milk="goat")}
  context: 'Result of ListCheeses: [{"wheel": "CH-21", "name": "Ticklemore", "days_left": 14}, {"wheel": "CH-25", "name": "Valençay", "days_left": 6}]'
  query: "180 of the stronger one"
  code: var_1 = SellWedge(wheel="CH-25", grams=180)
- query: "what's here from Italy, and what from Switzerland"
  code: |-
    var_1 = ListCheeses(origin="IT")
    var_2 = ListCheeses(origin="CH")
- query: "she'll have a bit of the Taleggio"
  code: |-
    var_1 = WheelByName(name="Taleggio")
    var_2 = ask_user(question="What is the weight in grams?")
    var_3 = SellWedge(wheel=var_1, grams=var_2)
- query: "nobody's buying the Mimolette, put some cubes out"
  code: |-
    var_1 = WheelByName(name="Mimolette")
    var_2 = PutOnTasting(wheel=var_1)
- query: "Pop 125 g of buffalo in HP-70, the mildest, if there's any on the counter"
  code: |-
    var_1 = ListCheeses(milk="buffalo")
    if len(var_1) > 0:
        temp_1 = AddToHamper(hamper="HP-70", wheel=var_1[0].wheel, grams=125)
- query: "HP-33 never arrived, where's the courier"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send Kiran at 2 Dean Terrace a box with a kilo of CH-1 in it"
  code: |-
    var_1 = NewHamper(recipient="Kiran")
    var_2 = AddToHamper(hamper=var_1.hamper, wheel="CH-1", grams=1000)
    var_3 = ShipHamper(hamper=var_1.hamper, address="2 Dean Terrace")
- query: "purist here, raw milk only"
  code: var_1 = ListCheeses(pasteurised=False)
- messages:
  - {role: user, content: "220g CH-14 in HP-80"}
  - {role: assistant, content: 'var_1 = AddToHamper(hamper="HP-80", wheel="CH-14", grams=220)'}
  query: "and the same again for him to take home now"
  code: var_1 = SellWedge(wheel="CH-14", grams=220)
- query: "HP-5 and HP-6 each need 175 grams of CH-30"
  code: |-
    var_1 = AddToHamper(hamper="HP-5", wheel="CH-30", grams=175)
    var_2 = AddToHamper(hamper="HP-6", wheel="CH-30", grams=175)

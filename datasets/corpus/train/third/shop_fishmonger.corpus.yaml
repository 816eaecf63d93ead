tools:
- name: SlabItem
  description: Shows the batch of a fish that is on the ice now.
  read_only: true
  parameters:
    Species: {type: string, required: true, description: The fish's common name.}
  returns: {properties: {Lot: string, Kg: number, DaysOld: integer}}
- name: LotOrigin
  description: Tells where, how and by which boat a lot was caught.
  read_only: true
  parameters:
    Lot: {type: string, required: true, description: "The lot number, e.g. L-905."}
  returns: {properties: {Boat: string, Area: string, Farmed: boolean}}
- name: WeighOut
  description: Sells fish from a lot.
  parameters:
    Lot: {type: string, required: true, description: The lot number.}
    Kg: {type: number, required: true, description: The weight in kilograms.}
    Knife: {enum: [gutted, filleted, steaks, butterflied], description: The knife work wanted.}
    SkinOn: {type: boolean, description: Whether the skin is left on.}
    KeepBones: {type: boolean, description: Whether the head and bones are bagged up as well.}
    IcePack: {type: boolean, description: Whether it is packed with ice for a journey.}
- name: LotToSmoker
  description: Sends the rest of a lot to be smoked.
  parameters:
    Lot: {type: string, required: true, description: The lot number.}
- name: LotToWaste
  description: Destroys the rest of a lot.
  parameters:
    Lot: {type: string, required: true, description: The lot number.}
- name: SlabAll
  description: Lists every lot on the ice, the oldest first.
  read_only: true
  returns: {type: array, items: {properties: {Lot: string, DaysOld: integer}}}
- name: QuayOrder
  description: Orders fish from the port for the next delivery.
  parameters:
    Species: {type: string, required: true, description: The fish's common name.}
    Kg: {type: number, required: true, description: The weight in kilograms.}
    Live: {type: boolean, description: Whether it must arrive alive.}
- name: FridgeLog
  description: Writes a temperature in the hygiene book.
  parameters:
    Unit: {enum: [counter, walk_in, freezer, van], required: true, description: Where it was taken.}
    Celsius: {type: number, required: true, description: The reading.}
requests:
- query: "600 g of hake, cut across into thick slices"
  code: |-
    var_1 = SlabItem(Species="hake")
    var_2 = WeighOut(Lot=var_1.Lot, Kg=0.6, Knife="steaks")
- query: "Mrs Teixeira's cooking for 8 and having two and a half kilos of L-412. Both sides off the bone and skinned, but she wants the frames for stock. She only lives 5 minutes away so no ice."
  code: var_1 = WeighOut(Lot="L-412", Kg=2.5, Knife="filleted", SkinOn=False, KeepBones=True, IcePack=False)
- query: "customer's asking if the bass is wild"
  code: |-
    var_1 = SlabItem(Species="bass")
    var_2 = LotOrigin(Lot=var_1.Lot)
- query: "cold room's 1.5, deep freeze minus 19"
  code: |-
    var_1 = FridgeLog(Unit="walk_in", Celsius=1.5)
    var_2 = FridgeLog(Unit="freezer", Celsius=-19.0)
- query: "will the boats get out in this weather"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "L-388 smells of ammonia, get rid"
  code: var_1 = LotToWaste(Lot="L-388")
- query: "End of the week: anything more than two days old goes to the smokehouse"
  code: |-
    var_1 = SlabAll()
    for loop_var in var_1:
        if loop_var.DaysOld > 2:
            temp_1 = LotToSmoker(Lot=loop_var.Lot)
- query: "we'll want monkfish on the next lorry"
  code: |-
    var_1 = ask_user(question="What is the weight in kilograms?")
    var_2 = QuayOrder(Species="monkfish", Kg=var_1)
- messages:
  - {role: user, content: "van was 3 degrees, and sell 2 kg of L-70"}
  - role: assistant
    content: |-
      var_1 = FridgeLog(Unit="van", Celsius=3.0)
      var_2 = WeighOut(Lot="L-70", Kg=2.0)
  query: |-
    Result of FridgeLog: null
    Error in WeighOut: the lot has only 1.7 kg left
  code: var_1 = WeighOut(Lot="L-70", Kg=1.7)
- query: "the tapas bar is taking all our squid"
  code: |-
    var_1 = SlabItem(Species="squid")
    var_2 = WeighOut(Lot=var_1.Lot, Kg=var_1.Kg)
- query: "which boat landed L-519"
  code: var_1 = LotOrigin(Lot="L-519")
- query: "is swordfish ok if she's pregnant"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "From the port: 10 kilos of lobster still kicking, and 25 of haddock"
  code: |-
    var_1 = QuayOrder(Species="lobster", Kg=10.0, Live=True)
    var_2 = QuayOrder(Species="haddock", Kg=25.0)
- query: "Order 15 kg of cod if we've under 4 left"
  code: |-
    var_1 = SlabItem(Species="cod")
    if var_1.Kg < 4:
        temp_1 = QuayOrder(Species="cod", Kg=15.0)
- messages:
  - {role: user, content: "how's the mackerel"}
  - {role: assistant, content: var_1 = SlabItem(Species="mackerel")}
  context: 'Result of SlabItem: {"Lot": "L-601", "Kg": 7.2, "DaysOld": 2}'
  query: "won't shift that today, let's hang it over the oak chips"
  code: var_1 = LotToSmoker(Lot="L-601")
- query: "three quarters of a kilo of L-233, just the insides out"
  code: var_1 = WeighOut(Lot="L-233", Kg=0.75, Knife="gutted")
- query: "The inspector's here and wants to see where every single thing on the slab was caught."
  code: |-
    var_1 = SlabAll()
    for loop_var in var_1:
        temp_1 = LotOrigin(Lot=loop_var.Lot)
- query: "the mussels have all opened, bin them"
  code: |-
    var_1 = SlabItem(Species="mussels")
    var_2 = LotToWaste(Lot=var_1.Lot)
- query: "I've just probed the counter, write it in"
  code: |-
    var_1 = ask_user(question="What is the temperature in Celsius?")
    var_2 = FridgeLog(Unit="counter", Celsius=var_1)
- query: "any turbot today?"
  code: var_1 = SlabItem(Species="turbot")
- query: "show me last month's fridge readings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bring the salmon up to 20 kilos with the next delivery"
  code: |-
    var_1 = SlabItem(Species="salmon")
    var_2 = QuayOrder(Species="salmon", Kg=20 - var_1.Kg)
- messages:
  - {role: user, content: "a kilo of L-14 with ice"}
  - {role: assistant, content: 'var_1 = WeighOut(Lot="L-14", Kg=1.0, IcePack=True)'}
  query: "and half that of L-22, iced too"
  code: var_1 = WeighOut(Lot="L-22", Kg=0.5, IcePack=True)
- query: "L-45 for kippers, L-46 is past saving"
  code: |-
    var_1 = LotToSmoker(Lot="L-45")
    var_2 = LotToWaste(Lot="L-46")

tools:
- name: monsters.typeMatchup
  description: Gives the damage multiplier of an attack type against a defender in Pokemon.
  read_only: true
  parameters:
    attack: {type: string, required: true, description: "The type of the move, in lower case."}
    defender: {type: "list[string]", required: true, description: "The one or two types of the defender, in lower case."}
    generation: {type: integer, description: "The game generation whose chart applies. The newest by default."}
- name: conveyancing.transferTax
  description: Gives the tax due on buying a home in the United Kingdom.
  read_only: true
  parameters:
    price: {type: integer, required: true, description: "The purchase price in pounds."}
    nation: {enum: [england, scotland, wales, northern_ireland], required: true, description: "Where the property is."}
    buyer: {enum: [first_time, mover, additional_home], description: "The buyer's situation. A home mover is assumed."}
requests:
- query: "Is ice any good against a dragon/flying?"
  code: var_1 = monsters.typeMatchup(attack="ice", defender=["dragon", "flying"])
- query: "Neither of us has ever owned a home, and we've saved 38,000. We've seen a terrace in Bristol at 365,000 and a bigger one over the bridge in Cardiff for 340,000. What would the purchase tax be on each?"
  code: |-
    var_1 = conveyancing.transferTax(price=365000, nation="england", buyer="first_time")
    var_2 = conveyancing.transferTax(price=340000, nation="wales", buyer="first_time")
- query: "What's the yearly council tax on a 300,000 house in York?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The gym leader's ace is steel and psychic. I have fire, ground and dark moves. Rate each."
  code: |-
    var_1 = monsters.typeMatchup(attack="fire", defender=["steel", "psychic"])
    var_2 = monsters.typeMatchup(attack="ground", defender=["steel", "psychic"])
    var_3 = monsters.typeMatchup(attack="dark", defender=["steel", "psychic"])
- query: "stamp duty on a 210k holiday cottage on Skye, we're keeping our main house"
  code: var_1 = conveyancing.transferTax(price=210000, nation="scotland", buyer="additional_home")
- query: "At what level does Magikarp evolve?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ghost on psychic in gen 1 versus gen 2"
  code: |-
    var_1 = monsters.typeMatchup(attack="ghost", defender=["psychic"], generation=1)
    var_2 = monsters.typeMatchup(attack="ghost", defender=["psychic"], generation=2)
- query: "What does the taxman take on a £275,000 purchase in Belfast?"
  code: var_1 = conveyancing.transferTax(price=275000, nation="northern_ireland")
- query: "Work out the duty on half a million in England for me, and my son is tugging my sleeve to ask whether electric hurts a water type."
  code: |-
    var_1 = conveyancing.transferTax(price=500000, nation="england")
    var_2 = monsters.typeMatchup(attack="electric", defender=["water"])
- query: "How much is the transfer tax on a 400,000 flat in Berlin?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My Bug/Grass is about to be hit by Poison in a fourth generation game. How bad?"
  code: var_1 = monsters.typeMatchup(attack="poison", defender=["bug", "grass"], generation=4)
- query: "Edinburgh bids go over the asking price. Tax at 320000 and at 355000?"
  code: |-
    var_1 = conveyancing.transferTax(price=320000, nation="scotland")
    var_2 = conveyancing.transferTax(price=355000, nation="scotland")

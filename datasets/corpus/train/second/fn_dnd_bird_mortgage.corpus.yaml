tools:
- name: rpg.encounterDifficulty
  description: Rate how dangerous a fight is for a tabletop adventuring party.
  parameters:
    partyLevels: {type: "list[integer]", required: true, description: "The level of each character."}
    monster: {type: string, required: true, description: "The creature's name in the singular."}
    count: {type: integer, default: 1, description: "How many of the creature appear."}
- name: birds.clutchInfo
  description: Give the usual number of eggs and days of incubation of a bird.
  parameters:
    species: {type: string, required: true, description: "The common name of the bird."}
- name: property.rentalYield
  description: Calculate the annual yield of a let property.
  parameters:
    purchasePrice: {type: integer, required: true, description: "What the property cost."}
    monthlyRent: {type: integer, required: true, description: "The rent received each month."}
    annualCosts: {type: integer, description: "Yearly running costs. Without them the yield is gross."}
requests:
- query: "A blue tit has started sitting in our box. How long until they hatch?"
  code: var_1 = birds.clutchInfo(species="blue tit")
- query: "My Thursday group is three level 4 characters and a newcomer at level 2. In the cave I've put six goblins, and after a rest they meet an owlbear at the bridge. Is either fight going to kill them?"
  code: |-
    var_1 = rpg.encounterDifficulty(partyLevels=[4, 4, 4, 2], monster="goblin", count=6)
    var_2 = rpg.encounterDifficulty(partyLevels=[4, 4, 4, 2], monster="owlbear")
- query: "What rent could I get for a two-bed in Leeds?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "flat 185k, lets for 950 pcm, 2100 a year in fees. return?"
  code: var_1 = property.rentalYield(purchasePrice=185000, monthlyRent=950, annualCosts=2100)
- query: "How many eggs do the barn owl, the mallard and the wren lay?"
  code: |-
    var_1 = birds.clutchInfo(species="barn owl")
    var_2 = birds.clutchInfo(species="mallard")
    var_3 = birds.clutchInfo(species="wren")
- query: "How many hit points does a troll have?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "They're asking 320,000 and I'd offer 295,000. The tenant pays 1600. Yield at both prices?"
  code: |-
    var_1 = property.rentalYield(purchasePrice=320000, monthlyRent=1600)
    var_2 = property.rentalYield(purchasePrice=295000, monthlyRent=1600)
- query: "Two wyverns versus levels 7, 8 and 8, fair?"
  code: var_1 = rpg.encounterDifficulty(partyLevels=[7, 8, 8], monster="wyvern", count=2)
- query: "The cottage costs 140000 and would let at 780, so what's the yield? There's a swallow nesting in the porch and I can't renovate until she's done, so look up her incubation too."
  code: |-
    var_1 = property.rentalYield(purchasePrice=140000, monthlyRent=780)
    var_2 = birds.clutchInfo(species="swallow")
- query: "Where do cuckoos spend the winter?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Could a lone level 5 paladin beat a mummy?"
  code: var_1 = rpg.encounterDifficulty(partyLevels=[5], monster="mummy")
- query: "For a pair of level 3s, rate 4 skeletons and then 8."
  code: |-
    var_1 = rpg.encounterDifficulty(partyLevels=[3, 3], monster="skeleton", count=4)
    var_2 = rpg.encounterDifficulty(partyLevels=[3, 3], monster="skeleton", count=8)

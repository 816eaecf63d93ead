tools:
- name: rpg.encounter_difficulty
  description: Rate how dangerous a fight is for a party in a tabletop role-playing game.
  parameters:
    party_levels: {type: array, items: {type: integer}, required: true, description: The level of each player character.}
    monsters: {type: array, required: true, items: {type: object, properties: {name: string, count: integer}, required: [name, count]}, description: "The foes, each with its name in the singular and its count."}
    surprised: {type: boolean, description: Whether the party is caught off guard.}
- name: garden.rain_harvest
  description: Compute how many litres of water a roof collects.
  parameters:
    roof_m2: {type: number, required: true, description: The area of the roof in square metres.}
    rain_mm: {type: number, required: true, description: The rainfall in millimetres.}
    roofing: {enum: [tile, metal, thatch, green], description: The material that covers the roof.}
requests:
- query: "Three level 4 heroes get ambushed by five goblins and a bugbear. Too much?"
  code: |-
    var_1 = rpg.encounter_difficulty(party_levels=[4, 4, 4], monsters=[{"name": "goblin", "count": 5}, {"name": "bugbear", "count": 1}], surprised=True)
- query: "The forecast promises 22 mm tonight and I have 3 empty butts. How much will run off the 85 m² tiled house, the 14 m² tin shed and the 20 m² sedum-covered garage?"
  code: |-
    var_1 = garden.rain_harvest(roof_m2=85.0, rain_mm=22.0, roofing="tile")
    var_2 = garden.rain_harvest(roof_m2=14.0, rain_mm=22.0, roofing="metal")
    var_3 = garden.rain_harvest(roof_m2=20.0, rain_mm=22.0, roofing="green")
- query: How much treasure should two trolls drop for a party of levels 6 and 7?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My players are levels 5, 5, 6 and 7. For the finale I'm torn between a single hydra and a pair of wyverns. Rate each option."
  code: |-
    var_1 = rpg.encounter_difficulty(party_levels=[5, 5, 6, 7], monsters=[{"name": "hydra", "count": 1}])
    var_2 = rpg.encounter_difficulty(party_levels=[5, 5, 6, 7], monsters=[{"name": "wyvern", "count": 2}])
- query: "3 cm of rain on a 6 by 4 metre roof, litres?"
  code: var_1 = garden.rain_harvest(roof_m2=24.0, rain_mm=30.0)
- query: What gutter width does a 120 m² metal roof need for 50 mm of rain?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two things before the weekend. Can characters of levels 2 and 3 handle 4 skeletons? And how much water will my 48 m² thatched cottage catch from 9.5 mm?"
  code: |-
    var_1 = rpg.encounter_difficulty(party_levels=[2, 3], monsters=[{"name": "skeleton", "count": 4}])
    var_2 = garden.rain_harvest(roof_m2=48.0, rain_mm=9.5, roofing="thatch")
- query: Are six ghouls too many for my group?
  code: |-
    var_1 = ask_user(question="What are the levels of the party?")
    var_2 = rpg.encounter_difficulty(party_levels=var_1, monsters=[{"name": "ghoul", "count": 6}])
- query: "Our school roof is 310 square metres. June, July and August usually bring 61, 38 and 74 mm. What can we gather in each month?"
  code: |-
    var_1 = garden.rain_harvest(roof_m2=310.0, rain_mm=61.0)
    var_2 = garden.rain_harvest(roof_m2=310.0, rain_mm=38.0)
    var_3 = garden.rain_harvest(roof_m2=310.0, rain_mm=74.0)
- query: What's the dialling code for Peru?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "solo level 9 vs one medusa, he knows she's there"
  code: |-
    var_1 = rpg.encounter_difficulty(party_levels=[9], monsters=[{"name": "medusa", "count": 1}], surprised=False)
- query: "The cleric may miss Thursday's session. Check 3 ogres against the full party of levels 4, 5 and 5, and against just the two level 5s."
  code: |-
    var_1 = rpg.encounter_difficulty(party_levels=[4, 5, 5], monsters=[{"name": "ogre", "count": 3}])
    var_2 = rpg.encounter_difficulty(party_levels=[5, 5], monsters=[{"name": "ogre", "count": 3}])

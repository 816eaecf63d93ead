tools:
- name: getPokemon
  description: "Get a Pokemon's types, stats and evolutions."
  parameters:
    name: {type: string, required: true, description: "The Pokemon's name."}
    generation: {type: integer, description: "The game generation."}
- name: getTypeMatchup
  description: "Get the damage multiplier of one type against another."
  parameters:
    attackType: {type: string, required: true, description: "The attacking type."}
    defendType: {type: string, required: true, description: "The defending type."}
- name: findEncounters
  description: "List where a Pokemon can be caught."
  parameters:
    name: {type: string, required: true, description: "The Pokemon's name."}
    version: {type: string, required: true, description: "The game version, e.g. Ruby."}
requests:
- query: "At what level does Magikarp evolve?"
  code: |-
    var_1 = getPokemon(name="Magikarp")
- query: "Does electric do anything against ground?"
  code: |-
    var_1 = getTypeMatchup(attackType="electric", defendType="ground")
- query: "Where is Ralts hiding in Emerald?"
  code: |-
    var_1 = findEncounters(name="Ralts", version="Emerald")
- query: "What type was Clefairy in generation 3?"
  code: |-
    var_1 = getPokemon(name="Clefairy", generation=3)
- query: "How badly is a dragon type hurt by ice moves?"
  code: |-
    var_1 = getTypeMatchup(attackType="ice", defendType="dragon")
- query: "How do I get an Eevee in Platinum?"
  code: |-
    var_1 = findEncounters(name="Eevee", version="Platinum")
- query: "Where can I catch Dratini in the version I'm playing?"
  code: |-
    var_1 = ask_user(question="What is the game version?")
    var_2 = findEncounters(name="Dratini", version=var_1)
- query: "Check fire and fighting attacks against steel and against rock."
  code: |-
    var_1 = getTypeMatchup(attackType="fire", defendType="steel")
    var_2 = getTypeMatchup(attackType="fire", defendType="rock")
    var_3 = getTypeMatchup(attackType="fighting", defendType="steel")
    var_4 = getTypeMatchup(attackType="fighting", defendType="rock")
- query: "Who's faster, Jolteon or Crobat?"
  code: |-
    var_1 = getPokemon(name="Jolteon")
    var_2 = getPokemon(name="Crobat")
- query: "I'm replaying Crystal. Tell me where to find Mareep and Heracross. Show me the generation 2 stats for Ampharos. Also, is bug effective against psychic?"
  code: |-
    var_1 = findEncounters(name="Mareep", version="Crystal")
    var_2 = findEncounters(name="Heracross", version="Crystal")
    var_3 = getPokemon(name="Ampharos", generation=2)
    var_4 = getTypeMatchup(attackType="bug", defendType="psychic")
- query: "Find Scyther in Red, Yellow and Gold."
  code: |-
    var_1 = findEncounters(name="Scyther", version="Red")
    var_2 = findEncounters(name="Scyther", version="Yellow")
    var_3 = findEncounters(name="Scyther", version="Gold")
- query: "What is my holographic Charizard card worth?"
  code: "#Unanswerable_Invalid_Query_Error"

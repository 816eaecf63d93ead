tools:
- name: element.by_name
  description: Look up a property of a chemical element given its name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The English name of the element in lower case."}
    property: {enum: [atomic_mass, melting_point, boiling_point, density, electronegativity], required: true, description: "The property wanted."}
- name: element.by_number
  description: Identify the element with a given atomic number.
  read_only: true
  parameters:
    z: {type: integer, required: true, description: "The number of protons."}
- name: element.electron_configuration
  description: Write out the electron configuration of an atom or ion.
  read_only: true
  parameters:
    symbol: {type: string, required: true, description: "The chemical symbol, e.g. Mg."}
    charge: {type: integer, default: 0, description: "The charge of the ion."}
    shorthand: {type: boolean, description: "Whether to abbreviate with a noble gas core. Written in full by default."}
requests:
- query: "How hot before tungsten turns liquid?"
  code: var_1 = element.by_name(name="tungsten", property="melting_point")
- query: "Iron forms two common ions, with charges of +2 and +3, and our textbook says on page 88 that the second is the more stable. Show the orbital filling of each in noble gas notation so that I can see why."
  code: |-
    var_1 = element.electron_configuration(symbol="Fe", charge=2, shorthand=True)
    var_2 = element.electron_configuration(symbol="Fe", charge=3, shorthand=True)
- query: "Who discovered polonium?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The crossword clues are just numbers: elements 34, 57 and 83."
  code: |-
    var_1 = element.by_number(z=34)
    var_2 = element.by_number(z=57)
    var_3 = element.by_number(z=83)
- query: "An atom has 47 protons and 61 neutrons. What is it?"
  code: var_1 = element.by_number(z=47)
- query: "What does a gram of rhodium cost?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Density and melting point for gold, and the same for lead."
  code: |-
    var_1 = element.by_name(name="gold", property="density")
    var_2 = element.by_name(name="gold", property="melting_point")
    var_3 = element.by_name(name="lead", property="density")
    var_4 = element.by_name(name="lead", property="melting_point")
- query: "e- config of S2-"
  code: var_1 = element.electron_configuration(symbol="S", charge=-2)
- query: "How strongly does chlorine pull on shared electrons, and how are its own electrons arranged?"
  code: |-
    var_1 = element.by_name(name="chlorine", property="electronegativity")
    var_2 = element.electron_configuration(symbol="Cl")
- query: "What's the boiling point of ethanol?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "atomic weight of Sn"
  code: var_1 = element.by_name(name="tin", property="atomic_mass")
- query: "Which boils off first from liquid air, argon or nitrogen? Also what's number 118 called?"
  code: |-
    var_1 = element.by_name(name="argon", property="boiling_point")
    var_2 = element.by_name(name="nitrogen", property="boiling_point")
    var_3 = element.by_number(z=118)

tools:
- name: periodic.property
  description: Look up one physical property of a chemical element.
  parameters:
    symbol: {type: string, required: true, description: "The chemical symbol of the element, e.g. Zn."}
    property: {enum: [density, melting_point, electronegativity, atomic_radius], required: true, description: The property to look up.}
    with_source: {type: boolean, description: Whether to name the handbook from which the value comes.}
- name: periodic.electron_config
  description: Write out how the electrons of an atom or ion are arranged.
  parameters:
    symbol: {type: string, required: true, description: "The chemical symbol of the element, e.g. Zn."}
    charge: {type: integer, default: 0, description: "The charge of the ion, negative for an anion."}
    shorthand: {type: boolean, description: Whether to abbreviate the inner shells with a noble gas.}
- name: periodic.discovery
  description: Tell who discovered an element and in which year.
  parameters:
    symbol: {type: string, required: true, description: "The chemical symbol of the element, e.g. Zn."}
requests:
- query: How hot does tungsten have to get before it turns liquid?
  code: var_1 = periodic.property(symbol="W", property="melting_point")
- query: "For Monday's lesson on transition metals, write the orbitals of neutral iron, of Fe2+ and of Fe3+, all in noble gas notation."
  code: |-
    var_1 = periodic.electron_config(symbol="Fe", shorthand=True)
    var_2 = periodic.electron_config(symbol="Fe", charge=2, shorthand=True)
    var_3 = periodic.electron_config(symbol="Fe", charge=3, shorthand=True)
- query: Which country mines the most cobalt?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm choosing a metal for casting 30 small weights. For lead and for tin, I need to know how dense it is and where it melts."
  code: |-
    var_1 = periodic.property(symbol="Pb", property="density")
    var_2 = periodic.property(symbol="Pb", property="melting_point")
    var_3 = periodic.property(symbol="Sn", property="density")
    var_4 = periodic.property(symbol="Sn", property="melting_point")
- query: "S2- subshells, written out in full"
  code: var_1 = periodic.electron_config(symbol="S", charge=-2, shorthand=False)
- query: What's the thermal conductivity of Ag?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My poster on gallium needs three boxes: who found it, how its electrons are arranged, and how big its atom is, with a reference for that last figure."
  code: |-
    var_1 = periodic.discovery(symbol="Ga")
    var_2 = periodic.electron_config(symbol="Ga")
    var_3 = periodic.property(symbol="Ga", property="atomic_radius", with_source=True)
- messages:
  - {role: user, content: "Density of Os?"}
  - {role: assistant, content: 'var_1 = periodic.property(symbol="Os", property="density")'}
  query: and who first isolated it?
  code: var_1 = periodic.discovery(symbol="Os")
- query: "To rank some bonds by polarity I must know how strongly fluorine, oxygen and carbon each attract shared electrons."
  code: |-
    var_1 = periodic.property(symbol="F", property="electronegativity")
    var_2 = periodic.property(symbol="O", property="electronegativity")
    var_3 = periodic.property(symbol="C", property="electronegativity")
- query: How long is a rugby match?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Since when have we known about helium?
  code: var_1 = periodic.discovery(symbol="He")
- query: "Give configurations for sodium and chlorine ions with charges of +1 and -1 respectively."
  code: |-
    var_1 = periodic.electron_config(symbol="Na", charge=1)
    var_2 = periodic.electron_config(symbol="Cl", charge=-1)

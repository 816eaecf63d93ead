tools:
- name: thermo.heating_energy
  description: Compute the heat needed to warm a body from one temperature to another.
  parameters:
    material: {type: string, required: true, description: The substance in lower case.}
    mass_kg: {type: number, required: true, description: The mass in kilograms.}
    end_c: {type: number, required: true, description: The final temperature in degrees Celsius.}
    start_c: {type: number, default: 20, description: The initial temperature in degrees Celsius.}
    efficiency: {type: number, description: "The share of the heat that reaches the body, from 0 to 1."}
- name: thermo.linear_expansion
  description: Compute how much longer a bar becomes when it is warmed.
  parameters:
    material: {type: string, required: true, description: The substance in lower case.}
    length_m: {type: number, required: true, description: The cold length in metres.}
    delta_c: {type: number, required: true, description: The rise in temperature in degrees.}
requests:
- query: "An 85% efficient kettle takes 750 g of water from 12 °C to 100 °C. How many joules does it draw?"
  code: var_1 = thermo.heating_energy(material="water", mass_kg=0.75, end_c=100.0, start_c=12.0, efficiency=0.85)
- query: "The architect hasn't settled on copper, zinc or aluminium for the 14 m roof strips. The roof gets 65 degrees hotter between January and July. How much movement must I allow for each metal?"
  code: |-
    var_1 = thermo.linear_expansion(material="copper", length_m=14.0, delta_c=65.0)
    var_2 = thermo.linear_expansion(material="zinc", length_m=14.0, delta_c=65.0)
    var_3 = thermo.linear_expansion(material="aluminium", length_m=14.0, delta_c=65.0)
- query: How many minutes will 3 kg of water take to cool from 90 to 40 degrees?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A steel rod, 2.5 m long and weighing 6 kg, is taken from 15 °C to 215 °C in a furnace. Determine (i) the heat that it absorbs and (ii) its increase in length."
  code: |-
    var_1 = thermo.heating_energy(material="steel", mass_kg=6.0, end_c=215.0, start_c=15.0)
    var_2 = thermo.linear_expansion(material="steel", length_m=2.5, delta_c=200.0)
- query: "120 m concrete deck, 30 degrees warmer. growth?"
  code: var_1 = thermo.linear_expansion(material="concrete", length_m=120.0, delta_c=30.0)
- query: What load will snap a 2 m brass bar at 80 degrees?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm comparing fillings for a heat store that will be charged to 80 °C. How much energy goes into 200 kg of sand, 150 kg of granite and 90 kg of water? The water comes out of the main at 8 °C."
  code: |-
    var_1 = thermo.heating_energy(material="sand", mass_kg=200.0, end_c=80.0)
    var_2 = thermo.heating_energy(material="granite", mass_kg=150.0, end_c=80.0)
    var_3 = thermo.heating_energy(material="water", mass_kg=90.0, end_c=80.0, start_c=8.0)
- query: Energy to bring some olive oil up to 180 C?
  code: |-
    var_1 = ask_user(question="What is the mass in kilograms?")
    var_2 = thermo.heating_energy(material="olive oil", mass_kg=var_1, end_c=180.0)
- query: "Warming 2 kg of milk to 72 degrees, what do I use on gas at 40% efficiency, and on induction at 90%?"
  code: |-
    var_1 = thermo.heating_energy(material="milk", mass_kg=2.0, end_c=72.0, efficiency=0.4)
    var_2 = thermo.heating_energy(material="milk", mass_kg=2.0, end_c=72.0, efficiency=0.9)
- query: Who directed Tokyo Story?
  code: "#Unanswerable_Invalid_Query_Error"
- query: heat to get half a tonne of iron to 900 C
  code: var_1 = thermo.heating_energy(material="iron", mass_kg=500.0, end_c=900.0)
- query: "Glass tubes of 60 cm and 1.8 m are warmed by 150 and 45 degrees respectively. By how much does each stretch?"
  code: |-
    var_1 = thermo.linear_expansion(material="glass", length_m=0.6, delta_c=150.0)
    var_2 = thermo.linear_expansion(material="glass", length_m=1.8, delta_c=45.0)

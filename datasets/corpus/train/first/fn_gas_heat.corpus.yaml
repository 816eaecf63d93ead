tools:
- name: thermo_gas_pressure
  description: Pressure of an ideal gas in a closed vessel.
  parameters:
    moles: {type: number, required: true, description: "The amount of gas in moles."}
    liters: {type: number, required: true, description: "The volume of the vessel in liters."}
    kelvin: {type: number, description: "The absolute temperature. The default is 298."}
    output: {enum: [kPa, atm, bar], description: "The pressure unit. The default is kPa."}
- name: thermo_heat_needed
  description: Energy required to warm a substance with no change of phase.
  parameters:
    substance: {type: string, required: true, description: "The name of the material."}
    mass_g: {type: integer, required: true, description: "The mass in grams."}
    start_c: {type: integer, required: true, description: "The initial temperature in Celsius."}
    end_c: {type: integer, required: true, description: "The final temperature in Celsius."}
- name: thermo_carnot_limit
  description: The highest possible efficiency of a heat engine.
  parameters:
    hot_k: {type: integer, required: true, description: "The temperature of the heat source in kelvin."}
    cold_k: {type: integer, required: true, description: "The temperature of the heat sink in kelvin."}
requests:
- query: "An engine dumps heat at 310 K and takes it in at 850 K. Best case efficiency?"
  code: var_1 = thermo_carnot_limit(hot_k=850, cold_k=310)
- query: "On a camping trip, Lars puts 1.5 kg of water into a 400 g aluminium pot. Both have stood outside overnight and are at 6 degrees. His stove takes 9 minutes to bring them to 95. How much heat goes into the water, and how much into the pot?"
  code: |-
    var_1 = thermo_heat_needed(substance="water", mass_g=1500, start_c=6, end_c=95)
    var_2 = thermo_heat_needed(substance="aluminium", mass_g=400, start_c=6, end_c=95)
- query: "How much energy melts 300 g of ice at 0 °C?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "2.5 mol argon in a 12 L cylinder, pressure in bar"
  code: var_1 = thermo_gas_pressure(moles=2.5, liters=12.0, output="bar")
- query: "A syringe traps 0.002 mol of air at 293 K in 50 mL and is then squeezed to 20 mL at the same temperature. Pressure before and after, in atmospheres."
  code: |-
    var_1 = thermo_gas_pressure(moles=0.002, liters=0.05, kelvin=293.0, output="atm")
    var_2 = thermo_gas_pressure(moles=0.002, liters=0.02, kelvin=293.0, output="atm")
- query: "What's the rms speed of nitrogen molecules at 400 K?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our steam is at 810 K. The river we cool with is 277 K in winter and 297 K in summer. Theoretical ceiling in each season?"
  code: |-
    var_1 = thermo_carnot_limit(hot_k=810, cold_k=277)
    var_2 = thermo_carnot_limit(hot_k=810, cold_k=297)
- query: "Joules to get 250 grams of olive oil up to 170 from 20?"
  code: var_1 = thermo_heat_needed(substance="olive oil", mass_g=250, start_c=20, end_c=170)
- query: "A 40 L tank holds 3 moles at 600 K. Find its pressure, and the Carnot efficiency if it serves as the source for a sink at 300 K."
  code: |-
    var_1 = thermo_gas_pressure(moles=3.0, liters=40.0, kelvin=600.0)
    var_2 = thermo_carnot_limit(hot_k=600, cold_k=300)
- query: "State the third law of thermodynamics."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How hard does half a mole of helium at 77 K press on a 1.2 liter flask?"
  code: var_1 = thermo_gas_pressure(moles=0.5, liters=1.2, kelvin=77.0)
- query: "Heat for 100 g of copper from 25 to 200 C. Same for lead and glass."
  code: |-
    var_1 = thermo_heat_needed(substance="copper", mass_g=100, start_c=25, end_c=200)
    var_2 = thermo_heat_needed(substance="lead", mass_g=100, start_c=25, end_c=200)
    var_3 = thermo_heat_needed(substance="glass", mass_g=100, start_c=25, end_c=200)

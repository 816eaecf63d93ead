tools:
- name: rxn.balance
  description: Balance a chemical equation.
  parameters:
    reactants: {type: "list[string]", required: true, description: "The formulas of the starting substances."}
    products: {type: "list[string]", required: true, description: "The formulas of the substances formed."}
- name: rxn.percent_yield
  description: Compare the mass obtained in a reaction with the theoretical mass.
  parameters:
    actual_g: {type: number, required: true, description: "The mass that was isolated, in grams."}
    theoretical_g: {type: number, required: true, description: "The greatest possible mass, in grams."}
- name: rxn.gibbs_energy
  description: Calculate the free energy change, which tells whether a reaction is spontaneous.
  parameters:
    enthalpy_kj: {type: number, required: true, description: "The enthalpy change in kJ/mol, negative when heat is released."}
    entropy_j: {type: number, required: true, description: "The entropy change in J/(mol K)."}
    temperature_k: {type: integer, description: "The temperature in kelvin. Standard 298 K is the default."}
requests:
- query: "Put the coefficients in: C3H8 + O2 → CO2 + H2O"
  code: var_1 = rxn.balance(reactants=["C3H8", "O2"], products=["CO2", "H2O"])
- query: "In a lime kiln CaCO3 breaks down into CaO and CO2, with ΔH = 178 kJ/mol and ΔS = 161 J/mol·K. Write the balanced equation, then say whether it goes by itself at 600 K and at 1200 K."
  code: |-
    var_1 = rxn.balance(reactants=["CaCO3"], products=["CaO", "CO2"])
    var_2 = rxn.gibbs_energy(enthalpy_kj=178.0, entropy_j=161.0, temperature_k=600)
    var_3 = rxn.gibbs_energy(enthalpy_kj=178.0, entropy_j=161.0, temperature_k=1200)
- query: "The rate doubles between 300 K and 310 K. What's the activation energy?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Should have got 2.6 g of aspirin, ended up with 1850 mg. Yield?"
  code: var_1 = rxn.percent_yield(actual_g=1.85, theoretical_g=2.6)
- query: "Every group could have made 5.4 g at best. They handed in 4.1, 3.75 and 5.0. Percentages?"
  code: |-
    var_1 = rxn.percent_yield(actual_g=4.1, theoretical_g=5.4)
    var_2 = rxn.percent_yield(actual_g=3.75, theoretical_g=5.4)
    var_3 = rxn.percent_yield(actual_g=5.0, theoretical_g=5.4)
- query: "Draw the Lewis structure of SO3."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Balance Al with HCl giving AlCl3 and H2, and also KClO3 giving KCl and O2."
  code: |-
    var_1 = rxn.balance(reactants=["Al", "HCl"], products=["AlCl3", "H2"])
    var_2 = rxn.balance(reactants=["KClO3"], products=["KCl", "O2"])
- query: "A reaction gives off 92 kJ per mole and its entropy falls by 199 J/K per mole. ΔG?"
  code: var_1 = rxn.gibbs_energy(enthalpy_kj=-92.0, entropy_j=-199.0)
- query: "We burned Mg in O2 to get MgO and collected 0.71 g out of a possible 0.83. I need the equation balanced and our yield."
  code: |-
    var_1 = rxn.balance(reactants=["Mg", "O2"], products=["MgO"])
    var_2 = rxn.percent_yield(actual_g=0.71, theoretical_g=0.83)
- query: "What colour does strontium turn a flame?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is it spontaneous at 310 K, dS 45, dH 12.5"
  code: var_1 = rxn.gibbs_energy(enthalpy_kj=12.5, entropy_j=45.0, temperature_k=310)
- query: "Step one gave 12 g where 15 was possible, step two 6.3 of 9.8. Yield per step."
  code: |-
    var_1 = rxn.percent_yield(actual_g=12.0, theoretical_g=15.0)
    var_2 = rxn.percent_yield(actual_g=6.3, theoretical_g=9.8)

tools:
- name: balance_equation
  description: "Balance a chemical equation."
  read_only: true
  parameters:
    reactants: {type: "list[string]", required: true, description: "Formulas of the reactants."}
    products: {type: "list[string]", required: true, description: "Formulas of the products."}
- name: percent_yield
  description: "Calculate the percent yield of a reaction."
  read_only: true
  parameters:
    actual: {type: number, required: true, description: "Mass obtained in grams."}
    theoretical: {type: number, required: true, description: "Maximum possible mass in grams."}
- name: grams_to_moles
  description: "Convert a mass of a compound to moles."
  read_only: true
  parameters:
    formula: {type: string, required: true, description: "Chemical formula."}
    grams: {type: number, required: true, description: "Mass in grams."}
    sig_figs: {type: integer, description: "Significant figures in the result."}
requests:
- query: "Balance C3H8 + O2 -> CO2 + H2O."
  code: |-
    var_1 = balance_equation(reactants=["C3H8", "O2"], products=["CO2", "H2O"])
- query: "What are the coefficients when KClO3 decomposes into KCl and O2?"
  code: |-
    var_1 = balance_equation(reactants=["KClO3"], products=["KCl", "O2"])
- query: "I expected 8.45 g of aspirin but only recovered 6.12 g. What is my yield?"
  code: |-
    var_1 = percent_yield(actual=6.12, theoretical=8.45)
- query: "How many moles are in 73.5 grams of H2SO4?"
  code: |-
    var_1 = grams_to_moles(formula="H2SO4", grams=73.5)
- query: "Convert 250 mg of NaHCO3 to moles with three significant figures."
  code: |-
    var_1 = grams_to_moles(formula="NaHCO3", grams=0.25, sig_figs=3)
- query: "How many moles is 90 g of water?"
  code: |-
    var_1 = grams_to_moles(formula="H2O", grams=90)
- query: "Convert 10 g each of MgO, AgNO3 and CaCl2 to moles."
  code: |-
    var_1 = grams_to_moles(formula="MgO", grams=10)
    var_2 = grams_to_moles(formula="AgNO3", grams=10)
    var_3 = grams_to_moles(formula="CaCl2", grams=10)
- query: "Three students got 2.9, 3.4 and 3.75 g out of a possible 4.1 g. Calculate each percent yield."
  code: |-
    var_1 = percent_yield(actual=2.9, theoretical=4.1)
    var_2 = percent_yield(actual=3.4, theoretical=4.1)
    var_3 = percent_yield(actual=3.75, theoretical=4.1)
- query: "We reacted Al with Cl2 to make AlCl3. We started with 5.4 g of Al. The theoretical yield was 26.7 g, and we collected 22.3 g. Please balance the equation, convert the aluminum to moles and find the percent yield."
  code: |-
    var_1 = balance_equation(reactants=["Al", "Cl2"], products=["AlCl3"])
    var_2 = grams_to_moles(formula="Al", grams=5.4)
    var_3 = percent_yield(actual=22.3, theoretical=26.7)
- query: "Balance both N2 + H2 -> NH3 and Fe2O3 + CO -> Fe + CO2."
  code: |-
    var_1 = balance_equation(reactants=["N2", "H2"], products=["NH3"])
    var_2 = balance_equation(reactants=["Fe2O3", "CO"], products=["Fe", "CO2"])
- query: "To four significant figures, how many moles are in 18.2 g of KBr and 44.9 g of ZnS?"
  code: |-
    var_1 = grams_to_moles(formula="KBr", grams=18.2, sig_figs=4)
    var_2 = grams_to_moles(formula="ZnS", grams=44.9, sig_figs=4)
- query: "Download the safety data sheet for toluene."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: chem.molarity
  description: Compute the molar concentration of a solution from the amount of solute and the volume.
  read_only: true
  parameters:
    moles: {type: number, required: true, description: "The amount of dissolved substance in moles."}
    volume_l: {type: number, required: true, description: "The volume of the solution in liters."}
- name: chem.stock_volume
  description: Find how much stock solution is needed to prepare a dilution.
  read_only: true
  parameters:
    stock_molar: {type: number, required: true, description: "The concentration of the stock in mol/L."}
    target_molar: {type: number, required: true, description: "The desired concentration in mol/L."}
    final_ml: {type: integer, required: true, description: "The volume to be prepared, in milliliters."}
- name: chem.formula_weight
  description: Get the molar mass of a compound.
  read_only: true
  parameters:
    formula: {type: string, required: true, description: "The chemical formula, such as KBr, not the name."}
    decimals: {type: integer, default: 2, description: "The number of decimal places in the answer."}
requests:
- query: "I need 250 mL of 0.1 M acid and the bottle on the shelf is 6 M. How much do I pipette?"
  code: var_1 = chem.stock_volume(stock_molar=6.0, target_molar=0.1, final_ml=250)
- query: "molar masses of water, ammonia and carbon dioxide to 4 places"
  code: |-
    var_1 = chem.formula_weight(formula="H2O", decimals=4)
    var_2 = chem.formula_weight(formula="NH3", decimals=4)
    var_3 = chem.formula_weight(formula="CO2", decimals=4)
- query: "At what temperature does a 2 M solution of NaCl boil?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A 500 mL flask is filled to the mark after 0.15 mol of sucrose is added. State the concentration."
  code: var_1 = chem.molarity(moles=0.15, volume_l=0.5)
- query: "Tomorrow's practical has two benches working from the same 2 M copper sulfate stock. The first bench, 12 pupils, wants 100 mL at 0.5 M, and the second wants a whole liter at 0.05 M. Work out the stock for each, and remind me what a mole of CuSO4 weighs."
  code: |-
    var_1 = chem.stock_volume(stock_molar=2.0, target_molar=0.5, final_ml=100)
    var_2 = chem.stock_volume(stock_molar=2.0, target_molar=0.05, final_ml=1000)
    var_3 = chem.formula_weight(formula="CuSO4")
- query: "Balance Fe + O2 -> Fe2O3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How many grams per mole is Ca(NO3)2?"
  code: var_1 = chem.formula_weight(formula="Ca(NO3)2")
- query: "What concentration do 0.4 mol give in 2 L, and in 5 L?"
  code: |-
    var_1 = chem.molarity(moles=0.4, volume_l=2.0)
    var_2 = chem.molarity(moles=0.4, volume_l=5.0)
- query: "Give me the formula weight of KMnO4 and also the molarity of 0.02 moles of it in 0.8 liters."
  code: |-
    var_1 = chem.formula_weight(formula="KMnO4")
    var_2 = chem.molarity(moles=0.02, volume_l=0.8)
- query: "Is it safe to store 12 M hydrochloric acid next to bleach?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dilute 1.5M tris down to 50 mM, 40 ml total"
  code: var_1 = chem.stock_volume(stock_molar=1.5, target_molar=0.05, final_ml=40)
- query: "For a calibration curve I'm making 50 mL standards of 0.01, 0.02, 0.04 and 0.08 M out of a 1 M stock. Aliquots please."
  code: |-
    var_1 = chem.stock_volume(stock_molar=1.0, target_molar=0.01, final_ml=50)
    var_2 = chem.stock_volume(stock_molar=1.0, target_molar=0.02, final_ml=50)
    var_3 = chem.stock_volume(stock_molar=1.0, target_molar=0.04, final_ml=50)
    var_4 = chem.stock_volume(stock_molar=1.0, target_molar=0.08, final_ml=50)

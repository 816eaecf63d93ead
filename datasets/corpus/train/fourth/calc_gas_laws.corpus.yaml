tools:
- name: ideal_gas_pressure
  description: "Compute the pressure of an ideal gas."
  parameters:
    moles: {type: number, required: true, description: "Amount of gas in mol."}
    volume: {type: number, required: true, description: "Volume in liters."}
    temperature: {type: number, required: true, description: "Temperature in kelvin."}
    output_unit: {type: string, enum: ["atm", "kPa", "bar"], default: "atm", description: "Unit of the result."}
- name: molar_mass
  description: "Get the molar mass of a compound."
  parameters:
    formula: {type: string, required: true, description: "Chemical formula, e.g. NaCl."}
    breakdown: {type: boolean, default: false, description: "Whether to list each element's contribution."}
- name: dilution_volume
  description: "Find the volume of stock needed for a dilution."
  parameters:
    stock_molarity: {type: number, required: true, description: "Stock concentration in M."}
    target_molarity: {type: number, required: true, description: "Desired concentration in M."}
    final_ml: {type: number, required: true, description: "Final volume in mL."}
requests:
- query: "What pressure do 2.4 moles of argon exert in a 15 L tank at 305 K?"
  code: |-
    var_1 = ideal_gas_pressure(moles=2.4, volume=15, temperature=305)
- query: "At 410 K, a 3.2 liter vessel holds 0.85 mol of gas. Give me its pressure in kilopascals."
  code: |-
    var_1 = ideal_gas_pressure(moles=0.85, volume=3.2, temperature=410, output_unit="kPa")
- query: "How much does one mole of Ca3(PO4)2 weigh?"
  code: |-
    var_1 = molar_mass(formula="Ca3(PO4)2")
- query: "Get the molar mass of ammonia and show what each element contributes."
  code: |-
    var_1 = molar_mass(formula="NH3", breakdown=True)
- query: "I need to make 250 mL of 0.15 M HCl from a 6 M stock. How much stock should I measure out?"
  code: |-
    var_1 = dilution_volume(stock_molarity=6, target_molarity=0.15, final_ml=250)
- query: "How much 2 M buffer goes into 1.5 liters of a 0.05 M solution?"
  code: |-
    var_1 = dilution_volume(stock_molarity=2, target_molarity=0.05, final_ml=1500)
- query: "Find the molar masses of KMnO4, C8H10N4O2, Fe2(SO4)3 and LiAlH4."
  code: |-
    var_1 = molar_mass(formula="KMnO4")
    var_2 = molar_mass(formula="C8H10N4O2")
    var_3 = molar_mass(formula="Fe2(SO4)3")
    var_4 = molar_mass(formula="LiAlH4")
- query: "Compute the pressure in bar of 5 mol of gas in 40 L at 250 K, 300 K and 350 K."
  code: |-
    var_1 = ideal_gas_pressure(moles=5, volume=40, temperature=250, output_unit="bar")
    var_2 = ideal_gas_pressure(moles=5, volume=40, temperature=300, output_unit="bar")
    var_3 = ideal_gas_pressure(moles=5, volume=40, temperature=350, output_unit="bar")
- query: "I am setting up tomorrow's teaching lab. The students will need the molar mass of CuSO4. I also have to dilute a 1.5 M stock to get 500 mL at 0.2 M. For the demonstration, I need the pressure of 0.3 mol of helium in a 2 L flask at 295 K. Please run these numbers."
  code: |-
    var_1 = molar_mass(formula="CuSO4")
    var_2 = dilution_volume(stock_molarity=1.5, target_molarity=0.2, final_ml=500)
    var_3 = ideal_gas_pressure(moles=0.3, volume=2, temperature=295)
- query: "From a 4 M stock, how much do I need for 100 mL at 0.5 M and for 750 mL at 0.08 M?"
  code: |-
    var_1 = dilution_volume(stock_molarity=4, target_molarity=0.5, final_ml=100)
    var_2 = dilution_volume(stock_molarity=4, target_molarity=0.08, final_ml=750)
- query: "Give me the molar mass of SF6 along with the pressure of 1.1 mol of it in 9 L at 288 K."
  code: |-
    var_1 = molar_mass(formula="SF6")
    var_2 = ideal_gas_pressure(moles=1.1, volume=9, temperature=288)
- query: "Order two bottles of acetone for the lab."
  code: "#Unanswerable_Invalid_Query_Error"

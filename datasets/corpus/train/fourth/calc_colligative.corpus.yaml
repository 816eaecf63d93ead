tools:
- name: freezing_point_depression
  description: "Calculate how much a solute lowers the freezing point."
  parameters:
    molality: {type: number, required: true, description: "Concentration in mol/kg."}
    solvent: {type: string, default: "water", description: "Name of the solvent."}
    vant_hoff: {type: number, default: 1, description: "Particles formed per formula unit."}
- name: gibbs_free_energy
  description: "Calculate the free energy change of a reaction."
  parameters:
    enthalpy: {type: number, required: true, description: "Enthalpy change in kJ/mol."}
    entropy: {type: number, required: true, description: "Entropy change in J/(mol K)."}
    temperature: {type: number, default: 298.15, description: "Temperature in kelvin."}
requests:
- query: "How much lower is the freezing point of a 0.85 molal sugar solution?"
  code: |-
    var_1 = freezing_point_depression(molality=0.85)
- query: "Find the freezing point depression of 0.3 mol/kg naphthalene in benzene."
  code: |-
    var_1 = freezing_point_depression(molality=0.3, solvent="benzene")
- query: "Road salt brine is 2.4 molal with a van 't Hoff factor of 1.9. How far does its freezing point drop?"
  code: |-
    var_1 = freezing_point_depression(molality=2.4, vant_hoff=1.9)
- query: "Calculate delta G when delta H is -92.4 kJ/mol and delta S is -198.7 J/(mol K)."
  code: |-
    var_1 = gibbs_free_energy(enthalpy=-92.4, entropy=-198.7)
- query: "Is a reaction with an entropy change of 161 J/(mol K) and an enthalpy change of 178 kJ/mol spontaneous at 1,200 K?"
  code: |-
    var_1 = gibbs_free_energy(enthalpy=178, entropy=161, temperature=1200)
- query: "At 310 K, what is the free energy change for an enthalpy of -20 kJ/mol and an entropy of 0.034 kJ/(mol K)?"
  code: |-
    var_1 = gibbs_free_energy(enthalpy=-20, entropy=34, temperature=310)
- query: "With delta H = 57 and delta S = 176, find delta G at 250, 325 and 400 K."
  code: |-
    var_1 = gibbs_free_energy(enthalpy=57, entropy=176, temperature=250)
    var_2 = gibbs_free_energy(enthalpy=57, entropy=176, temperature=325)
    var_3 = gibbs_free_energy(enthalpy=57, entropy=176, temperature=400)
- query: "Compare the freezing point depression at 0.5 and 1.2 molal in cyclohexane and in acetic acid."
  code: |-
    var_1 = freezing_point_depression(molality=0.5, solvent="cyclohexane")
    var_2 = freezing_point_depression(molality=1.2, solvent="cyclohexane")
    var_3 = freezing_point_depression(molality=0.5, solvent="acetic acid")
    var_4 = freezing_point_depression(molality=1.2, solvent="acetic acid")
- query: "My lab report has two calculations left. We made a 0.6 molal solution of a salt that splits into 3 ions. Dissolving it had an enthalpy change of -81 kJ/mol and an entropy change of -45 J/(mol K) at 293 K. Find the freezing point depression and the Gibbs energy."
  code: |-
    var_1 = freezing_point_depression(molality=0.6, vant_hoff=3)
    var_2 = gibbs_free_energy(enthalpy=-81, entropy=-45, temperature=293)
- query: "Two reactions have enthalpies of -286 and 44 kJ/mol and entropies of -163 and 119 J/(mol K), respectively. Get delta G for each."
  code: |-
    var_1 = gibbs_free_energy(enthalpy=-286, entropy=-163)
    var_2 = gibbs_free_energy(enthalpy=44, entropy=119)
- query: "How far does the freezing point fall at molalities of 0.1, 0.75 and 3?"
  code: |-
    var_1 = freezing_point_depression(molality=0.1)
    var_2 = freezing_point_depression(molality=0.75)
    var_3 = freezing_point_depression(molality=3)
- query: "What is the electron configuration of chromium?"
  code: "#Unanswerable_Invalid_Query_Error"

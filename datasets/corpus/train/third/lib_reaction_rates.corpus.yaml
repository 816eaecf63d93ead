tools:
- name: kinetics.arrhenius_k
  description: Compute the rate constant of a reaction at a temperature.
  parameters:
    prefactor: {type: number, required: true, description: The frequency factor in inverse seconds.}
    activation_kj: {type: number, required: true, description: The activation energy in kilojoules per mole.}
    kelvin: {type: number, default: 298, description: The absolute temperature.}
- name: kinetics.enzyme_velocity
  description: Compute the speed of an enzyme reaction by the Michaelis-Menten law.
  parameters:
    vmax: {type: number, required: true, description: The speed at saturation.}
    km: {type: number, required: true, description: The Michaelis constant in millimoles per litre.}
    substrate: {type: number, required: true, description: The concentration of substrate in millimoles per litre.}
    inhibitor: {type: object, properties: {concentration: number, ki: number}, description: "A competitive inhibitor, with its concentration and its constant ki."}
- name: reaction.balance
  description: Balance a chemical equation.
  parameters:
    reactants: {type: array, items: {type: string}, required: true, description: The formulas of the starting substances.}
    products: {type: array, items: {type: string}, required: true, description: The formulas of the substances formed.}
    show_states: {type: boolean, description: "Whether to mark each substance as solid, liquid or gas."}
requests:
- query: "C3H8 + O2 -> CO2 + H2O, coefficients please"
  code: var_1 = reaction.balance(reactants=["C3H8", "O2"], products=["CO2", "H2O"])
- query: "We're predicting how fast a drug breaks down over a 2-year shelf life. Its activation energy is 83 kJ/mol and A is 4500000 per second. Give the rate constant at 278 K, 298 K and 313 K."
  code: |-
    var_1 = kinetics.arrhenius_k(prefactor=4500000.0, activation_kj=83.0, kelvin=278.0)
    var_2 = kinetics.arrhenius_k(prefactor=4500000.0, activation_kj=83.0, kelvin=298.0)
    var_3 = kinetics.arrhenius_k(prefactor=4500000.0, activation_kj=83.0, kelvin=313.0)
- query: How much heat is given off when CH4 and O2 turn into CO2 and H2O?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "An enzyme has a Km of 0.8 mM and a top speed of 42. Find its rate at 2 mM substrate, first alone and then with 0.5 mM of a blocker whose Ki is 0.1."
  code: |-
    var_1 = kinetics.enzyme_velocity(vmax=42.0, km=0.8, substrate=2.0)
    var_2 = kinetics.enzyme_velocity(vmax=42.0, km=0.8, substrate=2.0, inhibitor={"concentration": 0.5, "ki": 0.1})
- query: "v at 250 µM substrate, Km 1.2 mM, Vmax 18"
  code: var_1 = kinetics.enzyme_velocity(vmax=18.0, km=1.2, substrate=0.25)
- query: "At which pH does an enzyme with Vmax 30 and Km 2.5 work best?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the worksheet key, balance the making of Fe2O3 from Fe and O2, and the splitting of KClO3 into KCl and O2. Put phase labels on both."
  code: |-
    var_1 = reaction.balance(reactants=["Fe", "O2"], products=["Fe2O3"], show_states=True)
    var_2 = reaction.balance(reactants=["KClO3"], products=["KCl", "O2"], show_states=True)
- query: "What's k at 350 K for a barrier of 61 kJ/mol?"
  code: |-
    var_1 = ask_user(question="What is the frequency factor?")
    var_2 = kinetics.arrhenius_k(prefactor=var_1, activation_kj=61.0, kelvin=350.0)
- query: "H2O2 decays into H2O and O2. Balance that, and then, with a frequency factor of 80000, compare k for the uncatalysed barrier of 75 kJ/mol and the catalysed one of 56."
  code: |-
    var_1 = reaction.balance(reactants=["H2O2"], products=["H2O", "O2"])
    var_2 = kinetics.arrhenius_k(prefactor=80000.0, activation_kj=75.0)
    var_3 = kinetics.arrhenius_k(prefactor=80000.0, activation_kj=56.0)
- query: Which team won the NBA title in 2011?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ea is 52,000 J/mol, the pre-exponential 1200, and the reactor runs at 410 K. Rate constant?"
  code: var_1 = kinetics.arrhenius_k(prefactor=1200.0, activation_kj=52.0, kelvin=410.0)
- query: "The wild type and the mutant have Vmax of 95 and 60 and Km of 3.1 and 0.7 respectively. Which is faster at 1.5 mM? Compute both."
  code: |-
    var_1 = kinetics.enzyme_velocity(vmax=95.0, km=3.1, substrate=1.5)
    var_2 = kinetics.enzyme_velocity(vmax=60.0, km=0.7, substrate=1.5)

tools:
- name: chem.dilution_volume
  description: Find how much stock solution is needed to make a weaker one.
  parameters:
    stock_molar: {type: number, required: true, description: The concentration of the stock in mol/L.}
    target_molar: {type: number, required: true, description: The concentration wanted in mol/L.}
    final_ml: {type: number, required: true, description: The volume to be prepared in millilitres.}
    show_steps: {type: boolean, description: Whether to print the working.}
- name: chem.buffer_ph
  description: Compute the pH of a buffer made of a weak acid and its salt.
  parameters:
    pka: {type: number, required: true, description: The pKa of the weak acid.}
    acid_molar: {type: number, required: true, description: The concentration of the acid in mol/L.}
    base_molar: {type: number, required: true, description: The concentration of the conjugate base in mol/L.}
    temperature_c: {type: number, default: 25, description: The temperature of the solution in degrees Celsius.}
requests:
- query: "I need 2 litres of 0.1 M HCl and the bottle says 6 M. How much do I measure out?"
  code: var_1 = chem.dilution_volume(stock_molar=6.0, target_molar=0.1, final_ml=2000.0)
- query: "For tomorrow's calibration curve I have to prepare standards of 0.02, 0.05, 0.1 and 0.25 M in 50 mL flasks, all from the 1 M copper sulfate on shelf 3. How much stock goes into each flask?"
  code: |-
    var_1 = chem.dilution_volume(stock_molar=1.0, target_molar=0.02, final_ml=50.0)
    var_2 = chem.dilution_volume(stock_molar=1.0, target_molar=0.05, final_ml=50.0)
    var_3 = chem.dilution_volume(stock_molar=1.0, target_molar=0.1, final_ml=50.0)
    var_4 = chem.dilution_volume(stock_molar=1.0, target_molar=0.25, final_ml=50.0)
- query: What is the freezing point of 250 mL of 0.5 M sodium chloride?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A solution is 0.3 M in acetate and 0.15 M in acetic acid (pKa 4.76). Determine its pH."
  code: var_1 = chem.buffer_ph(pka=4.76, acid_molar=0.15, base_molar=0.3)
- query: "Our enzyme behaves oddly when it is moved from the cold room to the incubator. The buffer has a pKa of 8.06, with 0.04 M acid form and 0.06 M base form. What pH should I expect at 4 °C and at 37 °C?"
  code: |-
    var_1 = chem.buffer_ph(pka=8.06, acid_molar=0.04, base_molar=0.06, temperature_c=4.0)
    var_2 = chem.buffer_ph(pka=8.06, acid_molar=0.04, base_molar=0.06, temperature_c=37.0)
- query: "Homework has two parts. (a) Find the volume of 12 M acid needed for 300 mL of 1.5 M, showing all working. (b) Find the pH of a mixture of 0.2 M formic acid, pKa 3.75, and 0.1 M formate."
  code: |-
    var_1 = chem.dilution_volume(stock_molar=12.0, target_molar=1.5, final_ml=300.0, show_steps=True)
    var_2 = chem.buffer_ph(pka=3.75, acid_molar=0.2, base_molar=0.1)
- query: "What is the electrical conductivity of a buffer with pKa 7.2, 0.1 M acid and 0.1 M base at 25 C?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5 M down to 0.4 M, how much stock?"
  code: |-
    var_1 = ask_user(question="What is the final volume in millilitres?")
    var_2 = chem.dilution_volume(stock_molar=5.0, target_molar=0.4, final_ml=var_1)
- query: "Stocks of 2 M and 0.8 M are to be brought to 0.2 M, making 100 mL and 750 mL respectively. Give the aliquots."
  code: |-
    var_1 = chem.dilution_volume(stock_molar=2.0, target_molar=0.2, final_ml=100.0)
    var_2 = chem.dilution_volume(stock_molar=0.8, target_molar=0.2, final_ml=750.0)
- query: Who won the 1998 Tour de France?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Half a litre of 50 mM from a 2.5 M concentrate. Just the number, no working."
  code: var_1 = chem.dilution_volume(stock_molar=2.5, target_molar=0.05, final_ml=500.0, show_steps=False)
- query: "Holding the acid (pKa 6.35) at 0.05 M, I want to see how pH climbs as the salt goes from 0.01 M to 0.05 M to 0.2 M."
  code: |-
    var_1 = chem.buffer_ph(pka=6.35, acid_molar=0.05, base_molar=0.01)
    var_2 = chem.buffer_ph(pka=6.35, acid_molar=0.05, base_molar=0.05)
    var_3 = chem.buffer_ph(pka=6.35, acid_molar=0.05, base_molar=0.2)

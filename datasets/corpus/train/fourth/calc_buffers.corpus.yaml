tools:
- name: chem.bufferPH
  description: "Calculate the pH of a buffer."
  parameters:
    pKa: {type: number, required: true, description: "pKa of the weak acid."}
    acid: {type: number, required: true, description: "Acid concentration in M."}
    base: {type: number, required: true, description: "Conjugate base concentration in M."}
- name: chem.absorbanceToConcentration
  description: "Find a concentration by the Beer-Lambert law."
  parameters:
    absorbance: {type: number, required: true, description: "Measured absorbance."}
    epsilon: {type: number, required: true, description: "Molar absorptivity."}
    pathCm: {type: number, default: 1, description: "Path length in cm."}
requests:
- query: "What is the pH of 0.12 M acetic acid with 0.2 M acetate? The pKa is 4.76."
  code: |-
    var_1 = chem.bufferPH(pKa=4.76, acid=0.12, base=0.2)
- query: "My buffer has 30 mM base and 70 mM acid, with a pKa of 7.21. Find its pH."
  code: |-
    var_1 = chem.bufferPH(pKa=7.21, acid=0.07, base=0.03)
- query: "A sample reads 0.684 and its extinction coefficient is 6,220. How concentrated is it?"
  code: |-
    var_1 = chem.absorbanceToConcentration(absorbance=0.684, epsilon=6220)
- query: "In a 2 mm cuvette I measured an absorbance of 1.137. With epsilon 43824, what is the concentration?"
  code: |-
    var_1 = chem.absorbanceToConcentration(absorbance=1.137, epsilon=43824, pathCm=0.2)
- query: "Use Henderson-Hasselbalch for pKa 9.25 with acid and base both at 0.5 M."
  code: |-
    var_1 = chem.bufferPH(pKa=9.25, acid=0.5, base=0.5)
- query: "My dye has an absorbance of 0.42. What is its concentration?"
  code: |-
    var_1 = ask_user(question="What is the molar absorptivity?")
    var_2 = chem.absorbanceToConcentration(absorbance=0.42, epsilon=var_1)
- query: "Convert readings of 0.091, 0.276, 0.553 and 0.918 to concentrations, with a molar absorptivity of 15,400."
  code: |-
    var_1 = chem.absorbanceToConcentration(absorbance=0.091, epsilon=15400)
    var_2 = chem.absorbanceToConcentration(absorbance=0.276, epsilon=15400)
    var_3 = chem.absorbanceToConcentration(absorbance=0.553, epsilon=15400)
    var_4 = chem.absorbanceToConcentration(absorbance=0.918, epsilon=15400)
- query: "Keeping the acid at 0.1 M and pKa at 6.15, find the pH with 0.05, 0.15 and 0.4 M base."
  code: |-
    var_1 = chem.bufferPH(pKa=6.15, acid=0.1, base=0.05)
    var_2 = chem.bufferPH(pKa=6.15, acid=0.1, base=0.15)
    var_3 = chem.bufferPH(pKa=6.15, acid=0.1, base=0.4)
- query: "I dissolved a protein in Tris buffer this morning. The buffer has a pKa of 8.07 and holds 0.03 M acid and 0.02 M base. The protein reads 0.75 in a 0.5 cm cell, and its epsilon is 38,000. Tell me the pH and the protein concentration."
  code: |-
    var_1 = chem.bufferPH(pKa=8.07, acid=0.03, base=0.02)
    var_2 = chem.absorbanceToConcentration(absorbance=0.75, epsilon=38000, pathCm=0.5)
- query: "Two pigments read 0.33 and 0.61 and have absorptivities of 9,100 and 27,000, respectively. Find their concentrations."
  code: |-
    var_1 = chem.absorbanceToConcentration(absorbance=0.33, epsilon=9100)
    var_2 = chem.absorbanceToConcentration(absorbance=0.61, epsilon=27000)
- query: "For 0.25 M acid and 0.1 M base, compare the pH at pKa 3.75 and 4.2."
  code: |-
    var_1 = chem.bufferPH(pKa=3.75, acid=0.25, base=0.1)
    var_2 = chem.bufferPH(pKa=4.2, acid=0.25, base=0.1)
- query: "Book the spectrometer for Friday morning."
  code: "#Unanswerable_Invalid_Query_Error"

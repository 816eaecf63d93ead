tools:
- name: dating.sampleAge
  description: Calculates the age of a sample from how much of a radioactive isotope remains in it.
  parameters:
    fractionLeft: {type: number, required: true, description: "The remaining share of the parent isotope, from 0 to 1."}
    isotope: {enum: [C14, K40, U238, Rb87], description: "The parent isotope. Carbon-14 is used unless another is chosen."}
    roundTo: {type: integer, description: "Round the age to the nearest multiple of this many years."}
requests:
- query: "A bone needle has 23% of its radiocarbon left. How old is it?"
  code: var_1 = dating.sampleAge(fractionLeft=0.23)
- query: "Trench 4 gave us charcoal from three layers. The top, at 40 cm, retains 0.88 of the modern level, the hearth below it 0.61, and the lowest only 0.34. Date them to the nearest 50 years for the site report."
  code: |-
    var_1 = dating.sampleAge(fractionLeft=0.88, roundTo=50)
    var_2 = dating.sampleAge(fractionLeft=0.61, roundTo=50)
    var_3 = dating.sampleAge(fractionLeft=0.34, roundTo=50)
- query: "How much carbon-14 remains after 9000 years?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "zircon, 71 percent of the uranium still there, age"
  code: var_1 = dating.sampleAge(fractionLeft=0.71, isotope="U238")
- query: "One meteorite, two clocks: 94% of its rubidium survives and 8.5% of its potassium-40. Do the ages agree?"
  code: |-
    var_1 = dating.sampleAge(fractionLeft=0.94, isotope="Rb87")
    var_2 = dating.sampleAge(fractionLeft=0.085, isotope="K40")
- query: "Which labs will date a textile sample and what do they charge?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three quarters of the C-14 in a mammoth tusk has decayed. When did it die, to the nearest century?"
  code: var_1 = dating.sampleAge(fractionLeft=0.25, isotope="C14", roundTo=100)
- query: "The reading on the canoe lies between 52% and 55%. Give the age at both ends."
  code: |-
    var_1 = dating.sampleAge(fractionLeft=0.52)
    var_2 = dating.sampleAge(fractionLeft=0.55)
- query: "If half is left, how old is the rock by K-40? By U-238?"
  code: |-
    var_1 = dating.sampleAge(fractionLeft=0.5, isotope="K40")
    var_2 = dating.sampleAge(fractionLeft=0.5, isotope="U238")
- query: "An oak beam has 212 rings. In what year was it felled?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Volcanic ash keeps 0.999 of its original potassium. Age, rounded to 10000 years please."
  code: var_1 = dating.sampleAge(fractionLeft=0.999, isotope="K40", roundTo=10000)
- query: "The dealer swears the scroll and its box are equally ancient. The parchment tests at 79% and the wood at 98%. Ages?"
  code: |-
    var_1 = dating.sampleAge(fractionLeft=0.79)
    var_2 = dating.sampleAge(fractionLeft=0.98)

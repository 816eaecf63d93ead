tools:
- name: Math.SimplifyFraction
  description: "Reduce a fraction to lowest terms."
  parameters:
    numerator: {type: integer, required: true, description: "Top number."}
    denominator: {type: integer, required: true, description: "Bottom number."}
    mixed: {type: boolean, default: false, description: "Return a mixed number."}
- name: Math.Logarithm
  description: "Calculate a logarithm."
  parameters:
    value: {type: number, required: true, description: "The number."}
    base: {type: number, default: 10, description: "The base."}
- name: Math.ToPolar
  description: "Convert a complex number to polar form."
  parameters:
    real: {type: number, required: true, description: "Real part."}
    imaginary: {type: number, required: true, description: "Imaginary part."}
- name: Math.NthRoot
  description: "Calculate a root of a number."
  parameters:
    value: {type: number, required: true, description: "The number."}
    degree: {type: integer, default: 2, description: "Degree of the root."}
requests:
- query: "Reduce 294/378 to lowest terms."
  code: |-
    var_1 = Math.SimplifyFraction(numerator=294, denominator=378)
- query: "Write 158 over 12 as a mixed number."
  code: |-
    var_1 = Math.SimplifyFraction(numerator=158, denominator=12, mixed=True)
- query: "To what power must 3 be raised to get 6,561?"
  code: |-
    var_1 = Math.Logarithm(value=6561, base=3)
- query: "What is the log of 0.004729?"
  code: |-
    var_1 = Math.Logarithm(value=0.004729)
- query: "Find the modulus and argument of 7 - 24i."
  code: |-
    var_1 = Math.ToPolar(real=7, imaginary=-24)
- query: "What is the fifth root of 371,293?"
  code: |-
    var_1 = Math.NthRoot(value=371293, degree=5)
- query: "Simplify 45/105, 64/200 and 91/143."
  code: |-
    var_1 = Math.SimplifyFraction(numerator=45, denominator=105)
    var_2 = Math.SimplifyFraction(numerator=64, denominator=200)
    var_3 = Math.SimplifyFraction(numerator=91, denominator=143)
- query: "Take the logs of 50 and 4,000 in bases 2 and 7."
  code: |-
    var_1 = Math.Logarithm(value=50, base=2)
    var_2 = Math.Logarithm(value=50, base=7)
    var_3 = Math.Logarithm(value=4000, base=2)
    var_4 = Math.Logarithm(value=4000, base=7)
- query: "My calculator died in the middle of my homework. I still need the cube root of 9,261 and the base 5 log of 80. I also have to put -2 + 6i in polar form. The last task is to reduce 132/308."
  code: |-
    var_1 = Math.NthRoot(value=9261, degree=3)
    var_2 = Math.Logarithm(value=80, base=5)
    var_3 = Math.ToPolar(real=-2, imaginary=6)
    var_4 = Math.SimplifyFraction(numerator=132, denominator=308)
- query: "Convert 1 + i, -5i and 3.5 - 2i to polar form."
  code: |-
    var_1 = Math.ToPolar(real=1, imaginary=1)
    var_2 = Math.ToPolar(real=0, imaginary=-5)
    var_3 = Math.ToPolar(real=3.5, imaginary=-2)
- query: "Give me the cube, fourth and sixth roots of 46,656."
  code: |-
    var_1 = Math.NthRoot(value=46656, degree=3)
    var_2 = Math.NthRoot(value=46656, degree=4)
    var_3 = Math.NthRoot(value=46656, degree=6)
- query: "Write 1987 in Roman numerals."
  code: "#Unanswerable_Invalid_Query_Error"

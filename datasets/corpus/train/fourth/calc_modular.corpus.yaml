tools:
- name: modPow
  description: "Raise an integer to a power modulo another."
  parameters:
    base: {type: integer, required: true, description: "The base."}
    exponent: {type: integer, required: true, description: "The exponent."}
    modulus: {type: integer, required: true, description: "The modulus."}
    showSteps: {type: boolean, default: false, description: "Show the working."}
requests:
- query: "What is 17 to the power 243 mod 1009?"
  code: |-
    var_1 = modPow(base=17, exponent=243, modulus=1009)
- query: "Find the remainder when 5^88 is divided by 31, and show the steps."
  code: |-
    var_1 = modPow(base=5, exponent=88, modulus=31, showSteps=True)
- query: "Working modulo 998244353, raise 7340021 to the 65537th power."
  code: |-
    var_1 = modPow(base=7340021, exponent=65537, modulus=998244353)
- query: "Please compute the cube of 4,871 mod 97."
  code: |-
    var_1 = modPow(base=4871, exponent=3, modulus=97)
- query: "Calculate 12^50 mod 221. I only want the answer, not the working."
  code: |-
    var_1 = modPow(base=12, exponent=50, modulus=221, showSteps=False)
- query: "Compute 2, 3, 5 and 7 to the power 560, all mod 561."
  code: |-
    var_1 = modPow(base=2, exponent=560, modulus=561)
    var_2 = modPow(base=3, exponent=560, modulus=561)
    var_3 = modPow(base=5, exponent=560, modulus=561)
    var_4 = modPow(base=7, exponent=560, modulus=561)
- query: "Our class is acting out a key exchange. The public base is 6 and the prime is 283. Nina picked the exponent 41 and Omar picked 117. What number does each of them announce?"
  code: |-
    var_1 = modPow(base=6, exponent=41, modulus=283)
    var_2 = modPow(base=6, exponent=117, modulus=283)
- query: "Find 9^14 and 9^27 modulo both 11 and 26."
  code: |-
    var_1 = modPow(base=9, exponent=14, modulus=11)
    var_2 = modPow(base=9, exponent=14, modulus=26)
    var_3 = modPow(base=9, exponent=27, modulus=11)
    var_4 = modPow(base=9, exponent=27, modulus=26)
- query: "Step by step, raise 8 and 13 to the powers 19 and 6, respectively, mod 55."
  code: |-
    var_1 = modPow(base=8, exponent=19, modulus=55, showSteps=True)
    var_2 = modPow(base=13, exponent=6, modulus=55, showSteps=True)
- query: "I need 101^7 mod 143 and 44^103 mod 187."
  code: |-
    var_1 = modPow(base=101, exponent=7, modulus=143)
    var_2 = modPow(base=44, exponent=103, modulus=187)
- query: "List all the primes between 200 and 300."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How do I get a coffee stain out of a shirt?"
  code: "#Unanswerable_Invalid_Query_Error"

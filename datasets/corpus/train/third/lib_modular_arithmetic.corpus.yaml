tools:
- name: nt.powmod
  description: Raise an integer to a power and reduce it by a modulus. Returns the remainder.
  parameters:
    base: {type: integer, required: true, description: The number to be raised.}
    exponent: {type: integer, required: true, description: The power to which it is raised.}
    modulus: {type: integer, required: true, description: The number by which the result is divided.}
- name: nt.totient
  description: Count the integers up to n that share no factor with it. Returns the count.
  parameters:
    n: {type: integer, required: true, description: The positive integer to examine.}
- name: nt.to_base
  description: Write a decimal integer in another base.
  parameters:
    value: {type: integer, required: true, description: The integer to be rewritten.}
    radix: {type: integer, required: true, description: "The base to use, from 2 to 36."}
    pad_to: {type: integer, description: "The least number of digits, reached by adding leading zeros."}
    uppercase: {type: boolean, description: Whether letters among the digits are capitals.}
requests:
- query: What remainder does 13 to the 200th leave on division by 47?
  code: var_1 = nt.powmod(base=13, exponent=200, modulus=47)
- query: "For a handout on how computers store numbers, write 202 and 77 in binary, octal and hexadecimal. Do all three for 202 before going on to 77."
  code: |-
    var_1 = nt.to_base(value=202, radix=2)
    var_2 = nt.to_base(value=202, radix=8)
    var_3 = nt.to_base(value=202, radix=16)
    var_4 = nt.to_base(value=77, radix=2)
    var_5 = nt.to_base(value=77, radix=8)
    var_6 = nt.to_base(value=77, radix=16)
- query: What is the sum of all the divisors of 360?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In a toy key exchange the public prime is 101 and the generator is 2. Amara's secret power is 37 and Bao's is 64. Which number does each of them send?"
  code: |-
    var_1 = nt.powmod(base=2, exponent=37, modulus=101)
    var_2 = nt.powmod(base=2, exponent=64, modulus=101)
- query: "48879 in hex, caps, 8 digits wide"
  code: var_1 = nt.to_base(value=48879, radix=16, pad_to=8, uppercase=True)
- query: "Verify Euler's theorem for me by raising 7 to phi(40), modulo 40."
  code: |-
    var_1 = nt.totient(n=40)
    var_2 = nt.powmod(base=7, exponent=var_1, modulus=40)
- query: "I have a hunch that Euler's phi is the same for 104 and 105 but not for 106. Compute all three so that I can see."
  code: |-
    var_1 = nt.totient(n=104)
    var_2 = nt.totient(n=105)
    var_3 = nt.totient(n=106)
- query: Write 1987 in Roman numerals.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tonight's puzzle sheet asks three unrelated things: 500 in base 7, the value of 3^91 mod 1000, and how many numbers below 221 are coprime to it."
  code: |-
    var_1 = nt.to_base(value=500, radix=7)
    var_2 = nt.powmod(base=3, exponent=91, modulus=1000)
    var_3 = nt.totient(n=221)
- query: What goes into a Waldorf salad?
  code: "#Unanswerable_Invalid_Query_Error"
- query: φ(9240)?
  code: var_1 = nt.totient(n=9240)
- query: "The DIP switches on our three stage lights need addresses 5, 130 and 257 set in binary. There are 9 switches on each, so give nine digits every time."
  code: |-
    var_1 = nt.to_base(value=5, radix=2, pad_to=9)
    var_2 = nt.to_base(value=130, radix=2, pad_to=9)
    var_3 = nt.to_base(value=257, radix=2, pad_to=9)

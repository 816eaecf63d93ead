tools:
- name: complex.nth_roots
  description: Find all the roots of a given order of a complex number.
  parameters:
    z: {type: object, required: true, properties: {re: number, im: number}, description: "The number, with both its real part re and its imaginary part im."}
    n: {type: integer, required: true, description: The order of the root.}
    polar: {type: boolean, description: Whether to answer with modulus and argument.}
- name: rational.approximate
  description: Find the fraction that lies closest to a decimal number.
  parameters:
    value: {type: number, required: true, description: The decimal number.}
    max_denominator: {type: integer, default: 1000, description: The largest denominator allowed.}
    mixed: {type: boolean, description: Whether to split off the whole part.}
requests:
- query: cube roots of 2 - 11i
  code: |-
    var_1 = complex.nth_roots(z={"re": 2.0, "im": -11.0}, n=3)
- query: "I'm cutting gears for a model and need a ratio of 12.368. My cutter can make wheels of up to 20, 60 or 120 teeth, depending on the plate. What's the best fraction with each as the limit on the bottom number?"
  code: |-
    var_1 = rational.approximate(value=12.368, max_denominator=20)
    var_2 = rational.approximate(value=12.368, max_denominator=60)
    var_3 = rational.approximate(value=12.368, max_denominator=120)
- query: What's the natural logarithm of 3 + 4i?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "To draw regular polygons on the Argand plane, I'd like the fifth and the eighth roots of unity, by modulus and angle."
  code: |-
    var_1 = complex.nth_roots(z={"re": 1.0, "im": 0.0}, n=5, polar=True)
    var_2 = complex.nth_roots(z={"re": 1.0, "im": 0.0}, n=8, polar=True)
- query: 2.4375 as a whole number and a fraction
  code: var_1 = rational.approximate(value=2.4375, mixed=True)
- query: Round 0.73519 to two significant figures.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The plans give 0.344, 1.81 and 5.06 inches but my rule only goes down to 32nds. Turn each into a mixed fraction with nothing finer than that."
  code: |-
    var_1 = rational.approximate(value=0.344, max_denominator=32, mixed=True)
    var_2 = rational.approximate(value=1.81, max_denominator=32, mixed=True)
    var_3 = rational.approximate(value=5.06, max_denominator=32, mixed=True)
- query: Find the roots of 6 + 8i for me.
  code: |-
    var_1 = ask_user(question="What is the order of the root?")
    var_2 = complex.nth_roots(z={"re": 6.0, "im": 8.0}, n=var_1)
- query: "Sheet 3 is due at noon. Solve z^4 = -16 and z^2 = 9i, and write 0.428571 as a fraction."
  code: |-
    var_1 = complex.nth_roots(z={"re": -16.0, "im": 0.0}, n=4)
    var_2 = complex.nth_roots(z={"re": 0.0, "im": 9.0}, n=2)
    var_3 = rational.approximate(value=0.428571)
- query: Which is the smallest country in Africa?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Closest ratio to 2.71828 with at most two digits underneath, left top-heavy."
  code: var_1 = rational.approximate(value=2.71828, max_denominator=99, mixed=False)
- query: "Take the square and the sixth roots of 1.5 + 2i and -3 - 3i respectively, the latter in polar form."
  code: |-
    var_1 = complex.nth_roots(z={"re": 1.5, "im": 2.0}, n=2)
    var_2 = complex.nth_roots(z={"re": -3.0, "im": -3.0}, n=6, polar=True)

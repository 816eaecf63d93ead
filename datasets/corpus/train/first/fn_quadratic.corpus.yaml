tools:
- name: solve_poly
  description: Finds the roots of a polynomial that is set equal to zero.
  parameters:
    coefficients: {type: "list[integer]", required: true, description: "The coefficients from the highest power down to the constant, with 0 for a missing power."}
    complex_roots: {type: boolean, description: "Whether non-real roots are included. Only real roots are given by default."}
    digits: {type: integer, default: 4, description: "The number of decimals shown."}
requests:
- query: "solve 2x^2 - 7x + 3 = 0"
  code: var_1 = solve_poly(coefficients=[2, -7, 3])
- query: "Exercise 12 has three parts and I'm stuck on all of them: x² + 5x - 14 = 0, then 3x² - 27 = 0, then x³ - 6x² + 11x - 6 = 0. The teacher wants two decimal places throughout."
  code: |-
    var_1 = solve_poly(coefficients=[1, 5, -14], digits=2)
    var_2 = solve_poly(coefficients=[3, 0, -27], digits=2)
    var_3 = solve_poly(coefficients=[1, -6, 11, -6], digits=2)
- query: "Multiply out (2x + 3)(x - 8)."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "All zeros of x^4 + 16, imaginary ones too."
  code: var_1 = solve_poly(coefficients=[1, 0, 0, 0, 16], complex_roots=True)
- query: "One rocket's height is -5t² + 40t + 2 and its rival's is -5t² + 33t + 10. When is each at ground level?"
  code: |-
    var_1 = solve_poly(coefficients=[-5, 40, 2])
    var_2 = solve_poly(coefficients=[-5, 33, 10])
- query: "Solve sin(x) = x/2."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Roots of x^2 + 4x + c for c = 3, 4 and 5, complex allowed."
  code: |-
    var_1 = solve_poly(coefficients=[1, 4, 3], complex_roots=True)
    var_2 = solve_poly(coefficients=[1, 4, 4], complex_roots=True)
    var_3 = solve_poly(coefficients=[1, 4, 5], complex_roots=True)
- query: "For which x is x squared equal to x + 1? Ten decimals."
  code: var_1 = solve_poly(coefficients=[1, -1, -1], digits=10)
- query: "a=6, b=1, c=-12 in the quadratic formula, then again with b flipped in sign"
  code: |-
    var_1 = solve_poly(coefficients=[6, 1, -12])
    var_2 = solve_poly(coefficients=[6, -1, -12])
- query: "Why is there no general formula for the quintic?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Where does y = 9 - 4x + x³ cross the x axis?"
  code: var_1 = solve_poly(coefficients=[1, 0, -4, 9])
- query: "Find x if 7x - 91 = 0, and find the complex solutions of 2x² + 50 = 0."
  code: |-
    var_1 = solve_poly(coefficients=[7, -91])
    var_2 = solve_poly(coefficients=[2, 0, 50], complex_roots=True)

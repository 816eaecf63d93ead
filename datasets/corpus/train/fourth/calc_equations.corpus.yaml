tools:
- name: algebra.quadratic_roots
  description: "Find the roots of ax^2 + bx + c = 0."
  parameters:
    a: {type: number, required: true, description: "Coefficient of x^2."}
    b: {type: number, required: true, description: "Coefficient of x."}
    c: {type: number, required: true, description: "Constant term."}
    allow_complex: {type: boolean, default: false, description: "Include complex roots."}
- name: algebra.factor
  description: "Factor a polynomial."
  parameters:
    expression: {type: string, required: true, description: "The polynomial as written."}
- name: algebra.solve_system
  description: "Solve simultaneous equations."
  parameters:
    equations: {type: "list[string]", required: true, description: "The equations as written."}
requests:
- query: "Solve 6x^2 - 13x + 5 = 0."
  code: |-
    var_1 = algebra.quadratic_roots(a=6, b=-13, c=5)
- query: "Find all roots of x^2 + 4x + 29, including complex ones."
  code: |-
    var_1 = algebra.quadratic_roots(a=1, b=4, c=29, allow_complex=True)
- query: "Where does the parabola y = -2x^2 + 50 cross the x-axis?"
  code: |-
    var_1 = algebra.quadratic_roots(a=-2, b=0, c=50)
- query: "Can you factor x^3 - 7x^2 + 12x for me?"
  code: |-
    var_1 = algebra.factor(expression="x^3 - 7x^2 + 12x")
- query: "Find x and y if 4x + 3y = 18 and x - y = 1."
  code: |-
    var_1 = algebra.solve_system(equations=["4x + 3y = 18", "x - y = 1"])
- query: "Solve the system p + q + r = 9, 2p - r = 0, q + 3r = 15."
  code: |-
    var_1 = algebra.solve_system(equations=["p + q + r = 9", "2p - r = 0", "q + 3r = 15"])
- query: "With a = 2 and b = 9, find the quadratic's roots for c = -5, 4 and 7."
  code: |-
    var_1 = algebra.quadratic_roots(a=2, b=9, c=-5)
    var_2 = algebra.quadratic_roots(a=2, b=9, c=4)
    var_3 = algebra.quadratic_roots(a=2, b=9, c=7)
- query: "Factor 25y^2 - 81, t^3 + 64 and 3m^2 + 10m + 8."
  code: |-
    var_1 = algebra.factor(expression="25y^2 - 81")
    var_2 = algebra.factor(expression="t^3 + 64")
    var_3 = algebra.factor(expression="3m^2 + 10m + 8")
- query: "I have a quiz tomorrow and three practice problems left. One is to find the roots of 5x^2 + x - 4. Another is to factor z^4 - 16. The final one is the pair of equations u + v = 20 and u - 3v = 4. Please solve them."
  code: |-
    var_1 = algebra.quadratic_roots(a=5, b=1, c=-4)
    var_2 = algebra.factor(expression="z^4 - 16")
    var_3 = algebra.solve_system(equations=["u + v = 20", "u - 3v = 4"])
- query: "Solve 3x^2 + 2x + 7 = 0 and x^2 - x + 1 = 0 over the complex numbers."
  code: |-
    var_1 = algebra.quadratic_roots(a=3, b=2, c=7, allow_complex=True)
    var_2 = algebra.quadratic_roots(a=1, b=-1, c=1, allow_complex=True)
- query: "Solve y = 2x + 1 together with y = 10 - x, and then separately together with y = 5x - 8."
  code: |-
    var_1 = algebra.solve_system(equations=["y = 2x + 1", "y = 10 - x"])
    var_2 = algebra.solve_system(equations=["y = 2x + 1", "y = 5x - 8"])
- query: "Find me an algebra textbook for under $30."
  code: "#Unanswerable_Invalid_Query_Error"

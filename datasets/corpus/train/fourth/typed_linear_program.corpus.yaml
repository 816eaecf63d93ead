tools:
- name: solve_lp
  description: Solve a linear program.
  read_only: true
  parameters:
    objective: {type: "list[number]", required: true, description: The coefficients of the objective.}
    constraints: {type: array, required: true, items: {properties: {coeffs: "list[number]", op: {enum: ["<=", ">=", "="]}, rhs: number}}, description: The constraints.}
    maximize: {type: boolean, required: true, description: True to maximize and false to minimize.}
    integer: {type: boolean, description: Require whole-number solutions.}
- name: find_root
  description: Find a zero of a polynomial within an interval.
  read_only: true
  parameters:
    coefficients: {type: "list[number]", required: true, description: The coefficients from the highest power down.}
    bracket: {type: "list[number]", required: true, description: "The interval as [low, high]."}
    tolerance: {type: number, description: The accepted error.}
requests:
- query: Maximize 5x + 4y subject to 2x + y <= 20 and x + 3y <= 30.
  code: |-
    var_1 = solve_lp(objective=[5, 4], constraints=[{"coeffs": [2, 1], "op": "<=", "rhs": 20}, {"coeffs": [1, 3], "op": "<=", "rhs": 30}], maximize=True)
- query: Find a root of x^3 - 4x + 1 between 1 and 2.
  code: var_1 = find_root(coefficients=[1, 0, -4, 1], bracket=[1, 2])
- query: What is the lowest cost 3a + 7b if a + 2b must be at least 15 and both are whole numbers?
  code: |-
    var_1 = solve_lp(objective=[3, 7], constraints=[{"coeffs": [1, 2], "op": ">=", "rhs": 15}], maximize=False, integer=True)
- query: Locate the zeros of 2x^2 - 3x - 7 in [-3, 0] and in [0, 5].
  code: |-
    var_1 = find_root(coefficients=[2, -3, -7], bracket=[-3, 0])
    var_2 = find_root(coefficients=[2, -3, -7], bracket=[0, 5])
- query: To within 0.0001, where does x^2 - 11 cross zero on the interval from 3 to 4?
  code: var_1 = find_root(coefficients=[1, 0, -11], bracket=[3, 4], tolerance=0.0001)
- query: Find both the minimum and the maximum of 2x - y given x + y = 9.
  code: |-
    var_1 = solve_lp(objective=[2, -1], constraints=[{"coeffs": [1, 1], "op": "=", "rhs": 9}], maximize=False)
    var_2 = solve_lp(objective=[2, -1], constraints=[{"coeffs": [1, 1], "op": "=", "rhs": 9}], maximize=True)
- query: Invert the matrix [[3, 1], [5, 2]].
  code: "#Unanswerable_Invalid_Query_Error"
- query: Chairs earn $30 and take 2 hours, and tables earn $80 and take 5. With at most 120 hours, how do I earn the most?
  code: |-
    var_1 = solve_lp(objective=[30, 80], constraints=[{"coeffs": [2, 5], "op": "<=", "rhs": 120}], maximize=True)
- query: Maximize 6x + 9y with 4x + 7y <= 45. Then solve the same problem in integers.
  code: |-
    var_1 = solve_lp(objective=[6, 9], constraints=[{"coeffs": [4, 7], "op": "<=", "rhs": 45}], maximize=True)
    var_2 = solve_lp(objective=[6, 9], constraints=[{"coeffs": [4, 7], "op": "<=", "rhs": 45}], maximize=True, integer=True)
- query: Search from -10 to 10 for a zero of the polynomial with coefficients 0.5, -1.2, 3, 8.
  code: var_1 = find_root(coefficients=[0.5, -1.2, 3, 8], bracket=[-10, 10])
- query: Between 0 and 3, solve x^3 - 5 = 0 and x^2 + x - 4 = 0, both with tolerance 0.001.
  code: |-
    var_1 = find_root(coefficients=[1, 0, 0, -5], bracket=[0, 3], tolerance=0.001)
    var_2 = find_root(coefficients=[1, 1, -4], bracket=[0, 3], tolerance=0.001)
- query: Minimize x + 2y + 3z such that x + y + z = 10 and x <= 4.
  code: |-
    var_1 = solve_lp(objective=[1, 2, 3], constraints=[{"coeffs": [1, 1, 1], "op": "=", "rhs": 10}, {"coeffs": [1, 0, 0], "op": "<=", "rhs": 4}], maximize=False)

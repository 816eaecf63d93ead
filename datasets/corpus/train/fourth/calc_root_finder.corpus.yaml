tools:
- name: find_root
  description: "Numerically find a zero of a function."
  parameters:
    function: {type: string, required: true, description: "The function of x in Python syntax."}
    guess: {type: number, default: 1, description: "Starting point."}
    tolerance: {type: number, description: "Acceptable error."}
    max_iterations: {type: integer, default: 100, description: "Iteration limit."}
requests:
- query: "Find a root of x^3 - 4x - 9."
  code: |-
    var_1 = find_root(function="x**3 - 4*x - 9")
- query: "Starting from 0.7, find where cos(x) - x equals zero."
  code: |-
    var_1 = find_root(function="cos(x) - x", guess=0.7)
- query: "Solve exp(x) - 5*x = 0 numerically to within 1e-8."
  code: |-
    var_1 = find_root(function="exp(x) - 5*x", tolerance=1e-8)
- query: "Please locate a zero of x**5 + 2*x - 40 near 2, with a tolerance of 0.0005 and no more than 25 iterations."
  code: |-
    var_1 = find_root(function="x**5 + 2*x - 40", guess=2, tolerance=0.0005, max_iterations=25)
- query: "Where does log(x) + x - 3 cross the axis? Stop after 50 steps."
  code: |-
    var_1 = find_root(function="log(x) + x - 3", max_iterations=50)
- query: "Look for roots of x^3 - 6x + 2 starting at -3, 0 and 3."
  code: |-
    var_1 = find_root(function="x**3 - 6*x + 2", guess=-3)
    var_2 = find_root(function="x**3 - 6*x + 2", guess=0)
    var_3 = find_root(function="x**3 - 6*x + 2", guess=3)
- query: "Find zeros of x^2 - 17 and 2^x - 11 with initial guesses of 4 and 3.5, respectively."
  code: |-
    var_1 = find_root(function="x**2 - 17", guess=4)
    var_2 = find_root(function="2**x - 11", guess=3.5)
- query: "I am writing up a numerical methods assignment. The function is tan(x) - 2*x, and the starting point is 1.2. The professor wants one run at a tolerance of 0.01 and another at 0.000001. Can you do both?"
  code: |-
    var_1 = find_root(function="tan(x) - 2*x", guess=1.2, tolerance=0.01)
    var_2 = find_root(function="tan(x) - 2*x", guess=1.2, tolerance=0.000001)
- query: "Try both sin(x) - 0.3 and x*x - x - 1 from the guesses -1 and 2."
  code: |-
    var_1 = find_root(function="sin(x) - 0.3", guess=-1)
    var_2 = find_root(function="sin(x) - 0.3", guess=2)
    var_3 = find_root(function="x*x - x - 1", guess=-1)
    var_4 = find_root(function="x*x - x - 1", guess=2)
- query: "Get one root each for x^4 - 30, sqrt(x) - 2.2 and 3x - 14."
  code: |-
    var_1 = find_root(function="x**4 - 30")
    var_2 = find_root(function="sqrt(x) - 2.2")
    var_3 = find_root(function="3*x - 14")
- query: "Find the Laplace transform of t*exp(-3*t)."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Add oat milk to my shopping list."
  code: "#Unanswerable_Invalid_Query_Error"

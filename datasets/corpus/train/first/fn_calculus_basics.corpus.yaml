tools:
- name: calculus.differentiate
  description: Differentiate an expression in x, and optionally evaluate the result at a point.
  parameters:
    expr: {type: string, required: true, description: "The expression in Python syntax, e.g. 4*x**2 + 1."}
    order: {type: integer, description: "Which derivative to take. The default is the first."}
    at: {type: number, description: "The x value at which to evaluate."}
- name: calculus.integrate_between
  description: Evaluate a definite integral in x.
  parameters:
    expr: {type: string, required: true, description: "The integrand in Python syntax."}
    lower: {type: number, required: true, description: "The lower bound."}
    upper: {type: number, required: true, description: "The upper bound."}
    rule: {enum: [exact, simpson, trapezoid], default: exact, description: "The integration technique."}
requests:
- query: "How steep is 5x^3 - 2x at x = 4?"
  code: var_1 = calculus.differentiate(expr="5*x**3 - 2*x", at=4.0)
- query: "Let f(x) = x^4 + 3x. (a) Find f''(x). (b) Find the area under f from 1 to 3."
  code: |-
    var_1 = calculus.differentiate(expr="x**4 + 3*x", order=2)
    var_2 = calculus.integrate_between(expr="x**4 + 3*x", lower=1.0, upper=3.0)
- query: "Factor x^2 - 9x + 20."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "integrate exp(-x**2) over [0, 2] w/ Simpson, then with trapezoids so I can compare"
  code: |-
    var_1 = calculus.integrate_between(expr="exp(-x**2)", lower=0.0, upper=2.0, rule="simpson")
    var_2 = calculus.integrate_between(expr="exp(-x**2)", lower=0.0, upper=2.0, rule="trapezoid")
- query: "third derivative of x*sin(x)"
  code: var_1 = calculus.differentiate(expr="x*sin(x)", order=3)
- query: "Water runs into a cistern at 6x + 2 liters a minute, x being the minutes since the valve opened. The caretaker looks in at minute 5 and again at minute 12. How much came in from the start to his first visit, and how much between the two visits?"
  code: |-
    var_1 = calculus.integrate_between(expr="6*x + 2", lower=0.0, upper=5.0)
    var_2 = calculus.integrate_between(expr="6*x + 2", lower=5.0, upper=12.0)
- query: "Draw the graph of cos(x) between -3 and 3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Area beneath 1/x from 2 up to 7.5?"
  code: var_1 = calculus.integrate_between(expr="1/x", lower=2.0, upper=7.5)
- query: "Slope of log(x) at 0.5, at 1 and at 10."
  code: |-
    var_1 = calculus.differentiate(expr="log(x)", at=0.5)
    var_2 = calculus.differentiate(expr="log(x)", at=1.0)
    var_3 = calculus.differentiate(expr="log(x)", at=10.0)
- query: "Did Leibniz or Newton publish first?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A cart's position after x seconds is 2x^3 + x. Give its acceleration at 1.5 seconds."
  code: var_1 = calculus.differentiate(expr="2*x**3 + x", order=2, at=1.5)
- query: "d/dx of tan(x), and of sqrt(x + 1) too"
  code: |-
    var_1 = calculus.differentiate(expr="tan(x)")
    var_2 = calculus.differentiate(expr="sqrt(x + 1)")

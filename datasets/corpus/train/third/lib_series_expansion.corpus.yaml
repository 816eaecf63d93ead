tools:
- name: calculus.taylor_series
  description: Expand a function as a power series around a point.
  parameters:
    expression: {type: string, required: true, description: "The function, written with ** for powers, e.g. x**2*cos(x)."}
    order: {type: integer, required: true, description: The highest power to keep.}
    around: {type: number, default: 0, description: The point about which the function is expanded.}
    variable: {type: string, default: x, description: The name of the variable if it is not x.}
    latex: {type: boolean, description: Whether to typeset the result in LaTeX.}
requests:
- query: "Expand log(1+x^2) up to the sixth power."
  code: var_1 = calculus.taylor_series(expression="log(1+x**2)", order=6)
- query: "I'm animating how polynomials close in on a curve, for a video of about 90 seconds. Give me the approximations of sin(x) of degree 1, 3, 5 and 9, all in LaTeX."
  code: |-
    var_1 = calculus.taylor_series(expression="sin(x)", order=1, latex=True)
    var_2 = calculus.taylor_series(expression="sin(x)", order=3, latex=True)
    var_3 = calculus.taylor_series(expression="sin(x)", order=5, latex=True)
    var_4 = calculus.taylor_series(expression="sin(x)", order=9, latex=True)
- query: Give the first 5 Fourier coefficients of x**2 on the interval from -1 to 1.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Problem 2 asks for the cubic Taylor polynomials of sqrt(x) and 1/x, centred at 4 and at 2 respectively."
  code: |-
    var_1 = calculus.taylor_series(expression="sqrt(x)", order=3, around=4.0)
    var_2 = calculus.taylor_series(expression="1/x", order=3, around=2.0)
- query: "quadratic approx of exp(-t^2) in t near 0.5"
  code: var_1 = calculus.taylor_series(expression="exp(-t**2)", order=2, around=0.5, variable="t")
- query: "Where does x**3-6*x+2 cross zero near x = 2?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our microcontroller has no maths library, so I need fourth-order stand-ins for tan(x), cosh(x) and log(x). The logarithm must of course be taken about 1."
  code: |-
    var_1 = calculus.taylor_series(expression="tan(x)", order=4)
    var_2 = calculus.taylor_series(expression="cosh(x)", order=4)
    var_3 = calculus.taylor_series(expression="log(x)", order=4, around=1.0)
- messages:
  - {role: user, content: "Series of atan(x) to order 5"}
  - {role: assistant, content: 'var_1 = calculus.taylor_series(expression="atan(x)", order=5)'}
  query: go on to 11 and typeset it
  code: var_1 = calculus.taylor_series(expression="atan(x)", order=11, latex=True)
- query: "Linearise both x*exp(x) and cos(x)/x, each at x = 1 and at x = 2.5, for my controller's two operating points."
  code: |-
    var_1 = calculus.taylor_series(expression="x*exp(x)", order=1, around=1.0)
    var_2 = calculus.taylor_series(expression="x*exp(x)", order=1, around=2.5)
    var_3 = calculus.taylor_series(expression="cos(x)/x", order=1, around=1.0)
    var_4 = calculus.taylor_series(expression="cos(x)/x", order=1, around=2.5)
- query: What time does the sun set in Tromsø?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Power series of 1/sqrt(1-v^2) in v through the 8th power, as plain text rather than LaTeX."
  code: var_1 = calculus.taylor_series(expression="1/sqrt(1-v**2)", order=8, variable="v", latex=False)
- query: "To settle a limit by hand I have to know the numerator, exp(x)-1-x, to order 4 and the denominator, x*sin(x), to order 6."
  code: |-
    var_1 = calculus.taylor_series(expression="exp(x)-1-x", order=4)
    var_2 = calculus.taylor_series(expression="x*sin(x)", order=6)

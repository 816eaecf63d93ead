tools:
- name: calculus.differentiate
  description: "Find the derivative of an expression."
  parameters:
    expression: {type: string, required: true, description: "The expression in Python syntax, e.g. 4*x**2 + 1."}
    order: {type: integer, default: 1, description: "Order of the derivative."}
    at: {type: number, description: "Point at which to evaluate the result."}
- name: calculus.integrate
  description: "Compute a definite integral."
  parameters:
    expression: {type: string, required: true, description: "The integrand in Python syntax."}
    lower: {type: number, required: true, description: "Lower limit."}
    upper: {type: number, required: true, description: "Upper limit."}
    method: {type: string, enum: ["simpson", "trapezoid", "romberg"], default: "simpson", description: "Numerical method."}
requests:
- query: "Differentiate 7x^4 - 3x + 11."
  code: |-
    var_1 = calculus.differentiate(expression="7*x**4 - 3*x + 11")
- query: "What is the slope of the curve y = x^3 - 8x at x = 2.5?"
  code: |-
    var_1 = calculus.differentiate(expression="x**3 - 8*x", at=2.5)
- query: "Please find the third derivative of x*exp(2*x)."
  code: |-
    var_1 = calculus.differentiate(expression="x*exp(2*x)", order=3)
- query: "Integrate sqrt(x + 4) from 0 to 12."
  code: |-
    var_1 = calculus.integrate(expression="sqrt(x + 4)", lower=0, upper=12)
- query: "I want the area under 5x^2 + 2 between x = -3 and x = 1, using the trapezoid rule."
  code: |-
    var_1 = calculus.integrate(expression="5*x**2 + 2", lower=-3, upper=1, method="trapezoid")
- query: "Use Romberg integration on cos(x)/x with an upper limit of 6 and a lower limit of 1.5."
  code: |-
    var_1 = calculus.integrate(expression="cos(x)/x", lower=1.5, upper=6, method="romberg")
- query: "Evaluate the derivative of log(x)*x at 1, 4 and 9."
  code: |-
    var_1 = calculus.differentiate(expression="log(x)*x", at=1)
    var_2 = calculus.differentiate(expression="log(x)*x", at=4)
    var_3 = calculus.differentiate(expression="log(x)*x", at=9)
- query: "Find the second derivative of 6x^5, and also integrate the same function from 2 to 3."
  code: |-
    var_1 = calculus.differentiate(expression="6*x**5", order=2)
    var_2 = calculus.integrate(expression="6*x**5", lower=2, upper=3)
- query: "Integrate sin(x) and tan(x) over both [0, 0.5] and [0.5, 1.2]."
  code: |-
    var_1 = calculus.integrate(expression="sin(x)", lower=0, upper=0.5)
    var_2 = calculus.integrate(expression="sin(x)", lower=0.5, upper=1.2)
    var_3 = calculus.integrate(expression="tan(x)", lower=0, upper=0.5)
    var_4 = calculus.integrate(expression="tan(x)", lower=0.5, upper=1.2)
- query: "I am checking my homework before class. The first problem asks for the derivative of 9x^2 - x. The second wants the integral of exp(-x) from 0 to 7. The last one is the second derivative of x^6 at x = -1. Can you do all three?"
  code: |-
    var_1 = calculus.differentiate(expression="9*x**2 - x")
    var_2 = calculus.integrate(expression="exp(-x)", lower=0, upper=7)
    var_3 = calculus.differentiate(expression="x**6", order=2, at=-1)
- query: "Compare Simpson's rule and the trapezoid rule on the integral of 1/(1 + x**4) from 0 to 2."
  code: |-
    var_1 = calculus.integrate(expression="1/(1 + x**4)", lower=0, upper=2, method="simpson")
    var_2 = calculus.integrate(expression="1/(1 + x**4)", lower=0, upper=2, method="trapezoid")
- query: "Draw a graph of 2x^3 - 5 and save it as a PNG."
  code: "#Unanswerable_Invalid_Query_Error"

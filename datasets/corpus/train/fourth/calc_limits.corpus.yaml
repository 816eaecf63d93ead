tools:
- name: evaluate_limit
  description: "Find the limit of an expression."
  parameters:
    expression: {type: string, required: true, description: "The expression in Python syntax."}
    point: {type: string, required: true, description: "The value approached, e.g. 3, pi or inf."}
    side: {type: string, enum: ["left", "right", "both"], default: "both", description: "Direction of approach."}
- name: taylor_series
  description: "Expand a function as a power series."
  parameters:
    expression: {type: string, required: true, description: "The function in Python syntax."}
    center: {type: number, default: 0, description: "Point of expansion."}
    terms: {type: integer, default: 5, description: "Number of terms."}
requests:
- query: "What is the limit of sin(4*x)/x as x goes to 0?"
  code: |-
    var_1 = evaluate_limit(expression="sin(4*x)/x", point="0")
- query: "Find what 1/(x - 6) does as x approaches 6 from the left."
  code: |-
    var_1 = evaluate_limit(expression="1/(x - 6)", point="6", side="left")
- query: "Evaluate (3x + 1)/(7x - 2) as x tends to infinity."
  code: |-
    var_1 = evaluate_limit(expression="(3*x + 1)/(7*x - 2)", point="inf")
- query: "Give me the Taylor series of exp(-2*x)."
  code: |-
    var_1 = taylor_series(expression="exp(-2*x)")
- query: "Expand sqrt(x) around 9 to three terms."
  code: |-
    var_1 = taylor_series(expression="sqrt(x)", center=9, terms=3)
- query: "I need the first eight terms of the power series for atan(x)."
  code: |-
    var_1 = taylor_series(expression="atan(x)", terms=8)
- query: "Take the left and right limits of abs(x)/x at 0."
  code: |-
    var_1 = evaluate_limit(expression="abs(x)/x", point="0", side="left")
    var_2 = evaluate_limit(expression="abs(x)/x", point="0", side="right")
- query: "Expand cosh(x), tan(x) and 1/(2 - x) to four terms each."
  code: |-
    var_1 = taylor_series(expression="cosh(x)", terms=4)
    var_2 = taylor_series(expression="tan(x)", terms=4)
    var_3 = taylor_series(expression="1/(2 - x)", terms=4)
- query: "I am tutoring a student tonight and want the answers ready. We will start with the limit of (x^2 - 25)/(x - 5) at 5. Then we will expand log(x) about 1. Can you do both?"
  code: |-
    var_1 = evaluate_limit(expression="(x**2 - 25)/(x - 5)", point="5")
    var_2 = taylor_series(expression="log(x)", center=1)
- query: "Expand 1/x about 2 and about 4, with both 3 and 6 terms."
  code: |-
    var_1 = taylor_series(expression="1/x", center=2, terms=3)
    var_2 = taylor_series(expression="1/x", center=2, terms=6)
    var_3 = taylor_series(expression="1/x", center=4, terms=3)
    var_4 = taylor_series(expression="1/x", center=4, terms=6)
- query: "Find the limits of x*exp(-x) at 0, 1 and infinity."
  code: |-
    var_1 = evaluate_limit(expression="x*exp(-x)", point="0")
    var_2 = evaluate_limit(expression="x*exp(-x)", point="1")
    var_3 = evaluate_limit(expression="x*exp(-x)", point="inf")
- query: "Raise the spending limit on my debit card."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: analysis.limit
  description: Evaluate the limit of a function as its variable approaches a value.
  parameters:
    function: {type: string, required: true, description: "The function, with ^ for powers and * for products."}
    approaches: {type: string, required: true, description: "The value approached, as text. Write 'inf' or '-inf' for infinity."}
    variable: {type: string, description: "The name of the variable. It is x by default."}
    side: {enum: [left, right], description: "The side of a one-sided limit. The limit is two-sided by default."}
requests:
- query: "lim x->0 of sin(3*x)/x"
  code: var_1 = analysis.limit(function="sin(3*x)/x", approaches="0")
- query: "I'm sketching 1/(x-4) for question 9 and want to get the asymptotes right. What does it do as x comes up to 4 from below, as it comes down to 4 from above, and as x grows without bound?"
  code: |-
    var_1 = analysis.limit(function="1/(x-4)", approaches="4", side="left")
    var_2 = analysis.limit(function="1/(x-4)", approaches="4", side="right")
    var_3 = analysis.limit(function="1/(x-4)", approaches="inf")
- query: "Give the Taylor series of cos(x) about 0 up to the sixth power."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What does (1+2/n)^n tend to for huge n?"
  code: var_1 = analysis.limit(function="(1+2/n)^n", approaches="inf", variable="n")
- query: "End behaviour of atan(x), toward plus and minus infinity"
  code: |-
    var_1 = analysis.limit(function="atan(x)", approaches="inf")
    var_2 = analysis.limit(function="atan(x)", approaches="-inf")
- query: "Solve the differential equation y' = 2y with y(0) = 5."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "As x goes to 1, evaluate (x^2-1)/(x-1). Do the same for ln(x)/(x-1)."
  code: |-
    var_1 = analysis.limit(function="(x^2-1)/(x-1)", approaches="1")
    var_2 = analysis.limit(function="ln(x)/(x-1)", approaches="1")
- query: "t*ln(t) as t → 0+"
  code: var_1 = analysis.limit(function="t*ln(t)", approaches="0", variable="t", side="right")
- query: "One tank's salt level follows 30*t/(t+5) and the other's 18-7*exp(-t). Where does each settle in the long run?"
  code: |-
    var_1 = analysis.limit(function="30*t/(t+5)", approaches="inf", variable="t")
    var_2 = analysis.limit(function="18-7*exp(-t)", approaches="inf", variable="t")
- query: "Who was L'Hôpital?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Approach pi/2 from the left along tan(x). What happens?"
  code: var_1 = analysis.limit(function="tan(x)", approaches="pi/2", side="left")
- query: "Limits of (x+2)/(x^2-4) at -2 and at 3."
  code: |-
    var_1 = analysis.limit(function="(x+2)/(x^2-4)", approaches="-2")
    var_2 = analysis.limit(function="(x+2)/(x^2-4)", approaches="3")

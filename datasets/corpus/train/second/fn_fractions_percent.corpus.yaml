tools:
- name: arith.reduce_fraction
  description: Write a fraction in its lowest terms.
  parameters:
    numerator: {type: integer, required: true, description: "The number above the line."}
    denominator: {type: integer, required: true, description: "The number below the line."}
    mixed: {type: boolean, default: false, description: "Whether to give a whole number plus a proper fraction."}
- name: arith.percent_change
  description: The relative change from one value to another.
  parameters:
    before: {type: number, required: true, description: "The earlier value."}
    after: {type: number, required: true, description: "The later value."}
- name: arith.share_in_ratio
  description: Divide an amount in a given ratio.
  parameters:
    amount: {type: number, required: true, description: "The total to be divided."}
    parts: {type: "list[integer]", required: true, description: "The terms of the ratio."}
- name: arith.nth_root
  description: Take a root of a number.
  parameters:
    x: {type: number, required: true, description: "The number under the root."}
    n: {type: integer, description: "The degree of the root. The square root is the default."}
requests:
- query: "Rent is now 1180, up from 1050. What percent is that?"
  code: var_1 = arith.percent_change(before=1050.0, after=1180.0)
- query: "Three sisters own an orchard in the ratio 5:3:2. Last year it earned 8400 and this year, after a frost in week 17, only 6300. Divide each year's earnings among them, and tell me by what percentage the income fell."
  code: |-
    var_1 = arith.share_in_ratio(amount=8400.0, parts=[5, 3, 2])
    var_2 = arith.share_in_ratio(amount=6300.0, parts=[5, 3, 2])
    var_3 = arith.percent_change(before=8400.0, after=6300.0)
- query: "List all the divisors of 360."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "simplify 84/126 and 45/300"
  code: |-
    var_1 = arith.reduce_fraction(numerator=84, denominator=126)
    var_2 = arith.reduce_fraction(numerator=45, denominator=300)
- query: "A cube holds 2197 cubic cm. How long is an edge?"
  code: var_1 = arith.nth_root(x=2197.0, n=3)
- query: "What's the cosine of 50 degrees?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Membership went 240, 310, 295 over three years. Change in percent for each step?"
  code: |-
    var_1 = arith.percent_change(before=240.0, after=310.0)
    var_2 = arith.percent_change(before=310.0, after=295.0)
- query: "58 eighths as a mixed number"
  code: var_1 = arith.reduce_fraction(numerator=58, denominator=8, mixed=True)
- query: "Square root, fourth root and sixth root of 4096."
  code: |-
    var_1 = arith.nth_root(x=4096.0)
    var_2 = arith.nth_root(x=4096.0, n=4)
    var_3 = arith.nth_root(x=4096.0, n=6)
- query: "How do you spell 70,412 in words?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mortar is one of cement to four of sand and I need 37.5 kg. How much of each?"
  code: var_1 = arith.share_in_ratio(amount=37.5, parts=[1, 4])
- query: "18 of the 48 pupils walk to school. Put that as a simplest fraction. Next question: √7.29."
  code: |-
    var_1 = arith.reduce_fraction(numerator=18, denominator=48)
    var_2 = arith.nth_root(x=7.29)

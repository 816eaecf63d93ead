tools:
- name: solveLinearProgram
  description: "Optimize a linear objective subject to constraints."
  parameters:
    objective: {type: string, required: true, description: "The objective as written."}
    constraints: {type: "list[string]", required: true, description: "The inequalities as written."}
    goal: {type: string, enum: ["maximize", "minimize"], required: true, description: "Direction of optimization."}
    integerOnly: {type: boolean, default: false, description: "Restrict variables to whole numbers."}
requests:
- query: "Maximize 5x + 8y subject to x + y <= 40 and 2x + 5y <= 140."
  code: |-
    var_1 = solveLinearProgram(objective="5x + 8y", constraints=["x + y <= 40", "2x + 5y <= 140"], goal="maximize")
- query: "What is the smallest value of 3a + 2b when a + b >= 12, a >= 2 and b >= 3?"
  code: |-
    var_1 = solveLinearProgram(objective="3a + 2b", constraints=["a + b >= 12", "a >= 2", "b >= 3"], goal="minimize")
- query: "Our profit is 70t + 45c, and we are limited by 4t + 3c <= 95. Find the best plan in whole units."
  code: |-
    var_1 = solveLinearProgram(objective="70t + 45c", constraints=["4t + 3c <= 95"], goal="maximize", integerOnly=True)
- query: "Given p + 2q >= 9 and 3p + q >= 11, make the cost 0.6p + 1.1q as low as possible."
  code: |-
    var_1 = solveLinearProgram(objective="0.6p + 1.1q", constraints=["p + 2q >= 9", "3p + q >= 11"], goal="minimize")
- query: "Please maximize x1 - x2 over the integers with x1 <= 7.5 and x2 >= 1.2."
  code: |-
    var_1 = solveLinearProgram(objective="x1 - x2", constraints=["x1 <= 7.5", "x2 >= 1.2"], goal="maximize", integerOnly=True)
- query: "Find both the maximum and the minimum of 9z with z >= 2 and z <= 14."
  code: |-
    var_1 = solveLinearProgram(objective="9z", constraints=["z >= 2", "z <= 14"], goal="maximize")
    var_2 = solveLinearProgram(objective="9z", constraints=["z >= 2", "z <= 14"], goal="minimize")
- query: "Under u + v <= 10 and u <= 6, maximize 4u + v and, separately, u + 3v."
  code: |-
    var_1 = solveLinearProgram(objective="4u + v", constraints=["u + v <= 10", "u <= 6"], goal="maximize")
    var_2 = solveLinearProgram(objective="u + 3v", constraints=["u + v <= 10", "u <= 6"], goal="maximize")
- query: "A bakery earns 2m + 6k from muffins and cakes. On weekdays its oven imposes m + 4k <= 120. On weekends the limit is m + 4k <= 200 instead. Maximize the earnings in each case."
  code: |-
    var_1 = solveLinearProgram(objective="2m + 6k", constraints=["m + 4k <= 120"], goal="maximize")
    var_2 = solveLinearProgram(objective="2m + 6k", constraints=["m + 4k <= 200"], goal="maximize")
- query: "Minimize 7r with 3r >= 20, once with integers only and once allowing fractions."
  code: |-
    var_1 = solveLinearProgram(objective="7r", constraints=["3r >= 20"], goal="minimize", integerOnly=True)
    var_2 = solveLinearProgram(objective="7r", constraints=["3r >= 20"], goal="minimize", integerOnly=False)
- query: "Maximize 11w given 2w <= 31, and minimize 5s given 4s >= 18."
  code: |-
    var_1 = solveLinearProgram(objective="11w", constraints=["2w <= 31"], goal="maximize")
    var_2 = solveLinearProgram(objective="5s", constraints=["4s >= 18"], goal="minimize")
- query: "Solve the differential equation y' = 3y - t with y(0) = 2."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Minimize all my open windows."
  code: "#Unanswerable_Invalid_Query_Error"

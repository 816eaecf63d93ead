tools:
- name: ode.solve_initial_value
  description: "Solve dy/dt = f(t, y) numerically."
  parameters:
    rhs: {type: string, required: true, description: "The right-hand side in Python syntax."}
    y0: {type: number, required: true, description: "Value of y at t = 0."}
    t_end: {type: number, required: true, description: "Final time."}
    step: {type: number, default: 0.1, description: "Step size."}
    method: {type: string, enum: ["euler", "rk4"], default: "rk4", description: "Integration method."}
requests:
- query: "Solve y' = t - 2y with y(0) = 3 up to t = 5."
  code: |-
    var_1 = ode.solve_initial_value(rhs="t - 2*y", y0=3, t_end=5)
- query: "Use Euler's method with steps of 0.25 on dy/dt = y*cos(t), starting at 1 and ending at t = 4."
  code: |-
    var_1 = ode.solve_initial_value(rhs="y*cos(t)", y0=1, t_end=4, step=0.25, method="euler")
- query: "A cup of tea starts at 90 degrees and cools as dy/dt = -0.07*(y - 21). What is its temperature at t = 30?"
  code: |-
    var_1 = ode.solve_initial_value(rhs="-0.07*(y - 21)", y0=90, t_end=30)
- query: "Find y(2) by fourth-order Runge-Kutta if y' = t^2 + y and y(0) = -1."
  code: |-
    var_1 = ode.solve_initial_value(rhs="t**2 + y", y0=-1, t_end=2, method="rk4")
- query: "Integrate y' = sqrt(y) until t = 8."
  code: |-
    var_1 = ask_user(question="What is the initial value of y?")
    var_2 = ode.solve_initial_value(rhs="sqrt(y)", y0=var_1, t_end=8)
- query: "Solve y' = y*(1 - y) to t = 10 from initial values of 0.05, 0.5 and 1.8."
  code: |-
    var_1 = ode.solve_initial_value(rhs="y*(1 - y)", y0=0.05, t_end=10)
    var_2 = ode.solve_initial_value(rhs="y*(1 - y)", y0=0.5, t_end=10)
    var_3 = ode.solve_initial_value(rhs="y*(1 - y)", y0=1.8, t_end=10)
- query: "For y' = -3y, y(0) = 6 and a final time of 1, run Euler and RK4 with steps of 0.2 and 0.01."
  code: |-
    var_1 = ode.solve_initial_value(rhs="-3*y", y0=6, t_end=1, step=0.2, method="euler")
    var_2 = ode.solve_initial_value(rhs="-3*y", y0=6, t_end=1, step=0.01, method="euler")
    var_3 = ode.solve_initial_value(rhs="-3*y", y0=6, t_end=1, step=0.2, method="rk4")
    var_4 = ode.solve_initial_value(rhs="-3*y", y0=6, t_end=1, step=0.01, method="rk4")
- query: "I am modeling a skydiver who starts from rest. With linear drag, her speed follows y' = 9.8 - 0.2*y. With quadratic drag, it follows y' = 9.8 - 0.004*y**2. What is her speed at t = 12 under each model?"
  code: |-
    var_1 = ode.solve_initial_value(rhs="9.8 - 0.2*y", y0=0, t_end=12)
    var_2 = ode.solve_initial_value(rhs="9.8 - 0.004*y**2", y0=0, t_end=12)
- query: "Given y' = sin(t) - y and y(0) = 2, find y at t = 3 and at t = 9."
  code: |-
    var_1 = ode.solve_initial_value(rhs="sin(t) - y", y0=2, t_end=3)
    var_2 = ode.solve_initial_value(rhs="sin(t) - y", y0=2, t_end=9)
- query: "Solve y' = 4 - y and y' = t*y from 7 and 0.3, respectively, up to t = 2.5."
  code: |-
    var_1 = ode.solve_initial_value(rhs="4 - y", y0=7, t_end=2.5)
    var_2 = ode.solve_initial_value(rhs="t*y", y0=0.3, t_end=2.5)
- query: "Factor the polynomial y^2 - 11y + 28."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Turn off the kitchen lights."
  code: "#Unanswerable_Invalid_Query_Error"

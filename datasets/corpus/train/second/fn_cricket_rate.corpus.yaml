tools:
- name: cricket.required_run_rate
  description: Work out the runs per over that the chasing side needs.
  parameters:
    target: {type: integer, required: true, description: "The score needed to win."}
    current_runs: {type: integer, required: true, description: "The runs scored so far."}
    balls_left: {type: integer, required: true, description: "The deliveries remaining. An over has six."}
requests:
- query: "Chasing 187, we're 112 for 4 with 45 balls to go. Asking rate?"
  code: var_1 = cricket.required_run_rate(target=187, current_runs=112, balls_left=45)
- query: "For my match report: the village needed 214 to win. At drinks they were 90 with twenty overs remaining, when Farooq was out for 58 they had 160 with five overs left, and they began the last over on 203. What rate was required at each moment?"
  code: |-
    var_1 = cricket.required_run_rate(target=214, current_runs=90, balls_left=120)
    var_2 = cricket.required_run_rate(target=214, current_runs=160, balls_left=30)
    var_3 = cricket.required_run_rate(target=214, current_runs=203, balls_left=6)
- query: "She has 640 runs from 18 innings with 3 not outs. Batting average?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Innings hasn't started. 300 to win off 50 overs, what's that an over?"
  code: var_1 = cricket.required_run_rate(target=300, current_runs=0, balls_left=300)
- query: "Two games on. In one they're 77 after 151 with 54 balls left, in the other 240 with 38 left and 289 to reach. Which chase is steeper?"
  code: |-
    var_1 = cricket.required_run_rate(target=151, current_runs=77, balls_left=54)
    var_2 = cricket.required_run_rate(target=289, current_runs=240, balls_left=38)
- query: "What's the live score in the Sri Lanka match?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The scorers disagree over whether the target is 166 or 168. We have 131 with 22 deliveries to come. Rate for both."
  code: |-
    var_1 = cricket.required_run_rate(target=166, current_runs=131, balls_left=22)
    var_2 = cricket.required_run_rate(target=168, current_runs=131, balls_left=22)
- query: "rrr: 10 overs left, 95 on the board, target 178"
  code: var_1 = cricket.required_run_rate(target=178, current_runs=95, balls_left=60)
- query: "We're on 60 going for 140. What do we need per over if we get all 72 remaining balls, and if bad light leaves only 48 with the target unchanged?"
  code: |-
    var_1 = cricket.required_run_rate(target=140, current_runs=60, balls_left=72)
    var_2 = cricket.required_run_rate(target=140, current_runs=60, balls_left=48)
- query: "Explain the lbw law."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "They made 249, so we need one more than that. We've got 198 and there are 33 balls. How fast must we score?"
  code: var_1 = cricket.required_run_rate(target=250, current_runs=198, balls_left=33)
- query: "Target 120, 18 balls left. Required rate if we're on 85 by then, or on 100?"
  code: |-
    var_1 = cricket.required_run_rate(target=120, current_runs=85, balls_left=18)
    var_2 = cricket.required_run_rate(target=120, current_runs=100, balls_left=18)

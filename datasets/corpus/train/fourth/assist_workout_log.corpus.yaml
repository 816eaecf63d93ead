tools:
- name: logWorkout
  description: "Log a workout."
  parameters:
    activity: {type: string, enum: ["run", "walk", "swim", "bike", "yoga"], required: true}
    minutes: {type: integer, required: true}
    miles: {type: number}
    effort: {type: string, enum: ["easy", "moderate", "hard"]}
    day: {type: string}
- name: getSteps
  description: "Get step count."
  parameters:
    day: {type: string}
- name: setStepGoal
  description: "Set the daily step goal."
  parameters:
    steps: {type: integer, required: true}
requests:
- query: "Log a 30 minute walk."
  code: |-
    var_1 = logWorkout(activity="walk", minutes=30)
- query: "I ran 4.37 miles in 41 minutes yesterday."
  code: |-
    var_1 = logWorkout(activity="run", minutes=41, miles=4.37, day="yesterday")
- query: "How many steps am I at?"
  code: |-
    var_1 = getSteps()
- query: "My doctor wants me moving more. Change my goal to 8,500 steps a day."
  code: |-
    var_1 = setStepGoal(steps=8500)
- query: "Please record an hour and a half of easy yoga."
  code: |-
    var_1 = logWorkout(activity="yoga", minutes=90, effort="easy")
- query: "What was my step count on Wednesday?"
  code: |-
    var_1 = getSteps(day="Wednesday")
- query: "Just finished a hard 25-minute swim, so add that."
  code: |-
    var_1 = logWorkout(activity="swim", minutes=25, effort="hard")
- query: "Log my triathlon: 22 minutes swimming, 65 minutes biking over 18 miles, and 34 minutes running."
  code: |-
    var_1 = logWorkout(activity="swim", minutes=22)
    var_2 = logWorkout(activity="bike", minutes=65, miles=18)
    var_3 = logWorkout(activity="run", minutes=34)
- query: "Did I take more steps on Saturday or Sunday?"
  code: |-
    var_1 = getSteps(day="Saturday")
    var_2 = getSteps(day="Sunday")
- query: "Set my step goal to 12000 and record a moderate 50-minute bike ride."
  code: |-
    var_1 = setStepGoal(steps=12000)
    var_2 = logWorkout(activity="bike", minutes=50, effort="moderate")
- query: "I forgot to log my walks. They were 20 minutes on Monday and 45 on Tuesday."
  code: |-
    var_1 = logWorkout(activity="walk", minutes=20, day="Monday")
    var_2 = logWorkout(activity="walk", minutes=45, day="Tuesday")
- query: "What was my resting heart rate on Monday?"
  code: "#Unanswerable_Invalid_Query_Error"

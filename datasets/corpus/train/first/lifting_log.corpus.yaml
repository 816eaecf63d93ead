tools:
- name: logSet
  description: Record one set.
  parameters:
    lift: {enum: [squat, bench, deadlift, overhead_press, row, pull_up], required: true}
    reps: {type: integer, required: true}
    load: {type: number, description: Leave out for bodyweight}
    unit: {enum: [kg, lb], default: kg}
    warmup: {type: boolean}
- name: bestLift
  description: Personal record, in kg.
  read_only: true
  parameters:
    lift: {enum: [squat, bench, deadlift, overhead_press, row, pull_up], required: true}
  returns: {properties: {kg: number, date: string}}
- name: setsOnDay
  read_only: true
  parameters:
    date: {type: string, format: date, description: Today if left out}
  returns: {type: array, items: {properties: {setId: integer, lift: string, reps: integer, warmup: boolean}}, description: In the order done}
- name: eraseSet
  parameters:
    setId: {type: integer, required: true}
- name: plateMath
  description: Which plates go on each side of the bar.
  read_only: true
  parameters:
    totalKg: {type: number, required: true}
    barKg: {type: number, default: 20}
- name: setGoal
  parameters:
    lift: {enum: [squat, bench, deadlift, overhead_press, row, pull_up], required: true}
    kg: {type: number, required: true}
    by: {type: string, format: date}
- name: saveRoutine
  parameters:
    title: {type: string, required: true}
    blocks: {type: array, required: true, items: {type: object, properties: {lift: string, sets: integer, reps: integer}}, description: "Each has lift, sets and reps"}
- name: restClock
  parameters:
    secs: {type: integer, required: true}
requests:
- query: "benched 185 pounds for 6"
  code: var_1 = logSet(lift="bench", reps=6, load=185.0, unit="lb")
- query: "five sets of 3 squats at 110, log em"
  code: |-
    for loop_var in range(5):
        temp_1 = logSet(lift="squat", reps=3, load=110.0)
- query: "what plates for 80% of my deadlift pr"
  code: |-
    var_1 = bestLift(lift="deadlift")
    var_2 = plateMath(totalKg=var_1.kg * 0.8)
- query: "is my squat form ok, i sent a video"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "12 pullups, then give me 2 and a half min"
  code: |-
    var_1 = logSet(lift="pull_up", reps=12)
    var_2 = restClock(secs=150)
- query: "undo that last set"
  code: |-
    var_1 = setsOnDay()
    var_2 = eraseSet(setId=var_1[-1].setId)
- query: "My coach scribbled the new Tuesday session on a napkin and I'll lose it by tonight. It's deadlift for 3 sets of 5 and then row for 4 sets of 10. Keep it for me under the name Pull Day."
  code: |-
    var_1 = saveRoutine(title="Pull Day", blocks=[{"lift": "deadlift", "sets": 3, "reps": 5}, {"lift": "row", "sets": 4, "reps": 10}])
- messages:
  - {role: user, content: "ohp 40 for 8"}
  - {role: assistant, content: 'var_1 = logSet(lift="overhead_press", reps=8, load=40.0)'}
  query: "another one, 2.5 heavier, only got 6"
  code: var_1 = logSet(lift="overhead_press", reps=6, load=42.5)
- query: "what did i do last friday"
  context: "Today is Tuesday 2025-09-02."
  code: var_1 = setsOnDay(date="2025-08-29")
- query: "my maxes for squat bench and deads"
  code: |-
    var_1 = bestLift(lift="squat")
    var_2 = bestLift(lift="bench")
    var_3 = bestLift(lift="deadlift")
- query: "i wanna add 10 kilos to my best bench by the end of the year"
  context: "Today is Sunday 2027-08-15."
  code: |-
    var_1 = bestLift(lift="bench")
    var_2 = setGoal(lift="bench", kg=var_1.kg + 10, by="2027-12-31")
- query: "All the proper bars are taken because it's January, so I'm stuck in the corner with the 15 kilo one and I can't do sums after 4 sets. What do I load to get to 62.5?"
  code: var_1 = plateMath(totalKg=62.5, barKg=15.0)
- query: "log deadlift at 140"
  code: |-
    var_1 = ask_user(question="What is the number of reps?")
    var_2 = logSet(lift="deadlift", reps=var_1, load=140.0)
- query: "wipe todays warmups they mess up my stats"
  code: |-
    var_1 = setsOnDay()
    for loop_var in var_1:
        if loop_var.warmup:
            temp_1 = eraseSet(setId=loop_var.setId)
- query: "log 25 min on the treadmill"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show me the whole session from the day i hit my squat record"
  code: |-
    var_1 = bestLift(lift="squat")
    var_2 = setsOnDay(date=var_1.date)
- query: "descanso de minuto y medio"
  code: var_1 = restClock(secs=90)
- query: "rows went 60x10 65x8 70x6"
  code: |-
    var_1 = logSet(lift="row", reps=10, load=60.0)
    var_2 = logSet(lift="row", reps=8, load=65.0)
    var_3 = logSet(lift="row", reps=6, load=70.0)
- query: "I honestly can't remember whether I ever got to triple digits on the bench before my shoulder op in 2022. If my record is under 100, make 100 the target, and if I've already been there make it 120."
  code: |-
    var_1 = bestLift(lift="bench")
    if var_1.kg < 100:
        temp_1 = setGoal(lift="bench", kg=100.0)
    else:
        temp_2 = setGoal(lift="bench", kg=120.0)
- query: "just loosening up, ten squats with 20"
  code: var_1 = logSet(lift="squat", reps=10, load=20.0, warmup=True)
- query: "how busy is the gym right now"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "todays sets"}
  - {role: assistant, content: "var_1 = setsOnDay()"}
  context: 'Result of setsOnDay: [{"setId": 901, "lift": "bench", "reps": 5, "warmup": false}, {"setId": 902, "lift": "bench", "reps": 55, "warmup": false}, {"setId": 903, "lift": "row", "reps": 8, "warmup": false}]'
  query: "lol one of those is obviously a typo, delete it"
  code: var_1 = eraseSet(setId=902)
- query: "just did a single on overhead press at exactly my pr weight"
  code: |-
    var_1 = bestLift(lift="overhead_press")
    var_2 = logSet(lift="overhead_press", reps=1, load=var_1.kg)
- query: "goal: 200 deadlift, six months from today"
  context: "Today is Thursday 2024-02-08."
  code: var_1 = setGoal(lift="deadlift", kg=200.0, by="2024-08-08")

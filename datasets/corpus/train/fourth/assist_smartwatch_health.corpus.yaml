tools:
- name: heart_rate
  description: "Get heart rate."
  read_only: true
  parameters:
    kind: {type: string, enum: ["current", "resting"]}
- name: sleep_report
  description: "Get sleep data."
  read_only: true
  parameters:
    nights: {type: integer}
- name: step_count
  description: "Get steps."
  read_only: true
  parameters:
    day: {type: string}
- name: calories_burned
  description: "Get calories burned."
  read_only: true
  parameters:
    day: {type: string}
- name: blood_oxygen
  description: "Measure blood oxygen."
  read_only: true
  parameters: {}
- name: stress_level
  description: "Get stress level."
  read_only: true
  parameters: {}
- name: log_water
  description: "Log water."
  parameters:
    ounces: {type: number, required: true}
- name: log_weight
  description: "Log weight."
  parameters:
    value: {type: number, required: true}
    unit: {type: string, enum: ["lb", "kg"]}
- name: log_mood
  description: "Log mood."
  parameters:
    mood: {type: string, required: true}
    note: {type: string}
- name: log_pressure
  description: "Log blood pressure."
  parameters:
    systolic: {type: integer, required: true}
    diastolic: {type: integer, required: true}
- name: start_workout
  description: "Start a workout."
  parameters:
    sport: {type: string, required: true}
    indoor: {type: boolean}
- name: end_workout
  description: "End the workout."
  parameters: {}
- name: breathe
  description: "Start a breathing session."
  parameters:
    minutes: {type: integer}
- name: ping_phone
  description: "Ring my phone."
  parameters: {}
- name: set_face
  description: "Change the watch face."
  parameters:
    name: {type: string, required: true}
requests:
- query: "How well did I sleep?"
  code: |-
    var_1 = sleep_report()
- query: "My blood pressure was 128 over 79."
  code: |-
    var_1 = log_pressure(systolic=128, diastolic=79)
- query: "I can't find my phone anywhere. Can you make it ring?"
  code: |-
    var_1 = ping_phone()
- query: "Start an indoor rowing workout."
  code: |-
    var_1 = start_workout(sport="rowing", indoor=True)
- query: "Record my weight as 71.35 kg."
  code: |-
    var_1 = log_weight(value=71.35, unit="kg")
- query: "Guide me through three minutes of breathing."
  code: |-
    var_1 = breathe(minutes=3)
- query: "Switch to the Solar Dial face."
  code: |-
    var_1 = set_face(name="Solar Dial")
- query: "End my workout, log 20 ounces of water and show the calories I've burned."
  code: |-
    var_1 = end_workout()
    var_2 = log_water(ounces=20)
    var_3 = calories_burned()
- query: "Give me my resting heart rate, blood oxygen, stress level and the last 7 nights of sleep."
  code: |-
    var_1 = heart_rate(kind="resting")
    var_2 = blood_oxygen()
    var_3 = stress_level()
    var_4 = sleep_report(nights=7)
- query: "Log my mood as anxious with the note \"big exam\", and start a breathing session."
  code: |-
    var_1 = log_mood(mood="anxious", note="big exam")
    var_2 = breathe()
- query: "What were my steps and calories burned on Thursday?"
  code: |-
    var_1 = step_count(day="Thursday")
    var_2 = calories_burned(day="Thursday")
- query: "Refill my blood pressure prescription."
  code: "#Unanswerable_Invalid_Query_Error"

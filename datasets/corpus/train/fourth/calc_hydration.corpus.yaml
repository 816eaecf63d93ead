tools:
- name: dailyWaterIntake
  description: "Estimate how much water a person should drink each day."
  read_only: true
  parameters:
    weight: {type: number, required: true, description: "Body weight."}
    weightUnit: {type: string, enum: ["kg", "lb"], required: true, description: "Unit of the weight."}
    exerciseMinutes: {type: integer, default: 0, description: "Daily exercise in minutes."}
    hotClimate: {type: boolean, default: false, description: "Whether the climate is hot."}
requests:
- query: "How much water should I drink if I weigh 172 pounds?"
  code: |-
    var_1 = dailyWaterIntake(weight=172, weightUnit="lb")
- query: "I am 64 kg and work out for 45 minutes a day. What is my daily water need?"
  code: |-
    var_1 = dailyWaterIntake(weight=64, weightUnit="kg", exerciseMinutes=45)
- query: "Calculate the daily water intake for a 205 lb man living in a hot climate."
  code: |-
    var_1 = dailyWaterIntake(weight=205, weightUnit="lb", hotClimate=True)
- query: "It is very hot where I live, and I train two hours daily. At 58.5 kilos, how much should I be drinking?"
  code: |-
    var_1 = dailyWaterIntake(weight=58.5, weightUnit="kg", exerciseMinutes=120, hotClimate=True)
- query: "Can you suggest a hydration target for my grandmother, who weighs 131 lbs?"
  code: |-
    var_1 = dailyWaterIntake(weight=131, weightUnit="lb")
- query: "Estimate water needs for people of 50, 75 and 100 kg."
  code: |-
    var_1 = dailyWaterIntake(weight=50, weightUnit="kg")
    var_2 = dailyWaterIntake(weight=75, weightUnit="kg")
    var_3 = dailyWaterIntake(weight=100, weightUnit="kg")
- query: "My partner and I are going on a cycling trip. We will ride for three hours every day. The weather will be hot throughout. I weigh 180 pounds and she weighs 138. How much water does each of us need?"
  code: |-
    var_1 = dailyWaterIntake(weight=180, weightUnit="lb", exerciseMinutes=180, hotClimate=True)
    var_2 = dailyWaterIntake(weight=138, weightUnit="lb", exerciseMinutes=180, hotClimate=True)
- query: "At 82 kg, how much do I need with 20, 60 and 90 minutes of exercise?"
  code: |-
    var_1 = dailyWaterIntake(weight=82, weightUnit="kg", exerciseMinutes=20)
    var_2 = dailyWaterIntake(weight=82, weightUnit="kg", exerciseMinutes=60)
    var_3 = dailyWaterIntake(weight=82, weightUnit="kg", exerciseMinutes=90)
- query: "Compare my needs at 155 lb in a hot climate and in a cool one."
  code: |-
    var_1 = dailyWaterIntake(weight=155, weightUnit="lb", hotClimate=True)
    var_2 = dailyWaterIntake(weight=155, weightUnit="lb", hotClimate=False)
- query: "Two athletes weigh 69 kg and 214 lb and train for 75 and 40 minutes, respectively. Find their water intake."
  code: |-
    var_1 = dailyWaterIntake(weight=69, weightUnit="kg", exerciseMinutes=75)
    var_2 = dailyWaterIntake(weight=214, weightUnit="lb", exerciseMinutes=40)
- query: "How much vitamin C is in a kiwi?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pay my electric bill."
  code: "#Unanswerable_Invalid_Query_Error"

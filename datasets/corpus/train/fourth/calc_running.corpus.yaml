tools:
- name: predict_race_time
  description: "Predict a race time from a recent result."
  read_only: true
  parameters:
    known_km: {type: number, required: true, description: "Distance of the recent race in km."}
    known_time: {type: string, required: true, description: "Its time as H:MM:SS."}
    target_km: {type: number, required: true, description: "Distance to predict in km."}
- name: calories_burned
  description: "Estimate the energy used during exercise."
  read_only: true
  parameters:
    activity: {type: string, required: true, description: "Type of exercise."}
    minutes: {type: number, required: true, description: "Duration in minutes."}
    weight_kg: {type: number, default: 70, description: "Body weight in kg."}
requests:
- query: "I ran a 5K in 23:48. What could I do for 10K?"
  code: |-
    var_1 = predict_race_time(known_km=5, known_time="0:23:48", target_km=10)
- query: "Predict my time over 42.2 km from a 1:47:05 for 21.1 km."
  code: |-
    var_1 = predict_race_time(known_km=21.1, known_time="1:47:05", target_km=42.2)
- query: "How many calories does 40 minutes of rowing burn?"
  code: |-
    var_1 = calories_burned(activity="rowing", minutes=40)
- query: "I weigh 88 kg and spent an hour and a half hiking. How much energy did I use?"
  code: |-
    var_1 = calories_burned(activity="hiking", minutes=90, weight_kg=88)
- query: "If 8 km takes me 44 minutes, how long should 15 km take?"
  code: |-
    var_1 = predict_race_time(known_km=8, known_time="0:44:00", target_km=15)
- query: "Estimate the calories for a 54 kg person doing tai chi for 25 minutes."
  code: |-
    var_1 = calories_burned(activity="tai chi", minutes=25, weight_kg=54)
- query: "Compare half an hour of swimming, cycling and yoga for someone who weighs 66 kg."
  code: |-
    var_1 = calories_burned(activity="swimming", minutes=30, weight_kg=66)
    var_2 = calories_burned(activity="cycling", minutes=30, weight_kg=66)
    var_3 = calories_burned(activity="yoga", minutes=30, weight_kg=66)
- query: "From my 10 km time of 51:20, predict 3, 16 and 25 km."
  code: |-
    var_1 = predict_race_time(known_km=10, known_time="0:51:20", target_km=3)
    var_2 = predict_race_time(known_km=10, known_time="0:51:20", target_km=16)
    var_3 = predict_race_time(known_km=10, known_time="0:51:20", target_km=25)
- query: "Tom is training for a 30 km race. Last week he covered 12 km in 1:03:30. He weighs 79 kg and also does 50 minutes of boxing on Mondays. Predict his race time and estimate the calories of his Monday workout."
  code: |-
    var_1 = predict_race_time(known_km=12, known_time="1:03:30", target_km=30)
    var_2 = calories_burned(activity="boxing", minutes=50, weight_kg=79)
- query: "Show the calories for walking and for tennis at 20 and 60 minutes."
  code: |-
    var_1 = calories_burned(activity="walking", minutes=20)
    var_2 = calories_burned(activity="walking", minutes=60)
    var_3 = calories_burned(activity="tennis", minutes=20)
    var_4 = calories_burned(activity="tennis", minutes=60)
- query: "Two friends ran 5 km in 19:55 and 27:10. What would each run for 20 km?"
  code: |-
    var_1 = predict_race_time(known_km=5, known_time="0:19:55", target_km=20)
    var_2 = predict_race_time(known_km=5, known_time="0:27:10", target_km=20)
- query: "Sign me up for the Chicago Marathon."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: run.predict_finish
  description: Predict a race time from a result at another distance.
  parameters:
    known: {type: object, required: true, properties: {km: number, minutes: number}, description: "A past result, as its distance in km and its time in minutes."}
    target_km: {type: number, required: true, description: The length of the coming race in kilometres.}
    terrain: {enum: [road, track, trail], description: The surface of the coming race.}
- name: run.heart_zones
  description: Work out a person's five heart-rate training zones.
  parameters:
    age: {type: integer, required: true, description: The age of the runner in years.}
    resting_bpm: {type: integer, description: The pulse at rest in beats per minute.}
    max_bpm: {type: integer, description: The highest pulse measured in a test.}
requests:
- query: "I ran 10 km in 52 minutes. What could I do over 21.1?"
  code: |-
    var_1 = run.predict_finish(known={"km": 10.0, "minutes": 52.0}, target_km=21.1)
- query: "I coach three beginners on Tuesdays at 6. Noor is 24, Piet is 51 and Sunniva is 38. Only Piet has measured his resting pulse, which is 64. What pulse bands should each train in?"
  code: |-
    var_1 = run.heart_zones(age=24)
    var_2 = run.heart_zones(age=51, resting_bpm=64)
    var_3 = run.heart_zones(age=38)
- query: How much water should I drink during 15 km run in 80 minutes?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Going by my 5 km best of 23 and a half minutes, what should I expect in the spring for 3 km on the track, 16 km on the road and 30 km on mountain paths?"
  code: |-
    var_1 = run.predict_finish(known={"km": 5.0, "minutes": 23.5}, target_km=3.0, terrain="track")
    var_2 = run.predict_finish(known={"km": 5.0, "minutes": 23.5}, target_km=16.0, terrain="road")
    var_3 = run.predict_finish(known={"km": 5.0, "minutes": 23.5}, target_km=30.0, terrain="trail")
- query: "zones pls. peak 191, rest 48, 33 y/o, 70 kg"
  code: var_1 = run.heart_zones(age=33, resting_bpm=48, max_bpm=191)
- query: What blood pressure is normal for a 58-year-old with a resting pulse of 70?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I turned 45 and signed up for my first 42.2 km race. Last month I covered 20 km in two hours. Forecast my finish and set out my training zones."
  code: |-
    var_1 = run.predict_finish(known={"km": 20.0, "minutes": 120.0}, target_km=42.2)
    var_2 = run.heart_zones(age=45)
- messages:
  - {role: user, content: "Heart rate zones for a 29-year-old"}
  - {role: assistant, content: "var_1 = run.heart_zones(age=29)"}
  query: my pulse is 55 when I wake up, if that helps
  code: var_1 = run.heart_zones(age=29, resting_bpm=55)
- query: "Emeka and Lotte did the same 8 km course in 36 and 41 minutes respectively. Both have entered a 25 km trail race. When will each come in?"
  code: |-
    var_1 = run.predict_finish(known={"km": 8.0, "minutes": 36.0}, target_km=25.0, terrain="trail")
    var_2 = run.predict_finish(known={"km": 8.0, "minutes": 41.0}, target_km=25.0, terrain="trail")
- query: Who painted the ceiling of the Paris Opera?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "1500 m in 6 min flat, so what about 5000 m round the stadium track?"
  code: |-
    var_1 = run.predict_finish(known={"km": 1.5, "minutes": 6.0}, target_km=5.0, terrain="track")
- query: "I'm 40. My watch claims that my maximum is 178, but the lab measured 186. Work the zones out for both figures so that I can see how much it matters."
  code: |-
    var_1 = run.heart_zones(age=40, max_bpm=178)
    var_2 = run.heart_zones(age=40, max_bpm=186)

tools:
- name: getWorldRecord
  description: "Get the world record in a track, field or swimming event."
  parameters:
    event: {type: string, required: true, description: "The event."}
    gender: {type: string, enum: ["men", "women"], description: "The category."}
    asOfYear: {type: integer, description: "Get the record as it stood in this year."}
- name: getAthleteBests
  description: "Get an athlete's personal bests."
  parameters:
    athlete: {type: string, required: true, description: "The athlete's name."}
- name: predictRaceTime
  description: "Predict a running time from a result at another distance."
  parameters:
    knownKm: {type: number, required: true, description: "The distance already run, in km."}
    knownMinutes: {type: number, required: true, description: "The time taken, in minutes."}
    targetKm: {type: number, required: true, description: "The distance to predict, in km."}
requests:
- query: "Who is the fastest woman ever in the 400 meters?"
  code: |-
    var_1 = getWorldRecord(event="400 meters", gender="women")
- query: "What was the men's long jump mark back in 1970?"
  code: |-
    var_1 = getWorldRecord(event="long jump", gender="men", asOfYear=1970)
- query: "How high has Armand Duplantis gone?"
  code: |-
    var_1 = getAthleteBests(athlete="Armand Duplantis")
- query: "I ran 5 km in 24.5 minutes. How long would 21.0975 km take me?"
  code: |-
    var_1 = predictRaceTime(knownKm=5, knownMinutes=24.5, targetKm=21.0975)
- query: "How far has anyone thrown the javelin?"
  code: |-
    var_1 = getWorldRecord(event="javelin")
- query: "What's the quickest Katie Ledecky has ever swum?"
  code: |-
    var_1 = getAthleteBests(athlete="Katie Ledecky")
- query: "What can I expect for 15 km if my 10K takes an hour?"
  code: |-
    var_1 = predictRaceTime(knownKm=10, knownMinutes=60, targetKm=15)
- query: "Get the men's and women's records in the 100m butterfly and the 200m backstroke."
  code: |-
    var_1 = getWorldRecord(event="100m butterfly", gender="men")
    var_2 = getWorldRecord(event="100m butterfly", gender="women")
    var_3 = getWorldRecord(event="200m backstroke", gender="men")
    var_4 = getWorldRecord(event="200m backstroke", gender="women")
- query: "Last weekend I finished 8 km in 41 minutes. Predict my time for 10 km and for 42.195 km. Just for fun, show me the marathon world record. And what are Sifan Hassan's best times?"
  code: |-
    var_1 = predictRaceTime(knownKm=8, knownMinutes=41, targetKm=10)
    var_2 = predictRaceTime(knownKm=8, knownMinutes=41, targetKm=42.195)
    var_3 = getWorldRecord(event="marathon")
    var_4 = getAthleteBests(athlete="Sifan Hassan")
- query: "What was the men's mile record in 1950, 1955 and 1980?"
  code: |-
    var_1 = getWorldRecord(event="mile", gender="men", asOfYear=1950)
    var_2 = getWorldRecord(event="mile", gender="men", asOfYear=1955)
    var_3 = getWorldRecord(event="mile", gender="men", asOfYear=1980)
- query: "Who was faster at his peak, Carl Lewis or Michael Johnson?"
  code: |-
    var_1 = getAthleteBests(athlete="Carl Lewis")
    var_2 = getAthleteBests(athlete="Michael Johnson")
- query: "Sign me up for the Chicago Marathon."
  code: "#Unanswerable_Invalid_Query_Error"

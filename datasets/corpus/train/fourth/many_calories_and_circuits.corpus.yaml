tools:
- name: calories_burned
  description: "Estimate the calories burned during an activity."
  read_only: true
  parameters:
    activity: {type: string, required: true, description: "The activity, e.g. running."}
    minutes: {type: integer, required: true, description: "The duration in minutes."}
    weight_lb: {type: number, required: true, description: "The body weight in pounds."}
- name: equivalent_resistance
  description: "Calculate the total resistance of a set of resistors."
  read_only: true
  parameters:
    ohms: {type: "list[number]", required: true, description: "The resistor values in ohms."}
    arrangement: {type: string, enum: ["series", "parallel"], required: true, description: "How the resistors are connected."}
requests:
- query: "I weigh 172 pounds and have 40 minutes to exercise. Estimate the calories for swimming, cycling and rowing. I will go with whichever burns the most."
  code: |-
    var_1 = calories_burned(activity="swimming", minutes=40, weight_lb=172)
    var_2 = calories_burned(activity="cycling", minutes=40, weight_lb=172)
    var_3 = calories_burned(activity="rowing", minutes=40, weight_lb=172)
- query: "I have resistors of 100, 220 and 470 ohms. What is the total when they are in series? What about in parallel?"
  code: |-
    var_1 = equivalent_resistance(ohms=[100, 220, 470], arrangement="series")
    var_2 = equivalent_resistance(ohms=[100, 220, 470], arrangement="parallel")
- query: "My husband and I weigh 205 and 140 pounds. On Sunday we both did 90 minutes of hiking and 30 minutes of yoga. Work out what each of us burned in each activity."
  code: |-
    var_1 = calories_burned(activity="hiking", minutes=90, weight_lb=205)
    var_2 = calories_burned(activity="yoga", minutes=30, weight_lb=205)
    var_3 = calories_burned(activity="hiking", minutes=90, weight_lb=140)
    var_4 = calories_burned(activity="yoga", minutes=30, weight_lb=140)
- query: "I spent 25 minutes walking to the electronics store, and I weigh 158 pounds. How many calories was that? I bought two 330-ohm resistors there, and I would like their resistance in parallel."
  code: |-
    var_1 = calories_burned(activity="walking", minutes=25, weight_lb=158)
    var_2 = equivalent_resistance(ohms=[330, 330], arrangement="parallel")
- query: "The board has three separate parallel banks. The first is 10 and 15 ohms, the second is 47, 68 and 82 ohms, and the third is 1000 and 2200 ohms. Find the resistance of each bank."
  code: |-
    var_1 = equivalent_resistance(ohms=[10, 15], arrangement="parallel")
    var_2 = equivalent_resistance(ohms=[47, 68, 82], arrangement="parallel")
    var_3 = equivalent_resistance(ohms=[1000, 2200], arrangement="parallel")
- query: "My plan builds up over four weeks of jogging. Sessions last 15, 20, 30 and 45 minutes. At 190 pounds, what will each session burn?"
  code: |-
    var_1 = calories_burned(activity="jogging", minutes=15, weight_lb=190)
    var_2 = calories_burned(activity="jogging", minutes=20, weight_lb=190)
    var_3 = calories_burned(activity="jogging", minutes=30, weight_lb=190)
    var_4 = calories_burned(activity="jogging", minutes=45, weight_lb=190)
- query: "I am checking answers for two different classes. For physics, find the total of 4.7, 5.6 and 8.2 ohms in series, and then the same chain without the 8.2. For health, estimate an hour of basketball for a 130-pound student."
  code: |-
    var_1 = equivalent_resistance(ohms=[4.7, 5.6, 8.2], arrangement="series")
    var_2 = equivalent_resistance(ohms=[4.7, 5.6], arrangement="series")
    var_3 = calories_burned(activity="basketball", minutes=60, weight_lb=130)
- query: "Right now I weigh 224 pounds, and my goal is 195. Show what 50 minutes of tennis burns at each weight. Then add 20 minutes of boxing at my current weight only."
  code: |-
    var_1 = calories_burned(activity="tennis", minutes=50, weight_lb=224)
    var_2 = calories_burned(activity="tennis", minutes=50, weight_lb=195)
    var_3 = calories_burned(activity="boxing", minutes=20, weight_lb=224)
- query: "One speaker cabinet has drivers of 8 and 8 ohms, and the other has 4 and 16. I can wire either cabinet in series or in parallel. Calculate all the possibilities and tell me which comes closest to 4 ohms."
  code: |-
    var_1 = equivalent_resistance(ohms=[8, 8], arrangement="series")
    var_2 = equivalent_resistance(ohms=[8, 8], arrangement="parallel")
    var_3 = equivalent_resistance(ohms=[4, 16], arrangement="series")
    var_4 = equivalent_resistance(ohms=[4, 16], arrangement="parallel")
- query: "I could not find the exact part I wanted. Instead I soldered 150, 33, 12 and 2.2 ohms one after another in series. What does that add up to?"
  code: |-
    var_1 = equivalent_resistance(ohms=[150, 33, 12, 2.2], arrangement="series")
- query: "We got 11 inches of snow overnight. I skipped the gym and spent 55 minutes shoveling. At 181 pounds, how many calories did I burn?"
  code: |-
    var_1 = calories_burned(activity="shoveling", minutes=55, weight_lb=181)
- query: "I had a turkey sandwich and a bag of chips for lunch. Dinner was two slices of pepperoni pizza. How many grams of sodium and protein did I eat today?"
  code: "#Unanswerable_Invalid_Query_Error"

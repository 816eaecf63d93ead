tools:
- name: estimate_bmr
  description: "Estimate basal metabolic rate in calories per day."
  parameters:
    weight_kg: {type: number, required: true, description: "Body weight in kilograms."}
    height_cm: {type: number, required: true, description: "Height in centimeters."}
    age: {type: integer, required: true, description: "Age in years."}
    sex: {type: string, enum: ["male", "female"], required: true, description: "Biological sex."}
- name: heart_rate_zones
  description: "Calculate training heart rate zones."
  parameters:
    age: {type: integer, required: true, description: "Age in years."}
    resting_hr: {type: integer, description: "Resting heart rate in bpm."}
- name: one_rep_max
  description: "Estimate the maximum weight for a single repetition."
  parameters:
    weight: {type: number, required: true, description: "Weight lifted."}
    reps: {type: integer, required: true, description: "Repetitions completed."}
    unit: {type: string, enum: ["lb", "kg"], default: "lb", description: "Weight unit."}
requests:
- query: "I am a 34-year-old woman, 167 cm tall and 61 kg. How many calories do I burn at rest?"
  code: |-
    var_1 = estimate_bmr(weight_kg=61, height_cm=167, age=34, sex="female")
- query: "Estimate the BMR of my father, who is 68, weighs 84.5 kg and stands 1.79 m tall."
  code: |-
    var_1 = estimate_bmr(weight_kg=84.5, height_cm=179, age=68, sex="male")
- query: "What heart rate zones should a 45-year-old train in?"
  code: |-
    var_1 = heart_rate_zones(age=45)
- query: "My resting pulse is 54 and I just turned 29. Please calculate my training zones."
  code: |-
    var_1 = heart_rate_zones(age=29, resting_hr=54)
- query: "I benched 185 for 7 reps today. What is my max?"
  code: |-
    var_1 = one_rep_max(weight=185, reps=7)
- query: "Estimate a one rep max from five squats at 122.5 kilos."
  code: |-
    var_1 = one_rep_max(weight=122.5, reps=5, unit="kg")
- query: "Calculate heart rate zones for ages 25, 40, 55 and 70."
  code: |-
    var_1 = heart_rate_zones(age=25)
    var_2 = heart_rate_zones(age=40)
    var_3 = heart_rate_zones(age=55)
    var_4 = heart_rate_zones(age=70)
- query: "I have a new client named Luis. He is 38 years old, 181 cm tall and weighs 92 kg. His resting heart rate is 71, and he deadlifted 140 kg for 6 reps. Please work out his BMR, his heart rate zones and his one rep max."
  code: |-
    var_1 = estimate_bmr(weight_kg=92, height_cm=181, age=38, sex="male")
    var_2 = heart_rate_zones(age=38, resting_hr=71)
    var_3 = one_rep_max(weight=140, reps=6, unit="kg")
- query: "What are my maxes if I lifted 95, 225 and 275 pounds for 10, 8 and 3 reps, respectively?"
  code: |-
    var_1 = one_rep_max(weight=95, reps=10, unit="lb")
    var_2 = one_rep_max(weight=225, reps=8, unit="lb")
    var_3 = one_rep_max(weight=275, reps=3, unit="lb")
- query: "Compare the BMR of a man and a woman who are both 50 years old, 172 cm and 75 kg."
  code: |-
    var_1 = estimate_bmr(weight_kg=75, height_cm=172, age=50, sex="male")
    var_2 = estimate_bmr(weight_kg=75, height_cm=172, age=50, sex="female")
- query: "My sister is 27 and 160 cm tall. What is her BMR at 70 kg, and what would it be at 63 kg?"
  code: |-
    var_1 = estimate_bmr(weight_kg=70, height_cm=160, age=27, sex="female")
    var_2 = estimate_bmr(weight_kg=63, height_cm=160, age=27, sex="female")
- query: "Book me a spin class for Thursday evening."
  code: "#Unanswerable_Invalid_Query_Error"

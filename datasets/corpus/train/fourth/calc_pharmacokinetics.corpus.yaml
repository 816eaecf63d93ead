tools:
- name: pk.weightBasedDose
  description: "Calculate a dose from body weight."
  parameters:
    mgPerKg: {type: number, required: true, description: "Daily dose in mg per kg."}
    weightKg: {type: number, required: true, description: "Patient weight in kg."}
    dosesPerDay: {type: integer, default: 1, description: "Number of doses to divide it into."}
- name: pk.creatinineClearance
  description: "Estimate kidney function with the Cockcroft-Gault equation."
  parameters:
    age: {type: integer, required: true, description: "Age in years."}
    weightKg: {type: number, required: true, description: "Weight in kg."}
    creatinine: {type: number, required: true, description: "Serum creatinine in mg/dL."}
    female: {type: boolean, required: true, description: "Whether the patient is female."}
requests:
- query: "The order is 6 mg/kg for a patient of 73 kg. What is the dose?"
  code: |-
    var_1 = pk.weightBasedDose(mgPerKg=6, weightKg=73)
- query: "A 19 kg child is prescribed 45 mg/kg a day in three doses. How much is each?"
  code: |-
    var_1 = pk.weightBasedDose(mgPerKg=45, weightKg=19, dosesPerDay=3)
- query: "Calculate a twice-daily dose for 52.4 kg at 2.5 mg/kg per day."
  code: |-
    var_1 = pk.weightBasedDose(mgPerKg=2.5, weightKg=52.4, dosesPerDay=2)
- query: "Estimate the creatinine clearance of a 77-year-old woman who weighs 58 kg and has a creatinine of 1.3."
  code: |-
    var_1 = pk.creatinineClearance(age=77, weightKg=58, creatinine=1.3, female=True)
- query: "Mr. Alvarez is 61, his creatinine is 0.95 mg/dL, and he weighs 89 kg. How well are his kidneys working?"
  code: |-
    var_1 = pk.creatinineClearance(age=61, weightKg=89, creatinine=0.95, female=False)
- query: "What is the Cockcroft-Gault result for a male, 70 kg, age 44, creatinine 2.05?"
  code: |-
    var_1 = pk.creatinineClearance(age=44, weightKg=70, creatinine=2.05, female=False)
- query: "At 15 mg/kg, find the doses for 12, 28 and 41 kg."
  code: |-
    var_1 = pk.weightBasedDose(mgPerKg=15, weightKg=12)
    var_2 = pk.weightBasedDose(mgPerKg=15, weightKg=28)
    var_3 = pk.weightBasedDose(mgPerKg=15, weightKg=41)
- query: "Here is a practice case from my pharmacy course. A woman aged 66 weighs 71 kg. Her serum creatinine is 1.1 mg/dL. She is prescribed 20 mg/kg a day, split into four doses. Find her clearance and her dose."
  code: |-
    var_1 = pk.creatinineClearance(age=66, weightKg=71, creatinine=1.1, female=True)
    var_2 = pk.weightBasedDose(mgPerKg=20, weightKg=71, dosesPerDay=4)
- query: "A man of 55 and 80 kg had creatinine readings of 1.0, 1.4 and 1.9. Calculate the clearance for each."
  code: |-
    var_1 = pk.creatinineClearance(age=55, weightKg=80, creatinine=1.0, female=False)
    var_2 = pk.creatinineClearance(age=55, weightKg=80, creatinine=1.4, female=False)
    var_3 = pk.creatinineClearance(age=55, weightKg=80, creatinine=1.9, female=False)
- query: "For 60 kg, show 10 and 30 mg/kg a day, each divided into 2 and into 3 doses."
  code: |-
    var_1 = pk.weightBasedDose(mgPerKg=10, weightKg=60, dosesPerDay=2)
    var_2 = pk.weightBasedDose(mgPerKg=10, weightKg=60, dosesPerDay=3)
    var_3 = pk.weightBasedDose(mgPerKg=30, weightKg=60, dosesPerDay=2)
    var_4 = pk.weightBasedDose(mgPerKg=30, weightKg=60, dosesPerDay=3)
- query: "Two women, aged 38 and 82, weigh 66 and 49 kg, respectively, and both have a creatinine of 0.8. Estimate their clearances."
  code: |-
    var_1 = pk.creatinineClearance(age=38, weightKg=66, creatinine=0.8, female=True)
    var_2 = pk.creatinineClearance(age=82, weightKg=49, creatinine=0.8, female=True)
- query: "Refill my prescription at the pharmacy."
  code: "#Unanswerable_Invalid_Query_Error"

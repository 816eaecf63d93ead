tools:
- name: renal.creatinine_clearance
  description: Estimates an adult's creatinine clearance with the Cockcroft-Gault equation.
  read_only: true
  parameters:
    age: {type: integer, required: true, description: "The patient's age in years."}
    weight_kg: {type: number, required: true, description: "The patient's weight in kilograms."}
    serum_creatinine: {type: number, required: true, description: "The measured serum creatinine."}
    sex: {enum: [female, male], required: true, description: "The patient's sex."}
    creatinine_unit: {enum: [mg_dl, umol_l], description: "The unit of the lab value. It is mg_dl unless specified."}
requests:
- query: "72F, 58 kg, creat 1.3. CrCl?"
  code: var_1 = renal.creatinine_clearance(age=72, weight_kg=58.0, serum_creatinine=1.3, sex="female")
- query: "Before the round I need clearances for two patients. In bed 4 is Mr Haddad, who is 81 and weighs 69 kg. Bed 9 is Ms Lindqvist, 77 kg and 45 years old. The lab has just phoned with their creatinines, 160 and 88 µmol/L in that order."
  code: |-
    var_1 = renal.creatinine_clearance(age=81, weight_kg=69.0, serum_creatinine=160.0, sex="male", creatinine_unit="umol_l")
    var_2 = renal.creatinine_clearance(age=45, weight_kg=77.0, serum_creatinine=88.0, sex="female", creatinine_unit="umol_l")
- query: "Body surface area for a 64 year old man, 82 kg and 178 cm?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "His creatinine went 1.1 on Monday, 1.6 on Tuesday and 2.4 today. He's 59, 90 kg. Estimate the clearance for each day."
  code: |-
    var_1 = renal.creatinine_clearance(age=59, weight_kg=90.0, serum_creatinine=1.1, sex="male")
    var_2 = renal.creatinine_clearance(age=59, weight_kg=90.0, serum_creatinine=1.6, sex="male")
    var_3 = renal.creatinine_clearance(age=59, weight_kg=90.0, serum_creatinine=2.4, sex="male")
- query: "My father's blood test shows creatinine of 121 micromoles per litre. He is seventy and weighs 74.5 kilos. How well are his kidneys filtering?"
  code: var_1 = renal.creatinine_clearance(age=70, weight_kg=74.5, serum_creatinine=121.0, sex="male", creatinine_unit="umol_l")
- query: "Which foods raise creatinine?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Woman of 52, SCr 0.9. Run Cockcroft-Gault with her actual weight of 118 kg and again with the ideal 57 kg."
  code: |-
    var_1 = renal.creatinine_clearance(age=52, weight_kg=118.0, serum_creatinine=0.9, sex="female")
    var_2 = renal.creatinine_clearance(age=52, weight_kg=57.0, serum_creatinine=0.9, sex="female")
- query: "A 33-year-old man (BP 135/85, 80 kg) has serum creatinine 1.0 mg/dL. Calculate his clearance."
  code: var_1 = renal.creatinine_clearance(age=33, weight_kg=80.0, serum_creatinine=1.0, sex="male", creatinine_unit="mg_dl")
- query: "For a teaching slide, clearance at age 60, 70 kg, creatinine 1.2, for a man and for a woman."
  code: |-
    var_1 = renal.creatinine_clearance(age=60, weight_kg=70.0, serum_creatinine=1.2, sex="male")
    var_2 = renal.creatinine_clearance(age=60, weight_kg=70.0, serum_creatinine=1.2, sex="female")
- query: "Her clearance is 28 mL/min. What dose of enoxaparin should she get?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "kidney function estimate pls, she weighs 49kg, cr 2.05, turned 88 last week"
  code: var_1 = renal.creatinine_clearance(age=88, weight_kg=49.0, serum_creatinine=2.05, sex="female")
- query: "Two brothers aged 41 and 56 are being screened as donors. Both weigh 85 kg and both have a creatinine of 0.95. Clearances?"
  code: |-
    var_1 = renal.creatinine_clearance(age=41, weight_kg=85.0, serum_creatinine=0.95, sex="male")
    var_2 = renal.creatinine_clearance(age=56, weight_kg=85.0, serum_creatinine=0.95, sex="male")

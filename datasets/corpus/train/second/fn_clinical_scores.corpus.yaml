tools:
- name: bedside.mean_arterial_pressure
  description: Calculate the mean arterial pressure from a blood pressure reading.
  parameters:
    systolic: {type: integer, required: true, description: "The upper value in mmHg."}
    diastolic: {type: integer, required: true, description: "The lower value in mmHg."}
- name: bedside.anion_gap
  description: Calculate the serum anion gap.
  parameters:
    sodium: {type: integer, required: true, description: "Sodium in mmol/L."}
    chloride: {type: integer, required: true, description: "Chloride in mmol/L."}
    bicarbonate: {type: integer, required: true, description: "Bicarbonate in mmol/L."}
    albumin: {type: number, description: "Albumin in g/dL, if the gap should be corrected for it."}
- name: bedside.corrected_qt
  description: Correct a QT interval for heart rate.
  parameters:
    qt_ms: {type: integer, required: true, description: "The measured QT interval in milliseconds."}
    heart_rate: {type: integer, required: true, description: "The heart rate in beats per minute."}
    formula: {enum: [bazett, fridericia, framingham], description: "The correction formula. Bazett is used by default."}
- name: bedside.pack_years
  description: Quantify a person's lifetime smoking.
  parameters:
    cigarettes_per_day: {type: integer, required: true, description: "The daily number of cigarettes, at 20 to a pack."}
    years: {type: integer, required: true, description: "The number of years smoked."}
requests:
- query: "MAP for 88/52"
  code: var_1 = bedside.mean_arterial_pressure(systolic=88, diastolic=52)
- query: "A 54-year-old arrives vomiting, with a temperature of 37.9, pulse 112 and pressure 96 over 60. Bloods show bicarbonate 11, sodium 134 and chloride 97. The ECG has a QT of 380 ms. Give the mean pressure, the gap and the QTc."
  code: |-
    var_1 = bedside.mean_arterial_pressure(systolic=96, diastolic=60)
    var_2 = bedside.anion_gap(sodium=134, chloride=97, bicarbonate=11)
    var_3 = bedside.corrected_qt(qt_ms=380, heart_rate=112)
- query: "Correct a calcium of 7.9 for an albumin of 2.8."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two packs a day from age 20 to 45. Exposure?"
  code: var_1 = bedside.pack_years(cigarettes_per_day=40, years=25)
- query: "QT 0.46 s at a rate of 54, by Bazett and by Fridericia"
  code: |-
    var_1 = bedside.corrected_qt(qt_ms=460, heart_rate=54, formula="bazett")
    var_2 = bedside.corrected_qt(qt_ms=460, heart_rate=54, formula="fridericia")
- query: "What's the best way to quit a 15 a day habit?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lying she was 138/84, sitting 124/80, standing 102/70. Mean pressure in each position."
  code: |-
    var_1 = bedside.mean_arterial_pressure(systolic=138, diastolic=84)
    var_2 = bedside.mean_arterial_pressure(systolic=124, diastolic=80)
    var_3 = bedside.mean_arterial_pressure(systolic=102, diastolic=70)
- query: "Na 141 K 4.2 Cl 108 HCO3 20 alb 2.1, corrected AG"
  code: var_1 = bedside.anion_gap(sodium=141, chloride=108, bicarbonate=20, albumin=2.1)
- query: "Mr and Mrs Petrov both smoked for 32 years, he 25 a day and she half a pack. Pack-years for their screening forms?"
  code: |-
    var_1 = bedside.pack_years(cigarettes_per_day=25, years=32)
    var_2 = bedside.pack_years(cigarettes_per_day=10, years=32)
- query: "Glasgow coma score if he opens his eyes to pain, mumbles and withdraws?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rate 78, QT 412. Framingham correction please."
  code: var_1 = bedside.corrected_qt(qt_ms=412, heart_rate=78, formula="framingham")
- query: "Is the gap closing? Sodium stayed at 137. At midnight chloride was 99 and bicarb 9, at six they were 108 and 18."
  code: |-
    var_1 = bedside.anion_gap(sodium=137, chloride=99, bicarbonate=9)
    var_2 = bedside.anion_gap(sodium=137, chloride=108, bicarbonate=18)

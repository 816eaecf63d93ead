tools:
- name: obstetrics.dueDate
  description: Estimate the date of delivery from the last menstrual period.
  read_only: true
  parameters:
    lastPeriod: {type: string, format: date, required: true, description: "The first day of the last period."}
    cycleDays: {type: integer, default: 28, description: "The usual length of the cycle in days."}
- name: pediatrics.growthPercentile
  description: Place a child's measurement on the growth chart.
  read_only: true
  parameters:
    measure: {enum: [weight, height, head], required: true, description: "What was measured."}
    value: {type: number, required: true, description: "The reading, in kilograms for weight and centimeters otherwise."}
    ageMonths: {type: integer, required: true, description: "The child's age in months."}
    sex: {enum: [boy, girl], required: true, description: "The child's sex."}
requests:
- query: "Last period started 11 January 2025 and my cycles run 32 days. When's the baby coming?"
  code: var_1 = obstetrics.dueDate(lastPeriod="2025-01-11", cycleDays=32)
- query: "We just came back from Noor's nine-month check, where she screamed for 20 minutes. The nurse wrote 8.1 kg, 70 cm long and 44 cm round the head but didn't say how that compares. Percentiles?"
  code: |-
    var_1 = pediatrics.growthPercentile(measure="weight", value=8.1, ageMonths=9, sex="girl")
    var_2 = pediatrics.growthPercentile(measure="height", value=70.0, ageMonths=9, sex="girl")
    var_3 = pediatrics.growthPercentile(measure="head", value=44.0, ageMonths=9, sex="girl")
- query: "Which vaccines does a 12 month old boy need?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is 92 cm short for my three-year-old son?"
  code: var_1 = pediatrics.growthPercentile(measure="height", value=92.0, ageMonths=36, sex="boy")
- query: "I can't remember if my period began on the 3rd or the 10th of last month. Due date for each?"
  context: "Today is Thursday 2026-05-21."
  code: |-
    var_1 = obstetrics.dueDate(lastPeriod="2026-04-03")
    var_2 = obstetrics.dueDate(lastPeriod="2026-04-10")
- query: "Is it safe to fly at 30 weeks pregnant?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our twins are 18 months. He weighs 11.4 and she 9.8. Where are they on the chart?"
  code: |-
    var_1 = pediatrics.growthPercentile(measure="weight", value=11.4, ageMonths=18, sex="boy")
    var_2 = pediatrics.growthPercentile(measure="weight", value=9.8, ageMonths=18, sex="girl")
- query: "EDD for LMP 2024-09-27"
  code: var_1 = obstetrics.dueDate(lastPeriod="2024-09-27")
- query: "Home visit notes: mother pregnant again, LMP 5 June 2027, needs a delivery date. Her daughter, 2 years, is 84.5 cm, needs a centile."
  code: |-
    var_1 = obstetrics.dueDate(lastPeriod="2027-06-05")
    var_2 = pediatrics.growthPercentile(measure="height", value=84.5, ageMonths=24, sex="girl")
- query: "How much paracetamol for a 14 kg girl?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "baby boy, 2 months, 5300 grams, which centile"
  code: var_1 = pediatrics.growthPercentile(measure="weight", value=5.3, ageMonths=2, sex="boy")
- query: "His head was 41 cm at four months and 46.5 at ten. Is he keeping to his line?"
  code: |-
    var_1 = pediatrics.growthPercentile(measure="head", value=41.0, ageMonths=4, sex="boy")
    var_2 = pediatrics.growthPercentile(measure="head", value=46.5, ageMonths=10, sex="boy")

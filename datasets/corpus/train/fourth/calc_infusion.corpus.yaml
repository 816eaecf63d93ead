tools:
- name: dripRate
  description: "Calculate an IV drip rate in drops per minute."
  parameters:
    volumeMl: {type: number, required: true, description: "Volume to infuse in mL."}
    minutes: {type: number, required: true, description: "Infusion time in minutes."}
    dropFactor: {type: integer, default: 20, description: "Drops per mL of the tubing."}
- name: bodySurfaceArea
  description: "Calculate body surface area."
  parameters:
    heightCm: {type: number, required: true, description: "Height in cm."}
    weightKg: {type: number, required: true, description: "Weight in kg."}
    formula: {type: string, enum: ["mosteller", "dubois", "haycock"], default: "mosteller", description: "Formula to use."}
- name: meanArterialPressure
  description: "Calculate mean arterial pressure."
  parameters:
    systolic: {type: integer, required: true, description: "Systolic pressure in mmHg."}
    diastolic: {type: integer, required: true, description: "Diastolic pressure in mmHg."}
requests:
- query: "What drip rate delivers 500 mL in 90 minutes?"
  code: |-
    var_1 = dripRate(volumeMl=500, minutes=90)
- query: "One liter of saline is to run over 8 hours with 15 gtt/mL tubing. How many drops per minute is that?"
  code: |-
    var_1 = dripRate(volumeMl=1000, minutes=480, dropFactor=15)
- query: "Calculate the body surface area of a patient who weighs 77 kg and is 174 cm tall."
  code: |-
    var_1 = bodySurfaceArea(heightCm=174, weightKg=77)
- query: "Use the Haycock formula for a child of 104 cm and 16.8 kg."
  code: |-
    var_1 = bodySurfaceArea(heightCm=104, weightKg=16.8, formula="haycock")
- query: "What is the MAP for a blood pressure of 138/86?"
  code: |-
    var_1 = meanArterialPressure(systolic=138, diastolic=86)
- query: "Her diastolic reading is 58 and her systolic is 94. Please find the mean arterial pressure."
  code: |-
    var_1 = meanArterialPressure(systolic=94, diastolic=58)
- query: "Find the MAP for each of these readings: 122/78, 145/92, 110/64 and 131/85."
  code: |-
    var_1 = meanArterialPressure(systolic=122, diastolic=78)
    var_2 = meanArterialPressure(systolic=145, diastolic=92)
    var_3 = meanArterialPressure(systolic=110, diastolic=64)
    var_4 = meanArterialPressure(systolic=131, diastolic=85)
- query: "I am studying a case for nursing school. The patient is 163 cm tall and weighs 59 kg. Her blood pressure is 104/66, and she is to receive 250 mL over 45 minutes. Calculate her surface area, mean arterial pressure and drip rate."
  code: |-
    var_1 = bodySurfaceArea(heightCm=163, weightKg=59)
    var_2 = meanArterialPressure(systolic=104, diastolic=66)
    var_3 = dripRate(volumeMl=250, minutes=45)
- query: "Compare the Mosteller and Du Bois results for 188 cm and 103 kg."
  code: |-
    var_1 = bodySurfaceArea(heightCm=188, weightKg=103, formula="mosteller")
    var_2 = bodySurfaceArea(heightCm=188, weightKg=103, formula="dubois")
- query: "For 100 mL over half an hour, give me the rate with drop factors of 10, 15 and 60."
  code: |-
    var_1 = dripRate(volumeMl=100, minutes=30, dropFactor=10)
    var_2 = dripRate(volumeMl=100, minutes=30, dropFactor=15)
    var_3 = dripRate(volumeMl=100, minutes=30, dropFactor=60)
- query: "Work out drip rates for 750 mL and 300 mL over 5 hours and 2 hours, respectively."
  code: |-
    var_1 = dripRate(volumeMl=750, minutes=300)
    var_2 = dripRate(volumeMl=300, minutes=120)
- query: "Does ibuprofen interact with warfarin?"
  code: "#Unanswerable_Invalid_Query_Error"

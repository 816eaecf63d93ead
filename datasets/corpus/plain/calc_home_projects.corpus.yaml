tools:
- name: concreteVolume
  description: "Calculate the concrete needed for a slab."
  read_only: true
  parameters:
    lengthFt: {type: number, required: true, description: "Length in feet."}
    widthFt: {type: number, required: true, description: "Width in feet."}
    thicknessIn: {type: number, default: 4, description: "Thickness in inches."}
- name: paintNeeded
  description: "Calculate the gallons of paint for a surface."
  read_only: true
  parameters:
    areaSqFt: {type: number, required: true, description: "Area in square feet."}
    coats: {type: integer, default: 2, description: "Number of coats."}
    includePrimer: {type: boolean, default: false, description: "Also estimate primer."}
- name: electricityCost
  description: "Calculate the cost of running an appliance."
  read_only: true
  parameters:
    watts: {type: number, required: true, description: "Power draw in watts."}
    hoursPerDay: {type: number, required: true, description: "Daily use in hours."}
    pricePerKwh: {type: number, default: 0.16, description: "Price in dollars per kWh."}
    days: {type: integer, default: 30, description: "Number of days."}
requests:
- query: "How much concrete do I need for a 14 by 18 foot patio?"
  code: |-
    var_1 = concreteVolume(lengthFt=14, widthFt=18)
- query: "I am pouring a driveway 6 inches thick, 11 feet wide and 42 feet long. How much should I order?"
  code: |-
    var_1 = concreteVolume(lengthFt=42, widthFt=11, thicknessIn=6)
- query: "How many gallons will cover 860 square feet of wall?"
  code: |-
    var_1 = paintNeeded(areaSqFt=860)
- query: "Estimate paint and primer for three coats on 415 sq ft."
  code: |-
    var_1 = paintNeeded(areaSqFt=415, coats=3, includePrimer=True)
- query: "What does it cost to run a 1.5 kW heater 5 hours a day at 21 cents per kWh?"
  code: |-
    var_1 = electricityCost(watts=1500, hoursPerDay=5, pricePerKwh=0.21)
- query: "How much does my 240 watt dehumidifier cost to run?"
  code: |-
    var_1 = ask_user(question="What is the number of hours of use per day?")
    var_2 = electricityCost(watts=240, hoursPerDay=var_1)
- query: "Calculate the paint for rooms of 320, 275 and 510 square feet, one coat each."
  code: |-
    var_1 = paintNeeded(areaSqFt=320, coats=1)
    var_2 = paintNeeded(areaSqFt=275, coats=1)
    var_3 = paintNeeded(areaSqFt=510, coats=1)
- query: "We are turning the back corner of the yard into a workshop. The slab will be 20 feet by 16 feet and 5 inches thick. The walls come to 580 square feet. A 900 watt air conditioner will run 6 hours a day for 90 days. Estimate the concrete, the paint and the electricity cost."
  code: |-
    var_1 = concreteVolume(lengthFt=20, widthFt=16, thicknessIn=5)
    var_2 = paintNeeded(areaSqFt=580)
    var_3 = electricityCost(watts=900, hoursPerDay=6, days=90)
- query: "Compare the cost of a 60 W bulb and a 9 W bulb at 4 and at 12 hours a day."
  code: |-
    var_1 = electricityCost(watts=60, hoursPerDay=4)
    var_2 = electricityCost(watts=60, hoursPerDay=12)
    var_3 = electricityCost(watts=9, hoursPerDay=4)
    var_4 = electricityCost(watts=9, hoursPerDay=12)
- query: "Work out the concrete for a 30 by 3 foot walkway and an 8 by 10 foot shed pad."
  code: |-
    var_1 = concreteVolume(lengthFt=30, widthFt=3)
    var_2 = concreteVolume(lengthFt=8, widthFt=10)
- query: "My 85 W aquarium pump runs around the clock. What does it cost for a week, and for 365 days?"
  code: |-
    var_1 = electricityCost(watts=85, hoursPerDay=24, days=7)
    var_2 = electricityCost(watts=85, hoursPerDay=24, days=365)
- query: "Apply for a building permit for my new fence."
  code: "#Unanswerable_Invalid_Query_Error"

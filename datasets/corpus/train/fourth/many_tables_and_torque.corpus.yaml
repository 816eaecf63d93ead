tools:
- name: ReserveTable
  description: "Reserve a table at a restaurant."
  parameters:
    restaurant: {type: string, required: true, description: "The restaurant's name."}
    party_size: {type: integer, required: true, description: "The number of guests."}
    time: {type: string, required: true, description: "The time in 24-hour HH:MM."}
    outdoor: {type: boolean, description: "Request outdoor seating."}
- name: GetMenu
  description: "Get a restaurant's menu."
  read_only: true
  parameters:
    restaurant: {type: string, required: true, description: "The restaurant's name."}
    meal: {type: string, enum: ["breakfast", "lunch", "dinner"], description: "Which menu to return."}
- name: ComputeTorque
  description: "Calculate the torque from a force on a lever."
  read_only: true
  parameters:
    force_n: {type: number, required: true, description: "The force in newtons."}
    arm_m: {type: number, required: true, description: "The lever length in meters."}
    angle_deg: {type: number, description: "The angle between force and lever. Default is 90."}
- name: ToRoman
  description: "Convert an integer to Roman numerals."
  read_only: true
  parameters:
    value: {type: integer, required: true, description: "The integer to convert."}
requests:
- query: "My in-laws are visiting today, so there will be 5 of us. Reserve Olive Branch at 12:30 PM and Kinjo at 7 PM. Get the lunch menu for the first and the dinner menu for the second."
  code: |-
    var_1 = ReserveTable(restaurant="Olive Branch", party_size=5, time="12:30")
    var_2 = ReserveTable(restaurant="Kinjo", party_size=5, time="19:00")
    var_3 = GetMenu(restaurant="Olive Branch", meal="lunch")
    var_4 = GetMenu(restaurant="Kinjo", meal="dinner")
- query: "I can push with about 300 newtons. My wrenches are 0.2, 0.35 and 0.6 meters long. What torque do I get with each?"
  code: |-
    var_1 = ComputeTorque(force_n=300, arm_m=0.2)
    var_2 = ComputeTorque(force_n=300, arm_m=0.35)
    var_3 = ComputeTorque(force_n=300, arm_m=0.6)
- query: "I am getting a tattoo with my children's birth years. They are 2009, 2012 and 2016. Convert each one to Roman numerals, please."
  code: |-
    var_1 = ToRoman(value=2009)
    var_2 = ToRoman(value=2012)
    var_3 = ToRoman(value=2016)
- query: "It is my father's 75th birthday. Book Marlowe's for 9 people at 6:15 PM, outdoors. For the cake, I need 75 and 1952 in Roman numerals."
  code: |-
    var_1 = ReserveTable(restaurant="Marlowe's", party_size=9, time="18:15", outdoor=True)
    var_2 = ToRoman(value=75)
    var_3 = ToRoman(value=1952)
- query: "A force of 85 N acts on a 0.4 m handle. Calculate the torque at 30, 60 and 90 degrees. Then summarize how the angle matters."
  code: |-
    var_1 = ComputeTorque(force_n=85, arm_m=0.4, angle_deg=30)
    var_2 = ComputeTorque(force_n=85, arm_m=0.4, angle_deg=60)
    var_3 = ComputeTorque(force_n=85, arm_m=0.4, angle_deg=90)
- query: "We are choosing a caterer for an all-day training. The finalists are Corner Spoon and Fig Tree. I would like the breakfast and lunch menus from both."
  code: |-
    var_1 = GetMenu(restaurant="Corner Spoon", meal="breakfast")
    var_2 = GetMenu(restaurant="Corner Spoon", meal="lunch")
    var_3 = GetMenu(restaurant="Fig Tree", meal="breakfast")
    var_4 = GetMenu(restaurant="Fig Tree", meal="lunch")
- query: "Our study group has two questions left. One is the torque from 42 N on a 1.5 m beam, and the other is 1444 in Roman numerals. After that we are eating, so get the menu for Taco Norte and book it for 4 at 8 PM."
  code: |-
    var_1 = ComputeTorque(force_n=42, arm_m=1.5)
    var_2 = ToRoman(value=1444)
    var_3 = GetMenu(restaurant="Taco Norte")
    var_4 = ReserveTable(restaurant="Taco Norte", party_size=4, time="20:00")
- query: "The team is too big for one table at Blue Door. Reserve one for 8 and another for 6, both at 5:45 PM. The smaller group wants to sit outside."
  code: |-
    var_1 = ReserveTable(restaurant="Blue Door", party_size=8, time="17:45")
    var_2 = ReserveTable(restaurant="Blue Door", party_size=6, time="17:45", outdoor=True)
- query: "Two children sit on a seesaw. They push down with 245 N and 310 N at 1.8 m and 1.4 m from the pivot, respectively. Find each torque and tell me which side drops."
  code: |-
    var_1 = ComputeTorque(force_n=245, arm_m=1.8)
    var_2 = ComputeTorque(force_n=310, arm_m=1.4)
- query: "The concert starts at 8:30, and it is a 15-minute walk. We would like to eat first. Book a table for two at Sorrel at 6:30 PM."
  code: |-
    var_1 = ReserveTable(restaurant="Sorrel", party_size=2, time="18:30")
- query: "We are carving a cornerstone for the new hall. The old building says MCMXII. How would 2027 be written in that style?"
  code: |-
    var_1 = ToRoman(value=2027)
- query: "I am stuck at the shop rebuilding an engine. There is no way I can go out to eat. Have a pad thai from Bangkok Garden delivered here."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: roast_time
  description: Estimate how long a joint of meat must stay in the oven.
  parameters:
    meat: {enum: [chicken, turkey, beef, lamb, pork], required: true, description: The kind of meat.}
    weight_kg: {type: number, required: true, description: The weight of the joint in kilograms.}
    doneness: {enum: [rare, medium, well_done], description: How far the meat is to be cooked.}
    bone_in: {type: boolean, description: Whether the joint still has its bone.}
    oven: {type: object, properties: {temp_c: integer, fan: boolean}, description: "The oven's setting: temp_c in degrees Celsius, and fan for whether it circulates the air."}
requests:
- query: "2.3 kg leg of lamb on the bone, medium, how long"
  code: var_1 = roast_time(meat="lamb", weight_kg=2.3, doneness="medium", bone_in=True)
- query: "There will be 16 of us for lunch, so I have bought a 5.5 kg turkey and a 2 kg piece of pork. Both go in a fan oven at 170. How long does each need?"
  code: |-
    var_1 = roast_time(meat="turkey", weight_kg=5.5, oven={"temp_c": 170, "fan": True})
    var_2 = roast_time(meat="pork", weight_kg=2.0, oven={"temp_c": 170, "fan": True})
- query: How long does a 6 kg turkey take to thaw in the fridge?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Half the family likes beef bloody and the other half won't touch it unless it's cooked right through. For a boneless 1.4 kg sirloin, what's the timing each way?"
  code: |-
    var_1 = roast_time(meat="beef", weight_kg=1.4, doneness="rare", bone_in=False)
    var_2 = roast_time(meat="beef", weight_kg=1.4, doneness="well_done", bone_in=False)
- query: The label on the chicken says 1650 g. Oven time?
  code: var_1 = roast_time(meat="chicken", weight_kg=1.65)
- query: How many people will 3 kg of bone-in pork feed?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm printing a card for our butcher's counter with cooking times for chickens of 1.2, 1.6, 2 and 2.4 kilos, all at 190 degrees. Can you fill it in?"
  code: |-
    var_1 = roast_time(meat="chicken", weight_kg=1.2, oven={"temp_c": 190})
    var_2 = roast_time(meat="chicken", weight_kg=1.6, oven={"temp_c": 190})
    var_3 = roast_time(meat="chicken", weight_kg=2.0, oven={"temp_c": 190})
    var_4 = roast_time(meat="chicken", weight_kg=2.4, oven={"temp_c": 190})
- query: How long for a rare rib of beef?
  code: |-
    var_1 = ask_user(question="What is the weight in kilograms?")
    var_2 = roast_time(meat="beef", weight_kg=var_1, doneness="rare")
- query: "Times for lamb, beef and pork weighing 1.1, 2.7 and 1.9 kg respectively. The beef should come out medium."
  code: |-
    var_1 = roast_time(meat="lamb", weight_kg=1.1)
    var_2 = roast_time(meat="beef", weight_kg=2.7, doneness="medium")
    var_3 = roast_time(meat="pork", weight_kg=1.9)
- query: What is the square root of 7056?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The cottage has an old oven from 1985 with no fan, which I'll set to 200. How long for a kilo and a half of deboned pork shoulder?"
  code: |-
    var_1 = roast_time(meat="pork", weight_kg=1.5, bone_in=False, oven={"temp_c": 200, "fan": False})
- query: "I can't decide between low and slow or hot and fast for my 2.2 kg lamb shoulder. Compare the time at 140 °C with the time at 210 °C."
  code: |-
    var_1 = roast_time(meat="lamb", weight_kg=2.2, oven={"temp_c": 140})
    var_2 = roast_time(meat="lamb", weight_kg=2.2, oven={"temp_c": 210})

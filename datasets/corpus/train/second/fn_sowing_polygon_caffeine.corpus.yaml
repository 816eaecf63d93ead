tools:
- name: garden.companions
  description: List plants that grow well, or badly, beside a crop.
  read_only: true
  parameters:
    plant: {type: string, required: true, description: "The crop, in the singular."}
    relation: {enum: [good, bad], default: good, description: "Whether helpful or harmful neighbours are listed."}
- name: polygon.interior_angle
  description: Give the interior angle of a regular polygon.
  parameters:
    sides: {type: integer, required: true, minimum: 3, description: "The number of sides."}
    radians: {type: boolean, description: "Whether to answer in radians. Degrees are the default."}
- name: body.caffeine_remaining
  description: Estimate how much caffeine is still in the body after some time.
  parameters:
    dose_mg: {type: integer, required: true, description: "The caffeine consumed, in milligrams."}
    hours: {type: number, required: true, description: "The hours since it was consumed."}
    half_life_h: {type: number, description: "The person's caffeine half-life. Five hours is assumed."}
requests:
- query: "What should I keep away from my fennel?"
  code: var_1 = garden.companions(plant="fennel", relation="bad")
- query: "I'm knocking together two raised beds from 2 m planks, one a hexagon for strawberries and one an octagon for leeks. What's the corner angle of each, and what could I plant alongside each crop?"
  code: |-
    var_1 = polygon.interior_angle(sides=6)
    var_2 = polygon.interior_angle(sides=8)
    var_3 = garden.companions(plant="strawberry")
    var_4 = garden.companions(plant="leek")
- query: "How much caffeine does a cup of matcha contain?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "160 mg energy drink at 3pm, how much is left at 11pm"
  code: var_1 = body.caffeine_remaining(dose_mg=160, hours=8.0)
- query: "Friends and foes of the potato"
  code: |-
    var_1 = garden.companions(plant="potato", relation="good")
    var_2 = garden.companions(plant="potato", relation="bad")
- query: "How deep do I sow broad beans?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We both had 200 mg six hours ago. My half-life is about 3.5 hours, and hers, being pregnant, more like 11. What's still in each of us?"
  code: |-
    var_1 = body.caffeine_remaining(dose_mg=200, hours=6.0, half_life_h=3.5)
    var_2 = body.caffeine_remaining(dose_mg=200, hours=6.0, half_life_h=11.0)
- query: "Corner of a regular dodecagon in radians?"
  code: var_1 = polygon.interior_angle(sides=12, radians=True)
- query: "Inside angles for regular shapes with 5, 7 and 20 sides"
  code: |-
    var_1 = polygon.interior_angle(sides=5)
    var_2 = polygon.interior_angle(sides=7)
    var_3 = polygon.interior_angle(sides=20)
- query: "How many diagonals does a nonagon have?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've a gap next to the carrots. What would they like for company?"
  code: var_1 = garden.companions(plant="carrot")
- query: "Of a 95 mg coffee, what remains after 90 minutes, and after 12 hours?"
  code: |-
    var_1 = body.caffeine_remaining(dose_mg=95, hours=1.5)
    var_2 = body.caffeine_remaining(dose_mg=95, hours=12.0)

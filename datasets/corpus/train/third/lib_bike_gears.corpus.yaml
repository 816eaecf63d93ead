tools:
- name: cycling.speed_at_cadence
  description: Compute how fast a bicycle goes in a gear.
  parameters:
    gear: {type: object, required: true, properties: {chainring: integer, sprocket: integer}, description: The number of teeth on the front chainring and on the rear sprocket.}
    cadence_rpm: {type: integer, required: true, description: The turns of the pedals in a minute.}
    wheel: {enum: [700c, 650b, 26in, 20in], default: 700c, description: The size of the wheels.}
- name: cycling.climb_power
  description: Estimate the watts needed to ride up a slope.
  parameters:
    rider_kg: {type: number, required: true, description: The weight of the rider in kilograms.}
    gradient: {type: number, required: true, description: The steepness in percent.}
    speed_kmh: {type: number, required: true, description: The speed in kilometres per hour.}
    bike_kg: {type: number, default: 9, description: The weight of the bicycle in kilograms.}
    drafting: {type: boolean, description: Whether the rider is sheltered behind others.}
requests:
- query: "52x14 at 95 rpm, how fast"
  code: |-
    var_1 = cycling.speed_at_cadence(gear={"chainring": 52, "sprocket": 14}, cadence_rpm=95)
- query: "I'm building a single-speed for my 7 km commute on a folder with 20 inch wheels and a 48-tooth ring. I pedal at 80. What speed would I get from cogs of 13, 15 and 17?"
  code: |-
    var_1 = cycling.speed_at_cadence(gear={"chainring": 48, "sprocket": 13}, cadence_rpm=80, wheel="20in")
    var_2 = cycling.speed_at_cadence(gear={"chainring": 48, "sprocket": 15}, cadence_rpm=80, wheel="20in")
    var_3 = cycling.speed_at_cadence(gear={"chainring": 48, "sprocket": 17}, cadence_rpm=80, wheel="20in")
- query: How many links of chain do I need for a 50 ring and a 32 sprocket?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Anouk weighs 58 and I weigh 83. We want to go up an 8% pass together at 12 km/h, with me in front and her on my wheel. What must each of us put out?"
  code: |-
    var_1 = cycling.climb_power(rider_kg=58.0, gradient=8.0, speed_kmh=12.0, drafting=True)
    var_2 = cycling.climb_power(rider_kg=83.0, gradient=8.0, speed_kmh=12.0, drafting=False)
- query: "A one-in-ten hill at 7 km/h on a 24 kg loaded tourer, and I'm 76 kg. Watts?"
  code: var_1 = cycling.climb_power(rider_kg=76.0, gradient=10.0, speed_kmh=7.0, bike_kg=24.0)
- query: What tyre pressure should an 80 kg rider use on 650b wheels?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The shop wants 3,000 to take my bike from 10.5 kg to 7.2. At 70 kg, on a 6.5% slope at 15 km/h, what power do I need with each?"
  code: |-
    var_1 = cycling.climb_power(rider_kg=70.0, gradient=6.5, speed_kmh=15.0, bike_kg=10.5)
    var_2 = cycling.climb_power(rider_kg=70.0, gradient=6.5, speed_kmh=15.0, bike_kg=7.2)
- query: How fast am I going in 34/28?
  code: |-
    var_1 = ask_user(question="What is the cadence?")
    var_2 = cycling.speed_at_cadence(gear={"chainring": 34, "sprocket": 28}, cadence_rpm=var_1)
- query: "Two checks before the sportive: my speed in 36 by 30 at a cadence of 70, and the effort for 66 kg to hold 10 km/h on 11%."
  code: |-
    var_1 = cycling.speed_at_cadence(gear={"chainring": 36, "sprocket": 30}, cadence_rpm=70)
    var_2 = cycling.climb_power(rider_kg=66.0, gradient=11.0, speed_kmh=10.0)
- query: When was the Suez Canal opened?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Old mountain bike on 26s, 11 teeth behind and 42 in front, one pedal turn a second. Speed?"
  code: |-
    var_1 = cycling.speed_at_cadence(gear={"chainring": 42, "sprocket": 11}, cadence_rpm=60, wheel="26in")
- query: "On the track, compare 50/15 and 54/14, spun at 120 and 105 rpm respectively."
  code: |-
    var_1 = cycling.speed_at_cadence(gear={"chainring": 50, "sprocket": 15}, cadence_rpm=120)
    var_2 = cycling.speed_at_cadence(gear={"chainring": 54, "sprocket": 14}, cadence_rpm=105)

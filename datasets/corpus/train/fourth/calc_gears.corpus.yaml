tools:
- name: gear_output_speed
  description: "Calculate the speed of a driven gear."
  parameters:
    input_rpm: {type: number, required: true, description: "Speed of the driving gear."}
    driver_teeth: {type: integer, required: true, description: "Teeth on the driving gear."}
    driven_teeth: {type: integer, required: true, description: "Teeth on the driven gear."}
- name: shaft_power
  description: "Calculate power from torque and speed."
  parameters:
    torque: {type: number, required: true, description: "Torque in newton meters."}
    rpm: {type: number, required: true, description: "Rotational speed."}
    unit: {type: string, enum: ["kW", "hp"], default: "kW", description: "Unit of the result."}
requests:
- query: "An 18-tooth pinion at 1,750 rpm drives a 54-tooth gear. How fast does the gear turn?"
  code: |-
    var_1 = gear_output_speed(input_rpm=1750, driver_teeth=18, driven_teeth=54)
- query: "My rear cog has 14 teeth and my chainring has 50. How fast does the wheel spin when I pedal at 90 rpm?"
  code: |-
    var_1 = gear_output_speed(input_rpm=90, driver_teeth=50, driven_teeth=14)
- query: "How much power is 310 Nm at 4,200 rpm?"
  code: |-
    var_1 = shaft_power(torque=310, rpm=4200)
- query: "At 5,600 rpm the engine makes 475 newton meters. What is that in horsepower?"
  code: |-
    var_1 = shaft_power(torque=475, rpm=5600, unit="hp")
- query: "Calculate the shaft power in kilowatts for 12.75 Nm and 2,880 rpm."
  code: |-
    var_1 = shaft_power(torque=12.75, rpm=2880, unit="kW")
- query: "A 20-tooth gear drives a 65-tooth gear. What is the output speed?"
  code: |-
    var_1 = ask_user(question="What is the input speed in rpm?")
    var_2 = gear_output_speed(input_rpm=var_1, driver_teeth=20, driven_teeth=65)
- query: "With a 24-tooth driver at 900 rpm, find the speeds of gears with 36, 48 and 96 teeth."
  code: |-
    var_1 = gear_output_speed(input_rpm=900, driver_teeth=24, driven_teeth=36)
    var_2 = gear_output_speed(input_rpm=900, driver_teeth=24, driven_teeth=48)
    var_3 = gear_output_speed(input_rpm=900, driver_teeth=24, driven_teeth=96)
- query: "The dyno showed 220, 265 and 240 Nm at 2,000, 4,000 and 6,000 rpm, respectively. Convert each to hp."
  code: |-
    var_1 = shaft_power(torque=220, rpm=2000, unit="hp")
    var_2 = shaft_power(torque=265, rpm=4000, unit="hp")
    var_3 = shaft_power(torque=240, rpm=6000, unit="hp")
- query: "A conveyor motor runs at 1,450 rpm and delivers 36 Nm. It has a 16-tooth gear on its shaft. That gear meshes with an 80-tooth gear on the roller. What is the motor's power, and how fast does the roller turn?"
  code: |-
    var_1 = shaft_power(torque=36, rpm=1450)
    var_2 = gear_output_speed(input_rpm=1450, driver_teeth=16, driven_teeth=80)
- query: "Give me the power of 88 Nm at 3,100 rpm in both kW and hp."
  code: |-
    var_1 = shaft_power(torque=88, rpm=3100, unit="kW")
    var_2 = shaft_power(torque=88, rpm=3100, unit="hp")
- query: "At 600 rpm, try drivers of 12 and 15 teeth against driven gears of 40 and 60."
  code: |-
    var_1 = gear_output_speed(input_rpm=600, driver_teeth=12, driven_teeth=40)
    var_2 = gear_output_speed(input_rpm=600, driver_teeth=12, driven_teeth=60)
    var_3 = gear_output_speed(input_rpm=600, driver_teeth=15, driven_teeth=40)
    var_4 = gear_output_speed(input_rpm=600, driver_teeth=15, driven_teeth=60)
- query: "Which oil should I use in my gearbox?"
  code: "#Unanswerable_Invalid_Query_Error"

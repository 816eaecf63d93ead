tools:
- name: fluid.reynolds_number
  description: "Calculate the Reynolds number for pipe flow."
  read_only: true
  parameters:
    velocity: {type: number, required: true, description: "Flow speed in m/s."}
    diameter: {type: number, required: true, description: "Pipe diameter in meters."}
    fluid: {type: string, default: "water", description: "Name of the fluid."}
- name: fluid.pressure_at_depth
  description: "Calculate hydrostatic pressure."
  read_only: true
  parameters:
    depth: {type: number, required: true, description: "Depth in meters."}
    density: {type: number, default: 1000, description: "Fluid density in kg/m^3."}
    absolute: {type: boolean, default: false, description: "Add atmospheric pressure."}
- name: fluid.pump_power
  description: "Calculate the power that a pump needs."
  read_only: true
  parameters:
    flow: {type: number, required: true, description: "Flow in liters per second."}
    head: {type: number, required: true, description: "Lift in meters."}
    efficiency: {type: number, default: 0.7, description: "Efficiency from 0 to 1."}
requests:
- query: "Find the Reynolds number for a flow of 1.8 m/s in a 0.075 m pipe."
  code: |-
    var_1 = fluid.reynolds_number(velocity=1.8, diameter=0.075)
- query: "Is glycerin moving at 0.4 m/s through a 25 mm tube laminar or turbulent?"
  code: |-
    var_1 = fluid.reynolds_number(velocity=0.4, diameter=0.025, fluid="glycerin")
- query: "What is the pressure 37 meters down?"
  code: |-
    var_1 = fluid.pressure_at_depth(depth=37)
- query: "Calculate the absolute pressure at 210 m in seawater with a density of 1,027 kg/m3."
  code: |-
    var_1 = fluid.pressure_at_depth(depth=210, density=1027, absolute=True)
- query: "How much power does it take to lift 14 liters per second by 32 meters?"
  code: |-
    var_1 = fluid.pump_power(flow=14, head=32)
- query: "My pump is 62% efficient and works against 18 m of head at 5.5 L/s. What size motor does it need?"
  code: |-
    var_1 = fluid.pump_power(flow=5.5, head=18, efficiency=0.62)
- query: "Give me the hydrostatic pressure at 5, 12, 30 and 100 meters."
  code: |-
    var_1 = fluid.pressure_at_depth(depth=5)
    var_2 = fluid.pressure_at_depth(depth=12)
    var_3 = fluid.pressure_at_depth(depth=30)
    var_4 = fluid.pressure_at_depth(depth=100)
- query: "Compare Reynolds numbers for air and kerosene at 3 and 9 m/s in a 0.2 m duct."
  code: |-
    var_1 = fluid.reynolds_number(velocity=3, diameter=0.2, fluid="air")
    var_2 = fluid.reynolds_number(velocity=9, diameter=0.2, fluid="air")
    var_3 = fluid.reynolds_number(velocity=3, diameter=0.2, fluid="kerosene")
    var_4 = fluid.reynolds_number(velocity=9, diameter=0.2, fluid="kerosene")
- query: "A village is installing a new supply line. The pump will move 8 L/s up a 45 m hill. The flow will run at 1.02 m/s in a 0.1 m pipe, and the tank at the top is 6 m deep. Find the pump power, the Reynolds number and the pressure at the bottom of the tank."
  code: |-
    var_1 = fluid.pump_power(flow=8, head=45)
    var_2 = fluid.reynolds_number(velocity=1.02, diameter=0.1)
    var_3 = fluid.pressure_at_depth(depth=6)
- query: "For 20 L/s and 25 m of head, compute the pump power at 55% and 80% efficiency."
  code: |-
    var_1 = fluid.pump_power(flow=20, head=25, efficiency=0.55)
    var_2 = fluid.pump_power(flow=20, head=25, efficiency=0.8)
- query: "Two tanks are 3 and 4.5 m deep and hold liquids of density 790 and 1,260, respectively. What are the bottom pressures?"
  code: |-
    var_1 = fluid.pressure_at_depth(depth=3, density=790)
    var_2 = fluid.pressure_at_depth(depth=4.5, density=1260)
- query: "Find a plumber near me who can come today."
  code: "#Unanswerable_Invalid_Query_Error"

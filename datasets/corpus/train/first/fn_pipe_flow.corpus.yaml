tools:
- name: fluids.reynolds
  description: Reynolds number of the flow in a round pipe.
  parameters:
    velocity: {type: number, required: true, description: "The mean speed of the fluid in m/s."}
    diameter_mm: {type: integer, required: true, description: "The inner diameter in millimeters."}
    fluid: {type: string, description: "The name of the fluid. Water is the default."}
- name: fluids.pump_power
  description: Shaft power required to lift water.
  parameters:
    flow_lps: {type: number, required: true, description: "The flow in liters per second."}
    head_m: {type: number, required: true, description: "The height of the lift in meters."}
    efficiency: {type: number, default: 0.7, description: "The pump's efficiency as a fraction."}
- name: fluids.pressure_at_depth
  description: Hydrostatic pressure below the surface of a liquid.
  parameters:
    depth_m: {type: number, required: true, description: "The depth in meters."}
    density: {type: integer, default: 1000, description: "The liquid's density in kg per cubic meter."}
    absolute: {type: boolean, default: false, description: "Whether atmospheric pressure is added."}
requests:
- query: "Is glycerol at 0.4 m/s in a 25 mm tube laminar? Get me Re."
  code: var_1 = fluids.reynolds(velocity=0.4, diameter_mm=25, fluid="glycerol")
- query: "A village of 600 pumps 8 liters a second up 45 m to a tank, through a 100 mm main in which it moves at 1.02 m/s. The pump is 62% efficient and the tank is filled 3.5 m deep. Determine the power, the Reynolds number and the pressure on the tank floor."
  code: |-
    var_1 = fluids.pump_power(flow_lps=8.0, head_m=45.0, efficiency=0.62)
    var_2 = fluids.reynolds(velocity=1.02, diameter_mm=100)
    var_3 = fluids.pressure_at_depth(depth_m=3.5)
- query: "What's the viscosity of honey at 20 °C?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Total pressure, air included, on a diver at 18 m and at 40 m in seawater of 1025 kg/m3"
  code: |-
    var_1 = fluids.pressure_at_depth(depth_m=18.0, density=1025, absolute=True)
    var_2 = fluids.pressure_at_depth(depth_m=40.0, density=1025, absolute=True)
- query: "size a motor for 120 litres a minute up 14 m"
  code: var_1 = fluids.pump_power(flow_lps=2.0, head_m=14.0)
- query: "Will a 2 kg block of density 850 float in oil?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The old pump manages 48% and the new one 81%. Duty is 30 L/s against 22 m. Power draw of each?"
  code: |-
    var_1 = fluids.pump_power(flow_lps=30.0, head_m=22.0, efficiency=0.48)
    var_2 = fluids.pump_power(flow_lps=30.0, head_m=22.0, efficiency=0.81)
- query: "Pressure under 76 cm of mercury, density 13590."
  code: var_1 = fluids.pressure_at_depth(depth_m=0.76, density=13590)
- query: "Re in a 5 cm pipe at 3 m/s for air, and the same for kerosene."
  code: |-
    var_1 = fluids.reynolds(velocity=3.0, diameter_mm=50, fluid="air")
    var_2 = fluids.reynolds(velocity=3.0, diameter_mm=50, fluid="kerosene")
- query: "How thick must the wall of a 200 mm steel pipe be for 16 bar?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How hard does the water push at the foot of a 62 metre dam?"
  code: var_1 = fluids.pressure_at_depth(depth_m=62.0)
- query: "The line narrows from 80 mm to 40, so the speed goes from 0.6 to 2.4. Reynolds number on either side?"
  code: |-
    var_1 = fluids.reynolds(velocity=0.6, diameter_mm=80)
    var_2 = fluids.reynolds(velocity=2.4, diameter_mm=40)

tools:
- name: fluids.reynolds_number
  description: Compute the Reynolds number of the flow in a round pipe.
  parameters:
    speed: {type: number, required: true, description: The mean speed of the fluid in metres per second.}
    diameter: {type: number, required: true, description: The inner diameter of the pipe in metres.}
    fluid: {type: string, default: water, description: The name of the fluid in lower case.}
    temperature: {type: number, default: 20, description: The temperature of the fluid in degrees Celsius.}
- name: fluids.pressure_at_depth
  description: Compute the pressure below the surface of a still liquid.
  parameters:
    depth: {type: number, required: true, description: The depth in metres.}
    density: {type: number, default: 1000, description: The density of the liquid in kilograms per cubic metre.}
    add_atmosphere: {type: boolean, description: Whether to add the air pressure and so give absolute instead of gauge pressure.}
    unit: {enum: [pa, bar, psi], description: The unit of the answer.}
requests:
- query: "Glycerol at 35 °C moves at 0.6 m/s through a 40 mm pipe. Find Re."
  code: var_1 = fluids.reynolds_number(speed=0.6, diameter=0.04, fluid="glycerol", temperature=35.0)
- query: "Our camera housing is rated for 2 hours under water and will be tested at 10, 40 and 75 metres in sea water of density 1025. What absolute pressure does it meet at each stop, in bar?"
  code: |-
    var_1 = fluids.pressure_at_depth(depth=10.0, density=1025.0, add_atmosphere=True, unit="bar")
    var_2 = fluids.pressure_at_depth(depth=40.0, density=1025.0, add_atmosphere=True, unit="bar")
    var_3 = fluids.pressure_at_depth(depth=75.0, density=1025.0, add_atmosphere=True, unit="bar")
- query: What's the speed of sound at a depth of 800 m in water of density 1027?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In the teaching rig we have tubes of 1 cm and 2.5 cm bore, and the pump has settings of 0.1 and 1.2 m/s. I need the Reynolds number for each tube at each setting to know where the dye will break up."
  code: |-
    var_1 = fluids.reynolds_number(speed=0.1, diameter=0.01)
    var_2 = fluids.reynolds_number(speed=1.2, diameter=0.01)
    var_3 = fluids.reynolds_number(speed=0.1, diameter=0.025)
    var_4 = fluids.reynolds_number(speed=1.2, diameter=0.025)
- query: "gauge psi at the bottom of a 3.5 m pool"
  code: var_1 = fluids.pressure_at_depth(depth=3.5, add_atmosphere=False, unit="psi")
- query: How fast will a 0.15 m steel pipe corrode with brine running through it at 2 m/s?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A tank holds diesel of density 840 to a depth of 7 m, and it drains through a 0.08 m line at 1.5 m/s. Determine the pressure on the tank floor and the Reynolds number in the line."
  code: |-
    var_1 = fluids.pressure_at_depth(depth=7.0, density=840.0)
    var_2 = fluids.reynolds_number(speed=1.5, diameter=0.08, fluid="diesel")
- query: Reynolds number for air in a 0.3 m duct?
  code: |-
    var_1 = ask_user(question="What is the speed of the fluid?")
    var_2 = fluids.reynolds_number(speed=var_1, diameter=0.3, fluid="air")
- query: "Columns of mercury (13546 kg/m³) and ethanol (789 kg/m³) stand 0.76 m and 4 m tall respectively. What's the pressure at the foot of each, in pascals?"
  code: |-
    var_1 = fluids.pressure_at_depth(depth=0.76, density=13546.0, unit="pa")
    var_2 = fluids.pressure_at_depth(depth=4.0, density=789.0, unit="pa")
- query: Name three novels by Isabel Allende.
  code: "#Unanswerable_Invalid_Query_Error"
- query: How great is the pressure 1.6 km down in Lake Baikal?
  code: var_1 = fluids.pressure_at_depth(depth=1600.0)
- query: "The heating loop is 0.02 m wide and runs at 0.45 m/s. It leaves the boiler at 70 degrees and comes back at 45. Compare Re in the two legs."
  code: |-
    var_1 = fluids.reynolds_number(speed=0.45, diameter=0.02, temperature=70.0)
    var_2 = fluids.reynolds_number(speed=0.45, diameter=0.02, temperature=45.0)

tools:
- name: section_properties
  description: Look up a rolled steel section such as IPE 200.
  read_only: true
  parameters:
    designation: {type: string, required: true}
  returns: {properties: {inertia_cm4: number, modulus_cm3: number, kg_per_m: number}}
- name: rectangle_inertia
  description: Second moment of area of a solid rectangle, in cm4.
  read_only: true
  parameters:
    width_mm: {type: number, required: true}
    depth_mm: {type: number, required: true}
  returns: {type: number}
- name: moment_uniform_load
  description: Largest bending moment in kNm under a load spread along the span.
  read_only: true
  parameters:
    span_m: {type: number, required: true}
    kn_per_m: {type: number, required: true}
    support: {enum: [simple, fixed, cantilever], default: simple}
  returns: {type: number}
- name: moment_point_load
  description: Largest bending moment in kNm under one concentrated load at the worst position.
  read_only: true
  parameters:
    span_m: {type: number, required: true}
    kn: {type: number, required: true}
    support: {enum: [simple, fixed, cantilever], default: simple}
  returns: {type: number}
- name: bending_stress
  description: Extreme fibre stress in MPa.
  read_only: true
  parameters:
    moment_knm: {type: number, required: true}
    modulus_cm3: {type: number, required: true}
  returns: {type: number}
- name: midspan_deflection
  description: Sag in mm of a simply supported beam under a spread load.
  read_only: true
  parameters:
    span_m: {type: number, required: true}
    kn_per_m: {type: number, required: true}
    inertia_cm4: {type: number, required: true}
    e_gpa: {type: number, default: 210.0}
  returns: {type: number}
- name: sections_for_moment
  description: Designations that can carry a moment, lightest first.
  read_only: true
  parameters:
    moment_knm: {type: number, required: true}
    family: {enum: [IPE, HEA, HEB, UPN]}
    max_depth_mm: {type: integer}
  returns: {type: "list[string]"}
requests:
- query: "A balcony beam is built into the wall at one end and free at the other. It projects 1800 mm and carries 6 kN on every metre of its length. Taking the building to be 4 storeys high, find the greatest bending moment."
  code: var_1 = moment_uniform_load(span_m=1.8, kn_per_m=6.0, support="cantilever")
- query: "how much will an IPE 240 sag over 6 m with 8 kN/m"
  code: |-
    var_1 = section_properties(designation="IPE 240")
    var_2 = midspan_deflection(span_m=6.0, kn_per_m=8.0, inertia_cm4=var_1.inertia_cm4)
- query: "weight per metre of HEA 160, HEA 180 and HEB 160"
  code: |-
    var_1 = section_properties(designation="HEA 160")
    var_2 = section_properties(designation="HEA 180")
    var_3 = section_properties(designation="HEB 160")
- query: "at what load does a 3 m HEB 140 column buckle?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I for a joist 20 cm deep and 5 cm wide"
  code: var_1 = rectangle_inertia(width_mm=50.0, depth_mm=200.0)
- query: "A hoist hangs 15 kN from the middle of a 4 m IPE 180. What's the stress?"
  code: |-
    var_1 = moment_point_load(span_m=4.0, kn=15.0)
    var_2 = section_properties(designation="IPE 180")
    var_3 = bending_stress(moment_knm=var_1, modulus_cm3=var_2.modulus_cm3)
- query: "give me the properties of each UPN that can take 25 kNm"
  code: |-
    var_1 = sections_for_moment(moment_knm=25.0, family="UPN")
    for loop_var in var_1:
        temp_1 = section_properties(designation=loop_var)
- query: "moment in a 5 m beam under an evenly spread load?"
  code: |-
    var_1 = ask_user(question="What is the load in kN per metre?")
    var_2 = moment_uniform_load(span_m=5.0, kn_per_m=var_1)
- query: "We're knocking through between the kitchen and the dining room, and the ceiling void only leaves 22 cm for the steel. Our engineer's note from 2021 gives the design moment as 64 kNm. What sections would do?"
  code: var_1 = sections_for_moment(moment_knm=64.0, max_depth_mm=220)
- query: "Work out the stress for 48 kNm on W = 194 cm3, and if it's over 235 MPa suggest sections for that moment"
  code: |-
    var_1 = bending_stress(moment_knm=48.0, modulus_cm3=194.0)
    if var_1 > 235:
        temp_1 = sections_for_moment(moment_knm=48.0)
- query: "7 m, 12 kN/m: compare simply supported with both ends clamped"
  code: |-
    var_1 = moment_uniform_load(span_m=7.0, kn_per_m=12.0, support="simple")
    var_2 = moment_uniform_load(span_m=7.0, kn_per_m=12.0, support="fixed")
- query: "how many M16 bolts do I need in the end plate"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A timber floor joist, 75 mm wide and 225 mm deep, spans 4.2 m and supports 1.5 kN/m. The modulus of elasticity of the timber is 11 GPa and its density is 420 kg/m3. Calculate the deflection at the centre."
  code: |-
    var_1 = rectangle_inertia(width_mm=75.0, depth_mm=225.0)
    var_2 = midspan_deflection(span_m=4.2, kn_per_m=1.5, inertia_cm4=var_1, e_gpa=11.0)
- query: "800 N on the tip of a 2.5 m cantilever, moment?"
  code: var_1 = moment_point_load(span_m=2.5, kn=0.8, support="cantilever")
- messages:
  - {role: user, content: "max moment, 8 m span, 10 kN/m"}
  - {role: assistant, content: 'var_1 = moment_uniform_load(span_m=8.0, kn_per_m=10.0)'}
  context: "Result of moment_uniform_load: 80.0"
  query: "which HEAs handle that"
  code: var_1 = sections_for_moment(moment_knm=80.0, family="HEA")
- query: "pick IPEs for 5.5 m at 9 kN/m, with the moment multiplied by 1.5 for safety"
  code: |-
    var_1 = moment_uniform_load(span_m=5.5, kn_per_m=9.0)
    var_2 = sections_for_moment(moment_knm=var_1 * 1.5, family="IPE")
- query: "deflection: I=1943 cm4, L=450 cm, w=5 kN/m"
  code: var_1 = midspan_deflection(span_m=4.5, kn_per_m=5.0, inertia_cm4=1943.0)
- query: "For every HEB that can carry 120 kNm, what stress would it be under at that moment?"
  code: |-
    var_1 = sections_for_moment(moment_knm=120.0, family="HEB")
    for loop_var in var_1:
        temp_1 = section_properties(designation=loop_var)
        temp_2 = bending_stress(moment_knm=120.0, modulus_cm3=temp_1.modulus_cm3)
- query: "what's steel going for per tonne these days"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "second moment of a 40 x 120 mm plank, stood on edge and then laid flat"
  code: |-
    var_1 = rectangle_inertia(width_mm=40.0, depth_mm=120.0)
    var_2 = rectangle_inertia(width_mm=120.0, depth_mm=40.0)
- query: "how heavy is the lightest section good for 33 kNm"
  code: |-
    var_1 = sections_for_moment(moment_knm=33.0)
    var_2 = section_properties(designation=var_1[0])
- query: "section modulus 557 cm³, moment 90 kNm. MPa?"
  code: var_1 = bending_stress(moment_knm=90.0, modulus_cm3=557.0)
- query: "table values for UPN 120"
  context: "Today is Friday 2027-10-01."
  code: var_1 = section_properties(designation="UPN 120")
- messages:
  - {role: user, content: "stress in an IPE 300 at 70 kNm"}
  - role: assistant
    content: |-
      var_1 = section_properties(designation="IPE 300")
      var_2 = bending_stress(moment_knm=70.0, modulus_cm3=var_1.modulus)
  query: |-
    Result of section_properties: {"inertia_cm4": 8356.0, "modulus_cm3": 557.1, "kg_per_m": 42.2}
    Error: var_1 has no field 'modulus'
  code: var_1 = bending_stress(moment_knm=70.0, modulus_cm3=557.1)

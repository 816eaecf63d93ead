tools:
- name: BeamDeflection
  description: "Calculate the maximum deflection of a beam under a point load."
  parameters:
    Load: {type: number, required: true, description: "Load in newtons."}
    Length: {type: number, required: true, description: "Span in meters."}
    Material: {type: string, enum: ["steel", "aluminum", "timber"], required: true, description: "Beam material."}
    Support: {type: string, enum: ["simple", "cantilever", "fixed"], default: "simple", description: "Support condition."}
- name: AxialStress
  description: "Calculate the stress in a bar."
  parameters:
    Force: {type: number, required: true, description: "Axial force in newtons."}
    Area: {type: number, required: true, description: "Cross-section in square millimeters."}
requests:
- query: "How much will a 4.2 m steel beam sag under 8,000 N?"
  code: |-
    var_1 = BeamDeflection(Load=8000, Length=4.2, Material="steel")
- query: "Find the tip deflection of an aluminum cantilever 1.5 m long carrying 650 N."
  code: |-
    var_1 = BeamDeflection(Load=650, Length=1.5, Material="aluminum", Support="cantilever")
- query: "A wooden joist spans 3.6 m and is fixed at both ends. Calculate its deflection under 2.5 kN."
  code: |-
    var_1 = BeamDeflection(Load=2500, Length=3.6, Material="timber", Support="fixed")
- query: "What is the stress in a rod with a cross-section of 78.5 mm2 pulled by 12,400 N?"
  code: |-
    var_1 = AxialStress(Force=12400, Area=78.5)
- query: "A tie bar carries 45 kN over 320 square millimeters. How highly is it stressed?"
  code: |-
    var_1 = AxialStress(Force=45000, Area=320)
- query: "Calculate the deflection of a steel beam that carries 3,000 N."
  code: |-
    var_1 = ask_user(question="What is the length of the beam?")
    var_2 = BeamDeflection(Load=3000, Length=var_1, Material="steel")
- query: "Compare the deflection of steel, aluminum and timber for a 1,200 N load on a 2 m span."
  code: |-
    var_1 = BeamDeflection(Load=1200, Length=2, Material="steel")
    var_2 = BeamDeflection(Load=1200, Length=2, Material="aluminum")
    var_3 = BeamDeflection(Load=1200, Length=2, Material="timber")
- query: "We are designing a hoist for the workshop. The load is 5,500 N. It hangs from a 2.8 m steel cantilever by a rod with a 113 mm2 section. I need the beam's deflection and the rod's stress."
  code: |-
    var_1 = BeamDeflection(Load=5500, Length=2.8, Material="steel", Support="cantilever")
    var_2 = AxialStress(Force=5500, Area=113)
- query: "Find the stress for forces of 900, 1,800 and 4,000 N on areas of 20, 35 and 50 mm2, respectively."
  code: |-
    var_1 = AxialStress(Force=900, Area=20)
    var_2 = AxialStress(Force=1800, Area=35)
    var_3 = AxialStress(Force=4000, Area=50)
- query: "Check timber beams of 3 m and 5 m under loads of 700 N and 1,400 N, all four cases."
  code: |-
    var_1 = BeamDeflection(Load=700, Length=3, Material="timber")
    var_2 = BeamDeflection(Load=1400, Length=3, Material="timber")
    var_3 = BeamDeflection(Load=700, Length=5, Material="timber")
    var_4 = BeamDeflection(Load=1400, Length=5, Material="timber")
- query: "How far does a 6 m steel beam bend under 10 kN when simply supported, and when fixed?"
  code: |-
    var_1 = BeamDeflection(Load=10000, Length=6, Material="steel", Support="simple")
    var_2 = BeamDeflection(Load=10000, Length=6, Material="steel", Support="fixed")
- query: "Get me a price quote for twelve steel I-beams."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: structures.beam.maxDeflection
  description: Calculate the largest deflection of a beam under a single point load.
  read_only: true
  parameters:
    spanM: {type: number, required: true, description: "The length of the beam in meters."}
    loadKn: {type: number, required: true, description: "The point load in kilonewtons."}
    inertiaCm4: {type: integer, required: true, description: "The second moment of area of the section in cm^4."}
    support: {enum: [simple, cantilever, fixed_both_ends], description: "How the beam is held. It is simply supported by default."}
    material: {enum: [steel, aluminium, timber], default: steel, description: "What the beam is made of."}
requests:
- query: "How much will a 6 m beam with I = 8360 cm4 sag under 25 kN?"
  code: var_1 = structures.beam.maxDeflection(spanM=6.0, loadKn=25.0, inertiaCm4=8360)
- query: "The client wants a hoist arm that sticks 1.8 m out of the wall with nothing under its free end, lifting 4 kN. The yard has sections of 171, 318 and 541 cm4, the largest at twice the price. Tell me the tip movement for each."
  code: |-
    var_1 = structures.beam.maxDeflection(spanM=1.8, loadKn=4.0, inertiaCm4=171, support="cantilever")
    var_2 = structures.beam.maxDeflection(spanM=1.8, loadKn=4.0, inertiaCm4=318, support="cantilever")
    var_3 = structures.beam.maxDeflection(spanM=1.8, loadKn=4.0, inertiaCm4=541, support="cantilever")
- query: "At what load does a 4 m steel column with I = 1940 cm4 buckle?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wooden joist, 3600 mm, 1500 N in the middle, I 3300. deflection"
  code: var_1 = structures.beam.maxDeflection(spanM=3.6, loadKn=1.5, inertiaCm4=3300, material="timber")
- query: "Compare steel and aluminium for sag: 2.5 m, 8 kN, 870 cm4."
  code: |-
    var_1 = structures.beam.maxDeflection(spanM=2.5, loadKn=8.0, inertiaCm4=870, material="steel")
    var_2 = structures.beam.maxDeflection(spanM=2.5, loadKn=8.0, inertiaCm4=870, material="aluminium")
- query: "A girder clamped at either end spans 9 m and carries 60 kN at midspan. Its second moment of area is 23130 cm4. Determine the deflection."
  code: var_1 = structures.beam.maxDeflection(spanM=9.0, loadKn=60.0, inertiaCm4=23130, support="fixed_both_ends")
- query: "What's the second moment of area of a 50 by 200 mm rectangle?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our lintel is 3 m with I of 1320. Deflection at the service load of 12 kN and at the test load of 18?"
  code: |-
    var_1 = structures.beam.maxDeflection(spanM=3.0, loadKn=12.0, inertiaCm4=1320)
    var_2 = structures.beam.maxDeflection(spanM=3.0, loadKn=18.0, inertiaCm4=1320)
- query: "B1 is 5 m with 20 kN, B2 is 7.2 m with 14 kN. Same 5790 cm4 section, both simply supported. Check how far they bend."
  code: |-
    var_1 = structures.beam.maxDeflection(spanM=5.0, loadKn=20.0, inertiaCm4=5790, support="simple")
    var_2 = structures.beam.maxDeflection(spanM=7.2, loadKn=14.0, inertiaCm4=5790, support="simple")
- query: "How much does a 6 m length of IPE 200 cost?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Aluminium diving board as a cantilever, 3 m, the diver is 0.8 kN, section 400 cm4. How far does it dip?"
  code: var_1 = structures.beam.maxDeflection(spanM=3.0, loadKn=0.8, inertiaCm4=400, support="cantilever", material="aluminium")
- query: "Timber footbridge, 3 kN, 45000 cm4: sag over 4 m, and the same if we stretch it to 5.5."
  code: |-
    var_1 = structures.beam.maxDeflection(spanM=4.0, loadKn=3.0, inertiaCm4=45000, material="timber")
    var_2 = structures.beam.maxDeflection(spanM=5.5, loadKn=3.0, inertiaCm4=45000, material="timber")

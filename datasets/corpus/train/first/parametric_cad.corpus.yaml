tools:
- name: Solid.Box
  description: New rectangular block. All lengths in this toolset are millimetres.
  parameters:
    length: {type: number, required: true}
    width: {type: number, required: true}
    height: {type: number, required: true}
  returns: {type: string, description: Body ID}
- name: Solid.Cylinder
  description: New round bar or disc.
  parameters:
    radius: {type: number, required: true, description: mm}
    height: {type: number, required: true, description: mm}
  returns: {type: string, description: Body ID}
- name: Feature.Hole
  description: Drill into the top face.
  parameters:
    body: {type: string, required: true}
    diameter: {type: number, required: true}
    at: {type: object, description: "x and y on the face; its centre if omitted", properties: {x: number, y: number}, required: [x, y]}
    depth: {type: number, description: Right through if omitted}
    style: {enum: [plain, countersunk, counterbored, tapped]}
- name: Feature.Fillet
  description: Round edges off.
  parameters:
    body: {type: string, required: true}
    radius: {type: number, required: true}
    edges: {enum: [all, top, bottom, vertical], default: all}
- name: Feature.Chamfer
  description: Bevel edges with a flat cut.
  parameters:
    body: {type: string, required: true}
    distance: {type: number, required: true}
    edges: {enum: [all, top, bottom, vertical], default: all}
- name: Body.SetMaterial
  parameters:
    body: {type: string, required: true}
    material: {enum: [steel, aluminium, brass, titanium, nylon], required: true}
- name: Body.Measure
  description: Mass and bounding size.
  read_only: true
  parameters:
    body: {type: string, required: true}
  returns: {properties: {grams: number, length: number, width: number, height: number}}
- name: Assembly.Bodies
  description: IDs of the bodies in a named assembly.
  read_only: true
  parameters:
    assembly: {type: string, required: true}
  returns: {type: "list[string]"}
- name: Body.Export
  parameters:
    body: {type: string, required: true}
    as: {enum: [STEP, STL, DXF], required: true}
requests:
- query: "a 4 cm cube"
  code: var_1 = Solid.Box(length=40.0, width=40.0, height=40.0)
- query: "Model a washer: 24 mm across, 2 thick, with a 10.5 hole in the middle"
  code: |-
    var_1 = Solid.Cylinder(radius=12.0, height=2.0)
    var_2 = Feature.Hole(body=var_1, diameter=10.5)
- query: "The first 3 prototypes came back from the shop and the tester cut her thumb on one of them. On B7, soften the edges around the top to a 1.5 mm curve. Leave the rest sharp, since they sit against the housing."
  code: var_1 = Feature.Fillet(body="B7", radius=1.5, edges="top")
- query: "will B7 hold 200 kg without bending?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5 mm countersunk holes in B2 at (10,10) and (90,10)"
  code: |-
    var_1 = Feature.Hole(body="B2", diameter=5.0, at={"x": 10.0, "y": 10.0}, style="countersunk")
    var_2 = Feature.Hole(body="B2", diameter=5.0, at={"x": 90.0, "y": 10.0}, style="countersunk")
- query: "STEP files for all the parts of Gearbox"
  code: |-
    var_1 = Assembly.Bodies(assembly="Gearbox")
    for loop_var in var_1:
        temp_1 = Body.Export(body=loop_var, as="STEP")
- query: "threaded 6 mm hole, 12 deep, in B15"
  code: var_1 = Feature.Hole(body="B15", diameter=6.0, depth=12.0, style="tapped")
- query: "make a lid for B4 - same length and width, 3 mm tall"
  code: |-
    var_1 = Body.Measure(body="B4")
    var_2 = Solid.Box(length=var_1.length, width=var_1.width, height=3.0)
- query: "bevel B9"
  code: |-
    var_1 = ask_user(question="What is the chamfer distance?")
    var_2 = Feature.Chamfer(body="B9", distance=var_1)
- query: "A solid brass rod has a radius of 8 mm and is a quarter of a metre long. Construct the rod and determine its mass, which is to be compared with the 500 g limit given in part (a)."
  code: |-
    var_1 = Solid.Cylinder(radius=8.0, height=250.0)
    var_2 = Body.SetMaterial(body=var_1, material="brass")
    var_3 = Body.Measure(body=var_1)
- query: "If B21 is over half a kilo, switch it to aluminium"
  code: |-
    var_1 = Body.Measure(body="B21")
    if var_1.grams > 500:
        temp_1 = Body.SetMaterial(body="B21", material="aluminium")
- query: "mirror B3 about the YZ plane"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "B1 steel, B2 nylon"
  code: |-
    var_1 = Body.SetMaterial(body="B1", material="steel")
    var_2 = Body.SetMaterial(body="B2", material="nylon")
- query: "how heavy is B30"
  code: var_1 = Body.Measure(body="B30")
- messages:
  - {role: user, content: "plate 120 x 80 x 6 with 4 mm fillets everywhere"}
  - role: assistant
    content: |-
      var_1 = Solid.Box(length=120.0, width=80.0, height=6.0)
      var_2 = Feature.Fillet(body=var_1, radius=4.0)
  query: |-
    Result of Solid.Box: "B44"
    Error in Feature.Fillet: radius too large for this body; the maximum is 2.9
  code: var_1 = Feature.Fillet(body="B44", radius=2.9)
- query: "0.5 flat cut on the upright edges of B6"
  code: var_1 = Feature.Chamfer(body="B6", distance=0.5, edges="vertical")
- query: "drill a 4 mm hole halfway through B18"
  code: |-
    var_1 = Body.Measure(body="B18")
    var_2 = Feature.Hole(body="B18", diameter=4.0, depth=var_1.height / 2)
- query: "Our printer's bed only takes things up to 180 mm long, so the big pieces of Camera Rig will be milled instead. Go through that assembly and give me an STL for each body whose length is under 180."
  code: |-
    var_1 = Assembly.Bodies(assembly="Camera Rig")
    for loop_var in var_1:
        temp_1 = Body.Measure(body=loop_var)
        if temp_1.length < 180:
            temp_2 = Body.Export(body=loop_var, as="STL")
- query: "quote me 50 pcs of B12 in titanium"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "three pins, all radius 2, lengths 10, 16 and 25"
  code: |-
    var_1 = Solid.Cylinder(radius=2.0, height=10.0)
    var_2 = Solid.Cylinder(radius=2.0, height=16.0)
    var_3 = Solid.Cylinder(radius=2.0, height=25.0)
- query: "laser cutter guy wants a dxf of this"
  context: "Today is Thursday 2027-04-22. The selected body is B58."
  code: var_1 = Body.Export(body="B58", as="DXF")
- query: "I want an STL of a block that's 12 high, 30 wide and 55 long"
  code: |-
    var_1 = Solid.Box(length=55.0, width=30.0, height=12.0)
    var_2 = Body.Export(body=var_1, as="STL")
- query: "what is Hinge made up of?"
  code: var_1 = Assembly.Bodies(assembly="Hinge")
- messages:
  - {role: user, content: "chamfer the top of B10 by 1"}
  - {role: assistant, content: 'var_1 = Feature.Chamfer(body="B10", distance=1.0, edges="top")'}
  query: "underside too, but twice as much"
  code: var_1 = Feature.Chamfer(body="B10", distance=2.0, edges="bottom")

tools:
- name: control_near
  description: "Known control marks around a place, nearest first."
  read_only: true
  parameters:
    place: {type: string, required: true}
    radius_m: {type: integer}
    mark: {enum: [pillar, bolt, nail]}
  returns: {type: array, items: {properties: {point: string}}}
- name: point_coords
  read_only: true
  parameters:
    point: {type: string, required: true}
  returns: {properties: {east: number, north: number, level: number}}
- name: point_store
  description: Save a point from typed coordinates.
  parameters:
    name: {type: string, required: true}
    east: {type: number, required: true}
    north: {type: number, required: true}
    level: {type: number}
- name: station_setup
  description: Set the total station over one point and sight another.
  parameters:
    over: {type: string, required: true}
    backsight: {type: string, required: true}
    height_m: {type: number, description: Instrument height}
  returns: {properties: {error_mm: number}}
- name: shoot
  description: Measure the spot at which the instrument is aimed.
  parameters:
    feature: {enum: [kerb, manhole, tree, fence, building], required: true}
    pole_m: {type: number}
    reflectorless: {type: boolean, description: Measure without a prism}
    note: {type: string}
  returns: {properties: {point: string}}
- name: stake_out
  description: Guide the pole to a stored point.
  parameters:
    point: {type: string, required: true}
    tolerance_mm: {type: integer}
- name: inverse
  description: Distance and bearing between two points.
  read_only: true
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
  returns: {properties: {metres: number, bearing: number}}
- name: area_of
  description: Area enclosed by points in order.
  read_only: true
  parameters:
    points: {type: array, items: {type: string}, required: true}
    unit: {enum: [m2, ha, acre]}
  returns: {type: number}
requests:
- query: "on STN2 looking back at STN1, 155 cm up"
  code: var_1 = station_setup(over="STN2", backsight="STN1", height_m=1.55)
- query: "drain cover, pole at 2"
  code: var_1 = shoot(feature="manhole", pole_m=2.0)
- query: "The neighbours have been arguing about this strip for 11 years and the solicitor wants a figure by tonight. It runs from P4 to P9, then P10, then P3 and back to the start. How big is it in acres?"
  code: var_1 = area_of(points=["P4", "P9", "P10", "P3"], unit="acre")
- query: "coordinates of the closest pillar to Cnoc Mór"
  code: |-
    var_1 = control_near(place="Cnoc Mór", mark="pillar")
    var_2 = point_coords(point=var_1[0].point)
- query: "who owns the field north of P9?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "take this kerb four times"
  code: |-
    for loop_var in range(4):
        temp_1 = shoot(feature="kerb")
- query: "Make a point OFF1 that's 3 m east of GL7, same northing"
  code: |-
    var_1 = point_coords(point="GL7")
    var_2 = point_store(name="OFF1", east=var_1.east + 3, north=var_1.north)
- messages:
  - {role: user, content: "shoot the tree and tell me how far it is from B2"}
  - {role: assistant, content: "var_1 = shoot(feature=\"tree\")\nvar_2 = inverse(from=\"B2\", to=var_1.name)"}
  query: |-
    Result of shoot: {"point": "1047"}
    Error: var_1 has no field name
  code: var_1 = inverse(from="B2", to="1047")
- query: "I'm set up over CP5"
  code: |-
    var_1 = ask_user(question="What is the backsight point?")
    var_2 = station_setup(over="CP5", backsight=var_1)
- query: "diagonals: A1 to C3 and A3 to C1"
  code: |-
    var_1 = inverse(from="A1", to="C3")
    var_2 = inverse(from="A3", to="C1")
- query: "The piling rig costs 900 an hour and it's waiting for us, but I won't mark anything off a bad setup. Occupy S3 with S1 as the backsight, then walk me to PILE12, though only if the error is less than 5 mm."
  code: |-
    var_1 = station_setup(over="S3", backsight="S1")
    if var_1.error_mm < 5:
        temp_1 = stake_out(point="PILE12")
- query: "delete 1033, pole wasn't plumb"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "peg for COL-B4, within a centimetre"
  code: var_1 = stake_out(point="COL-B4", tolerance_mm=10)
- query: "I can't get to the corner of the barn because there's a bull and about 20 heifers in the way, so it'll have to be done with the laser and no prism. I'm aimed at it now. Note it as 'NW corner, eaves'."
  code: var_1 = shoot(feature="building", reflectorless=True, note="NW corner, eaves")
- messages:
  - {role: user, content: "marks near Oakhanger church"}
  - {role: assistant, content: 'var_1 = control_near(place="Oakhanger church")'}
  context: 'Result of control_near: [{"point": "OS-771"}, {"point": "OS-802"}]'
  query: "I'm over the further one, sighting the nearer"
  code: var_1 = station_setup(over="OS-802", backsight="OS-771")
- query: "get me coordinates for every mark within 2 km of Estação Velha, any sort"
  code: |-
    var_1 = control_near(place="Estação Velha", radius_m=2000)
    for loop_var in var_1:
        temp_1 = point_coords(point=loop_var.point)
- query: "save N 5120.75 E 2044.5 at level 31.2"
  code: |-
    var_1 = ask_user(question="What is the name of the point?")
    var_2 = point_store(name=var_1, east=2044.5, north=5120.75, level=31.2)
- query: "how high is TBM2"
  code: var_1 = point_coords(point="TBM2")
- query: "T1, T2, T5 triangle, in hectares and in square metres"
  code: |-
    var_1 = area_of(points=["T1", "T2", "T5"], unit="ha")
    var_2 = area_of(points=["T1", "T2", "T5"], unit="m2")
- query: "The architect has phoned with a new position for the gatepost, because revision 6 of the drawing had it in the ditch. It's easting 880.4 and northing 1312. Call it GATE_r7, and then lead me over to it."
  code: |-
    var_1 = point_store(name="GATE_r7", east=880.4, north=1312.0)
    var_2 = stake_out(point="GATE_r7")
- query: "is there a gas main under here"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "fence, pole 1.8"}
  - {role: assistant, content: 'var_1 = shoot(feature="fence", pole_m=1.8)'}
  query: "now an oak, same pole"
  code: var_1 = shoot(feature="tree", pole_m=1.8)
- query: "which way and how far is K8 from K2"
  code: var_1 = inverse(from="K2", to="K8")
- query: "take me to the nearest bolt to Weir Bridge, it's stored already"
  code: |-
    var_1 = control_near(place="Weir Bridge", mark="bolt")
    var_2 = stake_out(point=var_1[0].point)

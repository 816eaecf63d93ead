tools:
- name: geometry.frustum_volume
  description: Compute the volume of a cone with its tip cut off.
  parameters:
    bottom_radius: {type: number, required: true, description: The radius of the lower circle.}
    top_radius: {type: number, required: true, description: The radius of the upper circle.}
    height: {type: number, required: true, description: The vertical distance between the two circles.}
    unit: {enum: [mm, cm, m, in], description: The unit in which the lengths are given.}
- name: geometry.torus_volume
  description: Compute the volume of a ring-shaped solid.
  parameters:
    major_radius: {type: number, required: true, description: The distance from the centre of the ring to the centre of the tube.}
    minor_radius: {type: number, required: true, description: The radius of the tube.}
    unit: {enum: [mm, cm, m, in], description: The unit in which the lengths are given.}
- name: geometry.torus_surface
  description: Compute the area of the outside of a ring-shaped solid.
  parameters:
    major_radius: {type: number, required: true, description: The distance from the centre of the ring to the centre of the tube.}
    minor_radius: {type: number, required: true, description: The radius of the tube.}
    unit: {enum: [mm, cm, m, in], description: The unit in which the lengths are given.}
- name: geometry.polygon_area
  description: Compute the area enclosed by a list of corner points.
  parameters:
    vertices: {type: array, items: {type: array, items: {type: number}}, required: true, description: "The corners in order, each as an [x, y] pair."}
requests:
- query: "A bucket is 30 cm deep, 28 cm across at the rim and 20 cm across at the base. How much does it hold?"
  code: var_1 = geometry.frustum_volume(bottom_radius=10.0, top_radius=14.0, height=30.0, unit="cm")
- query: "We are designing a swim ring with a tube radius of 4.5 inches around a centre-line radius of 15 inches. The factory, which wants an order of 500, asks how much vinyl covers one and how much air goes inside."
  code: |-
    var_1 = geometry.torus_surface(major_radius=15.0, minor_radius=4.5, unit="in")
    var_2 = geometry.torus_volume(major_radius=15.0, minor_radius=4.5, unit="in")
- query: "Find the slant height of a frustum with radii 6 and 3 and height 4."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "area inside (0,0) (6,0) (7,4) (2,5)"
  code: var_1 = geometry.polygon_area(vertices=[[0.0, 0.0], [6.0, 0.0], [7.0, 4.0], [2.0, 5.0]])
- query: "O-rings come with major radii of 12 mm and 20 mm, and each is sold with a cord radius of either 1 mm or 1.5 mm. How much rubber is in each of the four?"
  code: |-
    var_1 = geometry.torus_volume(major_radius=12.0, minor_radius=1.0, unit="mm")
    var_2 = geometry.torus_volume(major_radius=12.0, minor_radius=1.5, unit="mm")
    var_3 = geometry.torus_volume(major_radius=20.0, minor_radius=1.0, unit="mm")
    var_4 = geometry.torus_volume(major_radius=20.0, minor_radius=1.5, unit="mm")
- query: "Where is the centroid of the polygon (1,1), (5,1), (4,6)?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Worksheet 9 has me stuck. First, the area of the figure with corners (1, 2), (4, 2) and (3, 8). Second, the volume of a truncated cone of height 9, lower radius 5 and upper radius 2. Third, the surface of a torus with R = 8 and r = 3."
  code: |-
    var_1 = geometry.polygon_area(vertices=[[1.0, 2.0], [4.0, 2.0], [3.0, 8.0]])
    var_2 = geometry.frustum_volume(bottom_radius=5.0, top_radius=2.0, height=9.0)
    var_3 = geometry.torus_surface(major_radius=8.0, minor_radius=3.0)
- query: Recommend a film for a rainy evening.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three concrete plinths all taper from a radius of 0.8 m on the ground to 0.5 m on top. They stand 1, 1.4 and 2.2 m tall. How much concrete does each take?"
  code: |-
    var_1 = geometry.frustum_volume(bottom_radius=0.8, top_radius=0.5, height=1.0, unit="m")
    var_2 = geometry.frustum_volume(bottom_radius=0.8, top_radius=0.5, height=1.4, unit="m")
    var_3 = geometry.frustum_volume(bottom_radius=0.8, top_radius=0.5, height=2.2, unit="m")
- query: "Volume of a frustum, base radius 7, top radius 4."
  code: |-
    var_1 = ask_user(question="What is the height?")
    var_2 = geometry.frustum_volume(bottom_radius=7.0, top_radius=4.0, height=var_1)
- query: "How much glaze covers a whole doughnut with a 1.6 cm tube radius and a 3.2 cm ring radius?"
  code: var_1 = geometry.torus_surface(major_radius=3.2, minor_radius=1.6, unit="cm")
- query: "My sister and I inherited a plot each. Hers has its stakes at (0, 0), (40, 5) and (22, 31), and mine at (50, 0), (80, 0), (78, 20) and (52, 24). How big is each?"
  code: |-
    var_1 = geometry.polygon_area(vertices=[[0.0, 0.0], [40.0, 5.0], [22.0, 31.0]])
    var_2 = geometry.polygon_area(vertices=[[50.0, 0.0], [80.0, 0.0], [78.0, 20.0], [52.0, 24.0]])

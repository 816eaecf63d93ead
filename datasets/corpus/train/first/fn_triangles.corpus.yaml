tools:
- name: triangle.area_from_sides
  description: Area of a triangle whose three sides are known.
  parameters:
    a: {type: number, required: true, description: "The length of the first side."}
    b: {type: number, required: true, description: "The length of the second side."}
    c: {type: number, required: true, description: "The length of the third side."}
- name: triangle.area_from_vertices
  description: Area of a triangle whose corners are given as coordinates.
  parameters:
    p1: {type: "list[integer]", required: true, description: "The first corner as [x, y]."}
    p2: {type: "list[integer]", required: true, description: "The second corner as [x, y]."}
    p3: {type: "list[integer]", required: true, description: "The third corner as [x, y]."}
- name: triangle.third_side
  description: The remaining side, from two sides and the angle between them.
  parameters:
    a: {type: number, required: true, description: "The length of one known side."}
    b: {type: number, required: true, description: "The length of the other known side."}
    angle_deg: {type: integer, description: "The included angle in degrees. A right angle is assumed by default."}
requests:
- query: "My sail has edges of 4.2, 5 and 6.1 m. How much cloth is that?"
  code: var_1 = triangle.area_from_sides(a=4.2, b=5.0, c=6.1)
- query: "Two boats leave a harbour together on courses 70 degrees apart. After an hour one has made 9 miles and the other 12, and by lunchtime they have made 27 and 36. How far apart are they on each occasion?"
  code: |-
    var_1 = triangle.third_side(a=9.0, b=12.0, angle_deg=70)
    var_2 = triangle.third_side(a=27.0, b=36.0, angle_deg=70)
- query: "Find the circumcentre of the triangle (0,0), (6,0), (2,5)."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Area enclosed by A(-2, 1), B(4, 3) and C(1, 9)"
  code: var_1 = triangle.area_from_vertices(p1=[-2, 1], p2=[4, 3], p3=[1, 9])
- query: "One plot measures 30, 41 and 53 along its fences. The other has stakes at the origin, (40, 0) and (15, 32). Size of each?"
  code: |-
    var_1 = triangle.area_from_sides(a=30.0, b=41.0, c=53.0)
    var_2 = triangle.area_from_vertices(p1=[0, 0], p2=[40, 0], p3=[15, 32])
- query: "hypotenuse for legs 20 and 21"
  code: var_1 = triangle.third_side(a=20.0, b=21.0)
- query: "Which is the largest angle in a 7-8-13 triangle, in degrees?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Areas of equilateral triangles with sides 3, 6 and 7.5"
  code: |-
    var_1 = triangle.area_from_sides(a=3.0, b=3.0, c=3.0)
    var_2 = triangle.area_from_sides(a=6.0, b=6.0, c=6.0)
    var_3 = triangle.area_from_sides(a=7.5, b=7.5, c=7.5)
- query: "A stepladder's two 1.9 m legs open to 35 degrees. How far apart are its feet?"
  code: var_1 = triangle.third_side(a=1.9, b=1.9, angle_deg=35)
- query: "Area of a regular pentagon with side 8?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Keep (1,1) and (7,1) fixed and put the last corner at (3,5), then at (10,-4). Area in both cases."
  code: |-
    var_1 = triangle.area_from_vertices(p1=[1, 1], p2=[7, 1], p3=[3, 5])
    var_2 = triangle.area_from_vertices(p1=[1, 1], p2=[7, 1], p3=[10, -4])
- query: "1) sides 11, 13, 20: area? 2) sides 5 and 8 enclosing 120°: missing side?"
  code: |-
    var_1 = triangle.area_from_sides(a=11.0, b=13.0, c=20.0)
    var_2 = triangle.third_side(a=5.0, b=8.0, angle_deg=120)

tools:
- name: trig.third_side
  description: Find the third side of a triangle from two sides and the angle between them. Returns the length.
  parameters:
    a: {type: number, required: true, description: The length of the first side.}
    b: {type: number, required: true, description: The length of the second side.}
    angle: {type: number, required: true, description: The angle between the two sides.}
    radians: {type: boolean, default: false, description: Whether the angle is in radians instead of degrees.}
- name: trig.height_from_elevation
  description: Find the height of an object from the angle at which its top is seen.
  parameters:
    distance: {type: number, required: true, description: The level distance to the foot of the object.}
    elevation_deg: {type: number, required: true, description: The angle above the horizontal in degrees.}
    eye_height: {type: number, default: 0, description: The height of the observer's eye above the ground.}
- name: trig.inradius
  description: Find the radius of the largest circle that fits inside a triangle.
  parameters:
    sides: {type: array, items: {type: number}, required: true, description: The lengths of the three sides.}
    digits: {type: integer, description: The number of decimals in the answer.}
requests:
- query: "Two boats leave a buoy on courses 65 degrees apart and sail 8 and 11.5 miles. How far apart are they?"
  code: var_1 = trig.third_side(a=8.0, b=11.5, angle=65.0)
- query: "Our scout troop measured three trees with a clinometer held 1.5 m off the ground. From 20, 25 and 32 metres away, the tops stood at 41, 38 and 47 degrees respectively. How tall are they?"
  code: |-
    var_1 = trig.height_from_elevation(distance=20.0, elevation_deg=41.0, eye_height=1.5)
    var_2 = trig.height_from_elevation(distance=25.0, elevation_deg=38.0, eye_height=1.5)
    var_3 = trig.height_from_elevation(distance=32.0, elevation_deg=47.0, eye_height=1.5)
- query: "What are the three angles of a triangle with sides 7, 8 and 13?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A robot arm has links of 0.4 and 0.3 m. How far is the hand from the shoulder when the elbow's inner angle is 0.8 rad, and when it's 2.4 rad?"
  code: |-
    var_1 = trig.third_side(a=0.4, b=0.3, angle=0.8, radians=True)
    var_2 = trig.third_side(a=0.4, b=0.3, angle=2.4, radians=True)
- query: "A triangle has sides 6 and 9 with 50 degrees between them. Get the remaining side and then the radius of its incircle."
  code: |-
    var_1 = trig.third_side(a=6.0, b=9.0, angle=50.0)
    var_2 = trig.inradius(sides=[6.0, 9.0, var_1])
- query: "incircle radius, equilateral, side 10, 4 decimals"
  code: var_1 = trig.inradius(sides=[10.0, 10.0, 10.0], digits=4)
- query: "I've two triangular offcuts of plywood, one 30 by 40 by 50 and the other 35 by 35 by 55. What's the radius of the biggest disc that I can cut from each?"
  code: |-
    var_1 = trig.inradius(sides=[30.0, 40.0, 50.0])
    var_2 = trig.inradius(sides=[35.0, 35.0, 55.0])
- query: "Find the radius of the circle that passes through all three corners of a 5, 6, 7 triangle."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The survey needs the height of a mast seen at 28.5° from 140 m, and the width of a pond whose ends are 62 m and 75 m from me at a right angle to each other."
  code: |-
    var_1 = trig.height_from_elevation(distance=140.0, elevation_deg=28.5)
    var_2 = trig.third_side(a=62.0, b=75.0, angle=90.0)
- query: Who's the patron saint of Wales?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I look up 55 degrees to the spire from 45 m away, with my eyes at 170 cm. How high is it in metres?"
  code: var_1 = trig.height_from_elevation(distance=45.0, elevation_deg=55.0, eye_height=1.7)
- query: "Both legs of my stepladder are 1.9 m. How far apart are the feet when it's opened to 30, 40 and 50 degrees?"
  code: |-
    var_1 = trig.third_side(a=1.9, b=1.9, angle=30.0)
    var_2 = trig.third_side(a=1.9, b=1.9, angle=40.0)
    var_3 = trig.third_side(a=1.9, b=1.9, angle=50.0)

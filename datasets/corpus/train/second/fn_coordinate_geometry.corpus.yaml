tools:
- name: plane.distance
  description: The distance between two points.
  parameters:
    x1: {type: number, required: true, description: "The x coordinate of the first point."}
    y1: {type: number, required: true, description: "The y coordinate of the first point."}
    x2: {type: number, required: true, description: "The x coordinate of the second point."}
    y2: {type: number, required: true, description: "The y coordinate of the second point."}
    metric: {enum: [euclidean, manhattan], description: "How distance is measured. Euclidean is the default."}
- name: plane.rotate_point
  description: Rotate a point about the origin.
  parameters:
    x: {type: number, required: true, description: "The x coordinate."}
    y: {type: number, required: true, description: "The y coordinate."}
    degrees: {type: integer, required: true, description: "The angle, positive for counterclockwise and negative for clockwise."}
requests:
- query: "How far is (3, -2) from (-5, 13)?"
  code: var_1 = plane.distance(x1=3.0, y1=-2.0, x2=-5.0, y2=13.0)
- query: "In a town laid out as a grid, the depot is at (2, 1), the school at (9, 6) and the clinic at (4, 11). A van, which has to keep to the streets and so uses taxicab distance, goes from the depot to the school and then to the clinic. Length of each leg?"
  code: |-
    var_1 = plane.distance(x1=2.0, y1=1.0, x2=9.0, y2=6.0, metric="manhattan")
    var_2 = plane.distance(x1=9.0, y1=6.0, x2=4.0, y2=11.0, metric="manhattan")
- query: "Find the equation of the line through (1, 4) and (3, 10)."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "turn (4, 7) a quarter turn clockwise"
  code: var_1 = plane.rotate_point(x=4.0, y=7.0, degrees=-90)
- query: "Spin the triangle (1,0), (5,0), (3,2) by 60 degrees anticlockwise about the origin."
  code: |-
    var_1 = plane.rotate_point(x=1.0, y=0.0, degrees=60)
    var_2 = plane.rotate_point(x=5.0, y=0.0, degrees=60)
    var_3 = plane.rotate_point(x=3.0, y=2.0, degrees=60)
- query: "Where do y = 2x + 1 and y = 7 - x cross?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "P is (6.5, 2.5). How far is it from the origin, and where does it land after a 135° rotation?"
  code: |-
    var_1 = plane.distance(x1=6.5, y1=2.5, x2=0.0, y2=0.0)
    var_2 = plane.rotate_point(x=6.5, y=2.5, degrees=135)
- query: "A circle centred on (2, 2) passes through (10, 17). Radius?"
  code: var_1 = plane.distance(x1=2.0, y1=2.0, x2=10.0, y2=17.0)
- query: "From (0, 8) to (12, 3), both Euclidean and Manhattan."
  code: |-
    var_1 = plane.distance(x1=0.0, y1=8.0, x2=12.0, y2=3.0, metric="euclidean")
    var_2 = plane.distance(x1=0.0, y1=8.0, x2=12.0, y2=3.0, metric="manhattan")
- query: "What are the foci of the ellipse x²/25 + y²/9 = 1?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The robot's gripper is at y = 0.4, x = 1.2 and its base swings 25° counterclockwise. New position?"
  code: var_1 = plane.rotate_point(x=1.2, y=0.4, degrees=25)
- query: "One bolt hole is at (50, 0). The others are 120 and 240 degrees round from it. Coordinates?"
  code: |-
    var_1 = plane.rotate_point(x=50.0, y=0.0, degrees=120)
    var_2 = plane.rotate_point(x=50.0, y=0.0, degrees=240)

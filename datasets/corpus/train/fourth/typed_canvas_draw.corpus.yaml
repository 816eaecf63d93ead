tools:
- name: draw_line
  description: Draw a straight line on the canvas.
  parameters:
    x1: {type: number, required: true, description: The start x.}
    y1: {type: number, required: true, description: The start y.}
    x2: {type: number, required: true, description: The end x.}
    y2: {type: number, required: true, description: The end y.}
    dashed: {type: boolean, description: Use dashes instead of a solid stroke.}
- name: draw_polygon
  description: Draw a closed shape through points.
  parameters:
    vertices: {type: array, required: true, items: {properties: {x: number, y: number}}, description: The corners in order.}
    fill: {type: string, description: The fill color.}
    stroke: {type: string, description: The outline color.}
- name: draw_circle
  description: Draw a circle.
  parameters:
    center: {type: "list[number]", required: true, description: "The center as [x, y]."}
    radius: {type: number, required: true, description: The radius.}
    fill: {type: string, description: The fill color.}
requests:
- query: Draw a line to (300, 45) from (20, 160).
  code: var_1 = draw_line(x1=20, y1=160, x2=300, y2=45)
- query: Make a triangle at (0, 0), (80, 0) and (40, 70), outlined in black and filled with orange.
  code: |-
    var_1 = draw_polygon(vertices=[{"x": 0, "y": 0}, {"x": 80, "y": 0}, {"x": 40, "y": 70}], fill="orange", stroke="black")
- query: I need a yellow circle with a diameter of 90 centered on (250, 60).
  code: var_1 = draw_circle(center=[250, 60], radius=45, fill="yellow")
- query: Add a dashed horizontal line at y = 120 running from x = 10 to x = 490.
  code: var_1 = draw_line(x1=10, y1=120, x2=490, y2=120, dashed=True)
- query: Draw a traffic light with circles of radius 18, red at (50, 30), amber at (50, 75) and green at (50, 120).
  code: |-
    var_1 = draw_circle(center=[50, 30], radius=18, fill="red")
    var_2 = draw_circle(center=[50, 75], radius=18, fill="amber")
    var_3 = draw_circle(center=[50, 120], radius=18, fill="green")
- query: Make an X with one line from (5, 5) to (95, 85) and another from (95, 5) to (5, 85).
  code: |-
    var_1 = draw_line(x1=5, y1=5, x2=95, y2=85)
    var_2 = draw_line(x1=95, y1=5, x2=5, y2=85)
- query: Undo my last stroke.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Trace a diamond through (50, 10), (90, 50), (50, 90) and (10, 50) with a purple border.
  code: |-
    var_1 = draw_polygon(vertices=[{"x": 50, "y": 10}, {"x": 90, "y": 50}, {"x": 50, "y": 90}, {"x": 10, "y": 50}], stroke="purple")
- query: Draw concentric circles around (200, 150) with radii 25 and 55.
  code: |-
    var_1 = draw_circle(center=[200, 150], radius=25)
    var_2 = draw_circle(center=[200, 150], radius=55)
- query: Draw a solid line with x1 = 7, x2 = 63, y1 = 41 and y2 = 12.
  code: var_1 = draw_line(x1=7, y1=41, x2=63, y2=12, dashed=False)
- query: Sketch a sailboat. The sail is a white polygon at (60, 10), (60, 80), (110, 80), the mast is a line from (60, 10) to (60, 100), and the sun is a circle of radius 12 at (170, 25).
  code: |-
    var_1 = draw_polygon(vertices=[{"x": 60, "y": 10}, {"x": 60, "y": 80}, {"x": 110, "y": 80}], fill="white")
    var_2 = draw_line(x1=60, y1=10, x2=60, y2=100)
    var_3 = draw_circle(center=[170, 25], radius=12)
- query: Put a circle of radius 3.5 at y 88, x 14.
  code: var_1 = draw_circle(center=[14, 88], radius=3.5)

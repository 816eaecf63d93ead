tools:
- name: polygon_area_from_vertices
  description: "Calculate the area of a polygon from its corner coordinates."
  parameters:
    vertices: {type: "list[list[number]]", required: true, description: "The corners in order, each as [x, y]."}
    include_perimeter: {type: boolean, default: false, description: "Also return the perimeter."}
    unit: {type: string, description: "Name of the length unit, e.g. meters."}
requests:
- query: "Find the area of the triangle with corners (1, 2), (7, 3) and (4, 9)."
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[1, 2], [7, 3], [4, 9]])
- query: "My lot has corners at (0, 0), (120, 0), (135, 80) and (10, 95), measured in feet. How big is it?"
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[0, 0], [120, 0], [135, 80], [10, 95]], unit="feet")
- query: "Calculate the area and perimeter of the polygon [[-3, 1], [0, 5], [4, 4], [5, -1], [0, -2]]."
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[-3, 1], [0, 5], [4, 4], [5, -1], [0, -2]], include_perimeter=True)
- query: "How much space is enclosed by A(2.5, 0), B(6, 1.5), C(5, 4.25) and D(1, 3)?"
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[2.5, 0], [6, 1.5], [5, 4.25], [1, 3]])
- query: "A paddock has the vertices (0, 0), (60, 5) and (25, 48) in meters. I need its area and the length of its boundary."
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[0, 0], [60, 5], [25, 48]], include_perimeter=True, unit="meters")
- query: "Get the areas of the triangles [[0, 0], [5, 0], [0, 8]] and [[2, 2], [9, 4], [3, 7]]."
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[0, 0], [5, 0], [0, 8]])
    var_2 = polygon_area_from_vertices(vertices=[[2, 2], [9, 4], [3, 7]])
- query: "A triangle has two corners at (0, 0) and (10, 0). Find its area when the third is (3, 4), (5, 9) or (12, 6)."
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[0, 0], [10, 0], [3, 4]])
    var_2 = polygon_area_from_vertices(vertices=[[0, 0], [10, 0], [5, 9]])
    var_3 = polygon_area_from_vertices(vertices=[[0, 0], [10, 0], [12, 6]])
- query: "I am laying sod in two parts of the garden. The front patch has corners (0, 0), (8, 0), (8, 3) and (0, 5). The back patch has corners (1, 1), (11, 2) and (6, 9). Everything is in yards. What is the area of each?"
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[0, 0], [8, 0], [8, 3], [0, 5]], unit="yards")
    var_2 = polygon_area_from_vertices(vertices=[[1, 1], [11, 2], [6, 9]], unit="yards")
- query: "Give me area and perimeter for (1, 0), (4, 0), (4, 4), and the same for (-2, -2), (2, -2), (0, 3)."
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[1, 0], [4, 0], [4, 4]], include_perimeter=True)
    var_2 = polygon_area_from_vertices(vertices=[[-2, -2], [2, -2], [0, 3]], include_perimeter=True)
- query: "Measure the area of [[0, 0], [7, 1], [2, 6]] in inches and of [[3, 3], [30, 3], [18, 21]] in centimeters."
  code: |-
    var_1 = polygon_area_from_vertices(vertices=[[0, 0], [7, 1], [2, 6]], unit="inches")
    var_2 = polygon_area_from_vertices(vertices=[[3, 3], [30, 3], [18, 21]], unit="centimeters")
- query: "Rotate the triangle (1, 1), (4, 1), (2, 5) by 90 degrees about the origin."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send my landlord a message about the broken heater."
  code: "#Unanswerable_Invalid_Query_Error"

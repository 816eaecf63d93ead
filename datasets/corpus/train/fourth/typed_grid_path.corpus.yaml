tools:
- name: findGridPath
  description: Find the shortest path between two cells of a grid.
  read_only: true
  parameters:
    start: {type: "list[integer]", required: true, description: "The start cell as [x, y]."}
    goal: {type: "list[integer]", required: true, description: "The goal cell as [x, y]."}
    obstacles: {type: "list[list[integer]]", description: The blocked cells.}
    diagonal: {type: boolean, description: Whether diagonal moves are allowed.}
- name: convexHull
  description: Compute the convex hull of a set of points.
  read_only: true
  parameters:
    points: {type: "list[list[number]]", required: true, description: "The [x, y] points."}
requests:
- query: Find the shortest path from (0, 0) to (7, 4), avoiding (3, 2) and (3, 3).
  code: var_1 = findGridPath(start=[0, 0], goal=[7, 4], obstacles=[[3, 2], [3, 3]])
- query: My robot has to reach (9, 1) and is now at (2, 6). It can only move horizontally or vertically.
  code: var_1 = findGridPath(start=[2, 6], goal=[9, 1], diagonal=False)
- query: What is the convex hull of (1, 1), (4, 0.5), (3, 3), (2, 1.5) and (-1, 2)?
  code: var_1 = convexHull(points=[[1, 1], [4, 0.5], [3, 3], [2, 1.5], [-1, 2]])
- query: Route from (1, 1) to (8, 8) once with diagonal steps and once without.
  code: |-
    var_1 = findGridPath(start=[1, 1], goal=[8, 8], diagonal=True)
    var_2 = findGridPath(start=[1, 1], goal=[8, 8], diagonal=False)
- query: There is a wall at (5, 5). How do I get to (6, 7) from (4, 3)?
  code: var_1 = findGridPath(start=[4, 3], goal=[6, 7], obstacles=[[5, 5]])
- query: Guards stand at (0, 9), (12, 2) and (6, 6). Find each one's path to the player at (3, 4).
  code: |-
    var_1 = findGridPath(start=[0, 9], goal=[3, 4])
    var_2 = findGridPath(start=[12, 2], goal=[3, 4])
    var_3 = findGridPath(start=[6, 6], goal=[3, 4])
- query: What will the weather be in Tulsa on Friday?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Find the smallest convex polygon around the points with x values 0, 5, 6, 2 and y values 1, 0, 7, 3.
  code: var_1 = convexHull(points=[[0, 1], [5, 0], [6, 7], [2, 3]])
- query: Compute hulls for the set (0,0), (2,0), (1,4) and for the set (5,5), (9,6), (7,8), (7,6).
  code: |-
    var_1 = convexHull(points=[[0, 0], [2, 0], [1, 4]])
    var_2 = convexHull(points=[[5, 5], [9, 6], [7, 8], [7, 6]])
- query: Plan a path from the origin to the cell with y = 11 and x = 3.
  code: var_1 = findGridPath(start=[0, 0], goal=[3, 11])
- query: Get me from (2, 2) to (10, 5) with (6, 3) blocked, and then the way back with (7, 4) blocked as well.
  code: |-
    var_1 = findGridPath(start=[2, 2], goal=[10, 5], obstacles=[[6, 3]])
    var_2 = findGridPath(start=[10, 5], goal=[2, 2], obstacles=[[6, 3], [7, 4]])
- query: A unit that can move in all eight directions starts at (14, 20). What is its quickest way to (1, 17)?
  code: var_1 = findGridPath(start=[14, 20], goal=[1, 17], diagonal=True)

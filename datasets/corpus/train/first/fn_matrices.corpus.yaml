tools:
- name: linalg.det
  description: Determinant of a square matrix.
  parameters:
    matrix: {type: array, items: {type: array, items: {type: integer}}, required: true, description: "The matrix as a list of rows."}
- name: linalg.inv
  description: Inverse of a square matrix.
  parameters:
    matrix: {type: array, items: {type: array, items: {type: integer}}, required: true, description: "The matrix as a list of rows."}
    fractions: {type: boolean, default: false, description: "Whether to show exact fractions rather than decimals."}
- name: linalg.dot
  description: Scalar product of two vectors.
  parameters:
    u: {type: "list[integer]", required: true, description: "The components of the first vector."}
    v: {type: "list[integer]", required: true, description: "The components of the second vector."}
- name: linalg.cross
  description: Vector product of two vectors in three dimensions.
  parameters:
    u: {type: "list[integer]", required: true, description: "The components of the first vector."}
    v: {type: "list[integer]", required: true, description: "The components of the second vector."}
requests:
- query: "determinant, top row 3 8, bottom row 4 6"
  code: var_1 = linalg.det(matrix=[[3, 8], [4, 6]])
- query: "Given a = (2, -1, 5) and b = (0, 4, 3), find a·b, a×b and b×a."
  code: |-
    var_1 = linalg.dot(u=[2, -1, 5], v=[0, 4, 3])
    var_2 = linalg.cross(u=[2, -1, 5], v=[0, 4, 3])
    var_3 = linalg.cross(u=[0, 4, 3], v=[2, -1, 5])
- query: "Find the eigenvectors of [[2, 1], [1, 2]]."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Invert [1 2 0; 0 3 1; 4 0 5], no decimals, exact values please"
  code: var_1 = linalg.inv(matrix=[[1, 2, 0], [0, 3, 1], [4, 0, 5]], fractions=True)
- query: "Question 7 gives M = [[5, 2], [7, 3]] and is worth 6 marks. The first part wants |M| and the second wants M to the minus one."
  code: |-
    var_1 = linalg.det(matrix=[[5, 2], [7, 3]])
    var_2 = linalg.inv(matrix=[[5, 2], [7, 3]])
- query: "Give me the LU decomposition of [[4, 3], [6, 3]]"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A steady force (3, 0, -2) acts on a bead. Take its scalar product with the displacement (1, 1, 1), and do the same for (6, -2, 4)."
  code: |-
    var_1 = linalg.dot(u=[3, 0, -2], v=[1, 1, 1])
    var_2 = linalg.dot(u=[3, 0, -2], v=[6, -2, 4])
- query: "I need a vector perpendicular to both i + 2j + 3k and 4i - k."
  code: var_1 = linalg.cross(u=[1, 2, 3], v=[4, 0, -1])
- query: "dets of [[2,4],[1,2]] and [[9,-3],[0,7]]"
  code: |-
    var_1 = linalg.det(matrix=[[2, 4], [1, 2]])
    var_2 = linalg.det(matrix=[[9, -3], [0, 7]])
- query: "Who coined the word matrix?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "inner product <7,1,0,2> with <3,3,8,-5>"
  code: var_1 = linalg.dot(u=[7, 1, 0, 2], v=[3, 3, 8, -5])
- query: "My cipher keys are [[3,3],[2,5]] and [[6,1],[5,2]]. Inverses of both as fractions."
  code: |-
    var_1 = linalg.inv(matrix=[[3, 3], [2, 5]], fractions=True)
    var_2 = linalg.inv(matrix=[[6, 1], [5, 2]], fractions=True)

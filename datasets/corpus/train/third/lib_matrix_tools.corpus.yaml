tools:
- name: linalg.inverse
  description: Invert a square matrix. Returns the inverse as a list of rows.
  parameters:
    matrix: {type: array, items: {type: array, items: {type: integer}}, required: true, description: The matrix as a list of rows.}
    fractions: {type: boolean, description: Whether to keep exact fractions instead of decimals.}
- name: linalg.power
  description: Multiply a square matrix by itself several times.
  parameters:
    matrix: {type: array, items: {type: array, items: {type: integer}}, required: true, description: The matrix as a list of rows.}
    n: {type: integer, required: true, description: The exponent.}
- name: linalg.vector_angle
  description: Compute the angle between two vectors.
  parameters:
    u: {type: array, items: {type: number}, required: true, description: The components of the first vector.}
    v: {type: array, items: {type: number}, required: true, description: The components of the second vector.}
    unit: {enum: [radians, degrees], default: radians, description: The unit of the angle.}
requests:
- query: "Invert the matrix with top row 4 7 and bottom row 2 6. No decimals, I want it exact."
  code: var_1 = linalg.inverse(matrix=[[4, 7], [2, 6]], fractions=True)
- query: "I'm told that Fibonacci numbers appear in the powers of [[1, 1], [1, 0]]. Show me its square, its cube and its tenth power so that I can check."
  code: |-
    var_1 = linalg.power(matrix=[[1, 1], [1, 0]], n=2)
    var_2 = linalg.power(matrix=[[1, 1], [1, 0]], n=3)
    var_3 = linalg.power(matrix=[[1, 1], [1, 0]], n=10)
- query: "Give me the LU decomposition of [[3, 1], [6, 5]]."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In my game the guard looks along (1, 0, 0.5) and sees anything within 35 degrees. One thief is in direction (2, 1, 1) and another in (-1, 3, 0). How many degrees off his gaze is each?"
  code: |-
    var_1 = linalg.vector_angle(u=[1.0, 0.0, 0.5], v=[2.0, 1.0, 1.0], unit="degrees")
    var_2 = linalg.vector_angle(u=[1.0, 0.0, 0.5], v=[-1.0, 3.0, 0.0], unit="degrees")
- query: "angle between 3i + 4j and 5i - 12j"
  code: var_1 = linalg.vector_angle(u=[3.0, 4.0], v=[5.0, -12.0])
- query: "Take the inverse of [[2, 1], [5, 3]] and raise it to the fourth."
  code: |-
    var_1 = linalg.inverse(matrix=[[2, 1], [5, 3]])
    var_2 = linalg.power(matrix=var_1, n=4)
- query: "Let A = [[1, 2], [3, 5]] and B = [[0, 1], [-1, 4]]. Compute the inverse of A, the inverse of B, and B to the fifth."
  code: |-
    var_1 = linalg.inverse(matrix=[[1, 2], [3, 5]])
    var_2 = linalg.inverse(matrix=[[0, 1], [-1, 4]])
    var_3 = linalg.power(matrix=[[0, 1], [-1, 4]], n=5)
- query: "Find a vector perpendicular to both (1, 2, 3) and (4, 0, -1)."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The marking scheme accepts either unit, so give the angle between [2.5, 1.5] and [-0.5, 4.5] in degrees and also in radians."
  code: |-
    var_1 = linalg.vector_angle(u=[2.5, 1.5], v=[-0.5, 4.5], unit="degrees")
    var_2 = linalg.vector_angle(u=[2.5, 1.5], v=[-0.5, 4.5], unit="radians")
- query: Book me a haircut for Thursday.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A 3-node graph has adjacency rows 0 1 1, 1 0 0 and 1 0 0. Raise that to the 6th."
  code: var_1 = linalg.power(matrix=[[0, 1, 1], [1, 0, 0], [1, 0, 0]], n=6)
- query: "Raise [[2, 0], [1, 3]] and [[0, -1], [1, 0]] to the powers 7 and 8 respectively."
  code: |-
    var_1 = linalg.power(matrix=[[2, 0], [1, 3]], n=7)
    var_2 = linalg.power(matrix=[[0, -1], [1, 0]], n=8)

tools:
- name: Determinant
  description: "Compute the determinant of a square matrix."
  read_only: true
  parameters:
    matrix: {type: "list[list[number]]", required: true, description: "The matrix as a list of rows."}
- name: MatrixProduct
  description: "Multiply two matrices."
  read_only: true
  parameters:
    left: {type: "list[list[number]]", required: true, description: "The left matrix."}
    right: {type: "list[list[number]]", required: true, description: "The right matrix."}
- name: Eigenvalues
  description: "Find the eigenvalues of a square matrix."
  read_only: true
  parameters:
    matrix: {type: "list[list[number]]", required: true, description: "The matrix as a list of rows."}
    withVectors: {type: boolean, default: false, description: "Also return the eigenvectors."}
requests:
- query: "Compute the determinant of [[4, -2], [7, 3]]."
  code: |-
    var_1 = Determinant(matrix=[[4, -2], [7, 3]])
- query: "My matrix has the rows 2 0 1, 5 3 -1 and 6 4 8. What is its determinant?"
  code: |-
    var_1 = Determinant(matrix=[[2, 0, 1], [5, 3, -1], [6, 4, 8]])
- query: "Multiply [[1, 6], [0, 2]] by [[3, 5], [9, -4]]."
  code: |-
    var_1 = MatrixProduct(left=[[1, 6], [0, 2]], right=[[3, 5], [9, -4]])
- query: "What are the eigenvalues of [[0.9, 0.1], [0.35, 0.65]]?"
  code: |-
    var_1 = Eigenvalues(matrix=[[0.9, 0.1], [0.35, 0.65]])
- query: "Could you give me the eigenvalues and eigenvectors of [[5, 2], [2, 8]]?"
  code: |-
    var_1 = Eigenvalues(matrix=[[5, 2], [2, 8]], withVectors=True)
- query: "Let A = [[2], [7]] and B = [[4, 1]]. Find BA."
  code: |-
    var_1 = MatrixProduct(left=[[4, 1]], right=[[2], [7]])
- query: "Find both the determinant and the eigenvalues of [[6, 1], [-3, 2]]."
  code: |-
    var_1 = Determinant(matrix=[[6, 1], [-3, 2]])
    var_2 = Eigenvalues(matrix=[[6, 1], [-3, 2]])
- query: "My classmate says the order of multiplication never matters. I want to prove him wrong. Take P = [[1, 3], [0, 1]] and Q = [[2, 0], [5, 1]]. Calculate PQ and QP."
  code: |-
    var_1 = MatrixProduct(left=[[1, 3], [0, 1]], right=[[2, 0], [5, 1]])
    var_2 = MatrixProduct(left=[[2, 0], [5, 1]], right=[[1, 3], [0, 1]])
- query: "I need the determinants of [[8, 3], [1, 1]], [[0, 5], [-5, 0]] and [[1.5, 2], [3, 4]]."
  code: |-
    var_1 = Determinant(matrix=[[8, 3], [1, 1]])
    var_2 = Determinant(matrix=[[0, 5], [-5, 0]])
    var_3 = Determinant(matrix=[[1.5, 2], [3, 4]])
- query: "Get the eigenvalues of [[3, 9], [1, 3]] with eigenvectors, and those of [[7, 0], [4, 2]] without."
  code: |-
    var_1 = Eigenvalues(matrix=[[3, 9], [1, 3]], withVectors=True)
    var_2 = Eigenvalues(matrix=[[7, 0], [4, 2]], withVectors=False)
- query: "Multiply [[2, 2], [1, 4]] by itself, then find the determinant of [[11, 6], [5, 3]]."
  code: |-
    var_1 = MatrixProduct(left=[[2, 2], [1, 4]], right=[[2, 2], [1, 4]])
    var_2 = Determinant(matrix=[[11, 6], [5, 3]])
- query: "Find the prime factors of 9,438."
  code: "#Unanswerable_Invalid_Query_Error"

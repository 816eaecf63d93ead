tools:
- name: dot_product
  description: "Compute the dot product of two vectors."
  read_only: true
  parameters:
    u: {type: "list[number]", required: true, description: "First vector."}
    v: {type: "list[number]", required: true, description: "Second vector."}
- name: cross_product
  description: "Compute the cross product of two 3D vectors."
  read_only: true
  parameters:
    u: {type: "list[number]", required: true, description: "First vector."}
    v: {type: "list[number]", required: true, description: "Second vector."}
    normalize: {type: boolean, default: false, description: "Scale the result to unit length."}
- name: angle_between
  description: "Find the angle between two vectors."
  read_only: true
  parameters:
    u: {type: "list[number]", required: true, description: "First vector."}
    v: {type: "list[number]", required: true, description: "Second vector."}
    unit: {type: string, enum: ["degrees", "radians"], default: "degrees", description: "Unit of the angle."}
- name: vector_length
  description: "Compute the magnitude of a vector."
  read_only: true
  parameters:
    v: {type: "list[number]", required: true, description: "The vector."}
requests:
- query: "What is the scalar product of (3, -1, 6) and (2, 8, 0.5)?"
  code: |-
    var_1 = dot_product(u=[3, -1, 6], v=[2, 8, 0.5])
- query: "Find the cross product of 2i + 5j - k and i - 3j + 4k."
  code: |-
    var_1 = cross_product(u=[2, 5, -1], v=[1, -3, 4])
- query: "I need a unit vector perpendicular to both [1, 4, 2] and [0, 3, 7]."
  code: |-
    var_1 = cross_product(u=[1, 4, 2], v=[0, 3, 7], normalize=True)
- query: "In radians, what is the angle between [5, 12] and [-8, 6]?"
  code: |-
    var_1 = angle_between(u=[5, 12], v=[-8, 6], unit="radians")
- query: "How long is the vector [0.318, -2.774, 1.906]?"
  code: |-
    var_1 = vector_length(v=[0.318, -2.774, 1.906])
- query: "Calculate the dot product of [4, 9, 2] with my other vector."
  code: |-
    var_1 = ask_user(question="What is the second vector?")
    var_2 = dot_product(u=[4, 9, 2], v=var_1)
- query: "For [2, 1, 3] and [4, 0, -5], give me the dot product, the cross product and the angle between them."
  code: |-
    var_1 = dot_product(u=[2, 1, 3], v=[4, 0, -5])
    var_2 = cross_product(u=[2, 1, 3], v=[4, 0, -5])
    var_3 = angle_between(u=[2, 1, 3], v=[4, 0, -5])
- query: "Find the magnitudes of [9, 40], [1, 2, 2] and [-6, 3, 0, 2]."
  code: |-
    var_1 = vector_length(v=[9, 40])
    var_2 = vector_length(v=[1, 2, 2])
    var_3 = vector_length(v=[-6, 3, 0, 2])
- query: "Two tugboats are pulling a barge. The first pulls with the force [800, 300]. The second pulls with [650, -420]. Tell me the size of each force and the angle between them in degrees."
  code: |-
    var_1 = vector_length(v=[800, 300])
    var_2 = vector_length(v=[650, -420])
    var_3 = angle_between(u=[800, 300], v=[650, -420], unit="degrees")
- query: "Dot each of [1, 7] and [3, -2] with each of [4, 4] and [0, 5]."
  code: |-
    var_1 = dot_product(u=[1, 7], v=[4, 4])
    var_2 = dot_product(u=[1, 7], v=[0, 5])
    var_3 = dot_product(u=[3, -2], v=[4, 4])
    var_4 = dot_product(u=[3, -2], v=[0, 5])
- query: "With a = [6, 0, 1] and b = [2, 2, 9], compute a x b and b x a."
  code: |-
    var_1 = cross_product(u=[6, 0, 1], v=[2, 2, 9])
    var_2 = cross_product(u=[2, 2, 9], v=[6, 0, 1])
- query: "Convert my logo into a vector image."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: kmeans
  description: Group points into k clusters.
  read_only: true
  parameters:
    points: {type: "list[list[number]]", required: true, description: The data points.}
    k: {type: integer, required: true, description: The number of clusters.}
    max_iter: {type: integer, description: The iteration limit.}
    restarts: {type: integer, description: The number of random restarts.}
    seed: {type: integer, description: The random seed.}
- name: vector_distance
  description: Measure the distance between two vectors.
  read_only: true
  parameters:
    a: {type: "list[number]", required: true, description: The first vector.}
    b: {type: "list[number]", required: true, description: The second vector.}
    metric: {enum: [euclidean, manhattan, cosine], description: Default is euclidean.}
requests:
- query: Cluster (1, 2), (1.5, 1.8), (8, 8) and (9, 7.5) into two groups.
  code: var_1 = kmeans(points=[[1, 2], [1.5, 1.8], [8, 8], [9, 7.5]], k=2)
- query: What is the cosine distance between [0.12, -0.77, 0.403] and [0.09, -0.61, 0.558]?
  code: var_1 = vector_distance(a=[0.12, -0.77, 0.403], b=[0.09, -0.61, 0.558], metric="cosine")
- query: With seed 11, 20 restarts and no more than 150 iterations, find 3 clusters in [0,0], [0,1], [5,5], [6,5], [10,0].
  code: var_1 = kmeans(points=[[0, 0], [0, 1], [5, 5], [6, 5], [10, 0]], k=3, max_iter=150, restarts=20, seed=11)
- query: Give me both the Euclidean and the Manhattan distance from (3, 9) to (7, 1).
  code: |-
    var_1 = vector_distance(a=[3, 9], b=[7, 1], metric="euclidean")
    var_2 = vector_distance(a=[3, 9], b=[7, 1], metric="manhattan")
- query: Run k-means on (2,3), (3,3), (7,1), (8,2), (4,9) for k from 2 to 4.
  code: |-
    var_1 = kmeans(points=[[2, 3], [3, 3], [7, 1], [8, 2], [4, 9]], k=2)
    var_2 = kmeans(points=[[2, 3], [3, 3], [7, 1], [8, 2], [4, 9]], k=3)
    var_3 = kmeans(points=[[2, 3], [3, 3], [7, 1], [8, 2], [4, 9]], k=4)
- query: How far is (4, -2, 6) from the origin?
  code: var_1 = vector_distance(a=[4, -2, 6], b=[0, 0, 0])
- query: How far is Boston from Chicago by car?
  code: "#Unanswerable_Invalid_Query_Error"
- query: My customers' (age, spend) pairs are (22, 140), (25, 165), (58, 900) and (61, 840). Split them into 2 segments with random seed 5.
  code: var_1 = kmeans(points=[[22, 140], [25, 165], [58, 900], [61, 840]], k=2, seed=5)
- query: Compare the query [1, 0, 1] with the documents [1, 1, 0] and [2, 0, 3] by cosine distance.
  code: |-
    var_1 = vector_distance(a=[1, 0, 1], b=[1, 1, 0], metric="cosine")
    var_2 = vector_distance(a=[1, 0, 1], b=[2, 0, 3], metric="cosine")
- query: Calculate the city block distance between 10, 20, 30, 40 and 12, 18, 35, 39.
  code: var_1 = vector_distance(a=[10, 20, 30, 40], b=[12, 18, 35, 39], metric="manhattan")
- query: Put (0,5), (1,6) and (9,9) in 2 clusters with a limit of 10 iterations. Then do the same with 6 restarts too.
  code: |-
    var_1 = kmeans(points=[[0, 5], [1, 6], [9, 9]], k=2, max_iter=10)
    var_2 = kmeans(points=[[0, 5], [1, 6], [9, 9]], k=2, max_iter=10, restarts=6)
- query: Reduce the pixels (255,0,0), (250,10,5), (0,0,240) and (0,200,0) to three color clusters.
  code: var_1 = kmeans(points=[[255, 0, 0], [250, 10, 5], [0, 0, 240], [0, 200, 0]], k=3)

tools:
- name: shortest_path
  description: Find the cheapest path in a weighted graph.
  read_only: true
  parameters:
    edges: {type: array, required: true, items: {properties: {from: string, to: string, weight: number}}, description: The edges.}
    source: {type: string, required: true, description: The start node.}
    target: {type: string, required: true, description: The end node.}
    directed: {type: boolean, description: Whether edges are one-way.}
- name: traverse_graph
  description: List the nodes of a graph in traversal order.
  read_only: true
  parameters:
    adjacency: {type: object, required: true, description: A map from each node to the list of its neighbors.}
    start: {type: string, required: true, description: The first node.}
    order: {enum: [bfs, dfs], description: The traversal order.}
requests:
- query: Given A-B with weight 4, B-C with weight 1 and A-C with weight 7, what is the shortest path from A to C?
  code: |-
    var_1 = shortest_path(edges=[{"from": "A", "to": "B", "weight": 4}, {"from": "B", "to": "C", "weight": 1}, {"from": "A", "to": "C", "weight": 7}], source="A", target="C")
- query: Do a breadth-first search from S, where S links to T and U, and T links to V.
  code: |-
    var_1 = traverse_graph(adjacency={"S": ["T", "U"], "T": ["V"]}, start="S", order="bfs")
- query: One-way roads run from Elm to Oak (2.5) and from Oak to Ash (6). What is the cheapest way to reach Ash from Elm?
  code: |-
    var_1 = shortest_path(edges=[{"from": "Elm", "to": "Oak", "weight": 2.5}, {"from": "Oak", "to": "Ash", "weight": 6}], source="Elm", target="Ash", directed=True)
- query: "Traverse {a: [b, c], b: [d], c: [d]} from a, first depth-first and then breadth-first."
  code: |-
    var_1 = traverse_graph(adjacency={"a": ["b", "c"], "b": ["d"], "c": ["d"]}, start="a", order="dfs")
    var_2 = traverse_graph(adjacency={"a": ["b", "c"], "b": ["d"], "c": ["d"]}, start="a", order="bfs")
- query: The edges are P to Q costing 3 and Q to R costing 8. Find the paths from P to R and from Q to R.
  code: |-
    var_1 = shortest_path(edges=[{"from": "P", "to": "Q", "weight": 3}, {"from": "Q", "to": "R", "weight": 8}], source="P", target="R")
    var_2 = shortest_path(edges=[{"from": "P", "to": "Q", "weight": 3}, {"from": "Q", "to": "R", "weight": 8}], source="Q", target="R")
- query: How long should I boil an egg?
  code: "#Unanswerable_Invalid_Query_Error"
- query: The module main imports cli and db, and db imports util. Walk the graph starting at main.
  code: |-
    var_1 = traverse_graph(adjacency={"main": ["cli", "db"], "db": ["util"]}, start="main")
- query: Links work in both directions. r1-r2 has latency 12 and r2-r3 has 9. Get the best route from r3 to r1.
  code: |-
    var_1 = shortest_path(edges=[{"from": "r1", "to": "r2", "weight": 12}, {"from": "r2", "to": "r3", "weight": 9}], source="r3", target="r1", directed=False)
- query: X points to Y, Y to Z and Z to X. Run DFS from X, and again from Z.
  code: |-
    var_1 = traverse_graph(adjacency={"X": ["Y"], "Y": ["Z"], "Z": ["X"]}, start="X", order="dfs")
    var_2 = traverse_graph(adjacency={"X": ["Y"], "Y": ["Z"], "Z": ["X"]}, start="Z", order="dfs")
- query: List the tree level by level from root, whose children are n1, n2 and n3.
  code: |-
    var_1 = traverse_graph(adjacency={"root": ["n1", "n2", "n3"]}, start="root", order="bfs")
- query: Find the path from K to M over K-L (5) and L-M (2). Then do the same with L-M raised to 11.
  code: |-
    var_1 = shortest_path(edges=[{"from": "K", "to": "L", "weight": 5}, {"from": "L", "to": "M", "weight": 2}], source="K", target="M")
    var_2 = shortest_path(edges=[{"from": "K", "to": "L", "weight": 5}, {"from": "L", "to": "M", "weight": 11}], source="K", target="M")
- query: Fares are 140 for SEA to DEN, 95 for DEN to ATL and 260 for SEA to ATL. What is the cheapest way to ATL out of SEA?
  code: |-
    var_1 = shortest_path(edges=[{"from": "SEA", "to": "DEN", "weight": 140}, {"from": "DEN", "to": "ATL", "weight": 95}, {"from": "SEA", "to": "ATL", "weight": 260}], source="SEA", target="ATL")

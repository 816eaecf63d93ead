tools:
- name: graph.fewest_hops
  description: Find the route with the fewest links between two nodes of a network.
  parameters:
    edges: {type: array, items: {type: array, items: {type: string}}, required: true, description: "The links, each as a pair of node names."}
    start: {type: string, required: true, description: The node at which the route begins.}
    goal: {type: string, required: true, description: The node at which the route ends.}
    directed: {type: boolean, default: false, description: Whether each link may be followed only from its first node to its second.}
    avoid: {type: array, items: {type: string}, description: Nodes through which the route may not pass.}
requests:
- query: "Links A-B, B-C, A-D, D-C. Quickest way from A to C without touching B?"
  code: var_1 = graph.fewest_hops(edges=[["A", "B"], ["B", "C"], ["A", "D"], ["D", "C"]], start="A", goal="C", avoid=["B"])
- query: "In our office of 40, Ana knows Bo, Bo knows Cyrus and Cyrus knows Dede. What is the shortest chain of introductions from Ana to Dede, and from Dede to Bo?"
  code: |-
    var_1 = graph.fewest_hops(edges=[["Ana", "Bo"], ["Bo", "Cyrus"], ["Cyrus", "Dede"]], start="Ana", goal="Dede")
    var_2 = graph.fewest_hops(edges=[["Ana", "Bo"], ["Bo", "Cyrus"], ["Cyrus", "Dede"]], start="Dede", goal="Bo")
- query: "How many colours are needed to colour the graph P-Q, Q-R, R-P so that neighbours differ?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The old town has one-way streets from Gate to Market, Market to Quay and Quay to Gate. How does a van get from Market to Gate? And how does a pedestrian, who may walk either way?"
  code: |-
    var_1 = graph.fewest_hops(edges=[["Gate", "Market"], ["Market", "Quay"], ["Quay", "Gate"]], start="Market", goal="Gate", directed=True)
    var_2 = graph.fewest_hops(edges=[["Gate", "Market"], ["Market", "Quay"], ["Quay", "Gate"]], start="Market", goal="Gate", directed=False)
- query: "directed: s->u, u->v, v->t, u->t. path s to t"
  code: var_1 = graph.fewest_hops(edges=[["s", "u"], ["u", "v"], ["v", "t"], ["u", "t"]], start="s", goal="t", directed=True)
- query: How much flour goes into a roux?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our switches are cabled sw1-sw2, sw2-sw4, sw1-sw3 and sw3-sw4. Show the route from sw1 to sw4 when sw2 is down for maintenance, and the one when sw3 is down instead."
  code: |-
    var_1 = graph.fewest_hops(edges=[["sw1", "sw2"], ["sw2", "sw4"], ["sw1", "sw3"], ["sw3", "sw4"]], start="sw1", goal="sw4", avoid=["sw2"])
    var_2 = graph.fewest_hops(edges=[["sw1", "sw2"], ["sw2", "sw4"], ["sw1", "sw3"], ["sw3", "sw4"]], start="sw1", goal="sw4", avoid=["sw3"])
- messages:
  - {role: user, content: "Edges K-L, L-M, M-N. Route from K to N."}
  - {role: assistant, content: 'var_1 = graph.fewest_hops(edges=[["K", "L"], ["L", "M"], ["M", "N"]], start="K", goal="N")'}
  query: I forgot that there's also K-M
  code: var_1 = graph.fewest_hops(edges=[["K", "L"], ["L", "M"], ["M", "N"], ["K", "M"]], start="K", goal="N")
- query: "The dungeon's doors join hall and crypt, hall and armoury, and armoury and vault. Starting in the crypt, find the way to the hall, to the armoury and to the vault."
  code: |-
    var_1 = graph.fewest_hops(edges=[["hall", "crypt"], ["hall", "armoury"], ["armoury", "vault"]], start="crypt", goal="hall")
    var_2 = graph.fewest_hops(edges=[["hall", "crypt"], ["hall", "armoury"], ["armoury", "vault"]], start="crypt", goal="armoury")
    var_3 = graph.fewest_hops(edges=[["hall", "crypt"], ["hall", "armoury"], ["armoury", "vault"]], start="crypt", goal="vault")
- query: "With pipes X-Y of capacity 5 and Y-Z of capacity 3, what's the maximum flow from X to Z?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ferries join Syros with Paros, Paros with Naxos and Naxos with Ios. How do I reach Syros if I'm on Ios?"
  code: var_1 = graph.fewest_hops(edges=[["Syros", "Paros"], ["Paros", "Naxos"], ["Naxos", "Ios"]], start="Ios", goal="Syros")
- query: "Graph one has edges a-b and b-c, and graph two has a-c and c-b. Find the shortest a to c path in each."
  code: |-
    var_1 = graph.fewest_hops(edges=[["a", "b"], ["b", "c"]], start="a", goal="c")
    var_2 = graph.fewest_hops(edges=[["a", "c"], ["c", "b"]], start="a", goal="c")

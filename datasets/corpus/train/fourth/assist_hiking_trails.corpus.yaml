tools:
- name: find_trails
  description: "Find hiking trails near a place."
  read_only: true
  parameters:
    near: {type: string, required: true, description: "A town or park."}
    difficulty: {type: string, enum: ["easy", "moderate", "hard"], description: "Trail difficulty."}
    max_miles: {type: number, description: "Longest trail length."}
    features: {type: array, items: {type: string, enum: ["waterfall", "lake", "views", "shade"]}, description: "Things along the way."}
    dogs_allowed: {type: boolean, description: "Only dog-friendly trails."}
    sort: {type: string, enum: ["rating", "length", "distance"], description: "Result order."}
requests:
- query: "Find hikes near Chattanooga."
  code: |-
    var_1 = find_trails(near="Chattanooga")
- query: "Are there easy trails around Ithaca with a waterfall?"
  code: |-
    var_1 = find_trails(near="Ithaca", difficulty="easy", features=["waterfall"])
- query: "I'm bringing my terrier to Estes Park. She can't do more than 3.5 miles. Where can we go?"
  code: |-
    var_1 = find_trails(near="Estes Park", max_miles=3.5, dogs_allowed=True)
- query: "Show the trails at Acadia by rating."
  code: |-
    var_1 = find_trails(near="Acadia", sort="rating")
- query: "I want a hard hike near Leavenworth with a lake and good views."
  code: |-
    var_1 = find_trails(near="Leavenworth", difficulty="hard", features=["lake", "views"])
- query: "Where can I walk in the shade near Tucson?"
  code: |-
    var_1 = find_trails(near="Tucson", features=["shade"])
- query: "List moderate routes up to 8 miles near Stowe, shortest first."
  code: |-
    var_1 = find_trails(near="Stowe", difficulty="moderate", max_miles=8, sort="length")
- query: "Look up trails in Zion, Bryce Canyon and Arches."
  code: |-
    var_1 = find_trails(near="Zion")
    var_2 = find_trails(near="Bryce Canyon")
    var_3 = find_trails(near="Arches")
- query: "Near Boone, find easy hikes for my parents and hard ones for me."
  code: |-
    var_1 = find_trails(near="Boone", difficulty="easy")
    var_2 = find_trails(near="Boone", difficulty="hard")
- query: "Search for dog-friendly trails near Bend and near Sisters."
  code: |-
    var_1 = find_trails(near="Bend", dogs_allowed=True)
    var_2 = find_trails(near="Sisters", dogs_allowed=True)
- query: "We'd like a lake hike around Truckee one day and something under 4 miles around Auburn the next."
  code: |-
    var_1 = find_trails(near="Truckee", features=["lake"])
    var_2 = find_trails(near="Auburn", max_miles=4)
- query: "Buy me an annual national parks pass."
  code: "#Unanswerable_Invalid_Query_Error"

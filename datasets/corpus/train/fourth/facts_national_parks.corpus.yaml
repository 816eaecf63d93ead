tools:
- name: park_information
  description: "Get visitor information about a national park."
  parameters:
    park: {type: string, required: true, description: "The park's name."}
    topics: {type: "list[string]", description: "Any of: wildlife, geology, history, fees, trails. Omit for an overview."}
requests:
- query: "Are there bears in Shenandoah?"
  code: |-
    var_1 = park_information(park="Shenandoah", topics=["wildlife"])
- query: "How did the rock formations in Bryce Canyon come to be?"
  code: |-
    var_1 = park_information(park="Bryce Canyon", topics=["geology"])
- query: "What makes Congaree special?"
  code: |-
    var_1 = park_information(park="Congaree")
- query: "Tell me about the trails and fees at Acadia."
  code: |-
    var_1 = park_information(park="Acadia", topics=["trails", "fees"])
- query: "Book me a hotel room near Zion for Friday night."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "When was Yellowstone established, and by whom?"
  code: |-
    var_1 = park_information(park="Yellowstone", topics=["history"])
- query: "I'd like the history, geology and wildlife of Big Bend."
  code: |-
    var_1 = park_information(park="Big Bend", topics=["history", "geology", "wildlife"])
- query: "What does it cost to get into Arches, Canyonlands and Capitol Reef?"
  code: |-
    var_1 = park_information(park="Arches", topics=["fees"])
    var_2 = park_information(park="Canyonlands", topics=["fees"])
    var_3 = park_information(park="Capitol Reef", topics=["fees"])
- query: "We're taking a road trip through Washington. At Olympic, we care about trails and wildlife. At Mount Rainier, my husband wants to know the geology. We know nothing about North Cascades, so an overview would be great."
  code: |-
    var_1 = park_information(park="Olympic", topics=["trails", "wildlife"])
    var_2 = park_information(park="Mount Rainier", topics=["geology"])
    var_3 = park_information(park="North Cascades")
- query: "Which has better hiking, Banff or Jasper?"
  code: |-
    var_1 = park_information(park="Banff", topics=["trails"])
    var_2 = park_information(park="Jasper", topics=["trails"])
- query: "What animals live in Kruger, and what is the history of Mesa Verde?"
  code: |-
    var_1 = park_information(park="Kruger", topics=["wildlife"])
    var_2 = park_information(park="Mesa Verde", topics=["history"])
- query: "Calculate the derivative of x squared."
  code: "#Unanswerable_Invalid_Query_Error"

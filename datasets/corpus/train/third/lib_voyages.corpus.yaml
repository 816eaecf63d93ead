tools:
- name: exploration.voyage_route
  description: List the landfalls of a historical explorer's expedition.
  parameters:
    explorer: {type: string, required: true, description: The name of the explorer.}
    voyage_number: {type: integer, description: "Which of the explorer's expeditions is meant, counting from 1."}
    with_dates: {type: boolean, description: Whether to give the day of each landfall.}
    output: {enum: [text, map, geojson], default: text, description: The form of the answer.}
requests:
- query: "Where did James Cook put in on his second voyage, and when?"
  code: var_1 = exploration.voyage_route(explorer="James Cook", voyage_number=2, with_dates=True)
- query: "Our corridor has room for 3 frames, and I'd like each to hold a chart of one of Jacques Cartier's three trips. Can you draw them?"
  code: |-
    var_1 = exploration.voyage_route(explorer="Jacques Cartier", voyage_number=1, output="map")
    var_2 = exploration.voyage_route(explorer="Jacques Cartier", voyage_number=2, output="map")
    var_3 = exploration.voyage_route(explorer="Jacques Cartier", voyage_number=3, output="map")
- query: How many sailors died on Vasco da Gama's first voyage?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm building a web globe and need GeoJSON for the tracks of Ferdinand Magellan, Francis Drake and Jeanne Baret, all with dates so that I can animate them."
  code: |-
    var_1 = exploration.voyage_route(explorer="Ferdinand Magellan", with_dates=True, output="geojson")
    var_2 = exploration.voyage_route(explorer="Francis Drake", with_dates=True, output="geojson")
    var_3 = exploration.voyage_route(explorer="Jeanne Baret", with_dates=True, output="geojson")
- query: which way did Bartolomeu Dias go
  code: var_1 = exploration.voyage_route(explorer="Bartolomeu Dias")
- query: What's the best flour for pizza?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Compare the stops of Zheng He and Columbus, on their seventh and fourth expeditions respectively."
  code: |-
    var_1 = exploration.voyage_route(explorer="Zheng He", voyage_number=7)
    var_2 = exploration.voyage_route(explorer="Columbus", voyage_number=4)
- messages:
  - {role: user, content: "Map Henry Hudson's third voyage"}
  - {role: assistant, content: 'var_1 = exploration.voyage_route(explorer="Henry Hudson", voyage_number=3, output="map")'}
  query: now the one after it
  code: var_1 = exploration.voyage_route(explorer="Henry Hudson", voyage_number=4, output="map")
- query: "For Abel Tasman's first expedition, the handout needs a written list with dates, and the slide needs a map without them."
  code: |-
    var_1 = exploration.voyage_route(explorer="Abel Tasman", voyage_number=1, with_dates=True, output="text")
    var_2 = exploration.voyage_route(explorer="Abel Tasman", voyage_number=1, with_dates=False, output="map")
- query: Who paid for Vitus Bering's second expedition?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My class of 31 is doing the Arctic. Plot where Willem Barentsz sailed the third time out."
  code: var_1 = exploration.voyage_route(explorer="Willem Barentsz", voyage_number=3, output="map")
- query: "I want to see where La Pérouse and Bougainville landed. Dates matter only for La Pérouse, since he vanished."
  code: |-
    var_1 = exploration.voyage_route(explorer="La Pérouse", with_dates=True)
    var_2 = exploration.voyage_route(explorer="Bougainville")

tools:
- name: get_expedition
  description: "Retrieve the route and outcome of an explorer's journeys."
  read_only: true
  parameters:
    explorer: {type: string, required: true, description: "The explorer's name."}
    start_year: {type: integer, description: "The year a particular journey began."}
    include_map: {type: boolean, description: "Whether to return a route map. Default is false."}
requests:
- query: "Did Magellan make it all the way around the world?"
  code: |-
    var_1 = get_expedition(explorer="Magellan")
- query: "Where did James Cook sail on the voyage he began in 1768?"
  code: |-
    var_1 = get_expedition(explorer="James Cook", start_year=1768)
- query: "Show me Zheng He's travels on a map."
  code: |-
    var_1 = get_expedition(explorer="Zheng He", include_map=True)
- query: "What went wrong for John Franklin after he set out in 1845?"
  code: |-
    var_1 = get_expedition(explorer="John Franklin", start_year=1845)
- query: "Give me driving directions to Plymouth Rock."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How did Shackleton get his men home?"
  code: |-
    var_1 = get_expedition(explorer="Shackleton")
- query: "I need a map of the route Vasco da Gama took in 1497."
  code: |-
    var_1 = get_expedition(explorer="Vasco da Gama", start_year=1497, include_map=True)
- query: "Who reached the South Pole first, Amundsen or Scott?"
  code: |-
    var_1 = get_expedition(explorer="Amundsen")
    var_2 = get_expedition(explorer="Scott")
- query: "Get the voyages Columbus started in 1492, 1493, 1498 and 1502."
  code: |-
    var_1 = get_expedition(explorer="Columbus", start_year=1492)
    var_2 = get_expedition(explorer="Columbus", start_year=1493)
    var_3 = get_expedition(explorer="Columbus", start_year=1498)
    var_4 = get_expedition(explorer="Columbus", start_year=1502)
- query: "My fifth graders are studying North America. I want Jacques Cartier's 1534 trip with a map. I want Henry Hudson's 1609 trip with a map too. For Hernando de Soto, the text alone is fine, so skip the map."
  code: |-
    var_1 = get_expedition(explorer="Jacques Cartier", start_year=1534, include_map=True)
    var_2 = get_expedition(explorer="Henry Hudson", start_year=1609, include_map=True)
    var_3 = get_expedition(explorer="Hernando de Soto", include_map=False)
- query: "Where did Mungo Park and Mary Kingsley travel?"
  code: |-
    var_1 = get_expedition(explorer="Mungo Park")
    var_2 = get_expedition(explorer="Mary Kingsley")
- query: "Why won't Internet Explorer open on my computer?"
  code: "#Unanswerable_Invalid_Query_Error"

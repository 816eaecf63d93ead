tools:
- name: SearchStays
  description: "Search vacation homes."
  parameters:
    destination: {type: string, required: true, description: "Town or region."}
    guests: {type: integer, description: "Number of guests."}
    type: {type: string, enum: ["cabin", "villa", "apartment", "cottage"], description: "Property type."}
    amenities: {type: array, items: {type: string, enum: ["hot_tub", "kitchen", "wifi", "beachfront"]}, description: "Required amenities."}
    maxNightly: {type: number, description: "Price limit per night."}
- name: MessageHost
  description: "Send a message to a property's host."
  parameters:
    property: {type: string, required: true, description: "The listing's name."}
    message: {type: string, required: true, description: "The text to send."}
- name: CancelStay
  description: "Cancel a reservation."
  parameters:
    code: {type: string, required: true, description: "The reservation code."}
    reason: {type: string, description: "Why it is being canceled."}
requests:
- query: "Find rentals in Big Sur."
  code: |-
    var_1 = SearchStays(destination="Big Sur")
- query: "We need a cabin with a hot tub in Gatlinburg for eight people."
  code: |-
    var_1 = SearchStays(destination="Gatlinburg", guests=8, type="cabin", amenities=["hot_tub"])
- query: "Is there anything beachfront in Destin below $350 a night?"
  code: |-
    var_1 = SearchStays(destination="Destin", amenities=["beachfront"], maxNightly=350)
- query: "Ask the host of Cedar Nook \"Is early check-in possible?\""
  code: |-
    var_1 = MessageHost(property="Cedar Nook", message="Is early check-in possible?")
- query: "Our plans fell through. Please cancel HMX4a92TQ."
  code: |-
    var_1 = CancelStay(code="HMX4a92TQ")
- query: "I'll be working from Lisbon and want an apartment with wifi and a kitchen."
  code: |-
    var_1 = SearchStays(destination="Lisbon", type="apartment", amenities=["wifi", "kitchen"])
- query: "Send a message to the host of Dune House."
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = MessageHost(property="Dune House", message=var_1)
- query: "Look for villas for 6 in Tuscany and in Provence."
  code: |-
    var_1 = SearchStays(destination="Tuscany", guests=6, type="villa")
    var_2 = SearchStays(destination="Provence", guests=6, type="villa")
- query: "Cancel R-20981 with the reason \"road closure\", and find a cottage in Mendocino."
  code: |-
    var_1 = CancelStay(code="R-20981", reason="road closure")
    var_2 = SearchStays(destination="Mendocino", type="cottage")
- query: "Write \"Do you have a crib?\" to the hosts of Fern Loft, Blue Door and Otter Lodge."
  code: |-
    var_1 = MessageHost(property="Fern Loft", message="Do you have a crib?")
    var_2 = MessageHost(property="Blue Door", message="Do you have a crib?")
    var_3 = MessageHost(property="Otter Lodge", message="Do you have a crib?")
- query: "Cancel both of my stays, BK7710 and BK7746."
  code: |-
    var_1 = CancelStay(code="BK7710")
    var_2 = CancelStay(code="BK7746")
- query: "List my spare room as a rental."
  code: "#Unanswerable_Invalid_Query_Error"

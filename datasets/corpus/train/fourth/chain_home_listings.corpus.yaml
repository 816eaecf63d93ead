tools:
- name: searchListings
  description: "Searches homes for sale, lowest price first."
  parameters:
    city: {type: string, description: "City name."}
    minBeds: {type: integer, description: "Fewest bedrooms."}
    maxPrice: {type: integer, description: "Highest price in dollars."}
    homeType: {enum: ["house", "condo", "townhouse"], description: "Property type."}
  returns: {type: array, items: {properties: {listingId: string, price: integer, agentId: string}}}
- name: findByAddress
  description: "Finds the listing at an address."
  parameters:
    address: {type: string, required: true, description: "Street address."}
  returns: {properties: {listingId: string, price: integer, agentId: string, daysListed: integer}}
- name: getAgent
  description: "Gets a listing agent's details."
  parameters:
    agentId: {type: string, required: true, description: "Agent ID."}
  returns: {properties: {name: string, phone: string}}
- name: requestTour
  description: "Requests a showing."
  parameters:
    listingId: {type: string, required: true, description: "Listing ID."}
    date: {type: string, format: date, required: true, description: "Day of the tour."}
    virtual: {type: boolean, description: "Tour by video."}
  returns: {properties: {tourId: string}}
- name: saveListing
  description: "Saves a home to the user's list."
  parameters:
    listingId: {type: string, required: true, description: "Listing ID."}
  returns: {properties: {savedCount: integer}}
- name: estimatePayment
  description: "Estimates the monthly mortgage payment."
  parameters:
    price: {type: integer, required: true, description: "Purchase price in dollars."}
    downPayment: {type: integer, description: "Down payment in dollars."}
  returns: {properties: {monthly: number}}
requests:
- query: "Save listing MLS-7720418."
  code: |-
    var_1 = saveListing(listingId="MLS-7720418")
- query: "What would I pay per month on a $385,000 home?"
  code: |-
    var_1 = estimatePayment(price=385000)
- query: "I'd like a video tour of MLS-104553 on May 16, 2026."
  code: |-
    var_1 = requestTour(listingId="MLS-104553", date="2026-05-16", virtual=True)
- query: "How do I reach the agent for 62 Birchwood Dr?"
  code: |-
    var_1 = findByAddress(address="62 Birchwood Dr")
    var_2 = getAgent(agentId=var_1.agentId)
- query: "monthly payment on 909 Elm St w/ 60k down"
  code: |-
    var_1 = findByAddress(address="909 Elm St")
    var_2 = estimatePayment(price=var_1.price, downPayment=60000)
- query: "Our lease ends in 4 months, the landlord wants another $275, and Chris and I have had enough. Find the cheapest condo in Tacoma and set up a tour for this Saturday."
  context: "Today is Wednesday 2026-02-18."
  code: |-
    var_1 = searchListings(city="Tacoma", homeType="condo")
    var_2 = requestTour(listingId=var_1[0].listingId, date="2026-02-21")
- query: "Save 14 Quarry Ln and estimate its mortgage payment."
  code: |-
    var_1 = findByAddress(address="14 Quarry Ln")
    var_2 = saveListing(listingId=var_1.listingId)
    var_3 = estimatePayment(price=var_1.price)
- query: "Our ceiling is $450,000. Save every listing in Dayton with three or more bedrooms."
  code: |-
    var_1 = searchListings(city="Dayton", minBeds=3, maxPrice=450000)
    for loop_var in var_1:
        temp_1 = saveListing(listingId=loop_var.listingId)
- query: "Request tours on July 11, 2026 of the three lowest-priced townhomes in Mesa."
  code: |-
    var_1 = searchListings(city="Mesa", homeType="townhouse")
    for loop_var in var_1[:3]:
        temp_1 = requestTour(listingId=loop_var.listingId, date="2026-07-11")
- query: "If 230 Harbor Way has been listed for over 60 days, get me the agent's contact info."
  code: |-
    var_1 = findByAddress(address="230 Harbor Way")
    if var_1.daysListed > 60:
        temp_1 = getAgent(agentId=var_1.agentId)
- query: "Look up agent AG-5512, and save MLS-660021."
  code: |-
    var_1 = getAgent(agentId="AG-5512")
    var_2 = saveListing(listingId="MLS-660021")
- query: "Schedule a tour of MLS-318870 for me."
  code: |-
    var_1 = ask_user(question="What is the tour date?")
    var_2 = requestTour(listingId="MLS-318870", date=var_1)

tools:
- name: findRentals
  description: "Searches homes to let and returns a list of listing references, the newest first. Rents are always per month."
  read_only: true
  parameters:
    district: {type: string, required: true, description: This is the neighbourhood or town to search in.}
    maxRent: {type: integer, description: The monthly rent may not be higher than this.}
    minBedrooms: {type: integer, description: The home has at least this many bedrooms.}
    mustHave: {type: array, items: {enum: [balcony, lift, garden, furnished, pets_ok, parking]}, description: The home has all of these features.}
    movingIn: {type: string, format: date, description: The home must be free by this day.}
- name: findForSale
  description: Searches homes to buy and returns a list of listing references, the newest first.
  read_only: true
  parameters:
    district: {type: string, required: true, description: This is the neighbourhood or town to search in.}
    maxPrice: {type: integer, description: The asking price may not be higher than this.}
    type: {enum: [apartment, terraced, detached, bungalow], description: Only this kind of building is returned.}
- name: floorPlan
  description: Shows the layout and the room sizes of a listing.
  read_only: true
  parameters:
    ref: {type: string, required: true, description: "The listing reference looks like RX-100."}
- name: shortlist
  description: Adds one listing to the user's shortlist.
  parameters:
    ref: {type: string, required: true, description: This is the listing to keep.}
- name: getShortlist
  description: Returns the list of references on the user's shortlist, in the order in which they were added.
  read_only: true
- name: requestViewing
  description: Asks the agent for a visit.
  parameters:
    ref: {type: string, required: true, description: This is the listing to visit.}
    when: {type: string, format: date-time, description: The agent proposes a time if none is given.}
    virtual: {type: boolean, description: Set this for a video tour instead of a visit in person.}
- name: askAgent
  description: Sends a question to the agent of a listing.
  parameters:
    ref: {type: string, required: true, description: The question is about this listing.}
    question: {type: string, required: true, description: The text is sent as it stands.}
- name: borrowingLimit
  description: Returns the highest purchase price that a buyer can afford, as a whole number.
  read_only: true
  parameters:
    yearlyIncome: {type: integer, required: true, description: This is the gross income of the household for one year.}
    deposit: {type: integer, description: This is how much has been saved up.}
requests:
- query: "2 bed to rent in Grünerløkka, 1.8k max, got a cat"
  code: var_1 = findRentals(district="Grünerløkka", maxRent=1800, minBedrooms=2, mustHave=["pets_ok"])
- query: "I earn 38,000 a year and my partner earns 42,000, and between us we have put away 30k since 2021. We'd love to stay in Didsbury. Work out our ceiling and show us what's for sale there within it."
  code: |-
    var_1 = borrowingLimit(yearlyIncome=80000, deposit=30000)
    var_2 = findForSale(district="Didsbury", maxPrice=var_1)
- query: "can i see RX-418 saturday at 11"
  context: "Today is Wednesday 2027-05-12."
  code: |-
    var_1 = requestViewing(ref="RX-418", when="2027-05-15T11:00:00")
- query: "ask 'are bills included?' about everything on my shortlist"
  code: |-
    var_1 = getShortlist()
    for loop_var in var_1:
        temp_1 = askAgent(ref=loop_var, question="are bills included?")
- query: "whats the crime like in Easton"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "layouts of RX-20 n RX-35"
  code: |-
    var_1 = floorPlan(ref="RX-20")
    var_2 = floorPlan(ref="RX-35")
- query: "save the newest rental in Ranelagh"
  code: |-
    var_1 = findRentals(district="Ranelagh")
    var_2 = shortlist(ref=var_1[0])
- query: "Dad's knees are getting worse and he has finally agreed that a house with stairs makes no sense at 78. He'd be buying, in Whitstable, a little single-storey place, for no more than a quarter of a million."
  code: var_1 = findForSale(district="Whitstable", maxPrice=250000, type="bungalow")
- messages:
  - {role: user, content: "rentals in Gràcia up to 1100 with a balcony"}
  - {role: assistant, content: 'var_1 = findRentals(district="Gràcia", maxRent=1100, mustHave=["balcony"])'}
  context: "Result of findRentals: []"
  query: "sigh. go up 200"
  code: var_1 = findRentals(district="Gràcia", maxRent=1300, mustHave=["balcony"])
- query: "how much house can i afford"
  code: |-
    var_1 = ask_user(question="What is the yearly income?")
    var_2 = borrowingLimit(yearlyIncome=var_1)
- query: "Kallio or Vallila, renting, furnished either way"
  code: |-
    var_1 = findRentals(district="Kallio", mustHave=["furnished"])
    var_2 = findRentals(district="Vallila", mustHave=["furnished"])
- query: "put my own flat up for sale at 310k"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "im abroad so video tour of the last one i shortlisted pls"
  code: |-
    var_1 = getShortlist()
    var_2 = requestViewing(ref=var_1[-1], virtual=True)
- query: "i make 4000 a month gross, what could i buy up to"
  code: var_1 = borrowingLimit(yearlyIncome=48000)
- query: "Places in Ponsonby go within hours, we've missed 3 already. If there is anything to let there with a garden, ask for a viewing of the newest right away, and if there isn't, run the same search in Grey Lynn."
  code: |-
    var_1 = findRentals(district="Ponsonby", mustHave=["garden"])
    if len(var_1) > 0:
        temp_1 = requestViewing(ref=var_1[0])
    else:
        temp_2 = findRentals(district="Grey Lynn", mustHave=["garden"])
- query: "cerco casa in affitto a Trastevere con ascensore, dal primo del mese prossimo"
  context: "Today is Monday 2024-08-19."
  code: var_1 = findRentals(district="Trastevere", mustHave=["lift"], movingIn="2024-09-01")
- query: "ooh RX-902. keep it and ask them: is the loft boarded?"
  code: |-
    var_1 = shortlist(ref="RX-902")
    var_2 = askAgent(ref="RX-902", question="is the loft boarded?")
- query: "room sizes for the latest detached on the market in Otley"
  code: |-
    var_1 = findForSale(district="Otley", type="detached")
    var_2 = floorPlan(ref=var_1[0])
- query: "take RX-77 off the shortlist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "shortlist every terraced house in Roath going for 300k or less"
  code: |-
    var_1 = findForSale(district="Roath", maxPrice=300000, type="terraced")
    for loop_var in var_1:
        temp_1 = shortlist(ref=loop_var)
- query: "which ones have i kept so far"
  code: var_1 = getShortlist()
- messages:
  - {role: user, content: "viewing for RX-51 on 2026-02-08 at 2pm"}
  - {role: assistant, content: 'var_1 = requestViewing(ref="RX-51", when="2026-02-08T14:00:00")'}
  query: "Error in requestViewing: the agency is closed on Sundays; the same time on the next day is free"
  code: |-
    var_1 = requestViewing(ref="RX-51", when="2026-02-09T14:00:00")
- query: "We've got a piano that is 150 cm wide and I keep worrying about where it would go. Can I have another look at how the rooms are laid out in the very first place I put on my shortlist?"
  code: |-
    var_1 = getShortlist()
    var_2 = floorPlan(ref=var_1[0])
- query: "ask the RX-640 people \"why has it been on the market so long?\""
  code: var_1 = askAgent(ref="RX-640", question="why has it been on the market so long?")

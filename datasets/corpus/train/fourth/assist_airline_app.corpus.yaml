tools:
- name: CheckIn
  description: "Check in for a flight."
  parameters:
    booking: {type: string, required: true, description: "Confirmation code."}
- name: BoardingPass
  description: "Get a boarding pass."
  parameters:
    booking: {type: string, required: true, description: "Confirmation code."}
    delivery: {type: string, enum: ["email", "wallet"], description: "Where to send it."}
- name: PickSeat
  description: "Choose a seat."
  parameters:
    booking: {type: string, required: true, description: "Confirmation code."}
    seat: {type: string, required: true, description: "Such as 12A."}
- name: AddBags
  description: "Add checked bags."
  parameters:
    booking: {type: string, required: true, description: "Confirmation code."}
    count: {type: integer, description: "Default is 1."}
- name: OrderMeal
  description: "Request a meal."
  parameters:
    booking: {type: string, required: true, description: "Confirmation code."}
    meal: {type: string, enum: ["vegan", "kosher", "halal", "child"], required: true, description: "Meal type."}
- name: Upgrade
  description: "Request an upgrade."
  parameters:
    booking: {type: string, required: true, description: "Confirmation code."}
    useMiles: {type: boolean, description: "Pay with miles."}
- name: CancelTrip
  description: "Cancel a booking."
  parameters:
    booking: {type: string, required: true, description: "Confirmation code."}
    refund: {type: string, enum: ["cash", "credit"], description: "Refund type."}
- name: GetGate
  description: "Get the gate."
  parameters:
    flight: {type: string, required: true, description: "Flight number."}
- name: GetStatus
  description: "Get flight status."
  parameters:
    flight: {type: string, required: true, description: "Flight number."}
- name: TrackBag
  description: "Locate a bag."
  parameters:
    tag: {type: string, required: true, description: "Bag tag number."}
- name: MilesBalance
  description: "Get my miles."
  parameters: {}
- name: MyTrips
  description: "List my trips."
  parameters:
    past: {type: boolean, description: "Show past trips."}
- name: FindLounge
  description: "Find lounges."
  parameters:
    airport: {type: string, required: true, description: "Airport code."}
    terminal: {type: string, description: "Terminal name."}
- name: SecurityWait
  description: "Get the security wait."
  parameters:
    airport: {type: string, required: true, description: "Airport code."}
    precheck: {type: boolean, description: "PreCheck lane."}
requests:
- query: "Check me in for QW7R2P."
  code: |-
    var_1 = CheckIn(booking="QW7R2P")
- query: "Where does flight DL1930 board?"
  code: |-
    var_1 = GetGate(flight="DL1930")
- query: "How long is the PreCheck line in Atlanta?"
  code: |-
    var_1 = SecurityWait(airport="ATL", precheck=True)
- query: "My suitcase never came out on the belt. The tag says 0016482290. Where is it?"
  code: |-
    var_1 = TrackBag(tag="0016482290")
- query: "Cancel booking HH4K9Z and give me a credit."
  code: |-
    var_1 = CancelTrip(booking="HH4K9Z", refund="credit")
- query: "Is there a lounge at SFO?"
  code: |-
    var_1 = FindLounge(airport="SFO")
- query: "Change my seat on booking LM20XC."
  code: |-
    var_1 = ask_user(question="What is the seat?")
    var_2 = PickSeat(booking="LM20XC", seat=var_1)
- query: "For booking T8B3NV, pick seat 14F, add two bags, order a kosher meal and check me in."
  code: |-
    var_1 = PickSeat(booking="T8B3NV", seat="14F")
    var_2 = AddBags(booking="T8B3NV", count=2)
    var_3 = OrderMeal(booking="T8B3NV", meal="kosher")
    var_4 = CheckIn(booking="T8B3NV")
- query: "Show my miles and my past trips."
  code: |-
    var_1 = MilesBalance()
    var_2 = MyTrips(past=True)
- query: "Upgrade ZK61AD with miles and email me the boarding pass."
  code: |-
    var_1 = Upgrade(booking="ZK61AD", useMiles=True)
    var_2 = BoardingPass(booking="ZK61AD", delivery="email")
- query: "Is UA88 on time, and how bad is security at EWR?"
  code: |-
    var_1 = GetStatus(flight="UA88")
    var_2 = SecurityWait(airport="EWR")
- query: "Do I need a visa to visit Brazil?"
  code: "#Unanswerable_Invalid_Query_Error"

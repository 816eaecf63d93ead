tools:
- name: GetTraveler
  description: "Returns the signed-in traveler's profile."
  parameters: {}
  returns: {properties: {TravelerId: string, HomeAirport: string, Miles: integer}}
- name: SearchFlights
  description: "Finds flights, cheapest first."
  parameters:
    Origin: {type: string, required: true, description: "IATA code."}
    Destination: {type: string, required: true, description: "IATA code."}
    Date: {type: string, format: date, required: true, description: "Departure date."}
    Nonstop: {type: boolean, description: "Only flights without stops."}
    MaxFare: {type: number, description: "Highest fare in dollars."}
  returns: {type: array, items: {properties: {FlightId: string, Fare: number}}}
- name: BookFlight
  description: "Books a flight for the signed-in traveler."
  parameters:
    FlightId: {type: string, required: true, description: "Flight ID."}
    Cabin: {enum: ["economy", "business"], description: "Default is economy."}
  returns: {properties: {Locator: string}}
- name: SelectSeat
  description: "Picks a seat on a booking."
  parameters:
    Locator: {type: string, required: true, description: "Confirmation code."}
    Seat: {type: string, required: true, description: "Seat number."}
  returns: {properties: {Fee: number}}
- name: WatchFare
  description: "Sets a price alert on a flight."
  parameters:
    FlightId: {type: string, required: true, description: "Flight ID."}
  returns: {properties: {AlertId: string}}
- name: GetBooking
  description: "Retrieves a booking."
  parameters:
    Locator: {type: string, required: true, description: "Confirmation code."}
  returns: {properties: {FlightId: string, Origin: string, Destination: string, DelayMinutes: integer}}
requests:
- query: "Book flight FL-20931 in business class."
  code: |-
    var_1 = BookFlight(FlightId="FL-20931", Cabin="business")
- query: "I would like seat 14C on reservation QX7RTB."
  code: |-
    var_1 = SelectSeat(Locator="QX7RTB", Seat="14C")
- query: "price alert FL-6628"
  code: |-
    var_1 = WatchFare(FlightId="FL-6628")
- query: "Book the cheapest flight from SEA to DEN tomorrow."
  context: "Today is Monday 2026-05-11."
  code: |-
    var_1 = SearchFlights(Origin="SEA", Destination="DEN", Date="2026-05-12")
    var_2 = BookFlight(FlightId=var_1[0].FlightId)
- query: "What flights go from my home airport to MIA on December 19, 2026?"
  code: |-
    var_1 = GetTraveler()
    var_2 = SearchFlights(Origin=var_1.HomeAirport, Destination="MIA", Date="2026-12-19")
- query: "Reserve FL-7745 and put me in 22A."
  code: |-
    var_1 = BookFlight(FlightId="FL-7745")
    var_2 = SelectSeat(Locator=var_1.Locator, Seat="22A")
- query: "My sister Joan's 60th birthday party got moved, naturally. I'm holding booking HM2KPD, and I'd like to see what flies the same route on August 8, 2026."
  code: |-
    var_1 = GetBooking(Locator="HM2KPD")
    var_2 = SearchFlights(Origin=var_1.Origin, Destination=var_1.Destination, Date="2026-08-08")
- query: "Direct only: watch the fares of all BOS to SFO flights on March 3, 2027 that cost up to $400."
  code: |-
    var_1 = SearchFlights(Origin="BOS", Destination="SFO", Date="2027-03-03", Nonstop=True, MaxFare=400)
    for loop_var in var_1:
        temp_1 = WatchFare(FlightId=loop_var.FlightId)
- query: "With a budget of $250, set alerts on the two cheapest flights from ATL to ORD this Friday."
  context: "Today is Tuesday 2026-09-15."
  code: |-
    var_1 = SearchFlights(Origin="ATL", Destination="ORD", Date="2026-09-18", MaxFare=250)
    for loop_var in var_1[:2]:
        temp_1 = WatchFare(FlightId=loop_var.FlightId)
- query: "If booking ZP4WNE is delayed more than two hours, book FL-3310."
  code: |-
    var_1 = GetBooking(Locator="ZP4WNE")
    if var_1.DelayMinutes > 120:
        temp_1 = BookFlight(FlightId="FL-3310")
- query: "How many miles do I have? Also, pull up booking TT9LCA."
  code: |-
    var_1 = GetTraveler()
    var_2 = GetBooking(Locator="TT9LCA")
- query: "Please file a claim for the suitcase that was damaged on my last trip."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: TripFind
  description: A saved trip by its title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {trip: string, flight_no: string, hotel_address: string, city: string, nights: integer}}
- name: FlightLive
  description: Today's state of a flight.
  read_only: true
  parameters:
    flight_no: {type: string, required: true, description: "Upper case with no space, e.g. XQ412"}
  returns: {properties: {delay_min: integer, gate: string}}
- name: LoungePass
  parameters:
    airport: {type: string, required: true, description: Three-letter IATA code}
    people: {type: integer, default: 1}
- name: TransferBook
  description: A car from the airport.
  parameters:
    flight_no: {type: string, required: true}
    drop_off: {type: string, required: true, description: Street address}
    car: {enum: [saloon, minivan, limousine]}
    bags: {type: integer}
    child_seat: {type: boolean}
    meet_inside: {type: boolean}
- name: PackAdd
  description: Put a thing on a trip's packing list.
  parameters:
    trip: {type: string, required: true, description: ID like tr_9}
    thing: {type: string, required: true}
    count: {type: integer}
- name: PackList
  read_only: true
  parameters:
    trip: {type: string, required: true}
    packed: {type: boolean}
  returns: {type: array, items: {properties: {line: integer, thing: string}}}
- name: PackTick
  description: The thing is in the suitcase.
  parameters:
    line: {type: integer, required: true}
- name: Forecast
  read_only: true
  parameters:
    city: {type: string, required: true}
    days: {type: integer}
  returns: {properties: {rain_days: integer, high_c: integer}}
- name: Convert
  description: Currency conversion at today's rate.
  read_only: true
  parameters:
    amount: {type: number, required: true}
    from: {type: string, required: true, description: ISO code}
    to: {type: string, required: true, description: ISO code}
- name: LocalTime
  read_only: true
  parameters:
    city: {type: string, required: true}
- name: CountryTip
  description: Practical facts for visitors.
  read_only: true
  parameters:
    country: {type: string, required: true}
    topic: {enum: [visa, tipping, plugs, tap_water, emergency_numbers], required: true}
- name: ItineraryMail
  parameters:
    trip: {type: string, required: true}
    to: {type: "list[string]", required: true}
    prices: {type: boolean, description: Show what things cost}
requests:
- query: "will my hairdryer fit the sockets in Malaysia"
  code: var_1 = CountryTip(country="Malaysia", topic="plugs")
- query: "car from the plane to the hotel for Easter in Malta"
  code: |-
    var_1 = TripFind(title="Easter in Malta")
    var_2 = TransferBook(flight_no=var_1.flight_no, drop_off=var_1.hotel_address)
- query: "There are six of us landing on vy 8310 with five suitcases and a toddler, so it has to be the big people carrier with a seat for her. We're going to Carrer de Sòller 41. The driver can just wait at the kerb, no need to come into the hall."
  code: var_1 = TransferBook(flight_no="VY8310", drop_off="Carrer de Sòller 41", car="minivan", bags=5, child_seat=True, meet_inside=False)
- query: "check me in and get me an aisle seat"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "socks for Lapland, one per night"
  code: |-
    var_1 = TripFind(title="Lapland")
    var_2 = PackAdd(trip=var_1.trip, thing="socks", count=var_1.nights)
- query: "if BA117 is more than two hours late get the two of us into a lounge at Heathrow"
  code: |-
    var_1 = FlightLive(flight_no="BA117")
    if var_1.delay_min > 120:
        temp_1 = LoungePass(airport="LHR", people=2)
- query: "is it too late to ring someone in Auckland, and what's 3500 baht in euros"
  code: |-
    var_1 = LocalTime(city="Auckland")
    var_2 = Convert(amount=3500.0, from="THB", to="EUR")
- query: "line 14's in the case"
  code: var_1 = PackTick(line=14)
- query: "have a driver meet TK1980"
  code: |-
    var_1 = ask_user(question="What is the drop-off address?")
    var_2 = TransferBook(flight_no="TK1980", drop_off=var_1)
- messages:
  - {role: user, content: "add sunhat to tr_4 and get a lounge pass at Amsterdam"}
  - role: assistant
    content: |-
      var_1 = PackAdd(trip="tr_4", thing="sunhat")
      var_2 = LoungePass(airport="Amsterdam")
  query: |-
    Result of PackAdd: null
    Error in LoungePass: airport must be an IATA code
  code: var_1 = LoungePass(airport="AMS")
- query: "tr_12: all the remaining stuff is packed now"
  code: |-
    var_1 = PackList(trip="tr_12", packed=False)
    for loop_var in var_1:
        temp_1 = PackTick(line=loop_var.line)
- query: "my suitcase never came off the belt, file a claim"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which gate for the Hen Do flight"
  code: |-
    var_1 = TripFind(title="Hen Do")
    var_2 = FlightLive(flight_no=var_1.flight_no)
- query: "The trip is my treat for their anniversary, so they mustn't see what any of it cost. Send tr_30 to r.and.j_pereira@example.com and also to my sister, nina-p@example.org, who is driving them to the airport at 5."
  code: var_1 = ItineraryMail(trip="tr_30", to=["r.and.j_pereira@example.com", "nina-p@example.org"], prices=False)
- query: "Peru: can I drink from the sink, and how much do I leave the waiter"
  code: |-
    var_1 = CountryTip(country="Peru", topic="tap_water")
    var_2 = CountryTip(country="Peru", topic="tipping")
- messages:
  - {role: user, content: "packing list for tr_2"}
  - {role: assistant, content: 'var_1 = PackList(trip="tr_2")'}
  context: 'Result of PackList: [{"line": 31, "thing": "passport"}, {"line": 32, "thing": "flip-flops"}, {"line": 33, "thing": "charger"}]'
  query: "footwear's in"
  code: var_1 = PackTick(line=32)
- query: "put umbrella on the list for Book Fair if any rain's forecast where we're going"
  code: |-
    var_1 = TripFind(title="Book Fair")
    var_2 = Forecast(city=var_1.city)
    if var_2.rain_days > 0:
        temp_1 = PackAdd(trip=var_1.trip, thing="umbrella")
- query: "Marrakesh over the coming week, hot?"
  code: var_1 = Forecast(city="Marrakesh", days=7)
- query: "what's 80 Swiss francs in my money"
  code: |-
    var_1 = ask_user(question="What is the currency to convert to?")
    var_2 = Convert(amount=80.0, from="CHF", to=var_1)
- query: "extend the hotel by two nights"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ek 29 on time?"
  code: var_1 = FlightLive(flight_no="EK29")
- query: "what's not in the bag yet for Dolomites"
  code: |-
    var_1 = TripFind(title="Dolomites")
    var_2 = PackList(trip=var_1.trip, packed=False)
- query: "tr_7 needs 2 towels and a torch"
  code: |-
    var_1 = PackAdd(trip="tr_7", thing="towels", count=2)
    var_2 = PackAdd(trip="tr_7", thing="torch")
- messages:
  - {role: user, content: "number for an ambulance in Chile"}
  - {role: assistant, content: 'var_1 = CountryTip(country="Chile", topic="emergency_numbers")'}
  query: "and Bolivia"
  code: var_1 = CountryTip(country="Bolivia", topic="emergency_numbers")

tools:
- name: get_user_by_loyalty_no
  read_only: true
  parameters:
    loyalty_no: {type: string, required: true}
  returns: {properties: {trip_ids: {type: "list[string]", description: Soonest first}, tier: string, email: string}}
- name: get_trip
  read_only: true
  parameters:
    trip_id: {type: string, required: true}
  returns: {properties: {origin: string, destination: string, date: string, flight_no: string, bags: integer, refundable: boolean}}
- name: search_flights
  description: Earliest departure first.
  read_only: true
  parameters:
    origin: {type: string, required: true, description: IATA airport code}
    destination: {type: string, required: true, description: IATA airport code}
    date: {type: string, format: date, required: true}
    nonstop: {type: boolean}
    cabin: {enum: [economy, premium, business]}
  returns: {type: array, items: {properties: {flight_id: string, fare: number}}}
- name: flight_delay
  description: Minutes by which a flight is late today.
  read_only: true
  parameters:
    flight_no: {type: string, required: true}
  returns: {type: integer}
- name: rebook
  parameters:
    trip_id: {type: string, required: true}
    flight_id: {type: string, required: true}
    waive_fee: {type: boolean}
- name: cancel_trip
  parameters:
    trip_id: {type: string, required: true}
    refund_as: {enum: [cash, voucher, miles]}
- name: set_bags
  description: Set the total of checked bags.
  parameters:
    trip_id: {type: string, required: true}
    count: {type: integer, required: true}
- name: set_meal
  parameters:
    trip_id: {type: string, required: true}
    meal: {enum: [standard, vegan, halal, kosher, gluten_free], required: true}
- name: pick_seat
  parameters:
    trip_id: {type: string, required: true}
    position: {enum: [aisle, middle, window], required: true}
    extra_legroom: {type: boolean}
- name: issue_lounge_pass
  parameters:
    trip_id: {type: string, required: true}
    guests: {type: integer}
- name: send_itinerary
  parameters:
    trip_id: {type: string, required: true}
    email: {type: string, required: true}
- name: hand_over
  description: Pass the conversation to a human, only when the customer asks for one.
  parameters:
    summary: {type: string}
requests:
- query: "QX7P2 is coeliac"
  code: var_1 = set_meal(trip_id="QX7P2", meal="gluten_free")
- query: "one more suitcase on LM44T"
  code: |-
    var_1 = get_trip(trip_id="LM44T")
    var_2 = set_bags(trip_id="LM44T", count=var_1.bags + 1)
- query: "Hello, my membership number is FF-220981. A meeting has moved and I now need my next trip to leave on 18 April 2026 instead, same route, on the first flight of the day. Please also send the new itinerary to the address you have for me."
  code: |-
    var_1 = get_user_by_loyalty_no(loyalty_no="FF-220981")
    var_2 = get_trip(trip_id=var_1.trip_ids[0])
    var_3 = search_flights(origin=var_2.origin, destination=var_2.destination, date="2026-04-18")
    var_4 = rebook(trip_id=var_1.trip_ids[0], flight_id=var_3[0].flight_id)
    var_5 = send_itinerary(trip_id=var_1.trip_ids[0], email=var_1.email)
- query: "my suitcase never showed up on the belt in Lima, where is it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Heathrow to JFK tomorrow, direct, business"
  context: "Today is Tuesday 2025-12-09."
  code: var_1 = search_flights(origin="LHR", destination="JFK", date="2025-12-10", nonstop=True, cabin="business")
- query: "FF-1007 broke a leg and can't travel at all. Cancel the lot, as vouchers."
  code: |-
    var_1 = get_user_by_loyalty_no(loyalty_no="FF-1007")
    for loop_var in var_1.trip_ids:
        temp_1 = cancel_trip(trip_id=loop_var, refund_as="voucher")
- query: "AB12C likes to look out at the clouds; ZZ90K wants to get up without climbing over anyone"
  code: |-
    var_1 = pick_seat(trip_id="AB12C", position="window")
    var_2 = pick_seat(trip_id="ZZ90K", position="aisle")
- query: "what flies from OSL to CPH?"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = search_flights(origin="OSL", destination="CPH", date=var_1)
- messages:
  - {role: user, content: "cancel RT55W for cash"}
  - {role: assistant, content: 'var_1 = cancel_trip(trip_id="RT55W", refund_as="cash")'}
  query: "Error in cancel_trip: this booking was paid in miles and can only be refunded in miles"
  code: var_1 = cancel_trip(trip_id="RT55W", refund_as="miles")
- query: "Let HH31D into the lounge if their flight is over two hours late"
  code: |-
    var_1 = get_trip(trip_id="HH31D")
    var_2 = flight_delay(flight_no=var_1.flight_no)
    if var_2 > 120:
        temp_1 = issue_lounge_pass(trip_id="HH31D")
- query: "I've had enough of this bot, get me a person"
  code: var_1 = hand_over()
- query: "one suitcase in all on LM45U"
  code: var_1 = set_bags(trip_id="LM45U", count=1)
- query: "is the plane for booking PK08N on time"
  code: |-
    var_1 = get_trip(trip_id="PK08N")
    var_2 = flight_delay(flight_no=var_1.flight_no)
- query: "do I need a visa for Vietnam?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It was our mistake that the passenger on DD72M missed the 07:15, and she has been standing at the desk for 40 minutes, so put her on fl_9920 and don't charge her for the change."
  code: var_1 = rebook(trip_id="DD72M", flight_id="fl_9920", waive_fee=True)
- messages:
  - {role: user, content: "MAD to LIS on 2 May 2027"}
  - {role: assistant, content: 'var_1 = search_flights(origin="MAD", destination="LIS", date="2027-05-02")'}
  context: 'Result of search_flights: [{"flight_id": "fl_1", "fare": 210}, {"flight_id": "fl_6", "fare": 88}]'
  query: "switch GH19S to the cheap one"
  code: var_1 = rebook(trip_id="GH19S", flight_id="fl_6")
- query: "For the upcoming trip of member FF-65: no animal products, an aisle seat with room for long legs, and 2 bags in total."
  code: |-
    var_1 = get_user_by_loyalty_no(loyalty_no="FF-65")
    var_2 = set_meal(trip_id=var_1.trip_ids[0], meal="vegan")
    var_3 = pick_seat(trip_id=var_1.trip_ids[0], position="aisle", extra_legroom=True)
    var_4 = set_bags(trip_id=var_1.trip_ids[0], count=2)
- query: "cancel WE21B: money back if the fare allows, else a voucher"
  code: |-
    var_1 = get_trip(trip_id="WE21B")
    if var_1.refundable:
        temp_1 = cancel_trip(trip_id="WE21B", refund_as="cash")
    else:
        temp_2 = cancel_trip(trip_id="WE21B", refund_as="voucher")
- query: "mail the details of NN40R to my assistant"
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = send_itinerary(trip_id="NN40R", email=var_1)
- query: "NV210 and NV388 running late?"
  code: |-
    var_1 = flight_delay(flight_no="NV210")
    var_2 = flight_delay(flight_no="NV388")
- query: "correct the spelling of my surname on QX7P2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lounge for TT18V plus her husband and son"
  code: var_1 = issue_lounge_pass(trip_id="TT18V", guests=2)
- messages:
  - {role: user, content: "halal meal on BC33X"}
  - {role: assistant, content: 'var_1 = set_meal(trip_id="BC33X", meal="halal")'}
  query: "my brother too, he's BC34Y"
  code: var_1 = set_meal(trip_id="BC34Y", meal="halal")
- query: "what status level is FF-3390"
  code: var_1 = get_user_by_loyalty_no(loyalty_no="FF-3390")

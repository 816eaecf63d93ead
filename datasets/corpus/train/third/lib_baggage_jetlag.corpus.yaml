tools:
- name: airline.bag_allowance
  description: Look up how much luggage a passenger may take free of charge.
  parameters:
    airline: {type: string, required: true, description: The name of the carrier.}
    cabin: {enum: [economy, premium, business, first], default: economy, description: The class of travel.}
    bag: {enum: [carry_on, checked], description: The one kind of luggage to report.}
    international: {type: boolean, description: Whether the flight crosses a border.}
- name: airport.distance
  description: Compute the great-circle distance between two airports.
  parameters:
    from: {type: string, required: true, description: The three-letter IATA code of the first airport in capitals.}
    to: {type: string, required: true, description: The three-letter IATA code of the second airport in capitals.}
    unit: {enum: [km, miles, nautical_miles], description: The unit of the distance.}
requests:
- query: "How heavy can my hold suitcase be on a domestic Qantas flight?"
  code: var_1 = airline.bag_allowance(airline="Qantas", bag="checked", international=False)
- query: "I'm logging last month's trip for my frequent flyer spreadsheet. I went from HEL to DOH, on to NBO, and from there home to HEL. How many miles was each of the 3 legs?"
  code: |-
    var_1 = airport.distance(from="HEL", to="DOH", unit="miles")
    var_2 = airport.distance(from="DOH", to="NBO", unit="miles")
    var_3 = airport.distance(from="NBO", to="HEL", unit="miles")
- query: What does a ticket from LIS to GRU cost in business?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm emigrating with 70 kg of stuff, so an upgrade might pay for itself. Compare the free luggage on Finnair and on Emirates, in economy and business each, for a flight abroad."
  code: |-
    var_1 = airline.bag_allowance(airline="Finnair", cabin="economy", international=True)
    var_2 = airline.bag_allowance(airline="Finnair", cabin="business", international=True)
    var_3 = airline.bag_allowance(airline="Emirates", cabin="economy", international=True)
    var_4 = airline.bag_allowance(airline="Emirates", cabin="business", international=True)
- query: akl-scl as the crow flies
  code: var_1 = airport.distance(from="AKL", to="SCL")
- query: How much legroom is there in premium on Air Canada?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm flying Wizz Air into KUT from VIE on the 19th. How many kilometres is that, and what may I bring into the cabin?"
  code: |-
    var_1 = airport.distance(from="VIE", to="KUT", unit="km")
    var_2 = airline.bag_allowance(airline="Wizz Air", bag="carry_on")
- query: How far is it to ICN in nautical miles?
  code: |-
    var_1 = ask_user(question="What is the departure airport?")
    var_2 = airport.distance(from=var_1, to="ICN", unit="nautical_miles")
- query: "Our aircraft has a range of 3,400 nautical miles. In that unit, how far from KEF are YYZ, SEA and DXB?"
  code: |-
    var_1 = airport.distance(from="KEF", to="YYZ", unit="nautical_miles")
    var_2 = airport.distance(from="KEF", to="SEA", unit="nautical_miles")
    var_3 = airport.distance(from="KEF", to="DXB", unit="nautical_miles")
- query: Explain the offside rule.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "luggage limits, Singapore Airlines first class"
  code: var_1 = airline.bag_allowance(airline="Singapore Airlines", cabin="first")
- query: "Hand luggage rules for my three carriers, please: LATAM, Avianca and Copa. On Copa I'm in business."
  code: |-
    var_1 = airline.bag_allowance(airline="LATAM", bag="carry_on")
    var_2 = airline.bag_allowance(airline="Avianca", bag="carry_on")
    var_3 = airline.bag_allowance(airline="Copa", cabin="business", bag="carry_on")

tools:
- name: skyl_fare_search
  description: "Searches fares between two airports and returns the offers with the cheapest first. For a one-way trip, leave the return date out."
  read_only: true
  parameters:
    from: {type: string, required: true, description: "The departure airport is a three-letter IATA code, e.g. AMS."}
    to: {type: string, required: true, description: "The arrival airport is a three-letter IATA code, e.g. SIN."}
    depart: {type: string, format: date, required: true, description: This is the day of the outbound flight.}
    return: {type: string, format: date, description: This is the day of the flight home.}
    adults: {type: integer, default: 1, description: This many adults travel.}
    cabin: {enum: [Y, W, J, F], description: "Y is economy, W is premium economy, J is business and F is first."}
    max_stops: {type: integer, description: Itineraries with more stops than this are left out.}
  returns: {type: array, items: {properties: {offer: string, price: number}}}
- name: skyl_purchase
  description: Buys an offer with the card on file.
  parameters:
    offer: {type: string, required: true, description: The offer code comes from a fare search.}
  returns: {properties: {pnr: string}}
- name: skyl_my_trips
  description: Lists the user's coming flights, the soonest first.
  read_only: true
  returns: {type: array, items: {properties: {pnr: string, flight: string, date: string, checkin_open: boolean}}}
- name: skyl_status
  description: Gives the live status of a flight.
  read_only: true
  parameters:
    flight: {type: string, required: true, description: "The flight number is upper case with no space, e.g. KL835."}
    date: {type: string, format: date, description: Today is assumed if no day is given.}
  returns: {properties: {delay_min: integer, gate: string}}
- name: skyl_check_in
  description: Checks in and issues the boarding pass.
  parameters:
    pnr: {type: string, required: true, description: This is the six-character booking reference.}
    seat_pref: {enum: [window, aisle, exit_row], description: The seat is chosen by this preference.}
- name: skyl_add_extras
  description: Adds extras to a booking.
  parameters:
    pnr: {type: string, required: true, description: This is the six-character booking reference.}
    bags: {type: integer, description: This many more hold bags are added.}
    meal: {enum: [VGML, KSML, MOML, GFML], description: "The codes mean vegan, kosher, halal and gluten-free, in that order."}
    lounge: {type: boolean, description: Set this to buy a lounge pass.}
- name: skyl_cancel
  description: Cancels a booking.
  parameters:
    pnr: {type: string, required: true, description: This is the six-character booking reference.}
    refund_as: {enum: [card, voucher, miles], description: The money comes back in this form.}
requests:
- query: "is ba 117 on time"
  code: var_1 = skyl_status(flight="BA117")
- query: "check me in for my next flight, i like looking out at the clouds"
  code: |-
    var_1 = skyl_my_trips()
    var_2 = skyl_check_in(pnr=var_1[0].pnr, seat_pref="window")
- query: "It's our 25th anniversary and for once my wife and I would like to fly business. We'd leave Heathrow for JFK on the 6th of May and come home ten days later, and we don't want to change planes. What is there?"
  context: "Today is Monday 2027-02-08."
  code: var_1 = skyl_fare_search(from="LHR", to="JFK", depart="2027-05-06", return="2027-05-16", adults=2, cabin="J", max_stops=0)
- query: "my suitcase never came off the belt, booking was QX7T2M. where is it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tomorrow, OSL to either FCO or MXP, show me both"
  context: "Today is Thursday 2023-08-31."
  code: |-
    var_1 = skyl_fare_search(from="OSL", to="FCO", depart="2023-09-01")
    var_2 = skyl_fare_search(from="OSL", to="MXP", depart="2023-09-01")
- query: "i'm coeliac, can the kitchen know for H4KD9P"
  code: var_1 = skyl_add_extras(pnr="H4KD9P", meal="GFML")
- query: "if the cheapest DUB-BCN on 2025-10-03 is under 80 just buy it"
  code: |-
    var_1 = skyl_fare_search(from="DUB", to="BCN", depart="2025-10-03")
    if var_1[0].price < 80:
        temp_1 = skyl_purchase(offer=var_1[0].offer)
- messages:
  - {role: user, content: "flights NBO to DXB on 2026-01-20"}
  - {role: assistant, content: 'var_1 = skyl_fare_search(from="NBO", to="DXB", depart="2026-01-20")'}
  query: "day before? and there's three of us"
  code: var_1 = skyl_fare_search(from="NBO", to="DXB", depart="2026-01-19", adults=3)
- query: "buy OF-22871 and add a couple of suitcases"
  code: |-
    var_1 = skyl_purchase(offer="OF-22871")
    var_2 = skyl_add_extras(pnr=var_1.pnr, bags=2)
- query: "I broke my ankle in 2 places playing five-a-side and the consultant says no flying for the rest of the year. Everything I have booked will have to go. I'd like the money back on my card, please."
  code: |-
    var_1 = skyl_my_trips()
    for loop_var in var_1:
        temp_1 = skyl_cancel(pnr=loop_var.pnr, refund_as="card")
- query: "where am i flying next again"
  code: var_1 = skyl_my_trips()
- query: "how much is LAX to SEA"
  code: |-
    var_1 = ask_user(question="What is the departure date?")
    var_2 = skyl_fare_search(from="LAX", to="SEA", depart=var_1)
- query: "check in both R2D8LK (aisle) and M9PW3A (emergency exit seat)"
  code: |-
    var_1 = skyl_check_in(pnr="R2D8LK", seat_pref="aisle")
    var_2 = skyl_check_in(pnr="M9PW3A", seat_pref="exit_row")
- query: "which gate is my next flight going from"
  code: |-
    var_1 = skyl_my_trips()
    var_2 = skyl_status(flight=var_1[0].flight, date=var_1[0].date)
- query: "do i need a visa to change planes in doha"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ZK55TB iptal et, iadeyi mil olarak istiyorum"
  code: var_1 = skyl_cancel(pnr="ZK55TB", refund_as="miles")
- query: "I'm already through security and the terminal is absolutely heaving, with nowhere to sit. If ek 412 is running more than two hours behind, get me into the lounge on booking T7NN4C. Otherwise I'll manage."
  code: |-
    var_1 = skyl_status(flight="EK412")
    if var_1.delay_min > 120:
        temp_1 = skyl_add_extras(pnr="T7NN4C", lounge=True)
- query: "book the cheapest direct one from lis to mad this sunday"
  context: "Today is Wednesday 2024-09-11."
  code: |-
    var_1 = skyl_fare_search(from="LIS", to="MAD", depart="2024-09-15", max_stops=0)
    var_2 = skyl_purchase(offer=var_1[0].offer)
- query: "did AF1680 get in late yesterday"
  context: "Today is Wednesday 2028-03-01."
  code: var_1 = skyl_status(flight="AF1680", date="2028-02-29")
- query: "surname's spelt wrong on B8VV2Q, should be Okonkwo"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm collecting my parents, who are on qf9, and then my brother, who for reasons of his own is on SQ 322 instead. Parking is 12 an hour so I don't want to turn up early. How are they both doing?"
  code: |-
    var_1 = skyl_status(flight="QF9")
    var_2 = skyl_status(flight="SQ322")
- messages:
  - {role: user, content: "cancel my friend's booking for a voucher"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the booking reference?\")\nvar_2 = skyl_cancel(pnr=var_1, refund_as=\"voucher\")"}
  query: "its W3JX8E"
  code: var_1 = skyl_cancel(pnr="W3JX8E", refund_as="voucher")
- query: "halal food on the flight after my next one"
  code: |-
    var_1 = skyl_my_trips()
    var_2 = skyl_add_extras(pnr=var_1[1].pnr, meal="MOML")
- query: "yeah ok i'll take OF-90114"
  code: var_1 = skyl_purchase(offer="OF-90114")

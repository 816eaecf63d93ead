tools:
- name: find_station
  description: "Finds a station's code by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Station or city name."}
  returns: {properties: {code: string, has_lounge: boolean}}
- name: search_trains
  description: "Lists trains, earliest first."
  read_only: true
  parameters:
    origin: {type: string, required: true, description: "Station code."}
    destination: {type: string, required: true, description: "Station code."}
    date: {type: string, format: date, required: true, description: "Travel day."}
    direct: {type: boolean, description: "Only trains without changes."}
    bikes: {type: boolean, description: "Only trains that carry bicycles."}
  returns: {type: array, items: {properties: {train_id: string, departs: string}}}
- name: get_availability
  description: "Gets seats and fare for a train."
  read_only: true
  parameters:
    train_id: {type: string, required: true, description: "Train ID."}
  returns: {properties: {seats_left: integer, fare: number}}
- name: buy_ticket
  description: "Buys tickets."
  parameters:
    train_id: {type: string, required: true, description: "Train ID."}
    passengers: {type: integer, description: "Default is 1."}
    seat_class: {enum: ["coach", "business"], description: "Default is coach."}
  returns: {properties: {ticket_id: string}}
- name: reserve_bike_space
  description: "Adds a bicycle to a ticket."
  parameters:
    ticket_id: {type: string, required: true, description: "Ticket ID."}
  returns: {properties: {rack_no: integer}}
- name: refund_ticket
  description: "Refunds a ticket."
  parameters:
    ticket_id: {type: string, required: true, description: "Ticket ID."}
  returns: {properties: {amount: number}}
requests:
- query: "Show trains from NYP to WAS on March 9, 2026."
  code: |-
    var_1 = search_trains(origin="NYP", destination="WAS", date="2026-03-09")
- query: "Buy two business class tickets on train TR-2151."
  code: |-
    var_1 = buy_ticket(train_id="TR-2151", passengers=2, seat_class="business")
- query: "refund TK-90Q4471"
  code: |-
    var_1 = refund_ticket(ticket_id="TK-90Q4471")
- query: "What runs from Milwaukee to St. Paul tomorrow?"
  context: "Today is Thursday 2026-07-30."
  code: |-
    var_1 = find_station(name="Milwaukee")
    var_2 = find_station(name="St. Paul")
    var_3 = search_trains(origin=var_1.code, destination=var_2.code, date="2026-07-31")
- query: "Get me on the first train from PHL to BOS on December 23, 2026."
  code: |-
    var_1 = search_trains(origin="PHL", destination="BOS", date="2026-12-23")
    var_2 = buy_ticket(train_id=var_1[0].train_id)
- query: "I've signed up for a 62 mile charity ride, which my coworker Dev thinks is hilarious given that I last trained in 2019. Buy me a ticket on TR-507 and reserve a space for my bike."
  code: |-
    var_1 = buy_ticket(train_id="TR-507")
    var_2 = reserve_bike_space(ticket_id=var_1.ticket_id)
- query: "How much is the earliest train from SEA to Eugene on June 5, 2026?"
  code: |-
    var_1 = find_station(name="Eugene")
    var_2 = search_trains(origin="SEA", destination=var_1.code, date="2026-06-05")
    var_3 = get_availability(train_id=var_2[0].train_id)
- query: "With no transfers, check seats on every train from CHI to DET on April 2, 2026."
  code: |-
    var_1 = search_trains(origin="CHI", destination="DET", date="2026-04-02", direct=True)
    for loop_var in var_1:
        temp_1 = get_availability(train_id=loop_var.train_id)
- query: "Get the fares of the first two bicycle-friendly trains from LAX to SAN today."
  context: "Today is Saturday 2026-08-15."
  code: |-
    var_1 = search_trains(origin="LAX", destination="SAN", date="2026-08-15", bikes=True)
    for loop_var in var_1[:2]:
        temp_1 = get_availability(train_id=loop_var.train_id)
- query: "If TR-188 has at least 5 seats left, buy tickets for five people."
  code: |-
    var_1 = get_availability(train_id="TR-188")
    if var_1.seats_left >= 5:
        temp_1 = buy_ticket(train_id="TR-188", passengers=5)
- query: "Does the Albany station have a lounge? Also refund TK-11B0029."
  code: |-
    var_1 = find_station(name="Albany")
    var_2 = refund_ticket(ticket_id="TK-11B0029")
- query: "I left my umbrella on the train. Can you report it to lost and found?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: worker_get
  description: Looks up an offshore worker by name.
  read_only: true
  parameters:
    full_name: {type: string, required: true, description: The name is written as on the passport.}
  returns: {properties: {pass_no: string, survival_valid: boolean, platform: string}}
- name: flights_find
  description: "Lists helicopter flights, earliest first."
  read_only: true
  parameters:
    platform: {type: string, required: true, description: This is the installation's name.}
    date: {type: string, format: date, required: true, description: This is the day of travel.}
    leg: {enum: [outbound, inbound], description: Outbound goes offshore and inbound comes to land.}
  returns: {type: array, items: {properties: {flight: string, seats_free: integer}}}
- name: seat_book
  description: Puts a worker on a flight.
  parameters:
    flight: {type: string, required: true, description: "This is the flight's code, such as HX12."}
    pass_no: {type: string, required: true, description: "This is the worker's pass, such as V-1001."}
    bag_kg: {type: integer, description: This is the weight of the luggage.}
    suit: {enum: [S, M, L, XL], description: This is the size of the survival suit.}
    first_trip: {type: boolean, description: Newcomers get a longer briefing.}
- name: seat_remove
  description: Takes a worker off a flight.
  parameters:
    flight: {type: string, required: true, description: This is the flight's code.}
    pass_no: {type: string, required: true, description: This is the worker's pass.}
- name: manifest_read
  description: Lists the passes of everybody booked on a flight.
  read_only: true
  parameters:
    flight: {type: string, required: true, description: This is the flight's code.}
  returns: {properties: {passes: "list[string]", payload_left_kg: integer}}
- name: freight_add
  description: Adds a parcel to a flight.
  parameters:
    flight: {type: string, required: true, description: This is the flight's code.}
    kg: {type: number, required: true, description: This is the parcel's weight.}
    contents: {type: string, description: This says what is inside.}
    dangerous: {type: boolean, description: This marks dangerous goods.}
- name: flight_delay
  description: Postpones a departure.
  parameters:
    flight: {type: string, required: true, description: This is the flight's code.}
    minutes: {type: integer, required: true, description: This is the length of the delay.}
    cause: {enum: [technical, weather, crew], description: This is why it is late.}
requests:
- query: "fog, HX31 back two hours"
  code: var_1 = flight_delay(flight="HX31", minutes=120, cause="weather")
- query: "Efua Boateng is joining the catering crew for a 14 day hitch and has never been offshore before. Please get her on HX20. She takes a medium suit, and her holdall came to 11 kilos on the scales."
  code: |-
    var_1 = worker_get(full_name="Efua Boateng")
    var_2 = seat_book(flight="HX20", pass_no=var_1.pass_no, bag_kg=11, suit="M", first_trip=True)
- query: "V-3380 no-show for HX7"
  code: var_1 = seat_remove(flight="HX7", pass_no="V-3380")
- query: "Bring Torbjørn Aas home on the first flight from his platform tomorrow"
  context: "Today is Sunday 2025-09-07."
  code: |-
    var_1 = worker_get(full_name="Torbjørn Aas")
    var_2 = flights_find(platform=var_1.platform, date="2025-09-08", leg="inbound")
    var_3 = seat_book(flight=var_2[0].flight, pass_no=var_1.pass_no)
- query: "book me a hotel near the heliport"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "HX44's aircraft has a gearbox warning and won't be going anywhere for at least 2 days. There's a spare machine running as HX46. Take everybody off the first and put each of them on the second."
  code: |-
    var_1 = manifest_read(flight="HX44")
    for loop_var in var_1.passes:
        temp_1 = seat_remove(flight="HX44", pass_no=loop_var)
        temp_2 = seat_book(flight="HX46", pass_no=loop_var)
- query: "750 g box on HX9, contents 'pump seals', harmless"
  code: var_1 = freight_add(flight="HX9", kg=0.75, contents="pump seals", dangerous=False)
- messages:
  - {role: user, content: "swap V-12 from HX1 to HX3"}
  - {role: assistant, content: "var_1 = seat_remove(flight=\"HX1\", pass_no=\"V-12\")\nvar_2 = seat_book(flight=\"HX3\", pass_no=\"V-12\")"}
  query: |-
    Result of seat_remove: null
    Error in seat_book: HX3 was renumbered HX3A
  code: var_1 = seat_book(flight="HX3A", pass_no="V-12")
- query: "what's going out to Gannet Alpha"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = flights_find(platform="Gannet Alpha", date=var_1, leg="outbound")
- query: "V-51 and V-58 on HX15, large and extra large respectively"
  code: |-
    var_1 = seat_book(flight="HX15", pass_no="V-51", suit="L")
    var_2 = seat_book(flight="HX15", pass_no="V-58", suit="XL")
- query: "Put Rashid Al-Harthy on HX28 provided his survival course is in date"
  code: |-
    var_1 = worker_get(full_name="Rashid Al-Harthy")
    if var_1.survival_valid:
        temp_1 = seat_book(flight="HX28", pass_no=var_1.pass_no)
- query: "who's on HX60"
  code: var_1 = manifest_read(flight="HX60")
- query: "Renew V-77's offshore medical"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lightning is forecast over Troll C for most of 12 November 2026 and the radio operator has closed the deck until it passes. Every flight that day, in whichever direction, needs to slip by an hour and a half on account of the weather."
  code: |-
    var_1 = flights_find(platform="Troll C", date="2026-11-12")
    for loop_var in var_1:
        temp_1 = flight_delay(flight=loop_var.flight, minutes=90, cause="weather")
- messages:
  - {role: user, content: "flights to Clair on 2024-06-04"}
  - {role: assistant, content: 'var_1 = flights_find(platform="Clair", date="2024-06-04", leg="outbound")'}
  context: 'Result of flights_find: [{"flight": "HX70", "seats_free": 0}, {"flight": "HX74", "seats_free": 3}]'
  query: "V-909 on whichever has room"
  code: var_1 = seat_book(flight="HX74", pass_no="V-909")
- query: "Callum MacAskill's wife has gone into labour so he won't be on HX5"
  code: |-
    var_1 = worker_get(full_name="Callum MacAskill")
    var_2 = seat_remove(flight="HX5", pass_no=var_1.pass_no)
- query: "got a dangerous goods parcel for HX18"
  code: |-
    var_1 = ask_user(question="What is the weight in kg?")
    var_2 = freight_add(flight="HX18", kg=var_1, dangerous=True)
- query: "HX2 +20 min, pilot's late. HX4 +45, hydraulic leak."
  code: |-
    var_1 = flight_delay(flight="HX2", minutes=20, cause="crew")
    var_2 = flight_delay(flight="HX4", minutes=45, cause="technical")
- query: "The platform has been down to 1 compressor since Tuesday and they're desperate for the spare valve, which weighs 64 kg in its crate. Add it to HX33, but only if there's at least that much payload to spare."
  code: |-
    var_1 = manifest_read(flight="HX33")
    if var_1.payload_left_kg >= 64:
        temp_1 = freight_add(flight="HX33", kg=64.0)
- query: "where's HX31 now, has it landed?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which rig is Inês Figueiredo on"
  code: var_1 = worker_get(full_name="Inês Figueiredo")
- messages:
  - {role: user, content: "hold HX11"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the delay in minutes?\")\nvar_2 = flight_delay(flight=\"HX11\", minutes=var_1)"}
  query: "quarter of an hour"
  code: var_1 = flight_delay(flight="HX11", minutes=15)
- query: "stick me on HX52, I've been out plenty of times"
  context: "Today is Monday 2027-03-01. The user's pass is V-2046."
  code: var_1 = seat_book(flight="HX52", pass_no="V-2046", first_trip=False)
- query: "anything coming ashore from Ninian on 30 April 2028?"
  code: var_1 = flights_find(platform="Ninian", date="2028-04-30", leg="inbound")

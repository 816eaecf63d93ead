tools:
- name: find_chargers
  description: Public chargers around a place, the nearest first.
  read_only: true
  parameters:
    near: {type: string, required: true, description: This is a town or an address.}
    plug: {enum: [CCS, CHAdeMO, Type2, NACS], description: The charger must have this connector.}
    min_kw: {type: integer, description: Slower chargers than this are left out.}
    free_now: {type: boolean, description: Occupied chargers are left out if this is true.}
  returns: {type: array, items: {properties: {evse: string, price_kwh: number}}}
- name: charger_info
  description: Live details of one public charger.
  read_only: true
  parameters:
    evse: {type: string, required: true, description: This is the code printed on the post.}
  returns: {properties: {available: boolean, price_kwh: number}}
- name: hold_charger
  description: Reserves a public charger.
  parameters:
    evse: {type: string, required: true, description: This is the code printed on the post.}
    minutes: {type: integer, default: 15, description: The reservation lasts this long.}
- name: begin_session
  description: Starts charging at a public charger.
  parameters:
    evse: {type: string, required: true, description: This is the code printed on the post.}
    stop_at_soc: {type: number, minimum: 0, maximum: 1, description: "Charging ends at this battery level, given as a fraction."}
    spend_cap: {type: number, description: Charging ends when it has cost this much.}
- name: end_session
  description: Stops a public charging session.
  parameters:
    session: {type: string, required: true, description: This is the ID of the session.}
- name: my_sessions
  description: Public sessions, the latest first. A running one is at the top.
  read_only: true
  parameters:
    month: {type: string, description: The month is written as YYYY-MM.}
  returns: {type: array, items: {properties: {session: string, evse: string, cost: number}}}
- name: email_receipt
  description: Mails the receipt of one session.
  parameters:
    session: {type: string, required: true, description: This is the ID of the session.}
    to: {type: string, description: The account's own address is used if this is left out.}
- name: wallbox_schedule
  description: Plans charging at home.
  parameters:
    ready_by: {type: string, required: true, description: "The car is ready at this time, written as HH:MM."}
    target_soc: {type: number, description: "The battery is filled to this level, given as a fraction."}
    source: {enum: [cheapest, solar_only, any], description: This decides which electricity is used.}
requests:
- query: "plugged in at E-4471, go to 80%"
  code: var_1 = begin_session(evse="E-4471", stop_at_soc=0.8)
- query: "thats enough, stop charging"
  code: |-
    var_1 = my_sessions()
    var_2 = end_session(session=var_1[0].session)
- query: "We're down to 9 percent with two kids in the back and I can't face queueing or trickle charging. What's around Lillehammer with a CCS plug that does at least 150 and has nobody on it?"
  code: var_1 = find_chargers(near="Lillehammer", plug="CCS", min_kw=150, free_now=True)
- query: "send all last months receipts to expenses@example.com"
  context: "Today is Friday 2026-01-09."
  code: |-
    var_1 = my_sessions(month="2025-12")
    for loop_var in var_1:
        temp_1 = email_receipt(session=loop_var.session, to="expenses@example.com")
- query: "the cable's stuck in my car, unlock it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "at home tonight, full by half 6 in the morning, lowest rate"
  code: |-
    var_1 = wallbox_schedule(ready_by="06:30", target_soc=1.0, source="cheapest")
- query: "anyone on E-10 or E-11?"
  code: |-
    var_1 = charger_info(evse="E-10")
    var_2 = charger_info(evse="E-11")
- query: "bag me the closest empty one to Gare de Lyon for half an hour"
  code: |-
    var_1 = find_chargers(near="Gare de Lyon", free_now=True)
    var_2 = hold_charger(evse=var_1[0].evse, minutes=30)
- messages:
  - {role: user, content: "chargers in Derry"}
  - {role: assistant, content: 'var_1 = find_chargers(near="Derry")'}
  context: 'Result of find_chargers: [{"evse": "E-902", "price_kwh": 0.79}, {"evse": "E-315", "price_kwh": 0.44}, {"evse": "E-660", "price_kwh": 0.62}]'
  query: "reserve the cheapest"
  code: var_1 = hold_charger(evse="E-315")
- query: "I got stung badly at the motorway services last week and I won't let it happen again. Only start E-2208 if it costs less than 0.55 a unit, and even then don't let it run past 20 euros."
  code: |-
    var_1 = charger_info(evse="E-2208")
    if var_1.price_kwh < 0.55:
        temp_1 = begin_session(evse="E-2208", spend_cap=20.0)
- query: "start this charger"
  code: |-
    var_1 = ask_user(question="What is the code on the charger?")
    var_2 = begin_session(evse=var_1)
- query: "is the post i used last time free"
  code: |-
    var_1 = my_sessions()
    var_2 = charger_info(evse=var_1[0].evse)
- query: "how far can i get on what's left in the battery"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what did i spend charging in june and july"
  context: "Today is Saturday 2024-08-10."
  code: |-
    var_1 = my_sessions(month="2024-06")
    var_2 = my_sessions(month="2024-07")
- query: "finn ladere med Type2 i Bodø"
  code: var_1 = find_chargers(near="Bodø", plug="Type2")
- query: "end S-7719 and mail me the bill"
  code: |-
    var_1 = end_session(session="S-7719")
    var_2 = email_receipt(session="S-7719")
- query: "hold E-77 if its free, if not find me others near Cork that are"
  code: |-
    var_1 = charger_info(evse="E-77")
    if var_1.available:
        temp_1 = hold_charger(evse="E-77")
    else:
        temp_2 = find_chargers(near="Cork", free_now=True)
- query: "I'm working from home tomorrow and it's meant to be blazing sun all day, so I'd like the car to take nothing but what comes off our roof. Three quarters full by 5 in the afternoon would be plenty."
  code: |-
    var_1 = wallbox_schedule(ready_by="17:00", target_soc=0.75, source="solar_only")
- query: "receipt for my latest charge pls"
  code: |-
    var_1 = my_sessions()
    var_2 = email_receipt(session=var_1[0].session)
- query: "get someone round to install a wallbox at my mums"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "15 quids worth from E-5003"
  code: var_1 = begin_session(evse="E-5003", spend_cap=15.0)
- messages:
  - {role: user, content: "charge at E-840 until 90"}
  - {role: assistant, content: 'var_1 = begin_session(evse="E-840", stop_at_soc=90.0)'}
  query: "Error in begin_session: stop_at_soc is out of range"
  code: var_1 = begin_session(evse="E-840", stop_at_soc=0.9)
- query: "im parked at the nearest charger to 5 Harbour Street, cant read the sticker. fire it up to half"
  code: |-
    var_1 = find_chargers(near="5 Harbour Street")
    var_2 = begin_session(evse=var_1[0].evse, stop_at_soc=0.5)
- query: "twenty mins away, dont let anyone take E-129 til then"
  code: var_1 = hold_charger(evse="E-129", minutes=20)

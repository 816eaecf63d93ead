tools:
- name: ship_particulars
  read_only: true
  parameters:
    ship_name: {type: string, required: true}
  returns: {properties: {imo: integer, length_m: integer, draught_m: number}}
- name: movement_create
  description: Schedule a ship's movement in the port.
  parameters:
    imo: {type: integer, required: true, description: Seven-digit ship number}
    type: {enum: [arrival, departure, shift], required: true}
    when: {type: string, format: date-time, required: true, description: "e.g. 2024-05-01T06:30:00"}
    berth: {type: string}
    side: {enum: [port, starboard], description: Side against the quay}
    thruster_ok: {type: boolean}
  returns: {properties: {movement: string}}
- name: movement_list
  description: "Coming movements, next first."
  read_only: true
  parameters:
    imo: {type: integer}
    day: {type: string, format: date}
    type: {enum: [arrival, departure, shift]}
  returns: {type: array, items: {properties: {movement: string, has_pilot: boolean}}}
- name: movement_cancel
  parameters:
    movement: {type: string, required: true}
- name: pilot_next_on_turn
  description: The rested pilot at the top of the rota.
  read_only: true
  returns: {properties: {pilot_no: integer}}
- name: pilot_assign
  parameters:
    movement: {type: string, required: true}
    pilot_no: {type: integer, required: true}
- name: tugs_order
  parameters:
    movement: {type: string, required: true}
    count: {type: integer, required: true}
    min_pull_t: {type: integer}
- name: movement_log
  parameters:
    movement: {type: string, required: true}
    milestone: {enum: [pilot_aboard, all_fast, lines_gone, pilot_off], required: true}
requests:
- query: "MV-31 is tied up"
  code: var_1 = movement_log(movement="MV-31", milestone="all_fast")
- query: "Good day, we are agents for the Nordic Saga, coming in from Santos with 38,000 tonnes of soya. She'll be here on 4 April 2026 at half past five in the morning for Grain Quay, right-hand side to the wall. Please note that her bow thruster is out of order."
  code: |-
    var_1 = ship_particulars(ship_name="Nordic Saga")
    var_2 = movement_create(imo=var_1.imo, type="arrival", when="2026-04-04T05:30:00", berth="Grain Quay", side="starboard", thruster_ok=False)
- query: "whoever's up next gets MV-90"
  code: |-
    var_1 = pilot_next_on_turn()
    var_2 = pilot_assign(movement="MV-90", pilot_no=var_1.pilot_no)
- query: "pair of 60 tonners for MV-12"
  code: var_1 = tugs_order(movement="MV-12", count=2, min_pull_t=60)
- query: "arrange fresh water and provisions for the Nordic Saga"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The harbour master has closed the port for all of tomorrow, as they expect gusts of 55 knots at the breakwater. Nothing is to move, in, out or between berths, so please call off everything that's listed."
  context: "Today is Saturday 2024-01-20."
  code: |-
    var_1 = movement_list(day="2024-01-21")
    for loop_var in var_1:
        temp_1 = movement_cancel(movement=loop_var.movement)
- query: "9412077 sails tonight at 11"
  context: "Today is Thursday 2025-07-10."
  code: var_1 = movement_create(imo=9412077, type="departure", when="2025-07-10T23:00:00")
- messages:
  - {role: user, content: "pilot 14 and 4 tugs on MV-6"}
  - {role: assistant, content: "var_1 = pilot_assign(movement=\"MV-6\", pilot_no=14)\nvar_2 = tugs_order(movement=\"MV-6\", count=4)"}
  query: |-
    Result of pilot_assign: null
    Error in tugs_order: just 3 tugs are crewed at that hour
  code: var_1 = tugs_order(movement="MV-6", count=3)
- query: "Ocean Pearl has to move over to Berth 7"
  code: |-
    var_1 = ship_particulars(ship_name="Ocean Pearl")
    var_2 = ask_user(question="What is the date and time of the movement?")
    var_3 = movement_create(imo=var_1.imo, type="shift", when=var_2, berth="Berth 7")
- query: "MV-44 has cast off, and on MV-45 our man's just climbed the ladder"
  code: |-
    var_1 = movement_log(movement="MV-44", milestone="lines_gone")
    var_2 = movement_log(movement="MV-45", milestone="pilot_aboard")
- query: "MV-208 is the Hai Feng 9, who hasn't called here in 6 years, and I don't remember how big she is. Under our bylaws she takes three tugs if she's longer than 250 metres and two otherwise. Order accordingly."
  code: |-
    var_1 = ship_particulars(ship_name="Hai Feng 9")
    if var_1.length_m > 250:
        temp_1 = tugs_order(movement="MV-208", count=3)
    else:
        temp_2 = tugs_order(movement="MV-208", count=2)
- query: "what's planned for the Þór Viking"
  code: |-
    var_1 = ship_particulars(ship_name="Þór Viking")
    var_2 = movement_list(imo=var_1.imo)
- query: "how high is the tide at 4pm"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's coming in on 9 Sept 2027"
  code: var_1 = movement_list(day="2027-09-09", type="arrival")
- messages:
  - {role: user, content: "movements for 9300451"}
  - {role: assistant, content: "var_1 = movement_list(imo=9300451)"}
  context: 'Result of movement_list: [{"movement": "MV-510", "has_pilot": true}, {"movement": "MV-517", "has_pilot": false}]'
  query: "22 takes the uncovered one"
  code: var_1 = pilot_assign(movement="MV-517", pilot_no=22)
- query: "MV-73 will need towage"
  code: |-
    var_1 = ask_user(question="What is the number of tugs?")
    var_2 = tugs_order(movement="MV-73", count=var_1)
- query: "Book 9765310 out at noon on 1 March 2025 with a single tug"
  code: |-
    var_1 = movement_create(imo=9765310, type="departure", when="2025-03-01T12:00:00")
    var_2 = tugs_order(movement=var_1.movement, count=1)
- query: "Pilot 8 needs 5 more outbound trips to get his next class of licence, and he has asked for all he can get. Give him each sailing on 17 June 2026 that doesn't have anybody yet."
  code: |-
    var_1 = movement_list(day="2026-06-17", type="departure")
    for loop_var in var_1:
        if not loop_var.has_pilot:
            temp_1 = pilot_assign(movement=loop_var.movement, pilot_no=8)
- query: "cargo's not ready, MV-19 is off"
  code: var_1 = movement_cancel(movement="MV-19")
- query: "how deep are the Cap Ortegal and the Bosna sitting"
  code: |-
    var_1 = ship_particulars(ship_name="Cap Ortegal")
    var_2 = ship_particulars(ship_name="Bosna")
- query: "put pilot 3 on leave next week"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "lines gone on MV-2"}
  - {role: assistant, content: 'var_1 = movement_log(movement="MV-2", milestone="lines_gone")'}
  query: "and now I'm back in the launch, she's on her own"
  code: var_1 = movement_log(movement="MV-2", milestone="pilot_off")
- query: "whose turn is it"
  code: var_1 = pilot_next_on_turn()
- query: "scrub the Aegean Dawn's next move"
  code: |-
    var_1 = ship_particulars(ship_name="Aegean Dawn")
    var_2 = movement_list(imo=var_1.imo)
    var_3 = movement_cancel(movement=var_2[0].movement)

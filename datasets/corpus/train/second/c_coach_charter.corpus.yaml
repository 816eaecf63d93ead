tools:
- name: Coach_Available
  description: Coaches that are free on a day, smallest first.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    min_seats: {type: integer}
    features: {type: array, items: {enum: [toilet, wheelchair_lift, wifi, tables]}}
  returns: {type: array, items: {properties: {fleet_no: string, seats: integer}}}
- name: Trip_Create
  description: Hire a coach out for a day.
  parameters:
    fleet_no: {type: string, required: true, description: "(e.g. C01)"}
    date: {type: string, format: date, required: true}
    destination: {type: string, required: true}
  returns: {properties: {trip_no: string}}
- name: Trip_Get
  description: Details of a trip.
  read_only: true
  parameters:
    trip_no: {type: string, required: true, description: "(e.g. TP-1000)"}
  returns: {properties: {km: integer, driver_id: string, paid: boolean}}
- name: Trip_Cancel
  description: Cancel a trip.
  parameters:
    trip_no: {type: string, required: true, description: "(e.g. TP-1000)"}
  returns: {type: boolean}
- name: Trip_AddStop
  description: Add a break on the way.
  parameters:
    trip_no: {type: string, required: true, description: "(e.g. TP-1000)"}
    place: {type: string, required: true}
    minutes: {type: integer}
  returns: {type: boolean}
- name: Driver_Find
  description: A driver and their coming trips, by name or nickname.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {driver_id: string, trips: "list[string]"}}
- name: Driver_Assign
  description: Give a trip to a driver.
  parameters:
    trip_no: {type: string, required: true, description: "(e.g. TP-1000)"}
    driver_id: {type: string, required: true, description: "(e.g. DR-10)"}
    as_relief: {type: boolean, description: As second driver}
  returns: {type: boolean}
requests:
- query: "TP-4826 goes to DR-57."
  code: var_1 = Driver_Assign(trip_no="TP-4826", driver_id="DR-57")
- query: "TP-4826 goes to Taff."
  code: |-
    var_1 = Driver_Find(name="Taff")
    var_2 = Driver_Assign(trip_no="TP-4826", driver_id=var_1.driver_id)
- query: "The over-sixties club wants a day at the seaside on 2025-06-25 and the organiser has been quite firm about one thing: there has to be a loo on board. What's free?"
  code: var_1 = Coach_Available(date="2025-06-25", features=["toilet"])
- query: "The over-sixties club wants a day at the seaside on 2025-06-25 and the organiser has been quite firm about one thing: two members can't leave their chairs to climb the steps. What's free?"
  code: var_1 = Coach_Available(date="2025-06-25", features=["wheelchair_lift"])
- query: "TP-913 stops at Tebay for three quarters of an hour."
  code: var_1 = Trip_AddStop(trip_no="TP-913", place="Tebay", minutes=45)
- query: "TP-913 stops at Tebay for a bite."
  code: var_1 = Trip_AddStop(trip_no="TP-913", place="Tebay")
- query: "Hire out C38 on 2026-09-12."
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = Trip_Create(fleet_no="C38", date="2026-09-12", destination=var_1)
- query: "Hire out C38 on 2026-09-12 for Whitby."
  code: var_1 = Trip_Create(fleet_no="C38", date="2026-09-12", destination="Whitby")
- query: "Any coach spare on Saturday?"
  context: "Today is Wednesday 2023-09-27."
  code: var_1 = Coach_Available(date="2023-09-30")
- query: "Any coach spare tomorrow?"
  context: "Today is Wednesday 2023-09-27."
  code: var_1 = Coach_Available(date="2023-09-28")
- query: "Marek Zielinski didn't pass his medical and can't drive until he's been retested, which could be a month or more. Which trips is he down for?"
  code: var_1 = Driver_Find(name="Marek Zielinski")
- query: "Marek Zielinski didn't pass his medical and can't drive until he's been retested, which could be a month or more. DR-84 gets all the trips he's down for."
  code: |-
    var_1 = Driver_Find(name="Marek Zielinski")
    for loop_var in var_1.trips:
        temp_1 = Driver_Assign(trip_no=loop_var, driver_id="DR-84")
- query: "If TP-2750 is over 600 km, put DR-31 on as second driver."
  code: |-
    var_1 = Trip_Get(trip_no="TP-2750")
    if var_1.km > 600:
        temp_1 = Driver_Assign(trip_no="TP-2750", driver_id="DR-31", as_relief=True)
- query: "TP-2750 is over 600 km, put DR-31 on as second driver."
  code: var_1 = Driver_Assign(trip_no="TP-2750", driver_id="DR-31", as_relief=True)
- query: "C17 to Bruges on 2027-12-04, with DR-66 driving."
  code: |-
    var_1 = Trip_Create(fleet_no="C17", date="2027-12-04", destination="Bruges")
    var_2 = Driver_Assign(trip_no=var_1.trip_no, driver_id="DR-66")
- query: "C17 to Bruges on 2027-12-04, driver to be decided."
  code: var_1 = Trip_Create(fleet_no="C17", date="2027-12-04", destination="Bruges")
- query: "Is TP-6384 paid for?"
  code: var_1 = Trip_Get(trip_no="TP-6384")
- query: "Mark TP-6384 as paid for."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Take the Gretna stop off TP-578."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put a Gretna stop on TP-578."
  code: var_1 = Trip_AddStop(trip_no="TP-578", place="Gretna")
- query: "Book the smallest coach that holds 44 for York on 2024-05-20."
  code: |-
    var_1 = Coach_Available(date="2024-05-20", min_seats=44)
    var_2 = Trip_Create(fleet_no=var_1[0].fleet_no, date="2024-05-20", destination="York")
- query: "Book coach C44 for York on 2024-05-20."
  code: var_1 = Trip_Create(fleet_no="C44", date="2024-05-20", destination="York")
- query: "The school has called off TP-7091."
  code: var_1 = Trip_Cancel(trip_no="TP-7091")
- query: "The school has called to ask how far TP-7091 is."
  code: var_1 = Trip_Get(trip_no="TP-7091")

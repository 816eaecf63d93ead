tools:
- name: find_rider
  description: Look up a rider's account.
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {rider_id: string, credit: number, open_rentals: "list[string]"}}
- name: list_bikes
  description: Bikes that stand at a station now.
  read_only: true
  parameters:
    station: {type: string, required: true, description: Station name}
    kind: {enum: [city, cargo, electric]}
    min_charge: {type: integer, description: "Battery level, in percent"}
  returns: {type: array, items: {properties: {bike_id: string, charge: integer}}}
- name: reserve_bike
  description: Hold a bike for a rider.
  parameters:
    bike_id: {type: string, required: true}
    rider_id: {type: string, required: true, description: Such as R-1001}
    day: {type: string, format: date}
    minutes: {type: integer, default: 15, description: How long to hold it}
- name: end_rental
  description: Close a rental and charge for it.
  parameters:
    rental_id: {type: string, required: true}
requests:
- query: any e-bikes left at Harbour Gate?
  code: var_1 = list_bikes(station="Harbour Gate", kind="electric")
- query: Hold B-77 for two hours tomorrow, it's for lena@example.org
  context: Today is Monday 2025-03-03.
  code: |-
    var_1 = find_rider(email="lena@example.org")
    var_2 = reserve_bike(bike_id="B-77", rider_id=var_1.rider_id, day="2025-03-04", minutes=120)
- query: omar@example.net says his phone died and he can't check out. Could you close whatever he still has running?
  code: |-
    var_1 = find_rider(email="omar@example.net")
    for loop_var in var_1.open_rentals:
        temp_1 = end_rental(rental_id=loop_var)
- query: If Mill Lane has a cargo bike, reserve the first one for R-2210.
  code: |-
    var_1 = list_bikes(station="Mill Lane", kind="cargo")
    if len(var_1) > 0:
        temp_1 = reserve_bike(bike_id=var_1[0].bike_id, rider_id="R-2210")
- query: Please end my rental.
  code: |-
    var_1 = ask_user(question="What is the rental id?")
    var_2 = end_rental(rental_id=var_1)
- query: The chain on B-12 came off, send someone to fix it
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "What's at Old Town?"}
  - {role: assistant, content: var_1 = list_bikes(station="Old Town")}
  context: 'Result of list_bikes: [{"bike_id": "B-3", "charge": 12}, {"bike_id": "B-41", "charge": 96}]'
  query: reserve the fuller one for R-118
  code: var_1 = reserve_bike(bike_id="B-41", rider_id="R-118")
- messages:
  - {role: user, content: Close rental T-9 and hold bike B-5 for R-40 for 90 minutes}
  - role: assistant
    content: |-
      var_1 = end_rental(rental_id="T-9")
      var_2 = reserve_bike(bike_id="B-5", rider_id="R-40", minutes=90)
  query: |-
    Result of end_rental: null
    Error in reserve_bike: a hold may last 60 minutes at most
  code: var_1 = reserve_bike(bike_id="B-5", rider_id="R-40", minutes=60)

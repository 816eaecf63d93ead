tools:
- name: geocode
  description: Turns an address or a place's name into a point, which the other tools accept.
  read_only: true
  parameters:
    address: {type: string, required: true}
- name: reverse_geocode
  description: Turns a point into a street address.
  read_only: true
  parameters:
    point: {type: string, required: true, description: "lat,lng with no space"}
- name: vehicle_position
  description: Yields the point at which one of our vehicles is now.
  read_only: true
  parameters:
    plate: {type: string, required: true}
- name: travel_minutes
  description: Yields the travel time as a number.
  read_only: true
  parameters:
    from: {type: string, required: true, description: A point}
    to: {type: string, required: true, description: A point}
    mode: {enum: [car, truck, bike, foot]}
    avoid: {type: array, items: {enum: [tolls, ferries, motorways]}}
    live_traffic: {type: boolean}
- name: nearby
  description: Yields a list of points, nearest first.
  read_only: true
  parameters:
    point: {type: string, required: true}
    category: {enum: [fuel, charger, garage, pharmacy, atm], required: true}
    radius_m: {type: integer}
    open_now: {type: boolean}
- name: fence_create
  description: Alerts us when a vehicle crosses a circle.
  parameters:
    centre: {type: string, required: true, description: A point}
    radius_m: {type: integer, required: true}
    trigger: {enum: [enter, leave, both]}
- name: push_destination
  description: Puts a point on a vehicle's satnav.
  parameters:
    plate: {type: string, required: true}
    point: {type: string, required: true}
requests:
- query: "what street is KX19 TRV on"
  code: |-
    var_1 = vehicle_position(plate="KX19 TRV")
    var_2 = reverse_geocode(point=var_1)
- query: "The driver of B-RT 4410 just called to say that the battery's at 6% and he still has 9 drops to make. Find the closest place where he can plug in, put it on his satnav and tell me its address."
  code: |-
    var_1 = vehicle_position(plate="B-RT 4410")
    var_2 = nearby(point=var_1, category="charger")
    var_3 = push_destination(plate="B-RT 4410", point=var_2[0])
    var_4 = reverse_geocode(point=var_2[0])
- query: "52.37,4.89 to 51.92,4.48 by lorry, no paying for roads and no boats, ignore current jams"
  code: var_1 = travel_minutes(from="52.37,4.89", to="51.92,4.48", mode="truck", avoid=["tolls", "ferries"], live_traffic=False)
- query: "where was KX19 TRV at noon yesterday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tell us when anything drives out of a 1.5 km ring around Tilbury Docks"
  code: |-
    var_1 = geocode(address="Tilbury Docks")
    var_2 = fence_create(centre=var_1, radius_m=1500, trigger="leave")
- query: "what's at 35.68, 139.77"
  code: var_1 = reverse_geocode(point="35.68,139.77")
- query: "addresses of the three closest cash machines to 48.2,16.37"
  code: |-
    var_1 = nearby(point="48.2,16.37", category="atm")
    for loop_var in var_1[0:3]:
        temp_1 = reverse_geocode(point=loop_var)
- query: "geofence around 40.41,-3.70"
  code: |-
    var_1 = ask_user(question="What is the radius in metres?")
    var_2 = fence_create(centre="40.41,-3.70", radius_m=var_1)
- messages:
  - {role: user, content: "send VAN-7 to Pier 4, Cork"}
  - {role: assistant, content: "var_1 = geocode(address=\"Pier 4, Cork\")\nvar_2 = push_destination(plate=\"VAN-7\", point=var_1)"}
  query: |-
    Result of geocode: "51.89,-8.46"
    Error in push_destination: VAN-7 is a nickname; use the plate 212-C-884
  code: var_1 = push_destination(plate="212-C-884", point="51.89,-8.46")
- query: "pedalling vs walking between 59.33,18.06 and 59.31,18.07"
  code: |-
    var_1 = travel_minutes(from="59.33,18.06", to="59.31,18.07", mode="bike")
    var_2 = travel_minutes(from="59.33,18.06", to="59.31,18.07", mode="foot")
- query: "how long from Gare de Lyon to 12 Rue Oberkampf"
  code: |-
    var_1 = geocode(address="Gare de Lyon")
    var_2 = geocode(address="12 Rue Oberkampf")
    var_3 = travel_minutes(from=var_1, to=var_2)
- query: "AB-123-CD head to 45.76,4.83"
  code: var_1 = push_destination(plate="AB-123-CD", point="45.76,4.83")
- query: "Send LT70 OPA to 5 Canal Wharf, only if it can be there in under 20 minutes"
  code: |-
    var_1 = vehicle_position(plate="LT70 OPA")
    var_2 = geocode(address="5 Canal Wharf")
    var_3 = travel_minutes(from=var_1, to=var_2)
    if var_3 < 20:
        temp_1 = push_destination(plate="LT70 OPA", point=var_2)
- query: "what does diesel cost near the depot"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I need painkillers, somewhere that's not shut, within half a kilometre of 41.9,12.5"
  code: var_1 = nearby(point="41.9,12.5", category="pharmacy", radius_m=500, open_now=True)
- messages:
  - {role: user, content: "where's W-5521K"}
  - {role: assistant, content: var_1 = vehicle_position(plate="W-5521K")}
  context: 'Result of vehicle_position: "47.07,15.43"'
  query: "any mechanics around there?"
  code: var_1 = nearby(point="47.07,15.43", category="garage")
- query: "MH-12-881 has broken down with a full load. Point MH-12-904 at wherever it's standing and tell me how long the drive between them will take by truck."
  code: |-
    var_1 = vehicle_position(plate="MH-12-881")
    var_2 = push_destination(plate="MH-12-904", point=var_1)
    var_3 = vehicle_position(plate="MH-12-904")
    var_4 = travel_minutes(from=var_3, to=var_1, mode="truck")
- query: "coordinates for Plaza Ñuñoa and for Cerro San Cristóbal"
  code: |-
    var_1 = geocode(address="Plaza Ñuñoa")
    var_2 = geocode(address="Cerro San Cristóbal")
- query: "send one of the vans to Leeds Market"
  code: |-
    var_1 = geocode(address="Leeds Market")
    var_2 = ask_user(question="What is the plate?")
    var_3 = push_destination(plate=var_2, point=var_1)
- query: "put a 100 m arrival alert on every petrol station within 5 km of 53.48,-2.24"
  code: |-
    var_1 = nearby(point="53.48,-2.24", category="fuel", radius_m=5000)
    for loop_var in var_1:
        temp_1 = fence_create(centre=loop_var, radius_m=100, trigger="enter")
- query: "lock the doors of LT70 OPA remotely"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "raw GPS for ZG 771-AB"
  code: var_1 = vehicle_position(plate="ZG 771-AB")
- messages:
  - {role: user, content: "drive time 50.08,14.43 to 49.19,16.61"}
  - {role: assistant, content: 'var_1 = travel_minutes(from="50.08,14.43", to="49.19,16.61", mode="car")'}
  query: "staying off the highway?"
  code: var_1 = travel_minutes(from="50.08,14.43", to="49.19,16.61", mode="car", avoid=["motorways"])
- query: "comings and goings at 1.29,103.85, 250 m"
  code: var_1 = fence_create(centre="1.29,103.85", radius_m=250, trigger="both")

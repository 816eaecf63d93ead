tools:
- name: request_ride
  description: "Request a ride."
  parameters:
    destination: {type: string, required: true}
    pickup: {type: string}
    tier: {type: string, enum: ["standard", "xl", "luxury"]}
    car_seat: {type: boolean}
- name: estimate_fare
  description: "Estimate a fare."
  parameters:
    destination: {type: string, required: true}
    pickup: {type: string}
    tier: {type: string, enum: ["standard", "xl", "luxury"]}
- name: tip_driver
  description: "Tip a driver."
  parameters:
    ride_id: {type: string, required: true}
    amount: {type: number, required: true}
    comment: {type: string}
requests:
- query: "Get me to Penn Station."
  code: |-
    var_1 = request_ride(destination="Penn Station")
- query: "How much would a ride from Georgetown to Dulles cost?"
  code: |-
    var_1 = estimate_fare(destination="Dulles", pickup="Georgetown")
- query: "Send an XL to 55 Orchard Street to take us to Terminal 4."
  code: |-
    var_1 = request_ride(destination="Terminal 4", pickup="55 Orchard Street", tier="xl")
- query: "I have my two-year-old with me. Book a car with a car seat to Mercy Clinic."
  code: |-
    var_1 = request_ride(destination="Mercy Clinic", car_seat=True)
- query: "Add a $6 tip to ride r_9fK2mQ."
  code: |-
    var_1 = tip_driver(ride_id="r_9fK2mQ", amount=6)
- query: "What's the luxury fare to the Four Seasons?"
  code: |-
    var_1 = estimate_fare(destination="Four Seasons", tier="luxury")
- query: "Tip 4.50 on trip r_00Ab7 and write \"Thanks for waiting\"."
  code: |-
    var_1 = tip_driver(ride_id="r_00Ab7", amount=4.5, comment="Thanks for waiting")
- query: "Price a standard and an XL to Coors Field."
  code: |-
    var_1 = estimate_fare(destination="Coors Field", tier="standard")
    var_2 = estimate_fare(destination="Coors Field", tier="xl")
- query: "Leave $3 for ride r_71xx and then call me a car to Pier 39."
  code: |-
    var_1 = tip_driver(ride_id="r_71xx", amount=3)
    var_2 = request_ride(destination="Pier 39")
- query: "From Astoria, what are the fares to JFK, LaGuardia and Newark?"
  code: |-
    var_1 = estimate_fare(destination="JFK", pickup="Astoria")
    var_2 = estimate_fare(destination="LaGuardia", pickup="Astoria")
    var_3 = estimate_fare(destination="Newark", pickup="Astoria")
- query: "Order two rides to Cafe Luna, one from 8 Birch Way and one from Westfield Mall."
  code: |-
    var_1 = request_ride(destination="Cafe Luna", pickup="8 Birch Way")
    var_2 = request_ride(destination="Cafe Luna", pickup="Westfield Mall")
- query: "Sign me up to become a driver."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: rider.profile
  description: "Gets the rider's saved places."
  parameters: {}
  returns: {properties: {home_place_id: string, work_place_id: string, rating: number}}
- name: places.search
  description: "Finds places, best match first."
  parameters:
    query: {type: string, required: true, description: "Name or address."}
  returns: {type: array, items: {properties: {place_id: string, address: string}}}
- name: rides.estimate
  description: "Estimates a fare."
  parameters:
    pickup_id: {type: string, required: true, description: "Pickup place ID."}
    dropoff_id: {type: string, required: true, description: "Destination place ID."}
  returns: {properties: {fare: number, minutes: integer}}
- name: rides.request
  description: "Requests a ride."
  parameters:
    pickup_id: {type: string, required: true, description: "Pickup place ID."}
    dropoff_id: {type: string, required: true, description: "Destination place ID."}
    tier: {enum: ["standard", "xl", "luxury"], description: "Default is standard."}
  returns: {properties: {ride_id: string, driver_name: string}}
- name: rides.history
  description: "Lists past rides, latest first."
  parameters:
    city: {type: string, description: "City name."}
    profile: {enum: ["personal", "business"], description: "Billing profile."}
    since: {type: string, format: date, description: "Earliest ride date."}
  returns: {type: array, items: {properties: {ride_id: string, pickup_id: string, dropoff_id: string}}}
- name: rides.tip
  description: "Tips the driver."
  parameters:
    ride_id: {type: string, required: true, description: "Ride ID."}
    amount: {type: number, required: true, description: "Tip in dollars."}
  returns: {properties: {total: number}}
- name: rides.send_receipt
  description: "Emails a receipt."
  parameters:
    ride_id: {type: string, required: true, description: "Ride ID."}
    email: {type: string, required: true, description: "Address to send it to."}
  returns: {properties: {sent: boolean}}
requests:
- query: "Tip $6 on ride rd_5f02c8."
  code: |-
    var_1 = rides.tip(ride_id="rd_5f02c8", amount=6)
- query: "Request an XL from pl_1180 to pl_7743."
  code: |-
    var_1 = rides.request(pickup_id="pl_1180", dropoff_id="pl_7743", tier="xl")
- query: "Which rides have I taken in Baltimore?"
  code: |-
    var_1 = rides.history(city="Baltimore")
- query: "Get me a car from work to home."
  code: |-
    var_1 = rider.profile()
    var_2 = rides.request(pickup_id=var_1.work_place_id, dropoff_id=var_1.home_place_id)
- query: "How much would it be from Union Station to Wrigley Field?"
  code: |-
    var_1 = places.search(query="Union Station")
    var_2 = places.search(query="Wrigley Field")
    var_3 = rides.estimate(pickup_id=var_1[0].place_id, dropoff_id=var_2[0].place_id)
- query: "The driver I just had was wonderful. He waited 10 minutes while I ran back up to the 5th floor for Nana's glasses and never complained. Please add a $15 tip to my last ride."
  code: |-
    var_1 = rides.history()
    var_2 = rides.tip(ride_id=var_1[0].ride_id, amount=15)
- query: "same trip as my last one, but in reverse"
  code: |-
    var_1 = rides.history()
    var_2 = rides.request(pickup_id=var_1[0].dropoff_id, dropoff_id=var_1[0].pickup_id)
- query: "Starting from March 1, 2026, send the receipt for each work ride in Seattle to expenses@example.com."
  code: |-
    var_1 = rides.history(city="Seattle", profile="business", since="2026-03-01")
    for loop_var in var_1:
        temp_1 = rides.send_receipt(ride_id=loop_var.ride_id, email="expenses@example.com")
- query: "Tip $3 on each of my last four personal rides."
  code: |-
    var_1 = rides.history(profile="personal")
    for loop_var in var_1[:4]:
        temp_1 = rides.tip(ride_id=loop_var.ride_id, amount=3)
- query: "Book pl_204 to pl_9915 provided the fare is under $30."
  code: |-
    var_1 = rides.estimate(pickup_id="pl_204", dropoff_id="pl_9915")
    if var_1.fare < 30:
        temp_1 = rides.request(pickup_id="pl_204", dropoff_id="pl_9915")
- query: "What's my rider rating? And email the receipt for rd_77ab10 to lou@example.net."
  code: |-
    var_1 = rider.profile()
    var_2 = rides.send_receipt(ride_id="rd_77ab10", email="lou@example.net")
- query: "I'd like to tip the driver of ride rd_c3319e."
  code: |-
    var_1 = ask_user(question="What is the tip amount?")
    var_2 = rides.tip(ride_id="rd_c3319e", amount=var_1)

tools:
- name: Rides_Search
  description: Seats offered by drivers, cheapest first.
  read_only: true
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
    date: {type: string, format: date, required: true}
    part_of_day: {enum: [morning, afternoon, evening]}
    smoking: {type: boolean}
    luggage: {enum: [backpack, suitcase, bicycle]}
  returns: {type: array, items: {properties: {ride_id: string, driver_id: string, price: number, seats_free: integer}}}
- name: Rides_Join
  description: Take seats in someone's car.
  parameters:
    ride_id: {type: string, required: true}
    seats: {type: integer, default: 1}
- name: Rides_Offer
  description: Advertise a trip that the user will drive.
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
    leaves: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    seats: {type: integer}
    price: {type: number}
    pets: {type: boolean}
    via: {type: "list[string]"}
- name: Bookings_Mine
  description: Seats that the user has booked, newest first.
  read_only: true
  parameters:
    when: {enum: [upcoming, past]}
    to: {type: string, description: Destination}
  returns: {type: array, items: {properties: {booking_id: string, driver_id: string}}}
- name: Bookings_Drop
  parameters:
    booking_id: {type: string, required: true}
- name: Drivers_Profile
  read_only: true
  parameters:
    driver_id: {type: string, required: true}
  returns: {properties: {rating: number, car: string}}
- name: Drivers_Write
  parameters:
    driver_id: {type: string, required: true}
    text: {type: string, required: true}
- name: Drivers_Rate
  parameters:
    driver_id: {type: string, required: true}
    stars: {type: integer, required: true, minimum: 1, maximum: 5}
requests:
- query: "what car should I look out for on my upcoming ride to Nantes"
  code: |-
    var_1 = Bookings_Mine(when="upcoming", to="Nantes")
    var_2 = Drivers_Profile(driver_id=var_1[0].driver_id)
- query: "I need to get to Wrocław from Poznań on Friday after work, say 7 or 8 pm. I've got my bike with me, and with my asthma it has to be a car where nobody lights up."
  context: "Today is Tuesday 2025-04-22."
  code: var_1 = Rides_Search(from="Poznań", to="Wrocław", date="2025-04-25", part_of_day="evening", smoking=False, luggage="bicycle")
- query: "RD-661, me plus two"
  code: var_1 = Rides_Join(ride_id="RD-661", seats=3)
- query: "when's the last train to Lille"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cheapest Seville to Faro on 2026-06-02, grab it"
  code: |-
    var_1 = Rides_Search(from="Seville", to="Faro", date="2026-06-02")
    var_2 = Rides_Join(ride_id=var_1[0].ride_id)
- query: "broke my foot, I won't be making any of the trips I've got coming"
  code: |-
    var_1 = Bookings_Mine(when="upcoming")
    for loop_var in var_1:
        temp_1 = Bookings_Drop(booking_id=loop_var.booking_id)
- query: "dr_40 top marks, dr_52 the lowest possible"
  code: |-
    var_1 = Drivers_Rate(driver_id="dr_40", stars=5)
    var_2 = Drivers_Rate(driver_id="dr_52", stars=1)
- query: "anyone going Turin to Genoa?"
  code: |-
    var_1 = ask_user(question="What is the date of travel?")
    var_2 = Rides_Search(from="Turin", to="Genoa", date=var_1)
- query: "Driving to my parents' in Hamburg on 23 December 2025, setting off from Munich at quarter to six in the morning and passing through Nuremberg and Kassel. It's nearly 800 km so I'd like company: three places at 38 each, no animals."
  code: var_1 = Rides_Offer(from="Munich", to="Hamburg", leaves="2025-12-23 05:45", seats=3, price=38.0, pets=False, via=["Nuremberg", "Kassel"])
- messages:
  - {role: user, content: "cancel BK-7 and take 2 seats on RD-90"}
  - role: assistant
    content: |-
      var_1 = Bookings_Drop(booking_id="BK-7")
      var_2 = Rides_Join(ride_id="RD-90", seats=2)
  query: |-
    Result of Bookings_Drop: null
    Error in Rides_Join: the driver reposted this trip as RD-94
  code: var_1 = Rides_Join(ride_id="RD-94", seats=2)
- query: "tell the driver of my last completed trip \"I think my scarf is on your back seat\""
  code: |-
    var_1 = Bookings_Mine(when="past")
    var_2 = Drivers_Write(driver_id=var_1[0].driver_id, text="I think my scarf is on your back seat")
- query: "where is dr_18's car right now, he's late"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Join RD-305 as long as its driver, dr_77, is rated above 4.5"
  code: |-
    var_1 = Drivers_Profile(driver_id="dr_77")
    if var_1.rating > 4.5:
        temp_1 = Rides_Join(ride_id="RD-305")
- query: "Brno to Vienna on 2024-09-06 and back two days later"
  code: |-
    var_1 = Rides_Search(from="Brno", to="Vienna", date="2024-09-06")
    var_2 = Rides_Search(from="Vienna", to="Brno", date="2024-09-08")
- query: "BK-230 plans changed"
  code: var_1 = Bookings_Drop(booking_id="BK-230")
- messages:
  - {role: user, content: "Lyon to Dijon 2025-03-09"}
  - {role: assistant, content: 'var_1 = Rides_Search(from="Lyon", to="Dijon", date="2025-03-09")'}
  context: 'Result of Rides_Search: [{"ride_id": "RD-11", "driver_id": "dr_3", "price": 9.0, "seats_free": 1}, {"ride_id": "RD-28", "driver_id": "dr_64", "price": 13.0, "seats_free": 3}]'
  query: "there are two of us, book"
  code: var_1 = Rides_Join(ride_id="RD-28", seats=2)
- query: "ask the three cheapest drivers doing Split to Zagreb on 1 Aug 2027 \"Room for a cello?\""
  code: |-
    var_1 = Rides_Search(from="Split", to="Zagreb", date="2027-08-01")
    for loop_var in var_1[0:3]:
        temp_1 = Drivers_Write(driver_id=loop_var.driver_id, text="Room for a cello?")
- query: "rate the guy who drove me to Bilbao"
  code: |-
    var_1 = Bookings_Mine(when="past", to="Bilbao")
    var_2 = ask_user(question="What is the number of stars?")
    var_3 = Drivers_Rate(driver_id=var_1[0].driver_id, stars=var_2)
- query: "is dr_209 any good"
  code: var_1 = Drivers_Profile(driver_id="dr_209")
- query: "We want the car to ourselves. Take every free seat on the cheapest Cluj to Sibiu ride on 2026-10-11."
  code: |-
    var_1 = Rides_Search(from="Cluj", to="Sibiu", date="2026-10-11")
    var_2 = Rides_Join(ride_id=var_1[0].ride_id, seats=var_1[0].seats_free)
- query: "pay out what I've earned from driving"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm at the wheel Leeds to York tomorrow 5pm, anyone can tag along"
  context: "Today is Sunday 2023-04-30."
  code: var_1 = Rides_Offer(from="Leeds", to="York", leaves="2023-05-01 17:00")
- query: "dr_6: four stars, and send her \"thanks for waiting\""
  code: |-
    var_1 = Drivers_Rate(driver_id="dr_6", stars=4)
    var_2 = Drivers_Write(driver_id="dr_6", text="thanks for waiting")
- messages:
  - {role: user, content: "rides from Porto on 2025-11-14"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the destination?")
      var_2 = Rides_Search(from="Porto", to=var_1, date="2025-11-14")
  query: "Coimbra, before lunch ideally"
  code: var_1 = Rides_Search(from="Porto", to="Coimbra", date="2025-11-14", part_of_day="morning")

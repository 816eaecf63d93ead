tools:
- name: savedPlace
  description: Street address of one of the rider's saved places.
  read_only: true
  parameters:
    label: {enum: [home, work, gym, school], required: true}
  returns: {type: string}
- name: quoteFare
  description: Price and wait, without ordering.
  read_only: true
  parameters:
    dropoff: {type: string, required: true, description: Address or landmark}
    pickup: {type: string, description: Defaults to where the rider is}
    tier: {enum: [economy, xl, luxury, wheelchair], description: xl seats five or six}
  returns: {properties: {fare: number, etaMinutes: integer}}
- name: rideNow
  description: Order a car straight away.
  parameters:
    dropoff: {type: string, required: true, description: Address or landmark}
    pickup: {type: string, description: Defaults to where the rider is}
    tier: {enum: [economy, xl, luxury, wheelchair], description: xl seats five or six}
    via: {type: array, items: {type: string}, description: Stops on the way}
  returns: {properties: {rideId: string}}
- name: rideLater
  description: Book a car in advance.
  parameters:
    pickup: {type: string, required: true}
    dropoff: {type: string, required: true}
    at: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    childSeats: {type: integer}
  returns: {properties: {rideId: string}}
- name: myRides
  description: Latest first.
  read_only: true
  parameters:
    status: {enum: [scheduled, active, completed], required: true}
  returns: {type: array, items: {properties: {rideId: string, fareCents: integer, rated: boolean}}}
- name: cancelRide
  parameters:
    rideId: {type: string, required: true}
- name: tipDriver
  parameters:
    rideId: {type: string, required: true}
    cents: {type: integer, required: true}
- name: rateRide
  parameters:
    rideId: {type: string, required: true}
    stars: {type: integer, required: true, minimum: 1, maximum: 5}
- name: shareTrip
  description: Text a live tracking link.
  parameters:
    rideId: {type: string, required: true}
    phone: {type: string, required: true}
requests:
- query: "get me home"
  code: |-
    var_1 = savedPlace(label="home")
    var_2 = rideNow(dropoff=var_1)
- query: "six of us going to Riverside Arena, need a car now"
  code: var_1 = rideNow(dropoff="Riverside Arena", tier="xl")
- query: "three fifty for the driver on rd_812"
  code: var_1 = tipDriver(rideId="rd_812", cents=350)
- query: "how much to Union Station in the cheap one vs the fancy one"
  code: |-
    var_1 = quoteFare(dropoff="Union Station", tier="economy")
    var_2 = quoteFare(dropoff="Union Station", tier="luxury")
- query: "switch my payment to the amex"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our flight is at 7:40 tomorrow, so working backwards we need collecting from 18 Alder Close at twenty to five in the morning, going to Terminal 2. The toddler and the baby will each need a proper seat."
  context: "Today is Friday 2025-10-31."
  code: |-
    var_1 = rideLater(pickup="18 Alder Close", dropoff="Terminal 2", at="2025-11-01 04:40", childSeats=2)
- query: "cab to Mercado Central but only if it's less than 15"
  code: |-
    var_1 = quoteFare(dropoff="Mercado Central")
    if var_1.fare < 15:
        temp_1 = rideNow(dropoff="Mercado Central")
- query: "last driver was lovely, five stars"
  code: |-
    var_1 = myRides(status="completed")
    var_2 = rateRide(rideId=var_1[0].rideId, stars=5)
- messages:
  - {role: user, content: "what would it cost from Pier 9 to the Botanic Garden"}
  - {role: assistant, content: 'var_1 = quoteFare(dropoff="Botanic Garden", pickup="Pier 9")'}
  query: "fine do it"
  code: var_1 = rideNow(dropoff="Botanic Garden", pickup="Pier 9")
- query: "scrap all the rides i booked ahead"
  code: |-
    var_1 = myRides(status="scheduled")
    for loop_var in var_1:
        temp_1 = cancelRide(rideId=loop_var.rideId)
- query: "It's nearly 2 in the morning and my flatmate made me promise she could follow the car on the map the whole way. Her number is 555-0177. Order me one to 40 Quince Street and let her see it."
  code: |-
    var_1 = rideNow(dropoff="40 Quince Street")
    var_2 = shareTrip(rideId=var_1.rideId, phone="555-0177")
- query: "i need a taxi"
  code: |-
    var_1 = ask_user(question="What is the dropoff address?")
    var_2 = rideNow(dropoff=var_1)
- query: "rd_55 gets 4 stars and two bucks"
  code: |-
    var_1 = rateRide(rideId="rd_55", stars=4)
    var_2 = tipDriver(rideId="rd_55", cents=200)
- query: "tell my driver im at the side entrance"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "car to Lotus Karaoke, swinging by 7 Birch Way and then Dong Fang Market first"
  code: var_1 = rideNow(dropoff="Lotus Karaoke", via=["7 Birch Way", "Dong Fang Market"])
- query: "monday 8am home to the office"
  context: "Today is Saturday 2026-01-10."
  code: |-
    var_1 = savedPlace(label="home")
    var_2 = savedPlace(label="work")
    var_3 = rideLater(pickup=var_1, dropoff=var_2, at="2026-01-12 08:00")
- query: "The app keeps nagging me about trips from months back that I never gave a score to. None of them was bad as far as I can recall, so just give 5 to each finished ride that hasn't got a rating."
  code: |-
    var_1 = myRides(status="completed")
    for loop_var in var_1:
        if not loop_var.rated:
            temp_1 = rateRide(rideId=loop_var.rideId, stars=5)
- query: "quanto custa até a Estação da Luz num carro pra cadeirante?"
  code: var_1 = quoteFare(dropoff="Estação da Luz", tier="wheelchair")
- query: "let 555-0110 and 555-0163 track rd_340"
  code: |-
    var_1 = shareTrip(rideId="rd_340", phone="555-0110")
    var_2 = shareTrip(rideId="rd_340", phone="555-0163")
- query: "how do i sign up to drive for you guys"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "got a lift from a mate, dont need rd_671"
  code: var_1 = cancelRide(rideId="rd_671")
- query: "tip a tenth of the fare on my last finished trip, round it to whole cents"
  code: |-
    var_1 = myRides(status="completed")
    var_2 = tipDriver(rideId=var_1[0].rideId, cents=round(var_1[0].fareCents / 10))
- messages:
  - {role: user, content: "tip rd_19"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the tip amount?\")\nvar_2 = tipDriver(rideId=\"rd_19\", cents=var_1)"}
  query: "a fiver"
  code: var_1 = tipDriver(rideId="rd_19", cents=500)
- query: "what address have u got for the kids' school"
  context: "Today is Tuesday 2023-05-09."
  code: var_1 = savedPlace(label="school")

tools:
- name: horse_by_name
  description: Gives the record of a horse from its stable name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name that the horse goes by.}
  returns: {properties: {horse_id: string, resting: boolean}}
- name: rider_by_name
  description: Gives the ID of a client.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The client's name.}
  returns: {type: string}
- name: book_ride
  description: Books a ride for a client.
  parameters:
    rider_id: {type: string, required: true, description: "The client's ID, for example RI-001."}
    date: {type: string, format: date, required: true, description: The day of the ride.}
    activity: {enum: [flatwork, jumping, hack, lead_rein], description: "What they will do. A hack is a ride in the countryside."}
    horse_id: {type: string, description: "A particular horse, for example HO-01."}
  returns: {properties: {ride_id: string}}
- name: cancel_ride
  description: Cancels one ride.
  parameters:
    ride_id: {type: string, required: true, description: "The ride's ID, for example RD-1000."}
  returns: {type: boolean}
- name: rides_on
  description: Lists the rides of a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true, description: The day to list.}
  returns: {type: array, items: {properties: {ride_id: string, outdoors: boolean}}}
- name: get_feed
  description: Shows a horse's daily hard feed.
  read_only: true
  parameters:
    horse_id: {type: string, required: true, description: "The horse's ID, for example HO-01."}
  returns: {properties: {grams: integer}}
- name: set_feed
  description: Changes a horse's daily hard feed.
  parameters:
    horse_id: {type: string, required: true, description: "The horse's ID, for example HO-01."}
    grams: {type: integer, required: true, description: The daily amount in grams.}
  returns: {type: boolean}
- name: rest_horse
  description: Takes a horse out of work for some days.
  parameters:
    horse_id: {type: string, required: true, description: "The horse's ID, for example HO-01."}
    days: {type: integer, required: true, description: The number of days off.}
  returns: {properties: {back_on: string}}
requests:
- query: "What's Biscuit being fed?"
  code: |-
    var_1 = horse_by_name(name="Biscuit")
    var_2 = get_feed(horse_id=var_1.horse_id)
- query: "What's HO-36 being fed?"
  code: var_1 = get_feed(horse_id="HO-36")
- query: "HO-52 goes on to 1.5 kg a day."
  code: var_1 = set_feed(horse_id="HO-52", grams=1500)
- query: "HO-52 goes on to 750 g a day."
  code: var_1 = set_feed(horse_id="HO-52", grams=750)
- query: "RI-284 has been going round the arena all winter and says she's ready for a change. On 2025-05-10 she'd love to get out along the lanes and through the woods."
  code: var_1 = book_ride(rider_id="RI-284", date="2025-05-10", activity="hack")
- query: "RI-284 has been going round the arena all winter and says she's ready for a change. On 2025-05-10 she'd love to have a go over some fences."
  code: var_1 = book_ride(rider_id="RI-284", date="2025-05-10", activity="jumping")
- query: "Storm coming tomorrow. Cancel all the rides."
  context: "Today is Friday 2023-12-08."
  code: |-
    var_1 = rides_on(date="2023-12-09")
    for loop_var in var_1:
        temp_1 = cancel_ride(ride_id=loop_var.ride_id)
- query: "Storm coming tomorrow. Cancel any rides that are outdoors."
  context: "Today is Friday 2023-12-08."
  code: |-
    var_1 = rides_on(date="2023-12-09")
    for loop_var in var_1:
        if loop_var.outdoors:
            temp_1 = cancel_ride(ride_id=loop_var.ride_id)
- query: "Give HO-19 a week off."
  code: var_1 = rest_horse(horse_id="HO-19", days=7)
- query: "Give HO-19 some time off."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = rest_horse(horse_id="HO-19", days=var_1)
- query: "Ride for RI-730 on 2026-08-03, on HO-44."
  code: var_1 = book_ride(rider_id="RI-730", date="2026-08-03", horse_id="HO-44")
- query: "Ride for RI-730 on 2026-08-03, on any horse."
  code: var_1 = book_ride(rider_id="RI-730", date="2026-08-03")
- query: "HO-27 did three shows in a row and came back looking thoroughly fed up with all of us. Rest him for 10 days and drop his feed to 600 g."
  code: |-
    var_1 = rest_horse(horse_id="HO-27", days=10)
    var_2 = set_feed(horse_id="HO-27", grams=600)
- query: "HO-27 did three shows in a row and came back looking thoroughly fed up with all of us. Rest him for 10 days and leave his feed at 600 g."
  code: var_1 = rest_horse(horse_id="HO-27", days=10)
- query: "Book the farrier for HO-63 on 2024-07-22."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Book RI-58 for HO-63 on 2024-07-22."
  code: var_1 = book_ride(rider_id="RI-58", date="2024-07-22", horse_id="HO-63")
- query: "RI-415 would like to ride on Sunday."
  context: "Today is Thursday 2027-09-16."
  code: var_1 = book_ride(rider_id="RI-415", date="2027-09-19")
- query: "Freya Holm would like to ride on Sunday."
  context: "Today is Thursday 2027-09-16."
  code: |-
    var_1 = rider_by_name(name="Freya Holm")
    var_2 = book_ride(rider_id=var_1, date="2027-09-19")
- query: "Is Captain on rest?"
  code: var_1 = horse_by_name(name="Captain")
- query: "Put Captain on rest, 3 days."
  code: |-
    var_1 = horse_by_name(name="Captain")
    var_2 = rest_horse(horse_id=var_1.horse_id, days=3)
- query: "If Juno is resting, RD-3872 can't go ahead, so take it out."
  code: |-
    var_1 = horse_by_name(name="Juno")
    if var_1.resting:
        temp_1 = cancel_ride(ride_id="RD-3872")
- query: "Juno is resting, RD-3872 can't go ahead, so take it out."
  code: var_1 = cancel_ride(ride_id="RD-3872")
- query: "what rides are on for 2028-04-15"
  code: var_1 = rides_on(date="2028-04-15")
- query: "what's the weather for the rides on 2028-04-15"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: hotels.near
  description: Hotels in a city, best rated first.
  read_only: true
  parameters:
    city: {type: string, required: true}
    minStars: {type: integer, minimum: 1, maximum: 5}
    maxNightly: {type: number}
    amenities: {type: array, items: {enum: [pool, parking, pets, gym, breakfast, step_free]}}
  returns: {properties: {results: {type: array, items: {properties: {hotelId: string, nightly: number}}}}}
- name: hotels.byName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {hotelId: string, stars: integer}}
- name: hotels.reviews
  read_only: true
  parameters:
    hotelId: {type: string, required: true}
    about: {enum: [noise, cleanliness, staff, location]}
- name: stays.book
  parameters:
    hotelId: {type: string, required: true}
    checkIn: {type: string, format: date, required: true}
    nights: {type: integer, required: true}
    guests: {type: object, properties: {adults: integer, childAges: "list[integer]"}, description: "adults, and childAges as a list if there are children"}
    refundable: {type: boolean}
  returns: {type: string, description: Stay reference}
- name: stays.mine
  description: My stays, in date order.
  read_only: true
  parameters:
    when: {enum: [past, current, upcoming], required: true}
  returns: {type: array, items: {properties: {ref: string, hotelId: string, refundable: boolean}}}
- name: stays.cancel
  parameters:
    ref: {type: string, required: true}
- name: stays.lateCheckout
  parameters:
    ref: {type: string, required: true}
    until: {type: string, required: true, description: "12-hour time like 1:30 PM"}
- name: stays.messageDesk
  description: Write to reception.
  parameters:
    ref: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "somewhere in Ghent that takes dogs and has a place for the car, 140 a night tops"
  code: var_1 = hotels.near(city="Ghent", maxNightly=140.0, amenities=["pets", "parking"])
- query: "can i keep the room im in til 14:00"
  code: |-
    var_1 = stays.mine(when="current")
    var_2 = stays.lateCheckout(ref=var_1[0].ref, until="2:00 PM")
- query: "is H-402 loud? and H-77?"
  code: |-
    var_1 = hotels.reviews(hotelId="H-402", about="noise")
    var_2 = hotels.reviews(hotelId="H-77", about="noise")
- query: "We've settled on H-1180 after about 30 open tabs. We'd arrive this Friday and leave on Monday morning. It's me, my husband and the twins, who've just turned 6, and with kids that age I want a rate we can get back if someone's ill."
  context: "Today is Tuesday 2025-04-08."
  code: |-
    var_1 = stays.book(hotelId="H-1180", checkIn="2025-04-11", nights=3, guests={"adults": 2, "childAges": [6, 6]}, refundable=True)
- query: "how many loyalty points have i got"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "money's tight. cancel every future stay that's refundable"
  code: |-
    var_1 = stays.mine(when="upcoming")
    for loop_var in var_1:
        if loop_var.refundable:
            temp_1 = stays.cancel(ref=loop_var.ref)
- query: "tell reception on S-5521: two more pillows please"
  code: var_1 = stays.messageDesk(ref="S-5521", text="two more pillows please")
- query: "Hotel Miramar, just tonight"
  context: "Today is Saturday 2023-10-21."
  code: |-
    var_1 = hotels.byName(name="Hotel Miramar")
    var_2 = stays.book(hotelId=var_1.hotelId, checkIn="2023-10-21", nights=1)
- messages:
  - {role: user, content: "hotels in Hue with a pool"}
  - {role: assistant, content: 'var_1 = hotels.near(city="Hue", amenities=["pool"])'}
  context: 'Result of hotels.near: {"results": [{"hotelId": "H-610", "nightly": 95.0}, {"hotelId": "H-233", "nightly": 41.0}, {"hotelId": "H-871", "nightly": 68.0}]}'
  query: "cheapest one, a week from 2026-11-02"
  code: var_1 = stays.book(hotelId="H-233", checkIn="2026-11-02", nights=7)
- query: "My mother uses a wheelchair and the last place we tried had 14 stairs up to the front door, which nobody had thought to mention. What is there in Bath, four stars or better, that she can actually get into?"
  code: var_1 = hotels.near(city="Bath", minStars=4, amenities=["step_free"])
- query: "book H-19 from 2024-12-27"
  code: |-
    var_1 = ask_user(question="What is the number of nights?")
    var_2 = stays.book(hotelId="H-19", checkIn="2024-12-27", nights=var_1)
- query: "what do people say about the top 3 in Tbilisi"
  code: |-
    var_1 = hotels.near(city="Tbilisi")
    for loop_var in var_1.results[0:3]:
        temp_1 = hotels.reviews(hotelId=loop_var.hotelId)
- query: "rent me a car at the airport for the same days as S-880"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "compare Porto and Braga for under 90"
  code: |-
    var_1 = hotels.near(city="Porto", maxNightly=90.0)
    var_2 = hotels.near(city="Braga", maxNightly=90.0)
- query: "is the Golden Heron dirty according to ppl who stayed"
  code: |-
    var_1 = hotels.byName(name="Golden Heron")
    var_2 = hotels.reviews(hotelId=var_1.hotelId, about="cleanliness")
- query: "not going to make S-3017 after all, call it off"
  code: var_1 = stays.cancel(ref="S-3017")
- query: "Our ferry doesn't dock until very late, so once there's a booking the hotel needs to be told \"arriving after midnight, please hold the room\". The place is H-56, for two nights starting 9 June 2027."
  code: |-
    var_1 = stays.book(hotelId="H-56", checkIn="2027-06-09", nights=2)
    var_2 = stays.messageDesk(ref=var_1, text="arriving after midnight, please hold the room")
- query: "où est-ce que j'ai déjà séjourné ?"
  code: var_1 = stays.mine(when="past")
- query: "anything in Tromsø at 100 or less? if there's nothing try 160"
  code: |-
    var_1 = hotels.near(city="Tromsø", maxNightly=100.0)
    if len(var_1.results) == 0:
        temp_1 = hotels.near(city="Tromsø", maxNightly=160.0)
- query: "checkout at noon for S-41 and half twelve for S-42"
  code: |-
    var_1 = stays.lateCheckout(ref="S-41", until="12:00 PM")
    var_2 = stays.lateCheckout(ref="S-42", until="12:30 PM")
- query: "what's the tourist tax per night in venice these days"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "love the hotel im at rn. book it again for a fortnight from the first of next month"
  context: "Today is Thursday 2026-05-14."
  code: |-
    var_1 = stays.mine(when="current")
    var_2 = stays.book(hotelId=var_1[0].hotelId, checkIn="2026-06-01", nights=14)
- messages:
  - {role: user, content: "late checkout 4pm on S-909"}
  - {role: assistant, content: 'var_1 = stays.lateCheckout(ref="S-909", until="4:00 PM")'}
  query: "Error in stays.lateCheckout: this hotel allows checkout no later than 13:00"
  code: |-
    var_1 = stays.lateCheckout(ref="S-909", until="1:00 PM")
- query: "how many stars has Ryokan Kikusui got"
  code: var_1 = hotels.byName(name="Ryokan Kikusui")

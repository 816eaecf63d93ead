tools:
- name: FindRestaurants
  description: Browse by criteria. Highest rated first.
  read_only: true
  parameters:
    area: {type: string, required: true}
    cuisine: {enum: [italian, japanese, indian, mexican, ethiopian, seafood, steak]}
    price: {enum: [$, $$, $$$], description: From cheap to splurge}
    features: {type: array, items: {enum: [outdoor, high_chairs, byob, live_music]}}
  returns: {type: array, items: {properties: {venue: integer, name: string}}}
- name: VenueNumber
  description: The number of a restaurant whose name is known.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: GetMenu
  read_only: true
  parameters:
    venue: {type: integer, required: true}
    section: {enum: [food, wine, dessert, kids]}
- name: OpenSlots
  description: Free tables on a day, earliest first.
  read_only: true
  parameters:
    venue: {type: integer, required: true}
    day: {type: string, format: date, required: true}
    covers: {type: integer, required: true, description: Number of diners}
  returns: {type: array, items: {type: string}, description: Times}
- name: ReserveTable
  parameters:
    venue: {type: integer, required: true}
    day: {type: string, format: date, required: true}
    time: {type: string, required: true, description: "HH:MM"}
    covers: {type: integer, required: true, description: Number of diners}
    occasion: {enum: [birthday, anniversary, business]}
    note: {type: string}
  returns: {properties: {code: string}}
- name: JoinWaitlist
  parameters:
    venue: {type: integer, required: true}
    day: {type: string, format: date, required: true}
    covers: {type: integer, required: true}
- name: MyReservations
  description: Coming reservations, soonest first.
  read_only: true
  returns: {type: array, items: {properties: {code: string, venue: integer, day: string, covers: integer}}}
- name: AmendReservation
  parameters:
    code: {type: string, required: true}
    time: {type: string, description: "HH:MM"}
    covers: {type: integer}
- name: ReleaseTable
  description: Cancel a reservation.
  parameters:
    code: {type: string, required: true}
requests:
- query: "cheap tacos in Pilsen where we can sit outside"
  code: var_1 = FindRestaurants(area="Pilsen", cuisine="mexican", price="$", features=["outdoor"])
- query: "Trattoria Nonna tonight at 8, me plus three"
  context: "Today is Friday 2024-01-19."
  code: |-
    var_1 = VenueNumber(name="Trattoria Nonna")
    var_2 = ReserveTable(venue=var_1, day="2024-01-19", time="20:00", covers=4)
- query: "two more ppl are joining for my next booking"
  code: |-
    var_1 = MyReservations()
    var_2 = AmendReservation(code=var_1[0].code, covers=var_1[0].covers + 2)
- query: "get 208 to deliver a lasagne to my flat"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wine list and puddings for 315"
  code: |-
    var_1 = GetMenu(venue=315, section="wine")
    var_2 = GetMenu(venue=315, section="dessert")
- query: "Venue 77 is almost impossible to get into since that review came out. See if they have anything for 2 on 2025-02-14 and take the earliest table if they do. If it's all gone, put our names down in case someone drops out."
  code: |-
    var_1 = OpenSlots(venue=77, day="2025-02-14", covers=2)
    if len(var_1) > 0:
        temp_1 = ReserveTable(venue=77, day="2025-02-14", time=var_1[0], covers=2)
    else:
        temp_2 = JoinWaitlist(venue=77, day="2025-02-14", covers=2)
- query: "stuck in traffic, push KQ42 to quarter to nine tonight"
  code: |-
    var_1 = AmendReservation(code="KQ42", time="20:45")
- messages:
  - {role: user, content: "anything at 540 for five on 2026-07-04?"}
  - {role: assistant, content: 'var_1 = OpenSlots(venue=540, day="2026-07-04", covers=5)'}
  context: 'Result of OpenSlots: ["17:15", "19:30", "21:45"]'
  query: "middle one"
  code: |-
    var_1 = ReserveTable(venue=540, day="2026-07-04", time="19:30", covers=5)
- query: "Mum turns 80 on Sunday and we'd like lunch at number 129 at half past twelve. There will be seven adults and two children, all needing a seat. Please pass on the note \"she is hard of hearing, quiet corner please\"."
  context: "Today is Tuesday 2027-10-05."
  code: |-
    var_1 = ReserveTable(venue=129, day="2027-10-10", time="12:30", covers=9, occasion="birthday", note="she is hard of hearing, quiet corner please")
- query: "what can the little ones eat at Blue Lantern"
  code: |-
    var_1 = VenueNumber(name="Blue Lantern")
    var_2 = GetMenu(venue=var_1, section="kids")
- query: "table at 88 on 2024-06-12 at 7pm"
  code: |-
    var_1 = ask_user(question="What is the number of diners?")
    var_2 = ReserveTable(venue=88, day="2024-06-12", time="19:00", covers=var_1)
- query: "got the flu, cancel whatever i have on tomorrow"
  context: "Today is Wednesday 2023-02-15."
  code: |-
    var_1 = MyReservations()
    for loop_var in var_1:
        if loop_var.day == "2023-02-16":
            temp_1 = ReleaseTable(code=loop_var.code)
- query: "what hygiene score did Blue Lantern get from the council"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sushi or curry in Soho, show me both"
  code: |-
    var_1 = FindRestaurants(area="Soho", cuisine="japanese")
    var_2 = FindRestaurants(area="Soho", cuisine="indian")
- query: "wo hab ich nochmal reserviert?"
  code: var_1 = MyReservations()
- query: "menu of the best fish place in Leith"
  code: |-
    var_1 = FindRestaurants(area="Leith", cuisine="seafood")
    var_2 = GetMenu(venue=var_1[0].venue)
- query: "we're not coming, ZP19"
  code: var_1 = ReleaseTable(code="ZP19")
- query: "My old flatmates are over on 8 November 2025 and we always used to go for injera, so it has to be that. Check each Ethiopian place in Kreuzberg for free tables for the 6 of us that day."
  code: |-
    var_1 = FindRestaurants(area="Kreuzberg", cuisine="ethiopian")
    for loop_var in var_1:
        temp_1 = OpenSlots(venue=loop_var.venue, day="2025-11-08", covers=6)
- query: "solo diner, what times has 61 got on new years eve"
  context: "Today is Monday 2026-12-14."
  code: var_1 = OpenSlots(venue=61, day="2026-12-31", covers=1)
- query: "waitlist the two of us at 14 and at 402 for 2028-05-20"
  code: |-
    var_1 = JoinWaitlist(venue=14, day="2028-05-20", covers=2)
    var_2 = JoinWaitlist(venue=402, day="2028-05-20", covers=2)
- query: "split last night's bill 4 ways and charge my share"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lemme see the wine list at wherever i'm booked next"
  code: |-
    var_1 = MyReservations()
    var_2 = GetMenu(venue=var_1[0].venue, section="wine")
- messages:
  - {role: user, content: "make TT08 for 6"}
  - {role: assistant, content: 'var_1 = AmendReservation(code="TT08", covers=6)'}
  query: "sorry, Ines just bailed. one fewer"
  code: var_1 = AmendReservation(code="TT08", covers=5)
- query: "I got my bonus today and for once I honestly don't care what it costs, the dearer the better. I'm picturing a huge ribeye with somebody playing the piano in the corner. Is there anything like that in Midtown?"
  code: var_1 = FindRestaurants(area="Midtown", cuisine="steak", price="$$$", features=["live_music"])

tools:
- name: rooms.available
  description: "Free meeting rooms, smallest first."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    start: {type: string, format: time, required: true, description: "24-hour HH:MM"}
    end: {type: string, format: time, required: true}
    people: {type: integer}
    kit: {type: array, items: {enum: [screen, whiteboard, video_bar, hearing_loop]}}
  returns: {type: array, items: {properties: {room: string, seats: integer}}}
- name: rooms.reserve
  parameters:
    room: {type: string, required: true, description: Room name}
    date: {type: string, format: date, required: true}
    start: {type: string, format: time, required: true}
    end: {type: string, format: time, required: true}
  returns: {properties: {ref: string}}
- name: desks.reserve
  description: Take a hot desk for a day.
  parameters:
    date: {type: string, format: date, required: true}
    floor: {type: integer}
    standing: {type: boolean}
    quiet_zone: {type: boolean}
  returns: {properties: {ref: string}}
- name: bookings.mine
  description: "My upcoming bookings, soonest first."
  read_only: true
  parameters:
    type: {enum: [room, desk]}
  returns: {type: array, items: {properties: {ref: string, date: string}}}
- name: bookings.release
  parameters:
    ref: {type: string, required: true}
- name: catering.order
  description: Have refreshments brought to a booked room.
  parameters:
    ref: {type: string, required: true}
    menu: {enum: [hot_drinks, pastries, lunch], required: true}
    heads: {type: integer, required: true}
    diets: {type: array, items: {enum: [vegan, halal, kosher, gluten_free]}}
- name: colleague.in_office
  description: Where a colleague sits on a day.
  read_only: true
  parameters:
    name: {type: string, required: true}
    date: {type: string, format: date, required: true}
  returns: {properties: {present: boolean, floor: integer}}
requests:
- query: "desk for tomorrow, somewhere nobody's on calls, and one I can raise, my back is killing me"
  context: "Today is Monday 2026-01-26."
  code: var_1 = desks.reserve(date="2026-01-27", standing=True, quiet_zone=True)
- query: "Grab the smallest room that fits 7 on 5 May 2025 from 2 to 3:30pm."
  code: |-
    var_1 = rooms.available(date="2025-05-05", start="14:00", end="15:30", people=7)
    var_2 = rooms.reserve(room=var_1[0].room, date="2025-05-05", start="14:00", end="15:30")
- query: "I'm going fully remote, give up all my desks"
  code: |-
    var_1 = bookings.mine(type="desk")
    for loop_var in var_1:
        temp_1 = bookings.release(ref=loop_var.ref)
- query: "It's freezing in Kilimanjaro, turn the heat up"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For booking BK-310 there'll be me, my manager and six people from the client, over midday, so we had better feed them properly. One of them eats halal and another is coeliac."
  code: var_1 = catering.order(ref="BK-310", menu="lunch", heads=8, diets=["halal", "gluten_free"])
- query: "Third floor desks on 8, 9 and 11 September 2025"
  code: |-
    var_1 = desks.reserve(date="2025-09-08", floor=3)
    var_2 = desks.reserve(date="2025-09-09", floor=3)
    var_3 = desks.reserve(date="2025-09-11", floor=3)
- query: "Get me a desk on the same floor as Oyelaran on 2027-04-20"
  code: |-
    var_1 = colleague.in_office(name="Oyelaran", date="2027-04-20")
    var_2 = desks.reserve(date="2027-04-20", floor=var_1.floor)
- query: "Book Fjord for 90 minutes from 10 on 3 Dec 2024"
  code: var_1 = rooms.reserve(room="Fjord", date="2024-12-03", start="10:00", end="11:30")
- query: "tea and coffee for BK-88 please"
  code: |-
    var_1 = ask_user(question="What is the number of people?")
    var_2 = catering.order(ref="BK-88", menu="hot_drinks", heads=var_1)
- query: "It's only worth the 70 minute commute on Thursday if Annika is there. If she is, book me a desk."
  context: "Today is Tuesday 2023-06-06."
  code: |-
    var_1 = colleague.in_office(name="Annika", date="2023-06-08")
    if var_1.present:
        temp_1 = desks.reserve(date="2023-06-08")
- query: "One of our interviewees wears hearing aids, and we'll also want something to draw on. What's free on 17 February 2026 between nine and noon?"
  code: var_1 = rooms.available(date="2026-02-17", start="09:00", end="12:00", kit=["hearing_loop", "whiteboard"])
- query: "Reserve a parking space for my visitor"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "are Bashir and Colette in today"
  context: "Today is Wednesday 2028-03-15."
  code: |-
    var_1 = colleague.in_office(name="Bashir", date="2028-03-15")
    var_2 = colleague.in_office(name="Colette", date="2028-03-15")
- query: "Croissants and such for 15 in Atrium, which you'll need to book first: 1 July 2025, 8 to 9."
  code: |-
    var_1 = rooms.reserve(room="Atrium", date="2025-07-01", start="08:00", end="09:00")
    var_2 = catering.order(ref=var_1.ref, menu="pastries", heads=15)
- query: "don't need BK-1207 after all"
  code: var_1 = bookings.release(ref="BK-1207")
- messages:
  - {role: user, content: "rooms free 2026-06-10, 13:00-14:00"}
  - {role: assistant, content: 'var_1 = rooms.available(date="2026-06-10", start="13:00", end="14:00")'}
  context: 'Result of rooms.available: [{"room": "Nook", "seats": 3}, {"room": "Baobab", "seats": 10}]'
  query: "there are 6 of us, take whichever fits"
  code: var_1 = rooms.reserve(room="Baobab", date="2026-06-10", start="13:00", end="14:00")
- query: "Cancel my next meeting room"
  code: |-
    var_1 = bookings.mine(type="room")
    var_2 = bookings.release(ref=var_1[0].ref)
- query: "My pass won't open the door on level 4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The trains are on strike on 2025-10-14, so I won't be coming in at all. Free up anything I hold for that date and leave the other days be."
  code: |-
    var_1 = bookings.mine()
    for loop_var in var_1:
        if loop_var.date == "2025-10-14":
            temp_1 = bookings.release(ref=loop_var.ref)
- query: "what have I got booked"
  code: var_1 = bookings.mine()
- query: "We're splitting into two groups on 21 March 2024, 3 till 5 in the afternoon. Hold both Cedar and Maple."
  code: |-
    var_1 = rooms.reserve(room="Cedar", date="2024-03-21", start="15:00", end="17:00")
    var_2 = rooms.reserve(room="Maple", date="2024-03-21", start="15:00", end="17:00")
- query: "Will Florin be around on the day of my next desk booking?"
  code: |-
    var_1 = bookings.mine(type="desk")
    var_2 = colleague.in_office(name="Florin", date=var_1[0].date)
- query: "ground floor (0) desk, 30 Nov 2027"
  code: var_1 = desks.reserve(date="2027-11-30", floor=0)
- messages:
  - {role: user, content: "I need a standing desk"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the date?")
      var_2 = desks.reserve(date=var_1, standing=True)
  context: "Today is Thursday 2025-01-16."
  query: "this coming Monday"
  code: var_1 = desks.reserve(date="2025-01-20", standing=True)

tools:
- name: find_passenger
  description: Look up a passenger by email address.
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {passenger_id: string, islander: boolean}}
- name: list_sailings
  description: Sailings from a port on one day, earliest first.
  read_only: true
  parameters:
    port: {type: string, required: true}
    day: {type: string, format: date, required: true}
    vehicle_deck: {type: boolean, description: Only boats that carry vehicles}
  returns: {type: array, items: {properties: {sailing_id: string, departs: string}}}
- name: get_sailing
  description: Free seats and running state of a sailing.
  read_only: true
  parameters:
    sailing_id: {type: string, required: true, description: "e.g. SL-100"}
  returns: {properties: {seats_free: integer, delayed: boolean}}
- name: book_crossing
  description: Book a passenger on a sailing.
  parameters:
    passenger_id: {type: string, required: true, description: "The passenger's ID, e.g. PX-1234"}
    sailing_id: {type: string, required: true, description: "e.g. SL-100"}
    fare: {enum: [saver, flexible, premium], description: "saver is cheapest and fixed; flexible can be changed; premium adds the lounge"}
    vehicle_length_cm: {type: integer}
  returns: {type: string, description: The booking's ID}
- name: list_bookings
  description: A passenger's coming crossings.
  read_only: true
  parameters:
    passenger_id: {type: string, required: true, description: "e.g. PX-1234"}
  returns: {type: array, items: {type: string}, description: Booking IDs}
- name: cancel_crossing
  description: Cancel one booking.
  parameters:
    booking_id: {type: string, required: true, description: "e.g. BK-0001"}
  returns: {properties: {refund: number}}
- name: send_boarding_pass
  description: Send the pass for a booking to its passenger.
  parameters:
    booking_id: {type: string, required: true, description: "e.g. BK-0001"}
    via: {enum: [email, sms]}
  returns: {type: boolean}
requests:
- query: "Put morag@example.org on SL-482."
  code: |-
    var_1 = find_passenger(email="morag@example.org")
    var_2 = book_crossing(passenger_id=var_1.passenger_id, sailing_id="SL-482")
- query: "Put PX-7719 on SL-482."
  code: var_1 = book_crossing(passenger_id="PX-7719", sailing_id="SL-482")
- query: "what leaves Oban today"
  context: "Today is Thursday 2024-05-16."
  code: var_1 = list_sailings(port="Oban", day="2024-05-16")
- query: "what leaves Oban tomorrow"
  context: "Today is Thursday 2024-05-16."
  code: var_1 = list_sailings(port="Oban", day="2024-05-17")
- query: "The gentleman at my window is PX-305. He's had a fall, nothing serious, but the doctor has told him not to travel for a couple of months, and he can't remember what he has with us. Show me all of his crossings."
  code: var_1 = list_bookings(passenger_id="PX-305")
- query: "The gentleman at my window is PX-305. He's had a fall, nothing serious, but the doctor has told him not to travel for a couple of months, and he can't remember what he has with us. Call off all of his crossings."
  code: |-
    var_1 = list_bookings(passenger_id="PX-305")
    for loop_var in var_1:
        temp_1 = cancel_crossing(booking_id=loop_var)
- query: "PX-88 on SL-219 with a van, 5.4 metres long"
  code: var_1 = book_crossing(passenger_id="PX-88", sailing_id="SL-219", vehicle_length_cm=540)
- query: "PX-88 on SL-219 with a van, 495 cm long"
  code: var_1 = book_crossing(passenger_id="PX-88", sailing_id="SL-219", vehicle_length_cm=495)
- query: "Book PX-640 on SL-77 and send her the pass."
  code: |-
    var_1 = book_crossing(passenger_id="PX-640", sailing_id="SL-77")
    var_2 = send_boarding_pass(booking_id=var_1)
- query: "Book PX-640 on SL-77, she'll pick up the pass here."
  code: var_1 = book_crossing(passenger_id="PX-640", sailing_id="SL-77")
- query: "Is there a cafe open on SL-930?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is there a seat left on SL-930?"
  code: var_1 = get_sailing(sailing_id="SL-930")
- query: "I can't make it any more, please cancel my booking."
  code: |-
    var_1 = ask_user(question="What is the booking id?")
    var_2 = cancel_crossing(booking_id=var_1)
- query: "I can't make it any more, please cancel my booking BK-5526."
  code: var_1 = cancel_crossing(booking_id="BK-5526")
- query: "PX-412 is going over for a hospital appointment and wants SL-58. She has no idea when they'll let her out, so give her the kind of ticket she can change afterwards."
  code: var_1 = book_crossing(passenger_id="PX-412", sailing_id="SL-58", fare="flexible")
- query: "PX-412 is going over for a hospital appointment and wants SL-58. Money is tight and her plans are fixed, so give her the kind of ticket that costs the least."
  code: var_1 = book_crossing(passenger_id="PX-412", sailing_id="SL-58", fare="saver")
- query: "SL-361 is running late, so cancel BK-904."
  code: var_1 = cancel_crossing(booking_id="BK-904")
- query: "If SL-361 is running late, cancel BK-904."
  code: |-
    var_1 = get_sailing(sailing_id="SL-361")
    if var_1.delayed:
        temp_1 = cancel_crossing(booking_id="BK-904")
- query: "Text the boarding pass for BK-2280"
  code: var_1 = send_boarding_pass(booking_id="BK-2280", via="sms")
- query: "Resend the boarding pass for BK-2280"
  code: var_1 = send_boarding_pass(booking_id="BK-2280")
- query: "Get PX-19 onto the first boat out of Mallaig on Saturday."
  context: "Today is Wednesday 2026-08-12."
  code: |-
    var_1 = list_sailings(port="Mallaig", day="2026-08-15")
    var_2 = book_crossing(passenger_id="PX-19", sailing_id=var_1[0].sailing_id)
- query: "Get tariq@example.com onto the first boat out of Mallaig on Saturday."
  context: "Today is Wednesday 2026-08-12."
  code: |-
    var_1 = find_passenger(email="tariq@example.com")
    var_2 = list_sailings(port="Mallaig", day="2026-08-15")
    var_3 = book_crossing(passenger_id=var_1.passenger_id, sailing_id=var_2[0].sailing_id)
- query: "Gale warning. Cancel booking BK-731."
  code: var_1 = cancel_crossing(booking_id="BK-731")
- query: "Gale warning. Cancel sailing SL-731 and stand the crew down."
  code: "#Unanswerable_Invalid_Query_Error"

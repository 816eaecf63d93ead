tools:
- name: find_hirer
  description: Look up a person or club that already hires the hall, by name or phone number.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {hirer_id: string, owed: number, resident: boolean}}
- name: register_hirer
  description: Put someone new on the books.
  parameters:
    name: {type: string, required: true}
    email: {type: string}
    charity: {type: boolean}
  returns: {type: string, description: The new hirer's ID}
- name: book_room
  description: Let a room for a day.
  parameters:
    hirer_id: {type: string, required: true, description: Such as H-20}
    room: {enum: [main_hall, committee_room, kitchen, stage], required: true}
    date: {type: string, format: date, required: true}
    start: {type: string, description: "24-hour, HH:MM"}
    chairs: {type: integer}
    heating: {type: boolean}
    alcohol: {type: boolean}
  returns: {properties: {booking_id: string, fee: number}}
- name: list_bookings
  description: "A hirer's coming bookings, soonest first."
  read_only: true
  parameters:
    hirer_id: {type: string, required: true}
    room: {enum: [main_hall, committee_room, kitchen, stage]}
  returns: {type: array, items: {properties: {booking_id: string, paid: boolean, fee: number}}}
- name: move_booking
  description: Give a booking another date.
  parameters:
    booking_id: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: cancel_booking
  parameters:
    booking_id: {type: string, required: true}
    refund: {type: boolean}
- name: record_payment
  description: Note money received from a hirer.
  parameters:
    hirer_id: {type: string, required: true}
    pounds: {type: number, required: true}
    method: {enum: [card, cash, cheque, transfer]}
requests:
- query: "what have the Thornby Quilters got coming up?"
  code: |-
    var_1 = find_hirer(q="Thornby Quilters")
    var_2 = list_bookings(hirer_id=var_1.hirer_id)
- query: "BK-412 over to Friday"
  context: "Today is Tuesday 2025-03-04."
  code: var_1 = move_booking(booking_id="BK-412", date="2025-03-07")
- query: "Nkechi Obi is turning 60 and would like the main hall on 14 June 2025 from half past six in the evening. She has hired from us 3 times before. They'll be serving wine, want 80 chairs out, and say to leave the radiators off."
  code: |-
    var_1 = find_hirer(q="Nkechi Obi")
    var_2 = book_room(hirer_id=var_1.hirer_id, room="main_hall", date="2025-06-14", start="18:30", chairs=80, heating=False, alcohol=True)
- query: "Tai Chi Circle has folded. Take everything of theirs out of the diary and give them their money back."
  code: |-
    var_1 = find_hirer(q="Tai Chi Circle")
    var_2 = list_bookings(hirer_id=var_1.hirer_id)
    for loop_var in var_2:
        temp_1 = cancel_booking(booking_id=loop_var.booking_id, refund=True)
- query: "Can someone come and unblock the kitchen sink before BK-90?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "New to us: Owl Rescue North, a registered charity, t.wit_2woo@example.org. They want the committee room on 2 Feb 2026."
  code: |-
    var_1 = register_hirer(name="Owl Rescue North", email="t.wit_2woo@example.org", charity=True)
    var_2 = book_room(hirer_id=var_1, room="committee_room", date="2026-02-02")
- query: "H-31 handed me two twenty pound notes"
  code: var_1 = record_payment(hirer_id="H-31", pounds=40.0, method="cash")
- query: "Gwilym Rees needs the stage for a rehearsal"
  code: |-
    var_1 = find_hirer(q="Gwilym Rees")
    var_2 = ask_user(question="What is the date?")
    var_3 = book_room(hirer_id=var_1.hirer_id, room="stage", date=var_2)
- messages:
  - {role: user, content: "H-8 paid 25 by card, and shift BK-77 to 3 May 2025"}
  - role: assistant
    content: |-
      var_1 = record_payment(hirer_id="H-8", pounds=25.0, method="card")
      var_2 = move_booking(booking_id="BK-77", date="2025-05-03")
  query: |-
    Result of record_payment: null
    Error in move_booking: BK-77 was reissued as BK-102, use that ID
  code: var_1 = move_booking(booking_id="BK-102", date="2025-05-03")
- query: "scrap BK-15 with money back, and BK-16 too but we keep the fee on that one"
  code: |-
    var_1 = cancel_booking(booking_id="BK-15", refund=True)
    var_2 = cancel_booking(booking_id="BK-16", refund=False)
- query: "Ines Carvalho dropped off a cheque for everything she owes"
  code: |-
    var_1 = find_hirer(q="Ines Carvalho")
    var_2 = record_payment(hirer_id=var_1.hirer_id, pounds=var_1.owed, method="cheque")
- query: "what's in the diary for H-12, any room"
  code: var_1 = list_bookings(hirer_id="H-12")
- query: "Let Dev Malhotra have the kitchen on 2025-11-09, but only if he lives in the parish."
  code: |-
    var_1 = find_hirer(q="Dev Malhotra")
    if var_1.resident:
        temp_1 = book_room(hirer_id=var_1.hirer_id, room="kitchen", date="2025-11-09")
- query: "How much did the hall spend on electricity last winter?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "H-5's bookings please"}
  - {role: assistant, content: 'var_1 = list_bookings(hirer_id="H-5")'}
  context: 'Result of list_bookings: [{"booking_id": "BK-201", "paid": true, "fee": 30}, {"booking_id": "BK-233", "paid": false, "fee": 85}]'
  query: "drop the dearer one"
  code: var_1 = cancel_booking(booking_id="BK-233")
- query: "Voicemail from 01632 960441, didn't catch the name, asking to put their next date back to 20 October 2025."
  code: |-
    var_1 = find_hirer(q="01632 960441")
    var_2 = list_bookings(hirer_id=var_1.hirer_id)
    var_3 = move_booking(booking_id=var_2[0].booking_id, date="2025-10-20")
- query: "The trustees voted 5 to 2 last night to stop holding dates for H-44 on a promise. Please go through what they have in the main hall and strike out whichever ones haven't been paid for."
  code: |-
    var_1 = list_bookings(hirer_id="H-44", room="main_hall")
    for loop_var in var_1:
        if not loop_var.paid:
            temp_1 = cancel_booking(booking_id=loop_var.booking_id)
- query: "H-19 wants the room with the ovens on 1 Dec 2025, from noon"
  code: var_1 = book_room(hirer_id="H-19", room="kitchen", date="2025-12-01", start="12:00")
- query: "bank transfer came in from H-27, note it down"
  code: |-
    var_1 = ask_user(question="What is the amount in pounds?")
    var_2 = record_payment(hirer_id="H-27", pounds=var_1, method="transfer")
- query: "Book the stage for H-3 on 8 August 2026 and log half of the fee as paid by card."
  code: |-
    var_1 = book_room(hirer_id="H-3", room="stage", date="2026-08-08")
    var_2 = record_payment(hirer_id="H-3", pounds=var_1.fee / 2, method="card")
- query: "email all hirers that the fees go up in April"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Committee room for H-6 on 2025-09-15 with the heating on"}
  - {role: assistant, content: 'var_1 = book_room(hirer_id="H-6", room="committee_room", date="2025-09-15", heating=True)'}
  query: "same for Åsa Lindqvist the day after"
  code: |-
    var_1 = find_hirer(q="Åsa Lindqvist")
    var_2 = book_room(hirer_id=var_1.hirer_id, room="committee_room", date="2025-09-16", heating=True)
- query: "If the Brass Band is more than £100 behind, their next booking is off."
  code: |-
    var_1 = find_hirer(q="Brass Band")
    if var_1.owed > 100:
        temp_1 = list_bookings(hirer_id=var_1.hirer_id)
        temp_2 = cancel_booking(booking_id=temp_1[0].booking_id)
- query: "harvest supper tomorrow, H-2 needs both the main hall and the kitchen"
  context: "Today is Friday 2026-10-02."
  code: |-
    var_1 = book_room(hirer_id="H-2", room="main_hall", date="2026-10-03")
    var_2 = book_room(hirer_id="H-2", room="kitchen", date="2026-10-03")

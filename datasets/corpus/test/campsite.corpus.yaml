tools:
- name: freePitches
  description: "Returns the list of pitch codes that are vacant for a stay, nearest to the lake first."
  read_only: true
  parameters:
    arrive: {type: string, format: date, required: true, description: The day of arrival.}
    nights: {type: integer, required: true, description: The number of nights.}
    type: {enum: [tent, caravan, motorhome, yurt], description: The kind of pitch.}
    hookup: {type: boolean, description: Whether the pitch must have electricity.}
- name: makeBooking
  description: Books a pitch and returns the booking reference.
  parameters:
    pitch: {type: string, required: true, description: "The pitch code, e.g. M12."}
    surname: {type: string, required: true, description: The family name of the lead camper.}
    arrive: {type: string, format: date, required: true, description: The day of arrival.}
    nights: {type: integer, required: true, description: The number of nights.}
- name: bookingBySurname
  description: Returns the reference of the booking that is held under a family name.
  read_only: true
  parameters:
    surname: {type: string, required: true, description: The family name of the lead camper.}
- name: arrivalsOn
  description: Returns the list of booking references that start on a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true, description: The day to list.}
- name: addExtra
  description: Adds one kind of extra to a booking.
  parameters:
    ref: {type: string, required: true, description: "The booking reference, e.g. CB-2041."}
    extra: {enum: [firewood, dog, extraCar, kayak], required: true, description: What is added.}
    quantity: {type: integer, required: true, description: How many are added.}
- name: extendStay
  description: Lengthens a booking.
  parameters:
    ref: {type: string, required: true, description: The booking reference.}
    extraNights: {type: integer, required: true, description: The number of nights to add.}
- name: amountOwed
  description: Returns the sum that is still to be paid on a booking as a number.
  read_only: true
  parameters:
    ref: {type: string, required: true, description: The booking reference.}
- name: checkOut
  description: Marks a party as having left.
  parameters:
    ref: {type: string, required: true, description: The booking reference.}
- name: textCamper
  description: Sends a text to the lead camper of a booking.
  parameters:
    ref: {type: string, required: true, description: The booking reference.}
    message: {type: string, required: true, description: The words to send.}
requests:
- query: "any caravan pitches with electric for a week from 2 August 2025?"
  code: var_1 = freePitches(arrive="2025-08-02", nights=7, type="caravan", hookup=True)
- query: "the Kowalczyk party want 3 bags of firewood"
  code: |-
    var_1 = bookingBySurname(surname="Kowalczyk")
    var_2 = addExtra(ref=var_1, extra="firewood", quantity=3)
- query: "The council has shut the bridge for repairs without a word of warning, and the satnavs will send everybody down that lane with the 2 metre width limit. Text all of today's arrivals \"Bridge closed, please use the north gate\"."
  context: "Today is Friday 2026-07-17."
  code: |-
    var_1 = arrivalsOn(date="2026-07-17")
    for loop_var in var_1:
        temp_1 = textCamper(ref=loop_var, message="Bridge closed, please use the north gate")
- query: "no hot water in the top shower block, log it for maintenance"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Book the free tent pitch closest to the lake for Adeleke, 4 nights from 2025-06-20."
  code: |-
    var_1 = freePitches(arrive="2025-06-20", nights=4, type="tent")
    var_2 = makeBooking(pitch=var_1[0], surname="Adeleke", arrive="2025-06-20", nights=4)
- query: "CB-3310 are staying on two more nights"
  code: var_1 = extendStay(ref="CB-3310", extraNights=2)
- query: "CB-1180 and CB-1192 have both driven off, mark them as gone"
  code: |-
    var_1 = checkOut(ref="CB-1180")
    var_2 = checkOut(ref="CB-1192")
- query: "If CB-2764 owes anything, text them \"Please call at reception before you go\". Otherwise check them out."
  code: |-
    var_1 = amountOwed(ref="CB-2764")
    if var_1 > 0:
        temp_1 = textCamper(ref="CB-2764", message="Please call at reception before you go")
    else:
        temp_2 = checkOut(ref="CB-2764")
- query: "reserve pitch R4 for 3 nights from 22 May 2026"
  code: |-
    var_1 = ask_user(question="What is the surname?")
    var_2 = makeBooking(pitch="R4", surname=var_1, arrive="2026-05-22", nights=3)
- query: "Hello, we stayed with you in 2022 and the children still talk about the rope swing. We'd love to have exactly the same spot again, which was W9, for five nights starting on 10 August 2026. The surname is Thorsen."
  code: var_1 = makeBooking(pitch="W9", surname="Thorsen", arrive="2026-08-10", nights=5)
- query: "what's left to pay under the name Delacroix"
  code: |-
    var_1 = bookingBySurname(surname="Delacroix")
    var_2 = amountOwed(ref=var_1)
- query: "Pitch M2 for Haddadi, arriving 2025-09-12 for 2 nights, and they're bringing one dog"
  code: |-
    var_1 = makeBooking(pitch="M2", surname="Haddadi", arrive="2025-09-12", nights=2)
    var_2 = addExtra(ref=var_1, extra="dog", quantity=1)
- query: "who's due in tomorrow"
  context: "Today is Thursday 2024-07-04."
  code: var_1 = arrivalsOn(date="2024-07-05")
- query: "add 2 kayaks and 1 extra car to CB-907"
  code: |-
    var_1 = addExtra(ref="CB-907", extra="kayak", quantity=2)
    var_2 = addExtra(ref="CB-907", extra="extraCar", quantity=1)
- query: "Is the lake safe to swim in this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Yurts for 2 nights from 2025-10-03?"}
  - {role: assistant, content: 'var_1 = freePitches(arrive="2025-10-03", nights=2, type="yurt")'}
  context: 'Result of freePitches: ["Y3", "Y6"]'
  query: "take the second one, surname Mbeki"
  code: var_1 = makeBooking(pitch="Y6", surname="Mbeki", arrive="2025-10-03", nights=2)
- query: "I'm off to the bank and the cash and carry on the morning of 29 August 2025, so my nephew will be on the desk and he needs to know what to collect. Get me the amount owed on each booking that arrives that day."
  code: |-
    var_1 = arrivalsOn(date="2025-08-29")
    for loop_var in var_1:
        temp_1 = amountOwed(ref=loop_var)
- query: "text CB-4455 \"Quiet hours start at 10pm\""
  code: var_1 = textCamper(ref="CB-4455", message="Quiet hours start at 10pm")
- query: "Check motorhome availability for 3 nights from 1 May 2026, and for 3 nights from 8 May 2026."
  code: |-
    var_1 = freePitches(arrive="2026-05-01", nights=3, type="motorhome")
    var_2 = freePitches(arrive="2026-05-08", nights=3, type="motorhome")
- query: "balance on CB-618?"
  code: var_1 = amountOwed(ref="CB-618")
- query: "Mrs Yamamoto came by the office just now. They were meant to be leaving in the morning, but the forecast is 26 degrees and her husband has finally caught a fish. Please add one more night to their booking."
  code: |-
    var_1 = bookingBySurname(surname="Yamamoto")
    var_2 = extendStay(ref=var_1, extraNights=1)
- query: "send CB-2290's deposit back to their card"
  code: "#Unanswerable_Invalid_Query_Error"

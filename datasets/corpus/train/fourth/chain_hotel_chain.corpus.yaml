tools:
- name: get_loyalty_account
  description: "Gets the signed-in guest's rewards account."
  read_only: true
  parameters: {}
  returns: {properties: {member_no: string, points: integer, favorite_hotel_id: string}}
- name: search_hotels
  description: "Finds hotels, lowest rate first."
  read_only: true
  parameters:
    city: {type: string, description: "City name."}
    name: {type: string, description: "Hotel name."}
    pet_friendly: {type: boolean, description: "Only hotels that allow pets."}
    min_stars: {type: integer, description: "Lowest star rating."}
  returns: {type: array, items: {properties: {hotel_id: string, name: string}}}
- name: get_rate
  description: "Quotes a room."
  read_only: true
  parameters:
    hotel_id: {type: string, required: true, description: "Hotel ID."}
    check_in: {type: string, format: date, required: true, description: "Arrival date."}
    nights: {type: integer, required: true, description: "Length of stay."}
  returns: {properties: {total: number, rooms_left: integer}}
- name: book_room
  description: "Books a room."
  parameters:
    hotel_id: {type: string, required: true, description: "Hotel ID."}
    check_in: {type: string, format: date, required: true, description: "Arrival date."}
    nights: {type: integer, required: true, description: "Length of stay."}
    bed: {enum: ["king", "two_queens"], description: "Bed type."}
  returns: {properties: {confirmation: string}}
- name: add_request
  description: "Adds a special request to a booking."
  parameters:
    confirmation: {type: string, required: true, description: "Confirmation number."}
    request: {type: string, required: true, description: "What the guest needs."}
  returns: {properties: {status: string}}
- name: cancel_booking
  description: "Cancels a booking."
  parameters:
    confirmation: {type: string, required: true, description: "Confirmation number."}
  returns: {properties: {refund: number}}
requests:
- query: "Cancel reservation 83920417."
  code: |-
    var_1 = cancel_booking(confirmation="83920417")
- query: "How much are 3 nights at hotel H-SAV04 from April 17, 2026?"
  code: |-
    var_1 = get_rate(hotel_id="H-SAV04", check_in="2026-04-17", nights=3)
- query: "Book a king room at H-PDX11 for one night, tonight."
  context: "Today is Wednesday 2026-06-24."
  code: |-
    var_1 = book_room(hotel_id="H-PDX11", check_in="2026-06-24", nights=1, bed="king")
- query: "Book my favorite hotel for two nights starting September 4, 2026."
  code: |-
    var_1 = get_loyalty_account()
    var_2 = book_room(hotel_id=var_1.favorite_hotel_id, check_in="2026-09-04", nights=2)
- query: "cheapest hotel in Omaha, book Oct 12 2026, 4 nights"
  code: |-
    var_1 = search_hotels(city="Omaha")
    var_2 = book_room(hotel_id=var_1[0].hotel_id, check_in="2026-10-12", nights=4)
- query: "It's our 15th anniversary and Marta's sister has agreed to watch all 3 kids. Please reserve the Lakeshore Grand for 2 nights from February 12, 2027, and add the request \"high floor\"."
  code: |-
    var_1 = search_hotels(name="Lakeshore Grand")
    var_2 = book_room(hotel_id=var_1[0].hotel_id, check_in="2027-02-12", nights=2)
    var_3 = add_request(confirmation=var_2.confirmation, request="high floor")
- query: "Price a week at the Copper Canyon Inn from March 1, 2027."
  code: |-
    var_1 = search_hotels(name="Copper Canyon Inn")
    var_2 = get_rate(hotel_id=var_1[0].hotel_id, check_in="2027-03-01", nights=7)
- query: "We're bringing the dog, so quote two nights from May 8, 2026 at every Asheville hotel that allows her."
  code: |-
    var_1 = search_hotels(city="Asheville", pet_friendly=True)
    for loop_var in var_1:
        temp_1 = get_rate(hotel_id=loop_var.hotel_id, check_in="2026-05-08", nights=2)
- query: "Four stars and up: get rates for the three cheapest hotels in Boston, one night on November 2, 2026."
  code: |-
    var_1 = search_hotels(city="Boston", min_stars=4)
    for loop_var in var_1[:3]:
        temp_1 = get_rate(hotel_id=loop_var.hotel_id, check_in="2026-11-02", nights=1)
- query: "If 2 nights at H-AUS02 from July 18, 2026 come to less than $400, book them."
  code: |-
    var_1 = get_rate(hotel_id="H-AUS02", check_in="2026-07-18", nights=2)
    if var_1.total < 400:
        temp_1 = book_room(hotel_id="H-AUS02", check_in="2026-07-18", nights=2)
- query: "Check my points balance and add \"crib in room\" to booking 55018832."
  code: |-
    var_1 = get_loyalty_account()
    var_2 = add_request(confirmation="55018832", request="crib in room")
- query: "Get me a table for four at a steakhouse near the hotel."
  code: "#Unanswerable_Invalid_Query_Error"

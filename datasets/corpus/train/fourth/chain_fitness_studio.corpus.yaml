tools:
- name: my_membership
  description: "Gets the signed-in member's details."
  read_only: true
  parameters: {}
  returns: {properties: {member_id: string, home_studio: string, credits: integer}}
- name: find_coach
  description: "Finds a coach by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Coach's name."}
  returns: {properties: {coach_id: string, studio: string, bio: string}}
- name: search_classes
  description: "Lists upcoming classes, soonest first."
  read_only: true
  parameters:
    activity: {enum: ["yoga", "cycling", "boxing", "pilates"], description: "Class type."}
    studio: {type: string, description: "Studio name."}
    coach_id: {type: string, description: "Coach ID."}
    date: {type: string, format: date, description: "Class day."}
  returns: {type: array, items: {properties: {class_id: string, starts_at: string}}}
- name: book_class
  description: "Reserves a spot for the member."
  parameters:
    class_id: {type: string, required: true, description: "Class ID."}
    guests: {type: integer, description: "Number of guests."}
  returns: {properties: {booking_id: string}}
- name: rent_gear
  description: "Adds rental gear to a booking."
  parameters:
    booking_id: {type: string, required: true, description: "Booking ID."}
    item: {enum: ["mat", "shoes", "gloves"], required: true, description: "Gear to rent."}
  returns: {properties: {fee: number}}
- name: buy_credits
  description: "Buys class credits."
  parameters:
    count: {type: integer, required: true, description: "Number of credits."}
  returns: {properties: {credits: integer}}
requests:
- query: "Book class CL-90312 for me."
  code: |-
    var_1 = book_class(class_id="CL-90312")
- query: "What is coach co_18 teaching?"
  code: |-
    var_1 = search_classes(coach_id="co_18")
- query: "shoes for booking BK-4471"
  code: |-
    var_1 = rent_gear(booking_id="BK-4471", item="shoes")
- query: "Get me into the next boxing class and rent me gloves."
  code: |-
    var_1 = search_classes(activity="boxing")
    var_2 = book_class(class_id=var_1[0].class_id)
    var_3 = rent_gear(booking_id=var_2.booking_id, item="gloves")
- query: "What's on at my home studio tomorrow?"
  context: "Today is Tuesday 2026-01-20."
  code: |-
    var_1 = my_membership()
    var_2 = search_classes(studio=var_1.home_studio, date="2026-01-21")
- query: "My knee is about 90% again and my friend Jo says Marco Reyes is gentle on beginners. Please book his next class."
  code: |-
    var_1 = find_coach(name="Marco Reyes")
    var_2 = search_classes(coach_id=var_1.coach_id)
    var_3 = book_class(class_id=var_2[0].class_id)
- query: "Reserve CL-2285 with one guest and add a mat."
  code: |-
    var_1 = book_class(class_id="CL-2285", guests=1)
    var_2 = rent_gear(booking_id=var_1.booking_id, item="mat")
- query: "At Riverside, book me into the next three spin classes."
  code: |-
    var_1 = search_classes(activity="cycling", studio="Riverside")
    for loop_var in var_1[:3]:
        temp_1 = book_class(class_id=loop_var.class_id)
- query: "On March 7, 2026 I want to do every yoga class at Uptown, so sign me up."
  code: |-
    var_1 = search_classes(activity="yoga", studio="Uptown", date="2026-03-07")
    for loop_var in var_1:
        temp_1 = book_class(class_id=loop_var.class_id)
- query: "Buy 10 credits if I have fewer than 2 left."
  code: |-
    var_1 = my_membership()
    if var_1.credits < 2:
        temp_1 = buy_credits(count=10)
- query: "Show me Dana Whitlock's bio and buy five credits."
  code: |-
    var_1 = find_coach(name="Dana Whitlock")
    var_2 = buy_credits(count=5)
- query: "How many calories are in a banana smoothie?"
  code: "#Unanswerable_Invalid_Query_Error"

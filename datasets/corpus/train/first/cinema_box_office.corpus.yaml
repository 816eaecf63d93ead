tools:
- name: whats_on
  description: Returns the list of film titles that a cinema is showing.
  read_only: true
  parameters:
    cinema: {type: string, required: true}
    max_age_rating: {type: integer, description: Suitable for a viewer of this age}
- name: screenings
  description: Returns the list of screening IDs for a film, the earliest first.
  read_only: true
  parameters:
    film: {type: string, required: true}
    cinema: {type: string}
    day: {type: string, format: date, description: Today if left out}
    format: {enum: [2D, 3D, IMAX]}
    access: {enum: [subtitled, audio_described, relaxed]}
- name: seats_left
  description: Returns the number of unsold seats.
  read_only: true
  parameters:
    screening: {type: string, required: true}
- name: book_seats
  description: Books and returns a booking code.
  parameters:
    screening: {type: string, required: true}
    tickets: {type: object, required: true, properties: {adult: integer, child: integer, student: integer, senior: integer}, description: "Counts under adult, child, student and senior. Give only those needed"}
    zone: {enum: [front, middle, back]}
- name: preorder_snack
  parameters:
    booking: {type: string, required: true}
    item: {enum: [popcorn_sweet, popcorn_salted, nachos, cola, ice_cream], required: true}
    size: {enum: [S, M, L]}
    qty: {type: integer}
- name: my_bookings
  description: Returns the list of the user's booking codes, the next one first.
  read_only: true
- name: refund_booking
  parameters:
    booking: {type: string, required: true}
requests:
- query: "whats on at the Rialto that my 8 yr old can see"
  code: var_1 = whats_on(cinema="Rialto", max_age_rating=8)
- query: "two adults for the first Glass Desert tomorrow, imax"
  context: "Today is Friday 2025-07-11."
  code: |-
    var_1 = screenings(film="Glass Desert", day="2025-07-12", format="IMAX")
    var_2 = book_seats(screening=var_1[0], tickets={"adult": 2})
- query: "I'm taking my grandchildren to SC-4410 as a half-term treat. There are three of them, all under 12, and I'm 71, so I get the pensioner's price. As far from the screen as possible please, it gives me a stiff neck."
  code: |-
    var_1 = book_seats(screening="SC-4410", tickets={"child": 3, "senior": 1}, zone="back")
- query: "add a large salty popcorn and 2 small cokes to BK77"
  code: |-
    var_1 = preorder_snack(booking="BK77", item="popcorn_salted", size="L")
    var_2 = preorder_snack(booking="BK77", item="cola", size="S", qty=2)
- query: "is there a scene after the credits in Glass Desert"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if SC-81 still has 5 seats get 5 student ones"
  code: |-
    var_1 = seats_left(screening="SC-81")
    if var_1 >= 5:
        temp_1 = book_seats(screening="SC-81", tickets={"student": 5})
- query: "babysitter cancelled. money back for my next booking pls"
  code: |-
    var_1 = my_bookings()
    var_2 = refund_booking(booking=var_1[0])
- query: "My brother is deaf and is staying with us this weekend, and he's been wanting to see The Salt Road for ages. Is the Phoenix showing it on Sunday with the words on the screen?"
  context: "Today is Tuesday 2023-09-19."
  code: var_1 = screenings(film="The Salt Road", cinema="Phoenix", day="2023-09-24", access="subtitled")
- messages:
  - {role: user, content: "book SC-209"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the number of tickets of each kind?\")\nvar_2 = book_seats(screening=\"SC-209\", tickets=var_1)"}
  query: "one grown up one kid"
  code: |-
    var_1 = book_seats(screening="SC-209", tickets={"adult": 1, "child": 1})
- query: "showtimes for every film at the Odyssey"
  code: |-
    var_1 = whats_on(cinema="Odyssey")
    for loop_var in var_1:
        temp_1 = screenings(film=loop_var, cinema="Odyssey")
- query: "is SC-1302 sold out"
  code: var_1 = seats_left(screening="SC-1302")
- query: "whats playing at my local"
  code: |-
    var_1 = ask_user(question="What is the cinema?")
    var_2 = whats_on(cinema=var_1)
- query: "nachos waiting for me at SC-66, oh and i need the ticket, 1 adult"
  code: |-
    var_1 = book_seats(screening="SC-66", tickets={"adult": 1})
    var_2 = preorder_snack(booking=var_1, item="nachos")
- query: "can i hire a whole screen for a birthday party"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Paper Tigers today, 2d and 3d times"
  code: |-
    var_1 = screenings(film="Paper Tigers", format="2D")
    var_2 = screenings(film="Paper Tigers", format="3D")
- query: "I really don't like crowds and I can go at any hour today because I'm off work. Go through all the screenings of Winter Orchard at the Lumen and tell me how many empty seats each one has."
  code: |-
    var_1 = screenings(film="Winter Orchard", cinema="Lumen")
    for loop_var in var_1:
        temp_1 = seats_left(screening=loop_var)
- query: "rembourse-moi la réservation BK310"
  code: var_1 = refund_booking(booking="BK310")
- query: "how full is the last showing of Nightjar tonight"
  code: |-
    var_1 = screenings(film="Nightjar")
    var_2 = seats_left(screening=var_1[-1])
- query: "listings for Rialto, Phoenix and Cine Sol"
  code: |-
    var_1 = whats_on(cinema="Rialto")
    var_2 = whats_on(cinema="Phoenix")
    var_3 = whats_on(cinema="Cine Sol")
- query: "buy a 25 gift card for my niece"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "have i got tickets for anything"
  context: "Today is Wednesday 2028-04-12."
  code: var_1 = my_bookings()
- messages:
  - {role: user, content: "refund BK5 and get 2 adults at the front for SC-731 instead"}
  - {role: assistant, content: "var_1 = refund_booking(booking=\"BK5\")\nvar_2 = book_seats(screening=\"SC-731\", tickets={\"adult\": 2}, zone=\"front\")"}
  query: |-
    Result of refund_booking: "refunded"
    Error in book_seats: only the middle zone has seats left
  code: |-
    var_1 = book_seats(screening="SC-731", tickets={"adult": 2}, zone="middle")
- query: "4 ice creams for the film im seeing next"
  code: |-
    var_1 = my_bookings()
    var_2 = preorder_snack(booking=var_1[0], item="ice_cream", qty=4)
- query: "medium sugary popcorn on BK902"
  code: var_1 = preorder_snack(booking="BK902", item="popcorn_sweet", size="M")

tools:
- name: stylist_lookup
  description: Finds a stylist by first name.
  read_only: true
  parameters:
    first_name: {type: string, required: true, description: This is the stylist's first name.}
  returns: {properties: {stylist_no: integer}}
- name: price_of
  description: Gives the price of a treatment.
  read_only: true
  parameters:
    treatment: {enum: [cut, fringe_trim, colour, highlights, blow_dry, beard, braids], required: true, description: This is the treatment to price.}
    hair_length: {enum: [short, medium, long], description: Longer hair may cost more.}
  returns: {type: number}
- name: gaps_find
  description: Lists free appointments, the earliest first.
  read_only: true
  parameters:
    day: {type: string, format: date, description: The coming two weeks are searched if no day is given.}
    stylist_no: {type: integer, description: Only this stylist's gaps are listed.}
    not_before: {type: string, description: "Gaps before this time, written as HH:MM, are left out."}
  returns: {type: array, items: {properties: {gap: string, starts: string}}}
- name: visit_book
  description: Books a free gap.
  parameters:
    gap: {type: string, required: true, description: "The gap code looks like GP-100."}
    treatments: {type: array, required: true, items: {enum: [cut, fringe_trim, colour, highlights, blow_dry, beard, braids]}, description: All of these are done in the one visit.}
    quiet_chair: {type: boolean, description: The stylist will not make small talk.}
- name: visit_list
  description: Lists the client's visits, the nearest in time first.
  read_only: true
  parameters:
    which: {enum: [upcoming, past], required: true, description: This picks future or earlier visits.}
  returns: {type: array, items: {properties: {visit: string, stylist_no: integer, treatments: "list[string]"}}}
- name: visit_move
  description: Moves a visit to another gap.
  parameters:
    visit: {type: string, required: true, description: This is the visit to move.}
    gap: {type: string, required: true, description: This is the new gap.}
- name: visit_cancel
  description: Cancels a visit.
  parameters:
    visit: {type: string, required: true, description: This is the visit to cancel.}
- name: running_late
  description: Warns the salon that the client is delayed.
  parameters:
    visit: {type: string, required: true, description: This is the visit concerned.}
    minutes: {type: integer, required: true, description: The client expects to be this late.}
requests:
- query: "when's Keisha next free"
  code: |-
    var_1 = stylist_lookup(first_name="Keisha")
    var_2 = gaps_find(stylist_no=var_1.stylist_no)
- query: "GP-412, cut and beard, and i really dont wanna chat"
  code: var_1 = visit_book(gap="GP-412", treatments=["cut", "beard"], quiet_chair=True)
- query: "would a bob suit my face"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The bus has just sailed past me completely full and the next one isn't for ages, so I'm going to be about a quarter of an hour behind for my appointment. Could you let them know? I'm so sorry."
  code: |-
    var_1 = visit_list(which="upcoming")
    var_2 = running_late(visit=var_1[0].visit, minutes=15)
- query: "colour vs highlights, hair's down to my waist, how much"
  code: |-
    var_1 = price_of(treatment="colour", hair_length="long")
    var_2 = price_of(treatment="highlights", hair_length="long")
- query: "anything thursday after work, say half 5 onwards"
  context: "Today is Monday 2025-04-28."
  code: |-
    var_1 = gaps_find(day="2025-05-01", not_before="17:30")
- query: "moving abroad, cancel all my future appts"
  code: |-
    var_1 = visit_list(which="upcoming")
    for loop_var in var_1:
        temp_1 = visit_cancel(visit=loop_var.visit)
- messages:
  - {role: user, content: "gaps on 2026-06-20"}
  - {role: assistant, content: 'var_1 = gaps_find(day="2026-06-20")'}
  context: 'Result of gaps_find: [{"gap": "GP-701", "starts": "2026-06-20T08:30"}, {"gap": "GP-709", "starts": "2026-06-20T14:00"}]'
  query: "afternoon one, just my bangs"
  code: var_1 = visit_book(gap="GP-709", treatments=["fringe_trim"])
- query: "I was so pleased with my last visit, I got compliments for 3 weeks. Book me exactly the same treatments with the same person again, at the first opening they have, whenever that is."
  code: |-
    var_1 = visit_list(which="past")
    var_2 = gaps_find(stylist_no=var_1[0].stylist_no)
    var_3 = visit_book(gap=var_2[0].gap, treatments=var_1[0].treatments)
- query: "shift V-88 to GP-230"
  code: var_1 = visit_move(visit="V-88", gap="GP-230")
- query: "i'll take GP-515"
  code: |-
    var_1 = ask_user(question="What is the treatment?")
    var_2 = visit_book(gap="GP-515", treatments=[var_1])
- query: "if theres anything at all today grab the first for a blow dry"
  context: "Today is Friday 2023-12-15."
  code: |-
    var_1 = gaps_find(day="2023-12-15")
    if len(var_1) > 0:
        temp_1 = visit_book(gap=var_1[0].gap, treatments=["blow_dry"])
- query: "do you do gel nails, book me in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "whats stylist 3 got on 2027-04-09, and stylist 8"
  code: |-
    var_1 = gaps_find(day="2027-04-09", stylist_no=3)
    var_2 = gaps_find(day="2027-04-09", stylist_no=8)
- query: "when did i last come in"
  code: var_1 = visit_list(which="past")
- query: "Work has dropped a meeting right on top of appointment V-302 and I can't get out of it. I'm off on 17 October 2025 though, so please put it in the earliest space that day. Any stylist will do."
  code: |-
    var_1 = gaps_find(day="2025-10-17")
    var_2 = visit_move(visit="V-302", gap=var_1[0].gap)
- query: "quanto custam tranças em cabelo curto?"
  code: var_1 = price_of(treatment="braids", hair_length="short")
- query: "scrap V-19, and im 10 late for V-20"
  code: |-
    var_1 = visit_cancel(visit="V-19")
    var_2 = running_late(visit="V-20", minutes=10)
- query: "I've only got 90 to last me until payday, so this depends on the cost. If highlights on medium hair come to no more than that, book them in GP-644. If it's more, make it just a cut in that slot."
  code: |-
    var_1 = price_of(treatment="highlights", hair_length="medium")
    if var_1 <= 90:
        temp_1 = visit_book(gap="GP-644", treatments=["highlights"])
    else:
        temp_2 = visit_book(gap="GP-644", treatments=["cut"])
- query: "send me a bottle of that purple shampoo"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "earliest cut with Dario, book it"
  code: |-
    var_1 = stylist_lookup(first_name="Dario")
    var_2 = gaps_find(stylist_no=var_1.stylist_no)
    var_3 = visit_book(gap=var_2[0].gap, treatments=["cut"])
- query: "wont make V-451"
  code: var_1 = visit_cancel(visit="V-451")
- messages:
  - {role: user, content: "tell them im delayed for V-77"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the delay in minutes?\")\nvar_2 = running_late(visit=\"V-77\", minutes=var_1)"}
  query: "half hr prob"
  code: var_1 = running_late(visit="V-77", minutes=30)
- query: "whats a beard tidy cost"
  code: var_1 = price_of(treatment="beard")

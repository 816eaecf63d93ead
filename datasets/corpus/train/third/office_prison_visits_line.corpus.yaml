tools:
- name: find_resident
  description: A person held here.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {number: string, visits_left: integer}}
- name: approved_contacts
  description: People cleared to visit a prisoner.
  read_only: true
  parameters:
    number: {type: string, required: true, description: "Prison number, e.g. A1234BC"}
    relation: {enum: [partner, parent, child, friend, solicitor]}
  returns: {type: array, items: {type: string}, description: Visitor IDs}
- name: book_hall
  description: Book a visit in person.
  parameters:
    number: {type: string, required: true}
    visitors: {type: "list[string]", required: true, description: "Visitor IDs, e.g. V88"}
    date: {type: string, format: date, required: true}
    session: {enum: [morning, afternoon, evening]}
    behind_glass: {type: boolean}
    play_area: {type: boolean}
- name: book_video
  description: Book a visit by video link.
  parameters:
    number: {type: string, required: true}
    email: {type: string, required: true, description: Where the link goes}
    date: {type: string, format: date, required: true}
    minutes: {type: integer}
- name: upcoming
  description: "A prisoner's booked visits, soonest first."
  read_only: true
  parameters:
    number: {type: string, required: true}
  returns: {type: array, items: {properties: {ref: string, video: boolean}}}
- name: call_off
  parameters:
    ref: {type: string, required: true, description: e.g. BK-301}
- name: gate_arrival
  description: The party has reported to the visitors' centre.
  parameters:
    ref: {type: string, required: true}
    locker: {type: integer}
- name: bar_visitor
  parameters:
    visitor: {type: string, required: true}
    weeks: {type: integer, required: true}
requests:
- query: "BK-774 are here, bags in 31"
  code: var_1 = gate_arrival(ref="BK-774", locker=31)
- query: "Hello, I'm V210 and I'd like to bring my little boy, V211, to see his dad, A7731DK, on 8 March 2026. The train doesn't get in until 12.40 so it has to be after lunch. He's only 3, so a table by the toys please, and an ordinary open one, not the booth with the screen."
  code: var_1 = book_hall(number="A7731DK", visitors=["V210", "V211"], date="2026-03-08", session="afternoon", behind_glass=False, play_area=True)
- query: "When is someone next coming to see Darnell Royce?"
  code: |-
    var_1 = find_resident(name="Darnell Royce")
    var_2 = upcoming(number=var_1.number)
- query: "When is Darnell Royce getting out?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A2290FE has chickenpox. Face to face visits are off but his video ones can stay."
  code: |-
    var_1 = upcoming(number="A2290FE")
    for loop_var in var_1:
        if not loop_var.video:
            temp_1 = call_off(ref=loop_var.ref)
- query: "A5518CC's mum and dad both want to come on 2 Nov 2025"
  code: |-
    var_1 = approved_contacts(number="A5518CC", relation="parent")
    var_2 = book_hall(number="A5518CC", visitors=var_1, date="2025-11-02")
- query: "I'm in Lagos and can't travel. Half an hour on screen with A9004LM on 14 June 2025, link to ade_ola.b@example.com"
  code: var_1 = book_video(number="A9004LM", email="ade_ola.b@example.com", date="2025-06-14", minutes=30)
- query: "V66 was caught passing something, ban her"
  code: |-
    var_1 = ask_user(question="What is the number of weeks?")
    var_2 = bar_visitor(visitor="V66", weeks=var_1)
- messages:
  - {role: user, content: "Cancel BK-9 and rebook V4 to see A1100AA on 6 May 2025, evening"}
  - {role: assistant, content: "var_1 = call_off(ref=\"BK-9\")\nvar_2 = book_hall(number=\"A1100AA\", visitors=[\"V4\"], date=\"2025-05-06\", session=\"evening\")"}
  query: "Result of call_off: null\nError in book_hall: only the morning session has tables that day"
  code: var_1 = book_hall(number="A1100AA", visitors=["V4"], date="2025-05-06", session="morning")
- query: "V12 barred for a fortnight and V13 for a year"
  code: |-
    var_1 = bar_visitor(visitor="V12", weeks=2)
    var_2 = bar_visitor(visitor="V13", weeks=52)
- query: "V509 would like to see Mihai Lupu tomorrow, if he has any visits left"
  context: "Today is Friday 2024-06-07."
  code: |-
    var_1 = find_resident(name="Mihai Lupu")
    if var_1.visits_left > 0:
        temp_1 = book_hall(number=var_1.number, visitors=["V509"], date="2024-06-08")
- query: "Put 20 pounds on my son's canteen account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is there a lawyer on A3007TT's list"
  code: var_1 = approved_contacts(number="A3007TT", relation="solicitor")
- query: "I'm ever so sorry, but my car failed its test and I can't get up to see my brother, A6642RW, for the very next visit that's in the book. It's 140 miles and there's no bus. Leave any later ones as they are, please."
  code: |-
    var_1 = upcoming(number="A6642RW")
    var_2 = call_off(ref=var_1[0].ref)
- query: "BK-20 turned up, BK-22 rang to say they won't"
  code: |-
    var_1 = gate_arrival(ref="BK-20")
    var_2 = call_off(ref="BK-22")
- messages:
  - {role: user, content: "Video with A4419PP on 3 Jan 2026, jo@example.org"}
  - {role: assistant, content: 'var_1 = book_video(number="A4419PP", email="jo@example.org", date="2026-01-03")'}
  query: "and one a fortnight after that"
  code: var_1 = book_video(number="A4419PP", email="jo@example.org", date="2026-01-17")
- query: "who's allowed to visit Kwabena Asante"
  code: |-
    var_1 = find_resident(name="Kwabena Asante")
    var_2 = approved_contacts(number=var_1.number)
- query: "Online call with Liam Tiernan on 9 Sept 2025 please"
  code: |-
    var_1 = find_resident(name="Liam Tiernan")
    var_2 = ask_user(question="What is the email address?")
    var_3 = book_video(number=var_1.number, email=var_2, date="2025-09-09")
- query: "The transfer list has come through and Stefan Petrović is on the van to another establishment at 7 tomorrow. Nobody should make the journey here for nothing, so every booking that he has needs to come out of the diary."
  code: |-
    var_1 = find_resident(name="Stefan Petrović")
    var_2 = upcoming(number=var_1.number)
    for loop_var in var_2:
        temp_1 = call_off(ref=loop_var.ref)
- query: "Add my new boyfriend to A7731DK's approved list"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A8080GH diary"
  code: var_1 = upcoming(number="A8080GH")
- messages:
  - {role: user, content: "A2001ZZ's friends?"}
  - {role: assistant, content: 'var_1 = approved_contacts(number="A2001ZZ", relation="friend")'}
  context: 'Result of approved_contacts: ["V730", "V745"]'
  query: "both of them, 21 Feb 2026, no physical contact allowed"
  code: var_1 = book_hall(number="A2001ZZ", visitors=["V730", "V745"], date="2026-02-21", behind_glass=True)
- query: "V90 has two sons here. On 5 Oct 2025 she'll see A1AA before lunch and A2BB after."
  code: |-
    var_1 = book_hall(number="A1AA", visitors=["V90"], date="2025-10-05", session="morning")
    var_2 = book_hall(number="A2BB", visitors=["V90"], date="2025-10-05", session="afternoon")
- query: "how much of his allowance has Jamal Idrissi still got"
  code: var_1 = find_resident(name="Jamal Idrissi")

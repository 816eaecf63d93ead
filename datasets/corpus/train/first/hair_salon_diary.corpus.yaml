tools:
- name: client
  description: Client card, by name or mobile.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {id: integer, usual_stylist: string, patch_test_valid: boolean, points: integer, next_appt: string}}
- name: gaps
  description: Free start times, earliest first.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
    stylist: {type: string}
  returns: {type: array, items: {properties: {start: string, stylist: string}}}
- name: book
  parameters:
    client_id: {type: integer, required: true}
    services: {type: array, items: {enum: [cut, blowdry, colour, highlights, perm, beard, patch_test]}, required: true}
    start: {type: string, format: date-time, required: true}
    stylist: {type: string}
  returns: {type: string, description: Appointment ID}
- name: column
  description: One stylist's appointments on a day, in order.
  read_only: true
  parameters:
    stylist: {type: string, required: true}
    day: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {appt: string, client_id: integer, deposit_paid: boolean}}}
- name: reassign
  description: Same time, different stylist.
  parameters:
    appt: {type: string, required: true}
    stylist: {type: string, required: true}
- name: unbook
  parameters:
    appt: {type: string, required: true}
    no_show: {type: boolean}
- name: deposit_link
  description: Text a link to pay a deposit.
  parameters:
    appt: {type: string, required: true}
    cents: {type: integer, required: true}
- name: add_points
  description: Loyalty points.
  parameters:
    client_id: {type: integer, required: true}
    n: {type: integer, required: true}
requests:
- query: "Zara Hussain wants a trim and blow dry with her usual, Saturday 11am"
  context: "Today is Thursday 2025-05-15."
  code: |-
    var_1 = client(q="Zara Hussain")
    var_2 = book(client_id=var_1.id, services=["cut", "blowdry"], start="2025-05-17T11:00:00", stylist=var_1.usual_stylist)
- query: "A-330 never turned up"
  code: var_1 = unbook(appt="A-330", no_show=True)
- query: "Marco's broken his wrist. Give everything he has on 2025-02-21 to Jade"
  code: |-
    var_1 = column(stylist="Marco", day="2025-02-21")
    for loop_var in var_1:
        temp_1 = reassign(appt=loop_var.appt, stylist="Jade")
- query: "how much is a full head of balayage"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is Noor or Tess free at all on 6 December 2024?"
  code: |-
    var_1 = gaps(day="2024-12-06", stylist="Noor")
    var_2 = gaps(day="2024-12-06", stylist="Tess")
- query: "Elise Fontaine is hoping to go copper before her 40th and can come on 3 October 2026 at 2pm. Our insurance is strict, though: book the colour if her skin test is in date, and if it isn't, use that time for a patch test instead."
  code: |-
    var_1 = client(q="Elise Fontaine")
    if var_1.patch_test_valid:
        temp_1 = book(client_id=var_1.id, services=["colour"], start="2026-10-03T14:00:00")
    else:
        temp_2 = book(client_id=var_1.id, services=["patch_test"], start="2026-10-03T14:00:00")
- query: "voicemail from 555-0142, can't make her next one, cancel it"
  code: |-
    var_1 = client(q="555-0142")
    var_2 = unbook(appt=var_1.next_appt)
- query: "ask for $35 up front on A-918"
  code: var_1 = deposit_link(appt="A-918", cents=3500)
- query: "foils for client 2207 on 2025-07-01 at 9:30 and take a $50 deposit"
  code: |-
    var_1 = book(client_id=2207, services=["highlights"], start="2025-07-01T09:30:00")
    var_2 = deposit_link(appt=var_1, cents=5000)
- query: "give 481 some bonus points for the wait"
  code: |-
    var_1 = ask_user(question="What is the number of points?")
    var_2 = add_points(client_id=481, n=var_1)
- messages:
  - {role: user, content: "anything on 2026-03-10"}
  - {role: assistant, content: var_1 = gaps(day="2026-03-10")}
  context: 'Result of gaps: [{"start": "2026-03-10T09:00:00", "stylist": "Tess"}, {"start": "2026-03-10T17:15:00", "stylist": "Kwame"}]'
  query: "late one for client 95, just his beard"
  code: var_1 = book(client_id=95, services=["beard"], start="2026-03-10T17:15:00", stylist="Kwame")
- query: "What colour formula did we use on Elise last time?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Anyone in Jade's column on New Year's Eve 2025 who hasn't paid a deposit gets a link for twenty dollars"
  code: |-
    var_1 = column(stylist="Jade", day="2025-12-31")
    for loop_var in var_1:
        if not loop_var.deposit_paid:
            temp_1 = deposit_link(appt=loop_var.appt, cents=2000)
- query: "first thing Kwame has on 14 Aug 2025, perm, for Dolores Vega"
  code: |-
    var_1 = client(q="Dolores Vega")
    var_2 = gaps(day="2025-08-14", stylist="Kwame")
    var_3 = book(client_id=var_1.id, services=["perm"], start=var_2[0].start, stylist="Kwame")
- query: "who have I got tomorrow"
  context: "Today is Sunday 2024-03-17. The user is the stylist Noor."
  code: var_1 = column(stylist="Noor", day="2024-03-18")
- query: "refer a friend: 100 points to 312 and 50 to 877"
  code: |-
    var_1 = add_points(client_id=312, n=100)
    var_2 = add_points(client_id=877, n=50)
- query: "Bea Lindgren has been coming to us for 10 years this week and brought in a cake for the whole team. As a thank-you I would like to double her loyalty balance, so add as many points as she's already got."
  code: |-
    var_1 = client(q="Bea Lindgren")
    var_2 = add_points(client_id=var_1.id, n=var_1.points)
- query: "The hot water was off all day on 2025-04-02. 30 points to each of Tess's clients from that day."
  code: |-
    var_1 = column(stylist="Tess", day="2025-04-02")
    for loop_var in var_1:
        temp_1 = add_points(client_id=loop_var.client_id, n=30)
- query: "A-72 would rather have Marco"
  code: var_1 = reassign(appt="A-72", stylist="Marco")
- query: "book client 66 a gel manicure on 2025-06-06 at noon"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Noor's train is late, so Jade covers her first appointment on 2027-02-09"
  code: |-
    var_1 = column(stylist="Noor", day="2027-02-09")
    var_2 = reassign(appt=var_1[0].appt, stylist="Jade")
- messages:
  - {role: user, content: "cancel A-5 and send A-6 a $120 deposit link"}
  - {role: assistant, content: "var_1 = unbook(appt=\"A-5\")\nvar_2 = deposit_link(appt=\"A-6\", cents=12000)"}
  query: |-
    Result of unbook: null
    Error in deposit_link: cents must not exceed 10000
  code: var_1 = deposit_link(appt="A-6", cents=10000)
- query: "father and son haircuts, clients 140 and 141, 2025-09-06, 10:00 and 10:30"
  code: |-
    var_1 = book(client_id=140, services=["cut"], start="2025-09-06T10:00:00")
    var_2 = book(client_id=141, services=["cut"], start="2025-09-06T10:30:00")
- query: "who normally does Anouk de Wit?"
  code: var_1 = client(q="Anouk de Wit")

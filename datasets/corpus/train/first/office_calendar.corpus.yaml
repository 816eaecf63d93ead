tools:
- name: events_on
  description: My events on a day, earliest first.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {id: string, title: string, guest_count: integer, i_organize: boolean}}}
- name: event_by_title
  description: My next event whose title holds some words.
  read_only: true
  parameters:
    words: {type: string, required: true}
  returns: {properties: {id: string, start: string, minutes: integer, guests: "list[string]"}}
- name: add_event
  parameters:
    title: {type: string, required: true}
    start: {type: string, format: date-time, required: true, description: "Local time, like 2025-01-31T09:00:00"}
    minutes: {type: integer, default: 30}
    guests: {type: "list[string]", description: Email addresses}
    video: {type: boolean, description: Attach a conferencing link}
    repeat: {type: object, description: "Keys are every (day, week or month) and count", properties: {every: {enum: [day, week, month]}, count: integer}, required: [every]}
- name: move_event
  description: Change when an event starts or how long it lasts.
  parameters:
    id: {type: string, required: true}
    start: {type: string, format: date-time}
    minutes: {type: integer}
- name: call_off
  description: Cancel an event for all its guests.
  parameters:
    id: {type: string, required: true}
    note: {type: string}
- name: rsvp
  description: Answer someone else's invitation.
  parameters:
    id: {type: string, required: true}
    answer: {enum: ["yes", "no", "maybe"], required: true}
- name: first_free_slot
  description: The earliest start on a day when I and the given people are all free.
  read_only: true
  parameters:
    people: {type: "list[string]", required: true}
    day: {type: string, format: date, required: true}
    minutes: {type: integer}
  returns: {type: string, format: date-time}
requests:
- query: "what does tomorrow look like"
  context: "Today is Sunday 2026-05-31."
  code: var_1 = events_on(day="2026-06-01")
- query: "Pencil me in as a possible for ev_301"
  code: var_1 = rsvp(id="ev_301", answer="maybe")
- query: "Get \"Pricing sync\" in the diary with noor@example.com and felix@example.com as early as we all have 45 minutes on 12 March 2025."
  code: |-
    var_1 = first_free_slot(people=["noor@example.com", "felix@example.com"], day="2025-03-12", minutes=45)
    var_2 = add_event(title="Pricing sync", start=var_1, minutes=45, guests=["noor@example.com", "felix@example.com"])
- query: "I've woken up with a fever of 39 and there is no way I'm getting out of bed. For today's meetings, cancel the ones I'm running and decline the ones that other people set up."
  context: "Today is Wednesday 2024-11-20."
  code: |-
    var_1 = events_on(day="2024-11-20")
    for loop_var in var_1:
        if loop_var.i_organize:
            temp_1 = call_off(id=loop_var.id)
        else:
            temp_2 = rsvp(id=loop_var.id, answer="no")
- query: "Share my calendar with my assistant so she can edit it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "\"Mentoring\" weekly for 8 weeks from 7 Sept 2026, 4pm"
  code: |-
    var_1 = add_event(title="Mentoring", start="2026-09-07T16:00:00", repeat={"every": "week", "count": 8})
- query: "The budget review always overruns. Give it 20 more minutes."
  code: |-
    var_1 = event_by_title(words="budget review")
    var_2 = move_event(id=var_1.id, minutes=var_1.minutes + 20)
- query: "accept ev_11 and ev_14, turn down ev_12"
  code: |-
    var_1 = rsvp(id="ev_11", answer="yes")
    var_2 = rsvp(id="ev_14", answer="yes")
    var_3 = rsvp(id="ev_12", answer="no")
- query: "Put \"Lunch with Beatriz\" on my calendar"
  code: |-
    var_1 = ask_user(question="What is the start date and time?")
    var_2 = add_event(title="Lunch with Beatriz", start=var_1)
- query: "Scrap ev_88 and tell them \"Client postponed\""
  code: var_1 = call_off(id="ev_88", note="Client postponed")
- query: "I'd like a \"Launch retro\" on 2 February 2027 at 10 with exactly the same crowd as the go/no-go."
  code: |-
    var_1 = event_by_title(words="go/no-go")
    var_2 = add_event(title="Launch retro", start="2027-02-02T10:00:00", guests=var_1.guests)
- query: "What did we decide in last week's steering meeting?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show me Thursday and Friday"
  context: "Today is Tuesday 2025-07-22. The time zone is Asia/Singapore."
  code: |-
    var_1 = events_on(day="2025-07-24")
    var_2 = events_on(day="2025-07-25")
- query: "Our supplier in Izmir can't travel after all, so it'll have to be online. Please set up an hour called \"Fabric samples\" with emre@example.net at quarter past two in the afternoon on 18 October 2024, with a link he can click."
  code: var_1 = add_event(title="Fabric samples", start="2024-10-18T14:15:00", minutes=60, guests=["emre@example.net"], video=True)
- query: "If 3 May 2028 is completely empty, block four hours from 9 as \"Writing\"."
  code: |-
    var_1 = events_on(day="2028-05-03")
    if len(var_1) == 0:
        temp_1 = add_event(title="Writing", start="2028-05-03T09:00:00", minutes=240)
- messages:
  - {role: user, content: "what's on 9 June 2025"}
  - {role: assistant, content: 'var_1 = events_on(day="2025-06-09")'}
  context: 'Result of events_on: [{"id": "ev_a", "title": "Standup", "guest_count": 6, "i_organize": false}, {"id": "ev_k", "title": "Dentist", "guest_count": 0, "i_organize": true}]'
  query: "the teeth thing is now at 5:30pm"
  code: var_1 = move_event(id="ev_k", start="2025-06-09T17:30:00")
- query: "when's the all hands?"
  code: var_1 = event_by_title(words="all hands")
- query: "My flight lands late on 15 Jan 2026, so say no to whatever is first that day."
  code: |-
    var_1 = events_on(day="2026-01-15")
    var_2 = rsvp(id=var_1[0].id, answer="no")
- query: "Order sandwiches for the 12 people at ev_40"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Cut ev_7 down to a quarter of an hour and cancel ev_9."
  code: |-
    var_1 = move_event(id="ev_7", minutes=15)
    var_2 = call_off(id="ev_9")
- query: "I'm trying to get some focus back. On 4 April 2024, decline anything with more than 15 guests, nobody will notice."
  code: |-
    var_1 = events_on(day="2024-04-04")
    for loop_var in var_1:
        if loop_var.guest_count > 15:
            temp_1 = rsvp(id=loop_var.id, answer="no")
- query: "When could I get two hours with ito@example.org on 2023-12-05?"
  code: var_1 = first_free_slot(people=["ito@example.org"], day="2023-12-05", minutes=120)
- query: "Shift the vendor demo to the first time on 20 August 2025 that its guests are all free"
  code: |-
    var_1 = event_by_title(words="vendor demo")
    var_2 = first_free_slot(people=var_1.guests, day="2025-08-20")
    var_3 = move_event(id=var_1.id, start=var_2)
- messages:
  - {role: user, content: "I'll go to the summer party, accept it"}
  - role: assistant
    content: |-
      var_1 = event_by_title(words="summer party")
      var_2 = rsvp(id=var_1.event_id, answer="yes")
  query: "Result of event_by_title: {\"id\": \"ev_620\", \"start\": \"2025-07-04T18:00:00\", \"minutes\": 180, \"guests\": []}\nError: var_1 has no field event_id"
  code: var_1 = rsvp(id="ev_620", answer="yes")

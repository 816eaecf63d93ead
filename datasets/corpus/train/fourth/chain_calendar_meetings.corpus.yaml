tools:
- name: contacts.find
  description: "Finds a contact by name."
  parameters:
    name: {type: string, required: true, description: "Contact's name."}
  returns: {properties: {email: string, assistant_email: string}}
- name: events.search
  description: "Searches upcoming events, earliest first."
  parameters:
    title: {type: string, description: "Words in the title."}
    date: {type: string, format: date, description: "Event day."}
    organizer: {type: string, description: "Organizer's email."}
    unanswered: {type: boolean, description: "Only invitations without a response."}
  returns: {type: array, items: {properties: {event_id: string, title: string, organizer: string}}}
- name: events.create
  description: "Creates an event."
  parameters:
    title: {type: string, required: true, description: "Event title."}
    start: {type: string, required: true, description: "Start as YYYY-MM-DDTHH:MM."}
    minutes: {type: integer, description: "Default is 30."}
  returns: {properties: {event_id: string}}
- name: events.invite
  description: "Adds a guest."
  parameters:
    event_id: {type: string, required: true, description: "Event ID."}
    email: {type: string, required: true, description: "Guest's email."}
  returns: {properties: {guest_count: integer}}
- name: events.respond
  description: "Answers an invitation."
  parameters:
    event_id: {type: string, required: true, description: "Event ID."}
    response: {enum: ["accept", "decline", "tentative"], required: true, description: "The answer."}
  returns: {properties: {status: string}}
- name: calendar.next_free
  description: "Finds the user's next free time."
  parameters:
    minutes: {type: integer, required: true, description: "Length needed."}
  returns: {properties: {start: string, end: string}}
requests:
- query: "Add noor.h@example.com to event ev_91ka7."
  code: |-
    var_1 = events.invite(event_id="ev_91ka7", email="noor.h@example.com")
- query: "decline ev_30pp2"
  code: |-
    var_1 = events.respond(event_id="ev_30pp2", response="decline")
- query: "Which meetings is finance-ops@example.org organizing?"
  code: |-
    var_1 = events.search(organizer="finance-ops@example.org")
- query: "Schedule \"Budget sync\" tomorrow at 2 PM and invite Derek Yoon."
  context: "Today is Tuesday 2026-09-22."
  code: |-
    var_1 = events.create(title="Budget sync", start="2026-09-23T14:00")
    var_2 = contacts.find(name="Derek Yoon")
    var_3 = events.invite(event_id=var_1.event_id, email=var_2.email)
- query: "Block my next free 90 minutes as Focus time."
  code: |-
    var_1 = calendar.next_free(minutes=90)
    var_2 = events.create(title="Focus time", start=var_1.start, minutes=90)
- query: "Accept the next meeting organized by Alice Brandt."
  code: |-
    var_1 = contacts.find(name="Alice Brandt")
    var_2 = events.search(organizer=var_1.email)
    var_3 = events.respond(event_id=var_2[0].event_id, response="accept")
- query: "Dr. Feld has missed 2 of our last 3 calls because she never looks at her own inbox. Would you please invite both her and her assistant to ev_77dd4?"
  code: |-
    var_1 = contacts.find(name="Dr. Feld")
    var_2 = events.invite(event_id="ev_77dd4", email=var_1.email)
    var_3 = events.invite(event_id="ev_77dd4", email=var_1.assistant_email)
- query: "This Friday I'm out, so turn down all the invitations that day I haven't replied to."
  context: "Today is Tuesday 2026-05-05."
  code: |-
    var_1 = events.search(date="2026-05-08", unanswered=True)
    for loop_var in var_1:
        temp_1 = events.respond(event_id=loop_var.event_id, response="decline")
- query: "Add intern2@example.com to the next five events with standup in the title."
  code: |-
    var_1 = events.search(title="standup")
    for loop_var in var_1[:5]:
        temp_1 = events.invite(event_id=loop_var.event_id, email="intern2@example.com")
- query: "If I have nothing on March 19, 2027, accept ev_55rb0."
  code: |-
    var_1 = events.search(date="2027-03-19")
    if len(var_1) == 0:
        temp_1 = events.respond(event_id="ev_55rb0", response="accept")
- query: "When is my next free hour? And mark me as a maybe for ev_12zq8."
  code: |-
    var_1 = calendar.next_free(minutes=60)
    var_2 = events.respond(event_id="ev_12zq8", response="tentative")
- query: "Transcribe the recording of this morning's call."
  code: "#Unanswerable_Invalid_Query_Error"

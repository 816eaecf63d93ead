tools:
- name: contacts.search
  description: People in the address book whose name matches, best match first.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {type: array, items: {properties: {phone: string, email: string, city: string, birthday: string}}}
- name: sms.send
  description: Send a text message.
  parameters:
    to: {type: string, required: true, description: A phone number and never a name}
    body: {type: string, required: true}
- name: mail.send
  parameters:
    to: {type: "list[string]", required: true, description: E-mail addresses}
    subject: {type: string, required: true}
    body: {type: string}
    urgent: {type: boolean}
- name: agenda.day
  description: The events of one day, earliest first.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    calendar: {enum: [personal, work, family]}
  returns: {type: array, items: {properties: {id: string, title: string, start: string, calendar: string}}}
- name: agenda.add
  description: Put an event in the diary.
  parameters:
    title: {type: string, required: true}
    date: {type: string, format: date, required: true}
    start: {type: string, description: "24-hour HH:MM"}
    minutes: {type: integer, default: 60}
    place: {type: string}
    calendar: {enum: [personal, work, family]}
    private: {type: boolean, description: Hide the details from people who share the calendar}
- name: agenda.drop
  description: Remove one event.
  parameters:
    id: {type: string, required: true}
- name: sky.now
  description: Present weather conditions. It has no forecast.
  read_only: true
  parameters:
    city: {type: string, required: true}
  returns: {properties: {celsius: number, raining: boolean}}
- name: nudge.set
  description: Set a reminder.
  parameters:
    text: {type: string, required: true}
    date: {type: string, format: date, required: true}
    repeat: {enum: [daily, weekly, monthly, yearly]}
requests:
- query: "tell Oyelaran \"stuck behind a tractor, 10 min\" by text"
  code: |-
    var_1 = contacts.search(q="Oyelaran")
    var_2 = sms.send(to=var_1[0].phone, body="stuck behind a tractor, 10 min")
- query: "I've finally got the appointment after 7 weeks on the list. Put \"Knee scan\" down for the day after tomorrow, quarter past two in the afternoon, at St Olav Clinic. They said to allow an hour and a half. It goes on the family calendar, but I don't want the others seeing what it is."
  context: "Today is Tuesday 2026-02-10."
  code: var_1 = agenda.add(title="Knee scan", date="2026-02-12", start="14:15", minutes=90, place="St Olav Clinic", calendar="family", private=True)
- query: "will it be dry in Porto on Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Down with flu. Wipe everything I had on tomorrow, whichever calendar it's in."
  context: "Today is Sunday 2024-11-17."
  code: |-
    var_1 = agenda.day(date="2024-11-18")
    for loop_var in var_1:
        temp_1 = agenda.drop(id=loop_var.id)
- query: "how warm is it where Märta lives?"
  code: |-
    var_1 = contacts.search(q="Märta")
    var_2 = sky.now(city=var_1[0].city)
- query: "ev-5521 is off"
  code: var_1 = agenda.drop(id="ev-5521")
- query: "Don't let me forget \"renew passport\""
  code: |-
    var_1 = ask_user(question="What is the date of the reminder?")
    var_2 = nudge.set(text="renew passport", date=var_1)
- query: "\"key is under the pot\" to +44 7700 900412"
  code: var_1 = sms.send(to="+44 7700 900412", body="key is under the pot")
- query: "Tromsø, Accra, Lima: conditions right now"
  code: |-
    var_1 = sky.now(city="Tromsø")
    var_2 = sky.now(city="Accra")
    var_3 = sky.now(city="Lima")
- query: "One email to Bashir and Ngozi together, subject \"Boiler quote\""
  code: |-
    var_1 = contacts.search(q="Bashir")
    var_2 = contacts.search(q="Ngozi")
    var_3 = mail.send(to=[var_1[0].email, var_2[0].email], subject="Boiler quote")
- messages:
  - {role: user, content: "Drop ev-90 and text 555-0142 \"lunch is off\""}
  - role: assistant
    content: |-
      var_1 = agenda.drop(id="ev-90")
      var_2 = sms.send(to="555-0142", body="lunch is off")
  query: |-
    Result of agenda.drop: null
    Error in sms.send: the number needs its prefix, use +1-202-555-0142
  code: var_1 = sms.send(to="+1-202-555-0142", body="lunch is off")
- query: "Text 0491 570 156 \"bring the cushions in\", but only if it's raining in Hobart."
  code: |-
    var_1 = sky.now(city="Hobart")
    if var_1.raining:
        temp_1 = sms.send(to="0491 570 156", body="bring the cushions in")
- query: "What did Keiko write in her last text?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's the office got me down for on Friday"
  context: "Today is Wednesday 2025-06-04."
  code: var_1 = agenda.day(date="2025-06-06", calendar="work")
- query: "Our tenancy runs out in 9 days and the agent has gone quiet, so write to lettings_j.o-brien+flat3@example.org with the subject \"Deposit return\" and the text \"Please confirm the inspection date.\" Flag it as pressing, as I've already waited 2 weeks."
  code: var_1 = mail.send(to=["lettings_j.o-brien+flat3@example.org"], subject="Deposit return", body="Please confirm the inspection date.", urgent=True)
- query: "Starting 1 April 2027, prompt me \"water ferns\" every seven days and \"read meter\" twelve times a year"
  code: |-
    var_1 = nudge.set(text="water ferns", date="2027-04-01", repeat="weekly")
    var_2 = nudge.set(text="read meter", date="2027-04-01", repeat="monthly")
- messages:
  - {role: user, content: "text Pilar \"home safe\""}
  - role: assistant
    content: |-
      var_1 = contacts.search(q="Pilar")
      var_2 = sms.send(to=var_1[0].phone, body="home safe")
  query: "same for Grandad"
  code: |-
    var_1 = contacts.search(q="Grandad")
    var_2 = sms.send(to=var_1[0].phone, body="home safe")
- query: "Send Tevita a text for me"
  code: |-
    var_1 = contacts.search(q="Tevita")
    var_2 = ask_user(question="What is the text of the message?")
    var_3 = sms.send(to=var_1[0].phone, body=var_2)
- query: "I need a lie-in on 2026-05-09, get rid of the first thing that day"
  code: |-
    var_1 = agenda.day(date="2026-05-09")
    var_2 = agenda.drop(id=var_1[0].id)
- query: "If 14 August 2025 is completely empty, put \"Beach\" in the diary then. Otherwise give me a reminder that day, \"find a beach day\"."
  code: |-
    var_1 = agenda.day(date="2025-08-14")
    if len(var_1) == 0:
        temp_1 = agenda.add(title="Beach", date="2025-08-14")
    else:
        temp_2 = nudge.set(text="find a beach day", date="2025-08-14")
- query: "Save 555-0177 as the plumber's new number"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's on 2025-10-02"}
  - {role: assistant, content: 'var_1 = agenda.day(date="2025-10-02")'}
  context: 'Result of agenda.day: [{"id": "ev-31", "title": "Standup", "start": "09:00", "calendar": "work"}, {"id": "ev-38", "title": "Choir", "start": "19:30", "calendar": "personal"}]'
  query: "no singing for me, lost my voice"
  code: var_1 = agenda.drop(id="ev-38")
- query: "\"renew passport\" - poke me about it on 3 Sept 2026"
  code: var_1 = nudge.set(text="renew passport", date="2026-09-03")
- query: "I'd like Anselm's details, and also to know whether I need a coat in Ghent at the moment."
  code: |-
    var_1 = contacts.search(q="Anselm")
    var_2 = sky.now(city="Ghent")

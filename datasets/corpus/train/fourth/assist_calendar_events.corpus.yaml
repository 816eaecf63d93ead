tools:
- name: createEvent
  description: "Creates a calendar event."
  parameters:
    title: {type: string, required: true, description: "The event title."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
    time: {type: string, description: "Start time as 24-hour HH:MM."}
    durationMinutes: {type: integer, description: "Length in minutes."}
    attendees: {type: "list[string]", description: "Names of people to invite."}
    location: {type: string, description: "Where it takes place."}
- name: listEvents
  description: "Lists the events on the calendar."
  parameters:
    date: {type: string, description: "The date as YYYY-MM-DD. Defaults to today."}
    limit: {type: integer, description: "Maximum number of events."}
- name: cancelEvent
  description: "Cancels an event by its title."
  parameters:
    title: {type: string, required: true, description: "The event title."}
    notify: {type: boolean, description: "Whether to tell the attendees."}
requests:
- query: "What's on my calendar?"
  code: |-
    var_1 = listEvents()
- query: "Add Budget Review to my calendar on March 9, 2027 at 2 PM."
  code: |-
    var_1 = createEvent(title="Budget Review", date="2027-03-09", time="14:00")
- query: "Please schedule a 45-minute Design Sync with Priya and Marcus on 2027-02-11 at 9:30 AM in Room 4B."
  code: |-
    var_1 = createEvent(title="Design Sync", date="2027-02-11", time="09:30", durationMinutes=45, attendees=["Priya", "Marcus"], location="Room 4B")
- query: "I woke up with a fever. Call off Team Lunch and let everyone know."
  code: |-
    var_1 = cancelEvent(title="Team Lunch", notify=True)
- query: "Am I busy tomorrow?"
  context: "Today is Tuesday 2026-09-15."
  code: |-
    var_1 = listEvents(date="2026-09-16")
- query: "Put Field Day down for May 21, 2027."
  code: |-
    var_1 = createEvent(title="Field Day", date="2027-05-21")
- query: "Create an event called Tax Prep."
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = createEvent(title="Tax Prep", date=var_1)
- query: "Cancel Standup, Retro and Vendor Demo."
  code: |-
    var_1 = cancelEvent(title="Standup")
    var_2 = cancelEvent(title="Retro")
    var_3 = cancelEvent(title="Vendor Demo")
- query: "Show my schedule for June 3 and June 4, 2027."
  code: |-
    var_1 = listEvents(date="2027-06-03")
    var_2 = listEvents(date="2027-06-04")
- query: "Drop Coffee Chat without notifying anyone, and add Portfolio Review on 2027-04-02 with Elena."
  code: |-
    var_1 = cancelEvent(title="Coffee Chat", notify=False)
    var_2 = createEvent(title="Portfolio Review", date="2027-04-02", attendees=["Elena"])
- query: "On August 12, 2027, book Haircut at 10 AM and Eye Exam at 3:15 PM. Also list my first three events on August 13, 2027."
  code: |-
    var_1 = createEvent(title="Haircut", date="2027-08-12", time="10:00")
    var_2 = createEvent(title="Eye Exam", date="2027-08-12", time="15:15")
    var_3 = listEvents(date="2027-08-13", limit=3)
- query: "Please order sandwiches for the Team Lunch."
  code: "#Unanswerable_Invalid_Query_Error"

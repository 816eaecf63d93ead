tools:
- name: get_current_user
  read_only: true
  returns: {properties: {email: str, timezone: str}}
- name: directory_email
  description: The work address of a colleague.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: find_free_slots
  description: Start times at which all of the people are free, earliest first.
  read_only: true
  parameters:
    emails: {type: "list[string]", required: true}
    day: {type: string, format: date, required: true}
    part: {enum: [morning, afternoon, evening]}
  returns: {type: "list[string]"}
- name: book
  parameters:
    title: {type: string, required: true}
    start: {type: string, format: date-time, required: true}
    minutes: {type: integer, default: 30}
    guests: {type: "list[string]", description: E-mail addresses}
    video: {type: boolean}
    private: {type: boolean}
  returns: {properties: {event_id: str, join_url: str}}
- name: agenda
  description: Somebody's events on a day, in order.
  read_only: true
  parameters:
    email: {type: string, required: true}
    day: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {event_id: str, minutes: int, guest_count: int}}}
- name: rsvp
  parameters:
    event_id: {type: string, required: true}
    answer: {enum: [accept, decline, tentative], required: true}
    note: {type: string}
- name: change_event
  parameters:
    event_id: {type: string, required: true}
    start: {type: string, format: date-time}
    minutes: {type: integer}
- name: call_off
  description: Cancel an event for all of its guests.
  parameters:
    event_id: {type: string, required: true}
    notify: {type: boolean}
requests:
- query: "ev_3 yes, ev_4 maybe, ev_9 can't make it"
  code: |-
    var_1 = rsvp(event_id="ev_3", answer="accept")
    var_2 = rsvp(event_id="ev_4", answer="tentative")
    var_3 = rsvp(event_id="ev_9", answer="decline")
- query: "what's my tomorrow like"
  context: "Today is Sunday 2026-01-18."
  code: |-
    var_1 = get_current_user()
    var_2 = agenda(email=var_1.email, day="2026-01-19")
- query: "Book 'Budget sync' with Halima Yusuf as guest, at the first time on Thursday afternoon when she and I are both free. We've put it off 3 times already."
  context: "Today is Monday 2025-02-10."
  code: |-
    var_1 = directory_email(name="Halima Yusuf")
    var_2 = get_current_user()
    var_3 = find_free_slots(emails=[var_1, var_2.email], day="2025-02-13", part="afternoon")
    var_4 = book(title="Budget sync", start=var_3[0], guests=[var_1])
- query: "get me the recording of ev_71"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ev_18 is off, do it quietly with no mails"
  code: var_1 = call_off(event_id="ev_18", notify=False)
- query: "I'm ill. Turn down everything I have today, saying 'Off sick'."
  context: "Today is Wednesday 2027-06-02. The user's address is m.kovac@example.com."
  code: |-
    var_1 = agenda(email="m.kovac@example.com", day="2027-06-02")
    for loop_var in var_1:
        temp_1 = rsvp(event_id=loop_var.event_id, answer="decline", note="Off sick")
- query: "put 'Design crit' in the calendar for an hour"
  code: |-
    var_1 = ask_user(question="What is the start time?")
    var_2 = book(title="Design crit", start=var_1, minutes=60)
- query: "'Salary review' on 9 April 2026 at quarter past two pm, three quarters of an hour, with e.stone@example.org. We're meeting in person so no call link, and others shouldn't see the details."
  code: var_1 = book(title="Salary review", start="2026-04-09T14:15:00", minutes=45, guests=["e.stone@example.org"], video=False, private=True)
- messages:
  - {role: user, content: "cancel ev_2 and move ev_6 to 10:00 on 3 March 2025"}
  - {role: assistant, content: "var_1 = call_off(event_id=\"ev_2\")\nvar_2 = change_event(event_id=\"ev_6\", start=\"2025-03-03T10:00:00\")"}
  query: |-
    Result of call_off: null
    Error in change_event: calendar was locked by a sync, please retry
  code: var_1 = change_event(event_id="ev_6", start="2025-03-03T10:00:00")
- query: "what has Bartek got on 14 May 2025?"
  code: |-
    var_1 = directory_email(name="Bartek")
    var_2 = agenda(email=var_1, day="2025-05-14")
- query: "give my first meeting today another 15 minutes"
  context: "Today is Friday 2023-09-08."
  code: |-
    var_1 = get_current_user()
    var_2 = agenda(email=var_1.email, day="2023-09-08")
    var_3 = change_event(event_id=var_2[0].event_id, minutes=var_2[0].minutes + 15)
- query: "order sandwiches for ev_30"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "gaps before lunch on 2 June 2028 for a_li@example.com with p.nowak@example.com"
  code: var_1 = find_free_slots(emails=["a_li@example.com", "p.nowak@example.com"], day="2028-06-02", part="morning")
- query: "ev_55 only needs twenty minutes"
  code: var_1 = change_event(event_id="ev_55", minutes=20)
- query: "If sam@example.net has any gap on 6 Oct 2025, grab the earliest for 'Quick chat' and invite him"
  code: |-
    var_1 = find_free_slots(emails=["sam@example.net"], day="2025-10-06")
    if len(var_1) > 0:
        temp_1 = book(title="Quick chat", start=var_1[0], guests=["sam@example.net"])
- messages:
  - {role: user, content: "when is io@example.org free on 1 July 2026"}
  - {role: assistant, content: 'var_1 = find_free_slots(emails=["io@example.org"], day="2026-07-01")'}
  context: 'Result of find_free_slots: ["2026-07-01T09:00:00", "2026-07-01T16:30:00"]'
  query: "move ev_12 to the later one"
  code: var_1 = change_event(event_id="ev_12", start="2026-07-01T16:30:00")
- query: "The interview ev_240 clashes with a fire drill. Shift it to the first slot that Ngozi Eze and Paul Aubry share on the day after tomorrow."
  context: "Today is Tuesday 2024-03-05."
  code: |-
    var_1 = directory_email(name="Ngozi Eze")
    var_2 = directory_email(name="Paul Aubry")
    var_3 = find_free_slots(emails=[var_1, var_2], day="2024-03-07")
    var_4 = change_event(event_id="ev_240", start=var_3[0])
- query: "when is Ingrid free?"
  code: |-
    var_1 = directory_email(name="Ingrid")
    var_2 = ask_user(question="What is the day?")
    var_3 = find_free_slots(emails=[var_1], day=var_2)
- query: "which time zone am I set to"
  code: var_1 = get_current_user()
- query: "No more giant meetings. On 20 Nov 2025 decline any of mine with over 15 guests."
  code: |-
    var_1 = get_current_user()
    var_2 = agenda(email=var_1.email, day="2025-11-20")
    for loop_var in var_2:
        if loop_var.guest_count > 15:
            temp_1 = rsvp(event_id=loop_var.event_id, answer="decline")
- query: "set my out-of-office reply"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm skipping ev_80 but it goes ahead; ev_81 is scrapped for everybody"
  code: |-
    var_1 = rsvp(event_id="ev_80", answer="decline")
    var_2 = call_off(event_id="ev_81")
- messages:
  - {role: user, content: "agenda of ty@example.com for 4 Aug 2025"}
  - {role: assistant, content: 'var_1 = agenda(email="ty@example.com", day="2025-08-04")'}
  query: "and the next day"
  code: var_1 = agenda(email="ty@example.com", day="2025-08-05")
- query: "block 'Gym' tonight at 7"
  context: "Today is Thursday 2026-11-12."
  code: var_1 = book(title="Gym", start="2026-11-12T19:00:00")

tools:
- name: webinar_schedule
  description: Sets up an online talk and its sign-up page.
  parameters:
    topic: {type: string, required: true, description: This title appears on the sign-up page.}
    starts: {type: string, format: date-time, required: true, description: "Give the local start, e.g. 2025-04-01T15:00:00."}
    tz: {type: string, description: "Give an IANA time zone, e.g. America/Chicago. The account's zone is the default."}
    length_min: {type: integer, description: The session lasts this many minutes.}
    record: {type: boolean, description: A video of the session is kept when this is true.}
    seats: {type: integer, description: Sign-up closes at this many people.}
  returns: {properties: {webinar_id: integer}}
- name: webinar_by_topic
  description: Finds a past or future webinar.
  read_only: true
  parameters:
    topic: {type: string, required: true, description: Give the title or a part of it.}
  returns: {properties: {webinar_id: integer, registered: integer, seats: integer}}
- name: webinar_set_seats
  description: Changes the capacity.
  parameters:
    webinar_id: {type: integer, required: true, description: This webinar is changed.}
    seats: {type: integer, required: true, description: This becomes the new capacity.}
- name: person_add
  description: Adds one person to a webinar.
  parameters:
    webinar_id: {type: integer, required: true, description: The person joins this webinar.}
    email: {type: string, required: true, description: The joining link goes to this address.}
    as: {enum: [attendee, speaker, moderator], default: attendee, description: Speakers present and moderators look after the questions.}
- name: attendance
  description: Tells who came to a past webinar and who did not.
  read_only: true
  parameters:
    webinar_id: {type: integer, required: true, description: This webinar is reported on.}
  returns: {properties: {came: {type: array, items: {properties: {email: string, minutes: integer}}}, no_shows: "list[string]"}}
- name: replay_send
  description: Mails a link to the recording.
  parameters:
    webinar_id: {type: integer, required: true, description: The recording of this webinar is sent.}
    emails: {type: "list[string]", required: true, description: These addresses receive it.}
- name: certificate_issue
  description: Mails one certificate of attendance.
  parameters:
    webinar_id: {type: integer, required: true, description: The certificate names this webinar.}
    email: {type: string, required: true, description: The certificate goes to this person.}
- name: poll_add
  description: Prepares a question to put to the audience.
  parameters:
    webinar_id: {type: integer, required: true, description: The poll belongs to this webinar.}
    question: {type: string, required: true, description: The audience sees this question.}
    answers: {type: "list[string]", required: true, description: The audience chooses among these.}
requests:
- query: "\"Tax Changes 2026\" on 14 January 2026, 10am Tokyo time, an hour and a quarter, and keep a video of it"
  code: var_1 = webinar_schedule(topic="Tax Changes 2026", starts="2026-01-14T10:00:00", tz="Asia/Tokyo", length_min=75, record=True)
- query: "send the recording of 4410 to the people who didn't turn up"
  code: |-
    var_1 = attendance(webinar_id=4410)
    var_2 = replay_send(webinar_id=4410, emails=var_1.no_shows)
- query: "The institute will only count webinar 902 toward professional development if a person stayed for at least 50 of the 60 minutes. Please send certificates to those who qualify."
  code: |-
    var_1 = attendance(webinar_id=902)
    for loop_var in var_1.came:
        if loop_var.minutes >= 50:
            temp_1 = certificate_issue(webinar_id=902, email=loop_var.email)
- query: "Mute everyone, there's a dog barking"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For 77, dr.lim@example.org is presenting and becca@example.com will field the questions."
  code: |-
    var_1 = person_add(webinar_id=77, email="dr.lim@example.org", as="speaker")
    var_2 = person_add(webinar_id=77, email="becca@example.com", as="moderator")
- query: "ask the 315 audience \"How big is your team?\" - Just me / 2-10 / More"
  code: var_1 = poll_add(webinar_id=315, question="How big is your team?", answers=["Just me", "2-10", "More"])
- query: "Sign uche@example.net up for Intro to Forecasting"
  code: |-
    var_1 = webinar_by_topic(topic="Intro to Forecasting")
    var_2 = person_add(webinar_id=var_1.webinar_id, email="uche@example.net")
- query: "If Cold Chain Basics is full, make room for 50 more."
  code: |-
    var_1 = webinar_by_topic(topic="Cold Chain Basics")
    if var_1.registered >= var_1.seats:
        temp_1 = webinar_set_seats(webinar_id=var_1.webinar_id, seats=var_1.seats + 50)
- query: "Set up a webinar called Meet the Founders"
  code: |-
    var_1 = ask_user(question="What is the start date and time?")
    var_2 = webinar_schedule(topic="Meet the Founders", starts=var_1)
- query: "how are sign-ups going for Spring Product Tour?"
  code: var_1 = webinar_by_topic(topic="Spring Product Tour")
- query: "We want a small, chatty session for our best customers, so thirty people at most. Call it Roadmap Preview, run it tomorrow at 4 in the afternoon, and put cto@example.com on as the presenter."
  context: "Today is Monday 2024-10-28."
  code: |-
    var_1 = webinar_schedule(topic="Roadmap Preview", starts="2024-10-29T16:00:00", seats=30)
    var_2 = person_add(webinar_id=var_1.webinar_id, email="cto@example.com", as="speaker")
- query: "Cut the first five minutes off the recording of 4410"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Run \"Partner Briefing\" twice on 6 May 2027, at 9 local time in London and at 9 local time in Los Angeles."
  code: |-
    var_1 = webinar_schedule(topic="Partner Briefing", starts="2027-05-06T09:00:00", tz="Europe/London")
    var_2 = webinar_schedule(topic="Partner Briefing", starts="2027-05-06T09:00:00", tz="America/Los_Angeles")
- query: "open 58 up to a thousand people"
  code: var_1 = webinar_set_seats(webinar_id=58, seats=1000)
- query: "Everyone who missed 120 should be enrolled in the rerun, 126."
  code: |-
    var_1 = attendance(webinar_id=120)
    for loop_var in var_1.no_shows:
        temp_1 = person_add(webinar_id=126, email=loop_var)
- messages:
  - {role: user, content: "who came to 640"}
  - {role: assistant, content: "var_1 = attendance(webinar_id=640)"}
  context: 'Result of attendance: {"came": [{"email": "eli@example.com", "minutes": 58}, {"email": "noa@example.org", "minutes": 4}], "no_shows": []}'
  query: "looks like one of them dropped off early, send her the replay"
  code: var_1 = replay_send(webinar_id=640, emails=["noa@example.org"])
- query: "A participant has written to say that her employer won't reimburse the 90 euro fee without proof that she took part in 233. I remember her well, she asked lots of questions. She's vesna@example.com."
  code: var_1 = certificate_issue(webinar_id=233, email="vesna@example.com")
- query: "Who showed up for Security Myths?"
  code: |-
    var_1 = webinar_by_topic(topic="Security Myths")
    var_2 = attendance(webinar_id=var_1.webinar_id)
- query: "How did people vote in the second poll of 315?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "press@example.com would like the videos of 11 and 12"
  code: |-
    var_1 = replay_send(webinar_id=11, emails=["press@example.com"])
    var_2 = replay_send(webinar_id=12, emails=["press@example.com"])
- query: "In Pricing Masterclass, have a Yes or No poll ready: \"Have you raised prices this year?\""
  code: |-
    var_1 = webinar_by_topic(topic="Pricing Masterclass")
    var_2 = poll_add(webinar_id=var_1.webinar_id, question="Have you raised prices this year?", answers=["Yes", "No"])
- query: "Off the record session, no video kept: Restructuring Q&A, noon on 2 Dec 2025"
  code: var_1 = webinar_schedule(topic="Restructuring Q&A", starts="2025-12-02T12:00:00", record=False)
- query: "add omar@example.com to 808"
  code: var_1 = person_add(webinar_id=808, email="omar@example.com")
- messages:
  - {role: user, content: "raise the cap on Data Day to 400"}
  - role: assistant
    content: |-
      var_1 = webinar_by_topic(topic="Data Day")
      var_2 = webinar_set_seats(webinar_id=var_1.id, seats=400)
  query: "Result of webinar_by_topic: {\"webinar_id\": 5150, \"registered\": 248, \"seats\": 250}\nError: no field id in var_1"
  code: var_1 = webinar_set_seats(webinar_id=5150, seats=400)

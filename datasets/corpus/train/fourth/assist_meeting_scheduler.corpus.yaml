tools:
- name: findFreeTime
  description: "Find times when people are all free."
  read_only: true
  parameters:
    people: {type: "list[string]", required: true, description: "Names of the participants."}
    minutes: {type: integer, description: "Meeting length. Default is 30."}
    day: {type: string, description: "Day to search, e.g. Tuesday."}
- name: rescheduleMeeting
  description: "Move a meeting."
  parameters:
    meeting: {type: string, required: true, description: "The meeting's title."}
    newTime: {type: string, required: true, description: "New start, 24-hour HH:MM."}
    newDay: {type: string, description: "New day, if it changes."}
- name: respondToInvite
  description: "Answer an invitation."
  parameters:
    meeting: {type: string, required: true, description: "The meeting's title."}
    response: {type: string, enum: ["accept", "decline", "tentative"], required: true, description: "The answer."}
    comment: {type: string, description: "A note to the organizer."}
requests:
- query: "When is Farah free?"
  code: |-
    var_1 = findFreeTime(people=["Farah"])
- query: "Find an hour on Wednesday for Dmitri, Grace and Paul."
  code: |-
    var_1 = findFreeTime(people=["Dmitri", "Grace", "Paul"], minutes=60, day="Wednesday")
- query: "Push Sprint Planning to 3:30 PM."
  code: |-
    var_1 = rescheduleMeeting(meeting="Sprint Planning", newTime="15:30")
- query: "I have a conflict with Hiring Debrief. Move it to Thursday at 11 AM, please."
  code: |-
    var_1 = rescheduleMeeting(meeting="Hiring Debrief", newTime="11:00", newDay="Thursday")
- query: "Say yes to the Holiday Potluck invite."
  code: |-
    var_1 = respondToInvite(meeting="Holiday Potluck", response="accept")
- query: "Turn down Q3 Kickoff with the note \"I'm traveling\"."
  code: |-
    var_1 = respondToInvite(meeting="Q3 Kickoff", response="decline", comment="I'm traveling")
- query: "Change the start time of Weekly Check-in."
  code: |-
    var_1 = ask_user(question="What is the new start time?")
    var_2 = rescheduleMeeting(meeting="Weekly Check-in", newTime=var_1)
- query: "Accept All Hands, decline Book Club and put me as a maybe for Demo Day."
  code: |-
    var_1 = respondToInvite(meeting="All Hands", response="accept")
    var_2 = respondToInvite(meeting="Book Club", response="decline")
    var_3 = respondToInvite(meeting="Demo Day", response="tentative")
- query: "Check when Ines and Kofi are both available on Monday, and again on Friday."
  code: |-
    var_1 = findFreeTime(people=["Ines", "Kofi"], day="Monday")
    var_2 = findFreeTime(people=["Ines", "Kofi"], day="Friday")
- query: "Shift Legal Review to 1 PM and find 15 minutes with Tess."
  code: |-
    var_1 = rescheduleMeeting(meeting="Legal Review", newTime="13:00")
    var_2 = findFreeTime(people=["Tess"], minutes=15)
- query: "Move Onboarding to 9 AM and Roadmap to Tuesday at 4 PM."
  code: |-
    var_1 = rescheduleMeeting(meeting="Onboarding", newTime="09:00")
    var_2 = rescheduleMeeting(meeting="Roadmap", newTime="16:00", newDay="Tuesday")
- query: "Transcribe the recording of Sprint Planning."
  code: "#Unanswerable_Invalid_Query_Error"

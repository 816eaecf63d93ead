tools:
- name: portal.clinicians.search
  description: "Finds a doctor or nurse at the user's practice by name, e.g. Dr Rao."
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name may include a title.}
  returns: {properties: {clinician_id: string}}
- name: portal.me
  description: Gets the user's own registration, including their usual doctor.
  read_only: true
  returns: {properties: {usual_doctor_id: string, blood_group: string}}
- name: portal.slots.free
  description: Lists open appointments, soonest first.
  read_only: true
  parameters:
    clinician_id: {type: string, description: Any clinician is considered when this is omitted.}
    mode: {enum: [in_person, phone, video], description: This is how the consultation is held.}
    not_before: {type: string, format: date, description: Earlier slots are left out.}
  returns: {type: array, items: {properties: {slot_id: string, starts: string}}}
- name: portal.slots.book
  description: Takes an open appointment.
  parameters:
    slot_id: {type: string, required: true, description: "A slot ID looks like SL-410."}
    reason: {type: string, description: This is shown to the clinician.}
    interpreter: {type: string, description: An interpreter is arranged for this language.}
    ground_floor: {type: boolean, description: A room without stairs is reserved when this is true.}
    sms_reminder: {type: boolean, description: A text is sent on the day before when this is true.}
- name: portal.visits.list
  description: Lists the user's coming appointments, soonest first.
  read_only: true
  parameters:
    clinician_id: {type: string, description: Only visits with this clinician are listed.}
  returns: {type: array, items: {properties: {visit_id: string, starts: string}}}
- name: portal.visits.cancel
  description: Gives up a booked appointment.
  parameters:
    visit_id: {type: string, required: true, description: "A visit ID looks like V-88."}
- name: portal.results.latest
  description: Gets the newest result of a laboratory test.
  read_only: true
  parameters:
    panel: {enum: [blood_count, lipids, thyroid, renal, hepatic], required: true, description: This is the group of tests.}
  returns: {properties: {abnormal: boolean, ordered_by: string}}
- name: portal.messages.send
  description: Writes to a clinician about something that is not urgent.
  parameters:
    clinician_id: {type: string, required: true, description: "A clinician ID looks like CL-7."}
    text: {type: string, required: true, description: This is the message.}
- name: portal.letters.request
  description: Asks the office for a document.
  parameters:
    kind: {enum: [summary, sick_note, vaccination_record, fit_to_fly], required: true, description: This is the document wanted.}
requests:
- query: "is my cholesterol back"
  code: var_1 = portal.results.latest(panel="lipids")
- query: "first thing going with my own GP, book it"
  code: |-
    var_1 = portal.me()
    var_2 = portal.slots.free(clinician_id=var_1.usual_doctor_id)
    var_3 = portal.slots.book(slot_id=var_2[0].slot_id)
- query: "I am 74 and would like SL-902, please, about \"dizzy spells\". My English is not good on medical things so I need someone who speaks Tigrinya, and I cannot manage the stairs. Do not send texts, as I never read them."
  code: var_1 = portal.slots.book(slot_id="SL-902", reason="dizzy spells", interpreter="Tigrinya", ground_floor=True, sms_reminder=False)
- query: "what's this rash on my arm"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when am I seeing Nurse Achterberg"
  code: |-
    var_1 = portal.clinicians.search(name="Nurse Achterberg")
    var_2 = portal.visits.list(clinician_id=var_1.clinician_id)
- query: "kidney and liver results"
  code: |-
    var_1 = portal.results.latest(panel="renal")
    var_2 = portal.results.latest(panel="hepatic")
- query: "moving abroad, none of my appointments are needed now"
  code: |-
    var_1 = portal.visits.list()
    for loop_var in var_1:
        temp_1 = portal.visits.cancel(visit_id=loop_var.visit_id)
- query: "my boss wants something in writing for the days I was off"
  code: var_1 = portal.letters.request(kind="sick_note")
- query: "I'd like to write to Dr Vuković"
  code: |-
    var_1 = portal.clinicians.search(name="Dr Vuković")
    var_2 = ask_user(question="What is the text of the message?")
    var_3 = portal.messages.send(clinician_id=var_1.clinician_id, text=var_2)
- messages:
  - {role: user, content: "cancel V-12 and take SL-55 instead"}
  - role: assistant
    content: |-
      var_1 = portal.visits.cancel(visit_id="V-12")
      var_2 = portal.slots.book(slot_id="SL-55")
  query: |-
    Result of portal.visits.cancel: null
    Error in portal.slots.book: the booking system timed out and nothing was booked
  code: var_1 = portal.slots.book(slot_id="SL-55")
- query: "I had my thyroid checked 9 days ago and have been fretting ever since, as nobody has rung. Look at the result, and if it's flagged as abnormal send whoever ordered it \"Do I need to change my dose?\""
  code: |-
    var_1 = portal.results.latest(panel="thyroid")
    if var_1.abnormal:
        temp_1 = portal.messages.send(clinician_id=var_1.ordered_by, text="Do I need to change my dose?")
- query: "anything over webcam from tomorrow on, don't mind who"
  context: "Today is Wednesday 2026-09-30."
  code: var_1 = portal.slots.free(mode="video", not_before="2026-10-01")
- query: "show me my wife's blood count"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "am I O negative? I forget"
  code: var_1 = portal.me()
- query: "airline wants a doctor's OK for me to travel, and the embassy wants a list of my jabs"
  code: |-
    var_1 = portal.letters.request(kind="fit_to_fly")
    var_2 = portal.letters.request(kind="vaccination_record")
- messages:
  - {role: user, content: "phone slots"}
  - {role: assistant, content: 'var_1 = portal.slots.free(mode="phone")'}
  context: 'Result of portal.slots.free: [{"slot_id": "SL-20", "starts": "2025-05-06T08:10"}, {"slot_id": "SL-37", "starts": "2025-05-06T16:40"}]'
  query: "afternoon one"
  code: var_1 = portal.slots.book(slot_id="SL-37")
- query: "can't make my next one"
  code: |-
    var_1 = portal.visits.list()
    var_2 = portal.visits.cancel(visit_id=var_1[0].visit_id)
- query: "Book CL-4's soonest if she has anything at all. If she's full, message her \"Could you fit me in?\""
  code: |-
    var_1 = portal.slots.free(clinician_id="CL-4")
    if len(var_1) > 0:
        temp_1 = portal.slots.book(slot_id=var_1[0].slot_id)
    else:
        temp_2 = portal.messages.send(clinician_id="CL-4", text="Could you fit me in?")
- query: "get me that lab result"
  code: |-
    var_1 = ask_user(question="What is the test panel?")
    var_2 = portal.results.latest(panel=var_1)
- query: "transfer me to a different surgery"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tell my doctor \"the new tablets are working\""
  context: "Today is Friday 2024-05-10. The user's usual doctor is CL-19."
  code: var_1 = portal.messages.send(clinician_id="CL-19", text="the new tablets are working")
- query: "when could I see Dr Nakamura face to face"
  code: |-
    var_1 = portal.clinicians.search(name="Dr Nakamura")
    var_2 = portal.slots.free(clinician_id=var_1.clinician_id, mode="in_person")
- query: "feeling better, V-301 and V-305 can go to someone else"
  code: |-
    var_1 = portal.visits.cancel(visit_id="V-301")
    var_2 = portal.visits.cancel(visit_id="V-305")
- messages:
  - {role: user, content: "CL-2's free slots"}
  - {role: assistant, content: 'var_1 = portal.slots.free(clinician_id="CL-2")'}
  query: "I'm away until the end of March 2027, so from April"
  code: var_1 = portal.slots.free(clinician_id="CL-2", not_before="2027-04-01")

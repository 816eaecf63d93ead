tools:
- name: match_patient
  description: Find a registered patient by name or by phone.
  read_only: true
  parameters:
    name: {type: string}
    phone: {type: string}
  returns: {properties: {patient_id: string, usual_doctor_id: string}}
- name: register_patient
  parameters:
    name: {type: string, required: true}
    born: {type: string, format: date, required: true}
    language: {type: string}
    sms_reminders: {type: boolean}
  returns: {properties: {patient_id: string}}
- name: doctor_id
  read_only: true
  parameters:
    surname: {type: string, required: true}
  returns: {type: string}
- name: open_slots
  description: Earliest first.
  read_only: true
  parameters:
    doctor_id: {type: string}
    date: {type: string, format: date}
    mode: {enum: [in_person, phone, video]}
  returns: {type: array, items: {properties: {slot_id: string, starts: string}}}
- name: book_slot
  parameters:
    slot_id: {type: string, required: true}
    patient_id: {type: string, required: true}
    reason: {type: string}
    interpreter: {type: boolean}
- name: appointments_of
  description: Coming appointments, soonest first.
  read_only: true
  parameters:
    patient_id: {type: string, required: true}
  returns: {type: array, items: {properties: {appt_id: string, doctor_id: string}}}
- name: mark_appointment
  parameters:
    appt_id: {type: string, required: true}
    state: {enum: [arrived, no_show, seen], required: true}
- name: cancel_appointment
  parameters:
    appt_id: {type: string, required: true}
requests:
- query: "ap_31 is in the waiting room"
  code: var_1 = mark_appointment(appt_id="ap_31", state="arrived")
- query: "when's Delphine Aubert due in?"
  code: |-
    var_1 = match_patient(name="Delphine Aubert")
    var_2 = appointments_of(patient_id=var_1.patient_id)
- query: "I've a gentleman on the line from 020 7946 0551 who says that he has had a cough for 3 weeks. He only wants to see his own doctor, face to face, and will take the first thing going. Put 'Persistent cough' as the reason."
  code: |-
    var_1 = match_patient(phone="020 7946 0551")
    var_2 = open_slots(doctor_id=var_1.usual_doctor_id, mode="in_person")
    var_3 = book_slot(slot_id=var_2[0].slot_id, patient_id=var_1.patient_id, reason="Persistent cough")
- query: "are pt_80's blood results back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Idris Kamara has moved abroad, clear his bookings"
  code: |-
    var_1 = match_patient(name="Idris Kamara")
    var_2 = appointments_of(patient_id=var_1.patient_id)
    for loop_var in var_2:
        temp_1 = cancel_appointment(appt_id=loop_var.appt_id)
- query: "sign up Thuy Pham, Vietnamese speaker, born the 4th of July 1959, doesn't want texts"
  code: var_1 = register_patient(name="Thuy Pham", born="1959-07-04", language="Vietnamese", sms_reminders=False)
- query: "ap_5 never came, ap_6 has been in and gone"
  code: |-
    var_1 = mark_appointment(appt_id="ap_5", state="no_show")
    var_2 = mark_appointment(appt_id="ap_6", state="seen")
- query: "Register Callum Reid and give him sl_204"
  code: |-
    var_1 = ask_user(question="What is the date of birth?")
    var_2 = register_patient(name="Callum Reid", born=var_1)
    var_3 = book_slot(slot_id="sl_204", patient_id=var_2.patient_id)
- messages:
  - {role: user, content: "cancel ap_12 and put pt_9 in sl_40"}
  - {role: assistant, content: "var_1 = cancel_appointment(appt_id=\"ap_12\")\nvar_2 = book_slot(slot_id=\"sl_40\", patient_id=\"pt_9\")"}
  query: |-
    Result of cancel_appointment: true
    Error in book_slot: sl_40 was just taken; the next free slot is sl_41
  code: var_1 = book_slot(slot_id="sl_41", patient_id="pt_9")
- query: "has Dr Lindgren anything on Wednesday"
  context: "Today is Monday 2026-04-13."
  code: |-
    var_1 = doctor_id(surname="Lindgren")
    var_2 = open_slots(doctor_id=var_1, date="2026-04-15")
- query: "A family has just moved in round the corner at number 22. The mother, Samira Nasser, born 12 March 1988, needs registering and then the earliest appointment with Dr Osei. She'll need someone there to translate."
  code: |-
    var_1 = register_patient(name="Samira Nasser", born="1988-03-12")
    var_2 = doctor_id(surname="Osei")
    var_3 = open_slots(doctor_id=var_2)
    var_4 = book_slot(slot_id=var_3[0].slot_id, patient_id=var_1.patient_id, interpreter=True)
- query: "webcam consultations free with any doctor"
  code: var_1 = open_slots(mode="video")
- query: "how much ibuprofen can a six-year-old have"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pt_44 takes the first phone slot today, if there is one"
  context: "Today is Friday 2024-06-14."
  code: |-
    var_1 = open_slots(date="2024-06-14", mode="phone")
    if len(var_1) > 0:
        temp_1 = book_slot(slot_id=var_1[0].slot_id, patient_id="pt_44")
- query: "when's pt_310 due in?"
  code: var_1 = appointments_of(patient_id="pt_310")
- messages:
  - {role: user, content: "slots for dr_2"}
  - {role: assistant, content: var_1 = open_slots(doctor_id="dr_2")}
  context: 'Result of open_slots: [{"slot_id": "sl_7", "starts": "08:40"}, {"slot_id": "sl_19", "starts": "16:10"}]'
  query: "afternoon one for Joan Whitlock"
  code: |-
    var_1 = match_patient(name="Joan Whitlock")
    var_2 = book_slot(slot_id="sl_19", patient_id=var_1.patient_id)
- query: "Mario Conti can't make his next appointment. Book him the first slot on 9 Sept 2025 with the same doctor, then cancel the old one."
  code: |-
    var_1 = match_patient(name="Mario Conti")
    var_2 = appointments_of(patient_id=var_1.patient_id)
    var_3 = open_slots(doctor_id=var_2[0].doctor_id, date="2025-09-09")
    var_4 = book_slot(slot_id=var_3[0].slot_id, patient_id=var_1.patient_id)
    var_5 = cancel_appointment(appt_id=var_2[0].appt_id)
- query: "twins pt_61 and pt_62 into sl_1 and sl_2, both for 'Vaccination'"
  code: |-
    var_1 = book_slot(slot_id="sl_1", patient_id="pt_61", reason="Vaccination")
    var_2 = book_slot(slot_id="sl_2", patient_id="pt_62", reason="Vaccination")
- query: "pt_18 doesn't want to see dr_5 any more, cancel only those appointments"
  code: |-
    var_1 = appointments_of(patient_id="pt_18")
    for loop_var in var_1:
        if loop_var.doctor_id == "dr_5":
            temp_1 = cancel_appointment(appt_id=loop_var.appt_id)
- query: "new baby to put on the list, born yesterday"
  context: "Today is Tuesday 2027-08-03."
  code: |-
    var_1 = ask_user(question="What is the name?")
    var_2 = register_patient(name=var_1, born="2027-08-02")
- query: "send pt_3's prescription to the chemist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ap_77 rang, feeling better, not needed"
  code: var_1 = cancel_appointment(appt_id="ap_77")
- messages:
  - {role: user, content: "what's free on 2 Feb 2026"}
  - {role: assistant, content: var_1 = open_slots(date="2026-02-02")}
  query: "only ones at the surgery itself"
  code: var_1 = open_slots(date="2026-02-02", mode="in_person")
- query: "is Björn Ek one of ours"
  code: var_1 = match_patient(name="Björn Ek")

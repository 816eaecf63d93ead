tools:
- name: patient_lookup
  description: Find a renal patient by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {mrn: string, dry_weight_kg: number, nephrologist_id: string}}
- name: sessions_for
  description: "A patient's upcoming dialysis sessions, soonest first."
  read_only: true
  parameters:
    mrn: {type: string, required: true, description: "Record number, e.g. M4410"}
    shift: {enum: [morning, afternoon, twilight]}
  returns: {type: array, items: {properties: {session_id: string, date: string, minutes: integer}}}
- name: session_book
  description: Give a patient a chair.
  parameters:
    mrn: {type: string, required: true}
    date: {type: string, format: date, required: true}
    shift: {enum: [morning, afternoon, twilight]}
    minutes: {type: integer, description: Time on the machine}
    isolation: {type: boolean, description: True for a side room and false for the open bay}
    transport: {type: boolean, description: Whether the hospital fetches the patient}
  returns: {type: string, description: The session's ID}
- name: session_move
  description: Put a session on another day.
  parameters:
    session_id: {type: string, required: true, description: Such as S-902}
    date: {type: string, format: date, required: true}
- name: session_cancel
  parameters:
    session_id: {type: string, required: true}
- name: dry_weight_set
  description: Record the prescribed target weight.
  parameters:
    mrn: {type: string, required: true}
    kg: {type: number, required: true}
- name: machine_state
  description: Mark a dialysis machine's state on the board.
  parameters:
    machine: {type: integer, required: true}
    state: {enum: [ready, in_use, disinfecting, faulty], required: true}
- name: doctor_page
  description: Send a short text to a doctor's bleep.
  parameters:
    doctor_id: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "no. 7 is leaking and won't pass its self test"
  code: var_1 = machine_state(machine=7, state="faulty")
- query: "What has Ifeoma Nwosu got coming up?"
  code: |-
    var_1 = patient_lookup(name="Ifeoma Nwosu")
    var_2 = sessions_for(mrn=var_1.mrn)
- query: "S-311 over to Friday"
  context: "Today is Tuesday 2025-06-10."
  code: var_1 = session_move(session_id="S-311", date="2025-06-13")
- query: "We have a 68 year old visitor staying with her son for 2 weeks, record M7731. Her swabs aren't back so she'll need a side room, and the son will drive her in himself. Three and a half hours, after lunch, on 14 August 2026 please."
  code: var_1 = session_book(mrn="M7731", date="2026-08-14", shift="afternoon", minutes=210, isolation=True, transport=False)
- query: "What was M2208's potassium this morning?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tadeusz Wróbel had his transplant last night! Clear everything he has in the diary."
  code: |-
    var_1 = patient_lookup(name="Tadeusz Wróbel")
    var_2 = sessions_for(mrn=var_1.mrn)
    for loop_var in var_2:
        temp_1 = session_cancel(session_id=loop_var.session_id)
- query: "2 is on its bleach cycle, 5 has a patient on, 9 is good to go"
  code: |-
    var_1 = machine_state(machine=2, state="disinfecting")
    var_2 = machine_state(machine=5, state="in_use")
    var_3 = machine_state(machine=9, state="ready")
- query: "M1045 needs an extra chair, twilight"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = session_book(mrn="M1045", date=var_1, shift="twilight")
- query: "After the round at 11 the consultant said that Hamid Rezaei has been getting puffy ankles for the past 3 weeks and has probably lost some flesh, so she wants his target weight brought down by half a kilo from whatever it is now."
  code: |-
    var_1 = patient_lookup(name="Hamid Rezaei")
    var_2 = dry_weight_set(mrn=var_1.mrn, kg=var_1.dry_weight_kg - 0.5)
- messages:
  - {role: user, content: "Scrap S-40 and shift S-41 to 2 March 2025"}
  - {role: assistant, content: "var_1 = session_cancel(session_id=\"S-40\")\nvar_2 = session_move(session_id=\"S-41\", date=\"2025-03-02\")"}
  query: "Result of session_cancel: null\nError in session_move: the unit is shut on Sundays; the next open day is 2025-03-03"
  code: var_1 = session_move(session_id="S-41", date="2025-03-03")
- query: "M3390 target 71 now"
  code: var_1 = dry_weight_set(mrn="M3390", kg=71.0)
- query: "Tell Grace Oyelaran's kidney doctor 'Fistula has no thrill, please review'"
  code: |-
    var_1 = patient_lookup(name="Grace Oyelaran")
    var_2 = doctor_page(doctor_id=var_1.nephrologist_id, text="Fistula has no thrill, please review")
- query: "Get an engineer out from the manufacturer for machine 7"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Book M5512 for 9 May 2024, but only if she has nothing lined up at all."
  code: |-
    var_1 = sessions_for(mrn="M5512")
    if len(var_1) == 0:
        temp_1 = session_book(mrn="M5512", date="2024-05-09")
- query: "anything coming up for M6120?"
  code: var_1 = sessions_for(mrn="M6120")
- messages:
  - {role: user, content: "M880 on 5 Jan 2026, morning, four hours"}
  - {role: assistant, content: 'var_1 = session_book(mrn="M880", date="2026-01-05", shift="morning", minutes=240)'}
  query: "same for M914"
  code: var_1 = session_book(mrn="M914", date="2026-01-05", shift="morning", minutes=240)
- query: "M229 and M407 both need a chair tomorrow, with the hospital car collecting them"
  context: "Today is Thursday 2024-10-31."
  code: |-
    var_1 = session_book(mrn="M229", date="2024-11-01", transport=True)
    var_2 = session_book(mrn="M407", date="2024-11-01", transport=True)
- query: "Lucía Ferrer's next one has to go on a different day"
  code: |-
    var_1 = patient_lookup(name="Lucía Ferrer")
    var_2 = sessions_for(mrn=var_1.mrn)
    var_3 = ask_user(question="What is the new date?")
    var_4 = session_move(session_id=var_2[0].session_id, date=var_3)
- query: "bleep D-18: Family waiting in the quiet room"
  code: var_1 = doctor_page(doctor_id="D-18", text="Family waiting in the quiet room")
- query: "The ward phoned to say M1902 was admitted to bed 14 with a chest infection and will be dialysed upstairs for the time being. They expect him to be in for about 5 days, so please drop his first three sessions with us and leave the rest."
  code: |-
    var_1 = sessions_for(mrn="M1902")
    for loop_var in var_1[0:3]:
        temp_1 = session_cancel(session_id=loop_var.session_id)
- query: "How many sessions did M1902 miss last year?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Show the twilight slots M75 has"}
  - {role: assistant, content: 'var_1 = sessions_for(mrn="M75", shift="twilight")'}
  context: 'Result of sessions_for: [{"session_id": "S-610", "date": "2026-02-02", "minutes": 240}, {"session_id": "S-655", "date": "2026-02-04", "minutes": 120}]'
  query: "the short one isn't needed"
  code: var_1 = session_cancel(session_id="S-655")
- query: "S-77 is off, and S-78 goes to 20 Nov 2027"
  code: |-
    var_1 = session_cancel(session_id="S-77")
    var_2 = session_move(session_id="S-78", date="2027-11-20")
- query: "Chair for Bao Tran on 3 April 2025, the open bay is fine"
  code: |-
    var_1 = patient_lookup(name="Bao Tran")
    var_2 = session_book(mrn=var_1.mrn, date="2025-04-03", isolation=False)

tools:
- name: patient_lookup
  description: "Get a patient's chart number."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Chart number, e.g. CH-204"}
- name: therapist_profile
  description: "A therapist's qualifications and hours."
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: session_book
  description: "Book a treatment."
  parameters:
    chart: {type: string, required: true}
    start: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    therapist: {type: string, description: "First name"}
    minutes: {type: integer}
    setting: {enum: [clinic, home, video]}
- name: session_list
  description: "List sessions on a day."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    therapist: {type: string, description: "First name"}
    setting: {enum: [clinic, home, video]}
  returns: {type: array, items: {properties: {id: string, chart: string}}}
- name: session_cancel
  description: "Cancel one session."
  parameters:
    session_id: {type: string, required: true}
    waive_fee: {type: boolean}
- name: patient_discharge
  description: "End a patient's care and drop all future sessions."
  parameters:
    chart: {type: string, required: true}
- name: exercise_assign
  description: "Add a home exercise."
  parameters:
    chart: {type: string, required: true}
    exercise: {type: string, required: true}
    reps: {type: integer}
    hold_seconds: {type: integer}
- name: rom_record
  description: "Record a joint's range of motion."
  parameters:
    chart: {type: string, required: true}
    joint: {enum: [knee, shoulder, hip, ankle], required: true}
    degrees: {type: integer, required: true}
requests:
- query: "CH-31 knee flexion 115"
  code: |-
    var_1 = rom_record(chart="CH-31", joint="knee", degrees=115)
- query: "Walter Finch is 81 and had his operation 6 weeks ago, and today he lifted his arm to 140 degrees at the shoulder, which made his wife cry. Please get that on his chart."
  code: |-
    var_1 = patient_lookup(name="Walter Finch")
    var_2 = rom_record(chart=var_1, joint="shoulder", degrees=140)
- query: "CH-90 wall sit, 5x, hold a min"
  code: |-
    var_1 = exercise_assign(chart="CH-90", exercise="wall sit", reps=5, hold_seconds=60)
- query: "CH-90 tells me she climbs 12 stairs to her apartment and walks the dog 30 minutes a day, so she's doing better than I thought. Add the wall sit to her program."
  code: |-
    var_1 = exercise_assign(chart="CH-90", exercise="wall sit")
- query: "Book CH-12 with Dana tomorrow at 3 pm."
  context: "Today is Thursday 2026-04-30."
  code: |-
    var_1 = session_book(chart="CH-12", start="2026-05-01 15:00", therapist="Dana")
- query: "Ed Novak tmrw 8am, house call, 1.5 hrs"
  context: "Today is Thursday 2026-04-30."
  code: |-
    var_1 = patient_lookup(name="Ed Novak")
    var_2 = session_book(chart=var_1, start="2026-05-01 08:00", minutes=90, setting="home")
- query: "What is Dana qualified in?"
  code: |-
    var_1 = therapist_profile(name="Dana")
- query: "Luis rang at 7 to say his car won't start and the garage can't come before 4. He can still do his other work, but cancel his home visits for today, and nobody should be charged."
  context: "Today is Tuesday 2026-01-13."
  code: |-
    var_1 = session_list(date="2026-01-13", therapist="Luis", setting="home")
    for loop_var in var_1:
        temp_1 = session_cancel(session_id=loop_var.id, waive_fee=True)
- query: "Cancel all of Dana's sessions on March 9, 2026."
  code: |-
    var_1 = session_list(date="2026-03-09", therapist="Dana")
    for loop_var in var_1:
        temp_1 = session_cancel(session_id=loop_var.id)
- query: "S-440 can't make it"
  code: |-
    var_1 = session_cancel(session_id="S-440")
- query: "Mia Torres fully recovered, sign her off"
  code: |-
    var_1 = patient_lookup(name="Mia Torres")
    var_2 = patient_discharge(chart=var_1)
- query: "Book CH-58 in person on June 2, 2026 at 10 am, then over Zoom on June 9 at the same time."
  code: |-
    var_1 = session_book(chart="CH-58", start="2026-06-02 10:00", setting="clinic")
    var_2 = session_book(chart="CH-58", start="2026-06-09 10:00", setting="video")
- query: "Good session with CH-77, who is back at soccer with the under 15s and very pleased with himself. The ankle got to 20 degrees, and I want him doing heel raises at home."
  code: |-
    var_1 = rom_record(chart="CH-77", joint="ankle", degrees=20)
    var_2 = exercise_assign(chart="CH-77", exercise="heel raises")
- query: "Record the hip range of motion for CH-5."
  code: |-
    var_1 = ask_user(question="What is the number of degrees?")
    var_2 = rom_record(chart="CH-5", joint="hip", degrees=var_1)
- query: "refill CH-5's naproxen"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The insurer, a man called Derek, kept me on hold for 35 minutes and then said they only approved 8 visits. Can you file an appeal for CH-140?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Give CH-63 bridges, ten reps."}
  - role: assistant
    content: |-
      var_1 = exercise_assign(chart="CH-63", exercise="bridges", reps=10)
  query: "clamshells too, 15"
  code: |-
    var_1 = exercise_assign(chart="CH-63", exercise="clamshells", reps=15)
- messages:
  - {role: user, content: "telehealth on 2026-02-17"}
  - role: assistant
    content: |-
      var_1 = session_list(date="2026-02-17", setting="video")
  query: "drop the second one"
  context: "Result of session_list: [{\"id\": \"S-81\", \"chart\": \"CH-2\"}, {\"id\": \"S-85\", \"chart\": \"CH-49\"}]"
  code: |-
    var_1 = session_cancel(session_id="S-85")
- query: "We had 9 people in the pool group last week and Ingrid thinks everyone's core is hopeless. Give dead bugs to each patient Ingrid saw yesterday."
  context: "Today is Tuesday 2026-09-15."
  code: |-
    var_1 = session_list(date="2026-09-14", therapist="Ingrid")
    for loop_var in var_1:
        temp_1 = exercise_assign(chart=loop_var.chart, exercise="dead bugs")
- query: "CH-8 ROM: hip 95, knee 130"
  code: |-
    var_1 = rom_record(chart="CH-8", joint="hip", degrees=95)
    var_2 = rom_record(chart="CH-8", joint="knee", degrees=130)
- query: "Cancel S-19 at no charge and discharge CH-300."
  code: |-
    var_1 = session_cancel(session_id="S-19", waive_fee=True)
    var_2 = patient_discharge(chart="CH-300")
- query: "I'm trying to work out whether the painters can have room 2, they say they need about 5 hours and Bev is already grumbling. What have we got on this Thursday?"
  context: "Today is Monday 2026-10-05."
  code: |-
    var_1 = session_list(date="2026-10-08")
- query: "Which chart number belongs to Farah Aziz?"
  code: |-
    var_1 = patient_lookup(name="Farah Aziz")
- query: "Colin Webb's daughter drives him 45 minutes to get here and she can only do lunchtimes now that she's changed jobs. Put him down for a quarter past noon on May 20, 2026 with Luis."
  code: |-
    var_1 = patient_lookup(name="Colin Webb")
    var_2 = session_book(chart=var_1, start="2026-05-20 12:15", therapist="Luis")

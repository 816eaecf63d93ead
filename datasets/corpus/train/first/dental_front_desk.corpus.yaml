tools:
- name: search_patients
  description: Patients whose name matches, best match first.
  read_only: true
  parameters:
    name: {type: string, required: true}
    born: {type: string, format: date}
  returns: {type: array, items: {properties: {chart_no: string, name: string, balance: number}}}
- name: open_slots
  description: Free chair time on a day, earliest first.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
    clinician: {enum: [dentist, hygienist, orthodontist]}
    min_length: {type: integer, description: Minutes}
  returns: {type: array, items: {properties: {slot_id: string, starts: string}}}
- name: book_visit
  parameters:
    chart_no: {type: string, required: true, description: Such as CH-2041}
    slot_id: {type: string, required: true}
    purpose: {enum: [checkup, cleaning, filling, extraction, emergency]}
    interpreter: {type: boolean, default: false}
  returns: {type: string, description: The visit's ID}
- name: upcoming_visits
  description: A patient's future visits, soonest first.
  read_only: true
  parameters:
    chart_no: {type: string, required: true}
  returns: {type: array, items: {properties: {visit_id: string, starts: string, confirmed: boolean}}}
- name: cancel_visit
  description: Take one visit out of the diary.
  parameters:
    visit_id: {type: string, required: true}
    waive_fee: {type: boolean}
- name: send_reminder
  description: Remind a patient of one visit.
  parameters:
    visit_id: {type: string, required: true}
    via: {enum: [sms, email, letter], default: sms}
- name: take_payment
  description: Record money received from a patient.
  parameters:
    chart_no: {type: string, required: true}
    amount: {type: number, required: true}
    method: {enum: [cash, card, transfer]}
requests:
- query: "Mrs Oyelaran is at the desk settling everything she owes by card. First name Folake."
  code: |-
    var_1 = search_patients(name="Folake Oyelaran")
    var_2 = take_payment(chart_no=var_1[0].chart_no, amount=var_1[0].balance, method="card")
- query: "has the hygienist got a clear hour and a half on 9 May 2025"
  code: var_1 = open_slots(day="2025-05-09", clinician="hygienist", min_length=90)
- query: "Piotr Zielinski is moving to Canada, so drop whatever he has in the diary and don't charge him for it"
  code: |-
    var_1 = search_patients(name="Piotr Zielinski")
    var_2 = upcoming_visits(chart_no=var_1[0].chart_no)
    for loop_var in var_2:
        temp_1 = cancel_visit(visit_id=loop_var.visit_id, waive_fee=True)
- query: "Pull up last year's bitewing x-rays for CH-1180"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "text V-301 and V-305 a nudge, V-312 only reads email"
  code: |-
    var_1 = send_reminder(visit_id="V-301", via="sms")
    var_2 = send_reminder(visit_id="V-305", via="sms")
    var_3 = send_reminder(visit_id="V-312", via="email")
- query: "I've just had Hana Sato's husband on the phone for ten minutes. She cracked a molar on an olive stone and has been up since 3. Please get her the earliest time a dentist has today, and put it down as an emergency."
  context: "Today is Tuesday 2024-10-08."
  code: |-
    var_1 = search_patients(name="Hana Sato")
    var_2 = open_slots(day="2024-10-08", clinician="dentist")
    var_3 = book_visit(chart_no=var_1[0].chart_no, slot_id=var_2[0].slot_id, purpose="emergency")
- query: "slot S-88 for CH-4412, tooth's coming out, he speaks no English so we'll need someone to translate"
  code: var_1 = book_visit(chart_no="CH-4412", slot_id="S-88", purpose="extraction", interpreter=True)
- query: "When is Declan Burke next in?"
  code: |-
    var_1 = search_patients(name="Declan Burke")
    var_2 = upcoming_visits(chart_no=var_1[0].chart_no)
- query: "CH-902 just paid in cash, log it"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = take_payment(chart_no="CH-902", amount=var_1, method="cash")
- query: "Go through CH-7710's bookings and chase the ones she hasn't confirmed."
  code: |-
    var_1 = upcoming_visits(chart_no="CH-7710")
    for loop_var in var_1:
        if not loop_var.confirmed:
            temp_1 = send_reminder(visit_id=loop_var.visit_id)
- messages:
  - {role: user, content: "what does the orthodontist have on 2025-02-12"}
  - {role: assistant, content: 'var_1 = open_slots(day="2025-02-12", clinician="orthodontist")'}
  context: 'Result of open_slots: [{"slot_id": "S-14", "starts": "09:10"}, {"slot_id": "S-29", "starts": "16:20"}]'
  query: "the after-school one, for Mila Novak"
  code: |-
    var_1 = search_patients(name="Mila Novak")
    var_2 = book_visit(chart_no=var_1[0].chart_no, slot_id="S-29")
- query: "We have three John Reids. I want the one born 2 November 1961."
  code: var_1 = search_patients(name="John Reid", born="1961-11-02")
- query: "Refund CH-311 the 45 we overcharged"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "compare what's free tomorrow and the day after"
  context: "Today is Wednesday 2026-01-14."
  code: |-
    var_1 = open_slots(day="2026-01-15")
    var_2 = open_slots(day="2026-01-16")
- query: "post a letter to Edna Whitlock about her next appointment"
  code: |-
    var_1 = search_patients(name="Edna Whitlock")
    var_2 = upcoming_visits(chart_no=var_1[0].chart_no)
    var_3 = send_reminder(visit_id=var_2[0].visit_id, via="letter")
- query: "Provided Samir Haddad owes us nothing, give him S-51 for a filling."
  code: |-
    var_1 = search_patients(name="Samir Haddad")
    if var_1[0].balance <= 0:
        temp_1 = book_visit(chart_no=var_1[0].chart_no, slot_id="S-51", purpose="filling")
- query: "V-640 isn't coming, she's in hospital. no fee obviously"
  code: var_1 = cancel_visit(visit_id="V-640", waive_fee=True)
- query: "Lucia Ferraro wired half of her outstanding balance this morning, can you record that"
  code: |-
    var_1 = search_patients(name="Lucia Ferraro")
    var_2 = take_payment(chart_no=var_1[0].chart_no, amount=var_1[0].balance / 2, method="transfer")
- query: "We're down to two boxes of medium gloves, order more"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "CH-58 split the bill: 20 in notes and 62.50 on her Visa"
  code: |-
    var_1 = take_payment(chart_no="CH-58", amount=20.0, method="cash")
    var_2 = take_payment(chart_no="CH-58", amount=62.5, method="card")
- query: "If there's any hygienist time on 3 July 2026, grab the first for CH-1209's scale and polish."
  code: |-
    var_1 = open_slots(day="2026-07-03", clinician="hygienist")
    if len(var_1) > 0:
        temp_1 = book_visit(chart_no="CH-1209", slot_id=var_1[0].slot_id, purpose="cleaning")
- messages:
  - {role: user, content: "Cancel V-77 and put CH-640 into S-12 instead, routine checkup"}
  - role: assistant
    content: |-
      var_1 = cancel_visit(visit_id="V-77")
      var_2 = book_visit(chart_no="CH-640", slot_id="S-12", purpose="checkup")
  query: |-
    Result of cancel_visit: null
    Error in book_visit: S-12 was just taken; S-13 follows it with the same dentist
  code: var_1 = book_visit(chart_no="CH-640", slot_id="S-13", purpose="checkup")
- query: "Email CH-2290 a reminder once you've booked him into S-73."
  code: |-
    var_1 = book_visit(chart_no="CH-2290", slot_id="S-73")
    var_2 = send_reminder(visit_id=var_1, via="email")
- query: "The gentleman with chart CH-3315 has lost the little card we gave him in March and is worried that he has double-booked himself with his daughter's wedding on the 21st. Could you show me what he has coming up with us?"
  code: var_1 = upcoming_visits(chart_no="CH-3315")

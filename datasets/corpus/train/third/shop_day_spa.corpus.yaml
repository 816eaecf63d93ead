tools:
- name: guests.find
  description: Match a guest by name or by e-mail. Give one of the two.
  read_only: true
  parameters:
    name: {type: string}
    email: {type: string}
  returns: {properties: {id: string, member: boolean}}
- name: guests.create
  description: Make a profile for a first visit.
  parameters:
    name: {type: string, required: true}
    email: {type: string}
  returns: {properties: {id: string}}
- name: therapists.find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: The therapist's ID}
- name: treatments.book
  parameters:
    guest_id: {type: string, required: true}
    kind: {enum: [massage, facial, scrub, pedicure, reflexology], required: true}
    start: {type: string, format: date-time, required: true}
    minutes: {type: integer, default: 60}
    therapist_id: {type: string}
    pressure: {enum: [medium, light, firm]}
    pregnant: {type: boolean}
- name: treatments.ofGuest
  description: A guest's coming treatments, soonest first.
  read_only: true
  parameters:
    guest_id: {type: string, required: true}
  returns: {type: array, items: {properties: {id: string, kind: string}}}
- name: treatments.ofTherapist
  description: A therapist's remaining treatments today.
  read_only: true
  parameters:
    therapist_id: {type: string, required: true}
  returns: {type: array, items: {properties: {id: string, kind: string}}}
- name: treatments.reassign
  parameters:
    id: {type: string, required: true}
    therapist_id: {type: string, required: true}
- name: treatments.cancel
  description: The guest told us beforehand. No fee.
  parameters:
    id: {type: string, required: true}
- name: treatments.noShow
  description: The guest never came. Charges the full fee.
  parameters:
    id: {type: string, required: true}
- name: vouchers.sell
  parameters:
    value: {type: number, required: true}
    message: {type: string}
  returns: {properties: {code: string}}
- name: vouchers.balance
  read_only: true
  parameters:
    code: {type: string, required: true}
  returns: {type: number}
- name: vouchers.spend
  parameters:
    code: {type: string, required: true}
    amount: {type: number, required: true}
- name: thermal.set
  description: Set the heat of one of the wet-area cabins or pools.
  parameters:
    zone: {enum: [sauna, steam_room, hot_tub, plunge], required: true}
    celsius: {type: integer, required: true}
requests:
- query: "TR-19 never turned up. TR-22 phoned ahead, she's got a cold."
  code: |-
    var_1 = treatments.noShow(id="TR-19")
    var_2 = treatments.cancel(id="TR-22")
- query: "what's Annika Rehn got coming up"
  code: |-
    var_1 = guests.find(name="Annika Rehn")
    var_2 = treatments.ofGuest(guest_id=var_1.id)
- query: "G-540 would like an hour and a half of massage at 4 tomorrow afternoon. She's 26 weeks along with her second baby and asked for a really gentle touch. She had TH-3 last time and wants her again."
  context: "Today is Tuesday 2025-01-21."
  code: var_1 = treatments.book(guest_id="G-540", kind="massage", start="2025-01-22T16:00:00", minutes=90, therapist_id="TH-3", pressure="light", pregnant=True)
- query: "jacuzzi's lukewarm, 38 please"
  code: var_1 = thermal.set(zone="hot_tub", celsius=38)
- query: "how hot is the sauna right now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Facial for Camille Roux with Ngozi, 2026-02-14 at 11am"
  code: |-
    var_1 = guests.find(name="Camille Roux")
    var_2 = therapists.find(name="Ngozi")
    var_3 = treatments.book(guest_id=var_1.id, kind="facial", start="2026-02-14T11:00:00", therapist_id=var_2)
- query: "Somchai's hurt his wrist. His massages go to TH-8, he can still do the rest."
  code: |-
    var_1 = therapists.find(name="Somchai")
    var_2 = treatments.ofTherapist(therapist_id=var_1)
    for loop_var in var_2:
        if loop_var.kind == "massage":
            temp_1 = treatments.reassign(id=loop_var.id, therapist_id="TH-8")
- query: "gift card saying \"Put your feet up Mum\""
  code: |-
    var_1 = ask_user(question="What is the value of the voucher?")
    var_2 = vouchers.sell(value=var_1, message="Put your feet up Mum")
- query: "use up whatever's left on GV-7Q2-XK"
  code: |-
    var_1 = vouchers.balance(code="GV-7Q2-XK")
    var_2 = vouchers.spend(code="GV-7Q2-XK", amount=var_1)
- messages:
  - {role: user, content: "New guest Imogen Tse, scrub on 2025-06-03 at 9am"}
  - role: assistant
    content: |-
      var_1 = guests.create(name="Imogen Tse")
      var_2 = treatments.book(guest_id=var_1.id, kind="scrub", start="2025-06-03T09:00:00")
  query: |-
    Result of guests.create: {"id": "G-991"}
    Error in treatments.book: the wet room opens at 09:30, book from then
  code: var_1 = treatments.book(guest_id="G-991", kind="scrub", start="2025-06-03T09:30:00")
- query: "what's G-77 got coming up"
  code: var_1 = treatments.ofGuest(guest_id="G-77")
- query: "Never been before: Zainab Kuti, zk_1990@inbox.example.net. Toenails done today at 5.30pm."
  context: "Today is Saturday 2024-06-08."
  code: |-
    var_1 = guests.create(name="Zainab Kuti", email="zk_1990@inbox.example.net")
    var_2 = treatments.book(guest_id=var_1.id, kind="pedicure", start="2024-06-08T17:30:00")
- query: "GV-118 expired last week, can we extend it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Had a mail from lu.ferreira@example.com, she's moving abroad and won't make any of her bookings"
  code: |-
    var_1 = guests.find(email="lu.ferreira@example.com")
    var_2 = treatments.ofGuest(guest_id=var_1.id)
    for loop_var in var_2:
        temp_1 = treatments.cancel(id=loop_var.id)
- query: "sauna 85, cold pool 12"
  code: |-
    var_1 = thermal.set(zone="sauna", celsius=85)
    var_2 = thermal.set(zone="plunge", celsius=12)
- messages:
  - {role: user, content: "a 50 voucher"}
  - {role: assistant, content: var_1 = vouchers.sell(value=50.0)}
  query: "one more, and on this one put \"Merci Hélène\""
  code: var_1 = vouchers.sell(value=50.0, message="Merci Hélène")
- query: "Take 65 off GV-300 if there's that much on it"
  code: |-
    var_1 = vouchers.balance(code="GV-300")
    if var_1 >= 65:
        temp_1 = vouchers.spend(code="GV-300", amount=65.0)
- query: "Oskar Wallin wants reflexology"
  code: |-
    var_1 = guests.find(name="Oskar Wallin")
    var_2 = ask_user(question="What is the start date and time?")
    var_3 = treatments.book(guest_id=var_1.id, kind="reflexology", start=var_2)
- query: "who have I still got this afternoon"
  context: "Today is Thursday 2027-07-15. The user's therapist ID is TH-11."
  code: var_1 = treatments.ofTherapist(therapist_id="TH-11")
- query: "TR-64 to Beatriz"
  code: |-
    var_1 = therapists.find(name="Beatriz")
    var_2 = treatments.reassign(id="TR-64", therapist_id=var_1)
- query: "is a hot stone massage safe on blood thinners"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "bookings for G-12"}
  - {role: assistant, content: var_1 = treatments.ofGuest(guest_id="G-12")}
  context: 'Result of treatments.ofGuest: [{"id": "TR-401", "kind": "massage"}, {"id": "TR-402", "kind": "facial"}]'
  query: "she's dropping the facial"
  code: var_1 = treatments.cancel(id="TR-402")
- query: "TH-2 is covering TR-70"
  code: var_1 = treatments.reassign(id="TR-70", therapist_id="TH-2")
- query: "anything still on GV-A19 or GV-B04?"
  code: |-
    var_1 = vouchers.balance(code="GV-A19")
    var_2 = vouchers.balance(code="GV-B04")

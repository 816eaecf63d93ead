tools:
- name: beds_open
  description: Vacant beds for a night, cheapest first.
  read_only: true
  parameters:
    night: {type: string, format: date, required: true}
    dorm: {enum: [mixed, female, male]}
    lower_bunk: {type: boolean}
    ensuite: {type: boolean}
    max_eur: {type: number}
  returns: {type: array, items: {properties: {bed: string, eur: number}}}
- name: stay_new
  description: Book a bed.
  parameters:
    guest: {type: string, required: true}
    bed: {type: string, required: true}
    from: {type: string, format: date, required: true}
    nights: {type: integer, default: 1}
    country: {type: string, description: Two-letter ISO code of the passport}
  returns: {properties: {stay_id: string}}
- name: stay_of_guest
  description: The current stay of a guest, by name.
  read_only: true
  parameters:
    guest: {type: string, required: true}
  returns: {properties: {stay_id: string, bed: string, nights: integer, balance: number}}
- name: stay_in_bed
  description: The current stay in a bed.
  read_only: true
  parameters:
    bed: {type: string, required: true}
  returns: {properties: {stay_id: string, guest: string, nights: integer, balance: number}}
- name: stay_change
  description: Alter a stay. Nights is the new total.
  parameters:
    stay_id: {type: string, required: true}
    bed: {type: string}
    nights: {type: integer}
- name: stay_end
  description: Check a guest out.
  parameters:
    stay_id: {type: string, required: true}
- name: tab_add
  description: Charge an extra to a stay.
  parameters:
    stay_id: {type: string, required: true}
    extra: {enum: [breakfast, towel, padlock, lost_keycard, pub_crawl], required: true}
    qty: {type: integer}
requests:
- query: "Matteo Bruni likes it here, two more nights"
  code: |-
    var_1 = stay_of_guest(guest="Matteo Bruni")
    var_2 = stay_change(stay_id=var_1.stay_id, nights=var_1.nights + 2)
- query: "Girl on the phone, she's 19, first trip alone and would rather share with women only. She's got a bad knee so no climbing ladders, wants a bathroom in the room and can't go over 28 euros. What have we got tomorrow?"
  context: "Today is Friday 2025-07-11."
  code: var_1 = beds_open(night="2025-07-12", dorm="female", lower_bunk=True, ensuite=True, max_eur=28.0)
- query: "ST-902 key's in the box, gone"
  code: var_1 = stay_end(stay_id="ST-902")
- query: "guy in bed 4C needs something to lock his locker with"
  code: |-
    var_1 = stay_in_bed(bed="4C")
    var_2 = tab_add(stay_id=var_1.stay_id, extra="padlock")
- query: "when's the last airport bus"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Walk-in from Brazil, João Figueira, a week starting tonight in whatever's cheapest"
  context: "Today is Wednesday 2024-05-22."
  code: |-
    var_1 = beds_open(night="2024-05-22")
    var_2 = stay_new(guest="João Figueira", bed=var_1[0].bed, from="2024-05-22", nights=7, country="BR")
- query: "ST-55: 3 breakfasts and a towel"
  code: |-
    var_1 = tab_add(stay_id="ST-55", extra="breakfast", qty=3)
    var_2 = tab_add(stay_id="ST-55", extra="towel")
- query: "hold 2A for Freya Lund"
  code: |-
    var_1 = ask_user(question="What is the arrival date?")
    var_2 = stay_new(guest="Freya Lund", bed="2A", from=var_1)
- query: "Check Min-jun Seo out, as long as he owes nothing."
  code: |-
    var_1 = stay_of_guest(guest="Min-jun Seo")
    if var_1.balance == 0:
        temp_1 = stay_end(stay_id=var_1.stay_id)
- messages:
  - {role: user, content: "bed 6B is leaving"}
  - role: assistant
    content: |-
      var_1 = stay_in_bed(bed="6B")
      var_2 = stay_end(stay_id=var_1.id)
  query: |-
    Result of stay_in_bed: {"stay_id": "ST-417", "guest": "Oona Kerr", "nights": 2, "balance": 0.0}
    Error: var_1 has no field id
  code: var_1 = stay_end(stay_id="ST-417")
- query: "ST-310 can't take the snoring, over to 7D"
  code: var_1 = stay_change(stay_id="ST-310", bed="7D")
- query: "take the pub crawl off ST-55's bill, he overslept"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "whose stuff is all over 9A"
  code: var_1 = stay_in_bed(bed="9A")
- query: "Book the three cheapest beds for 2026-08-03, all under the name Kraków Rowing Club."
  code: |-
    var_1 = beds_open(night="2026-08-03")
    for loop_var in var_1[0:3]:
        temp_1 = stay_new(guest="Kraków Rowing Club", bed=loop_var.bed, from="2026-08-03")
- query: "Amara Diallo and Lotte Visser have agreed to trade beds"
  code: |-
    var_1 = stay_of_guest(guest="Amara Diallo")
    var_2 = stay_of_guest(guest="Lotte Visser")
    var_3 = stay_change(stay_id=var_1.stay_id, bed=var_2.bed)
    var_4 = stay_change(stay_id=var_2.stay_id, bed=var_1.bed)
- messages:
  - {role: user, content: "men's dorm on 2025-09-05?"}
  - {role: assistant, content: 'var_1 = beds_open(night="2025-09-05", dorm="male")'}
  context: 'Result of beds_open: [{"bed": "3F", "eur": 19.0}, {"bed": "8A", "eur": 26.0}]'
  query: "dearer one for Reto Amstutz, Swiss"
  code: var_1 = stay_new(guest="Reto Amstutz", bed="8A", from="2025-09-05", country="CH")
- query: "ST-764 is staying 5 nights in all now"
  code: var_1 = stay_change(stay_id="ST-764", nights=5)
- query: "any space Friday or Saturday? doesn't mind what kind of dorm"
  context: "Today is Tuesday 2027-02-09."
  code: |-
    var_1 = beds_open(night="2027-02-12")
    var_2 = beds_open(night="2027-02-13")
- query: "somebody dropped their door card in the canal, charge them"
  code: |-
    var_1 = ask_user(question="What is the stay id?")
    var_2 = tab_add(stay_id=var_1, extra="lost_keycard")
- query: "If Ravi Menon is booked for more than 6 nights he gets the quiet bed, 1A. Otherwise he goes in 5E."
  code: |-
    var_1 = stay_of_guest(guest="Ravi Menon")
    if var_1.nights > 6:
        temp_1 = stay_change(stay_id=var_1.stay_id, bed="1A")
    else:
        temp_2 = stay_change(stay_id=var_1.stay_id, bed="5E")
- query: "blacklist the stag party from last night"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much does Tiago Reis owe"
  code: var_1 = stay_of_guest(guest="Tiago Reis")
- messages:
  - {role: user, content: "ST-21 is coming on the bar tour"}
  - {role: assistant, content: 'var_1 = tab_add(stay_id="ST-21", extra="pub_crawl")'}
  query: "so is Yael Peretz"
  code: |-
    var_1 = stay_of_guest(guest="Yael Peretz")
    var_2 = tab_add(stay_id=var_1.stay_id, extra="pub_crawl")
- query: "Put 2 breakfasts on for a new arrival, Haruto Mori, Japanese passport. He's having bed 10B from 4 April 2026 for two nights and isn't in the system yet, he's just come off a 14 hour flight."
  code: |-
    var_1 = stay_new(guest="Haruto Mori", bed="10B", from="2026-04-04", nights=2, country="JP")
    var_2 = tab_add(stay_id=var_1.stay_id, extra="breakfast", qty=2)

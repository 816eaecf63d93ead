tools:
- name: traders.find
  description: Find a trader by their own name or the stall's.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {licence: string, insured: boolean}}
- name: pitches.free
  description: Pitches nobody has on a market day, best placed first.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
    zone: {enum: [hot_food, produce, crafts, antiques]}
    min_width_cm: {type: integer}
  returns: {type: array, items: {properties: {pitch: string, fee: number}}}
- name: pitches.let
  description: Give a trader a pitch for a day.
  parameters:
    licence: {type: string, required: true, description: "Licence number, for example ML/001"}
    pitch: {type: string, required: true, description: "For example P1"}
    day: {type: string, format: date, required: true}
    power: {type: boolean, description: With an electric hook-up}
  returns: {properties: {let_id: string}}
- name: lets.for_day
  description: The lets of a market day.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {let_id: string, licence: string, paid: boolean}}}
- name: lets.cancel
  description: Cancel one let.
  parameters:
    let_id: {type: string, required: true, description: "For example LT-500"}
  returns: {type: boolean}
- name: lets.add_gazebo
  description: Hire the council's gazebo for a let.
  parameters:
    let_id: {type: string, required: true, description: "For example LT-500"}
  returns: {properties: {fee: number}}
- name: licences.suspend
  description: Stop a trader from trading for a time.
  parameters:
    licence: {type: string, required: true, description: "Licence number, for example ML/001"}
    days: {type: integer, required: true}
  returns: {properties: {ends: string}}
- name: licences.revoke
  description: End a trader's licence permanently.
  parameters:
    licence: {type: string, required: true, description: "Licence number, for example ML/001"}
  returns: {type: boolean}
requests:
- query: "Any space on 2025-05-17 for someone selling apples and leeks?"
  code: var_1 = pitches.free(day="2025-05-17", zone="produce")
- query: "Any space on 2025-05-17 for someone frying dumplings?"
  code: var_1 = pitches.free(day="2025-05-17", zone="hot_food")
- query: "P24 on 2026-04-11 for ML/386"
  code: var_1 = pitches.let(licence="ML/386", pitch="P24", day="2026-04-11")
- query: "P24 on 2026-04-11 for Nonna's Olives"
  code: |-
    var_1 = traders.find(name="Nonna's Olives")
    var_2 = pitches.let(licence=var_1.licence, pitch="P24", day="2026-04-11")
- query: "The licensing panel met last night about ML/742 and the business with the fake football shirts. It went on until ten, but they have decided: he's off the market for eight weeks."
  code: var_1 = licences.suspend(licence="ML/742", days=56)
- query: "The licensing panel met last night about ML/742 and the business with the fake football shirts. It went on until ten, but they have decided: he's off the market for life."
  code: var_1 = licences.revoke(licence="ML/742")
- query: "What's vacant on Saturday that's at least 4.5 metres wide?"
  context: "Today is Tuesday 2024-03-12."
  code: var_1 = pitches.free(day="2024-03-16", min_width_cm=450)
- query: "What's vacant on Saturday?"
  context: "Today is Tuesday 2024-03-12."
  code: var_1 = pitches.free(day="2024-03-16")
- query: "ML/519 has P8 on 2027-06-19 and needs to plug in a fridge."
  code: var_1 = pitches.let(licence="ML/519", pitch="P8", day="2027-06-19", power=True)
- query: "ML/519 has P8 on 2027-06-19 and needs one of our gazebos."
  code: |-
    var_1 = pitches.let(licence="ML/519", pitch="P8", day="2027-06-19")
    var_2 = lets.add_gazebo(let_id=var_1.let_id)
- query: "Cancel all of tomorrow's lets."
  context: "Today is Friday 2025-10-31."
  code: |-
    var_1 = lets.for_day(day="2025-11-01")
    for loop_var in var_1:
        temp_1 = lets.cancel(let_id=loop_var.let_id)
- query: "Cancel any of tomorrow's lets that aren't paid."
  context: "Today is Friday 2025-10-31."
  code: |-
    var_1 = lets.for_day(day="2025-11-01")
    for loop_var in var_1:
        if not loop_var.paid:
            temp_1 = lets.cancel(let_id=loop_var.let_id)
- query: "Let P31 to ML/207."
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = pitches.let(licence="ML/207", pitch="P31", day=var_1)
- query: "Let P31 to ML/207 for 2 December 2023."
  code: var_1 = pitches.let(licence="ML/207", pitch="P31", day="2023-12-02")
- query: "Bashir Noorzai is asking for P15 on 2026-08-01. He's a lovely man, but last year his cover lapsed without anyone noticing and we got in trouble. If he's insured, he can have it."
  code: |-
    var_1 = traders.find(name="Bashir Noorzai")
    if var_1.insured:
        temp_1 = pitches.let(licence=var_1.licence, pitch="P15", day="2026-08-01")
- query: "Bashir Noorzai is asking for P15 on 2026-08-01. He's a lovely man, but last year his cover lapsed without anyone noticing and we got in trouble. Before I answer him, is he insured?"
  code: var_1 = traders.find(name="Bashir Noorzai")
- query: "Renew licence ML/864 for 30 days."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Freeze licence ML/864 for 30 days."
  code: var_1 = licences.suspend(licence="ML/864", days=30)
- query: "Rain's forecast, so LT-2937 wants a cover over the stall."
  code: var_1 = lets.add_gazebo(let_id="LT-2937")
- query: "Rain's forecast, so LT-2937 wants to pull out."
  code: var_1 = lets.cancel(let_id="LT-2937")
- query: "Revoke ML/655 and cancel LT-4180."
  code: |-
    var_1 = licences.revoke(licence="ML/655")
    var_2 = lets.cancel(let_id="LT-4180")
- query: "Revoke ML/655; I've cancelled LT-4180."
  code: var_1 = licences.revoke(licence="ML/655")
- query: "Who's trading on Wednesday?"
  context: "Today is Sunday 2028-05-07."
  code: var_1 = lets.for_day(day="2028-05-10")
- query: "Get the road closed to traffic on Wednesday."
  context: "Today is Sunday 2028-05-07."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: move_find
  description: Find a customer's move by surname.
  read_only: true
  parameters:
    surname: {type: string, required: true}
  returns: {properties: {move_ref: string}}
- name: move_details
  description: Date, size and deposit of a move.
  read_only: true
  parameters:
    move_ref: {type: string, required: true, description: "Reference such as MV-2000"}
  returns: {properties: {date: string, cubic_metres: number, deposit_paid: boolean}}
- name: move_reschedule
  description: Give a move another date.
  parameters:
    move_ref: {type: string, required: true, description: "Reference such as MV-2000"}
    date: {type: string, format: date, required: true}
  returns: {type: boolean}
- name: move_cancel
  description: Call a move off.
  parameters:
    move_ref: {type: string, required: true, description: "Reference such as MV-2000"}
    waive_fee: {type: boolean}
  returns: {properties: {fee: number}}
- name: moves_on_day
  description: The moves in the diary for a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {move_ref: string, cubic_metres: number}}}
- name: boxes_send
  description: Deliver empty boxes ahead of a move.
  parameters:
    move_ref: {type: string, required: true, description: "Reference such as MV-2000"}
    count: {type: integer, required: true}
    kind: {enum: [standard, book, wardrobe, picture], default: standard}
  returns: {type: string, description: Delivery note number}
- name: porters_add
  description: Put extra porters on a move.
  parameters:
    move_ref: {type: string, required: true, description: "Reference such as MV-2000"}
    porters: {type: integer, required: true}
  returns: {properties: {crew_size: integer}}
requests:
- query: "When is MV-6118 moving?"
  code: var_1 = move_details(move_ref="MV-6118")
- query: "MV-6118 is moving on another day now."
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = move_reschedule(move_ref="MV-6118", date=var_1)
- query: "Three dozen boxes to MV-470, please."
  code: var_1 = boxes_send(move_ref="MV-470", count=36)
- query: "Thirty boxes to MV-470, please."
  code: var_1 = boxes_send(move_ref="MV-470", count=30)
- query: "The solicitors have messed up the completion again and the keys won't be released in time, so the Adeyemi move has to shift to Thursday. They're being very patient about it."
  context: "Today is Monday 2024-10-14."
  code: |-
    var_1 = move_find(surname="Adeyemi")
    var_2 = move_reschedule(move_ref=var_1.move_ref, date="2024-10-17")
- query: "The solicitors have messed up the completion again and the keys won't be released in time, so the MV-3952 move has to shift to Thursday. They're being very patient about it."
  context: "Today is Monday 2024-10-14."
  code: var_1 = move_reschedule(move_ref="MV-3952", date="2024-10-17")
- query: "MV-815's sale fell through. Call it off and don't charge them."
  code: var_1 = move_cancel(move_ref="MV-815", waive_fee=True)
- query: "MV-815's sale fell through. Call it off."
  code: var_1 = move_cancel(move_ref="MV-815")
- query: "One more porter on every move on 2026-07-31."
  code: |-
    var_1 = moves_on_day(date="2026-07-31")
    for loop_var in var_1:
        temp_1 = porters_add(move_ref=loop_var.move_ref, porters=1)
- query: "One more porter on any move over 40 cubic metres on 2026-07-31."
  code: |-
    var_1 = moves_on_day(date="2026-07-31")
    for loop_var in var_1:
        if loop_var.cubic_metres > 40:
            temp_1 = porters_add(move_ref=loop_var.move_ref, porters=1)
- query: "MV-1290 needs 6 of the tall boxes with a rail for hanging clothes"
  code: var_1 = boxes_send(move_ref="MV-1290", count=6, kind="wardrobe")
- query: "MV-1290 needs 6 of the flat boxes for framed paintings"
  code: var_1 = boxes_send(move_ref="MV-1290", count=6, kind="picture")
- query: "what's in the diary tomorrow?"
  context: "Today is Tuesday 2028-02-29."
  code: var_1 = moves_on_day(date="2028-03-01")
- query: "what was in the diary yesterday?"
  context: "Today is Tuesday 2028-02-29."
  code: var_1 = moves_on_day(date="2028-02-28")
- query: "The surveyor came back from MV-544 and says there's an upright piano on the second floor and a garage nobody mentioned. Add 2 porters, and get 25 more boxes out to them."
  code: |-
    var_1 = porters_add(move_ref="MV-544", porters=2)
    var_2 = boxes_send(move_ref="MV-544", count=25)
- query: "The surveyor came back from MV-544 and says there's an upright piano on the second floor and a garage nobody mentioned. Add 2 porters; they already have 25 boxes."
  code: var_1 = porters_add(move_ref="MV-544", porters=2)
- query: "Has MV-7703 paid the deposit?"
  code: var_1 = move_details(move_ref="MV-7703")
- query: "Take the deposit for MV-7703 from their card."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Cancel MV-962 unless the deposit is in."
  code: |-
    var_1 = move_details(move_ref="MV-962")
    if not var_1.deposit_paid:
        temp_1 = move_cancel(move_ref="MV-962")
- query: "Cancel MV-962 even though the deposit is in."
  code: var_1 = move_cancel(move_ref="MV-962")
- query: "Fetch the 40 empty boxes back from MV-338."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Drop 40 empty boxes round to MV-338."
  code: var_1 = boxes_send(move_ref="MV-338", count=40)
- query: "Could we have 3 extra hands on our move? The name is Kowalczyk."
  code: |-
    var_1 = move_find(surname="Kowalczyk")
    var_2 = porters_add(move_ref=var_1.move_ref, porters=3)
- query: "Could we have 3 extra hands on our move?"
  code: |-
    var_1 = ask_user(question="What is the move reference?")
    var_2 = porters_add(move_ref=var_1, porters=3)

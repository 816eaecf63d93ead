tools:
- name: hk_whoami
  description: The staff member signed in on this handset.
  read_only: true
  returns: {properties: {staff_id: string, floor: integer}}
- name: hk_staff_find
  description: Staff ID from a name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: The staff ID}
- name: hk_board
  description: The rooms on one attendant's sheet today, most urgent first.
  read_only: true
  parameters:
    staff_id: {type: string, required: true}
  returns: {type: array, items: {properties: {room: string, state: string}}}
- name: hk_floor
  description: The rooms on a floor.
  read_only: true
  parameters:
    floor: {type: integer, required: true}
    state: {enum: [dirty, clean, inspected, do_not_disturb]}
  returns: {type: array, items: {type: string}, description: Room numbers}
- name: hk_set_state
  parameters:
    room: {type: string, required: true}
    state: {enum: [dirty, clean, inspected, do_not_disturb], required: true}
- name: hk_assign
  description: Put a room on an attendant's sheet.
  parameters:
    room: {type: string, required: true}
    staff_id: {type: string, required: true}
    service: {enum: [stayover, checkout, turndown, deep]}
    by: {type: string, format: time, description: "Deadline, HH:MM"}
    vip: {type: boolean}
    scented: {type: boolean, description: Whether perfumed products may be used}
- name: hk_runner
  description: Have something carried up to a room.
  parameters:
    room: {type: string, required: true}
    item: {enum: [towel, pillow, cot, iron, robe, kettle], required: true}
    count: {type: integer, default: 1}
- name: hk_defect
  description: Tell engineering about something broken.
  parameters:
    room: {type: string, required: true}
    trade: {enum: [joinery, plumbing, electrical, hvac], required: true}
    note: {type: string}
- name: hk_block
  description: Take a room off sale.
  parameters:
    room: {type: string, required: true}
    nights: {type: integer, required: true}
- name: hk_unblock
  description: Put a room back on sale.
  parameters:
    room: {type: string, required: true}
- name: hk_minibar
  description: Charge what was consumed from the minibar.
  parameters:
    room: {type: string, required: true}
    lines: {type: array, required: true, description: "Each has product and qty", items: {type: object, properties: {product: string, qty: integer}, required: [product, qty]}}
- name: hk_guest_room
  description: The room that a guest is staying in.
  read_only: true
  parameters:
    surname: {type: string, required: true}
  returns: {properties: {room: string, adults: integer}}
requests:
- query: "what have I got left"
  code: |-
    var_1 = hk_whoami()
    var_2 = hk_board(staff_id=var_1.staff_id)
- query: "412 made up, 414 has the sign on the door"
  code: |-
    var_1 = hk_set_state(room="412", state="clean")
    var_2 = hk_set_state(room="414", state="do_not_disturb")
- query: "The ambassador's party lands at 2 and is going into 901. Give it to S-31 for a deep clean, finished by half one this afternoon, flagged as an important guest. His wife has asthma so nothing with fragrance in it."
  code: var_1 = hk_assign(room="901", staff_id="S-31", service="deep", by="13:30", vip=True, scented=False)
- query: "The Villanueva family need somewhere for the baby to sleep"
  code: |-
    var_1 = hk_guest_room(surname="Villanueva")
    var_2 = hk_runner(room=var_1.room, item="cot")
- query: "can 305 have a late checkout till 3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Marisol's gone home sick. Her whole sheet goes to Precious."
  code: |-
    var_1 = hk_staff_find(name="Marisol")
    var_2 = hk_staff_find(name="Precious")
    var_3 = hk_board(staff_id=var_1)
    for loop_var in var_3:
        temp_1 = hk_assign(room=loop_var.room, staff_id=var_2)
- query: "227 loo won't flush"
  code: var_1 = hk_defect(room="227", trade="plumbing")
- query: "nobody can sleep in 118, carpet's soaked, take it off sale"
  code: |-
    var_1 = ask_user(question="What is the number of nights?")
    var_2 = hk_block(room="118", nights=var_1)
- query: "fridge in 630: 2 tonic, 1 gin, 3 cashews gone"
  code: |-
    var_1 = hk_minibar(room="630", lines=[{"product": "tonic", "qty": 2}, {"product": "gin", "qty": 1}, {"product": "cashews", "qty": 3}])
- messages:
  - {role: user, content: "Iron to 510 and a kettle to 5012"}
  - role: assistant
    content: |-
      var_1 = hk_runner(room="510", item="iron")
      var_2 = hk_runner(room="5012", item="kettle")
  query: |-
    Result of hk_runner: null
    Error in hk_runner: there is no room 5012. Did you mean 512?
  code: var_1 = hk_runner(room="512", item="kettle")
- query: "I've walked the third floor. Everything marked clean there passes."
  code: |-
    var_1 = hk_floor(floor=3, state="clean")
    for loop_var in var_1:
        temp_1 = hk_set_state(room=loop_var, state="inspected")
- query: "what's on my sheet"
  context: "Today is Sunday 2024-11-17. The user's staff ID is S-08."
  code: var_1 = hk_board(staff_id="S-08")
- query: "Guest named Tanaka wants a dressing gown for each adult in the room"
  code: |-
    var_1 = hk_guest_room(surname="Tanaka")
    var_2 = hk_runner(room=var_1.room, item="robe", count=var_1.adults)
- query: "found an earring under the bed in 208, log it as lost property"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Air con in 744 only blows hot, note \"compressor rattling\". Last time the part took ages, so don't let them sell it for a week. 745 is fixed by the way and can be sold again."
  code: |-
    var_1 = hk_defect(room="744", trade="hvac", note="compressor rattling")
    var_2 = hk_block(room="744", nights=7)
    var_3 = hk_unblock(room="745")
- query: "I'll do the evening turndown for Mrs Okonjo, surname Okonjo, myself"
  code: |-
    var_1 = hk_guest_room(surname="Okonjo")
    var_2 = hk_whoami()
    var_3 = hk_assign(room=var_1.room, staff_id=var_2.staff_id, service="turndown")
- messages:
  - {role: user, content: "4 towels to 316"}
  - {role: assistant, content: 'var_1 = hk_runner(room="316", item="towel", count=4)'}
  query: "318 as well"
  code: var_1 = hk_runner(room="318", item="towel", count=4)
- query: "painters are out of 120, good to let"
  code: var_1 = hk_unblock(room="120")
- query: "wardrobe door's hanging off its hinge in here"
  code: |-
    var_1 = ask_user(question="What is the room number?")
    var_2 = hk_defect(room=var_1, trade="joinery")
- query: "Give 602 to Anh provided she's got fewer than 14 rooms."
  code: |-
    var_1 = hk_staff_find(name="Anh")
    var_2 = hk_board(staff_id=var_1)
    if len(var_2) < 14:
        temp_1 = hk_assign(room="602", staff_id=var_1)
- query: "which rooms on my floor still need doing"
  code: |-
    var_1 = hk_whoami()
    var_2 = hk_floor(floor=var_1.floor, state="dirty")
- query: "take that gin back off 630's bill, it was behind the water"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "S-19's sheet"}
  - {role: assistant, content: var_1 = hk_board(staff_id="S-19")}
  context: 'Result of hk_board: [{"room": "221", "state": "dirty"}, {"room": "223", "state": "do_not_disturb"}, {"room": "225", "state": "clean"}]'
  query: "she's just finished the dirty one"
  code: var_1 = hk_set_state(room="221", state="clean")
- query: "floors 7 and 8, all rooms whatever state"
  code: |-
    var_1 = hk_floor(floor=7)
    var_2 = hk_floor(floor=8)

tools:
- name: item_id_from_serial
  description: Returns the ID of the possession that has this serial number.
  read_only: true
  parameters:
    serial: {type: string, required: true}
- name: item_id_from_name
  description: Returns the ID of the possession with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: items_in_room
  description: Returns a list of item IDs, most valuable first.
  read_only: true
  parameters:
    room: {type: string, required: true}
    category: {enum: [furniture, electronics, appliance, jewellery, sports]}
- name: item_register
  description: Adds a possession to the home inventory and returns its ID.
  parameters:
    name: {type: string, required: true}
    room: {type: string}
    category: {enum: [furniture, electronics, appliance, jewellery, sports]}
    price: {type: number}
    bought: {type: string, format: date}
    warranty_months: {type: integer}
    second_hand: {type: boolean}
- name: item_relocate
  parameters:
    item: {type: string, required: true, description: "Item ID, e.g. IT-204"}
    room: {type: string, required: true}
- name: item_gone
  description: Records that the user no longer has an item.
  parameters:
    item: {type: string, required: true, description: Item ID}
    how: {enum: [sold, donated, stolen, scrapped], required: true}
- name: warranty_days_left
  description: Returns the number of days of cover that remain, 0 if none.
  read_only: true
  parameters:
    item: {type: string, required: true, description: Item ID}
- name: warranty_claim
  description: Writes to the maker about a defect.
  parameters:
    item: {type: string, required: true, description: Item ID}
    problem: {type: string, required: true}
    wish: {enum: [repair, replacement, refund]}
- name: insurer_report
  description: Makes one valuation document for a list of items.
  parameters:
    items: {type: "list[string]", required: true, description: Item IDs}
    photos: {type: boolean}
requests:
- query: "is the Dishwasher still covered?"
  code: |-
    var_1 = item_id_from_name(name="Dishwasher")
    var_2 = warranty_days_left(item=var_1)
- query: "IT-18 went to the charity shop, IT-19 to the tip"
  code: |-
    var_1 = item_gone(item="IT-18", how="donated")
    var_2 = item_gone(item="IT-19", how="scrapped")
- query: "Yesterday we finally replaced the 15-year-old freezer. Call it Chest freezer, it's an appliance and it lives in the garage. We paid 329.99, brand new, and the man in the shop said it's guaranteed for three years."
  context: "Today is Sunday 2025-11-02."
  code: var_1 = item_register(name="Chest freezer", room="garage", category="appliance", price=329.99, bought="2025-11-01", warranty_months=36, second_hand=False)
- query: "someone nicked the bike, frame number WTU-29c/77104K"
  code: |-
    var_1 = item_id_from_serial(serial="WTU-29c/77104K")
    var_2 = item_gone(item=var_1, how="stolen")
- query: "buy two more years of cover for IT-7"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "valuation of the whole study, with pictures"
  code: |-
    var_1 = items_in_room(room="study")
    var_2 = insurer_report(items=var_1, photos=True)
- query: "IT-66 \"drum no longer turns\", I just want my money back"
  code: var_1 = warranty_claim(item="IT-66", problem="drum no longer turns", wish="refund")
- query: "we emptied the box room into the loft"
  code: |-
    var_1 = items_in_room(room="box room")
    for loop_var in var_1:
        temp_1 = item_relocate(item=loop_var, room="loft")
- messages:
  - {role: user, content: "Add Rowing machine and do an insurance sheet for it"}
  - role: assistant
    content: |-
      var_1 = item_register(name="Rowing machine")
      var_2 = insurer_report(items=[var_1])
  query: |-
    Result of item_register: "IT-310"
    Error in insurer_report: the document service was busy, please retry
  code: var_1 = insurer_report(items=["IT-310"])
- query: "complain to the maker about the Espresso machine"
  code: |-
    var_1 = item_id_from_name(name="Espresso machine")
    var_2 = ask_user(question="What is the problem?")
    var_3 = warranty_claim(item=var_1, problem=var_2)
- query: "rings and necklaces in the bedroom, what's recorded"
  code: var_1 = items_in_room(room="bedroom", category="jewellery")
- query: "IT-45 has died on me after I don't know how many years. If there's any guarantee left, tell them \"no picture, sound only\" and ask for a new one. If there isn't, put it down as scrapped."
  code: |-
    var_1 = warranty_days_left(item="IT-45")
    if var_1 > 0:
        temp_1 = warranty_claim(item="IT-45", problem="no picture, sound only", wish="replacement")
    else:
        temp_2 = item_gone(item="IT-45", how="scrapped")
- query: "find me the manual for IT-12"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "IT-83 lives in the conservatory now"
  code: var_1 = item_relocate(item="IT-83", room="conservatory")
- query: "one valuation covering Cello and Oma's brooch"
  code: |-
    var_1 = item_id_from_name(name="Cello")
    var_2 = item_id_from_name(name="Oma's brooch")
    var_3 = insurer_report(items=[var_1, var_2])
- query: "how long on IT-2, IT-9?"
  code: |-
    var_1 = warranty_days_left(item="IT-2")
    var_2 = warranty_days_left(item="IT-9")
- messages:
  - {role: user, content: "moved IT-5 to the shed"}
  - {role: assistant, content: 'var_1 = item_relocate(item="IT-5", room="shed")'}
  query: "and the Lawnmower"
  code: |-
    var_1 = item_id_from_name(name="Lawnmower")
    var_2 = item_relocate(item=var_1, room="shed")
- query: "insurer only wants the five dearest things in the lounge, text only"
  code: |-
    var_1 = items_in_room(room="lounge")
    var_2 = insurer_report(items=var_1[0:5], photos=False)
- query: "I've put IT-101 somewhere else"
  code: |-
    var_1 = ask_user(question="What is the room?")
    var_2 = item_relocate(item="IT-101", room=var_1)
- query: "check the cover on each kitchen appliance"
  code: |-
    var_1 = items_in_room(room="kitchen", category="appliance")
    for loop_var in var_1:
        temp_1 = warranty_days_left(item=loop_var)
- query: "advertise IT-30 online for 80"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "got 80 for IT-30 from a bloke online"
  code: var_1 = item_gone(item="IT-30", how="sold")
- query: "flea market haul, both used: Oak stool 14, Brass lamp 22"
  code: |-
    var_1 = item_register(name="Oak stool", price=14.0, second_hand=True)
    var_2 = item_register(name="Brass lamp", price=22.0, second_hand=True)
- messages:
  - {role: user, content: "which item has serial 9QX-00417"}
  - {role: assistant, content: 'var_1 = item_id_from_serial(serial="9QX-00417")'}
  context: 'Result of item_id_from_serial: "IT-58"'
  query: "get them to fix it, \"hinge snapped\""
  code: var_1 = warranty_claim(item="IT-58", problem="hinge snapped", wish="repair")

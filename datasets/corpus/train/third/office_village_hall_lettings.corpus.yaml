tools:
- name: hall_diary
  description: "Lettings of the village hall on a date, earliest first."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    room: {enum: [main_hall, committee_room, kitchen]}
  returns: {type: array, items: {properties: {letting: integer, hirer_id: string}}}
- name: hirer_find
  description: Look up a person or group that has hired before.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {hirer_id: string, owes: number, deposit: number}}
- name: hirer_new
  parameters:
    name: {type: string, required: true}
    email: {type: string}
    resident: {type: boolean, description: Lives in the parish}
  returns: {properties: {hirer_id: string}}
- name: let_room
  parameters:
    hirer_id: {type: string, required: true, description: Like h23}
    date: {type: string, format: date, required: true}
    room: {enum: [main_hall, committee_room, kitchen]}
    from: {type: string, description: "HH:MM"}
    hours: {type: number}
    bar: {type: boolean, description: Alcohol will be sold}
    chairs: {type: integer}
  returns: {properties: {letting: integer}}
- name: let_cancel
  parameters:
    letting: {type: integer, required: true}
- name: keysafe_code
  description: Text the door code to the hirer of a letting.
  parameters:
    letting: {type: integer, required: true}
- name: deposit_refund
  parameters:
    hirer_id: {type: string, required: true}
    amount: {type: number, required: true}
- name: caretaker_job
  parameters:
    trade: {enum: [cleaning, plumbing, electrical, glazing, grounds], required: true}
    note: {type: string}
requests:
- query: "604 is on the doorstep and can't get in"
  code: var_1 = keysafe_code(letting=604)
- query: "Upton Gardening Society want the small meeting room on 11 March 2026"
  code: |-
    var_1 = hirer_find(name="Upton Gardening Society")
    var_2 = let_room(hirer_id=var_1.hirer_id, date="2026-03-11", room="committee_room")
- query: "Hello, h58 here. It's my father's 80th on 6 September 2025 and we would love the big room from half past six in the evening for four and a half hours. Could five dozen chairs be put out? It's tea and cake only, we won't be selling drink."
  code: var_1 = let_room(hirer_id="h58", date="2025-09-06", room="main_hall", from="18:30", hours=4.5, bar=False, chairs=60)
- query: "Can you recommend a bouncy castle firm?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Boiler's dead, everything tomorrow is off"
  context: "Today is Thursday 2026-12-03."
  code: |-
    var_1 = hall_diary(date="2026-12-04")
    for loop_var in var_1:
        temp_1 = let_cancel(letting=loop_var.letting)
- query: "a football's gone through the end window, and the ladies' loo is blocked"
  code: |-
    var_1 = caretaker_job(trade="glazing")
    var_2 = caretaker_job(trade="plumbing")
- query: "h9 would like the kitchen for 2 hours"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = let_room(hirer_id="h9", date=var_1, room="kitchen", hours=2.0)
- query: "Marguerite Osei left it spotless, she can have her whole deposit back"
  code: |-
    var_1 = hirer_find(name="Marguerite Osei")
    var_2 = deposit_refund(hirer_id=var_1.hirer_id, amount=var_1.deposit)
- messages:
  - {role: user, content: "New hirer Tai Chi Circle, main hall 4 Feb 2025 at 10"}
  - {role: assistant, content: "var_1 = hirer_new(name=\"Tai Chi Circle\")\nvar_2 = let_room(hirer_id=var_1.hirer_id, date=\"2025-02-04\", room=\"main_hall\", from=\"10:00\")"}
  query: "Result of hirer_new: {\"hirer_id\": \"h131\"}\nError in let_room: taken until 11:30, free from then"
  code: var_1 = let_room(hirer_id="h131", date="2025-02-04", room="main_hall", from="11:30")
- query: "what's on Christmas Eve 2025"
  code: var_1 = hall_diary(date="2025-12-24")
- query: "Never had him before: Sandeep Gill, from two villages over, s_gill.dj@example.com. He wants 30 May 2026 with a paying bar."
  code: |-
    var_1 = hirer_new(name="Sandeep Gill", email="s_gill.dj@example.com", resident=False)
    var_2 = let_room(hirer_id=var_1.hirer_id, date="2026-05-30", bar=True)
- query: "Change the number on the key safe"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "35 back to h44"
  code: var_1 = deposit_refund(hirer_id="h44", amount=35.0)
- query: "The Youth Drama Club are asking for 17 April 2025. The committee got its fingers burnt last year, when they ran up 9 weeks of unpaid hire, and resolved that they can have a date only if they owe us nothing."
  code: |-
    var_1 = hirer_find(name="Youth Drama Club")
    if var_1.owes == 0:
        temp_1 = let_room(hirer_id=var_1.hirer_id, date="2025-04-17")
- query: "whoever's in first today will need the door code"
  context: "Today is Saturday 2024-05-18."
  code: |-
    var_1 = hall_diary(date="2024-05-18")
    var_2 = keysafe_code(letting=var_1[0].letting)
- messages:
  - {role: user, content: "h3, committee room, 7 Jan 2026, 7pm"}
  - {role: assistant, content: 'var_1 = let_room(hirer_id="h3", date="2026-01-07", room="committee_room", from="19:00")'}
  query: "and the following two Wednesdays"
  code: |-
    var_1 = let_room(hirer_id="h3", date="2026-01-14", room="committee_room", from="19:00")
    var_2 = let_room(hirer_id="h3", date="2026-01-21", room="committee_room", from="19:00")
- query: "pass on to the caretaker: Grass is knee high round the back"
  code: var_1 = caretaker_job(trade="grounds", note="Grass is knee high round the back")
- query: "h70 broke a table so only gets part of the deposit back"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = deposit_refund(hirer_id="h70", amount=var_1)
- query: "Give h12 the kitchen on 8 Aug 2025 provided nobody else has it"
  code: |-
    var_1 = hall_diary(date="2025-08-08", room="kitchen")
    if len(var_1) == 0:
        temp_1 = let_room(hirer_id="h12", date="2025-08-08", room="kitchen")
- query: "Renew the hall's insurance"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "771 isn't happening, and h26 gets their 50 back"
  code: |-
    var_1 = let_cancel(letting=771)
    var_2 = deposit_refund(hirer_id="h26", amount=50.0)
- messages:
  - {role: user, content: "Who's in on 1 Nov 2025?"}
  - {role: assistant, content: 'var_1 = hall_diary(date="2025-11-01")'}
  context: 'Result of hall_diary: [{"letting": 812, "hirer_id": "h5"}, {"letting": 830, "hirer_id": "h61"}]'
  query: "h61 have pulled out"
  code: var_1 = let_cancel(letting=830)
- query: "After Colin Ashby's party we found candle wax all over 3 of the tables and had to pay somebody to scrape it off. Keep back 25 for that and return the rest of his deposit."
  code: |-
    var_1 = hirer_find(name="Colin Ashby")
    var_2 = deposit_refund(hirer_id=var_1.hirer_id, amount=var_1.deposit - 25)
- query: "are Zumba with Zara and the Bridge Club paid up?"
  code: |-
    var_1 = hirer_find(name="Zumba with Zara")
    var_2 = hirer_find(name="Bridge Club")

tools:
- name: wash.load
  description: Put the next car on the conveyor.
  parameters:
    plate: {type: string, required: true}
    package: {enum: [basic, deluxe, ceramic]}
    top_brush: {type: boolean, description: False keeps the overhead brush raised}
    underbody: {type: boolean}
    dryer: {type: boolean}
    scent: {enum: [pine, vanilla, citrus, leather]}
  returns: {type: string, description: Wash ID}
- name: wash.redo
  description: Repeat a wash free of charge.
  parameters:
    wash_id: {type: string, required: true}
- name: wash.history
  description: Past washes of a car, most recent first.
  read_only: true
  parameters:
    plate: {type: string, required: true}
    since: {type: string, format: date}
  returns: {type: array, items: {properties: {wash_id: string, hours_ago: integer}}}
- name: club.lookup
  description: The unlimited-wash membership that a plate belongs to.
  read_only: true
  parameters:
    plate: {type: string, required: true}
  returns: {properties: {member_id: string, paid_up: boolean, plates: "list[string]"}}
- name: club.freeze
  description: Suspend billing for a while.
  parameters:
    member_id: {type: string, required: true}
    days: {type: integer, required: true}
- name: club.terminate
  parameters:
    member_id: {type: string, required: true}
- name: belt.status
  read_only: true
  returns: {properties: {cars_per_hour: integer, queue: integer}}
- name: belt.pace
  description: Set the conveyor's speed. Zero stops it.
  parameters:
    cars_per_hour: {type: integer, required: true, minimum: 0}
- name: damage.report
  parameters:
    wash_id: {type: string, required: true}
    part: {enum: [paint, mirror, antenna, wiper, rim], required: true}
requests:
- query: "Pickup next, 7BXR114, paid 22 for the deluxe. He's got a ladder rack so the overhead roller has to stay up. It's been off road all weekend, so blast the chassis, skip the blowers, and he'd like the lemony smell."
  code: var_1 = wash.load(plate="7BXR114", package="deluxe", top_brush=False, underbody=True, dryer=False, scent="citrus")
- query: "guy's out of his car in the tunnel, stop the line!"
  code: var_1 = belt.pace(cars_per_hour=0)
- query: "4LMN882 came out still muddy, run her through again on us"
  code: |-
    var_1 = wash.history(plate="4LMN882")
    var_2 = wash.redo(wash_id=var_1[0].wash_id)
- query: "M-2041 is deployed overseas for twelve weeks, don't charge him meanwhile"
  code: var_1 = club.freeze(member_id="M-2041", days=84)
- query: "how much soap is left in the drum"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "line's out to the street, 20 an hour faster"
  code: |-
    var_1 = belt.status()
    var_2 = belt.pace(cars_per_hour=var_1.cars_per_hour + 20)
- query: "WS-771 lost its aerial and WS-774 has a scratch along the door"
  code: |-
    var_1 = damage.report(wash_id="WS-771", part="antenna")
    var_2 = damage.report(wash_id="WS-774", part="paint")
- query: "Owner of GOBLUE1 wants a break from the monthly plan"
  code: |-
    var_1 = club.lookup(plate="GOBLUE1")
    var_2 = ask_user(question="What is the number of days?")
    var_3 = club.freeze(member_id=var_1.member_id, days=var_2)
- query: "Send 9TRE300 through on a ceramic only if the membership's paid"
  code: |-
    var_1 = club.lookup(plate="9TRE300")
    if var_1.paid_up:
        temp_1 = wash.load(plate="9TRE300", package="ceramic")
- messages:
  - {role: user, content: "redo WS-40 and take the belt to 150"}
  - role: assistant
    content: |-
      var_1 = wash.redo(wash_id="WS-40")
      var_2 = belt.pace(cars_per_hour=150)
  query: |-
    Result of wash.redo: null
    Error in belt.pace: top speed is 130
  code: var_1 = belt.pace(cars_per_hour=130)
- query: "how often has 2KDD519 been in since the first of the month"
  context: "Today is Tuesday 2025-03-25."
  code: var_1 = wash.history(plate="2KDD519", since="2025-03-01")
- query: "8HHP070 is moving to Denver and wants out for good"
  code: |-
    var_1 = club.lookup(plate="8HHP070")
    var_2 = club.terminate(member_id=var_1.member_id)
- query: "M-310 got a new card, update his billing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I think the family with 5QQA221 are lending their pass around. Show me the washes for every car on that membership."
  code: |-
    var_1 = club.lookup(plate="5QQA221")
    for loop_var in var_1.plates:
        temp_1 = wash.history(plate=loop_var)
- query: "WS-903 still has bird mess on it, freebie"
  code: var_1 = wash.redo(wash_id="WS-903")
- messages:
  - {role: user, content: "CAB101 basic with pine"}
  - {role: assistant, content: 'var_1 = wash.load(plate="CAB101", package="basic", scent="pine")'}
  query: "CAB102 and CAB107 behind him, same"
  code: |-
    var_1 = wash.load(plate="CAB102", package="basic", scent="pine")
    var_2 = wash.load(plate="CAB107", package="basic", scent="pine")
- query: "red Civic next, deluxe"
  code: |-
    var_1 = ask_user(question="What is the license plate?")
    var_2 = wash.load(plate=var_1, package="deluxe")
- query: "Rain guarantee for 3ZZT640: if the last wash was within two days it's a free repeat, otherwise load a basic."
  code: |-
    var_1 = wash.history(plate="3ZZT640")
    if var_1[0].hours_ago <= 48:
        temp_1 = wash.redo(wash_id=var_1[0].wash_id)
    else:
        temp_2 = wash.load(plate="3ZZT640", package="basic")
- query: "how many waiting"
  code: var_1 = belt.status()
- query: "Lady in 6PLM455 says our rail scraped her alloy wheel just now"
  code: |-
    var_1 = wash.history(plate="6PLM455")
    var_2 = damage.report(wash_id=var_1[0].wash_id, part="rim")
- query: "vacuum 3 ate someone's quarters"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "M-18 quits, M-19 just wants ten days off"
  code: |-
    var_1 = club.terminate(member_id="M-18")
    var_2 = club.freeze(member_id="M-19", days=10)
- messages:
  - {role: user, content: "is 1ABX900 a member"}
  - {role: assistant, content: var_1 = club.lookup(plate="1ABX900")}
  context: 'Result of club.lookup: {"member_id": "M-5562", "paid_up": true, "plates": ["1ABX900"]}'
  query: "put it on ice for three weeks"
  code: var_1 = club.freeze(member_id="M-5562", days=21)
- query: "TXL2290 rolling on"
  code: var_1 = wash.load(plate="TXL2290")

tools:
- name: strike.party.find
  description: Today's reservation under a name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {res: string, lane: integer, headcount: integer}}
- name: strike.lanes.idle
  description: Numbers of the lanes with nobody on them.
  read_only: true
  parameters: {}
  returns: {type: array, items: {type: integer}}
- name: strike.lanes.start
  description: Switch a lane on for players.
  parameters:
    lane: {type: integer, required: true, minimum: 1, maximum: 32}
    minutes: {type: integer, required: true}
    bowlers: {type: array, items: {type: string}}
    bumpers: {type: boolean, description: Rails that block the gutters}
    glow: {type: boolean, description: Disco lighting}
- name: strike.lanes.stop
  description: Switch a lane off.
  parameters:
    lane: {type: integer, required: true}
- name: strike.lanes.mechanic
  parameters:
    lane: {type: integer, required: true}
    fault: {enum: [pinsetter, ball_return, scoreboard, spill], required: true}
- name: strike.lanes.oil
  description: Run the conditioning machine over a lane.
  parameters:
    lane: {type: integer, required: true}
    pattern: {enum: [house, sport, short, long]}
- name: strike.diner.order
  parameters:
    res: {type: string, required: true, description: Reservation ID such as RV20}
    dish: {enum: [fries, hot_dog, nachos, milkshake, cola], required: true}
    count: {type: integer, default: 1}
requests:
- query: "11 has swallowed a ball"
  code: var_1 = strike.lanes.mechanic(lane=11, fault="ball_return")
- query: "a hot dog each for the Fernández lot"
  code: |-
    var_1 = strike.party.find(name="Fernández")
    var_2 = strike.diner.order(res=var_1.res, dish="hot_dog", count=var_1.headcount)
- query: "Walk-ins: Mia, Theo and Grandad. The kids are 5 and 6 so rails up, and normal lights please as he can't see in the dark. Hour and a half on the first free lane."
  code: |-
    var_1 = strike.lanes.idle()
    var_2 = strike.lanes.start(lane=var_1[0], minutes=90, bowlers=["Mia", "Theo", "Grandad"], bumpers=True, glow=False)
- query: "while it's quiet, dress all the empty lanes"
  code: |-
    var_1 = strike.lanes.idle()
    for loop_var in var_1:
        temp_1 = strike.lanes.oil(lane=loop_var)
- query: "Change Theo's third frame to a spare"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Nakamura party have left"
  code: |-
    var_1 = strike.party.find(name="Nakamura")
    var_2 = strike.lanes.stop(lane=var_1.lane)
- messages:
  - {role: user, content: "Shut 4 and put them on 5 for 30 min"}
  - role: assistant
    content: |-
      var_1 = strike.lanes.stop(lane=4)
      var_2 = strike.lanes.start(lane=5, minutes=30)
  query: |-
    Result of strike.lanes.stop: null
    Error in strike.lanes.start: lane 5 is in use, lane 9 is idle
  code: var_1 = strike.lanes.start(lane=9, minutes=30)
- query: "beer all over the approach on 2, screen frozen on 19"
  code: |-
    var_1 = strike.lanes.mechanic(lane=2, fault="spill")
    var_2 = strike.lanes.mechanic(lane=19, fault="scoreboard")
- query: "The O'Rourke booking is here, fire up their lane"
  code: |-
    var_1 = strike.party.find(name="O'Rourke")
    var_2 = ask_user(question="What is the number of minutes?")
    var_3 = strike.lanes.start(lane=var_1.lane, minutes=var_2)
- query: "half a dozen cokes RV48"
  code: var_1 = strike.diner.order(res="RV48", dish="cola", count=6)
- query: "If lane 16 is empty, put the sport pattern down on it."
  code: |-
    var_1 = strike.lanes.idle()
    if 16 in var_1:
        temp_1 = strike.lanes.oil(lane=16, pattern="sport")
- query: "got any size 13 shoes left?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A company has just turned up unannounced with 24 staff and a credit card. Open the first four spare lanes for two hours with the disco on."
  code: |-
    var_1 = strike.lanes.idle()
    for loop_var in var_1[0:4]:
        temp_1 = strike.lanes.start(lane=loop_var, minutes=120, glow=True)
- messages:
  - {role: user, content: "where's Abdullah"}
  - {role: assistant, content: 'var_1 = strike.party.find(name="Abdullah")'}
  context: 'Result of strike.party.find: {"res": "RV63", "lane": 27, "headcount": 5}'
  query: "their pins aren't coming down. send them shakes all round to say sorry"
  code: |-
    var_1 = strike.lanes.mechanic(lane=27, fault="pinsetter")
    var_2 = strike.diner.order(res="RV63", dish="milkshake", count=5)
- query: "22 done"
  code: var_1 = strike.lanes.stop(lane=22)
- query: "Kowalczyk want 2 nachos and 3 portions of chips"
  code: |-
    var_1 = strike.party.find(name="Kowalczyk")
    var_2 = strike.diner.order(res=var_1.res, dish="nachos", count=2)
    var_3 = strike.diner.order(res=var_1.res, dish="fries", count=3)
- query: "something's up with lane 8, get the mechanic"
  code: |-
    var_1 = ask_user(question="What is the fault?")
    var_2 = strike.lanes.mechanic(lane=8, fault=var_1)
- query: "League night: long oil on 29, short on 30."
  code: |-
    var_1 = strike.lanes.oil(lane=29, pattern="long")
    var_2 = strike.lanes.oil(lane=30, pattern="short")
- query: "Reserve a lane for next Friday under Patel"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Start Gunnarsson's lane: two hours if there are more than 6 of them, else one."
  code: |-
    var_1 = strike.party.find(name="Gunnarsson")
    if var_1.headcount > 6:
        temp_1 = strike.lanes.start(lane=var_1.lane, minutes=120)
    else:
        temp_2 = strike.lanes.start(lane=var_1.lane, minutes=60)
- query: "could we squeeze anybody in right now?"
  code: var_1 = strike.lanes.idle()
- messages:
  - {role: user, content: "turn on 13 with bumpers"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the number of minutes?")
      var_2 = strike.lanes.start(lane=13, minutes=var_1, bumpers=True)
  query: "three quarters of an hour"
  code: var_1 = strike.lanes.start(lane=13, minutes=45, bumpers=True)
- query: "Mbeki say the names on their monitor are all garbled"
  code: |-
    var_1 = strike.party.find(name="Mbeki")
    var_2 = strike.lanes.mechanic(lane=var_1.lane, fault="scoreboard")
- query: "Take the Duval group off their lane and give them 50 minutes on the first vacant one"
  code: |-
    var_1 = strike.party.find(name="Duval")
    var_2 = strike.lanes.idle()
    var_3 = strike.lanes.stop(lane=var_1.lane)
    var_4 = strike.lanes.start(lane=var_2[0], minutes=50)

tools:
- name: jumperSearch
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {jumperId: string, jumps: integer, balance: number, rigId: string}}
- name: loadsToday
  description: "Flights still to go up, next one first."
  read_only: true
  parameters:
    aircraft: {enum: [caravan, otter, porter]}
  returns: {type: array, items: {properties: {load: integer, freeSlots: integer}}}
- name: loadRoster
  description: IDs of the jumpers on a flight.
  read_only: true
  parameters:
    load: {type: integer, required: true}
  returns: {type: array, items: {type: string}}
- name: manifestAdd
  description: Give a jumper a place on a flight.
  parameters:
    load: {type: integer, required: true}
    jumperId: {type: string, required: true, description: Like J418}
    discipline: {enum: [belly, tandem, wingsuit, freefly]}
    exitFeet: {type: integer}
    video: {type: boolean}
    rentalGear: {type: boolean}
- name: manifestScratch
  description: Take a jumper off a flight.
  parameters:
    load: {type: integer, required: true}
    jumperId: {type: string, required: true}
- name: accountCredit
  parameters:
    jumperId: {type: string, required: true}
    amount: {type: number, required: true}
- name: rigToLoft
  description: Send a parachute to the rigger.
  parameters:
    rigId: {type: string, required: true}
    work: {enum: [inspect, reserve_repack, patch, reline], required: true}
- name: windNow
  description: Ground wind at this moment in knots.
  read_only: true
  parameters: {}
  returns: {type: number}
requests:
- query: "Saoirse Flynn on the next one up"
  code: |-
    var_1 = jumperSearch(name="Saoirse Flynn")
    var_2 = loadsToday()
    var_3 = manifestAdd(load=var_2[0].load, jumperId=var_1.jumperId)
- query: "J90 load 6, squirrel suit, out at thirteen and a half thousand, own kit, no camera"
  code: var_1 = manifestAdd(load=6, jumperId="J90", discipline="wingsuit", exitFeet=13500, video=False, rentalGear=False)
- query: "Load 4 rode the plane down because of cloud. 28 back to each of them."
  code: |-
    var_1 = loadRoster(load=4)
    for loop_var in var_1:
        temp_1 = accountCredit(jumperId=loop_var, amount=28.0)
- query: "will the wind drop by 4?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Teo Marangos landed in the hedge and tore a hole in his canopy"
  code: |-
    var_1 = jumperSearch(name="Teo Marangos")
    var_2 = rigToLoft(rigId=var_1.rigId, work="patch")
- query: "Put J12 on 9 if it's blowing less than 15"
  code: |-
    var_1 = windNow()
    if var_1 < 15:
        temp_1 = manifestAdd(load=9, jumperId="J12")
- messages:
  - {role: user, content: "J7 from load 2 to load 3"}
  - role: assistant
    content: |-
      var_1 = manifestScratch(load=2, jumperId="J7")
      var_2 = manifestAdd(load=3, jumperId="J7")
  query: |-
    Result of manifestScratch: null
    Error in manifestAdd: load 3 is full; load 5 has room
  code: var_1 = manifestAdd(load=5, jumperId="J7")
- query: "R-20 needs its backup chute folded again, R-21 just a once-over"
  code: |-
    var_1 = rigToLoft(rigId="R-20", work="reserve_repack")
    var_2 = rigToLoft(rigId="R-21", work="inspect")
- query: "Indira Rao's topping up her account"
  code: |-
    var_1 = jumperSearch(name="Indira Rao")
    var_2 = ask_user(question="What is the amount?")
    var_3 = accountCredit(jumperId=var_1.jumperId, amount=var_2)
- query: "J333 chickened out of 11"
  code: var_1 = manifestScratch(load=11, jumperId="J333")
- query: "Walter Nkemelu is doing this for his 70th and has 15 relatives watching from the fence. He'll be strapped to an instructor and wants it filmed. Get him on the next Otter."
  code: |-
    var_1 = jumperSearch(name="Walter Nkemelu")
    var_2 = loadsToday(aircraft="otter")
    var_3 = manifestAdd(load=var_2[0].load, jumperId=var_1.jumperId, discipline="tandem", video=True)
- query: "Sign off J90's B licence"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "J55 wants to be on every remaining flight that has a space"
  code: |-
    var_1 = loadsToday()
    for loop_var in var_1:
        if loop_var.freeSlots > 0:
            temp_1 = manifestAdd(load=loop_var.load, jumperId="J55")
- messages:
  - {role: user, content: "what's left to fly"}
  - {role: assistant, content: "var_1 = loadsToday()"}
  context: 'Result of loadsToday: [{"load": 14, "freeSlots": 1}, {"load": 15, "freeSlots": 6}]'
  query: "J2 and J3 want to go together"
  code: |-
    var_1 = manifestAdd(load=15, jumperId="J2")
    var_2 = manifestAdd(load=15, jumperId="J3")
- query: "Ola Nordby asks to wingsuit on 8. With 200 jumps or more fine, otherwise it's belly."
  code: |-
    var_1 = jumperSearch(name="Ola Nordby")
    if var_1.jumps >= 200:
        temp_1 = manifestAdd(load=8, jumperId=var_1.jumperId, discipline="wingsuit")
    else:
        temp_2 = manifestAdd(load=8, jumperId=var_1.jumperId, discipline="belly")
- query: "what's the sock doing"
  code: var_1 = windNow()
- query: "who's aboard the next Caravan?"
  code: |-
    var_1 = loadsToday(aircraft="caravan")
    var_2 = loadRoster(load=var_1[0].load)
- query: "take J61 off, she's feeling sick"
  code: |-
    var_1 = ask_user(question="What is the load number?")
    var_2 = manifestScratch(load=var_1, jumperId="J61")
- query: "Pilot's out of hours, move everybody from 17 onto 18"
  code: |-
    var_1 = loadRoster(load=17)
    for loop_var in var_1:
        temp_1 = manifestScratch(load=17, jumperId=loop_var)
        temp_2 = manifestAdd(load=18, jumperId=loop_var)
- query: "order 400 litres of Jet A-1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much credit have I got? Carmen Ruiz"
  code: var_1 = jumperSearch(name="Carmen Ruiz")
- messages:
  - {role: user, content: "R-5 to the rigger"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the work needed?")
      var_2 = rigToLoft(rigId="R-5", work=var_1)
  query: "all the lines are worn out, needs a new set"
  code: var_1 = rigToLoft(rigId="R-5", work="reline")
- query: "Bump Arvid Lund from 7 and give him 30 for the trouble"
  code: |-
    var_1 = jumperSearch(name="Arvid Lund")
    var_2 = manifestScratch(load=7, jumperId=var_1.jumperId)
    var_3 = accountCredit(jumperId=var_1.jumperId, amount=30.0)
- query: "names for 12 and 13"
  code: |-
    var_1 = loadRoster(load=12)
    var_2 = loadRoster(load=13)

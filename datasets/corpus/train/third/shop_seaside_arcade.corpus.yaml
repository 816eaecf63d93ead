tools:
- name: cardRead
  description: Balances on a play card.
  read_only: true
  parameters:
    card: {type: string, required: true}
  returns: {properties: {credits: integer, tickets: integer}}
- name: cardNew
  description: Issue a blank play card.
  parameters:
    holder: {type: string}
    wristband: {type: boolean, description: A band instead of a plastic card}
    dailyCap: {type: integer, description: Most credits a day}
    ageBand: {enum: [adult, teen, child]}
  returns: {type: string, description: The card number}
- name: cardLoad
  description: Add credits.
  parameters:
    card: {type: string, required: true}
    credits: {type: integer, required: true}
    goodwill: {type: boolean, description: Given free}
- name: cardKill
  description: Block a card.
  parameters:
    card: {type: string, required: true}
- name: prizeFind
  description: A prize on the wall, by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {prizeNo: integer, ticketCost: integer}}
- name: prizeGive
  description: Trade tickets for a prize.
  parameters:
    card: {type: string, required: true}
    prizeNo: {type: integer, required: true}
    qty: {type: integer}
- name: cabinets
  description: Machines on the floor, the best earner first.
  read_only: true
  parameters:
    type: {enum: [video, claw, pusher, pinball, racing]}
  returns: {type: array, items: {properties: {cab: integer, online: boolean}}}
- name: cabRestart
  description: Turn a machine off and on again.
  parameters:
    cab: {type: integer, required: true}
- name: cabDisable
  description: Put a machine out of order until an engineer has seen it.
  parameters:
    cab: {type: integer, required: true}
- name: cabPrice
  parameters:
    cab: {type: integer, required: true}
    credits: {type: integer, required: true, description: Cost of one play}
requests:
- query: "screen's frozen on 22, give it a kick"
  code: var_1 = cabRestart(cab=22)
- query: "Gran wants one for little Poppy, who's 6 and has lost 2 cards already this week, so the kind that goes on her arm. No more than 40 credits a day, and put 100 on to start."
  code: |-
    var_1 = cardNew(holder="Poppy", wristband=True, dailyCap=40, ageBand="child")
    var_2 = cardLoad(card=var_1, credits=100)
- query: "PC-9031 is having the giant octopus"
  code: |-
    var_1 = prizeFind(name="giant octopus")
    var_2 = prizeGive(card="PC-9031", prizeNo=var_1.prizeNo)
- query: "machine ate 4 of his credits, put them back on PC-118, no charge"
  code: var_1 = cardLoad(card="PC-118", credits=4, goodwill=True)
- query: "he wants to swap his tickets for cash"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "all the teddy grabbers to 3 a go"
  code: |-
    var_1 = cabinets(type="claw")
    for loop_var in var_1:
        temp_1 = cabPrice(cab=loop_var.cab, credits=3)
- query: "PC-4402 snapped in half. Fresh card with the same credits and block the old one."
  code: |-
    var_1 = cardRead(card="PC-4402")
    var_2 = cardNew()
    var_3 = cardLoad(card=var_2, credits=var_1.credits)
    var_4 = cardKill(card="PC-4402")
- query: "top up PC-77"
  code: |-
    var_1 = ask_user(question="What is the number of credits?")
    var_2 = cardLoad(card="PC-77", credits=var_1)
- query: "9 is smoking, nobody's to touch it. 14 just needs power cycling."
  code: |-
    var_1 = cabDisable(cab=9)
    var_2 = cabRestart(cab=14)
- messages:
  - {role: user, content: "new card with 1000 on it"}
  - role: assistant
    content: |-
      var_1 = cardNew()
      var_2 = cardLoad(card=var_1, credits=1000)
  query: |-
    Result of cardNew: "PC-6650"
    Error in cardLoad: load at most 500 at a time
  code: |-
    var_1 = cardLoad(card="PC-6650", credits=500)
    var_2 = cardLoad(card="PC-6650", credits=500)
- query: "Give PC-305 the lava lamp if she's got enough tickets for it"
  code: |-
    var_1 = cardRead(card="PC-305")
    var_2 = prizeFind(name="lava lamp")
    if var_1.tickets >= var_2.ticketCost:
        temp_1 = prizeGive(card="PC-305", prizeNo=var_2.prizeNo)
- query: "half a dozen of prize 18 on PC-2290"
  code: var_1 = prizeGive(card="PC-2290", prizeNo=18, qty=6)
- query: "make the claw on 5 grip harder"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wifi dropped, reboot anything that's not back online"
  code: |-
    var_1 = cabinets()
    for loop_var in var_1:
        if not loop_var.online:
            temp_1 = cabRestart(cab=loop_var.cab)
- query: "someone's pinched PC-812"
  code: var_1 = cardKill(card="PC-812")
- messages:
  - {role: user, content: "how much is the slinky"}
  - {role: assistant, content: var_1 = prizeFind(name="slinky")}
  context: 'Result of prizeFind: {"prizeNo": 41, "ticketCost": 150}'
  query: "two of those, PC-1009"
  code: var_1 = prizeGive(card="PC-1009", prizeNo=41, qty=2)
- query: "our top earning driving game can go up to 8 a play"
  code: |-
    var_1 = cabinets(type="racing")
    var_2 = cabPrice(cab=var_1[0].cab, credits=8)
- query: "brothers arguing over who has more, PC-51 and PC-52"
  code: |-
    var_1 = cardRead(card="PC-51")
    var_2 = cardRead(card="PC-52")
- query: "this lad wants the whoopee cushion"
  code: |-
    var_1 = prizeFind(name="whoopee cushion")
    var_2 = ask_user(question="What is the card number?")
    var_3 = prizeGive(card=var_2, prizeNo=var_1.prizeNo)
- query: "School trip of 15 year olds: seven cards, 50 credits on each"
  code: |-
    for loop_var in range(7):
        temp_1 = cardNew(ageBand="teen")
        temp_2 = cardLoad(card=temp_1, credits=50)
- query: "who holds the high score on 31"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which of the penny falls machines do best"
  code: var_1 = cabinets(type="pusher")
- messages:
  - {role: user, content: "cab 3 to 2 credits"}
  - {role: assistant, content: "var_1 = cabPrice(cab=3, credits=2)"}
  query: "4 as well"
  code: var_1 = cabPrice(cab=4, credits=2)
- query: "Rainy day promo, we double whatever's on PC-640 for free"
  code: |-
    var_1 = cardRead(card="PC-640")
    var_2 = cardLoad(card="PC-640", credits=var_1.credits, goodwill=True)

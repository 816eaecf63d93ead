tools:
- name: me
  description: The barber using this tablet.
  read_only: true
  returns: {properties: {chair: integer}}
- name: chairOf
  description: The chair at which a barber works.
  read_only: true
  parameters:
    barber: {type: string, required: true}
  returns: {type: integer}
- name: joinLine
  description: Add a walk-in to the waiting list.
  parameters:
    name: {type: string, required: true}
    wants: {type: array, items: {enum: [cut, fade, beard, wet_shave, brows]}}
    chair: {type: integer, description: Only if he will wait for one barber}
    mobile: {type: string}
    concession: {enum: [student, child, senior]}
    waitingInside: {type: boolean}
  returns: {properties: {ticket: integer}}
- name: viewLine
  description: Those waiting, next up first.
  read_only: true
  parameters:
    chair: {type: integer}
  returns: {type: array, items: {properties: {ticket: integer, name: string, waitingInside: boolean}}}
- name: buzz
  description: Text a customer that his turn is near.
  parameters:
    ticket: {type: integer, required: true}
- name: seat
  parameters:
    ticket: {type: integer, required: true}
    chair: {type: integer, required: true}
- name: dropTicket
  description: Remove someone who left without being served.
  parameters:
    ticket: {type: integer, required: true}
- name: cashOut
  description: Charge the customer who is in a chair and free it.
  parameters:
    chair: {type: integer, required: true}
    total: {type: number, required: true}
    tip: {type: number}
- name: takeBreak
  parameters:
    chair: {type: integer, required: true}
    minutes: {type: integer, required: true}
requests:
- query: "I'm off for lunch, three quarters of an hour"
  code: |-
    var_1 = me()
    var_2 = takeBreak(chair=var_1.chair, minutes=45)
- query: "41 got fed up and went"
  code: var_1 = dropTicket(ticket=41)
- query: "Old Mr Papadakis, he's 82 and on his pension, is after a cut and the hot towel and razor. He won't have anyone but chair 2. He's popping to the bookies rather than sitting here, so take his number, 07700 900640."
  code: var_1 = joinLine(name="Mr Papadakis", wants=["cut", "wet_shave"], chair=2, mobile="07700 900640", concession="senior", waitingInside=False)
- query: "next in line to Malik"
  code: |-
    var_1 = viewLine()
    var_2 = chairOf(barber="Malik")
    var_3 = seat(ticket=var_1[0].ticket, chair=var_2)
- query: "can I book someone for 10am next Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3's done, 24 plus a fiver for the barber, and 57 goes in after"
  code: |-
    var_1 = cashOut(chair=3, total=24.0, tip=5.0)
    var_2 = seat(ticket=57, chair=3)
- query: "Things are moving fast, text everyone who's waiting outside the shop"
  code: |-
    var_1 = viewLine()
    for loop_var in var_1:
        if not loop_var.waitingInside:
            temp_1 = buzz(ticket=loop_var.ticket)
- query: "Enzo's finished with his customer, ring it up"
  code: |-
    var_1 = chairOf(barber="Enzo")
    var_2 = ask_user(question="What is the total to charge?")
    var_3 = cashOut(chair=var_1, total=var_2)
- messages:
  - {role: user, content: "Add Deshawn for a fade and sit him in 1"}
  - role: assistant
    content: |-
      var_1 = joinLine(name="Deshawn", wants=["fade"])
      var_2 = seat(ticket=var_1.ticket, chair=1)
  query: |-
    Result of joinLine: {"ticket": 63}
    Error in seat: chair 1 is occupied; chair 4 is free
  code: var_1 = seat(ticket=63, chair=4)
- query: "who's waiting for me"
  context: "Today is Saturday 2026-02-21. The user works at chair 5."
  code: var_1 = viewLine(chair=5)
- query: "how many are holding out for Yiannis"
  code: |-
    var_1 = chairOf(barber="Yiannis")
    var_2 = viewLine(chair=var_1)
- query: "two uni lads, Finn for a fade and Haris for his beard"
  code: |-
    var_1 = joinLine(name="Finn", wants=["fade"], concession="student")
    var_2 = joinLine(name="Haris", wants=["beard"], concession="student")
- query: "what have I made in tips today"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "chair 4 stepping out for ten"
  code: var_1 = takeBreak(chair=4, minutes=10)
- query: "If there's anybody at all waiting, first one to chair 2. If not, 2 takes a quarter of an hour."
  code: |-
    var_1 = viewLine()
    if len(var_1) > 0:
        temp_1 = seat(ticket=var_1[0].ticket, chair=2)
    else:
        temp_2 = takeBreak(chair=2, minutes=15)
- messages:
  - {role: user, content: "show the queue"}
  - {role: assistant, content: var_1 = viewLine()}
  context: 'Result of viewLine: [{"ticket": 70, "name": "Stu", "waitingInside": true}, {"ticket": 71, "name": "Emeka", "waitingInside": false}]'
  query: "tell Emeka to head back"
  code: var_1 = buzz(ticket=71)
- query: "Power's gone and I've sent them all home. Clear the list."
  code: |-
    var_1 = viewLine()
    for loop_var in var_1:
        temp_1 = dropTicket(ticket=loop_var.ticket)
- query: "bloke just came in for his eyebrows, stick him on"
  code: |-
    var_1 = ask_user(question="What is the customer's name?")
    var_2 = joinLine(name=var_1, wants=["brows"])
- query: "I'll take 48"
  code: |-
    var_1 = me()
    var_2 = seat(ticket=48, chair=var_1.chair)
- query: "eighteen fifty on 1"
  code: var_1 = cashOut(chair=1, total=18.5)
- query: "move 52 to the front of the queue, he's got a train"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Little Arlo, 6, is sat on the bench with his dad. Just a cut, and only Bekir is allowed near him."
  code: |-
    var_1 = chairOf(barber="Bekir")
    var_2 = joinLine(name="Arlo", wants=["cut"], chair=var_1, concession="child", waitingInside=True)
- messages:
  - {role: user, content: "break for chair 3"}
  - {role: assistant, content: 'var_1 = ask_user(question="What is the length of the break in minutes?")'}
  query: "half hour"
  code: var_1 = takeBreak(chair=3, minutes=30)
- query: "give 33 and 34 a shout, they're nearly up"
  code: |-
    var_1 = buzz(ticket=33)
    var_2 = buzz(ticket=34)

tools:
- name: owner.current
  description: The owner who is logged in.
  read_only: true
  parameters: {}
  returns: {properties: {ownerNo: string, points: integer, homeResort: string}}
- name: owner.search
  description: Another owner by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {ownerNo: string, homeResort: string}}
- name: owner.weeks
  description: "The weeks that an owner holds, soonest first."
  read_only: true
  parameters:
    ownerNo: {type: string, required: true}
  returns: {type: array, items: {properties: {weekId: string, peak: boolean}}}
- name: resort.code
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Resort code such as R071}
- name: pool.search
  description: "Weeks offered for exchange, fewest points first."
  read_only: true
  parameters:
    resort: {type: string, description: Resort code}
    month: {type: string, description: YYYY-MM}
    sleeps: {type: integer}
    setting: {enum: [beach, city, lake, desert]}
    kitchen: {type: boolean}
    adultsOnly: {type: boolean}
  returns: {type: array, items: {properties: {weekId: string, points: integer}}}
- name: pool.deposit
  description: Give up one of your weeks in return for points.
  parameters:
    weekId: {type: string, required: true}
- name: pool.take
  description: Spend your points on a week.
  parameters:
    weekId: {type: string, required: true}
    guestName: {type: string, description: If someone else will stay}
- name: points.gift
  parameters:
    to: {type: string, required: true, description: Owner number such as O-5512}
    points: {type: integer, required: true}
requests:
- query: "We won't be travelling at all, so turn every week I hold into points"
  code: |-
    var_1 = owner.current()
    var_2 = owner.weeks(ownerNo=var_1.ownerNo)
    for loop_var in var_2:
        temp_1 = pool.deposit(weekId=loop_var.weekId)
- query: "It's our 40th next year and we're taking both sons and their wives, so six of us, somewhere with sand and sea in September. We like to cook for ourselves and would prefer no children about the place."
  context: "Today is Monday 2025-10-20."
  code: var_1 = pool.search(month="2026-09", sleeps=6, setting="beach", kitchen=True, adultsOnly=True)
- query: "all my points to my daughter Keziah Holt"
  code: |-
    var_1 = owner.current()
    var_2 = owner.search(name="Keziah Holt")
    var_3 = points.gift(to=var_2.ownerNo, points=var_1.points)
- query: "How do I get out of this contract for good?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "grab the cheapest at Quinta do Farol in May 2026"
  code: |-
    var_1 = resort.code(name="Quinta do Farol")
    var_2 = pool.search(resort=var_1, month="2026-05")
    var_3 = pool.take(weekId=var_2[0].weekId)
- query: "WK-8810 please, it's my brother Anders Moe who'll be going"
  code: var_1 = pool.take(weekId="WK-8810", guestName="Anders Moe")
- messages:
  - {role: user, content: "Bank WK-1 and send O-77 5000 points"}
  - role: assistant
    content: |-
      var_1 = pool.deposit(weekId="WK-1")
      var_2 = points.gift(to="O-77", points=5000)
  query: |-
    Result of pool.deposit: null
    Error in points.gift: your balance is only 4200
  code: var_1 = points.gift(to="O-77", points=4200)
- query: "anything spare at my own resort in March 2027?"
  code: |-
    var_1 = owner.current()
    var_2 = pool.search(resort=var_1.homeResort, month="2027-03")
- query: "I'll have the lowest-priced desert week, but only if I can afford it"
  code: |-
    var_1 = pool.search(setting="desert")
    var_2 = owner.current()
    if var_2.points >= var_1[0].points:
        temp_1 = pool.take(weekId=var_1[0].weekId)
- query: "I'd like to pass a few points to Raúl Ibarra"
  code: |-
    var_1 = owner.search(name="Raúl Ibarra")
    var_2 = ask_user(question="What is the number of points?")
    var_3 = points.gift(to=var_1.ownerNo, points=var_2)
- query: "trade my WK-204 for WK-9377"
  code: |-
    var_1 = pool.deposit(weekId="WK-204")
    var_2 = pool.take(weekId="WK-9377")
- query: "I deposited WK-204 yesterday and want it back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We want to holiday where Doris Amadi owns. What's on offer there for two?"
  code: |-
    var_1 = owner.search(name="Doris Amadi")
    var_2 = pool.search(resort=var_1.homeResort, sleeps=2)
- query: "which weeks are mine"
  context: "The user's owner number is O-3090."
  code: var_1 = owner.weeks(ownerNo="O-3090")
- messages:
  - {role: user, content: "lakes in July 2026"}
  - {role: assistant, content: 'var_1 = pool.search(month="2026-07", setting="lake")'}
  context: 'Result of pool.search: [{"weekId": "WK-610", "points": 900}, {"weekId": "WK-655", "points": 1400}, {"weekId": "WK-702", "points": 3100}]'
  query: "the dearest that's under 2000"
  code: var_1 = pool.take(weekId="WK-655")
- query: "Keep my high-season weeks and bank the others"
  code: |-
    var_1 = owner.current()
    var_2 = owner.weeks(ownerNo=var_1.ownerNo)
    for loop_var in var_2:
        if not loop_var.peak:
            temp_1 = pool.deposit(weekId=loop_var.weekId)
- query: "give a thousand points to a friend of mine"
  code: |-
    var_1 = ask_user(question="What is the friend's owner number?")
    var_2 = points.gift(to=var_1, points=1000)
- query: "town breaks in November or December 2026, show me both"
  code: |-
    var_1 = pool.search(month="2026-11", setting="city")
    var_2 = pool.search(month="2026-12", setting="city")
- query: "pay my annual maintenance fee"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "can't make my next one, put it in the pot"
  code: |-
    var_1 = owner.current()
    var_2 = owner.weeks(ownerNo=var_1.ownerNo)
    var_3 = pool.deposit(weekId=var_2[0].weekId)
- query: "how much have I got to spend"
  code: var_1 = owner.current()
- messages:
  - {role: user, content: "R012, sleeps 4"}
  - {role: assistant, content: 'var_1 = pool.search(resort="R012", sleeps=4)'}
  query: "try Château Lumière instead"
  code: |-
    var_1 = resort.code(name="Château Lumière")
    var_2 = pool.search(resort=var_1, sleeps=4)
- query: "When is Hal Brandt going away? Show his weeks."
  code: |-
    var_1 = owner.search(name="Hal Brandt")
    var_2 = owner.weeks(ownerNo=var_1.ownerNo)
- query: "If I've more than 10000 points, O-81 can have whatever's above that."
  code: |-
    var_1 = owner.current()
    if var_1.points > 10000:
        temp_1 = points.gift(to="O-81", points=var_1.points - 10000)

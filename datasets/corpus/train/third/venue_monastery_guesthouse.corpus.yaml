tools:
- name: Guests.Find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {guestId: string, cell: string, pastVisits: integer}}
- name: Guests.InHouse
  description: Those staying with us tonight.
  read_only: true
  parameters:
    wing: {enum: [cloister, gatehouse, orchard]}
  returns: {type: array, items: {properties: {guestId: string, cell: string, leavesToday: boolean}}}
- name: Brothers.Find
  description: The ID of a monk from his name in religion.
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Without Brother or Father, e.g. Bede"}
  returns: {type: string}
- name: Retreat.Book
  parameters:
    guestId: {type: string, required: true}
    arrive: {type: string, format: date, required: true}
    nights: {type: integer, required: true}
    silent: {type: boolean}
    groundFloor: {type: boolean}
    meals: {type: array, items: {enum: [breakfast, dinner, supper]}, description: Dinner is at midday and supper in the evening}
- name: Direction.Arrange
  description: A private talk between a guest and a monk.
  parameters:
    guestId: {type: string, required: true}
    monkId: {type: string, required: true}
    at: {type: string, format: time}
- name: Chores.Give
  parameters:
    guestId: {type: string, required: true}
    place: {enum: [kitchen, garden, library, chapel], required: true}
- name: Cells.Knock
  description: Wake a guest for a service.
  parameters:
    cell: {type: string, required: true}
    office: {enum: [vigils, lauds, sext, vespers], required: true, description: "Vigils is at night, lauds at dawn, sext at noon, vespers at sunset"}
- name: Cells.Turn
  description: Strip and remake a room.
  parameters:
    cell: {type: string, required: true}
requests:
- query: "Helga Brunner would like a word with Father Aelred at half past two this afternoon"
  code: |-
    var_1 = Guests.Find(name="Helga Brunner")
    var_2 = Brothers.Find(name="Aelred")
    var_3 = Direction.Arrange(guestId=var_1.guestId, monkId=var_2, at="14:30")
- query: "g-52 is happy to do some weeding"
  code: var_1 = Chores.Give(guestId="g-52", place="garden")
- query: "fresh sheets wherever someone's going home today"
  code: |-
    var_1 = Guests.InHouse()
    for loop_var in var_1:
        if loop_var.leavesToday:
            temp_1 = Cells.Turn(cell=loop_var.cell)
- query: "Dear Guestmaster, I stayed with you in 2019 and long to return, for a week from 2 March 2026. At 79 I can't manage stairs. I hope not to speak at all, and shall eat only in the morning and the evening. Yours, Cornelius Adjei"
  code: |-
    var_1 = Guests.Find(name="Cornelius Adjei")
    var_2 = Retreat.Book(guestId=var_1.guestId, arrive="2026-03-02", nights=7, silent=True, groundFloor=True, meals=["breakfast", "supper"])
- query: "Which psalms are sung tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tap on Yuki Mori's door for the sunrise prayers"
  code: |-
    var_1 = Guests.Find(name="Yuki Mori")
    var_2 = Cells.Knock(cell=var_1.cell, office="lauds")
- messages:
  - {role: user, content: "g-3 to help in the kitchen and see m-8"}
  - role: assistant
    content: |-
      var_1 = Chores.Give(guestId="g-3", place="kitchen")
      var_2 = Direction.Arrange(guestId="g-3", monkId="m-8")
  query: |-
    Result of Chores.Give: null
    Error in Direction.Arrange: m-8 is away; Brother Luke sees his guests
  code: |-
    var_1 = Brothers.Find(name="Luke")
    var_2 = Direction.Arrange(guestId="g-3", monkId=var_1)
- query: "g-10 on potatoes, g-11 shelving books, g-12 polishing the altar rail"
  code: |-
    var_1 = Chores.Give(guestId="g-10", place="kitchen")
    var_2 = Chores.Give(guestId="g-11", place="library")
    var_3 = Chores.Give(guestId="g-12", place="chapel")
- query: "Ruth Abelard is coming on 11 Nov 2025"
  code: |-
    var_1 = Guests.Find(name="Ruth Abelard")
    var_2 = ask_user(question="What is the number of nights?")
    var_3 = Retreat.Book(guestId=var_1.guestId, arrive="2025-11-11", nights=var_2)
- query: "C7 vacated"
  code: var_1 = Cells.Turn(cell="C7")
- query: "The whole gatehouse has asked to be got up for the 3 a.m. service"
  code: |-
    var_1 = Guests.InHouse(wing="gatehouse")
    for loop_var in var_1:
        temp_1 = Cells.Knock(cell=loop_var.cell, office="vigils")
- query: "I'd like to leave a donation of 50 euros"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Piotr Zając may have his thirty silent nights from 2026-01-07 only if he has been here before."
  code: |-
    var_1 = Guests.Find(name="Piotr Zając")
    if var_1.pastVisits > 0:
        temp_1 = Retreat.Book(guestId=var_1.guestId, arrive="2026-01-07", nights=30, silent=True)
- messages:
  - {role: user, content: "who's in the orchard wing"}
  - {role: assistant, content: 'var_1 = Guests.InHouse(wing="orchard")'}
  context: 'Result of Guests.InHouse: [{"guestId": "g-70", "cell": "O1", "leavesToday": true}, {"guestId": "g-74", "cell": "O3", "leavesToday": false}]'
  query: "the one who's staying on can wash up"
  code: var_1 = Chores.Give(guestId="g-74", place="kitchen")
- query: "g-200, Friday to Monday, wants to be able to chat"
  context: "Today is Wednesday 2027-06-09."
  code: var_1 = Retreat.Book(guestId="g-200", arrive="2027-06-11", nights=3, silent=False)
- query: "Brother Cuthbert will see each of those lodged in the cloister"
  code: |-
    var_1 = Brothers.Find(name="Cuthbert")
    var_2 = Guests.InHouse(wing="cloister")
    for loop_var in var_2:
        temp_1 = Direction.Arrange(guestId=loop_var.guestId, monkId=var_1)
- query: "C2 has no alarm clock and wants waking for one of the services"
  code: |-
    var_1 = ask_user(question="What is the office?")
    var_2 = Cells.Knock(cell="C2", office=var_1)
- query: "Samir Nassar spilt tea all over his bed"
  code: |-
    var_1 = Guests.Find(name="Samir Nassar")
    var_2 = Cells.Turn(cell=var_1.cell)
- query: "Call off g-200's retreat"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's under our roof?"
  code: var_1 = Guests.InHouse()
- query: "G4 naps a lot: knock at midday and again at dusk"
  code: |-
    var_1 = Cells.Knock(cell="G4", office="sext")
    var_2 = Cells.Knock(cell="G4", office="vespers")
- messages:
  - {role: user, content: "g-18 with m-2 at 10am"}
  - {role: assistant, content: 'var_1 = Direction.Arrange(guestId="g-18", monkId="m-2", at="10:00")'}
  query: "then Clara Voss an hour later"
  code: |-
    var_1 = Guests.Find(name="Clara Voss")
    var_2 = Direction.Arrange(guestId=var_1.guestId, monkId="m-2", at="11:00")
- query: "May I speak with Father Benedict sometime?"
  context: "The user's guest ID is g-91."
  code: |-
    var_1 = Brothers.Find(name="Benedict")
    var_2 = Direction.Arrange(guestId="g-91", monkId=var_1)
- query: "Apples need picking. If we have more than ten staying, send the first four on the list outdoors."
  code: |-
    var_1 = Guests.InHouse()
    if len(var_1) > 10:
        for loop_var in var_1[0:4]:
            temp_1 = Chores.Give(guestId=loop_var.guestId, place="garden")

tools:
- name: ringer-by-name
  description: Gives the membership number of a ringer.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: tower-by-place
  description: Gives the tower code for a village or town.
  read_only: true
  parameters:
    place: {type: string, required: true}
- name: tower-band
  description: Gives the list of membership numbers of those who ring at a tower.
  read_only: true
  parameters:
    tower: {type: string, required: true, description: "Tower code, e.g. TW14"}
    level: {enum: [learner, competent, conductor]}
- name: attempt-arrange
  description: Sets up a ringing performance and gives its attempt ID.
  parameters:
    tower: {type: string, required: true, description: Tower code}
    date: {type: string, required: true, description: DD/MM/YYYY}
    length: {enum: [touch, quarter_peal, full_peal]}
    method: {type: string}
    muffled: {type: boolean}
- name: attempt-add-ringer
  parameters:
    attempt: {type: string, required: true, description: Attempt ID}
    member: {type: string, required: true, description: "Membership number, e.g. M204"}
    bell: {type: integer}
- name: member-move
  description: Changes a ringer's home tower.
  parameters:
    member: {type: string, required: true, description: Membership number}
    to: {type: string, required: true, description: Tower code}
- name: subs-paid
  description: Notes that a ringer has paid the yearly subscription.
  parameters:
    member: {type: string, required: true, description: Membership number}
    year: {type: integer, required: true}
    rate: {enum: [adult, junior, pensioner]}
requests:
- query: "Perpetua Oyelaran rings at Long Sutton from now on"
  code: |-
    var_1 = ringer-by-name(name="Perpetua Oyelaran")
    var_2 = tower-by-place(place="Long Sutton")
    var_3 = member-move(member=var_1, to=var_2)
- query: "M88 square for 2026, he's still at primary school"
  code: var_1 = subs-paid(member="M88", year=2026, rate="junior")
- query: "who's still learning the ropes at Nether Wallop?"
  code: |-
    var_1 = tower-by-place(place="Nether Wallop")
    var_2 = tower-band(tower=var_1, level="learner")
- query: "Order six new ropes for TW9"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our captain of 41 years died last week aged 88, and we'd like to mark it with a full peal of Grandsire Triples at Aldbourne on 9 March 2025, with the leathers on the clappers to deaden the sound."
  code: |-
    var_1 = tower-by-place(place="Aldbourne")
    var_2 = attempt-arrange(tower=var_1, date="09/03/2025", length="full_peal", method="Grandsire Triples", muffled=True)
- query: "TW30 is shut for good. Everybody there goes to Cricklade."
  code: |-
    var_1 = tower-band(tower="TW30")
    var_2 = tower-by-place(place="Cricklade")
    for loop_var in var_1:
        temp_1 = member-move(member=loop_var, to=var_2)
- messages:
  - {role: user, content: "Quarter peal at TW4 on 1 May 2025 with M12 on the 3"}
  - role: assistant
    content: |-
      var_1 = attempt-arrange(tower="TW4", date="01/05/2025", length="quarter_peal")
      var_2 = attempt-add-ringer(attempt=var_1, member="M12", bell=3)
  query: |-
    Result of attempt-arrange: "AT-610"
    Error in attempt-add-ringer: bell 3 is out of action, ring bell 4 instead
  code: var_1 = attempt-add-ringer(attempt="AT-610", member="M12", bell=4)
- query: "AT-77: M5, M19 and M63 on the 2, 6 and 8 in that order"
  code: |-
    var_1 = attempt-add-ringer(attempt="AT-77", member="M5", bell=2)
    var_2 = attempt-add-ringer(attempt="AT-77", member="M19", bell=6)
    var_3 = attempt-add-ringer(attempt="AT-77", member="M63", bell=8)
- query: "fix up a quarter at Pewsey"
  code: |-
    var_1 = tower-by-place(place="Pewsey")
    var_2 = ask_user(question="What is the date?")
    var_3 = attempt-arrange(tower=var_1, date=var_2, length="quarter_peal")
- query: "M301 home tower now TW2"
  code: var_1 = member-move(member="M301", to="TW2")
- query: "The church council at Ramsbury has paid next year's subs for their entire band."
  context: "Today is Saturday 2023-11-18."
  code: |-
    var_1 = tower-by-place(place="Ramsbury")
    var_2 = tower-band(tower=var_1)
    for loop_var in var_2:
        temp_1 = subs-paid(member=loop_var, year=2024)
- query: "How heavy is the tenor at Aldbourne?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put Anselm Kruger in a touch at TW21 this Sunday, you'll need to set it up first"
  context: "Today is Thursday 2025-09-04."
  code: |-
    var_1 = attempt-arrange(tower="TW21", date="07/09/2025", length="touch")
    var_2 = ringer-by-name(name="Anselm Kruger")
    var_3 = attempt-add-ringer(attempt=var_1, member=var_2)
- query: "Arrange Stedman Caters at TW8 for 25 December 2026, as long as they've at least ten ringers."
  code: |-
    var_1 = tower-band(tower="TW8")
    if len(var_1) >= 10:
        temp_1 = attempt-arrange(tower="TW8", date="25/12/2026", method="Stedman Caters")
- messages:
  - {role: user, content: "conductors at TW11?"}
  - {role: assistant, content: 'var_1 = tower-band(tower="TW11", level="conductor")'}
  context: 'Result of tower-band: ["M40", "M172", "M209"]'
  query: "last of those into AT-15"
  code: var_1 = attempt-add-ringer(attempt="AT-15", member="M209")
- query: "Zofia Bąk, retired, has paid for 2027"
  code: |-
    var_1 = ringer-by-name(name="Zofia Bąk")
    var_2 = subs-paid(member=var_1, year=2027, rate="pensioner")
- query: "list the TW6 lot, whatever their standard"
  code: var_1 = tower-band(tower="TW6")
- query: "M77 is switching towers"
  code: |-
    var_1 = ask_user(question="What is the new tower?")
    var_2 = member-move(member="M77", to=var_1)
- query: "M150 has caught up on both 2024 and 2025"
  code: |-
    var_1 = subs-paid(member="M150", year=2024)
    var_2 = subs-paid(member="M150", year=2025)
- query: "Take M19 back out of AT-77, she's sprained her wrist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AT-92 is short. Borrow the first three competent ringers from TW17."
  code: |-
    var_1 = tower-band(tower="TW17", level="competent")
    for loop_var in var_1[0:3]:
        temp_1 = attempt-add-ringer(attempt="AT-92", member=loop_var)
- messages:
  - {role: user, content: "Add M2 to AT-40"}
  - {role: assistant, content: 'var_1 = attempt-add-ringer(attempt="AT-40", member="M2")'}
  query: "Idris Vaughan as well, on the fifth"
  code: |-
    var_1 = ringer-by-name(name="Idris Vaughan")
    var_2 = attempt-add-ringer(attempt="AT-40", member=var_1, bell=5)
- query: "Plain Bob Minor, TW33, 2026-04-05, quarter peal, no muffles since it's Easter"
  code: var_1 = attempt-arrange(tower="TW33", date="05/04/2026", length="quarter_peal", method="Plain Bob Minor", muffled=False)
- query: "I've moved house, I'm at Bishops Cannings now"
  context: "The user's membership number is M415."
  code: |-
    var_1 = tower-by-place(place="Bishops Cannings")
    var_2 = member-move(member="M415", to=var_1)

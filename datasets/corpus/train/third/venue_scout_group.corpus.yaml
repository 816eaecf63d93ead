tools:
- name: lookup_child
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {child_id: string, patrol_id: string, parent_id: string, age: integer}}
- name: lookup_patrol
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {patrol_id: string, child_ids: "list[string]", points: integer}}
- name: award_badge
  parameters:
    child_id: {type: string, required: true}
    badge: {enum: [athlete, chef, navigator, first_aid, swimmer, musician], required: true}
    earned_on: {type: string, format: date}
- name: set_points
  description: Overwrite a patrol's score.
  parameters:
    patrol_id: {type: string, required: true}
    points: {type: integer, required: true}
- name: place_child
  description: Put a child in a patrol.
  parameters:
    child_id: {type: string, required: true}
    patrol_id: {type: string, required: true}
    rank: {enum: [member, second, leader]}
- name: take_register
  description: Mark children as present at a meeting.
  parameters:
    child_ids: {type: array, items: {type: string}, required: true}
    date: {type: string, format: date, required: true}
- name: write_home
  description: Message a parent.
  parameters:
    parent_id: {type: string, required: true}
    text: {type: string, required: true}
    needs_reply: {type: boolean}
- name: enrol
  description: Add a newcomer to the group.
  parameters:
    name: {type: string, required: true}
    born: {type: string, format: date, required: true}
    allergies: {type: array, items: {type: string}}
    photos_ok: {type: boolean}
    walks_home: {type: boolean, description: May leave without an adult}
  returns: {properties: {child_id: string}}
requests:
- query: "ten points to Kestrels"
  code: |-
    var_1 = lookup_patrol(name="Kestrels")
    var_2 = set_points(patrol_id=var_1.patrol_id, points=var_1.points + 10)
- query: "All the Otters found their way back with map and compass yesterday, badges all round"
  context: "Today is Sunday 2025-06-01."
  code: |-
    var_1 = lookup_patrol(name="Otters")
    for loop_var in var_1.child_ids:
        temp_1 = award_badge(child_id=loop_var, badge="navigator", earned_on="2025-05-31")
- query: "full house from the Badgers tonight"
  context: "Today is Tuesday 2024-10-15."
  code: |-
    var_1 = lookup_patrol(name="Badgers")
    var_2 = take_register(child_ids=var_1.child_ids, date="2024-10-15")
- query: "c41 did her 20 lengths"
  code: var_1 = award_badge(child_id="c41", badge="swimmer")
- query: "Order a size 10 uniform shirt for c41"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've a new boy, Ezekiel Thapa, born 4 March 2015, youngest of 3. He can't have peanuts or sesame, mum doesn't want him in any pictures, and he must always be collected. He'll go in p2."
  code: |-
    var_1 = enrol(name="Ezekiel Thapa", born="2015-03-04", allergies=["peanuts", "sesame"], photos_ok=False, walks_home=False)
    var_2 = place_child(child_id=var_1.child_id, patrol_id="p2")
- query: "Ask Lúcia Prado's dad \"Can you drive on Saturday?\", I need an answer"
  code: |-
    var_1 = lookup_child(name="Lúcia Prado")
    var_2 = write_home(parent_id=var_1.parent_id, text="Can you drive on Saturday?", needs_reply=True)
- messages:
  - {role: user, content: "Chef badge for c7, and make him leader of p4"}
  - role: assistant
    content: |-
      var_1 = award_badge(child_id="c7", badge="chef")
      var_2 = place_child(child_id="c7", patrol_id="p4", rank="leader")
  query: |-
    Result of award_badge: null
    Error in place_child: patrol p4 was renumbered p14
  code: var_1 = place_child(child_id="c7", patrol_id="p14", rank="leader")
- query: "Imogen Clarke wants to be with her friend Sana Mirza, move her across"
  code: |-
    var_1 = lookup_child(name="Imogen Clarke")
    var_2 = lookup_child(name="Sana Mirza")
    var_3 = place_child(child_id=var_1.child_id, patrol_id=var_2.patrol_id)
- query: "Sign up Noah Eze, he's fine to be photographed"
  code: |-
    var_1 = ask_user(question="What is the date of birth?")
    var_2 = enrol(name="Noah Eze", born=var_1, photos_ok=True)
- query: "p3 back to zero"
  code: var_1 = set_points(patrol_id="p3", points=0)
- query: "c12 passed bandaging and CPR, c13 played grade 3 violin"
  code: |-
    var_1 = award_badge(child_id="c12", badge="first_aid")
    var_2 = award_badge(child_id="c13", badge="musician")
- query: "how do you tie a bowline"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put Rafi Cohen in charge of his own patrol, if he's turned 12"
  code: |-
    var_1 = lookup_child(name="Rafi Cohen")
    if var_1.age >= 12:
        temp_1 = place_child(child_id=var_1.child_id, patrol_id=var_1.patrol_id, rank="leader")
- messages:
  - {role: user, content: "who's in Foxes"}
  - {role: assistant, content: 'var_1 = lookup_patrol(name="Foxes")'}
  context: 'Result of lookup_patrol: {"patrol_id": "p6", "child_ids": ["c20", "c21", "c35"], "points": 44}'
  query: "all but c21 came on 9 Jan 2026"
  code: var_1 = take_register(child_ids=["c20", "c35"], date="2026-01-09")
- query: "Owls are down to two, so fold them into the Ravens."
  code: |-
    var_1 = lookup_patrol(name="Owls")
    var_2 = lookup_patrol(name="Ravens")
    for loop_var in var_1.child_ids:
        temp_1 = place_child(child_id=loop_var, patrol_id=var_2.patrol_id)
- query: "FYI only to par-90: Woggle found in the hut"
  code: var_1 = write_home(parent_id="par-90", text="Woggle found in the hut", needs_reply=False)
- query: "Tendai Moyo's earned a badge!"
  code: |-
    var_1 = lookup_child(name="Tendai Moyo")
    var_2 = ask_user(question="What is the badge?")
    var_3 = award_badge(child_id=var_1.child_id, badge=var_2)
- query: "c13's badge was a mistake, take it off her record"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's winning, Eagles or Wolves?"
  code: |-
    var_1 = lookup_patrol(name="Eagles")
    var_2 = lookup_patrol(name="Wolves")
- messages:
  - {role: user, content: "c9 into p1"}
  - {role: assistant, content: 'var_1 = place_child(child_id="c9", patrol_id="p1")'}
  query: "and Freya Olsen, as deputy"
  code: |-
    var_1 = lookup_child(name="Freya Olsen")
    var_2 = place_child(child_id=var_1.child_id, patrol_id="p1", rank="second")
- query: "c52 can join the Stags unless they already have six or more"
  code: |-
    var_1 = lookup_patrol(name="Stags")
    if len(var_1.child_ids) < 6:
        temp_1 = place_child(child_id="c52", patrol_id=var_1.patrol_id)
- query: "How old is Kai Nakoa?"
  code: var_1 = lookup_child(name="Kai Nakoa")
- query: "I forgot to tick Omar Said and c88 on 2025-02-11, they were both there"
  code: |-
    var_1 = lookup_child(name="Omar Said")
    var_2 = take_register(child_ids=[var_1.child_id, "c88"], date="2025-02-11")

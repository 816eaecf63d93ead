tools:
- name: coop-self
  description: The signed-in member.
  read_only: true
  parameters: {}
  returns: {properties: {member: string, hours_owed: number}}
- name: coop-neighbour
  description: A member by name or flat.
  read_only: true
  parameters:
    query: {type: string, required: true}
  returns: {properties: {member: string, hours_owed: number, good_standing: boolean}}
- name: motions-open
  description: "Motions being voted on, those closing soonest first."
  read_only: true
  parameters:
    topic: {enum: [finance, building, pets, garden]}
    moved_by: {type: string, description: Member ID}
  returns: {type: array, items: {properties: {motion: string, title: string, cost: number}}}
- name: motions-table
  description: Put a new motion to the members in your own name.
  parameters:
    title: {type: string, required: true}
    topic: {enum: [finance, building, pets, garden]}
    cost: {type: number}
    secret_ballot: {type: boolean}
    open_days: {type: integer}
  returns: {type: string, description: Motion ID}
- name: motions-vote
  description: Cast your own vote.
  parameters:
    motion: {type: string, required: true, description: Such as MO-12}
    choice: {enum: [for, against, abstain], required: true}
- name: proxy-give
  description: Let another member vote for you.
  parameters:
    to: {type: string, required: true, description: Member ID such as mb-8}
    until: {type: string, format: date, required: true}
- name: work-log
  description: Credit a member with communal work.
  parameters:
    member: {type: string, required: true}
    hours: {type: number, required: true}
    task: {enum: [cleaning, repairs, snow, bookkeeping, gardening]}
requests:
- query: "I shovelled the path for 90 minutes this morning"
  code: |-
    var_1 = coop-self()
    var_2 = work-log(member=var_1.member, hours=1.5, task="snow")
- query: "MO-31, over my dead body"
  code: var_1 = motions-vote(motion="MO-31", choice="against")
- query: "I'm with Ngaire Pōtae on everything she's proposed"
  code: |-
    var_1 = coop-neighbour(query="Ngaire Pōtae")
    var_2 = motions-open(moved_by=var_1.member)
    for loop_var in var_2:
        temp_1 = motions-vote(motion=loop_var.motion, choice="for")
- query: "how did flat 9 vote on MO-31?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "After 3 winters of drips I've had enough. I propose \"Replace the east gutters\", which is a building matter, quoted at 4,200. Leave it open three weeks, names on the votes rather than anonymous, and count me as in favour."
  code: |-
    var_1 = motions-table(title="Replace the east gutters", topic="building", cost=4200.0, secret_ballot=False, open_days=21)
    var_2 = motions-vote(motion=var_1, choice="for")
- query: "whoever's in flat 4B can vote on my behalf till the end of this month"
  context: "Today is Friday 2026-09-11."
  code: |-
    var_1 = coop-neighbour(query="flat 4B")
    var_2 = proxy-give(to=var_1.member, until="2026-09-30")
- messages:
  - {role: user, content: "yes on MO-2, and proxy to mb-5 until 2027-12-31"}
  - role: assistant
    content: |-
      var_1 = motions-vote(motion="MO-2", choice="for")
      var_2 = proxy-give(to="mb-5", until="2027-12-31")
  query: |-
    Result of motions-vote: null
    Error in proxy-give: proxies must end by the annual meeting on 15 June 2027
  code: var_1 = proxy-give(to="mb-5", until="2027-06-15")
- query: "aye to MO-7, nay to MO-8, sitting out MO-9"
  code: |-
    var_1 = motions-vote(motion="MO-7", choice="for")
    var_2 = motions-vote(motion="MO-8", choice="against")
    var_3 = motions-vote(motion="MO-9", choice="abstain")
- query: "Selim Aksoy mopped the stairwell, give him credit"
  code: |-
    var_1 = coop-neighbour(query="Selim Aksoy")
    var_2 = ask_user(question="What is the number of hours?")
    var_3 = work-log(member=var_1.member, hours=var_2, task="cleaning")
- query: "anything up for a vote about cats or dogs?"
  code: var_1 = motions-open(topic="pets")
- query: "I'm skint. Oppose anything that costs over a thousand, whatever it's about."
  code: |-
    var_1 = motions-open()
    for loop_var in var_1:
        if loop_var.cost > 1000:
            temp_1 = motions-vote(motion=loop_var.motion, choice="against")
- query: "I'd like to sublet my flat for the summer, register that"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Doing the accounts took Britt Halvorsen exactly as many hours as she owed"
  code: |-
    var_1 = coop-neighbour(query="Britt Halvorsen")
    var_2 = work-log(member=var_1.member, hours=var_1.hours_owed, task="bookkeeping")
- query: "am I behind on my chores?"
  code: var_1 = coop-self()
- messages:
  - {role: user, content: "garden motions"}
  - {role: assistant, content: 'var_1 = motions-open(topic="garden")'}
  context: 'Result of motions-open: [{"motion": "MO-44", "title": "Fell the sycamore", "cost": 900}, {"motion": "MO-47", "title": "Dig a pond", "cost": 300}]'
  query: "save the tree!"
  code: var_1 = motions-vote(motion="MO-44", choice="against")
- query: "Are any of my own proposals still open?"
  code: |-
    var_1 = coop-self()
    var_2 = motions-open(moved_by=var_1.member)
- query: "I'm going into hospital, mb-22 has my vote"
  code: |-
    var_1 = ask_user(question="What is the end date?")
    var_2 = proxy-give(to="mb-22", until=var_1)
- query: "Hand my vote to Odell Price until 1 Feb 2026, only if he's in good standing"
  code: |-
    var_1 = coop-neighbour(query="Odell Price")
    if var_1.good_standing:
        temp_1 = proxy-give(to=var_1.member, until="2026-02-01")
- query: "send me the minutes of the last meeting"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "fixed the gate, quarter of an hour"
  context: "The user's member ID is mb-63."
  code: var_1 = work-log(member="mb-63", hours=0.25, task="repairs")
- query: "Me and Chiara Neri pruned the hedges, 3 hours each"
  code: |-
    var_1 = coop-self()
    var_2 = coop-neighbour(query="Chiara Neri")
    var_3 = work-log(member=var_1.member, hours=3.0, task="gardening")
    var_4 = work-log(member=var_2.member, hours=3.0, task="gardening")
- messages:
  - {role: user, content: "I want to propose something, anonymous voting"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the title?")
      var_2 = motions-table(title=var_1, secret_ballot=True)
  query: "No drums after ten"
  code: var_1 = motions-table(title="No drums after ten", secret_ballot=True)
- query: "I've no view on the money one that closes next, record that"
  code: |-
    var_1 = motions-open(topic="finance")
    var_2 = motions-vote(motion=var_1[0].motion, choice="abstain")
- query: "If there's nothing open on pets, put forward Allow rabbits under that heading"
  code: |-
    var_1 = motions-open(topic="pets")
    if len(var_1) == 0:
        temp_1 = motions-table(title="Allow rabbits", topic="pets")

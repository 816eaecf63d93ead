tools:
- name: player_lookup
  description: "Find a player."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Player ID, e.g. P-108"}
- name: players
  description: "List members."
  parameters:
    min_rating: {type: integer}
    max_rating: {type: integer}
    junior: {type: boolean}
  returns: {type: array, items: {properties: {id: string, absences: integer}}}
- name: event_find
  description: "Find an existing tournament."
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: "Event ID, e.g. EV-3"}
- name: event_create
  description: "Create a tournament."
  parameters:
    title: {type: string, required: true}
    system: {enum: [swiss, round_robin, knockout], required: true}
    clock_seconds: {type: integer, description: "Time per player"}
    rated: {type: boolean}
  returns: {type: string, description: "Event ID"}
- name: event_enter
  description: "Enter a player."
  parameters:
    event: {type: string, required: true}
    player: {type: string, required: true}
- name: result_post
  description: "Post a game's result."
  parameters:
    event: {type: string, required: true}
    board: {type: integer, required: true}
    outcome: {enum: [white, black, draw], required: true}
- name: bye_give
  description: "Excuse a player from one round."
  parameters:
    event: {type: string, required: true}
    player: {type: string, required: true}
    round: {type: integer, required: true}
- name: player_remove
  description: "Remove a player from all remaining rounds."
  parameters:
    event: {type: string, required: true}
    player: {type: string, required: true}
requests:
- query: "new swiss Friday Blitz, 5 min each, no rating"
  code: |-
    var_1 = event_create(title="Friday Blitz", system="swiss", clock_seconds=300, rated=False)
- query: "Create a Swiss tournament called Friday Blitz."
  code: |-
    var_1 = event_create(title="Friday Blitz", system="swiss")
- query: "Old Mr. Brodsky has left the club 500 dollars and we'd like to honor him, probably with about 8 players. Set up the Brodsky Memorial so that everybody plays everybody."
  code: |-
    var_1 = event_create(title="Brodsky Memorial", system="round_robin")
- query: "Is the Brodsky Memorial in the system?"
  code: |-
    var_1 = event_find(title="Brodsky Memorial")
- query: "EV-2 bd3 0-1, bd4 ½-½"
  code: |-
    var_1 = result_post(event="EV-2", board=3, outcome="black")
    var_2 = result_post(event="EV-2", board=4, outcome="draw")
- query: "Board 1 in the Winter Open went 94 moves and the caretaker was jangling his keys by the end. It finished in stalemate."
  code: |-
    var_1 = event_find(title="Winter Open")
    var_2 = result_post(event=var_1, board=1, outcome="draw")
- query: "Black resigned on board 6 in EV-9."
  code: |-
    var_1 = result_post(event="EV-9", board=6, outcome="white")
- query: "Enter Sofia Marin in EV-5."
  code: |-
    var_1 = player_lookup(name="Sofia Marin")
    var_2 = event_enter(event="EV-5", player=var_1)
- query: "juniors 1200 and below all into EV-7"
  code: |-
    var_1 = players(max_rating=1200, junior=True)
    for loop_var in var_1:
        temp_1 = event_enter(event="EV-7", player=loop_var.id)
- query: "We got 3rd in the county last year and Viktor is determined to do better, he's been on about it for 6 months. Enter everyone rated 1800 or more in the County Trial."
  code: |-
    var_1 = event_find(title="County Trial")
    var_2 = players(min_rating=1800)
    for loop_var in var_2:
        temp_1 = event_enter(event=var_1, player=loop_var.id)
- query: "Enter each adult member with no absences in EV-11."
  code: |-
    var_1 = players(junior=False)
    for loop_var in var_1:
        if loop_var.absences == 0:
            temp_1 = event_enter(event="EV-11", player=loop_var.id)
- query: "P-40 skipping rd 3 of EV-2 only"
  code: |-
    var_1 = bye_give(event="EV-2", player="P-40", round=3)
- query: "P-40 was found with a phone in the washroom for the 2nd time, and the arbiter, Mrs. Kaul, has heard enough. He plays no further part in EV-2."
  code: |-
    var_1 = player_remove(event="EV-2", player="P-40")
- query: "Give P-17 a bye in EV-4."
  code: |-
    var_1 = ask_user(question="What is the round?")
    var_2 = bye_give(event="EV-4", player="P-17", round=var_1)
- query: "best reply to the Najdorf 6.Bg5?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Of our 20 clocks, 7 have dead batteries and one only counts upward. Could you order some replacements before the league starts?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "who's 2000+"}
  - role: assistant
    content: |-
      var_1 = players(min_rating=2000)
  query: "kids only"
  code: |-
    var_1 = players(min_rating=2000, junior=True)
- messages:
  - {role: user, content: "Create a single-elimination event called Club Cup."}
  - role: assistant
    content: |-
      var_1 = event_create(title="Club Cup", system="knockout")
  query: "add P-1 and P-2"
  context: "Result of event_create: \"EV-20\""
  code: |-
    var_1 = event_enter(event="EV-20", player="P-1")
    var_2 = event_enter(event="EV-20", player="P-2")
- query: "Anton Reiss has his sister's graduation in Albany and will miss the 2nd and 3rd rounds of EV-6, but he's back for the last 2. Please excuse him from those."
  code: |-
    var_1 = player_lookup(name="Anton Reiss")
    var_2 = bye_give(event="EV-6", player=var_1, round=2)
    var_3 = bye_give(event="EV-6", player=var_1, round=3)
- query: "Start a rated Swiss called Spring Classic with an hour and a half per side, and enter P-77."
  code: |-
    var_1 = event_create(title="Spring Classic", system="swiss", clock_seconds=5400, rated=True)
    var_2 = event_enter(event=var_1, player="P-77")
- query: "P-9 into EV-1"
  code: |-
    var_1 = event_enter(event="EV-1", player="P-9")
- query: "A mother is asking about lessons for her son, who is 10 and beat his uncle in 15 moves, and wonders if he'd have company. Who are our juniors?"
  code: |-
    var_1 = players(junior=True)
- query: "Withdraw Gita Rao from the Winter Open."
  code: |-
    var_1 = event_find(title="Winter Open")
    var_2 = player_lookup(name="Gita Rao")
    var_3 = player_remove(event=var_1, player=var_2)
- query: "Viktor is putting together the B team for the away match on the 12th, and he has room for 4 in his car. Show me members rated between 1400 and 1650."
  code: |-
    var_1 = players(min_rating=1400, max_rating=1650)

tools:
- name: player-by-tag
  description: Player ID for a gamer tag.
  read_only: true
  parameters:
    tag: {type: string, required: true}
  returns: {properties: {id: string, warnings: integer}}
- name: team-by-name
  description: A team and its roster.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {id: string, players: "list[string]"}}
- name: match-create
  description: Schedule a match.
  parameters:
    teams: {type: "list[string]", required: true, description: "Two team IDs, like tm_1 and tm_2"}
    date: {type: string, format: date, required: true}
    format: {enum: [bo1, bo3, bo5], description: "Best of one, three or five maps"}
    streamed: {type: boolean}
  returns: {properties: {id: string}}
- name: match-get
  description: Score and state of a match.
  read_only: true
  parameters:
    match: {type: string, required: true, description: like mt_100}
  returns: {properties: {score: string, live: boolean}}
- name: match-pause
  description: Halt a match for a time.
  parameters:
    match: {type: string, required: true, description: like mt_100}
    seconds: {type: integer, required: true}
  returns: {type: boolean}
- name: match-void
  description: Cancel a match altogether.
  parameters:
    match: {type: string, required: true, description: like mt_100}
  returns: {type: boolean}
- name: player-warn
  description: Give a formal warning.
  parameters:
    player: {type: string, required: true, description: "Player ID, like pl_777"}
    offence: {enum: [lateness, abuse, exploit], required: true}
  returns: {type: integer, description: Warnings so far}
- name: player-suspend
  description: Bar a player from playing.
  parameters:
    player: {type: string, required: true, description: "Player ID, like pl_777"}
    days: {type: integer, required: true}
  returns: {properties: {ends: string}}
requests:
- query: "warn xX_n0va_Xx for swearing at the ref"
  code: |-
    var_1 = player-by-tag(tag="xX_n0va_Xx")
    var_2 = player-warn(player=var_1.id, offence="abuse")
- query: "warn pl_4093 for swearing at the ref"
  code: var_1 = player-warn(player="pl_4093", offence="abuse")
- query: "Hold mt_562 for five minutes."
  code: var_1 = match-pause(match="mt_562", seconds=300)
- query: "Hold mt_562 for 45 seconds."
  code: var_1 = match-pause(match="mt_562", seconds=45)
- query: "tm_38 v tm_51 on 2025-11-08, first to win two maps."
  code: var_1 = match-create(teams=["tm_38", "tm_51"], date="2025-11-08", format="bo3")
- query: "tm_38 v tm_51 on 2025-11-08, first to win three maps."
  code: var_1 = match-create(teams=["tm_38", "tm_51"], date="2025-11-08", format="bo5")
- query: "Frost Giants wandered into the lobby 25 minutes after the start time with the casters filling dead air, and it isn't the first time. Every player on the team gets a warning."
  code: |-
    var_1 = team-by-name(name="Frost Giants")
    for loop_var in var_1.players:
        temp_1 = player-warn(player=loop_var, offence="lateness")
- query: "Frost Giants wandered into the lobby 25 minutes after the start time with the casters filling dead air, and it isn't the first time. Only their captain, pl_218, gets a warning."
  code: var_1 = player-warn(player="pl_218", offence="lateness")
- query: "Is mt_847 still on?"
  code: var_1 = match-get(match="mt_847")
- query: "mt_847 is off."
  code: var_1 = match-void(match="mt_847")
- query: "Ban pl_6650 for a fortnight."
  code: var_1 = player-suspend(player="pl_6650", days=14)
- query: "Ban pl_6650 for a bit."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = player-suspend(player="pl_6650", days=var_1)
- query: "Set up tm_74 against tm_9 for Sunday, and broadcast it."
  context: "Today is Thursday 2024-08-22."
  code: var_1 = match-create(teams=["tm_74", "tm_9"], date="2024-08-25", streamed=True)
- query: "Set up tm_74 against tm_9 for Sunday."
  context: "Today is Thursday 2024-08-22."
  code: var_1 = match-create(teams=["tm_74", "tm_9"], date="2024-08-25")
- query: "If KiwiSniper has 3 or more warnings, suspend them for 7 days."
  code: |-
    var_1 = player-by-tag(tag="KiwiSniper")
    if var_1.warnings >= 3:
        temp_1 = player-suspend(player=var_1.id, days=7)
- query: "Does KiwiSniper have 3 or more warnings?"
  code: var_1 = player-by-tag(tag="KiwiSniper")
- query: "We've reviewed the replay of mt_309 and pl_1527 clearly used the glitch that lets you see through the wall on the second map. Throw the match out and warn him."
  code: |-
    var_1 = match-void(match="mt_309")
    var_2 = player-warn(player="pl_1527", offence="exploit")
- query: "We've reviewed the replay of mt_309 and pl_1527 clearly used the glitch that lets you see through the wall on the second map. Let the match stand and warn him."
  code: var_1 = player-warn(player="pl_1527", offence="exploit")
- query: "Fix the score of mt_926, it should be 2-1."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Check the score of mt_926, it should be 2-1."
  code: var_1 = match-get(match="mt_926")
- query: "tm_60 play tm_83 tomorrow"
  context: "Today is Friday 2027-04-30."
  code: var_1 = match-create(teams=["tm_60", "tm_83"], date="2027-05-01")
- query: "tm_60 play Neon Owls tomorrow"
  context: "Today is Friday 2027-04-30."
  code: |-
    var_1 = team-by-name(name="Neon Owls")
    var_2 = match-create(teams=["tm_60", var_1.id], date="2027-05-01")
- query: "Give pl_8801 a 3 day suspension."
  code: var_1 = player-suspend(player="pl_8801", days=3)
- query: "Lift pl_8801's 3 day suspension."
  code: "#Unanswerable_Invalid_Query_Error"

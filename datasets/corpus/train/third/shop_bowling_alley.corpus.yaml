tools:
- name: free-lanes
  description: Numbers of the lanes that nobody is playing on right now.
  read_only: true
  returns: {type: array, items: {type: integer}}
- name: start-play
  description: Switch a lane on for a group.
  parameters:
    lane: {type: integer, required: true, minimum: 1, maximum: 24}
    players: {type: array, items: {type: string}, required: true, description: Names for the score screen}
    games: {type: integer, default: 1}
    bumpers: {type: boolean, description: Raise the gutter rails}
    lighting: {enum: [normal, glow, low_sensory]}
- name: stop-play
  description: End the session and free the lane.
  parameters:
    lane: {type: integer, required: true}
- name: pause-play
  description: Freeze a lane for a while, keeping the scores.
  parameters:
    lane: {type: integer, required: true}
    seconds: {type: integer}
- name: move-group
  description: Carry a running session and its scores to another lane.
  parameters:
    from: {type: integer, required: true}
    to: {type: integer, required: true}
- name: locate-player
  description: The session that a named player is in.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {lane: integer, frames_left: integer, players: "list[string]"}}
- name: page-mechanic
  parameters:
    lane: {type: integer, required: true}
    part: {enum: [pinsetter, ball_return, screen, foul_light], required: true}
- name: issue-shoes
  description: Sign out hire shoes, one pair for each size listed.
  parameters:
    lane: {type: integer, required: true}
    sizes: {type: array, items: {type: number}, required: true}
requests:
- query: "12's swallowed their balls again, nothing's coming back up"
  code: var_1 = page-mechanic(lane=12, part="ball_return")
- query: "Birthday lot have arrived, the girl is turning 7 and there are 3 parents who are only watching. Put Noor, Elsie and Joaquín on lane 5 for two games, with the UV disco lights, and keep the balls out of the gutter for them."
  code: var_1 = start-play(lane=5, players=["Noor", "Elsie", "Joaquín"], games=2, bumpers=True, lighting="glow")
- query: "Kwame's group have left"
  code: |-
    var_1 = locate-player(name="Kwame")
    var_2 = stop-play(lane=var_1.lane)
- query: "reserve two lanes for next Saturday at 7"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3 have gone home, 8 are just off eating for ten minutes"
  code: |-
    var_1 = stop-play(lane=3)
    var_2 = pause-play(lane=8, seconds=600)
- query: "Roof's dripping on 17. Shift them to the first empty one."
  code: |-
    var_1 = free-lanes()
    var_2 = move-group(from=17, to=var_1[0])
- query: "lane 9 needs shoes"
  code: |-
    var_1 = ask_user(question="What are the shoe sizes?")
    var_2 = issue-shoes(lane=9, sizes=var_1)
- messages:
  - {role: user, content: "Stop lane 2 and move 14 over to 20"}
  - role: assistant
    content: |-
      var_1 = stop-play(lane=2)
      var_2 = move-group(from=14, to=20)
  query: |-
    Result of stop-play: null
    Error in move-group: lane 20 is being oiled, use lane 21
  code: var_1 = move-group(from=14, to=21)
- query: "While it's quiet, have the mechanic look at the pin machine on every lane that isn't in use."
  code: |-
    var_1 = free-lanes()
    for loop_var in var_1:
        temp_1 = page-mechanic(lane=loop_var, part="pinsetter")
- query: "two 9s and a five and a half for lane 11"
  code: var_1 = issue-shoes(lane=11, sizes=[9.0, 9.0, 5.5])
- query: "6 have left"
  code: var_1 = stop-play(lane=6)
- query: "Knock a strike off Marek's score, he stepped over the line"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ingrid and Paulo want to play, no rails. Start them on the first open lane, assuming we have one."
  code: |-
    var_1 = free-lanes()
    if len(var_1) > 0:
        temp_1 = start-play(lane=var_1[0], players=["Ingrid", "Paulo"], bumpers=False)
- query: "monitor's blank on 4 and on 19 the pins aren't being stood back up"
  code: |-
    var_1 = page-mechanic(lane=4, part="screen")
    var_2 = page-mechanic(lane=19, part="pinsetter")
- messages:
  - {role: user, content: "where's Sunita playing"}
  - {role: assistant, content: var_1 = locate-player(name="Sunita")}
  context: 'Result of locate-player: {"lane": 15, "frames_left": 6, "players": ["Sunita", "Rob"]}'
  query: "hold their game a minute and a half, her taxi's on the phone"
  code: var_1 = pause-play(lane=15, seconds=90)
- query: "Everyone who's playing with Bohdan fancies a rematch over on 22, three games this time. Set them up fresh there."
  code: |-
    var_1 = locate-player(name="Bohdan")
    var_2 = start-play(lane=22, players=var_1.players, games=3)
- query: "onto 10 from 7 pls"
  code: var_1 = move-group(from=7, to=10)
- query: "Aiko's lot are complaining about the noise and want a different lane"
  code: |-
    var_1 = locate-player(name="Aiko")
    var_2 = ask_user(question="What is the lane to move them to?")
    var_3 = move-group(from=var_1.lane, to=var_2)
- query: "got room for walk-ins?"
  code: var_1 = free-lanes()
- query: "The league starts in 15 minutes and I need to know we can clear the floor. If Dmitri's game has no frames left, shut his lane down, and if he's still going move him across to 24."
  code: |-
    var_1 = locate-player(name="Dmitri")
    if var_1.frames_left == 0:
        temp_1 = stop-play(lane=var_1.lane)
    else:
        temp_2 = move-group(from=var_1.lane, to=24)
- query: "nachos and 4 colas to lane 13"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "size 7 for lane 1"}
  - {role: assistant, content: "var_1 = issue-shoes(lane=1, sizes=[7.0])"}
  query: "and get them going, it's just Theo. Flashing lights upset him so keep it gentle"
  code: var_1 = start-play(lane=1, players=["Theo"], lighting="low_sensory")
- query: "a size 10 for Lindiwe, no idea which lane she's on"
  code: |-
    var_1 = locate-player(name="Lindiwe")
    var_2 = issue-shoes(lane=var_1.lane, sizes=[10.0])
- query: "Wes on 16, Carmen on 18, four games each"
  code: |-
    var_1 = start-play(lane=16, players=["Wes"], games=4)
    var_2 = start-play(lane=18, players=["Carmen"], games=4)

tools:
- name: game_in_progress
  description: The live game of a team.
  read_only: true
  parameters:
    team: {type: string, required: true, description: Team name}
  returns: {properties: {game_id: string, room_id: string, seconds_left: integer, hints_used: integer}}
- name: games_running
  description: All games now under way.
  read_only: true
  parameters:
    floor: {type: integer}
  returns: {type: array, items: {properties: {game_id: string, room_id: string, seconds_left: integer}}}
- name: room_named
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: Room ID}
- name: hint_show
  description: Put words on the players' screen.
  parameters:
    game_id: {type: string, required: true}
    text: {type: string, required: true}
    chime: {type: boolean}
- name: clock_add
  parameters:
    game_id: {type: string, required: true}
    seconds: {type: integer, required: true}
- name: clock_pause
  description: Freeze a game; it can go on later.
  parameters:
    game_id: {type: string, required: true}
- name: game_end
  description: Finish a game for good.
  parameters:
    game_id: {type: string, required: true}
    outcome: {enum: [escaped, timed_out, quit, ejected], required: true}
- name: room_rearm
  description: Relock all puzzles for the next group.
  parameters:
    room_id: {type: string, required: true, description: Such as rm3}
    level: {enum: [normal, easy, expert]}
    lang: {type: string, description: ISO 639-1 code}
    strobes: {type: boolean}
    jump_scares: {type: boolean}
requests:
- query: "give the Sherlock Homies five more minutes"
  code: |-
    var_1 = game_in_progress(team="Sherlock Homies")
    var_2 = clock_add(game_id=var_1.game_id, seconds=300)
- query: "g88 are out with 40 secs to spare!"
  code: var_1 = game_end(game_id="g88", outcome="escaped")
- query: "Next lot in Pharaoh's Tomb are 7 Italian nine-year-olds with no English. Gentlest setting, nothing leaping out at them, and one has epilepsy so no flashing."
  code: |-
    var_1 = room_named(title="Pharaoh's Tomb")
    var_2 = room_rearm(room_id=var_1, level="easy", lang="it", strobes=False, jump_scares=False)
- query: "fire alarm!! freeze everyone"
  code: |-
    var_1 = games_running()
    for loop_var in var_1:
        temp_1 = clock_pause(game_id=loop_var.game_id)
- query: "What's the code for the padlock on the sarcophagus?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lads On Tour are drunk and I've thrown them out. Close it off and get their room ready again."
  code: |-
    var_1 = game_in_progress(team="Lads On Tour")
    var_2 = game_end(game_id=var_1.game_id, outcome="ejected")
    var_3 = room_rearm(room_id=var_1.room_id)
- messages:
  - {role: user, content: "g5 gave up, reset rm2"}
  - role: assistant
    content: |-
      var_1 = game_end(game_id="g5", outcome="quit")
      var_2 = room_rearm(room_id="rm2")
  query: |-
    Result of game_end: null
    Error in room_rearm: door sensor timed out, retry
  code: var_1 = room_rearm(room_id="rm2")
- query: "Key Lime Spies need a nudge"
  code: |-
    var_1 = game_in_progress(team="Key Lime Spies")
    var_2 = ask_user(question="What is the hint text?")
    var_3 = hint_show(game_id=var_1.game_id, text=var_2)
- query: "g14 loo break, g15 ran out of clock"
  code: |-
    var_1 = clock_pause(game_id="g14")
    var_2 = game_end(game_id="g15", outcome="timed_out")
- query: "minute and a half extra for g203"
  code: var_1 = clock_add(game_id="g203", seconds=90)
- query: "Show Los Fugitivos \"Look under the rug\" if they've had fewer than 3 clues"
  code: |-
    var_1 = game_in_progress(team="Los Fugitivos")
    if var_1.hints_used < 3:
        temp_1 = hint_show(game_id=var_1.game_id, text="Look under the rug")
- query: "take a booking for 6 people on Saturday at 4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The lights flickered on floor 2 for a good while and it isn't fair on the groups who are close to the end. Anybody up there with under ten minutes left should get two minutes back."
  code: |-
    var_1 = games_running(floor=2)
    for loop_var in var_1:
        if loop_var.seconds_left < 600:
            temp_1 = clock_add(game_id=loop_var.game_id, seconds=120)
- query: "how long have Nana's Army got"
  code: var_1 = game_in_progress(team="Nana's Army")
- messages:
  - {role: user, content: "who's playing?"}
  - {role: assistant, content: "var_1 = games_running()"}
  context: 'Result of games_running: [{"game_id": "g61", "room_id": "rm1", "seconds_left": 2100}, {"game_id": "g62", "room_id": "rm4", "seconds_left": 95}]'
  query: "tell the ones nearly out of time: Try the mirror"
  code: var_1 = hint_show(game_id="g62", text="Try the mirror")
- query: "It's her birthday, so double whatever time Team Zainab has left."
  code: |-
    var_1 = game_in_progress(team="Team Zainab")
    var_2 = clock_add(game_id=var_1.game_id, seconds=var_1.seconds_left)
- query: "Set up Cold War Bunker as hard as it goes and rm5 at the usual difficulty"
  code: |-
    var_1 = room_named(title="Cold War Bunker")
    var_2 = room_rearm(room_id=var_1, level="expert")
    var_3 = room_rearm(room_id="rm5", level="normal")
- query: "top up g9's timer"
  code: |-
    var_1 = ask_user(question="What is the number of seconds?")
    var_2 = clock_add(game_id="g9", seconds=var_1)
- query: "rm7 for the Dutch group, with all the frights"
  code: var_1 = room_rearm(room_id="rm7", lang="nl", jump_scares=True)
- query: "What's the all-time record for Cold War Bunker?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Silently flash 'Please do not force the props' to every game on floor 1"
  code: |-
    var_1 = games_running(floor=1)
    for loop_var in var_1:
        temp_1 = hint_show(game_id=loop_var.game_id, text="Please do not force the props", chime=False)
- messages:
  - {role: user, content: "3 more min for g30"}
  - {role: assistant, content: 'var_1 = clock_add(game_id="g30", seconds=180)'}
  query: "only fair that Lock Stars get that too"
  code: |-
    var_1 = game_in_progress(team="Lock Stars")
    var_2 = clock_add(game_id=var_1.game_id, seconds=180)
- query: "Quarterly Results have to take a work call, hold it there for them"
  code: |-
    var_1 = game_in_progress(team="Quarterly Results")
    var_2 = clock_pause(game_id=var_1.game_id)
- query: "who's ahead, Red Herrings or Blue Herrings?"
  code: |-
    var_1 = game_in_progress(team="Red Herrings")
    var_2 = game_in_progress(team="Blue Herrings")

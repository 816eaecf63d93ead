tools:
- name: gm.team
  description: Finds the room in which a team is playing.
  read_only: true
  parameters:
    team_name: {type: string, required: true, description: The name that the team signed in with.}
  returns: {properties: {room: string}}
- name: gm.progress
  description: Reports the live state of a room's game.
  read_only: true
  parameters:
    room: {type: string, required: true, description: "The room's code in lower case, e.g. vault or crypt."}
  returns: {properties: {seconds_left: integer, stuck_on: integer, hints_used: integer, open_locks: "list[integer]"}}
- name: gm.begin
  description: Starts a game.
  parameters:
    room: {type: string, required: true, description: The room's code.}
    team_name: {type: string, required: true, description: The name for the scoreboard.}
    players: {type: integer, description: The number of people inside.}
    lang: {type: string, description: The narration language as an ISO 639-1 code.}
    scares: {type: boolean, description: Whether jump scares are played.}
    level: {enum: [standard, easy, expert], description: The difficulty of the puzzles.}
- name: gm.clue
  description: Shows a hint on the room's screen.
  parameters:
    room: {type: string, required: true, description: The room's code.}
    text: {type: string, required: true, description: The words to show.}
- name: gm.clock
  description: Adds time to the countdown or takes it away.
  parameters:
    room: {type: string, required: true, description: The room's code.}
    delta_s: {type: integer, required: true, description: "Seconds to add, negative to take away."}
- name: gm.pop
  description: Releases one puzzle lock as if it had been solved.
  parameters:
    room: {type: string, required: true, description: The room's code.}
    lock: {type: integer, required: true, description: The lock's number.}
- name: gm.rearm
  description: Engages one puzzle lock again.
  parameters:
    room: {type: string, required: true, description: The room's code.}
    lock: {type: integer, required: true, description: The lock's number.}
- name: gm.finish
  description: Ends the game and opens the door.
  parameters:
    room: {type: string, required: true, description: The room's code.}
    result: {enum: [escaped, timed_out, abandoned], required: true, description: How the game ended.}
requests:
- query: "five more minutes for crypt"
  code: var_1 = gm.clock(room="crypt", delta_s=300)
- query: "Tell Sherlock Homies \"Look under the rug\""
  code: |-
    var_1 = gm.team(team_name="Sherlock Homies")
    var_2 = gm.clue(room=var_1.room, text="Look under the rug")
- query: "Los Búhos are briefed and standing in asylum. There are five of them, over from Seville for 3 days with hardly any English. Grandma has a heart condition so nothing leaping out, and as it's their first ever room make it as gentle a puzzle as we can. Go."
  code: var_1 = gm.begin(room="asylum", team_name="Los Búhos", players=5, lang="es", scares=False, level="easy")
- query: "vault made it out! submarine ran out of clock"
  code: |-
    var_1 = gm.finish(room="vault", result="escaped")
    var_2 = gm.finish(room="submarine", result="timed_out")
- query: "what's the all time record in vault"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get all the open locks in pharaoh shut again for the next lot"
  code: |-
    var_1 = gm.progress(room="pharaoh")
    for loop_var in var_1.open_locks:
        temp_1 = gm.rearm(room="pharaoh", lock=loop_var)
- query: "right code on 4 in saloon but the magnet's not letting go"
  code: var_1 = gm.pop(room="saloon", lock=4)
- query: "crypt are waving at the camera for a hint"
  code: |-
    var_1 = ask_user(question="What is the text of the hint?")
    var_2 = gm.clue(room="crypt", text=var_1)
- query: "Key Lime Spies have been on the same puzzle forever, just open it for them"
  code: |-
    var_1 = gm.team(team_name="Key Lime Spies")
    var_2 = gm.progress(room=var_1.room)
    var_3 = gm.pop(room=var_1.room, lock=var_2.stuck_on)
- messages:
  - {role: user, content: "give sub 2 minutes and tell vault \"Count the candles\""}
  - role: assistant
    content: |-
      var_1 = gm.clock(room="sub", delta_s=120)
      var_2 = gm.clue(room="vault", text="Count the candles")
  query: "Error in gm.clock: unknown room sub. The rooms are vault, crypt, submarine, saloon"
  code: |-
    var_1 = gm.clock(room="submarine", delta_s=120)
    var_2 = gm.clue(room="vault", text="Count the candles")
- query: "vault used a phone, dock them a minute and a half"
  code: var_1 = gm.clock(room="vault", delta_s=-90)
- query: "Put \"Try the bookshelf\" up in saloon, but only if they've had fewer than three hints."
  code: |-
    var_1 = gm.progress(room="saloon")
    if var_1.hints_used < 3:
        temp_1 = gm.clue(room="saloon", text="Try the bookshelf")
- query: "email the team photo to the birthday girl"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how are Clueless Inc getting on"
  code: |-
    var_1 = gm.team(team_name="Clueless Inc")
    var_2 = gm.progress(room=var_1.room)
- messages:
  - {role: user, content: "status on pharaoh"}
  - {role: assistant, content: var_1 = gm.progress(room="pharaoh")}
  context: 'Result of gm.progress: {"seconds_left": 410, "stuck_on": 6, "hints_used": 2, "open_locks": [1, 2, 3, 5]}'
  query: "let them past that one"
  code: var_1 = gm.pop(room="pharaoh", lock=6)
- query: "crypt: 2 came open by itself, shut it, and release 7"
  code: |-
    var_1 = gm.rearm(room="crypt", lock=2)
    var_2 = gm.pop(room="crypt", lock=7)
- query: "start The Padlockers, hardest setting"
  code: |-
    var_1 = ask_user(question="What is the room code?")
    var_2 = gm.begin(room=var_1, team_name="The Padlockers", level="expert")
- query: "One of the Accounts Dept team feels faint and they've all decided to give up"
  code: |-
    var_1 = gm.team(team_name="Accounts Dept")
    var_2 = gm.finish(room=var_1.room, result="abandoned")
- query: "If submarine have under two minutes, slip them another three. Otherwise show \"You are doing great\"."
  code: |-
    var_1 = gm.progress(room="submarine")
    if var_1.seconds_left < 120:
        temp_1 = gm.clock(room="submarine", delta_s=180)
    else:
        temp_2 = gm.clue(room="submarine", text="You are doing great")
- query: "how's it going in asylum"
  code: var_1 = gm.progress(room="asylum")
- query: "turn the fog machine down in crypt"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's a race, so Red Shift into vault and Blue Shift into saloon, four in each, narration in German."
  code: |-
    var_1 = gm.begin(room="vault", team_name="Red Shift", players=4, lang="de")
    var_2 = gm.begin(room="saloon", team_name="Blue Shift", players=4, lang="de")
- messages:
  - {role: user, content: "power blipped, 45 seconds back to vault"}
  - {role: assistant, content: 'var_1 = gm.clock(room="vault", delta_s=45)'}
  query: "it hit saloon too"
  code: var_1 = gm.clock(room="saloon", delta_s=45)
- query: "a dad's here to collect someone from Ninja Nans, which door should he wait at"
  code: var_1 = gm.team(team_name="Ninja Nans")

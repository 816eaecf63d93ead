tools:
- name: player
  description: Public profile.
  read_only: true
  parameters:
    username: {type: string, description: Yourself if left out}
  returns: {properties: {rating: integer, online: boolean}}
- name: challenge
  description: Invite one named player.
  parameters:
    username: {type: string, required: true}
    clock: {type: object, properties: {base: integer, inc: integer}, description: "base and inc, both in seconds. 3+2 means 3 minutes and 2 seconds a move"}
    color: {enum: [white, black, random]}
    rated: {type: boolean}
- name: play_bot
  parameters:
    elo: {type: integer, required: true}
    color: {enum: [white, black, random]}
  returns: {type: string, description: Game ID}
- name: games
  description: Your games, latest first.
  read_only: true
  parameters:
    result: {enum: [ongoing, won, lost, drawn]}
    vs: {type: string}
  returns: {type: array, items: {properties: {id: string, opponent: string}}}
- name: move
  parameters:
    game: {type: string, required: true}
    uci: {type: string, required: true, description: "From and to square, such as g1f3"}
- name: end_game
  parameters:
    game: {type: string, required: true}
    how: {enum: [resign, offer_draw], required: true}
- name: analyse
  description: Engine review of a finished game.
  read_only: true
  parameters:
    game: {type: string, required: true}
    depth: {type: integer, default: 18}
- name: puzzle
  description: Serve one puzzle.
  parameters:
    theme: {enum: [fork, pin, mate_in_1, mate_in_2, endgame]}
    rating: {type: integer}
requests:
- query: "5+3 against rookiebea, just for fun no points"
  code: |-
    var_1 = challenge(username="rookiebea", clock={"base": 300, "inc": 3}, rated=False)
- query: "where did i go wrong in my last loss"
  code: |-
    var_1 = games(result="lost")
    var_2 = analyse(game=var_1[0].id)
- query: "in g_41x push the pawn from e2 to e4"
  code: var_1 = move(game="g_41x", uci="e2e4")
- query: "I'm going into hospital on the 12th for a knee operation and I won't be in any state to keep up with my correspondence games. I don't want to just abandon people, so propose a draw in every one still going."
  code: |-
    var_1 = games(result="ongoing")
    for loop_var in var_1:
        temp_1 = end_game(game=loop_var.id, how="offer_draw")
- query: "report knightmare88, 100% using an engine"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ratings for vishy_fan and ding_dong"
  code: |-
    var_1 = player(username="vishy_fan")
    var_2 = player(username="ding_dong")
- query: "computer game, 100 points above me"
  code: |-
    var_1 = player()
    var_2 = play_bot(elo=var_1.rating + 100)
- query: "im toast in g_902, give up"
  code: var_1 = end_game(game="g_902", how="resign")
- messages:
  - {role: user, content: "play the 1200 bot as white and open d2 to d4"}
  - {role: assistant, content: "var_1 = play_bot(elo=1200, color=\"white\")\nvar_2 = move(game=var_1, uci=\"d4\")"}
  query: |-
    Result of play_bot: "g_77k"
    Error in move: d4 is not a UCI move
  code: var_1 = move(game="g_77k", uci="d2d4")
- query: "gimme 5 fork puzzles"
  code: |-
    for loop_var in range(5):
        temp_1 = puzzle(theme="fork")
- query: "rematch whoever beat me last, i'll take white"
  code: |-
    var_1 = games(result="lost")
    var_2 = challenge(username=var_1[0].opponent, color="white")
- query: "My daughter is 6 and has just learnt how the pieces move, and she'd like a go on my tablet. Can you find her a really easy one, about 400, where she only has to deliver checkmate in a single move?"
  code: var_1 = puzzle(theme="mate_in_1", rating=400)
- query: "i wanna play the computer as black"
  code: |-
    var_1 = ask_user(question="What is the bot's Elo?")
    var_2 = play_bot(elo=var_1, color="black")
- query: "take back my last move in g_41x"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my wins and my draws against omar_b"
  code: |-
    var_1 = games(result="won", vs="omar_b")
    var_2 = games(result="drawn", vs="omar_b")
- query: "I've got about 25 minutes until my bus. If my grandad, who's opa_heinz on here, happens to be online, invite him to a game. If he isn't then I'll make do with the 1500 computer."
  code: |-
    var_1 = player(username="opa_heinz")
    if var_1.online:
        temp_1 = challenge(username="opa_heinz")
    else:
        temp_2 = play_bot(elo=1500)
- query: "какой у меня рейтинг"
  code: var_1 = player()
- query: "endgame puzzle at my level"
  code: |-
    var_1 = player()
    var_2 = puzzle(theme="endgame", rating=var_1.rating)
- query: "g_5: knight b8 to c6. g_6: rook a1 to d1"
  code: |-
    var_1 = move(game="g_5", uci="b8c6")
    var_2 = move(game="g_6", uci="a1d1")
- query: "Our club is 40 years old in the spring and we thought we'd mark it online. Could you set up a Swiss tournament of seven rounds for about 30 members, starting on the first Saturday of April?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "review g_3318 really deep, like 30"
  code: var_1 = analyse(game="g_3318", depth=30)
- query: "how strong was the last person i beat"
  code: |-
    var_1 = games(result="won")
    var_2 = player(username=var_1[0].opponent)
- messages:
  - {role: user, content: "challenge lin_q, 10+0"}
  - {role: assistant, content: 'var_1 = challenge(username="lin_q", clock={"base": 600, "inc": 0})'}
  query: "send the same to farida_m"
  code: |-
    var_1 = challenge(username="farida_m", clock={"base": 600, "inc": 0})
- query: "which games have i still got going"
  context: "Today is Thursday 2024-01-25."
  code: var_1 = games(result="ongoing")

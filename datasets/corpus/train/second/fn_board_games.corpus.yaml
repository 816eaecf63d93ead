tools:
- name: chess.name_opening
  description: Identify a chess opening from its first moves.
  read_only: true
  parameters:
    moves: {type: "list[string]", required: true, description: "The moves of both sides in algebraic notation, without move numbers."}
- name: tournament.round_robin
  description: Draw up a schedule in which everyone plays everyone.
  parameters:
    players: {type: "list[string]", required: true, description: "The names of the participants."}
    double: {type: boolean, default: false, description: "Whether each pair meets twice."}
- name: go.handicap
  description: Suggest the handicap stones for a game of Go between two ranks.
  parameters:
    stronger: {type: string, required: true, description: "The stronger player's rank, such as 3k or 2d."}
    weaker: {type: string, required: true, description: "The weaker player's rank, such as 12k."}
    board: {type: integer, description: "The number of lines on the board. 19 is the default."}
requests:
- query: "What's 1. e4 c6 2. d4 d5 called?"
  code: var_1 = chess.name_opening(moves=["e4", "c6", "d4", "d5"])
- query: "Club night starts at 7. The juniors are Ravi, Zoe and Emeka, who have time to play each other twice. The adults, Marta, Jun, Olaf and Dina, will meet once each. Make the pairings for the two groups."
  code: |-
    var_1 = tournament.round_robin(players=["Ravi", "Zoe", "Emeka"], double=True)
    var_2 = tournament.round_robin(players=["Marta", "Jun", "Olaf", "Dina"])
- query: "What's the engine's best move after 1. d4 Nf6 2. Bg5?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm 9 kyu and my teacher is 1 dan. How many stones on 13x13?"
  code: var_1 = go.handicap(stronger="1d", weaker="9k", board=13)
- query: "After d4 d5 c4, name the line if Black plays e6, and if Black plays c6."
  code: |-
    var_1 = chess.name_opening(moves=["d4", "d5", "c4", "e6"])
    var_2 = chess.name_opening(moves=["d4", "d5", "c4", "c6"])
- query: "How does the ko rule work?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A visiting 4d will play our 2k, our 7k and our 15k at once. Handicaps?"
  code: |-
    var_1 = go.handicap(stronger="4d", weaker="2k")
    var_2 = go.handicap(stronger="4d", weaker="7k")
    var_3 = go.handicap(stronger="4d", weaker="15k")
- query: "home and away fixtures for Lions, Otters, Hawks, Bees"
  code: var_1 = tournament.round_robin(players=["Lions", "Otters", "Hawks", "Bees"], double=True)
- query: "Set up an all-play-all for Ida, Sven and Noor. Also Ida always begins f4 e5 with Sven, what's that opening?"
  code: |-
    var_1 = tournament.round_robin(players=["Ida", "Sven", "Noor"])
    var_2 = chess.name_opening(moves=["f4", "e5"])
- query: "Seed a 16 player knockout bracket by rating."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Does starting with just b4 have a name?"
  code: var_1 = chess.name_opening(moves=["b4"])
- query: "5k against 11k, stones on the 9 line board and on the 19"
  code: |-
    var_1 = go.handicap(stronger="5k", weaker="11k", board=9)
    var_2 = go.handicap(stronger="5k", weaker="11k", board=19)

tools:
- name: chess.opening
  description: "Get the moves and main ideas of a chess opening."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The opening's name."}
    side: {type: string, enum: ["white", "black"], description: "The point of view."}
- name: chess.find_games
  description: "Search master games."
  read_only: true
  parameters:
    player: {type: string, required: true, description: "A player's name."}
    opponent: {type: string, description: "The other player."}
    year: {type: integer, description: "The year."}
- name: chess.evaluate
  description: "Evaluate a position with an engine."
  read_only: true
  parameters:
    fen: {type: string, required: true, description: "The position in FEN."}
    depth: {type: integer, description: "The search depth. Default is 18."}
requests:
- query: "How does the Caro-Kann start?"
  code: |-
    var_1 = chess.opening(name="Caro-Kann")
- query: "When did Tal play Botvinnik?"
  code: |-
    var_1 = chess.find_games(player="Tal", opponent="Botvinnik")
- query: "Who is winning here? 8/5pk1/6p1/3R4/7P/r5P1/5PK1/8 w - - 2 41"
  code: |-
    var_1 = chess.evaluate(fen="8/5pk1/6p1/3R4/7P/r5P1/5PK1/8 w - - 2 41")
- query: "What should Black be aiming for in the London System?"
  code: |-
    var_1 = chess.opening(name="London System", side="black")
- query: "How did Judit Polgar do against Kasparov in 2002?"
  code: |-
    var_1 = chess.find_games(player="Judit Polgar", opponent="Kasparov", year=2002)
- query: "Find the best move in 6k1/5ppp/8/8/2q5/8/5PPP/3R2K1 w - - 0 29 at depth 25."
  code: |-
    var_1 = chess.evaluate(fen="6k1/5ppp/8/8/2q5/8/5PPP/3R2K1 w - - 0 29", depth=25)
- query: "I'd like to study what Capablanca played in 1927."
  code: |-
    var_1 = chess.find_games(player="Capablanca", year=1927)
- query: "Explain the Ruy Lopez and the King's Gambit from each side."
  code: |-
    var_1 = chess.opening(name="Ruy Lopez", side="white")
    var_2 = chess.opening(name="Ruy Lopez", side="black")
    var_3 = chess.opening(name="King's Gambit", side="white")
    var_4 = chess.opening(name="King's Gambit", side="black")
- query: "Find Carlsen's games against Anand in 2013, Karjakin in 2016 and Caruana in 2018."
  code: |-
    var_1 = chess.find_games(player="Carlsen", opponent="Anand", year=2013)
    var_2 = chess.find_games(player="Carlsen", opponent="Karjakin", year=2016)
    var_3 = chess.find_games(player="Carlsen", opponent="Caruana", year=2018)
- query: "I have a tournament on Saturday. Teach me the French Defense as Black. Show me some Korchnoi games for inspiration. Then tell me whether 8/8/4k3/8/4P3/4K3/8/8 b - - 0 55 is a draw."
  code: |-
    var_1 = chess.opening(name="French Defense", side="black")
    var_2 = chess.find_games(player="Korchnoi")
    var_3 = chess.evaluate(fen="8/8/4k3/8/4P3/4K3/8/8 b - - 0 55")
- query: "Pull up the games of Morphy and those of Steinitz."
  code: |-
    var_1 = chess.find_games(player="Morphy")
    var_2 = chess.find_games(player="Steinitz")
- query: "How do I remove a stripped screw?"
  code: "#Unanswerable_Invalid_Query_Error"

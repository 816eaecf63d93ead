tools:
- name: Esports.PlayerStats
  description: "Gets a player's ranked statistics."
  read_only: true
  parameters:
    gamertag: {type: string, required: true, description: "The in-game name."}
    game: {type: string, required: true, description: "The game's title."}
    region: {type: string, enum: ["NA", "EU", "KR", "BR"], description: "The server region."}
- name: Esports.CharacterCounters
  description: "Lists the picks that do best against a character."
  read_only: true
  parameters:
    game: {type: string, required: true, description: "The game's title."}
    character: {type: string, required: true, description: "The opposing character."}
- name: Esports.PatchNotes
  description: "Gets the changes in a game update."
  read_only: true
  parameters:
    game: {type: string, required: true, description: "The game's title."}
    version: {type: string, description: "The patch version. Defaults to the latest."}
requests:
- query: "What rank is xX_V0idWalker_Xx in Valorant?"
  code: |-
    var_1 = Esports.PlayerStats(gamertag="xX_V0idWalker_Xx", game="Valorant")
- query: "Who should I pick against Yasuo in League of Legends?"
  code: |-
    var_1 = Esports.CharacterCounters(game="League of Legends", character="Yasuo")
- query: "What just changed in Apex Legends?"
  code: |-
    var_1 = Esports.PatchNotes(game="Apex Legends")
- query: "Is mossy.toad#4471 any good at Overwatch 2? She plays on the European servers."
  code: |-
    var_1 = Esports.PlayerStats(gamertag="mossy.toad#4471", game="Overwatch 2", region="EU")
- query: "Who got nerfed in Dota 2 patch 7.35d?"
  code: |-
    var_1 = Esports.PatchNotes(game="Dota 2", version="7.35d")
- query: "How do I deal with Steve in Smash Ultimate?"
  code: |-
    var_1 = Esports.CharacterCounters(game="Smash Ultimate", character="Steve")
- query: "What's my win rate in Rocket League on NA?"
  code: |-
    var_1 = ask_user(question="What is the gamertag?")
    var_2 = Esports.PlayerStats(gamertag=var_1, game="Rocket League", region="NA")
- query: "Look up qT7_kairos and Nilbog99 in both Fortnite and Halo Infinite."
  code: |-
    var_1 = Esports.PlayerStats(gamertag="qT7_kairos", game="Fortnite")
    var_2 = Esports.PlayerStats(gamertag="qT7_kairos", game="Halo Infinite")
    var_3 = Esports.PlayerStats(gamertag="Nilbog99", game="Fortnite")
    var_4 = Esports.PlayerStats(gamertag="Nilbog99", game="Halo Infinite")
- query: "We have a Dota 2 scrim tonight. Get the stats of their captain, p1ngu_BRZ, on the BR server. He usually plays Invoker or Pudge, so find counters for both. Also show me the newest patch notes."
  code: |-
    var_1 = Esports.PlayerStats(gamertag="p1ngu_BRZ", game="Dota 2", region="BR")
    var_2 = Esports.CharacterCounters(game="Dota 2", character="Invoker")
    var_3 = Esports.CharacterCounters(game="Dota 2", character="Pudge")
    var_4 = Esports.PatchNotes(game="Dota 2")
- query: "Show the notes for Valorant 8.11 and 9.0."
  code: |-
    var_1 = Esports.PatchNotes(game="Valorant", version="8.11")
    var_2 = Esports.PatchNotes(game="Valorant", version="9.0")
- query: "In Overwatch 2, what beats Pharah, Genji and Winston?"
  code: |-
    var_1 = Esports.CharacterCounters(game="Overwatch 2", character="Pharah")
    var_2 = Esports.CharacterCounters(game="Overwatch 2", character="Genji")
    var_3 = Esports.CharacterCounters(game="Overwatch 2", character="Winston")
- query: "Report Nilbog99 for cheating."
  code: "#Unanswerable_Invalid_Query_Error"

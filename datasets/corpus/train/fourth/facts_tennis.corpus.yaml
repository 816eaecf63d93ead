tools:
- name: TennisRanking
  description: "Gets a player's world ranking."
  parameters:
    player: {type: string, required: true, description: "The player's name."}
    date: {type: string, description: "A past date, YYYY-MM-DD. Defaults to today."}
- name: TournamentChampion
  description: "Gets the result of a tournament final."
  parameters:
    tournament: {type: string, required: true, description: "The tournament."}
    year: {type: integer, required: true, description: "The year."}
    draw: {type: string, enum: ["men", "women"], description: "Which draw."}
- name: PredictMatch
  description: "Predicts the outcome of a match between two players."
  parameters:
    player1: {type: string, required: true, description: "The first player."}
    player2: {type: string, required: true, description: "The second player."}
    surface: {type: string, enum: ["clay", "grass", "hard"], description: "The court surface."}
requests:
- query: "Is Coco Gauff in the top five?"
  code: |-
    var_1 = TennisRanking(player="Coco Gauff")
- query: "Who lifted the women's trophy at Wimbledon in 2004?"
  code: |-
    var_1 = TournamentChampion(tournament="Wimbledon", year=2004, draw="women")
- query: "Could Casper Ruud beat Jannik Sinner on clay?"
  code: |-
    var_1 = PredictMatch(player1="Casper Ruud", player2="Jannik Sinner", surface="clay")
- query: "Where did Andy Murray stand on November 7, 2016?"
  code: |-
    var_1 = TennisRanking(player="Andy Murray", date="2016-11-07")
- query: "Who was the runner-up at the 2009 US Open?"
  code: |-
    var_1 = TournamentChampion(tournament="US Open", year=2009)
- query: "Who is the favorite, Iga Swiatek or Elena Rybakina?"
  code: |-
    var_1 = PredictMatch(player1="Iga Swiatek", player2="Elena Rybakina")
- query: "How many sets did the men's final of the Australian Open go in 2012?"
  code: |-
    var_1 = TournamentChampion(tournament="Australian Open", year=2012, draw="men")
- query: "Predict Alcaraz against Medvedev on all three surfaces."
  code: |-
    var_1 = PredictMatch(player1="Alcaraz", player2="Medvedev", surface="clay")
    var_2 = PredictMatch(player1="Alcaraz", player2="Medvedev", surface="grass")
    var_3 = PredictMatch(player1="Alcaraz", player2="Medvedev", surface="hard")
- query: "Who won Indian Wells and the Miami Open in 2017 and 2019?"
  code: |-
    var_1 = TournamentChampion(tournament="Indian Wells", year=2017)
    var_2 = TournamentChampion(tournament="Indian Wells", year=2019)
    var_3 = TournamentChampion(tournament="Miami Open", year=2017)
    var_4 = TournamentChampion(tournament="Miami Open", year=2019)
- query: "Taylor Fritz plays Ben Shelton on grass tomorrow. I'd like both of their rankings first. Then tell me who is likely to come out on top."
  code: |-
    var_1 = TennisRanking(player="Taylor Fritz")
    var_2 = TennisRanking(player="Ben Shelton")
    var_3 = PredictMatch(player1="Taylor Fritz", player2="Ben Shelton", surface="grass")
- query: "What was Naomi Osaka ranked on 2018-01-01 and on 2019-01-28?"
  code: |-
    var_1 = TennisRanking(player="Naomi Osaka", date="2018-01-01")
    var_2 = TennisRanking(player="Naomi Osaka", date="2019-01-28")
- query: "Write a limerick about a lazy cat."
  code: "#Unanswerable_Invalid_Query_Error"

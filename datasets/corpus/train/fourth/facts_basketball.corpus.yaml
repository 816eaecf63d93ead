tools:
- name: player_season_stats
  description: "Get a basketball player's statistics for a season."
  parameters:
    player: {type: string, required: true, description: "The player's name."}
    season: {type: integer, description: "The year the season ended. Defaults to the current season."}
    playoffs: {type: boolean, description: "Whether to use playoff games. Default is false."}
- name: team_standing
  description: "Get a team's position in the league table."
  parameters:
    team: {type: string, required: true, description: "The team name."}
    season: {type: integer, description: "The year the season ended."}
- name: predict_game
  description: "Estimate the win probabilities of a game."
  parameters:
    home_team: {type: string, required: true, description: "The home team."}
    away_team: {type: string, required: true, description: "The visiting team."}
requests:
- query: "How many rebounds is Nikola Jokic averaging?"
  code: |-
    var_1 = player_season_stats(player="Nikola Jokic")
- query: "Are the Orlando Magic any good right now?"
  code: |-
    var_1 = team_standing(team="Orlando Magic")
- query: "The Knicks are visiting the Pacers. Who is going to win?"
  code: |-
    var_1 = predict_game(home_team="Pacers", away_team="Knicks")
- query: "How did Kawhi Leonard perform in the 2019 playoffs?"
  code: |-
    var_1 = player_season_stats(player="Kawhi Leonard", season=2019, playoffs=True)
- query: "Where did the Sacramento Kings finish in 2023?"
  code: |-
    var_1 = team_standing(team="Sacramento Kings", season=2023)
- query: "Was Derrick Rose a good free throw shooter in 2011?"
  code: |-
    var_1 = player_season_stats(player="Derrick Rose", season=2011)
- query: "What are the chances that the Suns beat the Jazz at home in Phoenix?"
  code: |-
    var_1 = predict_game(home_team="Suns", away_team="Jazz")
- query: "Compare Tim Duncan and Kevin Garnett in 2003 and 2004."
  code: |-
    var_1 = player_season_stats(player="Tim Duncan", season=2003)
    var_2 = player_season_stats(player="Tim Duncan", season=2004)
    var_3 = player_season_stats(player="Kevin Garnett", season=2003)
    var_4 = player_season_stats(player="Kevin Garnett", season=2004)
- query: "I'm hosting a watch party on Friday. The Bucks host the Heat, so give me a prediction. Also check where each team stands. And how has Bam Adebayo been playing?"
  code: |-
    var_1 = predict_game(home_team="Bucks", away_team="Heat")
    var_2 = team_standing(team="Bucks")
    var_3 = team_standing(team="Heat")
    var_4 = player_season_stats(player="Bam Adebayo")
- query: "Predict Nets at Celtics and Spurs at Rockets."
  code: |-
    var_1 = predict_game(home_team="Celtics", away_team="Nets")
    var_2 = predict_game(home_team="Rockets", away_team="Spurs")
- query: "Show the standings of the Chicago Bulls for 1996, 1997 and 1999."
  code: |-
    var_1 = team_standing(team="Chicago Bulls", season=1996)
    var_2 = team_standing(team="Chicago Bulls", season=1997)
    var_3 = team_standing(team="Chicago Bulls", season=1999)
- query: "How do I get candle wax out of a carpet?"
  code: "#Unanswerable_Invalid_Query_Error"

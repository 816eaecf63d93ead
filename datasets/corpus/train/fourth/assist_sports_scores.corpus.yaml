tools:
- name: sports.scores
  description: "Get a team's recent results."
  parameters:
    team: {type: string, required: true, description: "The team's name."}
    games: {type: integer, description: "Number of games. Default is 1."}
    opponent: {type: string, description: "Only games against this team."}
- name: sports.schedule
  description: "Get a team's upcoming games."
  parameters:
    team: {type: string, required: true, description: "The team's name."}
    venue: {type: string, enum: ["home", "away"], description: "Filter by venue."}
    limit: {type: integer, description: "Maximum games."}
- name: sports.standings
  description: "Get league standings."
  parameters:
    league: {type: string, enum: ["NBA", "NFL", "MLB", "NHL", "MLS"], required: true, description: "The league."}
    season: {type: integer, description: "The year. Defaults to the current season."}
requests:
- query: "Did the Packers win?"
  code: |-
    var_1 = sports.scores(team="Packers")
- query: "Show the last five results for the Celtics against the Knicks."
  code: |-
    var_1 = sports.scores(team="Celtics", games=5, opponent="Knicks")
- query: "Who do the Mariners have coming up?"
  code: |-
    var_1 = sports.schedule(team="Mariners")
- query: "My in-laws are visiting Denver and want to see some hockey. List the next 3 Avalanche home games."
  code: |-
    var_1 = sports.schedule(team="Avalanche", venue="home", limit=3)
- query: "Who's in first place in the NBA?"
  code: |-
    var_1 = sports.standings(league="NBA")
- query: "How did the Major League Soccer table look in 2021?"
  code: |-
    var_1 = sports.standings(league="MLS", season=2021)
- query: "When are the Bills on the road?"
  code: |-
    var_1 = sports.schedule(team="Bills", venue="away")
- query: "Get the scores for the Cubs, the White Sox and the Brewers."
  code: |-
    var_1 = sports.scores(team="Cubs")
    var_2 = sports.scores(team="White Sox")
    var_3 = sports.scores(team="Brewers")
- query: "I want the Lions' last 2 results, their next 4 games, and the NFL standings."
  code: |-
    var_1 = sports.scores(team="Lions", games=2)
    var_2 = sports.schedule(team="Lions", limit=4)
    var_3 = sports.standings(league="NFL")
- query: "Pull up the NHL standings for 2018 and 2019."
  code: |-
    var_1 = sports.standings(league="NHL", season=2018)
    var_2 = sports.standings(league="NHL", season=2019)
- query: "What are the home schedules of the Lakers and the Clippers?"
  code: |-
    var_1 = sports.schedule(team="Lakers", venue="home")
    var_2 = sports.schedule(team="Clippers", venue="home")
- query: "Put $20 on the Packers to win."
  code: "#Unanswerable_Invalid_Query_Error"

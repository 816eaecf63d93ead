tools:
- name: mlb_player_stat
  description: "Look up one statistic for a baseball player."
  read_only: true
  parameters:
    player_name: {type: string, required: true, description: "The player's full name."}
    stat: {type: string, enum: ["home_runs", "batting_average", "strikeouts", "stolen_bases", "era"], required: true, description: "The statistic."}
    season: {type: integer, description: "The season. Omit for the career figure."}
requests:
- query: "How many times did Hank Aaron go deep in his career?"
  code: |-
    var_1 = mlb_player_stat(player_name="Hank Aaron", stat="home_runs")
- query: "Did Ted Williams really bat over .400 in 1941?"
  code: |-
    var_1 = mlb_player_stat(player_name="Ted Williams", stat="batting_average", season=1941)
- query: "What was Bob Gibson's earned run average in 1968?"
  code: |-
    var_1 = mlb_player_stat(player_name="Bob Gibson", stat="era", season=1968)
- query: "How many bags did Rickey Henderson swipe in 1982?"
  code: |-
    var_1 = mlb_player_stat(player_name="Rickey Henderson", stat="stolen_bases", season=1982)
- query: "How many batters did Nolan Ryan strike out?"
  code: |-
    var_1 = mlb_player_stat(player_name="Nolan Ryan", stat="strikeouts")
- query: "What time do the gates open at Fenway Park?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have a bet with my uncle about Tony Gwynn's lifetime average. Can you settle it?"
  code: |-
    var_1 = mlb_player_stat(player_name="Tony Gwynn", stat="batting_average")
- query: "Get homers and steals for Shohei Ohtani in 2023 and 2024."
  code: |-
    var_1 = mlb_player_stat(player_name="Shohei Ohtani", stat="home_runs", season=2023)
    var_2 = mlb_player_stat(player_name="Shohei Ohtani", stat="home_runs", season=2024)
    var_3 = mlb_player_stat(player_name="Shohei Ohtani", stat="stolen_bases", season=2023)
    var_4 = mlb_player_stat(player_name="Shohei Ohtani", stat="stolen_bases", season=2024)
- query: "Who hit more home runs in 1998, Sammy Sosa or Ken Griffey Jr.?"
  code: |-
    var_1 = mlb_player_stat(player_name="Sammy Sosa", stat="home_runs", season=1998)
    var_2 = mlb_player_stat(player_name="Ken Griffey Jr.", stat="home_runs", season=1998)
- query: "I'm writing trivia questions. One is about Pedro Martinez's ERA in 2000. Another is about Randy Johnson's strikeouts in 2001. The last is on Lou Brock's career stolen bases. Please get me the answers."
  code: |-
    var_1 = mlb_player_stat(player_name="Pedro Martinez", stat="era", season=2000)
    var_2 = mlb_player_stat(player_name="Randy Johnson", stat="strikeouts", season=2001)
    var_3 = mlb_player_stat(player_name="Lou Brock", stat="stolen_bases")
- query: "Show Ichiro Suzuki's batting average for 2001, 2004 and 2009."
  code: |-
    var_1 = mlb_player_stat(player_name="Ichiro Suzuki", stat="batting_average", season=2001)
    var_2 = mlb_player_stat(player_name="Ichiro Suzuki", stat="batting_average", season=2004)
    var_3 = mlb_player_stat(player_name="Ichiro Suzuki", stat="batting_average", season=2009)
- query: "How do you say thank you in Korean?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: hoops.player_averages
  description: Give a basketball player's figures per game for one season.
  parameters:
    player_name: {type: string, required: true, description: The full name of the player.}
    season_end: {type: integer, required: true, description: The year in which the season ended.}
    stats: {type: array, items: {enum: [points, rebounds, assists, steals, blocks]}, description: The figures wanted; all are given if left out.}
    playoffs: {type: boolean, default: false, description: Whether to use the postseason instead of the regular season.}
    venue: {enum: [home, away], description: The one kind of venue to count.}
requests:
- query: "Boards and dimes for Nikola Jokić in the 2023 postseason"
  code: var_1 = hoops.player_averages(player_name="Nikola Jokić", season_end=2023, stats=["rebounds", "assists"], playoffs=True)
- query: "I pick 4th in our fantasy draft and need defence. Show steals and blocks in 2023-24 for Victor Wembanyama, Anthony Davis and Chet Holmgren."
  code: |-
    var_1 = hoops.player_averages(player_name="Victor Wembanyama", season_end=2024, stats=["steals", "blocks"])
    var_2 = hoops.player_averages(player_name="Anthony Davis", season_end=2024, stats=["steals", "blocks"])
    var_3 = hoops.player_averages(player_name="Chet Holmgren", season_end=2024, stats=["steals", "blocks"])
- query: What was Devin Booker's salary in the season ending 2022?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "People say that Jimmy Butler turns into somebody else in the spring. Compare his scoring in the regular season and in the playoffs, for 2020 and for 2022."
  code: |-
    var_1 = hoops.player_averages(player_name="Jimmy Butler", season_end=2020, stats=["points"], playoffs=False)
    var_2 = hoops.player_averages(player_name="Jimmy Butler", season_end=2020, stats=["points"], playoffs=True)
    var_3 = hoops.player_averages(player_name="Jimmy Butler", season_end=2022, stats=["points"], playoffs=False)
    var_4 = hoops.player_averages(player_name="Jimmy Butler", season_end=2022, stats=["points"], playoffs=True)
- query: Hakeem Olajuwon's full line in 1993-94
  code: var_1 = hoops.player_averages(player_name="Hakeem Olajuwon", season_end=1994)
- query: What's the gestation period of a goat?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I suspect that the local scorekeeper was generous to John Stockton. Get his assists for 1990 in his own arena and on the road."
  code: |-
    var_1 = hoops.player_averages(player_name="John Stockton", season_end=1990, stats=["assists"], venue="home")
    var_2 = hoops.player_averages(player_name="John Stockton", season_end=1990, stats=["assists"], venue="away")
- query: How many points a game did Dirk Nowitzki score that season?
  code: |-
    var_1 = ask_user(question="What is the year in which the season ended?")
    var_2 = hoops.player_averages(player_name="Dirk Nowitzki", season_end=var_1, stats=["points"])
- query: "Numbers for Pau Gasol and Manu Ginóbili, in 2010 and 2005 respectively, playoff games only."
  code: |-
    var_1 = hoops.player_averages(player_name="Pau Gasol", season_end=2010, playoffs=True)
    var_2 = hoops.player_averages(player_name="Manu Ginóbili", season_end=2005, playoffs=True)
- query: Which injuries did Kawhi Leonard have in the 2021 playoffs?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How many shots did Dikembe Mutombo, number 55, swat per road game in 1996?"
  code: var_1 = hoops.player_averages(player_name="Dikembe Mutombo", season_end=1996, stats=["blocks"], venue="away")
- query: "For a graphic on 2019, I need points for James Harden, rebounds for Andre Drummond and assists for Russell Westbrook."
  code: |-
    var_1 = hoops.player_averages(player_name="James Harden", season_end=2019, stats=["points"])
    var_2 = hoops.player_averages(player_name="Andre Drummond", season_end=2019, stats=["rebounds"])
    var_3 = hoops.player_averages(player_name="Russell Westbrook", season_end=2019, stats=["assists"])

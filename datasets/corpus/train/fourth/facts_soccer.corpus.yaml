tools:
- name: Soccer_RecentResults
  description: "Returns a club's latest match results."
  read_only: true
  parameters:
    club: {type: string, required: true, description: "The club's name."}
    matches: {type: integer, description: "The number of matches. Default is 5."}
    competition: {type: string, description: "Limit to one competition."}
- name: Soccer_TopScorers
  description: "Returns the scoring chart of a competition."
  read_only: true
  parameters:
    competition: {type: string, required: true, description: "The league or cup."}
    season: {type: string, description: "The season, e.g. 2019-20."}
- name: Soccer_HeadToHead
  description: "Returns the record between two clubs."
  read_only: true
  parameters:
    club_a: {type: string, required: true, description: "The first club."}
    club_b: {type: string, required: true, description: "The second club."}
- name: Soccer_Squad
  description: "Returns a club's current players and staff."
  read_only: true
  parameters:
    club: {type: string, required: true, description: "The club's name."}
requests:
- query: "Did Napoli win their last game?"
  code: |-
    var_1 = Soccer_RecentResults(club="Napoli", matches=1)
- query: "Who got the most goals in the Bundesliga in 2015-16?"
  code: |-
    var_1 = Soccer_TopScorers(competition="Bundesliga", season="2015-16")
- query: "How often has Everton beaten Liverpool?"
  code: |-
    var_1 = Soccer_HeadToHead(club_a="Everton", club_b="Liverpool")
- query: "Who plays in goal for Ajax?"
  code: |-
    var_1 = Soccer_Squad(club="Ajax")
- query: "How has Benfica been doing lately in the Champions League?"
  code: |-
    var_1 = Soccer_RecentResults(club="Benfica", competition="Champions League")
- query: "Who is leading the Golden Boot race in MLS?"
  code: |-
    var_1 = Soccer_TopScorers(competition="MLS")
- query: "Who coaches Atlanta United these days?"
  code: |-
    var_1 = Soccer_Squad(club="Atlanta United")
- query: "I'm recording a derby preview. Get the all-time record between Celtic and Rangers. Add the last 6 results for each side. I also want the scoring leaders in the Scottish Premiership."
  code: |-
    var_1 = Soccer_HeadToHead(club_a="Celtic", club_b="Rangers")
    var_2 = Soccer_RecentResults(club="Celtic", matches=6)
    var_3 = Soccer_RecentResults(club="Rangers", matches=6)
    var_4 = Soccer_TopScorers(competition="Scottish Premiership")
- query: "Show the top scorers of La Liga and Serie A for 2021-22 and 2022-23."
  code: |-
    var_1 = Soccer_TopScorers(competition="La Liga", season="2021-22")
    var_2 = Soccer_TopScorers(competition="La Liga", season="2022-23")
    var_3 = Soccer_TopScorers(competition="Serie A", season="2021-22")
    var_4 = Soccer_TopScorers(competition="Serie A", season="2022-23")
- query: "What is Arsenal's record against Chelsea, and against Fulham?"
  code: |-
    var_1 = Soccer_HeadToHead(club_a="Arsenal", club_b="Chelsea")
    var_2 = Soccer_HeadToHead(club_a="Arsenal", club_b="Fulham")
- query: "Give me the roster of Flamengo and their last ten scores."
  code: |-
    var_1 = Soccer_Squad(club="Flamengo")
    var_2 = Soccer_RecentResults(club="Flamengo", matches=10)
- query: "How much is a season ticket at Ajax?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: teamSearch
  read_only: true
  parameters:
    q: {type: string, required: true}
    sport: {enum: [football, basketball, rugby, handball, ice_hockey]}
  returns: {properties: {teamId: integer, leagueId: string}}
- name: fixtures
  description: A team's coming matches, soonest first.
  read_only: true
  parameters:
    teamId: {type: integer, required: true}
    venue: {enum: [home, away]}
  returns: {type: array, items: {properties: {matchId: string, opponent: string, televised: boolean}}}
- name: results
  description: A team's finished matches, latest first.
  read_only: true
  parameters:
    teamId: {type: integer, required: true}
    limit: {type: integer}
  returns: {type: array, items: {properties: {matchId: string, opponent: string, won: boolean}}}
- name: standings
  read_only: true
  parameters:
    leagueId: {type: string, required: true, description: Such as NOR-1}
    season: {type: string, description: "Written as 2021/22"}
- name: lineups
  description: Who is playing in a match.
  read_only: true
  parameters:
    matchId: {type: string, required: true}
- name: clips
  description: Play the highlights of a match.
  parameters:
    matchId: {type: string, required: true}
    cut: {enum: [short, extended, scores_only]}
- name: follow
  description: Get alerts for a team.
  parameters:
    teamId: {type: integer, required: true}
    events: {type: array, items: {enum: [start, score, red_card, final, transfer]}}
    sound: {type: boolean}
    delaySeconds: {type: integer, description: Hold alerts back to match a slow stream}
- name: unfollow
  parameters:
    teamId: {type: integer, required: true}
- name: toCalendar
  parameters:
    matchId: {type: string, required: true}
requests:
- query: "where are Bodø/Glimt in the table"
  code: |-
    var_1 = teamSearch(q="Bodø/Glimt")
    var_2 = standings(leagueId=var_1.leagueId)
- query: "I watch on a stream that's a minute and a half behind, and my phone has ruined 3 goals already. For team 418, hold the alerts back that long and keep them silent. I only want goals, sendings-off and the full-time result."
  code: var_1 = follow(teamId=418, events=["score", "red_card", "final"], sound=False, delaySeconds=90)
- query: "who's starting in m-77120"
  code: var_1 = lineups(matchId="m-77120")
- query: "put a tenner on a home win"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've got a season ticket, so all of Raja Casablanca's games at our own ground go in my diary"
  code: |-
    var_1 = teamSearch(q="Raja Casablanca")
    var_2 = fixtures(teamId=var_1.teamId, venue="home")
    for loop_var in var_2:
        temp_1 = toCalendar(matchId=loop_var.matchId)
- query: "sick of 77, no more alerts. start me on 905 instead"
  code: |-
    var_1 = unfollow(teamId=77)
    var_2 = follow(teamId=905)
- query: "missed Leinster's last game, give me the long version of the highlights"
  code: |-
    var_1 = teamSearch(q="Leinster")
    var_2 = results(teamId=var_1.teamId)
    var_3 = clips(matchId=var_2[0].matchId, cut="extended")
- query: "when do we play next"
  code: |-
    var_1 = ask_user(question="What is the name of the team?")
    var_2 = teamSearch(q=var_1)
    var_3 = fixtures(teamId=var_2.teamId)
- query: "ESP-1 for the season that began in 2018"
  code: var_1 = standings(leagueId="ESP-1", season="2018/19")
- messages:
  - {role: user, content: "diary m-501 and show the GER-2 table for 2023-2024"}
  - role: assistant
    content: |-
      var_1 = toCalendar(matchId="m-501")
      var_2 = standings(leagueId="GER-2", season="2023-2024")
  query: |-
    Result of toCalendar: null
    Error in standings: season not in the expected form
  code: var_1 = standings(leagueId="GER-2", season="2023/24")
- query: "I was on a night shift and have avoided the score all day, but I can't face sitting through another defeat after the week I've had. Roll the highlights of team 230's latest match only if they won it."
  code: |-
    var_1 = results(teamId=230)
    if var_1[0].won:
        temp_1 = clips(matchId=var_1[0].matchId)
- query: "two seats behind the goal for m-8841"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when's our next trip on the road"
  context: "Today is Friday 2026-11-06. The user's team is 612."
  code: var_1 = fixtures(teamId=612, venue="away")
- query: "last five for 14 and for 15"
  code: |-
    var_1 = results(teamId=14, limit=5)
    var_2 = results(teamId=15, limit=5)
- query: "tell me when Barcelona sign anyone, the hoops team I mean"
  code: |-
    var_1 = teamSearch(q="Barcelona", sport="basketball")
    var_2 = follow(teamId=var_1.teamId, events=["transfer"])
- messages:
  - {role: user, content: "fixtures for 340"}
  - {role: assistant, content: 'var_1 = fixtures(teamId=340)'}
  context: 'Result of fixtures: [{"matchId": "m-912", "opponent": "Kiel", "televised": false}, {"matchId": "m-930", "opponent": "Veszprém", "televised": true}]'
  query: "save the date for the one on telly"
  code: var_1 = toCalendar(matchId="m-930")
- query: "m-4406, just the goals"
  code: var_1 = clips(matchId="m-4406", cut="scores_only")
- query: "of team 58's coming games, diary whichever are being broadcast"
  code: |-
    var_1 = fixtures(teamId=58)
    for loop_var in var_1:
        if loop_var.televised:
            temp_1 = toCalendar(matchId=loop_var.matchId)
- query: "who's going to win the league"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "team sheet for 121's next match"
  code: |-
    var_1 = fixtures(teamId=121)
    var_2 = lineups(matchId=var_1[0].matchId)
- query: "show me a league table from 2020/21"
  code: |-
    var_1 = ask_user(question="What is the league id?")
    var_2 = standings(leagueId=var_1, season="2020/21")
- query: "tables for JPN-1, BRA-1"
  code: |-
    var_1 = standings(leagueId="JPN-1")
    var_2 = standings(leagueId="BRA-1")
- query: "m-2290 is unmissable, block out the evening"
  code: var_1 = toCalendar(matchId="m-2290")
- messages:
  - {role: user, content: "unfollow 19"}
  - {role: assistant, content: 'var_1 = unfollow(teamId=19)'}
  query: "Tappara as well"
  code: |-
    var_1 = teamSearch(q="Tappara")
    var_2 = unfollow(teamId=var_1.teamId)

tools:
- name: team_id
  description: ID for a club's name.
  read_only: true
  parameters:
    club: {type: string, required: true}
  returns: {type: integer}
- name: table
  description: Standings, top to bottom.
  read_only: true
  parameters:
    division: {type: integer, minimum: 1, maximum: 4, required: true}
  returns: {type: array, items: {properties: {team: integer, club: string, points: integer}}}
- name: fixtures
  description: Unplayed matches, soonest first.
  read_only: true
  parameters:
    team: {type: integer}
    date: {type: string, format: date}
    ground: {type: string}
  returns: {type: array, items: {properties: {match: string, date: string, has_referee: boolean}}}
- name: enter_score
  parameters:
    match: {type: string, required: true}
    home: {type: integer, required: true}
    away: {type: integer, required: true}
- name: postpone
  parameters:
    match: {type: string, required: true}
    reason: {enum: [waterlogged, frozen, no_team, cup_clash]}
    to: {type: string, format: date, description: "New date, if agreed"}
- name: free_referees
  description: Names of referees available on a day, nearest first.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
  returns: {type: array, items: {type: string}}
- name: appoint_referee
  parameters:
    match: {type: string, required: true}
    referee: {type: string, required: true}
- name: sanction
  description: Fine a team, dock points, or both.
  parameters:
    team: {type: integer, required: true}
    fine: {type: number}
    points: {type: integer, description: Points to take away}
- name: move_division
  parameters:
    team: {type: integer, required: true}
    division: {type: integer, required: true}
requests:
- query: "M-212 finished three nil to the visitors"
  code: var_1 = enter_score(match="M-212", home=0, away=3)
- query: "who do Red Lion Rovers play next"
  code: |-
    var_1 = team_id(club="Red Lion Rovers")
    var_2 = fixtures(team=var_1)
- query: "Groundsman says Hackett Fields is under water. Everything there tomorrow is off."
  context: "Today is Saturday 2024-01-06."
  code: |-
    var_1 = fixtures(date="2024-01-07", ground="Hackett Fields")
    for loop_var in var_1:
        temp_1 = postpone(match=loop_var.match, reason="waterlogged")
- query: "who's top scorer in div 2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "At its meeting on the 14th the committee found, by 5 votes to 2, that Dynamo Chapel Street fielded an unregistered player under a false name. The club is to lose three points and pay fifty pounds."
  code: |-
    var_1 = team_id(club="Dynamo Chapel Street")
    var_2 = sanction(team=var_1, fine=50.0, points=3)
- query: "results: M-30 2-2, M-31 4-1, M-32 goalless"
  code: |-
    var_1 = enter_score(match="M-30", home=2, away=2)
    var_2 = enter_score(match="M-31", home=4, away=1)
    var_3 = enter_score(match="M-32", home=0, away=0)
- query: "Season's over. Top two of division 3 go up to 2."
  code: |-
    var_1 = table(division=3)
    for loop_var in var_1[0:2]:
        temp_1 = move_division(team=loop_var.team, division=2)
- query: "find a ref for team 18's next game, nearest available will do"
  code: |-
    var_1 = fixtures(team=18)
    var_2 = free_referees(date=var_1[0].date)
    var_3 = appoint_referee(match=var_1[0].match, referee=var_2[0])
- query: "M-77 pitch is like concrete with the frost, replay it 23 Feb 2025"
  code: var_1 = postpone(match="M-77", reason="frozen", to="2025-02-23")
- query: "team 9 are changing division"
  code: |-
    var_1 = ask_user(question="What is the division?")
    var_2 = move_division(team=9, division=var_1)
- messages:
  - {role: user, content: "refs for 2025-09-14?"}
  - {role: assistant, content: var_1 = free_referees(date="2025-09-14")}
  context: 'Result of free_referees: ["Alan Tudor", "Fatou Sarr", "Gus Petrakis"]'
  query: "Fatou on M-140, Gus on M-141"
  code: |-
    var_1 = appoint_referee(match="M-140", referee="Fatou Sarr")
    var_2 = appoint_referee(match="M-141", referee="Gus Petrakis")
- query: "Register Danny Okoro as a player for team 4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "relegate whoever's bottom of the first division to the second"
  code: |-
    var_1 = table(division=1)
    var_2 = move_division(team=var_1[-1].team, division=2)
- query: "Imran Butt has just passed his course and is keen for as many games as he can get. He lives 5 minutes from Weavers Park, so give him every match there that doesn't have an official yet."
  code: |-
    var_1 = fixtures(ground="Weavers Park")
    for loop_var in var_1:
        if not loop_var.has_referee:
            temp_1 = appoint_referee(match=loop_var.match, referee="Imran Butt")
- query: "how's the fourth division looking"
  code: var_1 = table(division=4)
- query: "Athletico Bakery can't raise eleven for their next match, call it off"
  code: |-
    var_1 = team_id(club="Athletico Bakery")
    var_2 = fixtures(team=var_1)
    var_3 = postpone(match=var_2[0].match, reason="no_team")
- query: "£10 each from teams 6 and 22 for late team sheets"
  code: |-
    var_1 = sanction(team=6, fine=10.0)
    var_2 = sanction(team=22, fine=10.0)
- query: "If no referee's free on 2026-04-05 postpone M-400, otherwise appoint the first."
  code: |-
    var_1 = free_referees(date="2026-04-05")
    if len(var_1) == 0:
        temp_1 = postpone(match="M-400")
    else:
        temp_2 = appoint_referee(match="M-400", referee=var_1[0])
- query: "What was the score when Rovers played Dynamo last season?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's on at Mill Rec on Boxing Day 2027"
  code: var_1 = fixtures(date="2027-12-26", ground="Mill Rec")
- query: "the remaining games of the division 2 leaders"
  code: |-
    var_1 = table(division=2)
    var_2 = fixtures(team=var_1[0].team)
- messages:
  - {role: user, content: "M-58 was 1-3"}
  - {role: assistant, content: 'var_1 = enter_score(match="M-58", home=1, away=3)'}
  query: "oops other way round"
  code: var_1 = enter_score(match="M-58", home=3, away=1)
- query: "print tables for 1 and 2 for the newsletter"
  code: |-
    var_1 = table(division=1)
    var_2 = table(division=2)
- query: "Hi, secretary of team 31 here. Against all the odds we won 6-5 on penalties last week and are through to the county quarter-final, which falls on the same morning as league game M-266. Can that one be put back?"
  code: var_1 = postpone(match="M-266", reason="cup_clash")

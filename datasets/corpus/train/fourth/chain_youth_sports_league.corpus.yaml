tools:
- name: teams.find
  description: "Finds a team by name."
  parameters:
    name: {type: string, required: true, description: "Team name."}
  returns: {properties: {teamId: string, coachId: string, rosterSize: integer}}
- name: games.list
  description: "Lists upcoming games, soonest first."
  parameters:
    teamId: {type: string, description: "Team ID."}
    date: {type: string, format: date, description: "Game day."}
    field: {type: string, description: "Field name."}
    needsReferee: {type: boolean, description: "Only games without a referee."}
  returns: {type: array, items: {properties: {gameId: string, homeTeamId: string, awayTeamId: string}}}
- name: referees.find
  description: "Finds a referee by name."
  parameters:
    name: {type: string, required: true, description: "Referee's name."}
  returns: {properties: {refereeId: string, phone: string}}
- name: games.assignReferee
  description: "Puts a referee on a game."
  parameters:
    gameId: {type: string, required: true, description: "Game ID."}
    refereeId: {type: string, required: true, description: "Referee ID."}
  returns: {properties: {status: string}}
- name: games.postpone
  description: "Postpones a game."
  parameters:
    gameId: {type: string, required: true, description: "Game ID."}
    reason: {type: string, description: "Reason shown to families."}
  returns: {properties: {status: string}}
- name: players.register
  description: "Registers a child."
  parameters:
    name: {type: string, required: true, description: "Child's name."}
    birthDate: {type: string, format: date, required: true, description: "Date of birth."}
  returns: {properties: {playerId: string}}
- name: teams.addPlayer
  description: "Adds a player to a roster."
  parameters:
    teamId: {type: string, required: true, description: "Team ID."}
    playerId: {type: string, required: true, description: "Player ID."}
  returns: {properties: {rosterSize: integer}}
requests:
- query: "Assign referee RF-19 to game GM-4402."
  code: |-
    var_1 = games.assignReferee(gameId="GM-4402", refereeId="RF-19")
- query: "What's the schedule for team TM-U10-7?"
  code: |-
    var_1 = games.list(teamId="TM-U10-7")
- query: "postpone GM-3317, reason: lightning"
  code: |-
    var_1 = games.postpone(gameId="GM-3317", reason="lightning")
- query: "When do the Blue Herons play?"
  code: |-
    var_1 = teams.find(name="Blue Herons")
    var_2 = games.list(teamId=var_1.teamId)
- query: "We just moved here from Duluth, where she played 3 seasons, and our neighbor Kim recommended this league. Please register Ella Novak, born June 8, 2017, and put her on the Comets."
  code: |-
    var_1 = players.register(name="Ella Novak", birthDate="2017-06-08")
    var_2 = teams.find(name="Comets")
    var_3 = teams.addPlayer(teamId=var_2.teamId, playerId=var_1.playerId)
- query: "Have Greg Palmer officiate the next Wildcats game."
  code: |-
    var_1 = referees.find(name="Greg Palmer")
    var_2 = teams.find(name="Wildcats")
    var_3 = games.list(teamId=var_2.teamId)
    var_4 = games.assignReferee(gameId=var_3[0].gameId, refereeId=var_1.refereeId)
- query: "Postpone the next game on Miller Field."
  code: |-
    var_1 = games.list(field="Miller Field")
    var_2 = games.postpone(gameId=var_1[0].gameId)
- query: "Creekside is flooded. Postpone all of tomorrow's games on that field."
  context: "Today is Friday 2026-04-24."
  code: |-
    var_1 = games.list(date="2026-04-25", field="Creekside")
    for loop_var in var_1:
        temp_1 = games.postpone(gameId=loop_var.gameId)
- query: "Put RF-06 on the first three games on May 9, 2026 that still have no official."
  code: |-
    var_1 = games.list(date="2026-05-09", needsReferee=True)
    for loop_var in var_1[:3]:
        temp_1 = games.assignReferee(gameId=loop_var.gameId, refereeId="RF-06")
- query: "If the Otters have fewer than 14 players, add PL-2290 to the team."
  code: |-
    var_1 = teams.find(name="Otters")
    if var_1.rosterSize < 14:
        temp_1 = teams.addPlayer(teamId=var_1.teamId, playerId="PL-2290")
- query: "Get me referee Lynn Abara's phone number and add PL-871 to TM-U12-3."
  code: |-
    var_1 = referees.find(name="Lynn Abara")
    var_2 = teams.addPlayer(teamId="TM-U12-3", playerId="PL-871")
- query: "I'd like to register my son, Mateo Rios."
  code: |-
    var_1 = ask_user(question="What is the date of birth?")
    var_2 = players.register(name="Mateo Rios", birthDate=var_1)

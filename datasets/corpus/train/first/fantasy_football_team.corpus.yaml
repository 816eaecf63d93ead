tools:
- name: getPlayer
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {pid: integer, club: string, cost: number, injured: boolean}}
- name: scout
  description: Players you do not own, best first.
  read_only: true
  parameters:
    pos: {enum: [GK, DEF, MID, FWD]}
    maxCost: {type: number, description: In millions}
    rankBy: {enum: [points, form, value], default: points}
  returns: {type: array, items: {properties: {pid: integer}}}
- name: mySquad
  read_only: true
  returns: {properties: {bank: number, captain: integer, players: {type: array, items: {properties: {pid: integer, injured: boolean}}}}}
- name: playerHistory
  description: Points week by week.
  read_only: true
  parameters:
    pid: {type: integer, required: true}
    lastN: {type: integer}
- name: injuryNews
  read_only: true
  parameters:
    pid: {type: integer, required: true}
- name: fixtures
  read_only: true
  parameters:
    club: {type: string, required: true}
    nextN: {type: integer}
- name: transfer
  description: Sell one player and buy another.
  parameters:
    out: {type: integer, required: true}
    in: {type: integer, required: true}
- name: substitute
  description: Swap a starter with someone on your bench.
  parameters:
    starter: {type: integer, required: true}
    benched: {type: integer, required: true}
- name: giveArmband
  parameters:
    pid: {type: integer, required: true}
    vice: {type: boolean, default: false}
- name: playChip
  parameters:
    chip: {enum: [WC, FH, BB, TC], required: true, description: "Wildcard, free hit, bench boost, triple captain"}
    gw: {type: integer, description: Gameweek. The next one if left out}
- name: leagueCreate
  parameters:
    name: {type: string, required: true}
    scoring: {enum: [classic, h2h]}
  returns: {properties: {code: string}}
- name: leagueInvite
  parameters:
    code: {type: string, required: true}
    emails: {type: array, items: {type: string}, required: true}
- name: leagueJoin
  parameters:
    code: {type: string, required: true}
- name: leagueTable
  read_only: true
  parameters:
    code: {type: string, required: true}
requests:
- query: "captain Okafor"
  code: |-
    var_1 = getPlayer(name="Okafor")
    var_2 = giveArmband(pid=var_1.pid)
- query: "keepers 4.5 or less, whos hot lately"
  code: var_1 = scout(pos="GK", maxCost=4.5, rankBy="form")
- query: "I have been patient with Lindqvist for 9 weeks and he has repaid me with one assist and a red card. Everybody else in the office already has Batista, so bring him in and get rid."
  code: |-
    var_1 = getPlayer(name="Lindqvist")
    var_2 = getPlayer(name="Batista")
    var_3 = transfer(out=var_1.pid, in=var_2.pid)
- query: "put a tenner on Rovers to win"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "latest on everyone in my team whos crocked"
  code: |-
    var_1 = mySquad()
    for loop_var in var_1.players:
        if loop_var.injured:
            temp_1 = injuryNews(pid=loop_var.pid)
- query: "armband to 311, 87 as backup"
  code: |-
    var_1 = giveArmband(pid=311)
    var_2 = giveArmband(pid=87, vice=True)
- query: "bench boost in week 34"
  code: var_1 = playChip(chip="BB", gw=34)
- query: "start 52 instead of 190, he's on my bench"
  code: var_1 = substitute(starter=190, benched=52)
- messages:
  - {role: user, content: "look up Haddad"}
  - {role: assistant, content: 'var_1 = getPlayer(name="Haddad")'}
  context: 'Result of getPlayer: {"pid": 428, "club": "Northport", "cost": 7.2, "injured": false}'
  query: "who do they play next 3 and how's he done in the last 5"
  code: |-
    var_1 = fixtures(club="Northport", nextN=3)
    var_2 = playerHistory(pid=428, lastN=5)
- query: "My brothers-in-law, sam@example.com and ravi@example.com, reckon they know more about football than I do, so I want them in a league where we face each other one on one each week. Call it Sunday Roast."
  code: |-
    var_1 = leagueCreate(name="Sunday Roast", scoring="h2h")
    var_2 = leagueInvite(code=var_1.code, emails=["sam@example.com", "ravi@example.com"])
- query: "get me into the work league"
  code: |-
    var_1 = ask_user(question="What is the league code?")
    var_2 = leagueJoin(code=var_1)
- query: "standings in x7k2p and m40qa"
  code: |-
    var_1 = leagueTable(code="x7k2p")
    var_2 = leagueTable(code="m40qa")
- query: "if Moreau's fit give him the armband, if not give it to 14"
  code: |-
    var_1 = getPlayer(name="Moreau")
    if not var_1.injured:
        temp_1 = giveArmband(pid=var_1.pid)
    else:
        temp_2 = giveArmband(pid=14)
- query: "how much have i got in the bank"
  code: var_1 = mySquad()
- query: "change my team name to Expected Toulouse"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sell 205 for the best striker up to 8m"
  code: |-
    var_1 = scout(pos="FWD", maxCost=8.0)
    var_2 = transfer(out=205, in=var_1[0].pid)
- query: "¿contra quién juega Atlético Sur los próximos cuatro partidos?"
  code: var_1 = fixtures(club="Atlético Sur", nextN=4)
- query: "My defence has let in 11 goals in two weeks and I need to do some homework before the deadline. Take the four best value defenders that I don't own and show me how each has scored over the last six games."
  code: |-
    var_1 = scout(pos="DEF", rankBy="value")
    for loop_var in var_1[0:4]:
        temp_1 = playerHistory(pid=loop_var.pid, lastN=6)
- query: "33 out 610 in, 71 out 9 in"
  code: |-
    var_1 = transfer(out=33, in=610)
    var_2 = transfer(out=71, in=9)
- query: "any injury worries about my captain"
  code: |-
    var_1 = mySquad()
    var_2 = injuryNews(pid=var_1.captain)
- query: "I'm stuck at a garden centre with my in-laws until at least 5 and the derby kicks off in ten minutes. Is there any way you can stream the match to my phone, or even just the radio commentary?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "teams a disaster, hit the wildcard"
  context: "Today is Friday 2025-09-26."
  code: var_1 = playChip(chip="WC")
- messages:
  - {role: user, content: "sell 18, buy 240 and captain him"}
  - {role: assistant, content: "var_1 = transfer(out=18, in=240)\nvar_2 = giveArmband(pid=240)"}
  query: |-
    Result of transfer: null
    Error in giveArmband: the server is busy before the deadline, try again
  code: var_1 = giveArmband(pid=240)
- query: "invite jo@example.org to q9z1d"
  code: var_1 = leagueInvite(code="q9z1d", emails=["jo@example.org"])

tools:
- name: getOfficial
  description: A hockey umpire by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {officialId: string, grade: integer}}
- name: currentUser
  read_only: true
  returns: {properties: {officialId: string}}
- name: fixtures
  description: "Matches in a period, earliest first."
  read_only: true
  parameters:
    from: {type: string, format: date}
    to: {type: string, format: date}
    club: {type: string}
    officialId: {type: string, description: Only matches given to this umpire}
    uncovered: {type: boolean, description: Only matches that still lack an umpire}
  returns: {type: array, items: {properties: {matchId: string}}}
- name: appoint
  parameters:
    matchId: {type: string, required: true, description: e.g. FX301}
    officialId: {type: string, required: true, description: e.g. U55}
    role: {enum: [umpire, reserve, assessor, timekeeper]}
- name: standDown
  description: Take an official off a match.
  parameters:
    matchId: {type: string, required: true}
    officialId: {type: string, required: true}
- name: closeDates
  description: Mark an official as unavailable.
  parameters:
    officialId: {type: string, required: true}
    from: {type: string, format: date, required: true}
    to: {type: string, format: date, required: true}
- name: reportCard
  description: File a disciplinary report.
  parameters:
    matchId: {type: string, required: true}
    shirt: {type: integer, required: true}
    colour: {enum: [green, yellow, red]}
    side: {enum: [home, away]}
    minute: {type: integer}
    injuryCaused: {type: boolean}
- name: setGrade
  parameters:
    officialId: {type: string, required: true}
    grade: {type: integer, required: true, description: Higher is more senior}
requests:
- query: "U19 on FX220, on the clock"
  code: var_1 = appoint(matchId="FX220", officialId="U19", role="timekeeper")
- query: "what games have I been given"
  code: |-
    var_1 = currentUser()
    var_2 = fixtures(officialId=var_1.officialId)
- query: "In FX871, which finished 3-2, I sent off the visitors' number 14 for the rest of the match. It was in the 58th minute, for swinging his stick at an opponent. Luckily he missed and nobody was hurt. Please get the report in."
  code: var_1 = reportCard(matchId="FX871", shirt=14, colour="red", side="away", minute=58, injuryCaused=False)
- query: "Move FX871's push-back to 2pm"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gurpreet Sandhu has done her knee. Take her off the lot."
  code: |-
    var_1 = getOfficial(name="Gurpreet Sandhu")
    var_2 = fixtures(officialId=var_1.officialId)
    for loop_var in var_2:
        temp_1 = standDown(matchId=loop_var.matchId, officialId=var_1.officialId)
- query: "FX45: U7 off, U31 on"
  code: |-
    var_1 = standDown(matchId="FX45", officialId="U7")
    var_2 = appoint(matchId="FX45", officialId="U31")
- query: "I'm abroad for the whole of November"
  context: "Today is Monday 2025-10-06. The user's official ID is U204."
  code: var_1 = closeDates(officialId="U204", from="2025-11-01", to="2025-11-30")
- query: "yellow for a home player in FX12"
  code: |-
    var_1 = ask_user(question="What is the shirt number?")
    var_2 = reportCard(matchId="FX12", shirt=var_1, colour="yellow", side="home")
- messages:
  - {role: user, content: "Put Wim de Boer on FX9"}
  - {role: assistant, content: "var_1 = getOfficial(name=\"Wim de Boer\")\nvar_2 = appoint(matchId=\"FX9\", officialId=var_1.officialId)"}
  query: "Result of getOfficial: {\"officialId\": \"U88\", \"grade\": 2}\nError in appoint: both umpire places are filled, only reserve is open"
  code: var_1 = appoint(matchId="FX9", officialId="U88", role="reserve")
- query: "Bump Carys Pugh up a grade"
  code: |-
    var_1 = getOfficial(name="Carys Pugh")
    var_2 = setGrade(officialId=var_1.officialId, grade=var_1.grade + 1)
- query: "gaps to fill between 7 and 13 March 2026?"
  code: var_1 = fixtures(from="2026-03-07", to="2026-03-13", uncovered=True)
- query: "Rescind the red card from FX871"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Give Tariq Aziz the next Old Silhillians match that has nobody"
  code: |-
    var_1 = getOfficial(name="Tariq Aziz")
    var_2 = fixtures(club="Old Silhillians", uncovered=True)
    var_3 = appoint(matchId=var_2[0].matchId, officialId=var_1.officialId)
- query: "FX500 is the cup semi-final and we expect a crowd of 400, so I want somebody solid. Use Beatriz Lobo as umpire if she's grade 3 or better. If she's not there yet she can go along as the standby and learn something."
  code: |-
    var_1 = getOfficial(name="Beatriz Lobo")
    if var_1.grade >= 3:
        temp_1 = appoint(matchId="FX500", officialId=var_1.officialId, role="umpire")
    else:
        temp_2 = appoint(matchId="FX500", officialId=var_1.officialId, role="reserve")
- query: "For FX63 U2 blows the whistle while U40 watches and marks her performance"
  code: |-
    var_1 = appoint(matchId="FX63", officialId="U2", role="umpire")
    var_2 = appoint(matchId="FX63", officialId="U40", role="assessor")
- messages:
  - {role: user, content: "U6 is away 1-9 Aug 2025"}
  - {role: assistant, content: 'var_1 = closeDates(officialId="U6", from="2025-08-01", to="2025-08-09")'}
  query: "so am I, we're on the same tour"
  code: |-
    var_1 = currentUser()
    var_2 = closeDates(officialId=var_1.officialId, from="2025-08-01", to="2025-08-09")
- query: "U117 passed, now a 4"
  code: var_1 = setGrade(officialId="U117", grade=4)
- query: "U9 can't do anything from 3 Feb 2027 for a while"
  code: |-
    var_1 = ask_user(question="What is the end date?")
    var_2 = closeDates(officialId="U9", from="2027-02-03", to=var_1)
- query: "car won't start, I can't get to FX318"
  code: |-
    var_1 = currentUser()
    var_2 = standDown(matchId="FX318", officialId=var_1.officialId)
- query: "Claim 46 miles of travel for FX220"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "U73 has just moved into a flat 5 minutes from the Bowdon ground and says that he's happy to do any of their games that we haven't managed to cover, whenever they are. Let's take him up on it."
  code: |-
    var_1 = fixtures(club="Bowdon", uncovered=True)
    for loop_var in var_1:
        temp_1 = appoint(matchId=loop_var.matchId, officialId="U73")
- messages:
  - {role: user, content: "U14's matches?"}
  - {role: assistant, content: 'var_1 = fixtures(officialId="U14")'}
  context: 'Result of fixtures: [{"matchId": "FX602"}, {"matchId": "FX640"}, {"matchId": "FX688"}]'
  query: "she can't do the middle one"
  code: var_1 = standDown(matchId="FX640", officialId="U14")
- query: "FX77 cards: home 5 green at 12 min, away 9 yellow at 40"
  code: |-
    var_1 = reportCard(matchId="FX77", shirt=5, colour="green", side="home", minute=12)
    var_2 = reportCard(matchId="FX77", shirt=9, colour="yellow", side="away", minute=40)
- query: "what's being played tomorrow"
  context: "Today is Friday 2023-09-29."
  code: var_1 = fixtures(from="2023-09-30", to="2023-09-30")

tools:
- name: teamKey
  description: Gives the key of a registered team from its name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: pubKey
  description: Gives the key of a pub from its name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: teamsAt
  description: "Gives a list of the keys of a pub's teams, top of the table first."
  read_only: true
  parameters:
    pub: {type: string, required: true, description: "Pub key, e.g. pb6"}
- name: newTeam
  description: Registers a team and gives its key.
  parameters:
    name: {type: string, required: true}
    pub: {type: string, required: true, description: Pub key}
    players: {type: integer}
- name: postScore
  parameters:
    team: {type: string, required: true, description: "Team key, e.g. tm41"}
    points: {type: number, required: true}
    round: {enum: [general, sport, music, geography, pictures]}
    joker: {type: boolean}
- name: dockPoints
  parameters:
    team: {type: string, required: true}
    points: {type: number, required: true}
    reason: {type: string}
- name: sendPack
  description: Sends a night's questions to a pub.
  parameters:
    pub: {type: string, required: true}
    difficulty: {enum: [medium, easy, fiendish]}
    rounds: {type: integer}
    familyFriendly: {type: boolean}
    audio: {type: boolean, description: Includes sound clips}
- name: inviteToFinal
  parameters:
    teams: {type: array, items: {type: string}, required: true}
requests:
- query: "Quizteama Aguilera got seven and a half on capitals and rivers, and played their joker"
  code: |-
    var_1 = teamKey(name="Quizteama Aguilera")
    var_2 = postScore(team=var_1, points=7.5, round="geography", joker=True)
- query: "top two from the Red Lion go through"
  code: |-
    var_1 = pubKey(name="Red Lion")
    var_2 = teamsAt(pub=var_1)
    var_3 = inviteToFinal(teams=var_2[0:2])
- query: "The landlady at pb14 says last week's 60 questions were a walkover and her regulars want to suffer. Eight rounds this time. Her speaker's blown so no clips, and there are never kids in, so rude is fine."
  code: var_1 = sendPack(pub="pb14", difficulty="fiendish", rounds=8, familyFriendly=False, audio=False)
- query: "what's the capital of Burkina Faso"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Five newcomers at the Ship Aground calling themselves Les Quizérables, scored 31 tonight"
  code: |-
    var_1 = pubKey(name="Ship Aground")
    var_2 = newTeam(name="Les Quizérables", pub=var_1, players=5)
    var_3 = postScore(team=var_2, points=31.0)
- query: "Every team at pb3 loses 5, reason: answers were leaked"
  code: |-
    var_1 = teamsAt(pub="pb3")
    for loop_var in var_1:
        temp_1 = dockPoints(team=loop_var, points=5.0, reason="answers were leaked")
- messages:
  - {role: user, content: "Register Blank Stares at pb2, 9 on sport with joker"}
  - role: assistant
    content: |-
      var_1 = newTeam(name="Blank Stares", pub="pb2")
      var_2 = postScore(team=var_1, points=9.0, round="sport", joker=True)
  query: |-
    Result of newTeam: "tm310"
    Error in postScore: new teams have no joker; post the score without one
  code: var_1 = postScore(team="tm310", points=9.0, round="sport")
- query: "tm8 was on Google, minus three"
  code: var_1 = dockPoints(team="tm8", points=3.0)
- query: "name-that-tune: tm1 6, tm2 10, tm5 nil"
  code: |-
    var_1 = postScore(team="tm1", points=6.0, round="music")
    var_2 = postScore(team="tm2", points=10.0, round="music")
    var_3 = postScore(team="tm5", points=0.0, round="music")
- query: "Agatha Quiztie have handed in their photo sheet, put it on"
  code: |-
    var_1 = teamKey(name="Agatha Quiztie")
    var_2 = ask_user(question="What is the number of points?")
    var_3 = postScore(team=var_1, points=var_2, round="pictures")
- query: "who's leading at the Crooked Billet"
  code: |-
    var_1 = pubKey(name="Crooked Billet")
    var_2 = teamsAt(pub=var_1)
- query: "rename tm8 to The Cheetahs"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The Plough only gets questions if it has at least four teams"
  code: |-
    var_1 = pubKey(name="The Plough")
    var_2 = teamsAt(pub=var_1)
    if len(var_2) >= 4:
        temp_1 = sendPack(pub=var_1)
- query: "wild cards for the big night: tm70, tm102"
  code: var_1 = inviteToFinal(teams=["tm70", "tm102"])
- messages:
  - {role: user, content: "table for pb9"}
  - {role: assistant, content: 'var_1 = teamsAt(pub="pb9")'}
  context: 'Result of teamsAt: ["tm55", "tm18", "tm63", "tm4"]'
  query: "give the bottom lot one pity point"
  code: var_1 = postScore(team="tm4", points=1.0)
- query: "Send the winners of pb1 and of pb7 to the final"
  code: |-
    var_1 = teamsAt(pub="pb1")
    var_2 = teamsAt(pub="pb7")
    var_3 = inviteToFinal(teams=[var_1[0], var_2[0]])
- query: "four of us want to join the league at pb11"
  code: |-
    var_1 = ask_user(question="What is the team name?")
    var_2 = newTeam(name=var_1, pub="pb11", players=4)
- query: "Quiz was snowed off at the Tan Hill Inn, so 20 apiece to all its teams"
  code: |-
    var_1 = pubKey(name="Tan Hill Inn")
    var_2 = teamsAt(pub=var_1)
    for loop_var in var_2:
        temp_1 = postScore(team=loop_var, points=20.0)
- query: "book a quizmaster for pb6 on Tuesday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Something gentle and suitable for children to the Fox & Goose"
  code: |-
    var_1 = pubKey(name="Fox & Goose")
    var_2 = sendPack(pub=var_1, difficulty="easy", familyFriendly=True)
- query: "standings pb20"
  code: var_1 = teamsAt(pub="pb20")
- messages:
  - {role: user, content: "take 2 off tm33 for shouting out"}
  - {role: assistant, content: 'var_1 = dockPoints(team="tm33", points=2.0, reason="shouting out")'}
  query: "Smarty Pints were just as bad"
  code: |-
    var_1 = teamKey(name="Smarty Pints")
    var_2 = dockPoints(team=var_1, points=2.0, reason="shouting out")
- query: "Let Trivia Newton John into the final if they're top at pb5"
  code: |-
    var_1 = teamKey(name="Trivia Newton John")
    var_2 = teamsAt(pub="pb5")
    if var_2[0] == var_1:
        temp_1 = inviteToFinal(teams=[var_1])
- query: "We mixed up two sheets. Know It Ales should gain 4 and Dim Sums lose 4."
  code: |-
    var_1 = teamKey(name="Know It Ales")
    var_2 = postScore(team=var_1, points=4.0)
    var_3 = teamKey(name="Dim Sums")
    var_4 = dockPoints(team=var_3, points=4.0)

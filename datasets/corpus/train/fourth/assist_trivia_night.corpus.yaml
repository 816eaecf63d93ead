tools:
- name: start_quiz
  description: "Start a trivia quiz."
  parameters:
    topic: {type: string}
    questions: {type: integer}
    difficulty: {type: string, enum: ["easy", "medium", "hard"]}
    timed: {type: boolean}
- name: add_points
  description: "Give a player points."
  parameters:
    player: {type: string, required: true}
    points: {type: integer, required: true}
- name: leaderboard
  description: "Show the top players."
  parameters:
    period: {type: string, enum: ["today", "week", "all_time"]}
    limit: {type: integer}
requests:
- query: "Let's play some trivia."
  code: |-
    var_1 = start_quiz()
- query: "Give us 15 hard questions on geography."
  code: |-
    var_1 = start_quiz(topic="geography", questions=15, difficulty="hard")
- query: "My second grader wants a quiz about dinosaurs. Keep it easy, with no timer."
  code: |-
    var_1 = start_quiz(topic="dinosaurs", difficulty="easy", timed=False)
- query: "Award Grandma 10 points."
  code: |-
    var_1 = add_points(player="Grandma", points=10)
- query: "Who is winning this week?"
  code: |-
    var_1 = leaderboard(period="week")
- query: "Show the top three players of all time."
  code: |-
    var_1 = leaderboard(period="all_time", limit=3)
- query: "Can you test me on 90s sitcoms against the clock?"
  code: |-
    var_1 = start_quiz(topic="90s sitcoms", timed=True)
- query: "Maya gets 5, Leo gets 3 and Sam gets 8."
  code: |-
    var_1 = add_points(player="Maya", points=5)
    var_2 = add_points(player="Leo", points=3)
    var_3 = add_points(player="Sam", points=8)
- query: "Add 20 points for Team Blue and show the leaderboard."
  code: |-
    var_1 = add_points(player="Team Blue", points=20)
    var_2 = leaderboard()
- query: "Display today's rankings, then begin a 10-question quiz."
  code: |-
    var_1 = leaderboard(period="today")
    var_2 = start_quiz(questions=10)
- query: "Start a medium quiz on opera and an easy one on baseball."
  code: |-
    var_1 = start_quiz(topic="opera", difficulty="medium")
    var_2 = start_quiz(topic="baseball", difficulty="easy")
- query: "Start a game of chess against the computer."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: nfl_game_score
  description: "Get the score and recap of a game between two teams."
  read_only: true
  parameters:
    team: {type: string, required: true, description: "One team."}
    opponent: {type: string, required: true, description: "The other team."}
    date: {type: string, description: "YYYY-MM-DD. Defaults to their latest meeting."}
- name: nfl_draft_picks
  description: "List a team's draft selections."
  read_only: true
  parameters:
    team: {type: string, required: true, description: "The team."}
    year: {type: integer, required: true, description: "The draft year."}
    round: {type: integer, description: "A single round."}
- name: nfl_injury_report
  description: "Get a team's current injury list."
  read_only: true
  parameters:
    team: {type: string, required: true, description: "The team."}
- name: super_bowl_result
  description: "Get the result of a Super Bowl."
  read_only: true
  parameters:
    year: {type: integer, required: true, description: "The year it was played."}
requests:
- query: "Did the Bills beat the Dolphins?"
  code: |-
    var_1 = nfl_game_score(team="Bills", opponent="Dolphins")
- query: "Who did the Packers take in the first round in 2005?"
  code: |-
    var_1 = nfl_draft_picks(team="Packers", year=2005, round=1)
- query: "Is anyone on the Ravens going to miss Sunday's game?"
  code: |-
    var_1 = nfl_injury_report(team="Ravens")
- query: "Who was the MVP of the 1999 Super Bowl?"
  code: |-
    var_1 = super_bowl_result(year=1999)
- query: "How did the Chiefs and Rams game on November 19, 2018 end?"
  code: |-
    var_1 = nfl_game_score(team="Chiefs", opponent="Rams", date="2018-11-19")
- query: "Which rookies did the Steelers select in 1974?"
  code: |-
    var_1 = nfl_draft_picks(team="Steelers", year=1974)
- query: "Show me a Cowboys draft class, second round only."
  code: |-
    var_1 = ask_user(question="What is the draft year?")
    var_2 = nfl_draft_picks(team="Cowboys", year=var_1, round=2)
- query: "List the round 1 and round 2 picks of the Lions and the Bears in 2023."
  code: |-
    var_1 = nfl_draft_picks(team="Lions", year=2023, round=1)
    var_2 = nfl_draft_picks(team="Lions", year=2023, round=2)
    var_3 = nfl_draft_picks(team="Bears", year=2023, round=1)
    var_4 = nfl_draft_picks(team="Bears", year=2023, round=2)
- query: "Who won the Super Bowl in 1986, 1996 and 2006?"
  code: |-
    var_1 = super_bowl_result(year=1986)
    var_2 = super_bowl_result(year=1996)
    var_3 = super_bowl_result(year=2006)
- query: "The Eagles play the Giants this week, and I need to set my fantasy lineup. Who is hurt on each team? What was the score the last time they met? Also remind me who the Giants drafted in 2024."
  code: |-
    var_1 = nfl_injury_report(team="Eagles")
    var_2 = nfl_injury_report(team="Giants")
    var_3 = nfl_game_score(team="Eagles", opponent="Giants")
    var_4 = nfl_draft_picks(team="Giants", year=2024)
- query: "Get the latest Seahawks results against the 49ers and against the Cardinals."
  code: |-
    var_1 = nfl_game_score(team="Seahawks", opponent="49ers")
    var_2 = nfl_game_score(team="Seahawks", opponent="Cardinals")
- query: "Place a $20 bet on the Bills."
  code: "#Unanswerable_Invalid_Query_Error"

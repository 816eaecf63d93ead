tools:
- name: cricket.batting_record
  description: Fetch a cricketer's runs, batting average and centuries.
  parameters:
    player: {type: string, required: true, description: The full name of the player.}
    format: {enum: [test, odi, t20], description: The form of the game; all forms are counted if it is left out.}
    year: {type: integer, description: The calendar year to which the figures are limited.}
    opponent: {type: string, description: The opposing side to which the figures are limited.}
- name: cricket.bowling_record
  description: Fetch a cricketer's wickets, economy rate and best spell.
  parameters:
    player: {type: string, required: true, description: The full name of the player.}
    format: {enum: [test, odi, t20], description: The form of the game; all forms are counted if it is left out.}
    year: {type: integer, description: The calendar year to which the figures are limited.}
- name: cricket.required_rate
  description: Work out the runs per over that a chasing side needs.
  parameters:
    runs_needed: {type: integer, required: true, description: The runs still to be scored.}
    balls_left: {type: integer, required: true, description: "The deliveries remaining, at six to an over."}
requests:
- query: 84 to win off 7 overs. asking rate?
  code: var_1 = cricket.required_rate(runs_needed=84, balls_left=42)
- query: "My brother says Shakib Al Hasan was the finest all-rounder of 2019, and I've bet him 20 quid that it's not so. Pull up what he did with the bat and with the ball in one-day internationals that year."
  code: |-
    var_1 = cricket.batting_record(player="Shakib Al Hasan", format="odi", year=2019)
    var_2 = cricket.bowling_record(player="Shakib Al Hasan", format="odi", year=2019)
- query: How many catches did Steve Smith take in Tests in 2017?
  code: "#Unanswerable_Invalid_Query_Error"
- query: How many hundreds has Joe Root made against India in five-day matches?
  code: var_1 = cricket.batting_record(player="Joe Root", format="test", opponent="India")
- query: "For a podcast on spin, I need the T20 wicket hauls of Rashid Khan and Sophie Ecclestone, for 2021 and for 2022 apiece."
  code: |-
    var_1 = cricket.bowling_record(player="Rashid Khan", format="t20", year=2021)
    var_2 = cricket.bowling_record(player="Rashid Khan", format="t20", year=2022)
    var_3 = cricket.bowling_record(player="Sophie Ecclestone", format="t20", year=2021)
    var_4 = cricket.bowling_record(player="Sophie Ecclestone", format="t20", year=2022)
- query: What is the probability of winning with 50 runs needed from 30 balls?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Run tallies for Smriti Mandhana, Meg Lanning and Babar Azam, please; for Babar count only games with England."
  code: |-
    var_1 = cricket.batting_record(player="Smriti Mandhana")
    var_2 = cricket.batting_record(player="Meg Lanning")
    var_3 = cricket.batting_record(player="Babar Azam", opponent="England")
- query: How economical was Kagiso Rabada last year?
  context: Today is Monday 2025-03-03.
  code: var_1 = cricket.bowling_record(player="Kagiso Rabada", year=2024)
- query: "I'm writing up our village final. At drinks we needed 131 from 108 balls, when the captain fell it was 58 from 33, and at the end 11 from 4. What rate did we need at each point?"
  code: |-
    var_1 = cricket.required_rate(runs_needed=131, balls_left=108)
    var_2 = cricket.required_rate(runs_needed=58, balls_left=33)
    var_3 = cricket.required_rate(runs_needed=11, balls_left=4)
- query: What's the melting point of tin?
  code: "#Unanswerable_Invalid_Query_Error"
- query: We need 96 more. How fast do we have to score?
  code: |-
    var_1 = ask_user(question="What is the number of balls left?")
    var_2 = cricket.required_rate(runs_needed=96, balls_left=var_1)
- query: "The chase stands at 45 off 27, so give me the rate for the screen, along with Jasprit Bumrah's twenty-over bowling numbers and Glenn Maxwell's batting in the same format."
  code: |-
    var_1 = cricket.required_rate(runs_needed=45, balls_left=27)
    var_2 = cricket.bowling_record(player="Jasprit Bumrah", format="t20")
    var_3 = cricket.batting_record(player="Glenn Maxwell", format="t20")

tools:
- name: tennis.slam_champion
  description: Look up the winner of a Grand Slam tournament.
  read_only: true
  parameters:
    tournament: {enum: [australian_open, french_open, wimbledon, us_open], required: true, description: "The tournament."}
    year: {type: integer, required: true, description: "The year it was played."}
    draw: {enum: [mens_singles, womens_singles, mens_doubles, womens_doubles, mixed], required: true, description: "The event within the tournament."}
    with_score: {type: boolean, description: "Whether the score of the final is included. False by default."}
requests:
- query: "Which woman won Roland Garros in 2011?"
  code: var_1 = tennis.slam_champion(tournament="french_open", year=2011, draw="womens_singles")
- query: "My uncle bets me 20 that four different men took the singles at the four majors in 2012. Go through them in calendar order, Melbourne, Paris, London and New York, so we can settle it."
  code: |-
    var_1 = tennis.slam_champion(tournament="australian_open", year=2012, draw="mens_singles")
    var_2 = tennis.slam_champion(tournament="french_open", year=2012, draw="mens_singles")
    var_3 = tennis.slam_champion(tournament="wimbledon", year=2012, draw="mens_singles")
    var_4 = tennis.slam_champion(tournament="us_open", year=2012, draw="mens_singles")
- query: "Who won golf's Masters in 2019?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wimbledon 1980 gentlemen's singles, winner and the set scores"
  code: var_1 = tennis.slam_champion(tournament="wimbledon", year=1980, draw="mens_singles", with_score=True)
- query: "Both singles champions of the 2020 US Open, women first."
  code: |-
    var_1 = tennis.slam_champion(tournament="us_open", year=2020, draw="womens_singles")
    var_2 = tennis.slam_champion(tournament="us_open", year=2020, draw="mens_singles")
- query: "How much prize money did the 2018 Wimbledon champion get?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Australian Open women's doubles in 2009 and 2010, with final scores"
  code: |-
    var_1 = tennis.slam_champion(tournament="australian_open", year=2009, draw="womens_doubles", with_score=True)
    var_2 = tennis.slam_champion(tournament="australian_open", year=2010, draw="womens_doubles", with_score=True)
- query: "Who took last year's mixed title at Flushing Meadows?"
  context: "Today is Monday 2024-03-18."
  code: var_1 = tennis.slam_champion(tournament="us_open", year=2023, draw="mixed")
- query: "Men's doubles winners at the 1999 French, and the same for Wimbledon."
  code: |-
    var_1 = tennis.slam_champion(tournament="french_open", year=1999, draw="mens_doubles")
    var_2 = tennis.slam_champion(tournament="wimbledon", year=1999, draw="mens_doubles")
- query: "Who was world number one at the end of 2005?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I was a ball girl for the ladies' singles final at the All England Club in '94 and can't recall who lifted the plate."
  code: var_1 = tennis.slam_champion(tournament="wimbledon", year=1994, draw="womens_singles")
- query: "Quiz answers needed: 1976 Australian Open men's singles; 2017 French Open mixed doubles."
  code: |-
    var_1 = tennis.slam_champion(tournament="australian_open", year=1976, draw="mens_singles")
    var_2 = tennis.slam_champion(tournament="french_open", year=2017, draw="mixed")

tools:
- name: f1.race_result
  description: Give the finishing order of a Formula One Grand Prix.
  parameters:
    circuit: {type: string, required: true, description: The name of the circuit.}
    season: {type: integer, required: true, description: The year of the race.}
    top: {type: integer, description: The number of leading places to give.}
    session: {enum: [race, qualifying, sprint], default: race, description: The part of the weekend.}
- name: f1.standings
  description: Give the championship table of a Formula One season.
  parameters:
    season: {type: integer, required: true, description: The year of the championship.}
    table: {enum: [drivers, constructors], required: true, description: Whether people or teams are ranked.}
    after_round: {type: integer, description: The round after which the table is taken; the final table is given otherwise.}
requests:
- query: "Suzuka 2005 podium"
  code: var_1 = f1.race_result(circuit="Suzuka", season=2005, top=3)
- query: "I'm charting how the 2010 title fight swung back and forth for a 12-minute video. Get me the drivers' table after rounds 7, 13 and 18, and as it ended."
  code: |-
    var_1 = f1.standings(season=2010, table="drivers", after_round=7)
    var_2 = f1.standings(season=2010, table="drivers", after_round=13)
    var_3 = f1.standings(season=2010, table="drivers", after_round=18)
    var_4 = f1.standings(season=2010, table="drivers")
- query: How many spectators were at Silverstone in 2022?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Interlagos in 2021 was a wild weekend. Show the first ten in qualifying, in the sprint and in the race itself."
  code: |-
    var_1 = f1.race_result(circuit="Interlagos", season=2021, top=10, session="qualifying")
    var_2 = f1.race_result(circuit="Interlagos", season=2021, top=10, session="sprint")
    var_3 = f1.race_result(circuit="Interlagos", season=2021, top=10, session="race")
- query: How did the teams rank in 1997?
  code: var_1 = f1.standings(season=1997, table="constructors")
- query: Who won the MotoGP race at Mugello in 2019?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Dad turns 60 and his first race was Zandvoort in 1979. For his card I want the complete finishing order there, and that year's final driver rankings."
  code: |-
    var_1 = f1.race_result(circuit="Zandvoort", season=1979)
    var_2 = f1.standings(season=1979, table="drivers")
- query: Who were the first five home at Imola that year?
  code: |-
    var_1 = ask_user(question="What is the season?")
    var_2 = f1.race_result(circuit="Imola", season=var_1, top=5)
- query: "Just the winner at Monza and at Spa, for both 2008 and 2020."
  code: |-
    var_1 = f1.race_result(circuit="Monza", season=2008, top=1)
    var_2 = f1.race_result(circuit="Monza", season=2020, top=1)
    var_3 = f1.race_result(circuit="Spa", season=2008, top=1)
    var_4 = f1.race_result(circuit="Spa", season=2020, top=1)
- query: How much does a litre of honey weigh?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Who set the two fastest times in the fight for pole at Hungaroring last year?
  context: Today is Saturday 2024-03-09.
  code: var_1 = f1.race_result(circuit="Hungaroring", season=2023, top=2, session="qualifying")
- query: "Constructors' points for 2009 and 2014, after the fifth and the eleventh race respectively."
  code: |-
    var_1 = f1.standings(season=2009, table="constructors", after_round=5)
    var_2 = f1.standings(season=2014, table="constructors", after_round=11)

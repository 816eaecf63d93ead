tools:
- name: tennis_head_to_head
  description: Give the wins and losses between two professional tennis players.
  parameters:
    players: {type: array, items: {type: string}, required: true, description: The names of exactly two players.}
    surface: {enum: [hard, clay, grass], description: The surface to which the record is limited.}
    finals_only: {type: boolean, description: Whether to count only title matches.}
    from_year: {type: integer, description: The first season to count.}
    list_scores: {type: boolean, description: Whether to add the score of every match.}
requests:
- query: "Swiatek v Sabalenka on the red dirt, with set scores"
  code: var_1 = tennis_head_to_head(players=["Swiatek", "Sabalenka"], surface="clay", list_scores=True)
- query: "My column this week argues that the surface decided the rivalry between Evert and Navratilova. Break their record down for me on grass, on clay and on hard courts."
  code: |-
    var_1 = tennis_head_to_head(players=["Evert", "Navratilova"], surface="grass")
    var_2 = tennis_head_to_head(players=["Evert", "Navratilova"], surface="clay")
    var_3 = tennis_head_to_head(players=["Evert", "Navratilova"], surface="hard")
- query: "Who has earned more prize money since 2019, Medvedev or Zverev?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Jannik Sinner could face Carlos Alcaraz, Holger Rune or Ben Shelton in round 4. How has he fared against each from 2023 on?"
  code: |-
    var_1 = tennis_head_to_head(players=["Jannik Sinner", "Carlos Alcaraz"], from_year=2023)
    var_2 = tennis_head_to_head(players=["Jannik Sinner", "Holger Rune"], from_year=2023)
    var_3 = tennis_head_to_head(players=["Jannik Sinner", "Ben Shelton"], from_year=2023)
- query: Did Borg beat McEnroe more often than the other way round?
  code: var_1 = tennis_head_to_head(players=["Borg", "McEnroe"])
- query: What's the capital of Burkina Faso?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the broadcast graphics we need Gauff against Pegula and Rybakina against Jabeur. The second pairing is the feature match, so include every scoreline for that one."
  code: |-
    var_1 = tennis_head_to_head(players=["Gauff", "Pegula"])
    var_2 = tennis_head_to_head(players=["Rybakina", "Jabeur"], list_scores=True)
- query: "Show me a head-to-head on grass, finals only."
  code: |-
    var_1 = ask_user(question="What are the names of the two players?")
    var_2 = tennis_head_to_head(players=var_1, surface="grass", finals_only=True)
- query: "Who came out ahead with a trophy on the line: Graf or Seles, Sampras or Agassi, Henin or Clijsters?"
  code: |-
    var_1 = tennis_head_to_head(players=["Graf", "Seles"], finals_only=True)
    var_2 = tennis_head_to_head(players=["Sampras", "Agassi"], finals_only=True)
    var_3 = tennis_head_to_head(players=["Henin", "Clijsters"], finals_only=True)
- query: "Whose serve is faster on grass, Isner's or Kyrgios's?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Murray and Wawrinka, 2013 onward, every round counts, only the tally without scores."
  code: var_1 = tennis_head_to_head(players=["Murray", "Wawrinka"], finals_only=False, from_year=2013, list_scores=False)
- query: "I'd like Thiem's record against Nadal and against Federer, on clay and hard courts respectively."
  code: |-
    var_1 = tennis_head_to_head(players=["Thiem", "Nadal"], surface="clay")
    var_2 = tennis_head_to_head(players=["Thiem", "Federer"], surface="hard")

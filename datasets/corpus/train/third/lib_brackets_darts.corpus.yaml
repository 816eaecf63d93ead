tools:
- name: darts.checkout
  description: Suggest the throws that finish a leg of darts from a remaining score.
  parameters:
    remaining: {type: integer, required: true, description: The points that the player still needs.}
    darts_left: {type: integer, default: 3, description: The number of darts in hand.}
    favourite_double: {type: integer, description: The number whose double the player likes to finish on.}
    avoid_bull: {type: boolean, description: Whether to keep away from the bullseye.}
- name: tournament.make_fixtures
  description: Draw up the matches of a tournament.
  parameters:
    entrants: {type: array, items: {type: string}, required: true, description: The names of the players or teams.}
    format: {enum: [round_robin, knockout, double_elimination], required: true, description: The shape of the tournament.}
    shuffle: {type: boolean, description: Whether to draw at random instead of keeping the given order.}
requests:
- query: "on 86 with two in hand, I like double 16"
  code: var_1 = darts.checkout(remaining=86, darts_left=2, favourite_double=16)
- query: "I keep freezing on the same numbers in the league, and we've lost 4 in a row. Give me routes for 121, 104 and 82 that stay off the middle of the board."
  code: |-
    var_1 = darts.checkout(remaining=121, avoid_bull=True)
    var_2 = darts.checkout(remaining=104, avoid_bull=True)
    var_3 = darts.checkout(remaining=82, avoid_bull=True)
- query: What's my three-dart average if I scored 501 in 21 darts?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The office table tennis starts with two groups in which everyone plays everyone. Group A is Ilka, Moss and Tendai, and group B is Renzo, Yuki, Bea and Oskar. Make both schedules."
  code: |-
    var_1 = tournament.make_fixtures(entrants=["Ilka", "Moss", "Tendai"], format="round_robin")
    var_2 = tournament.make_fixtures(entrants=["Renzo", "Yuki", "Bea", "Oskar"], format="round_robin")
- query: "Lose once and you're out, names from a hat: Otters, Kites, Badgers, Wasps."
  code: var_1 = tournament.make_fixtures(entrants=["Otters", "Kites", "Badgers", "Wasps"], format="knockout", shuffle=True)
- query: "Who is most likely to win a knockout between Ajax, Celtic, Porto and Basel?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For pub night, set up a bracket for Col, Dee, Fitz and Gus where it takes two defeats to go out. And for the chalkboard, how do you finish 167?"
  code: |-
    var_1 = tournament.make_fixtures(entrants=["Col", "Dee", "Fitz", "Gus"], format="double_elimination")
    var_2 = darts.checkout(remaining=167)
- messages:
  - {role: user, content: "How do I go out on 110?"}
  - {role: assistant, content: "var_1 = darts.checkout(remaining=110)"}
  query: ugh, first dart hit a single 20
  code: var_1 = darts.checkout(remaining=90, darts_left=2)
- query: "Mags and Pete are on 96 and 72 and swear by double 18 and double 12 respectively. What should each throw?"
  code: |-
    var_1 = darts.checkout(remaining=96, favourite_double=18)
    var_2 = darts.checkout(remaining=72, favourite_double=12)
- query: What's in a Niçoise salad?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "last dart, 38 to go"
  code: var_1 = darts.checkout(remaining=38, darts_left=1)
- query: "We only have the hall for 2 hours, so I want to see both a league and a straight cup for North, South, East and West. They're already seeded, so don't mix them up."
  code: |-
    var_1 = tournament.make_fixtures(entrants=["North", "South", "East", "West"], format="round_robin", shuffle=False)
    var_2 = tournament.make_fixtures(entrants=["North", "South", "East", "West"], format="knockout", shuffle=False)

tools:
- name: rating.elo_update
  description: Compute a player's new Elo rating after one game. Returns the new rating.
  parameters:
    rating: {type: integer, required: true, description: The player's rating before the game.}
    opponent_rating: {type: integer, required: true, description: The rating of the other player.}
    result: {enum: [win, draw, loss], required: true, description: The outcome for the player.}
    k_factor: {type: integer, default: 20, description: The largest change that one game can make.}
- name: myth.describe_deity
  description: Describe the role and symbols of a god or goddess.
  parameters:
    name: {type: string, required: true, description: The name of the deity.}
    include_family: {type: boolean, description: Whether to list parents and children.}
    audience: {enum: [child, general, scholar], description: The reader for whom the text is written.}
- name: travel.tipping_custom
  description: Tell how much it is usual to tip in a country.
  parameters:
    country: {type: string, required: true, description: The name of the country.}
    service: {enum: [restaurant, taxi, hotel, guide], description: The kind of service received.}
requests:
- query: "I'm 1640 and just got mated by a 1485. What's my rating now?"
  code: var_1 = rating.elo_update(rating=1640, opponent_rating=1485, result="loss")
- query: "I'm rated 1910 and in round 7 I face a 2105. As a junior my K is 40. Where do I end up if I beat her, if we split the point, and if I go down?"
  code: |-
    var_1 = rating.elo_update(rating=1910, opponent_rating=2105, result="win", k_factor=40)
    var_2 = rating.elo_update(rating=1910, opponent_rating=2105, result="draw", k_factor=40)
    var_3 = rating.elo_update(rating=1910, opponent_rating=2105, result="loss", k_factor=40)
- query: What does a taxi from the airport cost in Egypt?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We take our six-year-old to Egypt next month. Explain Anubis and Bastet in words that she'll follow, and tell me what one gives the person who shows us round."
  code: |-
    var_1 = myth.describe_deity(name="Anubis", audience="child")
    var_2 = myth.describe_deity(name="Bastet", audience="child")
    var_3 = travel.tipping_custom(country="Egypt", service="guide")
- query: "Starting from 1500, I beat a 1550 and then drew with a 1620. Update my rating game by game."
  code: |-
    var_1 = rating.elo_update(rating=1500, opponent_rating=1550, result="win")
    var_2 = rating.elo_update(rating=var_1, opponent_rating=1620, result="draw")
- query: "Who's Amaterasu, and who is she related to?"
  code: var_1 = myth.describe_deity(name="Amaterasu", include_family=True)
- query: "How many moves does a game between an 1800 and a 1750 usually last?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My business trip covers Iceland and Argentina, and I never know what to leave. What's the custom with waiters and with cab drivers in each?"
  code: |-
    var_1 = travel.tipping_custom(country="Iceland", service="restaurant")
    var_2 = travel.tipping_custom(country="Iceland", service="taxi")
    var_3 = travel.tipping_custom(country="Argentina", service="restaurant")
    var_4 = travel.tipping_custom(country="Argentina", service="taxi")
- query: "In the club final Farid (1722) defeated Oona (1804). Work out the new ratings of both."
  code: |-
    var_1 = rating.elo_update(rating=1722, opponent_rating=1804, result="win")
    var_2 = rating.elo_update(rating=1804, opponent_rating=1722, result="loss")
- query: What's the half-life of caffeine?
  code: "#Unanswerable_Invalid_Query_Error"
- query: do people tip in South Korea
  code: var_1 = travel.tipping_custom(country="South Korea")
- query: "For my doctoral chapter on storm gods I need academic accounts of Perun, Shango and Tlaloc. Add the kinship of Shango only."
  code: |-
    var_1 = myth.describe_deity(name="Perun", audience="scholar")
    var_2 = myth.describe_deity(name="Shango", include_family=True, audience="scholar")
    var_3 = myth.describe_deity(name="Tlaloc", audience="scholar")

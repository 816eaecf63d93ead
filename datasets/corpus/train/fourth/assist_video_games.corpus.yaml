tools:
- name: search_games
  description: "Find video games."
  read_only: true
  parameters:
    genre: {type: string, description: "A genre such as puzzle."}
    platform: {type: string, enum: ["PC", "Switch", "PS5", "Xbox"], description: "The platform."}
    max_price: {type: number, description: "Maximum price in USD."}
    multiplayer: {type: boolean, description: "Only multiplayer games."}
- name: get_game_reviews
  description: "Get reviews and the score of a game."
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The game's title."}
    source: {type: string, enum: ["critics", "players"], description: "Whose reviews to return."}
    limit: {type: integer, description: "Number of reviews."}
- name: get_player_stats
  description: "Get a player's statistics in a game."
  read_only: true
  parameters:
    gamertag: {type: string, required: true, description: "The player's handle."}
    title: {type: string, required: true, description: "The game's title."}
    season: {type: integer, description: "Season number. Defaults to the current one."}
requests:
- query: "Is Hollow Knight any good?"
  code: |-
    var_1 = get_game_reviews(title="Hollow Knight")
- query: "Find racing games for the Switch under $30."
  code: |-
    var_1 = search_games(genre="racing", platform="Switch", max_price=30)
- query: "Look up the Rocket League stats of xX_t0ast3r_Xx."
  code: |-
    var_1 = get_player_stats(gamertag="xX_t0ast3r_Xx", title="Rocket League")
- query: "My roommates and I just bought a PS5. What can we play together?"
  code: |-
    var_1 = search_games(platform="PS5", multiplayer=True)
- query: "Show me 4 player reviews of Stardew Valley."
  code: |-
    var_1 = get_game_reviews(title="Stardew Valley", source="players", limit=4)
- query: "How did Nyx#4471 do in season 9 of Overwatch?"
  code: |-
    var_1 = get_player_stats(gamertag="Nyx#4471", title="Overwatch", season=9)
- query: "Can you recommend some strategy games?"
  code: |-
    var_1 = search_games(genre="strategy")
- query: "What do critics say about Celeste, Hades and Tunic?"
  code: |-
    var_1 = get_game_reviews(title="Celeste", source="critics")
    var_2 = get_game_reviews(title="Hades", source="critics")
    var_3 = get_game_reviews(title="Tunic", source="critics")
- query: "Compare moth_q and BigLou88 in Apex Legends."
  code: |-
    var_1 = get_player_stats(gamertag="moth_q", title="Apex Legends")
    var_2 = get_player_stats(gamertag="BigLou88", title="Apex Legends")
- query: "Search for horror games on PC and get the reviews for Outer Wilds."
  code: |-
    var_1 = search_games(genre="horror", platform="PC")
    var_2 = get_game_reviews(title="Outer Wilds")
- query: "I want to see Xbox games up to $15 and, separately, multiplayer puzzle games."
  code: |-
    var_1 = search_games(platform="Xbox", max_price=15)
    var_2 = search_games(genre="puzzle", multiplayer=True)
- query: "Refund my purchase of Starfield."
  code: "#Unanswerable_Invalid_Query_Error"

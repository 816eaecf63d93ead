tools:
- name: get_my_profile
  description: "Returns the signed-in player."
  parameters: {}
  returns: {properties: {player_id: string, wallet: number}}
- name: find_player
  description: "Finds a player by gamertag."
  parameters:
    gamertag: {type: string, required: true, description: "Public gamertag."}
  returns: {properties: {player_id: string, now_playing_id: string, online: boolean}}
- name: search_games
  description: "Searches the store, best rated first."
  parameters:
    title: {type: string, description: "Game title."}
    genre: {enum: ["puzzle", "racing", "strategy", "rpg"], description: "Genre."}
    max_price: {type: number, description: "Highest price in dollars."}
    co_op: {type: boolean, description: "Only cooperative games."}
  returns: {type: array, items: {properties: {game_id: string, price: number}}}
- name: buy_game
  description: "Buys a game."
  parameters:
    game_id: {type: string, required: true, description: "Game ID."}
    gift_to: {type: string, description: "Player ID of a gift recipient."}
  returns: {properties: {receipt_id: string}}
- name: add_to_wishlist
  description: "Adds a game to the wishlist."
  parameters:
    game_id: {type: string, required: true, description: "Game ID."}
  returns: {properties: {wishlist_size: integer}}
- name: get_stats
  description: "Gets a player's record in a game."
  parameters:
    player_id: {type: string, required: true, description: "Player ID."}
    game_id: {type: string, required: true, description: "Game ID."}
  returns: {properties: {hours: number, achievements: integer}}
- name: send_friend_request
  description: "Sends a friend request."
  parameters:
    player_id: {type: string, required: true, description: "Player ID."}
  returns: {properties: {status: string}}
requests:
- query: "Buy game 448120."
  code: |-
    var_1 = buy_game(game_id="448120")
- query: "Send a friend request to player ID p_7ce019."
  code: |-
    var_1 = send_friend_request(player_id="p_7ce019")
- query: "Is xX_Marmot_42 online?"
  code: |-
    var_1 = find_player(gamertag="xX_Marmot_42")
- query: "How many hours have I put into Ember Valley?"
  code: |-
    var_1 = get_my_profile()
    var_2 = search_games(title="Ember Valley")
    var_3 = get_stats(player_id=var_1.player_id, game_id=var_2[0].game_id)
- query: "wishlist whatever TacoKnight is playing"
  code: |-
    var_1 = find_player(gamertag="TacoKnight")
    var_2 = add_to_wishlist(game_id=var_1.now_playing_id)
- query: "My little brother got a 1340 on his SAT and I promised him a reward. His gamertag is Zed_Runner9. Can you buy Starlane Drift as a gift for him?"
  code: |-
    var_1 = find_player(gamertag="Zed_Runner9")
    var_2 = search_games(title="Starlane Drift")
    var_3 = buy_game(game_id=var_2[0].game_id, gift_to=var_1.player_id)
- query: "Show PixelNun's stats in the game she's playing now."
  code: |-
    var_1 = find_player(gamertag="PixelNun")
    var_2 = get_stats(player_id=var_1.player_id, game_id=var_1.now_playing_id)
- query: "For $15 or less, wishlist all the puzzle games that can be played cooperatively."
  code: |-
    var_1 = search_games(genre="puzzle", max_price=15, co_op=True)
    for loop_var in var_1:
        temp_1 = add_to_wishlist(game_id=loop_var.game_id)
- query: "Add the top three role-playing games to my wishlist."
  code: |-
    var_1 = search_games(genre="rpg")
    for loop_var in var_1[:3]:
        temp_1 = add_to_wishlist(game_id=loop_var.game_id)
- query: "If I have at least $40 in my wallet, buy 903317; otherwise wishlist it."
  code: |-
    var_1 = get_my_profile()
    if var_1.wallet >= 40:
        temp_1 = buy_game(game_id="903317")
    else:
        temp_2 = add_to_wishlist(game_id="903317")
- query: "Friend p_11b8d4 and show me some racing games."
  code: |-
    var_1 = send_friend_request(player_id="p_11b8d4")
    var_2 = search_games(genre="racing")
- query: "Can you check whether one of my friends is online?"
  code: |-
    var_1 = ask_user(question="What is the gamertag?")
    var_2 = find_player(gamertag=var_1)

tools:
- name: store_app
  description: Store page of a game.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {appid: integer, price: number, discount_pct: integer, owned: boolean}}
- name: store_browse
  read_only: true
  parameters:
    tags: {type: array, items: {enum: [coop, puzzle, racing, roguelike, strategy, cozy, shooter]}}
    under: {type: number, description: Highest price}
    os: {enum: [windows, macos, linux]}
    controller: {type: boolean, description: Playable with a gamepad}
  returns: {type: array, items: {type: integer}, description: "App IDs, best sellers first"}
- name: store_buy
  parameters:
    appid: {type: integer, required: true}
    gift_to: {type: string, description: A friend's user ID}
- name: wishlist_put
  parameters:
    appids: {type: array, items: {type: integer}, required: true}
- name: lib_installed
  description: Games on this computer, the last played first.
  read_only: true
  returns: {type: array, items: {properties: {appid: integer, size_gb: number, hours: number}}}
- name: lib_install
  parameters:
    appid: {type: integer, required: true}
    drive: {type: string, description: One upper-case letter}
    throttle_kbps: {type: integer, description: Download cap. 1 Mbps is 1000}
- name: lib_uninstall
  parameters:
    appid: {type: integer, required: true}
    keep_saves: {type: boolean}
- name: friend_get
  read_only: true
  parameters:
    nick: {type: string, required: true}
  returns: {properties: {user_id: string, online: boolean}}
- name: party_invite
  parameters:
    user_id: {type: string, required: true}
    appid: {type: integer, required: true}
requests:
- query: "chill puzzle stuff for my macbook under a tenner"
  code: var_1 = store_browse(tags=["cozy", "puzzle"], under=10.0, os="macos")
- query: "buy Moss Harbor if its at least half off, otherwise wishlist"
  code: |-
    var_1 = store_app(title="Moss Harbor")
    if var_1.discount_pct >= 50:
        temp_1 = store_buy(appid=var_1.appid)
    else:
        temp_2 = wishlist_put(appids=[var_1.appid])
- query: "My housemate is on a video call with her supervisor until 4 and she'll murder me if the internet stutters again. Start getting 440210 onto the d drive, but don't let it take more than 5 Mbps."
  code: var_1 = lib_install(appid=440210, drive="D", throttle_kbps=5000)
- query: "get Lantern Kart for pixelnomad as a present"
  code: |-
    var_1 = store_app(title="Lantern Kart")
    var_2 = friend_get(nick="pixelnomad")
    var_3 = store_buy(appid=var_1.appid, gift_to=var_2.user_id)
- query: "refund 90112 it runs like garbage"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "r u able to see if toastwitch and KaiZ are on"
  code: |-
    var_1 = friend_get(nick="toastwitch")
    var_2 = friend_get(nick="KaiZ")
- query: "wishlist 1201, 88340 and 7765"
  code: var_1 = wishlist_put(appids=[1201, 88340, 7765])
- query: "disk's full. remove every game over 80 gigs but dont lose my progress"
  code: |-
    var_1 = lib_installed()
    for loop_var in var_1:
        if loop_var.size_gb > 80:
            temp_1 = lib_uninstall(appid=loop_var.appid, keep_saves=True)
- messages:
  - {role: user, content: "buy 31877 and install it on E"}
  - {role: assistant, content: "var_1 = store_buy(appid=31877)\nvar_2 = lib_install(appid=31877, drive=\"E\")"}
  query: |-
    Result of store_buy: {"receipt": "R-55120"}
    Error in lib_install: drive E is not connected; the only drive is C
  code: var_1 = lib_install(appid=31877, drive="C")
- query: "ask u_4410 to join me in whatever i played last"
  code: |-
    var_1 = lib_installed()
    var_2 = party_invite(user_id="u_4410", appid=var_1[0].appid)
- query: "how much is Ironvale II atm"
  code: var_1 = store_app(title="Ironvale II")
- query: "how do i beat the swamp boss in Ironvale"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "invite u_12, u_90 and u_377 to 5150"
  code: |-
    var_1 = party_invite(user_id="u_12", appid=5150)
    var_2 = party_invite(user_id="u_90", appid=5150)
    var_3 = party_invite(user_id="u_377", appid=5150)
- query: "The big sale starts in 9 days and I want to be told when things drop. My boyfriend and I only ever play together on the sofa with pads, so put the five best-selling co-op games that work that way on my wishlist."
  code: |-
    var_1 = store_browse(tags=["coop"], controller=True)
    var_2 = wishlist_put(appids=var_1[0:5])
- query: "i wanna buy a game"
  code: |-
    var_1 = ask_user(question="What is the title of the game?")
    var_2 = store_app(title=var_1)
    var_3 = store_buy(appid=var_2.appid)
- query: "ragequit. delete 6620, saves and all"
  code: var_1 = lib_uninstall(appid=6620, keep_saves=False)
- query: "if mirelle is online pull her into 20488"
  code: |-
    var_1 = friend_get(nick="mirelle")
    if var_1.online:
        temp_1 = party_invite(user_id=var_1.user_id, appid=20488)
- query: "какие игры у меня установлены?"
  code: var_1 = lib_installed()
- query: "download Tiny Orchard, i own it already"
  code: |-
    var_1 = store_app(title="Tiny Orchard")
    var_2 = lib_install(appid=var_1.appid)
- query: "My son is 11 and has been sneaking onto my account after bedtime, I found 6 hours on there from Tuesday night alone. Is there a way to limit play to one hour a day and lock it after 8 pm?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "off with 300, on with 301"
  code: |-
    var_1 = lib_uninstall(appid=300)
    var_2 = lib_install(appid=301)
- messages:
  - {role: user, content: "racing games on linux"}
  - {role: assistant, content: 'var_1 = store_browse(tags=["racing"], os="linux")'}
  query: "only free ones"
  code: var_1 = store_browse(tags=["racing"], under=0.0, os="linux")
- query: "strategy games that cost no more than Crown of Salt does"
  code: |-
    var_1 = store_app(title="Crown of Salt")
    var_2 = store_browse(tags=["strategy"], under=var_1.price)
- query: "treat u_808 to 71455"
  context: "Today is Tuesday 2024-12-24."
  code: var_1 = store_buy(appid=71455, gift_to="u_808")

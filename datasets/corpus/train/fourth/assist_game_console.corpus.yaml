tools:
- name: launchGame
  description: "Start a game."
  parameters:
    title: {type: string, required: true, description: "Game title."}
- name: quitGame
  description: "Close the current game."
  parameters: {}
- name: installGame
  description: "Install a game."
  parameters:
    title: {type: string, required: true, description: "Game title."}
    drive: {type: string, enum: ["internal", "external"], description: "Where to."}
- name: uninstallGame
  description: "Remove a game."
  parameters:
    title: {type: string, required: true, description: "Game title."}
    keepSaves: {type: boolean, description: "Keep save data."}
- name: updateGame
  description: "Update a game."
  parameters:
    title: {type: string, required: true, description: "Game title."}
- name: listLibrary
  description: "List my games."
  parameters:
    sort: {type: string, enum: ["name", "recent", "size"], description: "Order."}
- name: friendsOnline
  description: "See who is online."
  parameters: {}
- name: addFriend
  description: "Send a friend request."
  parameters:
    gamertag: {type: string, required: true, description: "Their handle."}
- name: inviteToParty
  description: "Invite to a party."
  parameters:
    gamertag: {type: string, required: true, description: "Their handle."}
    message: {type: string, description: "A note."}
- name: recordClip
  description: "Save recent gameplay."
  parameters:
    seconds: {type: integer, description: "Default is 30."}
- name: achievements
  description: "Show achievements."
  parameters:
    title: {type: string, description: "Game title."}
    lockedOnly: {type: boolean, description: "Only unearned ones."}
- name: playtime
  description: "Show hours played."
  parameters:
    title: {type: string, description: "Game title."}
- name: redeemCode
  description: "Redeem a code."
  parameters:
    code: {type: string, required: true, description: "The code."}
- name: controllerBattery
  description: "Check the controller's charge."
  parameters: {}
- name: wishlistAdd
  description: "Wishlist a game."
  parameters:
    title: {type: string, required: true, description: "Game title."}
- name: powerOff
  description: "Shut down."
  parameters: {}
requests:
- query: "Fire up Elden Ring."
  code: |-
    var_1 = launchGame(title="Elden Ring")
- query: "Are any of my friends on?"
  code: |-
    var_1 = friendsOnline()
- query: "That was an amazing goal! Clip the last 45 seconds."
  code: |-
    var_1 = recordClip(seconds=45)
- query: "Redeem 7HQ2K-M0XW9-TT4B1 for me."
  code: |-
    var_1 = redeemCode(code="7HQ2K-M0XW9-TT4B1")
- query: "Which achievements am I still missing in Cuphead?"
  code: |-
    var_1 = achievements(title="Cuphead", lockedOnly=True)
- query: "How much time have I sunk into Skyrim?"
  code: |-
    var_1 = playtime(title="Skyrim")
- query: "Send a friend request to l0ne_Heron."
  code: |-
    var_1 = addFriend(gamertag="l0ne_Heron")
- query: "Uninstall Destiny 2 but keep my saves, and install Diablo IV on the external drive."
  code: |-
    var_1 = uninstallGame(title="Destiny 2", keepSaves=True)
    var_2 = installGame(title="Diablo IV", drive="external")
- query: "Update Fortnite, launch it, and invite KitKat77 and z3ph to my party."
  code: |-
    var_1 = updateGame(title="Fortnite")
    var_2 = launchGame(title="Fortnite")
    var_3 = inviteToParty(gamertag="KitKat77")
    var_4 = inviteToParty(gamertag="z3ph")
- query: "List my games by size and add Balatro to my wishlist."
  code: |-
    var_1 = listLibrary(sort="size")
    var_2 = wishlistAdd(title="Balatro")
- query: "Quit the game, check the controller battery and shut down."
  code: |-
    var_1 = quitGame()
    var_2 = controllerBattery()
    var_3 = powerOff()
- query: "Order a replacement controller."
  code: "#Unanswerable_Invalid_Query_Error"

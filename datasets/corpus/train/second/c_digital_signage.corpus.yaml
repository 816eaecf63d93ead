tools:
- name: screensInStore
  description: Screens in a store
  read_only: true
  parameters:
    store: {type: string, required: true, description: Store name}
  returns: {properties: {screens: {type: array, items: {properties: {id: string, portrait: boolean}}}}}
- name: playlistByName
  description: Playlist ID for a name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: nowShowing
  description: What a screen is playing
  read_only: true
  parameters:
    screenId: {type: string, required: true, description: "e.g., scr-001"}
  returns: {properties: {playlistId: string, blank: boolean}}
- name: play
  description: Put a playlist on a screen
  parameters:
    screenId: {type: string, required: true, description: "e.g., scr-001"}
    playlistId: {type: string, required: true, description: "e.g., pl-100"}
    until: {type: string, format: date}
    muted: {type: boolean}
  returns: {type: boolean}
- name: setBrightness
  description: Backlight level
  parameters:
    screenId: {type: string, required: true, description: "e.g., scr-001"}
    level: {type: number, required: true, minimum: 0, maximum: 1}
  returns: {type: boolean}
- name: showBanner
  description: Overlay a line of text
  parameters:
    screenId: {type: string, required: true, description: "e.g., scr-001"}
    text: {type: string, required: true}
    position: {enum: [top, center, bottom]}
    seconds: {type: integer}
  returns: {properties: {bannerId: string}}
- name: archivePlaylist
  description: Shelve a playlist for later reuse
  parameters:
    playlistId: {type: string, required: true, description: "e.g., pl-100"}
  returns: {type: boolean}
- name: deletePlaylist
  description: Remove a playlist permanently
  parameters:
    playlistId: {type: string, required: true, description: "e.g., pl-100"}
  returns: {type: boolean}
requests:
- query: "Run Spring Sale on scr-418."
  code: |-
    var_1 = playlistByName(name="Spring Sale")
    var_2 = play(screenId="scr-418", playlistId=var_1)
- query: "Run pl-672 on scr-418."
  code: var_1 = play(screenId="scr-418", playlistId="pl-672")
- query: "scr-93 to 70% brightness"
  code: var_1 = setBrightness(screenId="scr-93", level=0.7)
- query: "scr-93 to full brightness"
  code: var_1 = setBrightness(screenId="scr-93", level=1.0)
- query: "Christmas is over and pl-254 keeps coming up at the top of everyone's list, which is how it ended up in a window in February last year. Put it away until next December."
  code: var_1 = archivePlaylist(playlistId="pl-254")
- query: "Christmas is over and pl-254 uses a song whose licence has run out, which is how we ended up with a lawyer's letter last year. Get rid of it for good."
  code: var_1 = deletePlaylist(playlistId="pl-254")
- query: "Flash \"Till 4 now open\" on scr-506 for 2 minutes."
  code: var_1 = showBanner(screenId="scr-506", text="Till 4 now open", seconds=120)
- query: "Flash \"Till 4 now open\" on scr-506."
  code: var_1 = showBanner(screenId="scr-506", text="Till 4 now open")
- query: "pl-839 on all of the screens in Leeds Arcade"
  code: |-
    var_1 = screensInStore(store="Leeds Arcade")
    for loop_var in var_1.screens:
        temp_1 = play(screenId=loop_var.id, playlistId="pl-839")
- query: "pl-839 on any of the screens in Leeds Arcade that are portrait"
  code: |-
    var_1 = screensInStore(store="Leeds Arcade")
    for loop_var in var_1.screens:
        if loop_var.portrait:
            temp_1 = play(screenId=loop_var.id, playlistId="pl-839")
- query: "Show \"Closing at 6\" along the lower edge of scr-77."
  code: var_1 = showBanner(screenId="scr-77", text="Closing at 6", position="bottom")
- query: "Show \"Closing at 6\" bang in the middle of scr-77."
  code: var_1 = showBanner(screenId="scr-77", text="Closing at 6", position="center")
- query: "Keep pl-315 on scr-260 until Sunday."
  context: "Today is Thursday 2024-11-28."
  code: var_1 = play(screenId="scr-260", playlistId="pl-315", until="2024-12-01")
- query: "Keep pl-315 on scr-260 until tomorrow."
  context: "Today is Thursday 2024-11-28."
  code: var_1 = play(screenId="scr-260", playlistId="pl-315", until="2024-11-29")
- query: "What's playing on scr-641?"
  code: var_1 = nowShowing(screenId="scr-641")
- query: "Change what's playing on scr-641."
  code: |-
    var_1 = ask_user(question="What is the playlist id?")
    var_2 = play(screenId="scr-641", playlistId=var_1)
- query: "We're trying a quiet hour for customers who find the shop overwhelming, and scr-182 by the entrance is the worst offender. Switch it to pl-47 with no sound, and dim it to 30 percent."
  code: |-
    var_1 = play(screenId="scr-182", playlistId="pl-47", muted=True)
    var_2 = setBrightness(screenId="scr-182", level=0.3)
- query: "We're trying a quiet hour for customers who find the shop overwhelming, and scr-182 by the entrance is the worst offender. Switch it to pl-47 with no sound."
  code: var_1 = play(screenId="scr-182", playlistId="pl-47", muted=True)
- query: "Add the new video to pl-728."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Add pl-728 to the archive."
  code: var_1 = archivePlaylist(playlistId="pl-728")
- query: "If scr-355 is blank, start pl-906 on it."
  code: |-
    var_1 = nowShowing(screenId="scr-355")
    if var_1.blank:
        temp_1 = play(screenId="scr-355", playlistId="pl-906")
- query: "scr-355 is blank, start pl-906 on it."
  code: var_1 = play(screenId="scr-355", playlistId="pl-906")
- query: "Which screens does Cork Quay have?"
  code: var_1 = screensInStore(store="Cork Quay")
- query: "How many people looked at the screens in Cork Quay?"
  code: "#Unanswerable_Invalid_Query_Error"

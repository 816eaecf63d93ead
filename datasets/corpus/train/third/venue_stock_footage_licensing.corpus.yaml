tools:
- name: search_clips
  description: "Returns a list of clip IDs, best match first. All filters are optional; leave them out to see everything."
  read_only: true
  parameters:
    q: {type: string, required: true}
    angle: {enum: [ground, aerial, underwater, macro]}
    min_seconds: {type: integer}
    people: {type: boolean, description: Whether people appear}
    slow_motion: {type: boolean}
- name: board_id
  description: Returns the ID of the existing board with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: board_create
  description: Makes an empty board and returns its ID.
  parameters:
    name: {type: string, required: true}
- name: board_clips
  description: Returns the list of clip IDs on a board.
  read_only: true
  parameters:
    board: {type: string, required: true, description: "Board ID, e.g. b_51"}
- name: board_pin
  parameters:
    board: {type: string, required: true}
    clips: {type: array, items: {type: string}, required: true}
- name: board_share
  parameters:
    board: {type: string, required: true}
    email: {type: string, required: true}
    can_edit: {type: boolean}
- name: get_comp
  description: Free watermarked preview of one clip.
  parameters:
    clip: {type: string, required: true}
- name: buy_licence
  description: Pay for the right to use one clip. Not refundable.
  parameters:
    clip: {type: string, required: true}
    use: {enum: [internal, web, broadcast, cinema], required: true}
    territory: {type: string, description: Two-letter ISO country code}
    months: {type: integer}
requests:
- query: "Save the top five hits for glacier calving onto my Climate Doc board"
  code: |-
    var_1 = search_clips(q="glacier calving")
    var_2 = board_id(name="Climate Doc")
    var_3 = board_pin(board=var_2, clips=var_1[0:5])
- query: "cl-8812 for Swiss telly, two years"
  code: var_1 = buy_licence(clip="cl-8812", use="broadcast", territory="CH", months=24)
- query: "The client has finally signed off after 5 rounds of changes, so we can stop using the watermarked versions. Pay for everything on Autumn Promo; it's only going on their YouTube channel."
  code: |-
    var_1 = board_id(name="Autumn Promo")
    var_2 = board_clips(board=var_1)
    for loop_var in var_2:
        temp_1 = buy_licence(clip=loop_var, use="web")
- query: "get my money back on cl-8812"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "New board called Night Trains with cl-4 and cl-19 on it, and let d'angelo.cuts@example.org look but not touch"
  code: |-
    var_1 = board_create(name="Night Trains")
    var_2 = board_pin(board=var_1, clips=["cl-4", "cl-19"])
    var_3 = board_share(board=var_1, email="d'angelo.cuts@example.org", can_edit=False)
- query: "rice terraces seen from a helicopter, half a minute or more, nobody in shot, real-time speed"
  code: var_1 = search_clips(q="rice terraces", angle="aerial", min_seconds=30, people=False, slow_motion=False)
- messages:
  - {role: user, content: "Make a board Deserts and pin cl 77"}
  - role: assistant
    content: |-
      var_1 = board_create(name="Deserts")
      var_2 = board_pin(board=var_1, clips=["cl 77"])
  query: |-
    Result of board_create: "b_640"
    Error in board_pin: unknown clip 'cl 77'; IDs look like cl-123
  code: var_1 = board_pin(board="b_640", clips=["cl-77"])
- query: "just want to try cl-301 in the edit; cl-302 is definite, for the staff training video"
  code: |-
    var_1 = get_comp(clip="cl-301")
    var_2 = buy_licence(clip="cl-302", use="internal")
- query: "buy cl-555 for Japan"
  code: |-
    var_1 = ask_user(question="What is the use?")
    var_2 = buy_licence(clip="cl-555", use=var_1, territory="JP")
- query: "what did I put in Opening Titles?"
  code: |-
    var_1 = board_id(name="Opening Titles")
    var_2 = board_clips(board=var_1)
- query: "rough copies of all of b_12"
  code: |-
    var_1 = board_clips(board="b_12")
    for loop_var in var_1:
        temp_1 = get_comp(clip=loop_var)
- query: "find me some upbeat ukulele music for the voiceover bed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Copy what's on Maybes over to Final Picks"
  code: |-
    var_1 = board_id(name="Maybes")
    var_2 = board_clips(board=var_1)
    var_3 = board_id(name="Final Picks")
    var_4 = board_pin(board=var_3, clips=var_2)
- messages:
  - {role: user, content: "clips of manta rays"}
  - {role: assistant, content: 'var_1 = search_clips(q="manta rays")'}
  context: 'Result of search_clips: ["cl-910", "cl-47", "cl-2206"]'
  query: "second one, for our feature's theatrical run in Brazil"
  code: var_1 = buy_licence(clip="cl-47", use="cinema", territory="BR")
- query: "contents of b_7"
  code: var_1 = board_clips(board="b_7")
- query: "If there's any extreme close-up footage of snowflakes, grab a preview of the best one."
  code: |-
    var_1 = search_clips(q="snowflakes", angle="macro")
    if len(var_1) > 0:
        temp_1 = get_comp(clip=var_1[0])
- query: "My editor should be able to change things on Food Reel"
  code: |-
    var_1 = board_id(name="Food Reel")
    var_2 = ask_user(question="What is the email address?")
    var_3 = board_share(board=var_1, email=var_2, can_edit=True)
- query: "surfers, once from above and once from below the surface"
  code: |-
    var_1 = search_clips(q="surfers", angle="aerial")
    var_2 = search_clips(q="surfers", angle="underwater")
- query: "Stabilise cl-47 and grade it warmer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cl-1, cl-60, cl-602 → b_90"
  code: var_1 = board_pin(board="b_90", clips=["cl-1", "cl-60", "cl-602"])
- messages:
  - {role: user, content: "share b_3 with ola@example.com"}
  - {role: assistant, content: 'var_1 = board_share(board="b_3", email="ola@example.com")'}
  query: "she needs City Lights too"
  code: |-
    var_1 = board_id(name="City Lights")
    var_2 = board_share(board=var_1, email="ola@example.com")
- query: "Send b_28 to j.müller@example.net, only if it has at least 8 clips by now"
  code: |-
    var_1 = board_clips(board="b_28")
    if len(var_1) >= 8:
        temp_1 = board_share(board="b_28", email="j.müller@example.net")
- query: "License the best slo-mo match for popcorn popping, Instagram, half a year"
  code: |-
    var_1 = search_clips(q="popcorn popping", slow_motion=True)
    var_2 = buy_licence(clip=var_1[0], use="web", months=6)
- query: "Everything you have on tuk-tuks, into a fresh board named Bangkok B-roll"
  code: |-
    var_1 = search_clips(q="tuk-tuks")
    var_2 = board_create(name="Bangkok B-roll")
    var_3 = board_pin(board=var_2, clips=var_1)

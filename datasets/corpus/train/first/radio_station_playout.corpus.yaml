tools:
- name: lib_q
  description: Query the audio library. Best match first.
  read_only: true
  parameters:
    title: {type: string}
    artist: {type: string}
    cls: {enum: [music, jingle, advert, promo], description: Class of audio}
    max_s: {type: integer, description: Longest duration in seconds}
  returns: {type: array, items: {properties: {cart: integer, secs: integer, explicit: boolean}}}
- name: show_q
  description: Next edition of a named programme.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {log: string, host: string, gap_s: integer}}
- name: log_rd
  description: Read a programme's running order.
  read_only: true
  parameters:
    log: {type: string, required: true}
  returns: {properties: {events: {type: array, items: {properties: {ev: string, cart: integer, explicit: boolean}}}}}
- name: log_ins
  description: Insert a cart (one piece of audio) into a running order.
  parameters:
    log: {type: string, required: true}
    cart: {type: integer, required: true}
    pos: {enum: [top, next, end], default: end}
    xfade_ms: {type: integer, description: Crossfade in milliseconds}
- name: log_rm
  description: Remove an event from a running order.
  parameters:
    ev: {type: string, required: true}
- name: cart_emb
  description: Embargo a cart so that it cannot be aired.
  parameters:
    cart: {type: integer, required: true}
    until: {type: string, format: date}
- name: onair
  description: What is going out now.
  read_only: true
  parameters: {}
  returns: {properties: {log: string, cart: integer, artist: string}}
- name: rds_txt
  description: Set the scrolling text on listeners' radios.
  parameters:
    txt: {type: string, required: true}
    mins: {type: integer, description: How long it stays up}
requests:
- query: "caller wants Paper Lanterns by Mira Sol, play it next"
  code: |-
    var_1 = lib_q(title="Paper Lanterns", artist="Mira Sol")
    var_2 = onair()
    var_3 = log_ins(log=var_2.log, cart=var_1[0].cart, pos="next")
- query: "need a jingle, half a minute tops"
  code: var_1 = lib_q(cls="jingle", max_s=30)
- query: "We were fined 8,000 last year for a swear word at ten past eight and I don't intend to repeat the experience. Go through the next Breakfast Club and take out anything flagged as explicit."
  code: |-
    var_1 = show_q(name="Breakfast Club")
    var_2 = log_rd(log=var_1.log)
    for loop_var in var_2.events:
        if loop_var.explicit:
            temp_1 = log_rm(ev=loop_var.ev)
- query: "how many listeners did we have last quarter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "scroll \"A38 closed both ways\" for the next two hours"
  code: var_1 = rds_txt(txt="A38 closed both ways", mins=120)
- query: "open L-0412 with 7001 and close it with 7002"
  code: |-
    var_1 = log_ins(log="L-0412", cart=7001, pos="top")
    var_2 = log_ins(log="L-0412", cart=7002, pos="end")
- query: "Late Jazz is running short. Find a promo that fits the hole and add it."
  code: |-
    var_1 = show_q(name="Late Jazz")
    var_2 = lib_q(cls="promo", max_s=var_1.gap_s)
    var_3 = log_ins(log=var_1.log, cart=var_2[0].cart)
- query: "Nothing by Vince Harrow goes out until 1 March 2026."
  code: |-
    var_1 = lib_q(artist="Vince Harrow")
    for loop_var in var_1:
        temp_1 = cart_emb(cart=loop_var.cart, until="2026-03-01")
- query: "this track is skipping, block it from ever playing again"
  code: |-
    var_1 = onair()
    var_2 = cart_emb(cart=var_1.cart)
- query: "change the radio text"
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = rds_txt(txt=var_1)
- messages:
  - {role: user, content: "versions of Cold Engine?"}
  - {role: assistant, content: var_1 = lib_q(title="Cold Engine")}
  context: 'Result of lib_q: [{"cart": 3310, "secs": 262, "explicit": true}, {"cart": 3311, "secs": 198, "explicit": false}]'
  query: "clean one into L-0950"
  code: var_1 = log_ins(log="L-0950", cart=3311)
- query: "Switch to the backup transmitter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The carpet warehouse has paid for four plays of their advert, cart 8120, during L-1130, at 45 pounds a time. Sales forgot to schedule any of them. Put it in that many times."
  code: |-
    for loop_var in range(4):
        temp_1 = log_ins(log="L-1130", cart=8120)
- query: "what's this song"
  code: var_1 = onair()
- query: "kill E-19 and E-23"
  code: |-
    var_1 = log_rm(ev="E-19")
    var_2 = log_rm(ev="E-23")
- query: "what else have we got by whoever's playing now"
  code: |-
    var_1 = onair()
    var_2 = lib_q(artist=var_1.artist)
- query: "5540 up next in L-0700, blend it over a second and a half"
  code: var_1 = log_ins(log="L-0700", cart=5540, pos="next", xfade_ms=1500)
- query: "if Drivetime has more than 3 minutes unfilled add cart 2204"
  code: |-
    var_1 = show_q(name="Drivetime")
    if var_1.gap_s > 180:
        temp_1 = log_ins(log=var_1.log, cart=2204)
- query: "bleep the second verse of cart 3310"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's presenting Farm Hour, and who's got Sunday Requests?"
  code: |-
    var_1 = show_q(name="Farm Hour")
    var_2 = show_q(name="Sunday Requests")
- query: "drop the very first item from L-0615"
  code: |-
    var_1 = log_rd(log="L-0615")
    var_2 = log_rm(ev=var_1.events[0].ev)
- messages:
  - {role: user, content: "Hold back a cart until 2025-06-13"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the cart number?\")\nvar_2 = cart_emb(cart=var_1, until=\"2025-06-13\")"}
  query: "it's 9045"
  code: var_1 = cart_emb(cart=9045, until="2025-06-13")
- query: "The label sent the new single, cart 6618, to 30 stations a week early by mistake, and they've begged all of us to sit on it until this Friday. Make sure nobody here can play it before then."
  context: "Today is Monday 2028-05-08."
  code: var_1 = cart_emb(cart=6618, until="2028-05-12")
- query: "let me see the running order for Folk Roots"
  code: |-
    var_1 = show_q(name="Folk Roots")
    var_2 = log_rd(log=var_1.log)

tools:
- name: archer
  description: Look a member up by name.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {card: string, draw_lb: integer, junior: boolean}}
- name: whoami
  read_only: true
  returns: {properties: {card: string, draw_lb: integer}}
- name: take-target
  description: Reserve a target on the field.
  parameters:
    card: {type: string, required: true, description: "Membership card, e.g. A207"}
    date: {type: string, format: date, required: true}
    metres: {type: integer}
    face_cm: {type: integer, enum: [40, 60, 80, 122]}
    guests: {type: integer}
    supervised: {type: boolean, description: A coach is present}
- name: put-score
  description: Enter a finished round in the club records.
  parameters:
    card: {type: string, required: true}
    total: {type: integer, required: true}
    arrows: {type: integer}
    bow: {enum: [recurve, compound, longbow, barebow]}
    competition: {type: boolean, description: False for practice}
- name: scores
  description: "An archer's rounds, highest first."
  read_only: true
  parameters:
    card: {type: string, required: true}
    year: {type: integer}
  returns: {type: array, items: {properties: {round_id: string, total: integer}}}
- name: claim-badge
  description: Send a round to the national body for an award.
  parameters:
    round_id: {type: string, required: true}
- name: rack
  description: Club bows that are free to borrow.
  read_only: true
  parameters:
    max_lb: {type: integer}
    hand: {enum: [right, left]}
  returns: {type: array, items: {type: integer}, description: Bow numbers}
- name: bow-out
  parameters:
    bow_no: {type: integer, required: true}
    card: {type: string, required: true}
- name: bow-in
  description: A borrowed bow is back.
  parameters:
    bow_no: {type: integer, required: true}
requests:
- query: "A114 shot 512 off five dozen, the one with pulleys, just practice"
  code: var_1 = put-score(card="A114", total=512, arrows=60, bow="compound", competition=False)
- query: "how did I do in 2024"
  code: |-
    var_1 = whoami()
    var_2 = scores(card=var_1.card, year=2024)
- query: "17's on its peg again"
  code: var_1 = bow-in(bow_no=17)
- query: "Find Tamsin Achterberg a club bow no heavier than what she draws and sign it out to her"
  code: |-
    var_1 = archer(q="Tamsin Achterberg")
    var_2 = rack(max_lb=var_1.draw_lb)
    var_3 = bow-out(bow_no=var_2[0], card=var_1.card)
- query: "What sight mark should I use at 70 metres?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My two cousins are over from Canada for 10 days and want to watch me shoot and maybe have a go. Could I have a target on Sunday at 30 metres with the biggest face you do? They'd come as my guests, and we'd want a coach there."
  context: "Today is Thursday 2025-07-17. The user's card is A66."
  code: var_1 = take-target(card="A66", date="2025-07-20", metres=30, face_cm=122, guests=2, supervised=True)
- query: "Put in for a badge with every A390 round over 550."
  code: |-
    var_1 = scores(card="A390")
    for loop_var in var_1:
        if loop_var.total > 550:
            temp_1 = claim-badge(round_id=loop_var.round_id)
- query: "Record Hugo Lindqvist's longbow round"
  code: |-
    var_1 = archer(q="Hugo Lindqvist")
    var_2 = ask_user(question="What is the total score?")
    var_3 = put-score(card=var_1.card, total=var_2, bow="longbow")
- messages:
  - {role: user, content: "A8 returns bow 3 and takes 12"}
  - {role: assistant, content: "var_1 = bow-in(bow_no=3)\nvar_2 = bow-out(bow_no=12, card=\"A8\")"}
  query: "Result of bow-in: null\nError in bow-out: bow 12 is being restrung; its twin is bow 13"
  code: var_1 = bow-out(bow_no=13, card="A8")
- query: "anything for a southpaw, 24 pounds tops?"
  code: var_1 = rack(max_lb=24, hand="left")
- query: "From the county match: A21 588, A35 561"
  code: |-
    var_1 = put-score(card="A21", total=588, competition=True)
    var_2 = put-score(card="A35", total=561, competition=True)
- query: "I typed 588 for A21 and it should be 558, delete that round"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Leila Farouk would like a target on 4 April 2026. I can never remember whether she has turned 18 yet. If she's still a junior it has to be with a coach, and if not, put her down as shooting without one."
  code: |-
    var_1 = archer(q="Leila Farouk")
    if var_1.junior:
        temp_1 = take-target(card=var_1.card, date="2026-04-04", supervised=True)
    else:
        temp_2 = take-target(card=var_1.card, date="2026-04-04", supervised=False)
- query: "R-5519 qualifies, send it off"
  code: var_1 = claim-badge(round_id="R-5519")
- query: "I'm walking off with number 6"
  code: |-
    var_1 = whoami()
    var_2 = bow-out(bow_no=6, card=var_1.card)
- messages:
  - {role: user, content: "A50, 18 metres, 2 Dec 2025"}
  - {role: assistant, content: 'var_1 = take-target(card="A50", date="2025-12-02", metres=18)'}
  query: "oh and what's free to borrow?"
  code: var_1 = rack()
- query: "A19 and A20 each want a 50m target on both 7 and 8 June 2025"
  code: |-
    var_1 = take-target(card="A19", date="2025-06-07", metres=50)
    var_2 = take-target(card="A19", date="2025-06-08", metres=50)
    var_3 = take-target(card="A20", date="2025-06-07", metres=50)
    var_4 = take-target(card="A20", date="2025-06-08", metres=50)
- query: "target for A301 at 70"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = take-target(card="A301", date=var_1, metres=70)
- query: "Submit Oskar Nyberg's personal best for an award"
  code: |-
    var_1 = archer(q="Oskar Nyberg")
    var_2 = scores(card=var_1.card)
    var_3 = claim-badge(round_id=var_2[0].round_id)
- query: "Can I buy a dozen arrows through the club?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my rounds from last year please"
  context: "Today is Saturday 2026-02-14. The user's card is A412."
  code: var_1 = scores(card="A412", year=2025)
- messages:
  - {role: user, content: "A77's rounds"}
  - {role: assistant, content: 'var_1 = scores(card="A77")'}
  context: 'Result of scores: [{"round_id": "R-901", "total": 604}, {"round_id": "R-644", "total": 571}]'
  query: "the 571 never got its badge, do that"
  code: var_1 = claim-badge(round_id="R-644")
- query: "beginners have handed back 2, 9 and 14"
  code: |-
    var_1 = bow-in(bow_no=2)
    var_2 = bow-in(bow_no=9)
    var_3 = bow-in(bow_no=14)
- query: "I'm running the taster evening under card A1 and need four right-handed bows; sign out the first four on the rack."
  code: |-
    var_1 = rack(hand="right")
    for loop_var in var_1[0:4]:
        temp_1 = bow-out(bow_no=loop_var, card="A1")

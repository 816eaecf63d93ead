tools:
- name: card_new
  parameters:
    column: {type: string, required: true, description: Column name}
    title: {type: string, required: true}
    due: {type: string, format: date}
    colours: {type: array, items: {enum: [red, orange, green, blue, purple]}}
  returns: {type: integer, description: Card number}
- name: card_find
  description: Number of the card with a title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: integer}
- name: card_show
  read_only: true
  parameters:
    card: {type: integer, required: true}
  returns: {properties: {title: string, column: string, members: "list[string]", steps_left: "list[string]"}}
- name: card_move
  parameters:
    card: {type: integer, required: true}
    column: {type: string, required: true}
    place: {enum: [top, bottom]}
- name: card_join
  description: Put a member on a card.
  parameters:
    card: {type: integer, required: true}
    username: {type: string, required: true, description: Without the at sign}
- name: card_due
  parameters:
    card: {type: integer, required: true}
    due: {type: string, format: date, required: true}
- name: card_archive
  description: Hide a card. It can be brought back.
  parameters:
    card: {type: integer, required: true}
- name: card_erase
  description: Remove a card beyond recovery.
  parameters:
    card: {type: integer, required: true}
- name: steps_add
  description: Add checklist items.
  parameters:
    card: {type: integer, required: true}
    steps: {type: "list[string]", required: true}
- name: step_tick
  parameters:
    card: {type: integer, required: true}
    step: {type: string, required: true}
- name: column_cards
  description: Card numbers from top to bottom.
  read_only: true
  parameters:
    column: {type: string, required: true}
  returns: {type: array, items: {type: integer}}
- name: column_limit
  description: Set the most cards a column may hold.
  parameters:
    column: {type: string, required: true}
    max: {type: integer, required: true}
- name: my_username
  read_only: true
  returns: {type: string}
requests:
- query: "\"Renew domain\" in To Do, red, for the last day of this month"
  context: "Today is Wednesday 2025-06-11."
  code: var_1 = card_new(column="To Do", title="Renew domain", due="2025-06-30", colours=["red"])
- query: "I'll take the top card in Ready"
  code: |-
    var_1 = column_cards(column="Ready")
    var_2 = my_username()
    var_3 = card_join(card=var_1[0], username=var_2)
- query: "Done has got so long that it takes 10 seconds to load. Clear it out, but I may want to dig some of them up for the annual report, so nothing irreversible."
  code: |-
    var_1 = column_cards(column="Done")
    for loop_var in var_1:
        temp_1 = card_archive(card=loop_var)
- query: "Attach the floor plan PDF to card 52"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "@moana and @erik onto 118"
  code: |-
    var_1 = card_join(card=118, username="moana")
    var_2 = card_join(card=118, username="erik")
- query: "We keep starting things and finishing none. No more than four in Doing from now on."
  code: var_1 = column_limit(column="Doing", max=4)
- query: "Make a card Office move in Planning with a checklist: Book van, Label boxes, Redirect post"
  code: |-
    var_1 = card_new(column="Planning", title="Office move")
    var_2 = steps_add(card=var_1, steps=["Book van", "Label boxes", "Redirect post"])
- query: "Somebody pasted a customer's bank details into card 907. It has to be gone completely, not just hidden."
  code: var_1 = card_erase(card=907)
- query: "If nothing's left on 64's checklist, move it to Shipped."
  code: |-
    var_1 = card_show(card=64)
    if len(var_1.steps_left) == 0:
        temp_1 = card_move(card=64, column="Shipped")
- query: "give 230 a deadline"
  code: |-
    var_1 = ask_user(question="What is the due date?")
    var_2 = card_due(card=230, due=var_1)
- query: "Fix signage has become urgent, I want it first in This Week"
  code: |-
    var_1 = card_find(title="Fix signage")
    var_2 = card_move(card=var_1, column="This Week", place="top")
- query: "Rename the Backlog column to Someday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "check off Get quotes on card 15"
  code: var_1 = step_tick(card=15, step="Get quotes")
- query: "Ideas: \"Loyalty stamps\", \"Sunday opening\", \"Staff picks shelf\", a card each"
  code: |-
    var_1 = card_new(column="Ideas", title="Loyalty stamps")
    var_2 = card_new(column="Ideas", title="Sunday opening")
    var_3 = card_new(column="Ideas", title="Staff picks shelf")
- query: "I did the whole of card 41 on the train without ticking anything as I went, and now it looks as though I haven't begun. Mark all its remaining items as complete."
  code: |-
    var_1 = card_show(card=41)
    for loop_var in var_1.steps_left:
        temp_1 = step_tick(card=41, step=loop_var)
- messages:
  - {role: user, content: "show 77"}
  - {role: assistant, content: "var_1 = card_show(card=77)"}
  context: 'Result of card_show: {"title": "Spring catalogue", "column": "Doing", "members": ["ines"], "steps_left": ["Proofread prices", "Send to printer"]}'
  query: "the proofreading's finished"
  code: var_1 = step_tick(card=77, step="Proofread prices")
- query: "what's in Waiting"
  code: var_1 = column_cards(column="Waiting")
- query: "Put 88 in whichever column 90 is in."
  code: |-
    var_1 = card_show(card=90)
    var_2 = card_move(card=88, column=var_1.column)
- query: "How long do cards spend in Review on average?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "12 is due 1 March 2027; 13 can be archived"
  code: |-
    var_1 = card_due(card=12, due="2027-03-01")
    var_2 = card_archive(card=13)
- query: "Card 305 isn't going to happen for ages, and it depresses me to see it every morning. Send it to the very end of Later."
  code: var_1 = card_move(card=305, column="Later", place="bottom")
- query: "who's on the Annual stocktake card?"
  code: |-
    var_1 = card_find(title="Annual stocktake")
    var_2 = card_show(card=var_1)
- query: "add Ask legal to the checklist of 19"
  code: var_1 = steps_add(card=19, steps=["Ask legal"])
- messages:
  - {role: user, content: "Create Fix till in Doing and put dara on it"}
  - role: assistant
    content: |-
      var_1 = card_new(column="Doing", title="Fix till")
      var_2 = card_join(card=var_1, username="dara")
  query: "Result of card_new: 412\nError in card_join: unknown member dara. Members: dara_k, ines, erik"
  code: var_1 = card_join(card=412, username="dara_k")

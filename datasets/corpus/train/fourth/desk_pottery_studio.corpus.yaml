tools:
- name: member_id
  description: "Look up a member."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Member ID, e.g. M-18"}
- name: pots_list
  description: "List pots on the shelves."
  parameters:
    stage: {enum: [greenware, bisqued, glazed]}
    member: {type: string, description: "Member ID"}
    clay: {enum: [stoneware, porcelain, earthenware]}
  returns: {type: array, items: {properties: {id: string, days: integer}}}
- name: firing_find
  description: "The firing already planned for a day."
  parameters:
    date: {type: string, format: date, required: true}
  returns: {type: string, description: "Firing ID, e.g. FR-4"}
- name: firing_plan
  description: "Plan a new firing."
  parameters:
    date: {type: string, format: date, required: true}
    kind: {enum: [bisque, glaze, raku], required: true}
    cone: {type: string}
    soak_minutes: {type: integer, description: "Hold at top temperature"}
  returns: {type: string, description: "Firing ID"}
- name: firing_load
  description: "Put a pot in a firing."
  parameters:
    firing: {type: string, required: true}
    pot: {type: string, required: true}
- name: pot_shelve
  description: "Move a pot to the lost-and-found shelf."
  parameters:
    pot: {type: string, required: true}
- name: pot_discard
  description: "Throw a pot away."
  parameters:
    pot: {type: string, required: true}
- name: clay_sell
  description: "Sell clay to a member."
  parameters:
    member: {type: string, required: true}
    clay: {enum: [stoneware, porcelain, earthenware], required: true}
    grams: {type: integer, required: true}
requests:
- query: "glaze firing 2026-04-09 cone 6, quarter hr hold"
  code: |-
    var_1 = firing_plan(date="2026-04-09", kind="glaze", cone="6", soak_minutes=15)
- query: "Schedule a glaze firing for April 9, 2026."
  code: |-
    var_1 = firing_plan(date="2026-04-09", kind="glaze")
- query: "The 10 beginners made about 40 bowls between them and Hilde says they'll be bone dry by next week. Set up a biscuit firing for the last day of September."
  context: "Today is Tuesday 2026-09-22."
  code: |-
    var_1 = firing_plan(date="2026-09-30", kind="bisque")
- query: "anything firing tmrw?"
  context: "Today is Tuesday 2026-09-22."
  code: |-
    var_1 = firing_find(date="2026-09-23")
- query: "Put P-212 into the firing we have on Thursday."
  context: "Today is Monday 2026-06-01."
  code: |-
    var_1 = firing_find(date="2026-06-04")
    var_2 = firing_load(firing=var_1, pot="P-212")
- query: "all glazed porcelain into FR-9"
  code: |-
    var_1 = pots_list(stage="glazed", clay="porcelain")
    for loop_var in var_1:
        temp_1 = firing_load(firing="FR-9", pot=loop_var.id)
- query: "Nadia Roth has a stall at the fair on the 18th and she's panicking, she's been here until 10 every night. Load all her raw, unfired pieces into FR-12."
  code: |-
    var_1 = member_id(name="Nadia Roth")
    var_2 = pots_list(stage="greenware", member=var_1)
    for loop_var in var_2:
        temp_1 = firing_load(firing="FR-12", pot=loop_var.id)
- query: "Move bisqued pots that have sat for over 60 days to lost and found."
  code: |-
    var_1 = pots_list(stage="bisqued")
    for loop_var in var_1:
        if loop_var.days > 60:
            temp_1 = pot_shelve(pot=loop_var.id)
- query: "P-88 no name on it, set aside"
  code: |-
    var_1 = pot_shelve(pot="P-88")
- query: "P-88 blew up, bin"
  code: |-
    var_1 = pot_discard(pot="P-88")
- query: "Sell Tom Iwata 12.5 kg of stoneware."
  code: |-
    var_1 = member_id(name="Tom Iwata")
    var_2 = clay_sell(member=var_1, clay="stoneware", grams=12500)
- query: "M-7 is making 6 planters for her mother's porch and a tiny teapot for herself, if her wrist holds up. She took 5 kilos of terracotta and half a kilo of porcelain."
  code: |-
    var_1 = clay_sell(member="M-7", clay="earthenware", grams=5000)
    var_2 = clay_sell(member="M-7", clay="porcelain", grams=500)
- query: "M-31 bought some porcelain."
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = clay_sell(member="M-31", clay="porcelain", grams=var_1)
- query: "Is the celadon glaze food safe?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Wheel 5 is making that grinding noise again, and Bruno's class of 8 starts at 6. Can you mark it out of order?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "M-2's pots"}
  - role: assistant
    content: |-
      var_1 = pots_list(member="M-2")
  query: "just the once-fired"
  code: |-
    var_1 = pots_list(stage="bisqued", member="M-2")
- messages:
  - {role: user, content: "Plan a raku firing on 2026-07-18."}
  - role: assistant
    content: |-
      var_1 = firing_plan(date="2026-07-18", kind="raku")
  query: "P-5 and P-6 go in"
  context: "Result of firing_plan: \"FR-27\""
  code: |-
    var_1 = firing_load(firing="FR-27", pot="P-5")
    var_2 = firing_load(firing="FR-27", pot="P-6")
- query: "Plan a bisque for May 5, 2026 at cone 04 and a glaze firing three days later."
  code: |-
    var_1 = firing_plan(date="2026-05-05", kind="bisque", cone="04")
    var_2 = firing_plan(date="2026-05-08", kind="glaze")
- query: "Old Mr. Haas stopped by for the first time in 9 months and can't remember what he left with us. His first name is Emil, so Emil Haas. What's on the shelves of his?"
  code: |-
    var_1 = member_id(name="Emil Haas")
    var_2 = pots_list(member=var_1)
- query: "I cleared out the damp room, which took 2 hours and most of my patience. P-140 has cracked right through and can be thrown out, but P-141 is rather nice and somebody may come back for it, so lost and found."
  code: |-
    var_1 = pot_discard(pot="P-140")
    var_2 = pot_shelve(pot="P-141")
- query: "P-300 -> FR-15"
  code: |-
    var_1 = firing_load(firing="FR-15", pot="P-300")
- query: "There's nothing on the kiln calendar for August 22, 2026, and Hilde's 3 visitors from Kyoto would love to watch something dramatic. Add a raku firing then and put P-77 in it."
  code: |-
    var_1 = firing_plan(date="2026-08-22", kind="raku")
    var_2 = firing_load(firing=var_1, pot="P-77")
- query: "What is Cora Bly's member number?"
  code: |-
    var_1 = member_id(name="Cora Bly")
- query: "Bruno thinks the last 25 bags from the supplier were contaminated, he found bits of plaster in 2 of them. Show me all the stoneware pots so we can check."
  code: |-
    var_1 = pots_list(clay="stoneware")

tools:
- name: lexicon.etymology
  description: Trace where an English word comes from.
  parameters:
    word: {type: string, required: true, description: The word to be traced.}
    part_of_speech: {enum: [noun, verb, adjective], description: "The word class, for words that have several."}
    with_first_use: {type: boolean, description: Whether to give the earliest known quotation.}
- name: volcano.eruptions
  description: List the recorded eruptions of a volcano.
  parameters:
    volcano: {type: string, required: true, description: The name of the volcano.}
    after_year: {type: integer, description: Only eruptions after this year are listed.}
    min_vei: {type: integer, minimum: 0, maximum: 8, description: The lowest explosivity index to include.}
- name: bill.split_evenly
  description: Divide a restaurant bill among diners.
  parameters:
    total: {type: number, required: true, description: The sum on the bill.}
    people: {type: integer, required: true, description: The number of diners.}
    tip_percent: {type: number, default: 0, description: The tip to add in percent.}
requests:
- query: "186.40 between me and four friends, plus 12.5% for the waiter"
  code: var_1 = bill.split_evenly(total=186.4, people=5, tip_percent=12.5)
- query: "My hazard report covers Etna, Hekla and Merapi. For each I need the outbursts after 1900 that rated 3 or more for explosivity."
  code: |-
    var_1 = volcano.eruptions(volcano="Etna", after_year=1900, min_vei=3)
    var_2 = volcano.eruptions(volcano="Hekla", after_year=1900, min_vei=3)
    var_3 = volcano.eruptions(volcano="Merapi", after_year=1900, min_vei=3)
- query: How is the noun quay pronounced?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is the bear in the woods related to bear meaning to carry? Trace the noun and the verb separately."
  code: |-
    var_1 = lexicon.etymology(word="bear", part_of_speech="noun")
    var_2 = lexicon.etymology(word="bear", part_of_speech="verb")
- query: "Where did we get 'ketchup', and when does it first turn up in print?"
  code: var_1 = lexicon.etymology(word="ketchup", with_first_use=True)
- query: How deep is the crater of Cotopaxi?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're at dinner in Naples, arguing. When has Vesuvius blown after 1600? Where does the word lava come from? And what's 143 divided among the 6 of us?"
  code: |-
    var_1 = volcano.eruptions(volcano="Vesuvius", after_year=1600)
    var_2 = lexicon.etymology(word="lava")
    var_3 = bill.split_evenly(total=143.0, people=6)
- query: Split 98.50 with a 10% tip.
  code: |-
    var_1 = ask_user(question="What is the number of people?")
    var_2 = bill.split_evenly(total=98.5, people=var_1, tip_percent=10.0)
- query: "Lunch was 64 for three of us and supper 212.8 for seven. We tipped only at supper, 18%. What's the share per head for each meal?"
  code: |-
    var_1 = bill.split_evenly(total=64.0, people=3)
    var_2 = bill.split_evenly(total=212.8, people=7, tip_percent=18.0)
- query: Set an alarm for 6:15.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "every time Taal has gone off, however small"
  code: var_1 = volcano.eruptions(volcano="Taal")
- query: "This week's column, 600 words, is about borrowings. Give me the roots of shampoo, robot, tycoon and safari, with the first quotation for robot."
  code: |-
    var_1 = lexicon.etymology(word="shampoo")
    var_2 = lexicon.etymology(word="robot", with_first_use=True)
    var_3 = lexicon.etymology(word="tycoon")
    var_4 = lexicon.etymology(word="safari")

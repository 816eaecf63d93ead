tools:
- name: text.count
  description: Count the units in a piece of text.
  parameters:
    text: {type: string, required: true, description: "The text to be measured."}
    unit: {enum: [words, characters, syllables, vowels], default: words, description: "What is to be counted."}
- name: text.change_case
  description: Rewrite text in another letter case.
  parameters:
    text: {type: string, required: true, description: "The text to be rewritten."}
    to: {enum: [upper, lower, title, snake, camel], required: true, description: "The target case."}
- name: text.edit_distance
  description: The Levenshtein distance between two strings.
  parameters:
    a: {type: string, required: true, description: "The first string."}
    b: {type: string, required: true, description: "The second string."}
    ignore_case: {type: boolean, description: "Whether capitals and small letters count as equal. False by default."}
requests:
- query: "Put 'no parking after six' in all caps"
  code: var_1 = text.change_case(text="no parking after six", to="upper")
- query: "Is this a real haiku? Check the syllables per line: 'frost on the mailbox' / 'a letter I never sent' / 'warm in my pocket'"
  code: |-
    var_1 = text.count(text="frost on the mailbox", unit="syllables")
    var_2 = text.count(text="a letter I never sent", unit="syllables")
    var_3 = text.count(text="warm in my pocket", unit="syllables")
- query: "Put 'the meeting is cancelled' into Portuguese."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How many edits from 'Marseille' to 'marsailles', not minding capitals?"
  code: var_1 = text.edit_distance(a="Marseille", b="marsailles", ignore_case=True)
- query: "The field is called 'date of last visit'. The database people want it snake case and the front end wants camel."
  code: |-
    var_1 = text.change_case(text="date of last visit", to="snake")
    var_2 = text.change_case(text="date of last visit", to="camel")
- query: "Fix the grammar in 'him and me goes there often'"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A customer typed 'brocoli'. Our catalogue has 'broccoli' and 'bucatini'. Get the distance from the typo to each."
  code: |-
    var_1 = text.edit_distance(a="brocoli", b="broccoli")
    var_2 = text.edit_distance(a="brocoli", b="bucatini")
- query: "The engraver charges 2 pounds per character. How many are in 'Always, your Nan'?"
  code: var_1 = text.count(text="Always, your Nan", unit="characters")
- query: "My headline is 'river festival returns after ten years'. The editor allows 45 characters at most, so count them, and capitalise it like a title."
  code: |-
    var_1 = text.count(text="river festival returns after ten years", unit="characters")
    var_2 = text.change_case(text="river festival returns after ten years", to="title")
- query: "Is 'what a dreadful hotel' positive or negative?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "make this stop shouting: PLEASE RETURN THE KEYS"
  code: var_1 = text.change_case(text="PLEASE RETURN THE KEYS", to="lower")
- query: "words and vowels in 'queueing is a quaint idea'"
  code: |-
    var_1 = text.count(text="queueing is a quaint idea", unit="words")
    var_2 = text.count(text="queueing is a quaint idea", unit="vowels")

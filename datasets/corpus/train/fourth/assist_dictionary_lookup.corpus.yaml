tools:
- name: define_word
  description: "Look up the meaning of a word."
  parameters:
    word: {type: string, required: true, description: "The word."}
    part_of_speech: {type: string, enum: ["noun", "verb", "adjective"], description: "Restrict to one part of speech."}
    examples: {type: boolean, description: "Include example sentences."}
- name: get_synonyms
  description: "List words with a similar meaning."
  parameters:
    word: {type: string, required: true, description: "The word."}
    limit: {type: integer, description: "Maximum number of words."}
- name: pronounce
  description: "Play the pronunciation of a word."
  parameters:
    word: {type: string, required: true, description: "The word."}
    accent: {type: string, enum: ["american", "british", "australian"], description: "The accent."}
    slow: {type: boolean, description: "Speak slowly."}
requests:
- query: "What does ephemeral mean?"
  code: |-
    var_1 = define_word(word="ephemeral")
- query: "Define \"table\" as a verb, with examples."
  code: |-
    var_1 = define_word(word="table", part_of_speech="verb", examples=True)
- query: "I've used \"important\" four times in one paragraph. What else could I say?"
  code: |-
    var_1 = get_synonyms(word="important")
- query: "How do you say quinoa?"
  code: |-
    var_1 = pronounce(word="quinoa")
- query: "Give me six synonyms for tired."
  code: |-
    var_1 = get_synonyms(word="tired", limit=6)
- query: "Say Worcestershire slowly in a British accent."
  code: |-
    var_1 = pronounce(word="Worcestershire", accent="british", slow=True)
- query: "My landlord's letter mentions an easement. What is that?"
  code: |-
    var_1 = define_word(word="easement")
- query: "Look up laconic, obdurate and sanguine."
  code: |-
    var_1 = define_word(word="laconic")
    var_2 = define_word(word="obdurate")
    var_3 = define_word(word="sanguine")
- query: "Let me hear \"schedule\" the American way and the Australian way."
  code: |-
    var_1 = pronounce(word="schedule", accent="american")
    var_2 = pronounce(word="schedule", accent="australian")
- query: "For the word segue, I need the definition, 3 synonyms and the pronunciation."
  code: |-
    var_1 = define_word(word="segue")
    var_2 = get_synonyms(word="segue", limit=3)
    var_3 = pronounce(word="segue")
- query: "Explain both the noun and the adjective \"novel\"."
  code: |-
    var_1 = define_word(word="novel", part_of_speech="noun")
    var_2 = define_word(word="novel", part_of_speech="adjective")
- query: "Check my essay for plagiarism."
  code: "#Unanswerable_Invalid_Query_Error"

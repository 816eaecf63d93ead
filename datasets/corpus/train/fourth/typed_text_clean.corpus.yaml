tools:
- name: text.normalize
  description: Clean a piece of text by applying steps in order.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The input text.}
    steps: {type: array, items: {enum: [lowercase, strip_punctuation, remove_digits, remove_stopwords, stem]}, required: true, description: The steps to apply.}
- name: text.replace
  description: Replace a substring in a text.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The input text.}
    old: {type: string, required: true, description: The substring to find.}
    new: {type: string, required: true, description: The replacement.}
    case_sensitive: {type: boolean, description: Default is true.}
requests:
- query: Lowercase 'Hello, BIG World!' and take out the punctuation.
  code: var_1 = text.normalize(text="Hello, BIG World!", steps=["lowercase", "strip_punctuation"])
- query: Put 'tea' in place of 'coffee' in 'I drink coffee every morning'.
  code: var_1 = text.replace(text="I drink coffee every morning", old="coffee", new="tea")
- query: Get rid of the numbers in 'room 12 floor 3'.
  code: var_1 = text.normalize(text="room 12 floor 3", steps=["remove_digits"])
- query: In 'Error here, ERROR there', change 'error' to 'warning' however it is capitalized.
  code: var_1 = text.replace(text="Error here, ERROR there", old="error", new="warning", case_sensitive=False)
- query: Stem the phrases 'running faster daily' and 'connected devices'.
  code: |-
    var_1 = text.normalize(text="running faster daily", steps=["stem"])
    var_2 = text.normalize(text="connected devices", steps=["stem"])
- query: Remove the stop words from 'The Cats Are On The Roof'. Then do it again, but lowercase it first.
  code: |-
    var_1 = text.normalize(text="The Cats Are On The Roof", steps=["remove_stopwords"])
    var_2 = text.normalize(text="The Cats Are On The Roof", steps=["lowercase", "remove_stopwords"])
- query: Translate 'good evening' into Polish.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Make three versions of 'Dear NAME, welcome', with NAME replaced by Ana, by Jun and by Malik.
  code: |-
    var_1 = text.replace(text="Dear NAME, welcome", old="NAME", new="Ana")
    var_2 = text.replace(text="Dear NAME, welcome", old="NAME", new="Jun")
    var_3 = text.replace(text="Dear NAME, welcome", old="NAME", new="Malik")
- query: I am preparing reviews for a model. Please strip punctuation, drop digits and then stem 'Loved it!!! 10/10, buying again'.
  code: var_1 = text.normalize(text="Loved it!!! 10/10, buying again", steps=["strip_punctuation", "remove_digits", "stem"])
- query: Turn the hyphens in 'my-long-file-name' into underscores.
  code: var_1 = text.replace(text="my-long-file-name", old="-", new="_")
- query: Replace 'v1' with 'v2' in '/api/v1/items', and convert 'README FIRST' to lower case.
  code: |-
    var_1 = text.replace(text="/api/v1/items", old="v1", new="v2")
    var_2 = text.normalize(text="README FIRST", steps=["lowercase"])
- query: Matching the case exactly, substitute 'USA' for 'US' in 'Join us in the US'.
  code: var_1 = text.replace(text="Join us in the US", old="US", new="USA", case_sensitive=True)

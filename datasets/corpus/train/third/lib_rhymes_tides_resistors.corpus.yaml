tools:
- name: words.rhymes
  description: Find words that rhyme with a given word.
  parameters:
    word: {type: string, required: true, description: The word to be rhymed.}
    syllables: {type: integer, description: The number of syllables that each result must have.}
    allow_near: {type: boolean, description: Whether imperfect rhymes are accepted.}
- name: coast.tide_times
  description: Give the times of high and low water at a place on one day.
  parameters:
    place: {type: string, required: true, description: The name of the coastal town.}
    date: {type: string, required: true, description: The day in the form YYYY-MM-DD.}
    only: {enum: [high, low], description: The one kind of tide to report.}
- name: electronics.resistor_value
  description: Read the resistance from the coloured bands of a resistor.
  parameters:
    bands: {type: array, items: {type: string}, required: true, description: The colours in lower case from left to right.}
requests:
- query: "yellow violet red gold, how many ohms"
  code: var_1 = electronics.resistor_value(bands=["yellow", "violet", "red", "gold"])
- query: "We want to go rock-pooling with the children at either Whitby or Filey, on 2026-08-14 or 2026-08-15. When is the sea furthest out at each place on each day?"
  code: |-
    var_1 = coast.tide_times(place="Whitby", date="2026-08-14", only="low")
    var_2 = coast.tide_times(place="Whitby", date="2026-08-15", only="low")
    var_3 = coast.tide_times(place="Filey", date="2026-08-14", only="low")
    var_4 = coast.tide_times(place="Filey", date="2026-08-15", only="low")
- query: How warm will the water be at Biarritz on 2025-07-09?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm writing a verse for my dad's 70th and need two-syllable rhymes for garden, fishing and silver. Silver is a hard one, so half rhymes will do there."
  code: |-
    var_1 = words.rhymes(word="garden", syllables=2)
    var_2 = words.rhymes(word="fishing", syllables=2)
    var_3 = words.rhymes(word="silver", syllables=2, allow_near=True)
- query: tides at Saint-Malo tomorrow
  context: Today is Friday 2024-05-10.
  code: var_1 = coast.tide_times(place="Saint-Malo", date="2024-05-11")
- query: Give me three-syllable words that mean the same as happy.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two burnt parts came out of a 1974 radio. One is striped brown, black, orange, silver and the other red, red, brown, gold. What values do I buy?"
  code: |-
    var_1 = electronics.resistor_value(bands=["brown", "black", "orange", "silver"])
    var_2 = electronics.resistor_value(bands=["red", "red", "brown", "gold"])
- query: "A mixed bag from the science club. Ilse wants high water at Cuxhaven on 3 October 2027, Tom has a resistor banded green, blue, yellow, and Priya needs a rhyme for comet."
  code: |-
    var_1 = coast.tide_times(place="Cuxhaven", date="2027-10-03", only="high")
    var_2 = electronics.resistor_value(bands=["green", "blue", "yellow"])
    var_3 = words.rhymes(word="comet")
- query: How do I get a grass stain out of jeans?
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "When is high tide on 2026-02-20?"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the place?")
      var_2 = coast.tide_times(place=var_1, date="2026-02-20", only="high")
  query: Essaouira
  code: var_1 = coast.tide_times(place="Essaouira", date="2026-02-20", only="high")
- query: Perfect rhymes only for lantern.
  code: var_1 = words.rhymes(word="lantern", allow_near=False)
- query: "My shanty is about leaving Falmouth on 5 June 2025, and I'd like it to be accurate. Get that day's tides, plus some one-syllable words to go with sail at the end of a line."
  code: |-
    var_1 = coast.tide_times(place="Falmouth", date="2025-06-05")
    var_2 = words.rhymes(word="sail", syllables=1)

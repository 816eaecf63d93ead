tools:
- name: text.caesar_shift
  description: Move every letter of a message along the alphabet. Returns the new text.
  parameters:
    message: {type: string, required: true, description: The text to be changed.}
    shift: {type: integer, required: true, description: "The number of places to move, negative for backwards."}
    keep_spaces: {type: boolean, default: true, description: Whether the gaps between words are kept.}
- name: text.to_morse
  description: Write a message in dots and dashes.
  parameters:
    message: {type: string, required: true, description: The text to be written out.}
    word_separator: {type: string, description: The sign to put between words.}
- name: calendar.easter_date
  description: Give the date of Easter Sunday in a year.
  parameters:
    year: {type: integer, required: true, description: The year in question.}
    church: {enum: [western, orthodox], description: The tradition whose reckoning is used.}
requests:
- query: "Move each letter of 'meet at the old oak' on by 7 and run the words together."
  code: var_1 = text.caesar_shift(message="meet at the old oak", shift=7, keep_spaces=False)
- query: "My family is Catholic and my husband's is Greek Orthodox, and we have to book flights well ahead. When does Easter fall for each side in 2028 and in 2029? Go year by year."
  code: |-
    var_1 = calendar.easter_date(year=2028, church="western")
    var_2 = calendar.easter_date(year=2028, church="orthodox")
    var_3 = calendar.easter_date(year=2029, church="western")
    var_4 = calendar.easter_date(year=2029, church="orthodox")
- query: When does Ramadan begin in 2030?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm laying an egg hunt for 11 cubs. Tell me the date of Easter 2027, put 'look under the bench' into Morse with / between words, and shift 'try the shed' by 3."
  code: |-
    var_1 = calendar.easter_date(year=2027)
    var_2 = text.to_morse(message="look under the bench", word_separator="/")
    var_3 = text.caesar_shift(message="try the shed", shift=3)
- query: "Shift 'north gate' by 5, then give me the result as dots and dashes."
  code: |-
    var_1 = text.caesar_shift(message="north gate", shift=5)
    var_2 = text.to_morse(message=var_1)
- query: how would a telegraphist tap out HAPPY BIRTHDAY
  code: var_1 = text.to_morse(message="HAPPY BIRTHDAY")
- query: "Write 'welcome home' in Braille."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The note in the geocache reads 'xli oic mw liviry' and the hint says that the key is 3, 4 or 5. Try going back by each."
  code: |-
    var_1 = text.caesar_shift(message="xli oic mw liviry", shift=-3)
    var_2 = text.caesar_shift(message="xli oic mw liviry", shift=-4)
    var_3 = text.caesar_shift(message="xli oic mw liviry", shift=-5)
- query: "I'm beading bracelets in Morse code for my nieces Zofia, Inès and Mabel. Spell out each name separately."
  code: |-
    var_1 = text.to_morse(message="Zofia")
    var_2 = text.to_morse(message="Inès")
    var_3 = text.to_morse(message="Mabel")
- query: Is a tomato plant an annual?
  code: "#Unanswerable_Invalid_Query_Error"
- query: When's Easter next year?
  context: Today is Tuesday 2025-11-04.
  code: var_1 = calendar.easter_date(year=2026)
- query: "Encode 'red team wins' and 'blue team hides' with keys 9 and 20 respectively, dropping the spaces in both."
  code: |-
    var_1 = text.caesar_shift(message="red team wins", shift=9, keep_spaces=False)
    var_2 = text.caesar_shift(message="blue team hides", shift=20, keep_spaces=False)

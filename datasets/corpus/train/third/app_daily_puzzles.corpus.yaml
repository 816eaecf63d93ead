tools:
- name: puzzleOfDay
  description: Returns the ID of the puzzle that was published on a date.
  read_only: true
  parameters:
    game: {enum: [crossword, sudoku, nonogram, word_ladder], required: true}
    date: {type: string, format: date, required: true}
- name: makePractice
  description: Generates a fresh puzzle, opens it and returns its ID.
  parameters:
    game: {enum: [crossword, sudoku, nonogram, word_ladder], required: true}
    level: {enum: [gentle, medium, fiendish]}
    size: {type: integer, description: Squares per side}
    timed: {type: boolean}
    showErrors: {type: boolean}
- name: unfinished
  description: Returns the list of IDs of puzzles begun and not solved, oldest first.
  read_only: true
  parameters:
    game: {enum: [crossword, sudoku, nonogram, word_ladder]}
- name: writeIn
  description: Fills in a crossword answer.
  parameters:
    puzzle: {type: string, required: true}
    clue: {type: string, required: true, description: "Number plus A for across or D for down, e.g. 7A"}
    word: {type: string, required: true, description: Capital letters without spaces}
- name: peek
  description: Reveals one letter of a crossword answer.
  parameters:
    puzzle: {type: string, required: true}
    clue: {type: string, required: true, description: "As 7A or 12D"}
- name: wipeGrid
  description: Clears the player's entries so that they can start over.
  parameters:
    puzzle: {type: string, required: true}
- name: surrender
  description: Shows the full solution and ends the puzzle.
  parameters:
    puzzle: {type: string, required: true}
- name: challenge
  description: Dares a friend to solve a puzzle.
  parameters:
    puzzle: {type: string, required: true}
    username: {type: string, required: true}
    limitSeconds: {type: integer}
- name: streakLength
  description: Returns the number of consecutive days solved.
  read_only: true
  parameters:
    game: {enum: [crossword, sudoku, nonogram, word_ladder], required: true}
requests:
- query: "pz_410 fourteen down is sea horse"
  code: var_1 = writeIn(puzzle="pz_410", clue="14D", word="SEAHORSE")
- query: "dare Gran_Mags to do today's sudoku in ten minutes"
  context: "Today is Saturday 2026-05-02."
  code: |-
    var_1 = puzzleOfDay(game="sudoku", date="2026-05-02")
    var_2 = challenge(puzzle=var_1, username="Gran_Mags", limitSeconds=600)
- query: "I have a 3 hour delay and want something to really hurt my brain. One of those where you shade squares to get a picture, twenty by twenty, as hard as they come. No clock, and don't point out my mistakes."
  code: var_1 = makePractice(game="nonogram", level="fiendish", size=20, timed=False, showErrors=False)
- query: "restore my streak, I only missed one day"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'll never finish any of those half-done ones, show me the answers to all"
  code: |-
    var_1 = unfinished()
    for loop_var in var_1:
        temp_1 = surrender(puzzle=loop_var)
- query: "pz_7 is a mess, let me begin again. pz_8 I give up."
  code: |-
    var_1 = wipeGrid(puzzle="pz_7")
    var_2 = surrender(puzzle="pz_8")
- query: "just a tiny bit of help with 3 across, pz_92"
  code: var_1 = peek(puzzle="pz_92", clue="3A")
- query: "put otter in pz_55"
  code: |-
    var_1 = ask_user(question="What is the clue?")
    var_2 = writeIn(puzzle="pz_55", clue=var_1, word="OTTER")
- query: "9 across in yesterday's: marzipan"
  context: "Today is Tuesday 2025-07-01."
  code: |-
    var_1 = puzzleOfDay(game="crossword", date="2025-06-30")
    var_2 = writeIn(puzzle=var_1, clue="9A", word="MARZIPAN")
- messages:
  - {role: user, content: "new easy sudoku, and challenge tomasz k to it"}
  - role: assistant
    content: |-
      var_1 = makePractice(game="sudoku", level="gentle")
      var_2 = challenge(puzzle=var_1, username="tomasz k")
  query: |-
    Result of makePractice: "pz_6120"
    Error in challenge: no such user. One friend is similar: tomasz_k
  code: var_1 = challenge(puzzle="pz_6120", username="tomasz_k")
- query: "how many days in a row have I done the number grid"
  code: var_1 = streakLength(game="sudoku")
- query: "let's have a game of backgammon"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pz_301: 1 across tundra, 2 down umbra, and a letter for 5 down"
  code: |-
    var_1 = writeIn(puzzle="pz_301", clue="1A", word="TUNDRA")
    var_2 = writeIn(puzzle="pz_301", clue="2D", word="UMBRA")
    var_3 = peek(puzzle="pz_301", clue="5D")
- query: "I have a rule that I don't start something new while old ones are lying around, and I keep breaking it. So give me a fresh middling crossword only if I have no crosswords left hanging."
  code: |-
    var_1 = unfinished(game="crossword")
    if len(var_1) == 0:
        temp_1 = makePractice(game="crossword", level="medium")
- query: "blank out my oldest unsolved nonogram"
  code: |-
    var_1 = unfinished(game="nonogram")
    var_2 = wipeGrid(puzzle=var_1[0])
- messages:
  - {role: user, content: "letter for 11 down in pz_18"}
  - {role: assistant, content: 'var_1 = peek(puzzle="pz_18", clue="11D")'}
  context: 'Result of peek: "Q"'
  query: "of course, quiche"
  code: var_1 = writeIn(puzzle="pz_18", clue="11D", word="QUICHE")
- query: "three letters of 20 across please, pz_77"
  code: |-
    for loop_var in range(3):
        temp_1 = peek(puzzle="pz_77", clue="20A")
- query: "what did I leave half done"
  code: var_1 = unfinished()
- query: "bet my friend can't do pz_640 in a minute and a half"
  code: |-
    var_1 = ask_user(question="What is the friend's username?")
    var_2 = challenge(puzzle="pz_640", username=var_1, limitSeconds=90)
- query: "print pz_12 for my dad"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "solution to the word ladder from 29 Feb 2024"
  code: |-
    var_1 = puzzleOfDay(game="word_ladder", date="2024-02-29")
    var_2 = surrender(puzzle=var_1)
- query: "throw pz_33 at élodie.b and at K1ngKong"
  code: |-
    var_1 = challenge(puzzle="pz_33", username="élodie.b")
    var_2 = challenge(puzzle="pz_33", username="K1ngKong")
- query: "a beginner's 5x5 crossword against the clock, and send it to Ravi88"
  code: |-
    var_1 = makePractice(game="crossword", level="gentle", size=5, timed=True)
    var_2 = challenge(puzzle=var_1, username="Ravi88")
- messages:
  - {role: user, content: "crossword streak?"}
  - {role: assistant, content: 'var_1 = streakLength(game="crossword")'}
  query: "and ladders"
  code: var_1 = streakLength(game="word_ladder")

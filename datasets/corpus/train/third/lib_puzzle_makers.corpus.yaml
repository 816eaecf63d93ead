tools:
- name: puzzles.make-sudoku
  description: Create a new sudoku puzzle.
  parameters:
    difficulty: {enum: [easy, medium, hard, fiendish], required: true, description: How hard the puzzle is.}
    size: {type: integer, default: 9, description: The number of cells along one side.}
    with_solution: {type: boolean, description: Whether to attach the filled grid.}
- name: puzzles.make-maze
  description: Create a new rectangular maze.
  parameters:
    grid: {type: object, required: true, properties: {rows: integer, columns: integer}, description: The number of rows and columns.}
    seed: {type: integer, description: A number that makes the same maze come out again.}
    with_solution: {type: boolean, description: Whether to attach the way through.}
- name: puzzles.make-wordsearch
  description: Hide words in a square of letters.
  parameters:
    words: {type: array, items: {type: string}, required: true, description: The words to be hidden.}
    size: {type: integer, description: The number of letters along one side.}
    directions: {type: array, items: {enum: [across, down, diagonal, backwards]}, description: The directions in which words may run.}
requests:
- query: "Hide otter, heron, newt and reed in a 10 by 10, only across and down."
  code: var_1 = puzzles.make-wordsearch(words=["otter", "heron", "newt", "reed"], size=10, directions=["across", "down"])
- query: "The back page of our newsletter, which goes to 300 homes, has room for three sudokus: an easy, a medium and a hard. I need the answers to all of them for the next issue."
  code: |-
    var_1 = puzzles.make-sudoku(difficulty="easy", with_solution=True)
    var_2 = puzzles.make-sudoku(difficulty="medium", with_solution=True)
    var_3 = puzzles.make-sudoku(difficulty="hard", with_solution=True)
- query: "Make a 13 by 13 crossword with clues for comet, orbit and lunar."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We have a 6-hour train ride with a small child. Please make a labyrinth of 8 rows and 12 columns, a beginner's 4x4 number grid, and a word hunt with train, ticket and tunnel."
  code: |-
    var_1 = puzzles.make-maze(grid={"rows": 8, "columns": 12})
    var_2 = puzzles.make-sudoku(difficulty="easy", size=4)
    var_3 = puzzles.make-wordsearch(words=["train", "ticket", "tunnel"])
- query: "The nastiest sudoku you can manage, 16x16, and don't show me the answer."
  code: var_1 = puzzles.make-sudoku(difficulty="fiendish", size=16, with_solution=False)
- query: How many different valid 9x9 sudoku grids exist?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the robot contest each heat needs a repeatable 16 by 16 maze. Use seeds 101, 202 and 303, and add the route for the last one, which the judges will demonstrate."
  code: |-
    var_1 = puzzles.make-maze(grid={"rows": 16, "columns": 16}, seed=101)
    var_2 = puzzles.make-maze(grid={"rows": 16, "columns": 16}, seed=202)
    var_3 = puzzles.make-maze(grid={"rows": 16, "columns": 16}, seed=303, with_solution=True)
- query: Make a size 12 word search from this week's spelling list.
  code: |-
    var_1 = ask_user(question="What are the words?")
    var_2 = puzzles.make-wordsearch(words=var_1, size=12)
- query: "Two word searches for my French classes, of sizes 8 and 14 respectively: one with chat, chien and lapin, the other with écureuil, hérisson and grenouille."
  code: |-
    var_1 = puzzles.make-wordsearch(words=["chat", "chien", "lapin"], size=8)
    var_2 = puzzles.make-wordsearch(words=["écureuil", "hérisson", "grenouille"], size=14)
- query: What's the population of Tasmania?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "maze, 40 cells wide and 25 tall"
  code: |-
    var_1 = puzzles.make-maze(grid={"rows": 25, "columns": 40})
- query: "For the club night I need easy and hard sudokus, each in the 6x6 and the 9x9 size."
  code: |-
    var_1 = puzzles.make-sudoku(difficulty="easy", size=6)
    var_2 = puzzles.make-sudoku(difficulty="easy", size=9)
    var_3 = puzzles.make-sudoku(difficulty="hard", size=6)
    var_4 = puzzles.make-sudoku(difficulty="hard", size=9)

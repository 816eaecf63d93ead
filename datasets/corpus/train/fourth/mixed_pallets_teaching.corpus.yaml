tools:
- name: wms.findPallet
  description: "Find where a pallet is stored."
  read_only: true
  parameters:
    palletId: {type: string, required: true, description: "The pallet ID, e.g. PAL-100."}
  returns:
    type: object
    properties:
      bay: {type: string}
- name: wms.movePallet
  description: "Move a pallet to a storage bay."
  parameters:
    palletId: {type: string, required: true, description: "The pallet ID."}
    bay: {type: string, required: true, description: "The destination bay, e.g. A1."}
  returns:
    type: object
    properties:
      taskId: {type: string}
- name: wms.findEmptyBay
  description: "Find an empty storage bay."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      bay: {type: string}
- name: lms.createQuiz
  description: "Create a quiz for a class."
  parameters:
    topic: {type: string, required: true, description: "The topic, e.g. fractions."}
    questions: {type: integer, description: "The number of questions. Default is 10."}
  returns:
    type: object
    properties:
      quizId: {type: string}
- name: lms.createFlashcards
  description: "Create a deck of flashcards."
  parameters:
    topic: {type: string, required: true, description: "The topic."}
    level: {type: string, description: "The audience level, e.g. beginner."}
  returns:
    type: object
    properties:
      deckId: {type: string}
- name: lms.recordGrade
  description: "Record a student's grade."
  parameters:
    student: {type: string, required: true, description: "The student's name."}
    assignment: {type: string, required: true, description: "The assignment title."}
    score: {type: number, required: true, description: "The score."}
  returns:
    type: object
    properties:
      saved: {type: boolean}
requests:
- query: "Where did we put pallet 00376104250021?"
  code: |-
    var_1 = wms.findPallet(palletId="00376104250021")
- query: "Create a quiz on the Louisiana Purchase."
  code: |-
    var_1 = lms.createQuiz(topic="the Louisiana Purchase")
- query: "Move pallet PL-9xw4 to bay R12-03-C."
  code: |-
    var_1 = wms.movePallet(palletId="PL-9xw4", bay="R12-03-C")
- query: "Jonah Weiss scored 88.375 on \"Lab Report 2: Titration\". Please enter it."
  code: |-
    var_1 = lms.recordGrade(student="Jonah Weiss", assignment="Lab Report 2: Titration", score=88.375)
- query: "Is there a free spot anywhere in the warehouse?"
  code: |-
    var_1 = wms.findEmptyBay()
- query: "I need advanced flashcards covering cranial nerves."
  code: |-
    var_1 = lms.createFlashcards(topic="cranial nerves", level="advanced")
- query: "Put together a 25-question test on plate tectonics."
  code: |-
    var_1 = lms.createQuiz(topic="plate tectonics", questions=25)
- query: "First, find an empty bay. Then move pallet 77310 into it. Finally, create a quiz about forklift safety."
  code: |-
    var_1 = wms.findEmptyBay()
    var_2 = wms.movePallet(palletId="77310", bay=var_1.bay)
    var_3 = lms.createQuiz(topic="forklift safety")
- query: "Make flashcards on hazmat labels. Additionally, make a 15-question quiz on the same topic. After that, record 92 for Tara Boyd on Module 1. Lastly, locate pallet h208."
  code: |-
    var_1 = lms.createFlashcards(topic="hazmat labels")
    var_2 = lms.createQuiz(topic="hazmat labels", questions=15)
    var_3 = lms.recordGrade(student="Tara Boyd", assignment="Module 1", score=92)
    var_4 = wms.findPallet(palletId="h208")
- query: "Tell me where pallet Q-551 is now. Once done, move it to bay D9. Then look for an empty bay for tomorrow's delivery."
  code: |-
    var_1 = wms.findPallet(palletId="Q-551")
    var_2 = wms.movePallet(palletId="Q-551", bay="D9")
    var_3 = wms.findEmptyBay()
- query: "Enter 74 for Luis Prado on the Midterm. Enter 81.5 for Amy Cho on the same exam. Next, build flashcards about Incoterms. Then send pallet 4410 to bay K2. Finally, find pallet 4418."
  code: |-
    var_1 = lms.recordGrade(student="Luis Prado", assignment="Midterm", score=74)
    var_2 = lms.recordGrade(student="Amy Cho", assignment="Midterm", score=81.5)
    var_3 = lms.createFlashcards(topic="Incoterms")
    var_4 = wms.movePallet(palletId="4410", bay="K2")
    var_5 = wms.findPallet(palletId="4418")
- query: "Shift pallet BK-07 to Dock 4. Then write five quiz questions on photosynthesis. Also prepare 7th grade flashcards on cell organelles."
  code: |-
    var_1 = wms.movePallet(palletId="BK-07", bay="Dock 4")
    var_2 = lms.createQuiz(topic="photosynthesis", questions=5)
    var_3 = lms.createFlashcards(topic="cell organelles", level="7th grade")

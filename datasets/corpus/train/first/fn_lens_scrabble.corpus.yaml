tools:
- name: optics.image_distance
  description: Solve the thin lens equation for the position of the image.
  parameters:
    focal_cm: {type: number, required: true, description: "The focal length in centimeters, negative for a diverging lens."}
    object_cm: {type: number, required: true, description: "The distance from the object to the lens in centimeters."}
- name: wordgame.score
  description: Score a word by its Scrabble tile values.
  parameters:
    word: {type: string, required: true, description: "The word played, in lower case."}
    multiplier: {type: integer, default: 1, description: "The word bonus: 2 for a double word square and 3 for a triple."}
    language: {type: string, description: "The ISO 639-1 code of the tile set. English tiles are used by default."}
requests:
- query: "QUARTZ on a triple word, how many points?"
  code: var_1 = wordgame.score(word="quartz", multiplier=3)
- query: "A candle stands 45 cm from a converging lens of focal length 15 cm. A student slides it in to 30 cm and at last to 10 cm. Locate the image at each stage."
  code: |-
    var_1 = optics.image_distance(focal_cm=15.0, object_cm=45.0)
    var_2 = optics.image_distance(focal_cm=15.0, object_cm=30.0)
    var_3 = optics.image_distance(focal_cm=15.0, object_cm=10.0)
- query: "Which words can I make from the tiles A E R T S L N?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Diverging lens, f 8 cm, object at 20. Where's the image?"
  code: var_1 = optics.image_distance(focal_cm=-8.0, object_cm=20.0)
- query: "I can play jinx on a plain spot or vex on the double word. Score both."
  code: |-
    var_1 = wordgame.score(word="jinx")
    var_2 = wordgame.score(word="vex", multiplier=2)
- query: "Light enters glass of index 1.5 at 30 degrees. What's the angle of refraction?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What is 'taxi' worth with French tiles, and with German?"
  code: |-
    var_1 = wordgame.score(word="taxi", language="fr")
    var_2 = wordgame.score(word="taxi", language="de")
- query: "How far behind a 50 mm lens does a flower 2 m away come into focus?"
  code: var_1 = optics.image_distance(focal_cm=5.0, object_cm=200.0)
- query: "Settle two things from the staff room: the Scrabble value of zephyr, and where the image forms for an object 12 cm from a 9 cm lens."
  code: |-
    var_1 = wordgame.score(word="zephyr")
    var_2 = optics.image_distance(focal_cm=9.0, object_cm=12.0)
- query: "What does 'qoph' mean?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "abuela played zorro on a double word in our Spanish set"
  code: var_1 = wordgame.score(word="zorro", multiplier=2, language="es")
- query: "Keep the slide 25 cm away and try the 10 cm lens, then the 20 cm one. Where does the screen go each time?"
  code: |-
    var_1 = optics.image_distance(focal_cm=10.0, object_cm=25.0)
    var_2 = optics.image_distance(focal_cm=20.0, object_cm=25.0)

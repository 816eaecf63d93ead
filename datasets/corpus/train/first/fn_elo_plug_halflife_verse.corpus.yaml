tools:
- name: chess.rating_after_game
  description: A player's new Elo rating after one game.
  parameters:
    rating: {type: integer, required: true, description: "The player's rating before the game."}
    opponent: {type: integer, required: true, description: "The opponent's rating."}
    result: {enum: [win, draw, loss], required: true, description: "The outcome for the player."}
    k: {type: integer, default: 20, description: "The development coefficient."}
- name: travel.socket_types
  description: The plug types and mains voltage of a country.
  parameters:
    country: {type: string, required: true, description: "The English name of the country."}
- name: nuclear.half_life
  description: Look up the half-life of an isotope.
  parameters:
    isotope: {type: string, required: true, description: "The element symbol and mass number, such as Ra-226."}
- name: bible.passage
  description: Fetch the text of a Bible verse.
  parameters:
    book: {type: string, required: true, description: "The name of the book."}
    chapter: {type: integer, required: true, description: "The chapter number."}
    verse: {type: integer, description: "The verse number. The whole chapter is returned without it."}
    version: {type: string, description: "The abbreviation of the translation. KJV is used by default."}
requests:
- query: "Will my hair dryer plug in in Malaysia?"
  code: var_1 = travel.socket_types(country="Malaysia")
- query: "I'm 1640 and play an 1815 tonight. Where do I end up if I win, if I draw and if I lose?"
  code: |-
    var_1 = chess.rating_after_game(rating=1640, opponent=1815, result="win")
    var_2 = chess.rating_after_game(rating=1640, opponent=1815, result="draw")
    var_3 = chess.rating_after_game(rating=1640, opponent=1815, result="loss")
- query: "Who wrote the book of Hebrews?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "half lives of iodine 131 and cobalt 60"
  code: |-
    var_1 = nuclear.half_life(isotope="I-131")
    var_2 = nuclear.half_life(isotope="Co-60")
- query: "Read me Micah 6:8 in the ESV."
  code: var_1 = bible.passage(book="Micah", chapter=6, verse=8, version="ESV")
- query: "My cousin is getting married in Chile and I'm to read the whole second chapter of Ruth, so I need that text. We go on to Bolivia for 10 days afterwards. What adapters should I pack for each country?"
  code: |-
    var_1 = bible.passage(book="Ruth", chapter=2)
    var_2 = travel.socket_types(country="Chile")
    var_3 = travel.socket_types(country="Bolivia")
- query: "What's Hou Yifan's current rating?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How long until half of a strontium-90 sample is gone?"
  code: var_1 = nuclear.half_life(isotope="Sr-90")
- query: "Anil (1422) beat Bea (1510) in the junior league, where K is 40. New ratings for both?"
  code: |-
    var_1 = chess.rating_after_game(rating=1422, opponent=1510, result="win", k=40)
    var_2 = chess.rating_after_game(rating=1510, opponent=1422, result="loss", k=40)
- query: "Do I need a visa for Vietnam?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "got stalemated against a 2005, i was 1988. new elo?"
  code: var_1 = chess.rating_after_game(rating=1988, opponent=2005, result="draw")
- query: "Put Isaiah 40:31 side by side in NIV and NRSV."
  code: |-
    var_1 = bible.passage(book="Isaiah", chapter=40, verse=31, version="NIV")
    var_2 = bible.passage(book="Isaiah", chapter=40, verse=31, version="NRSV")

tools:
- name: dough_weights
  description: Turn baker's percentages into the weight of each ingredient.
  parameters:
    flour_g: {type: integer, required: true, description: The weight of the flour in grams.}
    percentages: {type: object, required: true, properties: {water: number, salt: number, starter: number}, description: "The shares of water, salt and starter, each in percent of the flour."}
    loaves: {type: integer, description: The number of loaves into which the dough is divided.}
- name: chess.opening_moves
  description: Show the moves that define a named chess opening.
  parameters:
    opening: {type: string, required: true, description: The name of the opening.}
    plies: {type: integer, description: The number of half-moves to show.}
    notation: {enum: [algebraic, descriptive, uci], description: The notation in which moves are written.}
- name: wind_chill
  description: Compute how cold the air feels in the wind.
  parameters:
    temp_c: {type: number, required: true, description: The air temperature in degrees Celsius.}
    wind_kmh: {type: number, required: true, description: The wind speed in kilometres per hour.}
requests:
- query: "1.5 kg flour at 72% water and 2% salt, split in three"
  code: |-
    var_1 = dough_weights(flour_g=1500, percentages={"water": 72.0, "salt": 2.0}, loaves=3)
- query: "On Saturday I walk to the chess club in minus 9 with a 30 km/h wind, so tell me what that will feel like. I also need to revise the first 10 half-moves of the Benko Gambit, and to weigh out a dough beforehand from 600 g flour with 68% water and 20% starter."
  code: |-
    var_1 = wind_chill(temp_c=-9.0, wind_kmh=30.0)
    var_2 = chess.opening_moves(opening="Benko Gambit", plies=10)
    var_3 = dough_weights(flour_g=600, percentages={"water": 68.0, "starter": 20.0})
- query: How often does White win in the Vienna Game?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The crew will be on the mast all night. The thermometer should stay at -4.5 C while the wind builds from 15 to 35 and finally 60 km/h. What is the felt temperature at each of those three speeds?"
  code: |-
    var_1 = wind_chill(temp_c=-4.5, wind_kmh=15.0)
    var_2 = wind_chill(temp_c=-4.5, wind_kmh=35.0)
    var_3 = wind_chill(temp_c=-4.5, wind_kmh=60.0)
- query: how does the Scotch Game go
  code: var_1 = chess.opening_moves(opening="Scotch Game")
- query: "How many calories are in a loaf made from 500 g flour, 70% water and 2% salt?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show me the Dutch Defence and the Catalan, 8 plies each. The Catalan is for my grandfather, who reads only descriptive notation."
  code: |-
    var_1 = chess.opening_moves(opening="Dutch Defence", plies=8)
    var_2 = chess.opening_moves(opening="Catalan", plies=8, notation="descriptive")
- query: "I'm testing hydration side by side. Both batches use 450 g of flour and 1.8% salt; one gets 65% water and the other 80%. What do I weigh out for each?"
  code: |-
    var_1 = dough_weights(flour_g=450, percentages={"water": 65.0, "salt": 1.8})
    var_2 = dough_weights(flour_g=450, percentages={"water": 80.0, "salt": 1.8})
- query: Translate "good evening" into Tagalog.
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Feels-like for 2 C and 25 km/h?"}
  - {role: assistant, content: "var_1 = wind_chill(temp_c=2.0, wind_kmh=25.0)"}
  query: what if the wind doubles
  code: var_1 = wind_chill(temp_c=2.0, wind_kmh=50.0)
- query: "It's blowing 42 km/h and twelve below zero Celsius. How bitter is that on the skin?"
  code: var_1 = wind_chill(temp_c=-12.0, wind_kmh=42.0)
- query: "My engine's test suite needs UCI move strings for the London System, the Grünfeld and the Alekhine, to depths of 6, 12 and 4 plies respectively."
  code: |-
    var_1 = chess.opening_moves(opening="London System", plies=6, notation="uci")
    var_2 = chess.opening_moves(opening="Grünfeld", plies=12, notation="uci")
    var_3 = chess.opening_moves(opening="Alekhine", plies=4, notation="uci")

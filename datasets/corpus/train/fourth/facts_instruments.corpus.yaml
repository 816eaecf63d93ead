tools:
- name: instrument_info
  description: "Get the origin, construction and range of a musical instrument."
  read_only: true
  parameters:
    instrument: {type: string, required: true, description: "The instrument's name."}
- name: genre_history
  description: "Get the history of a music genre."
  read_only: true
  parameters:
    genre: {type: string, required: true, description: "The genre."}
    decade: {type: integer, description: "Focus on one decade, given as its first year, e.g. 1960."}
requests:
- query: "How many strings does a sitar have?"
  code: |-
    var_1 = instrument_info(instrument="sitar")
- query: "Where did ska come from?"
  code: |-
    var_1 = genre_history(genre="ska")
- query: "How does a theremin make sound without being touched?"
  code: |-
    var_1 = instrument_info(instrument="theremin")
- query: "What happened to jazz in the 1940s?"
  code: |-
    var_1 = genre_history(genre="jazz", decade=1940)
- query: "How low can a bassoon go?"
  code: |-
    var_1 = instrument_info(instrument="bassoon")
- query: "Who pioneered bossa nova?"
  code: |-
    var_1 = genre_history(genre="bossa nova")
- query: "Why did punk take off in the seventies?"
  code: |-
    var_1 = genre_history(genre="punk", decade=1970)
- query: "How is a harpsichord different from a clavichord?"
  code: |-
    var_1 = instrument_info(instrument="harpsichord")
    var_2 = instrument_info(instrument="clavichord")
- query: "Trace techno and hip hop through the 1980s and the 1990s."
  code: |-
    var_1 = genre_history(genre="techno", decade=1980)
    var_2 = genre_history(genre="techno", decade=1990)
    var_3 = genre_history(genre="hip hop", decade=1980)
    var_4 = genre_history(genre="hip hop", decade=1990)
- query: "I'm hosting a radio hour on Appalachian music. I need the story of bluegrass. I also want to talk about the banjo and the dulcimer. Can you get me background on all of that?"
  code: |-
    var_1 = genre_history(genre="bluegrass")
    var_2 = instrument_info(instrument="banjo")
    var_3 = instrument_info(instrument="dulcimer")
- query: "Tell me about tango and the bandoneon."
  code: |-
    var_1 = genre_history(genre="tango")
    var_2 = instrument_info(instrument="bandoneon")
- query: "How much does it cost to rent a cello for a month?"
  code: "#Unanswerable_Invalid_Query_Error"

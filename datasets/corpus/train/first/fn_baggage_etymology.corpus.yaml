tools:
- name: flights.bag_allowance
  description: Look up how much luggage an airline lets a passenger take.
  read_only: true
  parameters:
    airline: {type: string, required: true, description: "The name of the airline."}
    cabin: {enum: [economy, premium, business, first], description: "The class of travel. Economy is the default."}
    bag: {enum: [carry_on, checked], description: "Restrict the answer to one kind of bag."}
- name: lexicon.word_origin
  description: Trace where a word comes from.
  read_only: true
  parameters:
    word: {type: string, required: true, description: "The word to trace."}
    language: {type: string, default: English, description: "The language the word belongs to."}
requests:
- query: "Where do we get the word 'quarantine' from?"
  code: var_1 = lexicon.word_origin(word="quarantine")
- query: "I fly out on Finnair in business, thanks to an upgrade, and come home 3 weeks later on Turkish Airlines in premium. I'll be buying a lot of books. What can I put in the hold each way?"
  code: |-
    var_1 = flights.bag_allowance(airline="Finnair", cabin="business", bag="checked")
    var_2 = flights.bag_allowance(airline="Turkish Airlines", cabin="premium", bag="checked")
- query: "Qantas lost my suitcase, where is it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Roots of the Spanish words almohada and ojalá"
  code: |-
    var_1 = lexicon.word_origin(word="almohada", language="Spanish")
    var_2 = lexicon.word_origin(word="ojalá", language="Spanish")
- query: "hand luggage limit on Wizz Air"
  code: var_1 = flights.bag_allowance(airline="Wizz Air", bag="carry_on")
- query: "How do you pronounce 'valise'?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What am I allowed to bring on Air India? And while I pack, why is it called luggage, historically?"
  code: |-
    var_1 = flights.bag_allowance(airline="Air India")
    var_2 = lexicon.word_origin(word="luggage")
- query: "History of the German word Fenster"
  code: var_1 = lexicon.word_origin(word="Fenster", language="German")
- query: "Add a second 23 kg bag to my KLM booking."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Compare Emirates allowances in economy and in first."
  code: |-
    var_1 = flights.bag_allowance(airline="Emirates", cabin="economy")
    var_2 = flights.bag_allowance(airline="Emirates", cabin="first")
- query: "My boss flies business with LATAM on Monday. How many kilos may she take?"
  code: var_1 = flights.bag_allowance(airline="LATAM", cabin="business")
- query: "etymologies: salary, muscle, ketchup, robot"
  code: |-
    var_1 = lexicon.word_origin(word="salary")
    var_2 = lexicon.word_origin(word="muscle")
    var_3 = lexicon.word_origin(word="ketchup")
    var_4 = lexicon.word_origin(word="robot")

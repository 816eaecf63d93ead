tools:
- name: architecture.building_facts
  description: Look up basic facts about a famous building.
  parameters:
    building: {type: string, required: true, description: The name of the building.}
    facts: {type: array, items: {enum: [architect, year_completed, style, height, materials]}, required: true, description: The facts that are wanted.}
    city: {type: string, description: "The city in which it stands, if the user names it."}
    language: {type: string, default: en, description: The two-letter code of the language of the answer.}
requests:
- query: "Who designed the Casa Batlló, and when was it finished?"
  code: var_1 = architecture.building_facts(building="Casa Batlló", facts=["architect", "year_completed"])
- query: "My son is building scale models at 1 to 2000 and must know how tall the real things are: the Turning Torso, the Shard, Taipei 101 and the Chrysler Building."
  code: |-
    var_1 = architecture.building_facts(building="Turning Torso", facts=["height"])
    var_2 = architecture.building_facts(building="Shard", facts=["height"])
    var_3 = architecture.building_facts(building="Taipei 101", facts=["height"])
    var_4 = architecture.building_facts(building="Chrysler Building", facts=["height"])
- query: What are the opening hours of the Alhambra in Granada?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a St. Stephen's Cathedral in Vienna and another in Passau, and I keep mixing them up. What style is each?"
  code: |-
    var_1 = architecture.building_facts(building="St. Stephen's Cathedral", facts=["style"], city="Vienna")
    var_2 = architecture.building_facts(building="St. Stephen's Cathedral", facts=["style"], city="Passau")
- query: "What's the Lotus Temple in Delhi made of? Answer in Hindi."
  code: var_1 = architecture.building_facts(building="Lotus Temple", facts=["materials"], city="Delhi", language="hi")
- query: How much did the Elbphilharmonie cost to build?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I guide groups from three countries and want the same card on Hallgrímskirkja, giving its designer and its height, in German, French and Italian."
  code: |-
    var_1 = architecture.building_facts(building="Hallgrímskirkja", facts=["architect", "height"], language="de")
    var_2 = architecture.building_facts(building="Hallgrímskirkja", facts=["architect", "height"], language="fr")
    var_3 = architecture.building_facts(building="Hallgrímskirkja", facts=["architect", "height"], language="it")
- query: Who was the architect of that tower I saw in Porto?
  code: |-
    var_1 = ask_user(question="What is the name of the building?")
    var_2 = architecture.building_facts(building=var_1, facts=["architect"], city="Porto")
- query: "Crossword help. 4 across is the man behind Fallingwater, and 9 down is the style of the Palais Garnier."
  code: |-
    var_1 = architecture.building_facts(building="Fallingwater", facts=["architect"])
    var_2 = architecture.building_facts(building="Palais Garnier", facts=["style"])
- query: Convert 3 stone to kilograms.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Petronas Towers: how high, built from what, done when"
  code: var_1 = architecture.building_facts(building="Petronas Towers", facts=["height", "materials", "year_completed"])
- query: "Which was finished first, Villa Savoye or Villa Tugendhat? The second is the one in Brno."
  code: |-
    var_1 = architecture.building_facts(building="Villa Savoye", facts=["year_completed"])
    var_2 = architecture.building_facts(building="Villa Tugendhat", facts=["year_completed"], city="Brno")

tools:
- name: olympics.event_results
  description: "Get the medalists of an Olympic event."
  read_only: true
  parameters:
    event: {type: string, required: true, description: "The sport or event."}
    year: {type: integer, required: true, description: "The year of the Games."}
    gender: {type: string, enum: ["men", "women", "mixed"], description: "The category."}
- name: olympics.medal_count
  description: "Get a country's medal tally."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The country."}
    year: {type: integer, description: "The year. Omit for all time."}
- name: olympics.games_info
  description: "Get general facts about an edition of the Games."
  read_only: true
  parameters:
    year: {type: integer, required: true, description: "The year."}
    season: {type: string, enum: ["summer", "winter"], description: "Which Games."}
requests:
- query: "Who took gold in the women's marathon in 1984?"
  code: |-
    var_1 = olympics.event_results(event="marathon", year=1984, gender="women")
- query: "Has Bangladesh ever made an Olympic podium?"
  code: |-
    var_1 = olympics.medal_count(country="Bangladesh")
- query: "Which city hosted the 1972 Winter Games?"
  code: |-
    var_1 = olympics.games_info(year=1972, season="winter")
- query: "How did Kenya do in 2008?"
  code: |-
    var_1 = olympics.medal_count(country="Kenya", year=2008)
- query: "Who came second in the pole vault in 2016?"
  code: |-
    var_1 = olympics.event_results(event="pole vault", year=2016)
- query: "What was the mascot of the 2012 Olympics?"
  code: |-
    var_1 = olympics.games_info(year=2012)
- query: "I can't remember who won men's water polo in 1956. Can you check?"
  code: |-
    var_1 = olympics.event_results(event="water polo", year=1956, gender="men")
- query: "Compare the medal hauls of Norway and Canada in 2010, 2014 and 2018."
  code: |-
    var_1 = olympics.medal_count(country="Norway", year=2010)
    var_2 = olympics.medal_count(country="Norway", year=2014)
    var_3 = olympics.medal_count(country="Norway", year=2018)
    var_4 = olympics.medal_count(country="Canada", year=2010)
    var_5 = olympics.medal_count(country="Canada", year=2014)
    var_6 = olympics.medal_count(country="Canada", year=2018)
- query: "Who won the men's and the women's high jump in 1968?"
  code: |-
    var_1 = olympics.event_results(event="high jump", year=1968, gender="men")
    var_2 = olympics.event_results(event="high jump", year=1968, gender="women")
- query: "My grandmother attended the 1964 Summer Olympics. I'm making her a scrapbook. Please get the basic facts on those Games, Japan's tally that year, and the women's volleyball result."
  code: |-
    var_1 = olympics.games_info(year=1964, season="summer")
    var_2 = olympics.medal_count(country="Japan", year=1964)
    var_3 = olympics.event_results(event="volleyball", year=1964, gender="women")
- query: "Who has more medals overall, Hungary or Australia?"
  code: |-
    var_1 = olympics.medal_count(country="Hungary")
    var_2 = olympics.medal_count(country="Australia")
- query: "Build me a 12-week marathon training plan."
  code: "#Unanswerable_Invalid_Query_Error"

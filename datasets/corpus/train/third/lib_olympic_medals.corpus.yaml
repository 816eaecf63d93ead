tools:
- name: olympics.medal_count
  description: Count the medals that a country won at one edition of the Olympic Games.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    year: {type: integer, required: true, description: The year of the Games.}
    medal: {enum: [gold, silver, bronze], description: The one colour of medal to count.}
    sport: {type: string, description: "The one sport to count, in lower case."}
    events: {enum: [men, women, mixed], description: The one category of events to count.}
requests:
- query: How many Olympic titles did Jamaica's women take in athletics in 2008?
  code: var_1 = olympics.medal_count(country="Jamaica", year=2008, medal="gold", sport="athletics", events="women")
- query: "I'm testing the idea that hosts get a boost. Give me Greece's total haul in 2000, 2004 and 2008, and Australia's in 1996 and 2000."
  code: |-
    var_1 = olympics.medal_count(country="Greece", year=2000)
    var_2 = olympics.medal_count(country="Greece", year=2004)
    var_3 = olympics.medal_count(country="Greece", year=2008)
    var_4 = olympics.medal_count(country="Australia", year=1996)
    var_5 = olympics.medal_count(country="Australia", year=2000)
- query: How many athletes did Kenya send to the 2016 Games?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our fencing club, founded in 1952, is making a wall chart. How many medals in our sport went to Italy, France and Hungary in 2012?"
  code: |-
    var_1 = olympics.medal_count(country="Italy", year=2012, sport="fencing")
    var_2 = olympics.medal_count(country="France", year=2012, sport="fencing")
    var_3 = olympics.medal_count(country="Hungary", year=2012, sport="fencing")
- query: "Cuba 1992, third places"
  code: var_1 = olympics.medal_count(country="Cuba", year=1992, medal="bronze")
- query: What was the winning time in the men's marathon for Ethiopia in 1960?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A reader says that the women outdid the men for the Netherlands in 2016. Count the golds for each so that I can reply."
  code: |-
    var_1 = olympics.medal_count(country="Netherlands", year=2016, medal="gold", events="women")
    var_2 = olympics.medal_count(country="Netherlands", year=2016, medal="gold", events="men")
- messages:
  - {role: user, content: "Japan's judo medals in 2004?"}
  - {role: assistant, content: 'var_1 = olympics.medal_count(country="Japan", year=2004, sport="judo")'}
  query: and four years later
  code: var_1 = olympics.medal_count(country="Japan", year=2008, sport="judo")
- query: "Runner-up finishes for Brazil and Poland, in 2016 and 1980 respectively."
  code: |-
    var_1 = olympics.medal_count(country="Brazil", year=2016, medal="silver")
    var_2 = olympics.medal_count(country="Poland", year=1980, medal="silver")
- query: What's the pH of lemon juice?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Did Fiji get on the podium at all in 2016? Any colour, any sport."
  code: var_1 = olympics.medal_count(country="Fiji", year=2016)
- query: "What share of New Zealand's success in 2012 came from rowing? I need its overall count and its count in that sport."
  code: |-
    var_1 = olympics.medal_count(country="New Zealand", year=2012)
    var_2 = olympics.medal_count(country="New Zealand", year=2012, sport="rowing")

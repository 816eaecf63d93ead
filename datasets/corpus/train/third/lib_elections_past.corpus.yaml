tools:
- name: politics.allocate_seats
  description: Share out the seats of an assembly in proportion to votes.
  parameters:
    votes: {type: array, items: {type: integer}, required: true, description: The number of votes of each party.}
    seats: {type: integer, required: true, description: The number of seats to be filled.}
    method: {enum: [dhondt, sainte_lague, largest_remainder], default: dhondt, description: The rule of apportionment.}
    threshold_percent: {type: number, description: The share of the vote in percent below which a party gets nothing.}
- name: politics.turnout
  description: Look up what share of the electorate voted in a national election.
  parameters:
    country: {type: string, required: true, description: The name of the country.}
    year: {type: integer, required: true, description: The year of the election.}
    election: {enum: [parliamentary, presidential, referendum], description: The kind of vote.}
    by_region: {type: boolean, description: Whether to break the figure down by region.}
requests:
- query: "Lists got 5400, 3100, 1250 and 380 votes. Hand out 9 seats, with a 5% hurdle."
  code: var_1 = politics.allocate_seats(votes=[5400, 3100, 1250, 380], seats=9, threshold_percent=5.0)
- query: "Our student union, founded in 1966, is reviewing its rules. With 812, 640 and 155 votes for 11 places, show the outcome under D'Hondt, Sainte-Laguë and largest remainder."
  code: |-
    var_1 = politics.allocate_seats(votes=[812, 640, 155], seats=11, method="dhondt")
    var_2 = politics.allocate_seats(votes=[812, 640, 155], seats=11, method="sainte_lague")
    var_3 = politics.allocate_seats(votes=[812, 640, 155], seats=11, method="largest_remainder")
- query: Who won the presidential election in Chile in 2017?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm told that the French care more about the Élysée than about the Assembly. Get the participation in France's presidential and parliamentary elections, for 2012 and then for 2022."
  code: |-
    var_1 = politics.turnout(country="France", year=2012, election="presidential")
    var_2 = politics.turnout(country="France", year=2012, election="parliamentary")
    var_3 = politics.turnout(country="France", year=2022, election="presidential")
    var_4 = politics.turnout(country="France", year=2022, election="parliamentary")
- query: "What share voted in Colombia's 2016 plebiscite, department by department?"
  code: var_1 = politics.turnout(country="Colombia", year=2016, election="referendum", by_region=True)
- query: How much was spent on campaigning in India's 2019 parliamentary election?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The north ward voted 2200, 1900, 700 and the south ward 4100, 1500, 1450. They return 4 and 7 councillors respectively. Who gets what?"
  code: |-
    var_1 = politics.allocate_seats(votes=[2200, 1900, 700], seats=4)
    var_2 = politics.allocate_seats(votes=[4100, 1500, 1450], seats=7)
- messages:
  - {role: user, content: "Split 15 seats over 9000, 6100, 2300, 640"}
  - {role: assistant, content: "var_1 = politics.allocate_seats(votes=[9000, 6100, 2300, 640], seats=15)"}
  query: and if the council grew by six?
  code: var_1 = politics.allocate_seats(votes=[9000, 6100, 2300, 640], seats=21)
- query: "For a slide on compulsory voting I need how many went to the polls in Belgium in 2019, Australia in 2022 and Switzerland in 2023, the last with regional detail."
  code: |-
    var_1 = politics.turnout(country="Belgium", year=2019)
    var_2 = politics.turnout(country="Australia", year=2022)
    var_3 = politics.turnout(country="Switzerland", year=2023, by_region=True)
- query: How do I descale an iron?
  code: "#Unanswerable_Invalid_Query_Error"
- query: turnout South Africa 1994
  code: var_1 = politics.turnout(country="South Africa", year=1994)
- query: "Would a lower bar let the small party in? Allocate 40 seats for 51000, 38000, 9000 and 3600 votes with a cut-off of 4%, and again with 2.5%."
  code: |-
    var_1 = politics.allocate_seats(votes=[51000, 38000, 9000, 3600], seats=40, threshold_percent=4.0)
    var_2 = politics.allocate_seats(votes=[51000, 38000, 9000, 3600], seats=40, threshold_percent=2.5)

tools:
- name: soccer.top_scorers
  description: List the players who scored most goals in a league season.
  parameters:
    league: {type: string, required: true, description: The name of the league.}
    season: {type: string, required: true, description: "The season in the form 2015-16."}
    limit: {type: integer, default: 10, description: The number of players to list.}
    exclude_penalties: {type: boolean, description: Whether goals from the spot are left out.}
- name: soccer.club_honours
  description: List the trophies that a club has won.
  parameters:
    club: {type: string, required: true, description: The name of the club.}
    level: {enum: [domestic, continental, world], description: The one level of competition to cover.}
    since: {type: integer, description: The first year to cover.}
- name: soccer.ground_capacity
  description: Give the number of spectators that a stadium holds.
  parameters:
    stadium: {type: string, required: true, description: The name of the stadium.}
    seated_only: {type: boolean, description: Whether standing places are left out.}
requests:
- query: "Three best marksmen in the Eredivisie in 2018/2019, spot kicks not counted"
  code: var_1 = soccer.top_scorers(league="Eredivisie", season="2018-19", limit=3, exclude_penalties=True)
- query: "The office argument has run for 2 weeks now: which is the bigger club, Boca Juniors or River Plate? Get each one's silverware at home and in South America."
  code: |-
    var_1 = soccer.club_honours(club="Boca Juniors", level="domestic")
    var_2 = soccer.club_honours(club="Boca Juniors", level="continental")
    var_3 = soccer.club_honours(club="River Plate", level="domestic")
    var_4 = soccer.club_honours(club="River Plate", level="continental")
- query: Who got the most red cards in Serie A in 2016-17?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're bidding to host a final that requires 55,000 seats, with no standing. How many do Westfalenstadion, Celtic Park and De Kuip have?"
  code: |-
    var_1 = soccer.ground_capacity(stadium="Westfalenstadion", seated_only=True)
    var_2 = soccer.ground_capacity(stadium="Celtic Park", seated_only=True)
    var_3 = soccer.ground_capacity(stadium="De Kuip", seated_only=True)
- query: what have Al Ahly won since 2005
  code: var_1 = soccer.club_honours(club="Al Ahly", since=2005)
- query: When was the Maracanã built?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm off to see Benfica and want to sound informed. What's in their trophy room, how many fit into Estádio da Luz, and who were the five leading scorers of the Primeira Liga in 2022-23?"
  code: |-
    var_1 = soccer.club_honours(club="Benfica")
    var_2 = soccer.ground_capacity(stadium="Estádio da Luz")
    var_3 = soccer.top_scorers(league="Primeira Liga", season="2022-23", limit=5)
- query: Show me the scoring chart for 2011-12.
  code: |-
    var_1 = ask_user(question="What is the league?")
    var_2 = soccer.top_scorers(league=var_1, season="2011-12")
- query: "Just the leading scorer of Ligue 1 in each of the three seasons that began in 2009, 2010 and 2011."
  code: |-
    var_1 = soccer.top_scorers(league="Ligue 1", season="2009-10", limit=1)
    var_2 = soccer.top_scorers(league="Ligue 1", season="2010-11", limit=1)
    var_3 = soccer.top_scorers(league="Ligue 1", season="2011-12", limit=1)
- query: How do I remove a stripped screw?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How big a crowd can La Bombonera take, terraces and all?"
  code: var_1 = soccer.ground_capacity(stadium="La Bombonera", seated_only=False)
- query: "Goal rankings of the Bundesliga and La Liga, for 2020-21 and 2014-15 respectively, eight names apiece."
  code: |-
    var_1 = soccer.top_scorers(league="Bundesliga", season="2020-21", limit=8)
    var_2 = soccer.top_scorers(league="La Liga", season="2014-15", limit=8)

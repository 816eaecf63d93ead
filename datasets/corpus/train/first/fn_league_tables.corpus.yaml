tools:
- name: football.final_position
  description: Where a club finished in its domestic league in a past season.
  read_only: true
  parameters:
    club: {type: string, required: true, description: "The name of the club."}
    season: {type: string, required: true, description: "The season in the form 2009-10."}
- name: football.top_scorers
  description: The leading goal scorers of a competition.
  read_only: true
  parameters:
    competition: {type: string, required: true, description: "The name of the league or cup."}
    season: {type: string, description: "The season in the form 2009-10. The current one is used if omitted."}
    count: {type: integer, default: 5, description: "How many players to list."}
- name: football.head_to_head
  description: The record of wins, draws and losses between two clubs.
  read_only: true
  parameters:
    club_a: {type: string, required: true, description: "One of the clubs."}
    club_b: {type: string, required: true, description: "The other club."}
    last_n: {type: integer, description: "Limit the record to this many recent meetings."}
requests:
- query: "Where did Atalanta end up in 2018/2019?"
  code: var_1 = football.final_position(club="Atalanta", season="2018-19")
- query: "I'm writing a preview of Porto against Benfica for our fanzine, about 600 words. I'd like their record over the last ten meetings, and where each of them finished in 2022-23."
  code: |-
    var_1 = football.head_to_head(club_a="Porto", club_b="Benfica", last_n=10)
    var_2 = football.final_position(club="Porto", season="2022-23")
    var_3 = football.final_position(club="Benfica", season="2022-23")
- query: "Who got the most red cards in La Liga in 2016-17?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "top 3 marksmen in the Eredivisie and in Ligue 1"
  code: |-
    var_1 = football.top_scorers(competition="Eredivisie", count=3)
    var_2 = football.top_scorers(competition="Ligue 1", count=3)
- query: "Historically who's had the better of it, Celtic or Aberdeen?"
  code: var_1 = football.head_to_head(club_a="Celtic", club_b="Aberdeen")
- query: "When do Ajax next play Feyenoord?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Leicester's league finish in 2014-15 and the two seasons after it"
  code: |-
    var_1 = football.final_position(club="Leicester", season="2014-15")
    var_2 = football.final_position(club="Leicester", season="2015-16")
    var_3 = football.final_position(club="Leicester", season="2016-17")
- query: "Which one player scored most in the 2004-05 Bundesliga?"
  code: var_1 = football.top_scorers(competition="Bundesliga", season="2004-05", count=1)
- query: "How has Galatasaray done in its last 6 against Besiktas? Same against Trabzonspor."
  code: |-
    var_1 = football.head_to_head(club_a="Galatasaray", club_b="Besiktas", last_n=6)
    var_2 = football.head_to_head(club_a="Galatasaray", club_b="Trabzonspor", last_n=6)
- query: "How many seats does Sevilla's stadium have?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's banging in the goals in Serie A"
  code: var_1 = football.top_scorers(competition="Serie A")
- query: "For 2011-12, show the Ligue 1 scoring chart and Montpellier's place."
  code: |-
    var_1 = football.top_scorers(competition="Ligue 1", season="2011-12")
    var_2 = football.final_position(club="Montpellier", season="2011-12")

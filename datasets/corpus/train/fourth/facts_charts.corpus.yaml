tools:
- name: charts.top_songs
  description: "Get the best-selling singles of a year."
  parameters:
    year: {type: integer, required: true, description: "The year."}
    country: {type: string, description: "The national chart. Default is United States."}
    genre: {type: string, description: "A genre."}
    top: {type: integer, description: "How many songs. Default is 10."}
- name: awards.grammy_winner
  description: "Get the winner of a Grammy category."
  parameters:
    category: {type: string, required: true, description: "The award category."}
    year: {type: integer, required: true, description: "The year of the ceremony."}
requests:
- query: "What was everybody listening to in 1985?"
  code: |-
    var_1 = charts.top_songs(year=1985)
- query: "Who took home Best New Artist in 2008?"
  code: |-
    var_1 = awards.grammy_winner(category="Best New Artist", year=2008)
- query: "Give me the top 20 disco hits of 1978."
  code: |-
    var_1 = charts.top_songs(year=1978, genre="disco", top=20)
- query: "What were the five biggest songs in Ireland in 1994?"
  code: |-
    var_1 = charts.top_songs(year=1994, country="Ireland", top=5)
- query: "Did Beck win Album of the Year in 2015?"
  code: |-
    var_1 = awards.grammy_winner(category="Album of the Year", year=2015)
- query: "Which reggae tracks sold best in Jamaica in 1976?"
  code: |-
    var_1 = charts.top_songs(year=1976, country="Jamaica", genre="reggae")
- query: "Which tune was named Song of the Year at the 1971 ceremony?"
  code: |-
    var_1 = awards.grammy_winner(category="Song of the Year", year=1971)
- query: "Get the top 3 songs in Germany and Japan for 1999 and 2009."
  code: |-
    var_1 = charts.top_songs(year=1999, country="Germany", top=3)
    var_2 = charts.top_songs(year=2009, country="Germany", top=3)
    var_3 = charts.top_songs(year=1999, country="Japan", top=3)
    var_4 = charts.top_songs(year=2009, country="Japan", top=3)
- query: "I'm the DJ for our class of 2003 reunion. Pull that year's top 40. I also want its 15 biggest hip hop songs. And who won Record of the Year that year?"
  code: |-
    var_1 = charts.top_songs(year=2003, top=40)
    var_2 = charts.top_songs(year=2003, genre="hip hop", top=15)
    var_3 = awards.grammy_winner(category="Record of the Year", year=2003)
- query: "Who won Best Rap Album in 2012, 2014 and 2016?"
  code: |-
    var_1 = awards.grammy_winner(category="Best Rap Album", year=2012)
    var_2 = awards.grammy_winner(category="Best Rap Album", year=2014)
    var_3 = awards.grammy_winner(category="Best Rap Album", year=2016)
- query: "Show the rock hits and the soul hits of 1967."
  code: |-
    var_1 = charts.top_songs(year=1967, genre="rock")
    var_2 = charts.top_songs(year=1967, genre="soul")
- query: "Make a bar chart of my monthly expenses."
  code: "#Unanswerable_Invalid_Query_Error"

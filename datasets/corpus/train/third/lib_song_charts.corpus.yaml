tools:
- name: charts.top_singles
  description: Give the best-selling songs of a country in the week of a date.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    date: {type: string, required: true, description: "Any day of the week in question, as YYYY-MM-DD."}
    positions: {type: integer, default: 10, description: The number of places from the top to show.}
    genre: {type: string, description: A genre whose own chart is wanted.}
    new_entries_only: {type: boolean, description: Whether to show only songs that entered that week.}
requests:
- query: "What was number one in Ireland the day I was born, 14 June 1987?"
  code: var_1 = charts.top_singles(country="Ireland", date="1987-06-14", positions=1)
- query: "For my parents' anniversary party, with some 60 guests, I'm making a playlist from the top five of the weeks when they were born. Mum arrived in Sweden on 2 April 1964 and Dad in Italy on 30 October 1961."
  code: |-
    var_1 = charts.top_singles(country="Sweden", date="1964-04-02", positions=5)
    var_2 = charts.top_singles(country="Italy", date="1961-10-30", positions=5)
- query: Which films topped the box office in France on 1998-02-14?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm researching whether taste converged across borders. Pull the top 20 for Germany and Brazil, on 1 July 1995 and on 1 July 2020."
  code: |-
    var_1 = charts.top_singles(country="Germany", date="1995-07-01", positions=20)
    var_2 = charts.top_singles(country="Germany", date="2020-07-01", positions=20)
    var_3 = charts.top_singles(country="Brazil", date="1995-07-01", positions=20)
    var_4 = charts.top_singles(country="Brazil", date="2020-07-01", positions=20)
- query: what's just broken into Nigeria's top 40 this week
  context: Today is Friday 2025-08-22.
  code: var_1 = charts.top_singles(country="Nigeria", date="2025-08-22", positions=40, new_entries_only=True)
- query: Which radio station had the most listeners in Canada in the week of 2003-05-10?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our retro show revisits Australia on 9 November 2002. I need the dance chart and the country chart of that week, plus the overall top three."
  code: |-
    var_1 = charts.top_singles(country="Australia", date="2002-11-09", genre="dance")
    var_2 = charts.top_singles(country="Australia", date="2002-11-09", genre="country")
    var_3 = charts.top_singles(country="Australia", date="2002-11-09", positions=3)
- query: What was in the charts in Spain on my graduation day?
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = charts.top_singles(country="Spain", date=var_1)
- query: "Who had the Christmas Day chart-topper in Norway in 1984, 1994 and 2004?"
  code: |-
    var_1 = charts.top_singles(country="Norway", date="1984-12-25", positions=1)
    var_2 = charts.top_singles(country="Norway", date="1994-12-25", positions=1)
    var_3 = charts.top_singles(country="Norway", date="2004-12-25", positions=1)
- query: What is the boiling point of acetone?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "reggae hits, Jamaica, 1976-03-20"
  code: var_1 = charts.top_singles(country="Jamaica", date="1976-03-20", genre="reggae")
- query: "For 2012-08-04, show the first 15 and the first 30 in South Korea and Japan respectively, and for Japan only the debuts."
  code: |-
    var_1 = charts.top_singles(country="South Korea", date="2012-08-04", positions=15)
    var_2 = charts.top_singles(country="Japan", date="2012-08-04", positions=30, new_entries_only=True)

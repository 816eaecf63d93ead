tools:
- name: news.top_headlines
  description: "Get the top news stories."
  read_only: true
  parameters:
    category: {type: string, enum: ["business", "sports", "science", "health", "politics"], description: "The news section."}
    country: {type: string, description: "Country name."}
    count: {type: integer, description: "Number of stories. Default is 10."}
- name: news.search
  description: "Search news articles on a topic."
  read_only: true
  parameters:
    topic: {type: string, required: true, description: "The subject to search for."}
    outlet: {type: string, description: "Name of a publication."}
    days_back: {type: integer, description: "Only articles from this many past days."}
    sort_by: {type: string, enum: ["relevance", "date", "popularity"], description: "Result order."}
requests:
- query: "What's in the news today?"
  code: |-
    var_1 = news.top_headlines()
- query: "Give me the top five business stories in Canada."
  code: |-
    var_1 = news.top_headlines(category="business", country="Canada", count=5)
- query: "Has Reuters written anything about lithium mining?"
  code: |-
    var_1 = news.search(topic="lithium mining", outlet="Reuters")
- query: "I was off the grid for a while. Catch me up on the port strike over the last 12 days."
  code: |-
    var_1 = news.search(topic="port strike", days_back=12)
- query: "Find articles on rent control, newest first."
  code: |-
    var_1 = news.search(topic="rent control", sort_by="date")
- query: "What are the headlines in Kenya?"
  code: |-
    var_1 = news.top_headlines(country="Kenya")
- query: "Is there any news about Boeing?"
  code: |-
    var_1 = news.search(topic="Boeing")
- query: "Read me three science headlines and three health headlines."
  code: |-
    var_1 = news.top_headlines(category="science", count=3)
    var_2 = news.top_headlines(category="health", count=3)
- query: "Compare how the BBC and Al Jazeera have covered grain exports."
  code: |-
    var_1 = news.search(topic="grain exports", outlet="BBC")
    var_2 = news.search(topic="grain exports", outlet="Al Jazeera")
- query: "For my briefing, I want the sports headlines, the past week's articles on interest rates, and articles on heat pumps sorted by popularity."
  code: |-
    var_1 = news.top_headlines(category="sports")
    var_2 = news.search(topic="interest rates", days_back=7)
    var_3 = news.search(topic="heat pumps", sort_by="popularity")
- query: "What's the latest in politics in Chile and in Peru?"
  code: |-
    var_1 = news.top_headlines(category="politics", country="Chile")
    var_2 = news.top_headlines(category="politics", country="Peru")
- query: "Submit my letter to the editor of the Denver Post."
  code: "#Unanswerable_Invalid_Query_Error"

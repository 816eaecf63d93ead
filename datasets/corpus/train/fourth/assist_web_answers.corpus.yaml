tools:
- name: web.search
  description: "Search the web."
  read_only: true
  parameters:
    query: {type: string, required: true, description: "The search terms."}
    site: {type: string, description: "Restrict to this domain."}
    recency: {type: string, enum: ["day", "week", "month", "year"], description: "How recent."}
    num_results: {type: integer, description: "Default is 10."}
- name: wiki.summary
  description: "Get an encyclopedia summary of a topic."
  read_only: true
  parameters:
    topic: {type: string, required: true, description: "The article's subject."}
    sentences: {type: integer, description: "Summary length."}
    language: {type: string, description: "Two-letter code. Default is en."}
- name: web.summarize_page
  description: "Summarize a web page."
  read_only: true
  parameters:
    url: {type: string, required: true, description: "The page's address."}
    style: {type: string, enum: ["bullets", "paragraph"], description: "Output style."}
requests:
- query: "Who was Ada Lovelace?"
  code: |-
    var_1 = wiki.summary(topic="Ada Lovelace")
- query: "Search the web for best budget laptops."
  code: |-
    var_1 = web.search(query="best budget laptops")
- query: "Look up return policy on shop.example.com and give me 3 results."
  code: |-
    var_1 = web.search(query="return policy", site="shop.example.com", num_results=3)
- query: "Explain photosynthesis in two sentences."
  code: |-
    var_1 = wiki.summary(topic="photosynthesis", sentences=2)
- query: "My boss sent me https://blog.example.net/2026/q4_review-final. I don't have time to read it. Give me bullet points."
  code: |-
    var_1 = web.summarize_page(url="https://blog.example.net/2026/q4_review-final", style="bullets")
- query: "Find pages from the past week about stroller recalls."
  code: |-
    var_1 = web.search(query="stroller recalls", recency="week")
- query: "Get the French encyclopedia entry on Marie Curie."
  code: |-
    var_1 = wiki.summary(topic="Marie Curie", language="fr")
- query: "Give me encyclopedia summaries of Jupiter, Saturn and Neptune."
  code: |-
    var_1 = wiki.summary(topic="Jupiter")
    var_2 = wiki.summary(topic="Saturn")
    var_3 = wiki.summary(topic="Neptune")
- query: "Summarize https://example.org/a/91kd and https://example.org/a/93zz."
  code: |-
    var_1 = web.summarize_page(url="https://example.org/a/91kd")
    var_2 = web.summarize_page(url="https://example.org/a/93zz")
- query: "I need a four-sentence overview of Machu Picchu and a web search for Inca Trail permits."
  code: |-
    var_1 = wiki.summary(topic="Machu Picchu", sentences=4)
    var_2 = web.search(query="Inca Trail permits")
- query: "Search for tomato blight and for aphid control, five results each."
  code: |-
    var_1 = web.search(query="tomato blight", num_results=5)
    var_2 = web.search(query="aphid control", num_results=5)
- query: "Set an alarm for six tomorrow morning."
  code: "#Unanswerable_Invalid_Query_Error"

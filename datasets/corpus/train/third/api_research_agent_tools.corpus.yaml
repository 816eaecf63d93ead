tools:
- name: web_search
  description: Search the web. Returns a list of URLs, best first.
  read_only: true
  parameters:
    query: {type: string, required: true}
    n: {type: integer, description: How many results}
    freshness: {enum: [day, week, month, year]}
    site: {type: string, description: Restrict to this domain}
- name: fetch_page
  description: Download a page and return its text.
  read_only: true
  parameters:
    url: {type: string, required: true}
    render_js: {type: boolean}
- name: summarise
  description: Return a summary of the text.
  read_only: true
  parameters:
    text: {type: string, required: true}
    style: {enum: [paragraph, bullets, one_line]}
- name: translate
  description: Return the text in another language.
  read_only: true
  parameters:
    text: {type: string, required: true}
    target: {type: string, required: true, description: "ISO 639-1 code, e.g. sv"}
    formal: {type: boolean}
- name: read_file
  description: Return the contents of a local file.
  read_only: true
  parameters:
    path: {type: string, required: true}
- name: write_file
  parameters:
    path: {type: string, required: true}
    content: {type: string, required: true}
    append: {type: boolean, description: Keep what is in the file and add to it}
- name: post_to_channel
  parameters:
    channel: {type: string, required: true, description: Name without the hash sign}
    text: {type: string, required: true}
requests:
- query: "gist of https://blog.example.org/2026/why-queues_fail in a single sentence"
  code: |-
    var_1 = fetch_page(url="https://blog.example.org/2026/why-queues_fail")
    var_2 = summarise(text=var_1, style="one_line")
- query: "Our Madrid office has 12 people who'd rather not read English. Search for 'EU battery regulation', take the top hit, make bullet points of it, put those into Spanish and drop them in #compliance-es."
  code: |-
    var_1 = web_search(query="EU battery regulation")
    var_2 = fetch_page(url=var_1[0])
    var_3 = summarise(text=var_2, style="bullets")
    var_4 = translate(text=var_3, target="es")
    var_5 = post_to_channel(channel="compliance-es", text=var_4)
- query: "3 links on 'heat pump noise' from the past seven days, news.example.com only"
  code: var_1 = web_search(query="heat pump noise", n=3, freshness="week", site="news.example.com")
- query: "remove ~/drafts/old.md"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "'Your order has shipped' in German, Japanese and Polish"
  code: |-
    var_1 = translate(text="Your order has shipped", target="de")
    var_2 = translate(text="Your order has shipped", target="ja")
    var_3 = translate(text="Your order has shipped", target="pl")
- query: "translate docs/intro.txt"
  code: |-
    var_1 = read_file(path="docs/intro.txt")
    var_2 = ask_user(question="What is the target language?")
    var_3 = translate(text=var_1, target=var_2)
- query: "one more line for todo.txt, leave the rest alone: call the landlord"
  code: var_1 = write_file(path="todo.txt", content="call the landlord", append=True)
- messages:
  - {role: user, content: "post 'Deploy at 5' in releases and in ops"}
  - role: assistant
    content: |-
      var_1 = post_to_channel(channel="releases", text="Deploy at 5")
      var_2 = post_to_channel(channel="ops", text="Deploy at 5")
  query: |-
    Result of post_to_channel: "ok"
    Error in post_to_channel: ops was renamed to platform-ops
  code: var_1 = post_to_channel(channel="platform-ops", text="Deploy at 5")
- query: "look up 'rust async cancellation' and summarise each of the first three results"
  code: |-
    var_1 = web_search(query="rust async cancellation")
    for loop_var in var_1[0:3]:
        temp_1 = fetch_page(url=loop_var)
        temp_2 = summarise(text=temp_1)
- query: "https://app.example.net/#/pricing is blank unless scripts run. get me the text"
  code: var_1 = fetch_page(url="https://app.example.net/#/pricing", render_js=True)
- query: "Fill in the contact form on https://example.com/contact and submit it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "copy config/base.ini to config/dev.ini"
  code: |-
    var_1 = read_file(path="config/base.ini")
    var_2 = write_file(path="config/dev.ini", content=var_1)
- query: "Into out/brief_it.md I want an Italian summary of reports/Q2-board.txt. Summarise first and translate afterwards, and keep the tone formal since it's going to the chairman, who is 81."
  code: |-
    var_1 = read_file(path="reports/Q2-board.txt")
    var_2 = summarise(text=var_1)
    var_3 = translate(text=var_2, target="it", formal=True)
    var_4 = write_file(path="out/brief_it.md", content=var_3)
- query: "#random: cake in the kitchen"
  code: var_1 = post_to_channel(channel="random", text="cake in the kitchen")
- query: "Search 'Veltrix recall' for the last 24 hours, and if there's anything, post the first link to legal"
  code: |-
    var_1 = web_search(query="Veltrix recall", freshness="day")
    if len(var_1) > 0:
        temp_1 = post_to_channel(channel="legal", text=var_1[0])
- messages:
  - {role: user, content: "search for pgvector tuning"}
  - {role: assistant, content: var_1 = web_search(query="pgvector tuning")}
  context: 'Result of web_search: ["https://example.com/ads/db", "https://docs.example.org/vec/tuning"]'
  query: "open the docs one"
  code: var_1 = fetch_page(url="https://docs.example.org/vec/tuning")
- query: "what did people say in #design today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show me a.log and b.log"
  code: |-
    var_1 = read_file(path="a.log")
    var_2 = read_file(path="b.log")
- query: "save the text of https://example.org/terms to disk"
  code: |-
    var_1 = fetch_page(url="https://example.org/terms")
    var_2 = ask_user(question="What is the file path?")
    var_3 = write_file(path=var_2, content=var_1)
- query: "how would I say 'see you at eight' to a mate in Dutch, casually"
  code: var_1 = translate(text="see you at eight", target="nl", formal=False)
- query: "Get 10 results for 'tidal energy pilot' and add every URL to the end of sources.txt"
  code: |-
    var_1 = web_search(query="tidal energy pilot", n=10)
    for loop_var in var_1:
        temp_1 = write_file(path="sources.txt", content=loop_var, append=True)
- messages:
  - {role: user, content: "bullet summary of notes/mon.md"}
  - {role: assistant, content: "var_1 = read_file(path=\"notes/mon.md\")\nvar_2 = summarise(text=var_1, style=\"bullets\")"}
  query: "now https://example.com/standup"
  code: |-
    var_1 = fetch_page(url="https://example.com/standup")
    var_2 = summarise(text=var_1, style="bullets")
- query: "share what's in CHANGELOG.md with the announcements channel"
  code: |-
    var_1 = read_file(path="CHANGELOG.md")
    var_2 = post_to_channel(channel="announcements", text=var_1)
- query: "anything online about 'sodium-ion cycle life'?"
  context: "Today is Sunday 2025-09-14."
  code: var_1 = web_search(query="sodium-ion cycle life")

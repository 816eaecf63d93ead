tools:
- name: GetHistoricalEvent
  description: "Returns the dates, causes and consequences of a historical event."
  read_only: true
  parameters:
    event: {type: string, required: true, description: "The event's name."}
    country: {type: string, description: "The country concerned."}
- name: EventsInYear
  description: "Lists notable events of a year."
  read_only: true
  parameters:
    year: {type: integer, required: true, description: "The year."}
    region: {type: string, description: "A country or continent."}
    category: {type: string, enum: ["politics", "science", "culture", "war"], description: "The kind of event."}
requests:
- query: "When did the Meiji Restoration happen?"
  code: |-
    var_1 = GetHistoricalEvent(event="Meiji Restoration")
- query: "What was going on in the world in 1816?"
  code: |-
    var_1 = EventsInYear(year=1816)
- query: "How did the Black Death change life in England?"
  code: |-
    var_1 = GetHistoricalEvent(event="Black Death", country="England")
- query: "Were there any big scientific breakthroughs in 1905?"
  code: |-
    var_1 = EventsInYear(year=1905, category="science")
- query: "What set off the Boxer Rebellion?"
  code: |-
    var_1 = GetHistoricalEvent(event="Boxer Rebellion")
- query: "Why is 1960 such an important year for Africa?"
  code: |-
    var_1 = EventsInYear(year=1960, region="Africa")
- query: "How many days did the Cuban Missile Crisis last?"
  code: |-
    var_1 = GetHistoricalEvent(event="Cuban Missile Crisis")
- query: "List political and cultural events in France for 1848 and 1968."
  code: |-
    var_1 = EventsInYear(year=1848, region="France", category="politics")
    var_2 = EventsInYear(year=1848, region="France", category="culture")
    var_3 = EventsInYear(year=1968, region="France", category="politics")
    var_4 = EventsInYear(year=1968, region="France", category="culture")
- query: "How did the Great Depression play out in Germany, Canada and Chile?"
  code: |-
    var_1 = GetHistoricalEvent(event="Great Depression", country="Germany")
    var_2 = GetHistoricalEvent(event="Great Depression", country="Canada")
    var_3 = GetHistoricalEvent(event="Great Depression", country="Chile")
- query: "My dad turns 80 soon, and I'm writing a toast. Tell me what happened in 1947, the year he was born. He often talks about the Berlin Airlift, so get me the facts on that. Add the Prague Spring too."
  code: |-
    var_1 = EventsInYear(year=1947)
    var_2 = GetHistoricalEvent(event="Berlin Airlift")
    var_3 = GetHistoricalEvent(event="Prague Spring")
- query: "Which came earlier, the Glorious Revolution or the Fronde?"
  code: |-
    var_1 = GetHistoricalEvent(event="Glorious Revolution")
    var_2 = GetHistoricalEvent(event="Fronde")
- query: "What events are on my calendar tomorrow?"
  code: "#Unanswerable_Invalid_Query_Error"

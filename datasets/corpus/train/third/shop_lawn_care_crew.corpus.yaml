tools:
- name: yard_search
  description: A customer's yard, by owner or street address.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {yard_id: integer, sq_ft: integer, organic_only: boolean}}
- name: crew_of
  description: The crew that a worker leads.
  read_only: true
  parameters:
    foreman: {type: string, required: true}
  returns: {type: string, description: The crew's letter}
- name: crew_stops
  description: A crew's stops on a day, in order.
  read_only: true
  parameters:
    crew: {type: string, required: true, description: A letter}
    date: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {stop_id: string, yard_id: integer}}}
- name: stop_add
  description: Schedule work at a yard.
  parameters:
    yard_id: {type: integer, required: true}
    date: {type: string, format: date, required: true}
    work: {enum: [mow, aerate, leaves, hedges, overseed], required: true}
    crew: {type: string}
    height_in: {type: number, description: Mowing height in inches}
    bag: {type: boolean, description: Take the clippings away}
    edge: {type: boolean}
- name: stop_shift
  description: Change a stop's day or crew.
  parameters:
    stop_id: {type: string, required: true}
    date: {type: string, format: date}
    crew: {type: string}
- name: stop_done
  parameters:
    stop_id: {type: string, required: true}
    minutes: {type: integer}
- name: spread_log
  description: Record a product put down on a lawn.
  parameters:
    yard_id: {type: integer, required: true}
    product: {enum: [fertilizer, compost, weed_killer, lime], required: true}
    pounds: {type: number, required: true}
requests:
- query: "S-902 wrapped up, hour and ten"
  code: var_1 = stop_done(stop_id="S-902", minutes=70)
- query: "Yard 314 has a graduation party for 50 on Saturday, so cut it Friday with crew B. She likes it at three and a half inches, no clippings left lying around, and skip the edging because she just planted 200 bulbs along the walk."
  context: "Today is Monday 2025-05-19."
  code: var_1 = stop_add(yard_id=314, date="2025-05-23", work="mow", crew="B", height_in=3.5, bag=True, edge=False)
- query: "where's Efraín supposed to be tomorrow"
  context: "Today is Wednesday 2026-07-22."
  code: |-
    var_1 = crew_of(foreman="Efraín")
    var_2 = crew_stops(crew=var_1, date="2026-07-23")
- query: "Rained out. All of crew A's stops today slide to tomorrow."
  context: "Today is Tuesday 2024-04-30."
  code: |-
    var_1 = crew_stops(crew="A", date="2024-04-30")
    for loop_var in var_1:
        temp_1 = stop_shift(stop_id=loop_var.stop_id, date="2024-05-01")
- query: "why does the Hendersons' grass have brown rings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "yard 88 got 40 lb of lime and twelve and a half of the dandelion stuff"
  code: |-
    var_1 = spread_log(yard_id=88, product="lime", pounds=40.0)
    var_2 = spread_log(yard_id=88, product="weed_killer", pounds=12.5)
- query: "Kowalski needs the fall raking done"
  code: |-
    var_1 = yard_search(q="Kowalski")
    var_2 = ask_user(question="What is the date of the work?")
    var_3 = stop_add(yard_id=var_1.yard_id, date=var_2, work="leaves")
- query: "D can take S-417"
  code: var_1 = stop_shift(stop_id="S-417", crew="D")
- messages:
  - {role: user, content: "S-10 is done, and give S-11 to crew E"}
  - role: assistant
    content: |-
      var_1 = stop_done(stop_id="S-10")
      var_2 = stop_shift(stop_id="S-11", crew="E")
  query: |-
    Result of stop_done: null
    Error in stop_shift: crew E was merged into crew C
  code: var_1 = stop_shift(stop_id="S-11", crew="C")
- query: "Have Tyrell's guys punch holes in the lawn at 55 Birchwood Ct on 2026-09-14"
  code: |-
    var_1 = crew_of(foreman="Tyrell")
    var_2 = yard_search(q="55 Birchwood Ct")
    var_3 = stop_add(yard_id=var_2.yard_id, date="2026-09-14", work="aerate", crew=var_1)
- query: "how big is the Abubakar place"
  code: var_1 = yard_search(q="Abubakar")
- query: "Log 30 pounds for Delgado: compost if they're organic only, else regular fertilizer"
  code: |-
    var_1 = yard_search(q="Delgado")
    if var_1.organic_only:
        temp_1 = spread_log(yard_id=var_1.yard_id, product="compost", pounds=30.0)
    else:
        temp_2 = spread_log(yard_id=var_1.yard_id, product="fertilizer", pounds=30.0)
- query: "can we plow their driveway this winter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put down a pound of fertilizer per 250 square feet at Whitcomb"
  code: |-
    var_1 = yard_search(q="Whitcomb")
    var_2 = spread_log(yard_id=var_1.yard_id, product="fertilizer", pounds=var_1.sq_ft / 250)
- messages:
  - {role: user, content: "crew C on 2025-06-10"}
  - {role: assistant, content: 'var_1 = crew_stops(crew="C", date="2025-06-10")'}
  context: 'Result of crew_stops: [{"stop_id": "S-700", "yard_id": 41}, {"stop_id": "S-704", "yard_id": 97}]'
  query: "yard 97 asked for the 12th instead"
  code: var_1 = stop_shift(stop_id="S-704", date="2025-06-12")
- query: "On 2027-04-06 yard 12 needs its boxwoods trimmed and yard 19 needs new grass seed on the bare spots"
  code: |-
    var_1 = stop_add(yard_id=12, date="2027-04-06", work="hedges")
    var_2 = stop_add(yard_id=19, date="2027-04-06", work="overseed")
- query: "spread some compost on 203"
  code: |-
    var_1 = ask_user(question="What is the weight in pounds?")
    var_2 = spread_log(yard_id=203, product="compost", pounds=var_1)
- query: "B's knocked out their first two of the day"
  context: "Today is Friday 2023-09-08."
  code: |-
    var_1 = crew_stops(crew="B", date="2023-09-08")
    for loop_var in var_1[0:2]:
        temp_1 = stop_done(stop_id=loop_var.stop_id)
- query: "S-333 goes to Marisela's team"
  code: |-
    var_1 = crew_of(foreman="Marisela")
    var_2 = stop_shift(stop_id="S-333", crew=var_1)
- query: "what did A have on yesterday"
  context: "Today is Thursday 2026-10-01."
  code: var_1 = crew_stops(crew="A", date="2026-09-30")
- query: "how much weed killer have we used this season"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "S-58 over to Monday"
  context: "Today is Friday 2025-08-29."
  code: var_1 = stop_shift(stop_id="S-58", date="2025-09-01")
- messages:
  - {role: user, content: "mow 150 on 2026-06-03, leave the clippings"}
  - {role: assistant, content: 'var_1 = stop_add(yard_id=150, date="2026-06-03", work="mow", bag=False)'}
  query: "and again two weeks after"
  code: var_1 = stop_add(yard_id=150, date="2026-06-17", work="mow", bag=False)
- query: "S-21 and S-22 finished, 35 and 50 minutes respectively"
  code: |-
    var_1 = stop_done(stop_id="S-21", minutes=35)
    var_2 = stop_done(stop_id="S-22", minutes=50)

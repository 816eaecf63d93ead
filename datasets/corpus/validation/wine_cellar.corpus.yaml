tools:
- name: cellar.wines.search
  description: Wines in the cellar that match all given filters.
  read_only: true
  parameters:
    producer: {type: string}
    region: {type: string}
    vintage: {type: integer}
    style: {enum: [red, white, rose, sparkling, fortified]}
  returns: {type: array, items: {properties: {id: string, bottles: integer, past_peak: boolean}}}
- name: cellar.wines.get
  description: Stock and location of one wine.
  read_only: true
  parameters:
    id: {type: string, required: true, description: "Wine ID, like w-12"}
  returns: {properties: {label: string, bottles: integer, rack: string}}
- name: cellar.bottles.add
  description: Book delivered bottles in.
  parameters:
    wine: {type: string, required: true, description: Wine ID}
    bottles: {type: integer, required: true, description: A case is 12 bottles}
    unit_cost: {type: number}
- name: cellar.bottles.remove
  description: Take bottles out of stock.
  parameters:
    wine: {type: string, required: true, description: Wine ID}
    bottles: {type: integer, required: true}
    why: {enum: [drunk, gifted, sold, broken], required: true}
- name: cellar.wines.move
  description: Move all bottles of a wine to another rack.
  parameters:
    wine: {type: string, required: true, description: Wine ID}
    rack: {type: string, required: true}
- name: cellar.notes.add
  description: Save a tasting note.
  parameters:
    wine: {type: string, required: true, description: Wine ID}
    text: {type: string, required: true}
    score: {type: integer, minimum: 50, maximum: 100}
- name: market.price
  description: Today's market price of one bottle.
  read_only: true
  parameters:
    wine: {type: string, required: true, description: Wine ID}
  returns: {type: number}
- name: market.offer
  description: Put bottles up for sale.
  parameters:
    wine: {type: string, required: true, description: Wine ID}
    bottles: {type: integer, required: true}
    price: {type: number, required: true, description: Per bottle}
  returns: {properties: {offer_id: string}}
- name: climate.read
  description: Present conditions in a room.
  read_only: true
  parameters:
    room: {enum: [main, vault, annex], required: true}
  returns: {properties: {celsius: number, humidity: number}}
- name: climate.set
  description: Set a room's target temperature.
  parameters:
    room: {enum: [main, vault, annex], required: true}
    celsius: {type: number, required: true}
requests:
- query: "Offer 3 bottles of w-204 at whatever the market price is."
  code: |-
    var_1 = market.price(wine="w-204")
    var_2 = market.offer(wine="w-204", bottles=3, price=var_1)
- query: "got any bubbly from 2012?"
  code: var_1 = cellar.wines.search(vintage=2012, style="sparkling")
- query: "We had the neighbours round on Saturday, 8 of us in all, and it went on rather later than planned. Looking at the empties in the kitchen, we got through two bottles of w-31 and three of w-77. Please update the stock."
  code: |-
    var_1 = cellar.bottles.remove(wine="w-31", bottles=2, why="drunk")
    var_2 = cellar.bottles.remove(wine="w-77", bottles=3, why="drunk")
- query: "if the vault is warmer than 15 degrees set it to 12.5"
  code: |-
    var_1 = climate.read(room="vault")
    if var_1.celsius > 15:
        temp_1 = climate.set(room="vault", celsius=12.5)
- query: "Book a courier to collect a case of w-9 on Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "All the Rioja should go in rack D2."
  code: |-
    var_1 = cellar.wines.search(region="Rioja")
    for loop_var in var_1:
        temp_1 = cellar.wines.move(wine=loop_var.id, rack="D2")
- query: "two cases of w-150 arrived, 18.50 a bottle"
  code: var_1 = cellar.bottles.add(wine="w-150", bottles=24, unit_cost=18.5)
- query: "Put w-66 in the same rack as w-18"
  code: |-
    var_1 = cellar.wines.get(id="w-18")
    var_2 = cellar.wines.move(wine="w-66", rack=var_1.rack)
- query: "Note for the 2016 from the producer Vietti: \"tar and roses, still tight\", 94 points"
  code: |-
    var_1 = cellar.wines.search(producer="Vietti", vintage=2016)
    var_2 = cellar.notes.add(wine=var_1[0].id, text="tar and roses, still tight", score=94)
- query: "I was carrying too much at once and missed the bottom step, which I've been meaning to fix for 2 years. I'm fine, but one bottle of w-402 is now all over the floor in pieces. Take it off the books, would you?"
  code: var_1 = cellar.bottles.remove(wine="w-402", bottles=1, why="broken")
- query: "how are conditions in the main room and the annex"
  code: |-
    var_1 = climate.read(room="main")
    var_2 = climate.read(room="annex")
- query: "move w-88 to a different rack"
  code: |-
    var_1 = ask_user(question="What is the rack?")
    var_2 = cellar.wines.move(wine="w-88", rack=var_1)
- query: "My tastes have changed since I bought w-119 back in 2015, and frankly I would rather have the space for something I'll enjoy. However many bottles of it I have left, put the whole lot up for sale at 62.50 each."
  code: |-
    var_1 = cellar.wines.get(id="w-119")
    var_2 = market.offer(wine="w-119", bottles=var_1.bottles, price=62.5)
- query: "what's a bottle of w-7 fetching these days"
  context: "Today is Sunday 2024-06-09."
  code: var_1 = market.price(wine="w-7")
- query: "Any white that's past its peak, shift to rack A1 so we see it."
  code: |-
    var_1 = cellar.wines.search(style="white")
    for loop_var in var_1:
        if loop_var.past_peak:
            temp_1 = cellar.wines.move(wine=loop_var.id, rack="A1")
- query: "What did w-204 sell for at auction five years ago?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Book in 6 bottles of w-300 and put that wine in rack C4"}
  - role: assistant
    content: |-
      var_1 = cellar.bottles.add(wine="w-300", bottles=6)
      var_2 = cellar.wines.move(wine="w-300", rack="C4")
  query: |-
    Result of cellar.bottles.add: null
    Error in cellar.wines.move: rack C4 is full, use the overflow rack C9
  code: var_1 = cellar.wines.move(wine="w-300", rack="C9")
- query: "Should w-53 be trading above 200 a bottle, offer 6 at that market price."
  code: |-
    var_1 = market.price(wine="w-53")
    if var_1 > 200:
        temp_1 = market.offer(wine="w-53", bottles=6, price=var_1)
- query: "annex to 13.5 please"
  code: var_1 = climate.set(room="annex", celsius=13.5)
- query: "I gave my sister 4 bottles of w-25 for her birthday, log that, and save the note \"lovely with lamb\" on the same wine."
  code: |-
    var_1 = cellar.bottles.remove(wine="w-25", bottles=4, why="gifted")
    var_2 = cellar.notes.add(wine="w-25", text="lovely with lamb")
- query: "The insurance people are coming next month and have asked for a current figure on the older part of the collection. Could you get me today's market price for each of the wines I hold from the 1990 vintage?"
  code: |-
    var_1 = cellar.wines.search(vintage=1990)
    for loop_var in var_1:
        temp_1 = market.price(wine=loop_var.id)
- query: "where did I put w-271?"
  code: var_1 = cellar.wines.get(id="w-271")

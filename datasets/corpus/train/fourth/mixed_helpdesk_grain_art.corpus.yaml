tools:
- name: create_ticket
  description: "Open an IT support ticket."
  parameters:
    summary: {type: string, required: true, description: "A short description, e.g. Printer offline."}
    priority: {type: string, enum: ["low", "medium", "high"], description: "The priority."}
  returns:
    type: object
    properties:
      ticket_id: {type: string}
- name: assign_ticket
  description: "Assign a ticket to a team."
  parameters:
    ticket_id: {type: string, required: true, description: "The ticket ID."}
    team: {type: string, required: true, description: "The team name, e.g. Networking."}
  returns:
    type: object
    properties:
      assigned: {type: boolean}
- name: get_spot_price
  description: "Get today's cash price of a grain."
  parameters:
    grain: {type: string, required: true, description: "The grain, e.g. wheat, corn."}
    market: {type: string, description: "The market location."}
  returns:
    type: object
    properties:
      price: {type: number}
- name: get_futures_price
  description: "Get the futures price of a grain."
  parameters:
    grain: {type: string, required: true, description: "The grain."}
    month: {type: string, required: true, description: "The delivery month, e.g. July."}
  returns:
    type: object
    properties:
      price: {type: number}
      change: {type: number}
- name: identify_painter
  description: "Find who painted an artwork."
  parameters:
    title: {type: string, required: true, description: "The painting's title, e.g. Mona Lisa."}
  returns:
    type: object
    properties:
      artist: {type: string}
      year: {type: integer}
- name: random_art_prompt
  description: "Get a random idea for a drawing."
  parameters: {}
  returns:
    type: object
    properties:
      prompt: {type: string}
requests:
- query: "Open a ticket that says \"Laptop LT-0x9F2 won't charge\"."
  code: |-
    var_1 = create_ticket(summary="Laptop LT-0x9F2 won't charge")
- query: "What is barley selling for today?"
  code: |-
    var_1 = get_spot_price(grain="barley")
- query: "Who painted \"Christina's World\"?"
  code: |-
    var_1 = identify_painter(title="Christina's World")
- query: "Get the November futures price for soybeans."
  code: |-
    var_1 = get_futures_price(grain="soybeans", month="November")
- query: "I don't know what to draw. Got any ideas?"
  code: |-
    var_1 = random_art_prompt()
- query: "Hand ticket INC0048821 over to Desktop Support."
  code: |-
    var_1 = assign_ticket(ticket_id="INC0048821", team="Desktop Support")
- query: "Sell 5,000 bushels of my oats at today's price."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, file a high priority ticket titled \"Scale house PC frozen\". Then assign it to Field Services. Finally, get the cash price of sorghum in Salina."
  code: |-
    var_1 = create_ticket(summary="Scale house PC frozen", priority="high")
    var_2 = assign_ticket(ticket_id=var_1.ticket_id, team="Field Services")
    var_3 = get_spot_price(grain="sorghum", market="Salina")
- query: "Check today's price of oats. Additionally, get March futures for oats. After that, find out who painted The Gleaners. Lastly, give me a drawing prompt."
  code: |-
    var_1 = get_spot_price(grain="oats")
    var_2 = get_futures_price(grain="oats", month="March")
    var_3 = identify_painter(title="The Gleaners")
    var_4 = random_art_prompt()
- query: "Assign ticket 7730-b to Security. Once done, open a low priority ticket for \"Second monitor flickers\". Then tell me the artist behind Nighthawks."
  code: |-
    var_1 = assign_ticket(ticket_id="7730-b", team="Security")
    var_2 = create_ticket(summary="Second monitor flickers", priority="low")
    var_3 = identify_painter(title="Nighthawks")
- query: "Give me a random art prompt. Next, identify the painter of \"The Hay Wain\". Identify the painter of \"Las Meninas\" too. Then look up May rice futures. Finally, log a ticket saying \"Tablet stylus not detected\"."
  code: |-
    var_1 = random_art_prompt()
    var_2 = identify_painter(title="The Hay Wain")
    var_3 = identify_painter(title="Las Meninas")
    var_4 = get_futures_price(grain="rice", month="May")
    var_5 = create_ticket(summary="Tablet stylus not detected")
- query: "I need the spot price of rye in Minneapolis. I also need the September futures for corn. Afterward, route ticket T9q4 to Database Admins."
  code: |-
    var_1 = get_spot_price(grain="rye", market="Minneapolis")
    var_2 = get_futures_price(grain="corn", month="September")
    var_3 = assign_ticket(ticket_id="T9q4", team="Database Admins")

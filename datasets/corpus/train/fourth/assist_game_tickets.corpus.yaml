tools:
- name: SearchTickets
  description: "Search tickets for a team's games."
  parameters:
    team: {type: string, required: true, description: "The team's name."}
    opponent: {type: string, description: "The opposing team."}
    seats: {type: integer, description: "Seats needed together."}
    maxPrice: {type: number, description: "Highest price per seat."}
    accessible: {type: boolean, description: "Wheelchair-accessible seats only."}
- name: TransferTicket
  description: "Send a ticket to someone else."
  parameters:
    ticketCode: {type: string, required: true, description: "The code on the ticket."}
    recipient: {type: string, required: true, description: "Name or email address."}
    message: {type: string, description: "A note to include."}
requests:
- query: "Find tickets for the Padres."
  code: |-
    var_1 = SearchTickets(team="Padres")
- query: "I need four seats together for the Bulls against the Heat."
  code: |-
    var_1 = SearchTickets(team="Bulls", opponent="Heat", seats=4)
- query: "Can I get into an Eagles game for under $150?"
  code: |-
    var_1 = SearchTickets(team="Eagles", maxPrice=150)
- query: "My grandfather uses a wheelchair. He's never seen the Orioles in person. Look for two seats for us."
  code: |-
    var_1 = SearchTickets(team="Orioles", seats=2, accessible=True)
- query: "Send ticket TK-9d04-XR to pj.morales@example.com."
  code: |-
    var_1 = TransferTicket(ticketCode="TK-9d04-XR", recipient="pj.morales@example.com")
- query: "Give ticket 55018C to Darnell with the note \"Happy birthday!\""
  code: |-
    var_1 = TransferTicket(ticketCode="55018C", recipient="Darnell", message="Happy birthday!")
- query: "Transfer my ticket to Whitney."
  code: |-
    var_1 = ask_user(question="What is the ticket code?")
    var_2 = TransferTicket(ticketCode=var_1, recipient="Whitney")
- query: "See what's available for the Mets and for the Yankees at $60 or less."
  code: |-
    var_1 = SearchTickets(team="Mets", maxPrice=60)
    var_2 = SearchTickets(team="Yankees", maxPrice=60)
- query: "Tickets G41, G42 and G43 go to Amy, Ben and Cho, in that order."
  code: |-
    var_1 = TransferTicket(ticketCode="G41", recipient="Amy")
    var_2 = TransferTicket(ticketCode="G42", recipient="Ben")
    var_3 = TransferTicket(ticketCode="G43", recipient="Cho")
- query: "Pass ticket 8Lm2 along to Theo, and find me 3 seats for the Kraken."
  code: |-
    var_1 = TransferTicket(ticketCode="8Lm2", recipient="Theo")
    var_2 = SearchTickets(team="Kraken", seats=3)
- query: "Look for Timbers tickets versus the Sounders and versus the Galaxy."
  code: |-
    var_1 = SearchTickets(team="Timbers", opponent="Sounders")
    var_2 = SearchTickets(team="Timbers", opponent="Galaxy")
- query: "Who is pitching for the Padres tonight?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: find_concerts
  description: "Find upcoming concerts."
  parameters:
    city: {type: string, required: true, description: "The city to search."}
    genre: {type: string, description: "The music genre."}
    artist: {type: string, description: "The performer's name."}
    max_price: {type: number, description: "Highest ticket price in dollars."}
- name: buy_tickets
  description: "Buy tickets to a performer's show."
  parameters:
    artist: {type: string, required: true, description: "The performer's name."}
    quantity: {type: integer, required: true, description: "Number of tickets."}
    section: {type: string, enum: ["floor", "balcony", "lawn", "vip"], description: "The seating area."}
    insured: {type: boolean, description: "Add ticket insurance."}
requests:
- query: "Who's playing in Milwaukee soon?"
  code: |-
    var_1 = find_concerts(city="Milwaukee")
- query: "Find bluegrass concerts in Louisville under $40."
  code: |-
    var_1 = find_concerts(city="Louisville", genre="bluegrass", max_price=40)
- query: "Is Brandi Carlile coming to Raleigh?"
  code: |-
    var_1 = find_concerts(city="Raleigh", artist="Brandi Carlile")
- query: "Buy three lawn tickets for Hozier."
  code: |-
    var_1 = buy_tickets(artist="Hozier", quantity=3, section="lawn")
- query: "My dad turns 70 this year and he loves Bonnie Raitt. Get me a pair of tickets. Add insurance in case he can't travel."
  code: |-
    var_1 = buy_tickets(artist="Bonnie Raitt", quantity=2, insured=True)
- query: "I'd like one ticket to see Mitski."
  code: |-
    var_1 = buy_tickets(artist="Mitski", quantity=1)
- query: "Could you look for some live jazz in Kansas City?"
  code: |-
    var_1 = find_concerts(city="Kansas City", genre="jazz")
- query: "Check whether Wilco has dates in Chicago, Madison or St. Louis."
  code: |-
    var_1 = find_concerts(city="Chicago", artist="Wilco")
    var_2 = find_concerts(city="Madison", artist="Wilco")
    var_3 = find_concerts(city="St. Louis", artist="Wilco")
- query: "Get 2 VIP and 4 balcony tickets for Lorde."
  code: |-
    var_1 = buy_tickets(artist="Lorde", quantity=2, section="vip")
    var_2 = buy_tickets(artist="Lorde", quantity=4, section="balcony")
- query: "Purchase five tickets for Khruangbin, then show me what's on in El Paso for $25 or less."
  code: |-
    var_1 = buy_tickets(artist="Khruangbin", quantity=5)
    var_2 = find_concerts(city="El Paso", max_price=25)
- query: "Search for salsa shows in Miami and metal shows in Tampa."
  code: |-
    var_1 = find_concerts(city="Miami", genre="salsa")
    var_2 = find_concerts(city="Tampa", genre="metal")
- query: "How many calories are in a bagel?"
  code: "#Unanswerable_Invalid_Query_Error"

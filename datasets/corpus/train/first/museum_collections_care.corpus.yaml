tools:
- name: objects.search
  description: Searches the collection, returning the closest matches first.
  read_only: true
  parameters:
    title: {type: string, description: These are words from the object's title.}
    maker: {type: string, description: This is the artist or workshop.}
    medium: {enum: [painting, ceramic, textile, metal, paper], description: This limits the search to one kind of object.}
    date.from: {type: integer, description: This is the earliest year of making.}
    date.to: {type: integer, description: This is the latest year of making.}
  returns: {type: array, items: {properties: {accession: string, room: string, valuation: number, fragile: boolean}}}
- name: rooms.contents
  description: Lists what is in a gallery or store.
  read_only: true
  parameters:
    room: {type: string, required: true, description: "This is a room code such as G4 or STORE-B."}
  returns: {type: array, items: {properties: {accession: string, medium: string}}}
- name: rooms.climate
  description: Reads a room's sensors now.
  read_only: true
  parameters:
    room: {type: string, required: true, description: This is a room code.}
  returns: {properties: {humidity: {type: number, description: Percent}, lux: number, celsius: number}}
- name: rooms.set_light
  description: Dims or brightens a room.
  parameters:
    room: {type: string, required: true, description: This is a room code.}
    lux: {type: integer, required: true, description: This is the light level to hold.}
- name: objects.relocate
  description: Orders the technicians to move one object.
  parameters:
    accession: {type: string, required: true, description: "This is the object's number, such as 1962.14."}
    room: {type: string, required: true, description: This is the room it goes to.}
    handlers: {type: integer, description: This is how many people are needed to carry it.}
- name: conservation.request
  description: Asks the conservators to work on an object.
  parameters:
    accession: {type: string, required: true, description: This is the object's number.}
    work: {enum: [assess, clean, repair, freeze], required: true, description: Freezing is the treatment for insects.}
- name: loans.out
  description: Agrees to lend an object to another institution.
  parameters:
    accession: {type: string, required: true, description: This is the object's number.}
    borrower: {type: string, required: true, description: This is the borrowing institution.}
    period: {type: object, properties: {start: string, end: string}, description: The period has a start and an end as ISO dates.}
    insured_for: {type: number, description: This is the sum that the borrower must insure.}
    courier: {type: boolean, description: Set this if one of our staff travels with it.}
requests:
- query: "Moths in G7! Every textile in there has to be treated."
  code: |-
    var_1 = rooms.contents(room="G7")
    for loop_var in var_1:
        if loop_var.medium == "textile":
            temp_1 = conservation.request(accession=loop_var.accession, work="freeze")
- query: "what pottery do we have from between 1750 and 1800"
  code: var_1 = objects.search(medium="ceramic", date.from=1750, date.to=1800)
- query: "Lend Girl with Quinces to the Bergen Kunsthus, insured at its valuation"
  code: |-
    var_1 = objects.search(title="Girl with Quinces")
    var_2 = loans.out(accession=var_1[0].accession, borrower="Bergen Kunsthus", insured_for=var_1[0].valuation)
- query: "sensor readings in G1, G2 and STORE-A"
  code: |-
    var_1 = rooms.climate(room="G1")
    var_2 = rooms.climate(room="G2")
    var_3 = rooms.climate(room="STORE-A")
- query: "A school party of 30 came through at 11 and one of the children swung a rucksack into the Lion Ewer. The handle has come clean off, though we've found all the pieces. It needs to be put back together."
  code: |-
    var_1 = objects.search(title="Lion Ewer")
    var_2 = conservation.request(accession=var_1[0].accession, work="repair")
- query: "1988.3 needs moving"
  code: |-
    var_1 = ask_user(question="What is the room it goes to?")
    var_2 = objects.relocate(accession="1988.3", room=var_1)
- query: "two adult tickets for Sunday please"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "halve the light in G9"
  code: |-
    var_1 = rooms.climate(room="G9")
    var_2 = rooms.set_light(room="G9", lux=int(var_1.lux / 2))
- query: "1904.22 to STORE-C, it's a four-man lift"
  code: var_1 = objects.relocate(accession="1904.22", room="STORE-C", handlers=4)
- query: "If humidity in G3 is above 65, empty the room into STORE-B."
  code: |-
    var_1 = rooms.climate(room="G3")
    if var_1.humidity > 65:
        temp_1 = rooms.contents(room="G3")
        for loop_var in temp_1:
            temp_2 = objects.relocate(accession=loop_var.accession, room="STORE-B")
- messages:
  - {role: user, content: "anything by Oda Reinholt?"}
  - {role: assistant, content: var_1 = objects.search(maker="Oda Reinholt")}
  query: "only her paintings, 1920 onwards"
  code: var_1 = objects.search(maker="Oda Reinholt", medium="painting", date.from=1920)
- query: "hang 2001.8 in the same room as Harbour at Dusk"
  code: |-
    var_1 = objects.search(title="Harbour at Dusk")
    var_2 = objects.relocate(accession="2001.8", room=var_1[0].room)
- query: "The trustees resolved on 9 October, with one abstention, to let Museo del Lago have 1931.56 for the whole of calendar year 2027. It's a condition that a member of our staff accompanies it on the journey."
  code: |-
    var_1 = loans.out(accession="1931.56", borrower="Museo del Lago", period={"start": "2027-01-01", "end": "2027-12-31"}, courier=True)
- query: "Change the valuation of 1931.56 to 2 million"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "1977.1 is filthy, and I'd like a conservator's opinion on 1977.2"
  code: |-
    var_1 = conservation.request(accession="1977.1", work="clean")
    var_2 = conservation.request(accession="1977.2", work="assess")
- query: "Gather all the Tanaka Workshop pieces in G12 for the centenary show"
  code: |-
    var_1 = objects.search(maker="Tanaka Workshop")
    for loop_var in var_1:
        temp_1 = objects.relocate(accession=loop_var.accession, room="G12")
- query: "how warm is it where the Peacock Shawl is kept"
  code: |-
    var_1 = objects.search(title="Peacock Shawl")
    var_2 = rooms.climate(room=var_1[0].room)
- query: "watercolours are going into G5, fifty lux"
  context: "Today is Thursday 2023-04-13."
  code: var_1 = rooms.set_light(room="G5", lux=50)
- query: "County Hall may borrow the Mayor's Punchbowl unless it's fragile, in which case get it assessed instead"
  code: |-
    var_1 = objects.search(title="Mayor's Punchbowl")
    if var_1[0].fragile:
        temp_1 = conservation.request(accession=var_1[0].accession, work="assess")
    else:
        temp_2 = loans.out(accession=var_1[0].accession, borrower="County Hall")
- query: "G4 is too cold, turn the heating up to 20"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "swap them over: 1950.7 into G2 and 1950.9 into STORE-A"
  code: |-
    var_1 = objects.relocate(accession="1950.7", room="G2")
    var_2 = objects.relocate(accession="1950.9", room="STORE-A")
- query: "there's just one thing standing in G15, have it cleaned"
  code: |-
    var_1 = rooms.contents(room="G15")
    var_2 = conservation.request(accession=var_1[0].accession, work="clean")
- messages:
  - {role: user, content: "find the Night Market prints"}
  - {role: assistant, content: var_1 = objects.search(title="Night Market")}
  context: 'Result of objects.search: [{"accession": "1969.40", "room": "G6", "valuation": 12000, "fragile": false}, {"accession": "1969.41", "room": "STORE-B", "valuation": 9000, "fragile": false}]'
  query: "the one in storage can go on loan to Leith Print Room"
  code: var_1 = loans.out(accession="1969.41", borrower="Leith Print Room")
- query: "The builders are going to be drilling through the wall behind STORE-D for 3 days next month, and the head of security has asked me for an inventory of it before they're let in."
  code: var_1 = rooms.contents(room="STORE-D")

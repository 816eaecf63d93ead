tools:
- name: isbnFor
  description: "Returns the ISBN of one of our books. If a title exists in several bindings and none is given, the paperback is assumed."
  read_only: true
  parameters:
    title: {type: string, required: true}
    binding: {enum: [hardback, paperback, ebook]}
- name: isbnsByAuthor
  description: "Returns a list with the ISBN of everything that we publish by an author, newest first."
  read_only: true
  parameters:
    author: {type: string, required: true, description: "Written as 'Surname, Forename', e.g. 'Hale, Miriam'"}
- name: warehouseCopies
  description: "Returns how many copies of an ISBN are in the warehouse."
  read_only: true
  parameters:
    isbn: {type: string, required: true}
- name: copiesSold
  description: "Returns how many copies were sold, over all time unless a year is given."
  read_only: true
  parameters:
    isbn: {type: string, required: true}
    year: {type: integer}
    territory: {type: string, description: "Two-letter ISO country code, e.g. NZ"}
- name: orderReprint
  description: "Asks the printer for a new impression. A rush job costs more but takes days rather than weeks."
  parameters:
    isbn: {type: string, required: true}
    copies: {type: integer, required: true}
    rush: {type: boolean, default: false}
- name: setListPrice
  description: "Changes the recommended price in one currency, by default GBP."
  parameters:
    isbn: {type: string, required: true}
    price: {type: number, required: true}
    currency: {enum: [GBP, USD, EUR, AUD], default: GBP}
- name: mailReviewCopy
  description: "Posts one free copy to a critic or a publication."
  parameters:
    isbn: {type: string, required: true}
    recipient: {type: string, required: true}
    slipNote: {type: string, description: Printed on the compliments slip}
- name: pulpStock
  description: "Destroys unsold copies. This cannot be undone."
  parameters:
    isbn: {type: string, required: true}
    copies: {type: integer, required: true}
requests:
- query: "The Salt Orchard just made the shortlist!! 10k more hardbacks, as fast as humanly possible"
  code: |-
    var_1 = isbnFor(title="The Salt Orchard", binding="hardback")
    var_2 = orderReprint(isbn=var_1, copies=10000, rush=True)
- query: "9781400000111 in Canada last year, how many?"
  context: "Today is Thursday 2027-02-11."
  code: var_1 = copiesSold(isbn="9781400000111", year=2026, territory="CA")
- query: "The critic Anjali Bose is writing a 3,000 word retrospective on Tobias Wren for the spring issue and has only read two of his novels. Would you post her one of everything of his that we do?"
  code: |-
    var_1 = isbnsByAuthor(author="Wren, Tobias")
    for loop_var in var_1:
        temp_1 = mailReviewCopy(isbn=loop_var, recipient="Anjali Bose")
- query: "Who holds the German translation rights to The Salt Orchard?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "9781400000258: £9.99, US$14.99, €12.50"
  code: |-
    var_1 = setListPrice(isbn="9781400000258", price=9.99, currency="GBP")
    var_2 = setListPrice(isbn="9781400000258", price=14.99, currency="USD")
    var_3 = setListPrice(isbn="9781400000258", price=12.5, currency="EUR")
- query: "Shred all but 200 of the 9781400000487 we're holding"
  code: |-
    var_1 = warehouseCopies(isbn="9781400000487")
    var_2 = pulpStock(isbn="9781400000487", copies=var_1 - 200)
- query: "should Night Ferry be under 300 in the warehouse, reprint 2000"
  code: |-
    var_1 = isbnFor(title="Night Ferry")
    var_2 = warehouseCopies(isbn=var_1)
    if var_2 < 300:
        temp_1 = orderReprint(isbn=var_1, copies=2000)
- query: "what have we published by Chiara Bellandi"
  code: var_1 = isbnsByAuthor(author="Bellandi, Chiara")
- query: "time to reprint 9781400000630"
  code: |-
    var_1 = ask_user(question="What is the number of copies?")
    var_2 = orderReprint(isbn="9781400000630", copies=var_1)
- query: "How has Kwesi Appiah's latest sold in Ghana?"
  code: |-
    var_1 = isbnsByAuthor(author="Appiah, Kwesi")
    var_2 = copiesSold(isbn=var_1[0], territory="GH")
- messages:
  - {role: user, content: "2024 sales of 9781400000999"}
  - {role: assistant, content: 'var_1 = copiesSold(isbn="9781400000999", year=2024)'}
  query: "just Ireland"
  code: var_1 = copiesSold(isbn="9781400000999", year=2024, territory="IE")
- query: "read my manuscript and tell me if it's any good"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lotte Visser's TV series starts in six weeks and the shops will want the whole backlist. Check each of her books, and wherever we have run out completely, print 1,500."
  code: |-
    var_1 = isbnsByAuthor(author="Visser, Lotte")
    for loop_var in var_1:
        temp_1 = warehouseCopies(isbn=loop_var)
        if temp_1 == 0:
            temp_2 = orderReprint(isbn=loop_var, copies=1500)
- query: "9781400000302 to The Northern Review with \"Embargoed until 5 May\" on the slip"
  code: var_1 = mailReviewCopy(isbn="9781400000302", recipient="The Northern Review", slipNote="Embargoed until 5 May")
- query: "drop the digital edition of Small Hours to 99p"
  code: |-
    var_1 = isbnFor(title="Small Hours", binding="ebook")
    var_2 = setListPrice(isbn=var_1, price=0.99, currency="GBP")
- query: "compare 2022 with 2023 for 9781400000715"
  code: |-
    var_1 = copiesSold(isbn="9781400000715", year=2022)
    var_2 = copiesSold(isbn="9781400000715", year=2023)
- query: "Print as many of 9781400000845 as it sold in 2025."
  code: |-
    var_1 = copiesSold(isbn="9781400000845", year=2025)
    var_2 = orderReprint(isbn="9781400000845", copies=var_1)
- query: "A forklift went through a pallet at the warehouse on Tuesday. Of the 1,200 copies of 9781400000173 on it, 900 are fine and the other 300 are torn beyond saving, so have those destroyed."
  code: var_1 = pulpStock(isbn="9781400000173", copies=300)
- query: "Send Tobias Wren his royalty statement"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If 9781400000562 sold fewer than 50 in 2024, pulp whatever's left."
  code: |-
    var_1 = copiesSold(isbn="9781400000562", year=2024)
    if var_1 < 50:
        temp_1 = warehouseCopies(isbn="9781400000562")
        temp_2 = pulpStock(isbn="9781400000562", copies=temp_1)
- query: "free copies of 9781400000029 for Dev Malhotra and for Radio Tyne"
  code: |-
    var_1 = mailReviewCopy(isbn="9781400000029", recipient="Dev Malhotra")
    var_2 = mailReviewCopy(isbn="9781400000029", recipient="Radio Tyne")
- messages:
  - {role: user, content: "Another 400 of Winter Bees please"}
  - {role: assistant, content: "var_1 = isbnFor(title=\"Winter Bees\")\nvar_2 = orderReprint(isbn=var_1, copies=400)"}
  query: |-
    Result of isbnFor: "9781400000777"
    Error in orderReprint: the printer's minimum run is 500
  code: var_1 = orderReprint(isbn="9781400000777", copies=500)
- query: "any cloth-bound A Map of Rain left in stock?"
  code: |-
    var_1 = isbnFor(title="A Map of Rain", binding="hardback")
    var_2 = warehouseCopies(isbn=var_1)
- query: "bookshop on the line needs the 13 digit number for Glass Harbour in softcover"
  code: var_1 = isbnFor(title="Glass Harbour", binding="paperback")

tools:
- name: quote_air_freight
  description: "Get a price for shipping by air."
  read_only: true
  parameters:
    origin: {type: string, required: true, description: "The origin city, e.g. Shanghai."}
    destination: {type: string, required: true, description: "The destination city."}
    weight_kg: {type: number, required: true, description: "The weight in kilograms."}
  returns:
    type: object
    properties:
      quote_id: {type: string}
      price: {type: number}
- name: quote_sea_freight
  description: "Get a price for shipping by sea."
  read_only: true
  parameters:
    origin: {type: string, required: true, description: "The origin port."}
    destination: {type: string, required: true, description: "The destination port."}
    container: {type: string, description: "The container type, e.g. 20ft."}
  returns:
    type: object
    properties:
      quote_id: {type: string}
      price: {type: number}
- name: book_shipment
  description: "Book a shipment from a quote."
  parameters:
    quote_id: {type: string, required: true, description: "The quote ID."}
    insured: {type: boolean, description: "Whether to add insurance."}
  returns:
    type: object
    properties:
      booking_ref: {type: string}
- name: find_book
  description: "Search the library catalog."
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The book title, e.g. Moby Dick."}
    author: {type: string, description: "The author."}
  returns:
    type: object
    properties:
      call_number: {type: string}
      available: {type: boolean}
- name: renew_loan
  description: "Renew a borrowed library item."
  parameters:
    barcode: {type: string, required: true, description: "The item's barcode."}
  returns:
    type: object
    properties:
      due_date: {type: string}
- name: list_my_loans
  description: "List the items I have borrowed."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      titles: {type: "list[string]"}
requests:
- query: "How much would it cost to fly 318.625 kg from Nairobi to Amsterdam?"
  code: |-
    var_1 = quote_air_freight(origin="Nairobi", destination="Amsterdam", weight_kg=318.625)
- query: "Does the library have \"The Left Hand of Darkness\"?"
  code: |-
    var_1 = find_book(title="The Left Hand of Darkness")
- query: "Book the shipment for quote QT-e5R90k."
  code: |-
    var_1 = book_shipment(quote_id="QT-e5R90k")
- query: "Renew the item with barcode 31924007718402."
  code: |-
    var_1 = renew_loan(barcode="31924007718402")
- query: "Get a sea freight quote to Oakland from Haiphong."
  code: |-
    var_1 = quote_sea_freight(origin="Haiphong", destination="Oakland")
- query: "Which books do I have checked out?"
  code: |-
    var_1 = list_my_loans()
- query: "Look for Silent Spring by Rachel Carson in the catalog."
  code: |-
    var_1 = find_book(title="Silent Spring", author="Rachel Carson")
- query: "First, quote 75 kg by air from Boston to Lisbon. Then book that quote with insurance. Finally, list my library loans."
  code: |-
    var_1 = quote_air_freight(origin="Boston", destination="Lisbon", weight_kg=75)
    var_2 = book_shipment(quote_id=var_1.quote_id, insured=True)
    var_3 = list_my_loans()
- query: "Price a 40ft container by sea from Genoa to Houston. Additionally, price 900 kg by air from Milan to Dallas. After that, search the library for \"The Box\" by Marc Levinson."
  code: |-
    var_1 = quote_sea_freight(origin="Genoa", destination="Houston", container="40ft")
    var_2 = quote_air_freight(origin="Milan", destination="Dallas", weight_kg=900)
    var_3 = find_book(title="The Box", author="Marc Levinson")
- query: "Show what I've borrowed. Next, renew item B00417. Renew B00952 too. Once done, book freight quote 55810 without insurance."
  code: |-
    var_1 = list_my_loans()
    var_2 = renew_loan(barcode="B00417")
    var_3 = renew_loan(barcode="B00952")
    var_4 = book_shipment(quote_id="55810", insured=False)
- query: "Confirm the booking for quote zz41P. Then get an ocean rate from Durban to Mumbai. Check whether Middlemarch is in the catalog. Renew my loan 7702-19. Lastly, list all my loans."
  code: |-
    var_1 = book_shipment(quote_id="zz41P")
    var_2 = quote_sea_freight(origin="Durban", destination="Mumbai")
    var_3 = find_book(title="Middlemarch")
    var_4 = renew_loan(barcode="7702-19")
    var_5 = list_my_loans()
- query: "I'm moving abroad, so extend the loan on item 448120. Find the book \"Japanese for Busy People\" as well. Then quote air shipping for 46.5 kg from Portland to Osaka."
  code: |-
    var_1 = renew_loan(barcode="448120")
    var_2 = find_book(title="Japanese for Busy People")
    var_3 = quote_air_freight(origin="Portland", destination="Osaka", weight_kg=46.5)

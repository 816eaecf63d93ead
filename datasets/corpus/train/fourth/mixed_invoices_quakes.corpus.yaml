tools:
- name: createInvoice
  description: "Create an invoice for a client."
  parameters:
    client: {type: string, required: true, description: "The client's name, e.g. Acme Inc."}
    amount: {type: number, required: true, description: "The amount due."}
    currency: {type: string, description: "The ISO currency code, e.g. USD."}
  returns:
    type: object
    properties:
      invoiceId: {type: string}
- name: createQuote
  description: "Create a price quote for a client."
  parameters:
    client: {type: string, required: true, description: "The client's name."}
    amount: {type: number, required: true, description: "The quoted price."}
    validDays: {type: integer, description: "Days the quote is valid. Default is 30."}
  returns:
    type: object
    properties:
      quoteId: {type: string}
- name: emailInvoice
  description: "Send an invoice by email."
  parameters:
    invoiceId: {type: string, required: true, description: "The invoice ID."}
    to: {type: string, required: true, description: "The recipient's address."}
  returns:
    type: object
    properties:
      sent: {type: boolean}
- name: listOverdueInvoices
  description: "List all overdue invoices."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      invoiceIds: {type: "list[string]"}
      total: {type: number}
- name: getRecentEarthquakes
  description: "Get recent earthquakes in a region."
  read_only: true
  parameters:
    region: {type: string, required: true, description: "The region, e.g. California, Japan."}
    minMagnitude: {type: number, description: "The lowest magnitude to include."}
  returns:
    type: object
    properties:
      events: {type: "list[string]"}
- name: getSeismicHazard
  description: "Get the seismic hazard at a point."
  read_only: true
  parameters:
    latitude: {type: number, required: true, description: "Latitude in degrees."}
    longitude: {type: number, required: true, description: "Longitude in degrees."}
  returns:
    type: object
    properties:
      level: {type: string}
requests:
- query: "Have there been any earthquakes in Iceland lately?"
  code: |-
    var_1 = getRecentEarthquakes(region="Iceland")
- query: "Bill Norwood Dental for 1,845.20 euros."
  code: |-
    var_1 = createInvoice(client="Norwood Dental", amount=1845.2, currency="EUR")
- query: "Get the seismic hazard at latitude 37.804829 and longitude -122.272476."
  code: |-
    var_1 = getSeismicHazard(latitude=37.804829, longitude=-122.272476)
- query: "Which invoices are past due?"
  code: |-
    var_1 = listOverdueInvoices()
- query: "Email invoice INV-5w81Z to ap.team+bills@example.com."
  code: |-
    var_1 = emailInvoice(invoiceId="INV-5w81Z", to="ap.team+bills@example.com")
- query: "Prepare a quote of 12,400 for Pine & Pike LLC."
  code: |-
    var_1 = createQuote(client="Pine & Pike LLC", amount=12400)
- query: "Show earthquakes of magnitude 4.5 or more in southern Peru."
  code: |-
    var_1 = getRecentEarthquakes(region="southern Peru", minMagnitude=4.5)
- query: "First, create an invoice for Geotek for 3,200. Then send it to lmora@example.org. Finally, list recent earthquakes in Alaska."
  code: |-
    var_1 = createInvoice(client="Geotek", amount=3200)
    var_2 = emailInvoice(invoiceId=var_1.invoiceId, to="lmora@example.org")
    var_3 = getRecentEarthquakes(region="Alaska")
- query: "List the overdue invoices. After that, email invoice 10442 to d_okoye@example.net. Additionally, quote Bayview Homes 780, valid for 14 days. Lastly, check the seismic hazard at 47.6038, -122.3301."
  code: |-
    var_1 = listOverdueInvoices()
    var_2 = emailInvoice(invoiceId="10442", to="d_okoye@example.net")
    var_3 = createQuote(client="Bayview Homes", amount=780, validDays=14)
    var_4 = getSeismicHazard(latitude=47.6038, longitude=-122.3301)
- query: "I am assessing a site, so get the hazard level at latitude -41.28664, longitude 174.77557. Also find recent quakes in New Zealand of at least magnitude 3. Then draw up a quote for Tui Builders for 6,900."
  code: |-
    var_1 = getSeismicHazard(latitude=-41.28664, longitude=174.77557)
    var_2 = getRecentEarthquakes(region="New Zealand", minMagnitude=3)
    var_3 = createQuote(client="Tui Builders", amount=6900)
- query: "Invoice Maple Labs for 560 CAD. Invoice Redfern Co for 99.95 as well. Once done, show me everything that's overdue."
  code: |-
    var_1 = createInvoice(client="Maple Labs", amount=560, currency="CAD")
    var_2 = createInvoice(client="Redfern Co", amount=99.95)
    var_3 = listOverdueInvoices()
- query: "Look up recent earthquakes in Turkey. Next, look up those in Greece. Then send invoice A77-k to finance@example.com. Finally, create a quote for Aegean Survey for 15,000."
  code: |-
    var_1 = getRecentEarthquakes(region="Turkey")
    var_2 = getRecentEarthquakes(region="Greece")
    var_3 = emailInvoice(invoiceId="A77-k", to="finance@example.com")
    var_4 = createQuote(client="Aegean Survey", amount=15000)

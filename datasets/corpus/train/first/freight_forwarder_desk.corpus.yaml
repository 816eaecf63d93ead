tools:
- name: quote_rates
  description: Carrier offers for a lane, cheapest first.
  read_only: true
  parameters:
    from: {type: string, required: true, description: "City, then ISO country code: Lyon, FR"}
    to: {type: string, required: true, description: Same form as from}
    kg: {type: number, required: true}
    mode: {enum: [air, sea, road, rail]}
    dangerous: {type: boolean}
  returns: {type: array, items: {properties: {offer: string, usd: number, transit_days: integer}}}
- name: shipper_account
  description: Account of a customer, by company name.
  read_only: true
  parameters:
    company: {type: string, required: true}
  returns: {properties: {account: string, credit_left: number, contact_email: string}}
- name: offer_accept
  description: Turn an offer into a shipment.
  parameters:
    offer: {type: string, required: true}
    account: {type: string, required: true, description: Like ACC-12}
    incoterm: {enum: [EXW, FOB, CIF, DAP, DDP]}
  returns: {properties: {shipment: string}}
- name: shipments_live
  description: An account's shipments that are not yet delivered.
  read_only: true
  parameters:
    account: {type: string, required: true}
  returns: {type: array, items: {properties: {shipment: string, insured: boolean, goods_value: number}}}
- name: shipment_trace
  read_only: true
  parameters:
    shipment: {type: string, required: true}
  returns: {properties: {position: string, delay_days: integer, goods_value: number, consignee_email: string}}
- name: cargo_insure
  parameters:
    shipment: {type: string, required: true}
    cover_usd: {type: number, required: true}
- name: docs_send
  description: Email copies of a shipment's papers.
  parameters:
    shipment: {type: string, required: true}
    docs: {type: array, items: {enum: [bill_of_lading, invoice, packing_list, origin_certificate, delay_notice]}, required: true}
    email: {type: string, required: true}
requests:
- query: "price to fly 340 kilos from Nairobi to Amsterdam"
  code: var_1 = quote_rates(from="Nairobi, KE", to="Amsterdam, NL", kg=340.0, mode="air")
- query: "Book Halvorsen Tools on the cheapest truck Oslo to Hamburg, 2.4 tonnes, DAP"
  code: |-
    var_1 = shipper_account(company="Halvorsen Tools")
    var_2 = quote_rates(from="Oslo, NO", to="Hamburg, DE", kg=2400.0, mode="road")
    var_3 = offer_accept(offer=var_2[0].offer, account=var_1.account, incoterm="DAP")
- query: "If SH-4402 is running more than 2 days behind, send the consignee a delay notice."
  code: |-
    var_1 = shipment_trace(shipment="SH-4402")
    if var_1.delay_days > 2:
        temp_1 = docs_send(shipment="SH-4402", docs=["delay_notice"], email=var_1.consignee_email)
- query: "Divert SH-910 to Antwerp instead"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The letter of credit for SH-7731 is being presented on the 22nd and the bank insists, under clause 46, that the cargo be covered for 110% of what the goods are worth. Please take out exactly that."
  code: |-
    var_1 = shipment_trace(shipment="SH-7731")
    var_2 = cargo_insure(shipment="SH-7731", cover_usd=var_1.goods_value * 1.1)
- query: "8000 kg Chengdu to Warsaw: train vs plane?"
  code: |-
    var_1 = quote_rates(from="Chengdu, CN", to="Warsaw, PL", kg=8000.0, mode="rail")
    var_2 = quote_rates(from="Chengdu, CN", to="Warsaw, PL", kg=8000.0, mode="air")
- query: "B/L and packing list for SH-206 over to broker@example.net"
  code: var_1 = docs_send(shipment="SH-206", docs=["bill_of_lading", "packing_list"], email="broker@example.net")
- query: "where is everything Anand Textiles has on the move?"
  code: |-
    var_1 = shipper_account(company="Anand Textiles")
    var_2 = shipments_live(account=var_1.account)
    for loop_var in var_2:
        temp_1 = shipment_trace(shipment=loop_var.shipment)
- query: "what would it cost to send stuff from Porto to Dublin by sea"
  code: |-
    var_1 = ask_user(question="What is the weight in kg?")
    var_2 = quote_rates(from="Porto, PT", to="Dublin, IE", kg=var_1, mode="sea")
- query: "Take OF-318 for ACC-77 and cover it for 45k"
  code: |-
    var_1 = offer_accept(offer="OF-318", account="ACC-77")
    var_2 = cargo_insure(shipment=var_1.shipment, cover_usd=45000.0)
- messages:
  - {role: user, content: "rates for 900 kg Izmir to Milan"}
  - {role: assistant, content: 'var_1 = quote_rates(from="Izmir, TR", to="Milan, IT", kg=900.0)'}
  context: 'Result of quote_rates: [{"offer": "OF-51", "usd": 610, "transit_days": 11}, {"offer": "OF-52", "usd": 2300, "transit_days": 2}, {"offer": "OF-53", "usd": 2480, "transit_days": 4}]'
  query: "fastest one, on ACC-204"
  code: var_1 = offer_accept(offer="OF-52", account="ACC-204")
- query: "What's the import duty on bicycles into Brazil?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Any of ACC-31's current shipments that aren't insured should be, at the value of the goods."
  code: |-
    var_1 = shipments_live(account="ACC-31")
    for loop_var in var_1:
        if not loop_var.insured:
            temp_1 = cargo_insure(shipment=loop_var.shipment, cover_usd=loop_var.goods_value)
- query: "A new enquiry has come in from a battery maker with 3 plants. They want an idea of what it takes to get 12 tonnes of lithium cells, which are classed as hazardous, on a ship to Rotterdam out of Busan."
  code: var_1 = quote_rates(from="Busan, KR", to="Rotterdam, NL", kg=12000.0, mode="sea", dangerous=True)
- query: "Send our contact at Maple Ridge Foods the invoice for SH-5518"
  code: |-
    var_1 = shipper_account(company="Maple Ridge Foods")
    var_2 = docs_send(shipment="SH-5518", docs=["invoice"], email=var_1.contact_email)
- query: "track SH-1 and SH-19"
  code: |-
    var_1 = shipment_trace(shipment="SH-1")
    var_2 = shipment_trace(shipment="SH-19")
- query: "Accept OF-660 for Duarte Ceramics if they've at least 3,500 of credit left"
  code: |-
    var_1 = shipper_account(company="Duarte Ceramics")
    if var_1.credit_left >= 3500:
        temp_1 = offer_accept(offer="OF-660", account=var_1.account)
- query: "ACC-9 says yes to OF-1207, free on board"
  context: "Today is Tuesday 2023-11-28."
  code: var_1 = offer_accept(offer="OF-1207", account="ACC-9", incoterm="FOB")
- query: "the receiver of SH-883 needs proof of where the goods were made"
  code: |-
    var_1 = shipment_trace(shipment="SH-883")
    var_2 = docs_send(shipment="SH-883", docs=["origin_certificate"], email=var_1.consignee_email)
- query: "Two pallets of SH-340 arrived crushed, file an insurance claim"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "insure SH-71 for 18,000 and mail its invoice to ap@example.com"
  code: |-
    var_1 = cargo_insure(shipment="SH-71", cover_usd=18000.0)
    var_2 = docs_send(shipment="SH-71", docs=["invoice"], email="ap@example.com")
- messages:
  - {role: user, content: "150 kg by air, Lima to Madrid"}
  - {role: assistant, content: 'var_1 = quote_rates(from="Lima, PE", to="Madrid, ES", kg=150.0, mode="air")'}
  query: "and if it's twice as heavy and goes to Paris?"
  code: var_1 = quote_rates(from="Lima, PE", to="Paris, FR", kg=300.0, mode="air")
- query: "List undelivered jobs for Okapi Trading"
  code: |-
    var_1 = shipper_account(company="Okapi Trading")
    var_2 = shipments_live(account=var_1.account)
- query: "how much headroom does Baltic Birch have on their account"
  code: var_1 = shipper_account(company="Baltic Birch")

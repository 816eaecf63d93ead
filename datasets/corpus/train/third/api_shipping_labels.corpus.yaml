tools:
- name: addressbook_get
  description: Looks in the saved address book for a person or a company and gives back the stored entry.
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The name under which the entry was saved, e.g. Acme Depot."}
  returns: {properties: {address_id: string, email: string, residential: boolean}}
- name: address_create
  description: Stores an address that is not in the book yet.
  parameters:
    street: {type: string, required: true, description: The house number and the street.}
    city: {type: string, required: true, description: "The city and state in the form City, ST, e.g. Boise, ID."}
  returns: {properties: {address_id: string}}
- name: rates_get
  description: Prices a parcel with all carriers. The offers are sorted from cheapest to dearest.
  read_only: true
  parameters:
    address_id: {type: string, required: true, description: The ID of the destination.}
    grams: {type: integer, required: true, description: The weight of the parcel in grams.}
    speed: {enum: [economy, two_day, overnight], description: Only offers of this speed are shown. By default all are.}
  returns: {type: array, items: {properties: {rate_id: string, price: number, days: integer}}}
- name: label_buy
  description: Pays for an offer and makes the label.
  parameters:
    rate_id: {type: string, required: true, description: The ID of the offer.}
    signature: {type: boolean, description: Whether somebody has to sign on delivery.}
    insured_usd: {type: number, description: The value to insure in dollars.}
    file_type: {enum: [pdf, png, zpl], description: The format of the label.}
    reference: {type: string, description: A text of your own that is printed on the label.}
  returns: {properties: {label_id: string, tracking: string}}
- name: label_void
  description: Cancels an unused label and gets the postage back.
  parameters:
    label_id: {type: string, required: true, description: The ID of the label.}
- name: labels_list
  description: Lists the labels that were bought.
  read_only: true
  parameters:
    state: {enum: [unused, in_transit, delivered], description: Only labels in this state are listed.}
    bought_on: {type: string, description: "The day of purchase, written MM/DD/YYYY."}
  returns: {type: array, items: {properties: {label_id: string, tracking: string, age_days: integer}}}
- name: tracking_subscribe
  description: Sends somebody a mail at every scan of a parcel.
  parameters:
    tracking: {type: string, required: true, description: The tracking number.}
    email: {type: string, required: true, description: The address that gets the updates.}
- name: pickup_book
  description: Has a driver come to our warehouse.
  parameters:
    date: {type: string, format: date, required: true, description: The day of the visit.}
    ready_at: {type: string, description: "The earliest time, as 24-hour HH:MM."}
    parcels: {type: integer, description: How many parcels there will be.}
requests:
- query: "2.5 kilos to adr_61, what'll it cost to be there tomorrow morning"
  code: var_1 = rates_get(address_id="adr_61", grams=2500, speed="overnight")
- query: "The replacement pump for Maribel Cruz is boxed up and weighs 800 g. She's already waited 9 days, but the boss says to go with the cheapest option. Buy the label and make sure that she gets the scan updates at her saved e-mail."
  code: |-
    var_1 = addressbook_get(name="Maribel Cruz")
    var_2 = rates_get(address_id=var_1.address_id, grams=800)
    var_3 = label_buy(rate_id=var_2[0].rate_id)
    var_4 = tracking_subscribe(tracking=var_3.tracking, email=var_1.email)
- query: "driver tomorrow, 14 boxes, not before half past three in the afternoon"
  context: "Today is Wednesday 2028-02-09."
  code: var_1 = pickup_book(date="2028-02-10", ready_at="15:30", parcels=14)
- query: "redirect parcel 9400-1182 to her office, it's already on the truck"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get the postage back on all labels we never used"
  code: |-
    var_1 = labels_list(state="unused")
    for loop_var in var_1:
        temp_1 = label_void(label_id=loop_var.label_id)
- query: "Take rate_9x. It's 2 watches, so cover it for $1,200 and have them sign. ZPL for the thermal printer, with SO-4471/B printed on it."
  code: var_1 = label_buy(rate_id="rate_9x", signature=True, insured_usd=1200.0, file_type="zpl", reference="SO-4471/B")
- query: "how much to send a box to Tanaka Optics?"
  code: |-
    var_1 = addressbook_get(name="Tanaka Optics")
    var_2 = ask_user(question="What is the weight in grams?")
    var_3 = rates_get(address_id=var_1.address_id, grams=var_2)
- messages:
  - {role: user, content: "void lbl_3 and buy rate_44 instead"}
  - {role: assistant, content: "var_1 = label_void(label_id=\"lbl_3\")\nvar_2 = label_buy(rate_id=\"rate_44\")"}
  query: |-
    Result of label_void: true
    Error in label_buy: rate_44 has expired and was reissued as rate_51
  code: var_1 = label_buy(rate_id="rate_51")
- query: "lbl_20, lbl_21 misprints, not going out"
  code: |-
    var_1 = label_void(label_id="lbl_20")
    var_2 = label_void(label_id="lbl_21")
- query: "New recipient at 77 Alder Street in Tucson, Arizona. Half a kilo, lowest price, buy it and have a driver come on Friday."
  context: "Today is Monday 2025-07-14."
  code: |-
    var_1 = address_create(street="77 Alder Street", city="Tucson, AZ")
    var_2 = rates_get(address_id=var_1.address_id, grams=500)
    var_3 = label_buy(rate_id=var_2[0].rate_id)
    var_4 = pickup_book(date="2025-07-18")
- query: "labels from 3 November 2025 that are still on the road"
  code: var_1 = labels_list(state="in_transit", bought_on="11/03/2025")
- query: "file a damage claim for lbl_88"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "buy the cheapest label for 300 g to adr_5 as long as it's under ten dollars"
  code: |-
    var_1 = rates_get(address_id="adr_5", grams=300)
    if var_1[0].price < 10:
        temp_1 = label_buy(rate_id=var_1[0].rate_id)
- query: "keep Gulliver Books posted on 1Z-77A-004"
  code: |-
    var_1 = addressbook_get(name="Gulliver Books")
    var_2 = tracking_subscribe(tracking="1Z-77A-004", email=var_1.email)
- messages:
  - {role: user, content: "rates for 1 kg to adr_2"}
  - {role: assistant, content: 'var_1 = rates_get(address_id="adr_2", grams=1000)'}
  context: 'Result of rates_get: [{"rate_id": "rate_a", "price": 6.1, "days": 6}, {"rate_id": "rate_b", "price": 11.4, "days": 3}, {"rate_id": "rate_c", "price": 30.0, "days": 1}]'
  query: "the three day one, fine to leave it on the porch unsigned"
  code: var_1 = label_buy(rate_id="rate_b", signature=False)
- query: "we need a collection, 6 parcels"
  code: |-
    var_1 = ask_user(question="What is the pickup date?")
    var_2 = pickup_book(date=var_1, parcels=6)
- query: "keep j.o-neill@example.com posted on 1Z-77A-009"
  code: var_1 = tracking_subscribe(tracking="1Z-77A-009", email="j.o-neill@example.com")
- query: "compare adr_8 prices for one 4 kg box and for a 2 kg box"
  code: |-
    var_1 = rates_get(address_id="adr_8", grams=4000)
    var_2 = rates_get(address_id="adr_8", grams=2000)
- query: "Anything that has been travelling for over a week worries me. Sign ops@example.org up for updates on each such parcel."
  code: |-
    var_1 = labels_list(state="in_transit")
    for loop_var in var_1:
        if loop_var.age_days > 7:
            temp_1 = tracking_subscribe(tracking=loop_var.tracking, email="ops@example.org")
- query: "order 200 more cardboard boxes"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "remember 1900 Pike Place, Seattle, Washington"
  code: var_1 = address_create(street="1900 Pike Place", city="Seattle, WA")
- query: "1.2 kg for Tanaka Optics, 48-hour service, price?"
  code: |-
    var_1 = addressbook_get(name="Tanaka Optics")
    var_2 = rates_get(address_id=var_1.address_id, grams=1200, speed="two_day")
- messages:
  - {role: user, content: "book a driver"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the pickup date?\")\nvar_2 = pickup_book(date=var_1)"}
  query: "12 Jan 2026, from 9am"
  code: var_1 = pickup_book(date="2026-01-12", ready_at="09:00")
- query: "every label we've bought, used or not"
  code: var_1 = labels_list()

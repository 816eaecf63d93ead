tools:
- name: find_contact
  description: "Finds an address book entry."
  parameters:
    name: {type: string, required: true, description: "Contact's name."}
  returns: {properties: {address_id: string, email: string}}
- name: get_rates
  description: "Quotes services, cheapest first."
  parameters:
    address_id: {type: string, required: true, description: "Destination address ID."}
    weight_lb: {type: number, required: true, description: "Weight in pounds."}
  returns: {type: array, items: {properties: {rate_id: string, price: number, days: integer}}}
- name: buy_label
  description: "Buys a shipping label."
  parameters:
    rate_id: {type: string, required: true, description: "Rate ID."}
    signature: {type: boolean, description: "Require a signature."}
  returns: {properties: {tracking_no: string}}
- name: list_shipments
  description: "Lists shipments, newest first."
  parameters:
    carrier: {enum: ["ups", "fedex", "usps"], description: "Carrier."}
    status: {enum: ["unshipped", "in_transit", "delayed", "delivered"], description: "Status."}
    country: {type: string, description: "Two-letter destination code."}
  returns: {type: array, items: {properties: {tracking_no: string, recipient_email: string}}}
- name: track
  description: "Tracks a parcel."
  parameters:
    tracking_no: {type: string, required: true, description: "Tracking number."}
  returns: {properties: {status: string, days_late: integer, recipient_email: string}}
- name: email_tracking
  description: "Emails a tracking link."
  parameters:
    tracking_no: {type: string, required: true, description: "Tracking number."}
    email: {type: string, required: true, description: "Recipient's address."}
  returns: {properties: {sent: boolean}}
- name: void_label
  description: "Cancels a label."
  parameters:
    tracking_no: {type: string, required: true, description: "Tracking number."}
  returns: {properties: {refund: number}}
requests:
- query: "Track 1Z84F0E20391."
  code: |-
    var_1 = track(tracking_no="1Z84F0E20391")
- query: "What would it cost to send 6.4 pounds to address adr_e19c?"
  code: |-
    var_1 = get_rates(address_id="adr_e19c", weight_lb=6.4)
- query: "Email the tracking link for 7749201188 to b.ruiz+orders@example.net."
  code: |-
    var_1 = email_tracking(tracking_no="7749201188", email="b.ruiz+orders@example.net")
- query: "Buy the cheapest label for a 3 lb box to adr_70b2."
  code: |-
    var_1 = get_rates(address_id="adr_70b2", weight_lb=3)
    var_2 = buy_label(rate_id=var_1[0].rate_id)
- query: "rates, 12 lb, to Joy Mercer"
  code: |-
    var_1 = find_contact(name="Joy Mercer")
    var_2 = get_rates(address_id=var_1.address_id, weight_lb=12)
- query: "I finally finished the quilt for Edith Crane, all 144 squares! It weighs 5 pounds boxed. Ship it to her the cheapest way and email her the tracking link."
  code: |-
    var_1 = find_contact(name="Edith Crane")
    var_2 = get_rates(address_id=var_1.address_id, weight_lb=5)
    var_3 = buy_label(rate_id=var_2[0].rate_id)
    var_4 = email_tracking(tracking_no=var_3.tracking_no, email=var_1.email)
- query: "Cancel my most recent FedEx label."
  code: |-
    var_1 = list_shipments(carrier="fedex")
    var_2 = void_label(tracking_no=var_1[0].tracking_no)
- query: "For parcels going to Canada, email each recipient of a delayed UPS shipment their tracking link."
  code: |-
    var_1 = list_shipments(carrier="ups", status="delayed", country="CA")
    for loop_var in var_1:
        temp_1 = email_tracking(tracking_no=loop_var.tracking_no, email=loop_var.recipient_email)
- query: "Void all Postal Service labels that haven't shipped."
  code: |-
    var_1 = list_shipments(carrier="usps", status="unshipped")
    for loop_var in var_1:
        temp_1 = void_label(tracking_no=loop_var.tracking_no)
- query: "If 9400118822 is running late, send its recipient the tracking link."
  code: |-
    var_1 = track(tracking_no="9400118822")
    if var_1.days_late > 0:
        temp_1 = email_tracking(tracking_no="9400118822", email=var_1.recipient_email)
- query: "Buy rate rt_55a8 with a signature required, and void 1Z20AA7714."
  code: |-
    var_1 = buy_label(rate_id="rt_55a8", signature=True)
    var_2 = void_label(tracking_no="1Z20AA7714")
- query: "Order me 50 more padded envelopes."
  code: "#Unanswerable_Invalid_Query_Error"

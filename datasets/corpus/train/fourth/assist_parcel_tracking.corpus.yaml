tools:
- name: track_package
  description: "Get the status of a shipment."
  read_only: true
  parameters:
    tracking_number: {type: string, required: true, description: "The tracking number."}
    carrier: {type: string, enum: ["UPS", "FedEx", "USPS", "DHL"], description: "Detected if omitted."}
    full_history: {type: boolean, description: "Return every scan."}
- name: quote_shipping
  description: "Get a shipping price."
  read_only: true
  parameters:
    to_zip: {type: string, required: true, description: "Destination ZIP code."}
    weight_lb: {type: number, required: true, description: "Weight in pounds."}
    speed: {type: string, enum: ["ground", "two_day", "overnight"], description: "Service level."}
    signature: {type: boolean, description: "Require a signature."}
requests:
- query: "Track 1Z84W0E70392817746 for me."
  code: |-
    var_1 = track_package(tracking_number="1Z84W0E70392817746")
- query: "Has my FedEx package 7749 2018 3365 arrived?"
  code: |-
    var_1 = track_package(tracking_number="7749 2018 3365", carrier="FedEx")
- query: "How much is it to send 3.2 pounds to 02139?"
  code: |-
    var_1 = quote_shipping(to_zip="02139", weight_lb=3.2)
- query: "My parcel seems to be going in circles. Show every scan for LX093318274US."
  code: |-
    var_1 = track_package(tracking_number="LX093318274US", full_history=True)
- query: "Quote overnight delivery with a signature for a 1 lb envelope to 94107."
  code: |-
    var_1 = quote_shipping(to_zip="94107", weight_lb=1, speed="overnight", signature=True)
- query: "What would an 8 ounce box to 60614 cost by ground?"
  code: |-
    var_1 = quote_shipping(to_zip="60614", weight_lb=0.5, speed="ground")
- query: "Where's DHL shipment JD0146000528?"
  code: |-
    var_1 = track_package(tracking_number="JD0146000528", carrier="DHL")
- query: "Check on TBA30917754 and TBA30918012."
  code: |-
    var_1 = track_package(tracking_number="TBA30917754")
    var_2 = track_package(tracking_number="TBA30918012")
- query: "Compare ground and two-day rates for 14 pounds to 33139."
  code: |-
    var_1 = quote_shipping(to_zip="33139", weight_lb=14, speed="ground")
    var_2 = quote_shipping(to_zip="33139", weight_lb=14, speed="two_day")
- query: "I'm mailing gifts: 2 lb to 78704, 5 lb to 97211 and 9 lb to 04101. Price each one."
  code: |-
    var_1 = quote_shipping(to_zip="78704", weight_lb=2)
    var_2 = quote_shipping(to_zip="97211", weight_lb=5)
    var_3 = quote_shipping(to_zip="04101", weight_lb=9)
- query: "Track USPS item EC551029384US and get a rate for 6 pounds to 85004."
  code: |-
    var_1 = track_package(tracking_number="EC551029384US", carrier="USPS")
    var_2 = quote_shipping(to_zip="85004", weight_lb=6)
- query: "Hold my mail while I'm on vacation."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: POS_RateQuote
  description: Tells the postage for an item without selling anything.
  read_only: true
  parameters:
    grams: {type: integer, required: true, description: The item's weight in grams.}
    dest: {type: string, required: true, description: "The destination as a two-letter ISO country code, e.g. FR."}
    speed: {enum: [standard, economy, express], description: Economy is the slowest and express the fastest.}
  returns: {type: number, description: The price}
- name: POS_LabelSell
  description: Sells postage and prints the label.
  parameters:
    grams: {type: integer, required: true, description: The item's weight in grams.}
    dest: {type: string, required: true, description: The destination as a two-letter ISO country code.}
    speed: {enum: [standard, economy, express], description: Economy is the slowest and express the fastest.}
    signature: {type: boolean, description: Whether the recipient must sign.}
    insured_value: {type: number, description: The sum to be covered.}
    contents: {enum: [merchandise, gift, documents, return], description: The category for the customs form.}
  returns: {properties: {barcode: string}}
- name: POS_Trace
  description: Shows where an item is now.
  read_only: true
  parameters:
    barcode: {type: string, required: true, description: The item's barcode.}
  returns: {properties: {status: string, location: string}}
- name: POS_HeldFor
  description: Lists the undelivered items that wait here for an address.
  read_only: true
  parameters:
    address: {type: string, required: true, description: The address on the missed-delivery card.}
  returns: {properties: {items: {type: array, items: {properties: {barcode: string, days_held: integer}}}}}
- name: POS_HandOut
  description: Gives a held item to its recipient.
  parameters:
    barcode: {type: string, required: true, description: The item's barcode.}
- name: POS_RTS
  description: Sends a held item back to whoever posted it.
  parameters:
    barcode: {type: string, required: true, description: The item's barcode.}
- name: POS_Stamps
  description: Sells loose stamps.
  parameters:
    class: {enum: [first, second], required: true, description: The class of stamp.}
    qty: {type: integer, required: true, description: The number of stamps.}
- name: POS_MailReceipt
  description: E-mails proof of posting.
  parameters:
    barcode: {type: string, required: true, description: The item's barcode.}
    email: {type: string, required: true, description: The sender's e-mail address.}
requests:
- query: "what would 1.3 kg to Japan come to"
  code: var_1 = POS_RateQuote(grams=1300, dest="JP")
- query: "Gentleman's posting a watch to his granddaughter in New Zealand for her 21st birthday. Scales say 0.45 kg. He wants it there as fast as we can, covered for 300, and she's to sign for it. Go ahead and print it."
  code: var_1 = POS_LabelSell(grams=450, dest="NZ", speed="express", signature=True, insured_value=300.0, contents="gift")
- query: "lady with a red card from 6 Linden Grove, give her everything we've got"
  code: |-
    var_1 = POS_HeldFor(address="6 Linden Grove")
    for loop_var in var_1.items:
        temp_1 = POS_HandOut(barcode=loop_var.barcode)
- query: "dozen firsts, half a dozen seconds"
  code: |-
    var_1 = POS_Stamps(class="first", qty=12)
    var_2 = POS_Stamps(class="second", qty=6)
- query: "he wants to renew his passport"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "RX220918473GB refused, back where it came from"
  code: var_1 = POS_RTS(barcode="RX220918473GB")
- query: "80 g of legal papers to Germany, proof to k.schäfer-ruiz@example.org"
  code: |-
    var_1 = POS_LabelSell(grams=80, dest="DE", contents="documents")
    var_2 = POS_MailReceipt(barcode=var_1.barcode, email="k.schäfer-ruiz@example.org")
- query: "label for a parcel to Ghana"
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = POS_LabelSell(grams=var_1, dest="GH")
- messages:
  - {role: user, content: "4 first class and send 900g to the UK"}
  - role: assistant
    content: |-
      var_1 = POS_Stamps(class="first", qty=4)
      var_2 = POS_LabelSell(grams=900, dest="UK")
  query: |-
    Result of POS_Stamps: null
    Error in POS_LabelSell: UK is not an ISO code, use GB
  code: var_1 = POS_LabelSell(grams=900, dest="GB")
- query: "She's only got 25 on her. Send her 2 kg box to Poland express if that's within it, otherwise the slow way."
  code: |-
    var_1 = POS_RateQuote(grams=2000, dest="PL", speed="express")
    if var_1 <= 25:
        temp_1 = POS_LabelSell(grams=2000, dest="PL", speed="express")
    else:
        temp_2 = POS_LabelSell(grams=2000, dest="PL", speed="economy")
- query: "LZ004471902IE still hasn't turned up, he says"
  code: var_1 = POS_Trace(barcode="LZ004471902IE")
- query: "She put the wrong house number on CP99120034GB and the van's already left. Change the address."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "prices for half a kilo to Canada and to Mexico, economy and express for each"
  code: |-
    var_1 = POS_RateQuote(grams=500, dest="CA", speed="economy")
    var_2 = POS_RateQuote(grams=500, dest="CA", speed="express")
    var_3 = POS_RateQuote(grams=500, dest="MX", speed="economy")
    var_4 = POS_RateQuote(grams=500, dest="MX", speed="express")
- query: "anything out back for Flat 2, 90 Canal Street?"
  code: var_1 = POS_HeldFor(address="Flat 2, 90 Canal Street")
- messages:
  - {role: user, content: "how much is 620 g to Spain, economy"}
  - {role: assistant, content: 'var_1 = POS_RateQuote(grams=620, dest="ES", speed="economy")'}
  context: "Result of POS_RateQuote: 9.4"
  query: "she's happy with that, do it. No need for anyone to sign"
  code: var_1 = POS_LabelSell(grams=620, dest="ES", speed="economy", signature=False)
- query: "Whatever's been here more than three weeks for Unit 7 Dock Estate goes back to the senders."
  code: |-
    var_1 = POS_HeldFor(address="Unit 7 Dock Estate")
    for loop_var in var_1.items:
        if loop_var.days_held > 21:
            temp_1 = POS_RTS(barcode=loop_var.barcode)
- query: "some second class stamps"
  code: |-
    var_1 = ask_user(question="What is the number of stamps?")
    var_2 = POS_Stamps(class="second", qty=var_1)
- query: "The man from 15 Orchard Close is on his bike and can only carry the first of his parcels, so just that one."
  code: |-
    var_1 = POS_HeldFor(address="15 Orchard Close")
    var_2 = POS_HandOut(barcode=var_1.items[0].barcode)
- query: "shoes didn't fit, going back to the shop in Italy, 1.1 kg"
  code: var_1 = POS_LabelSell(grams=1100, dest="IT", contents="return")
- query: "200 euros in twenties for her holiday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "She's taking AB1002 but doesn't want AB1007, never ordered it"
  code: |-
    var_1 = POS_HandOut(barcode="AB1002")
    var_2 = POS_RTS(barcode="AB1007")
- messages:
  - {role: user, content: "proof for TT5510 to sales@knit.example.com"}
  - {role: assistant, content: 'var_1 = POS_MailReceipt(barcode="TT5510", email="sales@knit.example.com")'}
  query: "TT5511 too"
  code: var_1 = POS_MailReceipt(barcode="TT5511", email="sales@knit.example.com")
- query: "send 340g to Sweden and email him the receipt"
  code: |-
    var_1 = POS_LabelSell(grams=340, dest="SE")
    var_2 = ask_user(question="What is the sender's email address?")
    var_3 = POS_MailReceipt(barcode=var_1.barcode, email=var_2)
- query: "Trace the first item that's listed as held for 3 Mill Yard, I can't find it on the shelf"
  code: |-
    var_1 = POS_HeldFor(address="3 Mill Yard")
    var_2 = POS_Trace(barcode=var_1.items[0].barcode)

tools:
- name: cpq.quote.new
  description: Opens an empty quotation for a buyer.
  parameters:
    buyer: {type: string, required: true, description: The name of the company that the quotation is for.}
    currency: {type: string, description: "The three-letter code of the currency, such as USD."}
    valid_days: {type: integer, default: 30, description: The number of days for which the prices hold.}
  returns: {type: string, description: The quotation's number}
- name: cpq.quote.clone
  description: Copies a quotation with all of its lines.
  parameters:
    quote: {type: string, required: true, description: The quotation to copy.}
    buyer: {type: string, description: The buyer of the copy if it is a different one.}
  returns: {type: string, description: The copy's number}
- name: cpq.quote.totals
  description: Works out the figures of a quotation.
  read_only: true
  parameters:
    quote: {type: string, required: true, description: The quotation to work out.}
  returns: {properties: {net: number, margin_pct: number, approved: boolean, line_ids: "list[integer]"}}
- name: cpq.line.add
  description: Adds a product to a quotation.
  parameters:
    quote: {type: string, required: true, description: The quotation that gets the line.}
    part_no: {type: string, required: true, description: The part number from the price book.}
    quantity: {type: integer, required: true, description: The number of units offered.}
    optional: {type: boolean, description: Whether the line is shown as an extra that is not counted in the total.}
- name: cpq.line.discount
  description: Reduces the price of a single line.
  parameters:
    line_id: {type: integer, required: true, description: The line to reduce.}
    rate: {type: number, required: true, description: The reduction as a fraction between 0 and 1.}
- name: cpq.pricebook.find
  description: Finds a product in the price book.
  read_only: true
  parameters:
    product: {type: string, required: true, description: The name of the product.}
  returns: {properties: {part_no: string, list_price: number, min_order: integer}}
- name: cpq.approval.request
  description: Asks for internal sign-off.
  parameters:
    quote: {type: string, required: true, description: The quotation that needs it.}
    level: {enum: [manager, director, cfo], description: The person who must sign off.}
    justification: {type: string, description: The argument shown to the approver.}
- name: cpq.quote.email
  description: Sends the quotation to the customer as a PDF.
  parameters:
    quote: {type: string, required: true, description: The quotation to send.}
    to: {type: string, required: true, description: The customer's email address.}
    language: {enum: [en, de, es, fr, ja], description: The language of the document.}
requests:
- query: "12.5% off line 8841"
  code: var_1 = cpq.line.discount(line_id=8841, rate=0.125)
- query: "Quote Aurelio Vineyards for 4 of Bottling Head XL."
  code: |-
    var_1 = cpq.quote.new(buyer="Aurelio Vineyards")
    var_2 = cpq.pricebook.find(product="Bottling Head XL")
    var_3 = cpq.line.add(quote=var_1, part_no=var_2.part_no, quantity=4)
- query: "Steel prices are all over the place, so I don't want to be held to anything for longer than a week. Open a quotation for Helvetia Lifts, in Swiss francs; I'll fill in the 20-odd lines later."
  code: var_1 = cpq.quote.new(buyer="Helvetia Lifts", currency="CHF", valid_days=7)
- query: "If Q-509 is signed off, mail it to buyer@example.com. If it isn't, ask the manager for approval."
  code: |-
    var_1 = cpq.quote.totals(quote="Q-509")
    if var_1.approved:
        temp_1 = cpq.quote.email(quote="Q-509", to="buyer@example.com")
    else:
        temp_2 = cpq.approval.request(quote="Q-509", level="manager")
- query: "They accepted Q-300, turn it into a sales order"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Q-77 needs 10 x RK-42 and 2 x PSU-9, plus one WARR-3 that they can take or leave"
  code: |-
    var_1 = cpq.line.add(quote="Q-77", part_no="RK-42", quantity=10)
    var_2 = cpq.line.add(quote="Q-77", part_no="PSU-9", quantity=2)
    var_3 = cpq.line.add(quote="Q-77", part_no="WARR-3", quantity=1, optional=True)
- query: "what's the list price on a Thermal Camera Mini"
  code: var_1 = cpq.pricebook.find(product="Thermal Camera Mini")
- query: "take a tenth off every line of Q-812"
  code: |-
    var_1 = cpq.quote.totals(quote="Q-812")
    for loop_var in var_1.line_ids:
        temp_1 = cpq.line.discount(line_id=loop_var, rate=0.1)
- query: "Their sister company Lumen Iberica wants exactly what we offered in Q-140. Make them their own copy and send it in Spanish to compras@example.es."
  code: |-
    var_1 = cpq.quote.clone(quote="Q-140", buyer="Lumen Iberica")
    var_2 = cpq.quote.email(quote=var_1, to="compras@example.es", language="es")
- query: "Send Q-66 to the customer"
  code: |-
    var_1 = ask_user(question="What is the customer's email address?")
    var_2 = cpq.quote.email(quote="Q-66", to=var_1)
- query: "Q-921 has to go all the way up to the finance chief. My case: \"Three-year commitment, displaces a rival\"."
  code: var_1 = cpq.approval.request(quote="Q-921", level="cfo", justification="Three-year commitment, displaces a rival")
- query: "Raise the price book price of RK-42 by 5%"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "They only want to try the Nitrile Seal Kit, so add the smallest quantity we're allowed to sell to Q-35."
  code: |-
    var_1 = cpq.pricebook.find(product="Nitrile Seal Kit")
    var_2 = cpq.line.add(quote="Q-35", part_no=var_1.part_no, quantity=var_1.min_order)
- query: "which makes us more, Q-10 or Q-11?"
  code: |-
    var_1 = cpq.quote.totals(quote="Q-10")
    var_2 = cpq.quote.totals(quote="Q-11")
- query: "Company rule is that a margin below 18 percent needs a director. Check Q-450 and do the necessary."
  code: |-
    var_1 = cpq.quote.totals(quote="Q-450")
    if var_1.margin_pct < 18:
        temp_1 = cpq.approval.request(quote="Q-450", level="director")
- messages:
  - {role: user, content: "new quote for Baptiste Marine"}
  - {role: assistant, content: 'var_1 = cpq.quote.new(buyer="Baptiste Marine")'}
  context: 'Result of cpq.quote.new: "Q-1033"'
  query: "half a dozen WNCH-2 on it"
  code: var_1 = cpq.line.add(quote="Q-1033", part_no="WNCH-2", quantity=6)
- query: "duplicate Q-208"
  code: var_1 = cpq.quote.clone(quote="Q-208")
- query: "To sweeten Q-618, throw in its first line for free."
  code: |-
    var_1 = cpq.quote.totals(quote="Q-618")
    var_2 = cpq.line.discount(line_id=var_1.line_ids[0], rate=1.0)
- query: "How soon could the factory deliver what's on Q-77?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Q-5 goes to einkauf@example.de in German and to hq@example.com in English"
  code: |-
    var_1 = cpq.quote.email(quote="Q-5", to="einkauf@example.de", language="de")
    var_2 = cpq.quote.email(quote="Q-5", to="hq@example.com", language="en")
- query: "The school has 14 classrooms and wants two speakers in each, although the head teacher did mention they might build 3 more rooms some day. For now just cover the existing ones: part SPK-8 on Q-730."
  code: var_1 = cpq.line.add(quote="Q-730", part_no="SPK-8", quantity=28)
- query: "Make a second version of Q-99 that also has 1 TRAIN-1, and tell me what it comes to."
  code: |-
    var_1 = cpq.quote.clone(quote="Q-99")
    var_2 = cpq.line.add(quote=var_1, part_no="TRAIN-1", quantity=1)
    var_3 = cpq.quote.totals(quote=var_1)
- query: "bottom line on Q-1200?"
  context: "Today is Friday 2027-12-17."
  code: var_1 = cpq.quote.totals(quote="Q-1200")
- messages:
  - {role: user, content: "15% off lines 71 and 72"}
  - role: assistant
    content: |-
      var_1 = cpq.line.discount(line_id=71, rate=0.15)
      var_2 = cpq.line.discount(line_id=72, rate=0.15)
  query: "actually go to 20 on the second"
  code: var_1 = cpq.line.discount(line_id=72, rate=0.2)

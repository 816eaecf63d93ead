tools:
- name: donor_number
  description: Look up a registered donor. The result is the donor number.
  read_only: true
  parameters:
    surname: {type: string, required: true}
    postcode: {type: string}
- name: donor_enrol
  description: Register a donor. The result is the donor number.
  parameters:
    surname: {type: string, required: true}
    postcode: {type: string, required: true}
    taxpayer: {type: boolean}
    contact_by: {enum: [post, email, phone, never]}
    email: {type: string}
- name: bags_in
  description: Record a drop-off. Leave out the donor if it is anonymous.
  parameters:
    bags: {type: integer, required: true}
    donor: {type: string}
- name: tag_item
  description: Print a price ticket. The result is the ticket's barcode.
  parameters:
    dept: {enum: [womens, mens, kids, homeware, media, electrical], required: true}
    pence: {type: integer, required: true}
    donor: {type: string}
    brand_new: {type: boolean}
- name: stale_items
  description: The list of barcodes that have been on sale longer than some number of days, oldest first.
  read_only: true
  parameters:
    days: {type: integer, required: true}
    dept: {enum: [womens, mens, kids, homeware, media, electrical]}
- name: mark_down
  parameters:
    barcode: {type: string, required: true}
    "off": {type: number, required: true, description: Fraction taken off the price}
- name: send_to_branch
  description: Rotate an item to another of our shops.
  parameters:
    barcode: {type: string, required: true}
    branch: {type: string, required: true}
- name: put_in_window
  parameters:
    barcode: {type: string, required: true}
requests:
- query: "3 bags left on the doorstep overnight"
  code: var_1 = bags_in(bags=3)
- query: "Mrs Abernethy's been in again with five bags, she's on the system under Abernethy"
  code: |-
    var_1 = donor_number(surname="Abernethy")
    var_2 = bags_in(bags=5, donor=var_1)
- query: "Nice gentleman wants to sign up, he's 67 and still working so he does pay tax. Surname Wojciechowski, LS7 3QB. He'd rather we wrote to wojtek.w58@example.org than sent anything on paper. He's brought 2 bags to start with."
  code: |-
    var_1 = donor_enrol(surname="Wojciechowski", postcode="LS7 3QB", taxpayer=True, contact_by="email", email="wojtek.w58@example.org")
    var_2 = bags_in(bags=2, donor=var_1)
- query: "teapot, £3.50"
  code: var_1 = tag_item(dept="homeware", pence=350)
- query: "can the van collect a wardrobe from her house"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Half price on anything that's been out more than four weeks, whatever department"
  code: |-
    var_1 = stale_items(days=28)
    for loop_var in var_1:
        temp_1 = mark_down(barcode=loop_var, off=0.5)
- query: "500918 would sell better in Harrogate, and 500922 deserves to be seen from the street"
  code: |-
    var_1 = send_to_branch(barcode="500918", branch="Harrogate")
    var_2 = put_in_window(barcode="500922")
- query: "ticket for a gent's overcoat"
  code: |-
    var_1 = ask_user(question="What is the price in pence?")
    var_2 = tag_item(dept="mens", pence=var_1)
- messages:
  - {role: user, content: "ticket a toaster at £6 and send it to Ilkly"}
  - role: assistant
    content: |-
      var_1 = tag_item(dept="electrical", pence=600)
      var_2 = send_to_branch(barcode=var_1, branch="Ilkly")
  query: |-
    Result of tag_item: "501377"
    Error in send_to_branch: branches are Harrogate, Ilkley, Otley
  code: var_1 = send_to_branch(barcode="501377", branch="Ilkley")
- query: "Lovely ladies' ballgown from DN-204, never worn, shop tags still on. £35 and straight into the window."
  code: |-
    var_1 = tag_item(dept="womens", pence=3500, donor="DN-204", brand_new=True)
    var_2 = put_in_window(barcode=var_1)
- query: "499310 has a button missing, a quarter off"
  code: var_1 = mark_down(barcode="499310", off=0.25)
- query: "A man thinks he left £200 in a jacket he gave us, who bought it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the ten oldest children's things that are past 60 days go to Otley"
  code: |-
    var_1 = stale_items(days=60, dept="kids")
    for loop_var in var_1[0:10]:
        temp_1 = send_to_branch(barcode=loop_var, branch="Otley")
- query: "DN-77, half a dozen bags"
  code: var_1 = bags_in(bags=6, donor="DN-77")
- query: "DVD box set at four pounds, it came from the Smith at HG2 8AA"
  code: |-
    var_1 = donor_number(surname="Smith", postcode="HG2 8AA")
    var_2 = tag_item(dept="media", pence=400, donor=var_1)
- messages:
  - {role: user, content: "homeware older than 90 days"}
  - {role: assistant, content: 'var_1 = stale_items(days=90, dept="homeware")'}
  context: 'Result of stale_items: ["480112", "483950"]'
  query: "try the oldest at 70% off"
  code: var_1 = mark_down(barcode="480112", off=0.7)
- query: "a babygro for 75p and a hairdryer for £5"
  code: |-
    var_1 = tag_item(dept="kids", pence=75)
    var_2 = tag_item(dept="electrical", pence=500)
- query: "Enrol Ms Quaye, surname Quaye. Doesn't want to hear from us ever."
  code: |-
    var_1 = ask_user(question="What is the postcode?")
    var_2 = donor_enrol(surname="Quaye", postcode=var_1, contact_by="never")
- query: "Box of 12 matching mugs, I need a 50p ticket for each"
  code: |-
    for loop_var in range(12):
        temp_1 = tag_item(dept="homeware", pence=50)
- query: "what menswear has been hanging about more than a fortnight"
  code: var_1 = stale_items(days=14, dept="mens")
- query: "who's volunteering on Thursday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is Featherstonehaugh already signed up"
  code: var_1 = donor_number(surname="Featherstonehaugh")
- messages:
  - {role: user, content: "10% off 502001"}
  - {role: assistant, content: 'var_1 = mark_down(barcode="502001", off=0.1)'}
  query: "502006 an' all"
  code: var_1 = mark_down(barcode="502006", off=0.1)
- query: "Student, no income so no tax: Nair, BD1 4EE, prefers a call"
  context: "Today is Wednesday 2027-11-10."
  code: var_1 = donor_enrol(surname="Nair", postcode="BD1 4EE", taxpayer=False, contact_by="phone")

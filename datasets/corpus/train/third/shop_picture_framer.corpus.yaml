tools:
- name: price_frame
  description: "Works out a price and saves it as a quote, e.g. for a customer at the counter who hasn't decided yet. Returns the quote number."
  parameters:
    size: {type: object, required: true, description: "The artwork's width and height, both in millimetres.", properties: {width: integer, height: integer}}
    moulding: {type: string, required: true, description: "The moulding's catalogue code, e.g. LJ-204."}
    glazing: {enum: [plain, anti_glare, uv, acrylic], description: "What covers the picture. Acrylic is the only kind that cannot shatter."}
    mount: {type: boolean, description: Whether a card border surrounds the picture.}
    copies: {type: integer, description: "How many identical frames, one by default."}
- name: accept_quote
  description: Turns a quote into a workshop job. Returns the job number.
  parameters:
    quote: {type: string, required: true, description: The quote number.}
    client: {type: string, required: true, description: The name of the person ordering.}
    promised: {type: string, description: The day it was promised for as MM/DD/YYYY.}
- name: moulding_code
  description: Returns the catalogue code of the moulding that has a given display name.
  read_only: true
  parameters:
    display_name: {type: string, required: true, description: The name on the corner sample.}
- name: advance_job
  description: Records the stage that a job has reached.
  parameters:
    job: {type: string, required: true, description: "The job number, e.g. J-55."}
    stage: {enum: [cut, joined, fitted, collected], required: true, description: "Lengths sawn, corners pinned, artwork sealed in, or gone from the shop."}
- name: client_jobs
  description: Returns the list of job numbers that a client has in the workshop.
  read_only: true
  parameters:
    client: {type: string, required: true, description: The client's name.}
- name: order_lengths
  description: Buys moulding from the supplier.
  parameters:
    moulding: {type: string, required: true, description: The catalogue code.}
    metres: {type: number, required: true, description: The total length to buy.}
- name: email_quote
  description: Sends a quote as a PDF.
  parameters:
    quote: {type: string, required: true, description: The quote number.}
    to: {type: string, required: true, description: The recipient's address.}
requests:
- query: "how much for 30 by 40 cm in OK-17"
  code: |-
    var_1 = price_frame(size={"width": 300, "height": 400}, moulding="OK-17")
- query: "J-204 corners are pinned, J-198 left with the customer"
  code: |-
    var_1 = advance_job(job="J-204", stage="joined")
    var_2 = advance_job(job="J-198", stage="collected")
- query: "nearly out of Venetian Gilt, get 12 m in"
  code: |-
    var_1 = moulding_code(display_name="Venetian Gilt")
    var_2 = order_lengths(moulding=var_1, metres=12.0)
- query: "A primary school wants 8 matching frames for a corridor where about 300 children charge past every day, so it has to be something that can't break into shards. Posters are 594 mm high and 420 wide, straight to the edge with no card border, in BK-9. What do I tell them it costs?"
  code: |-
    var_1 = price_frame(size={"width": 420, "height": 594}, moulding="BK-9", glazing="acrylic", mount=False, copies=8)
- query: "what's this watercolour worth, it's signed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Q-731 is a yes from Delphine Aubert, told her tomorrow"
  context: "Today is Thursday 2026-04-30."
  code: var_1 = accept_quote(quote="Q-731", client="Delphine Aubert", promised="05/01/2026")
- query: "Galerie Nord's van just took everything of theirs"
  code: |-
    var_1 = client_jobs(client="Galerie Nord")
    for loop_var in var_1:
        temp_1 = advance_job(job=loop_var, stage="collected")
- query: "he wants Q-640 in writing"
  code: |-
    var_1 = ask_user(question="What is the recipient's email address?")
    var_2 = email_quote(quote="Q-640", to=var_1)
- messages:
  - {role: user, content: "Price 200x250 mm in AS-3 and mail it to pia@example,com"}
  - role: assistant
    content: |-
      var_1 = price_frame(size={"width": 200, "height": 250}, moulding="AS-3")
      var_2 = email_quote(quote=var_1, to="pia@example,com")
  query: |-
    Result of price_frame: "Q-802"
    Error in email_quote: the domain has a comma where a dot should be
  code: var_1 = email_quote(quote="Q-802", to="pia@example.com")
- query: "Send r.o-hanlon+art@example.net a price for a half-metre square print in Limed Ash, with the glass that stops sunlight fading it."
  code: |-
    var_1 = moulding_code(display_name="Limed Ash")
    var_2 = price_frame(size={"width": 500, "height": 500}, moulding=var_1, glazing="uv")
    var_3 = email_quote(quote=var_2, to="r.o-hanlon+art@example.net")
- query: "nearly out of WN-41, seven and a half metres please"
  code: var_1 = order_lengths(moulding="WN-41", metres=7.5)
- query: "Mr Sato changed his mind, scrap J-177"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Accept Q-559 for Nils Ekdahl, but only if he has nothing else in the workshop. He still owes us from last time."
  code: |-
    var_1 = client_jobs(client="Nils Ekdahl")
    if len(var_1) == 0:
        temp_1 = accept_quote(quote="Q-559", client="Nils Ekdahl")
- query: "J-310 sawn"
  code: var_1 = advance_job(job="J-310", stage="cut")
- messages:
  - {role: user, content: "600 wide 450 high, GL-2, with a mount"}
  - role: assistant
    content: |-
      var_1 = price_frame(size={"width": 600, "height": 450}, moulding="GL-2", mount=True)
  query: "and if it didn't reflect the window?"
  code: |-
    var_1 = price_frame(size={"width": 600, "height": 450}, moulding="GL-2", glazing="anti_glare", mount=True)
- query: "Q-88 to both the wife, zsófia.k@example.org, and the husband, gk1961@example.com"
  code: |-
    var_1 = email_quote(quote="Q-88", to="zsófia.k@example.org")
    var_2 = email_quote(quote="Q-88", to="gk1961@example.com")
- query: "Tevita Fonua doesn't care what it costs, his diploma is 21 cm wide and 29.7 tall and he wants it in MH-5. Put it straight through to the workshop."
  code: |-
    var_1 = price_frame(size={"width": 210, "height": 297}, moulding="MH-5")
    var_2 = accept_quote(quote=var_1, client="Tevita Fonua")
- query: "we need more Driftwood Grey"
  code: |-
    var_1 = moulding_code(display_name="Driftwood Grey")
    var_2 = ask_user(question="What is the length to buy in metres?")
    var_3 = order_lengths(moulding=var_1, metres=var_2)
- query: "are we doing anything for Bea Lindqvist at the moment"
  code: var_1 = client_jobs(client="Bea Lindqvist")
- query: "The first two jobs for Hotel Miramar have their pictures in and the backs taped."
  code: |-
    var_1 = client_jobs(client="Hotel Miramar")
    for loop_var in var_1[0:2]:
        temp_1 = advance_job(job=loop_var, stage="fitted")
- query: "how many metres of BK-9 are on the rack"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Q-914 is going ahead"}
  - {role: assistant, content: 'var_1 = ask_user(question="What is the name of the client?")'}
  query: "it's for Anselm Groß"
  code: var_1 = accept_quote(quote="Q-914", client="Anselm Groß")
- query: "9 metres each of PN-1 and PN-2"
  code: |-
    var_1 = order_lengths(moulding="PN-1", metres=9.0)
    var_2 = order_lengths(moulding="PN-2", metres=9.0)
- query: "sticker's fallen off the Antique Pewter sample, what number should be on it"
  code: var_1 = moulding_code(display_name="Antique Pewter")

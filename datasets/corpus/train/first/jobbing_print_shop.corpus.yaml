tools:
- name: find-artwork
  description: "Returns a list of the file IDs of the artwork that a customer has uploaded, with the most recent upload first."
  read_only: true
  parameters:
    customer: {type: string, required: true}
    name-contains: {type: string}
- name: preflight
  description: "Checks a file for low resolution, missing fonts and missing bleed. Returns the number of problems, so 0 means that it is fit to print."
  read_only: true
  parameters:
    file: {type: string, required: true, description: "e.g. ART-100"}
- name: fix-artwork
  description: "Passes a file to the studio for correction, which is chargeable."
  parameters:
    file: {type: string, required: true}
    instructions: {type: string}
- name: price-job
  description: "Returns the price of a print run without ordering anything."
  read_only: true
  parameters:
    size: {enum: [A3, A4, A5, A6, business-card], required: true}
    copies: {type: integer, required: true}
    duplex: {type: boolean, description: Both sides}
- name: print-job
  description: "Puts a run into production and returns the job ticket number. Unless you say otherwise it is in colour, on one side of 120 gsm paper."
  parameters:
    file: {type: string, required: true}
    size: {enum: [A3, A4, A5, A6, business-card], required: true}
    copies: {type: integer, required: true}
    duplex: {type: boolean, default: false}
    mono: {type: boolean, default: false}
    gsm: {type: integer, default: 120}
    finishing: {type: array, items: {enum: [laminate, fold, staple, punch, round-corners]}}
- name: courier-job
  description: "Has a finished job delivered rather than collected."
  parameters:
    ticket: {type: string, required: true}
    to: {type: object, required: true, properties: {street: string, town: string}, description: The street and the town}
- name: stop-job
  description: "Cancels a job that has not yet been printed."
  parameters:
    ticket: {type: string, required: true}
requests:
- query: "what would 500 double sided A5 flyers cost"
  code: var_1 = price-job(size="A5", copies=500, duplex=True)
- query: "Run 250 business cards off the last thing Okafor Legal sent, 400 gsm with rounded corners"
  code: |-
    var_1 = find-artwork(customer="Okafor Legal")
    var_2 = print-job(file=var_1[0], size="business-card", copies=250, gsm=400, finishing=["round-corners"])
- query: "We had to bin 2,000 leaflets last week because of a blurry logo, so check ART-518 first. If it's clean, go ahead with 1000 A4. If there's anything wrong, pass it to the studio."
  code: |-
    var_1 = preflight(file="ART-518")
    if var_1 == 0:
        temp_1 = print-job(file="ART-518", size="A4", copies=1000)
    else:
        temp_2 = fix-artwork(file="ART-518")
- query: "do you print on t-shirts? I need 30"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "quote A3 and A4, at 50 and at 200 copies each"
  code: |-
    var_1 = price-job(size="A3", copies=50)
    var_2 = price-job(size="A3", copies=200)
    var_3 = price-job(size="A4", copies=50)
    var_4 = price-job(size="A4", copies=200)
- query: "Deliver to 4 Quay Street in Truro 80 A3 posters from ART-77"
  code: |-
    var_1 = print-job(file="ART-77", size="A3", copies=80)
    var_2 = courier-job(ticket=var_1, to={"street": "4 Quay Street", "town": "Truro"})
- query: "ART-209, 35 of, A4, black and white, front and back, stapled and hole punched"
  code: var_1 = print-job(file="ART-209", size="A4", copies=35, duplex=True, mono=True, finishing=["staple", "punch"])
- query: "Trattoria Sole need 20 laminated A4s of each of their files with menu in the name"
  code: |-
    var_1 = find-artwork(customer="Trattoria Sole", name-contains="menu")
    for loop_var in var_1:
        temp_1 = print-job(file=loop_var, size="A4", copies=20, finishing=["laminate"])
- query: "print ART-640 on A6"
  code: |-
    var_1 = ask_user(question="What is the number of copies?")
    var_2 = print-job(file="ART-640", size="A6", copies=var_1)
- messages:
  - {role: user, content: "price for 300 A5"}
  - {role: assistant, content: 'var_1 = price-job(size="A5", copies=300)'}
  context: "Result of price-job: 42.0"
  query: "fine, do it, file's ART-33"
  code: var_1 = print-job(file="ART-33", size="A5", copies=300)
- query: "is Bloom Yoga's newest upload ok to print"
  code: |-
    var_1 = find-artwork(customer="Bloom Yoga")
    var_2 = preflight(file=var_1[0])
- query: "is ticket T-900 ready yet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wedding's off. stop T-412 and T-413"
  code: |-
    var_1 = stop-job(ticket="T-412")
    var_2 = stop-job(ticket="T-413")
- query: "The parish council can only spend 60 without calling a meeting. Print 400 A5 of ART-905 if it comes in at or under that."
  code: |-
    var_1 = price-job(size="A5", copies=400)
    if var_1 <= 60:
        temp_1 = print-job(file="ART-905", size="A5", copies=400)
- query: "Hargreaves Estates have just noticed that they've put the old office number on the board they uploaded an hour ago, their most recent file. Ask the studio: \"Change phone to 01632 960118\"."
  code: |-
    var_1 = find-artwork(customer="Hargreaves Estates")
    var_2 = fix-artwork(file=var_1[0], instructions="Change phone to 01632 960118")
- query: "customer can't come in for T-268, bike it to Bath, 19 Gay Street"
  code: |-
    var_1 = courier-job(ticket="T-268", to={"street": "19 Gay Street", "town": "Bath"})
- query: "check all the Fringe Theatre files and send any faulty ones to the studio"
  code: |-
    var_1 = find-artwork(customer="Fringe Theatre")
    for loop_var in var_1:
        temp_1 = preflight(file=loop_var)
        if temp_1 > 0:
            temp_2 = fix-artwork(file=loop_var)
- query: "has Mirza Dental sent us anything"
  context: "Today is Monday 2023-02-06."
  code: var_1 = find-artwork(customer="Mirza Dental")
- query: "Take Hope Church's latest file named carol, do 150 folded A4 and send them to 2 Vicarage Lane, Frome"
  code: |-
    var_1 = find-artwork(customer="Hope Church", name-contains="carol")
    var_2 = print-job(file=var_1[0], size="A4", copies=150, finishing=["fold"])
    var_3 = courier-job(ticket=var_2, to={"street": "2 Vicarage Lane", "town": "Frome"})
- query: "the big press is out of magenta, order some"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "scrap T-55 and run 600 A6 from ART-81 in its place"
  code: |-
    var_1 = stop-job(ticket="T-55")
    var_2 = print-job(file="ART-81", size="A6", copies=600)
- messages:
  - {role: user, content: "100 laminated A3 of ART-12 on 80 gsm"}
  - {role: assistant, content: 'var_1 = print-job(file="ART-12", size="A3", copies=100, gsm=80, finishing=["laminate"])'}
  query: "Error in print-job: laminating needs paper of at least 170 gsm"
  code: var_1 = print-job(file="ART-12", size="A3", copies=100, gsm=170, finishing=["laminate"])
- query: "Petal & Stem's newest file is wrong, they want the upload before it. 75 A5."
  code: |-
    var_1 = find-artwork(customer="Petal & Stem")
    var_2 = print-job(file=var_1[1], size="A5", copies=75)
- query: "A conference has 14 workshops, and each workshop needs 25 copies of a single A4 handout. The organiser isn't ready to order and only wants to know how much the whole run would be."
  code: var_1 = price-job(size="A4", copies=350)

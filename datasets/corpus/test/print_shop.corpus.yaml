tools:
- name: pressly_findArtwork
  description: "Looks up an uploaded file by its file name, e.g. menu.pdf."
  read_only: true
  parameters:
    filename: {type: string, required: true}
  returns: {type: string, description: The artwork ID}
- name: pressly_preflight
  description: "Checks whether artwork is fit to print, covering bleed, fonts and image resolution."
  read_only: true
  parameters:
    artwork: {type: string, required: true, description: "Artwork ID, e.g. art-61"}
  returns: {properties: {passed: boolean, pages: integer, uploaderEmail: string}}
- name: pressly_estimate
  description: "Works out a price without ordering anything."
  read_only: true
  parameters:
    product: {enum: [flyer, poster, booklet, business_card, banner], required: true}
    copies: {type: integer, required: true}
    gsm: {type: integer, description: Paper weight}
  returns: {properties: {total: number}}
- name: pressly_createJob
  description: "Puts a job into production. It is printed on one side of the house paper unless something else is specified."
  parameters:
    artwork: {type: string, required: true, description: Artwork ID}
    product: {enum: [flyer, poster, booklet, business_card, banner], required: true}
    copies: {type: integer, required: true}
    duplex: {type: boolean, description: Print both sides}
    size: {type: object, properties: {width: {type: integer}, height: {type: integer}}, required: [width, height], description: "A custom size, with width and height in millimetres"}
  returns: {properties: {jobNo: integer}}
- name: pressly_addFinishing
  description: Adds finishing steps to a job.
  parameters:
    jobNo: {type: integer, required: true}
    steps: {type: array, required: true, items: {enum: [laminate, fold, staple, round_corners, eyelets]}}
- name: pressly_queue
  description: "The jobs waiting on one press, next to run first."
  read_only: true
  parameters:
    press: {enum: [digital, offset, wide_format], required: true}
  returns: {type: array, items: {properties: {jobNo: integer, copies: integer}}}
- name: pressly_reassign
  description: Sends a job to a different press.
  parameters:
    jobNo: {type: integer, required: true}
    press: {enum: [digital, offset, wide_format], required: true}
- name: pressly_holdJob
  description: Pauses a job so that it can be resumed later.
  parameters:
    jobNo: {type: integer, required: true}
- name: pressly_cancelJob
  description: Cancels a job for good.
  parameters:
    jobNo: {type: integer, required: true}
- name: pressly_sendProof
  description: Emails a proof of some artwork.
  parameters:
    artwork: {type: string, required: true, description: Artwork ID}
    email: {type: string, required: true}
requests:
- query: "how much for 250 business cards on 400gsm?"
  code: var_1 = pressly_estimate(product="business_card", copies=250, gsm=400)
- query: "run 500 double sided flyers from spring_sale.pdf"
  code: |-
    var_1 = pressly_findArtwork(filename="spring_sale.pdf")
    var_2 = pressly_createJob(artwork=var_1, product="flyer", copies=500, duplex=True)
- query: "The offset press has thrown the same roller error 3 times since lunch and the engineer won't be here before Wednesday. We can't leave customers waiting that long. Send everything that's queued on it over to the digital press."
  code: |-
    var_1 = pressly_queue(press="offset")
    for loop_var in var_1:
        temp_1 = pressly_reassign(jobNo=loop_var.jobNo, press="digital")
- query: "Can you fix the typo in the headline of art-310?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "One banner from art-77, 2 metres wide by 800 mm high, with eyelets."
  code: |-
    var_1 = pressly_createJob(artwork="art-77", product="banner", copies=1, size={"width": 2000, "height": 800})
    var_2 = pressly_addFinishing(jobNo=var_1.jobNo, steps=["eyelets"])
- query: "Price 100, 200 and 500 posters"
  code: |-
    var_1 = pressly_estimate(product="poster", copies=100)
    var_2 = pressly_estimate(product="poster", copies=200)
    var_3 = pressly_estimate(product="poster", copies=500)
- query: "job 8812: laminate it and round off the corners"
  code: var_1 = pressly_addFinishing(jobNo=8812, steps=["laminate", "round_corners"])
- query: "if art-452 passes preflight, print 60 booklets from it"
  code: |-
    var_1 = pressly_preflight(artwork="art-452")
    if var_1.passed:
        temp_1 = pressly_createJob(artwork="art-452", product="booklet", copies=60)
- query: "The customer for job 7406 has just phoned in a panic because the venue may be changing and she won't know until the 9th. She does still want the order, so don't throw it away, just stop it from running for now."
  code: var_1 = pressly_holdJob(jobNo=7406)
- query: "email out a proof of art-128"
  code: |-
    var_1 = ask_user(question="What is the email?")
    var_2 = pressly_sendProof(artwork="art-128", email=var_1)
- query: "is gala_programme_v3.pdf ok to print?"
  code: |-
    var_1 = pressly_findArtwork(filename="gala_programme_v3.pdf")
    var_2 = pressly_preflight(artwork=var_1)
- query: "what's waiting on the wide format machine"
  context: "Today is Tuesday 2026-03-24."
  code: var_1 = pressly_queue(press="wide_format")
- query: "Any job in the digital queue with more than 2000 copies should go on offset instead."
  code: |-
    var_1 = pressly_queue(press="digital")
    for loop_var in var_1:
        if loop_var.copies > 2000:
            temp_1 = pressly_reassign(jobNo=loop_var.jobNo, press="offset")
- query: "we're nearly out of cyan toner, order four more"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cancel 6120 and pause 6133"
  code: |-
    var_1 = pressly_cancelJob(jobNo=6120)
    var_2 = pressly_holdJob(jobNo=6133)
- messages:
  - {role: user, content: "Quote for 1000 flyers on 130 gsm"}
  - {role: assistant, content: 'var_1 = pressly_estimate(product="flyer", copies=1000, gsm=130)'}
  query: "what about twice as many?"
  code: var_1 = pressly_estimate(product="flyer", copies=2000, gsm=130)
- query: "Send a proof of art-96 to whoever uploaded it"
  code: |-
    var_1 = pressly_preflight(artwork="art-96")
    var_2 = pressly_sendProof(artwork="art-96", email=var_1.uploaderEmail)
- query: "20 posters of art-540, 450 mm wide and 600 mm tall"
  code: |-
    var_1 = pressly_createJob(artwork="art-540", product="poster", copies=20, size={"width": 450, "height": 600})
- query: "I'm the treasurer of the allotment society and the committee, all 7 of them, have been very firm about what I'm allowed to spend. Check the price of 150 booklets, and if it comes to less than 200, go ahead and print them from art-233."
  code: |-
    var_1 = pressly_estimate(product="booklet", copies=150)
    if var_1.total < 200:
        temp_1 = pressly_createJob(artwork="art-233", product="booklet", copies=150)
- query: "put the next job in the wide format queue on hold"
  code: |-
    var_1 = pressly_queue(press="wide_format")
    var_2 = pressly_holdJob(jobNo=var_1[0].jobNo)
- query: "The dental surgery have been waiting in all morning for their 3 boxes of appointment cards, job 5590, which left here with the courier on Monday. Could you look up the tracking and tell me where the parcel is?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "switch 9047 to offset"
  code: var_1 = pressly_reassign(jobNo=9047, press="offset")

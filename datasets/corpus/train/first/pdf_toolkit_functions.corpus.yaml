tools:
- name: pdf_info
  description: Page count, size and whether the text is selectable.
  read_only: true
  parameters:
    src: {type: string, required: true}
  returns: {properties: {pages: integer, megabytes: number, has_text: boolean}}
- name: take_pages
  description: Copy a run of pages (counted from 1, inclusive) to a new PDF and return its path.
  parameters:
    src: {type: string, required: true}
    first: {type: integer, required: true}
    last: {type: integer, required: true}
  returns: {type: string}
- name: drop_pages
  description: Copy a PDF without the listed pages and return the copy's path.
  parameters:
    src: {type: string, required: true}
    pages: {type: "list[integer]", required: true}
  returns: {type: string}
- name: merge_pdfs
  description: Join PDFs in order and return the result's path.
  parameters:
    srcs: {type: "list[string]", required: true}
    dest: {type: string}
  returns: {type: string}
- name: ocr
  description: Make a scan searchable (lang is a three-letter code like eng or deu) and return the new path.
  parameters:
    src: {type: string, required: true}
    lang: {type: string, default: eng}
    deskew: {type: boolean, default: false}
  returns: {type: string}
- name: shrink
  description: Reduce file size and return the new path.
  parameters:
    src: {type: string, required: true}
    level: {enum: [light, medium, extreme], default: medium}
  returns: {type: string}
- name: pages_containing
  description: Numbers of the pages on which a phrase occurs.
  read_only: true
  parameters:
    src: {type: string, required: true}
    phrase: {type: string, required: true}
  returns: {type: "list[integer]"}
- name: fill_form
  description: Fill in form fields by name and return the new path.
  parameters:
    src: {type: string, required: true}
    values: {type: object, required: true}
    flatten: {type: boolean, default: false}
  returns: {type: string}
requests:
- query: "I only want pp. 14-22 of manual.pdf"
  code: var_1 = take_pages(src="manual.pdf", first=14, last=22)
- query: "get rid of every page of scan.pdf that says 'intentionally left blank'"
  code: |-
    var_1 = pages_containing(src="scan.pdf", phrase="intentionally left blank")
    var_2 = drop_pages(src="scan.pdf", pages=var_1)
- query: "The visa portal accepts a single upload only, and it's already logged me out 3 times. They want the passport first, then the bank letter, then the itinerary. My files are itinerary.pdf, passport.pdf and bank.pdf. Call the result application.pdf."
  code: var_1 = merge_pdfs(srcs=["passport.pdf", "bank.pdf", "itinerary.pdf"], dest="application.pdf")
- query: "turn report.pdf into a Word doc"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if portfolio.pdf is over 10 MB, compress it"
  code: |-
    var_1 = pdf_info(src="portfolio.pdf")
    if var_1.megabytes > 10:
        temp_1 = shrink(src="portfolio.pdf")
- query: "split book.pdf into 1-40, 41-95 and 96-130"
  code: |-
    var_1 = take_pages(src="book.pdf", first=1, last=40)
    var_2 = take_pages(src="book.pdf", first=41, last=95)
    var_3 = take_pages(src="book.pdf", first=96, last=130)
- query: "bail.pdf is a crooked scan in French, I need to be able to ctrl-F it and have it straightened"
  code: var_1 = ocr(src="bail.pdf", lang="fra", deskew=True)
- query: "just the last page of lease.pdf"
  code: |-
    var_1 = pdf_info(src="lease.pdf")
    var_2 = take_pages(src="lease.pdf", first=var_1.pages, last=var_1.pages)
- query: "Take some pages out of minutes.pdf, they shouldn't be in there"
  code: |-
    var_1 = ask_user(question="What are the pages to remove?")
    var_2 = drop_pages(src="minutes.pdf", pages=var_1)
- query: "In claim.pdf put Esi Mensah for name and Kumasi for city, and flatten it"
  code: |-
    var_1 = fill_form(src="claim.pdf", values={"name": "Esi Mensah", "city": "Kumasi"}, flatten=True)
- query: "password-protect taxes.pdf"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our accounts system wants each bill as a file of its own, but the supplier has sent all of March, about 50 of them, in bills.pdf. Every page with the words 'Amount due' is one complete bill. Save each of those pages separately."
  code: |-
    var_1 = pages_containing(src="bills.pdf", phrase="Amount due")
    for loop_var in var_1:
        temp_1 = take_pages(src="bills.pdf", first=loop_var, last=loop_var)
- query: "where does spec.pdf mention 'torque'? and 'tolerance'?"
  code: |-
    var_1 = pages_containing(src="spec.pdf", phrase="torque")
    var_2 = pages_containing(src="spec.pdf", phrase="tolerance")
- query: "squeeze slides.pdf as hard as you can"
  code: var_1 = shrink(src="slides.pdf", level="extreme")
- messages:
  - {role: user, content: "join a.pdf and b.pdf"}
  - {role: assistant, content: 'var_1 = merge_pdfs(srcs=["a.pdf", "b.pdf"])'}
  context: 'Result of merge_pdfs: "merged_0412.pdf"'
  query: "how many pages did that come to"
  code: var_1 = pdf_info(src="merged_0412.pdf")
- query: "Stick cover.pdf in front of the first five pages of paper.pdf"
  code: |-
    var_1 = take_pages(src="paper.pdf", first=1, last=5)
    var_2 = merge_pdfs(srcs=["cover.pdf", var_1])
- query: "OCR deed.pdf only if it hasn't got text already"
  code: |-
    var_1 = pdf_info(src="deed.pdf")
    if not var_1.has_text:
        temp_1 = ocr(src="deed.pdf")
- query: "zine.pdf minus page 2 and pages 7 to 9"
  code: var_1 = drop_pages(src="zine.pdf", pages=[2, 7, 8, 9])
- query: "print two copies of ticket.pdf"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I photographed a 1911 parish register, some 200 pages of German, and saved it as register.pdf, so it's nothing but pictures at present. I'm hoping to find out which pages have the name Oberholzer on them."
  code: |-
    var_1 = ocr(src="register.pdf", lang="deu")
    var_2 = pages_containing(src=var_1, phrase="Oberholzer")
- query: "gently compress q1.pdf and q2.pdf, keep them separate"
  code: |-
    var_1 = shrink(src="q1.pdf", level="light")
    var_2 = shrink(src="q2.pdf", level="light")
- query: "how big is atlas.pdf"
  code: var_1 = pdf_info(src="atlas.pdf")
- query: "combine front.pdf with back.pdf and make the result smaller"
  code: |-
    var_1 = merge_pdfs(srcs=["front.pdf", "back.pdf"])
    var_2 = shrink(src=var_1)
- messages:
  - {role: user, content: "pages 30 to 50 of notes.pdf"}
  - {role: assistant, content: 'var_1 = take_pages(src="notes.pdf", first=30, last=50)'}
  query: "Error in take_pages: IndexError: the document has only 47 pages"
  code: var_1 = take_pages(src="notes.pdf", first=30, last=47)

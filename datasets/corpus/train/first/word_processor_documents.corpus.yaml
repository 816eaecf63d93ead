tools:
- name: doc.replace
  description: Find and replace throughout the open document.
  parameters:
    find: {type: string, required: true}
    with: {type: string, required: true}
    match-case: {type: boolean}
    whole-word: {type: boolean}
- name: doc.count
  description: Returns a number.
  read_only: true
  parameters:
    unit: {enum: [words, characters, pages], required: true}
- name: doc.selection
  description: Returns the text that is highlighted.
  read_only: true
- name: doc.insert
  parameters:
    text: {type: string, required: true}
    at: {enum: [cursor, start, end], default: cursor}
- name: doc.footnote
  description: Add a footnote at the cursor.
  parameters:
    text: {type: string, required: true}
- name: doc.table
  description: Insert an empty table.
  parameters:
    rows: {type: integer, required: true}
    cols: {type: integer, required: true}
- name: doc.contents
  description: Insert a table of contents.
  parameters:
    depth: {type: integer, description: Heading levels to include}
- name: text.rewrite
  description: Returns the text reworded. The document is not changed.
  read_only: true
  parameters:
    text: {type: string, required: true}
    manner: {enum: [formal, friendly, shorter, simpler], required: true}
- name: page.setup
  parameters:
    paper: {enum: [A4, A5, Letter, Legal]}
    orientation: {enum: [portrait, landscape]}
    margin-mm: {type: integer}
- name: page.watermark
  parameters:
    text: {type: string, required: true}
- name: body.font
  parameters:
    family: {type: string}
    size: {type: number}
    line-spacing: {type: number}
- name: review.tracking
  parameters:
    mode: {enum: ["on", "off"], required: true}
- name: review.changes
  description: Returns the IDs of pending tracked changes.
  read_only: true
  parameters:
    author: {type: string}
- name: review.settle
  description: Accept or reject one tracked change.
  parameters:
    change: {type: string, required: true}
    verdict: {enum: [accept, reject], required: true}
- name: file.save-as
  parameters:
    name: {type: string, required: true}
    type: {enum: [docx, pdf, odt, txt]}
requests:
- query: "The table doesn't fit. Turn the page sideways and give me 1.5 cm margins."
  code: var_1 = page.setup(orientation="landscape", margin-mm=15)
- query: "make the highlighted bit sound more professional and put the result at the end"
  code: |-
    var_1 = doc.selection()
    var_2 = text.rewrite(text=var_1, manner="formal")
    var_3 = doc.insert(text=var_2, at="end")
- query: "I trust Halima completely, take all her edits"
  code: |-
    var_1 = review.changes(author="Halima")
    for loop_var in var_1:
        temp_1 = review.settle(change=loop_var, verdict="accept")
- query: "The journal's guide for authors, which runs to 19 pages, demands Garamond at 12 point and double spacing, and they apparently reject anything else unread. Make it so."
  code: var_1 = body.font(family="Garamond", size=12.0, line-spacing=2.0)
- query: "Insert the photo of the warehouse after paragraph two"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Change Seller to Vendor and Buyer to Purchaser, minding capitals in both cases."
  code: |-
    var_1 = doc.replace(find="Seller", with="Vendor", match-case=True)
    var_2 = doc.replace(find="Buyer", with="Purchaser", match-case=True)
- query: "If this runs past 10 pages, give it a table of contents, two levels deep"
  code: |-
    var_1 = doc.count(unit="pages")
    if var_1 > 10:
        temp_1 = doc.contents(depth=2)
- query: "a grid 3 across and 8 down"
  code: var_1 = doc.table(rows=8, cols=3)
- query: "add a footnote here"
  code: |-
    var_1 = ask_user(question="What is the text of the footnote?")
    var_2 = doc.footnote(text=var_1)
- query: "Save as a PDF named Tender v2, but first stamp DRAFT across the pages."
  code: |-
    var_1 = page.watermark(text="DRAFT")
    var_2 = file.save-as(name="Tender v2", type="pdf")
- query: "I want the other side to be able to see everything I alter from here on."
  code: var_1 = review.tracking(mode="on")
- query: "Copy the text I've selected into a footnote."
  code: |-
    var_1 = doc.selection()
    var_2 = doc.footnote(text=var_1)
- query: "Check this essay for plagiarism"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "words and characters?"
  code: |-
    var_1 = doc.count(unit="words")
    var_2 = doc.count(unit="characters")
- query: "Replace art with craft, but last time I tried this I ended up with 'pcraftner' and 'stcraft' all over a 60-page report, so only where it stands as a word by itself."
  code: var_1 = doc.replace(find="art", with="craft", whole-word=True)
- messages:
  - {role: user, content: "shorten: We would like to take this opportunity to thank you"}
  - {role: assistant, content: 'var_1 = text.rewrite(text="We would like to take this opportunity to thank you", manner="shorter")'}
  context: 'Result of text.rewrite: "Thank you"'
  query: "good, stick that at the top"
  code: var_1 = doc.insert(text="Thank you", at="start")
- query: "Provided there are no tracked changes left, save it as Final."
  code: |-
    var_1 = review.changes()
    if len(var_1) == 0:
        temp_1 = file.save-as(name="Final")
- query: "Throw out the first change Gideon made"
  code: |-
    var_1 = review.changes(author="Gideon")
    var_2 = review.settle(change=var_1[0], verdict="reject")
- query: "Print three copies on the upstairs printer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "keep ch4, drop ch5"
  code: |-
    var_1 = review.settle(change="ch4", verdict="accept")
    var_2 = review.settle(change="ch5", verdict="reject")
- query: "How could I say \"Remit payment forthwith\" more warmly?"
  code: var_1 = text.rewrite(text="Remit payment forthwith", manner="friendly")
- query: "This leaflet is for people who've only just started learning English, and the sentence I've marked is far too hard. Get a simpler wording and replace that sentence with it wherever it appears."
  code: |-
    var_1 = doc.selection()
    var_2 = text.rewrite(text=var_1, manner="simpler")
    var_3 = doc.replace(find=var_1, with=var_2)
- query: "plain text copy called notes"
  code: var_1 = file.save-as(name="notes", type="txt")
- messages:
  - {role: user, content: "font size 11"}
  - {role: assistant, content: "var_1 = body.font(size=11.0)"}
  query: "half a point smaller"
  code: var_1 = body.font(size=10.5)

tools:
- name: ExtractPages
  description: Copy selected pages of a PDF into a new file.
  parameters:
    file: {type: string, required: true, description: The PDF file.}
    pages: {type: string, required: true, description: "The pages with no spaces, e.g. 1-3,7,10-12."}
    output: {type: string, description: The new file.}
- name: RotatePages
  description: Rotate pages of a PDF clockwise.
  parameters:
    file: {type: string, required: true, description: The PDF file.}
    degrees: {type: integer, enum: [90, 180, 270], required: true, description: The clockwise angle.}
    page_numbers: {type: "list[integer]", description: The pages to rotate. Default is all.}
- name: SetMetadata
  description: Set the document properties of a PDF.
  parameters:
    file: {type: string, required: true, description: The PDF file.}
    metadata: {type: object, required: true, properties: {title: string, author: string, keywords: "list[string]"}, description: The properties to change.}
requests:
- query: Extract pages 4 through 9 and page 15 from manual.pdf.
  code: var_1 = ExtractPages(file="manual.pdf", pages="4-9,15")
- query: Pages 2, 5 and 6 of scan_0311.pdf are upside down. Can you fix them?
  code: var_1 = RotatePages(file="scan_0311.pdf", degrees=180, page_numbers=[2, 5, 6])
- query: Set the author of thesis.pdf to Ines Barros and the title to Tidal Mixing.
  code: |-
    var_1 = SetMetadata(file="thesis.pdf", metadata={"title": "Tidal Mixing", "author": "Ines Barros"})
- query: Save pages 1 to 20 of book.pdf as ch1.pdf, 21 to 47 as ch2.pdf, and 48 to 60 as ch3.pdf.
  code: |-
    var_1 = ExtractPages(file="book.pdf", pages="1-20", output="ch1.pdf")
    var_2 = ExtractPages(file="book.pdf", pages="21-47", output="ch2.pdf")
    var_3 = ExtractPages(file="book.pdf", pages="48-60", output="ch3.pdf")
- query: Turn all of plans.pdf a quarter turn counterclockwise.
  code: var_1 = RotatePages(file="plans.pdf", degrees=270)
- query: Give w2.pdf and receipts.pdf the keywords tax and personal.
  code: |-
    var_1 = SetMetadata(file="w2.pdf", metadata={"keywords": ["tax", "personal"]})
    var_2 = SetMetadata(file="receipts.pdf", metadata={"keywords": ["tax", "personal"]})
- query: Convert manual.pdf to a Word document.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Pull some pages out of lease.pdf into short.pdf.
  code: |-
    var_1 = ask_user(question="What is the page selection?")
    var_2 = ExtractPages(file="lease.pdf", pages=var_1, output="short.pdf")
- query: In deck.pdf, rotate pages 3 to 5 by 90 degrees and page 11 by 180.
  code: |-
    var_1 = RotatePages(file="deck.pdf", degrees=90, page_numbers=[3, 4, 5])
    var_2 = RotatePages(file="deck.pdf", degrees=180, page_numbers=[11])
- query: Make preview.pdf out of the first five pages of catalog.pdf.
  code: var_1 = ExtractPages(file="catalog.pdf", pages="1-5", output="preview.pdf")
- query: Change the title of ar.pdf to Annual Report, and grab its pages 2, 8 and 13.
  code: |-
    var_1 = SetMetadata(file="ar.pdf", metadata={"title": "Annual Report"})
    var_2 = ExtractPages(file="ar.pdf", pages="2,8,13")
- query: The properties of guide_v2.pdf should list the keywords setup, wifi and router, with Support Team as the author.
  code: |-
    var_1 = SetMetadata(file="guide_v2.pdf", metadata={"author": "Support Team", "keywords": ["setup", "wifi", "router"]})

tools:
- name: library_search
  description: Returns the ID of the best matching book that the user owns.
  read_only: true
  parameters:
    title: {type: string, required: true, description: The title or a part of it is enough.}
- name: library_list
  description: "Returns a list of book IDs, most recently opened first."
  read_only: true
  parameters:
    progress: {enum: [unread, reading, finished], description: Only books at this stage are returned.}
    author: {type: string, description: Only books by this writer are returned.}
- name: open_book
  description: Opens a book on the screen.
  parameters:
    book_id: {type: string, required: true, description: "A book ID looks like bk_81f."}
    at: {type: number, description: "The position is a fraction from 0 to 1, and is the last place read if omitted."}
- name: find_in_book
  description: Finds a phrase in the text of a book.
  read_only: true
  parameters:
    book_id: {type: string, required: true, description: This book is searched.}
    phrase: {type: string, required: true, description: These exact words are sought.}
- name: set_display
  description: Changes how pages look. Settings that are left out stay as they are.
  parameters:
    theme: {enum: [white, sepia, black], description: This is the page colour.}
    font_pt: {type: integer, description: This is the text size in points.}
    justify: {type: boolean, description: Lines are stretched to both margins when this is true.}
    line_spacing: {type: number, description: This is a multiple of normal spacing.}
    show_clock: {type: boolean, description: The time is shown in the header when this is true.}
- name: offload_book
  description: Frees space by removing the download. The book stays in the account.
  parameters:
    book_id: {type: string, required: true, description: This book is removed from the device.}
- name: disown_book
  description: Deletes a book from the account permanently.
  parameters:
    book_id: {type: string, required: true, description: This book is deleted.}
- name: export_highlights
  description: Mails the passages marked in a book.
  parameters:
    book_id: {type: string, required: true, description: The highlights come from this book.}
    to: {type: string, required: true, description: They are sent to this e-mail address.}
    format: {enum: [pdf, markdown, csv], description: This is the type of the attachment.}
- name: import_url
  description: Adds a document from the web to the library and returns its book ID.
  parameters:
    url: {type: string, required: true, description: The file is fetched from this address.}
requests:
- query: "back to whatever I had open last"
  code: |-
    var_1 = library_list()
    var_2 = open_book(book_id=var_1[0])
- query: "It's 2 in the morning and my husband is complaining about the glow. Give me the darkest page you have, text at 16 with one and a half spacing, a ragged right edge, and please hide the time because I don't want to know."
  code: var_1 = set_display(theme="black", font_pt=16, justify=False, line_spacing=1.5, show_clock=False)
- query: "where does \"the green door\" come up in The Salt Orchard"
  code: |-
    var_1 = library_search(title="The Salt Orchard")
    var_2 = find_in_book(book_id=var_1, phrase="the green door")
- query: "buy the sequel to this"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Storage is full. Clear the ones I've got to the end of off the device, I still want to own them."
  code: |-
    var_1 = library_list(progress="finished")
    for loop_var in var_1:
        temp_1 = offload_book(book_id=loop_var)
- query: "bk_2c9, three quarters in"
  code: var_1 = open_book(book_id="bk_2c9", at=0.75)
- query: "I want to read https://files.example.org/~rhee/thesis_v3-final.epub right now"
  code: |-
    var_1 = import_url(url="https://files.example.org/~rhee/thesis_v3-final.epub")
    var_2 = open_book(book_id=var_1)
- query: "mail my tutor what I underlined in bk_77a"
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = export_highlights(book_id="bk_77a", to=var_1)
- query: "bk_10 was dreadful, I never want it in my account again. bk_11 just off the device for now."
  code: |-
    var_1 = disown_book(book_id="bk_10")
    var_2 = offload_book(book_id="bk_11")
- messages:
  - {role: user, content: "open Winter Ledger halfway"}
  - role: assistant
    content: |-
      var_1 = library_search(title="Winter Ledger")
      var_2 = open_book(book_id=var_1, at=50.0)
  query: |-
    Result of library_search: "bk_e04"
    Error in open_book: at must be from 0 to 1
  code: var_1 = open_book(book_id="bk_e04", at=0.5)
- query: "what have I got by Chimamanda Adichie that I haven't touched"
  code: var_1 = library_list(progress="unread", author="Chimamanda Adichie")
- query: "read this chapter aloud to me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Book club is at 7 and I am supposed to lead the discussion on Små Ting. Send the bits I marked to b00kclub.east-side@example.net in something that opens as a spreadsheet, since Huan likes to sort them by page."
  code: |-
    var_1 = library_search(title="Små Ting")
    var_2 = export_highlights(book_id=var_1, to="b00kclub.east-side@example.net", format="csv")
- query: "bk_5d: look for \"entropy\" and for \"free energy\""
  code: |-
    var_1 = find_in_book(book_id="bk_5d", phrase="entropy")
    var_2 = find_in_book(book_id="bk_5d", phrase="free energy")
- query: "If I'm in the middle of anything by Jorge Amado open that, and otherwise open bk_900"
  code: |-
    var_1 = library_list(progress="reading", author="Jorge Amado")
    if len(var_1) > 0:
        temp_1 = open_book(book_id=var_1[0])
    else:
        temp_2 = open_book(book_id="bk_900")
- messages:
  - {role: user, content: "font 12"}
  - {role: assistant, content: 'var_1 = set_display(font_pt=12)'}
  query: "two bigger"
  code: var_1 = set_display(font_pt=14)
- query: "pages that yellowy-brown old paper colour pls"
  code: var_1 = set_display(theme="sepia")
- query: "there's a line I need to find in Tidewater"
  code: |-
    var_1 = library_search(title="Tidewater")
    var_2 = ask_user(question="What is the phrase to find?")
    var_3 = find_in_book(book_id=var_1, phrase=var_2)
- query: "\"lighthouse keeper\" is in one of my last four books, check each"
  code: |-
    var_1 = library_list()
    for loop_var in var_1[0:4]:
        temp_1 = find_in_book(book_id=loop_var, phrase="lighthouse keeper")
- query: "lend bk_3e to my sister for two weeks"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tax Made Simple 2011 can go for good"
  code: |-
    var_1 = library_search(title="Tax Made Simple 2011")
    var_2 = disown_book(book_id=var_1)
- query: "grab http://example.com/zines/no_4.pdf and http://example.com/zines/no_5b.pdf for the flight"
  code: |-
    var_1 = import_url(url="http://example.com/zines/no_4.pdf")
    var_2 = import_url(url="http://example.com/zines/no_5b.pdf")
- messages:
  - {role: user, content: "do I own Paper Moons"}
  - {role: assistant, content: 'var_1 = library_search(title="Paper Moons")'}
  context: 'Result of library_search: "bk_a6"'
  query: "great, from the very beginning"
  code: var_1 = open_book(book_id="bk_a6", at=0.0)
- query: "bk_f2 quotes -> d'arcy.lo@example.org"
  context: "Today is Tuesday 2028-01-11."
  code: var_1 = export_highlights(book_id="bk_f2", to="d'arcy.lo@example.org")

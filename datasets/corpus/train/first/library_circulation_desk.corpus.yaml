tools:
- name: catalogue-search
  description: "Search the catalogue by words from the title or the author's name. The closest match comes first. Use it whenever you have a title but no record number, e.g. before placing a hold."
  read_only: true
  parameters:
    q: {type: string, required: true}
    format: {enum: [print, large-print, audiobook, dvd]}
    lang: {type: string, description: "Two-letter language code, e.g. fr"}
  returns: {properties: {total: integer, hits: {type: array, items: {properties: {bib: string, on_shelf: integer}}}}}
- name: borrower-lookup
  description: Turn a borrower's name into a card number, and see what they owe.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {card: string, fines: number}}
- name: loans-list
  description: What is out on a card at the moment.
  read_only: true
  parameters:
    card: {type: string, required: true}
    overdue-only: {type: boolean}
  returns: {type: array, items: {properties: {barcode: string, title: string, renewals_left: integer}}}
- name: loan-renew
  description: "Extend one loan. Unless told otherwise it runs for 3 more weeks."
  parameters:
    barcode: {type: string, required: true}
    weeks: {type: integer, minimum: 1, maximum: 8, default: 3}
- name: item-return
  description: Check one copy back in.
  parameters:
    barcode: {type: string, required: true}
    condition: {enum: [fine, damaged, part-missing]}
- name: hold-place
  description: Reserve a title that our libraries own.
  parameters:
    card: {type: string, required: true}
    bib: {type: string, required: true}
    pickup: {type: string, description: Branch name}
- name: interloan-request
  description: Borrow a title we do not own from another library service.
  parameters:
    card: {type: string, required: true}
    title: {type: string, required: true}
    needed-by: {type: string, format: date}
- name: fines-waive
  parameters:
    card: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "do we have Middlemarch in big type? it's for someone with poor eyesight"
  code: var_1 = catalogue-search(q="Middlemarch", format="large-print")
- query: "Ruth Achterberg would like Piranesi, collecting at Northgate"
  code: |-
    var_1 = borrower-lookup(name="Ruth Achterberg")
    var_2 = catalogue-search(q="Piranesi")
    var_3 = hold-place(card=var_1.card, bib=var_2.hits[0].bib, pickup="Northgate")
- query: "renew everything on my card that can still be renewed"
  context: "Today is Saturday 2024-05-11. The user's card is C-40771."
  code: |-
    var_1 = loans-list(card="C-40771")
    for loop_var in var_1:
        if loop_var.renewals_left > 0:
            temp_1 = loan-renew(barcode=loop_var.barcode)
- query: "from the drop box: 300118 is fine, 300562 is soaking wet and ruined, 300907 has a disc missing"
  code: |-
    var_1 = item-return(barcode="300118", condition="fine")
    var_2 = item-return(barcode="300562", condition="damaged")
    var_3 = item-return(barcode="300907", condition="part-missing")
- query: "Book the meeting room for the knitting group"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mr Emeka Obi has been a member for 40 years and spent the whole of last month in hospital, which is why his books came back late. I don't think we should make him pay a penny. Write off the lot."
  code: |-
    var_1 = borrower-lookup(name="Emeka Obi")
    var_2 = fines-waive(card=var_1.card, amount=var_1.fines)
- query: "another fortnight on 311204 please"
  code: var_1 = loan-renew(barcode="311204", weeks=2)
- query: "C-218 is after \"The Peregrine\". Reserve it if we own it, otherwise get it from another service."
  code: |-
    var_1 = catalogue-search(q="The Peregrine")
    if var_1.total > 0:
        temp_1 = hold-place(card="C-218", bib=var_1.hits[0].bib)
    else:
        temp_2 = interloan-request(card="C-218", title="The Peregrine")
- query: "is Sunita Rao late with anything"
  code: |-
    var_1 = borrower-lookup(name="Sunita Rao")
    var_2 = loans-list(card=var_1.card, overdue-only=True)
- messages:
  - {role: user, content: "what's out on C-9051"}
  - {role: assistant, content: var_1 = loans-list(card="C-9051")}
  context: 'Result of loans-list: [{"barcode": "320014", "title": "Bread Baking for Beginners", "renewals_left": 2}, {"barcode": "320877", "title": "Walking in Crete", "renewals_left": 1}]'
  query: "she's handing back the travel guide and keeping the cookery one longer"
  code: |-
    var_1 = item-return(barcode="320877")
    var_2 = loan-renew(barcode="320014")
- query: "Who had 300441 out before me?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Look for Tove Jansson in Swedish and in Finnish"
  code: |-
    var_1 = catalogue-search(q="Tove Jansson", lang="sv")
    var_2 = catalogue-search(q="Tove Jansson", lang="fi")
- query: "Bartek Sowa has just brought back every single thing he had out."
  code: |-
    var_1 = borrower-lookup(name="Bartek Sowa")
    var_2 = loans-list(card=var_1.card)
    for loop_var in var_2:
        temp_1 = item-return(barcode=loop_var.barcode)
- query: "A local historian, card C-1175, is giving a talk to about 60 people and must see \"Salt Roads of Cheshire\" by 4 September 2026. I have already checked and none of our branches has it, so it will have to come from outside."
  code: var_1 = interloan-request(card="C-1175", title="Salt Roads of Cheshire", needed-by="2026-09-04")
- query: "put a hold on record B-7719"
  code: |-
    var_1 = ask_user(question="What is the card number?")
    var_2 = hold-place(card=var_1, bib="B-7719")
- query: "C-660 wants to listen to Wolf Hall in the car, reserve it"
  code: |-
    var_1 = catalogue-search(q="Wolf Hall", format="audiobook")
    var_2 = hold-place(card="C-660", bib=var_1.hits[0].bib)
- query: "If Carys Pugh owes less than 2.00 just wipe it"
  code: |-
    var_1 = borrower-lookup(name="Carys Pugh")
    if var_1.fines < 2:
        temp_1 = fines-waive(card=var_1.card, amount=var_1.fines)
- query: "knock 1.80 off C-35's fines"
  code: var_1 = fines-waive(card="C-35", amount=1.8)
- query: "I lost my card, can you issue a replacement? Name's Ian Frost"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Request \"Kurdish Grammar\" from another library service for Dilan Aydin"
  code: |-
    var_1 = borrower-lookup(name="Dilan Aydin")
    var_2 = interloan-request(card=var_1.card, title="Kurdish Grammar")
- query: "Book club: reserve B-5530 for C-71, C-72 and C-90, all to pick up at Central"
  code: |-
    var_1 = hold-place(card="C-71", bib="B-5530", pickup="Central")
    var_2 = hold-place(card="C-72", bib="B-5530", pickup="Central")
    var_3 = hold-place(card="C-90", bib="B-5530", pickup="Central")
- messages:
  - {role: user, content: "reserve Beloved for C-404"}
  - {role: assistant, content: "var_1 = catalogue-search(q=\"Beloved\")\nvar_2 = hold-place(card=\"C-404\", bib=var_1.bib)"}
  query: |-
    Result of catalogue-search: {"total": 1, "hits": [{"bib": "B-2209", "on_shelf": 0}]}
    Error: var_1 has no field bib
  code: var_1 = hold-place(card="C-404", bib="B-2209")
- query: "Agnes Toth only has the one book out. Give her six more weeks with it."
  code: |-
    var_1 = borrower-lookup(name="Agnes Toth")
    var_2 = loans-list(card=var_1.card)
    var_3 = loan-renew(barcode=var_2[0].barcode, weeks=6)
- query: "how much does Hamid Karimi owe us?"
  code: var_1 = borrower-lookup(name="Hamid Karimi")

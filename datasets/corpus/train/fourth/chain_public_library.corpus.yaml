tools:
- name: find_patron
  description: "Finds a library member by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Member's name."}
  returns: {properties: {card_number: string, home_branch: string, fines: number}}
- name: search_catalog
  description: "Searches books, best match first."
  read_only: true
  parameters:
    title: {type: string, description: "Book title."}
    author: {type: string, description: "Author's name."}
    language: {type: string, description: "Language of the book."}
    large_print: {type: boolean, description: "Only large-print editions."}
  returns: {type: array, items: {properties: {item_id: string, title: string, copies: integer}}}
- name: list_loans
  description: "Lists current loans, earliest due first."
  read_only: true
  parameters:
    card_number: {type: string, description: "Borrower's card."}
    overdue: {type: boolean, description: "Only overdue loans."}
    branch: {type: string, description: "Lending branch."}
  returns: {type: array, items: {properties: {loan_id: string, item_id: string, card_number: string}}}
- name: place_hold
  description: "Reserves a book for a member."
  parameters:
    item_id: {type: string, required: true, description: "Catalog ID."}
    card_number: {type: string, required: true, description: "Library card number."}
    pickup_branch: {type: string, description: "Where to collect it."}
  returns: {properties: {hold_id: string, queue_position: integer}}
- name: renew_loan
  description: "Extends a loan."
  parameters:
    loan_id: {type: string, required: true, description: "Loan ID."}
  returns: {properties: {due_date: string}}
- name: send_reminder
  description: "Emails a return reminder."
  parameters:
    loan_id: {type: string, required: true, description: "Loan ID."}
  returns: {properties: {sent_to: string}}
requests:
- query: "What is checked out on card 29001004417?"
  code: |-
    var_1 = list_loans(card_number="29001004417")
- query: "Renew loan LN-55210, please."
  code: |-
    var_1 = renew_loan(loan_id="LN-55210")
- query: "Do you carry anything by Octavia Butler?"
  code: |-
    var_1 = search_catalog(author="Octavia Butler")
- query: "Put Middlemarch on hold for Denise Okafor."
  code: |-
    var_1 = search_catalog(title="Middlemarch")
    var_2 = find_patron(name="Denise Okafor")
    var_3 = place_hold(item_id=var_1[0].item_id, card_number=var_2.card_number)
- query: "Reserve item b771204 for Walt Brenner, with pickup at his home branch."
  code: |-
    var_1 = find_patron(name="Walt Brenner")
    var_2 = place_hold(item_id="b771204", card_number=var_1.card_number, pickup_branch=var_1.home_branch)
- query: "Hana Sato called from Ohio, where she's stuck for 9 more days with her mom. Could you renew whichever of her loans is due first?"
  code: |-
    var_1 = find_patron(name="Hana Sato")
    var_2 = list_loans(card_number=var_1.card_number)
    var_3 = renew_loan(loan_id=var_2[0].loan_id)
- query: "hold Lonesome Dove, card 29001007730"
  code: |-
    var_1 = search_catalog(title="Lonesome Dove")
    var_2 = place_hold(item_id=var_1[0].item_id, card_number="29001007730")
- query: "At the Eastside branch, send a reminder for every loan that is past due."
  code: |-
    var_1 = list_loans(overdue=True, branch="Eastside")
    for loop_var in var_1:
        temp_1 = send_reminder(loan_id=loop_var.loan_id)
- query: "Place holds for card 29001002268 on the first three large-print Spanish books by Isabel Allende."
  code: |-
    var_1 = search_catalog(author="Isabel Allende", language="Spanish", large_print=True)
    for loop_var in var_1[:3]:
        temp_1 = place_hold(item_id=loop_var.item_id, card_number="29001002268")
- query: "Renew LN-8093 as long as Terry Voss owes less than $10 in fines."
  code: |-
    var_1 = find_patron(name="Terry Voss")
    if var_1.fines < 10:
        temp_1 = renew_loan(loan_id="LN-8093")
- query: "Send a reminder about LN-4476 and find the card number of Amir Rahimi."
  code: |-
    var_1 = send_reminder(loan_id="LN-4476")
    var_2 = find_patron(name="Amir Rahimi")
- query: "Can I reserve a study room for two hours this afternoon?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: search_found
  description: Search the things that have been handed in.
  read_only: true
  parameters:
    category: {enum: [electronics, clothing, keys, jewellery, documents, luggage], required: true}
    found_on: {type: string, format: date}
    colour: {type: string}
  returns: {type: array, items: {properties: {item_no: string, days_held: integer}}}
- name: register_found
  description: Enter something that has just been handed in.
  parameters:
    category: {enum: [electronics, clothing, keys, jewellery, documents, luggage], required: true}
    place: {type: string, required: true, description: Where it was found}
  returns: {properties: {item_no: string}}
- name: item_record
  description: Read one item's record.
  read_only: true
  parameters:
    item_no: {type: string, required: true, description: "format LP-0001"}
  returns: {properties: {shelf: string, claimed: boolean}}
- name: claimant_by_email
  description: Find someone who has reported a loss.
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {type: string, description: Claimant number}
- name: post_to_owner
  description: Mail an item to its owner.
  parameters:
    item_no: {type: string, required: true, description: "format LP-0001"}
    claimant_no: {type: string, required: true, description: "format CM-001"}
    insured: {type: boolean}
  returns: {properties: {tracking: string}}
- name: hold_item
  description: Keep an item for longer than usual.
  parameters:
    item_no: {type: string, required: true, description: "format LP-0001"}
    days: {type: integer, required: true}
  returns: {properties: {until: string}}
- name: donate_item
  description: Give an item to the charity shop.
  parameters:
    item_no: {type: string, required: true, description: "format LP-0001"}
  returns: {type: boolean}
- name: destroy_item
  description: Shred or crush an item.
  parameters:
    item_no: {type: string, required: true, description: "format LP-0001"}
  returns: {type: boolean}
requests:
- query: "Has anyone handed in a passport?"
  code: var_1 = search_found(category="documents")
- query: "Has anyone handed in a bracelet?"
  code: var_1 = search_found(category="jewellery")
- query: "Mail LP-6248 to renzo@example.com."
  code: |-
    var_1 = claimant_by_email(email="renzo@example.com")
    var_2 = post_to_owner(item_no="LP-6248", claimant_no=var_1)
- query: "Mail LP-6248 to CM-913."
  code: var_1 = post_to_owner(item_no="LP-6248", claimant_no="CM-913")
- query: "The owner of LP-3057 has phoned from a research ship, of all places, and can't get here until she's back in port. Hang on to it for six weeks."
  code: var_1 = hold_item(item_no="LP-3057", days=42)
- query: "The owner of LP-3057 has phoned from a research ship, of all places, and can't get here until she's back in port. Hang on to it for sixty days."
  code: var_1 = hold_item(item_no="LP-3057", days=60)
- query: "Nobody wants LP-8814, let it go to a good cause."
  code: var_1 = donate_item(item_no="LP-8814")
- query: "Nobody wants LP-8814, put it through the shredder."
  code: var_1 = destroy_item(item_no="LP-8814")
- query: "Any scarves found on Monday?"
  context: "Today is Thursday 2024-12-05."
  code: var_1 = search_found(category="clothing", found_on="2024-12-02")
- query: "Any green scarves found on Monday?"
  context: "Today is Thursday 2024-12-05."
  code: var_1 = search_found(category="clothing", found_on="2024-12-02", colour="green")
- query: "A cleaner just brought in a tablet computer."
  code: |-
    var_1 = ask_user(question="What is the place where it was found?")
    var_2 = register_found(category="electronics", place=var_1)
- query: "A cleaner just brought in a tablet computer from Platform 9."
  code: var_1 = register_found(category="electronics", place="Platform 9")
- query: "The racks are bending under the weight of winter coats and the charity van is coming at four, so this is our chance. Donate any clothing that we've had for more than 90 days."
  code: |-
    var_1 = search_found(category="clothing")
    for loop_var in var_1:
        if loop_var.days_held > 90:
            temp_1 = donate_item(item_no=loop_var.item_no)
- query: "The racks are bending under the weight of winter coats and the charity van is coming at four, so this is our chance. Donate all of the clothing, however long we've had it."
  code: |-
    var_1 = search_found(category="clothing")
    for loop_var in var_1:
        temp_1 = donate_item(item_no=loop_var.item_no)
- query: "Which shelf is LP-4470 on?"
  code: var_1 = item_record(item_no="LP-4470")
- query: "Move LP-4470 to another shelf."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send LP-1792 to CM-458, with cover in case it goes missing."
  code: var_1 = post_to_owner(item_no="LP-1792", claimant_no="CM-458", insured=True)
- query: "Send LP-1792 to CM-458, she's thrilled that it turned up."
  code: var_1 = post_to_owner(item_no="LP-1792", claimant_no="CM-458")
- query: "Enter a suitcase found in Waiting Room B, and keep it 120 days."
  code: |-
    var_1 = register_found(category="luggage", place="Waiting Room B")
    var_2 = hold_item(item_no=var_1.item_no, days=120)
- query: "Enter a suitcase found in Waiting Room B, and keep it the usual time."
  code: var_1 = register_found(category="luggage", place="Waiting Room B")
- query: "Destroy LP-9523 if it hasn't been claimed."
  code: |-
    var_1 = item_record(item_no="LP-9523")
    if not var_1.claimed:
        temp_1 = destroy_item(item_no="LP-9523")
- query: "Destroy LP-9523 since it hasn't been claimed."
  code: var_1 = destroy_item(item_no="LP-9523")
- query: "I lost my house keys, can you cut me new ones?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I lost my house keys, can you see whether you have them?"
  code: var_1 = search_found(category="keys")

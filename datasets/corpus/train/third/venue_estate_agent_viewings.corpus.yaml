tools:
- name: listing-find
  description: A house that we are selling.
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {listing: string, asking: integer, key_hook: integer, vacant: boolean}}
- name: buyer-find
  read_only: true
  parameters:
    who: {type: string, required: true, description: "Name, phone or e-mail"}
  returns: {properties: {buyer: string, budget: integer}}
- name: viewing-book
  parameters:
    listing: {type: string, required: true, description: Such as LS-40}
    buyer: {type: string, required: true, description: Such as BY-7}
    at: {type: string, format: date-time, required: true}
    accompanied: {type: boolean, description: One of our staff goes along}
- name: viewing-list
  description: Coming viewings. Give either filter or both.
  read_only: true
  parameters:
    listing: {type: string}
    buyer: {type: string}
  returns: {type: array, items: {properties: {viewing: string}}}
- name: viewing-cancel
  parameters:
    viewing: {type: string, required: true}
- name: offer-log
  parameters:
    listing: {type: string, required: true}
    buyer: {type: string, required: true}
    amount: {type: integer, required: true}
    funding: {enum: [mortgage, cash, bridging]}
    chain_free: {type: boolean, description: The buyer has nothing to sell}
    survey: {type: boolean, description: Subject to a survey}
- name: offer-list
  description: "Open offers, highest first."
  read_only: true
  parameters:
    listing: {type: string, required: true}
  returns: {type: array, items: {properties: {offer: string, amount: integer}}}
- name: offer-answer
  parameters:
    offer: {type: string, required: true}
    accept: {type: boolean, required: true}
- name: keys-sign-out
  parameters:
    hook: {type: integer, required: true}
    to: {type: string, required: true, description: Name of the borrower}
requests:
- query: "Anouk Visser to see 8 Tenter Hill tomorrow at 4.30pm, the owner will show her round so none of us need go"
  context: "Today is Monday 2025-06-02."
  code: |-
    var_1 = buyer-find(who="Anouk Visser")
    var_2 = listing-find(address="8 Tenter Hill")
    var_3 = viewing-book(listing=var_2.listing, buyer=var_1.buyer, at="2025-06-03T16:30:00", accompanied=False)
- query: "OF-31 is a no from the vendor"
  code: var_1 = offer-answer(offer="OF-31", accept=False)
- query: "Owner of The Granary says yes to the top bid and no to the rest"
  code: |-
    var_1 = listing-find(address="The Granary")
    var_2 = offer-list(listing=var_1.listing)
    var_3 = offer-answer(offer=var_2[0].offer, accept=True)
    for loop_var in var_2[1:]:
        temp_1 = offer-answer(offer=loop_var.offer, accept=False)
- query: "what would my flat on Ash Grove fetch?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Surveyor Neil Oduya is here for the keys to 41b Quarry Bank"
  code: |-
    var_1 = listing-find(address="41b Quarry Bank")
    var_2 = keys-sign-out(hook=var_1.key_hook, to="Neil Oduya")
- query: "BY-19 has been round LS-204 three times and is finally going in at a quarter of a million. They're first-time buyers with nothing to sell, borrowing from the building society, and are happy to skip the survey."
  code: var_1 = offer-log(listing="LS-204", buyer="BY-19", amount=250000, funding="mortgage", chain_free=True, survey=False)
- query: "BY-88 offers ten grand under asking on 2 Weir View"
  code: |-
    var_1 = listing-find(address="2 Weir View")
    var_2 = offer-log(listing=var_1.listing, buyer="BY-88", amount=var_1.asking - 10000)
- messages:
  - {role: user, content: "keys for 5 Elm Row to Pat Doyle"}
  - role: assistant
    content: |-
      var_1 = listing-find(address="5 Elm Row")
      var_2 = keys-sign-out(hook=var_1.hook, to="Pat Doyle")
  query: |-
    Result of listing-find: {"listing": "LS-9", "asking": 310000, "key_hook": 47, "vacant": true}
    Error: var_1 has no field hook
  code: var_1 = keys-sign-out(hook=47, to="Pat Doyle")
- query: "s.k.achterberg@example.com has bought elsewhere, clear their appointments"
  code: |-
    var_1 = buyer-find(who="s.k.achterberg@example.com")
    var_2 = viewing-list(buyer=var_1.buyer)
    for loop_var in var_2:
        temp_1 = viewing-cancel(viewing=loop_var.viewing)
- query: "Chidi Eze would like a look at LS-66"
  code: |-
    var_1 = buyer-find(who="Chidi Eze")
    var_2 = ask_user(question="What is the date and time?")
    var_3 = viewing-book(listing="LS-66", buyer=var_1.buyer, at=var_2)
- query: "VW-902 off"
  code: var_1 = viewing-cancel(viewing="VW-902")
- query: "Show Mina Farahani Rook Cottage at noon on 7 March 2026, only if she can afford it"
  code: |-
    var_1 = buyer-find(who="Mina Farahani")
    var_2 = listing-find(address="Rook Cottage")
    if var_1.budget >= var_2.asking:
        temp_1 = viewing-book(listing=var_2.listing, buyer=var_1.buyer, at="2026-03-07T12:00:00")
- query: "Drop LS-40's asking price to 299950"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "BY-3 on 2025-09-20: LS-11 at 10, LS-15 at 11 in the morning"
  code: |-
    var_1 = viewing-book(listing="LS-11", buyer="BY-3", at="2025-09-20T10:00:00")
    var_2 = viewing-book(listing="LS-15", buyer="BY-3", at="2025-09-20T11:00:00")
- messages:
  - {role: user, content: "bids on LS-120"}
  - {role: assistant, content: 'var_1 = offer-list(listing="LS-120")'}
  context: 'Result of offer-list: [{"offer": "OF-70", "amount": 402000}, {"offer": "OF-66", "amount": 395000}]'
  query: "she's going with the lower one, she liked them"
  code: var_1 = offer-answer(offer="OF-66", accept=True)
- query: "BY-54 will beat the best on LS-77 by 2000, no loan, money's in the bank"
  code: |-
    var_1 = offer-list(listing="LS-77")
    var_2 = offer-log(listing="LS-77", buyer="BY-54", amount=var_1[0].amount + 2000, funding="cash")
- query: "anyone coming to see 19 Pump Lane?"
  code: |-
    var_1 = listing-find(address="19 Pump Lane")
    var_2 = viewing-list(listing=var_1.listing)
- query: "hook 12's going out"
  code: |-
    var_1 = ask_user(question="What is the borrower's name?")
    var_2 = keys-sign-out(hook=12, to=var_1)
- query: "get a For Sale board put up at LS-301"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LS-58's seller is insulted by anything below 180k. Turn those down."
  code: |-
    var_1 = offer-list(listing="LS-58")
    for loop_var in var_1:
        if loop_var.amount < 180000:
            temp_1 = offer-answer(offer=loop_var.offer, accept=False)
- query: "is BY-6 down to see LS-2?"
  code: var_1 = viewing-list(listing="LS-2", buyer="BY-6")
- messages:
  - {role: user, content: "Offers on LS-5?"}
  - {role: assistant, content: 'var_1 = offer-list(listing="LS-5")'}
  query: "and next door, 12 Glebe Road"
  code: |-
    var_1 = listing-find(address="12 Glebe Road")
    var_2 = offer-list(listing=var_1.listing)
- query: "Rafael Couto is going all in on LS-90, his whole budget"
  code: |-
    var_1 = buyer-find(who="Rafael Couto")
    var_2 = offer-log(listing="LS-90", buyer=var_1.buyer, amount=var_1.budget)
- query: "If nobody's living at 3 Kiln Yard, Suki Tan can borrow the keys to measure up"
  code: |-
    var_1 = listing-find(address="3 Kiln Yard")
    if var_1.vacant:
        temp_1 = keys-sign-out(hook=var_1.key_hook, to="Suki Tan")

tools:
- name: cards_of
  description: The company cards that an employee holds.
  read_only: true
  parameters:
    holder_email: {type: string, required: true}
  returns: {type: array, items: {properties: {card_id: string, last4: string, monthly_limit: integer, virtual: boolean}}}
- name: issue_card
  parameters:
    holder_email: {type: string, required: true}
    form: {enum: [plastic, virtual], required: true}
    monthly_limit: {type: integer, description: Whole dollars}
    single_use: {type: boolean}
    nickname: {type: string}
  returns: {properties: {card_id: string}}
- name: freeze_card
  description: Block a card for now. It can be thawed.
  parameters:
    card_id: {type: string, required: true}
- name: thaw_card
  parameters:
    card_id: {type: string, required: true}
- name: terminate_card
  description: Cancel a card forever.
  parameters:
    card_id: {type: string, required: true}
- name: set_controls
  parameters:
    card_id: {type: string, required: true}
    monthly_limit: {type: integer}
    only_categories: {type: array, items: {enum: [fuel, software, travel, dining, advertising]}}
    atm: {enum: ["on", "off"], description: Cash withdrawals}
- name: transactions
  description: Latest first.
  read_only: true
  parameters:
    card_id: {type: string, required: true}
    since: {type: string, format: date}
    merchant: {type: string}
  returns: {type: array, items: {properties: {txn_id: string, amount: number, has_receipt: boolean}}}
- name: request_receipt
  description: Text the holder to upload a receipt.
  parameters:
    txn_id: {type: string, required: true}
- name: dispute
  parameters:
    txn_id: {type: string, required: true}
    grounds: {enum: [not_recognised, charged_twice, never_delivered, wrong_amount], required: true}
requests:
- query: "I think card_71 is somewhere in my other coat but not sure. Lock it till I've looked."
  code: var_1 = freeze_card(card_id="card_71")
- query: "Today was the last day for rohan@example.com. Permanently shut every card he has."
  code: |-
    var_1 = cards_of(holder_email="rohan@example.com")
    for loop_var in var_1:
        temp_1 = terminate_card(card_id=loop_var.card_id)
- query: "Our new van driver, bart@example.com, needs a physical card with 600 a month, and it should work at petrol stations and nowhere else."
  code: |-
    var_1 = issue_card(holder_email="bart@example.com", form="plastic", monthly_limit=600)
    var_2 = set_controls(card_id=var_1.card_id, only_categories=["fuel"])
- query: "what's the PIN for card_8"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We paid for 12 monitors back in January under txn_5530, and despite 5 emails and a promise from their director, not one has arrived. I want to contest the charge."
  code: var_1 = dispute(txn_id="txn_5530", grounds="never_delivered")
- query: "No more cash machines for card_2 or card_3"
  code: |-
    var_1 = set_controls(card_id="card_2", atm="off")
    var_2 = set_controls(card_id="card_3", atm="off")
- query: "On card_40, chase receipts for anything over 75 that lacks one."
  code: |-
    var_1 = transactions(card_id="card_40")
    for loop_var in var_1:
        if loop_var.amount > 75 and not loop_var.has_receipt:
            temp_1 = request_receipt(txn_id=loop_var.txn_id)
- query: "a throwaway online number for lise@example.org, good for one purchase, call it Conference ticket"
  code: var_1 = issue_card(holder_email="lise@example.org", form="virtual", single_use=True, nickname="Conference ticket")
- query: "Give the card of amina@example.com another 1,500 a month, she's travelling a lot."
  code: |-
    var_1 = cards_of(holder_email="amina@example.com")
    var_2 = set_controls(card_id=var_1[0].card_id, monthly_limit=var_1[0].monthly_limit + 1500)
- query: "Dispute txn_19."
  code: |-
    var_1 = ask_user(question="What are the grounds?")
    var_2 = dispute(txn_id="txn_19", grounds=var_1)
- query: "What has card_66 spent at Cloudnest so far this month?"
  context: "Today is Thursday 2026-08-20."
  code: var_1 = transactions(card_id="card_66", since="2026-08-01", merchant="Cloudnest")
- query: "Redeem our reward points for flights"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The latest charge on card_93 wasn't me, I've never heard of that shop. Contest it and block the card for the time being."
  code: |-
    var_1 = transactions(card_id="card_93")
    var_2 = dispute(txn_id=var_1[0].txn_id, grounds="not_recognised")
    var_3 = freeze_card(card_id="card_93")
- query: "virtual cards for jo@example.com and wei@example.com, 250 each"
  code: |-
    var_1 = issue_card(holder_email="jo@example.com", form="virtual", monthly_limit=250)
    var_2 = issue_card(holder_email="wei@example.com", form="virtual", monthly_limit=250)
- query: "found it! card_71 can work again"
  code: var_1 = thaw_card(card_id="card_71")
- messages:
  - {role: user, content: "cards for nils@example.com"}
  - {role: assistant, content: 'var_1 = cards_of(holder_email="nils@example.com")'}
  context: 'Result of cards_of: [{"card_id": "card_12", "last4": "0934", "monthly_limit": 2000, "virtual": false}, {"card_id": "card_58", "last4": "7716", "monthly_limit": 300, "virtual": true}]'
  query: "7716 to five hundred"
  code: var_1 = set_controls(card_id="card_58", monthly_limit=500)
- query: "If card_25 hasn't been used since 1 January 2025, cancel it for good."
  code: |-
    var_1 = transactions(card_id="card_25", since="2025-01-01")
    if len(var_1) == 0:
        temp_1 = terminate_card(card_id="card_25")
- query: "What's been going on the card that petra@example.net has?"
  code: |-
    var_1 = cards_of(holder_email="petra@example.net")
    var_2 = transactions(card_id=var_1[0].card_id)
- query: "Pay off this month's statement from the operating account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "txn_801 was billed two times, contest it. And ask for the slip on txn_805."
  code: |-
    var_1 = dispute(txn_id="txn_801", grounds="charged_twice")
    var_2 = request_receipt(txn_id="txn_805")
- query: "The growth team's card, card_304, has somehow been used for sushi eleven times. From now on it's for ads and software only, with a ceiling of 8k."
  code: var_1 = set_controls(card_id="card_304", monthly_limit=8000, only_categories=["advertising", "software"])
- query: "Issue a card for the intern: virtual, for sami@example.com, but keep it frozen until he starts"
  code: |-
    var_1 = issue_card(holder_email="sami@example.com", form="virtual")
    var_2 = freeze_card(card_id=var_1.card_id)
- query: "does kit@example.org have a company card"
  code: var_1 = cards_of(holder_email="kit@example.org")
- messages:
  - {role: user, content: "freeze card_17"}
  - {role: assistant, content: 'var_1 = freeze_card(card_id="card_17")'}
  query: "ugh, wrong one, I meant card_18. undo that and do the right one"
  code: |-
    var_1 = thaw_card(card_id="card_17")
    var_2 = freeze_card(card_id="card_18")

tools:
- name: wallet_of
  description: The wallet that belongs to a username or a phone number.
  read_only: true
  parameters:
    who: {type: str, required: true}
  returns: {type: str, description: Wallet ID}
- name: my_wallet
  read_only: true
  returns: {type: str, description: Wallet ID}
- name: balance
  read_only: true
  parameters:
    wallet: {type: str, required: true}
  returns: {type: float}
- name: send_money
  parameters:
    source: {type: str, required: true}
    dest: {type: str, required: true}
    amount: {type: float, required: true}
    memo: {type: str}
- name: request_money
  description: Ask the owner of a wallet to pay me.
  parameters:
    payer: {type: str, required: true}
    amount: {type: float, required: true}
    memo: {type: str}
- name: history
  read_only: true
  parameters:
    wallet: {type: str, required: true}
    direction: {enum: [incoming, outgoing]}
    min_amount: {type: float}
    days: {type: int, description: How far back}
    include_pending: {type: bool}
  returns: {type: array, items: {properties: {txn: str, amount: float}}}
- name: open_requests
  description: What others are asking me to pay.
  read_only: true
  returns: {type: array, items: {properties: {request_id: str, amount: float}}}
- name: answer_request
  parameters:
    request_id: {type: str, required: true}
    pay: {type: bool, required: true}
- name: freeze
  parameters:
    wallet: {type: str, required: true}
    reason: {enum: [owner_request, lost_phone, suspected_fraud]}
requests:
- query: "how much have I got"
  code: |-
    var_1 = my_wallet()
    var_2 = balance(wallet=var_1)
- query: "rq_8 fine, rq_9 no way"
  code: |-
    var_1 = answer_request(request_id="rq_8", pay=True)
    var_2 = answer_request(request_id="rq_9", pay=False)
- query: "I covered the taxi last night, all 54 of it, and it was only me and jo_malik in the car, so could you get half back from her? Put Taxi as the note so she knows what it's for."
  code: |-
    var_1 = wallet_of(who="jo_malik")
    var_2 = request_money(payer=var_1, amount=27.0, memo="Taxi")
- query: "12.50 from me to +254 700 000 118"
  code: |-
    var_1 = my_wallet()
    var_2 = wallet_of(who="+254 700 000 118")
    var_3 = send_money(source=var_1, dest=var_2, amount=12.5)
- query: "reverse txn T-5512, I sent it to the wrong person"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "W-31's owner left their mobile on a bus, lock it"
  code: var_1 = freeze(wallet="W-31", reason="lost_phone")
- query: "pay all the little requests, the ones under 10"
  code: |-
    var_1 = open_requests()
    for loop_var in var_1:
        if loop_var.amount < 10:
            temp_1 = answer_request(request_id=loop_var.request_id, pay=True)
- query: "money that left W-4 in the past three weeks, 100 and up, settled only"
  code: var_1 = history(wallet="W-4", direction="outgoing", min_amount=100.0, days=21, include_pending=False)
- messages:
  - {role: user, content: "ask W-1 and W-2 for 15 each"}
  - {role: assistant, content: "var_1 = request_money(payer=\"W-1\", amount=15.0)\nvar_2 = request_money(payer=\"W-2\", amount=15.0)"}
  query: |-
    Result of request_money: "rq_70"
    Error in request_money: W-2 is closed; its owner now uses W-58
  code: var_1 = request_money(payer="W-58", amount=15.0)
- query: "The chess club is winding up after 11 years. Empty the wallet of chess_club into that of library_friends, with the memo Final donation."
  code: |-
    var_1 = wallet_of(who="chess_club")
    var_2 = balance(wallet=var_1)
    var_3 = wallet_of(who="library_friends")
    var_4 = send_money(source=var_1, dest=var_3, amount=var_2, memo="Final donation")
- query: "bill tomasz.w for the concert"
  code: |-
    var_1 = wallet_of(who="tomasz.w")
    var_2 = ask_user(question="What is the amount?")
    var_3 = request_money(payer=var_1, amount=var_2)
- query: "20 from me to W-77"
  context: "Today is Saturday 2026-12-05. The user's wallet is W-10."
  code: var_1 = send_money(source="W-10", dest="W-77", amount=20.0)
- query: "can I get a loan of 500"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "top W-6 up with 50 out of W-5 if it's fallen below 20"
  code: |-
    var_1 = balance(wallet="W-6")
    if var_1 < 20:
        temp_1 = send_money(source="W-5", dest="W-6", amount=50.0)
- query: "who's after my money?"
  code: var_1 = open_requests()
- messages:
  - {role: user, content: "open requests"}
  - {role: assistant, content: var_1 = open_requests()}
  context: 'Result of open_requests: [{"request_id": "rq_3", "amount": 8}, {"request_id": "rq_5", "amount": 950}]'
  query: "950?! refuse that"
  code: var_1 = answer_request(request_id="rq_5", pay=False)
- query: "We think that fastcash_99 is a scam account. Lock it, then show me what it holds and what came in over the last 2 days."
  code: |-
    var_1 = wallet_of(who="fastcash_99")
    var_2 = freeze(wallet=var_1, reason="suspected_fraud")
    var_3 = balance(wallet=var_1)
    var_4 = history(wallet=var_1, direction="incoming", days=2)
- query: "what's in W-1, W-8 and W-13"
  code: |-
    var_1 = balance(wallet="W-1")
    var_2 = balance(wallet="W-8")
    var_3 = balance(wallet="W-13")
- query: "move 75 out of W-20"
  code: |-
    var_1 = ask_user(question="What is the destination wallet?")
    var_2 = send_money(source="W-20", dest=var_1, amount=75.0)
- query: "say no to every request I have"
  code: |-
    var_1 = open_requests()
    for loop_var in var_1:
        temp_1 = answer_request(request_id=loop_var.request_id, pay=False)
- query: "unlock W-31, the phone turned up"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my transactions, both ways"
  code: |-
    var_1 = my_wallet()
    var_2 = history(wallet=var_1)
- query: "W-90 owes me nine and a half for Pizza, note that and ask for it"
  code: var_1 = request_money(payer="W-90", amount=9.5, memo="Pizza")
- messages:
  - {role: user, content: "send 5 from W-3 to W-4"}
  - {role: assistant, content: 'var_1 = send_money(source="W-3", dest="W-4", amount=5.0)'}
  query: "and the same to little_ade"
  code: |-
    var_1 = wallet_of(who="little_ade")
    var_2 = send_money(source="W-3", dest=var_1, amount=5.0)

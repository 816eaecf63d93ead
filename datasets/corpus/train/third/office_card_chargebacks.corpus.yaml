tools:
- name: disputes.search
  description: "Lists card disputes, nearest deadline first. With no filter, all of them."
  read_only: true
  parameters:
    merchant.id: {type: string, description: "The merchant's ID, for example MID-204."}
    network: {enum: [visa, mastercard, amex], description: The card scheme that carried the payment.}
    assignee: {type: string, description: The ID of the analyst who holds the dispute.}
  returns: {properties: {items: {type: array, items: {properties: {id: string, cents: integer}}}}}
- name: disputes.open
  description: Starts a dispute on a card transaction.
  parameters:
    txn: {type: string, required: true, description: The transaction reference.}
    reason: {enum: [fraud, duplicate, not_received, defective, cancelled_subscription], required: true, description: Why the cardholder objects.}
    cents: {type: integer, description: "The disputed part in cents, when it is not the whole payment."}
    provisional_credit: {type: boolean, description: Whether the cardholder gets the money back while the case runs.}
    notify: {type: string, description: An e-mail address that receives updates.}
  returns: {type: string, description: The dispute's ID}
- name: disputes.concede
  description: Accepts the loss. This is final.
  parameters:
    id: {type: string, required: true, description: "The dispute's ID, for example CB-19."}
- name: disputes.contest
  description: Fights a dispute by sending evidence to the scheme.
  parameters:
    id: {type: string, required: true, description: The dispute's ID.}
    evidence_url: {type: string, required: true, description: A link to the evidence bundle.}
- name: disputes.assign
  description: Hands a dispute to an analyst.
  parameters:
    id: {type: string, required: true, description: The dispute's ID.}
    to: {type: string, required: true, description: The analyst's ID.}
- name: merchants.find
  read_only: true
  parameters:
    q: {type: string, required: true, description: The merchant's trading name.}
  returns: {properties: {id: string, dispute_ratio: number, analyst_id: string}}
- name: session.me
  description: The signed-in analyst.
  read_only: true
  returns: {type: string, description: The analyst's ID}
requests:
- query: "what's on my plate"
  code: |-
    var_1 = session.me()
    var_2 = disputes.search(assignee=var_1)
- query: "Cardholder rang twice about TX-88a1. She ordered 4 chairs and one of them never turned up, so it's only $62.50 of the total that she objects to. She's short this month, so front her the money meanwhile, and keep o.dunne+bank@example.org in the loop."
  code: var_1 = disputes.open(txn="TX-88a1", reason="not_received", cents=6250, provisional_credit=True, notify="o.dunne+bank@example.org")
- query: "CB-301 not worth it, we'll eat that one"
  code: var_1 = disputes.concede(id="CB-301")
- query: "I conceded CB-288 by mistake yesterday, reverse that"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Take the loss on every Pixel Pantry case under ten dollars."
  code: |-
    var_1 = merchants.find(q="Pixel Pantry")
    var_2 = disputes.search(merchant.id=var_1.id)
    for loop_var in var_2.items:
        if loop_var.cents < 1000:
            temp_1 = disputes.concede(id=loop_var.id)
- query: "TX-501 was charged twice, and TX-640 is a blender that arrived broken"
  code: |-
    var_1 = disputes.open(txn="TX-501", reason="duplicate")
    var_2 = disputes.open(txn="TX-640", reason="defective")
- query: "We're fighting CB-412."
  code: |-
    var_1 = ask_user(question="What is the evidence url?")
    var_2 = disputes.contest(id="CB-412", evidence_url=var_1)
- messages:
  - {role: user, content: "Dispute TX-9 as fraud and give it to AN-4"}
  - {role: assistant, content: "var_1 = disputes.open(txn=\"TX-9\", reason=\"fraud\")\nvar_2 = disputes.assign(id=var_1, to=\"AN-4\")"}
  query: "Result of disputes.open: \"CB-733\"\nError in disputes.assign: AN-4 is on leave, covered by AN-11"
  code: var_1 = disputes.assign(id="CB-733", to="AN-11")
- query: "which American Express ones am I holding?"
  context: "The user's analyst ID is AN-27."
  code: var_1 = disputes.search(network="amex", assignee="AN-27")
- query: "CB-95 should go to whoever looks after Søren's Cycles"
  code: |-
    var_1 = merchants.find(q="Søren's Cycles")
    var_2 = disputes.assign(id="CB-95", to=var_1.analyst_id)
- query: "The signed delivery note is at https://files.example.com/ev/7Qx_2.zip so push back on CB-118 with that"
  code: var_1 = disputes.contest(id="CB-118", evidence_url="https://files.example.com/ev/7Qx_2.zip")
- query: "Block the card ending 4471 and post a new one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A gentleman quit his gym 3 months ago, has the letter to prove it, and they have gone on billing him all the same. The payment in question is TX-2207. Get a case going and I'll take it myself, as I've already spent 20 minutes with him."
  code: |-
    var_1 = disputes.open(txn="TX-2207", reason="cancelled_subscription")
    var_2 = session.me()
    var_3 = disputes.assign(id=var_1, to=var_2)
- query: "MID-77 cases, Visa and then Mastercard"
  code: |-
    var_1 = disputes.search(merchant.id="MID-77", network="visa")
    var_2 = disputes.search(merchant.id="MID-77", network="mastercard")
- query: "AN-8 has left. Everything of hers to AN-15, any scheme."
  code: |-
    var_1 = disputes.search(assignee="AN-8")
    for loop_var in var_1.items:
        temp_1 = disputes.assign(id=loop_var.id, to="AN-15")
- messages:
  - {role: user, content: "Customer never made this purchase, raise it"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the transaction reference?\")\nvar_2 = disputes.open(txn=var_1, reason=\"fraud\")"}
  query: "it's TX-f0031"
  code: var_1 = disputes.open(txn="TX-f0031", reason="fraud")
- query: "how bad is the ratio at Kumasi Kitchenware"
  code: var_1 = merchants.find(q="Kumasi Kitchenware")
- query: "CB-640 -> AN-2"
  code: var_1 = disputes.assign(id="CB-640", to="AN-2")
- query: "Give AN-19 the Mastercard case that runs out soonest."
  code: |-
    var_1 = disputes.search(network="mastercard")
    var_2 = disputes.assign(id=var_1.items[0].id, to="AN-19")
- query: "Someone's been billed double and wants it disputed. No money back until it's decided."
  code: |-
    var_1 = ask_user(question="What is the transaction reference?")
    var_2 = disputes.open(txn=var_1, reason="duplicate", provisional_credit=False)
- query: "Pull up the disputes against Orbit Tickets, though only if their ratio is above 0.9"
  code: |-
    var_1 = merchants.find(q="Orbit Tickets")
    if var_1.dispute_ratio > 0.9:
        temp_1 = disputes.search(merchant.id=var_1.id)
- query: "Put up MID-204's processing fee by 20 basis points"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "List MID-5's disputes"}
  - {role: assistant, content: 'var_1 = disputes.search(merchant.id="MID-5")'}
  context: 'Result of disputes.search: {"items": [{"id": "CB-51", "cents": 89900}, {"id": "CB-58", "cents": 450}]}'
  query: "let the tiny one go, and AN-3 gets the big one"
  code: |-
    var_1 = disputes.concede(id="CB-58")
    var_2 = disputes.assign(id="CB-51", to="AN-3")
- query: "give up on CB-20, but defend CB-21 using https://example.net/b/21.pdf"
  code: |-
    var_1 = disputes.concede(id="CB-20")
    var_2 = disputes.contest(id="CB-21", evidence_url="https://example.net/b/21.pdf")

tools:
- name: alerts_queue
  description: "Open transaction monitoring alerts, highest score first."
  read_only: true
  parameters:
    customer_id: {type: string, description: "Restricts the list to one customer, e.g. CU-8812."}
    rule: {enum: [large_cash, structuring, rapid_movement, high_risk_country, dormant_reactivated], description: The scenario that fired.}
    min_score: {type: number, description: The lowest score to include on a scale from 0 to 1.}
    $top: {type: integer, description: The most rows to return.}
  returns: {type: array, items: {properties: {alert_id: string, customer_id: string, amount: number}}}
- name: customer_by_account
  description: Finds the holder of an account number.
  read_only: true
  parameters:
    account: {type: string, required: true, description: The account number as written.}
  returns: {type: string, description: The customer's ID}
- name: customer_profile
  description: Reads the due diligence record.
  read_only: true
  parameters:
    customer_id: {type: string, required: true, description: The customer's ID.}
  returns: {properties: {legal_name: string, pep: boolean}}
- name: sanctions_screen
  description: Checks a name against the watch lists.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name to check.}
    entity: {enum: [person, company, vessel], description: What the name belongs to.}
    country: {type: string, description: A two-letter ISO country code.}
    fuzzy: {type: boolean, description: Whether near spellings count as matches.}
    threshold: {type: number, description: The least similarity as a fraction from 0 to 1.}
  returns: {properties: {hit: boolean}}
- name: alert_dismiss
  description: Closes an alert as nothing suspicious.
  parameters:
    alert_id: {type: string, required: true, description: "The alert's ID, e.g. AL-300."}
    rationale: {type: string, required: true, description: The reviewer's reason in their own words.}
- name: alert_escalate
  description: Passes an alert up to the money laundering reporting officer.
  parameters:
    alert_id: {type: string, required: true, description: The alert's ID.}
- name: risk_rate
  description: Sets a customer's risk band.
  parameters:
    customer_id: {type: string, required: true, description: The customer's ID.}
    band: {enum: [low, medium, high], required: true, description: The new band.}
- name: docs_request
  description: Writes to a customer for evidence.
  parameters:
    customer_id: {type: string, required: true, description: The customer's ID.}
    docs: {type: array, required: true, items: {enum: [photo_id, proof_of_address, source_of_funds, ownership_chart]}, description: What must be supplied.}
    days: {type: integer, description: The number of days allowed.}
requests:
- query: "AL-5120 smells bad, MLRO"
  code: var_1 = alert_escalate(alert_id="AL-5120")
- query: "anything firing on account 40-11-62 00918273?"
  code: |-
    var_1 = customer_by_account(account="40-11-62 00918273")
    var_2 = alerts_queue(customer_id=var_1)
- query: "Trade finance have a bill of lading for 12,000 tonnes of urea on a ship called Ocean Larkspur, flagged in Panama. Before they pay, could you run her past the lists? Transliterations vary, so allow for near spellings, down to 85 percent."
  code: var_1 = sanctions_screen(name="Ocean Larkspur", entity="vessel", country="PA", fuzzy=True, threshold=0.85)
- query: "Close all of CU-71's accounts and send the balance back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "CU-2290's alerts can all go, reason: Proceeds of documented house sale"
  code: |-
    var_1 = alerts_queue(customer_id="CU-2290")
    for loop_var in var_1:
        temp_1 = alert_dismiss(alert_id=loop_var.alert_id, rationale="Proceeds of documented house sale")
- query: "CU-5 to the top band, CU-6 to the middle one"
  code: |-
    var_1 = risk_rate(customer_id="CU-5", band="high")
    var_2 = risk_rate(customer_id="CU-6", band="medium")
- query: "AL-77 is a false positive, bin it"
  code: |-
    var_1 = ask_user(question="What is the rationale?")
    var_2 = alert_dismiss(alert_id="AL-77", rationale=var_1)
- query: "Is CU-904 on any watch list?"
  code: |-
    var_1 = customer_profile(customer_id="CU-904")
    var_2 = sanctions_screen(name=var_1.legal_name)
- messages:
  - {role: user, content: "Rate CU-33 high and ask for photo ID within 5 days"}
  - {role: assistant, content: "var_1 = risk_rate(customer_id=\"CU-33\", band=\"high\")\nvar_2 = docs_request(customer_id=\"CU-33\", docs=[\"photo_id\"], days=5)"}
  query: "Result of risk_rate: null\nError in docs_request: customers must be given at least 14 days"
  code: var_1 = docs_request(customer_id="CU-33", docs=["photo_id"], days=14)
- query: "give me five where deposits were split up to stay under the reporting limit, scoring 0.7 or more"
  code: var_1 = alerts_queue(rule="structuring", min_score=0.7, $top=5)
- query: "CU-4108 has three weeks to show us a utility bill and where the money came from"
  code: var_1 = docs_request(customer_id="CU-4108", docs=["proof_of_address", "source_of_funds"], days=21)
- query: "Which alerts did I dismiss last month?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A newspaper piece on page 4 this morning says that one of our clients has been made a deputy minister, and I think it's CU-6617. If the record shows him as politically exposed he belongs in the high band; if it doesn't, medium will do for now."
  code: |-
    var_1 = customer_profile(customer_id="CU-6617")
    if var_1.pep:
        temp_1 = risk_rate(customer_id="CU-6617", band="high")
    else:
        temp_2 = risk_rate(customer_id="CU-6617", band="medium")
- query: "Exact spelling only: the firm Belmora Trading FZE, and a man named Yevgen Halyuk"
  code: |-
    var_1 = sanctions_screen(name="Belmora Trading FZE", entity="company", fuzzy=False)
    var_2 = sanctions_screen(name="Yevgen Halyuk", entity="person", fuzzy=False)
- query: "who's behind the worst-scoring alert? show their KYC"
  code: |-
    var_1 = alerts_queue()
    var_2 = customer_profile(customer_id=var_1[0].customer_id)
- messages:
  - {role: user, content: "Large cash alerts"}
  - {role: assistant, content: 'var_1 = alerts_queue(rule="large_cash")'}
  context: 'Result of alerts_queue: [{"alert_id": "AL-61", "customer_id": "CU-12", "amount": 18000}, {"alert_id": "AL-64", "customer_id": "CU-340", "amount": 95000}]'
  query: "ask the 95k customer for source of funds"
  code: var_1 = docs_request(customer_id="CU-340", docs=["source_of_funds"])
- query: "AL-802 nothing in it: Annual bonus, matches payslip"
  code: var_1 = alert_dismiss(alert_id="AL-802", rationale="Annual bonus, matches payslip")
- query: "The holder of 7731-0042 needs re-rating"
  code: |-
    var_1 = customer_by_account(account="7731-0042")
    var_2 = ask_user(question="What is the risk band?")
    var_3 = risk_rate(customer_id=var_1, band=var_2)
- query: "Under the policy that the board signed on the 2nd, we analysts are no longer allowed to decide the big ones ourselves. Any open alert for more than fifty thousand has to go upstairs, no matter which scenario raised it."
  code: |-
    var_1 = alerts_queue()
    for loop_var in var_1:
        if loop_var.amount > 50000:
            temp_1 = alert_escalate(alert_id=loop_var.alert_id)
- query: "Raise the large cash rule's trigger to 15,000"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "any long-asleep accounts that suddenly woke up"
  code: var_1 = alerts_queue(rule="dormant_reactivated")
- messages:
  - {role: user, content: "Screen Astrid Moen, Norway"}
  - {role: assistant, content: 'var_1 = sanctions_screen(name="Astrid Moen", country="NO")'}
  query: "try Sweden"
  code: var_1 = sanctions_screen(name="Astrid Moen", country="SE")
- query: "Get a passport copy from whoever has account 55019984"
  code: |-
    var_1 = customer_by_account(account="55019984")
    var_2 = docs_request(customer_id=var_1, docs=["photo_id"])
- query: "AL-10 up the line, AL-11 closed as 'Duplicate of AL-10'"
  code: |-
    var_1 = alert_escalate(alert_id="AL-10")
    var_2 = alert_dismiss(alert_id="AL-11", rationale="Duplicate of AL-10")

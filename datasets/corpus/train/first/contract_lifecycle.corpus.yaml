tools:
- name: find_agreements
  description: "Searches the contract repository and returns a list of contract IDs, most recent first."
  read_only: true
  parameters:
    counterparty: {type: string, description: "The name of the other party, e.g. a supplier or a customer."}
    kind: {enum: [nda, msa, lease, employment, license], description: "The type of agreement, where msa means master services agreement."}
    expires_within_days: {type: integer, description: Only contracts that end within this many days are returned.}
    auto_renews: {type: boolean, description: Whether the contract extends itself unless notice is given.}
- name: read_clause
  description: Returns the wording of one clause of a contract.
  read_only: true
  parameters:
    contract_id: {type: string, required: true, description: "The ID of the contract, e.g. K-1042."}
    topic: {enum: [liability, termination, payment, confidentiality, governing_law, ip], required: true, description: The subject that the clause deals with.}
- name: plain_language
  description: Returns legal wording rewritten so that a layperson can follow it.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The wording to be rewritten.}
- name: draft_from_template
  description: Prepares a new agreement on the company's standard terms and returns its contract ID.
  parameters:
    kind: {enum: [nda, msa, lease, employment, license], required: true, description: The template to start from.}
    counterparty: {type: string, required: true, description: The legal name of the other party.}
    term_months: {type: integer, description: The duration of the agreement in months.}
    jurisdiction: {type: string, description: "The country whose law applies, as a three-letter ISO code such as FRA."}
- name: request_review
  description: Puts a contract in front of an internal team for comment.
  parameters:
    contract_id: {type: string, required: true, description: The contract to be reviewed.}
    teams: {type: array, items: {enum: [legal, finance, security, privacy]}, required: true, description: The teams that must look at it.}
    due: {type: string, format: date, description: The day by which comments are needed.}
- name: extend_term
  description: Lengthens a running contract.
  parameters:
    contract_id: {type: string, required: true, description: The contract to be lengthened.}
    months: {type: integer, required: true, description: The number of months to add.}
- name: give_notice
  description: Tells the other party formally that a contract will not continue.
  parameters:
    contract_id: {type: string, required: true, description: The contract to be ended.}
requests:
- query: "I need a confidentiality agreement with Zephyr Robotics GmbH, two years, German law"
  code: var_1 = draft_from_template(kind="nda", counterparty="Zephyr Robotics GmbH", term_months=24, jurisdiction="DEU")
- query: "How do we get out of K-310? In words I can understand, please."
  code: |-
    var_1 = read_clause(contract_id="K-310", topic="termination")
    var_2 = plain_language(text=var_1)
- query: "what's going to roll over by itself in the next 60 days"
  code: var_1 = find_agreements(expires_within_days=60, auto_renews=True)
- query: "Sue Pallister Media for the unpaid 40,000"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The board resolved on Tuesday to cease all dealings with Grayling Outsourcing. I don't know how many separate agreements we have accumulated with them over the past 9 years, but each one needs to be formally ended."
  code: |-
    var_1 = find_agreements(counterparty="Grayling Outsourcing")
    for loop_var in var_1:
        temp_1 = give_notice(contract_id=loop_var)
- query: "Pull the liability wording from K-11 and from K-58"
  code: |-
    var_1 = read_clause(contract_id="K-11", topic="liability")
    var_2 = read_clause(contract_id="K-58", topic="liability")
- query: "keep K-902 going another year and a half"
  code: var_1 = extend_term(contract_id="K-902", months=18)
- query: "Draw up a master services agreement for Anand Textiles and have legal and finance look at it by 14 Nov 2025."
  code: |-
    var_1 = draft_from_template(kind="msa", counterparty="Anand Textiles")
    var_2 = request_review(contract_id=var_1, teams=["legal", "finance"], due="2025-11-14")
- query: "Do we have an NDA with Corvid Labs? If not, get one drafted."
  code: |-
    var_1 = find_agreements(counterparty="Corvid Labs", kind="nda")
    if len(var_1) == 0:
        temp_1 = draft_from_template(kind="nda", counterparty="Corvid Labs")
- query: "Prepare a standard lease"
  code: |-
    var_1 = ask_user(question="What is the counterparty?")
    var_2 = draft_from_template(kind="lease", counterparty=var_1)
- query: "What on earth does \"time shall be of the essence in respect of the Purchaser's obligations\" mean"
  code: var_1 = plain_language(text="time shall be of the essence in respect of the Purchaser's obligations")
- query: "Change the liability cap in K-77 to one million"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "When is the rent due under our newest lease with Harbourside Estates? Show me the clause."
  code: |-
    var_1 = find_agreements(counterparty="Harbourside Estates", kind="lease")
    var_2 = read_clause(contract_id=var_1[0], topic="payment")
- query: "Extend K-4 by 6 months and K-5 by a quarter; K-6 we're letting go, so serve notice."
  code: |-
    var_1 = extend_term(contract_id="K-4", months=6)
    var_2 = extend_term(contract_id="K-5", months=3)
    var_3 = give_notice(contract_id="K-6")
- query: "The vendor in K-1280 will be holding customer data on their own servers, which makes me nervous. Our privacy and security people ought to see it, and I need their comments a week from today."
  context: "Today is Thursday 2028-02-10."
  code: var_1 = request_review(contract_id="K-1280", teams=["privacy", "security"], due="2028-02-17")
- messages:
  - {role: user, content: "licenses ending within 30 days"}
  - {role: assistant, content: 'var_1 = find_agreements(kind="license", expires_within_days=30)'}
  context: 'Result of find_agreements: ["K-731", "K-640"]'
  query: "add a year to the second"
  code: var_1 = extend_term(contract_id="K-640", months=12)
- query: "have finance review each lease that runs out within 90 days"
  code: |-
    var_1 = find_agreements(kind="lease", expires_within_days=90)
    for loop_var in var_1:
        temp_1 = request_review(contract_id=loop_var, teams=["finance"])
- query: "Who owns the code the agency writes under K-219?"
  code: var_1 = read_clause(contract_id="K-219", topic="ip")
- query: "Sign K-88 on my behalf"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Employment contracts for Wanjiru Kamau under Kenyan law and for Liam Tremblay under Canadian law"
  code: |-
    var_1 = draft_from_template(kind="employment", counterparty="Wanjiru Kamau", jurisdiction="KEN")
    var_2 = draft_from_template(kind="employment", counterparty="Liam Tremblay", jurisdiction="CAN")
- query: "I'm a salesperson, not a lawyer, and I'm speaking on a panel tomorrow where Oakhurst Pharma might come up. Take our latest agreement with them and tell me simply what its secrecy clause lets me say."
  code: |-
    var_1 = find_agreements(counterparty="Oakhurst Pharma")
    var_2 = read_clause(contract_id=var_1[0], topic="confidentiality")
    var_3 = plain_language(text=var_2)
- query: "everything we've signed with Nakamura Steel"
  code: var_1 = find_agreements(counterparty="Nakamura Steel")
- query: "Our most recent license from Fontworks should run nine months longer."
  code: |-
    var_1 = find_agreements(counterparty="Fontworks", kind="license")
    var_2 = extend_term(contract_id=var_1[0], months=9)
- messages:
  - {role: user, content: "payment terms of K-45"}
  - {role: assistant, content: 'var_1 = read_clause(contract_id="K-45", topic="payment")'}
  query: "and which country's law applies to it?"
  code: var_1 = read_clause(contract_id="K-45", topic="governing_law")

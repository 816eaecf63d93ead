tools:
- name: crm.users.me
  description: "Gets the logged-in sales rep."
  read_only: true
  parameters: {}
  returns: {properties: {user_id: string, territory: string}}
- name: crm.accounts.lookup
  description: "Finds an account by company name."
  read_only: true
  parameters:
    company: {type: string, required: true, description: "Company name."}
  returns: {properties: {account_id: string, owner_id: string, annual_revenue: number}}
- name: crm.deals.search
  description: "Lists deals, largest first."
  read_only: true
  parameters:
    account_id: {type: string, description: "Account ID."}
    stage: {enum: ["prospect", "proposal", "won", "lost"], description: "Pipeline stage."}
    territory: {type: string, description: "Sales territory."}
  returns: {type: array, items: {properties: {deal_id: string, account_id: string, amount: number}}}
- name: crm.deals.create
  description: "Creates a deal."
  parameters:
    account_id: {type: string, required: true, description: "Account ID."}
    name: {type: string, required: true, description: "Deal name."}
    amount: {type: number, description: "Value in dollars."}
  returns: {properties: {deal_id: string}}
- name: crm.deals.assign
  description: "Changes a deal's owner."
  parameters:
    deal_id: {type: string, required: true, description: "Deal ID."}
    user_id: {type: string, required: true, description: "New owner's ID."}
  returns: {properties: {updated_at: string}}
- name: crm.notes.add
  description: "Adds a note to a deal."
  parameters:
    deal_id: {type: string, required: true, description: "Deal ID."}
    text: {type: string, required: true, description: "Note text."}
  returns: {properties: {note_id: string}}
requests:
- query: "Show me all the deals for account 001Hx93K."
  code: |-
    var_1 = crm.deals.search(account_id="001Hx93K")
- query: "Reassign deal D-4471 to user u_208."
  code: |-
    var_1 = crm.deals.assign(deal_id="D-4471", user_id="u_208")
- query: "Create a deal named Fleet renewal on account 001Pq77A."
  code: |-
    var_1 = crm.deals.create(account_id="001Pq77A", name="Fleet renewal")
- query: "I'll take over D-9012, so please put it in my name."
  code: |-
    var_1 = crm.users.me()
    var_2 = crm.deals.assign(deal_id="D-9012", user_id=var_1.user_id)
- query: "Open a $45,000 deal called Warehouse sensors for Brightline Foods and assign it to that account's owner."
  code: |-
    var_1 = crm.accounts.lookup(company="Brightline Foods")
    var_2 = crm.deals.create(account_id=var_1.account_id, name="Warehouse sensors", amount=45000)
    var_3 = crm.deals.assign(deal_id=var_2.deal_id, user_id=var_1.owner_id)
- query: "deals won in my territory?"
  code: |-
    var_1 = crm.users.me()
    var_2 = crm.deals.search(stage="won", territory=var_1.territory)
- query: "Had a 50 minute lunch with Carl and two of his engineers today, and it went well. On the biggest Norcross Steel deal, note \"Legal review starts next week\"."
  code: |-
    var_1 = crm.accounts.lookup(company="Norcross Steel")
    var_2 = crm.deals.search(account_id=var_1.account_id)
    var_3 = crm.notes.add(deal_id=var_2[0].deal_id, text="Legal review starts next week")
- query: "In the Midwest territory, hand every proposal-stage deal to u_311."
  code: |-
    var_1 = crm.deals.search(stage="proposal", territory="Midwest")
    for loop_var in var_1:
        temp_1 = crm.deals.assign(deal_id=loop_var.deal_id, user_id="u_311")
- query: "Add the note \"Revisit in Q3\" to the three largest deals we lost."
  code: |-
    var_1 = crm.deals.search(stage="lost")
    for loop_var in var_1[:3]:
        temp_1 = crm.notes.add(deal_id=loop_var.deal_id, text="Revisit in Q3")
- query: "If Kestrel Labs makes over 10 million a year, create a deal for them called Enterprise upgrade."
  code: |-
    var_1 = crm.accounts.lookup(company="Kestrel Labs")
    if var_1.annual_revenue > 10000000:
        temp_1 = crm.deals.create(account_id=var_1.account_id, name="Enterprise upgrade")
- query: "Note \"Demo done\" on D-118, then tell me which territory I'm in."
  code: |-
    var_1 = crm.notes.add(deal_id="D-118", text="Demo done")
    var_2 = crm.users.me()
- query: "Set up a new deal called Pilot program."
  code: |-
    var_1 = ask_user(question="What is the account ID?")
    var_2 = crm.deals.create(account_id=var_1, name="Pilot program")

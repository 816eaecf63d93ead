tools:
- name: crm.contact.search
  read_only: true
  parameters:
    term: {type: string, required: true, description: "Name, phone or e-mail"}
  returns: {properties: {results: {type: array, items: {properties: {contactId: string, companyId: string}}}}}
- name: crm.contact.create
  parameters:
    properties.firstname: {type: string, required: true}
    properties.lastname: {type: string, required: true}
    properties.email: {type: string}
    companyId: {type: string}
    source: {enum: [website, referral, event, cold_call]}
    optIn: {type: boolean, description: Agrees to marketing mail}
  returns: {properties: {contactId: string}}
- name: crm.company.find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {companyId: string, ownerId: string, employees: integer}}
- name: crm.deal.list
  description: Largest first.
  read_only: true
  parameters:
    companyId: {type: string}
    stage: {enum: [lead, proposal, negotiation, won, lost]}
  returns: {type: array, items: {properties: {dealId: string, amount: number, daysIdle: integer}}}
- name: crm.deal.create
  parameters:
    companyId: {type: string, required: true}
    title: {type: string, required: true}
    amount: {type: number}
  returns: {properties: {dealId: string}}
- name: crm.deal.update
  parameters:
    dealId: {type: string, required: true}
    stage: {enum: [lead, proposal, negotiation, won, lost]}
    amount: {type: number}
    probability: {type: number, description: From 0 to 1}
    closeDate: {type: string, format: date}
- name: crm.deal.linkContact
  parameters:
    dealId: {type: string, required: true}
    contactId: {type: string, required: true}
- name: crm.call.log
  description: Record a phone call that has taken place.
  parameters:
    contactId: {type: string, required: true}
    outcome: {enum: [connected, voicemail, busy, wrong_number]}
    seconds: {type: integer}
- name: crm.task.create
  parameters:
    ownerId: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "Anything in proposal that nobody has touched for over 60 days is dead. Mark it so."
  code: |-
    var_1 = crm.deal.list(stage="proposal")
    for loop_var in var_1:
        if loop_var.daysIdle > 60:
            temp_1 = crm.deal.update(dealId=loop_var.dealId, stage="lost")
- query: "they signed D-204!!"
  code: var_1 = crm.deal.update(dealId="D-204", stage="won")
- query: "rang Folasade Bello, got her answering machine"
  code: |-
    var_1 = crm.contact.search(term="Folasade Bello")
    var_2 = crm.call.log(contactId=var_1.results[0].contactId, outcome="voicemail")
- query: "dial C-19 for me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Met Henrik Ås of Polar Freight at the logistics expo, stand 42. Add him under that company, open a deal 'Fleet tracking' there for 18k and attach him to it."
  code: |-
    var_1 = crm.company.find(name="Polar Freight")
    var_2 = crm.contact.create(properties.firstname="Henrik", properties.lastname="Ås", companyId=var_1.companyId, source="event")
    var_3 = crm.deal.create(companyId=var_1.companyId, title="Fleet tracking", amount=18000.0)
    var_4 = crm.deal.linkContact(dealId=var_3.dealId, contactId=var_2.contactId)
- messages:
  - {role: user, content: "deals at CO-7"}
  - {role: assistant, content: var_1 = crm.deal.list(companyId="CO-7")}
  context: 'Result of crm.deal.list: [{"dealId": "D-1", "amount": 9000, "daysIdle": 2}, {"dealId": "D-6", "amount": 1200, "daysIdle": 40}]'
  query: "small one is now 1500"
  code: var_1 = crm.deal.update(dealId="D-6", amount=1500.0)
- query: "D-88: we're haggling now, 42,500, I'd say seventy percent, should close on the last day of this month"
  context: "Today is Thursday 2025-06-12."
  code: var_1 = crm.deal.update(dealId="D-88", stage="negotiation", amount=42500.0, probability=0.7, closeDate="2025-06-30")
- query: "whoever owns Brightwater Labs needs a to-do: Send the security questionnaire"
  code: |-
    var_1 = crm.company.find(name="Brightwater Labs")
    var_2 = crm.task.create(ownerId=var_1.ownerId, text="Send the security questionnaire")
- query: "new opportunity at CO-31 worth 5000"
  code: |-
    var_1 = ask_user(question="What is the title of the deal?")
    var_2 = crm.deal.create(companyId="CO-31", title=var_1, amount=5000.0)
- query: "C-4 line was engaged; C-5 picked up and we talked six minutes"
  code: |-
    var_1 = crm.call.log(contactId="C-4", outcome="busy")
    var_2 = crm.call.log(contactId="C-5", outcome="connected", seconds=360)
- query: "what's in the pipeline with the firm that l.marchetti@example.com works for"
  code: |-
    var_1 = crm.contact.search(term="l.marchetti@example.com")
    var_2 = crm.deal.list(companyId=var_1.results[0].companyId)
- query: "merge the two Polar Freight records"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A happy client recommended us to Yusuf Demir (ydemir_77@example.net). Save him. He was clear that he wants no newsletters."
  code: var_1 = crm.contact.create(properties.firstname="Yusuf", properties.lastname="Demir", properties.email="ydemir_77@example.net", source="referral", optIn=False)
- messages:
  - {role: user, content: "Open 'Pilot' at CO-2 and link C-90"}
  - {role: assistant, content: "var_1 = crm.deal.create(companyId=\"CO-2\", title=\"Pilot\")\nvar_2 = crm.deal.linkContact(dealId=var_1.dealId, contactId=\"C-90\")"}
  query: |-
    Result of crm.deal.create: {"dealId": "D-415"}
    Error in crm.deal.linkContact: C-90 was merged into C-72
  code: var_1 = crm.deal.linkContact(dealId="D-415", contactId="C-72")
- query: "Kestrel Foods want 2 extra sites, so put 3000 on top of their biggest deal, and link their buyer Ana Petrović to that deal while you are in there."
  code: |-
    var_1 = crm.company.find(name="Kestrel Foods")
    var_2 = crm.deal.list(companyId=var_1.companyId)
    var_3 = crm.deal.update(dealId=var_2[0].dealId, amount=var_2[0].amount + 3000)
    var_4 = crm.contact.search(term="Ana Petrović")
    var_5 = crm.deal.linkContact(dealId=var_2[0].dealId, contactId=var_4.results[0].contactId)
- query: "who is 0161 496 0321"
  code: var_1 = crm.contact.search(term="0161 496 0321")
- query: "Open an 'Enterprise upgrade' deal for Mistral Tiles if they have more than 500 staff"
  code: |-
    var_1 = crm.company.find(name="Mistral Tiles")
    if var_1.employees > 500:
        temp_1 = crm.deal.create(companyId=var_1.companyId, title="Enterprise upgrade")
- query: "C-1 and C-2 both belong on D-9"
  code: |-
    var_1 = crm.deal.linkContact(dealId="D-9", contactId="C-1")
    var_2 = crm.deal.linkContact(dealId="D-9", contactId="C-2")
- query: "add a contact, first name Beatrix, came through our site"
  code: |-
    var_1 = ask_user(question="What is the last name?")
    var_2 = crm.contact.create(properties.firstname="Beatrix", properties.lastname=var_1, source="website")
- query: "to-do for me: chase the NDA"
  context: "Today is Monday 2024-01-22. The user's owner ID is OW-3."
  code: var_1 = crm.task.create(ownerId="OW-3", text="chase the NDA")
- query: "print a PDF quote for D-204"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "our three largest leads move on to proposal"
  code: |-
    var_1 = crm.deal.list(stage="lead")
    for loop_var in var_1[0:3]:
        temp_1 = crm.deal.update(dealId=loop_var.dealId, stage="proposal")
- messages:
  - {role: user, content: "C-30 was a wrong number"}
  - {role: assistant, content: 'var_1 = crm.call.log(contactId="C-30", outcome="wrong_number")'}
  query: "so was Milo Grant"
  code: |-
    var_1 = crm.contact.search(term="Milo Grant")
    var_2 = crm.call.log(contactId=var_1.results[0].contactId, outcome="wrong_number")
- query: "which deals slipped through our fingers"
  code: var_1 = crm.deal.list(stage="lost")

tools:
- name: Client.Search
  read_only: true
  parameters:
    name: {type: string}
    mobile: {type: string}
  returns: {properties: {ref: string, monthlySurplus: number}}
- name: Client.Open
  description: Take on a new client.
  parameters:
    name: {type: string, required: true}
    housing: {enum: [owner, private_rent, social_rent, with_family, homeless]}
    children: {type: integer}
    employed: {type: boolean}
    voicemailOk: {type: boolean, description: We may leave messages}
  returns: {properties: {ref: string}}
- name: Debt.List
  description: "What a client owes, smallest balance first."
  read_only: true
  parameters:
    ref: {type: string, required: true, description: "Client reference, like DA-610"}
    kind: {enum: [rent, energy, council_tax, credit_card, payday, overdraft]}
  returns: {type: array, items: {properties: {debtId: string, balance: number, bailiffs: boolean}}}
- name: Debt.Add
  parameters:
    ref: {type: string, required: true}
    creditor: {type: string, required: true}
    balance: {type: number, required: true}
    kind: {enum: [rent, energy, council_tax, credit_card, payday, overdraft]}
  returns: {properties: {debtId: string}}
- name: Letter.Hold
  description: Ask a creditor to pause collection for a time.
  parameters:
    debtId: {type: string, required: true, description: Like d77}
    days: {type: integer, default: 30}
- name: Letter.Offer
  description: Propose monthly instalments to a creditor.
  parameters:
    debtId: {type: string, required: true}
    perMonth: {type: number, required: true}
- name: Letter.WriteOff
  description: Ask a creditor to forgive the debt entirely.
  parameters:
    debtId: {type: string, required: true}
- name: Voucher.Issue
  parameters:
    ref: {type: string, required: true}
    for: {enum: [food, fuel, travel], required: true}
requests:
- query: "d410 - she can manage 12.50 a month"
  code: var_1 = Letter.Offer(debtId="d410", perMonth=12.5)
- query: "Walk-in this morning, Precious Mahlangu, 34, with a carrier bag of about 50 unopened letters. She lets a flat from a private landlord, has three kids and was made redundant in May. Her ex still has her phone's PIN, so never leave messages. Start a file."
  code: var_1 = Client.Open(name="Precious Mahlangu", housing="private_rent", children=3, employed=False, voicemailOk=False)
- query: "How much does Gareth Pryce owe on gas and electric?"
  code: |-
    var_1 = Client.Search(name="Gareth Pryce")
    var_2 = Debt.List(ref=var_1.ref, kind="energy")
- query: "Pull DA-610's credit score"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Buy DA-88 eight weeks with all her creditors"
  code: |-
    var_1 = Debt.List(ref="DA-88")
    for loop_var in var_1:
        temp_1 = Letter.Hold(debtId=loop_var.debtId, days=56)
- query: "DA-301's cupboards are bare and the meter has run out"
  code: |-
    var_1 = Voucher.Issue(ref="DA-301", for="food")
    var_2 = Voucher.Issue(ref="DA-301", for="fuel")
- query: "DA-14 also owes Zippy Cash, a payday thing"
  code: |-
    var_1 = ask_user(question="What is the balance?")
    var_2 = Debt.Add(ref="DA-14", creditor="Zippy Cash", balance=var_1, kind="payday")
- query: "DA-520 is 940 behind with her landlord, Elm Housing. Note it down and offer them 20 monthly."
  code: |-
    var_1 = Debt.Add(ref="DA-520", creditor="Elm Housing", balance=940.0, kind="rent")
    var_2 = Letter.Offer(debtId=var_1.debtId, perMonth=20.0)
- messages:
  - {role: user, content: "Add 310 to Northern Bank for DA-7 and ask for a 90 day hold"}
  - {role: assistant, content: "var_1 = Debt.Add(ref=\"DA-7\", creditor=\"Northern Bank\", balance=310.0)\nvar_2 = Letter.Hold(debtId=var_1.debtId, days=90)"}
  query: "Result of Debt.Add: {\"debtId\": \"d955\"}\nError in Letter.Hold: days cannot exceed 60"
  code: var_1 = Letter.Hold(debtId="d955", days=60)
- query: "he's terminally ill, see if they'll let d62 go altogether"
  code: var_1 = Letter.WriteOff(debtId="d62")
- query: "Offer half of what Ilse Kramer has spare each month on d208"
  code: |-
    var_1 = Client.Search(name="Ilse Kramer")
    var_2 = Letter.Offer(debtId="d208", perMonth=var_1.monthlySurplus / 2)
- query: "Pay d410 off from our hardship fund"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "text from 07700 900652, one of ours, can't afford the bus to her hearing"
  code: |-
    var_1 = Client.Search(mobile="07700 900652")
    var_2 = Voucher.Issue(ref=var_1.ref, for="travel")
- query: "DA-933 phoned at 8 to say that there were two men with a van outside and that she was hiding in the kitchen. I don't know which creditor sent them. Wherever enforcement agents are involved on her file, get a pause letter out right away."
  code: |-
    var_1 = Debt.List(ref="DA-933")
    for loop_var in var_1:
        if loop_var.bailiffs:
            temp_1 = Letter.Hold(debtId=loop_var.debtId)
- query: "a pound a month each on d5, d6 and d9"
  code: |-
    var_1 = Letter.Offer(debtId="d5", perMonth=1.0)
    var_2 = Letter.Offer(debtId="d6", perMonth=1.0)
    var_3 = Letter.Offer(debtId="d9", perMonth=1.0)
- messages:
  - {role: user, content: "New client Omar Siddiq"}
  - {role: assistant, content: 'var_1 = Client.Open(name="Omar Siddiq")'}
  context: 'Result of Client.Open: {"ref": "DA-1042"}'
  query: "he has 2,180.40 on a Visa with Lowland Cards"
  code: var_1 = Debt.Add(ref="DA-1042", creditor="Lowland Cards", balance=2180.4, kind="credit_card")
- query: "the full picture of what DA-47 owes"
  code: var_1 = Debt.List(ref="DA-47")
- query: "let's propose instalments on d731"
  code: |-
    var_1 = ask_user(question="What is the monthly amount?")
    var_2 = Letter.Offer(debtId="d731", perMonth=var_1)
- query: "Try to get DA-266's smallest debt forgiven"
  code: |-
    var_1 = Debt.List(ref="DA-266")
    var_2 = Letter.WriteOff(debtId=var_1[0].debtId)
- query: "File for bankruptcy on behalf of DA-266"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Groceries voucher for Bogdan Ilić, only if he has under 10 left over a month"
  code: |-
    var_1 = Client.Search(name="Bogdan Ilić")
    if var_1.monthlySurplus < 10:
        temp_1 = Voucher.Issue(ref=var_1.ref, for="food")
- messages:
  - {role: user, content: "Hold d18 for a fortnight"}
  - {role: assistant, content: 'var_1 = Letter.Hold(debtId="d18", days=14)'}
  query: "d19 too but twice as long"
  code: var_1 = Letter.Hold(debtId="d19", days=28)
- query: "Jerome Atkins is new to us and sleeping in his car. Set him up and give him something for food."
  code: |-
    var_1 = Client.Open(name="Jerome Atkins", housing="homeless")
    var_2 = Voucher.Issue(ref=var_1.ref, for="food")
- query: "need 30 days' breathing room on d377"
  code: var_1 = Letter.Hold(debtId="d377", days=30)

tools:
- name: loanByBorrower
  description: Find a mortgage application from the borrower's name.
  read_only: true
  parameters:
    borrower: {type: string, required: true}
  returns: {properties: {loanNo: string}}
- name: loanByProperty
  description: Find a mortgage application from the address of the house.
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {loanNo: string}}
- name: loanFile
  description: The figures on an application.
  read_only: true
  parameters:
    loanNo: {type: string, required: true, description: e.g. ML-5002}
  returns: {properties: {amount: number, creditScore: integer, brokerId: string, openConditions: "list[string]"}}
- name: orderAppraisal
  parameters:
    loanNo: {type: string, required: true}
    kind: {enum: [full, drive_by, desktop]}
    rush: {type: boolean}
    occupied: {type: boolean, description: Somebody lives there now}
    accessPhone: {type: string}
- name: addCondition
  description: Require a document before closing.
  parameters:
    loanNo: {type: string, required: true}
    doc: {enum: [pay_stub, tax_return, bank_statement, gift_letter, flood_insurance], required: true}
- name: clearCondition
  description: The document came in and is acceptable.
  parameters:
    conditionId: {type: string, required: true, description: e.g. K-31}
- name: waiveCondition
  description: Drop a condition without getting the document.
  parameters:
    conditionId: {type: string, required: true}
- name: lockRate
  parameters:
    loanNo: {type: string, required: true}
    rate: {type: number, required: true, description: "As a fraction: 0.05 is five percent"}
    days: {type: integer, default: 30}
- name: setAmount
  description: Change the principal.
  parameters:
    loanNo: {type: string, required: true}
    amount: {type: number, required: true}
- name: decide
  parameters:
    loanNo: {type: string, required: true}
    outcome: {enum: [approve, decline, refer], required: true, description: Refer passes the file to a senior underwriter}
- name: messageBroker
  parameters:
    brokerId: {type: string, required: true}
    text: {type: string, required: true}
- name: myQueue
  description: "The user's undecided applications, longest waiting first."
  read_only: true
  returns: {type: array, items: {properties: {loanNo: string, appraised: boolean}}}
requests:
- query: "ML-771 at 6.25% for six weeks"
  code: var_1 = lockRate(loanNo="ML-771", rate=0.0625, days=42)
- query: "Tell Priyanka Sethi's broker 'Appraisal came in low, call me'"
  code: |-
    var_1 = loanByBorrower(borrower="Priyanka Sethi")
    var_2 = loanFile(loanNo=var_1.loanNo)
    var_3 = messageBroker(brokerId=var_2.brokerId, text="Appraisal came in low, call me")
- query: "K-80 received and fine. K-81 we can live without."
  code: |-
    var_1 = clearCondition(conditionId="K-80")
    var_2 = waiveCondition(conditionId="K-81")
- query: "Closing on ML-4410 is in 9 days and nobody has valued the place, so this needs to be expedited. At 55% loan to value a look from the curb will do. The house has stood empty since spring, and the agent on 555-0142 has the gate code."
  code: var_1 = orderAppraisal(loanNo="ML-4410", kind="drive_by", rush=True, occupied=False, accessPhone="555-0142")
- query: "Where will rates be next quarter?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get a valuation going on any of mine that lack one"
  code: |-
    var_1 = myQueue()
    for loop_var in var_1:
        if not loop_var.appraised:
            temp_1 = orderAppraisal(loanNo=loop_var.loanNo)
- query: "41 Bayou Lane sits right beside the river, we need proof it's covered if the water rises"
  code: |-
    var_1 = loanByProperty(address="41 Bayou Lane")
    var_2 = addCondition(loanNo=var_1.loanNo, doc="flood_insurance")
- query: "lock Hector Salinas in for 60 days"
  code: |-
    var_1 = loanByBorrower(borrower="Hector Salinas")
    var_2 = ask_user(question="What is the rate?")
    var_3 = lockRate(loanNo=var_1.loanNo, rate=var_2, days=60)
- messages:
  - {role: user, content: "Approve ML-60 and lock 5.5% for 120 days"}
  - {role: assistant, content: "var_1 = decide(loanNo=\"ML-60\", outcome=\"approve\")\nvar_2 = lockRate(loanNo=\"ML-60\", rate=0.055, days=120)"}
  query: "Result of decide: null\nError in lockRate: longest lock is 90 days"
  code: var_1 = lockRate(loanNo="ML-60", rate=0.055, days=90)
- query: "ML-928 is above my pay grade"
  code: var_1 = decide(loanNo="ML-928", outcome="refer")
- query: "They're putting more down, knock 12k off ML-3057"
  code: |-
    var_1 = loanFile(loanNo="ML-3057")
    var_2 = setAmount(loanNo="ML-3057", amount=var_1.amount - 12000)
- query: "Yes on ML-215 if the score's at least 680, otherwise kick it upstairs"
  code: |-
    var_1 = loanFile(loanNo="ML-215")
    if var_1.creditScore >= 680:
        temp_1 = decide(loanNo="ML-215", outcome="approve")
    else:
        temp_2 = decide(loanNo="ML-215", outcome="refer")
- query: "Wire the funds for ML-215 to the title company"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On ML-1180 I want what they filed with the IRS, and something signed by the parents saying the 20,000 isn't a loan."
  code: |-
    var_1 = addCondition(loanNo="ML-1180", doc="tax_return")
    var_2 = addCondition(loanNo="ML-1180", doc="gift_letter")
- query: "what's waiting for me"
  code: var_1 = myQueue()
- messages:
  - {role: user, content: "Open ML-333"}
  - {role: assistant, content: 'var_1 = loanFile(loanNo="ML-333")'}
  context: 'Result of loanFile: {"amount": 288000, "creditScore": 590, "brokerId": "BK-17", "openConditions": []}'
  query: "That's a no. Tell the broker: Score is below our floor"
  code: |-
    var_1 = decide(loanNo="ML-333", outcome="decline")
    var_2 = messageBroker(brokerId="BK-17", text="Score is below our floor")
- query: "A courier has just dropped off a 60 page bundle for ML-7046. I've been through it line by line and every single thing we were still waiting on is there and in good order, so tick them all off."
  code: |-
    var_1 = loanFile(loanNo="ML-7046")
    for loop_var in var_1.openConditions:
        temp_1 = clearCondition(conditionId=loop_var)
- query: "ML-502 now a quarter of a million"
  code: var_1 = setAmount(loanNo="ML-502", amount=250000.0)
- query: "The principal on ML-819 is wrong, fix it"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = setAmount(loanNo="ML-819", amount=var_1)
- query: "show me the numbers on whichever of mine has sat longest"
  code: |-
    var_1 = myQueue()
    var_2 = loanFile(loanNo=var_1[0].loanNo)
- query: "Add his wife as co-borrower on ML-502"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Need proof of wages on ML-47"}
  - {role: assistant, content: 'var_1 = addCondition(loanNo="ML-47", doc="pay_stub")'}
  query: "same for Odile Marchetti"
  code: |-
    var_1 = loanByBorrower(borrower="Odile Marchetti")
    var_2 = addCondition(loanNo=var_1.loanNo, doc="pay_stub")
- query: "Value ML-10 from the office without a visit, but ML-11 needs the works, inside and out"
  code: |-
    var_1 = orderAppraisal(loanNo="ML-10", kind="desktop")
    var_2 = orderAppraisal(loanNo="ML-11", kind="full")
- query: "BK-40 should upload at https://portal.example.com/u/9fK2 so just send him that link and nothing else"
  code: var_1 = messageBroker(brokerId="BK-40", text="https://portal.example.com/u/9fK2")

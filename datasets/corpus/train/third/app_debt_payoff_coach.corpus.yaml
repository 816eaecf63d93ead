tools:
- name: debts
  description: Open debts, highest interest first.
  read_only: true
  parameters:
    type: {enum: [card, student, car, medical, personal]}
  returns: {type: array, items: {properties: {id: string, lender: string, balance: number, minimum: number}}}
- name: debt_of
  description: The debt owed to a lender.
  read_only: true
  parameters:
    lender: {type: string, required: true}
  returns: {properties: {id: string, balance: number, minimum: number, apr: number}}
- name: debt_new
  parameters:
    lender: {type: string, required: true}
    balance: {type: number, required: true}
    type: {enum: [card, student, car, medical, personal]}
    apr: {type: number, description: "Yearly rate as a fraction, 0.05 for 5%"}
    due_day: {type: integer}
    joint: {type: boolean, description: Shared with another borrower}
  returns: {type: string, description: Debt ID}
- name: paid
  description: Note a repayment that the user has made.
  parameters:
    id: {type: string, required: true, description: Like D4}
    amount: {type: number, required: true}
    date: {type: string, format: date}
- name: charged
  description: Note new borrowing or a fee that raises a balance.
  parameters:
    id: {type: string, required: true}
    amount: {type: number, required: true}
- name: rate_change
  parameters:
    id: {type: string, required: true}
    apr: {type: number, required: true, description: As a fraction}
- name: simulate
  description: "Project the debt-free date. Snowball clears small balances first, avalanche high rates first."
  read_only: true
  parameters:
    monthly: {type: number, required: true}
    method: {enum: [even, snowball, avalanche]}
    lump_sum: {type: number}
  returns: {properties: {months: integer, interest: number}}
- name: plan_commit
  description: Adopt a monthly amount as the user's plan.
  parameters:
    monthly: {type: number, required: true}
    method: {enum: [even, snowball, avalanche]}
requests:
- query: "threw 150 at D2 yesterday"
  context: "Today is Saturday 2025-02-01."
  code: var_1 = paid(id="D2", amount=150.0, date="2025-01-31")
- query: "I've cleared Northgate Finance completely!!"
  code: |-
    var_1 = debt_of(lender="Northgate Finance")
    var_2 = paid(id=var_1.id, amount=var_1.balance)
- query: "I've been avoiding this envelope for 6 weeks. I owe Mercy General twenty-four hundred for my appendix, at four and a half percent, payable on the 12th of each month. It's in my name alone. Please add it."
  code: var_1 = debt_new(lender="Mercy General", balance=2400.0, type="medical", apr=0.045, due_day=12, joint=False)
- query: "apply for a consolidation loan for me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "at 500 a month, compare littlest-first with priciest-first"
  code: |-
    var_1 = simulate(monthly=500.0, method="snowball")
    var_2 = simulate(monthly=500.0, method="avalanche")
- query: "made the minimum on every one of them"
  code: |-
    var_1 = debts()
    for loop_var in var_1:
        temp_1 = paid(id=loop_var.id, amount=loop_var.minimum)
- query: "D7 hit me with a 35 late fee"
  code: var_1 = charged(id="D7", amount=35.0)
- query: "when will I be free of all this?"
  code: |-
    var_1 = ask_user(question="What is the monthly amount?")
    var_2 = simulate(monthly=var_1)
- query: "my 400 bonus went to whichever has the worst rate"
  code: |-
    var_1 = debts()
    var_2 = paid(id=var_1[0].id, amount=400.0)
- messages:
  - {role: user, content: "paid 60 on D1, and its rate is now 22%"}
  - role: assistant
    content: |-
      var_1 = paid(id="D1", amount=60.0)
      var_2 = rate_change(id="D1", apr=22.0)
  query: |-
    Result of paid: null
    Error in rate_change: apr must be a fraction below 1
  code: var_1 = rate_change(id="D1", apr=0.22)
- query: "what do I still owe from university"
  code: var_1 = debts(type="student")
- query: "I'm 37 and want this gone before I turn 40. See what 650 a month does with the highest rates first, and make that my plan only if it gets me there in three years or less."
  code: |-
    var_1 = simulate(monthly=650.0, method="avalanche")
    if var_1.months <= 36:
        temp_1 = plan_commit(monthly=650.0, method="avalanche")
- query: "make the collectors stop phoning me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Crédit Lumière have put me up by two percentage points"
  code: |-
    var_1 = debt_of(lender="Crédit Lumière")
    var_2 = rate_change(id=var_1.id, apr=var_1.apr + 0.02)
- query: "D3: repaid 200, but then had to put 85 of groceries on it"
  code: |-
    var_1 = paid(id="D3", amount=200.0)
    var_2 = charged(id="D3", amount=85.0)
- messages:
  - {role: user, content: "simulate 420 a month, snowball"}
  - {role: assistant, content: 'var_1 = simulate(monthly=420.0, method="snowball")'}
  context: 'Result of simulate: {"months": 29, "interest": 1840.5}'
  query: "I can live with that, lock it in"
  code: var_1 = plan_commit(monthly=420.0, method="snowball")
- query: "what if I put grandad's 3k in up front and then 275 monthly"
  code: var_1 = simulate(monthly=275.0, lump_sum=3000.0)
- query: "sent something to Autokredit this morning"
  code: |-
    var_1 = debt_of(lender="Autokredit")
    var_2 = ask_user(question="What is the amount paid?")
    var_3 = paid(id=var_1.id, amount=var_2)
- query: "Borrowed 900 from Uncle Sipho, not in here yet, and I've since given him back 100"
  code: |-
    var_1 = debt_new(lender="Uncle Sipho", balance=900.0)
    var_2 = paid(id=var_1, amount=100.0)
- query: "I wiped out each card that had under 100 on it"
  code: |-
    var_1 = debts(type="card")
    for loop_var in var_1:
        if loop_var.balance < 100:
            temp_1 = paid(id=loop_var.id, amount=loop_var.balance)
- query: "which bank has the best balance transfer offer now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "D5 is interest-free from today"
  code: var_1 = rate_change(id="D5", apr=0.0)
- query: "where do I stand with PayLater and with Bank Oro"
  code: |-
    var_1 = debt_of(lender="PayLater")
    var_2 = debt_of(lender="Bank Oro")
- messages:
  - {role: user, content: "how long at 300 a month"}
  - {role: assistant, content: 'var_1 = simulate(monthly=300.0)'}
  query: "and if I doubled it?"
  code: var_1 = simulate(monthly=600.0)

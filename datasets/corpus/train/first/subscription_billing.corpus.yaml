tools:
- name: billing.customers.by_email
  description: Retrieves the identifier of the customer who is registered under an email address.
  read_only: true
  parameters:
    email: {type: string, required: true, description: The address that the customer signed up with.}
  returns: {type: string, description: The customer's ID}
- name: billing.subscriptions.create
  description: Starts a recurring subscription for an existing customer.
  parameters:
    customer: {type: string, required: true, description: "The customer's identifier, e.g. cus_81k."}
    tier: {enum: [starter, growth, scale], required: true, description: The plan that the customer pays for.}
    interval: {enum: [month, year], default: month, description: How often the customer is charged.}
    seats: {type: integer, description: The number of user licences.}
    trial_days: {type: integer, description: The length of the free period in days.}
  returns: {properties: {id: string}}
- name: billing.subscriptions.list
  description: Lists the running subscriptions of a customer, newest first.
  read_only: true
  parameters:
    customer: {type: string, required: true, description: The customer's identifier.}
  returns: {properties: {data: {type: array, items: {properties: {id: string, tier: string, seats: integer}}}}}
- name: billing.subscriptions.resize
  description: Sets the number of licences on a subscription.
  parameters:
    subscription: {type: string, required: true, description: The subscription's identifier.}
    seats: {type: integer, required: true, description: This is the new total and not the difference.}
    prorate: {type: boolean, description: Whether the rest of the current period is charged pro rata.}
- name: billing.subscriptions.pause
  description: Stops charging for a while and keeps the subscription.
  parameters:
    subscription: {type: string, required: true, description: The subscription's identifier.}
    resumes_on: {type: string, format: date, description: The day on which charging starts again.}
- name: billing.subscriptions.cancel
  description: Ends a subscription for good.
  parameters:
    subscription: {type: string, required: true, description: The subscription's identifier.}
    when: {enum: [now, period_end], description: The moment at which access ends.}
- name: billing.charges.get
  description: Retrieves one card payment.
  read_only: true
  parameters:
    charge: {type: string, required: true, description: The payment's identifier.}
  returns: {properties: {customer: string, amount: integer, disputed: boolean}}
- name: billing.refunds.create
  description: Sends money from a payment back to the card.
  parameters:
    charge: {type: string, required: true, description: The payment's identifier.}
    amount: {type: integer, description: The sum in cents. The whole payment is returned if this is left out.}
    reason: {enum: [duplicate, fraudulent, goodwill], description: Why the money is returned.}
requests:
- query: "give $12.50 back on ch_77a as a nice gesture"
  code: var_1 = billing.refunds.create(charge="ch_77a", amount=1250, reason="goodwill")
- query: "Sign amara@example.org up for Growth, paid annually, first two weeks free."
  code: |-
    var_1 = billing.customers.by_email(email="amara@example.org")
    var_2 = billing.subscriptions.create(customer=var_1, tier="growth", interval="year", trial_days=14)
- query: "The ski school on sub_5fq has been with us for 6 years and has no income at all over the summer. They don't want to leave, they just don't want to pay anything until the first of November."
  context: "Today is Monday 2027-05-03."
  code: var_1 = billing.subscriptions.pause(subscription="sub_5fq", resumes_on="2027-11-01")
- query: "Update the card on file for cus_2mm to the one ending 4419"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ch_a1, ch_a2 and ch_a3 were all made with a stolen card. Reverse them."
  code: |-
    var_1 = billing.refunds.create(charge="ch_a1", reason="fraudulent")
    var_2 = billing.refunds.create(charge="ch_a2", reason="fraudulent")
    var_3 = billing.refunds.create(charge="ch_a3", reason="fraudulent")
- query: "The company behind ops@example.net has gone into liquidation, shut down everything they have with immediate effect"
  code: |-
    var_1 = billing.customers.by_email(email="ops@example.net")
    var_2 = billing.subscriptions.list(customer=var_1)
    for loop_var in var_2.data:
        temp_1 = billing.subscriptions.cancel(subscription=loop_var.id, when="now")
- query: "cus_9tr hired four people, add licences for them to their latest subscription"
  code: |-
    var_1 = billing.subscriptions.list(customer="cus_9tr")
    var_2 = billing.subscriptions.resize(subscription=var_1.data[0].id, seats=var_1.data[0].seats + 4)
- query: "Let sub_88 run out once the time they've paid for is over"
  code: var_1 = billing.subscriptions.cancel(subscription="sub_88", when="period_end")
- query: "Refund ch_40z unless there's a dispute on it."
  code: |-
    var_1 = billing.charges.get(charge="ch_40z")
    if not var_1.disputed:
        temp_1 = billing.refunds.create(charge="ch_40z")
- query: "change the licence count on sub_c3"
  code: |-
    var_1 = ask_user(question="What is the new number of seats?")
    var_2 = billing.subscriptions.resize(subscription="sub_c3", seats=var_1)
- query: "What is our monthly churn rate?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Whoever made payment ch_0pe, what plans are they on?"
  code: |-
    var_1 = billing.charges.get(charge="ch_0pe")
    var_2 = billing.subscriptions.list(customer=var_1.customer)
- query: "Take sub_1d from 30 users down to 18, no pro-rata adjustment."
  code: var_1 = billing.subscriptions.resize(subscription="sub_1d", seats=18, prorate=False)
- query: "Starter for cus_aa and Scale for cus_bb, with 3 and 200 seats respectively"
  code: |-
    var_1 = billing.subscriptions.create(customer="cus_aa", tier="starter", seats=3)
    var_2 = billing.subscriptions.create(customer="cus_bb", tier="scale", seats=200)
- messages:
  - {role: user, content: "What does cus_71 have?"}
  - {role: assistant, content: 'var_1 = billing.subscriptions.list(customer="cus_71")'}
  context: 'Result of billing.subscriptions.list: {"data": [{"id": "sub_x9", "tier": "scale", "seats": 60}, {"id": "sub_e2", "tier": "starter", "seats": 2}]}'
  query: "put the little one on hold"
  code: var_1 = billing.subscriptions.pause(subscription="sub_e2")
- query: "how much was ch_19k for"
  code: var_1 = billing.charges.get(charge="ch_19k")
- query: "Hi, a customer wrote in after our 7 hour outage and she is understandably upset, since it hit during her product launch. I promised she'd get twice what she paid in apologies, but finance only agreed to return the payment ch_6u minus 500 cents. Please do what finance said."
  code: |-
    var_1 = billing.charges.get(charge="ch_6u")
    var_2 = billing.refunds.create(charge="ch_6u", amount=var_1.amount - 500)
- query: "Only if cus_k4 has nothing running yet, start them on starter with a 30-day trial"
  code: |-
    var_1 = billing.subscriptions.list(customer="cus_k4")
    if len(var_1.data) == 0:
        temp_1 = billing.subscriptions.create(customer="cus_k4", tier="starter", trial_days=30)
- query: "Make a 20% off coupon for Black Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We billed them twice by accident. Send back ch_d2, and bump sub_d0 to 11 seats while you're there."
  code: |-
    var_1 = billing.refunds.create(charge="ch_d2", reason="duplicate")
    var_2 = billing.subscriptions.resize(subscription="sub_d0", seats=11)
- query: "customer number for joao.reis@example.com?"
  code: var_1 = billing.customers.by_email(email="joao.reis@example.com")
- query: "Freeze the most recent subscription of hana@example.com until 15 January 2026."
  code: |-
    var_1 = billing.customers.by_email(email="hana@example.com")
    var_2 = billing.subscriptions.list(customer=var_1)
    var_3 = billing.subscriptions.pause(subscription=var_2.data[0].id, resumes_on="2026-01-15")
- messages:
  - {role: user, content: "Set up a monthly subscription for cus_r8"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the tier?")
      var_2 = billing.subscriptions.create(customer="cus_r8", tier=var_1, interval="month")
  query: "Growth"
  code: var_1 = billing.subscriptions.create(customer="cus_r8", tier="growth", interval="month")
- query: "After three demos and a security questionnaire with 212 items, the dental chain has finally said yes. They are cus_v30 in the system, they need two dozen licences on Scale, and their accountant insists on one bill a year."
  code: var_1 = billing.subscriptions.create(customer="cus_v30", tier="scale", interval="year", seats=24)

tools:
- name: customers.lookup
  description: "Finds a customer by company name."
  parameters:
    company: {type: string, required: true, description: "Company name."}
  returns: {properties: {customer_id: string, subscription_id: string, seats: integer}}
- name: prices.lookup
  description: "Finds a plan by name."
  parameters:
    plan: {type: string, required: true, description: "Plan name."}
  returns: {properties: {price_id: string, monthly_usd: number}}
- name: subscriptions.list
  description: "Lists subscriptions, oldest first."
  parameters:
    price_id: {type: string, description: "Price ID."}
    status: {enum: ["trialing", "active", "past_due"], description: "Status."}
    interval: {enum: ["month", "year"], description: "Billing period."}
    min_seats: {type: integer, description: "Fewest seats."}
  returns: {type: array, items: {properties: {subscription_id: string, customer_id: string}}}
- name: subscriptions.update
  description: "Changes a subscription."
  parameters:
    subscription_id: {type: string, required: true, description: "Subscription ID."}
    price_id: {type: string, description: "New price ID."}
    seats: {type: integer, description: "New seat count."}
  returns: {properties: {next_invoice_usd: number}}
- name: subscriptions.extend_trial
  description: "Lengthens a trial."
  parameters:
    subscription_id: {type: string, required: true, description: "Subscription ID."}
    days: {type: integer, required: true, description: "Days to add."}
  returns: {properties: {trial_end: string}}
- name: payments.retry
  description: "Retries the last failed payment."
  parameters:
    subscription_id: {type: string, required: true, description: "Subscription ID."}
  returns: {properties: {succeeded: boolean}}
- name: credits.issue
  description: "Credits a customer's account."
  parameters:
    customer_id: {type: string, required: true, description: "Customer ID."}
    amount: {type: number, required: true, description: "Dollars to credit."}
  returns: {properties: {balance: number}}
requests:
- query: "Change sub_1Nf8Kq to 45 seats."
  code: |-
    var_1 = subscriptions.update(subscription_id="sub_1Nf8Kq", seats=45)
- query: "Issue a $62.40 credit to cus_R7t0Lm."
  code: |-
    var_1 = credits.issue(customer_id="cus_R7t0Lm", amount=62.4)
- query: "retry sub_9Zp3Wd"
  code: |-
    var_1 = payments.retry(subscription_id="sub_9Zp3Wd")
- query: "Move Fernwood Labs to the Business plan."
  code: |-
    var_1 = customers.lookup(company="Fernwood Labs")
    var_2 = prices.lookup(plan="Business")
    var_3 = subscriptions.update(subscription_id=var_1.subscription_id, price_id=var_2.price_id)
- query: "Add five more seats for Orchid Analytics."
  code: |-
    var_1 = customers.lookup(company="Orchid Analytics")
    var_2 = subscriptions.update(subscription_id=var_1.subscription_id, seats=var_1.seats + 5)
- query: "Their CTO, Ingrid, was very fair about it, but our 6 hour outage landed right in the middle of their evaluation. Give Polar Freight 14 more trial days and a $100 credit."
  code: |-
    var_1 = customers.lookup(company="Polar Freight")
    var_2 = subscriptions.extend_trial(subscription_id=var_1.subscription_id, days=14)
    var_3 = credits.issue(customer_id=var_1.customer_id, amount=100)
- query: "Credit cus_B22xQe with the cost of one month of the Starter plan."
  code: |-
    var_1 = prices.lookup(plan="Starter")
    var_2 = credits.issue(customer_id="cus_B22xQe", amount=var_1.monthly_usd)
- query: "On annual billing, retry payment for every delinquent subscription."
  code: |-
    var_1 = subscriptions.list(status="past_due", interval="year")
    for loop_var in var_1:
        temp_1 = payments.retry(subscription_id=loop_var.subscription_id)
- query: "Extend all trials with 25 or more seats by a week."
  code: |-
    var_1 = subscriptions.list(status="trialing", min_seats=25)
    for loop_var in var_1:
        temp_1 = subscriptions.extend_trial(subscription_id=loop_var.subscription_id, days=7)
- query: "If Juno Health has more than 100 seats, switch them to price_ent01."
  code: |-
    var_1 = customers.lookup(company="Juno Health")
    if var_1.seats > 100:
        temp_1 = subscriptions.update(subscription_id=var_1.subscription_id, price_id="price_ent01")
- query: "What does the Team plan cost? Also add 3 days to the trial on sub_4Hh6Vc."
  code: |-
    var_1 = prices.lookup(plan="Team")
    var_2 = subscriptions.extend_trial(subscription_id="sub_4Hh6Vc", days=3)
- query: "Please extend the trial for sub_8Jk2Ra."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = subscriptions.extend_trial(subscription_id="sub_8Jk2Ra", days=var_1)

tools:
- name: account_for_domain
  description: Find a customer account from its web domain.
  read_only: true
  parameters:
    domain: {type: string, required: true}
  returns: {properties: {account_id: string, subscription_id: string, billing_email: string}}
- name: subscription_show
  read_only: true
  parameters:
    subscription_id: {type: string, required: true}
  returns: {properties: {plan: string, seats: integer, seats_used: integer, trialing: boolean}}
- name: subscription_change
  parameters:
    subscription_id: {type: string, required: true}
    plan: {enum: [starter, team, enterprise]}
    seats: {type: integer}
    interval: {enum: [month, quarter, year]}
    prorate: {type: boolean}
- name: subscription_pause
  description: Stop billing for a while.
  parameters:
    subscription_id: {type: string, required: true}
    until: {type: string, format: date, required: true}
- name: subscription_end
  parameters:
    subscription_id: {type: string, required: true}
    when: {enum: [period_end, immediately]}
- name: trial_extend
  parameters:
    subscription_id: {type: string, required: true}
    days: {type: integer, required: true}
- name: invoice_list
  description: Newest first.
  read_only: true
  parameters:
    account_id: {type: string, required: true}
    state: {enum: [paid, unpaid, void]}
  returns: {type: array, items: {properties: {invoice_id: string, total: number, days_late: integer}}}
- name: invoice_send
  parameters:
    invoice_id: {type: string, required: true}
    to: {type: string, required: true}
- name: invoice_retry
  description: Attempt the card again.
  parameters:
    invoice_id: {type: string, required: true}
- name: invoice_write_off
  description: Give up on collecting an invoice.
  parameters:
    invoice_id: {type: string, required: true}
- name: credit_add
  parameters:
    account_id: {type: string, required: true}
    amount: {type: number, required: true}
    memo: {type: string}
- name: tax_id_set
  parameters:
    account_id: {type: string, required: true}
    tax_id: {type: string, required: true}
- name: usage_report
  read_only: true
  parameters:
    account_id: {type: string, required: true}
    month: {type: string, required: true, description: YYYY-MM}
    meter: {enum: [api_calls, storage, emails]}
requests:
- query: "sub_40 wants three more weeks to try it"
  code: var_1 = trial_extend(subscription_id="sub_40", days=21)
- query: "hooli.example.com hired 5 people, add that many seats"
  code: |-
    var_1 = account_for_domain(domain="hooli.example.com")
    var_2 = subscription_show(subscription_id=var_1.subscription_id)
    var_3 = subscription_change(subscription_id=var_1.subscription_id, seats=var_2.seats + 5)
- query: "we'll never see the money for inv_7; inv_8 has a new card so have another go"
  code: |-
    var_1 = invoice_write_off(invoice_id="inv_7")
    var_2 = invoice_retry(invoice_id="inv_8")
- query: "update the card number on acct_3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The finance lead at birch.example.org wrote that their VAT number DE811-204-77 is missing. Put it on the account, then send their most recent invoice again to their billing address."
  code: |-
    var_1 = account_for_domain(domain="birch.example.org")
    var_2 = tax_id_set(account_id=var_1.account_id, tax_id="DE811-204-77")
    var_3 = invoice_list(account_id=var_1.account_id)
    var_4 = invoice_send(invoice_id=var_3[0].invoice_id, to=var_1.billing_email)
- query: "After 4 calls they've agreed: sub_912 goes to enterprise with 250 seats, paid annually, and we won't charge for the part of the period that's left."
  code: var_1 = subscription_change(subscription_id="sub_912", plan="enterprise", seats=250, interval="year", prorate=False)
- query: "freeze billing for oak.example.net"
  code: |-
    var_1 = account_for_domain(domain="oak.example.net")
    var_2 = ask_user(question="What is the date to pause until?")
    var_3 = subscription_pause(subscription_id=var_1.subscription_id, until=var_2)
- query: "For acct_61's unpaid invoices: write off those more than 180 days late and retry the others"
  code: |-
    var_1 = invoice_list(account_id="acct_61", state="unpaid")
    for loop_var in var_1:
        if loop_var.days_late > 180:
            temp_1 = invoice_write_off(invoice_id=loop_var.invoice_id)
        else:
            temp_2 = invoice_retry(invoice_id=loop_var.invoice_id)
- messages:
  - {role: user, content: "drop sub_5 to 8 seats"}
  - {role: assistant, content: 'var_1 = subscription_change(subscription_id="sub_5", seats=8)'}
  query: "Error in subscription_change: the team plan has a minimum of 10 seats"
  code: var_1 = subscription_change(subscription_id="sub_5", seats=10)
- query: "disk space acct_12 used last month"
  context: "Today is Wednesday 2025-01-15."
  code: var_1 = usage_report(account_id="acct_12", month="2024-12", meter="storage")
- query: "trim sub_77 to the seats that are actually occupied"
  code: |-
    var_1 = subscription_show(subscription_id="sub_77")
    var_2 = subscription_change(subscription_id="sub_77", seats=var_1.seats_used)
- query: "sub_2 ends right now, sub_3 when the paid time runs out"
  code: |-
    var_1 = subscription_end(subscription_id="sub_2", when="immediately")
    var_2 = subscription_end(subscription_id="sub_3", when="period_end")
- query: "which accounts are likely to churn next quarter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "does fjord.example.com owe us anything"
  code: |-
    var_1 = account_for_domain(domain="fjord.example.com")
    var_2 = invoice_list(account_id=var_1.account_id, state="unpaid")
- query: "Make it up to lumen.example.org: ten more days if they're on trial, or else 50 in credit."
  code: |-
    var_1 = account_for_domain(domain="lumen.example.org")
    var_2 = subscription_show(subscription_id=var_1.subscription_id)
    if var_2.trialing:
        temp_1 = trial_extend(subscription_id=var_1.subscription_id, days=10)
    else:
        temp_2 = credit_add(account_id=var_1.account_id, amount=50.0)
- query: "inv_331 to ap+vendors@example.com"
  code: var_1 = invoice_send(invoice_id="inv_331", to="ap+vendors@example.com")
- messages:
  - {role: user, content: "invoices for acct_8"}
  - {role: assistant, content: var_1 = invoice_list(account_id="acct_8")}
  context: 'Result of invoice_list: [{"invoice_id": "inv_90", "total": 240, "days_late": 0}, {"invoice_id": "inv_71", "total": 240, "days_late": 33}]'
  query: "run the card for the late one"
  code: var_1 = invoice_retry(invoice_id="inv_71")
- query: "tarn.example.net is a school and shuts for the summer. Credit them half of their latest invoice with the memo Summer goodwill, and pause them until 1 September 2026."
  code: |-
    var_1 = account_for_domain(domain="tarn.example.net")
    var_2 = invoice_list(account_id=var_1.account_id)
    var_3 = credit_add(account_id=var_1.account_id, amount=var_2[0].total / 2, memo="Summer goodwill")
    var_4 = subscription_pause(subscription_id=var_1.subscription_id, until="2026-09-01")
- query: "acct_44 has a new VAT number, please record it"
  code: |-
    var_1 = ask_user(question="What is the tax id?")
    var_2 = tax_id_set(account_id="acct_44", tax_id=var_1)
- query: "mail the last three invoices of acct_19 to books@example.org"
  code: |-
    var_1 = invoice_list(account_id="acct_19")
    for loop_var in var_1[0:3]:
        temp_1 = invoice_send(invoice_id=loop_var.invoice_id, to="books@example.org")
- query: "what's sub_600 on?"
  code: var_1 = subscription_show(subscription_id="sub_600")
- query: "create a fourth plan, Hobby, at 4 a month"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "API usage of acct_2 in March 2026"}
  - {role: assistant, content: 'var_1 = usage_report(account_id="acct_2", month="2026-03", meter="api_calls")'}
  query: "April and May too"
  code: |-
    var_1 = usage_report(account_id="acct_2", month="2026-04", meter="api_calls")
    var_2 = usage_report(account_id="acct_2", month="2026-05", meter="api_calls")
- query: "bill sub_18 every three months from now on"
  code: var_1 = subscription_change(subscription_id="sub_18", interval="quarter")

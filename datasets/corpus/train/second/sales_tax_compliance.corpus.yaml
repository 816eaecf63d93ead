tools:
- name: tax.rate
  description: "Returns the combined sales tax rate at a place, as a fraction."
  read_only: true
  parameters:
    place: {type: string, required: true, description: "The city and state in the form 'City, ST', e.g. 'Reno, NV'."}
    goods: {enum: [general, groceries, clothing, software, medicine], description: The kind of product that is sold. It is general by default.}
- name: tax.on_amount
  description: Returns the tax due on a sum at a given rate.
  read_only: true
  parameters:
    amount: {type: number, required: true, description: The sum in dollars.}
    rate: {type: number, required: true, description: "The rate as a fraction, e.g. 0.06."}
    inclusive: {type: boolean, description: Set this when the sum already contains the tax.}
- name: nexus.crossed
  description: Returns the codes of the states where our sales oblige us to register and we have not yet done so.
  read_only: true
- name: nexus.register
  description: Applies for a seller's permit in one state.
  parameters:
    state: {type: string, required: true, description: The two-letter code of the state.}
    effective: {type: string, format: date, description: The day from which we will collect tax.}
- name: returns.liability
  description: Returns the dollars owed to a state for a month.
  read_only: true
  parameters:
    state: {type: string, required: true, description: The two-letter code of the state.}
    month: {type: string, required: true, description: The month in the form MM/YYYY.}
- name: returns.file
  description: Submits a monthly return.
  parameters:
    state: {type: string, required: true, description: The two-letter code of the state.}
    month: {type: string, required: true, description: The month in the form MM/YYYY.}
    pay_now: {type: boolean, description: Set this to have the tax debited with the filing.}
- name: exemptions.add
  description: Records that a customer is not to be charged tax.
  parameters:
    customer: {type: string, required: true, description: The customer's name.}
    basis: {enum: [resale, nonprofit, government, farming], required: true, description: The reason for which the customer is exempt.}
    states: {type: "list[string]", description: The two-letter codes of the states where the exemption holds.}
requests:
- query: "what do we charge on t-shirts shipped to Newark, New Jersey"
  code: var_1 = tax.rate(place="Newark, NJ", goods="clothing")
- query: "Tax on a $1,299 sale in Boise, Idaho?"
  code: |-
    var_1 = tax.rate(place="Boise, ID")
    var_2 = tax.on_amount(amount=1299.0, rate=var_1)
- query: "Our holiday sales were 3 times last year's, and the accountant thinks we've tripped the threshold in several new places. Get us a permit wherever we now need one, starting 1 February 2027."
  code: |-
    var_1 = nexus.crossed()
    for loop_var in var_1:
        temp_1 = nexus.register(state=loop_var, effective="2027-02-01")
- query: "File my personal income tax return"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What do we owe Texas, Ohio and Georgia for March 2025?"
  code: |-
    var_1 = returns.liability(state="TX", month="03/2025")
    var_2 = returns.liability(state="OH", month="03/2025")
    var_3 = returns.liability(state="GA", month="03/2025")
- query: "A market stall took 540 dollars over 6 hours, with tax at 8% already included in its prices. How much of the takings is tax?"
  code: var_1 = tax.on_amount(amount=540.0, rate=0.08, inclusive=True)
- query: "Little Paws Rescue is a registered charity, so stop taxing them in Washington and California"
  code: var_1 = exemptions.add(customer="Little Paws Rescue", basis="nonprofit", states=["WA", "CA"])
- query: "File Florida for June 2026. Pay with it if it's under 10,000; if it's more than that, file without paying."
  code: |-
    var_1 = returns.liability(state="FL", month="06/2026")
    if var_1 < 10000:
        temp_1 = returns.file(state="FL", month="06/2026", pay_now=True)
    else:
        temp_2 = returns.file(state="FL", month="06/2026", pay_now=False)
- query: "Make Hollis Supply tax exempt"
  code: |-
    var_1 = ask_user(question="What is the basis of the exemption?")
    var_2 = exemptions.add(customer="Hollis Supply", basis=var_1)
- query: "submit last month's Illinois return and pay it"
  context: "Today is Friday 2024-01-12."
  code: var_1 = returns.file(state="IL", month="12/2023", pay_now=True)
- query: "We're selling 20 software licences at 50 dollars each to a firm in Austin, Texas, and they've asked for the exact tax before they raise their purchase order. What will it be?"
  code: |-
    var_1 = tax.rate(place="Austin, TX", goods="software")
    var_2 = tax.on_amount(amount=1000.0, rate=var_1)
- query: "What's the VAT rate in Hungary?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Compare the rate on food in Mobile, Alabama with Memphis, Tennessee"
  code: |-
    var_1 = tax.rate(place="Mobile, AL", goods="groceries")
    var_2 = tax.rate(place="Memphis, TN", goods="groceries")
- query: "are there states where we should be registered and aren't"
  code: var_1 = nexus.crossed()
- query: "If Colorado is one of the states we've crossed the line in, register there."
  code: |-
    var_1 = nexus.crossed()
    if "CO" in var_1:
        temp_1 = nexus.register(state="CO")
- messages:
  - {role: user, content: "rate in Tulsa, OK"}
  - {role: assistant, content: 'var_1 = tax.rate(place="Tulsa, OK")'}
  context: "Result of tax.rate: 0.08517"
  query: "so how much on 75 bucks"
  code: var_1 = tax.on_amount(amount=75.0, rate=0.08517)
- query: "We're opening a warehouse outside Phoenix next spring with about 15 staff, which I understand means we must collect there whatever our sales are. Apply in Arizona as of 1 April 2026."
  code: var_1 = nexus.register(state="AZ", effective="2026-04-01")
- query: "The customer in Madison, Wisconsin paid 211 all-in. Back the tax out of that."
  code: |-
    var_1 = tax.rate(place="Madison, WI")
    var_2 = tax.on_amount(amount=211.0, rate=var_1, inclusive=True)
- query: "Appeal the late penalty that New York sent us"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "we're behind in Utah: file July and August 2025"
  code: |-
    var_1 = returns.file(state="UT", month="07/2025")
    var_2 = returns.file(state="UT", month="08/2025")
- query: "Corner Hardware only buys from us to sell it on, they've sent their certificate"
  code: var_1 = exemptions.add(customer="Corner Hardware", basis="resale")
- query: "Using the rate for Fargo, North Dakota, work out the tax on 40 and on 950."
  code: |-
    var_1 = tax.rate(place="Fargo, ND")
    var_2 = tax.on_amount(amount=40.0, rate=var_1)
    var_3 = tax.on_amount(amount=950.0, rate=var_1)
- query: "Take the first state where we're overdue to register and tell me what we owe it for October 2024."
  code: |-
    var_1 = nexus.crossed()
    var_2 = returns.liability(state=var_1[0], month="10/2024")
- messages:
  - {role: user, content: "owed to Maine for Jan 2028?"}
  - {role: assistant, content: 'var_1 = returns.liability(state="ME", month="01/2028")'}
  query: "fine, send that return in"
  code: var_1 = returns.file(state="ME", month="01/2028")

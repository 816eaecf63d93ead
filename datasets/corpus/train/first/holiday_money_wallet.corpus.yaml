tools:
- name: fx_preview
  description: "Returns, as a number, what an amount is worth in another currency. Nothing is exchanged."
  read_only: true
  parameters:
    amount: {type: number, required: true, description: The amount is in the source currency.}
    from: {type: string, required: true, description: "The source is an ISO 4217 code, e.g. CHF."}
    to: {type: string, required: true, description: The target is an ISO 4217 code.}
    as_of: {type: string, format: date, description: The rate of this past day is used instead of today's.}
- name: fx_exchange
  description: Really changes money between two pockets of the wallet.
  parameters:
    amount: {type: number, required: true, description: The amount is in the source currency.}
    from: {type: string, required: true, description: The source is an ISO 4217 code.}
    to: {type: string, required: true, description: The target is an ISO 4217 code.}
- name: fx_alert
  description: Notifies the user when a rate crosses a level.
  parameters:
    pair: {type: string, required: true, description: "The pair is written like EUR/USD."}
    level: {type: number, required: true, description: This is the rate to watch for.}
    side: {enum: [above, below], required: true, description: The alert fires on this side of the level.}
- name: pocket_balance
  description: Returns the amount held in one currency, as a number.
  read_only: true
  parameters:
    currency: {type: string, required: true, description: This is an ISO 4217 code.}
- name: pocket_list
  description: Returns the list of currency codes in which the user holds money.
  read_only: true
- name: local_currency
  description: Returns the code of the currency that is used in a country.
  read_only: true
  parameters:
    country: {type: string, required: true, description: This is the country's name.}
- name: order_banknotes
  description: Orders foreign cash.
  parameters:
    currency: {type: string, required: true, description: This is an ISO 4217 code.}
    amount: {type: integer, required: true, description: The amount is in the foreign currency.}
    collect: {enum: [home_delivery, airport, branch], description: The user gets the cash in this way.}
    small_notes: {type: boolean, description: Set this to avoid large denominations.}
requests:
- query: "whats 4500 yen in euros"
  code: var_1 = fx_preview(amount=4500.0, from="JPY", to="EUR")
- query: "back home, turn all my leftover baht into pounds"
  code: |-
    var_1 = pocket_balance(currency="THB")
    var_2 = fx_exchange(amount=var_1, from="THB", to="GBP")
- query: "We land in New York late at night and I'm told you have to tip everybody from the moment you step off the plane, so hundreds are no use to me. I'd like 250 dollars in little bills, to pick up before I board."
  code: var_1 = order_banknotes(currency="USD", amount=250, collect="airport", small_notes=True)
- query: "how much is in each of my pockets"
  code: |-
    var_1 = pocket_list()
    for loop_var in var_1:
        temp_1 = pocket_balance(currency=loop_var)
- query: "will the euro go up next month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "change 100 euros to swiss francs and another 100 to zloty"
  code: |-
    var_1 = fx_exchange(amount=100.0, from="EUR", to="CHF")
    var_2 = fx_exchange(amount=100.0, from="EUR", to="PLN")
- query: "tell me if the pound drops under 1.12 euros"
  code: var_1 = fx_alert(pair="GBP/EUR", level=1.12, side="below")
- query: "what does 200 USD get me in whatever they use in Uzbekistan"
  code: |-
    var_1 = local_currency(country="Uzbekistan")
    var_2 = fx_preview(amount=200.0, from="USD", to=var_1)
- messages:
  - {role: user, content: "300 canadian in mexican pesos?"}
  - {role: assistant, content: 'var_1 = fx_preview(amount=300.0, from="CAD", to="MXN")'}
  query: "ok do it, but only half"
  code: var_1 = fx_exchange(amount=150.0, from="CAD", to="MXN")
- query: "I need this for my expenses, and the finance team insists on the rate from the day itself. The client dinner was last Thursday and came to 1,840 Swedish kronor. What was that in euros?"
  context: "Today is Monday 2025-03-17."
  code: var_1 = fx_preview(amount=1840.0, from="SEK", to="EUR", as_of="2025-03-13")
- query: "post some turkish lira to my house"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = order_banknotes(currency="TRY", amount=var_1, collect="home_delivery")
- query: "if 500 GBP gets me more than 1000 aussie dollars, exchange it"
  code: |-
    var_1 = fx_preview(amount=500.0, from="GBP", to="AUD")
    if var_1 > 1000:
        temp_1 = fx_exchange(amount=500.0, from="GBP", to="AUD")
- query: "what money do they use in Montenegro, and Albania"
  code: |-
    var_1 = local_currency(country="Montenegro")
    var_2 = local_currency(country="Albania")
- query: "the atm swallowed my card"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "quanti dollari americani mi restano?"
  code: var_1 = pocket_balance(currency="USD")
- query: "my rupees, the indian ones, what are they worth in AED"
  code: |-
    var_1 = pocket_balance(currency="INR")
    var_2 = fx_preview(amount=var_1, from="INR", to="AED")
- query: "I'm trekking in Kyrgyzstan in 6 weeks and I gather that cards are useless once you leave the capital. I don't even know what the money there is called. Order me 15000 of it, and I'll come into the branch."
  code: |-
    var_1 = local_currency(country="Kyrgyzstan")
    var_2 = order_banknotes(currency=var_1, amount=15000, collect="branch")
- query: "under 50 euros left? then change 200 quid over"
  code: |-
    var_1 = pocket_balance(currency="EUR")
    if var_1 < 50:
        temp_1 = fx_exchange(amount=200.0, from="GBP", to="EUR")
- query: "alerts on USD/JPY, over 160 and under 140"
  code: |-
    var_1 = fx_alert(pair="USD/JPY", level=160.0, side="above")
    var_2 = fx_alert(pair="USD/JPY", level=140.0, side="below")
- query: "My nephew is backpacking in Peru and has run out of money yet again, and my sister doesn't need to know. Could you wire 150 dollars to his bank account there so he has it by the weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which currencies am i holding"
  context: "Today is Saturday 2027-11-13."
  code: var_1 = pocket_list()
- query: "swap 80 EUR into the money for Hungary"
  code: |-
    var_1 = local_currency(country="Hungary")
    var_2 = fx_exchange(amount=80.0, from="EUR", to=var_1)
- messages:
  - {role: user, content: "order 3000 czech crowns and 175 euros in cash"}
  - {role: assistant, content: "var_1 = order_banknotes(currency=\"CZK\", amount=3000)\nvar_2 = order_banknotes(currency=\"EUR\", amount=175)"}
  query: |-
    Result of order_banknotes: "ordered"
    Error in order_banknotes: EUR comes in multiples of 10; round up and try again
  code: var_1 = order_banknotes(currency="EUR", amount=180)
- query: "convert 1.5k of my dollars, US, to rand now"
  code: var_1 = fx_exchange(amount=1500.0, from="USD", to="ZAR")

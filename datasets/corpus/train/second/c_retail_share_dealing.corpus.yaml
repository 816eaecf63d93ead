tools:
- name: instruments.search
  description: The broker's instrument ID for a company name.
  read_only: true
  parameters:
    company: {type: string, required: true}
  returns: {properties: {instrument_id: string}}
- name: quotes.get
  description: Latest price.
  read_only: true
  parameters:
    instrument_id: {type: string, required: true, description: "such as IN-1111"}
  returns: {properties: {price: number}}
- name: quotes.close
  description: Closing price on a past day.
  read_only: true
  parameters:
    instrument_id: {type: string, required: true, description: "such as IN-1111"}
    date: {type: string, format: date, required: true}
  returns: {properties: {price: number}}
- name: orders.place
  description: Trade shares.
  parameters:
    instrument_id: {type: string, required: true, description: "such as IN-1111"}
    side: {enum: [buy, sell], required: true}
    shares: {type: integer, required: true}
    limit_price: {type: number, description: Worst price to accept}
  returns: {properties: {order_id: string}}
- name: orders.open
  description: Orders that have not been filled.
  read_only: true
  returns: {type: array, items: {properties: {order_id: string, side: string}}}
- name: orders.cancel
  description: Withdraw an order.
  parameters:
    order_id: {type: string, required: true, description: "such as OR-42"}
  returns: {type: boolean}
- name: alerts.create
  description: Notify the user when a price moves by some amount.
  parameters:
    instrument_id: {type: string, required: true, description: "such as IN-1111"}
    move: {type: number, required: true, description: "A fraction: 0.01 is one percent"}
  returns: {type: string, description: Alert ID}
- name: watchlist.add
  description: Follow an instrument.
  parameters:
    instrument_id: {type: string, required: true, description: "such as IN-1111"}
  returns: {type: boolean}
requests:
- query: "Offload 40 of my IN-5730."
  code: var_1 = orders.place(instrument_id="IN-5730", side="sell", shares=40)
- query: "Pick up 40 more IN-5730."
  code: var_1 = orders.place(instrument_id="IN-5730", side="buy", shares=40)
- query: "what's Norvik Cement trading at"
  code: |-
    var_1 = instruments.search(company="Norvik Cement")
    var_2 = quotes.get(instrument_id=var_1.instrument_id)
- query: "what's IN-8264 trading at"
  code: var_1 = quotes.get(instrument_id="IN-8264")
- query: "Buy 100 IN-392."
  code: var_1 = orders.place(instrument_id="IN-392", side="buy", shares=100)
- query: "Buy 100 IN-392, paying no more than 18.40 each."
  code: var_1 = orders.place(instrument_id="IN-392", side="buy", shares=100, limit_price=18.4)
- query: "I'm off hiking for three weeks with no signal, and I don't like the thought of things happening in my account while I can't see it. Which orders are still pending?"
  code: var_1 = orders.open()
- query: "I'm off hiking for three weeks with no signal, and I don't like the thought of things happening in my account while I can't see it. Pull every order that's still pending."
  code: |-
    var_1 = orders.open()
    for loop_var in var_1:
        temp_1 = orders.cancel(order_id=loop_var.order_id)
- query: "Ping me when IN-6047 moves 5%."
  code: var_1 = alerts.create(instrument_id="IN-6047", move=0.05)
- query: "Ping me when IN-6047 moves."
  code: |-
    var_1 = ask_user(question="What is the size of the move?")
    var_2 = alerts.create(instrument_id="IN-6047", move=var_1)
- query: "Where did IN-2915 close yesterday?"
  context: "Today is Wednesday 2025-10-01."
  code: var_1 = quotes.close(instrument_id="IN-2915", date="2025-09-30")
- query: "Where will IN-2915 close tomorrow?"
  context: "Today is Wednesday 2025-10-01."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If IN-748 is above 62, sell 25."
  code: |-
    var_1 = quotes.get(instrument_id="IN-748")
    if var_1.price > 62:
        temp_1 = orders.place(instrument_id="IN-748", side="sell", shares=25)
- query: "IN-748 is finally above 62! Sell 25."
  code: var_1 = orders.place(instrument_id="IN-748", side="sell", shares=25)
- query: "My brother-in-law won't stop going on about IN-4583 at family dinners, and I'd like to see whether he's right before risking anything. Follow it, and alert me on a 10 percent swing."
  code: |-
    var_1 = watchlist.add(instrument_id="IN-4583")
    var_2 = alerts.create(instrument_id="IN-4583", move=0.1)
- query: "My brother-in-law won't stop going on about IN-4583 at family dinners, and I'd like to see whether he's right before risking anything. Follow it, but spare me any alerts."
  code: var_1 = watchlist.add(instrument_id="IN-4583")
- query: "I'd like to buy some IN-9306."
  code: |-
    var_1 = ask_user(question="What is the number of shares?")
    var_2 = orders.place(instrument_id="IN-9306", side="buy", shares=var_1)
- query: "I'd like to buy a dozen IN-9306."
  code: var_1 = orders.place(instrument_id="IN-9306", side="buy", shares=12)
- query: "Take IN-1670 off my watchlist."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put IN-1670 on my watchlist."
  code: var_1 = watchlist.add(instrument_id="IN-1670")
- query: "IN-3028's price at the end of Monday?"
  context: "Today is Thursday 2024-06-13."
  code: var_1 = quotes.close(instrument_id="IN-3028", date="2024-06-10")
- query: "IN-3028's price at the moment?"
  context: "Today is Thursday 2024-06-13."
  code: var_1 = quotes.get(instrument_id="IN-3028")
- query: "Withdraw OR-815, then buy 60 of Tamsin Foods."
  code: |-
    var_1 = orders.cancel(order_id="OR-815")
    var_2 = instruments.search(company="Tamsin Foods")
    var_3 = orders.place(instrument_id=var_2.instrument_id, side="buy", shares=60)
- query: "Withdraw OR-815, then buy 60 of IN-7752."
  code: |-
    var_1 = orders.cancel(order_id="OR-815")
    var_2 = orders.place(instrument_id="IN-7752", side="buy", shares=60)

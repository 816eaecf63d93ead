tools:
- name: SpotPrice
  description: The price of a coin at this moment.
  read_only: true
  parameters:
    symbol: {type: string, required: true, description: "Upper-case ticker, e.g. BTC"}
    fiat: {type: string, default: USD, description: ISO currency code}
  returns: {type: number}
- name: PriceOnDay
  description: The closing price on a past day.
  read_only: true
  parameters:
    symbol: {type: string, required: true, description: Upper-case ticker}
    day: {type: string, format: date, required: true}
  returns: {type: number}
- name: Holding
  description: The user's balance of one coin.
  read_only: true
  parameters:
    symbol: {type: string, required: true, description: Upper-case ticker}
  returns: {properties: {units: number, staked: number}}
- name: Portfolio
  read_only: true
  returns: {type: array, items: {properties: {symbol: string, units: number, usd: number}}}
- name: Swap
  description: Exchange one coin for another.
  parameters:
    from: {type: string, required: true, description: Ticker}
    to: {type: string, required: true, description: Ticker}
    units: {type: number, required: true, description: Of the coin given up}
    slippage: {type: number, description: Tolerance as a fraction}
- name: SavedAddress
  description: The wallet address stored under a label.
  read_only: true
  parameters:
    label: {type: string, required: true}
  returns: {type: string}
- name: Transfer
  description: Send coins. This is irreversible.
  parameters:
    symbol: {type: string, required: true}
    units: {type: number, required: true}
    address: {type: string, required: true}
    fee: {enum: [normal, economy, priority]}
    memo: {type: string}
    deductFee: {type: boolean, description: Take the fee out of the amount sent}
- name: WatchLevel
  description: Notify when a dollar price is crossed.
  parameters:
    symbol: {type: string, required: true}
    when: {enum: [above, below], required: true}
    usd: {type: number, required: true}
requests:
- query: "bitcoin in euros"
  code: var_1 = SpotPrice(symbol="BTC", fiat="EUR")
- query: "all my sol over to Cold storage"
  code: |-
    var_1 = Holding(symbol="SOL")
    var_2 = SavedAddress(label="Cold storage")
    var_3 = Transfer(symbol="SOL", units=var_1.units, address=var_2)
- query: "I owe my flatmate for 2 months of internet. Send a quarter of an ether to 0x9aF3c07Be21d with the memo \"wifi mar+apr\". There's no rush so use the cheapest fee, and I'll pay that on top so she gets the full amount."
  code: var_1 = Transfer(symbol="ETH", units=0.25, address="0x9aF3c07Be21d", fee="economy", memo="wifi mar+apr", deductFee=False)
- query: "sent it to the wrong address, reverse it!"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "buzz me if eth drops under 2k or climbs past 4.5k"
  code: |-
    var_1 = WatchLevel(symbol="ETH", when="below", usd=2000.0)
    var_2 = WatchLevel(symbol="ETH", when="above", usd=4500.0)
- query: "clean up the dust: every holding worth under 5 dollars becomes USDC"
  code: |-
    var_1 = Portfolio()
    for loop_var in var_1:
        if loop_var.usd < 5:
            temp_1 = Swap(from=loop_var.symbol, to="USDC", units=loop_var.units)
- query: "turn some ada into dot"
  code: |-
    var_1 = ask_user(question="What is the number of units to swap?")
    var_2 = Swap(from="ADA", to="DOT", units=var_1)
- query: "where did doge finish yesterday"
  context: "Today is Tuesday 2025-04-01."
  code: var_1 = PriceOnDay(symbol="DOGE", day="2025-03-31")
- messages:
  - {role: user, content: "swap 3 SOL to USDT, then send 200 USDT to Tq7Lm29xRv"}
  - role: assistant
    content: |-
      var_1 = Swap(from="SOL", to="USDT", units=3.0)
      var_2 = Transfer(symbol="USDT", units=200.0, address="Tq7Lm29xRv")
  query: |-
    Result of Swap: "done"
    Error in Transfer: not sent, the network accepts only priority fees at present
  code: var_1 = Transfer(symbol="USDT", units=200.0, address="Tq7Lm29xRv", fee="priority")
- query: "tell me when LINK gets 3 dollars higher than it is now"
  code: |-
    var_1 = SpotPrice(symbol="LINK")
    var_2 = WatchLevel(symbol="LINK", when="above", usd=var_1 + 3)
- query: "I want XRP for 150 of my USDC, 2% wiggle room"
  code: var_1 = Swap(from="USDC", to="XRP", units=150.0, slippage=0.02)
- query: "what'll bitcoin be at by Christmas"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "half my LTC into BTC"
  code: |-
    var_1 = Holding(symbol="LTC")
    var_2 = Swap(from="LTC", to="BTC", units=var_1.units / 2)
- query: "I bought at 61,000 and I swore to my wife I'd take something off the table this time instead of riding it down. Convert a tenth of a bitcoin to USDC, only if the price is above 90,000 right now."
  code: |-
    var_1 = SpotPrice(symbol="BTC")
    if var_1 > 90000:
        temp_1 = Swap(from="BTC", to="USDC", units=0.1)
- query: "what's in the bag, all of it"
  code: var_1 = Portfolio()
- query: "avax today vs its close on 5 Jan 2024"
  code: |-
    var_1 = SpotPrice(symbol="AVAX")
    var_2 = PriceOnDay(symbol="AVAX", day="2024-01-05")
- messages:
  - {role: user, content: "20 XLM to Thandeka"}
  - role: assistant
    content: |-
      var_1 = SavedAddress(label="Thandeka")
      var_2 = Transfer(symbol="XLM", units=20.0, address=var_1)
  query: "same to GBX4k9Qw2Z"
  code: var_1 = Transfer(symbol="XLM", units=20.0, address="GBX4k9Qw2Z")
- query: "for my tax form I need the 2024-12-31 close of each coin I hold"
  code: |-
    var_1 = Portfolio()
    for loop_var in var_1:
        temp_1 = PriceOnDay(symbol=loop_var.symbol, day="2024-12-31")
- query: "stake 10 of my ATOM"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much of my ATOM is staked"
  code: var_1 = Holding(symbol="ATOM")
- query: "Rahim needs 75 usdt asap, fastest possible"
  code: |-
    var_1 = SavedAddress(label="Rahim")
    var_2 = Transfer(symbol="USDT", units=75.0, address=var_1, fee="priority")
- query: "warn me if SOL falls too far"
  code: |-
    var_1 = ask_user(question="What is the price level in dollars?")
    var_2 = WatchLevel(symbol="SOL", when="below", usd=var_1)
- query: "ETH and BTC, both in yen"
  code: |-
    var_1 = SpotPrice(symbol="ETH", fiat="JPY")
    var_2 = SpotPrice(symbol="BTC", fiat="JPY")
- messages:
  - {role: user, content: "portfolio"}
  - {role: assistant, content: 'var_1 = Portfolio()'}
  context: 'Result of Portfolio: [{"symbol": "ETH", "units": 1.2, "usd": 3900.0}, {"symbol": "ALGO", "units": 310.0, "usd": 58.0}]'
  query: "fold the small one into the big one"
  code: var_1 = Swap(from="ALGO", to="ETH", units=310.0)

tools:
- name: GetQuote
  description: "Gets the latest price of a stock."
  parameters:
    Symbol: {type: string, required: true, description: "The ticker symbol."}
    AfterHours: {type: boolean, description: "Include extended trading."}
- name: GetPriceHistory
  description: "Gets past prices of a stock."
  parameters:
    Symbol: {type: string, required: true, description: "The ticker symbol."}
    Days: {type: integer, description: "Days of history. Default is 30."}
    Interval: {type: string, enum: ["hourly", "daily", "weekly"], description: "Spacing of the data points."}
- name: PlaceOrder
  description: "Buys or sells shares."
  parameters:
    Symbol: {type: string, required: true, description: "The ticker symbol."}
    Side: {type: string, enum: ["buy", "sell"], required: true, description: "The order side."}
    Shares: {type: integer, required: true, description: "Number of shares."}
    LimitPrice: {type: number, description: "Limit price. Omit for a market order."}
requests:
- query: "What's Apple trading at?"
  code: |-
    var_1 = GetQuote(Symbol="AAPL")
- query: "Buy 15 shares of VTI."
  code: |-
    var_1 = PlaceOrder(Symbol="VTI", Side="buy", Shares=15)
- query: "Show weekly prices for NVDA over the last 180 days."
  code: |-
    var_1 = GetPriceHistory(Symbol="NVDA", Days=180, Interval="weekly")
- query: "Earnings just came out. What is NFLX doing after hours?"
  code: |-
    var_1 = GetQuote(Symbol="NFLX", AfterHours=True)
- query: "Please sell 40 shares of KO with a limit of $63.185."
  code: |-
    var_1 = PlaceOrder(Symbol="KO", Side="sell", Shares=40, LimitPrice=63.185)
- query: "How has Microsoft stock been performing lately?"
  code: |-
    var_1 = GetPriceHistory(Symbol="MSFT")
- query: "I want to buy some TSLA."
  code: |-
    var_1 = ask_user(question="What is the number of shares?")
    var_2 = PlaceOrder(Symbol="TSLA", Side="buy", Shares=var_1)
- query: "Get quotes for JPM, BAC, WFC, C and GS."
  code: |-
    var_1 = GetQuote(Symbol="JPM")
    var_2 = GetQuote(Symbol="BAC")
    var_3 = GetQuote(Symbol="WFC")
    var_4 = GetQuote(Symbol="C")
    var_5 = GetQuote(Symbol="GS")
- query: "Sell 10 INTC and buy 6 AMD at a limit of 142."
  code: |-
    var_1 = PlaceOrder(Symbol="INTC", Side="sell", Shares=10)
    var_2 = PlaceOrder(Symbol="AMD", Side="buy", Shares=6, LimitPrice=142)
- query: "I'd like the current price of DIS along with its 60-day history."
  code: |-
    var_1 = GetQuote(Symbol="DIS")
    var_2 = GetPriceHistory(Symbol="DIS", Days=60)
- query: "Pull hourly prices for the past 2 days on both XOM and CVX."
  code: |-
    var_1 = GetPriceHistory(Symbol="XOM", Days=2, Interval="hourly")
    var_2 = GetPriceHistory(Symbol="CVX", Days=2, Interval="hourly")
- query: "Download my 1099 form for last year."
  code: "#Unanswerable_Invalid_Query_Error"

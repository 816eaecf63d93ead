tools:
- name: Symbols.Lookup
  description: "Finds a company's ticker."
  parameters:
    company: {type: string, required: true, description: "Company name."}
  returns: {properties: {ticker: string, exchange: string}}
- name: Quotes.Get
  description: "Gets a live quote."
  parameters:
    ticker: {type: string, required: true, description: "Ticker symbol."}
  returns: {properties: {price: number, bid: number, ask: number}}
- name: Stocks.Screen
  description: "Screens stocks, largest company first."
  parameters:
    sector: {enum: ["energy", "technology", "healthcare", "utilities"], description: "Sector."}
    maxPe: {type: number, description: "Highest P/E ratio."}
    paysDividend: {type: boolean, description: "Only dividend payers."}
  returns: {type: array, items: {properties: {ticker: string, price: number}}}
- name: Orders.Place
  description: "Places a stock order."
  parameters:
    ticker: {type: string, required: true, description: "Ticker symbol."}
    side: {enum: ["buy", "sell"], required: true, description: "Direction."}
    shares: {type: integer, required: true, description: "Share count."}
    limitPrice: {type: number, description: "Limit, market order if omitted."}
  returns: {properties: {orderId: string}}
- name: Watchlists.Create
  description: "Creates a watchlist."
  parameters:
    name: {type: string, required: true, description: "Watchlist name."}
  returns: {properties: {watchlistId: string}}
- name: Watchlists.Add
  description: "Adds a stock to a watchlist."
  parameters:
    watchlistId: {type: string, required: true, description: "Watchlist ID."}
    ticker: {type: string, required: true, description: "Ticker symbol."}
  returns: {properties: {count: integer}}
requests:
- query: "What is NVDA trading at?"
  code: |-
    var_1 = Quotes.Get(ticker="NVDA")
- query: "Sell 35 shares of KO with a limit of $63.18."
  code: |-
    var_1 = Orders.Place(ticker="KO", side="sell", shares=35, limitPrice=63.18)
- query: "PFE onto wl_208"
  code: |-
    var_1 = Watchlists.Add(watchlistId="wl_208", ticker="PFE")
- query: "How much is a share of Halvorsen Marine right now?"
  code: |-
    var_1 = Symbols.Lookup(company="Halvorsen Marine")
    var_2 = Quotes.Get(ticker=var_1.ticker)
- query: "Buy 20 shares of CSCO with the limit set at the current bid."
  code: |-
    var_1 = Quotes.Get(ticker="CSCO")
    var_2 = Orders.Place(ticker="CSCO", side="buy", shares=20, limitPrice=var_1.bid)
- query: "My brother-in-law Rick claims he's up 300% on something called Quillon Robotics. I'm not buying yet. Just start a watchlist named Rick Tips and put it on there."
  code: |-
    var_1 = Watchlists.Create(name="Rick Tips")
    var_2 = Symbols.Lookup(company="Quillon Robotics")
    var_3 = Watchlists.Add(watchlistId=var_1.watchlistId, ticker=var_2.ticker)
- query: "Buy 8 shares of the largest utilities company."
  code: |-
    var_1 = Stocks.Screen(sector="utilities")
    var_2 = Orders.Place(ticker=var_1[0].ticker, side="buy", shares=8)
- query: "With a P/E of at most 15, add every dividend-paying energy stock to wl_77."
  code: |-
    var_1 = Stocks.Screen(sector="energy", maxPe=15, paysDividend=True)
    for loop_var in var_1:
        temp_1 = Watchlists.Add(watchlistId="wl_77", ticker=loop_var.ticker)
- query: "Buy one share of each of the five biggest tech companies."
  code: |-
    var_1 = Stocks.Screen(sector="technology")
    for loop_var in var_1[:5]:
        temp_1 = Orders.Place(ticker=loop_var.ticker, side="buy", shares=1)
- query: "If DIS is under $90, buy 12 shares."
  code: |-
    var_1 = Quotes.Get(ticker="DIS")
    if var_1.price < 90:
        temp_1 = Orders.Place(ticker="DIS", side="buy", shares=12)
- query: "Create a watchlist called Retirement and get me a quote for WMT."
  code: |-
    var_1 = Watchlists.Create(name="Retirement")
    var_2 = Quotes.Get(ticker="WMT")
- query: "Download my 1099 tax form for last year."
  code: "#Unanswerable_Invalid_Query_Error"

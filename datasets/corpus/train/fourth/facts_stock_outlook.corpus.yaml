tools:
- name: PredictStockPrice
  description: "Forecasts a stock's price with a statistical model."
  read_only: true
  parameters:
    ticker: {type: string, required: true, description: "The ticker symbol."}
    horizon_days: {type: integer, required: true, description: "How many days ahead."}
    model: {type: string, enum: ["arima", "lstm", "linear"], description: "The model. Default is arima."}
- name: AnalystConsensus
  description: "Returns analysts' ratings and price targets."
  read_only: true
  parameters:
    ticker: {type: string, required: true, description: "The ticker symbol."}
- name: NewsSentiment
  description: "Scores the tone of recent news about a stock."
  read_only: true
  parameters:
    ticker: {type: string, required: true, description: "The ticker symbol."}
    lookback_days: {type: integer, description: "Default is 7."}
requests:
- query: "Where will AMD be in 45 days?"
  code: |-
    var_1 = PredictStockPrice(ticker="AMD", horizon_days=45)
- query: "Does Wall Street think PFE is a buy?"
  code: |-
    var_1 = AnalystConsensus(ticker="PFE")
- query: "Has the press been kind to Tesla lately?"
  code: |-
    var_1 = NewsSentiment(ticker="TSLA")
- query: "Use the LSTM model to project Microsoft two weeks out."
  code: |-
    var_1 = PredictStockPrice(ticker="MSFT", horizon_days=14, model="lstm")
- query: "How high do the experts expect SHOP to go?"
  code: |-
    var_1 = AnalystConsensus(ticker="SHOP")
- query: "What has the buzz around BRK.B been over the last 30 days?"
  code: |-
    var_1 = NewsSentiment(ticker="BRK.B", lookback_days=30)
- query: "Is Apple likely to rise or fall by tomorrow?"
  code: |-
    var_1 = PredictStockPrice(ticker="AAPL", horizon_days=1)
- query: "Forecast XOM and CVX for 10 and for 60 days."
  code: |-
    var_1 = PredictStockPrice(ticker="XOM", horizon_days=10)
    var_2 = PredictStockPrice(ticker="XOM", horizon_days=60)
    var_3 = PredictStockPrice(ticker="CVX", horizon_days=10)
    var_4 = PredictStockPrice(ticker="CVX", horizon_days=60)
- query: "I'm thinking about buying NFLX. What do analysts say? How has the news been over the past three days? Finish with a 20-day linear forecast."
  code: |-
    var_1 = AnalystConsensus(ticker="NFLX")
    var_2 = NewsSentiment(ticker="NFLX", lookback_days=3)
    var_3 = PredictStockPrice(ticker="NFLX", horizon_days=20, model="linear")
- query: "Get the consensus on JPM, BAC, WFC and C."
  code: |-
    var_1 = AnalystConsensus(ticker="JPM")
    var_2 = AnalystConsensus(ticker="BAC")
    var_3 = AnalystConsensus(ticker="WFC")
    var_4 = AnalystConsensus(ticker="C")
- query: "Run a 30-day prediction for KO with arima and again with lstm."
  code: |-
    var_1 = PredictStockPrice(ticker="KO", horizon_days=30, model="arima")
    var_2 = PredictStockPrice(ticker="KO", horizon_days=30, model="lstm")
- query: "Transfer $500 into my brokerage account."
  code: "#Unanswerable_Invalid_Query_Error"

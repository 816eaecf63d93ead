tools:
- name: BlackScholesPrice
  description: "Calculate the fair value of a European option."
  read_only: true
  parameters:
    spot: {type: number, required: true, description: "Current stock price."}
    strike: {type: number, required: true, description: "Strike price."}
    days: {type: integer, required: true, description: "Days to expiration."}
    volatility: {type: number, required: true, description: "Annual volatility as a decimal."}
    kind: {type: string, enum: ["call", "put"], required: true, description: "Option type."}
    rate: {type: number, default: 0.04, description: "Risk-free rate as a decimal."}
requests:
- query: "Price a 45-day call with a strike of 110 on a stock at 104.30 with 28% volatility."
  code: |-
    var_1 = BlackScholesPrice(spot=104.30, strike=110, days=45, volatility=0.28, kind="call")
- query: "What is a 60 put worth if shares trade at 63, volatility is 0.41 and it expires in two weeks?"
  code: |-
    var_1 = BlackScholesPrice(spot=63, strike=60, days=14, volatility=0.41, kind="put")
- query: "Using a 5.25% risk-free rate, value a call with spot 412, strike 400, 180 days and 19% volatility."
  code: |-
    var_1 = BlackScholesPrice(spot=412, strike=400, days=180, volatility=0.19, kind="call", rate=0.0525)
- query: "The stock is at $27.50. Value an at-the-money put with 30 days left and 55% volatility."
  code: |-
    var_1 = BlackScholesPrice(spot=27.50, strike=27.50, days=30, volatility=0.55, kind="put")
- query: "Calculate the Black-Scholes price of a 90-day call on a $75 stock with 30% volatility."
  code: |-
    var_1 = ask_user(question="What is the strike price?")
    var_2 = BlackScholesPrice(spot=75, strike=var_1, days=90, volatility=0.3, kind="call")
- query: "Price both the call and the put for spot 150, strike 155, 60 days and volatility 0.22."
  code: |-
    var_1 = BlackScholesPrice(spot=150, strike=155, days=60, volatility=0.22, kind="call")
    var_2 = BlackScholesPrice(spot=150, strike=155, days=60, volatility=0.22, kind="put")
- query: "With the stock at 88 and 35% volatility, value 21-day calls struck at 85, 90 and 95."
  code: |-
    var_1 = BlackScholesPrice(spot=88, strike=85, days=21, volatility=0.35, kind="call")
    var_2 = BlackScholesPrice(spot=88, strike=90, days=21, volatility=0.35, kind="call")
    var_3 = BlackScholesPrice(spot=88, strike=95, days=21, volatility=0.35, kind="call")
- query: "I own shares that trade at $240 with a volatility of 26%. I want to protect them for 120 days. My plan is to buy a 220 put and sell a 265 call. What is each option worth?"
  code: |-
    var_1 = BlackScholesPrice(spot=240, strike=220, days=120, volatility=0.26, kind="put")
    var_2 = BlackScholesPrice(spot=240, strike=265, days=120, volatility=0.26, kind="call")
- query: "Value a 50 put on a $52 stock at 10 and 40 days, each with volatility of 20% and 45%."
  code: |-
    var_1 = BlackScholesPrice(spot=52, strike=50, days=10, volatility=0.2, kind="put")
    var_2 = BlackScholesPrice(spot=52, strike=50, days=10, volatility=0.45, kind="put")
    var_3 = BlackScholesPrice(spot=52, strike=50, days=40, volatility=0.2, kind="put")
    var_4 = BlackScholesPrice(spot=52, strike=50, days=40, volatility=0.45, kind="put")
- query: "Price a 365-day call with spot 19, strike 22 and volatility 0.6 at rates of 2% and 6%."
  code: |-
    var_1 = BlackScholesPrice(spot=19, strike=22, days=365, volatility=0.6, kind="call", rate=0.02)
    var_2 = BlackScholesPrice(spot=19, strike=22, days=365, volatility=0.6, kind="call", rate=0.06)
- query: "When does Nike report its next earnings?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How long should I boil an egg?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: derivatives.option_value
  description: Compute the theoretical price of a European option.
  parameters:
    kind: {enum: [call, put], required: true, description: Whether the option is a right to buy or a right to sell.}
    spot: {type: number, required: true, description: The present price of the share.}
    strike: {type: number, required: true, description: The price at which the option may be exercised.}
    days: {type: integer, required: true, description: The number of days until expiry.}
    volatility: {type: number, required: true, description: The yearly volatility as a fraction.}
    rate: {type: number, default: 0.03, description: The risk-free interest rate as a fraction.}
    greeks: {type: array, items: {enum: [delta, gamma, theta, vega]}, description: The sensitivities to report beside the price.}
requests:
- query: "45-day 110 call, stock at 104.5, vol 28%, with delta and theta"
  code: var_1 = derivatives.option_value(kind="call", spot=104.5, strike=110.0, days=45, volatility=0.28, greeks=["delta", "theta"])
- query: "Earnings come out on the 9th and I'm thinking of a straddle. The share is at 62, and I'd use the 60 strike with three weeks to go and 55% volatility. Price the call and the put."
  code: |-
    var_1 = derivatives.option_value(kind="call", spot=62.0, strike=60.0, days=21, volatility=0.55)
    var_2 = derivatives.option_value(kind="put", spot=62.0, strike=60.0, days=21, volatility=0.55)
- query: "What's the open interest in the 30-day 150 call, with the stock at 147?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I hold 400 shares at 88 and want insurance for 90 days. With volatility at 0.22 and interest at 4.5%, what does the right to sell at 75, at 80 and at 85 cost?"
  code: |-
    var_1 = derivatives.option_value(kind="put", spot=88.0, strike=75.0, days=90, volatility=0.22, rate=0.045)
    var_2 = derivatives.option_value(kind="put", spot=88.0, strike=80.0, days=90, volatility=0.22, rate=0.045)
    var_3 = derivatives.option_value(kind="put", spot=88.0, strike=85.0, days=90, volatility=0.22, rate=0.045)
- query: "Value an at-the-money put on a 250 stock, 180 days, 18% vol, zero interest."
  code: var_1 = derivatives.option_value(kind="put", spot=250.0, strike=250.0, days=180, volatility=0.18, rate=0.0)
- query: How many keys are on an accordion?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a calendar spread I sell the 30-day and buy the 120-day call, both struck at 40 with the share at 39.2. Their volatilities are 35% and 30% respectively. Value both, with vega for the longer one."
  code: |-
    var_1 = derivatives.option_value(kind="call", spot=39.2, strike=40.0, days=30, volatility=0.35)
    var_2 = derivatives.option_value(kind="call", spot=39.2, strike=40.0, days=120, volatility=0.3, greeks=["vega"])
- query: "Price a 60-day call, strike 20, spot 18.4."
  code: |-
    var_1 = ask_user(question="What is the volatility?")
    var_2 = derivatives.option_value(kind="call", spot=18.4, strike=20.0, days=60, volatility=var_1)
- query: "Risk wants a grid for our 500 put with 14 days left: spot at 480 and at 520, each with vol at 20% and 40%."
  code: |-
    var_1 = derivatives.option_value(kind="put", spot=480.0, strike=500.0, days=14, volatility=0.2)
    var_2 = derivatives.option_value(kind="put", spot=480.0, strike=500.0, days=14, volatility=0.4)
    var_3 = derivatives.option_value(kind="put", spot=520.0, strike=500.0, days=14, volatility=0.2)
    var_4 = derivatives.option_value(kind="put", spot=520.0, strike=500.0, days=14, volatility=0.4)
- query: "How much margin will my broker demand for selling a 70 put with 25 days left, spot 73, vol 31%?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My employer lets me buy a share for 12 in 365 days' time. It trades at 15 and has a volatility of 40%. What's that right worth?"
  code: var_1 = derivatives.option_value(kind="call", spot=15.0, strike=12.0, days=365, volatility=0.4)
- query: "How much do interest rates matter? Price a 300-day call with spot 95, strike 100 and vol 0.25, at 1% and at 6%."
  code: |-
    var_1 = derivatives.option_value(kind="call", spot=95.0, strike=100.0, days=300, volatility=0.25, rate=0.01)
    var_2 = derivatives.option_value(kind="call", spot=95.0, strike=100.0, days=300, volatility=0.25, rate=0.06)

tools:
- name: finance.bond_price
  description: "Calculate the price of a coupon bond."
  parameters:
    coupon_rate: {type: number, required: true, description: "Annual coupon in percent."}
    market_yield: {type: number, required: true, description: "Yield to maturity in percent."}
    years: {type: number, required: true, description: "Years to maturity."}
    face_value: {type: number, default: 1000, description: "Par value."}
- name: finance.capm_return
  description: "Calculate a stock's expected return with the CAPM."
  parameters:
    beta: {type: number, required: true, description: "The stock's beta."}
    risk_free: {type: number, required: true, description: "Risk-free rate in percent."}
    market_return: {type: number, required: true, description: "Expected market return in percent."}
- name: finance.portfolio_return
  description: "Calculate the weighted return of a portfolio."
  parameters:
    weights: {type: "list[number]", required: true, description: "Weights as fractions."}
    returns: {type: "list[number]", required: true, description: "Asset returns in percent."}
requests:
- query: "Price a 12-year bond with a 4.5% coupon when yields are 5.2%."
  code: |-
    var_1 = finance.bond_price(coupon_rate=4.5, market_yield=5.2, years=12)
- query: "What should I pay for a $25,000 bond that matures in 7 years, yields 3.85% and has a 6% coupon?"
  code: |-
    var_1 = finance.bond_price(coupon_rate=6, market_yield=3.85, years=7, face_value=25000)
- query: "Value a 20-year zero-coupon bond at a yield of 4.1%."
  code: |-
    var_1 = finance.bond_price(coupon_rate=0, market_yield=4.1, years=20)
- query: "The market is expected to return 9.5% and T-bills pay 4.2%. What return should a stock with a beta of 1.35 offer?"
  code: |-
    var_1 = finance.capm_return(beta=1.35, risk_free=4.2, market_return=9.5)
- query: "I hold 60% in stocks that made 11%, 30% in bonds that made 3% and 10% in gold that lost 2%. How did I do overall?"
  code: |-
    var_1 = finance.portfolio_return(weights=[0.6, 0.3, 0.1], returns=[11, 3, -2])
- query: "Calculate the portfolio return for weights [0.45, 0.55] and returns [7.8, 12.4]."
  code: |-
    var_1 = finance.portfolio_return(weights=[0.45, 0.55], returns=[7.8, 12.4])
- query: "Reprice a 5% ten-year bond at yields of 3%, 4%, 6% and 7%."
  code: |-
    var_1 = finance.bond_price(coupon_rate=5, market_yield=3, years=10)
    var_2 = finance.bond_price(coupon_rate=5, market_yield=4, years=10)
    var_3 = finance.bond_price(coupon_rate=5, market_yield=6, years=10)
    var_4 = finance.bond_price(coupon_rate=5, market_yield=7, years=10)
- query: "Using a risk-free rate of 3.6% and a market return of 8%, get expected returns for betas of 0.55, 1.1 and 1.9."
  code: |-
    var_1 = finance.capm_return(beta=0.55, risk_free=3.6, market_return=8)
    var_2 = finance.capm_return(beta=1.1, risk_free=3.6, market_return=8)
    var_3 = finance.capm_return(beta=1.9, risk_free=3.6, market_return=8)
- query: "A client is weighing two investments. One is a $5,000 bond with a 5.5% coupon, 8 years left and a 4.9% yield. The other is a utility stock with a beta of 0.7. We assume a 4% risk-free rate and a 10% market return. Give me the bond's price and the stock's expected return."
  code: |-
    var_1 = finance.bond_price(coupon_rate=5.5, market_yield=4.9, years=8, face_value=5000)
    var_2 = finance.capm_return(beta=0.7, risk_free=4, market_return=10)
- query: "With asset returns of 9% and 4%, compare an 80/20 mix with a 50/50 mix."
  code: |-
    var_1 = finance.portfolio_return(weights=[0.8, 0.2], returns=[9, 4])
    var_2 = finance.portfolio_return(weights=[0.5, 0.5], returns=[9, 4])
- query: "At a 4.4% yield, price bonds with coupons of 2% and 6%, each at 5 and 30 years."
  code: |-
    var_1 = finance.bond_price(coupon_rate=2, market_yield=4.4, years=5)
    var_2 = finance.bond_price(coupon_rate=2, market_yield=4.4, years=30)
    var_3 = finance.bond_price(coupon_rate=6, market_yield=4.4, years=5)
    var_4 = finance.bond_price(coupon_rate=6, market_yield=4.4, years=30)
- query: "Buy 40 shares of Costco at the market price."
  code: "#Unanswerable_Invalid_Query_Error"

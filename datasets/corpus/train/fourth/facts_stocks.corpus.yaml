tools:
- name: get_stock_quote
  description: "Get the latest trading data for a company's stock."
  read_only: true
  parameters:
    company: {type: string, required: true, description: "The company name or ticker."}
    exchange: {type: string, description: "The exchange, e.g. NYSE."}
- name: get_price_history
  description: "Get past closing prices."
  read_only: true
  parameters:
    company: {type: string, required: true, description: "The company name or ticker."}
    days: {type: integer, required: true, description: "The number of days to look back."}
    interval: {type: string, enum: ["daily", "weekly", "monthly"], description: "Default is daily."}
- name: get_dividends
  description: "Get dividend payments."
  read_only: true
  parameters:
    company: {type: string, required: true, description: "The company name or ticker."}
    years: {type: integer, description: "The number of years to cover. Default is 1."}
requests:
- query: "What is Costco going for right now?"
  code: |-
    var_1 = get_stock_quote(company="Costco")
- query: "How has NVDA moved over the last 30 days?"
  code: |-
    var_1 = get_price_history(company="NVDA", days=30)
- query: "Does Starbucks pay anything out to its shareholders?"
  code: |-
    var_1 = get_dividends(company="Starbucks")
- query: "Quote Shell on the LSE."
  code: |-
    var_1 = get_stock_quote(company="Shell", exchange="LSE")
- query: "I need weekly closes for Boeing going back 180 days."
  code: |-
    var_1 = get_price_history(company="Boeing", days=180, interval="weekly")
- query: "Has PepsiCo raised its dividend in the past ten years?"
  code: |-
    var_1 = get_dividends(company="PepsiCo", years=10)
- query: "Show me the past closing prices of Intel."
  code: |-
    var_1 = ask_user(question="What is the number of days to look back?")
    var_2 = get_price_history(company="Intel", days=var_1)
- query: "How are F, GM and RIVN trading today?"
  code: |-
    var_1 = get_stock_quote(company="F")
    var_2 = get_stock_quote(company="GM")
    var_3 = get_stock_quote(company="RIVN")
- query: "I inherited some Verizon shares. What is one worth now? How did the price change over the past 90 days? Also show me five years of dividends."
  code: |-
    var_1 = get_stock_quote(company="Verizon")
    var_2 = get_price_history(company="Verizon", days=90)
    var_3 = get_dividends(company="Verizon", years=5)
- query: "Get the 14-day and 60-day price histories for Visa and Mastercard."
  code: |-
    var_1 = get_price_history(company="Visa", days=14)
    var_2 = get_price_history(company="Visa", days=60)
    var_3 = get_price_history(company="Mastercard", days=14)
    var_4 = get_price_history(company="Mastercard", days=60)
- query: "Check the price of Sony on the NYSE and the dividends of Toyota."
  code: |-
    var_1 = get_stock_quote(company="Sony", exchange="NYSE")
    var_2 = get_dividends(company="Toyota")
- query: "Sell 20 shares of Boeing at market price."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: report_pothole
  description: "Report a pothole to the city."
  parameters:
    location: {type: string, required: true, description: "The street or intersection, e.g. 5th and Main."}
    size: {type: string, description: "The size, e.g. small."}
  returns:
    type: object
    properties:
      report_id: {type: string}
- name: report_streetlight
  description: "Report a broken streetlight."
  parameters:
    pole_id: {type: string, required: true, description: "The number on the pole."}
    problem: {type: string, description: "What is wrong, e.g. flickering."}
  returns:
    type: object
    properties:
      report_id: {type: string}
- name: follow_report
  description: "Get text updates about a report."
  parameters:
    report_id: {type: string, required: true, description: "The report ID."}
    phone: {type: string, required: true, description: "The phone number."}
  returns:
    type: object
    properties:
      subscribed: {type: boolean}
- name: get_stock_quote
  description: "Get the latest price of a stock."
  parameters:
    ticker: {type: string, required: true, description: "The ticker symbol, e.g. AAPL."}
  returns:
    type: object
    properties:
      price: {type: number}
      volume: {type: integer}
- name: get_dividend_history
  description: "Get a stock's past dividends."
  parameters:
    ticker: {type: string, required: true, description: "The ticker symbol."}
    years: {type: integer, description: "How many years to cover. Default is 5."}
  returns:
    type: object
    properties:
      payments: {type: "list[string]"}
- name: is_market_open
  description: "Check whether the stock market is open."
  parameters: {}
  returns:
    type: object
    properties:
      open: {type: boolean}
requests:
- query: "There's a pothole at 1400 Delmar Blvd that the city should know about."
  code: |-
    var_1 = report_pothole(location="1400 Delmar Blvd")
- query: "What is BRK.B trading at?"
  code: |-
    var_1 = get_stock_quote(ticker="BRK.B")
- query: "Report streetlight SL-88c0417 as broken."
  code: |-
    var_1 = report_streetlight(pole_id="SL-88c0417")
- query: "Can I trade right now, or is the market closed?"
  code: |-
    var_1 = is_market_open()
- query: "Show the dividends that KO paid over the last 12 years."
  code: |-
    var_1 = get_dividend_history(ticker="KO", years=12)
- query: "Text updates on report 311-Zk4902 to +1-202-555-0147."
  code: |-
    var_1 = follow_report(report_id="311-Zk4902", phone="+1-202-555-0147")
- query: "Translate \"good evening\" into Portuguese."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, report a large pothole on Sycamore Drive. Then send updates on that report to 555-0162. Finally, get a quote for CAT."
  code: |-
    var_1 = report_pothole(location="Sycamore Drive", size="large")
    var_2 = follow_report(report_id=var_1.report_id, phone="555-0162")
    var_3 = get_stock_quote(ticker="CAT")
- query: "Check whether the market is open. After that, get the price of PG. Additionally, pull its dividend history. Lastly, report that the light on pole 20931 is dim."
  code: |-
    var_1 = is_market_open()
    var_2 = get_stock_quote(ticker="PG")
    var_3 = get_dividend_history(ticker="PG")
    var_4 = report_streetlight(pole_id="20931", problem="dim")
- query: "Report the streetlight on pole E77. Report a pothole at Grant and 9th too. Once done, sign 555-0118 up for updates on my earlier report, R60455."
  code: |-
    var_1 = report_streetlight(pole_id="E77")
    var_2 = report_pothole(location="Grant and 9th")
    var_3 = follow_report(report_id="R60455", phone="555-0118")
- query: "Get me a quote for NVDA. Get one for AMD. Then show three years of dividends for TXN. Next, tell me if trading is open. Finally, report the pothole on Wharf Road."
  code: |-
    var_1 = get_stock_quote(ticker="NVDA")
    var_2 = get_stock_quote(ticker="AMD")
    var_3 = get_dividend_history(ticker="TXN", years=3)
    var_4 = is_market_open()
    var_5 = report_pothole(location="Wharf Road")
- query: "I want texts at 555-0190 about report p81Q. Also tell the city that streetlight 4406 is buzzing. Then look up the past dividends of DUK."
  code: |-
    var_1 = follow_report(report_id="p81Q", phone="555-0190")
    var_2 = report_streetlight(pole_id="4406", problem="buzzing")
    var_3 = get_dividend_history(ticker="DUK")

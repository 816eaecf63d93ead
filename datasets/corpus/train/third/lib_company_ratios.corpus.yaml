tools:
- name: equity.getRatios
  description: Fetch valuation and balance-sheet ratios of a listed company.
  parameters:
    ticker: {type: string, required: true, description: The stock symbol in capitals.}
    ratios: {type: array, items: {enum: [pe, price_to_book, debt_to_equity, return_on_equity, quick]}, required: true, description: The ratios to fetch.}
    fiscalYear: {type: integer, description: The financial year; the latest is used if left out.}
- name: equity.getDividends
  description: List the dividends that a company has paid.
  parameters:
    ticker: {type: string, required: true, description: The stock symbol in capitals.}
    years: {type: integer, default: 5, description: The number of past years to cover.}
    splitAdjusted: {type: boolean, description: Whether to restate the amounts for later share splits.}
- name: equity.getSplits
  description: List the occasions on which a company split its shares.
  parameters:
    ticker: {type: string, required: true, description: The stock symbol in capitals.}
    since: {type: string, format: date, description: The earliest date to cover.}
requests:
- query: "P/E and ROE for asml, FY2022"
  code: var_1 = equity.getRatios(ticker="ASML", ratios=["pe", "return_on_equity"], fiscalYear=2022)
- query: "I retire in 4 years and want steady income. Show me what KO, PG and JNJ have paid out to shareholders over the past two decades, restated for splits."
  code: |-
    var_1 = equity.getDividends(ticker="KO", years=20, splitAdjusted=True)
    var_2 = equity.getDividends(ticker="PG", years=20, splitAdjusted=True)
    var_3 = equity.getDividends(ticker="JNJ", years=20, splitAdjusted=True)
- query: How many employees did CAT have in fiscal 2023?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My thesis looks at how the pandemic changed airline balance sheets. For DAL and LUV, get debt to equity and the quick ratio in 2019 and again in 2021."
  code: |-
    var_1 = equity.getRatios(ticker="DAL", ratios=["debt_to_equity", "quick"], fiscalYear=2019)
    var_2 = equity.getRatios(ticker="DAL", ratios=["debt_to_equity", "quick"], fiscalYear=2021)
    var_3 = equity.getRatios(ticker="LUV", ratios=["debt_to_equity", "quick"], fiscalYear=2019)
    var_4 = equity.getRatios(ticker="LUV", ratios=["debt_to_equity", "quick"], fiscalYear=2021)
- query: Has NVDA divided its shares since the start of 2005?
  code: var_1 = equity.getSplits(ticker="NVDA", since="2005-01-01")
- query: Who are the five biggest shareholders of UL?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I found a certificate for 50 WMT shares bought on 12 March 1991. Tell me about every split from that day on, the last 30 years of payouts, and what the price-to-book is now."
  code: |-
    var_1 = equity.getSplits(ticker="WMT", since="1991-03-12")
    var_2 = equity.getDividends(ticker="WMT", years=30)
    var_3 = equity.getRatios(ticker="WMT", ratios=["price_to_book"])
- query: Show the last 8 years of dividends.
  code: |-
    var_1 = ask_user(question="What is the ticker?")
    var_2 = equity.getDividends(ticker=var_1, years=8)
- query: "Price to earnings for SAP and return on equity for TM, the latter for 2020."
  code: |-
    var_1 = equity.getRatios(ticker="SAP", ratios=["pe"])
    var_2 = equity.getRatios(ticker="TM", ratios=["return_on_equity"], fiscalYear=2020)
- query: How do I prune a fig tree?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "NKE payouts exactly as they were declared at the time, not adjusted"
  code: var_1 = equity.getDividends(ticker="NKE", splitAdjusted=False)
- query: "The price charts in our back-test have odd cliffs for three symbols, namely SHOP, CMG and ISRG. Fetch the full split history of each so that I can correct them."
  code: |-
    var_1 = equity.getSplits(ticker="SHOP")
    var_2 = equity.getSplits(ticker="CMG")
    var_3 = equity.getSplits(ticker="ISRG")

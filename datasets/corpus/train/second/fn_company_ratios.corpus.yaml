tools:
- name: ratios.currentRatio
  description: Measures a company's ability to pay its short-term debts.
  parameters:
    currentAssets: {type: integer, required: true, description: "The assets that turn into cash within a year."}
    currentLiabilities: {type: integer, required: true, description: "The debts due within a year."}
- name: ratios.returnOnEquity
  description: Measures profit relative to the owners' capital.
  parameters:
    netIncome: {type: integer, required: true, description: "The profit after tax, negative for a loss."}
    equity: {type: integer, required: true, description: "The shareholders' equity."}
    preferredDividends: {type: integer, description: "Dividends on preferred shares to deduct. Zero by default."}
- name: assets.depreciationSchedule
  description: Spreads the cost of an asset over its useful life.
  parameters:
    cost: {type: integer, required: true, description: "The purchase price."}
    lifeYears: {type: integer, required: true, description: "The useful life in years."}
    salvage: {type: integer, default: 0, description: "The value left at the end."}
    method: {enum: [straight_line, double_declining, sum_of_years], description: "The method. Straight line is the default."}
requests:
- query: "Write off a 36,000 van over 6 years, resale 6,000."
  code: var_1 = assets.depreciationSchedule(cost=36000, lifeYears=6, salvage=6000)
- query: "Nakamura Ceramics had sales of 900,000 last year and kept 84,000 after tax. Its balance sheet shows equity of 420,000, short-term debts of 95,000 and current assets of 210,000. The bank asks how liquid it is and what the owners earn on their capital."
  code: |-
    var_1 = ratios.currentRatio(currentAssets=210000, currentLiabilities=95000)
    var_2 = ratios.returnOnEquity(netIncome=84000, equity=420000)
- query: "The share price is 48 and earnings per share are 3.2. P/E?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show an 80k lathe with a ten year life under straight line and under double declining."
  code: |-
    var_1 = assets.depreciationSchedule(cost=80000, lifeYears=10, method="straight_line")
    var_2 = assets.depreciationSchedule(cost=80000, lifeYears=10, method="double_declining")
- query: "We lost 15000 on equity of 120000. ROE?"
  code: var_1 = ratios.returnOnEquity(netIncome=-15000, equity=120000)
- query: "Get me Siemens' latest balance sheet."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Current liabilities were 40000 at both dates, while current assets fell from 70000 in June to 46000 in December. Ratio at each?"
  code: |-
    var_1 = ratios.currentRatio(currentAssets=70000, currentLiabilities=40000)
    var_2 = ratios.currentRatio(currentAssets=46000, currentLiabilities=40000)
- query: "Net income 2.4 million, of which 300,000 goes to preferred holders, on 15 million of equity. What's the return?"
  code: var_1 = ratios.returnOnEquity(netIncome=2400000, equity=15000000, preferredDividends=300000)
- query: "New this year: laptops for 9000 (3 years), desks for 4200 (7 years) and a generator for 12000 (15 years, scrap value 1500). Schedules please."
  code: |-
    var_1 = assets.depreciationSchedule(cost=9000, lifeYears=3)
    var_2 = assets.depreciationSchedule(cost=4200, lifeYears=7)
    var_3 = assets.depreciationSchedule(cost=12000, lifeYears=15, salvage=1500)
- query: "How much corporation tax is due on 84,000 of profit?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "we owe 18k this year and have 27k in cash and receivables, working capital ratio?"
  code: var_1 = ratios.currentRatio(currentAssets=27000, currentLiabilities=18000)
- query: "Both firms made 50,000. One has equity of 200,000, the other 625,000. Return on equity for each."
  code: |-
    var_1 = ratios.returnOnEquity(netIncome=50000, equity=200000)
    var_2 = ratios.returnOnEquity(netIncome=50000, equity=625000)

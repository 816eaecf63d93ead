tools:
- name: break_even_units
  description: Computes how many units must be sold before a product stops losing money.
  read_only: true
  parameters:
    fixed_costs: {type: number, required: true, description: The costs that do not depend on volume.}
    price: {type: number, required: true, description: The selling price of one unit.}
    unit_cost: {type: number, required: true, description: The variable cost of one unit.}
  returns: {type: number}
- name: net_present_value
  description: Discounts yearly cash flows to today.
  read_only: true
  parameters:
    rate: {type: number, required: true, description: "The discount rate as a fraction, e.g. 0.07 for seven percent."}
    cash_flows: {type: "list[number]", required: true, description: The flows from year zero onward. Outlays are negative.}
  returns: {type: number}
- name: cost_of_capital
  description: Computes the weighted average cost of capital as a fraction.
  read_only: true
  parameters:
    equity: {type: number, required: true, description: The market value of the equity.}
    debt: {type: number, required: true, description: The market value of the debt.}
    equity_rate: {type: number, required: true, description: The return that owners require as a fraction.}
    debt_rate: {type: number, required: true, description: The interest on the debt as a fraction.}
    tax_rate: {type: number, description: The tax rate as a fraction. It defaults to zero.}
  returns: {type: number}
- name: price_from_markup
  description: Computes a selling price by adding a percentage of the cost.
  read_only: true
  parameters:
    cost: {type: number, required: true, description: What the item costs the seller.}
    percent: {type: number, required: true, description: "The markup in percent, e.g. 40."}
  returns: {type: number}
- name: price_from_margin
  description: Computes the selling price at which a percentage of that price is profit.
  read_only: true
  parameters:
    cost: {type: number, required: true, description: What the item costs the seller.}
    percent: {type: number, required: true, description: "The margin in percent, e.g. 40."}
  returns: {type: number}
- name: economic_order_quantity
  description: Computes the order size that minimises ordering and holding costs.
  read_only: true
  parameters:
    annual_demand: {type: integer, required: true, description: The units needed in a whole year.}
    order_cost: {type: number, required: true, description: The cost of placing one order.}
    holding_cost: {type: number, required: true, description: The cost of storing one unit for a year.}
  returns: {type: number}
- name: runway_months
  description: Computes how long a company's money will last.
  read_only: true
  parameters:
    cash: {type: number, required: true, description: The money in the bank today.}
    monthly_spend: {type: number, required: true, description: The money that goes out each month.}
    monthly_income: {type: number, description: The money that comes in each month.}
  returns: {type: number}
requests:
- query: "A bakery sells cakes at 18 each. Ingredients come to 7 per cake, the owner is 52 years old, and rent and wages amount to 4,400 a month. How many cakes must it sell in a month to cover its costs?"
  code: var_1 = break_even_units(fixed_costs=4400.0, price=18.0, unit_cost=7.0)
- query: "costs me 12, I want 35% of the sale price to be profit"
  code: var_1 = price_from_margin(cost=12.0, percent=35.0)
- query: "A machine costs 50,000 now and brings in 20,000 a year for three years. Value it at both 6% and 11%."
  code: |-
    var_1 = net_present_value(rate=0.06, cash_flows=[-50000.0, 20000.0, 20000.0, 20000.0])
    var_2 = net_present_value(rate=0.11, cash_flows=[-50000.0, 20000.0, 20000.0, 20000.0])
- query: "What's the central bank's interest rate at the moment?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A firm has 600 in equity requiring 12% and 400 in debt at 5%, and pays 25% tax. Using its WACC, find the present worth of a project with flows of -100, 60 and 70."
  code: |-
    var_1 = cost_of_capital(equity=600.0, debt=400.0, equity_rate=0.12, debt_rate=0.05, tax_rate=0.25)
    var_2 = net_present_value(rate=var_1, cash_flows=[-100.0, 60.0, 70.0])
- query: "We burn 85k a month, bring in 30k, and have 1.1 million left. When are we dead?"
  code: var_1 = runway_months(cash=1100000.0, monthly_spend=85000.0, monthly_income=30000.0)
- query: "If I mark up my 9.50 candles by 80%, how many do I need to shift to cover a 600 stall fee?"
  code: |-
    var_1 = price_from_markup(cost=9.5, percent=80.0)
    var_2 = break_even_units(fixed_costs=600.0, price=var_1, unit_cost=9.5)
- query: "A clinic uses 500 syringes a month. Storing one for a year costs 0.20 and each order costs 30 to place. Determine the ideal batch."
  code: var_1 = economic_order_quantity(annual_demand=6000, order_cost=30.0, holding_cost=0.2)
- query: "With 240,000 in cash and 40,000 going out monthly, check our runway, and if it's below 9 months show what it would be on a spend of 25,000."
  code: |-
    var_1 = runway_months(cash=240000.0, monthly_spend=40000.0)
    if var_1 < 9:
        temp_1 = runway_months(cash=240000.0, monthly_spend=25000.0)
- query: "What should I charge with a 50 percent markup?"
  code: |-
    var_1 = ask_user(question="What is the cost?")
    var_2 = price_from_markup(cost=var_1, percent=50.0)
- query: "I always mix these two up. On a cost of 80, what's the price with a 25% markup and what is it with a 25% margin?"
  code: |-
    var_1 = price_from_markup(cost=80.0, percent=25.0)
    var_2 = price_from_margin(cost=80.0, percent=25.0)
- query: "Price a European call option with strike 105 and volatility 20%"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Debt 2 million at 4.5%, equity 8 million at 10%. Blended cost of funding?"
  code: var_1 = cost_of_capital(equity=8000000.0, debt=2000000.0, equity_rate=0.1, debt_rate=0.045)
- query: "A manufacturer makes a lamp for 22 and sells it to a wholesaler at a 30% markup. The wholesaler adds 15% to what it paid, and the shop then prices it for a 45% margin. What does the shopper pay?"
  code: |-
    var_1 = price_from_markup(cost=22.0, percent=30.0)
    var_2 = price_from_markup(cost=var_1, percent=15.0)
    var_3 = price_from_margin(cost=var_2, percent=45.0)
- messages:
  - {role: user, content: "break even with 9000 fixed, selling at 45, making for 20"}
  - {role: assistant, content: "var_1 = break_even_units(fixed_costs=9000.0, price=45.0, unit_cost=20.0)"}
  query: "what if I charge five more"
  code: var_1 = break_even_units(fixed_costs=9000.0, price=50.0, unit_cost=20.0)
- query: "Pay 3000 today, get nothing next year, then 4000 the year after. Worth it at 8 percent?"
  code: var_1 = net_present_value(rate=0.08, cash_flows=[-3000.0, 0.0, 4000.0])
- query: "Find the break-even volume for overheads of 15000, price 60 and cost 35. Should it exceed 500 units, redo it at a price of 70."
  code: |-
    var_1 = break_even_units(fixed_costs=15000.0, price=60.0, unit_cost=35.0)
    if var_1 > 500:
        temp_1 = break_even_units(fixed_costs=15000.0, price=70.0, unit_cost=35.0)
- query: "We expect to sell 300 chairs a month, each costing 50 and priced for a 40% margin. With that revenue coming in, 33,000 of total monthly outgoings and 90,000 in the bank, how long do we last?"
  code: |-
    var_1 = price_from_margin(cost=50.0, percent=40.0)
    var_2 = runway_months(cash=90000.0, monthly_spend=33000.0, monthly_income=var_1 * 300)
- query: "File my company's annual accounts"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "EOQ for demands of 1200 and 4800 a year, ordering costs 50 and 65 respectively, holding 3 in both cases"
  code: |-
    var_1 = economic_order_quantity(annual_demand=1200, order_cost=50.0, holding_cost=3.0)
    var_2 = economic_order_quantity(annual_demand=4800, order_cost=65.0, holding_cost=3.0)
- query: "add 120% on top of my cost of 3.40"
  code: var_1 = price_from_markup(cost=3.4, percent=120.0)
- query: "Take the WACC for equity 70 at 14% and debt 30 at 6%, add two percentage points for risk, and discount -500, 300, 350 with it."
  code: |-
    var_1 = cost_of_capital(equity=70.0, debt=30.0, equity_rate=0.14, debt_rate=0.06)
    var_2 = net_present_value(rate=var_1 + 0.02, cash_flows=[-500.0, 300.0, 350.0])
- query: "Only if flows of -900, 500, 600 have a positive NPV at 9%, stress them at 15% as well."
  code: |-
    var_1 = net_present_value(rate=0.09, cash_flows=[-900.0, 500.0, 600.0])
    if var_1 > 0:
        temp_1 = net_present_value(rate=0.15, cash_flows=[-900.0, 500.0, 600.0])
- messages:
  - {role: user, content: "price for a 60% margin on cost 14"}
  - {role: assistant, content: "var_1 = price_from_margin(cost=14.0, percent=60.0)"}
  context: "Result of price_from_margin: 35.0"
  query: "at that price, how many to cover 2100 of fixed costs?"
  code: var_1 = break_even_units(fixed_costs=2100.0, price=35.0, unit_cost=14.0)

tools:
- name: price_elasticity
  description: "Calculate the price elasticity of demand."
  read_only: true
  parameters:
    old_price: {type: number, required: true, description: "Price before the change."}
    new_price: {type: number, required: true, description: "Price after the change."}
    old_quantity: {type: number, required: true, description: "Quantity sold before."}
    new_quantity: {type: number, required: true, description: "Quantity sold after."}
    midpoint: {type: boolean, description: "Use the midpoint method."}
- name: break_even_units
  description: "Find how many units must be sold to cover costs."
  read_only: true
  parameters:
    fixed_costs: {type: number, required: true, description: "Total fixed costs."}
    price: {type: number, required: true, description: "Selling price per unit."}
    variable_cost: {type: number, required: true, description: "Cost per unit."}
    target_profit: {type: number, default: 0, description: "Desired profit."}
requests:
- query: "When the price rose from $4 to $4.75, sales fell from 620 to 540. What is the elasticity?"
  code: |-
    var_1 = price_elasticity(old_price=4, new_price=4.75, old_quantity=620, new_quantity=540)
- query: "We sold 90 lamps at $65 and then 128 at $52. Calculate the elasticity by the midpoint method."
  code: |-
    var_1 = price_elasticity(old_price=65, new_price=52, old_quantity=90, new_quantity=128, midpoint=True)
- query: "Each candle costs me $3.20 to make and sells for $14. With $2,700 in overhead, how many do I need to sell to break even?"
  code: |-
    var_1 = break_even_units(fixed_costs=2700, price=14, variable_cost=3.20)
- query: "How many units give a $50,000 profit with fixed costs of $180,000, a price of $95 and a variable cost of $41?"
  code: |-
    var_1 = break_even_units(fixed_costs=180000, price=95, variable_cost=41, target_profit=50000)
- query: "How sensitive are riders to fares if trips dropped to 8,100 from 8,900 when the fare went to $2.90 from $2.50?"
  code: |-
    var_1 = price_elasticity(old_price=2.50, new_price=2.90, old_quantity=8900, new_quantity=8100)
- query: "Find the break-even point for fixed costs of 1.2 million, a unit cost of 310 and a price of 499."
  code: |-
    var_1 = break_even_units(fixed_costs=1200000, price=499, variable_cost=310)
- query: "With fixed costs of $9,000 and a unit cost of $6, find the break-even volume at prices of $10, $12 and $15."
  code: |-
    var_1 = break_even_units(fixed_costs=9000, price=10, variable_cost=6)
    var_2 = break_even_units(fixed_costs=9000, price=12, variable_cost=6)
    var_3 = break_even_units(fixed_costs=9000, price=15, variable_cost=6)
- query: "Priya runs a taco truck with fixed costs of $4,400 a month. She raised her price from $3 to $3.50, and monthly sales went from 5,200 to 4,700. Each taco costs her $1.10. What is the elasticity, and what is her break-even volume at the new price?"
  code: |-
    var_1 = price_elasticity(old_price=3, new_price=3.50, old_quantity=5200, new_quantity=4700)
    var_2 = break_even_units(fixed_costs=4400, price=3.50, variable_cost=1.10)
- query: "A price cut from 30 to 24 lifted sales from 200 to 275 in Denver and from 340 to 380 in Tulsa. Get the elasticity for each city."
  code: |-
    var_1 = price_elasticity(old_price=30, new_price=24, old_quantity=200, new_quantity=275)
    var_2 = price_elasticity(old_price=30, new_price=24, old_quantity=340, new_quantity=380)
- query: "At a price of 80, give me break-even units for fixed costs of 20,000 or 35,000 combined with unit costs of 45 or 30."
  code: |-
    var_1 = break_even_units(fixed_costs=20000, price=80, variable_cost=45)
    var_2 = break_even_units(fixed_costs=20000, price=80, variable_cost=30)
    var_3 = break_even_units(fixed_costs=35000, price=80, variable_cost=45)
    var_4 = break_even_units(fixed_costs=35000, price=80, variable_cost=30)
- query: "How many $25 shirts costing $9 each must I sell to earn $1,000, and to earn $5,000, if my fixed costs are $1,600?"
  code: |-
    var_1 = break_even_units(fixed_costs=1600, price=25, variable_cost=9, target_profit=1000)
    var_2 = break_even_units(fixed_costs=1600, price=25, variable_cost=9, target_profit=5000)
- query: "What was the unemployment rate in Ohio last month?"
  code: "#Unanswerable_Invalid_Query_Error"

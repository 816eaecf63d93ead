tools:
- name: econ.demand_elasticity
  description: Price elasticity of demand between two observations.
  parameters:
    old_price: {type: number, required: true, description: "The price before the change."}
    new_price: {type: number, required: true, description: "The price after the change."}
    old_quantity: {type: integer, required: true, description: "The units sold before the change."}
    new_quantity: {type: integer, required: true, description: "The units sold after the change."}
    midpoint: {type: boolean, default: false, description: "Whether to use the midpoint (arc) method."}
- name: econ.break_even_units
  description: The number of units that must be sold to cover all costs.
  parameters:
    fixed_costs: {type: integer, required: true, description: "The costs that do not depend on output."}
    unit_price: {type: number, required: true, description: "The selling price of one unit."}
    unit_cost: {type: number, required: true, description: "The variable cost of one unit."}
    target_profit: {type: integer, description: "A profit to be earned on top. It is 0 by default."}
requests:
- query: "Each candle costs me 3.20 to make and sells for 9. The stall is 450. How many until I stop losing money?"
  code: var_1 = econ.break_even_units(fixed_costs=450, unit_price=9.0, unit_cost=3.2)
- query: "A cinema sold 800 tickets a week at 10 dollars, and 680 after going up to 12. Its rent and wages come to 5000 a week, and each visitor costs it 4 dollars in film hire. Find the elasticity of demand, then the break-even attendance at the new price."
  code: |-
    var_1 = econ.demand_elasticity(old_price=10.0, new_price=12.0, old_quantity=800, new_quantity=680)
    var_2 = econ.break_even_units(fixed_costs=5000, unit_price=12.0, unit_cost=4.0)
- query: "Demand is Q = 90 - 2P and supply is Q = 3P. What's the consumer surplus?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Sales rose from 150 to 210 when we cut the price to 4.5 from 6. Arc elasticity?"
  code: var_1 = econ.demand_elasticity(old_price=6.0, new_price=4.5, old_quantity=150, new_quantity=210, midpoint=True)
- query: "Overheads 24k, 11 per unit to produce. Break-even if we charge 19, 24 or 29?"
  code: |-
    var_1 = econ.break_even_units(fixed_costs=24000, unit_price=19.0, unit_cost=11.0)
    var_2 = econ.break_even_units(fixed_costs=24000, unit_price=24.0, unit_cost=11.0)
    var_3 = econ.break_even_units(fixed_costs=24000, unit_price=29.0, unit_cost=11.0)
- query: "What did a loaf of bread cost in 1975?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The bus fare went from 2 to 2.5. Student trips fell from 900 to 600, commuter trips from 3000 to 2850. How price sensitive is each group?"
  code: |-
    var_1 = econ.demand_elasticity(old_price=2.0, new_price=2.5, old_quantity=900, new_quantity=600)
    var_2 = econ.demand_elasticity(old_price=2.0, new_price=2.5, old_quantity=3000, new_quantity=2850)
- query: "To clear 2000 for the charity, how many shirts at 15 must we sell? Printing is 6.5 a shirt and the design fee 300."
  code: var_1 = econ.break_even_units(fixed_costs=300, unit_price=15.0, unit_cost=6.5, target_profit=2000)
- query: "Option one is a machine for 8000 with parts at 1.5 each. Option two is hand tools for 900 with parts at 5.25. We sell at 12 either way. Break-even for both."
  code: |-
    var_1 = econ.break_even_units(fixed_costs=8000, unit_price=12.0, unit_cost=1.5)
    var_2 = econ.break_even_units(fixed_costs=900, unit_price=12.0, unit_cost=5.25)
- query: "Depreciate an oven bought for 7000 over 5 years."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PED: P 40 -> 44, Q 1000 -> 970"
  code: var_1 = econ.demand_elasticity(old_price=40.0, new_price=44.0, old_quantity=1000, new_quantity=970)
- query: "Using midpoints, find the elasticity when tea goes from 3 to 4 and cups from 120 to 90, and then for the move back again."
  code: |-
    var_1 = econ.demand_elasticity(old_price=3.0, new_price=4.0, old_quantity=120, new_quantity=90, midpoint=True)
    var_2 = econ.demand_elasticity(old_price=4.0, new_price=3.0, old_quantity=90, new_quantity=120, midpoint=True)

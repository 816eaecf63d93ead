tools:
- name: depreciation_schedule
  description: "Calculate the yearly depreciation of an asset."
  parameters:
    cost: {type: number, required: true, description: "Purchase cost."}
    useful_life: {type: integer, required: true, description: "Useful life in years."}
    salvage_value: {type: number, default: 0, description: "Value at the end of its life."}
    method: {type: string, enum: ["straight_line", "double_declining", "sum_of_years"], default: "straight_line", description: "Depreciation method."}
requests:
- query: "Create a depreciation schedule for a $46,000 van with a life of 7 years."
  code: |-
    var_1 = depreciation_schedule(cost=46000, useful_life=7)
- query: "We paid $128,500 for a lathe that should sell for $9,000 after 12 years. How much do we write off each year?"
  code: |-
    var_1 = depreciation_schedule(cost=128500, useful_life=12, salvage_value=9000)
- query: "Depreciate a $3,199 laptop over four years using double declining balance."
  code: |-
    var_1 = depreciation_schedule(cost=3199, useful_life=4, method="double_declining")
- query: "Using the sum-of-the-years' digits, calculate depreciation for a cost of 75,000, a residual value of 5,000 and a 10-year life."
  code: |-
    var_1 = depreciation_schedule(cost=75000, useful_life=10, salvage_value=5000, method="sum_of_years")
- query: "What is the straight-line depreciation on $18,750 of office furniture over 8 years?"
  code: |-
    var_1 = depreciation_schedule(cost=18750, useful_life=8, method="straight_line")
- query: "Show all three depreciation methods for a $60,000 forklift with a 6-year life and $6,000 salvage."
  code: |-
    var_1 = depreciation_schedule(cost=60000, useful_life=6, salvage_value=6000, method="straight_line")
    var_2 = depreciation_schedule(cost=60000, useful_life=6, salvage_value=6000, method="double_declining")
    var_3 = depreciation_schedule(cost=60000, useful_life=6, salvage_value=6000, method="sum_of_years")
- query: "Our farm made three purchases this spring. The tractor cost $92,000 and should last 15 years. The baler cost $31,000 and should last 10. The pickup cost $48,000 and will be worth $12,000 after 5 years. Please prepare the depreciation for each."
  code: |-
    var_1 = depreciation_schedule(cost=92000, useful_life=15)
    var_2 = depreciation_schedule(cost=31000, useful_life=10)
    var_3 = depreciation_schedule(cost=48000, useful_life=5, salvage_value=12000)
- query: "Depreciate a $22,000 server over 3 years and over 5 years."
  code: |-
    var_1 = depreciation_schedule(cost=22000, useful_life=3)
    var_2 = depreciation_schedule(cost=22000, useful_life=5)
- query: "Assets costing 14,000 and 27,500 have salvage values of 1,000 and 2,500, respectively. Apply double declining balance over 9 years."
  code: |-
    var_1 = depreciation_schedule(cost=14000, useful_life=9, salvage_value=1000, method="double_declining")
    var_2 = depreciation_schedule(cost=27500, useful_life=9, salvage_value=2500, method="double_declining")
- query: "For a $250,000 crane, try lives of 20 and 25 years with salvage values of $10,000 and $30,000 in every combination."
  code: |-
    var_1 = depreciation_schedule(cost=250000, useful_life=20, salvage_value=10000)
    var_2 = depreciation_schedule(cost=250000, useful_life=20, salvage_value=30000)
    var_3 = depreciation_schedule(cost=250000, useful_life=25, salvage_value=10000)
    var_4 = depreciation_schedule(cost=250000, useful_life=25, salvage_value=30000)
- query: "Calculate the payroll tax on a salary of $64,000."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Will it snow in Boise this weekend?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: breakEvenUnits
  description: Compute how many units a business must sell to cover its costs.
  parameters:
    fixedCosts: {type: number, required: true, description: The costs that do not depend on sales.}
    unitPrice: {type: number, required: true, description: The price at which one unit is sold.}
    unitCost: {type: number, required: true, description: The cost of making one unit.}
    targetProfit: {type: number, default: 0, description: A profit to be earned on top of the costs.}
    commissionRate: {type: number, description: "The share of each sale that a marketplace keeps, from 0 to 1."}
requests:
- query: "Candles cost me 3.2 to make and go for 11. The stall is 450 a month. How many before I stop losing money?"
  code: var_1 = breakEvenUnits(fixedCosts=450.0, unitPrice=11.0, unitCost=3.2)
- query: "We've sunk 18,000 into design and tooling for our 2-person tent, and each one costs 64 to sew. Marketing suggests prices of 129, 149 or 189. How many must we shift at each to get our money back?"
  code: |-
    var_1 = breakEvenUnits(fixedCosts=18000.0, unitPrice=129.0, unitCost=64.0)
    var_2 = breakEvenUnits(fixedCosts=18000.0, unitPrice=149.0, unitCost=64.0)
    var_3 = breakEvenUnits(fixedCosts=18000.0, unitPrice=189.0, unitCost=64.0)
- query: "With fixed costs of 5000 and a unit cost of 8, what price should I charge to break even on 700 units?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My cookbook sells for 24, costs 7.5 a copy and took 6,200 to produce. I could sell from my own site, or through a platform that takes 15%. What's the break-even each way?"
  code: |-
    var_1 = breakEvenUnits(fixedCosts=6200.0, unitPrice=24.0, unitCost=7.5)
    var_2 = breakEvenUnits(fixedCosts=6200.0, unitPrice=24.0, unitCost=7.5, commissionRate=0.15)
- query: "want to clear 30k. overheads 52k, sell at 9.5, make at 2.75, the app keeps 12%. volume?"
  code: var_1 = breakEvenUnits(fixedCosts=52000.0, unitPrice=9.5, unitCost=2.75, targetProfit=30000.0, commissionRate=0.12)
- query: What's the tallest waterfall in Africa?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A firm may use a manual or an automated line, with fixed costs of 40,000 and 115,000 and variable costs of 22 and 13 respectively. The product sells for 35. Find the output at which each earns 10,000."
  code: |-
    var_1 = breakEvenUnits(fixedCosts=40000.0, unitPrice=35.0, unitCost=22.0, targetProfit=10000.0)
    var_2 = breakEvenUnits(fixedCosts=115000.0, unitPrice=35.0, unitCost=13.0, targetProfit=10000.0)
- query: "Bagels sell at 4 and cost me 1.1 each. When do I break even?"
  code: |-
    var_1 = ask_user(question="What are the fixed costs?")
    var_2 = breakEvenUnits(fixedCosts=var_1, unitPrice=4.0, unitCost=1.1)
- query: "The charity dinner has a hall at 1,500, meals at 28 a head and tickets at 70. How many guests do we need to raise 2,000, and how many to raise 5,000?"
  code: |-
    var_1 = breakEvenUnits(fixedCosts=1500.0, unitPrice=70.0, unitCost=28.0, targetProfit=2000.0)
    var_2 = breakEvenUnits(fixedCosts=1500.0, unitPrice=70.0, unitCost=28.0, targetProfit=5000.0)
- query: "How much demand will there be for a 45 lamp that costs 19 to make?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rent is 900 and insurance 150. A haircut brings in 32 and uses 4 in supplies. How many cuts cover that?"
  code: var_1 = breakEvenUnits(fixedCosts=1050.0, unitPrice=32.0, unitCost=4.0)
- query: "Cocoa prices are jumping, so a bar may cost us 1.4 or 1.9, and we might charge 4 or 4.5. With overheads of 7,800, show the break-even for both prices at the lower cost and then at the higher."
  code: |-
    var_1 = breakEvenUnits(fixedCosts=7800.0, unitPrice=4.0, unitCost=1.4)
    var_2 = breakEvenUnits(fixedCosts=7800.0, unitPrice=4.5, unitCost=1.4)
    var_3 = breakEvenUnits(fixedCosts=7800.0, unitPrice=4.0, unitCost=1.9)
    var_4 = breakEvenUnits(fixedCosts=7800.0, unitPrice=4.5, unitCost=1.9)

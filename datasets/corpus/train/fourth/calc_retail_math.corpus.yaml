tools:
- name: sale_price
  description: "Calculate a price after a discount."
  read_only: true
  parameters:
    price: {type: number, required: true, description: "Original price."}
    discount: {type: number, required: true, description: "Discount in percent."}
    tax_rate: {type: number, description: "Sales tax in percent."}
- name: profit_margin
  description: "Calculate the profit margin."
  read_only: true
  parameters:
    revenue: {type: number, required: true, description: "Sales revenue."}
    cost: {type: number, required: true, description: "Cost of goods."}
- name: economic_order_quantity
  description: "Find the order size that minimizes inventory cost."
  read_only: true
  parameters:
    annual_demand: {type: integer, required: true, description: "Units sold per year."}
    order_cost: {type: number, required: true, description: "Cost of placing an order."}
    holding_cost: {type: number, required: true, description: "Yearly cost of storing a unit."}
requests:
- query: "How much is a $149.99 jacket at 35% off?"
  code: |-
    var_1 = sale_price(price=149.99, discount=35)
- query: "With 8.875% sales tax, what do I pay for a $620 sofa marked down by a quarter?"
  code: |-
    var_1 = sale_price(price=620, discount=25, tax_rate=8.875)
- query: "A mug costs me $4.15 and I sell it for $13. What is my margin?"
  code: |-
    var_1 = profit_margin(revenue=13, cost=4.15)
- query: "Calculate the profit margin on revenue of $782,400 with costs of $511,900."
  code: |-
    var_1 = profit_margin(revenue=782400, cost=511900)
- query: "We sell 14,000 filters a year. Storage is $1.60 per filter and each order costs $85. How many should we order at a time?"
  code: |-
    var_1 = economic_order_quantity(annual_demand=14000, order_cost=85, holding_cost=1.60)
- query: "Find the EOQ for demand 3600, ordering cost 42 and holding cost 7.5."
  code: |-
    var_1 = economic_order_quantity(annual_demand=3600, order_cost=42, holding_cost=7.5)
- query: "Take 20% off each of $18, $44.50 and $129."
  code: |-
    var_1 = sale_price(price=18, discount=20)
    var_2 = sale_price(price=44.50, discount=20)
    var_3 = sale_price(price=129, discount=20)
- query: "I run a bike shop. Helmets cost me $22 and sell for $55. I move 900 a year, paying $30 per order and $3 per helmet for storage. Find my margin, my best order size and the helmet's price in a 15% off sale."
  code: |-
    var_1 = profit_margin(revenue=55, cost=22)
    var_2 = economic_order_quantity(annual_demand=900, order_cost=30, holding_cost=3)
    var_3 = sale_price(price=55, discount=15)
- query: "Our quarters had revenues of 90,000 and 104,000 and costs of 61,000 and 77,000, respectively. What were the margins?"
  code: |-
    var_1 = profit_margin(revenue=90000, cost=61000)
    var_2 = profit_margin(revenue=104000, cost=77000)
- query: "Price items of $80 and $200 at both 10% and 40% off, with 6% tax."
  code: |-
    var_1 = sale_price(price=80, discount=10, tax_rate=6)
    var_2 = sale_price(price=80, discount=40, tax_rate=6)
    var_3 = sale_price(price=200, discount=10, tax_rate=6)
    var_4 = sale_price(price=200, discount=40, tax_rate=6)
- query: "With a $50 order cost and $2 holding cost, get the order quantity for demands of 5,000 and 12,500."
  code: |-
    var_1 = economic_order_quantity(annual_demand=5000, order_cost=50, holding_cost=2)
    var_2 = economic_order_quantity(annual_demand=12500, order_cost=50, holding_cost=2)
- query: "How many blue sweaters do we have in stock?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: retail.salePrice
  description: Apply one or more successive percentage discounts to a price.
  parameters:
    listPrice: {type: number, required: true, description: "The price before any reduction."}
    discounts: {type: "list[integer]", required: true, description: "The percentages taken off, in the order they apply."}
    salesTax: {type: number, description: "A tax percentage to add at the end. No tax by default."}
- name: retail.unitPrice
  description: Find the price per kilogram, liter or piece of a package.
  parameters:
    price: {type: number, required: true, description: "The price of the package."}
    quantity: {type: integer, required: true, description: "The contents of the package."}
    unit: {enum: [g, ml, piece], required: true, description: "The unit in which the contents are counted."}
- name: retail.instalments
  description: Find the monthly payment when a purchase is spread over time.
  parameters:
    price: {type: number, required: true, description: "The cash price."}
    months: {type: integer, required: true, description: "The number of monthly payments."}
    apr: {type: number, default: 0.0, description: "The annual interest in percent."}
    deposit: {type: number, description: "The amount paid up front."}
requests:
- query: "Coat's 140, marked 30% off, and my card takes another 10 off that in percent. What do I pay?"
  code: var_1 = retail.salePrice(listPrice=140.0, discounts=[30, 10])
- query: "I'm standing in aisle 6 staring at rice. The little bag is 500 g for 1.45, the middle one 2 kg for 4.99, and there's a 5 kg sack at 13.50 that claims to be best value. Is it?"
  code: |-
    var_1 = retail.unitPrice(price=1.45, quantity=500, unit="g")
    var_2 = retail.unitPrice(price=4.99, quantity=2000, unit="g")
    var_3 = retail.unitPrice(price=13.5, quantity=5000, unit="g")
- query: "Which supermarket has the cheapest nappies this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "899 sofa, 100 down, two years at 12.9%. monthly?"
  code: var_1 = retail.instalments(price=899.0, months=24, apr=12.9, deposit=100.0)
- query: "Everything's 25% off and tax here is 8.25%. Ring up the 64 dollar boots and the 18.99 scarf separately."
  code: |-
    var_1 = retail.salePrice(listPrice=64.0, discounts=[25], salesTax=8.25)
    var_2 = retail.salePrice(listPrice=18.99, discounts=[25], salesTax=8.25)
- query: "Is the code SPRING20 still valid?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The 1200 laptop can be had with 5% off for cash, or over 18 months at 6.5% APR. Show me the cash price and the monthly figure."
  code: |-
    var_1 = retail.salePrice(listPrice=1200.0, discounts=[5])
    var_2 = retail.instalments(price=1200.0, months=18, apr=6.5)
- query: "42 dishwasher tabs for 9.80, what's one cost"
  code: var_1 = retail.unitPrice(price=9.8, quantity=42, unit="piece")
- query: "Spread a 540 phone over 6 months, or over 12?"
  code: |-
    var_1 = retail.instalments(price=540.0, months=6)
    var_2 = retail.instalments(price=540.0, months=12)
- query: "I paid 63 after a 30% discount. What was the original price?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What does a 75 ml perfume at 88 work out to by the litre?"
  code: var_1 = retail.unitPrice(price=88.0, quantity=75, unit="ml")
- query: "On a 250 jacket, is 20% and then 20% again the same as a straight 40%?"
  code: |-
    var_1 = retail.salePrice(listPrice=250.0, discounts=[20, 20])
    var_2 = retail.salePrice(listPrice=250.0, discounts=[40])

tools:
- name: econ.price_elasticity
  description: Measure how strongly sales respond to a change in price.
  parameters:
    prices: {type: array, items: {type: number}, required: true, description: The old price and the new price in that order.}
    quantities: {type: array, items: {type: integer}, required: true, description: The units sold at the old price and at the new price in that order.}
    midpoint: {type: boolean, description: Whether to use the arc formula instead of the starting point as the base.}
- name: econ.gini
  description: Measure how unequally income is spread over a group.
  parameters:
    incomes: {type: array, items: {type: number}, required: true, description: The income of each member.}
    plot_lorenz: {type: boolean, description: Whether to draw the Lorenz curve.}
requests:
- query: "We now sell 410 coffees at 3.4, down from 480 when they were 3. How elastic is that?"
  code: var_1 = econ.price_elasticity(prices=[3.0, 3.4], quantities=[480, 410])
- query: "The ferry put its fare up from 12 to 15 on the 1st of March. Commuter trips fell from 2,200 to 2,090, and tourist trips from 900 to 610. Work out the arc elasticity for each group."
  code: |-
    var_1 = econ.price_elasticity(prices=[12.0, 15.0], quantities=[2200, 2090], midpoint=True)
    var_2 = econ.price_elasticity(prices=[12.0, 15.0], quantities=[900, 610], midpoint=True)
- query: "What's the median of the incomes 21, 34, 38, 55 and 140?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Five households earn 8.5, 19, 31, 52 and 160 before tax, and 17, 22, 29, 43 and 104 after. How unequal are they before and after? Draw both curves."
  code: |-
    var_1 = econ.gini(incomes=[8.5, 19.0, 31.0, 52.0, 160.0], plot_lorenz=True)
    var_2 = econ.gini(incomes=[17.0, 22.0, 29.0, 43.0, 104.0], plot_lorenz=True)
- query: Three clerks make 30 each and the boss 210. How lopsided is the pay?
  code: var_1 = econ.gini(incomes=[30.0, 30.0, 30.0, 210.0])
- query: "When the price went from 5 to 6, sales went from 100 to 80. What was our advertising worth?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My teacher and the textbook get different answers for a cut from 20 to 16 that lifts demand from 50 to 70. Do it with the midpoint method and without."
  code: |-
    var_1 = econ.price_elasticity(prices=[20.0, 16.0], quantities=[50, 70], midpoint=True)
    var_2 = econ.price_elasticity(prices=[20.0, 16.0], quantities=[50, 70], midpoint=False)
- query: Compute the Gini coefficient for our village.
  code: |-
    var_1 = ask_user(question="What are the incomes?")
    var_2 = econ.gini(incomes=var_1)
- query: "The mock exam has two sums. One is the inequality of the wages 12.5, 14, 18.5 and 45. The other is the responsiveness of bread, which went from 1.1 to 1.3 while loaves sold went from 700 to 680."
  code: |-
    var_1 = econ.gini(incomes=[12.5, 14.0, 18.5, 45.0])
    var_2 = econ.price_elasticity(prices=[1.1, 1.3], quantities=[700, 680])
- query: How do I whistle with two fingers?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We halved the app's price from 8, and downloads tripled from 1,500. Elasticity?"
  code: var_1 = econ.price_elasticity(prices=[8.0, 4.0], quantities=[1500, 4500])
- query: "Our Lyon, Graz and Cork offices pay [41, 44, 90], [38, 39, 42] and [35, 60, 61] thousand. Measure the inequality in each, with a graph for Lyon."
  code: |-
    var_1 = econ.gini(incomes=[41.0, 44.0, 90.0], plot_lorenz=True)
    var_2 = econ.gini(incomes=[38.0, 39.0, 42.0])
    var_3 = econ.gini(incomes=[35.0, 60.0, 61.0])

tools:
- name: econ.gdp_expenditure
  description: "Calculate GDP from its spending components."
  parameters:
    consumption: {type: number, required: true, description: "Consumer spending in billions."}
    investment: {type: number, required: true, description: "Investment in billions."}
    government: {type: number, required: true, description: "Government spending in billions."}
    net_exports: {type: number, default: 0, description: "Exports minus imports in billions."}
- name: econ.gini
  description: "Calculate the Gini coefficient."
  parameters:
    incomes: {type: "list[number]", required: true, description: "Household incomes."}
- name: econ.adjust_for_inflation
  description: "Express an amount in another year's money."
  parameters:
    amount: {type: number, required: true, description: "The amount."}
    from_year: {type: integer, required: true, description: "Original year."}
    to_year: {type: integer, required: true, description: "Target year."}
    country: {type: string, default: "US", description: "Two-letter country code."}
requests:
- query: "Calculate GDP with consumption of 640 billion, investment of 180 billion and government spending of 215 billion."
  code: |-
    var_1 = econ.gdp_expenditure(consumption=640, investment=180, government=215)
- query: "Government buys 90 billion, households spend 310 billion, firms invest 75 billion, and there is a trade deficit of 12 billion. What is total output?"
  code: |-
    var_1 = econ.gdp_expenditure(consumption=310, investment=75, government=90, net_exports=-12)
- query: "How unequal are incomes of 18,000, 26,500, 41,000 and 230,000?"
  code: |-
    var_1 = econ.gini(incomes=[18000, 26500, 41000, 230000])
- query: "What would a salary of 9,500 in 1972 be worth in 2020?"
  code: |-
    var_1 = econ.adjust_for_inflation(amount=9500, from_year=1972, to_year=2020)
- query: "Adjust 1,200 from 1995 to 2022 using Canadian inflation."
  code: |-
    var_1 = econ.adjust_for_inflation(amount=1200, from_year=1995, to_year=2022, country="CA")
- query: "In 1985 terms, how much is 50,000 yen from 2015 in Japan?"
  code: |-
    var_1 = econ.adjust_for_inflation(amount=50000, from_year=2015, to_year=1985, country="JP")
- query: "Convert 100 from each of 1950, 1975 and 2000 into 2024 money."
  code: |-
    var_1 = econ.adjust_for_inflation(amount=100, from_year=1950, to_year=2024)
    var_2 = econ.adjust_for_inflation(amount=100, from_year=1975, to_year=2024)
    var_3 = econ.adjust_for_inflation(amount=100, from_year=2000, to_year=2024)
- query: "Get the Gini coefficient before taxes, [12, 35, 60, 190], and after taxes, [19, 34, 52, 135]."
  code: |-
    var_1 = econ.gini(incomes=[12, 35, 60, 190])
    var_2 = econ.gini(incomes=[19, 34, 52, 135])
- query: "Our class invented a country for a project. Its people consume 48 billion, invest 14 billion, and its government spends 17 billion. Net exports are 3 billion. Its four regions have incomes of 21, 24, 38 and 66. Find its GDP and Gini coefficient."
  code: |-
    var_1 = econ.gdp_expenditure(consumption=48, investment=14, government=17, net_exports=3)
    var_2 = econ.gini(incomes=[21, 24, 38, 66])
- query: "Adjust 2,000 from 2005 to 2023 for Germany, Mexico and Australia."
  code: |-
    var_1 = econ.adjust_for_inflation(amount=2000, from_year=2005, to_year=2023, country="DE")
    var_2 = econ.adjust_for_inflation(amount=2000, from_year=2005, to_year=2023, country="MX")
    var_3 = econ.adjust_for_inflation(amount=2000, from_year=2005, to_year=2023, country="AU")
- query: "Holding consumption at 500 and investment at 120, compute GDP for government spending of 140 and 185."
  code: |-
    var_1 = econ.gdp_expenditure(consumption=500, investment=120, government=140)
    var_2 = econ.gdp_expenditure(consumption=500, investment=120, government=185)
- query: "Who is the current chair of the Federal Reserve?"
  code: "#Unanswerable_Invalid_Query_Error"

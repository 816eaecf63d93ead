tools:
- name: economy.inflation_adjust
  description: Restate a sum of money in the prices of another year.
  parameters:
    amount: {type: number, required: true, description: The sum in the money of the original year.}
    currency: {type: string, required: true, description: "The ISO code of the currency, e.g. SEK."}
    from_year: {type: integer, required: true, description: The year in which the sum was paid.}
    to_year: {type: integer, description: The year whose prices are wanted; the present is used if left out.}
    index: {enum: [consumer_prices, wages, gdp_deflator], description: The series by which the sum is scaled.}
requests:
- query: "My grandparents paid £2,400 for their house in 1961. What's that in today's money?"
  code: var_1 = economy.inflation_adjust(amount=2400.0, currency="GBP", from_year=1961)
- query: "For a piece on the rising cost of a night out, put these US cinema tickets into 2020 dollars: 0.25 in 1935, 1.55 in 1970 and 4.22 in 1990."
  code: |-
    var_1 = economy.inflation_adjust(amount=0.25, currency="USD", from_year=1935, to_year=2020)
    var_2 = economy.inflation_adjust(amount=1.55, currency="USD", from_year=1970, to_year=2020)
    var_3 = economy.inflation_adjust(amount=4.22, currency="USD", from_year=1990, to_year=2020)
- query: How many Swiss francs did 500 US dollars buy in 1975?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Historians disagree on how to value Mr Darcy's 10,000 pounds a year from 1813. Show me the modern figure by shop prices and also by earnings."
  code: |-
    var_1 = economy.inflation_adjust(amount=10000.0, currency="GBP", from_year=1813, index="consumer_prices")
    var_2 = economy.inflation_adjust(amount=10000.0, currency="GBP", from_year=1813, index="wages")
- query: "3 million yen of 2015 in 1980 terms, GDP deflator"
  code: var_1 = economy.inflation_adjust(amount=3000000.0, currency="JPY", from_year=2015, to_year=1980, index="gdp_deflator")
- query: What was the central bank's interest rate on the Canadian dollar from 1981 to 1985?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The scholarship has been stuck at 5,000 Australian dollars since 1988, and the 9 trustees need convincing. What should it have been in 2000, in 2010 and in 2023 to keep its value?"
  code: |-
    var_1 = economy.inflation_adjust(amount=5000.0, currency="AUD", from_year=1988, to_year=2000)
    var_2 = economy.inflation_adjust(amount=5000.0, currency="AUD", from_year=1988, to_year=2010)
    var_3 = economy.inflation_adjust(amount=5000.0, currency="AUD", from_year=1988, to_year=2023)
- query: My first pay packet was 900 Danish kroner. What would that be worth now?
  code: |-
    var_1 = ask_user(question="What is the year in which the sum was paid?")
    var_2 = economy.inflation_adjust(amount=900.0, currency="DKK", from_year=var_1)
- query: "Two cousins started work in 1994, earning 8,000 Indian rupees and 3,500 South African rand respectively. Bring both up to date in line with pay levels."
  code: |-
    var_1 = economy.inflation_adjust(amount=8000.0, currency="INR", from_year=1994, index="wages")
    var_2 = economy.inflation_adjust(amount=3500.0, currency="ZAR", from_year=1994, index="wages")
- query: How many strings does a sitar have?
  code: "#Unanswerable_Invalid_Query_Error"
- query: What does a hundred euros from 2002 equal in 2024 prices?
  code: var_1 = economy.inflation_adjust(amount=100.0, currency="EUR", from_year=2002, to_year=2024)
- query: "The town's archive shows that the bridge cost 85,000 NOK in 1924 and the school 410,000 NOK in 1952. Give the bridge at present prices, but the school at those of 1999, when it was rebuilt."
  code: |-
    var_1 = economy.inflation_adjust(amount=85000.0, currency="NOK", from_year=1924)
    var_2 = economy.inflation_adjust(amount=410000.0, currency="NOK", from_year=1952, to_year=1999)

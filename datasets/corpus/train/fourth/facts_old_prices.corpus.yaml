tools:
- name: historical_price
  description: "Look up what a good cost in a past year."
  parameters:
    item: {type: string, required: true, description: "The good or service."}
    year: {type: integer, required: true, description: "The year."}
    country: {type: string, description: "Default is United States."}
- name: adjust_for_inflation
  description: "Convert an amount of money between two years."
  parameters:
    amount: {type: number, required: true, description: "The amount."}
    from_year: {type: integer, required: true, description: "The original year."}
    to_year: {type: integer, description: "Defaults to the current year."}
    currency: {type: string, description: "The ISO 4217 code. Default is USD."}
requests:
- query: "How much did people pay for gasoline in 1962?"
  code: |-
    var_1 = historical_price(item="gasoline", year=1962)
- query: "My grandfather earned $3,150 in 1951. What would that be now?"
  code: |-
    var_1 = adjust_for_inflation(amount=3150, from_year=1951, currency="USD")
- query: "Was bread expensive in France in 1789?"
  code: |-
    var_1 = historical_price(item="bread", year=1789, country="France")
- query: "What is 500 British pounds from 1813 in 2020 money?"
  code: |-
    var_1 = adjust_for_inflation(amount=500, from_year=1813, to_year=2020, currency="GBP")
- query: "What did a movie ticket set you back in 1939?"
  code: |-
    var_1 = historical_price(item="movie ticket", year=1939)
- query: "Adjust 12.75 for inflation from 1974 to 1999."
  code: |-
    var_1 = adjust_for_inflation(amount=12.75, from_year=1974, to_year=1999)
- query: "What did milk cost the year I was born?"
  code: |-
    var_1 = ask_user(question="What is the year?")
    var_2 = historical_price(item="milk", year=var_1)
- query: "Look up the price of coffee and of sugar in 1930, 1960 and 1990."
  code: |-
    var_1 = historical_price(item="coffee", year=1930)
    var_2 = historical_price(item="coffee", year=1960)
    var_3 = historical_price(item="coffee", year=1990)
    var_4 = historical_price(item="sugar", year=1930)
    var_5 = historical_price(item="sugar", year=1960)
    var_6 = historical_price(item="sugar", year=1990)
- query: "My story is set in Canada in 1925. I need to know what a bicycle cost there. I need the same for a newspaper. My hero inherits 2,000 Canadian dollars that year, so tell me what that is worth today."
  code: |-
    var_1 = historical_price(item="bicycle", year=1925, country="Canada")
    var_2 = historical_price(item="newspaper", year=1925, country="Canada")
    var_3 = adjust_for_inflation(amount=2000, from_year=1925, currency="CAD")
- query: "Which was the better salary, 18000 in 1980 or 42000 in 2005? Bring both to 2024."
  code: |-
    var_1 = adjust_for_inflation(amount=18000, from_year=1980, to_year=2024)
    var_2 = adjust_for_inflation(amount=42000, from_year=2005, to_year=2024)
- query: "What did rice cost in Japan and in India in 1970?"
  code: |-
    var_1 = historical_price(item="rice", year=1970, country="Japan")
    var_2 = historical_price(item="rice", year=1970, country="India")
- query: "Apply a discount code to my order."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: prices.adjust_for_inflation
  description: Express a sum of money from one year in the purchasing power of another year.
  read_only: true
  parameters:
    amount: {type: number, required: true, description: "The original sum."}
    from_year: {type: integer, required: true, description: "The year the sum belongs to."}
    to_year: {type: integer, description: "The year to express it in. The present year is used by default."}
    currency: {type: string, description: "The three-letter currency code. The default is USD."}
requests:
- query: "Grandpa paid 3,200 pounds for his house in 1961. What's that in today's money?"
  code: var_1 = prices.adjust_for_inflation(amount=3200.0, from_year=1961, currency="GBP")
- query: "I've had three salaries in my 25 years in Toronto, all in Canadian dollars. I started on 38,000 in 1999, moved to 61,000 in 2008 and reached 74,000 in 2017. Put them all in 2024 terms so that I can see whether I really got richer."
  code: |-
    var_1 = prices.adjust_for_inflation(amount=38000.0, from_year=1999, to_year=2024, currency="CAD")
    var_2 = prices.adjust_for_inflation(amount=61000.0, from_year=2008, to_year=2024, currency="CAD")
    var_3 = prices.adjust_for_inflation(amount=74000.0, from_year=2017, to_year=2024, currency="CAD")
- query: "How many yen did 100 dollars buy in 1985?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "a 0.35 movie ticket in 1940 would be how much now"
  code: var_1 = prices.adjust_for_inflation(amount=0.35, from_year=1940)
- query: "What does 1000 from 1995 equal now, in Swiss francs and in Indian rupees, each by its own inflation?"
  code: |-
    var_1 = prices.adjust_for_inflation(amount=1000.0, from_year=1995, currency="CHF")
    var_2 = prices.adjust_for_inflation(amount=1000.0, from_year=1995, currency="INR")
- query: "What would 500 invested in the S&P in 1990 be worth today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Take 50 from 2020 back to 1970 prices, and to 1930 prices."
  code: |-
    var_1 = prices.adjust_for_inflation(amount=50.0, from_year=2020, to_year=1970)
    var_2 = prices.adjust_for_inflation(amount=50.0, from_year=2020, to_year=1930)
- query: "In 2010 kronor, how large was a Swedish fine of 750 imposed in 1982?"
  code: var_1 = prices.adjust_for_inflation(amount=750.0, from_year=1982, to_year=2010, currency="SEK")
- query: "In the novel, set in 1922, the rent is 80 a month and the car costs 2,400. Modern equivalents?"
  code: |-
    var_1 = prices.adjust_for_inflation(amount=80.0, from_year=1922)
    var_2 = prices.adjust_for_inflation(amount=2400.0, from_year=1922)
- query: "What caused the inflation of the 1970s?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I set my fee at 65 euros ten years ago. What should it be to have kept up with prices?"
  context: "Today is Friday 2025-09-05."
  code: var_1 = prices.adjust_for_inflation(amount=65.0, from_year=2015, currency="EUR")
- query: "Which budget was really bigger, 11 million in 1977 or 63 million in 1993? Use 2000 as the base."
  code: |-
    var_1 = prices.adjust_for_inflation(amount=11000000.0, from_year=1977, to_year=2000)
    var_2 = prices.adjust_for_inflation(amount=63000000.0, from_year=1993, to_year=2000)

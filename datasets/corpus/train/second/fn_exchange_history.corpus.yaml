tools:
- name: fx.convert
  description: Convert a sum between two currencies at the rate of a given day.
  read_only: true
  parameters:
    sell: {type: string, required: true, description: "The ISO code of the currency held."}
    buy: {type: string, required: true, description: "The ISO code of the currency wanted."}
    amount: {type: number, default: 1.0, description: "The sum in the currency held."}
    on_date: {type: string, format: date, description: "The day whose rate applies. The latest rate is used if omitted."}
    fee_percent: {type: number, description: "A commission to deduct, in percent."}
requests:
- query: "How many Thai baht will 350 Australian dollars get me?"
  code: var_1 = fx.convert(sell="AUD", buy="THB", amount=350.0)
- query: "I'm doing my expenses for trip 0417, and accounts want everything in euros at the rate of the day. On 4 March 2024 I paid 1,260 zloty for a hotel, and the next day 890 Czech koruna for a train and 2,300 koruna for dinner."
  code: |-
    var_1 = fx.convert(sell="PLN", buy="EUR", amount=1260.0, on_date="2024-03-04")
    var_2 = fx.convert(sell="CZK", buy="EUR", amount=890.0, on_date="2024-03-05")
    var_3 = fx.convert(sell="CZK", buy="EUR", amount=2300.0, on_date="2024-03-05")
- query: "Will the yen strengthen against the dollar next year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pound to rand rate yesterday"
  context: "Today is Wednesday 2025-10-01."
  code: var_1 = fx.convert(sell="GBP", buy="ZAR", on_date="2025-09-30")
- query: "The airport booth takes 6% and my bank 1.5%. What do 800 US dollars give in Mexican pesos at each?"
  code: |-
    var_1 = fx.convert(sell="USD", buy="MXN", amount=800.0, fee_percent=6.0)
    var_2 = fx.convert(sell="USD", buy="MXN", amount=800.0, fee_percent=1.5)
- query: "Wire 500 euros to my cousin in Ghana."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our course costs 99 Swiss francs. Show that in yen, won and Brazilian reais."
  code: |-
    var_1 = fx.convert(sell="CHF", buy="JPY", amount=99.0)
    var_2 = fx.convert(sell="CHF", buy="KRW", amount=99.0)
    var_3 = fx.convert(sell="CHF", buy="BRL", amount=99.0)
- query: "In Canadian dollars, what's a 45,000 forint jacket once my card adds its 2.5% commission?"
  code: var_1 = fx.convert(sell="HUF", buy="CAD", amount=45000.0, fee_percent=2.5)
- query: "What were 10k sterling worth in USD on 23 June 2016, and on the day after?"
  code: |-
    var_1 = fx.convert(sell="GBP", buy="USD", amount=10000.0, on_date="2016-06-23")
    var_2 = fx.convert(sell="GBP", buy="USD", amount=10000.0, on_date="2016-06-24")
- query: "Whose portrait is on the 200 peso note?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "got 73.40 NOK left over, to SEK pls"
  code: var_1 = fx.convert(sell="NOK", buy="SEK", amount=73.4)
- query: "200 euros into Turkish lira, and 200 lira into euros."
  code: |-
    var_1 = fx.convert(sell="EUR", buy="TRY", amount=200.0)
    var_2 = fx.convert(sell="TRY", buy="EUR", amount=200.0)

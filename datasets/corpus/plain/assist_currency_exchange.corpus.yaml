tools:
- name: convert_currency
  description: "Convert money between currencies."
  read_only: true
  parameters:
    amount: {type: number, required: true}
    from_code: {type: string, required: true}
    to_code: {type: string, required: true}
    date: {type: string}
    include_fees: {type: boolean}
requests:
- query: "Convert 250 USD to EUR."
  code: |-
    var_1 = convert_currency(amount=250, from_code="USD", to_code="EUR")
- query: "How many US dollars is 18,000 Japanese yen?"
  code: |-
    var_1 = convert_currency(amount=18000, from_code="JPY", to_code="USD")
- query: "What was 1,349.75 GBP worth in CAD on 2025-11-03?"
  code: |-
    var_1 = convert_currency(amount=1349.75, from_code="GBP", to_code="CAD", date="2025-11-03")
- query: "I'm sending 600 US dollars to my mother. How many Philippine pesos will she get after fees?"
  code: |-
    var_1 = convert_currency(amount=600, from_code="USD", to_code="PHP", include_fees=True)
- query: "A jacket costs 89 euros. What's that in Swiss francs?"
  code: |-
    var_1 = convert_currency(amount=89, from_code="EUR", to_code="CHF")
- query: "Work out 75 AUD in NZD, leaving fees out."
  code: |-
    var_1 = convert_currency(amount=75, from_code="AUD", to_code="NZD", include_fees=False)
- query: "What does one British pound buy in Indian rupees?"
  code: |-
    var_1 = convert_currency(amount=1, from_code="GBP", to_code="INR")
- query: "Show 500 USD in THB, VND and MYR."
  code: |-
    var_1 = convert_currency(amount=500, from_code="USD", to_code="THB")
    var_2 = convert_currency(amount=500, from_code="USD", to_code="VND")
    var_3 = convert_currency(amount=500, from_code="USD", to_code="MYR")
- query: "I came home with 340 SEK and 120 DKK. What is each worth in euros?"
  code: |-
    var_1 = convert_currency(amount=340, from_code="SEK", to_code="EUR")
    var_2 = convert_currency(amount=120, from_code="DKK", to_code="EUR")
- query: "Convert 1000 BRL to USD as of 2024-01-02 and as of 2026-01-02."
  code: |-
    var_1 = convert_currency(amount=1000, from_code="BRL", to_code="USD", date="2024-01-02")
    var_2 = convert_currency(amount=1000, from_code="BRL", to_code="USD", date="2026-01-02")
- query: "Change 42.10 CAD into MXN with fees, and also 9000 KRW into JPY."
  code: |-
    var_1 = convert_currency(amount=42.1, from_code="CAD", to_code="MXN", include_fees=True)
    var_2 = convert_currency(amount=9000, from_code="KRW", to_code="JPY")
- query: "Convert 250 miles to kilometers."
  code: "#Unanswerable_Invalid_Query_Error"

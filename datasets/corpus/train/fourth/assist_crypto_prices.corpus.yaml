tools:
- name: coinPrice
  description: "Get a cryptocurrency's price."
  parameters:
    coin: {type: string, required: true}
    currency: {type: string}
    includeChange: {type: boolean}
- name: topCoins
  description: "List the leading coins."
  parameters:
    limit: {type: integer}
    sortBy: {type: string, enum: ["market_cap", "volume", "gain"]}
requests:
- query: "How much is Bitcoin worth?"
  code: |-
    var_1 = coinPrice(coin="Bitcoin")
- query: "Get the price of Ethereum in EUR."
  code: |-
    var_1 = coinPrice(coin="Ethereum", currency="EUR")
- query: "I heard the market dropped overnight. Show me Solana along with how much it has moved."
  code: |-
    var_1 = coinPrice(coin="Solana", includeChange=True)
- query: "What are the top 20 coins by market cap?"
  code: |-
    var_1 = topCoins(limit=20, sortBy="market_cap")
- query: "Which cryptocurrencies have gained the most?"
  code: |-
    var_1 = topCoins(sortBy="gain")
- query: "List the leading coins for me."
  code: |-
    var_1 = topCoins()
- query: "Quote DOGE in JPY with the price change."
  code: |-
    var_1 = coinPrice(coin="DOGE", currency="JPY", includeChange=True)
- query: "Check Cardano, Litecoin, Polkadot and Monero."
  code: |-
    var_1 = coinPrice(coin="Cardano")
    var_2 = coinPrice(coin="Litecoin")
    var_3 = coinPrice(coin="Polkadot")
    var_4 = coinPrice(coin="Monero")
- query: "I need BTC in both GBP and CAD."
  code: |-
    var_1 = coinPrice(coin="BTC", currency="GBP")
    var_2 = coinPrice(coin="BTC", currency="CAD")
- query: "Show the five most traded coins and the price of XRP."
  code: |-
    var_1 = topCoins(limit=5, sortBy="volume")
    var_2 = coinPrice(coin="XRP")
- query: "Give me the top 3 by gain and the top 10 by volume."
  code: |-
    var_1 = topCoins(limit=3, sortBy="gain")
    var_2 = topCoins(limit=10, sortBy="volume")
- query: "Sell half of my Ethereum."
  code: "#Unanswerable_Invalid_Query_Error"

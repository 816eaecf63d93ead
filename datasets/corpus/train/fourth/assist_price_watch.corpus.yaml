tools:
- name: ComparePrices
  description: "Compare a product's price across stores."
  read_only: true
  parameters:
    product: {type: string, required: true, description: "The product name."}
    stores: {type: "list[string]", description: "Limit to these stores."}
    condition: {type: string, enum: ["new", "used", "refurbished"], description: "Item condition."}
- name: SetPriceAlert
  description: "Get notified when a price drops."
  parameters:
    product: {type: string, required: true, description: "The product name."}
    target: {type: number, required: true, description: "Price in dollars."}
    channel: {type: string, enum: ["email", "sms", "push"], description: "How to notify."}
- name: FindCoupons
  description: "Find promo codes for a store."
  read_only: true
  parameters:
    store: {type: string, required: true, description: "The store's name."}
    free_shipping: {type: boolean, description: "Only free shipping codes."}
requests:
- query: "Who has the cheapest Kindle Paperwhite?"
  code: |-
    var_1 = ComparePrices(product="Kindle Paperwhite")
- query: "Compare the Ninja BN701 at Walmart, Target and Kohl's."
  code: |-
    var_1 = ComparePrices(product="Ninja BN701", stores=["Walmart", "Target", "Kohl's"])
- query: "What does a refurbished Pixel 8 go for?"
  code: |-
    var_1 = ComparePrices(product="Pixel 8", condition="refurbished")
- query: "The Dyson V15 is too expensive right now. Text me if it falls to $499."
  code: |-
    var_1 = SetPriceAlert(product="Dyson V15", target=499, channel="sms")
- query: "Any discount codes for Old Navy?"
  code: |-
    var_1 = FindCoupons(store="Old Navy")
- query: "Watch the LG OLED55C4PUA for a price of 1099.99."
  code: |-
    var_1 = SetPriceAlert(product="LG OLED55C4PUA", target=1099.99)
- query: "Set a price alert on the Steam Deck."
  code: |-
    var_1 = ask_user(question="What is the target price?")
    var_2 = SetPriceAlert(product="Steam Deck", target=var_1)
- query: "Find free shipping codes for Zappos and REI."
  code: |-
    var_1 = FindCoupons(store="Zappos", free_shipping=True)
    var_2 = FindCoupons(store="REI", free_shipping=True)
- query: "Price the Canon R50 both new and used."
  code: |-
    var_1 = ComparePrices(product="Canon R50", condition="new")
    var_2 = ComparePrices(product="Canon R50", condition="used")
- query: "Compare prices on AirPods Pro, email me if they hit $179, and look for Best Buy coupons."
  code: |-
    var_1 = ComparePrices(product="AirPods Pro")
    var_2 = SetPriceAlert(product="AirPods Pro", target=179, channel="email")
    var_3 = FindCoupons(store="Best Buy")
- query: "Alert me at $60 for the Instant Pot Duo and at $250 for the Vitamix E310."
  code: |-
    var_1 = SetPriceAlert(product="Instant Pot Duo", target=60)
    var_2 = SetPriceAlert(product="Vitamix E310", target=250)
- query: "How many steps did I walk today?"
  code: "#Unanswerable_Invalid_Query_Error"

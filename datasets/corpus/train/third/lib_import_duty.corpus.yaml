tools:
- name: customs.estimate_duty
  description: Estimate the import charges on goods ordered from abroad.
  parameters:
    goods: {enum: [clothing, electronics, books, toys, jewellery], required: true, description: The class of the goods.}
    value: {type: number, required: true, description: The price paid for the goods.}
    route: {type: object, required: true, properties: {from: string, to: string}, description: "The two-letter ISO codes of the countries, as from and to."}
    shipping: {type: number, description: The cost of carriage.}
    is_gift: {type: boolean, description: Whether the parcel is a present between private people.}
requests:
- query: "Ordering a 260 leather jacket from Turkey to Germany, postage 22. What will customs want?"
  code: |-
    var_1 = customs.estimate_duty(goods="clothing", value=260.0, route={"from": "TR", "to": "DE"}, shipping=22.0)
- query: "I live in Norway and have found the same headphones in three web shops, for 310 in Japan, 335 in the United States and 360 in Sweden. What import charges come on top of each?"
  code: |-
    var_1 = customs.estimate_duty(goods="electronics", value=310.0, route={"from": "JP", "to": "NO"})
    var_2 = customs.estimate_duty(goods="electronics", value=335.0, route={"from": "US", "to": "NO"})
    var_3 = customs.estimate_duty(goods="electronics", value=360.0, route={"from": "SE", "to": "NO"})
- query: How many days will a 90 parcel of toys take from China to Spain?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My aunt in India is sending birthday presents to us in Canada in two parcels, one with a silver necklace worth 140 and one with a doll worth 35. Will we be charged on either?"
  code: |-
    var_1 = customs.estimate_duty(goods="jewellery", value=140.0, route={"from": "IN", "to": "CA"}, is_gift=True)
    var_2 = customs.estimate_duty(goods="toys", value=35.0, route={"from": "IN", "to": "CA"}, is_gift=True)
- query: "4 novels at 15 each, France into Switzerland, duty?"
  code: |-
    var_1 = customs.estimate_duty(goods="books", value=60.0, route={"from": "FR", "to": "CH"})
- query: What's the longest bone in the body?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I knit sweaters in Ireland and sell them for 180. Customers in Australia and in Brazil keep asking what they'll owe on delivery. Carriage is 30 and 42 respectively."
  code: |-
    var_1 = customs.estimate_duty(goods="clothing", value=180.0, route={"from": "IE", "to": "AU"}, shipping=30.0)
    var_2 = customs.estimate_duty(goods="clothing", value=180.0, route={"from": "IE", "to": "BR"}, shipping=42.0)
- query: What's the duty on a tablet sent from Korea to Mexico?
  code: |-
    var_1 = ask_user(question="What is the value of the goods?")
    var_2 = customs.estimate_duty(goods="electronics", value=var_1, route={"from": "KR", "to": "MX"})
- query: "The 520 camera can come from Singapore to New Zealand by sea for 18 or by courier for 75. Does that change the import bill? Show both."
  code: |-
    var_1 = customs.estimate_duty(goods="electronics", value=520.0, route={"from": "SG", "to": "NZ"}, shipping=18.0)
    var_2 = customs.estimate_duty(goods="electronics", value=520.0, route={"from": "SG", "to": "NZ"}, shipping=75.0)
- query: Which forms must I fill in to send a 400 ring from Italy to Japan?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Earrings for 95, bought for myself, so not a present. They come to Denmark out of Thailand. Charges?"
  code: |-
    var_1 = customs.estimate_duty(goods="jewellery", value=95.0, route={"from": "TH", "to": "DK"}, is_gift=False)
- query: "Our school in Kenya is ordering from the Netherlands: atlases for 700, building blocks for 250 and a projector for 480. Estimate the charges per line."
  code: |-
    var_1 = customs.estimate_duty(goods="books", value=700.0, route={"from": "NL", "to": "KE"})
    var_2 = customs.estimate_duty(goods="toys", value=250.0, route={"from": "NL", "to": "KE"})
    var_3 = customs.estimate_duty(goods="electronics", value=480.0, route={"from": "NL", "to": "KE"})

tools:
- name: shop.stacked_discount
  description: Apply one or more percentage reductions to a price in turn. Returns the final price.
  parameters:
    price: {type: number, required: true, description: The price on the tag.}
    percents_off: {type: array, items: {type: number}, required: true, description: "The reductions in percent, in the order in which they apply."}
    voucher: {type: number, description: A fixed sum taken off at the end.}
- name: shop.unit_price
  description: Work out what a product costs per kilogram.
  parameters:
    price: {type: number, required: true, description: The price of the pack.}
    grams: {type: integer, required: true, description: The weight of the pack in grams.}
    currency: {type: string, description: The three-letter code of the currency.}
- name: shop.shoe_size
  description: Convert a shoe size from one sizing system to another.
  parameters:
    size: {type: number, required: true, description: The size to convert.}
    from: {enum: [US, UK, EU, JP], required: true, description: The system in which the size is given.}
    to: {enum: [US, UK, EU, JP], required: true, description: The system wanted.}
    wearer: {enum: [men, women, kids], description: The group for whom the shoe is made.}
requests:
- query: "coat's 180, 30% off, another 10% at the till, and I've got a 15 voucher"
  code: var_1 = shop.stacked_discount(price=180.0, percents_off=[30.0, 10.0], voucher=15.0)
- query: "I'm standing in aisle 6 and can't tell which rice is the bargain. There's 500 g for 1.89 euros, 2 kg for 6.49 and a 4.5 kg sack for 15.99. What's each per kilo?"
  code: |-
    var_1 = shop.unit_price(price=1.89, grams=500, currency="EUR")
    var_2 = shop.unit_price(price=6.49, grams=2000, currency="EUR")
    var_3 = shop.unit_price(price=15.99, grams=4500, currency="EUR")
- query: What hat size is a UK 7 in the EU system?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're ordering slippers from a Japanese site for the family. My husband takes a British 10.5, my mother a European 38, and our toddler an American 8. What sizes do I pick?"
  code: |-
    var_1 = shop.shoe_size(size=10.5, from="UK", to="JP", wearer="men")
    var_2 = shop.shoe_size(size=38.0, from="EU", to="JP", wearer="women")
    var_3 = shop.shoe_size(size=8.0, from="US", to="JP", wearer="kids")
- query: "A 750 g bag of coffee is tagged 24 but has a quarter off. What does that come to per kilo after the reduction?"
  code: |-
    var_1 = shop.stacked_discount(price=24.0, percents_off=[25.0])
    var_2 = shop.unit_price(price=var_1, grams=750)
- query: What's an EU 43 in American trainers?
  code: var_1 = shop.shoe_size(size=43.0, from="EU", to="US")
- query: How much will it cost to post a 900 g parcel worth 35 GBP?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The same 640 television is on sale in two shops. One takes a flat 35% off, and the other takes 20% and then 18% more. What would I pay in each?"
  code: |-
    var_1 = shop.stacked_discount(price=640.0, percents_off=[35.0])
    var_2 = shop.stacked_discount(price=640.0, percents_off=[20.0, 18.0])
- query: "These ladies' boots are marked UK 5.5 and cost 129 before a 40% markdown. Tell me the continental size and the sale price."
  code: |-
    var_1 = shop.shoe_size(size=5.5, from="UK", to="EU", wearer="women")
    var_2 = shop.stacked_discount(price=129.0, percents_off=[40.0])
- query: How deep is Lake Baikal?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kilo price of a 125 g cheese at 4.8 Swiss francs?"
  code: var_1 = shop.unit_price(price=4.8, grams=125, currency="CHF")
- query: "Everything is 15% off today. I'm buying a kettle at 42, a toaster at 58.5 and a mixer at 210, and my coupon for 25 is valid on the mixer alone. Price each item."
  code: |-
    var_1 = shop.stacked_discount(price=42.0, percents_off=[15.0])
    var_2 = shop.stacked_discount(price=58.5, percents_off=[15.0])
    var_3 = shop.stacked_discount(price=210.0, percents_off=[15.0], voucher=25.0)

tools:
- name: searchProducts
  read_only: true
  parameters:
    q: {type: string, required: true}
    sort: {enum: [relevance, price_asc, rating, newest]}
    maxPrice: {type: number}
    inStock: {type: boolean}
    brand: {type: string}
  returns: {properties: {hits: {type: array, items: {properties: {productId: string, price: number}}}}}
- name: getCart
  read_only: true
  returns: {properties: {subtotal: number, lines: {type: array, items: {properties: {productId: string, qty: integer, available: boolean}}}}}
- name: addToCart
  parameters:
    productId: {type: string, required: true}
    qty: {type: integer, default: 1}
- name: removeFromCart
  parameters:
    productId: {type: string, required: true}
- name: addToWishlist
  description: Remember a product without buying it.
  parameters:
    productId: {type: string, required: true}
- name: applyPromo
  parameters:
    code: {type: string, required: true}
- name: getSavedAddress
  read_only: true
  parameters:
    nickname: {type: string, required: true, description: "e.g. home, office"}
  returns: {type: string, description: The address ID}
- name: placeOrder
  description: Buy what is in the cart.
  parameters:
    addressId: {type: string, description: The default address if omitted}
    shipping: {enum: [standard, express, pickup]}
    giftWrap: {type: boolean}
    giftNote: {type: string}
    allowSubstitutes: {type: boolean}
  returns: {properties: {orderId: string}}
- name: getPastOrder
  read_only: true
  parameters:
    orderId: {type: string, required: true}
  returns: {properties: {items: {type: array, items: {properties: {productId: string, qty: integer}}}}}
- name: watchPrice
  description: Alert me when a product falls to a price.
  parameters:
    productId: {type: string, required: true}
    below: {type: number, required: true}
- name: listReviews
  read_only: true
  parameters:
    productId: {type: string, required: true}
    stars: {type: integer, minimum: 1, maximum: 5}
- name: postReview
  parameters:
    productId: {type: string, required: true}
    stars: {type: integer, required: true, minimum: 1, maximum: 5}
    text: {type: string}
requests:
- query: "half a dozen P-310"
  code: var_1 = addToCart(productId="P-310", qty=6)
- query: "same stuff as order O-5581 into my basket again"
  code: |-
    var_1 = getPastOrder(orderId="O-5581")
    for loop_var in var_1.items:
        temp_1 = addToCart(productId=loop_var.productId, qty=loop_var.qty)
- query: "My monitor cable died 10 minutes before a call. Put the cheapest hdmi cable in the cart, use the code WORK-5 and order it to my office address the fast way."
  code: |-
    var_1 = searchProducts(q="hdmi cable", sort="price_asc")
    var_2 = addToCart(productId=var_1.hits[0].productId)
    var_3 = applyPromo(code="WORK-5")
    var_4 = getSavedAddress(nickname="office")
    var_5 = placeOrder(addressId=var_4, shipping="express")
- query: "I want to send O-5581 back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "rain jacket by Fjellvang, up to 120, best reviewed on top, only what I can get right now. I'm 180 cm if that matters"
  code: var_1 = searchProducts(q="rain jacket", sort="rating", maxPrice=120.0, inStock=True, brand="Fjellvang")
- query: "P-77 not today, out of the basket and onto my list for later"
  code: |-
    var_1 = removeFromCart(productId="P-77")
    var_2 = addToWishlist(productId="P-77")
- query: "ping me when P-902 gets cheaper"
  code: |-
    var_1 = ask_user(question="What is the price to alert at?")
    var_2 = watchPrice(productId="P-902", below=var_1)
- messages:
  - {role: user, content: "add 10 of P-5 and check out"}
  - {role: assistant, content: "var_1 = addToCart(productId=\"P-5\", qty=10)\nvar_2 = placeOrder()"}
  query: "Error in addToCart: limit of 4 per customer"
  code: |-
    var_1 = addToCart(productId="P-5", qty=4)
    var_2 = placeOrder()
- query: "what do the one-star people say about the Nimbus travel pillow"
  code: |-
    var_1 = searchProducts(q="Nimbus travel pillow")
    var_2 = listReviews(productId=var_1.hits[0].productId, stars=1)
- query: "Buy it all. It's a present so wrap it, with 'Happy 60th, Baba' on the card. I'll collect it myself, and no swapping items for similar ones."
  code: var_1 = placeOrder(shipping="pickup", giftWrap=True, giftNote="Happy 60th, Baba", allowSubstitutes=False)
- query: "drop whatever's sold out from my cart"
  code: |-
    var_1 = getCart()
    for loop_var in var_1.lines:
        if not loop_var.available:
            temp_1 = removeFromCart(productId=loop_var.productId)
- query: "top marks for P-14: 'Still sharp after a year'"
  code: var_1 = postReview(productId="P-14", stars=5, text="Still sharp after a year")
- query: "find me a working promo code"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tell me if the Arco desk lamp goes 10 under its present price"
  code: |-
    var_1 = searchProducts(q="Arco desk lamp")
    var_2 = watchPrice(productId=var_1.hits[0].productId, below=var_1.hits[0].price - 10)
- messages:
  - {role: user, content: "search yoga mat"}
  - {role: assistant, content: var_1 = searchProducts(q="yoga mat")}
  context: 'Result of searchProducts: {"hits": [{"productId": "P-61", "price": 59}, {"productId": "P-68", "price": 22}]}'
  query: "two of the cheaper"
  code: var_1 = addToCart(productId="P-68", qty=2)
- query: "use BIG20 if my basket's over 100"
  code: |-
    var_1 = getCart()
    if var_1.subtotal > 100:
        temp_1 = applyPromo(code="BIG20")
- query: "3 P-1 and 5 P-2"
  code: |-
    var_1 = addToCart(productId="P-1", qty=3)
    var_2 = addToCart(productId="P-2", qty=5)
- query: "Could you get me the top-rated french press and also the lowest-priced coffee grinder, and then place the order?"
  code: |-
    var_1 = searchProducts(q="french press", sort="rating")
    var_2 = addToCart(productId=var_1.hits[0].productId)
    var_3 = searchProducts(q="coffee grinder", sort="price_asc")
    var_4 = addToCart(productId=var_3.hits[0].productId)
    var_5 = placeOrder()
- query: "what am I up to so far, moneywise"
  code: var_1 = getCart()
- query: "I've got a voucher, apply it"
  code: |-
    var_1 = ask_user(question="What is the promo code?")
    var_2 = applyPromo(code=var_1)
- query: "checkout, to the address I call cabin"
  code: |-
    var_1 = getSavedAddress(nickname="cabin")
    var_2 = placeOrder(addressId=var_1)
- query: "what did P-902 cost last November"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "checkout, to ADR-4"
  code: var_1 = placeOrder(addressId="ADR-4")
- messages:
  - {role: user, content: "reviews of P-20"}
  - {role: assistant, content: var_1 = listReviews(productId="P-20")}
  query: "never mind. what was in O-118?"
  code: var_1 = getPastOrder(orderId="O-118")

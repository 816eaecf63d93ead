tools:
- name: get_my_account
  description: "Returns the signed-in user."
  read_only: true
  parameters: {}
  returns: {properties: {user_id: string, city: string}}
- name: search_listings
  description: "Searches items for sale, cheapest first."
  read_only: true
  parameters:
    keyword: {type: string, description: "Item words."}
    city: {type: string, description: "City name."}
    condition: {enum: ["new", "used"], description: "Condition."}
    seller_id: {type: string, description: "Seller's user ID."}
    max_price: {type: number, description: "Highest price in dollars."}
  returns: {type: array, items: {properties: {listing_id: string, seller_id: string, price: number}}}
- name: get_seller
  description: "Gets a seller's reputation."
  read_only: true
  parameters:
    seller_id: {type: string, required: true, description: "Seller's user ID."}
  returns: {properties: {rating: number, sales: integer}}
- name: make_offer
  description: "Offers a price on an item."
  parameters:
    listing_id: {type: string, required: true, description: "Listing ID."}
    amount: {type: number, required: true, description: "Offer in dollars."}
  returns: {properties: {offer_id: string}}
- name: create_listing
  description: "Lists an item for sale."
  parameters:
    title: {type: string, required: true, description: "Item title."}
    price: {type: number, required: true, description: "Asking price in dollars."}
    city: {type: string, description: "Pickup city."}
  returns: {properties: {listing_id: string}}
- name: promote_listing
  description: "Boosts a listing in search results."
  parameters:
    listing_id: {type: string, required: true, description: "Listing ID."}
    days: {type: integer, description: "Default is 3."}
  returns: {properties: {cost: number}}
- name: watch_listing
  description: "Follows a listing's price."
  parameters:
    listing_id: {type: string, required: true, description: "Listing ID."}
  returns: {properties: {watchers: integer}}
requests:
- query: "Offer $85 on listing 7730912."
  code: |-
    var_1 = make_offer(listing_id="7730912", amount=85)
- query: "What else is seller us_4e81 selling?"
  code: |-
    var_1 = search_listings(seller_id="us_4e81")
- query: "List my Oak bookshelf for $40."
  code: |-
    var_1 = create_listing(title="Oak bookshelf", price=40)
- query: "How well rated is the seller of the cheapest kayak in Madison?"
  code: |-
    var_1 = search_listings(keyword="kayak", city="Madison")
    var_2 = get_seller(seller_id=var_1[0].seller_id)
- query: "my listings"
  code: |-
    var_1 = get_my_account()
    var_2 = search_listings(seller_id=var_1.user_id)
- query: "We paid $900 for it in 2021 and Phil has used it maybe 4 times, mostly as a coat rack. Post \"Rowing machine\" for $350 and boost it for a week."
  code: |-
    var_1 = create_listing(title="Rowing machine", price=350)
    var_2 = promote_listing(listing_id=var_1.listing_id, days=7)
- query: "Offer the asking price on the cheapest stroller in my city."
  code: |-
    var_1 = get_my_account()
    var_2 = search_listings(keyword="stroller", city=var_1.city)
    var_3 = make_offer(listing_id=var_2[0].listing_id, amount=var_2[0].price)
- query: "In Tulsa, watch every secondhand table saw priced up to $200."
  code: |-
    var_1 = search_listings(keyword="table saw", city="Tulsa", condition="used", max_price=200)
    for loop_var in var_1:
        temp_1 = watch_listing(listing_id=loop_var.listing_id)
- query: "Offer $50 on each of the two cheapest brand-new air fryer listings."
  code: |-
    var_1 = search_listings(keyword="air fryer", condition="new")
    for loop_var in var_1[:2]:
        temp_1 = make_offer(listing_id=loop_var.listing_id, amount=50)
- query: "If seller us_90aa is rated 4.5 or better, offer $220 on 6018845."
  code: |-
    var_1 = get_seller(seller_id="us_90aa")
    if var_1.rating >= 4.5:
        temp_1 = make_offer(listing_id="6018845", amount=220)
- query: "Boost 5521078 and search for a bread maker."
  code: |-
    var_1 = promote_listing(listing_id="5521078")
    var_2 = search_listings(keyword="bread maker")
- query: "Convert 75 degrees Fahrenheit to Celsius."
  code: "#Unanswerable_Invalid_Query_Error"

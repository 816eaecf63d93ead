tools:
- name: search_products
  description: "Search the product catalog."
  read_only: true
  parameters:
    query: {type: string, required: true, description: "What to search for."}
    brand: {type: string, description: "Brand name."}
    max_price: {type: number, description: "Price ceiling in dollars."}
    sort: {type: string, enum: ["price", "rating", "newest"], description: "Sort order."}
- name: add_to_cart
  description: "Add a product to the cart."
  parameters:
    product: {type: string, required: true, description: "Product name or SKU."}
    quantity: {type: integer, description: "Default is 1."}
    color: {type: string, description: "The color wanted."}
- name: track_order
  description: "Get an order's delivery status."
  read_only: true
  parameters:
    order_id: {type: string, required: true, description: "The order number."}
requests:
- query: "Where is my order 114-88Z2-0937?"
  code: |-
    var_1 = track_order(order_id="114-88Z2-0937")
- query: "Search for hiking boots under $130."
  code: |-
    var_1 = search_products(query="hiking boots", max_price=130)
- query: "Do you sell Bosch dishwashers?"
  code: |-
    var_1 = search_products(query="dishwashers", brand="Bosch")
- query: "Put 3 of SKU TW-5510-k in my cart in navy."
  code: |-
    var_1 = add_to_cart(product="TW-5510-k", quantity=3, color="navy")
- query: "I work from home and my back is killing me. Show me standing desks, best rated first."
  code: |-
    var_1 = search_products(query="standing desks", sort="rating")
- query: "Add the Aero Travel Mug to my cart."
  code: |-
    var_1 = add_to_cart(product="Aero Travel Mug")
- query: "Can you track my order?"
  code: |-
    var_1 = ask_user(question="What is the order number?")
    var_2 = track_order(order_id=var_1)
- query: "Have orders W7731x and W7790b shipped yet?"
  code: |-
    var_1 = track_order(order_id="W7731x")
    var_2 = track_order(order_id="W7790b")
- query: "For the dorm, look up desk lamps, twin sheets, mini fridges and shower caddies."
  code: |-
    var_1 = search_products(query="desk lamps")
    var_2 = search_products(query="twin sheets")
    var_3 = search_products(query="mini fridges")
    var_4 = search_products(query="shower caddies")
- query: "Add the Summit Beanie in green, find Anker chargers sorted by price, and check on order 60428."
  code: |-
    var_1 = add_to_cart(product="Summit Beanie", color="green")
    var_2 = search_products(query="chargers", brand="Anker", sort="price")
    var_3 = track_order(order_id="60428")
- query: "Compare Sony headphones and Bose headphones up to $249.99."
  code: |-
    var_1 = search_products(query="headphones", brand="Sony", max_price=249.99)
    var_2 = search_products(query="headphones", brand="Bose", max_price=249.99)
- query: "Close my store account permanently."
  code: "#Unanswerable_Invalid_Query_Error"

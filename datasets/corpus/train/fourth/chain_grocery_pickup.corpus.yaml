tools:
- name: find_store
  description: "Finds the nearest store."
  parameters:
    zip_code: {type: string, required: true, description: "Five-digit ZIP code."}
  returns: {properties: {store_id: string, address: string}}
- name: search_products
  description: "Searches groceries, cheapest first."
  parameters:
    keyword: {type: string, description: "Product words."}
    brand: {type: string, description: "Brand name."}
    organic: {type: boolean, description: "Only organic items."}
    on_sale: {type: boolean, description: "Only discounted items."}
  returns: {type: array, items: {properties: {product_id: string, name: string, price: number}}}
- name: add_to_cart
  description: "Adds a product to the cart."
  parameters:
    product_id: {type: string, required: true, description: "Product ID."}
    quantity: {type: integer, description: "Default is 1."}
  returns: {properties: {cart_total: number}}
- name: get_availability
  description: "Checks a store's stock of a product."
  parameters:
    product_id: {type: string, required: true, description: "Product ID."}
    store_id: {type: string, required: true, description: "Store ID."}
  returns: {properties: {in_stock: boolean, aisle: string}}
- name: list_pickup_slots
  description: "Lists pickup times, earliest first."
  parameters:
    store_id: {type: string, required: true, description: "Store ID."}
    date: {type: string, format: date, description: "Pickup day."}
  returns: {type: array, items: {properties: {slot_id: string, starts_at: string}}}
- name: reserve_slot
  description: "Reserves a pickup time."
  parameters:
    slot_id: {type: string, required: true, description: "Slot ID."}
  returns: {properties: {expires_at: string}}
requests:
- query: "Add three of item 0041220576 to my cart."
  code: |-
    var_1 = add_to_cart(product_id="0041220576", quantity=3)
- query: "When can I pick up at store 0417?"
  code: |-
    var_1 = list_pickup_slots(store_id="0417")
- query: "Which aisle is product 0078742 in at store 1190?"
  code: |-
    var_1 = get_availability(product_id="0078742", store_id="1190")
- query: "2 of the cheapest peanut butter"
  code: |-
    var_1 = search_products(keyword="peanut butter")
    var_2 = add_to_cart(product_id=var_1[0].product_id, quantity=2)
- query: "Reserve the earliest pickup tomorrow at the store closest to 78704."
  context: "Today is Friday 2026-03-13."
  code: |-
    var_1 = find_store(zip_code="78704")
    var_2 = list_pickup_slots(store_id=var_1.store_id, date="2026-03-14")
    var_3 = reserve_slot(slot_id=var_2[0].slot_id)
- query: "I'm making hummus for 18 people at Leah's shower, and the last place I tried was completely out. Can you check whether the store near 02139 has the lowest-priced tahini in stock?"
  code: |-
    var_1 = find_store(zip_code="02139")
    var_2 = search_products(keyword="tahini")
    var_3 = get_availability(product_id=var_2[0].product_id, store_id=var_1.store_id)
- query: "Put the least expensive organic whole milk in my cart."
  code: |-
    var_1 = search_products(keyword="whole milk", organic=True)
    var_2 = add_to_cart(product_id=var_1[0].product_id)
- query: "From Hearthside, add one of every soup that's discounted."
  code: |-
    var_1 = search_products(keyword="soup", brand="Hearthside", on_sale=True)
    for loop_var in var_1:
        temp_1 = add_to_cart(product_id=loop_var.product_id, quantity=1)
- query: "Check stock at store 0882 for the five cheapest organic coffee products."
  code: |-
    var_1 = search_products(keyword="coffee", organic=True)
    for loop_var in var_1[:5]:
        temp_1 = get_availability(product_id=loop_var.product_id, store_id="0882")
- query: "If store 0233 has item 0051500, add it to the cart."
  code: |-
    var_1 = get_availability(product_id="0051500", store_id="0233")
    if var_1.in_stock:
        temp_1 = add_to_cart(product_id="0051500")
- query: "Hold slot sl_1630b for me, and find the nearest store to 94110."
  code: |-
    var_1 = reserve_slot(slot_id="sl_1630b")
    var_2 = find_store(zip_code="94110")
- query: "Give me a recipe that uses leftover rice."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: shop.create_coupon
  description: "Create a discount code."
  parameters:
    code: {type: string, required: true, description: "The code that customers type."}
    percent_off: {type: integer, required: true, description: "The discount in percent."}
    max_uses: {type: integer, description: "How many times it can be used."}
- name: shop.refund_order
  description: "Refund an order."
  parameters:
    order_id: {type: string, required: true, description: "The order's ID."}
    amount: {type: number, description: "The amount to refund. The whole order if omitted."}
- name: shop.tag_products
  description: "Put a tag on some products."
  parameters:
    product_ids: {type: "list[string]", required: true, description: "The products to tag."}
    tag: {type: string, required: true, description: "The tag."}
- name: space.orbital_period
  description: "Calculate the period of a circular orbit."
  read_only: true
  parameters:
    altitude_km: {type: number, required: true, description: "The height above the surface."}
    body: {type: string, description: "The planet or moon orbited. Default is Earth."}
requests:
- query: "Our spring sale has three tiers. Create SPRING10, SPRING20 and SPRING30 for 10, 20 and 30 percent off. Limit only the biggest to 50 uses."
  code: |-
    var_1 = shop.create_coupon(code="SPRING10", percent_off=10)
    var_2 = shop.create_coupon(code="SPRING20", percent_off=20)
    var_3 = shop.create_coupon(code="SPRING30", percent_off=30, max_uses=50)
- query: "A pallet got soaked in transit. Refund orders A-7714 and A-7720 in full, and give $12.50 back on A-7731. Then create SORRY15 for 15 percent off."
  code: |-
    var_1 = shop.refund_order(order_id="A-7714")
    var_2 = shop.refund_order(order_id="A-7720")
    var_3 = shop.refund_order(order_id="A-7731", amount=12.5)
    var_4 = shop.create_coupon(code="SORRY15", percent_off=15)
- query: "I am designing a space game and want realistic numbers. Calculate the orbital period at 200 km and at 1,000 km. Do it for Mars, Venus and Mercury."
  code: |-
    var_1 = space.orbital_period(altitude_km=200, body="Mars")
    var_2 = space.orbital_period(altitude_km=1000, body="Mars")
    var_3 = space.orbital_period(altitude_km=200, body="Venus")
    var_4 = space.orbital_period(altitude_km=1000, body="Venus")
    var_5 = space.orbital_period(altitude_km=200, body="Mercury")
    var_6 = space.orbital_period(altitude_km=1000, body="Mercury")
- query: "Products P-18, P-22 and P-40 are being discontinued. Tag them as clearance and also as final-sale. The replacement, P-61, should be tagged new."
  code: |-
    var_1 = shop.tag_products(product_ids=["P-18", "P-22", "P-40"], tag="clearance")
    var_2 = shop.tag_products(product_ids=["P-18", "P-22", "P-40"], tag="final-sale")
    var_3 = shop.tag_products(product_ids=["P-61"], tag="new")
- query: "We are launching a line of model satellites. Tag SAT-1 and SAT-2 with space, and make a code LIFTOFF for 25 percent off. The boxes list real orbits of 420 km and 20,200 km, so I need the period of each."
  code: |-
    var_1 = shop.tag_products(product_ids=["SAT-1", "SAT-2"], tag="space")
    var_2 = shop.create_coupon(code="LIFTOFF", percent_off=25)
    var_3 = space.orbital_period(altitude_km=420)
    var_4 = space.orbital_period(altitude_km=20200)
- query: "We accidentally charged shipping twice on four orders. They are 100482, 100485, 100491 and 100503. Refund $6.95 on each."
  code: |-
    var_1 = shop.refund_order(order_id="100482", amount=6.95)
    var_2 = shop.refund_order(order_id="100485", amount=6.95)
    var_3 = shop.refund_order(order_id="100491", amount=6.95)
    var_4 = shop.refund_order(order_id="100503", amount=6.95)
- query: "Two bloggers are promoting us next week. Set up the codes JENNA12 and MARCO12. Each gives 12 percent off and can be used 200 times."
  code: |-
    var_1 = shop.create_coupon(code="JENNA12", percent_off=12, max_uses=200)
    var_2 = shop.create_coupon(code="MARCO12", percent_off=12, max_uses=200)
- query: "A customer says that our poster has the wrong numbers. Check the period at 110 km above the Moon and at the same height above Titan. Refund her order, ord_9Zk41, either way, and tag POS-7 as needs-review."
  code: |-
    var_1 = space.orbital_period(altitude_km=110, body="Moon")
    var_2 = space.orbital_period(altitude_km=110, body="Titan")
    var_3 = shop.refund_order(order_id="ord_9Zk41")
    var_4 = shop.tag_products(product_ids=["POS-7"], tag="needs-review")
- query: "Our satellite starts at an altitude of 550 km. It will later be raised by 50 km. Find the period before and after, and tell me how much it changes."
  code: |-
    var_1 = space.orbital_period(altitude_km=550)
    var_2 = space.orbital_period(altitude_km=600)
- query: "I picked out the items for our holiday page. They are M-3, M-9 and K-14, along with the two scarves, S-1 and S-2. Give them all the tag gift-ideas."
  code: |-
    var_1 = shop.tag_products(product_ids=["M-3", "M-9", "K-14", "S-1", "S-2"], tag="gift-ideas")
- query: "Order B-5590 came to $84 for three mugs. One arrived chipped, and the customer is keeping the others. Refund $28 of it."
  code: |-
    var_1 = shop.refund_order(order_id="B-5590", amount=28)
- query: "The customer on order B-6012 typed her old address by mistake. It has not shipped yet. Change the delivery address to 19 Fern Street."
  code: "#Unanswerable_Invalid_Query_Error"

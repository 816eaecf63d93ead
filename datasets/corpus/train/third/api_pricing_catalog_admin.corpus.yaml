tools:
- name: product_by_barcode
  read_only: true
  parameters:
    ean: {type: string, required: true, description: Digits only}
  returns: {properties: {pid: integer, price_cents: integer, cost_cents: integer, visible: boolean}}
- name: product_by_title
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {pid: integer, price_cents: integer, cost_cents: integer, visible: boolean}}
- name: product_create
  parameters:
    title: {type: string, required: true}
    price_cents: {type: integer, required: true}
    weight_g: {type: integer}
    tax_class: {enum: [standard, food, books, exempt]}
    ships: {type: boolean, description: False for downloads}
  returns: {properties: {pid: integer}}
- name: price_set
  parameters:
    pid: {type: integer, required: true}
    price_cents: {type: integer, required: true}
- name: visibility_set
  parameters:
    pid: {type: integer, required: true}
    visible: {type: boolean, required: true}
- name: collection_get
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {cid: integer, products: {type: array, items: {properties: {pid: integer, price_cents: integer, stock: integer}}}}}
- name: collection_add
  parameters:
    cid: {type: integer, required: true}
    pids: {type: "list[integer]", required: true}
- name: sale_schedule
  description: A temporary discount on a collection.
  parameters:
    cid: {type: integer, required: true}
    percent: {type: integer, required: true}
    first_day: {type: string, format: date}
    last_day: {type: string, format: date}
- name: rival_lowest_price
  description: The best price at other shops today.
  read_only: true
  parameters:
    pid: {type: integer, required: true}
  returns: {type: integer, description: Cents}
requests:
- query: "882 is 14.99 now"
  code: var_1 = price_set(pid=882, price_cents=1499)
- query: "Copper Watering Can up by two dollars"
  code: |-
    var_1 = product_by_title(title="Copper Watering Can")
    var_2 = price_set(pid=var_1.pid, price_cents=var_1.price_cents + 200)
- query: "hide whatever's sold out in Summer"
  code: |-
    var_1 = collection_get(name="Summer")
    for loop_var in var_1.products:
        if loop_var.stock == 0:
            temp_1 = visibility_set(pid=loop_var.pid, visible=False)
- query: "what will rivals charge for 882 on Black Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've taken delivery of 60 sacks of something new. List it as Basmati Rice at $12.50; each weighs five kilos, has to be posted of course, and gets the tax rate for groceries."
  code: var_1 = product_create(title="Basmati Rice", price_cents=1250, weight_g=5000, tax_class="food", ships=True)
- query: "Undercut the competition by a cent on barcode 4 006381 333931, and put that product in the Deals collection."
  code: |-
    var_1 = product_by_barcode(ean="4006381333931")
    var_2 = rival_lowest_price(pid=var_1.pid)
    var_3 = price_set(pid=var_1.pid, price_cents=var_2 - 1)
    var_4 = collection_get(name="Deals")
    var_5 = collection_add(cid=var_4.cid, pids=[var_1.pid])
- query: "put Knitwear on sale"
  code: |-
    var_1 = collection_get(name="Knitwear")
    var_2 = ask_user(question="What is the percent off?")
    var_3 = sale_schedule(cid=var_1.cid, percent=var_2)
- query: "10 back in the shop, 11 out of sight"
  code: |-
    var_1 = visibility_set(pid=10, visible=True)
    var_2 = visibility_set(pid=11, visible=False)
- messages:
  - {role: user, content: "new product Tote at $9, into collection 4"}
  - {role: assistant, content: "var_1 = product_create(title=\"Tote\", price_cents=900)\nvar_2 = collection_add(cid=4, pids=[var_1.pid])"}
  query: |-
    Result of product_create: {"pid": 1301}
    Error in collection_add: collection 4 was merged into 17
  code: var_1 = collection_add(cid=17, pids=[1301])
- query: "a fifth off collection 8 for all of November 2026"
  code: var_1 = sale_schedule(cid=8, percent=20, first_day="2026-11-01", last_day="2026-11-30")
- query: "what are others asking for the Walnut Chess Set"
  code: |-
    var_1 = product_by_title(title="Walnut Chess Set")
    var_2 = rival_lowest_price(pid=var_1.pid)
- query: "5, 19 and 240 go in collection 3"
  code: var_1 = collection_add(cid=3, pids=[5, 19, 240])
- query: "upload new photos for 882"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "price Felt Slippers at double what they cost us"
  code: |-
    var_1 = product_by_title(title="Felt Slippers")
    var_2 = price_set(pid=var_1.pid, price_cents=var_1.cost_cents * 2)
- messages:
  - {role: user, content: "scan 5012345678900"}
  - {role: assistant, content: var_1 = product_by_barcode(ean="5012345678900")}
  context: 'Result of product_by_barcode: {"pid": 77, "price_cents": 650, "cost_cents": 300, "visible": false}'
  query: "why's that hidden, show it"
  code: var_1 = visibility_set(pid=77, visible=True)
- query: "match the lowest outside price on Travel Kettle, but only when it's lower than ours"
  code: |-
    var_1 = product_by_title(title="Travel Kettle")
    var_2 = rival_lowest_price(pid=var_1.pid)
    if var_2 < var_1.price_cents:
        temp_1 = price_set(pid=var_1.pid, price_cents=var_2)
- query: "Our pattern is finally written up. Add Cable Hat Pattern as a $4 download, put it in the collection Digital, and run half price on that collection today and tomorrow."
  context: "Today is Saturday 2025-10-04."
  code: |-
    var_1 = product_create(title="Cable Hat Pattern", price_cents=400, ships=False)
    var_2 = collection_get(name="Digital")
    var_3 = collection_add(cid=var_2.cid, pids=[var_1.pid])
    var_4 = sale_schedule(cid=var_2.cid, percent=50, first_day="2025-10-04", last_day="2025-10-05")
- query: "start selling Brass Bookmark, 15 g"
  code: |-
    var_1 = ask_user(question="What is the price?")
    var_2 = product_create(title="Brass Bookmark", price_cents=var_1, weight_g=15)
- query: "everything in Candles 50 cents dearer"
  code: |-
    var_1 = collection_get(name="Candles")
    for loop_var in var_1.products:
        temp_1 = price_set(pid=loop_var.pid, price_cents=loop_var.price_cents + 50)
- query: "31 and 32 at $5 and $7.25 respectively"
  code: |-
    var_1 = price_set(pid=31, price_cents=500)
    var_2 = price_set(pid=32, price_cents=725)
- query: "who bought product 240?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's this: 9780000112233"
  code: var_1 = product_by_barcode(ean="9780000112233")
- messages:
  - {role: user, content: "15% off collection 2"}
  - {role: assistant, content: 'var_1 = sale_schedule(cid=2, percent=15)'}
  query: "do Outdoor as well"
  code: |-
    var_1 = collection_get(name="Outdoor")
    var_2 = sale_schedule(cid=var_1.cid, percent=15)
- query: "what have we got in Gifts under 20"
  code: var_1 = collection_get(name="Gifts under 20")

tools:
- name: productBySku
  read_only: true
  parameters:
    sku: {type: string, required: true}
  returns: {properties: {title: string, price: number, stock: integer}}
- name: productSearch
  description: Find products by words in the title or by collection.
  read_only: true
  parameters:
    words: {type: string}
    collection: {type: string}
  returns: {type: array, items: {properties: {sku: string, price: number, stock: integer}}}
- name: productCreate
  parameters:
    title: {type: string, required: true}
    price: {type: number, required: true}
    weightGrams: {type: integer}
    sizes: {type: "list[string]"}
  returns: {properties: {sku: string}}
- name: priceSet
  parameters:
    sku: {type: string, required: true}
    price: {type: number, required: true}
    wasPrice: {type: number, description: Shown crossed out}
- name: stockAdjust
  parameters:
    sku: {type: string, required: true}
    delta: {type: integer, required: true, description: Negative to take away}
- name: visibilitySet
  parameters:
    sku: {type: string, required: true}
    visible: {type: boolean, required: true}
- name: collectionAdd
  parameters:
    collection: {type: string, required: true}
    skus: {type: "list[string]", required: true}
- name: ordersList
  description: Newest first.
  read_only: true
  parameters:
    customerEmail: {type: string}
    status: {enum: [unpaid, paid, shipped, cancelled]}
  returns: {type: array, items: {properties: {number: integer, total: number, riskScore: integer}}}
- name: orderShip
  description: Mark an order as sent.
  parameters:
    number: {type: integer, required: true}
    tracking: {type: string}
- name: orderCancel
  parameters:
    number: {type: integer, required: true}
    restock: {type: boolean}
- name: discountPercent
  description: Create a code that takes a share off the basket.
  parameters:
    code: {type: string, required: true}
    percent: {type: integer, required: true}
    minBasket: {type: number}
    endsOn: {type: string, format: date}
- name: discountFixed
  description: Create a code that takes a sum off the basket.
  parameters:
    code: {type: string, required: true}
    amount: {type: number, required: true}
    minBasket: {type: number}
    endsOn: {type: string, format: date}
- name: salesTotal
  read_only: true
  parameters:
    from: {type: string, format: date, required: true}
    to: {type: string, format: date, required: true}
  returns: {type: number}
requests:
- query: "Dropped a box, 3 of MUG-BLU are in pieces"
  code: var_1 = stockAdjust(sku="MUG-BLU", delta=-3)
- query: "Code TENNER: ten pounds off when they spend 60 or more"
  code: var_1 = discountFixed(code="TENNER", amount=10.0, minBasket=60.0)
- query: "Halve the price of SCARF-2 and show the old price struck through."
  code: |-
    var_1 = productBySku(sku="SCARF-2")
    var_2 = priceSet(sku="SCARF-2", price=var_1.price / 2, wasPrice=var_1.price)
- query: "hide whatever's sold out in the Summer collection"
  code: |-
    var_1 = productSearch(collection="Summer")
    for loop_var in var_1:
        if loop_var.stock == 0:
            temp_1 = visibilitySet(sku=loop_var.sku, visible=False)
- query: "Change the delivery address on order 10442 to her office"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Back from the post office. 1051 is RX220, 1052 is RX221, and 1055 went without tracking."
  code: |-
    var_1 = orderShip(number=1051, tracking="RX220")
    var_2 = orderShip(number=1052, tracking="RX221")
    var_3 = orderShip(number=1055)
- query: "The new aprons finally came back from the printer and they look gorgeous. List \"Linen Apron\" at 34.50, it weighs 0.4 kg and comes in S, M and L, and we've got 25 to add to stock."
  code: |-
    var_1 = productCreate(title="Linen Apron", price=34.5, weightGrams=400, sizes=["S", "M", "L"])
    var_2 = stockAdjust(sku=var_1.sku, delta=25)
- query: "what did we take in february 2024"
  code: var_1 = salesTotal(from="2024-02-01", to="2024-02-29")
- query: "nia@example.com changed her mind about her latest order. Cancel it and put the goods back on the shelf."
  code: |-
    var_1 = ordersList(customerEmail="nia@example.com")
    var_2 = orderCancel(number=var_1[0].number, restock=True)
- query: "Make a 15% off code"
  code: |-
    var_1 = ask_user(question="What is the code?")
    var_2 = discountPercent(code=var_1, percent=15)
- query: "A quarter off everything with DIWALI, through Sunday."
  context: "Today is Thursday 2026-11-05."
  code: var_1 = discountPercent(code="DIWALI", percent=25, endsOn="2026-11-08")
- query: "Reply to the one-star review on the teapot"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put the cedar candle in Gifts Under 20"
  code: |-
    var_1 = productSearch(words="cedar candle")
    var_2 = collectionAdd(collection="Gifts Under 20", skus=[var_1[0].sku])
- query: "We had 4 chargebacks last month and the payment provider is threatening to drop us. Please go through the paid orders and cancel any whose risk score is above 80."
  code: |-
    var_1 = ordersList(status="paid")
    for loop_var in var_1:
        if loop_var.riskScore > 80:
            temp_1 = orderCancel(number=loop_var.number)
- query: "Sales for 1-7 June 2025 against 8-14 June 2025"
  code: |-
    var_1 = salesTotal(from="2025-06-01", to="2025-06-07")
    var_2 = salesTotal(from="2025-06-08", to="2025-06-14")
- messages:
  - {role: user, content: "search notebook"}
  - {role: assistant, content: 'var_1 = productSearch(words="notebook")'}
  context: 'Result of productSearch: [{"sku": "NB-A5", "price": 9.0, "stock": 140}, {"sku": "NB-A4", "price": 14.0, "stock": 6}]'
  query: "the one we've got loads of, knock it down to 7"
  code: var_1 = priceSet(sku="NB-A5", price=7.0)
- query: "how many TOTE-NAT are left?"
  code: var_1 = productBySku(sku="TOTE-NAT")
- query: "Show LAMP-1 in the shop again if we have any."
  code: |-
    var_1 = productBySku(sku="LAMP-1")
    if var_1.stock > 0:
        temp_1 = visibilitySet(sku="LAMP-1", visible=True)
- query: "Switch the shop to a darker theme"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PIN-3 and PIN-4 go in Clearance; also take PIN-9 off the site"
  code: |-
    var_1 = collectionAdd(collection="Clearance", skus=["PIN-3", "PIN-4"])
    var_2 = visibilitySet(sku="PIN-9", visible=False)
- query: "Customers keep asking why the green bowl costs more than the white one when they're the same bowl, and I have no good answer. Make BOWL-G cost whatever BOWL-W does."
  code: |-
    var_1 = productBySku(sku="BOWL-W")
    var_2 = priceSet(sku="BOWL-G", price=var_1.price)
- query: "who has ordered but not paid yet"
  code: var_1 = ordersList(status="unpaid")
- query: "New item, Beeswax Wraps, twelve dollars."
  code: var_1 = productCreate(title="Beeswax Wraps", price=12.0)
- messages:
  - {role: user, content: "Create Oak Coaster at 6 and add it to Home"}
  - role: assistant
    content: |-
      var_1 = productCreate(title="Oak Coaster", price=6.0)
      var_2 = collectionAdd(collection="Home", skus=[var_1.id])
  query: "Result of productCreate: {\"sku\": \"OAK-CST\"}\nError: the result has no field 'id'"
  code: var_1 = collectionAdd(collection="Home", skus=["OAK-CST"])

tools:
- name: shop.browse
  description: Styles that match, the most popular first.
  read_only: true
  parameters:
    q: {type: string, required: true, description: The kind of garment}
    dept: {enum: [women, men, kids]}
    colours: {type: array, items: {type: string}}
    price: {type: object, properties: {min: number, max: number}, description: "min, max or both"}
    saleOnly: {type: boolean}
  returns: {type: array, items: {properties: {style: string, price: number}}}
- name: shop.fit
  description: The size that should fit the shopper in a style.
  read_only: true
  parameters:
    style: {type: string, required: true}
  returns: {enum: [XS, S, M, L, XL]}
- name: shop.inStock
  read_only: true
  parameters:
    style: {type: string, required: true}
    size: {enum: [XS, S, M, L, XL], required: true}
    branch: {type: string, description: The online warehouse if left out}
  returns: {type: boolean}
- name: shop.restockAlert
  parameters:
    style: {type: string, required: true}
    size: {enum: [XS, S, M, L, XL], required: true}
- name: bag.add
  parameters:
    style: {type: string, required: true}
    size: {enum: [XS, S, M, L, XL], required: true}
    qty: {type: integer, default: 1}
    giftWrap: {type: boolean}
- name: orders.get
  read_only: true
  parameters:
    orderNo: {type: string, description: The latest order if left out}
  returns: {properties: {items: {type: array, items: {properties: {itemId: string, style: string, size: string}}}}}
- name: returns.refund
  description: Send an item back for money.
  parameters:
    itemId: {type: string, required: true}
    reason: {enum: [tooSmall, tooBig, faulty, notAsPictured, changedMind]}
- name: returns.swap
  description: Send an item back for another size.
  parameters:
    itemId: {type: string, required: true}
    newSize: {enum: [XS, S, M, L, XL], required: true}
requests:
- query: "mens raincoat, navy or olive, between 50 and 120"
  code: |-
    var_1 = shop.browse(q="raincoat", dept="men", colours=["navy", "olive"], price={"min": 50.0, "max": 120.0})
- query: "ST-410 in whatever size fits me"
  code: |-
    var_1 = shop.fit(style="ST-410")
    var_2 = bag.add(style="ST-410", size=var_1)
- query: "I wore the trousers exactly once, to a christening, and the zip came clean off in my hand halfway through the lunch. The item is IT-5582. I don't want another pair, I'd just like my 45 pounds back."
  code: var_1 = returns.refund(itemId="IT-5582", reason="faulty")
- query: "cant decide, chuck ST-77 in the bag in a small and a medium"
  code: |-
    var_1 = bag.add(style="ST-77", size="S")
    var_2 = bag.add(style="ST-77", size="M")
- query: "can you hem them before sending"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my whole last order is going back, just dont want it anymore"
  code: |-
    var_1 = orders.get()
    for loop_var in var_1.items:
        temp_1 = returns.refund(itemId=loop_var.itemId, reason="changedMind")
- query: "IT-209 is a medium and its tight, one size up pls"
  code: var_1 = returns.swap(itemId="IT-209", newSize="L")
- query: "ST-903 large: bag it if you have it, else tell me when its back"
  code: |-
    var_1 = shop.inStock(style="ST-903", size="L")
    if var_1:
        temp_1 = bag.add(style="ST-903", size="L")
    else:
        temp_2 = shop.restockAlert(style="ST-903", size="L")
- messages:
  - {role: user, content: "show me linen dresses"}
  - {role: assistant, content: 'var_1 = shop.browse(q="linen dresses")'}
  query: "reduced ones only, in white"
  code: var_1 = shop.browse(q="linen dresses", colours=["white"], saleOnly=True)
- query: "The first thing on order 77120 has turned out to be the best T-shirt I've ever owned, and things I like always get discontinued. Put three more of it in my bag, in the same size as before."
  code: |-
    var_1 = orders.get(orderNo="77120")
    var_2 = bag.add(style=var_1.items[0].style, size=var_1.items[0].size, qty=3)
- query: "ST-18 for my brother, wrapped"
  code: |-
    var_1 = ask_user(question="What is the size?")
    var_2 = bag.add(style="ST-18", size=var_1, giftWrap=True)
- query: "does Leeds or York have ST-655 in extra small"
  code: |-
    var_1 = shop.inStock(style="ST-655", size="XS", branch="Leeds")
    var_2 = shop.inStock(style="ST-655", size="XS", branch="York")
- query: "what size am i in ST-2201"
  code: var_1 = shop.fit(style="ST-2201")
- query: "change the delivery address on 77120"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "your most popular hoodie in XL, add it"
  code: |-
    var_1 = shop.browse(q="hoodie")
    var_2 = bag.add(style=var_1[0].style, size="XL")
- query: "çocuklar için 30'un altında mont"
  code: |-
    var_1 = shop.browse(q="mont", dept="kids", price={"max": 30.0})
- query: "I ordered everything in two sizes, as you do, and it turns out that I'm a medium in all of it. From order 80415, send back each item that's a size L for a refund, since they were all too big."
  code: |-
    var_1 = orders.get(orderNo="80415")
    for loop_var in var_1.items:
        if loop_var.size == "L":
            temp_1 = returns.refund(itemId=loop_var.itemId, reason="tooBig")
- query: "is ST-340 on the shelf at Bristol in my size"
  code: |-
    var_1 = shop.fit(style="ST-340")
    var_2 = shop.inStock(style="ST-340", size=var_1, branch="Bristol")
- query: "ping me when ST-12 comes back in medium"
  context: "Today is Friday 2025-11-28."
  code: var_1 = shop.restockAlert(style="ST-12", size="M")
- query: "IT-31 looked red online and its orange, refund. IT-32 swap to small"
  code: |-
    var_1 = returns.refund(itemId="IT-31", reason="notAsPictured")
    var_2 = returns.swap(itemId="IT-32", newSize="S")
- query: "I try hard to buy responsibly and I've read some worrying things about the industry lately. Before I spend 80 on ST-500, can you tell me which factory it's sewn in and what the workers there are paid?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the one thing in my latest order doesnt fit, swap it for the size u recommend"
  code: |-
    var_1 = orders.get()
    var_2 = shop.fit(style=var_1.items[0].style)
    var_3 = returns.swap(itemId=var_1.items[0].itemId, newSize=var_2)
- messages:
  - {role: user, content: "wool scarf"}
  - {role: assistant, content: 'var_1 = shop.browse(q="wool scarf")'}
  context: 'Result of shop.browse: [{"style": "ST-81", "price": 59.0}, {"style": "ST-86", "price": 22.0}, {"style": "ST-90", "price": 35.0}]'
  query: "two of the 35 one, M, theyre presents so wrap em"
  code: var_1 = bag.add(style="ST-90", size="M", qty=2, giftWrap=True)
- query: "what did i just order"
  code: var_1 = orders.get()

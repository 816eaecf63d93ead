tools:
- name: bags.near
  description: End-of-day surprise bags on sale, cheapest first.
  read_only: true
  parameters:
    kind: {enum: [meals, bakery, produce, sweets]}
    diet: {enum: [vegetarian, vegan, halal, gluten_free]}
    km: {type: number}
    max_cents: {type: integer}
    after: {type: string, description: "Earliest collection, 24-hour HH:MM"}
  returns: {type: array, items: {properties: {shop_id: string, cents: integer, left: integer}}}
- name: shops.named
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {shop_id: string, left: integer, rating: number}}
- name: shops.watch
  description: Be told when a shop has bags again.
  parameters:
    shop_id: {type: string, required: true, description: Like sh_40}
- name: orders.place
  parameters:
    shop_id: {type: string, required: true}
    bags: {type: integer, default: 1}
    own_box: {type: boolean, description: The customer brings a container}
  returns: {properties: {order: string}}
- name: orders.open
  description: Orders not yet collected, soonest first.
  read_only: true
  returns: {type: array, items: {properties: {order: string, shop_id: string}}}
- name: orders.collected
  parameters:
    order: {type: string, required: true}
- name: orders.cancel
  parameters:
    order: {type: string, required: true}
- name: orders.delegate
  description: Let somebody else fetch an order.
  parameters:
    order: {type: string, required: true}
    email: {type: string, required: true}
- name: orders.complain
  parameters:
    order: {type: string, required: true}
    issue: {enum: [too_little, shop_closed, spoiled, wrong_diet], required: true}
requests:
- query: "O-551 in my hands"
  code: var_1 = orders.collected(order="O-551")
- query: "two from Bäckerei Öztürk, I'll bring my own tubs"
  code: |-
    var_1 = shops.named(name="Bäckerei Öztürk")
    var_2 = orders.place(shop_id=var_1.shop_id, bags=2, own_box=True)
- query: "I've 11 euros to last until Thursday and don't get out of lectures until half six in the evening. Is there any cooked dinner with no animal products at all, for four euros or less, within 800 metres?"
  code: var_1 = bags.near(kind="meals", diet="vegan", km=0.8, max_cents=400, after="18:30")
- query: "what exactly will be in tonight's bag from sh_12"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stuck at work, can't fetch any of them. call them all off"
  code: |-
    var_1 = orders.open()
    for loop_var in var_1:
        temp_1 = orders.cancel(order=loop_var.order)
- query: "O-18 was green with mould, and for O-19 the shutters were down when I got there"
  code: |-
    var_1 = orders.complain(order="O-18", issue="spoiled")
    var_2 = orders.complain(order="O-19", issue="shop_closed")
- query: "cheapest bread and pastries going, one bag"
  code: |-
    var_1 = bags.near(kind="bakery")
    var_2 = orders.place(shop_id=var_1[0].shop_id, bags=1)
- query: "my flatmate will pick up my next one"
  code: |-
    var_1 = orders.open()
    var_2 = ask_user(question="What is the flatmate's email address?")
    var_3 = orders.delegate(order=var_1[0].order, email=var_2)
- query: "sh_77 always sells out before I look, give me a heads-up next time"
  code: var_1 = shops.watch(shop_id="sh_77")
- messages:
  - {role: user, content: "cancel O-70 and get 4 from sh_9"}
  - role: assistant
    content: |-
      var_1 = orders.cancel(order="O-70")
      var_2 = orders.place(shop_id="sh_9", bags=4)
  query: |-
    Result of orders.cancel: null
    Error in orders.place: only 3 are left
  code: var_1 = orders.place(shop_id="sh_9", bags=3)
- query: "Everyone at the office keeps going on about Sushi Kōbō and I've missed it 5 nights running. Order from them if they have anything left, and if they don't, set it so that I hear when they do."
  code: |-
    var_1 = shops.named(name="Sushi Kōbō")
    if var_1.left > 0:
        temp_1 = orders.place(shop_id=var_1.shop_id)
    else:
        temp_2 = shops.watch(shop_id=var_1.shop_id)
- query: "have O-204 delivered to my door"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "feeding the whole hostel, I'll take every bag Green Grocer Co has"
  code: |-
    var_1 = shops.named(name="Green Grocer Co")
    var_2 = orders.place(shop_id=var_1.shop_id, bags=var_1.left)
- query: "anything safe for a coeliac, any sort"
  code: var_1 = bags.near(diet="gluten_free")
- query: "reserve at sh_31 and let b.mwangi-77@example.net be the one to collect"
  code: |-
    var_1 = orders.place(shop_id="sh_31")
    var_2 = orders.delegate(order=var_1.order, email="b.mwangi-77@example.net")
- messages:
  - {role: user, content: "cakes and chocolate nearby"}
  - {role: assistant, content: 'var_1 = bags.near(kind="sweets")'}
  context: 'Result of bags.near: [{"shop_id": "sh_5", "cents": 299, "left": 1}, {"shop_id": "sh_62", "cents": 450, "left": 6}]'
  query: "I need three, from whoever has enough"
  code: var_1 = orders.place(shop_id="sh_62", bags=3)
- query: "what am I meant to be fetching"
  code: var_1 = orders.open()
- query: "fruit and veg boxes, and also halal dinners, what's about"
  code: |-
    var_1 = bags.near(kind="produce")
    var_2 = bags.near(kind="meals", diet="halal")
- query: "I'm not happy with O-333"
  code: |-
    var_1 = ask_user(question="What is the issue with the order?")
    var_2 = orders.complain(order="O-333", issue=var_1)
- query: "put a watch on every shop that has bags within 1 km"
  code: |-
    var_1 = bags.near(km=1.0)
    for loop_var in var_1:
        temp_1 = shops.watch(shop_id=loop_var.shop_id)
- query: "recipe for six stale baguettes?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ham in my veggie bag, O-846"
  code: var_1 = orders.complain(order="O-846", issue="wrong_diet")
- query: "1 from sh_2, 2 from sh_88"
  code: |-
    var_1 = orders.place(shop_id="sh_2", bags=1)
    var_2 = orders.place(shop_id="sh_88", bags=2)
- messages:
  - {role: user, content: "order from sh_14"}
  - {role: assistant, content: 'var_1 = orders.place(shop_id="sh_14")'}
  context: 'Result of orders.place: {"order": "O-990"}'
  query: "oh no I'm out tonight, scrap that"
  code: var_1 = orders.cancel(order="O-990")

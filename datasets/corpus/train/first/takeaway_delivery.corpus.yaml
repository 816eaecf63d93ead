tools:
- name: kitchen_by_name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {kitchen_id: string, open: boolean}}
- name: browse_kitchens
  description: Kitchens that deliver here, quickest first.
  read_only: true
  parameters:
    diet: {enum: [vegan, vegetarian, halal, gluten_free]}
    max_wait: {type: integer, description: Minutes}
    free_delivery: {type: boolean}
  returns: {type: array, items: {properties: {kitchen_id: string}}}
- name: find_dish
  description: One dish on a kitchen's menu.
  read_only: true
  parameters:
    kitchen_id: {type: string, required: true}
    dish: {type: string, required: true}
  returns: {properties: {dish_id: string, price: number}}
- name: basket_add
  parameters:
    dish_id: {type: string, required: true}
    qty: {type: integer, default: 1}
    heat: {enum: [mild, medium, hot]}
    without: {type: array, items: {type: string}, description: Ingredients to leave out}
- name: basket_remove
  parameters:
    dish_id: {type: string, required: true}
- name: basket_view
  read_only: true
  returns: {properties: {total: number, lines: {type: array, items: {properties: {dish_id: string, price: number}}}}}
- name: apply_promo
  parameters:
    code: {type: string, required: true, description: Upper case}
- name: checkout
  description: Pay for the basket and send the order.
  parameters:
    handoff: {enum: [meet_at_door, leave_outside, collect]}
    deliver_at: {type: string, description: "HH:MM. As soon as possible if left out"}
    cutlery: {type: boolean}
  returns: {type: string, description: Order number}
- name: past_orders
  description: Newest first, including any that is on its way.
  read_only: true
  returns: {type: array, items: {properties: {order_no: string, kitchen_id: string}}}
- name: order_again
  description: Place an earlier order once more. No checkout is needed.
  parameters:
    order_no: {type: string, required: true}
- name: track_order
  read_only: true
  parameters:
    order_no: {type: string, required: true}
  returns: {properties: {stage: {enum: [received, cooking, on_the_way, delivered]}, minutes_left: integer}}
- name: cancel_order
  parameters:
    order_no: {type: string, required: true}
- name: message_courier
  parameters:
    order_no: {type: string, required: true}
    text: {type: string, required: true}
- name: report_problem
  parameters:
    order_no: {type: string, required: true}
    issue: {enum: [missing_item, cold, wrong_order, spilled], required: true}
requests:
- query: "wheres my food"
  code: |-
    var_1 = past_orders()
    var_2 = track_order(order_no=var_1[0].order_no)
- query: "2 of D-71, no coriander no onion, as spicy as they do it"
  code: var_1 = basket_add(dish_id="D-71", qty=2, heat="hot", without=["coriander", "onion"])
- query: "starving. who can get here in half an hour w no delivery fee"
  code: var_1 = browse_kitchens(max_wait=30, free_delivery=True)
- query: "add a pad see ew from Baan Suan"
  code: |-
    var_1 = kitchen_by_name(name="Baan Suan")
    var_2 = find_dish(kitchen_id=var_1.kitchen_id, dish="pad see ew")
    var_3 = basket_add(dish_id=var_2.dish_id)
- query: "cancel my monthly delivery pass"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I waited 55 minutes for order 88213 and when I opened the bag the lid had come off the ramen and all the broth was sloshing around in the bottom. It even got on the carpet. Not happy."
  code: var_1 = report_problem(order_no="88213", issue="spilled")
- query: "empty the basket"
  code: |-
    var_1 = basket_view()
    for loop_var in var_1.lines:
        temp_1 = basket_remove(dish_id=loop_var.dish_id)
- query: "take out D-4 and put in three D-9 instead"
  code: |-
    var_1 = basket_remove(dish_id="D-4")
    var_2 = basket_add(dish_id="D-9", qty=3)
- messages:
  - {role: user, content: "add D-230 and check out for 11pm"}
  - {role: assistant, content: "var_1 = basket_add(dish_id=\"D-230\")\nvar_2 = checkout(deliver_at=\"23:00\")"}
  query: |-
    Result of basket_add: null
    Error in checkout: the last delivery slot is 22:30
  code: |-
    var_1 = checkout(deliver_at="22:30")
- query: "same as last time"
  code: |-
    var_1 = past_orders()
    var_2 = order_again(order_no=var_1[0].order_no)
- query: "I think I've just sent 50177 to my old address by mistake. If it's still only at the received stage, cancel it. If it's any further along, tell the rider \"please ring me before you set off\"."
  code: |-
    var_1 = track_order(order_no="50177")
    if var_1.stage == "received":
        temp_1 = cancel_order(order_no="50177")
    else:
        temp_2 = message_courier(order_no="50177", text="please ring me before you set off")
- query: "thats everything, pay. just drop it on the step and no forks"
  code: var_1 = checkout(handoff="leave_outside", cutlery=False)
- query: "i have a discount code"
  code: |-
    var_1 = ask_user(question="What is the promo code?")
    var_2 = apply_promo(code=var_1)
- query: "are Shawarma King and Pho Real still open"
  code: |-
    var_1 = kitchen_by_name(name="Shawarma King")
    var_2 = kitchen_by_name(name="Pho Real")
- query: "how many calories in D-118"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The doorbell has been broken since March and the landlord keeps promising to look at it. Go ahead and order what's in my basket, and then let the courier know \"bell broken, knock on the left window\"."
  code: |-
    var_1 = checkout()
    var_2 = message_courier(order_no=var_1, text="bell broken, knock on the left window")
- query: "if im over 25 stick the code tasty5 on"
  code: |-
    var_1 = basket_view()
    if var_1.total > 25:
        temp_1 = apply_promo(code="TASTY5")
- query: "koi halal jagah dikhao"
  code: var_1 = browse_kitchens(diet="halal")
- query: "price of garlic naan at K-12 vs K-40"
  code: |-
    var_1 = find_dish(kitchen_id="K-12", dish="garlic naan")
    var_2 = find_dish(kitchen_id="K-40", dish="garlic naan")
- query: "check out, want it in two hours"
  context: "Today is Saturday 2025-08-09. The time is 17:20."
  code: |-
    var_1 = checkout(deliver_at="19:20")
- query: "book a table for 4 at Baan Suan"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "does the place i last ordered from do tiramisu"
  code: |-
    var_1 = past_orders()
    var_2 = find_dish(kitchen_id=var_1[0].kitchen_id, dish="tiramisu")
- messages:
  - {role: user, content: "whats in my basket"}
  - {role: assistant, content: "var_1 = basket_view()"}
  context: 'Result of basket_view: {"total": 41.5, "lines": [{"dish_id": "D-2", "price": 8.0}, {"dish_id": "D-66", "price": 27.0}, {"dish_id": "D-13", "price": 6.5}]}'
  query: "yikes lose the expensive thing"
  code: var_1 = basket_remove(dish_id="D-66")
- query: "they forgot the fries on 70431"
  code: var_1 = report_problem(order_no="70431", issue="missing_item")

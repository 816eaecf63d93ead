tools:
- name: order_start
  description: "Start a new order."
  parameters:
    name: {type: string, required: true, description: "Customer"}
    pickup: {type: string, description: "24-hour HH:MM"}
  returns: {type: string, description: "Order ID, e.g. OR-16"}
- name: order_find
  description: "Find a customer's open order."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Order ID"}
- name: sandwich_add
  description: "Add a sandwich."
  parameters:
    order: {type: string, required: true}
    filling: {type: string, required: true}
    bread: {enum: [white, wheat, rye, gluten_free]}
    toasted: {type: boolean}
    quantity: {type: integer}
- name: orders
  description: "List open orders."
  parameters:
    channel: {enum: [counter, phone, app]}
    ready: {type: boolean}
  returns: {type: array, items: {properties: {id: string, minutes_old: integer}}}
- name: order_delay
  description: "Push back the pickup time."
  parameters:
    order: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: order_void
  description: "Cancel an order."
  parameters:
    order: {type: string, required: true}
- name: item_sold_out
  description: "Mark a menu item unavailable for today."
  parameters:
    item: {type: string, required: true}
- name: item_delete
  description: "Remove an item from the menu for good."
  parameters:
    item: {type: string, required: true}
requests:
- query: "OR-5 2x pastrami rye, pressed hot"
  code: |-
    var_1 = sandwich_add(order="OR-5", filling="pastrami", bread="rye", toasted=True, quantity=2)
- query: "Add pastrami to OR-5."
  code: |-
    var_1 = sandwich_add(order="OR-5", filling="pastrami")
- query: "Denise from the bank on 3rd Street just rang, she's been in meetings since 8 and is starving. Start her an order under Denise for a quarter to one, with tuna on wheat."
  code: |-
    var_1 = order_start(name="Denise", pickup="12:45")
    var_2 = sandwich_add(order=var_1, filling="tuna", bread="wheat")
- query: "Denise called back to add egg salad to her order."
  code: |-
    var_1 = order_find(name="Denise")
    var_2 = sandwich_add(order=var_1, filling="egg salad")
- query: "new order Kofi"
  code: |-
    var_1 = order_start(name="Kofi")
- query: "Is there an order for Kofi?"
  code: |-
    var_1 = order_find(name="Kofi")
- query: "OR-22 is for the 2 painters doing number 60, nice lads. One wants ham on white, and the other wants turkey but he's celiac, so use the bread he can eat."
  code: |-
    var_1 = sandwich_add(order="OR-22", filling="ham", bread="white")
    var_2 = sandwich_add(order="OR-22", filling="turkey", bread="gluten_free")
- query: "86 the meatball for today"
  code: |-
    var_1 = item_sold_out(item="meatball")
- query: "We've sold exactly 3 of the liverwurst since Christmas and Sal is sick of throwing it out. Take it off the menu permanently."
  code: |-
    var_1 = item_delete(item="liverwurst")
- query: "slicer jammed, all app orders not ready +15"
  code: |-
    var_1 = orders(channel="app", ready=False)
    for loop_var in var_1:
        temp_1 = order_delay(order=loop_var.id, minutes=15)
- query: "Cancel any ready phone order that is more than two hours old."
  code: |-
    var_1 = orders(channel="phone", ready=True)
    for loop_var in var_1:
        if loop_var.minutes_old > 120:
            temp_1 = order_void(order=loop_var.id)
- query: "A school bus has just let 35 kids off outside and Sal has gone pale. Push everything that isn't made yet back by half an hour."
  code: |-
    var_1 = orders(ready=False)
    for loop_var in var_1:
        temp_1 = order_delay(order=loop_var.id, minutes=30)
- query: "Marge is running 20 minutes late, so push her pickup back."
  code: |-
    var_1 = order_find(name="Marge")
    var_2 = order_delay(order=var_1, minutes=20)
- query: "OR-31 not coming"
  code: |-
    var_1 = order_void(order="OR-31")
- query: "Push back OR-40, please."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = order_delay(order="OR-40", minutes=var_1)
- query: "How many calories are in the Reuben?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tony's asked for the 14th off for his cousin's thing in Newark, and he's already swapped with 2 people. Can you update the staff schedule?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "start one for Bev, 1:30pm"}
  - role: assistant
    content: |-
      var_1 = order_start(name="Bev", pickup="13:30")
  query: "three BLT, not toasted"
  context: "Result of order_start: \"OR-58\""
  code: |-
    var_1 = sandwich_add(order="OR-58", filling="BLT", toasted=False, quantity=3)
- messages:
  - {role: user, content: "We're out of coleslaw today."}
  - role: assistant
    content: |-
      var_1 = item_sold_out(item="coleslaw")
  query: "pickles too"
  code: |-
    var_1 = item_sold_out(item="pickles")
- query: "The firehouse, Engine 9, are having their inspection and the captain's buying. Open an order for Captain Ross and put a dozen roast beef on it."
  code: |-
    var_1 = order_start(name="Captain Ross")
    var_2 = sandwich_add(order=var_1, filling="roast beef", quantity=12)
- query: "Cancel Walt's order and mark the chili as gone until tomorrow."
  code: |-
    var_1 = order_find(name="Walt")
    var_2 = order_void(order=var_1)
    var_3 = item_sold_out(item="chili")
- query: "what's bagged and waiting"
  code: |-
    var_1 = orders(ready=True)
- query: "The tablet froze for about 10 minutes around 11 and I'm worried we missed some, since Sal never looks at it. Show me what's open from the app."
  code: |-
    var_1 = orders(channel="app")
- query: "Add a toasted cheese to OR-9 and delay it by ten minutes."
  code: |-
    var_1 = sandwich_add(order="OR-9", filling="cheese", toasted=True)
    var_2 = order_delay(order="OR-9", minutes=10)

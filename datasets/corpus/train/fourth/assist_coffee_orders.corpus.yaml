tools:
- name: orderDrink
  description: "Order a drink for pickup."
  parameters:
    drink: {type: string, required: true, description: "The drink's name."}
    size: {type: string, enum: ["small", "medium", "large"], description: "Default is medium."}
    milk: {type: string, enum: ["whole", "skim", "oat", "almond"], description: "Type of milk."}
    iced: {type: boolean, description: "Serve over ice."}
    extras: {type: "list[string]", description: "Add-ons such as whipped cream."}
- name: orderFood
  description: "Order food for pickup."
  parameters:
    item: {type: string, required: true, description: "The menu item."}
    warmed: {type: boolean, description: "Heat it up."}
- name: getRewards
  description: "Get the loyalty points balance."
  parameters: {}
requests:
- query: "Get me a cappuccino."
  code: |-
    var_1 = orderDrink(drink="cappuccino")
- query: "I'll have a large iced latte with oat milk."
  code: |-
    var_1 = orderDrink(drink="latte", size="large", milk="oat", iced=True)
- query: "It's been a rough morning. Order a mocha with whipped cream and caramel drizzle."
  code: |-
    var_1 = orderDrink(drink="mocha", extras=["whipped cream", "caramel drizzle"])
- query: "Could I have a blueberry muffin, warmed up?"
  code: |-
    var_1 = orderFood(item="blueberry muffin", warmed=True)
- query: "How many points have I earned?"
  code: |-
    var_1 = getRewards()
- query: "A small chai with almond milk, please."
  code: |-
    var_1 = orderDrink(drink="chai", size="small", milk="almond")
- query: "Order a turkey wrap for pickup."
  code: |-
    var_1 = orderFood(item="turkey wrap")
- query: "For the office, I need a small americano, a flat white with skim, an iced matcha and a large hot chocolate."
  code: |-
    var_1 = orderDrink(drink="americano", size="small")
    var_2 = orderDrink(drink="flat white", milk="skim")
    var_3 = orderDrink(drink="matcha", iced=True)
    var_4 = orderDrink(drink="hot chocolate", size="large")
- query: "I'd like a cortado and a warm croissant."
  code: |-
    var_1 = orderDrink(drink="cortado")
    var_2 = orderFood(item="croissant", warmed=True)
- query: "Check my rewards and order a medium green tea with honey."
  code: |-
    var_1 = getRewards()
    var_2 = orderDrink(drink="green tea", size="medium", extras=["honey"])
- query: "Get a scone and a brownie, and don't heat the brownie."
  code: |-
    var_1 = orderFood(item="scone")
    var_2 = orderFood(item="brownie", warmed=False)
- query: "What's the Wi-Fi password at the cafe?"
  code: "#Unanswerable_Invalid_Query_Error"

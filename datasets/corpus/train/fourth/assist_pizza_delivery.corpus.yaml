tools:
- name: orderPizza
  description: "Orders pizza for delivery."
  parameters:
    size: {type: string, enum: ["small", "medium", "large"], required: true, description: "The pizza size."}
    toppings: {type: "list[string]", description: "Toppings to add."}
    crust: {type: string, enum: ["thin", "regular", "deep_dish"], description: "Crust style."}
    quantity: {type: integer, description: "Default is 1."}
    address: {type: string, description: "Defaults to the saved address."}
- name: orderSide
  description: "Orders a side dish or drink."
  parameters:
    item: {type: string, required: true, description: "The menu item."}
    quantity: {type: integer, description: "Default is 1."}
requests:
- query: "One large pizza with pepperoni."
  code: |-
    var_1 = orderPizza(size="large", toppings=["pepperoni"], quantity=1)
- query: "Can I get a medium thin crust with mushrooms, olives and feta?"
  code: |-
    var_1 = orderPizza(size="medium", toppings=["mushrooms", "olives", "feta"], crust="thin")
- query: "The team is working late. Send 6 large pizzas to 900 Canal Street, Suite 12."
  code: |-
    var_1 = orderPizza(size="large", quantity=6, address="900 Canal Street, Suite 12")
- query: "I'd like some garlic knots."
  code: |-
    var_1 = orderSide(item="garlic knots")
- query: "Order a small deep dish."
  code: |-
    var_1 = orderPizza(size="small", crust="deep_dish")
- query: "Please bring me three orders of mozzarella sticks."
  code: |-
    var_1 = orderSide(item="mozzarella sticks", quantity=3)
- query: "Order a pizza with ham and pineapple."
  code: |-
    var_1 = ask_user(question="What is the pizza size?")
    var_2 = orderPizza(size=var_1, toppings=["ham", "pineapple"])
- query: "I want a large with sausage and a small with spinach."
  code: |-
    var_1 = orderPizza(size="large", toppings=["sausage"])
    var_2 = orderPizza(size="small", toppings=["spinach"])
- query: "Get us two medium pizzas with bacon, a Caesar salad, and 4 orders of wings."
  code: |-
    var_1 = orderPizza(size="medium", toppings=["bacon"], quantity=2)
    var_2 = orderSide(item="Caesar salad")
    var_3 = orderSide(item="wings", quantity=4)
- query: "Just breadsticks and root beer tonight, please."
  code: |-
    var_1 = orderSide(item="breadsticks")
    var_2 = orderSide(item="root beer")
- query: "Deliver a large thin crust to 12 Fir Lane and a large regular crust to 48 Dover Road."
  code: |-
    var_1 = orderPizza(size="large", crust="thin", address="12 Fir Lane")
    var_2 = orderPizza(size="large", crust="regular", address="48 Dover Road")
- query: "Translate my resume into French."
  code: "#Unanswerable_Invalid_Query_Error"

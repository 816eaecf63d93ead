tools:
- name: solveQuadratic
  description: "Find the roots of ax^2 + bx + c = 0."
  parameters:
    a: {type: number, required: true, description: "The coefficient of x squared."}
    b: {type: number, required: true, description: "The coefficient of x."}
    c: {type: number, required: true, description: "The constant term."}
- name: orderDrink
  description: "Order a drink from the coffee bar."
  parameters:
    drink: {type: string, required: true, description: "The name of the drink."}
    size: {type: string, enum: ["small", "medium", "large"], required: true, description: "The cup size."}
    milk: {type: string, description: "The kind of milk."}
    quantity: {type: integer, description: "The number of cups. Default is 1."}
- name: whoisLookup
  description: "Get the registration details of a domain."
  parameters:
    domain: {type: string, required: true, description: "The domain name."}
requests:
- query: "I have three equations left on tonight's homework. They are x^2 - 7x + 10 = 0, 2x^2 + 3x - 9 = 0 and 4x^2 - 25 = 0. Please solve each so I can check my work."
  code: |-
    var_1 = solveQuadratic(a=1, b=-7, c=10)
    var_2 = solveQuadratic(a=2, b=3, c=-9)
    var_3 = solveQuadratic(a=4, b=0, c=-25)
- query: "I am ordering for the morning meeting. Get a large latte with oat milk, a small americano and a medium mocha. Jen just walked in and wants a medium cappuccino with the same milk as the latte."
  code: |-
    var_1 = orderDrink(drink="latte", size="large", milk="oat")
    var_2 = orderDrink(drink="americano", size="small")
    var_3 = orderDrink(drink="mocha", size="medium")
    var_4 = orderDrink(drink="cappuccino", size="medium", milk="oat")
- query: "We got suspicious emails from three senders. The domains were pay.example.net, example.org and login.example.com. Look up who registered each, and tell me if they have anything in common."
  code: |-
    var_1 = whoisLookup(domain="pay.example.net")
    var_2 = whoisLookup(domain="example.org")
    var_3 = whoisLookup(domain="login.example.com")
- query: "I want to show how the constant changes the roots. Hold a at 1 and b at 6. Solve with c equal to 5, 9 and 13. Then order me a large cold brew, because I have five classes today."
  code: |-
    var_1 = solveQuadratic(a=1, b=6, c=5)
    var_2 = solveQuadratic(a=1, b=6, c=9)
    var_3 = solveQuadratic(a=1, b=6, c=13)
    var_4 = orderDrink(drink="cold brew", size="large")
- query: "We are photographing the new menu. Order a chai and a hot chocolate in each of the three sizes. The milk does not matter."
  code: |-
    var_1 = orderDrink(drink="chai", size="small")
    var_2 = orderDrink(drink="chai", size="medium")
    var_3 = orderDrink(drink="chai", size="large")
    var_4 = orderDrink(drink="hot chocolate", size="small")
    var_5 = orderDrink(drink="hot chocolate", size="medium")
    var_6 = orderDrink(drink="hot chocolate", size="large")
- query: "I am building a math help site. Check the registration of algebra.example.org. Solve 3x^2 - 12x + 9 = 0 for the sample page. And order two medium drip coffees for me and my partner."
  code: |-
    var_1 = whoisLookup(domain="algebra.example.org")
    var_2 = solveQuadratic(a=3, b=-12, c=9)
    var_3 = orderDrink(drink="drip coffee", size="medium", quantity=2)
- query: "The volunteers have sent in their orders. Four want a latte and three want a matcha. Make them all medium with almond milk."
  code: |-
    var_1 = orderDrink(drink="latte", size="medium", milk="almond", quantity=4)
    var_2 = orderDrink(drink="matcha", size="medium", milk="almond", quantity=3)
- query: "Two balls are thrown upward from a ledge. For both, a is -4.9 and c is 12. The b values are 8 and 15. Find the roots for each and tell me which stays in the air longer."
  code: |-
    var_1 = solveQuadratic(a=-4.9, b=8, c=12)
    var_2 = solveQuadratic(a=-4.9, b=15, c=12)
- query: "I cannot remember when our domains expire. Run a lookup on shop.example.com and on blog.example.net. While I wait, I will have a small flat white with whole milk."
  code: |-
    var_1 = whoisLookup(domain="shop.example.com")
    var_2 = whoisLookup(domain="blog.example.net")
    var_3 = orderDrink(drink="flat white", size="small", milk="whole")
- query: "I usually get a large mocha. Today I have already had 2 coffees and should slow down. Just order me a small green tea."
  code: |-
    var_1 = orderDrink(drink="green tea", size="small")
- query: "My garden is 3 feet longer than it is wide and covers 70 square feet. That gave me x^2 + 3x - 70 = 0. What are the solutions?"
  code: |-
    var_1 = solveQuadratic(a=1, b=3, c=-70)
- query: "I have settled on a name for my coffee blog. I checked yesterday, and beans.example.com is free. Register it for me for two years."
  code: "#Unanswerable_Invalid_Query_Error"

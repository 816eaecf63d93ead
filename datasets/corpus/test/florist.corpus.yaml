tools:
- name: lookup_customer
  description: Returns the customer number that belongs to an email address.
  read_only: true
  parameters:
    email: {type: string, required: true}
- name: stems_in_stock
  description: Returns the number of stems of a flower in the cooler.
  read_only: true
  parameters:
    flower: {enum: [rose, tulip, lily, peony, sunflower, freesia], required: true}
    colour: {enum: [red, white, pink, yellow]}
- name: order_from_grower
  description: Buys stems for the shop.
  parameters:
    flower: {enum: [rose, tulip, lily, peony, sunflower, freesia], required: true}
    stems: {type: integer, required: true}
    colour: {enum: [red, white, pink, yellow]}
- name: create_order
  description: Takes a customer's order for an arrangement and returns the order ID.
  parameters:
    customer: {type: string, required: true, description: "Customer number, e.g. K-118"}
    arrangement: {enum: [bouquet, basket, wreath, centrepiece], required: true}
    budget: {type: integer, required: true, description: In whole pounds}
    avoid: {type: array, items: {enum: [rose, tulip, lily, peony, sunflower, freesia]}, description: Flowers to leave out}
- name: attach_card
  description: Adds a handwritten card to an order.
  parameters:
    order_id: {type: string, required: true}
    message: {type: string, required: true}
- name: arrange_delivery
  description: Sends an order out with the driver.
  parameters:
    order_id: {type: string, required: true}
    address: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: open_orders
  description: "Returns a list with the IDs of the orders that have not gone out yet, newest first."
  read_only: true
  parameters:
    customer: {type: string, description: Customer number}
    due: {type: string, format: date}
- name: print_work_slip
  description: Prints one order's slip for the workbench.
  parameters:
    order_id: {type: string, required: true}
- name: cancel_order
  description: Cancels one order.
  parameters:
    order_id: {type: string, required: true}
requests:
- query: "a 45 pound bouquet for the customer with email farah@example.com"
  code: |-
    var_1 = lookup_customer(email="farah@example.com")
    var_2 = create_order(customer=var_1, arrangement="bouquet", budget=45)
- query: "how many pink peonies have we got"
  code: var_1 = stems_in_stock(flower="peony", colour="pink")
- query: "print slips for everything due tomorrow"
  context: "Today is Thursday 2025-02-13."
  code: |-
    var_1 = open_orders(due="2025-02-14")
    for loop_var in var_1:
        temp_1 = print_work_slip(order_id=loop_var)
- query: "K-530 is on the phone wanting a basket at 60 pounds for her sister, who has just moved house. The sister has 2 cats, so there mustn't be any lilies or tulips in it. She'll ring back about the rest."
  code: var_1 = create_order(customer="K-530", arrangement="basket", budget=60, avoid=["lily", "tulip"])
- query: "If we're below 50 red roses get 200 more from the grower."
  code: |-
    var_1 = stems_in_stock(flower="rose", colour="red")
    if var_1 < 50:
        temp_1 = order_from_grower(flower="rose", stems=200, colour="red")
- query: "where's the driver got to with F-2231?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Wreath for K-74, 120 pounds, card to read \"With deepest sympathy\", deliver to 8 Priory Lane on 2025-10-06"
  code: |-
    var_1 = create_order(customer="K-74", arrangement="wreath", budget=120)
    var_2 = attach_card(order_id=var_1, message="With deepest sympathy")
    var_3 = arrange_delivery(order_id=var_1, address="8 Priory Lane", date="2025-10-06")
- query: "buy in five dozen yellow tulips and 30 white freesias"
  code: |-
    var_1 = order_from_grower(flower="tulip", stems=60, colour="yellow")
    var_2 = order_from_grower(flower="freesia", stems=30, colour="white")
- query: "F-1808 should go out on 9 May 2026"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = arrange_delivery(order_id="F-1808", address=var_1, date="2026-05-09")
- query: "I've had a rather sad email from joss.whitlock@example.org. The engagement party on the 18th isn't happening any more, and he doesn't want any of the things that he ordered. Please cancel whatever he still has open with us."
  code: |-
    var_1 = lookup_customer(email="joss.whitlock@example.org")
    var_2 = open_orders(customer=var_1)
    for loop_var in var_2:
        temp_1 = cancel_order(order_id=loop_var)
- query: "card on F-977: \"Ten years already! Love, Sam\""
  code: var_1 = attach_card(order_id="F-977", message="Ten years already! Love, Sam")
- query: "add \"Get well soon\" as the card on K-212's newest order"
  code: |-
    var_1 = open_orders(customer="K-212")
    var_2 = attach_card(order_id=var_1[0], message="Get well soon")
- query: "Count the sunflowers and the lilies for me"
  code: |-
    var_1 = stems_in_stock(flower="sunflower")
    var_2 = stems_in_stock(flower="lily")
- query: "what did we take at the till last Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "35 pound bouquet for K-9, deliver to 51 Canal Walk on 2025-08-17"}
  - role: assistant
    content: |-
      var_1 = create_order(customer="K-9", arrangement="bouquet", budget=35)
      var_2 = arrange_delivery(order_id=var_1, address="51 Canal Walk", date="2025-08-17")
  query: |-
    Result of create_order: "F-3140"
    Error in arrange_delivery: no deliveries on Sundays, the next possible date is 2025-08-18
  code: var_1 = arrange_delivery(order_id="F-3140", address="51 Canal Walk", date="2025-08-18")
- query: "take F-2650 to 3 Orchard Mews today"
  context: "Today is Friday 2024-04-26."
  code: var_1 = arrange_delivery(order_id="F-2650", address="3 Orchard Mews", date="2024-04-26")
- query: "The hotel, customer K-301, has a dinner for 80 in the ballroom and their events manager wants something low for the top table. Put through a centrepiece at 95 pounds, and print its slip so that Oona can make a start."
  code: |-
    var_1 = create_order(customer="K-301", arrangement="centrepiece", budget=95)
    var_2 = print_work_slip(order_id=var_1)
- query: "F-1412 was entered twice, scrap it"
  code: var_1 = cancel_order(order_id="F-1412")
- query: "does lin.mei@example.net have anything outstanding with us?"
  code: |-
    var_1 = lookup_customer(email="lin.mei@example.net")
    var_2 = open_orders(customer=var_1)
- query: "reprint the slips for F-505 and F-509"
  code: |-
    var_1 = print_work_slip(order_id="F-505")
    var_2 = print_work_slip(order_id="F-509")
- query: "I'm trying to work out whether I can give Dev the day off for his graduation, since there would only be 2 of us in the shop. Which orders are due on 11 July 2025?"
  code: var_1 = open_orders(due="2025-07-11")
- query: "We need exactly 150 white roses in the cooler and we're short. Order however many white roses it takes to get there."
  code: |-
    var_1 = stems_in_stock(flower="rose", colour="white")
    var_2 = order_from_grower(flower="rose", stems=150 - var_1, colour="white")

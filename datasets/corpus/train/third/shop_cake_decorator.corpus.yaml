tools:
- name: takeCakeOrder
  description: "Writes up a celebration cake. Returns the order's reference."
  parameters:
    customer: {type: string, required: true}
    neededOn: {type: string, format: date, required: true}
    sponge: {enum: [vanilla, chocolate, lemon, carrot]}
    portions: {type: integer}
    freeFrom: {type: array, items: {enum: [gluten, dairy, egg, nuts]}}
    piping: {type: string, description: Words on top}
    delivered: {type: boolean}
- name: takeCupcakeOrder
  description: "Writes up a box of cupcakes. Returns the order's reference."
  parameters:
    customer: {type: string, required: true}
    neededOn: {type: string, format: date, required: true}
    count: {type: integer, required: true, description: Individual cupcakes}
- name: refForCustomer
  description: Returns the reference of a customer's upcoming order.
  read_only: true
  parameters:
    customer: {type: string, required: true}
- name: refsDueOn
  description: Returns the list of references of the orders needed on a day.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
- name: amendOrder
  parameters:
    ref: {type: string, required: true}
    neededOn: {type: string, format: date}
    portions: {type: integer}
    piping: {type: string}
- name: attachPicture
  description: Adds the customer's inspiration photo.
  parameters:
    ref: {type: string, required: true}
    url: {type: string, required: true}
- name: logPayment
  parameters:
    ref: {type: string, required: true}
    amount: {type: number, required: true}
- name: printBenchCard
  description: Prints the instructions for the decorator.
  parameters:
    ref: {type: string, required: true}
requests:
- query: "three dozen cupcakes, Wanjiru, Friday"
  context: "Today is Monday 2026-03-02."
  code: var_1 = takeCupcakeOrder(customer="Wanjiru", neededOn="2026-03-06", count=36)
- query: "Mrs Castellanos came in about her dad's 80th. She'd like \"Feliz cumple Papá\" on a lemon one big enough for 25, on 14 June 2025. One grandchild is coeliac and another can't have milk. She lives 2 doors down so she'll fetch it."
  code: var_1 = takeCakeOrder(customer="Mrs Castellanos", neededOn="2025-06-14", sponge="lemon", portions=25, freeFrom=["gluten", "dairy"], piping="Feliz cumple Papá", delivered=False)
- query: "Brennan's party has grown to 40"
  code: |-
    var_1 = refForCustomer(customer="Brennan")
    var_2 = amendOrder(ref=var_1, portions=40)
- query: "CK-318 left 30 on account"
  code: var_1 = logPayment(ref="CK-318", amount=30.0)
- query: "how much fondant covers a 10 inch round"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "run off tomorrow's cards for the kitchen"
  context: "Today is Thursday 2024-10-31."
  code: |-
    var_1 = refsDueOn(day="2024-11-01")
    for loop_var in var_1:
        temp_1 = printBenchCard(ref=loop_var)
- query: "chocolate cake for Idris, serves 12"
  code: |-
    var_1 = ask_user(question="What is the date it is needed on?")
    var_2 = takeCakeOrder(customer="Idris", neededOn=var_1, sponge="chocolate", portions=12)
- query: "Noor Aziz wants hers to look like https://pics.example.com/p/Dino_cake-7?v=2 apparently"
  code: |-
    var_1 = refForCustomer(customer="Noor Aziz")
    var_2 = attachPicture(ref=var_1, url="https://pics.example.com/p/Dino_cake-7?v=2")
- messages:
  - {role: user, content: "Carrot cake for Olu on 2026-09-12, he's paid 25"}
  - role: assistant
    content: |-
      var_1 = takeCakeOrder(customer="Olu", neededOn="2026-09-12", sponge="carrot")
      var_2 = logPayment(ref=var_1, amount=25.0)
  query: |-
    Result of takeCakeOrder: "CK-509"
    Error in logPayment: the till was locked for cashing up; it is open again
  code: var_1 = logPayment(ref="CK-509", amount=25.0)
- query: "CK-72 should say \"Well done Siân\" and CK-75 \"Bon voyage\""
  code: |-
    var_1 = amendOrder(ref="CK-72", piping="Well done Siân")
    var_2 = amendOrder(ref="CK-75", piping="Bon voyage")
- query: "party's off, cancel CK-140"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fitzgerald Dental have handed over 54 for a dozen and a half cupcakes on 2025-02-14. It's a new order."
  code: |-
    var_1 = takeCupcakeOrder(customer="Fitzgerald Dental", neededOn="2025-02-14", count=18)
    var_2 = logPayment(ref=var_1, amount=54.0)
- query: "We can only manage ten orders a day. Put Leilani down for a vanilla cake on 2027-05-08 if we're below that."
  code: |-
    var_1 = refsDueOn(day="2027-05-08")
    if len(var_1) < 10:
        temp_1 = takeCakeOrder(customer="Leilani", neededOn="2027-05-08", sponge="vanilla")
- query: "CK-207's party has shrunk to 16 and moved to the day after tomorrow"
  context: "Today is Wednesday 2025-04-16."
  code: var_1 = amendOrder(ref="CK-207", neededOn="2025-04-18", portions=16)
- messages:
  - {role: user, content: "what's on for 2025-12-20"}
  - {role: assistant, content: var_1 = refsDueOn(day="2025-12-20")}
  context: 'Result of refsDueOn: ["CK-801", "CK-806", "CK-811"]'
  query: "I'm missing the card for the last one"
  code: var_1 = printBenchCard(ref="CK-811")
- query: "Yevgenia just paid something towards hers"
  code: |-
    var_1 = refForCustomer(customer="Yevgenia")
    var_2 = ask_user(question="What is the amount paid?")
    var_3 = logPayment(ref=var_1, amount=var_2)
- query: "how busy is this Saturday, and Sunday"
  context: "Today is Tuesday 2023-08-22."
  code: |-
    var_1 = refsDueOn(day="2023-08-26")
    var_2 = refsDueOn(day="2023-08-27")
- query: "buttercream all over the instructions for CK-66, need another"
  code: var_1 = printBenchCard(ref="CK-66")
- query: "The street's being closed for the marathon on 2026-04-26 and everybody due that day has agreed to have theirs on the 25th."
  code: |-
    var_1 = refsDueOn(day="2026-04-26")
    for loop_var in var_1:
        temp_1 = amendOrder(ref=loop_var, neededOn="2026-04-25")
- query: "book two places on the sugar flowers class"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Vikram, 2025-11-01, a cake with no eggs, we're driving it over"
  code: var_1 = takeCakeOrder(customer="Vikram", neededOn="2025-11-01", freeFrom=["egg"], delivered=True)
- messages:
  - {role: user, content: "cupcakes for Ha-eun on 2026-07-03"}
  - {role: assistant, content: 'var_1 = ask_user(question="What is the number of cupcakes?")'}
  query: "make it two dozen"
  code: var_1 = takeCupcakeOrder(customer="Ha-eun", neededOn="2026-07-03", count=24)
- query: "Change Dubois's wording to \"Enfin 18 ans\" and give me a fresh card for it"
  code: |-
    var_1 = refForCustomer(customer="Dubois")
    var_2 = amendOrder(ref=var_1, piping="Enfin 18 ans")
    var_3 = printBenchCard(ref=var_1)
- query: "Mr Quill's forgotten his order number"
  code: var_1 = refForCustomer(customer="Mr Quill")

tools:
- name: FindPerformance
  description: The performance of a production on a given evening.
  read_only: true
  parameters:
    Title: {type: string, required: true}
    Date: {type: string, format: date, required: true}
  returns: {properties: {PerformanceId: string, SeatsLeft: integer}}
- name: SellTickets
  description: Sell best available seats to a patron.
  parameters:
    PerformanceId: {type: string, required: true, description: "e.g. PF-310"}
    PatronId: {type: string, required: true, description: "e.g. PT-52"}
    Quantity: {type: integer, required: true}
    Section: {enum: [Stalls, Circle, Balcony, Box]}
    Concession: {enum: [Student, Senior, Child]}
  returns: {properties: {OrderId: string, Total: number}}
- name: FindPatron
  description: Patron ID for a name.
  read_only: true
  parameters:
    Name: {type: string, required: true}
  returns: {type: string, description: The patron's ID}
- name: ListOrders
  description: Live orders, for a patron or for a performance. Newest first.
  read_only: true
  parameters:
    PatronId: {type: string}
    PerformanceId: {type: string}
  returns: {type: array, items: {type: string}, description: Order IDs}
- name: RefundOrder
  description: Cancel an order and return the money.
  parameters:
    OrderId: {type: string, required: true}
    AsCredit: {type: boolean, default: false, description: Give account credit instead of paying back to the card}
- name: ExchangeOrder
  description: Move an order to another performance.
  parameters:
    OrderId: {type: string, required: true}
    PerformanceId: {type: string, required: true}
- name: DeliverTickets
  description: Send or resend an order's tickets.
  parameters:
    OrderId: {type: string, required: true}
    Via: {enum: [Email, Sms, Post], required: true}
- name: JoinWaitlist
  description: Queue a patron for returns.
  parameters:
    PerformanceId: {type: string, required: true}
    PatronId: {type: string, required: true}
    Quantity: {type: integer, required: true}
requests:
- query: "anything left for Blithe Spirit tonight?"
  context: "Today is Saturday 2025-10-18."
  code: var_1 = FindPerformance(Title="Blithe Spirit", Date="2025-10-18")
- query: "Two in the circle for PF-412, the customer is Oluwaseun Bello"
  code: |-
    var_1 = FindPatron(Name="Oluwaseun Bello")
    var_2 = SellTickets(PerformanceId="PF-412", PatronId=var_1, Quantity=2, Section="Circle")
- query: "Bad news from stage management: the safety curtain has jammed and the engineer can't come for 2 days, so Medea on 12 March 2026 is off. Everybody who booked for that night has to have their money back, please."
  code: |-
    var_1 = FindPerformance(Title="Medea", Date="2026-03-12")
    var_2 = ListOrders(PerformanceId=var_1.PerformanceId)
    for loop_var in var_2:
        temp_1 = RefundOrder(OrderId=loop_var)
- query: "refund OR-7781 but as credit on the account"
  code: var_1 = RefundOrder(OrderId="OR-7781", AsCredit=True)
- query: "Who's understudying Lady Bracknell this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Swap OR-2210 over to The Seagull on 2025-11-07"
  code: |-
    var_1 = FindPerformance(Title="The Seagull", Date="2025-11-07")
    var_2 = ExchangeOrder(OrderId="OR-2210", PerformanceId=var_1.PerformanceId)
- query: "PT-96 wants 1 ticket for Arcadia on 4 April 2025. Sell it if there are any seats left, else put her on the waiting list."
  code: |-
    var_1 = FindPerformance(Title="Arcadia", Date="2025-04-04")
    if var_1.SeatsLeft > 0:
        temp_1 = SellTickets(PerformanceId=var_1.PerformanceId, PatronId="PT-96", Quantity=1)
    else:
        temp_2 = JoinWaitlist(PerformanceId=var_1.PerformanceId, PatronId="PT-96", Quantity=1)
- query: "A lecturer from the drama school is on the line, account PT-640. She brought 30 last year but the class is smaller now, so it's 18 seats up in the balcony for PF-377, all at the student rate."
  code: var_1 = SellTickets(PerformanceId="PF-377", PatronId="PT-640", Quantity=18, Section="Balcony", Concession="Student")
- query: "text out the tickets for OR-301 and post the ones for OR-305"
  code: |-
    var_1 = DeliverTickets(OrderId="OR-301", Via="Sms")
    var_2 = DeliverTickets(OrderId="OR-305", Via="Post")
- query: "Greta Lindholm can't find the tickets from her latest order, email them again"
  code: |-
    var_1 = FindPatron(Name="Greta Lindholm")
    var_2 = ListOrders(PatronId=var_1)
    var_3 = DeliverTickets(OrderId=var_2[0], Via="Email")
- query: "Put PT-208 on the returns list for PF-500."
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = JoinWaitlist(PerformanceId="PF-500", PatronId="PT-208", Quantity=var_1)
- query: "sell PT-14 four stalls seats for PF-288 and email him the tickets"
  code: |-
    var_1 = SellTickets(PerformanceId="PF-288", PatronId="PT-14", Quantity=4, Section="Stalls")
    var_2 = DeliverTickets(OrderId=var_1.OrderId, Via="Email")
- query: "what orders are there for PF-119"
  code: var_1 = ListOrders(PerformanceId="PF-119")
- query: "How's availability for Top Girls tomorrow and the day after?"
  context: "Today is Thursday 2027-01-21."
  code: |-
    var_1 = FindPerformance(Title="Top Girls", Date="2027-01-22")
    var_2 = FindPerformance(Title="Top Girls", Date="2027-01-23")
- query: "The couple on order OR-9044 are celebrating their 40th anniversary with us on Friday and their daughter would like to surprise them. Can you pre-order two glasses of champagne and have them waiting at the circle bar in the interval?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "I need to refund an order"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the order id?")
      var_2 = RefundOrder(OrderId=var_1)
  query: "sorry, it's OR-6652"
  code: var_1 = RefundOrder(OrderId="OR-6652")
- query: "PF-230 is being merged into PF-231. Move all its orders across."
  code: |-
    var_1 = ListOrders(PerformanceId="PF-230")
    for loop_var in var_1:
        temp_1 = ExchangeOrder(OrderId=loop_var, PerformanceId="PF-231")
- query: "PT-77 would take 3 returns for PF-615 if any turn up, add him to the queue"
  code: var_1 = JoinWaitlist(PerformanceId="PF-615", PatronId="PT-77", Quantity=3)
- query: "I've got Rafael Mendes at the window. He saw the review in this morning's paper and wants to bring his whole family, 5 people, to Cyrano on 20 December 2025. He doesn't mind where they sit. Please put the sale through."
  code: |-
    var_1 = FindPatron(Name="Rafael Mendes")
    var_2 = FindPerformance(Title="Cyrano", Date="2025-12-20")
    var_3 = SellTickets(PerformanceId=var_2.PerformanceId, PatronId=var_1, Quantity=5)
- query: "drop the balcony price to 15 pounds for PF-412"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "OR-118 needs moving to PF-93, and OR-120 needs refunding"
  code: |-
    var_1 = ExchangeOrder(OrderId="OR-118", PerformanceId="PF-93")
    var_2 = RefundOrder(OrderId="OR-120")
- query: "what's Mei Ling Chua's patron number"
  code: var_1 = FindPatron(Name="Mei Ling Chua")

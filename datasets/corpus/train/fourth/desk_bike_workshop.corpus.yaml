tools:
- name: FindBike
  description: "Look up a bike by its owner's name."
  parameters:
    owner: {type: string, required: true}
  returns: {type: string, description: "Bike ID, e.g. B-55"}
- name: OpenTicket
  description: "Start a repair."
  parameters:
    bike_id: {type: string, required: true}
    job: {enum: [puncture, brakes, gears, wheel_true, full_service], required: true}
    express: {type: boolean}
    due: {type: string, description: "MM/DD/YYYY"}
  returns: {type: string, description: "Ticket ID"}
- name: ListTickets
  description: "List repair tickets."
  parameters:
    state: {enum: [waiting, in_stand, done]}
    mechanic: {type: string, description: "First name"}
  returns: {type: array, items: {properties: {id: string, bike_id: string}}}
- name: AssignTicket
  description: "Give a ticket to a mechanic."
  parameters:
    ticket_id: {type: string, required: true}
    mechanic: {type: string, required: true, description: "First name"}
- name: LogLabor
  description: "Record time worked."
  parameters:
    ticket_id: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: CloseTicket
  description: "Mark a repair finished."
  parameters:
    ticket_id: {type: string, required: true}
    notify: {type: boolean, description: "Text the owner"}
- name: VoidTicket
  description: "Erase a ticket and its charges."
  parameters:
    ticket_id: {type: string, required: true}
- name: PartStock
  description: "How many of a part are on the shelf."
  parameters:
    part: {type: string, required: true}
  returns: {type: integer}
- name: OrderPart
  description: "Order from the wholesaler."
  parameters:
    part: {type: string, required: true}
    quantity: {type: integer, required: true}
requests:
- query: "B-19 flat rear, rush job"
  code: |-
    var_1 = OpenTicket(bike_id="B-19", job="puncture", express=True)
- query: "B-19 has a flat rear tire."
  code: |-
    var_1 = OpenTicket(bike_id="B-19", job="puncture")
- query: "Hana Ruiz rode in from Elmwood, 18 miles, and said the chain kept jumping whenever she shifted on the hill. She's had the bike 7 years and loves it. Start a repair for her."
  code: |-
    var_1 = FindBike(owner="Hana Ruiz")
    var_2 = OpenTicket(bike_id=var_1, job="gears")
- query: "B-240 the works, due end of month"
  context: "Today is Tuesday 2026-04-14."
  code: |-
    var_1 = OpenTicket(bike_id="B-240", job="full_service", due="04/30/2026")
- query: "B-61 has a wobbly rim and B-62 won't stop properly, so open a ticket for each."
  code: |-
    var_1 = OpenTicket(bike_id="B-61", job="wheel_true")
    var_2 = OpenTicket(bike_id="B-62", job="brakes")
- query: "1h15 on R-808, close it, ping owner"
  code: |-
    var_1 = LogLabor(ticket_id="R-808", minutes=75)
    var_2 = CloseTicket(ticket_id="R-808", notify=True)
- query: "R-808 is finished."
  code: |-
    var_1 = CloseTicket(ticket_id="R-808")
- query: "I wrote up R-809 at 8 this morning before my coffee and it's the same bike as the one before, so the customer would pay twice. Get rid of it altogether."
  code: |-
    var_1 = VoidTicket(ticket_id="R-809")
- query: "Theo's done his wrist in and the doctor says 3 weeks off, which leaves 2 of us. Everything of his that hasn't been started should go to Mina."
  code: |-
    var_1 = ListTickets(state="waiting", mechanic="Theo")
    for loop_var in var_1:
        temp_1 = AssignTicket(ticket_id=loop_var.id, mechanic="Mina")
- query: "all waiting jobs to Raj"
  code: |-
    var_1 = ListTickets(state="waiting")
    for loop_var in var_1:
        temp_1 = AssignTicket(ticket_id=loop_var.id, mechanic="Raj")
- query: "If we have fewer than 5 of the 700c tube, order two dozen."
  code: |-
    var_1 = PartStock(part="700c tube")
    if var_1 < 5:
        temp_1 = OrderPart(part="700c tube", quantity=24)
- query: "Order some more bar tape."
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = OrderPart(part="bar tape", quantity=var_1)
- query: "any 11sp chain on the shelf"
  code: |-
    var_1 = PartStock(part="11sp chain")
- query: "A kid just offered me a carbon racer for 80 dollars, which smells wrong when they go for 2,000. Can you check the frame number against the police stolen register?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What is B-33 worth as a trade-in?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "What is Mina working on right now?"}
  - role: assistant
    content: |-
      var_1 = ListTickets(state="in_stand", mechanic="Mina")
  query: "Raj?"
  code: |-
    var_1 = ListTickets(state="in_stand", mechanic="Raj")
- messages:
  - {role: user, content: "brake job B-5"}
  - role: assistant
    content: |-
      var_1 = OpenTicket(bike_id="B-5", job="brakes")
  query: "Theo's taking it"
  context: "Result of OpenTicket: \"R-912\""
  code: |-
    var_1 = AssignTicket(ticket_id="R-912", mechanic="Theo")
- query: "Lou Baker needs a brake bleed, and Mina should do it."
  code: |-
    var_1 = FindBike(owner="Lou Baker")
    var_2 = OpenTicket(bike_id=var_1, job="brakes")
    var_3 = AssignTicket(ticket_id=var_2, mechanic="Mina")
- query: "That seized seatpost on R-640 fought me from the moment we opened, I snapped 2 tools and Raj laughed the whole time. Put down two and a half hours for it."
  code: |-
    var_1 = LogLabor(ticket_id="R-640", minutes=150)
- query: "close R-71, no text, it's a birthday surprise"
  code: |-
    var_1 = CloseTicket(ticket_id="R-71", notify=False)
- query: "The club ride is on the 21st and about 60 of them will come through here the week before. Get 10 of the gear cable on order, and tell me how we're doing for chain lube."
  code: |-
    var_1 = OrderPart(part="gear cable", quantity=10)
    var_2 = PartStock(part="chain lube")
- query: "Omar Diaz came by with his 2 dogs, chatting about the tour he's planning across Utah. He wants a complete overhaul and needs it back this Friday."
  context: "Today is Tuesday 2026-07-07."
  code: |-
    var_1 = FindBike(owner="Omar Diaz")
    var_2 = OpenTicket(bike_id=var_1, job="full_service", due="07/10/2026")
- query: "Log half an hour on R-15 and three quarters of an hour on R-16."
  code: |-
    var_1 = LogLabor(ticket_id="R-15", minutes=30)
    var_2 = LogLabor(ticket_id="R-16", minutes=45)
- query: "It's gone 6, I've counted the register twice, and I just want to know where we stand before tomorrow. Show me every ticket."
  code: |-
    var_1 = ListTickets()

tools:
- name: getFanProfile
  description: "Returns the signed-in fan's profile."
  parameters: {}
  returns: {properties: {fanId: string, city: string, email: string}}
- name: searchEvents
  description: "Searches upcoming events, soonest first."
  parameters:
    performer: {type: string, description: "Performer or team."}
    city: {type: string, description: "City name."}
    category: {enum: ["concert", "sports", "comedy"], description: "Kind of event."}
    before: {type: string, format: date, description: "Latest event date."}
  returns: {type: array, items: {properties: {eventId: string, name: string, date: string}}}
- name: listOffers
  description: "Lists ticket offers for an event, cheapest first."
  parameters:
    eventId: {type: string, required: true, description: "Event ID."}
    accessible: {type: boolean, description: "Only wheelchair-accessible seats."}
  returns: {type: array, items: {properties: {offerId: string, section: string, price: number}}}
- name: buyTickets
  description: "Buys tickets from an offer."
  parameters:
    offerId: {type: string, required: true, description: "Offer ID."}
    quantity: {type: integer, required: true, description: "Number of tickets."}
  returns: {properties: {orderId: string, total: number}}
- name: transferOrder
  description: "Transfers purchased tickets to someone else."
  parameters:
    orderId: {type: string, required: true, description: "Order ID."}
    email: {type: string, required: true, description: "Recipient's email address."}
  returns: {properties: {status: string}}
- name: setReminder
  description: "Sets a reminder for an event."
  parameters:
    eventId: {type: string, required: true, description: "Event ID."}
  returns: {properties: {reminderId: string}}
requests:
- query: "What tickets are available for event EV-30K71?"
  code: |-
    var_1 = listOffers(eventId="EV-30K71")
- query: "Please transfer order 19-44820/NY to d.castellanos@example.com."
  code: |-
    var_1 = transferOrder(orderId="19-44820/NY", email="d.castellanos@example.com")
- query: "4 tix, offer of_c81e"
  code: |-
    var_1 = buyTickets(offerId="of_c81e", quantity=4)
- query: "Are there any comedy shows coming up in my city?"
  code: |-
    var_1 = getFanProfile()
    var_2 = searchEvents(city=var_1.city, category="comedy")
- query: "Get me two of the cheapest seats for the next Marlowe Twins show."
  code: |-
    var_1 = searchEvents(performer="Marlowe Twins")
    var_2 = listOffers(eventId=var_1[0].eventId)
    var_3 = buyTickets(offerId=var_2[0].offerId, quantity=2)
- query: "My dad turns 71 next month and has followed this team since 1978. I can't go myself because I'll be in Calgary with Renee, but I'd love to surprise him. Could you buy 3 tickets from offer of_22b9 and transfer them to hank.b@example.net?"
  code: |-
    var_1 = buyTickets(offerId="of_22b9", quantity=3)
    var_2 = transferOrder(orderId=var_1.orderId, email="hank.b@example.net")
- query: "I need one wheelchair-accessible ticket to EV-88T02, whichever costs least."
  code: |-
    var_1 = listOffers(eventId="EV-88T02", accessible=True)
    var_2 = buyTickets(offerId=var_1[0].offerId, quantity=1)
- query: "I'm in Nashville through June 14, 2026. Set a reminder for every live music event there up to that date."
  code: |-
    var_1 = searchEvents(city="Nashville", category="concert", before="2026-06-14")
    for loop_var in var_1:
        temp_1 = setReminder(eventId=loop_var.eventId)
- query: "Show the ticket offers for each of the next three Portland Thorns games."
  code: |-
    var_1 = searchEvents(performer="Portland Thorns")
    for loop_var in var_1[:3]:
        temp_1 = listOffers(eventId=loop_var.eventId)
- query: "If the cheapest seat at EV-1409Z is less than $60, buy two."
  code: |-
    var_1 = listOffers(eventId="EV-1409Z")
    if var_1[0].price < 60:
        temp_1 = buyTickets(offerId=var_1[0].offerId, quantity=2)
- query: "Remind me about EV-7Q550. Separately, which email address is on my profile?"
  code: |-
    var_1 = setReminder(eventId="EV-7Q550")
    var_2 = getFanProfile()
- query: "What is the bag policy at the arena?"
  code: "#Unanswerable_Invalid_Query_Error"

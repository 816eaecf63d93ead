tools:
- name: rights.flight_compensation
  description: Work out the fixed sum that a passenger is owed under European air travel rules.
  parameters:
    distance_km: {type: integer, required: true, description: The length of the flight in kilometres.}
    problem: {enum: [delay, cancellation, denied_boarding], required: true, description: What went wrong.}
    late_minutes: {type: integer, description: How late the passenger reached the destination in minutes.}
    extraordinary: {type: boolean, description: Whether the cause lay outside the airline's control.}
    passengers: {type: integer, default: 1, description: The number of people who claim.}
- name: rights.return_window
  description: Look up for how many days a consumer may send back a purchase without giving a reason.
  parameters:
    country: {type: string, required: true, description: The country in which the buyer lives.}
    channel: {enum: [online, doorstep, in_store, phone], required: true, description: The way in which the sale was made.}
    digital: {type: boolean, description: Whether the purchase is a download or a stream.}
requests:
- query: "Four of us landed five hours late on a 2,300 km flight. What are we owed?"
  code: var_1 = rights.flight_compensation(distance_km=2300, problem="delay", late_minutes=300, passengers=4)
- query: "My wife and I had a holiday from hell. The 1,450 km flight out was overbooked and they wouldn't let us on, and the flight home, the same distance, was scrapped altogether. What can the two of us claim for each?"
  code: |-
    var_1 = rights.flight_compensation(distance_km=1450, problem="denied_boarding", passengers=2)
    var_2 = rights.flight_compensation(distance_km=1450, problem="cancellation", passengers=2)
- query: What compensation is due for a suitcase lost on a 3100 km flight?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our web shop is expanding to Norway, Switzerland and Brazil, and the terms must state the cooling-off period. What is it in each?"
  code: |-
    var_1 = rights.return_window(country="Norway", channel="online")
    var_2 = rights.return_window(country="Switzerland", channel="online")
    var_3 = rights.return_window(country="Brazil", channel="online")
- query: "A man knocked at my mother's house in Portugal and sold her a 900 euro vacuum. How long has she got to change her mind?"
  code: var_1 = rights.return_window(country="Portugal", channel="doorstep")
- query: For how many years is a fridge bought online in Spain under guarantee?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The airline blames a storm beyond its control for our 200-minute delay on a 980 km hop, but I think it was their own staffing. Show what I'd get if they're right and if I am."
  code: |-
    var_1 = rights.flight_compensation(distance_km=980, problem="delay", late_minutes=200, extraordinary=True)
    var_2 = rights.flight_compensation(distance_km=980, problem="delay", late_minutes=200, extraordinary=False)
- query: They cancelled my flight. How much do I get?
  code: |-
    var_1 = ask_user(question="What is the distance of the flight in kilometres?")
    var_2 = rights.flight_compensation(distance_km=var_1, problem="cancellation")
- query: "I live in Finland and regret two purchases: boots that I got at the shop counter, and an e-book downloaded from a website. What's my window for each?"
  code: |-
    var_1 = rights.return_window(country="Finland", channel="in_store")
    var_2 = rights.return_window(country="Finland", channel="online", digital=True)
- query: What's the derivative of cosh?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bumped off a 6200 km flight, seat 31C. payout?"
  code: var_1 = rights.flight_compensation(distance_km=6200, problem="denied_boarding")
- query: "Three clients were held up by 2, 3.5 and 6 hours, on routes of 700, 1,900 and 5,400 km respectively. Assess each claim."
  code: |-
    var_1 = rights.flight_compensation(distance_km=700, problem="delay", late_minutes=120)
    var_2 = rights.flight_compensation(distance_km=1900, problem="delay", late_minutes=210)
    var_3 = rights.flight_compensation(distance_km=5400, problem="delay", late_minutes=360)

tools:
- name: destination.daily_budget
  description: Estimate what a visitor spends per day in a city. Returns the amount in euros.
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city visited."}
    style: {enum: [backpacker, midrange, luxury], description: "The level of comfort. Midrange is the default."}
- name: destination.cash_in_local_money
  description: Express an amount of euros in the currency of a country.
  read_only: true
  parameters:
    euros: {type: number, required: true, description: "The amount in euros."}
    country: {type: string, required: true, description: "The country whose currency is wanted."}
- name: destination.jet_lag_days
  description: Estimate the days needed to adjust after a flight.
  parameters:
    zones_crossed: {type: integer, required: true, description: "The hours of time difference."}
    heading: {enum: [east, west], required: true, description: "The direction of travel."}
requests:
- query: "Hostels and street food only: what's a day in Hanoi cost?"
  code: var_1 = destination.daily_budget(city="Hanoi", style="backpacker")
- query: "For our honeymoon we fly 8 time zones east to Kyoto, where we mean to live like royalty, and 16 days later come back west the same way. What's the daily spend, and how long will we feel wrecked after each flight?"
  code: |-
    var_1 = destination.daily_budget(city="Kyoto", style="luxury")
    var_2 = destination.jet_lag_days(zones_crossed=8, heading="east")
    var_3 = destination.jet_lag_days(zones_crossed=8, heading="west")
- query: "Book a midrange hotel in Tbilisi for 3 nights."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What does a typical day in Budapest cost, in Hungary's own money?"
  code: |-
    var_1 = destination.daily_budget(city="Budapest")
    var_2 = destination.cash_in_local_money(euros=var_1, country="Hungary")
- query: "Per-day costs for Ljubljana, Zurich and Krakow"
  code: |-
    var_1 = destination.daily_budget(city="Ljubljana")
    var_2 = destination.daily_budget(city="Zurich")
    var_3 = destination.daily_budget(city="Krakow")
- query: "Is the tap water safe in Marrakesh?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm taking 250 euros for Serbia and the same for Albania. What's that locally?"
  code: |-
    var_1 = destination.cash_in_local_money(euros=250.0, country="Serbia")
    var_2 = destination.cash_in_local_money(euros=250.0, country="Albania")
- query: "11 hour flight westward, clocks go back six hours. When will I feel normal?"
  code: var_1 = destination.jet_lag_days(zones_crossed=6, heading="west")
- query: "Lima on a shoestring versus Lima in five-star style, per day"
  code: |-
    var_1 = destination.daily_budget(city="Lima", style="backpacker")
    var_2 = destination.daily_budget(city="Lima", style="luxury")
- query: "What are the top sights in Samarkand?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "€62.50 in whatever they use in Uzbekistan"
  code: var_1 = destination.cash_in_local_money(euros=62.5, country="Uzbekistan")
- query: "Work is sending me 3 zones east to Oman with a 400 euro advance. Recovery time, and the advance in their currency?"
  code: |-
    var_1 = destination.jet_lag_days(zones_crossed=3, heading="east")
    var_2 = destination.cash_in_local_money(euros=400.0, country="Oman")

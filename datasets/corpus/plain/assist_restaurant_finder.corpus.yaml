tools:
- name: find_restaurants
  description: "Search for restaurants in an area."
  read_only: true
  parameters:
    location: {type: string, required: true, description: "City or neighborhood."}
    cuisine: {type: string, description: "Type of food, e.g. Thai."}
    min_rating: {type: number, description: "Lowest star rating."}
    features: {type: array, items: {type: string, enum: ["patio", "delivery", "vegan", "live_music"]}, description: "Required features."}
    open_now: {type: boolean, description: "Only places open now."}
- name: reserve_table
  description: "Reserve a table."
  parameters:
    restaurant: {type: string, required: true, description: "The restaurant's name."}
    party_size: {type: integer, required: true, description: "Number of diners."}
    time: {type: string, required: true, description: "24-hour time, HH:MM."}
    day: {type: string, description: "Day of the week. Defaults to today."}
requests:
- query: "Where should I eat in Asheville?"
  code: |-
    var_1 = find_restaurants(location="Asheville")
- query: "Find Ethiopian restaurants in Silver Spring rated at least 4.5."
  code: |-
    var_1 = find_restaurants(location="Silver Spring", cuisine="Ethiopian", min_rating=4.5)
- query: "Book a table for four at Osteria Nonna at 7:30 PM on Friday."
  code: |-
    var_1 = reserve_table(restaurant="Osteria Nonna", party_size=4, time="19:30", day="Friday")
- query: "We just got to Tempe and we're starving. What's still open?"
  code: |-
    var_1 = find_restaurants(location="Tempe", open_now=True)
- query: "I'd love somewhere in Wicker Park with a patio and live music."
  code: |-
    var_1 = find_restaurants(location="Wicker Park", features=["patio", "live_music"])
- query: "Get my wife and me into The Copper Pot at 6 PM."
  code: |-
    var_1 = reserve_table(restaurant="The Copper Pot", party_size=2, time="18:00")
- query: "Reserve a table at Juniper for 8 PM."
  code: |-
    var_1 = ask_user(question="What is the number of diners?")
    var_2 = reserve_table(restaurant="Juniper", party_size=var_1, time="20:00")
- query: "Look for Korean places and for Peruvian places in Paterson."
  code: |-
    var_1 = find_restaurants(location="Paterson", cuisine="Korean")
    var_2 = find_restaurants(location="Paterson", cuisine="Peruvian")
- query: "Reserve for 6 at Lola's at noon on Sunday, and find restaurants that deliver in Decatur."
  code: |-
    var_1 = reserve_table(restaurant="Lola's", party_size=6, time="12:00", day="Sunday")
    var_2 = find_restaurants(location="Decatur", features=["delivery"])
- query: "What vegan options are there in Eugene, Salem and Bend?"
  code: |-
    var_1 = find_restaurants(location="Eugene", features=["vegan"])
    var_2 = find_restaurants(location="Salem", features=["vegan"])
    var_3 = find_restaurants(location="Bend", features=["vegan"])
- query: "I need tables for three at 7 PM at Saffron on Monday and at Hearth on Tuesday."
  code: |-
    var_1 = reserve_table(restaurant="Saffron", party_size=3, time="19:00", day="Monday")
    var_2 = reserve_table(restaurant="Hearth", party_size=3, time="19:00", day="Tuesday")
- query: "Find me a locksmith in Asheville."
  code: "#Unanswerable_Invalid_Query_Error"

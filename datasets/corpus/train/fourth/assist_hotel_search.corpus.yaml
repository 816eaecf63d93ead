tools:
- name: hotels.search
  description: "Search for hotels."
  parameters:
    city: {type: string, required: true, description: "The destination city."}
    stars: {type: integer, description: "Minimum star class."}
    max_price: {type: number, description: "Highest nightly rate in dollars."}
    amenities: {type: array, items: {type: string, enum: ["pool", "gym", "breakfast", "wifi", "spa"]}, description: "Required amenities."}
    sort: {type: string, enum: ["price", "rating", "distance"], description: "Result order."}
- name: hotels.book
  description: "Book a hotel room."
  parameters:
    hotel: {type: string, required: true, description: "The hotel's name."}
    check_in: {type: string, required: true, description: "Arrival date, YYYY-MM-DD."}
    nights: {type: integer, description: "Default is 1."}
    room: {type: string, enum: ["single", "double", "suite"], description: "The room type."}
requests:
- query: "Find hotels in Santa Fe."
  code: |-
    var_1 = hotels.search(city="Santa Fe")
- query: "Are there any four-star hotels in Prague for under $180 a night?"
  code: |-
    var_1 = hotels.search(city="Prague", stars=4, max_price=180)
- query: "I'm taking the kids to Orlando. We need a place with a pool and breakfast. Show the cheapest first."
  code: |-
    var_1 = hotels.search(city="Orlando", amenities=["pool", "breakfast"], sort="price")
- query: "Book a suite at the Larkspur Inn for 3 nights from April 16, 2027."
  code: |-
    var_1 = hotels.book(hotel="Larkspur Inn", check_in="2027-04-16", nights=3, room="suite")
- query: "Please get me a room at Hotel Miramar on 2027-07-08."
  code: |-
    var_1 = hotels.book(hotel="Hotel Miramar", check_in="2027-07-08")
- query: "List places to stay in Hanoi by rating."
  code: |-
    var_1 = hotels.search(city="Hanoi", sort="rating")
- query: "We'll be at Pinecrest Lodge from October 4 to October 9, 2027. Can you make the reservation?"
  code: |-
    var_1 = hotels.book(hotel="Pinecrest Lodge", check_in="2027-10-04", nights=5)
- query: "Search for hotels with a spa in Sedona and in Scottsdale."
  code: |-
    var_1 = hotels.search(city="Sedona", amenities=["spa"])
    var_2 = hotels.search(city="Scottsdale", amenities=["spa"])
- query: "Book one single and one double at Casa Azul, both arriving 2027-02-19."
  code: |-
    var_1 = hotels.book(hotel="Casa Azul", check_in="2027-02-19", room="single")
    var_2 = hotels.book(hotel="Casa Azul", check_in="2027-02-19", room="double")
- query: "My nightly budget is $120 in Porto, $150 in Madrid and $210 in Paris. What can I get in each?"
  code: |-
    var_1 = hotels.search(city="Porto", max_price=120)
    var_2 = hotels.search(city="Madrid", max_price=150)
    var_3 = hotels.search(city="Paris", max_price=210)
- query: "Reserve two nights at Harbor House starting May 1, 2027, and show five-star hotels in Boston."
  code: |-
    var_1 = hotels.book(hotel="Harbor House", check_in="2027-05-01", nights=2)
    var_2 = hotels.search(city="Boston", stars=5)
- query: "Rent me a convertible in Santa Fe."
  code: "#Unanswerable_Invalid_Query_Error"

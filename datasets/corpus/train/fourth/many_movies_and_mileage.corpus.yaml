tools:
- name: get_showtimes
  description: "Find the showtimes of a movie near a ZIP code."
  parameters:
    title: {type: string, required: true, description: "The movie title."}
    zip_code: {type: string, required: true, description: "The five-digit ZIP code."}
    format: {type: string, enum: ["standard", "imax", "3d"], description: "The screening format."}
- name: rate_movie
  description: "Save the user's rating of a movie."
  parameters:
    title: {type: string, required: true, description: "The movie title."}
    stars: {type: integer, required: true, description: "The rating from 1 to 5."}
- name: trip_fuel_cost
  description: "Estimate the cost of fuel for a drive."
  parameters:
    miles: {type: number, required: true, description: "The distance driven."}
    mpg: {type: number, required: true, description: "The vehicle's miles per gallon."}
    price_per_gallon: {type: number, required: true, description: "The price of fuel in dollars."}
requests:
- query: "We had a movie marathon over the holidays. Give Jaws and Alien five stars each. Twister gets three, and Cats gets one."
  code: |-
    var_1 = rate_movie(title="Jaws", stars=5)
    var_2 = rate_movie(title="Alien", stars=5)
    var_3 = rate_movie(title="Twister", stars=3)
    var_4 = rate_movie(title="Cats", stars=1)
- query: "The drive to my parents' house is 430 miles, and gas is $3.29. Our sedan gets 34 mpg and our SUV gets 21. Estimate the cost for both, and tell me how much the sedan saves."
  code: |-
    var_1 = trip_fuel_cost(miles=430, mpg=34, price_per_gallon=3.29)
    var_2 = trip_fuel_cost(miles=430, mpg=21, price_per_gallon=3.29)
- query: "I want to see Dune in IMAX. Check near 94103, where I work, and 94610, where I live. I rewatched Arrival last night, so rate that 5 stars too."
  code: |-
    var_1 = get_showtimes(title="Dune", zip_code="94103", format="imax")
    var_2 = get_showtimes(title="Dune", zip_code="94610", format="imax")
    var_3 = rate_movie(title="Arrival", stars=5)
- query: "The closest cinema is in 59715, a 96-mile round trip from the ranch. Get the times for Wicked and Moana 2 there. Then work out the fuel at 17 mpg and $3.55 a gallon."
  code: |-
    var_1 = get_showtimes(title="Wicked", zip_code="59715")
    var_2 = get_showtimes(title="Moana 2", zip_code="59715")
    var_3 = trip_fuel_cost(miles=96, mpg=17, price_per_gallon=3.55)
- query: "I am budgeting for delivery routes of 120, 185 and 260 miles. The van gets 19 mpg. Price each route at $3.10 a gallon and again at $3.90."
  code: |-
    var_1 = trip_fuel_cost(miles=120, mpg=19, price_per_gallon=3.1)
    var_2 = trip_fuel_cost(miles=185, mpg=19, price_per_gallon=3.1)
    var_3 = trip_fuel_cost(miles=260, mpg=19, price_per_gallon=3.1)
    var_4 = trip_fuel_cost(miles=120, mpg=19, price_per_gallon=3.9)
    var_5 = trip_fuel_cost(miles=185, mpg=19, price_per_gallon=3.9)
    var_6 = trip_fuel_cost(miles=260, mpg=19, price_per_gallon=3.9)
- query: "My son wants 3D, but it gives me a headache. Look up The Wild Robot near 02139 in both 3D and standard. Maybe there are two screenings that start together."
  code: |-
    var_1 = get_showtimes(title="The Wild Robot", zip_code="02139", format="3d")
    var_2 = get_showtimes(title="The Wild Robot", zip_code="02139", format="standard")
- query: "We just got back from the drive-in. Rate Grease 4 stars, and give Footloose the same. It was 58 miles in all, at 26 mpg with gas at $3.42, so what did the drive cost? Also see when Casablanca is playing near 30307."
  code: |-
    var_1 = rate_movie(title="Grease", stars=4)
    var_2 = rate_movie(title="Footloose", stars=4)
    var_3 = trip_fuel_cost(miles=58, mpg=26, price_per_gallon=3.42)
    var_4 = get_showtimes(title="Casablanca", zip_code="30307")
- query: "Three friends are driving to the reunion. Their trips are 210, 345 and 90 miles, in cars that get 28, 41 and 23 mpg respectively. Assume $3.60 a gallon and estimate what each will spend."
  code: |-
    var_1 = trip_fuel_cost(miles=210, mpg=28, price_per_gallon=3.6)
    var_2 = trip_fuel_cost(miles=345, mpg=41, price_per_gallon=3.6)
    var_3 = trip_fuel_cost(miles=90, mpg=23, price_per_gallon=3.6)
- query: "I am trying to see the award nominees before the ceremony. I still have Conclave, Anora and The Brutalist to go. Find showtimes for each around 60614."
  code: |-
    var_1 = get_showtimes(title="Conclave", zip_code="60614")
    var_2 = get_showtimes(title="Anora", zip_code="60614")
    var_3 = get_showtimes(title="The Brutalist", zip_code="60614")
- query: "Everyone told me that Inception would be confusing. I thought it was better than Tenet, though a little long. Save a rating of 4 for it."
  code: |-
    var_1 = rate_movie(title="Inception", stars=4)
- query: "I am moving across the state in a 26-foot truck. It gets 9 mpg, and the trip is 312 miles. With diesel at $4.05, what will fuel cost?"
  code: |-
    var_1 = trip_fuel_cost(miles=312, mpg=9, price_per_gallon=4.05)
- query: "It is raining and we do not feel like going out. The kids want Paddington 2. Which streaming services carry it right now?"
  code: "#Unanswerable_Invalid_Query_Error"

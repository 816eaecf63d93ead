tools:
- name: album.track_list
  description: List the songs on a music album.
  parameters:
    album: {type: string, required: true, description: The title of the album.}
    artist: {type: string, required: true, description: The band or singer who released it.}
    with_durations: {type: boolean, description: Whether to show how long each song lasts.}
- name: trip.fuel_cost
  description: Estimate what the fuel for a drive will cost.
  parameters:
    distance_km: {type: number, required: true, description: The one-way distance in kilometres.}
    litres_per_100km: {type: number, required: true, description: The consumption of the car.}
    price_per_litre: {type: number, required: true, description: The price of one litre of fuel.}
    round_trip: {type: boolean, description: Whether the drive back is counted too.}
    split_between: {type: integer, description: The number of people who share the cost.}
- name: isotope.half_life
  description: Look up the half-life of a radioactive nuclide.
  parameters:
    nuclide: {type: string, required: true, description: "The element's symbol and the mass number, e.g. Sr-90."}
    unit: {enum: [seconds, hours, days, years], description: The unit of time for the answer.}
- name: flag.colours
  description: Name the colours of a national flag.
  parameters:
    country: {type: string, required: true, description: The name of the country.}
    as_hex: {type: boolean, description: Whether to give hexadecimal colour codes.}
requests:
- query: "Four of us are driving 310 km to the coast and back. The car does 6.4 l/100 km and petrol is 1.79. What's each person's share?"
  code: var_1 = trip.fuel_cost(distance_km=310.0, litres_per_100km=6.4, price_per_litre=1.79, round_trip=True, split_between=4)
- query: "I'm setting the pub quiz and have 3 gaps to fill: the songs on Rumours by Fleetwood Mac, how many years caesium-137 takes to decay by half, and what colours Botswana flies."
  code: |-
    var_1 = album.track_list(album="Rumours", artist="Fleetwood Mac")
    var_2 = isotope.half_life(nuclide="Cs-137", unit="years")
    var_3 = flag.colours(country="Botswana")
- query: How many copies did Homogenic by Björk sell?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the nuclear medicine induction I need the half-lives of fluorine-18, iodine-131 and cobalt-60, in hours, days and years respectively."
  code: |-
    var_1 = isotope.half_life(nuclide="F-18", unit="hours")
    var_2 = isotope.half_life(nuclide="I-131", unit="days")
    var_3 = isotope.half_life(nuclide="Co-60", unit="years")
- query: what's on Clandestino by Manu Chao
  code: var_1 = album.track_list(album="Clandestino", artist="Manu Chao")
- query: "How much CO2 does a car using 7 litres per 100 km emit over 450 km?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We can take my hatchback at 5.1 litres per hundred or Dad's camper at 11.8. It's 520 km, one way only, and diesel is 1.62 for either. What's the fuel bill for each?"
  code: |-
    var_1 = trip.fuel_cost(distance_km=520.0, litres_per_100km=5.1, price_per_litre=1.62, round_trip=False)
    var_2 = trip.fuel_cost(distance_km=520.0, litres_per_100km=11.8, price_per_litre=1.62, round_trip=False)
- query: "Petrol money for 85 km at 1.9 a litre?"
  code: |-
    var_1 = ask_user(question="What is the car's consumption in litres per 100 km?")
    var_2 = trip.fuel_cost(distance_km=85.0, litres_per_100km=var_1, price_per_litre=1.9)
- query: "I'm theming a tournament web page and need CSS-ready colour codes from the flags of Jamaica, Estonia and Senegal."
  code: |-
    var_1 = flag.colours(country="Jamaica", as_hex=True)
    var_2 = flag.colours(country="Estonia", as_hex=True)
    var_3 = flag.colours(country="Senegal", as_hex=True)
- query: Can my landlord keep my deposit for a worn carpet?
  code: "#Unanswerable_Invalid_Query_Error"
- query: How long until half of a radon-222 sample is gone?
  code: var_1 = isotope.half_life(nuclide="Rn-222")
- query: "I want to fit Joni Mitchell's Blue and her Hejira on one 90-minute cassette, so list the songs of both with their running times."
  code: |-
    var_1 = album.track_list(album="Blue", artist="Joni Mitchell", with_durations=True)
    var_2 = album.track_list(album="Hejira", artist="Joni Mitchell", with_durations=True)

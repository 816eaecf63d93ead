tools:
- name: geo_here
  description: The phone's position.
  read_only: true
  returns: {properties: {lat: number, lng: number}}
- name: geocode
  description: Coordinates of an address or a landmark.
  read_only: true
  parameters:
    text: {type: string, required: true, description: This is the address or name to locate.}
  returns: {properties: {lat: number, lng: number}}
- name: reverse_geocode
  description: The address at some coordinates.
  read_only: true
  parameters:
    lat: {type: number, required: true, description: Latitude is negative in the south.}
    lng: {type: number, required: true, description: Longitude is negative in the west.}
  returns: {type: string}
- name: nearby
  description: Places around a point, the closest first.
  read_only: true
  parameters:
    lat: {type: number, required: true, description: This is the latitude of the centre.}
    lng: {type: number, required: true, description: This is the longitude of the centre.}
    category: {enum: [fuel, pharmacy, atm, cafe, toilet, playground], required: true, description: Only this kind of place is returned.}
    radius_m: {type: integer, default: 1000, description: The search radius is in metres.}
    open_now: {type: boolean, description: Closed places are left out if this is true.}
  returns: {type: array, items: {properties: {address: string, rating: number}}}
- name: travel_time
  description: Estimates a journey without starting it.
  read_only: true
  parameters:
    to: {type: string, required: true, description: The destination is an address or a name.}
    from: {type: string, description: The journey starts at the phone's position unless this is given.}
    mode: {enum: [drive, walk, cycle, transit], description: This is how the user travels.}
  returns: {properties: {minutes: integer, km: number}}
- name: start_guidance
  description: Begins turn-by-turn directions.
  parameters:
    to: {type: string, required: true, description: The destination is an address or a name.}
    mode: {enum: [drive, walk, cycle, transit], description: This is how the user travels.}
    avoid: {type: array, items: {enum: [tolls, motorways, ferries, stairs]}, description: The route keeps clear of these.}
- name: bookmark
  description: Saves a place to a list.
  parameters:
    address: {type: string, required: true, description: This is the address or name of the place.}
    list: {type: string, description: The place goes into the list of this name.}
requests:
- query: "need cash, whats around me"
  code: |-
    var_1 = geo_here()
    var_2 = nearby(lat=var_1.lat, lng=var_1.lng, category="atm")
- query: "how long on foot to Charles Bridge"
  code: var_1 = travel_time(to="Charles Bridge", mode="walk")
- query: "I only passed my test 3 days ago and I'm not ready for fast roads with lots of lanes, and I haven't got any change for paying at booths either. Talk me through the drive to Whitby Abbey."
  code: var_1 = start_guidance(to="Whitby Abbey", mode="drive", avoid=["motorways", "tolls"])
- query: "bike or bus to Tempelhofer Feld, whats quicker"
  code: |-
    var_1 = travel_time(to="Tempelhofer Feld", mode="cycle")
    var_2 = travel_time(to="Tempelhofer Feld", mode="transit")
- query: "report a speed camera here"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what street am i even on"
  code: |-
    var_1 = geo_here()
    var_2 = reverse_geocode(lat=var_1.lat, lng=var_1.lng)
- query: "whats at 33.86 S, 151.21 E"
  code: var_1 = reverse_geocode(lat=-33.86, lng=151.21)
- query: "if Osu Castle is under 20 min walk guide me there on foot, otherwise by public transport"
  code: |-
    var_1 = travel_time(to="Osu Castle", mode="walk")
    if var_1.minutes < 20:
        temp_1 = start_guidance(to="Osu Castle", mode="walk")
    else:
        temp_2 = start_guidance(to="Osu Castle", mode="transit")
- messages:
  - {role: user, content: "coffee near 41.39, 2.17"}
  - {role: assistant, content: 'var_1 = nearby(lat=41.39, lng=2.17, category="cafe")'}
  context: 'Result of nearby: [{"address": "Carrer de Casp 12", "rating": 3.6}, {"address": "Carrer del Bruc 48", "rating": 4.8}]'
  query: "walk me to the good one"
  code: var_1 = start_guidance(to="Carrer del Bruc 48", mode="walk")
- query: "The warning light came on about 25 miles back and I've been ignoring it, which in hindsight wasn't clever. Take me to the closest petrol station that's actually open at this hour, before I end up pushing."
  code: |-
    var_1 = geo_here()
    var_2 = nearby(lat=var_1.lat, lng=var_1.lng, category="fuel", open_now=True)
    var_3 = start_guidance(to=var_2[0].address)
- query: "put Fushimi Inari and Nishiki Market on my Kyoto list"
  code: |-
    var_1 = bookmark(address="Fushimi Inari", list="Kyoto")
    var_2 = bookmark(address="Nishiki Market", list="Kyoto")
- query: "start navigating"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = start_guidance(to=var_1)
- query: "chemists within 2.5 km of 52.23, 21.01"
  code: var_1 = nearby(lat=52.23, lng=21.01, category="pharmacy", radius_m=2500)
- query: "download the map of crete for offline"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're staying at Hotel Astoria with a 4-year-old who needs to run around twice a day or she climbs the curtains. Save every playground around the hotel that's rated above 4 to my Kids list."
  code: |-
    var_1 = geocode(text="Hotel Astoria")
    var_2 = nearby(lat=var_1.lat, lng=var_1.lng, category="playground")
    for loop_var in var_2:
        if loop_var.rating > 4:
            temp_1 = bookmark(address=loop_var.address, list="Kids")
- query: "¿cuánto se tarda en coche de Sevilla a Cádiz?"
  code: var_1 = travel_time(to="Cádiz", from="Sevilla", mode="drive")
- query: "any loos within half a km of Trafalgar Square"
  code: |-
    var_1 = geocode(text="Trafalgar Square")
    var_2 = nearby(lat=var_1.lat, lng=var_1.lng, category="toilet", radius_m=500)
- query: "gps coords for Uluru"
  context: "Today is Sunday 2028-06-04."
  code: var_1 = geocode(text="Uluru")
- query: "remember this spot, list Fishing"
  code: |-
    var_1 = geo_here()
    var_2 = reverse_geocode(lat=var_1.lat, lng=var_1.lng)
    var_3 = bookmark(address=var_2, list="Fishing")
- query: "how long would i be cycling to each cafe around 55.68, 12.57"
  code: |-
    var_1 = nearby(lat=55.68, lng=12.57, category="cafe")
    for loop_var in var_1:
        temp_1 = travel_time(to=loop_var.address, mode="cycle")
- query: "how high above sea level is Quito"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm choosing between two flats and the commute will decide it, since the rent is 1150 for both. By public transport, how long does it take to reach St Mary's Hospital from 3 Dock Road, and how long from 91 Hill Rise?"
  code: |-
    var_1 = travel_time(to="St Mary's Hospital", from="3 Dock Road", mode="transit")
    var_2 = travel_time(to="St Mary's Hospital", from="91 Hill Rise", mode="transit")
- messages:
  - {role: user, content: "drive to Oban, no tolls"}
  - {role: assistant, content: 'var_1 = start_guidance(to="Oban", mode="drive", avoid=["tolls"])'}
  query: "and no boats either i get seasick"
  code: var_1 = start_guidance(to="Oban", mode="drive", avoid=["tolls", "ferries"])
- query: "walking directions to Sacré-Cœur, got a buggy so no steps"
  code: var_1 = start_guidance(to="Sacré-Cœur", mode="walk", avoid=["stairs"])

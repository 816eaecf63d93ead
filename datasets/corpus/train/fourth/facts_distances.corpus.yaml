tools:
- name: geo_distance
  description: "Calculate the straight-line distance between two places."
  parameters:
    origin: {type: string, required: true, description: "The first place."}
    destination: {type: string, required: true, description: "The second place."}
    unit: {type: string, enum: ["km", "miles"], description: "Default is km."}
- name: geo_locate
  description: "Get the coordinates, elevation and time zone of a place."
  parameters:
    place: {type: string, required: true, description: "The place's name."}
- name: geo_reverse
  description: "Identify what lies at a pair of coordinates."
  parameters:
    latitude: {type: number, required: true, description: "The latitude in decimal degrees."}
    longitude: {type: number, required: true, description: "The longitude in decimal degrees."}
requests:
- query: "How far is Perth from Singapore as the crow flies?"
  code: |-
    var_1 = geo_distance(origin="Singapore", destination="Perth")
- query: "How high above sea level is La Paz?"
  code: |-
    var_1 = geo_locate(place="La Paz")
- query: "What is at -13.163141, -72.544963?"
  code: |-
    var_1 = geo_reverse(latitude=-13.163141, longitude=-72.544963)
- query: "How many miles separate Anchorage and Honolulu?"
  code: |-
    var_1 = geo_distance(origin="Anchorage", destination="Honolulu", unit="miles")
- query: "Is Nairobi north or south of the equator?"
  code: |-
    var_1 = geo_locate(place="Nairobi")
- query: "A photo of mine is tagged longitude 19.937219, latitude 50.061947. Which city was I in?"
  code: |-
    var_1 = geo_reverse(latitude=50.061947, longitude=19.937219)
- query: "Where exactly is Tristan da Cunha?"
  code: |-
    var_1 = geo_locate(place="Tristan da Cunha")
- query: "Get the distances in miles from Denver and from Dallas to Toronto and to Havana."
  code: |-
    var_1 = geo_distance(origin="Denver", destination="Toronto", unit="miles")
    var_2 = geo_distance(origin="Denver", destination="Havana", unit="miles")
    var_3 = geo_distance(origin="Dallas", destination="Toronto", unit="miles")
    var_4 = geo_distance(origin="Dallas", destination="Havana", unit="miles")
- query: "Which is farther north, Rome or Chicago?"
  code: |-
    var_1 = geo_locate(place="Rome")
    var_2 = geo_locate(place="Chicago")
- query: "I'm planning a sailing trip. Measure Cadiz to Funchal in kilometers, then Funchal to Mindelo in the same unit. I need the coordinates of Mindelo too. Also tell me what is at 28.0916, -17.1133."
  code: |-
    var_1 = geo_distance(origin="Cadiz", destination="Funchal", unit="km")
    var_2 = geo_distance(origin="Funchal", destination="Mindelo", unit="km")
    var_3 = geo_locate(place="Mindelo")
    var_4 = geo_reverse(latitude=28.0916, longitude=-17.1133)
- query: "Identify the points 64.1466, -21.9426 and 35.0116, 135.7681."
  code: |-
    var_1 = geo_reverse(latitude=64.1466, longitude=-21.9426)
    var_2 = geo_reverse(latitude=35.0116, longitude=135.7681)
- query: "How bad is traffic on the way to the airport?"
  code: "#Unanswerable_Invalid_Query_Error"

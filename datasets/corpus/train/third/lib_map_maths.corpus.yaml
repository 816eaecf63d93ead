tools:
- name: geodesy.antipode
  description: Find the point on the exact opposite side of the Earth.
  parameters:
    point: {type: array, items: {type: number}, required: true, description: "The latitude and the longitude in that order, with south and west negative."}
    name_nearest_town: {type: boolean, description: Whether to name the settlement closest to the result.}
- name: geodesy.horizon_distance
  description: Compute how far away the horizon is.
  parameters:
    eye_height_m: {type: number, required: true, description: The height of the eye above sea level in metres.}
    refraction: {type: boolean, default: true, description: Whether to allow for the bending of light in the air.}
    unit: {enum: [km, mi, nmi], description: The unit of the answer.}
- name: map.ground_distance
  description: Convert a length measured on a map to the real distance.
  parameters:
    map_cm: {type: number, required: true, description: The length on the paper in centimetres.}
    scale: {type: integer, required: true, description: "The second number of the scale, e.g. 10000 for 1:10000."}
requests:
- query: "If I dug straight down from 40.4 N, 3.7 W, near which town would I pop out?"
  code: var_1 = geodesy.antipode(point=[40.4, -3.7], name_nearest_town=True)
- query: "On our ship the deck is 6 m above the water, the bridge 18 m and the masthead 34.5 m. For the cadets' notes, how many nautical miles can one see from each?"
  code: |-
    var_1 = geodesy.horizon_distance(eye_height_m=6.0, unit="nmi")
    var_2 = geodesy.horizon_distance(eye_height_m=18.0, unit="nmi")
    var_3 = geodesy.horizon_distance(eye_height_m=34.5, unit="nmi")
- query: "How high above sea level is the point 46.5, 8.0?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The orienteering course has 14 controls, and on the 1:15,000 sheet the three long legs measure 4.2 cm, 7.8 cm and 55 mm. How far is each in reality?"
  code: |-
    var_1 = map.ground_distance(map_cm=4.2, scale=15000)
    var_2 = map.ground_distance(map_cm=7.8, scale=15000)
    var_3 = map.ground_distance(map_cm=5.5, scale=15000)
- query: 13 cm on a one to a quarter million map
  code: var_1 = map.ground_distance(map_cm=13.0, scale=250000)
- query: "Where can I buy a 1:25000 map that's 90 cm wide?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A friend insists that the Earth is flat because he can see an island from a 120 m cliff. Give me the horizon in km by pure geometry, and then with the atmosphere's bending."
  code: |-
    var_1 = geodesy.horizon_distance(eye_height_m=120.0, refraction=False, unit="km")
    var_2 = geodesy.horizon_distance(eye_height_m=120.0, refraction=True, unit="km")
- query: The road is 9.4 cm long on my map. How far is that?
  code: |-
    var_1 = ask_user(question="What is the scale of the map?")
    var_2 = map.ground_distance(map_cm=9.4, scale=var_1)
- query: "Our class and our pen pals want to know what lies beneath us, on the far side of the globe. We're at -34.6, -58.4 and they're at 21.3, -157.9."
  code: |-
    var_1 = geodesy.antipode(point=[-34.6, -58.4])
    var_2 = geodesy.antipode(point=[21.3, -157.9])
- query: How long do I steam broccoli?
  code: "#Unanswerable_Invalid_Query_Error"
- query: how far can you see from a plane 11 km up
  code: var_1 = geodesy.horizon_distance(eye_height_m=11000.0)
- query: "The lighthouse gallery is 48 m up, and an island lies 31 cm from it on my 1:75000 chart. Tell me how far the horizon is, and how far the island."
  code: |-
    var_1 = geodesy.horizon_distance(eye_height_m=48.0)
    var_2 = map.ground_distance(map_cm=31.0, scale=75000)

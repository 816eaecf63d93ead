tools:
- name: geo.greatCircleDistance
  description: "Calculate the distance between two points on Earth."
  parameters:
    start: {type: "list[number]", required: true, description: "First point as [latitude, longitude]. South and west are negative."}
    end: {type: "list[number]", required: true, description: "Second point as [latitude, longitude]."}
    unit: {type: string, enum: ["km", "miles", "nautical_miles"], default: "km", description: "Unit of the result."}
requests:
- query: "How far is it from (44.9778, -93.2650) to (35.1495, -90.0490)?"
  code: |-
    var_1 = geo.greatCircleDistance(start=[44.9778, -93.2650], end=[35.1495, -90.0490])
- query: "Calculate the distance in miles between 21.31 N, 157.86 W and 61.22 N, 149.90 W."
  code: |-
    var_1 = geo.greatCircleDistance(start=[21.31, -157.86], end=[61.22, -149.90], unit="miles")
- query: "Our ship is at latitude -12.46, longitude 130.84 and is heading for latitude -8.56, longitude 125.57. How many nautical miles remain?"
  code: |-
    var_1 = geo.greatCircleDistance(start=[-12.46, 130.84], end=[-8.56, 125.57], unit="nautical_miles")
- query: "Please give me the great circle distance from [59.32938, 18.06871] to [60.16952, 24.93545] in kilometers."
  code: |-
    var_1 = geo.greatCircleDistance(start=[59.32938, 18.06871], end=[60.16952, 24.93545], unit="km")
- query: "As the crow flies, how far is 14 S, 33 E from 2 N, 45 E?"
  code: |-
    var_1 = geo.greatCircleDistance(start=[-14, 33], end=[2, 45])
- query: "I need the distance from (40.4, -3.7) to (38.7, -9.1) in both miles and kilometers."
  code: |-
    var_1 = geo.greatCircleDistance(start=[40.4, -3.7], end=[38.7, -9.1], unit="miles")
    var_2 = geo.greatCircleDistance(start=[40.4, -3.7], end=[38.7, -9.1], unit="km")
- query: "From our depot at (39.1, -94.6), how far are the stores at (38.6, -90.2), (41.3, -96.0) and (37.7, -97.3)?"
  code: |-
    var_1 = geo.greatCircleDistance(start=[39.1, -94.6], end=[38.6, -90.2])
    var_2 = geo.greatCircleDistance(start=[39.1, -94.6], end=[41.3, -96.0])
    var_3 = geo.greatCircleDistance(start=[39.1, -94.6], end=[37.7, -97.3])
- query: "A tagged albatross left its nest at (-54, -38). It flew first to a feeding ground at (-47, -58). From there it went on to (-41, -50). How many kilometers long was each leg?"
  code: |-
    var_1 = geo.greatCircleDistance(start=[-54, -38], end=[-47, -58], unit="km")
    var_2 = geo.greatCircleDistance(start=[-47, -58], end=[-41, -50], unit="km")
- query: "Measure from each of (10, 20) and (15, 25) to each of (30, 5) and (0, 40)."
  code: |-
    var_1 = geo.greatCircleDistance(start=[10, 20], end=[30, 5])
    var_2 = geo.greatCircleDistance(start=[10, 20], end=[0, 40])
    var_3 = geo.greatCircleDistance(start=[15, 25], end=[30, 5])
    var_4 = geo.greatCircleDistance(start=[15, 25], end=[0, 40])
- query: "Give me (25.8, -80.2) to (25.1, -77.3) in nautical miles and (33.4, -112.1) to (32.2, -110.9) in miles."
  code: |-
    var_1 = geo.greatCircleDistance(start=[25.8, -80.2], end=[25.1, -77.3], unit="nautical_miles")
    var_2 = geo.greatCircleDistance(start=[33.4, -112.1], end=[32.2, -110.9], unit="miles")
- query: "What is the elevation at (46.85, -121.76)?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Play some quiet piano music."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: OptimizeRoute
  description: Find the best order in which to visit several stops.
  read_only: true
  parameters:
    depot: {type: "list[number]", required: true, description: "The start as [latitude, longitude]."}
    stops: {type: "list[list[number]]", required: true, description: "The stops as [latitude, longitude] pairs."}
    round_trip: {type: boolean, description: Return to the start at the end.}
    avoid: {type: array, items: {enum: [tolls, highways, ferries]}, description: Road types to stay off.}
- name: RenderMap
  description: Render a map image of a bounding box.
  read_only: true
  parameters:
    north: {type: number, required: true, description: The northern latitude.}
    south: {type: number, required: true, description: The southern latitude.}
    east: {type: number, required: true, description: The eastern longitude.}
    west: {type: number, required: true, description: The western longitude.}
    layers: {type: array, items: {enum: [roads, terrain, satellite, transit]}, description: The layers to draw.}
requests:
- query: Starting at 39.74, -104.99, what is the best order for (39.68, -104.94), (39.77, -105.04) and (39.71, -105.08)?
  code: var_1 = OptimizeRoute(depot=[39.74, -104.99], stops=[[39.68, -104.94], [39.77, -105.04], [39.71, -105.08]])
- query: Render a map with west -122.52, south 37.70, east -122.35 and north 37.83.
  code: var_1 = RenderMap(north=37.83, south=37.70, east=-122.35, west=-122.52)
- query: I have deliveries at (47.61, -122.2) and (47.67, -122.12). I leave from (47.6, -122.33), need to end up back there, and want no tolls or ferries.
  code: var_1 = OptimizeRoute(depot=[47.6, -122.33], stops=[[47.61, -122.2], [47.67, -122.12]], round_trip=True, avoid=["tolls", "ferries"])
- query: Show terrain and roads on one map covering latitudes 45.8 to 46.1 and longitudes 6.7 to 7.1.
  code: var_1 = RenderMap(north=46.1, south=45.8, east=7.1, west=6.7, layers=["terrain", "roads"])
- query: Make a satellite map of north 52.6, south 52.4, west 13.2, east 13.6, and a separate transit map of the same area.
  code: |-
    var_1 = RenderMap(north=52.6, south=52.4, east=13.6, west=13.2, layers=["satellite"])
    var_2 = RenderMap(north=52.6, south=52.4, east=13.6, west=13.2, layers=["transit"])
- query: Two vans leave from (41.88, -87.63). Route one through (41.95, -87.65) and (42.04, -87.69), and the other through (41.79, -87.6) and (41.72, -87.75).
  code: |-
    var_1 = OptimizeRoute(depot=[41.88, -87.63], stops=[[41.95, -87.65], [42.04, -87.69]])
    var_2 = OptimizeRoute(depot=[41.88, -87.63], stops=[[41.79, -87.6], [41.72, -87.75]])
- query: Where is my delivery driver right now?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Map the box whose southwest corner is (-34.05, 150.9) and northeast corner is (-33.7, 151.35).
  code: var_1 = RenderMap(north=-33.7, south=-34.05, east=151.35, west=150.9)
- query: Plan a trip from (30.27, -97.74) via (30.51, -97.68) and (30.08, -97.84). Then plan the same one without highways.
  code: |-
    var_1 = OptimizeRoute(depot=[30.27, -97.74], stops=[[30.51, -97.68], [30.08, -97.84]])
    var_2 = OptimizeRoute(depot=[30.27, -97.74], stops=[[30.51, -97.68], [30.08, -97.84]], avoid=["highways"])
- query: My start is longitude 2.35, latitude 48.86. Order the stops at latitude 48.80, longitude 2.13 and latitude 48.94, longitude 2.36 as a one-way trip.
  code: var_1 = OptimizeRoute(depot=[48.86, 2.35], stops=[[48.80, 2.13], [48.94, 2.36]], round_trip=False)
- query: Between longitudes 20 and 25, draw one map for latitudes 35 to 40 and another for 40 to 45.
  code: |-
    var_1 = RenderMap(north=40, south=35, east=25, west=20)
    var_2 = RenderMap(north=45, south=40, east=25, west=20)
- query: I'd like satellite imagery from 10 degrees south to 5 degrees north and from 75 degrees west to 50 degrees west.
  code: var_1 = RenderMap(north=5, south=-10, east=-50, west=-75, layers=["satellite"])

tools:
- name: geocode
  description: Coordinates of an address or place.
  read_only: true
  parameters:
    place: {type: string, required: true}
  returns: {properties: {lat: number, lon: number}}
- name: elevation_m
  description: Ground height at a point (south and west are negative).
  read_only: true
  parameters:
    lat: {type: number, required: true}
    lon: {type: number, required: true}
  returns: {type: number}
- name: features_near
  description: IDs of a layer's features around a point, nearest first.
  read_only: true
  parameters:
    layer: {type: string, required: true}
    lon: {type: number, required: true}
    lat: {type: number, required: true}
    radius_m: {type: integer, default: 500}
  returns: {type: "list[int]"}
- name: set_attribute
  description: Write one field of one feature.
  parameters:
    layer: {type: string, required: true}
    feature_id: {type: integer, required: true}
    field: {type: string, required: true}
    value: {type: string, required: true}
- name: buffer_layer
  description: Grow every shape by a distance and return the new layer's name.
  parameters:
    layer: {type: string, required: true}
    metres: {type: number, required: true}
    dissolve: {type: boolean, default: false}
  returns: {type: string}
- name: clip_layer
  description: Keep the parts of a layer that fall inside a mask layer and return the new layer's name.
  parameters:
    layer: {type: string, required: true}
    mask: {type: string, required: true}
  returns: {type: string}
- name: reproject
  description: Change a layer's coordinate system and return the new layer's name.
  parameters:
    layer: {type: string, required: true}
    epsg: {type: integer, required: true}
  returns: {type: string}
- name: total_area
  description: Summed area of a layer's polygons.
  read_only: true
  parameters:
    layer: {type: string, required: true}
    unit: {enum: [m2, ha, km2, acre], default: m2}
  returns: {type: number}
- name: write_layer
  description: Export a layer.
  parameters:
    layer: {type: string, required: true}
    driver: {enum: [GeoJSON, GPKG, Shapefile, KML], required: true}
requests:
- query: "how high up is Cusco"
  code: |-
    var_1 = geocode(place="Cusco")
    var_2 = elevation_m(lat=var_1.lat, lon=var_1.lon)
- query: "altitude at 33.9 S, 18.4 E"
  code: var_1 = elevation_m(lat=-33.9, lon=18.4)
- query: "The council wants to ban spraying close to water, and the farmers' union has asked how much land would be affected before the vote on the 19th. How many hectares of the cropland layer lie within 30 m of the streams layer?"
  code: |-
    var_1 = buffer_layer(layer="streams", metres=30.0)
    var_2 = clip_layer(layer="cropland", mask=var_1)
    var_3 = total_area(layer=var_2, unit="ha")
- query: "driving directions from the depot to Elm Street"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "parcels and roads both need to be in EPSG:25832"
  code: |-
    var_1 = reproject(layer="parcels", epsg=25832)
    var_2 = reproject(layer="roads", epsg=25832)
- query: "set status to inspect on all hydrants within 200 m of lat 52.37, lon 4.89"
  code: |-
    var_1 = features_near(layer="hydrants", lon=4.89, lat=52.37, radius_m=200)
    for loop_var in var_1:
        temp_1 = set_attribute(layer="hydrants", feature_id=loop_var, field="status", value="inspect")
- query: "1.5 km zone around turbines, overlaps merged into one shape"
  code: var_1 = buffer_layer(layer="turbines", metres=1500.0, dissolve=True)
- query: "Reproject wetlands"
  code: |-
    var_1 = ask_user(question="What is the EPSG code?")
    var_2 = reproject(layer="wetlands", epsg=var_1)
- query: "trails as a geopackage"
  code: var_1 = write_layer(layer="trails", driver="GPKG")
- query: "which bus_stops are within a kilometre of Kotoka Airport?"
  code: |-
    var_1 = geocode(place="Kotoka Airport")
    var_2 = features_near(layer="bus_stops", lon=var_1.lon, lat=var_1.lat, radius_m=1000)
- query: "If burn_scar covers more than 10 square km, export it to KML"
  code: |-
    var_1 = total_area(layer="burn_scar", unit="km2")
    if var_1 > 10:
        temp_1 = write_layer(layer="burn_scar", driver="KML")
- query: "colour the districts layer by population"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "One of our volunteers walked the avenue on Sunday and checked about 80 trees against the map. Only one was wrong: number 4417 in street_trees, which has been recorded as an ash since 2009. Its species should read Tilia cordata."
  code: var_1 = set_attribute(layer="street_trees", feature_id=4417, field="species", value="Tilia cordata")
- query: "coords for Tromsø, Hobart and Ushuaia"
  code: |-
    var_1 = geocode(place="Tromsø")
    var_2 = geocode(place="Hobart")
    var_3 = geocode(place="Ushuaia")
- messages:
  - {role: user, content: "cut soils down to county_boundary and export as shapefile"}
  - role: assistant
    content: |-
      var_1 = clip_layer(layer="soils", mask="county_boundary")
      var_2 = write_layer(layer=var_1, driver="Shapefile")
  query: |-
    Result of clip_layer: "soils_clip_1"
    Error in write_layer: the layer is over the 2 GB limit of Shapefile; use GPKG
  code: var_1 = write_layer(layer="soils_clip_1", driver="GPKG")
- query: "using flood_zone as a cookie cutter, trim buildings"
  code: var_1 = clip_layer(layer="buildings", mask="flood_zone")
- query: "The web map needs cycle_lanes as GeoJSON, and in 4326."
  code: |-
    var_1 = reproject(layer="cycle_lanes", epsg=4326)
    var_2 = write_layer(layer=var_1, driver="GeoJSON")
- query: "Site 12 in the layer candidates is at latitude 51.45, longitude -0.97. Our insurer won't cover anything low-lying, so if the ground there is under 40 metres put its risk down as high, and otherwise as low."
  code: |-
    var_1 = elevation_m(lat=51.45, lon=-0.97)
    if var_1 < 40:
        temp_1 = set_attribute(layer="candidates", feature_id=12, field="risk", value="high")
    else:
        temp_2 = set_attribute(layer="candidates", feature_id=12, field="risk", value="low")
- query: "what street address is at 48.85, 2.29"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "size of orchard_blocks in acres and in hectares"
  code: |-
    var_1 = total_area(layer="orchard_blocks", unit="acre")
    var_2 = total_area(layer="orchard_blocks", unit="ha")
- query: "the lamp in streetlights closest to 9 Rua Augusta is out. condition = broken"
  code: |-
    var_1 = geocode(place="9 Rua Augusta")
    var_2 = features_near(layer="streetlights", lon=var_1.lon, lat=var_1.lat)
    var_3 = set_attribute(layer="streetlights", feature_id=var_2[0], field="condition", value="broken")
- query: "any wells within 250 m of me?"
  context: "Today is Saturday 2026-08-08. The user is at latitude 12.65, longitude -8.01."
  code: var_1 = features_near(layer="wells", lon=-8.01, lat=12.65, radius_m=250)
- query: "how many square kilometres is glaciers_1990"
  code: var_1 = total_area(layer="glaciers_1990", unit="km2")
- messages:
  - {role: user, content: "buffer schools by 300 m"}
  - {role: assistant, content: 'var_1 = buffer_layer(layer="schools", metres=300.0)'}
  query: "Different job: where exactly is Lake Bled?"
  code: var_1 = geocode(place="Lake Bled")

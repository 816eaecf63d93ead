tools:
- name: geo.quakes.search
  description: List past earthquakes around a point on the map.
  parameters:
    center: {type: object, required: true, properties: {lat: number, lon: number}, description: "The point as lat and lon in degrees, with south and west negative."}
    radius_km: {type: integer, default: 100, description: The distance from the point within which to search.}
    min_magnitude: {type: number, description: The weakest magnitude to include.}
    since_year: {type: integer, description: The first year to include.}
    sort: {enum: [newest, strongest, nearest], description: The order of the list.}
- name: geo.quakes.energy
  description: Convert a magnitude to the energy that is released.
  parameters:
    magnitude: {type: number, required: true, description: The moment magnitude of the earthquake.}
    unit: {enum: [joules, tonnes_tnt, kwh], description: The unit of the answer.}
requests:
- query: "Tremors of 5.5 and up within 250 km of 33.4 S, 70.6 W since 1980, biggest first."
  code: |-
    var_1 = geo.quakes.search(center={"lat": -33.4, "lon": -70.6}, radius_km=250, min_magnitude=5.5, since_year=1980, sort="strongest")
- query: "People never grasp that the scale is logarithmic. For my 10-minute talk, express magnitudes 4, 6.5 and 9.1 as tonnes of explosive."
  code: |-
    var_1 = geo.quakes.energy(magnitude=4.0, unit="tonnes_tnt")
    var_2 = geo.quakes.energy(magnitude=6.5, unit="tonnes_tnt")
    var_3 = geo.quakes.energy(magnitude=9.1, unit="tonnes_tnt")
- query: "When will the next magnitude 7 hit within 100 km of 41.0, 28.9?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're weighing two sites for a data centre, one at 38.7, -9.1 and the other at 45.5, 9.2. Pull the seismic record of each back to 1900, with nothing below magnitude 4."
  code: |-
    var_1 = geo.quakes.search(center={"lat": 38.7, "lon": -9.1}, min_magnitude=4.0, since_year=1900)
    var_2 = geo.quakes.search(center={"lat": 45.5, "lon": 9.2}, min_magnitude=4.0, since_year=1900)
- query: how much energy in a 7.2
  code: var_1 = geo.quakes.energy(magnitude=7.2)
- query: How many seconds does the shaking last in a magnitude 6.8?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We felt a 5.3 last night at our house, at latitude 35.3 and longitude 25.1. How many kilowatt-hours was that, and what else has struck around here, latest first?"
  code: |-
    var_1 = geo.quakes.energy(magnitude=5.3, unit="kwh")
    var_2 = geo.quakes.search(center={"lat": 35.3, "lon": 25.1}, sort="newest")
- messages:
  - {role: user, content: "Earthquakes within 50 km of 64.1, -21.9"}
  - {role: assistant, content: 'var_1 = geo.quakes.search(center={"lat": 64.1, "lon": -21.9}, radius_km=50)'}
  query: Too many. Only 4.5 or more.
  code: |-
    var_1 = geo.quakes.search(center={"lat": 64.1, "lon": -21.9}, radius_km=50, min_magnitude=4.5)
- query: "The dam at 27.8 N, 85.5 E needs two lists for its safety review: every event within 20 km, and events of magnitude 6 or greater within 300 km."
  code: |-
    var_1 = geo.quakes.search(center={"lat": 27.8, "lon": 85.5}, radius_km=20)
    var_2 = geo.quakes.search(center={"lat": 27.8, "lon": 85.5}, radius_km=300, min_magnitude=6.0)
- query: What's a good name for a grey kitten?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Has the ground ever shaken near -41.3, 174.8? Closest ones on top."
  code: |-
    var_1 = geo.quakes.search(center={"lat": -41.3, "lon": 174.8}, sort="nearest")
- query: "The main shock was 7.8 and the aftershock 6.7. Give each in joules and in TNT."
  code: |-
    var_1 = geo.quakes.energy(magnitude=7.8, unit="joules")
    var_2 = geo.quakes.energy(magnitude=7.8, unit="tonnes_tnt")
    var_3 = geo.quakes.energy(magnitude=6.7, unit="joules")
    var_4 = geo.quakes.energy(magnitude=6.7, unit="tonnes_tnt")

tools:
- name: get_air_quality
  description: "Get the air quality index for a place."
  read_only: true
  parameters:
    location: {type: string, required: true, description: "City name or ZIP code."}
    pollutants: {type: array, items: {type: string, enum: ["pm25", "pm10", "ozone", "no2"]}, description: "Pollutants to break out."}
    health_advice: {type: boolean, description: "Include health guidance."}
- name: get_pollen
  description: "Get the pollen count."
  read_only: true
  parameters:
    location: {type: string, required: true, description: "City name or ZIP code."}
    kind: {type: string, enum: ["tree", "grass", "ragweed"], description: "Pollen type."}
    day: {type: string, description: "The day, e.g. tomorrow."}
- name: get_uv_index
  description: "Get the UV index at a coordinate."
  read_only: true
  parameters:
    latitude: {type: number, required: true, description: "Decimal latitude."}
    longitude: {type: number, required: true, description: "Decimal longitude."}
requests:
- query: "How smoggy is Bakersfield?"
  code: |-
    var_1 = get_air_quality(location="Bakersfield")
- query: "Get the ozone and NO2 levels for 07302."
  code: |-
    var_1 = get_air_quality(location="07302", pollutants=["ozone", "no2"])
- query: "What will the ragweed count be in Tulsa tomorrow?"
  code: |-
    var_1 = get_pollen(location="Tulsa", kind="ragweed", day="tomorrow")
- query: "There are wildfires nearby and my son has asthma. Check the air in Missoula and include health advice."
  code: |-
    var_1 = get_air_quality(location="Missoula", health_advice=True)
- query: "What is the UV index at 21.276543, -157.827118?"
  code: |-
    var_1 = get_uv_index(latitude=21.276543, longitude=-157.827118)
- query: "I can't stop sneezing. Is the pollen bad in Atlanta?"
  code: |-
    var_1 = get_pollen(location="Atlanta")
- query: "How strong is the sun at longitude 151.2767 and latitude -33.8915?"
  code: |-
    var_1 = get_uv_index(latitude=-33.8915, longitude=151.2767)
- query: "Compare PM2.5 in Delhi, Lahore and Dhaka."
  code: |-
    var_1 = get_air_quality(location="Delhi", pollutants=["pm25"])
    var_2 = get_air_quality(location="Lahore", pollutants=["pm25"])
    var_3 = get_air_quality(location="Dhaka", pollutants=["pm25"])
- query: "Give me the air quality and the pollen count for Knoxville."
  code: |-
    var_1 = get_air_quality(location="Knoxville")
    var_2 = get_pollen(location="Knoxville")
- query: "Check both tree and grass pollen in Eugene for Saturday."
  code: |-
    var_1 = get_pollen(location="Eugene", kind="tree", day="Saturday")
    var_2 = get_pollen(location="Eugene", kind="grass", day="Saturday")
- query: "I need the AQI in 80424 and the UV index at 39.4817, -106.0384."
  code: |-
    var_1 = get_air_quality(location="80424")
    var_2 = get_uv_index(latitude=39.4817, longitude=-106.0384)
- query: "Is the tap water in Flint safe to drink?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: climate_normals
  description: "Get long-term average weather for a city."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city."}
    month: {type: integer, description: "The month as a number from 1 to 12."}
- name: record_extremes
  description: "Get the all-time weather record of a place."
  read_only: true
  parameters:
    place: {type: string, required: true, description: "A city, state or country."}
    kind: {type: string, enum: ["heat", "cold", "rain", "snow", "wind"], required: true, description: "The type of record."}
- name: project_warming
  description: "Project the temperature change for a region."
  read_only: true
  parameters:
    region: {type: string, required: true, description: "The region."}
    target_year: {type: integer, required: true, description: "The year to project to."}
    scenario: {type: string, enum: ["low", "medium", "high"], description: "The emissions scenario. Default is medium."}
requests:
- query: "Is October a rainy time to visit Lisbon?"
  code: |-
    var_1 = climate_normals(city="Lisbon", month=10)
- query: "What's the coldest it has ever been in Minnesota?"
  code: |-
    var_1 = record_extremes(place="Minnesota", kind="cold")
- query: "How much hotter will the Sahel be by 2080?"
  code: |-
    var_1 = project_warming(region="Sahel", target_year=2080)
- query: "What is it like to live in Quito, weather-wise?"
  code: |-
    var_1 = climate_normals(city="Quito")
- query: "When did Boston get its biggest snowfall?"
  code: |-
    var_1 = record_extremes(place="Boston", kind="snow")
- query: "If emissions stay high, what happens to temperatures in Alaska by 2100?"
  code: |-
    var_1 = project_warming(region="Alaska", target_year=2100, scenario="high")
- query: "Should I pack a coat for Melbourne in July?"
  code: |-
    var_1 = climate_normals(city="Melbourne", month=7)
- query: "Compare typical weather in Tucson and Tampa in January and August."
  code: |-
    var_1 = climate_normals(city="Tucson", month=1)
    var_2 = climate_normals(city="Tucson", month=8)
    var_3 = climate_normals(city="Tampa", month=1)
    var_4 = climate_normals(city="Tampa", month=8)
- query: "Project warming in Greenland for 2060 under the low and the high scenario."
  code: |-
    var_1 = project_warming(region="Greenland", target_year=2060, scenario="low")
    var_2 = project_warming(region="Greenland", target_year=2060, scenario="high")
- query: "We're thinking of retiring to Phoenix. What is a normal June there? What is the hottest day on record? And how much warmer is Arizona expected to be in 2050?"
  code: |-
    var_1 = climate_normals(city="Phoenix", month=6)
    var_2 = record_extremes(place="Phoenix", kind="heat")
    var_3 = project_warming(region="Arizona", target_year=2050)
- query: "Get the wind and rain records for Scotland."
  code: |-
    var_1 = record_extremes(place="Scotland", kind="wind")
    var_2 = record_extremes(place="Scotland", kind="rain")
- query: "Set my thermostat to 68 degrees."
  code: "#Unanswerable_Invalid_Query_Error"

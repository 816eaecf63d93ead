tools:
- name: atlas.neighbors
  description: List the countries that border a country.
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The name of the country in English."}
    include_maritime: {type: boolean, description: "Whether sea borders count as well. Only land borders by default."}
- name: atlas.population
  description: Give the number of inhabitants of a country.
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The name of the country in English."}
    year: {type: integer, description: "The year of the estimate. The latest is used by default."}
- name: atlas.largest_cities
  description: List a country's cities from the most populous down.
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The name of the country in English."}
    top: {type: integer, default: 3, description: "The number of cities to list."}
- name: atlas.crow_flies
  description: Give the great-circle distance between two cities.
  read_only: true
  parameters:
    origin: {type: string, required: true, description: "The first city, in the form 'City, Country'."}
    destination: {type: string, required: true, description: "The second city, in the form 'City, Country'."}
    units: {enum: [km, miles, nautical_miles], default: km, description: "The unit of distance."}
requests:
- query: "How many people lived in Ghana in 1960?"
  code: var_1 = atlas.population(country="Ghana", year=1960)
- query: "My son drew Paraguay for his class poster, due on the 12th. The teacher's checklist says population, the five biggest towns, and which countries it touches. Can you get all that?"
  code: |-
    var_1 = atlas.population(country="Paraguay")
    var_2 = atlas.largest_cities(country="Paraguay", top=5)
    var_3 = atlas.neighbors(country="Paraguay")
- query: "What's the official language of Suriname?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Straight-line miles from Lisbon to Dublin and to Athens"
  code: |-
    var_1 = atlas.crow_flies(origin="Lisbon, Portugal", destination="Dublin, Ireland", units="miles")
    var_2 = atlas.crow_flies(origin="Lisbon, Portugal", destination="Athens, Greece", units="miles")
- query: "who's next to Indonesia, counting across the water"
  code: var_1 = atlas.neighbors(country="Indonesia", include_maritime=True)
- query: "How long is the train ride from Vienna to Budapest?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Head counts of Latvia, Niger and Qatar, in 1990 and in 2020 for each."
  code: |-
    var_1 = atlas.population(country="Latvia", year=1990)
    var_2 = atlas.population(country="Latvia", year=2020)
    var_3 = atlas.population(country="Niger", year=1990)
    var_4 = atlas.population(country="Niger", year=2020)
    var_5 = atlas.population(country="Qatar", year=1990)
    var_6 = atlas.population(country="Qatar", year=2020)
- query: "What's the single biggest city of Kazakhstan?"
  code: var_1 = atlas.largest_cities(country="Kazakhstan", top=1)
- query: "We hop from Nairobi to Kigali and then on to Lusaka. Direct distance of each leg?"
  code: |-
    var_1 = atlas.crow_flies(origin="Nairobi, Kenya", destination="Kigali, Rwanda")
    var_2 = atlas.crow_flies(origin="Kigali, Rwanda", destination="Lusaka, Zambia")
- query: "What was Mongolia's GDP in 2015?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Auckland to Suva in Fiji, in nautical miles"
  code: var_1 = atlas.crow_flies(origin="Auckland, New Zealand", destination="Suva, Fiji", units="nautical_miles")
- query: "Bordering states of Laos, and its main cities by size."
  code: |-
    var_1 = atlas.neighbors(country="Laos")
    var_2 = atlas.largest_cities(country="Laos")

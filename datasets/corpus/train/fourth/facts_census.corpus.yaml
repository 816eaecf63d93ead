tools:
- name: census.population
  description: "Get the population of a place."
  parameters:
    place: {type: string, required: true, description: "A city, state or country."}
    year: {type: integer, description: "The year. Defaults to the latest."}
- name: census.income
  description: "Get household income statistics."
  parameters:
    place: {type: string, required: true, description: "A city, state or country."}
    year: {type: integer, description: "The year. Defaults to the latest."}
    adjust_for_inflation: {type: boolean, description: "Default is false."}
- name: census.breakdown
  description: "Break down the residents of a place by a characteristic."
  parameters:
    place: {type: string, required: true, description: "A city, state or country."}
    by: {type: string, enum: ["age", "language", "education", "religion"], required: true, description: "The characteristic."}
requests:
- query: "How many people called Detroit home in 1950?"
  code: |-
    var_1 = census.population(place="Detroit", year=1950)
- query: "What does a typical family earn in Vermont?"
  code: |-
    var_1 = census.income(place="Vermont")
- query: "What do people speak at home in Miami?"
  code: |-
    var_1 = census.breakdown(place="Miami", by="language")
- query: "What share of Raleigh has a college degree?"
  code: |-
    var_1 = census.breakdown(place="Raleigh", by="education")
- query: "Show household income in Fresno for 1990, adjusted for inflation."
  code: |-
    var_1 = census.income(place="Fresno", year=1990, adjust_for_inflation=True)
- query: "Does Lagos have more than ten million inhabitants?"
  code: |-
    var_1 = census.population(place="Lagos")
- query: "Are there a lot of seniors in Sarasota?"
  code: |-
    var_1 = census.breakdown(place="Sarasota", by="age")
- query: "Get the populations of Austin and Cleveland in 1980, 2000 and 2020."
  code: |-
    var_1 = census.population(place="Austin", year=1980)
    var_2 = census.population(place="Austin", year=2000)
    var_3 = census.population(place="Austin", year=2020)
    var_4 = census.population(place="Cleveland", year=1980)
    var_5 = census.population(place="Cleveland", year=2000)
    var_6 = census.population(place="Cleveland", year=2020)
- query: "We may open a store in Spokane. How many people live there? What do households make? I'd also like to see the age distribution."
  code: |-
    var_1 = census.population(place="Spokane")
    var_2 = census.income(place="Spokane")
    var_3 = census.breakdown(place="Spokane", by="age")
- query: "Which faiths are followed in Ghana, and which in Togo?"
  code: |-
    var_1 = census.breakdown(place="Ghana", by="religion")
    var_2 = census.breakdown(place="Togo", by="religion")
- query: "Were incomes higher in Utah or Nevada in 2019?"
  code: |-
    var_1 = census.income(place="Utah", year=2019)
    var_2 = census.income(place="Nevada", year=2019)
- query: "Who is running for mayor of Spokane?"
  code: "#Unanswerable_Invalid_Query_Error"

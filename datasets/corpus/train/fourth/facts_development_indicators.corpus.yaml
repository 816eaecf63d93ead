tools:
- name: world_indicator
  description: "Retrieve a social or economic indicator for a country."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The country."}
    indicator: {type: string, enum: ["life_expectancy", "literacy", "fertility", "unemployment", "gini", "gdp"], required: true, description: "The indicator."}
    year: {type: integer, description: "Defaults to the latest available."}
requests:
- query: "How long do people in Portugal tend to live?"
  code: |-
    var_1 = world_indicator(country="Portugal", indicator="life_expectancy")
- query: "How many children did the average woman in Iran have in 1985?"
  code: |-
    var_1 = world_indicator(country="Iran", indicator="fertility", year=1985)
- query: "What share of adults in Chad can read?"
  code: |-
    var_1 = world_indicator(country="Chad", indicator="literacy")
- query: "How wide is the gap between rich and poor in Namibia?"
  code: |-
    var_1 = world_indicator(country="Namibia", indicator="gini")
- query: "How many doctors per person does Cuba have?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How hard was it to find a job in Greece in 2013?"
  code: |-
    var_1 = world_indicator(country="Greece", indicator="unemployment", year=2013)
- query: "What was the GDP in 2015 of the country my report is about?"
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = world_indicator(country=var_1, indicator="gdp", year=2015)
- query: "Compare fertility and life expectancy in Japan and Nigeria for 2020."
  code: |-
    var_1 = world_indicator(country="Japan", indicator="fertility", year=2020)
    var_2 = world_indicator(country="Japan", indicator="life_expectancy", year=2020)
    var_3 = world_indicator(country="Nigeria", indicator="fertility", year=2020)
    var_4 = world_indicator(country="Nigeria", indicator="life_expectancy", year=2020)
- query: "How big was Vietnam's economy in 1990, 2005 and 2020?"
  code: |-
    var_1 = world_indicator(country="Vietnam", indicator="gdp", year=1990)
    var_2 = world_indicator(country="Vietnam", indicator="gdp", year=2005)
    var_3 = world_indicator(country="Vietnam", indicator="gdp", year=2020)
- query: "I'm preparing a briefing on Bolivia. It needs the latest jobless rate. It also needs the literacy rate in 2001. Finish with the current Gini index for Bolivia and for Peru."
  code: |-
    var_1 = world_indicator(country="Bolivia", indicator="unemployment")
    var_2 = world_indicator(country="Bolivia", indicator="literacy", year=2001)
    var_3 = world_indicator(country="Bolivia", indicator="gini")
    var_4 = world_indicator(country="Peru", indicator="gini")
- query: "Is income more unequal in Denmark or in Canada?"
  code: |-
    var_1 = world_indicator(country="Denmark", indicator="gini")
    var_2 = world_indicator(country="Canada", indicator="gini")
- query: "Compress this folder into a zip file."
  code: "#Unanswerable_Invalid_Query_Error"

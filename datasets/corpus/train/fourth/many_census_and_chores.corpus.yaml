tools:
- name: get_population
  description: "Get the population of a country."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The name of the country."}
    year: {type: integer, description: "The year. Defaults to the latest available."}
- name: get_gdp
  description: "Get the gross domestic product of a country."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The name of the country."}
    year: {type: integer, description: "The year. Defaults to the latest available."}
    per_capita: {type: boolean, description: "Return the figure per person."}
- name: assign_chore
  description: "Assign a household chore to someone."
  parameters:
    person: {type: string, required: true, description: "Who does the chore."}
    chore: {type: string, required: true, description: "What has to be done."}
    day: {type: string, description: "The day of the week."}
requests:
- query: "I am writing a paper on West Africa. For both Ghana and Senegal, I need the population and the GDP in 2020. Finish with a short comparison."
  code: |-
    var_1 = get_population(country="Ghana", year=2020)
    var_2 = get_population(country="Senegal", year=2020)
    var_3 = get_gdp(country="Ghana", year=2020)
    var_4 = get_gdp(country="Senegal", year=2020)
- query: "Grandma arrives on Sunday, so everyone is pitching in on Saturday. Give vacuuming to Noah, dusting to Lily and mowing to Sam. Schedule all three for the day before she comes."
  code: |-
    var_1 = assign_chore(person="Noah", chore="vacuuming", day="Saturday")
    var_2 = assign_chore(person="Lily", chore="dusting", day="Saturday")
    var_3 = assign_chore(person="Sam", chore="mowing", day="Saturday")
- query: "I want to chart how Vietnam has grown. Get its population for 1980, 1990, 2000, 2010 and 2020. I will draw the graph myself."
  code: |-
    var_1 = get_population(country="Vietnam", year=1980)
    var_2 = get_population(country="Vietnam", year=1990)
    var_3 = get_population(country="Vietnam", year=2000)
    var_4 = get_population(country="Vietnam", year=2010)
    var_5 = get_population(country="Vietnam", year=2020)
- query: "My kids made a bet about whether Norway or Qatar is richer. Look up GDP per capita for each. Jonah has already conceded, so assign him dishes on Friday."
  code: |-
    var_1 = get_gdp(country="Norway", per_capita=True)
    var_2 = get_gdp(country="Qatar", per_capita=True)
    var_3 = assign_chore(person="Jonah", chore="dishes", day="Friday")
- query: "We are redoing the chore chart. Maya takes trash on Monday and Thursday. Theo takes dog walking on those same days."
  code: |-
    var_1 = assign_chore(person="Maya", chore="trash", day="Monday")
    var_2 = assign_chore(person="Maya", chore="trash", day="Thursday")
    var_3 = assign_chore(person="Theo", chore="dog walking", day="Monday")
    var_4 = assign_chore(person="Theo", chore="dog walking", day="Thursday")
- query: "Our firm may open an office in Poland. Get its total GDP for 2023 and the per-person figure for the same year. I also need its population that year."
  code: |-
    var_1 = get_gdp(country="Poland", year=2023)
    var_2 = get_gdp(country="Poland", year=2023, per_capita=True)
    var_3 = get_population(country="Poland", year=2023)
- query: "I am studying the financial crisis. Pull the GDP of Greece, Ireland and Spain for 2007 and for 2012. Which of them fell the most?"
  code: |-
    var_1 = get_gdp(country="Greece", year=2007)
    var_2 = get_gdp(country="Greece", year=2012)
    var_3 = get_gdp(country="Ireland", year=2007)
    var_4 = get_gdp(country="Ireland", year=2012)
    var_5 = get_gdp(country="Spain", year=2007)
    var_6 = get_gdp(country="Spain", year=2012)
- query: "Zoe has a report on Peru due this week. Find its population and its GDP. Since she is busy, assign mopping to Dad."
  code: |-
    var_1 = get_population(country="Peru")
    var_2 = get_gdp(country="Peru")
    var_3 = assign_chore(person="Dad", chore="mopping")
- query: "My textbook gives figures for Egypt, Iran and Mexico from 1995, 2005 and 2015, respectively. They look wrong to me. Please fetch the population of each for its year."
  code: |-
    var_1 = get_population(country="Egypt", year=1995)
    var_2 = get_population(country="Iran", year=2005)
    var_3 = get_population(country="Mexico", year=2015)
- query: "I know that China and India each have well over a billion people. My friend says Nigeria is catching up quickly. How many people live there?"
  code: |-
    var_1 = get_population(country="Nigeria")
- query: "Ellie did the bathrooms last week and Max did the kitchen. That leaves Owen, who has done nothing. Put him down for raking on Wednesday."
  code: |-
    var_1 = assign_chore(person="Owen", chore="raking", day="Wednesday")
- query: "I am comparing health outcomes in Asia. I already have the population and GDP numbers. Now get me life expectancy in Japan and Thailand for 2019."
  code: "#Unanswerable_Invalid_Query_Error"

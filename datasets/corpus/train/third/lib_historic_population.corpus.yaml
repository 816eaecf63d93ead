tools:
- name: demography.city_population_in
  description: Give historians' estimate of how many people lived in a city in a past year.
  parameters:
    city: {type: string, required: true, description: The name of the city.}
    year: {type: integer, required: true, description: The number of the year within its era.}
    era: {enum: [CE, BCE], default: CE, description: The era of the year.}
    show_range: {type: boolean, description: Whether to give the lowest and highest estimates as well.}
requests:
- query: How big was Babylon in 600 BC?
  code: var_1 = demography.city_population_in(city="Babylon", year=600, era="BCE")
- query: "I want to show my 26 students what the Black Death did. Get the number of inhabitants of Florence and of Siena, in 1340 and again in 1360."
  code: |-
    var_1 = demography.city_population_in(city="Florence", year=1340)
    var_2 = demography.city_population_in(city="Florence", year=1360)
    var_3 = demography.city_population_in(city="Siena", year=1340)
    var_4 = demography.city_population_in(city="Siena", year=1360)
- query: What was the life expectancy in Manchester in 1840?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which was the greatest city at the turn of the first millennium, in the year 1000: Córdoba, Kaifeng or Baghdad? The numbers are disputed, so show the spread for each."
  code: |-
    var_1 = demography.city_population_in(city="Córdoba", year=1000, show_range=True)
    var_2 = demography.city_population_in(city="Kaifeng", year=1000, show_range=True)
    var_3 = demography.city_population_in(city="Baghdad", year=1000, show_range=True)
- query: "Tenochtitlan 1519, headcount, one figure only"
  code: var_1 = demography.city_population_in(city="Tenochtitlan", year=1519, show_range=False)
- query: How many people will live in Lagos in 2100?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Trace the rise and fall of Rome through its population in 200 BC, AD 100 and AD 600."
  code: |-
    var_1 = demography.city_population_in(city="Rome", year=200, era="BCE")
    var_2 = demography.city_population_in(city="Rome", year=100, era="CE")
    var_3 = demography.city_population_in(city="Rome", year=600, era="CE")
- messages:
  - {role: user, content: "Population of Edo in 1720?"}
  - {role: assistant, content: 'var_1 = demography.city_population_in(city="Edo", year=1720)'}
  query: and a century earlier
  code: var_1 = demography.city_population_in(city="Edo", year=1620)
- query: "Inhabitants of Timbuktu and Angkor, in 1500 and 1200 respectively."
  code: |-
    var_1 = demography.city_population_in(city="Timbuktu", year=1500)
    var_2 = demography.city_population_in(city="Angkor", year=1200)
- query: What's a substitute for eggs in pancakes?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The quake of 1755 is in chapter 2 of my book. How many souls did Lisbon hold five years before it?"
  code: var_1 = demography.city_population_in(city="Lisbon", year=1750)
- query: "On the eve of their war in 431 BCE, how populous were Athens and Sparta? For Sparta, where the evidence is thin, add the high and low guesses."
  code: |-
    var_1 = demography.city_population_in(city="Athens", year=431, era="BCE")
    var_2 = demography.city_population_in(city="Sparta", year=431, era="BCE", show_range=True)

tools:
- name: wildlife.conservation_status
  description: "Get the extinction risk category and threats for a species."
  parameters:
    species: {type: string, required: true, description: "The species' name."}
- name: wildlife.population_estimate
  description: "Get the estimated wild population of a species."
  parameters:
    species: {type: string, required: true, description: "The species' name."}
    country: {type: string, description: "Limit to one country."}
    year: {type: integer, description: "Defaults to the latest survey."}
- name: wildlife.project_population
  description: "Project a population into the future."
  parameters:
    current_count: {type: integer, required: true, description: "The starting number of animals."}
    growth_rate: {type: number, required: true, description: "The yearly growth as a decimal fraction."}
    years: {type: integer, required: true, description: "The number of years."}
requests:
- query: "Is the cheetah in danger of dying out?"
  code: |-
    var_1 = wildlife.conservation_status(species="cheetah")
- query: "How many of the vaquita are left?"
  code: |-
    var_1 = wildlife.population_estimate(species="vaquita")
- query: "What was the tiger count in Nepal in 2010?"
  code: |-
    var_1 = wildlife.population_estimate(species="tiger", country="Nepal", year=2010)
- query: "If a herd of 340 bison grows 6% a year, how big will it be in 12 years?"
  code: |-
    var_1 = wildlife.project_population(current_count=340, growth_rate=0.06, years=12)
- query: "Why is the monarch butterfly disappearing?"
  code: |-
    var_1 = wildlife.conservation_status(species="monarch butterfly")
- query: "A colony of 8,200 penguins is shrinking by 2.5 percent annually. What remains after a decade?"
  code: |-
    var_1 = wildlife.project_population(current_count=8200, growth_rate=-0.025, years=10)
- query: "We have 75 wolves now. How many will there be in 8 years?"
  code: |-
    var_1 = ask_user(question="What is the yearly growth rate?")
    var_2 = wildlife.project_population(current_count=75, growth_rate=var_1, years=8)
- query: "Get lion and giraffe numbers for Kenya and Tanzania."
  code: |-
    var_1 = wildlife.population_estimate(species="lion", country="Kenya")
    var_2 = wildlife.population_estimate(species="lion", country="Tanzania")
    var_3 = wildlife.population_estimate(species="giraffe", country="Kenya")
    var_4 = wildlife.population_estimate(species="giraffe", country="Tanzania")
- query: "Project 120 condors over 20 years at 3%, 5% and 7% growth."
  code: |-
    var_1 = wildlife.project_population(current_count=120, growth_rate=0.03, years=20)
    var_2 = wildlife.project_population(current_count=120, growth_rate=0.05, years=20)
    var_3 = wildlife.project_population(current_count=120, growth_rate=0.07, years=20)
- query: "I'm writing a grant proposal about the Iberian lynx. I need its current risk category. I also need its population in Spain in 2002 and in 2022. For comparison, get the status of the Eurasian lynx."
  code: |-
    var_1 = wildlife.conservation_status(species="Iberian lynx")
    var_2 = wildlife.population_estimate(species="Iberian lynx", country="Spain", year=2002)
    var_3 = wildlife.population_estimate(species="Iberian lynx", country="Spain", year=2022)
    var_4 = wildlife.conservation_status(species="Eurasian lynx")
- query: "Which is more threatened, the dugong or the manatee?"
  code: |-
    var_1 = wildlife.conservation_status(species="dugong")
    var_2 = wildlife.conservation_status(species="manatee")
- query: "Donate $50 to a rhino charity."
  code: "#Unanswerable_Invalid_Query_Error"

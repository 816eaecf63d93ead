tools:
- name: crime.get_statistics
  description: "Get reported crime figures for a city."
  parameters:
    city: {type: string, required: true, description: "The city's name."}
    offense: {type: string, description: "The type of crime. Omit for all."}
    year: {type: integer, description: "Defaults to the latest year."}
    per_capita: {type: boolean, description: "Return a rate per 100,000 residents. Default is false."}
requests:
- query: "Is Albuquerque a safe place to live?"
  code: |-
    var_1 = crime.get_statistics(city="Albuquerque")
- query: "How common was car theft in Milwaukee in 2021?"
  code: |-
    var_1 = crime.get_statistics(city="Milwaukee", offense="car theft", year=2021)
- query: "What is the per capita homicide rate in St. Louis?"
  code: |-
    var_1 = crime.get_statistics(city="St. Louis", offense="homicide", per_capita=True)
- query: "How dangerous was Newark back in 1990?"
  code: |-
    var_1 = crime.get_statistics(city="Newark", year=1990)
- query: "I want to report a stolen bicycle."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Do I need to worry about pickpocketing in Barcelona?"
  code: |-
    var_1 = crime.get_statistics(city="Barcelona", offense="pickpocketing")
- query: "How much arson was reported in my city in 2019?"
  code: |-
    var_1 = ask_user(question="What is the city?")
    var_2 = crime.get_statistics(city=var_1, offense="arson", year=2019)
- query: "Compare burglary and robbery per capita in Tulsa and Wichita."
  code: |-
    var_1 = crime.get_statistics(city="Tulsa", offense="burglary", per_capita=True)
    var_2 = crime.get_statistics(city="Tulsa", offense="robbery", per_capita=True)
    var_3 = crime.get_statistics(city="Wichita", offense="burglary", per_capita=True)
    var_4 = crime.get_statistics(city="Wichita", offense="robbery", per_capita=True)
- query: "Did shoplifting in Portland go up from 2018 to 2023? Get both years."
  code: |-
    var_1 = crime.get_statistics(city="Portland", offense="shoplifting", year=2018)
    var_2 = crime.get_statistics(city="Portland", offense="shoplifting", year=2023)
- query: "My daughter was accepted at colleges in Baltimore, Madison and Tempe. Safety matters a lot to us. Please pull the 2024 crime figures for each city. Use rates per 100,000 people so we can compare."
  code: |-
    var_1 = crime.get_statistics(city="Baltimore", year=2024, per_capita=True)
    var_2 = crime.get_statistics(city="Madison", year=2024, per_capita=True)
    var_3 = crime.get_statistics(city="Tempe", year=2024, per_capita=True)
- query: "Get fraud numbers for Miami and vandalism numbers for Oakland."
  code: |-
    var_1 = crime.get_statistics(city="Miami", offense="fraud")
    var_2 = crime.get_statistics(city="Oakland", offense="vandalism")
- query: "Suggest a name for my bakery."
  code: "#Unanswerable_Invalid_Query_Error"

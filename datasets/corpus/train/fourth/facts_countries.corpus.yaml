tools:
- name: get_country_profile
  description: "Return basic reference data about a country."
  parameters:
    country: {type: string, required: true, description: "The country's name."}
    field: {type: string, enum: ["capital", "currency", "languages", "area", "borders"], description: "A single field to return. Omit for all."}
requests:
- query: "What money do they use in Botswana?"
  code: |-
    var_1 = get_country_profile(country="Botswana", field="currency")
- query: "Which nations are next door to Paraguay?"
  code: |-
    var_1 = get_country_profile(country="Paraguay", field="borders")
- query: "I know nothing about Kyrgyzstan. Fill me in."
  code: |-
    var_1 = get_country_profile(country="Kyrgyzstan")
- query: "Where is the seat of government of Myanmar?"
  code: |-
    var_1 = get_country_profile(country="Myanmar", field="capital")
- query: "Will I get by with French in Mauritius?"
  code: |-
    var_1 = get_country_profile(country="Mauritius", field="languages")
- query: "Renew my passport before June."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get the profile of the country I'm being posted to."
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = get_country_profile(country=var_1)
- query: "Give me the capital and the currency of Latvia, Estonia and Lithuania."
  code: |-
    var_1 = get_country_profile(country="Latvia", field="capital")
    var_2 = get_country_profile(country="Latvia", field="currency")
    var_3 = get_country_profile(country="Estonia", field="capital")
    var_4 = get_country_profile(country="Estonia", field="currency")
    var_5 = get_country_profile(country="Lithuania", field="capital")
    var_6 = get_country_profile(country="Lithuania", field="currency")
- query: "Is Algeria bigger than Kazakhstan?"
  code: |-
    var_1 = get_country_profile(country="Algeria", field="area")
    var_2 = get_country_profile(country="Kazakhstan", field="area")
- query: "I'm backpacking through Asia this fall. I need to know which countries touch Laos. I also need to know what is spoken in Cambodia. For Vietnam, give me everything you have."
  code: |-
    var_1 = get_country_profile(country="Laos", field="borders")
    var_2 = get_country_profile(country="Cambodia", field="languages")
    var_3 = get_country_profile(country="Vietnam")
- query: "Pull the country profiles of Suriname and Guyana."
  code: |-
    var_1 = get_country_profile(country="Suriname")
    var_2 = get_country_profile(country="Guyana")
- query: "Who won the Oscar for best actress in 2004?"
  code: "#Unanswerable_Invalid_Query_Error"

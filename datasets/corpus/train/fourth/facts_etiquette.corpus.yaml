tools:
- name: culture.etiquette
  description: "Describe social norms in a country."
  parameters:
    country: {type: string, required: true, description: "The country."}
    situation: {type: string, enum: ["greeting", "dining", "tipping", "gifts", "business"], description: "The situation. Omit for an overview."}
- name: culture.people_profile
  description: "Describe the history and way of life of an ethnic group."
  parameters:
    group: {type: string, required: true, description: "The group's name."}
requests:
- query: "Should I leave extra money for the waiter in Japan?"
  code: |-
    var_1 = culture.etiquette(country="Japan", situation="tipping")
- query: "Who are the Sami?"
  code: |-
    var_1 = culture.people_profile(group="Sami")
- query: "How do I avoid offending anyone in Thailand?"
  code: |-
    var_1 = culture.etiquette(country="Thailand")
- query: "Do people kiss or shake hands when they meet in Argentina?"
  code: |-
    var_1 = culture.etiquette(country="Argentina", situation="greeting")
- query: "How do the Tuareg make a living?"
  code: |-
    var_1 = culture.people_profile(group="Tuareg")
- query: "Is a clock a bad present in China?"
  code: |-
    var_1 = culture.etiquette(country="China", situation="gifts")
- query: "Where did the Hmong originally come from?"
  code: |-
    var_1 = culture.people_profile(group="Hmong")
- query: "Explain dining and business manners in India and in Morocco."
  code: |-
    var_1 = culture.etiquette(country="India", situation="dining")
    var_2 = culture.etiquette(country="India", situation="business")
    var_3 = culture.etiquette(country="Morocco", situation="dining")
    var_4 = culture.etiquette(country="Morocco", situation="business")
- query: "I'm moving to New Zealand for work. Give me an overview of the social norms there. I'd like the rules on tipping specifically as well. I also want to learn about the Maori."
  code: |-
    var_1 = culture.etiquette(country="New Zealand")
    var_2 = culture.etiquette(country="New Zealand", situation="tipping")
    var_3 = culture.people_profile(group="Maori")
- query: "Tell me about the Ainu, the Basques and the Quechua."
  code: |-
    var_1 = culture.people_profile(group="Ainu")
    var_2 = culture.people_profile(group="Basques")
    var_3 = culture.people_profile(group="Quechua")
- query: "What are table manners in France, and how do you greet someone in Oman?"
  code: |-
    var_1 = culture.etiquette(country="France", situation="dining")
    var_2 = culture.etiquette(country="Oman", situation="greeting")
- query: "Find me a cheap flight to Bangkok."
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: faith.festival_date
  description: Find when a religious festival falls.
  read_only: true
  parameters:
    festival: {type: string, required: true, description: "The name of the festival."}
    year: {type: integer, description: "The Gregorian year. The next occurrence is given when it is omitted."}
- name: faith.adherents
  description: Estimate the number of followers of a religion.
  read_only: true
  parameters:
    religion: {type: string, required: true, description: "The name of the religion as a noun, e.g. Taoism."}
    country: {type: string, description: "The country to count in. The default is the whole world."}
    as_percent: {type: boolean, default: false, description: "Whether to give a share of the population."}
- name: faith.dietary_rules
  description: Summarize what the followers of a religion may eat and drink.
  read_only: true
  parameters:
    religion: {type: string, required: true, description: "The name of the religion as a noun, e.g. Taoism."}
requests:
- query: "How many Sikhs live in Canada?"
  code: var_1 = faith.adherents(religion="Sikhism", country="Canada")
- query: "I'm organising our 2027 staff conference for 200 people. It mustn't clash with Yom Kippur or Navratri, so I need their dates. The caterer also asks what our Jain colleagues can eat."
  code: |-
    var_1 = faith.festival_date(festival="Yom Kippur", year=2027)
    var_2 = faith.festival_date(festival="Navratri", year=2027)
    var_3 = faith.dietary_rules(religion="Jainism")
- query: "Who founded Zoroastrianism?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when's vesak"
  code: var_1 = faith.festival_date(festival="vesak")
- query: "What percentage of Nigeria is Christian and what percentage Muslim?"
  code: |-
    var_1 = faith.adherents(religion="Christianity", country="Nigeria", as_percent=True)
    var_2 = faith.adherents(religion="Islam", country="Nigeria", as_percent=True)
- query: "Find a kosher restaurant in Antwerp."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Eid al-Adha this year and next"
  context: "Today is Wednesday 2026-02-04."
  code: |-
    var_1 = faith.festival_date(festival="Eid al-Adha", year=2026)
    var_2 = faith.festival_date(festival="Eid al-Adha", year=2027)
- query: "My new neighbours are Hindu and coming to dinner. What should I avoid cooking?"
  code: var_1 = faith.dietary_rules(religion="Hinduism")
- query: "Number of Buddhists worldwide, in Thailand and in Brazil."
  code: |-
    var_1 = faith.adherents(religion="Buddhism")
    var_2 = faith.adherents(religion="Buddhism", country="Thailand")
    var_3 = faith.adherents(religion="Buddhism", country="Brazil")
- query: "What should I wear to a Shinto wedding?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mum says I was born on Holi in 1994. What date was that?"
  code: var_1 = faith.festival_date(festival="Holi", year=1994)
- query: "Compare the food laws of Judaism and Rastafari."
  code: |-
    var_1 = faith.dietary_rules(religion="Judaism")
    var_2 = faith.dietary_rules(religion="Rastafari")

tools:
- name: election_results
  description: "Get the outcome of a past national election."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The country's full name."}
    year: {type: integer, required: true, description: "The election year."}
    office: {type: string, enum: ["president", "parliament"], description: "What was being elected."}
    region: {type: string, description: "Limit the results to one state or province."}
requests:
- query: "Who won in Brazil in 2002?"
  code: |-
    var_1 = election_results(country="Brazil", year=2002)
- query: "How did Ohio vote in the United States presidential race of 1976?"
  code: |-
    var_1 = election_results(country="United States", year=1976, office="president", region="Ohio")
- query: "How many seats in parliament did Labour get in New Zealand in 2020?"
  code: |-
    var_1 = election_results(country="New Zealand", year=2020, office="parliament")
- query: "What was turnout like when South Africa went to the polls in 1994?"
  code: |-
    var_1 = election_results(country="South Africa", year=1994)
- query: "Where is my polling place?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which party carried Bavaria when Germany voted in 2017?"
  code: |-
    var_1 = election_results(country="Germany", year=2017, region="Bavaria")
- query: "Who became president of France in 1981, and by what margin?"
  code: |-
    var_1 = election_results(country="France", year=1981, office="president")
- query: "Show the United States presidential results in Florida and Michigan for 2000 and 2016."
  code: |-
    var_1 = election_results(country="United States", year=2000, office="president", region="Florida")
    var_2 = election_results(country="United States", year=2016, office="president", region="Florida")
    var_3 = election_results(country="United States", year=2000, office="president", region="Michigan")
    var_4 = election_results(country="United States", year=2016, office="president", region="Michigan")
- query: "Get both the presidential and the parliamentary results for Turkey in 2018."
  code: |-
    var_1 = election_results(country="Turkey", year=2018, office="president")
    var_2 = election_results(country="Turkey", year=2018, office="parliament")
- query: "My thesis is on upsets at the ballot box. One chapter covers India in 1977. Another covers Mexico in 2000. The last looks at Malaysia in 2018. Please get the results for all of them."
  code: |-
    var_1 = election_results(country="India", year=1977)
    var_2 = election_results(country="Mexico", year=2000)
    var_3 = election_results(country="Malaysia", year=2018)
- query: "How did Quebec and Alberta vote in Canada's 2011 election?"
  code: |-
    var_1 = election_results(country="Canada", year=2011, region="Quebec")
    var_2 = election_results(country="Canada", year=2011, region="Alberta")
- query: "How many tablespoons are in a cup?"
  code: "#Unanswerable_Invalid_Query_Error"

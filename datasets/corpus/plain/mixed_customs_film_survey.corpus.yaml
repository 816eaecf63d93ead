tools:
- name: customs.find_hs_code
  description: "Find the tariff code for a product."
  parameters:
    product: {type: string, required: true, description: "A product description, e.g. cotton shirts."}
  returns:
    type: object
    properties:
      hs_code: {type: string}
- name: customs.get_duty_rate
  description: "Get the import duty for a tariff code."
  parameters:
    hs_code: {type: string, required: true, description: "The HS code."}
    country: {type: string, required: true, description: "The importing country, e.g. Germany."}
  returns:
    type: object
    properties:
      rate: {type: number}
- name: film.get_cast
  description: "Get the cast of a film."
  parameters:
    title: {type: string, required: true, description: "The film title, e.g. Casablanca."}
    year: {type: integer, description: "The release year."}
  returns:
    type: object
    properties:
      actors: {type: "list[string]"}
- name: film.get_crew
  description: "Get the director and writer of a film."
  parameters:
    title: {type: string, required: true, description: "The film title."}
  returns:
    type: object
    properties:
      director: {type: string}
      writer: {type: string}
- name: survey.create
  description: "Create a customer survey."
  parameters:
    title: {type: string, required: true, description: "The survey title."}
    anonymous: {type: boolean, description: "Whether responses are anonymous."}
  returns:
    type: object
    properties:
      survey_id: {type: string}
      link: {type: string}
- name: survey.get_results
  description: "Get the results of a survey."
  parameters:
    survey_id: {type: string, required: true, description: "The survey ID."}
  returns:
    type: object
    properties:
      responses: {type: integer}
      score: {type: number}
- name: survey.list_open
  description: "List the surveys still collecting responses."
  parameters: {}
  returns:
    type: object
    properties:
      survey_ids: {type: "list[string]"}
requests:
- query: "What's the tariff code for bamboo cutting boards?"
  code: |-
    var_1 = customs.find_hs_code(product="bamboo cutting boards")
- query: "Who directed \"The Night of the Hunter\"?"
  code: |-
    var_1 = film.get_crew(title="The Night of the Hunter")
- query: "Get the duty rate for HS code 8507.60.0020 in Mexico."
  code: |-
    var_1 = customs.get_duty_rate(hs_code="8507.60.0020", country="Mexico")
- query: "Create a survey titled \"How Did We Do?\""
  code: |-
    var_1 = survey.create(title="How Did We Do?")
- query: "Who starred in the 1969 version of True Grit?"
  code: |-
    var_1 = film.get_cast(title="True Grit", year=1969)
- query: "Show me how people answered survey SV_b8Rk20pL."
  code: |-
    var_1 = survey.get_results(survey_id="SV_b8Rk20pL")
- query: "Buy two tickets for tonight's showing of Vertigo."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, find the HS code for camera tripods. Then use it to get the duty rate in Brazil. Finally, list our open surveys."
  code: |-
    var_1 = customs.find_hs_code(product="camera tripods")
    var_2 = customs.get_duty_rate(hs_code=var_1.hs_code, country="Brazil")
    var_3 = survey.list_open()
- query: "Get the cast of \"Paper Moon\". Additionally, tell me who wrote and directed it. After that, set up an anonymous survey called Movie Night Feedback."
  code: |-
    var_1 = film.get_cast(title="Paper Moon")
    var_2 = film.get_crew(title="Paper Moon")
    var_3 = survey.create(title="Movie Night Feedback", anonymous=True)
- query: "List the surveys that are still open. Next, get the results of survey 4471. Then check the duty on 0901.21 in Japan. Check the same code for Norway. Lastly, classify ceramic mugs for customs."
  code: |-
    var_1 = survey.list_open()
    var_2 = survey.get_results(survey_id="4471")
    var_3 = customs.get_duty_rate(hs_code="0901.21", country="Japan")
    var_4 = customs.get_duty_rate(hs_code="0901.21", country="Norway")
    var_5 = customs.find_hs_code(product="ceramic mugs")
- query: "Make a new survey named Packaging Preferences. Once done, pull the results for last year's survey, pk26x. Also find the tariff code for cardboard boxes. Finally, list the actors in Cast Away."
  code: |-
    var_1 = survey.create(title="Packaging Preferences")
    var_2 = survey.get_results(survey_id="pk26x")
    var_3 = customs.find_hs_code(product="cardboard boxes")
    var_4 = film.get_cast(title="Cast Away")
- query: "Look up the crew of Rashomon. Then get the cast of the 1984 Dune. I also need India's import duty for code 9504.50."
  code: |-
    var_1 = film.get_crew(title="Rashomon")
    var_2 = film.get_cast(title="Dune", year=1984)
    var_3 = customs.get_duty_rate(hs_code="9504.50", country="India")

tools:
- name: getPublicOpinion
  description: "Retrieve survey results on a social issue."
  parameters:
    issue: {type: string, required: true, description: "The issue."}
    country: {type: string, description: "The country. Default is United States."}
    year: {type: integer, description: "The survey year. Defaults to the latest."}
    groupBy: {type: string, enum: ["age", "gender", "education", "party"], description: "How to split the results."}
requests:
- query: "How do people in France feel about nuclear power?"
  code: |-
    var_1 = getPublicOpinion(issue="nuclear power", country="France")
- query: "Was the death penalty popular in 1994?"
  code: |-
    var_1 = getPublicOpinion(issue="death penalty", year=1994)
- query: "Do the young and the old disagree about remote work?"
  code: |-
    var_1 = getPublicOpinion(issue="remote work", groupBy="age")
- query: "Get 2022 survey results on immigration in Sweden, split by education."
  code: |-
    var_1 = getPublicOpinion(issue="immigration", country="Sweden", year=2022, groupBy="education")
- query: "Create a survey and send it to my customers."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is there much support for universal basic income?"
  code: |-
    var_1 = getPublicOpinion(issue="universal basic income")
- query: "Where do Democrats and Republicans stand on term limits?"
  code: |-
    var_1 = getPublicOpinion(issue="term limits", groupBy="party")
- query: "Show attitudes to same-sex marriage in Ireland and Poland in 2005 and 2020."
  code: |-
    var_1 = getPublicOpinion(issue="same-sex marriage", country="Ireland", year=2005)
    var_2 = getPublicOpinion(issue="same-sex marriage", country="Ireland", year=2020)
    var_3 = getPublicOpinion(issue="same-sex marriage", country="Poland", year=2005)
    var_4 = getPublicOpinion(issue="same-sex marriage", country="Poland", year=2020)
- query: "I'm writing an article about Canada. I need current opinion there on carbon taxes. I also need views on parental leave, broken down by gender. For contrast, add what Australia thinks about carbon taxes."
  code: |-
    var_1 = getPublicOpinion(issue="carbon taxes", country="Canada")
    var_2 = getPublicOpinion(issue="parental leave", country="Canada", groupBy="gender")
    var_3 = getPublicOpinion(issue="carbon taxes", country="Australia")
- query: "What does the public think of labor unions, and of school uniforms?"
  code: |-
    var_1 = getPublicOpinion(issue="labor unions")
    var_2 = getPublicOpinion(issue="school uniforms")
- query: "How did views on marijuana legalization change across 1975, 1995 and 2015?"
  code: |-
    var_1 = getPublicOpinion(issue="marijuana legalization", year=1975)
    var_2 = getPublicOpinion(issue="marijuana legalization", year=1995)
    var_3 = getPublicOpinion(issue="marijuana legalization", year=2015)
- query: "How do I unclog a bathroom sink?"
  code: "#Unanswerable_Invalid_Query_Error"

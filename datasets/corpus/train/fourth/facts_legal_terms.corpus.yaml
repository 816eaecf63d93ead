tools:
- name: defineLegalTerm
  description: "Give the definition of a legal term."
  parameters:
    term: {type: string, required: true, description: "The term or doctrine."}
    jurisdiction: {type: string, description: "The country or state."}
    plainLanguage: {type: boolean, description: "Whether to avoid jargon. Default is false."}
- name: getAmendment
  description: "Get the text and history of an amendment to the US Constitution."
  parameters:
    number: {type: integer, required: true, description: "The amendment's number."}
requests:
- query: "What does habeas corpus mean?"
  code: |-
    var_1 = defineLegalTerm(term="habeas corpus")
- query: "When was the Nineteenth Amendment ratified?"
  code: |-
    var_1 = getAmendment(number=19)
- query: "My lease mentions joint and several liability. Can you explain it in plain English?"
  code: |-
    var_1 = defineLegalTerm(term="joint and several liability", plainLanguage=True)
- query: "How does community property work in California?"
  code: |-
    var_1 = defineLegalTerm(term="community property", jurisdiction="California")
- query: "What am I protected from under the 4th Amendment?"
  code: |-
    var_1 = getAmendment(number=4)
- query: "Which amendment ended Prohibition? Show me its text."
  code: |-
    var_1 = getAmendment(number=21)
- query: "What counts as fair dealing in Canada?"
  code: |-
    var_1 = defineLegalTerm(term="fair dealing", jurisdiction="Canada")
- query: "Define libel and slander under the law of England and of Australia."
  code: |-
    var_1 = defineLegalTerm(term="libel", jurisdiction="England")
    var_2 = defineLegalTerm(term="libel", jurisdiction="Australia")
    var_3 = defineLegalTerm(term="slander", jurisdiction="England")
    var_4 = defineLegalTerm(term="slander", jurisdiction="Australia")
- query: "What do the 13th, 14th and 15th Amendments say?"
  code: |-
    var_1 = getAmendment(number=13)
    var_2 = getAmendment(number=14)
    var_3 = getAmendment(number=15)
- query: "I have a civics test on Friday. I need the text of the Fifth Amendment. I also need to understand double jeopardy and eminent domain. Please keep both definitions free of jargon."
  code: |-
    var_1 = getAmendment(number=5)
    var_2 = defineLegalTerm(term="double jeopardy", plainLanguage=True)
    var_3 = defineLegalTerm(term="eminent domain", plainLanguage=True)
- query: "How is parole different from probation?"
  code: |-
    var_1 = defineLegalTerm(term="parole")
    var_2 = defineLegalTerm(term="probation")
- query: "Notarize my power of attorney."
  code: "#Unanswerable_Invalid_Query_Error"

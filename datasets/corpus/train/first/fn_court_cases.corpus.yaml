tools:
- name: caselaw.holding
  description: Summarize what a court decided in a named case.
  read_only: true
  parameters:
    case_name: {type: string, required: true, description: "The name of the case as it is cited."}
    include_dissent: {type: boolean, default: false, description: "Whether dissenting opinions are summarized too."}
- name: caselaw.search
  description: Find decisions on a legal topic.
  read_only: true
  parameters:
    topic: {type: string, required: true, description: "The legal issue, in a few words."}
    court: {type: string, description: "The court to which the search is limited."}
    since: {type: integer, description: "The earliest year of decision."}
    max_results: {type: integer, description: "The number of decisions to return. Ten by default."}
- name: glossary.latin_maxim
  description: Explain a Latin legal phrase.
  read_only: true
  parameters:
    phrase: {type: string, required: true, description: "The Latin words."}
requests:
- query: "What was the outcome of Donoghue v Stevenson?"
  code: var_1 = caselaw.holding(case_name="Donoghue v Stevenson")
- query: "I have a tort seminar at 9 and have read nothing. The sheet mentions res ipsa loquitur and volenti non fit injuria, neither of which I understand, and we're to discuss Palsgraf v. Long Island Railroad, including what the minority said."
  code: |-
    var_1 = glossary.latin_maxim(phrase="res ipsa loquitur")
    var_2 = glossary.latin_maxim(phrase="volenti non fit injuria")
    var_3 = caselaw.holding(case_name="Palsgraf v. Long Island Railroad", include_dissent=True)
- query: "File my appeal with the Court of Session by Friday."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Five rulings on adverse possession from 2015 onward"
  code: var_1 = caselaw.search(topic="adverse possession", since=2015, max_results=5)
- query: "Decisions about native title in the High Court of Australia, and the same in the Supreme Court of Canada."
  code: |-
    var_1 = caselaw.search(topic="native title", court="High Court of Australia")
    var_2 = caselaw.search(topic="native title", court="Supreme Court of Canada")
- query: "How old was Lord Denning when he retired?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my landlord's letter says 'mutatis mutandis', meaning??"
  code: var_1 = glossary.latin_maxim(phrase="mutatis mutandis")
- query: "Brief Katz v. United States and Terry v. Ohio, dissents and all."
  code: |-
    var_1 = caselaw.holding(case_name="Katz v. United States", include_dissent=True)
    var_2 = caselaw.holding(case_name="Terry v. Ohio", include_dissent=True)
- query: "What does a barrister charge per hour for a boundary dispute?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Has the European Court of Human Rights said anything on facial recognition?"
  code: var_1 = caselaw.search(topic="facial recognition", court="European Court of Human Rights")
- query: "Pull three cases each on force majeure and on liquidated damages, nothing before 2020."
  code: |-
    var_1 = caselaw.search(topic="force majeure", since=2020, max_results=3)
    var_2 = caselaw.search(topic="liquidated damages", since=2020, max_results=3)
- query: "Explain caveat emptor and tell me how Smith v Hughes was decided."
  code: |-
    var_1 = glossary.latin_maxim(phrase="caveat emptor")
    var_2 = caselaw.holding(case_name="Smith v Hughes")

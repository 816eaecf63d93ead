tools:
- name: caselaw.summary
  description: Summarise the facts and the holding of a decided case.
  parameters:
    case_name: {type: string, required: true, description: The name of the case as the user gives it.}
    max_words: {type: integer, description: The greatest length of the summary in words.}
    include_dissent: {type: boolean, description: Whether to cover the opinions of the judges who disagreed.}
- name: caselaw.citing_cases
  description: List later judgments that refer to a case.
  parameters:
    case_name: {type: string, required: true, description: The name of the case as the user gives it.}
    treatment: {enum: [followed, distinguished, overruled], description: The way in which the later court dealt with it.}
    years: {type: array, items: {type: integer}, description: The first and the last year to search as a pair.}
    courts: {type: array, items: {type: string}, description: The courts to which the search is limited.}
requests:
- query: What was Donoghue v Stevenson about? 100 words tops.
  code: var_1 = caselaw.summary(case_name="Donoghue v Stevenson", max_words=100)
- query: "My contract exam is in 2 days and I haven't read a thing. Brief me on Hadley v Baxendale, Foakes v Beer and Hyde v Wrench in no more than 150 words each."
  code: |-
    var_1 = caselaw.summary(case_name="Hadley v Baxendale", max_words=150)
    var_2 = caselaw.summary(case_name="Foakes v Beer", max_words=150)
    var_3 = caselaw.summary(case_name="Hyde v Wrench", max_words=150)
- query: Who was counsel for the appellant in Rylands v Fletcher?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Opposing counsel leans heavily on Caparo v Dickman. From 2010 to 2024, list the decisions that applied it, and separately those that set it aside as turning on different facts."
  code: |-
    var_1 = caselaw.citing_cases(case_name="Caparo v Dickman", treatment="followed", years=[2010, 2024])
    var_2 = caselaw.citing_cases(case_name="Caparo v Dickman", treatment="distinguished", years=[2010, 2024])
- query: "Where has the Court of Appeal or the Privy Council mentioned Salomon v Salomon?"
  code: var_1 = caselaw.citing_cases(case_name="Salomon v Salomon", courts=["Court of Appeal", "Privy Council"])
- query: How hot should a tandoor be?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the moot, explain Liversidge v Anderson with the minority view included, and find any judgment that overturned it."
  code: |-
    var_1 = caselaw.summary(case_name="Liversidge v Anderson", include_dissent=True)
    var_2 = caselaw.citing_cases(case_name="Liversidge v Anderson", treatment="overruled")
- messages:
  - {role: user, content: "Summarise Mabo v Queensland"}
  - {role: assistant, content: 'var_1 = caselaw.summary(case_name="Mabo v Queensland")'}
  query: who cited it in the nineties?
  code: var_1 = caselaw.citing_cases(case_name="Mabo v Queensland", years=[1990, 1999])
- query: "I want digests of Lochner v. New York and Katz v. United States. Cover the dissenters in the first, but keep to the majority in the second."
  code: |-
    var_1 = caselaw.summary(case_name="Lochner v. New York", include_dissent=True)
    var_2 = caselaw.summary(case_name="Katz v. United States", include_dissent=False)
- query: Which cases are listed for hearing in the High Court next week?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Has any court struck down Anns v Merton as wrongly decided?"
  code: var_1 = caselaw.citing_cases(case_name="Anns v Merton", treatment="overruled")
- query: "Trace references to R v Oakes and to Hunter v Southam in the Federal Court, over 1990-2000 and 2005-2015 respectively."
  code: |-
    var_1 = caselaw.citing_cases(case_name="R v Oakes", years=[1990, 2000], courts=["Federal Court"])
    var_2 = caselaw.citing_cases(case_name="Hunter v Southam", years=[2005, 2015], courts=["Federal Court"])

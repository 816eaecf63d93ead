tools:
- name: searchCaseLaw
  description: "Search court opinions by legal topic."
  read_only: true
  parameters:
    topic: {type: string, required: true, description: "The legal issue."}
    state: {type: string, description: "The full name of the US state."}
    fromYear: {type: integer, description: "The earliest year of decision."}
    limit: {type: integer, description: "The maximum number of results. Default is 10."}
- name: getCaseSummary
  description: "Retrieve the summary of a named court case."
  read_only: true
  parameters:
    caseName: {type: string, required: true, description: "The case name, e.g. Smith v. Jones."}
    includeDissent: {type: boolean, description: "Whether to include dissenting opinions."}
- name: getDocket
  description: "Retrieve the filings in a docket."
  read_only: true
  parameters:
    docketNumber: {type: string, required: true, description: "The docket number."}
    court: {type: string, required: true, description: "The name of the court."}
requests:
- query: "What did the justices decide in Gideon v. Wainwright?"
  code: |-
    var_1 = getCaseSummary(caseName="Gideon v. Wainwright")
- query: "How have judges in Oregon treated adverse possession?"
  code: |-
    var_1 = searchCaseLaw(topic="adverse possession", state="Oregon")
- query: "Find five opinions on wrongful termination from 2018 onward."
  code: |-
    var_1 = searchCaseLaw(topic="wrongful termination", fromYear=2018, limit=5)
- query: "Has anything been filed in 3:22-cv-04817 at the Northern District of Ohio?"
  code: |-
    var_1 = getDocket(docketNumber="3:22-cv-04817", court="Northern District of Ohio")
- query: "Who dissented in Korematsu v. United States, and why?"
  code: |-
    var_1 = getCaseSummary(caseName="Korematsu v. United States", includeDissent=True)
- query: "Is there any precedent about dog bites?"
  code: |-
    var_1 = searchCaseLaw(topic="dog bites")
- query: "Pull up my docket at the Cook County Circuit Court."
  code: |-
    var_1 = ask_user(question="What is the docket number?")
    var_2 = getDocket(docketNumber=var_1, court="Cook County Circuit Court")
- query: "Look for rulings on non-compete clauses and trade secrets, separately, in both Texas and Georgia."
  code: |-
    var_1 = searchCaseLaw(topic="non-compete clauses", state="Texas")
    var_2 = searchCaseLaw(topic="non-compete clauses", state="Georgia")
    var_3 = searchCaseLaw(topic="trade secrets", state="Texas")
    var_4 = searchCaseLaw(topic="trade secrets", state="Georgia")
- query: "Summarize Mapp v. Ohio and Katz v. United States."
  code: |-
    var_1 = getCaseSummary(caseName="Mapp v. Ohio")
    var_2 = getCaseSummary(caseName="Katz v. United States")
- query: "I am preparing for a hearing next week. Get the filings in CR-2024-00931 from the Maricopa County Superior Court. Then find Arizona cases on traffic stops since 2015. I also need Terry v. Ohio, dissent included."
  code: |-
    var_1 = getDocket(docketNumber="CR-2024-00931", court="Maricopa County Superior Court")
    var_2 = searchCaseLaw(topic="traffic stops", state="Arizona", fromYear=2015)
    var_3 = getCaseSummary(caseName="Terry v. Ohio", includeDissent=True)
- query: "Show dockets 23-1187 and 23-1902 in the Ninth Circuit."
  code: |-
    var_1 = getDocket(docketNumber="23-1187", court="Ninth Circuit")
    var_2 = getDocket(docketNumber="23-1902", court="Ninth Circuit")
- query: "File an appeal for me with the Ninth Circuit."
  code: "#Unanswerable_Invalid_Query_Error"

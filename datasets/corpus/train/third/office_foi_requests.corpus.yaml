tools:
- name: LogRequest
  description: "Registers a freedom of information request. Returns its case reference."
  parameters:
    subject: {type: string, required: true, description: A short title for the request.}
    requester_email: {type: string, required: true, description: Where the answer must go.}
    received: {type: string, format: date, description: The day on which it arrived.}
    requester_type: {enum: [citizen, press, business, politician, academic], description: Who is asking.}
    environmental: {type: boolean, description: Whether the environmental information rules apply.}
- name: FindCases
  description: "Returns the references of open cases, oldest first. All filters are optional."
  read_only: true
  parameters:
    requester_email: {type: string, description: Only cases from this address.}
    from: {type: string, format: date, description: The first day of receipt to include.}
    to: {type: string, format: date, description: The last day of receipt to include.}
    overdue: {type: boolean, description: Only cases that are past or not past their deadline.}
- name: TeamCode
  description: Returns the code of a council team from its name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name of the team.}
- name: Commission
  description: Asks a team to search its records for a case.
  parameters:
    case: {type: string, required: true, description: "The case reference, such as FOI-2291."}
    team_code: {type: string, required: true, description: "The team's code, such as T07."}
- name: ExtendDeadline
  description: Gives a case more time and tells the requester.
  parameters:
    case: {type: string, required: true, description: The case reference.}
    working_days: {type: integer, required: true, description: Extra working days. A week has five.}
- name: Disclose
  description: Sends the information and closes the case.
  parameters:
    case: {type: string, required: true, description: The case reference.}
    file: {type: string, required: true, description: The path of the file to send.}
    publish: {type: boolean, description: Whether it also goes on the public log.}
- name: Refuse
  description: Sends a refusal notice and closes the case.
  parameters:
    case: {type: string, required: true, description: The case reference.}
    ground: {enum: [cost_limit, personal_data, commercial, not_held, vexatious, already_public], required: true, description: The legal ground.}
requests:
- query: "FOI-310: we simply don't have any such records"
  code: var_1 = Refuse(case="FOI-310", ground="not_held")
- query: "A reporter on the Evening Post wrote in yesterday from t.mac-an-ri@example.com with 14 separate questions. Call it 'River outfall sampling'. Since it's all about pollution, it falls under the environmental rules rather than the ordinary ones."
  context: "Today is Thursday 2025-05-01."
  code: var_1 = LogRequest(subject="River outfall sampling", requester_email="t.mac-an-ri@example.com", received="2025-04-30", requester_type="press", environmental=True)
- query: "FOI-882 is one for Highways"
  code: |-
    var_1 = TeamCode(name="Highways")
    var_2 = Commission(case="FOI-882", team_code=var_1)
- query: "Black out the names in /foi/882/emails.pdf"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two more weeks on everything that's late"
  code: |-
    var_1 = FindCases(overdue=True)
    for loop_var in var_1:
        temp_1 = ExtendDeadline(case=loop_var, working_days=10)
- query: "what came in during February 2024 and is still open"
  code: var_1 = FindCases(from="2024-02-01", to="2024-02-29")
- query: "Say no to FOI-14, it'd take 300 hours to collate, and to FOI-15, which asks for a neighbour's medical details."
  code: |-
    var_1 = Refuse(case="FOI-14", ground="cost_limit")
    var_2 = Refuse(case="FOI-15", ground="personal_data")
- query: "FOI-507 is ready to go out, and on the website too"
  code: |-
    var_1 = ask_user(question="What is the file path?")
    var_2 = Disclose(case="FOI-507", file=var_1, publish=True)
- messages:
  - {role: user, content: "Log 'Mayor's travel' from hb@example.org and send it to T3"}
  - {role: assistant, content: "var_1 = LogRequest(subject=\"Mayor's travel\", requester_email=\"hb@example.org\")\nvar_2 = Commission(case=var_1, team_code=\"T3\")"}
  query: "Result of LogRequest: \"FOI-1204\"\nError in Commission: unknown team T3, did you mean T03?"
  code: var_1 = Commission(case="FOI-1204", team_code="T03")
- query: "New one, 'Allotment waiting lists', from zed_99@example.net. Parks and Open Spaces will have the figures so pass it on."
  code: |-
    var_1 = LogRequest(subject="Allotment waiting lists", requester_email="zed_99@example.net")
    var_2 = TeamCode(name="Parks and Open Spaces")
    var_3 = Commission(case=var_1, team_code=var_2)
- query: "Answer FOI-661 with /srv/foi/661/Reply_v3-final.xlsx but keep it off the public log"
  code: var_1 = Disclose(case="FOI-661", file="/srv/foi/661/Reply_v3-final.xlsx", publish=False)
- query: "FOI-90 to T12 and T15"
  code: |-
    var_1 = Commission(case="FOI-90", team_code="T12")
    var_2 = Commission(case="FOI-90", team_code="T15")
- query: "We sent the wrong spreadsheet on FOI-661, recall it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The monitoring officer has now reviewed the correspondence from truthseeker.k@example.com, some 47 messages since June, most of them abusive towards named staff. Her decision is that each of his open cases is to be turned down as a campaign of harassment."
  code: |-
    var_1 = FindCases(requester_email="truthseeker.k@example.com")
    for loop_var in var_1:
        temp_1 = Refuse(case=loop_var, ground="vexatious")
- query: "FOI-733 +8 days"
  code: var_1 = ExtendDeadline(case="FOI-733", working_days=8)
- messages:
  - {role: user, content: "Anything open from ana.p@example.edu?"}
  - {role: assistant, content: 'var_1 = FindCases(requester_email="ana.p@example.edu")'}
  context: 'Result of FindCases: ["FOI-402", "FOI-455"]'
  query: "the newer one is all on our website already, tell her so and close it"
  code: var_1 = Refuse(case="FOI-455", ground="already_public")
- query: "Our oldest open case needs to go to T09"
  code: |-
    var_1 = FindCases()
    var_2 = Commission(case=var_1[0], team_code="T09")
- query: "A university researcher has asked about 'School exclusions by ward', put it on the register"
  code: |-
    var_1 = ask_user(question="What is the requester's email?")
    var_2 = LogRequest(subject="School exclusions by ward", requester_email=var_1, requester_type="academic")
- query: "Register 'Bus lane fines' for cllr.oduya@example.org, only if that address has nothing open with us."
  code: |-
    var_1 = FindCases(requester_email="cllr.oduya@example.org")
    if len(var_1) == 0:
        temp_1 = LogRequest(subject="Bus lane fines", requester_email="cllr.oduya@example.org")
- query: "How much did the council spend on consultants last year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "are we behind on any?"
  code: var_1 = FindCases(overdue=True)
- messages:
  - {role: user, content: "Ask Legal Services about FOI-28"}
  - {role: assistant, content: "var_1 = TeamCode(name=\"Legal Services\")\nvar_2 = Commission(case=\"FOI-28\", team_code=var_1)"}
  query: "and Procurement"
  code: |-
    var_1 = TeamCode(name="Procurement")
    var_2 = Commission(case="FOI-28", team_code=var_1)
- query: "The case from bids@example.com, they've only got the one, gets out/tender_scores.csv as its answer"
  code: |-
    var_1 = FindCases(requester_email="bids@example.com")
    var_2 = Disclose(case=var_1[0], file="out/tender_scores.csv")
- query: "FOI-71 would give away a supplier's pricing so it's a no. FOI-72 needs another week."
  code: |-
    var_1 = Refuse(case="FOI-71", ground="commercial")
    var_2 = ExtendDeadline(case="FOI-72", working_days=5)

tools:
- name: FindSurvey
  description: "Finds a survey by title."
  parameters:
    title: {type: string, required: true, description: "Survey title."}
  returns: {properties: {surveyId: string, responseCount: integer, ownerEmail: string}}
- name: ListResponses
  description: "Lists responses, newest first."
  parameters:
    surveyId: {type: string, required: true, description: "Survey ID."}
    maxScore: {type: integer, description: "Highest score to include."}
    complete: {type: boolean, description: "Whether the respondent finished."}
    since: {type: string, format: date, description: "Earliest date."}
  returns: {type: array, items: {properties: {responseId: string, email: string, score: integer}}}
- name: CreateSurvey
  description: "Creates an empty survey."
  parameters:
    title: {type: string, required: true, description: "Survey title."}
    anonymous: {type: boolean, description: "Hide respondents' identities."}
  returns: {properties: {surveyId: string}}
- name: AddQuestion
  description: "Adds a question."
  parameters:
    surveyId: {type: string, required: true, description: "Survey ID."}
    text: {type: string, required: true, description: "Question text."}
    kind: {enum: ["text", "rating", "yes_no"], description: "Default is text."}
  returns: {properties: {questionId: string}}
- name: SendInvitation
  description: "Emails someone a link to a survey."
  parameters:
    surveyId: {type: string, required: true, description: "Survey ID."}
    email: {type: string, required: true, description: "Recipient's address."}
  returns: {properties: {invitationId: string}}
- name: FlagResponse
  description: "Flags a response for follow-up."
  parameters:
    responseId: {type: string, required: true, description: "Response ID."}
  returns: {properties: {flagged: boolean}}
- name: EmailReport
  description: "Emails a summary of the results."
  parameters:
    surveyId: {type: string, required: true, description: "Survey ID."}
    email: {type: string, required: true, description: "Recipient's address."}
  returns: {properties: {sent: boolean}}
- name: CloseSurvey
  description: "Stops collecting responses."
  parameters:
    surveyId: {type: string, required: true, description: "Survey ID."}
  returns: {properties: {closedAt: string}}
requests:
- query: "Close survey SV_3kPq81."
  code: |-
    var_1 = CloseSurvey(surveyId="SV_3kPq81")
- query: "Invite l.marchetti@example.org to take SV_70Ydd."
  code: |-
    var_1 = SendInvitation(surveyId="SV_70Ydd", email="l.marchetti@example.org")
- query: "flag R_2b9X04"
  code: |-
    var_1 = FlagResponse(responseId="R_2b9X04")
- query: "Create an anonymous survey called Cafeteria Feedback with the rating question \"How was lunch?\""
  code: |-
    var_1 = CreateSurvey(title="Cafeteria Feedback", anonymous=True)
    var_2 = AddQuestion(surveyId=var_1.surveyId, text="How was lunch?", kind="rating")
- query: "Send the results of Commute Study to its owner."
  code: |-
    var_1 = FindSurvey(title="Commute Study")
    var_2 = EmailReport(surveyId=var_1.surveyId, email=var_1.ownerEmail)
- query: "We were hoping for 150 answers and Joanne says we blew past that days ago, so I think we're done. Close Benefits Poll and email the report to people-ops@example.com."
  code: |-
    var_1 = FindSurvey(title="Benefits Poll")
    var_2 = CloseSurvey(surveyId=var_1.surveyId)
    var_3 = EmailReport(surveyId=var_1.surveyId, email="people-ops@example.com")
- query: "Flag the newest response to Checkout Experience."
  code: |-
    var_1 = FindSurvey(title="Checkout Experience")
    var_2 = ListResponses(surveyId=var_1.surveyId)
    var_3 = FlagResponse(responseId=var_2[0].responseId)
- query: "Since April 1, 2026, any SV_19Nps response scoring 6 or lower needs follow-up. Flag them all."
  code: |-
    var_1 = ListResponses(surveyId="SV_19Nps", maxScore=6, since="2026-04-01")
    for loop_var in var_1:
        temp_1 = FlagResponse(responseId=loop_var.responseId)
- query: "Resend the SV_44Hr link to everyone who left it unfinished."
  code: |-
    var_1 = ListResponses(surveyId="SV_44Hr", complete=False)
    for loop_var in var_1:
        temp_1 = SendInvitation(surveyId="SV_44Hr", email=loop_var.email)
- query: "Close Logo Vote if it has reached 400 responses."
  code: |-
    var_1 = FindSurvey(title="Logo Vote")
    if var_1.responseCount >= 400:
        temp_1 = CloseSurvey(surveyId=var_1.surveyId)
- query: "Add the yes/no question \"Would you come again?\" to SV_58Ev, and start a new survey titled Parking Needs."
  code: |-
    var_1 = AddQuestion(surveyId="SV_58Ev", text="Would you come again?", kind="yes_no")
    var_2 = CreateSurvey(title="Parking Needs")
- query: "Buy gift cards for ten random respondents."
  code: "#Unanswerable_Invalid_Query_Error"

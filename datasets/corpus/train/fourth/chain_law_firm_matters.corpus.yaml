tools:
- name: findClient
  description: "Finds a client by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Client name."}
  returns: {properties: {clientId: string, partnerId: string, trustBalance: number}}
- name: getMyProfile
  description: "Returns the signed-in attorney."
  read_only: true
  parameters: {}
  returns: {properties: {attorneyId: string, hourlyRate: number}}
- name: searchMatters
  description: "Searches open matters, most recently opened first."
  read_only: true
  parameters:
    clientId: {type: string, description: "Client ID."}
    attorneyId: {type: string, description: "Responsible attorney's ID."}
    area: {enum: ["litigation", "employment", "real_estate", "tax"], description: "Practice area."}
    idleDays: {type: integer, description: "Least days without activity."}
  returns: {type: array, items: {properties: {matterId: string, title: string}}}
- name: openMatter
  description: "Opens a matter."
  parameters:
    clientId: {type: string, required: true, description: "Client ID."}
    title: {type: string, required: true, description: "Matter title."}
    attorneyId: {type: string, description: "Responsible attorney's ID."}
  returns: {properties: {matterId: string}}
- name: logTime
  description: "Records billable time."
  parameters:
    matterId: {type: string, required: true, description: "Matter ID."}
    hours: {type: number, required: true, description: "Decimal hours."}
    narrative: {type: string, description: "Work done."}
  returns: {properties: {entryId: string}}
- name: reassignMatter
  description: "Changes the responsible attorney."
  parameters:
    matterId: {type: string, required: true, description: "Matter ID."}
    attorneyId: {type: string, required: true, description: "Attorney ID."}
  returns: {properties: {status: string}}
- name: closeMatter
  description: "Closes a matter."
  parameters:
    matterId: {type: string, required: true, description: "Matter ID."}
  returns: {properties: {closedOn: string}}
requests:
- query: "Log 90 minutes on matter 2291.004 for \"Drafted reply brief\"."
  code: |-
    var_1 = logTime(matterId="2291.004", hours=1.5, narrative="Drafted reply brief")
- query: "What matters are open for client K-0817?"
  code: |-
    var_1 = searchMatters(clientId="K-0817")
- query: "close 1180.012"
  code: |-
    var_1 = closeMatter(matterId="1180.012")
- query: "Open \"Lease dispute\" for Garnet Holdings with their partner as the responsible attorney."
  code: |-
    var_1 = findClient(name="Garnet Holdings")
    var_2 = openMatter(clientId=var_1.clientId, title="Lease dispute", attorneyId=var_1.partnerId)
- query: "Show my tax matters."
  code: |-
    var_1 = getMyProfile()
    var_2 = searchMatters(attorneyId=var_1.attorneyId, area="tax")
- query: "I was stuck outside courtroom 4B waiting for Judge Alvarez, so I used the time to go through their documents. Please bill 2.3 hours to the newest Tidewater Freight matter."
  code: |-
    var_1 = findClient(name="Tidewater Freight")
    var_2 = searchMatters(clientId=var_1.clientId)
    var_3 = logTime(matterId=var_2[0].matterId, hours=2.3)
- query: "Start a matter for K-3350 titled Severance review and record half an hour on it."
  code: |-
    var_1 = openMatter(clientId="K-3350", title="Severance review")
    var_2 = logTime(matterId=var_1.matterId, hours=0.5)
- query: "If they've been dormant for 180 days or more, real estate matters should all be closed. Please do that."
  code: |-
    var_1 = searchMatters(area="real_estate", idleDays=180)
    for loop_var in var_1:
        temp_1 = closeMatter(matterId=loop_var.matterId)
- query: "Transfer all of AT-12's litigation matters to AT-30."
  code: |-
    var_1 = searchMatters(attorneyId="AT-12", area="litigation")
    for loop_var in var_1:
        temp_1 = reassignMatter(matterId=loop_var.matterId, attorneyId="AT-30")
- query: "If Lydia Voss has at least $5,000 in trust, open a matter for her called Appeal."
  code: |-
    var_1 = findClient(name="Lydia Voss")
    if var_1.trustBalance >= 5000:
        temp_1 = openMatter(clientId=var_1.clientId, title="Appeal")
- query: "What's my hourly rate? And move 3307.001 to AT-08."
  code: |-
    var_1 = getMyProfile()
    var_2 = reassignMatter(matterId="3307.001", attorneyId="AT-08")
- query: "E-file the motion to dismiss with the county court."
  code: "#Unanswerable_Invalid_Query_Error"

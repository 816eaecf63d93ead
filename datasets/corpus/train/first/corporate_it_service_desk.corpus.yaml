tools:
- name: GetIncidents
  description: Fetches the incidents that satisfy all of the supplied conditions. With no conditions, it fetches every incident.
  read_only: true
  parameters:
    Callers: {type: "list[string]", description: These are the sys IDs of the employees who raised the incident.}
    Technicians: {type: "list[string]", description: These are the sys IDs of the staff handling it.}
    Assets: {type: "list[string]", description: These are the sys IDs of the affected systems or devices.}
    Urgency: {type: array, items: {enum: [Low, Moderate, High, Critical]}, description: Only these urgency levels are kept.}
    Status: {type: array, items: {enum: [New, Active, AwaitingCaller, AwaitingVendor, Resolved]}, description: Only incidents in these states are kept.}
    ContactType: {type: array, items: {enum: [Phone, Portal, Email, WalkUp]}, description: This is how the incident reached the desk.}
    SlaBreached: {type: boolean, description: This tells whether the promised resolution time has been missed.}
    Vip: {type: boolean, description: This tells whether the caller is an executive.}
    OpenedSince: {type: string, format: date, description: Incidents opened before this day are left out.}
    Top: {type: integer, description: No more than this many are returned.}
  returns: {type: array, items: {type: string}, description: Incident numbers}
- name: GetMySysId
  description: Gives the sys ID of the logged-in person.
  read_only: true
  returns: {type: string}
- name: FindSysId
  description: Gives the sys ID of a named record.
  read_only: true
  parameters:
    Table: {enum: [Person, Asset, Group], required: true, description: This is the kind of record to look for.}
    Name: {type: string, required: true, description: This is the name of the record.}
  returns: {type: string}
- name: TriageOrder
  description: Sorts incidents into the order in which they should be worked on.
  read_only: true
  parameters:
    Incidents: {type: "list[string]", required: true, description: These are the incidents to sort.}
  returns: {type: array, items: {type: string}}
- name: WriteHandoverNote
  description: Condenses incidents into a few paragraphs.
  read_only: true
  parameters:
    Incidents: {type: "list[string]", required: true, description: These are the incidents to cover.}
    Audience: {enum: [Technical, Management], description: This is who will read the note.}
  returns: {type: string}
- name: OpenProblem
  description: Files several incidents under one new problem record for root cause analysis.
  parameters:
    Incidents: {type: "list[string]", required: true, description: These incidents share a cause.}
    Title: {type: string, description: This is the headline of the problem.}
  returns: {type: string, description: The problem number}
- name: RouteToGroup
  description: Moves incidents to a support group's queue.
  parameters:
    Incidents: {type: "list[string]", required: true, description: These are the incidents to move.}
    Group: {type: string, required: true, description: This is the sys ID of the group.}
- name: NudgeCaller
  description: Reminds the caller of one incident that the desk needs a reply.
  parameters:
    Incident: {type: string, required: true, description: This is the incident number.}
requests:
- query: "My shift ends in 20 minutes and Kwabena takes over for the night. He'll want to know what he's walking into, so please write up my active incidents, pitched at a technical reader."
  code: |-
    var_1 = GetMySysId()
    var_2 = GetIncidents(Technicians=[var_1], Status=["Active"])
    var_3 = WriteHandoverNote(Incidents=var_2, Audience="Technical")
- query: "Any execs whose tickets have blown their deadline?"
  code: var_1 = GetIncidents(SlaBreached=True, Vip=True)
- query: "reset the password for Dana in accounts"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The phone hasn't stopped since the update went out and I'm convinced it's all one and the same thing. Take every new incident on Payroll Portal and bundle them under \"Login loop after update\"."
  code: |-
    var_1 = FindSysId(Table="Asset", Name="Payroll Portal")
    var_2 = GetIncidents(Assets=[var_1], Status=["New"])
    var_3 = OpenProblem(Incidents=var_2, Title="Login loop after update")
- query: "poke the users on INC4401 and INC4417"
  code: |-
    var_1 = NudgeCaller(Incident="INC4401")
    var_2 = NudgeCaller(Incident="INC4417")
- query: "Half my queue is people who never answered my question. Chase each of the ones I'm handling where we're waiting on the caller."
  code: |-
    var_1 = GetMySysId()
    var_2 = GetIncidents(Technicians=[var_1], Status=["AwaitingCaller"])
    for loop_var in var_2:
        temp_1 = NudgeCaller(Incident=loop_var)
- query: "List 15 high or critical ones that came by phone or from someone turning up at the counter."
  code: var_1 = GetIncidents(Urgency=["High", "Critical"], ContactType=["Phone", "WalkUp"], Top=15)
- query: "Network Operations ought to be dealing with anything on Branch VPN, not us. We have 2 people on the desk today and neither can even log in to that box. Ship it all over to them."
  code: |-
    var_1 = FindSysId(Table="Group", Name="Network Operations")
    var_2 = FindSysId(Table="Asset", Name="Branch VPN")
    var_3 = GetIncidents(Assets=[var_2])
    var_4 = RouteToGroup(Incidents=var_3, Group=var_1)
- query: "INC12, INC98, INC31: which first?"
  code: var_1 = TriageOrder(Incidents=["INC12", "INC98", "INC31"])
- query: "What has come in through the portal since Monday?"
  context: "Today is Thursday 2024-06-13."
  code: var_1 = GetIncidents(ContactType=["Portal"], OpenedSince="2024-06-10")
- query: "Move INC7002 to a different queue"
  code: |-
    var_1 = ask_user(question="What is the group?")
    var_2 = RouteToGroup(Incidents=["INC7002"], Group=var_1)
- query: "Order 12 replacement laptops for the sales floor"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The CIO cornered me in the lift. She wants a management-level note on just the five most pressing of the incidents that are past their SLA, and she wants it before her 11 o'clock."
  code: |-
    var_1 = GetIncidents(SlaBreached=True)
    var_2 = TriageOrder(Incidents=var_1)
    var_3 = WriteHandoverNote(Incidents=var_2[0:5], Audience="Management")
- query: "If asset a77f has three or more active incidents, raise a problem for them."
  code: |-
    var_1 = GetIncidents(Assets=["a77f"], Status=["Active"])
    if len(var_1) >= 3:
        temp_1 = OpenProblem(Incidents=var_1)
- messages:
  - {role: user, content: "Group INC51 and INC52 as a problem and send them to g-20"}
  - role: assistant
    content: |-
      var_1 = OpenProblem(Incidents=["INC51", "INC52"])
      var_2 = RouteToGroup(Incidents=["INC51", "INC52"], Group="g-20")
  query: "Result of OpenProblem: \"PRB330\"\nError in RouteToGroup: group g-20 was retired and replaced by g-44"
  code: var_1 = RouteToGroup(Incidents=["INC51", "INC52"], Group="g-44")
- query: "sys ids for the Database Admins group and for Leila Haddad"
  code: |-
    var_1 = FindSysId(Table="Group", Name="Database Admins")
    var_2 = FindSysId(Table="Person", Name="Leila Haddad")
- query: "I reported a couple of things myself last month, as an ordinary user for once. Which of those are stuck with a supplier?"
  code: |-
    var_1 = GetMySysId()
    var_2 = GetIncidents(Callers=[var_1], Status=["AwaitingVendor"])
- query: "Sum up INC880 and INC884"
  code: var_1 = WriteHandoverNote(Incidents=["INC880", "INC884"])
- query: "Mark INC2210 resolved, it was the cable"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send INC5 and INC6 to g-3, and INC9 to g-8"
  code: |-
    var_1 = RouteToGroup(Incidents=["INC5", "INC6"], Group="g-3")
    var_2 = RouteToGroup(Incidents=["INC9"], Group="g-8")
- query: "When there's any new critical incident, I want those put in working order; if there's none, just show me the new ones of high urgency instead."
  code: |-
    var_1 = GetIncidents(Urgency=["Critical"], Status=["New"])
    if len(var_1) > 0:
        temp_1 = TriageOrder(Incidents=var_1)
    else:
        temp_2 = GetIncidents(Urgency=["High"], Status=["New"])
- query: "For the quarterly review I'd love some good news to show. Bring up the resolved incidents that were finished within the promised time, from ordinary staff rather than executives."
  code: var_1 = GetIncidents(Status=["Resolved"], SlaBreached=False, Vip=False)
- messages:
  - {role: user, content: "What has Bogdan Petrescu raised?"}
  - role: assistant
    content: |-
      var_1 = FindSysId(Table="Person", Name="Bogdan Petrescu")
      var_2 = GetIncidents(Callers=[var_1])
  context: "Result of FindSysId: \"p-901\"\nResult of GetIncidents: [\"INC310\", \"INC377\"]"
  query: "both are the same docking station fault, file them together as \"Dock firmware\""
  code: var_1 = OpenProblem(Incidents=["INC310", "INC377"], Title="Dock firmware")
- query: "show all incidents"
  code: var_1 = GetIncidents()

tools:
- name: ResolveProject
  description: "Translates a project's display name, e.g. Data Lake, into its ID and tells you who owns it."
  read_only: true
  parameters:
    DisplayName: {type: string, required: true}
  returns: {properties: {ProjectId: string, OwnerEmail: string}}
- name: GetActualCost
  description: What was really spent between two days that lie in the past.
  read_only: true
  parameters:
    ProjectId: {type: string, required: true}
    Start: {type: string, format: date, required: true}
    End: {type: string, format: date, required: true}
    GroupBy: {enum: [SERVICE, REGION, TAG]}
    IncludeCredits: {type: boolean}
  returns: {properties: {Total: number}}
- name: GetCostForecast
  description: What the present month is expected to cost by its end.
  read_only: true
  parameters:
    ProjectId: {type: string, required: true}
  returns: {properties: {Expected: number}}
- name: PutBudget
  description: Sets the monthly budget and replaces any earlier one.
  parameters:
    ProjectId: {type: string, required: true}
    Limit: {type: number, required: true}
    AlertAt: {type: number, description: "Share of the limit at which to warn, e.g. 0.5"}
    Notify: {type: "list[string]", description: E-mail addresses}
- name: ListIdleResources
  description: "Things that cost money and are not used, the most expensive first."
  read_only: true
  parameters:
    ProjectId: {type: string, required: true}
    Kind: {enum: [VM, DISK, IP, DATABASE]}
  returns: {properties: {Resources: {type: array, items: {properties: {ResourceId: string, MonthlyCost: number}}}}}
- name: StopResource
  description: Switches a resource off. It can be started again in the console.
  parameters:
    ResourceId: {type: string, required: true}
- name: TerminateResource
  description: Destroys a resource and its data.
  parameters:
    ResourceId: {type: string, required: true}
    FinalSnapshot: {type: boolean}
- name: TagResource
  parameters:
    ResourceId: {type: string, required: true}
    Tags: {type: object, required: true, description: Keys and their values}
- name: SendNotice
  parameters:
    To: {type: string, required: true}
    Message: {type: string, required: true}
requests:
- query: "where's prj-8 heading this month"
  code: var_1 = GetCostForecast(ProjectId="prj-8")
- query: "switch off the unused virtual machines in Sandbox"
  code: |-
    var_1 = ResolveProject(DisplayName="Sandbox")
    var_2 = ListIdleResources(ProjectId=var_1.ProjectId, Kind="VM")
    for loop_var in var_2.Resources:
        temp_1 = StopResource(ResourceId=loop_var.ResourceId)
- query: "Finance wants prj-2's real bill for September 2025 split by geography, ignoring the 5,000 in promotional credits."
  code: var_1 = GetActualCost(ProjectId="prj-2", Start="2025-09-01", End="2025-09-30", GroupBy="REGION", IncludeCredits=False)
- query: "buy three-year reservations for our fleet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "vm-4 off for now; db-9 can be wiped, no last backup"
  code: |-
    var_1 = StopResource(ResourceId="vm-4")
    var_2 = TerminateResource(ResourceId="db-9", FinalSnapshot=False)
- query: "We need to save about 15% this quarter. Find the priciest idle thing in ML Research, stop it, tag it status=parked, and tell the project's owner 'We stopped an idle resource'."
  code: |-
    var_1 = ResolveProject(DisplayName="ML Research")
    var_2 = ListIdleResources(ProjectId=var_1.ProjectId)
    var_3 = StopResource(ResourceId=var_2.Resources[0].ResourceId)
    var_4 = TagResource(ResourceId=var_2.Resources[0].ResourceId, Tags={"status": "parked"})
    var_5 = SendNotice(To=var_1.OwnerEmail, Message="We stopped an idle resource")
- query: "cap prj-5 at 2k, warn fin-ops@example.com at three quarters"
  code: var_1 = PutBudget(ProjectId="prj-5", Limit=2000.0, AlertAt=0.75, Notify=["fin-ops@example.com"])
- query: "Mobile Backend needs a budget"
  code: |-
    var_1 = ResolveProject(DisplayName="Mobile Backend")
    var_2 = ask_user(question="What is the limit?")
    var_3 = PutBudget(ProjectId=var_1.ProjectId, Limit=var_2)
- messages:
  - {role: user, content: "destroy vm-31"}
  - {role: assistant, content: var_1 = TerminateResource(ResourceId="vm-31")}
  query: "Error in TerminateResource: vm-31 has to be stopped first"
  code: |-
    var_1 = StopResource(ResourceId="vm-31")
    var_2 = TerminateResource(ResourceId="vm-31")
- query: "what did Web Shop cost yesterday"
  context: "Today is Thursday 2026-02-19."
  code: |-
    var_1 = ResolveProject(DisplayName="Web Shop")
    var_2 = GetActualCost(ProjectId=var_1.ProjectId, Start="2026-02-18", End="2026-02-18")
- query: "disk-77: team=search, env=prod"
  code: |-
    var_1 = TagResource(ResourceId="disk-77", Tags={"team": "search", "env": "prod"})
- query: "Write 'Over budget' to the owner of Data Lake if it's on course for more than 9000"
  code: |-
    var_1 = ResolveProject(DisplayName="Data Lake")
    var_2 = GetCostForecast(ProjectId=var_1.ProjectId)
    if var_2.Expected > 9000:
        temp_1 = SendNotice(To=var_1.OwnerEmail, Message="Over budget")
- query: "bring db-9's data back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "budget for prj-3 should be this month's forecast plus 500"
  code: |-
    var_1 = GetCostForecast(ProjectId="prj-3")
    var_2 = PutBudget(ProjectId="prj-3", Limit=var_1.Expected + 500)
- query: "unused storage volumes in prj-1 and prj-6"
  code: |-
    var_1 = ListIdleResources(ProjectId="prj-1", Kind="DISK")
    var_2 = ListIdleResources(ProjectId="prj-6", Kind="DISK")
- messages:
  - {role: user, content: "idle stuff in prj-4"}
  - {role: assistant, content: var_1 = ListIdleResources(ProjectId="prj-4")}
  context: 'Result of ListIdleResources: {"Resources": [{"ResourceId": "db-2", "MonthlyCost": 410}, {"ResourceId": "ip-19", "MonthlyCost": 4}]}'
  query: "destroy the database, keep a snapshot"
  code: var_1 = TerminateResource(ResourceId="db-2", FinalSnapshot=True)
- query: "Intranet is to spend no more each month than it did in March 2025. Set that as its budget and send its owner 'Budget is now capped'."
  code: |-
    var_1 = ResolveProject(DisplayName="Intranet")
    var_2 = GetActualCost(ProjectId=var_1.ProjectId, Start="2025-03-01", End="2025-03-31")
    var_3 = PutBudget(ProjectId=var_1.ProjectId, Limit=var_2.Total)
    var_4 = SendNotice(To=var_1.OwnerEmail, Message="Budget is now capped")
- query: "who's responsible for Partner Portal"
  code: var_1 = ResolveProject(DisplayName="Partner Portal")
- query: "anything idle in prj-9 above 50 a month gets the tag review=yes"
  code: |-
    var_1 = ListIdleResources(ProjectId="prj-9")
    for loop_var in var_1.Resources:
        if loop_var.MonthlyCost > 50:
            temp_1 = TagResource(ResourceId=loop_var.ResourceId, Tags={"review": "yes"})
- query: "shut that server down"
  code: |-
    var_1 = ask_user(question="What is the resource id?")
    var_2 = StopResource(ResourceId=var_1)
- query: "would prj-2 be cheaper at another cloud provider"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "let h.al-sayed@example.org know: Your GPU box has been idle for a week"
  code: var_1 = SendNotice(To="h.al-sayed@example.org", Message="Your GPU box has been idle for a week")
- messages:
  - {role: user, content: "budget 800 on prj-7"}
  - {role: assistant, content: 'var_1 = PutBudget(ProjectId="prj-7", Limit=800.0)'}
  query: "with a warning at 90%"
  code: var_1 = PutBudget(ProjectId="prj-7", Limit=800.0, AlertAt=0.9)
- query: "where's Analytics heading this month"
  code: |-
    var_1 = ResolveProject(DisplayName="Analytics")
    var_2 = GetCostForecast(ProjectId=var_1.ProjectId)

tools:
- name: CountEvents
  description: How often something happened in the product.
  read_only: true
  parameters:
    event: {type: string, required: true}
    start: {type: string, required: true, description: YYYYMMDD}
    end: {type: string, required: true, description: YYYYMMDD}
    unique: {type: boolean, description: Count each person once}
    platform: {enum: [web, ios, android]}
    cohort_id: {type: integer}
  returns: {type: integer}
- name: RunFunnel
  description: Drop-off along a series of events.
  read_only: true
  parameters:
    steps: {type: "list[string]", required: true}
    window_hours: {type: integer}
    cohort_id: {type: integer}
  returns: {properties: {conversion: {type: number, description: From 0 to 1}, chart_id: string}}
- name: FindCohort
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {cohort_id: integer, size: integer}}
- name: CreateCohort
  description: Define the group of people who did an event.
  parameters:
    name: {type: string, required: true}
    did: {type: string, required: true}
    min_times: {type: integer}
    within_days: {type: integer}
  returns: {properties: {cohort_id: integer}}
- name: FindBoard
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: The dashboard's ID}
- name: PinChart
  parameters:
    board_id: {type: string, required: true}
    chart_id: {type: string, required: true}
- name: ListExperiments
  read_only: true
  parameters:
    state: {enum: [planned, running, stopped]}
  returns: {type: array, items: {properties: {key: string, p_value: number, leader: string}}}
- name: StopExperiment
  parameters:
    key: {type: string, required: true}
    ship_variant: {type: string, description: Roll this variant out to everyone}
- name: SyncCohort
  description: Push a cohort's people to an outside system.
  parameters:
    cohort_id: {type: integer, required: true}
    target: {enum: [crm, ad_network, email_tool], required: true}
requests:
- query: "how many different people did export_clicked on iPhones in February 2024"
  code: var_1 = CountEvents(event="export_clicked", start="20240201", end="20240229", unique=True, platform="ios")
- query: "what will signups be in June?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For Monday's review with the 2 founders I need the funnel view_item, add_to_cart, purchase for the Returning buyers cohort, and I'd like it to sit on the Growth weekly dashboard."
  code: |-
    var_1 = FindCohort(name="Returning buyers")
    var_2 = RunFunnel(steps=["view_item", "add_to_cart", "purchase"], cohort_id=var_1.cohort_id)
    var_3 = FindBoard(title="Growth weekly")
    var_4 = PinChart(board_id=var_3, chart_id=var_2.chart_id)
- query: "green-cta is decided, B for everyone"
  code: var_1 = StopExperiment(key="green-cta", ship_variant="B")
- query: "End every running test with p below 0.05 and ship its leader"
  code: |-
    var_1 = ListExperiments(state="running")
    for loop_var in var_1:
        if loop_var.p_value < 0.05:
            temp_1 = StopExperiment(key=loop_var.key, ship_variant=loop_var.leader)
- query: "app_crash yesterday, android against ios"
  context: "Today is Saturday 2026-08-01."
  code: |-
    var_1 = CountEvents(event="app_crash", start="20260731", end="20260731", platform="android")
    var_2 = CountEvents(event="app_crash", start="20260731", end="20260731", platform="ios")
- query: "make a cohort Night owls"
  code: |-
    var_1 = ask_user(question="What is the event that they did?")
    var_2 = CreateCohort(name="Night owls", did=var_1)
- query: "Sales wants the Power users group in their CRM"
  code: |-
    var_1 = FindCohort(name="Power users")
    var_2 = SyncCohort(cohort_id=var_1.cohort_id, target="crm")
- messages:
  - {role: user, content: "funnel signup then invite_sent, pinned to b_2"}
  - {role: assistant, content: "var_1 = RunFunnel(steps=[\"signup\", \"invite_sent\"])\nvar_2 = PinChart(board_id=\"b_2\", chart_id=var_1.chart)"}
  query: |-
    Result of RunFunnel: {"conversion": 0.31, "chart_id": "ch_77"}
    Error: var_1 has no field chart
  code: var_1 = PinChart(board_id="b_2", chart_id="ch_77")
- query: "Those who did report_shared at least twice in the past four weeks: call them Sharers"
  code: var_1 = CreateCohort(name="Sharers", did="report_shared", min_times=2, within_days=28)
- query: "send cohort 31 to the newsletter software and to the advertising platform"
  code: |-
    var_1 = SyncCohort(cohort_id=31, target="email_tool")
    var_2 = SyncCohort(cohort_id=31, target="ad_network")
- query: "start the experiment new-nav again"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "push Lapsed trials to ads, only if it has over 1000 people"
  code: |-
    var_1 = FindCohort(name="Lapsed trials")
    if var_1.size > 1000:
        temp_1 = SyncCohort(cohort_id=var_1.cohort_id, target="ad_network")
- query: "where do we lose people between install, onboarding_done and first_sync, allowing three days"
  code: var_1 = RunFunnel(steps=["install", "onboarding_done", "first_sync"], window_hours=72)
- query: "ch_5 belongs on Exec overview"
  code: |-
    var_1 = FindBoard(title="Exec overview")
    var_2 = PinChart(board_id=var_1, chart_id="ch_5")
- messages:
  - {role: user, content: "count login from 1 to 7 March 2025"}
  - {role: assistant, content: 'var_1 = CountEvents(event="login", start="20250301", end="20250307")'}
  query: "just in the browser"
  code: var_1 = CountEvents(event="login", start="20250301", end="20250307", platform="web")
- query: "I suspect that webinar people convert better. Build a cohort Webinar crowd from the event webinar_joined, run pricing_viewed to upgrade on it, and pin the result on the dashboard Marketing."
  code: |-
    var_1 = CreateCohort(name="Webinar crowd", did="webinar_joined")
    var_2 = RunFunnel(steps=["pricing_viewed", "upgrade"], cohort_id=var_1.cohort_id)
    var_3 = FindBoard(title="Marketing")
    var_4 = PinChart(board_id=var_3, chart_id=var_2.chart_id)
- query: "which A/B tests haven't begun yet"
  code: var_1 = ListExperiments(state="planned")
- query: "sync cohort 8"
  code: |-
    var_1 = ask_user(question="What is the target?")
    var_2 = SyncCohort(cohort_id=8, target=var_1)
- query: "If fewer than a fifth get from cart to paid, stop one-page-checkout"
  code: |-
    var_1 = RunFunnel(steps=["cart", "paid"])
    if var_1.conversion < 0.2:
        temp_1 = StopExperiment(key="one-page-checkout")
- query: "how often did Students do quiz_started in all of 2025"
  code: |-
    var_1 = FindCohort(name="Students")
    var_2 = CountEvents(event="quiz_started", start="20250101", end="20251231", cohort_id=var_1.cohort_id)
- query: "show me a screen replay of user 5521's session"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "running tests?"}
  - {role: assistant, content: var_1 = ListExperiments(state="running")}
  context: 'Result of ListExperiments: [{"key": "price_anchor", "p_value": 0.6, "leader": "A"}, {"key": "short_form", "p_value": 0.01, "leader": "two_fields"}]'
  query: "wrap up the form one and go with what's winning"
  code: var_1 = StopExperiment(key="short_form", ship_variant="two_fields")
- query: "how big is Beta testers"
  code: var_1 = FindCohort(name="Beta testers")

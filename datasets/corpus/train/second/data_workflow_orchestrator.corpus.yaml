tools:
- name: listDags
  description: List workflows.
  read_only: true
  parameters:
    owner: {type: string}
    tags: {type: "list[string]"}
    paused: {type: boolean}
  returns: {properties: {dagIds: "list[string]"}}
- name: patchDag
  description: "Pause, unpause or reschedule a workflow."
  parameters:
    dagId: {type: string, required: true}
    paused: {type: boolean}
    schedule: {enum: ["@hourly", "@daily", "@weekly", "@monthly"]}
    maxActiveRuns: {type: integer}
- name: deleteDag
  description: Delete a workflow and its history.
  parameters:
    dagId: {type: string, required: true}
- name: postDagRun
  description: Run a workflow once.
  parameters:
    dagId: {type: string, required: true}
    logicalDate: {type: string, format: date, description: The day whose data it processes}
    conf: {type: object, description: Parameters by name}
  returns: {properties: {runId: string}}
- name: postBackfill
  description: Run a workflow for every day in a range.
  parameters:
    dagId: {type: string, required: true}
    fromDate: {type: string, format: date, required: true}
    toDate: {type: string, format: date, required: true}
    newestFirst: {type: boolean}
- name: listDagRuns
  description: Latest first.
  read_only: true
  parameters:
    dagId: {type: string, required: true}
    state: {enum: [queued, running, success, failed]}
  returns: {type: array, items: {properties: {runId: string, logicalDate: string, state: string}}}
- name: listTaskInstances
  description: The steps of a run.
  read_only: true
  parameters:
    runId: {type: string, required: true}
    state: {enum: [queued, running, success, failed]}
  returns: {type: array, items: {properties: {taskId: string, tries: integer}}}
- name: getTaskLog
  read_only: true
  parameters:
    runId: {type: string, required: true}
    taskId: {type: string, required: true}
    attempt: {type: integer}
- name: clearTask
  description: Make a step run again.
  parameters:
    runId: {type: string, required: true}
    taskId: {type: string, required: true}
    downstream: {type: boolean, description: Also the steps after it}
- name: markTaskSuccess
  description: Count a step as done without running it.
  parameters:
    runId: {type: string, required: true}
    taskId: {type: string, required: true}
- name: getVariable
  read_only: true
  parameters:
    key: {type: string, required: true}
  returns: {type: string}
- name: putVariable
  parameters:
    key: {type: string, required: true}
    value: {type: string, required: true}
- name: getPool
  description: A pool limits how many steps run at once.
  read_only: true
  parameters:
    pool: {type: string, required: true}
  returns: {properties: {slots: integer, waiting: integer}}
- name: patchPool
  parameters:
    pool: {type: string, required: true}
    slots: {type: integer, required: true}
requests:
- query: "reprocess all of last month for sales_rollup"
  context: "Today is Wednesday 2024-03-06."
  code: var_1 = postBackfill(dagId="sales_rollup", fromDate="2024-02-01", toDate="2024-02-29")
- query: "why did crm_sync last fail? get me the log of the step that broke"
  code: |-
    var_1 = listDagRuns(dagId="crm_sync", state="failed")
    var_2 = listTaskInstances(runId=var_1[0].runId, state="failed")
    var_3 = getTaskLog(runId=var_1[0].runId, taskId=var_2[0].taskId)
- query: "The vendor's file never turned up, so I loaded the 212 rows by hand this morning. In run r-8841 the step wait_for_file is going to sit there for ever, so just treat it as finished and let the rest carry on."
  code: var_1 = markTaskSuccess(runId="r-8841", taskId="wait_for_file")
- query: "add a dedupe step to the orders workflow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "warehouse is down for maintenance, pause everything tagged dwh"
  code: |-
    var_1 = listDags(tags=["dwh"])
    for loop_var in var_1.dagIds:
        temp_1 = patchDag(dagId=loop_var, paused=True)
- query: "run fx_rates for 2 Jan 2026 and for 9 Jan 2026, not the days between"
  code: |-
    var_1 = postDagRun(dagId="fx_rates", logicalDate="2026-01-02")
    var_2 = postDagRun(dagId="fx_rates", logicalDate="2026-01-09")
- query: "geo_export only needs to go once a week, and never two at a time"
  code: var_1 = patchDag(dagId="geo_export", schedule="@weekly", maxActiveRuns=1)
- query: "4 extra slots for the spark pool"
  code: |-
    var_1 = getPool(pool="spark")
    var_2 = patchPool(pool="spark", slots=var_1.slots + 4)
- query: "update the variable report_recipient"
  code: |-
    var_1 = ask_user(question="What is the value?")
    var_2 = putVariable(key="report_recipient", value=var_1)
- query: "redo transform in r-310 and everything that follows it"
  code: var_1 = clearTask(runId="r-310", taskId="transform", downstream=True)
- query: "If the most recent run of load_stock succeeded, kick off reorder_report"
  code: |-
    var_1 = listDagRuns(dagId="load_stock")
    if var_1[0].state == "success":
        temp_1 = postDagRun(dagId="reorder_report")
- query: "how many rows are in the dim_customer table"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Someone on the finance side keeps the day of the last audit in the variable audit_day. The auditors are back on the 17th and want the figures regenerated, so please run ledger_snapshot for that stored day."
  code: |-
    var_1 = getVariable(key="audit_day")
    var_2 = postDagRun(dagId="ledger_snapshot", logicalDate=var_1)
- query: "resume ads_spend, and put ads_spend_old on hold"
  code: |-
    var_1 = patchDag(dagId="ads_spend", paused=False)
    var_2 = patchDag(dagId="ads_spend_old", paused=True)
- messages:
  - {role: user, content: "steps of r-77"}
  - {role: assistant, content: var_1 = listTaskInstances(runId="r-77")}
  context: 'Result of listTaskInstances: [{"taskId": "extract", "tries": 1}, {"taskId": "geocode", "tries": 4}, {"taskId": "publish", "tries": 1}]'
  query: "first attempt's log for the one that kept retrying"
  code: var_1 = getTaskLog(runId="r-77", taskId="geocode", attempt=1)
- query: "trigger tenant_export with tenant = birchwood and format = csv"
  code: |-
    var_1 = postDagRun(dagId="tenant_export", conf={"tenant": "birchwood", "format": "csv"})
- query: "An expired token made weather_ingest fail on and off over the past 3 weeks, maybe one day in four. It's been replaced now. For each failed run, start a new one for the same logical date."
  code: |-
    var_1 = listDagRuns(dagId="weather_ingest", state="failed")
    for loop_var in var_1:
        temp_1 = postDagRun(dagId="weather_ingest", logicalDate=loop_var.logicalDate)
- query: "which of chidi's workflows are switched off"
  code: var_1 = listDags(owner="chidi", paused=True)
- query: "what step is ml_features on at the moment?"
  code: |-
    var_1 = listDagRuns(dagId="ml_features", state="running")
    var_2 = listTaskInstances(runId=var_1[0].runId, state="running")
- query: "text me whenever payroll_feed is late"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "erase test_dag_1 and test_dag_2, history and all"
  code: |-
    var_1 = deleteDag(dagId="test_dag_1")
    var_2 = deleteDag(dagId="test_dag_2")
- query: "copy variable schema_next into schema_current"
  code: |-
    var_1 = getVariable(key="schema_next")
    var_2 = putVariable(key="schema_current", value=var_1)
- query: "is there a line for the gpu pool"
  code: var_1 = getPool(pool="gpu")
- messages:
  - {role: user, content: "backfill clicks_daily up to 2025-06-30, working backwards"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the start date?")
      var_2 = postBackfill(dagId="clicks_daily", fromDate=var_1, toDate="2025-06-30", newestFirst=True)
  query: "beginning of that year"
  code: var_1 = postBackfill(dagId="clicks_daily", fromDate="2025-01-01", toDate="2025-06-30", newestFirst=True)

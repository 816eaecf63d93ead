tools:
- name: get_table
  description: "Finds a table by its qualified name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Name as schema.table."}
  returns: {properties: {table_id: string, pipeline_id: string, row_count: integer, hours_stale: number}}
- name: current_user
  description: "Returns the signed-in analyst."
  read_only: true
  parameters: {}
  returns: {properties: {user_id: string, role: string}}
- name: list_runs
  description: "Lists pipeline runs, latest first."
  read_only: true
  parameters:
    pipeline_id: {type: string, description: "Pipeline ID."}
    state: {enum: ["queued", "running", "failed", "succeeded"], description: "Run state."}
    started_by: {type: string, description: "User ID."}
    date: {type: string, format: date, description: "Start day."}
  returns: {type: array, items: {properties: {run_id: string, pipeline_id: string}}}
- name: trigger_pipeline
  description: "Starts a pipeline."
  parameters:
    pipeline_id: {type: string, required: true, description: "Pipeline ID."}
    full_refresh: {type: boolean, description: "Rebuild from scratch."}
  returns: {properties: {run_id: string}}
- name: get_run_log
  description: "Fetches a run's log."
  parameters:
    run_id: {type: string, required: true, description: "Run ID."}
    lines: {type: integer, description: "Lines from the end, 100 by default."}
  returns: {properties: {text: string}}
- name: cancel_run
  description: "Cancels a run."
  parameters:
    run_id: {type: string, required: true, description: "Run ID."}
  returns: {properties: {state: string}}
- name: export_table
  description: "Exports a table to a file."
  parameters:
    table_id: {type: string, required: true, description: "Table ID."}
    format: {enum: ["csv", "parquet"], required: true, description: "File format."}
  returns: {properties: {download_url: string}}
requests:
- query: "Show the last 40 lines of the log for run_20260311_0a7f."
  code: |-
    var_1 = get_run_log(run_id="run_20260311_0a7f", lines=40)
- query: "Export table tbl_9920 as Parquet."
  code: |-
    var_1 = export_table(table_id="tbl_9920", format="parquet")
- query: "kick off pl_orders_daily"
  code: |-
    var_1 = trigger_pipeline(pipeline_id="pl_orders_daily")
- query: "I need finance.monthly_close as a CSV."
  code: |-
    var_1 = get_table(name="finance.monthly_close")
    var_2 = export_table(table_id=var_1.table_id, format="csv")
- query: "Rebuild the pipeline behind sales.regions from scratch."
  code: |-
    var_1 = get_table(name="sales.regions")
    var_2 = trigger_pipeline(pipeline_id=var_1.pipeline_id, full_refresh=True)
- query: "Oops. I left out a join condition and Vik says it has already scanned 4 terabytes. Please cancel the latest running job that I started."
  code: |-
    var_1 = current_user()
    var_2 = list_runs(state="running", started_by=var_1.user_id)
    var_3 = cancel_run(run_id=var_2[0].run_id)
- query: "Get the log of the last failed run of the pipeline that feeds web.sessions."
  code: |-
    var_1 = get_table(name="web.sessions")
    var_2 = list_runs(pipeline_id=var_1.pipeline_id, state="failed")
    var_3 = get_run_log(run_id=var_2[0].run_id)
- query: "From yesterday, fetch the log of every run that errored out."
  context: "Today is Thursday 2026-02-26."
  code: |-
    var_1 = list_runs(state="failed", date="2026-02-25")
    for loop_var in var_1:
        temp_1 = get_run_log(run_id=loop_var.run_id)
- query: "Cancel all queued runs of pl_clickstream started by usr_308."
  code: |-
    var_1 = list_runs(pipeline_id="pl_clickstream", state="queued", started_by="usr_308")
    for loop_var in var_1:
        temp_1 = cancel_run(run_id=loop_var.run_id)
- query: "If ops.inventory is more than a day stale, run its pipeline."
  code: |-
    var_1 = get_table(name="ops.inventory")
    if var_1.hours_stale > 24:
        temp_1 = trigger_pipeline(pipeline_id=var_1.pipeline_id)
- query: "How many rows are in hr.headcount? Also stop run_77c1."
  code: |-
    var_1 = get_table(name="hr.headcount")
    var_2 = cancel_run(run_id="run_77c1")
- query: "Build a dashboard of weekly revenue by region."
  code: "#Unanswerable_Invalid_Query_Error"

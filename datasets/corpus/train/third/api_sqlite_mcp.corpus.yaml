tools:
- name: mcp__db__list_tables
  description: Returns the names of the tables as a list.
  read_only: true
  parameters:
    prefix: {type: string, description: Only tables whose name starts with this text are listed.}
- name: mcp__db__describe
  description: Returns a table's columns and their types.
  read_only: true
  parameters:
    table: {type: string, required: true, description: This is the name of the table.}
- name: mcp__db__select
  description: Runs a read-only SQL statement and returns the rows.
  read_only: true
  parameters:
    sql: {type: string, required: true, description: The statement is run exactly as given.}
    max_rows: {type: integer, description: No more rows than this are returned.}
    timeout_ms: {type: integer, description: The statement is stopped after this many milliseconds.}
- name: mcp__db__saved_query
  description: Returns the SQL text that was saved under a name. It does not run it.
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is the name of the saved query.}
- name: mcp__db__export
  description: Writes rows to a file and returns the file's path.
  parameters:
    rows: {type: array, required: true, description: These are the rows that a select returned.}
    format: {enum: [csv, json, parquet, xlsx], description: This is the kind of file to write.}
    header: {type: boolean, description: This says whether column names go on the first line.}
- name: mcp__db__truncate
  description: Removes all rows but keeps the table.
  parameters:
    table: {type: string, required: true, description: This is the name of the table.}
- name: mcp__db__drop
  description: Removes the table itself.
  parameters:
    table: {type: string, required: true, description: This is the name of the table.}
- name: mcp__db__create_index
  parameters:
    table: {type: string, required: true, description: This is the name of the table.}
    columns: {type: "list[string]", required: true, description: The columns are indexed in this order.}
    unique: {type: boolean, description: Set this to forbid repeated values.}
- name: mcp__mail__send_file
  description: Mails a file.
  parameters:
    to: {type: string, required: true, description: This is the recipient's address.}
    path: {type: string, required: true, description: This is the file to attach.}
    subject: {type: string, description: This is the subject line.}
requests:
- query: "what columns has invoice_lines got"
  code: var_1 = mcp__db__describe(table="invoice_lines")
- query: "It's month end again and Beatriz in finance needs her usual figures before 4. Run the saved query overdue_accounts, turn the result into an Excel file and get it to b.figueroa@example.com with the subject Overdue accounts."
  code: |-
    var_1 = mcp__db__saved_query(name="overdue_accounts")
    var_2 = mcp__db__select(sql=var_1)
    var_3 = mcp__db__export(rows=var_2, format="xlsx")
    var_4 = mcp__mail__send_file(to="b.figueroa@example.com", path=var_3, subject="Overdue accounts")
- query: "empty sessions, and get rid of sessions_old altogether"
  code: |-
    var_1 = mcp__db__truncate(table="sessions")
    var_2 = mcp__db__drop(table="sessions_old")
- query: "SELECT id, email FROM users WHERE banned = 1 -- give up after 5 seconds, 200 rows tops"
  code: var_1 = mcp__db__select(sql="SELECT id, email FROM users WHERE banned = 1", max_rows=200, timeout_ms=5000)
- query: "I emptied the wrong table, roll it back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "all the tmp_ tables can go"
  code: |-
    var_1 = mcp__db__list_tables(prefix="tmp_")
    for loop_var in var_1:
        temp_1 = mcp__db__drop(table=loop_var)
- query: "put an index on payments"
  code: |-
    var_1 = ask_user(question="What are the columns?")
    var_2 = mcp__db__create_index(table="payments", columns=var_1)
- query: "show me the SQL behind weekly_signups"
  code: var_1 = mcp__db__saved_query(name="weekly_signups")
- messages:
  - {role: user, content: "export SELECT * FROM plans as json and mail it to kai@example.org"}
  - role: assistant
    content: |-
      var_1 = mcp__db__select(sql="SELECT * FROM plans")
      var_2 = mcp__db__export(rows=var_1, format="json")
      var_3 = mcp__mail__send_file(to="kai@example.org", path=var_2)
  query: |-
    Result of mcp__db__select: [{"id": 1}]
    Result of mcp__db__export: "/exports/r_118.json"
    Error in mcp__mail__send_file: connection reset, nothing was sent
  code: var_1 = mcp__mail__send_file(to="kai@example.org", path="/exports/r_118.json")
- query: "We keep getting the same person twice in a team, 14 cases so far. Index memberships on team_id then user_id so that a repeated pair is impossible."
  code: var_1 = mcp__db__create_index(table="memberships", columns=["team_id", "user_id"], unique=True)
- query: "give me the numbers from my saved weekly_signups"
  code: |-
    var_1 = mcp__db__saved_query(name="weekly_signups")
    var_2 = mcp__db__select(sql=var_1)
- query: "Give the analyst role read access to orders"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's in this database?"
  code: var_1 = mcp__db__list_tables()
- query: "Run SELECT * FROM jobs WHERE failed = 1 and write it out comma-separated, only if anything comes back"
  code: |-
    var_1 = mcp__db__select(sql="SELECT * FROM jobs WHERE failed = 1")
    if len(var_1) > 0:
        temp_1 = mcp__db__export(rows=var_1, format="csv")
- query: "/exports/q3 final.csv to the_auditor@example.net"
  code: var_1 = mcp__mail__send_file(to="the_auditor@example.net", path="/exports/q3 final.csv")
- messages:
  - {role: user, content: "tables starting with log"}
  - {role: assistant, content: var_1 = mcp__db__list_tables(prefix="log")}
  context: 'Result of mcp__db__list_tables: ["log_2023", "log_2024", "logins"]'
  query: "clear the rows out of the two yearly ones"
  code: |-
    var_1 = mcp__db__truncate(table="log_2023")
    var_2 = mcp__db__truncate(table="log_2024")
- query: "The partner's importer is ancient: it takes CSV only and chokes on a line of column names. Send ingest.v1@example.org the first 1000 rows of the saved query active_skus in a form that it can read."
  code: |-
    var_1 = mcp__db__saved_query(name="active_skus")
    var_2 = mcp__db__select(sql=var_1, max_rows=1000)
    var_3 = mcp__db__export(rows=var_2, format="csv", header=False)
    var_4 = mcp__mail__send_file(to="ingest.v1@example.org", path=var_3)
- query: "I'm new here, walk me through the structure of every table"
  code: |-
    var_1 = mcp__db__list_tables()
    for loop_var in var_1:
        temp_1 = mcp__db__describe(table=loop_var)
- query: "mail out /exports/r_77.xlsx"
  code: |-
    var_1 = ask_user(question="What is the recipient's address?")
    var_2 = mcp__mail__send_file(to=var_1, path="/exports/r_77.xlsx")
- query: "separate indexes on events: one for created_at, one for kind"
  code: |-
    var_1 = mcp__db__create_index(table="events", columns=["created_at"])
    var_2 = mcp__db__create_index(table="events", columns=["kind"])
- query: "rename the table clients to customers"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "parquet dump of SELECT ts, value FROM readings"
  code: |-
    var_1 = mcp__db__select(sql="SELECT ts, value FROM readings")
    var_2 = mcp__db__export(rows=var_1, format="parquet")
- messages:
  - {role: user, content: "run SELECT count(*) FROM clicks, 2 second limit"}
  - {role: assistant, content: 'var_1 = mcp__db__select(sql="SELECT count(*) FROM clicks", timeout_ms=2000)'}
  query: "give it a whole minute"
  code: var_1 = mcp__db__select(sql="SELECT count(*) FROM clicks", timeout_ms=60000)
- query: "staging_import back to zero rows, the loader still needs the table tonight"
  code: var_1 = mcp__db__truncate(table="staging_import")

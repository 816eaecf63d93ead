tools:
- name: pg_act
  description: "Current sessions on the server, longest-running first."
  read_only: true
  parameters:
    db: {type: string}
    usr: {type: string, description: Role name}
    st: {enum: [active, idle, idle_in_tx], description: Session state}
    min_s: {type: integer, description: Running for at least this many seconds}
  returns: {type: array, items: {properties: {pid: integer, sql: string, db: string}}}
- name: pg_cncl
  description: Cancel a session's current statement. The connection stays open.
  parameters:
    pid: {type: integer, required: true}
- name: pg_term
  description: Disconnect a session.
  parameters:
    pid: {type: integer, required: true}
- name: pg_xpl
  description: Show the execution plan of a statement.
  read_only: true
  parameters:
    db: {type: string, required: true}
    sql: {type: string, required: true}
  returns: {type: string}
- name: pg_tstat
  description: Size and bloat of a table.
  read_only: true
  parameters:
    db: {type: string, required: true}
    tbl: {type: string, required: true}
  returns: {properties: {rows: integer, size_mb: number, dead_pct: number, owner: string, unused_indexes: "list[string]"}}
- name: pg_vac
  description: Vacuum a table to reclaim dead rows.
  parameters:
    db: {type: string, required: true}
    tbl: {type: string, required: true}
    full: {type: boolean, description: Rewrite the table under an exclusive lock}
- name: pg_mkidx
  description: Create an index.
  parameters:
    db: {type: string, required: true}
    tbl: {type: string, required: true}
    cols: {type: "list[string]", required: true}
    using: {enum: [btree, gin, brin, hash], default: btree}
    uniq: {type: boolean, description: Reject duplicates}
    conc: {type: boolean, description: Build without blocking writes}
- name: pg_rmidx
  description: Drop an index.
  parameters:
    db: {type: string, required: true}
    idx: {type: string, required: true}
- name: pg_grant
  description: Give a role privileges on a table.
  parameters:
    db: {type: string, required: true}
    tbl: {type: string, required: true}
    to: {type: string, required: true}
    privs: {type: array, items: {enum: [SELECT, INSERT, UPDATE, DELETE]}, required: true}
requests:
- query: "what's been running for 10+ minutes on warehouse?"
  code: var_1 = pg_act(db="warehouse", min_s=600)
- query: "Stop what 48211 is doing but don't drop its connection"
  code: var_1 = pg_cncl(pid=48211)
- query: "kick out everybody who's idle in a transaction"
  code: |-
    var_1 = pg_act(st="idle_in_tx")
    for loop_var in var_1:
        temp_1 = pg_term(pid=loop_var.pid)
- query: "We've had 2 customers end up with duplicate accounts this week. On the members table in crm I want the combination of tenant_id and email to be impossible to repeat, and since it's the middle of the trading day, writes mustn't be blocked while that's built."
  code: var_1 = pg_mkidx(db="crm", tbl="members", cols=["tenant_id", "email"], uniq=True, conc=True)
- query: "Restore crm to how it was at 9 this morning"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show the plan for the longest running query on the server"
  code: |-
    var_1 = pg_act()
    var_2 = pg_xpl(db=var_1[0].db, sql=var_1[0].sql)
- query: "analyst needs to read orders and refunds in shop"
  code: |-
    var_1 = pg_grant(db="shop", tbl="orders", to="analyst", privs=["SELECT"])
    var_2 = pg_grant(db="shop", tbl="refunds", to="analyst", privs=["SELECT"])
- query: "vacuum events if more than 20% of it is dead rows"
  context: "Today is Thursday 2025-10-02. The current database is telemetry."
  code: |-
    var_1 = pg_tstat(db="telemetry", tbl="events")
    if var_1.dead_pct > 20:
        temp_1 = pg_vac(db="telemetry", tbl="events")
- query: "How would shop execute `SELECT * FROM carts WHERE total > 50`?"
  code: var_1 = pg_xpl(db="shop", sql="SELECT * FROM carts WHERE total > 50")
- query: "take DELETE on invoices away from the intern role in billing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Index the shipments table in logistics"
  code: |-
    var_1 = ask_user(question="What are the columns?")
    var_2 = pg_mkidx(db="logistics", tbl="shipments", cols=var_1)
- query: "Whoever owns the accounts table in ledger should also be able to read and add rows to audit_log there."
  code: |-
    var_1 = pg_tstat(db="ledger", tbl="accounts")
    var_2 = pg_grant(db="ledger", tbl="audit_log", to=var_1.owner, privs=["SELECT", "INSERT"])
- query: "gin index on tags, table posts, db forum"
  code: var_1 = pg_mkidx(db="forum", tbl="posts", cols=["tags"], using="gin")
- query: "disconnect 901 and 917"
  code: |-
    var_1 = pg_term(pid=901)
    var_2 = pg_term(pid=917)
- query: "Inserts into clicks in the ads database have become painfully slow, and I counted 17 indexes on it, added by different people over the years. Any of them that nothing ever uses should go. I've already cleared it with the team."
  code: |-
    var_1 = pg_tstat(db="ads", tbl="clicks")
    for loop_var in var_1.unused_indexes:
        temp_1 = pg_rmidx(db="ads", idx=loop_var)
- messages:
  - {role: user, content: "sessions for role metabase"}
  - {role: assistant, content: var_1 = pg_act(usr="metabase")}
  context: 'Result of pg_act: [{"pid": 3310, "sql": "SELECT count(*) FROM visits", "db": "web"}, {"pid": 3377, "sql": "SELECT * FROM payments", "db": "fin"}]'
  query: "cancel the payments query"
  code: var_1 = pg_cncl(pid=3377)
- query: "roughly how many rows are in hr's timesheets table"
  code: var_1 = pg_tstat(db="hr", tbl="timesheets")
- query: "cancel the statement of etl_user's longest-running session"
  code: |-
    var_1 = pg_act(usr="etl_user")
    var_2 = pg_cncl(pid=var_1[0].pid)
- query: "How far behind is the read replica?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're inside the maintenance window until 4, and the app is down anyway, so locking isn't a concern. I deleted about 80 million rows from sessions in the auth database and want the table completely rewritten to get the space back."
  code: var_1 = pg_vac(db="auth", tbl="sessions", full=True)
- query: "in geo: drop idx_old_zip, and vacuum addresses"
  code: |-
    var_1 = pg_rmidx(db="geo", idx="idx_old_zip")
    var_2 = pg_vac(db="geo", tbl="addresses")
- query: "Check the plan of `SELECT 1 FROM jobs WHERE state = 3` in queue after putting an index on jobs.state"
  code: |-
    var_1 = pg_mkidx(db="queue", tbl="jobs", cols=["state"])
    var_2 = pg_xpl(db="queue", sql="SELECT 1 FROM jobs WHERE state = 3")
- query: "app_rw gets everything except deleting on wiki db, pages table"
  code: var_1 = pg_grant(db="wiki", tbl="pages", to="app_rw", privs=["SELECT", "INSERT", "UPDATE"])
- messages:
  - {role: user, content: "vacuum the messages table"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the database?")
      var_2 = pg_vac(db=var_1, tbl="messages")
  query: "chat_eu"
  code: var_1 = pg_vac(db="chat_eu", tbl="messages")

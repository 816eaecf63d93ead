tools:
- name: db.grant
  description: Grant privileges on tables to one database user.
  parameters:
    user: {type: string, required: true, description: The user name.}
    privileges: {type: array, required: true, items: {enum: [SELECT, INSERT, UPDATE, DELETE]}, description: The privileges.}
    tables: {type: "list[string]", required: true, description: The tables.}
    with_grant_option: {type: boolean, description: Let the user pass the privileges on.}
- name: db.copy_table
  description: Copy a table from one database to another.
  parameters:
    source_db: {type: string, required: true, description: The database to read from.}
    source_table: {type: string, required: true, description: The table to copy.}
    target_db: {type: string, required: true, description: The database to write to.}
    target_table: {type: string, description: The new name. Default is the same name.}
    include_data: {type: boolean, description: Copy the rows as well as the structure.}
requests:
- query: Give analyst_kim read-only access to orders, refunds and coupons.
  code: var_1 = db.grant(user="analyst_kim", privileges=["SELECT"], tables=["orders", "refunds", "coupons"])
- query: Create invoices_2026 in archive as a copy of invoices from prod.
  code: var_1 = db.copy_table(source_db="prod", source_table="invoices", target_db="archive", target_table="invoices_2026")
- query: Let svc_ingest and svc_sync insert and update rows in events.
  code: |-
    var_1 = db.grant(user="svc_ingest", privileges=["INSERT", "UPDATE"], tables=["events"])
    var_2 = db.grant(user="svc_sync", privileges=["INSERT", "UPDATE"], tables=["events"])
- query: Copy just the structure of members into sandbox from crm.
  code: var_1 = db.copy_table(source_db="crm", source_table="members", target_db="sandbox", include_data=False)
- query: Grant select and delete on job_queue to opslead, who should be able to grant them to others too.
  code: var_1 = db.grant(user="opslead", privileges=["SELECT", "DELETE"], tables=["job_queue"], with_grant_option=True)
- query: Bring plans, prices and taxes over from live to staging.
  code: |-
    var_1 = db.copy_table(source_db="live", source_table="plans", target_db="staging")
    var_2 = db.copy_table(source_db="live", source_table="prices", target_db="staging")
    var_3 = db.copy_table(source_db="live", source_table="taxes", target_db="staging")
- query: Reset the password of analyst_kim.
  code: "#Unanswerable_Invalid_Query_Error"
- query: The user intern2 may read products and brands, and may insert into feedback. Please set that up.
  code: |-
    var_1 = db.grant(user="intern2", privileges=["SELECT"], tables=["products", "brands"])
    var_2 = db.grant(user="intern2", privileges=["INSERT"], tables=["feedback"])
- query: Duplicate hr.people as reporting.dim_person, rows and all.
  code: var_1 = db.copy_table(source_db="hr", source_table="people", target_db="reporting", target_table="dim_person", include_data=True)
- query: On carts and cart_items, app_rw needs select, insert, update and delete.
  code: var_1 = db.grant(user="app_rw", privileges=["SELECT", "INSERT", "UPDATE", "DELETE"], tables=["carts", "cart_items"])
- query: Copy zones from geo to test1. Do the same to test2, but leave it empty.
  code: |-
    var_1 = db.copy_table(source_db="geo", source_table="zones", target_db="test1")
    var_2 = db.copy_table(source_db="geo", source_table="zones", target_db="test2", include_data=False)
- query: Allow b_ortiz to update shifts, without the right to share that access.
  code: var_1 = db.grant(user="b_ortiz", privileges=["UPDATE"], tables=["shifts"], with_grant_option=False)

tools:
- name: set_retention
  description: Set how many backups of each kind are kept for a database.
  parameters:
    database: {type: string, required: true, description: The database name.}
    hourly: {type: integer, description: Hourly backups to keep.}
    daily: {type: integer, description: Daily backups to keep.}
    weekly: {type: integer, description: Weekly backups to keep.}
    monthly: {type: integer, description: Monthly backups to keep.}
    yearly: {type: integer, description: Yearly backups to keep.}
- name: restore_database
  description: Restore a database to a point in time.
  parameters:
    database: {type: string, required: true, description: The database name.}
    timestamp: {type: string, required: true, description: "UTC time as YYYY-MM-DDTHH:MM:SSZ."}
    tables: {type: "list[string]", description: Restore only these tables.}
    dry_run: {type: boolean, description: Report what would happen without doing it.}
requests:
- query: For ledger, keep 7 yearly, 18 monthly, 8 weekly, 30 daily and 48 hourly backups.
  code: var_1 = set_retention(database="ledger", hourly=48, daily=30, weekly=8, monthly=18, yearly=7)
- query: Restore shopdb to how it was at 3:20 pm UTC on December 28, 2026.
  code: var_1 = restore_database(database="shopdb", timestamp="2026-12-28T15:20:00Z")
- query: Stop keeping hourly backups of wiki, and keep 14 dailies.
  code: var_1 = set_retention(database="wiki", hourly=0, daily=14)
- query: Keep 4 weekly and 10 daily backups for crm, erp and hris.
  code: |-
    var_1 = set_retention(database="crm", daily=10, weekly=4)
    var_2 = set_retention(database="erp", daily=10, weekly=4)
    var_3 = set_retention(database="hris", daily=10, weekly=4)
- query: Without changing anything yet, show what rolling users and roles in authdb back to November 2, 2026 at 09:05 UTC would do.
  code: var_1 = restore_database(database="authdb", timestamp="2026-11-02T09:05:00Z", tables=["users", "roles"], dry_run=True)
- query: Set prod_eu to 12 monthlies and 24 hourlies. Same for prod_us, but with 5 yearlies as well.
  code: |-
    var_1 = set_retention(database="prod_eu", hourly=24, monthly=12)
    var_2 = set_retention(database="prod_us", hourly=24, monthly=12, yearly=5)
- query: Find me a cheap flight to Lisbon.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Roll both carts and stock, which are separate databases, back to noon UTC on January 3, 2027.
  code: |-
    var_1 = restore_database(database="carts", timestamp="2027-01-03T12:00:00Z")
    var_2 = restore_database(database="stock", timestamp="2027-01-03T12:00:00Z")
- query: Our auditors want ten annual backups of payroll_main retained.
  code: var_1 = set_retention(database="payroll_main", yearly=10)
- query: Someone wiped the comments table in blog. Recover it as of 2026-10-17 22:41:09 UTC, for real and not as a rehearsal.
  code: var_1 = restore_database(database="blog", timestamp="2026-10-17T22:41:09Z", tables=["comments"], dry_run=False)
- query: Restore metrics to 6 am UTC on August 30, 2026, and from now on keep 72 of its hourly backups.
  code: |-
    var_1 = restore_database(database="metrics", timestamp="2026-08-30T06:00:00Z")
    var_2 = set_retention(database="metrics", hourly=72)
- query: I want three each of the monthly, weekly and daily backups for dev_copy.
  code: var_1 = set_retention(database="dev_copy", daily=3, weekly=3, monthly=3)

tools:
- name: read_csv
  description: Load a delimited file and return a table.
  read_only: true
  parameters:
    path: {type: string, required: true}
    sep: {type: string, default: ","}
    skip_rows: {type: integer}
    encoding: {type: string}
    has_header: {type: boolean}
- name: pull_source
  description: Download all records of a connected app and return a table.
  read_only: true
  parameters:
    source: {enum: [crm, webshop, helpdesk, payroll], required: true}
    changed_since: {type: string, format: date}
- name: dedupe
  description: Return the table without repeated rows.
  read_only: true
  parameters:
    table: {type: any, required: true}
    key: {type: string}
    keep: {enum: [first, last]}
- name: join
  description: Return two tables combined on a shared column.
  read_only: true
  parameters:
    left: {type: any, required: true}
    right: {type: any, required: true}
    column: {type: string, required: true}
- name: drop_columns
  description: Return the table without some columns.
  read_only: true
  parameters:
    table: {type: any, required: true}
    names: {type: "list[string]", required: true}
- name: row_count
  description: Return how many rows a table has.
  read_only: true
  parameters:
    table: {type: any, required: true}
- name: load_warehouse
  parameters:
    table: {type: any, required: true}
    target: {type: string, required: true}
    mode: {enum: [append, replace, upsert]}
- name: list_inbox
  description: Return the paths of the files that wait to be imported.
  read_only: true
  parameters:
    partner: {type: string}
- name: alert
  description: Tell the data team.
  parameters:
    text: {type: string, required: true}
requests:
- query: "anything waiting from Globex?"
  code: var_1 = list_inbox(partner="Globex")
- query: "The supplier's export at in/preise_März.csv is a bit of a mess. It uses semicolons, it's in latin-1, the first 3 lines are a logo in ASCII art and there are no column names. Just open it for now, it's about 40 MB."
  code: var_1 = read_csv(path="in/preise_März.csv", sep=";", skip_rows=3, encoding="latin-1", has_header=False)
- query: "Take the support tickets, strip the columns email and phone, remove repeats by ticket_id keeping the later row, and overwrite mart.tickets with what's left."
  code: |-
    var_1 = pull_source(source="helpdesk")
    var_2 = drop_columns(table=var_1, names=["email", "phone"])
    var_3 = dedupe(table=var_2, key="ticket_id", keep="last")
    var_4 = load_warehouse(table=var_3, target="mart.tickets", mode="replace")
- query: "how long is leads.csv"
  code: |-
    var_1 = read_csv(path="leads.csv")
    var_2 = row_count(table=var_1)
- query: "make this import run every night at 2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "add all waiting files to the end of raw.orders"
  code: |-
    var_1 = list_inbox()
    for loop_var in var_1:
        temp_1 = read_csv(path=loop_var)
        temp_2 = load_warehouse(table=temp_1, target="raw.orders", mode="append")
- query: "get stores.csv into the warehouse"
  code: |-
    var_1 = read_csv(path="stores.csv")
    var_2 = ask_user(question="What is the target table?")
    var_3 = load_warehouse(table=var_1, target=var_2)
- query: "what changed since yesterday in the online store and in salaries"
  context: "Today is Monday 2024-09-02."
  code: |-
    var_1 = pull_source(source="webshop", changed_since="2024-09-01")
    var_2 = pull_source(source="payroll", changed_since="2024-09-01")
- messages:
  - {role: user, content: "load fx.csv into ref.rates"}
  - {role: assistant, content: "var_1 = read_csv(path=\"fx.csv\")\nvar_2 = load_warehouse(table=var_1, target=\"ref.rates\")"}
  query: "Error in read_csv: not valid utf-8; the file looks like cp1252"
  code: |-
    var_1 = read_csv(path="fx.csv", encoding="cp1252")
    var_2 = load_warehouse(table=var_1, target="ref.rates")
- query: "heads up for the data folks: vendor feed is 2h late"
  code: var_1 = alert(text="vendor feed is 2h late")
- query: "Marketing keeps asking who of our contacts has actually bought something. Match the CRM records with the webshop records on customer_email and put the result in mart.buyers, updating rows that exist and inserting those that don't."
  code: |-
    var_1 = pull_source(source="crm")
    var_2 = pull_source(source="webshop")
    var_3 = join(left=var_1, right=var_2, column="customer_email")
    var_4 = load_warehouse(table=var_3, target="mart.buyers", mode="upsert")
- query: "If daily.csv has no rows, alert 'Empty feed'; otherwise load it into raw.daily"
  code: |-
    var_1 = read_csv(path="daily.csv")
    var_2 = row_count(table=var_1)
    if var_2 == 0:
        temp_1 = alert(text="Empty feed")
    else:
        temp_2 = load_warehouse(table=var_1, target="raw.daily")
- query: "plot revenue by month from sales.csv"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "number of distinct sku values in catalog.csv"
  code: |-
    var_1 = read_csv(path="catalog.csv")
    var_2 = dedupe(table=var_1, key="sku")
    var_3 = row_count(table=var_2)
- messages:
  - {role: user, content: "inbox?"}
  - {role: assistant, content: var_1 = list_inbox()}
  context: 'Result of list_inbox: ["in/acme_0412.csv", "in/zenith_0412.psv"]'
  query: "open Zenith's, it's pipe separated"
  code: var_1 = read_csv(path="in/zenith_0412.psv", sep="|")
- query: "open jan.csv and feb.csv, skipping one line in each"
  code: |-
    var_1 = read_csv(path="jan.csv", skip_rows=1)
    var_2 = read_csv(path="feb.csv", skip_rows=1)
- query: "payroll data, minus iban"
  code: |-
    var_1 = pull_source(source="payroll")
    var_2 = drop_columns(table=var_1, names=["iban"])
- query: "combine users.csv with plans.csv"
  code: |-
    var_1 = read_csv(path="users.csv")
    var_2 = read_csv(path="plans.csv")
    var_3 = ask_user(question="What is the column to join on?")
    var_4 = join(left=var_1, right=var_2, column=var_3)
- query: "raise 'Backlog building up' if more than ten files are queued"
  code: |-
    var_1 = list_inbox()
    if len(var_1) > 10:
        temp_1 = alert(text="Backlog building up")
- query: "undo last night's overwrite of mart.tickets"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "helpdesk records touched since 15 Jan 2026"
  code: var_1 = pull_source(source="helpdesk", changed_since="2026-01-15")
- messages:
  - {role: user, content: "how many CRM records are there"}
  - {role: assistant, content: "var_1 = pull_source(source=\"crm\")\nvar_2 = row_count(table=var_1)"}
  query: "webshop?"
  code: |-
    var_1 = pull_source(source="webshop")
    var_2 = row_count(table=var_1)
- query: "peek at the first file that Initech has dropped off"
  code: |-
    var_1 = list_inbox(partner="Initech")
    var_2 = read_csv(path=var_1[0])
- query: "everything that's ever been in the CRM"
  code: var_1 = pull_source(source="crm")

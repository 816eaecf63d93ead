tools:
- name: select_rows
  description: Read rows from a database table.
  parameters:
    table: {type: string, required: true, description: The table name.}
    columns: {type: "list[string]", description: The columns to return. Default is all.}
    where: {type: array, items: {properties: {column: string, op: {enum: ["=", ">", "<"]}, value: {type: string}}}, description: Conditions that must all hold.}
    limit: {type: integer, description: The maximum number of rows.}
- name: insert_row
  description: Insert one row into a table.
  parameters:
    table: {type: string, required: true, description: The table name.}
    values: {type: object, required: true, description: A map from column name to value.}
requests:
- query: Get the name and email columns from the customers table where city is Denver.
  code: |-
    var_1 = select_rows(table="customers", columns=["name", "email"], where=[{"column": "city", "op": "=", "value": "Denver"}])
- query: Show me 20 rows of audit_log.
  code: var_1 = select_rows(table="audit_log", limit=20)
- query: Add a row to products with sku KX-204, price 18.75 and stock 40.
  code: |-
    var_1 = insert_row(table="products", values={"sku": "KX-204", "price": 18.75, "stock": 40})
- query: Which rows in orders have a total above 250 and status equal to pending?
  code: |-
    var_1 = select_rows(table="orders", where=[{"column": "total", "op": ">", "value": "250"}, {"column": "status", "op": "=", "value": "pending"}])
- query: Insert two rows into tags, one with label urgent and one with label later.
  code: |-
    var_1 = insert_row(table="tags", values={"label": "urgent"})
    var_2 = insert_row(table="tags", values={"label": "later"})
- query: Fetch id and created_at from each of users, teams and invites.
  code: |-
    var_1 = select_rows(table="users", columns=["id", "created_at"])
    var_2 = select_rows(table="teams", columns=["id", "created_at"])
    var_3 = select_rows(table="invites", columns=["id", "created_at"])
- query: Drop the legacy_sessions table.
  code: "#Unanswerable_Invalid_Query_Error"
- query: I'd like to see everything in the warehouses table.
  code: var_1 = select_rows(table="warehouses")
- query: List up to 5 rows from staff with age under 30, and then the same from contractors.
  code: |-
    var_1 = select_rows(table="staff", where=[{"column": "age", "op": "<", "value": "30"}], limit=5)
    var_2 = select_rows(table="contractors", where=[{"column": "age", "op": "<", "value": "30"}], limit=5)
- query: Save a record with email t.okafor7@example.org and active set to true in subscribers.
  code: |-
    var_1 = insert_row(table="subscribers", values={"email": "t.okafor7@example.org", "active": True})
- query: Put code NZ and name New Zealand into countries, and read the symbol column of currencies.
  code: |-
    var_1 = insert_row(table="countries", values={"code": "NZ", "name": "New Zealand"})
    var_2 = select_rows(table="currencies", columns=["symbol"])
- query: Return at most 100 rows of title, year and rating from films.
  code: var_1 = select_rows(table="films", columns=["title", "year", "rating"], limit=100)

tools:
- name: create_table
  description: Create a database table.
  parameters:
    name: {type: string, required: true, description: The table name.}
    columns: {type: array, required: true, items: {properties: {name: string, type: {enum: [int, text, date, bool, float]}}}, description: The column definitions.}
    primary_key: {type: string, description: The primary key column.}
- name: add_foreign_key
  description: Make a column reference a column of another table.
  parameters:
    table: {type: string, required: true, description: The referencing table.}
    column: {type: string, required: true, description: The referencing column.}
    ref_table: {type: string, required: true, description: The referenced table.}
    ref_column: {type: string, required: true, description: The referenced column.}
    cascade: {type: boolean, description: Delete child rows when the parent is deleted.}
- name: create_index
  description: Create one index on one or more columns.
  parameters:
    table: {type: string, required: true, description: The table name.}
    columns: {type: "list[string]", required: true, description: The indexed columns in order.}
    unique: {type: boolean, description: Reject duplicate values.}
requests:
- query: Create a table named authors with an integer id as primary key, a text full_name and a date born.
  code: |-
    var_1 = create_table(name="authors", columns=[{"name": "id", "type": "int"}, {"name": "full_name", "type": "text"}, {"name": "born", "type": "date"}], primary_key="id")
- query: Make orders.customer_id reference customers.id.
  code: var_1 = add_foreign_key(table="orders", column="customer_id", ref_table="customers", ref_column="id")
- query: Add a composite index on tenant_id and created_at to events.
  code: var_1 = create_index(table="events", columns=["tenant_id", "created_at"])
- query: Index email, phone and last_login separately in accounts.
  code: |-
    var_1 = create_index(table="accounts", columns=["email"])
    var_2 = create_index(table="accounts", columns=["phone"])
    var_3 = create_index(table="accounts", columns=["last_login"])
- query: The pid column of posts should be referenced by post_ref in comments, and deleting a post should delete its comments.
  code: var_1 = add_foreign_key(table="comments", column="post_ref", ref_table="posts", ref_column="pid", cascade=True)
- query: Index slug in pages so that no two rows can share one.
  code: var_1 = create_index(table="pages", columns=["slug"], unique=True)
- query: In enrollments, point student_no at no in students, and course_code at code in courses.
  code: |-
    var_1 = add_foreign_key(table="enrollments", column="student_no", ref_table="students", ref_column="no")
    var_2 = add_foreign_key(table="enrollments", column="course_code", ref_table="courses", ref_column="code")
- query: How much disk space does the events table use?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Create readings with the columns day (date) and temp (float), plus an identical table called readings_archive.
  code: |-
    var_1 = create_table(name="readings", columns=[{"name": "day", "type": "date"}, {"name": "temp", "type": "float"}])
    var_2 = create_table(name="readings_archive", columns=[{"name": "day", "type": "date"}, {"name": "temp", "type": "float"}])
- query: I need a flags table that has a text column key and a true/false column enabled.
  code: |-
    var_1 = create_table(name="flags", columns=[{"name": "key", "type": "text"}, {"name": "enabled", "type": "bool"}])
- query: Put a unique index on (show_id, seat) in tickets, and link tickets.show_id to shows.id.
  code: |-
    var_1 = create_index(table="tickets", columns=["show_id", "seat"], unique=True)
    var_2 = add_foreign_key(table="tickets", column="show_id", ref_table="shows", ref_column="id")
- query: Within employees, manager_id refers to emp_id. Add that constraint with no cascading.
  code: var_1 = add_foreign_key(table="employees", column="manager_id", ref_table="employees", ref_column="emp_id", cascade=False)

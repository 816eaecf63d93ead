tools:
- name: table-id
  description: Outputs the ID of the table that has this title.
  read_only: true
  parameters:
    title: {type: string, required: true}
- name: rows-where
  description: Outputs the IDs of the rows in which a column has a value.
  read_only: true
  parameters:
    table: {type: string, required: true, description: Table ID (tbl...)}
    column: {type: string, required: true}
    is: {type: string, required: true}
- name: row-add
  description: Outputs the ID of the new row.
  parameters:
    table: {type: string, required: true}
    cells: {type: object, required: true, description: Column names and their values}
- name: row-patch
  parameters:
    row: {type: string, required: true, description: Row ID (rec...)}
    cells: {type: object, required: true}
- name: rows-delete
  parameters:
    rows: {type: "list[string]", required: true}
- name: column-add
  parameters:
    table: {type: string, required: true}
    name: {type: string, required: true}
    type: {enum: [text, number, checkbox, date, attachment], required: true}
- name: table-clone
  description: Outputs the ID of the copy.
  parameters:
    table: {type: string, required: true}
    title: {type: string}
    with-rows: {type: boolean}
- name: view-publish
  description: Outputs a public link to a table.
  parameters:
    table: {type: string, required: true}
    layout: {enum: [grid, kanban, calendar, form]}
    allow-download: {type: boolean}
    expires-days: {type: integer}
- name: link-mail
  parameters:
    link: {type: string, required: true}
    to: {type: "list[string]", required: true}
requests:
- query: "rec81: Status Shipped, Carrier DPD"
  code: |-
    var_1 = row-patch(row="rec81", cells={"Status": "Shipped", "Carrier": "DPD"})
- query: "It's that time of year again. Make an empty copy of the table Picnic 2025 called Picnic 2026, publish it as something that people can fill in, and send the link to all-staff@example.org. Last year we had 140 sign-ups."
  code: |-
    var_1 = table-id(title="Picnic 2025")
    var_2 = table-clone(table=var_1, title="Picnic 2026", with-rows=False)
    var_3 = view-publish(table=var_2, layout="form")
    var_4 = link-mail(link=var_3, to=["all-staff@example.org"])
- query: "tbl4 needs a yes/no column Paid and a place for files called Receipt"
  code: |-
    var_1 = column-add(table="tbl4", name="Paid", type="checkbox")
    var_2 = column-add(table="tbl4", name="Receipt", type="attachment")
- query: "in Applicants, get rid of rows where Stage is Withdrawn"
  code: |-
    var_1 = table-id(title="Applicants")
    var_2 = rows-where(table=var_1, column="Stage", is="Withdrawn")
    var_3 = rows-delete(rows=var_2)
- query: "sum the Amount column of tbl4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "every row of tbl9 with Owner Sven should have Owner Aroha"
  code: |-
    var_1 = rows-where(table="tbl9", column="Owner", is="Sven")
    for loop_var in var_1:
        temp_1 = row-patch(row=loop_var, cells={"Owner": "Aroha"})
- query: "The client should see tbl2 as cards in columns, for two weeks only, and without being able to export the data. Give me a link."
  code: var_1 = view-publish(table="tbl2", layout="kanban", allow-download=False, expires-days=14)
- messages:
  - {role: user, content: "publish tbl6 and mail it to rae@example.com"}
  - {role: assistant, content: "var_1 = view-publish(table=\"tbl6\")\nvar_2 = link-mail(link=var_1, to=[\"rae@example.com\"])"}
  query: |-
    Result of view-publish: "https://share.example.com/v/Hk29"
    Error in link-mail: rate limited, not sent. Try again.
  code: var_1 = link-mail(link="https://share.example.com/v/Hk29", to=["rae@example.com"])
- query: "add a date column to Contracts"
  code: |-
    var_1 = table-id(title="Contracts")
    var_2 = ask_user(question="What is the name of the column?")
    var_3 = column-add(table=var_1, name=var_2, type="date")
- query: "Reading list gets a line with Title Piranesi, Shelf Fiction"
  code: |-
    var_1 = table-id(title="Reading list")
    var_2 = row-add(table=var_1, cells={"Title": "Piranesi", "Shelf": "Fiction"})
- query: "rec1 rec2 rec7 are junk"
  code: var_1 = rows-delete(rows=["rec1", "rec2", "rec7"])
- query: "add Email ola@example.net to tbl3 if no row has it yet"
  code: |-
    var_1 = rows-where(table="tbl3", column="Email", is="ola@example.net")
    if len(var_1) == 0:
        temp_1 = row-add(table="tbl3", cells={"Email": "ola@example.net"})
- query: "take down the public link to tbl2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "duplicate tbl11, data and all"
  code: var_1 = table-clone(table="tbl11", with-rows=True)
- query: "In Laptops, the row with Serial C02-XK9/4 now has Holder Émilie"
  code: |-
    var_1 = table-id(title="Laptops")
    var_2 = rows-where(table=var_1, column="Serial", is="C02-XK9/4")
    var_3 = row-patch(row=var_2[0], cells={"Holder": "Émilie"})
- messages:
  - {role: user, content: "rows in tbl5 where City is Accra"}
  - {role: assistant, content: 'var_1 = rows-where(table="tbl5", column="City", is="Accra")'}
  query: "Kumasi?"
  code: var_1 = rows-where(table="tbl5", column="City", is="Kumasi")
- query: "I'm nervous about this clean-up, so first copy Suppliers with its rows as Suppliers backup. After that, in the original, delete those where Active is No."
  code: |-
    var_1 = table-id(title="Suppliers")
    var_2 = table-clone(table=var_1, title="Suppliers backup", with-rows=True)
    var_3 = rows-where(table=var_1, column="Active", is="No")
    var_4 = rows-delete(rows=var_3)
- query: "https://share.example.com/v/9_Zq to m@example.com and n.o@example.com"
  code: var_1 = link-mail(link="https://share.example.com/v/9_Zq", to=["m@example.com", "n.o@example.com"])
- query: "five rows in tbl8, each with Status Open"
  code: |-
    for loop_var in range(5):
        temp_1 = row-add(table="tbl8", cells={"Status": "Open"})
- query: "make a calendar link for tbl14 and mail it out"
  code: |-
    var_1 = view-publish(table="tbl14", layout="calendar")
    var_2 = ask_user(question="What are the recipients' addresses?")
    var_3 = link-mail(link=var_1, to=var_2)
- query: "who changed rec81 last Tuesday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fruit Mango in tbl1, and Fruit Lychee on another line"
  code: |-
    var_1 = row-add(table="tbl1", cells={"Fruit": "Mango"})
    var_2 = row-add(table="tbl1", cells={"Fruit": "Lychee"})
- messages:
  - {role: user, content: "copy tbl7"}
  - {role: assistant, content: var_1 = table-clone(table="tbl7")}
  context: 'Result of table-clone: "tbl52"'
  query: "the copy needs a Headcount column"
  code: var_1 = column-add(table="tbl52", name="Headcount", type="number")
- query: "which lines of tbl20 have Priority P1"
  code: var_1 = rows-where(table="tbl20", column="Priority", is="P1")

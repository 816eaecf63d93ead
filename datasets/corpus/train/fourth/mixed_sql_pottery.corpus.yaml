tools:
- name: ExportTableCsv
  description: "Export a database table as a CSV file."
  parameters:
    Table: {type: string, required: true, description: "The table name, e.g. users."}
    Limit: {type: integer, description: "The maximum number of rows."}
  returns:
    type: object
    properties:
      FilePath: {type: string}
      Rows: {type: integer}
- name: ExportTableJson
  description: "Export a database table as a JSON file."
  parameters:
    Table: {type: string, required: true, description: "The table name."}
  returns:
    type: object
    properties:
      FilePath: {type: string}
- name: CompressFile
  description: "Compress a file into an archive."
  parameters:
    FilePath: {type: string, required: true, description: "The file to compress."}
    Format: {type: string, description: "The archive format, e.g. zip."}
  returns:
    type: object
    properties:
      ArchivePath: {type: string}
- name: ListSlowQueries
  description: "List the slowest database queries."
  parameters: {}
  returns:
    type: object
    properties:
      Queries: {type: "list[string]"}
- name: ScheduleKilnFiring
  description: "Schedule a pottery kiln firing."
  parameters:
    Kiln: {type: string, required: true, description: "The kiln's name."}
    Cone: {type: string, required: true, description: "The pyrometric cone, e.g. 04."}
  returns:
    type: object
    properties:
      FiringId: {type: string}
- name: FindGlazeRecipe
  description: "Find a ceramic glaze recipe."
  parameters:
    Color: {type: string, required: true, description: "The glaze color, e.g. blue."}
    Finish: {type: string, description: "The surface finish, e.g. glossy."}
  returns:
    type: object
    properties:
      Ingredients: {type: "list[string]"}
requests:
- query: "Export the table stg_orders_2026q4 to CSV."
  code: |-
    var_1 = ExportTableCsv(Table="stg_orders_2026q4")
- query: "How do I mix a matte olive green glaze?"
  code: |-
    var_1 = FindGlazeRecipe(Color="olive green", Finish="matte")
- query: "The database feels sluggish. Which queries are taking the longest?"
  code: |-
    var_1 = ListSlowQueries()
- query: "Schedule a cone 06 firing in the kiln named Big Bertha."
  code: |-
    var_1 = ScheduleKilnFiring(Kiln="Big Bertha", Cone="06")
- query: "Compress /var/dumps/pg_0xA41.sql for me."
  code: |-
    var_1 = CompressFile(FilePath="/var/dumps/pg_0xA41.sql")
- query: "I need everything in billing.refunds as JSON."
  code: |-
    var_1 = ExportTableJson(Table="billing.refunds")
- query: "Add an index on the email column of the customers table."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, export 5,000 rows of class_signups as CSV. Then compress the exported file as gzip. Finally, find a recipe for an amber glaze."
  code: |-
    var_1 = ExportTableCsv(Table="class_signups", Limit=5000)
    var_2 = CompressFile(FilePath=var_1.FilePath, Format="gzip")
    var_3 = FindGlazeRecipe(Color="amber")
- query: "Book kiln K2 for a cone 10 firing. After that, book kiln K3 for cone 6. Additionally, look up a satin white glaze. Lastly, export clay_inventory to JSON."
  code: |-
    var_1 = ScheduleKilnFiring(Kiln="K2", Cone="10")
    var_2 = ScheduleKilnFiring(Kiln="K3", Cone="6")
    var_3 = FindGlazeRecipe(Color="white", Finish="satin")
    var_4 = ExportTableJson(Table="clay_inventory")
- query: "List the slow queries. Next, dump audit_log to CSV. Dump it to JSON as well."
  code: |-
    var_1 = ListSlowQueries()
    var_2 = ExportTableCsv(Table="audit_log")
    var_3 = ExportTableJson(Table="audit_log")
- query: "Find me a copper red glaze. Then schedule the Raku Shed kiln for cone 08. Once done, compress notes/firing_log.txt as 7z. Export the first 200 rows of members to CSV. Finally, show the slowest queries."
  code: |-
    var_1 = FindGlazeRecipe(Color="copper red")
    var_2 = ScheduleKilnFiring(Kiln="Raku Shed", Cone="08")
    var_3 = CompressFile(FilePath="notes/firing_log.txt", Format="7z")
    var_4 = ExportTableCsv(Table="members", Limit=200)
    var_5 = ListSlowQueries()
- query: "Export the suppliers table in JSON format. Afterward, compress last month's file, /exports/dec.csv. Also find a black glaze with a crackle finish."
  code: |-
    var_1 = ExportTableJson(Table="suppliers")
    var_2 = CompressFile(FilePath="/exports/dec.csv")
    var_3 = FindGlazeRecipe(Color="black", Finish="crackle")

tools:
- name: load_csv
  description: Read a CSV file and return the handle of a frame.
  read_only: true
  parameters:
    path: {type: string, required: true}
    sep: {type: string, default: ","}
    skip_rows: {type: integer, default: 0}
  returns: {type: string}
- name: keep_rows
  description: Return a new frame with the rows whose column compares true against the value.
  read_only: true
  parameters:
    frame: {type: string, required: true}
    column: {type: string, required: true}
    op: {enum: [lt, le, eq, ge, gt], required: true}
    value: {type: number, required: true}
  returns: {type: string}
- name: drop_columns
  description: Return a new frame without these columns.
  read_only: true
  parameters:
    frame: {type: string, required: true}
    columns: {type: "list[string]", required: true}
  returns: {type: string}
- name: join_frames
  description: Join two frames on a shared column.
  read_only: true
  parameters:
    left: {type: string, required: true}
    right: {type: string, required: true}
    key: {type: string, required: true}
    how: {enum: [inner, left, outer], default: inner}
  returns: {type: string}
- name: column_stat
  description: Reduce one column to a single number.
  read_only: true
  parameters:
    frame: {type: string, required: true}
    column: {type: string, required: true}
    stat: {enum: [mean, median, sum, min, max, std], required: true}
  returns: {type: number}
- name: fill_missing
  description: Fill a column's empty cells in place.
  parameters:
    frame: {type: string, required: true}
    column: {type: string, required: true}
    value: {type: number, required: true}
- name: shape_of
  description: Row count and column names of a frame.
  read_only: true
  parameters:
    frame: {type: string, required: true}
  returns: {properties: {rows: integer, columns: "list[string]"}}
- name: save_parquet
  description: Write a frame to disk.
  parameters:
    frame: {type: string, required: true}
    path: {type: string, required: true}
    compression: {enum: [snappy, zstd, gzip]}
requests:
- query: "average of the fare column in trips.csv"
  code: |-
    var_1 = load_csv(path="trips.csv")
    var_2 = column_stat(frame=var_1, column="fare", stat="mean")
- query: "The logger we bought in 2019 writes these awkward files with 4 lines of device chatter before the real header, and it separates the values with semicolons because it's German. Can you get probe_07.csv into memory for me?"
  code: var_1 = load_csv(path="probe_07.csv", sep=";", skip_rows=4)
- query: "df3, only people with age at least 65"
  code: var_1 = keep_rows(frame="df3", column="age", op="ge", value=65.0)
- query: "Plot a histogram of price in df1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lowest and highest temp_c in frame wx"
  code: |-
    var_1 = column_stat(frame="wx", column="temp_c", stat="min")
    var_2 = column_stat(frame="wx", column="temp_c", stat="max")
- query: "In df2, plug the gaps in income with that column's median."
  code: |-
    var_1 = column_stat(frame="df2", column="income", stat="median")
    var_2 = fill_missing(frame="df2", column="income", value=var_1)
- query: "put zeros in the blanks of every column of frame counts"
  code: |-
    var_1 = shape_of(frame="counts")
    for loop_var in var_1.columns:
        temp_1 = fill_missing(frame="counts", column=loop_var, value=0.0)
- query: "I want out/joined.parquet to hold orders.csv matched up with customers.csv on customer_id"
  code: |-
    var_1 = load_csv(path="orders.csv")
    var_2 = load_csv(path="customers.csv")
    var_3 = join_frames(left=var_1, right=var_2, key="customer_id")
    var_4 = save_parquet(frame=var_3, path="out/joined.parquet")
- query: "strip ssn, phone and dob out of patients_df"
  code: var_1 = drop_columns(frame="patients_df", columns=["ssn", "phone", "dob"])
- query: "Write df9 to disk"
  code: |-
    var_1 = ask_user(question="What is the path?")
    var_2 = save_parquet(frame="df9", path=var_1)
- query: "how big is df_sales?"
  code: var_1 = shape_of(frame="df_sales")
- query: "Sort df4 by timestamp, newest on top"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Yesterday the upstream job handed us an empty table and we happily overwrote 2 years of good data with it. So this time, check first: only if frame daily has more than 1000 rows should it be written to lake/daily.parquet."
  code: |-
    var_1 = shape_of(frame="daily")
    if var_1.rows > 1000:
        temp_1 = save_parquet(frame="daily", path="lake/daily.parquet")
- query: "open jan.csv, feb.csv, mar.csv"
  code: |-
    var_1 = load_csv(path="jan.csv")
    var_2 = load_csv(path="feb.csv")
    var_3 = load_csv(path="mar.csv")
- messages:
  - {role: user, content: "load rides.csv"}
  - {role: assistant, content: var_1 = load_csv(path="rides.csv")}
  context: 'Result of load_csv: "df17"'
  query: "what does tip add up to?"
  code: var_1 = column_stat(frame="df17", column="tip", stat="sum")
- query: "Which rows of lat_df have ms above twice the mean of ms?"
  code: |-
    var_1 = column_stat(frame="lat_df", column="ms", stat="mean")
    var_2 = keep_rows(frame="lat_df", column="ms", op="gt", value=var_1 * 2)
- query: "Combine frames stock and forecast by sku, keeping the rows from both sides even when they have no partner."
  code: var_1 = join_frames(left="stock", right="forecast", key="sku", how="outer")
- query: "If the smallest qty in frame inv is negative, pull out the rows where qty is below 0."
  code: |-
    var_1 = column_stat(frame="inv", column="qty", stat="min")
    if var_1 < 0:
        temp_1 = keep_rows(frame="inv", column="qty", op="lt", value=0.0)
- query: "zstd-compress frame feats into /mnt/feats.parquet"
  context: "Today is Wednesday 2027-02-10."
  code: var_1 = save_parquet(frame="feats", path="/mnt/feats.parquet", compression="zstd")
- query: "In frame survey, missing q1 and q2 should become -1 and 2.5 respectively"
  code: |-
    var_1 = fill_missing(frame="survey", column="q1", value=-1.0)
    var_2 = fill_missing(frame="survey", column="q2", value=2.5)
- query: "Is there a correlation between height and weight in df5? Give me Pearson's r."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A school records the results of its 340 pupils in marks.csv. Considering only those pupils whose attendance is no more than 0.8, determine the standard deviation of the score column, so that it may be compared with last year's figure of 11.2."
  code: |-
    var_1 = load_csv(path="marks.csv")
    var_2 = keep_rows(frame=var_1, column="attendance", op="le", value=0.8)
    var_3 = column_stat(frame=var_2, column="score", stat="std")
- query: "middle value of rent in frame flats"
  code: var_1 = column_stat(frame="flats", column="rent", stat="median")
- messages:
  - {role: user, content: "total revenue in frame q3"}
  - {role: assistant, content: 'var_1 = column_stat(frame="q3", column="revenue", stat="sum")'}
  query: "Error in column_stat: no column 'revenue'; the frame has region, units, revenue_eur"
  code: var_1 = column_stat(frame="q3", column="revenue_eur", stat="sum")

tools:
- name: df.merge
  description: Join two data frames.
  parameters:
    left: {type: string, required: true, description: The left data frame.}
    right: {type: string, required: true, description: The right data frame.}
    left_on: {type: string, required: true, description: The key column of the left frame.}
    right_on: {type: string, required: true, description: The key column of the right frame.}
    how: {enum: [inner, left, right, outer], description: The join type. Default is inner.}
- name: df.group_by
  description: Group the rows of a data frame and aggregate a column.
  parameters:
    frame: {type: string, required: true, description: The data frame.}
    by: {type: "list[string]", required: true, description: The grouping columns.}
    column: {type: string, required: true, description: The column to aggregate.}
    funcs: {type: array, required: true, items: {enum: [sum, mean, min, max, count, std]}, description: The aggregations.}
- name: df.rename
  description: Rename columns of a data frame.
  parameters:
    frame: {type: string, required: true, description: The data frame.}
    mapping: {type: object, required: true, description: A map from old names to new names.}
requests:
- query: Join sales with stores, matching id in stores to store_id in sales.
  code: var_1 = df.merge(left="sales", right="stores", left_on="store_id", right_on="id")
- query: What are the average and highest salary per dept and level in payroll?
  code: var_1 = df.group_by(frame="payroll", by=["dept", "level"], column="salary", funcs=["mean", "max"])
- query: In raw, rename dt to date and amt to amount.
  code: |-
    var_1 = df.rename(frame="raw", mapping={"dt": "date", "amt": "amount"})
- query: Merge users and logins on uid, keeping unmatched rows from both.
  code: var_1 = df.merge(left="users", right="logins", left_on="uid", right_on="uid", how="outer")
- query: Total the revenue in q3 by region, and separately by channel.
  code: |-
    var_1 = df.group_by(frame="q3", by=["region"], column="revenue", funcs=["sum"])
    var_2 = df.group_by(frame="q3", by=["channel"], column="revenue", funcs=["sum"])
- query: Use the name target instead of y in both train_df and test_df.
  code: |-
    var_1 = df.rename(frame="train_df", mapping={"y": "target"})
    var_2 = df.rename(frame="test_df", mapping={"y": "target"})
- query: Export payroll to an Excel workbook.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Left join visits to clinics with clinic as the left key and code as the right key. Then do the same as an inner join.
  code: |-
    var_1 = df.merge(left="visits", right="clinics", left_on="clinic", right_on="code", how="left")
    var_2 = df.merge(left="visits", right="clinics", left_on="clinic", right_on="code", how="inner")
- query: For each carrier in flights, get the minimum, maximum and standard deviation of delay, and the same for air_time.
  code: |-
    var_1 = df.group_by(frame="flights", by=["carrier"], column="delay", funcs=["min", "max", "std"])
    var_2 = df.group_by(frame="flights", by=["carrier"], column="air_time", funcs=["min", "max", "std"])
- query: Give the Q7_a column of survey a better name.
  code: |-
    var_1 = ask_user(question="What is the new column name?")
    var_2 = df.rename(frame="survey", mapping={"Q7_a": var_1})
- query: Count the ticket_no values in support for every agent.
  code: var_1 = df.group_by(frame="support", by=["agent"], column="ticket_no", funcs=["count"])
- query: With prices on the right (key ticker) and holdings on the left (key symbol), perform a right join.
  code: var_1 = df.merge(left="holdings", right="prices", left_on="symbol", right_on="ticker", how="right")

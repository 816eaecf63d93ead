tables:
  rates: |
    Initials,Lawyer,Grade,Hourly
    JB,Jane Burke,Partner,450
    SK,Sol Kim,Associate,280
    AL,Ada Lowe,Trainee,140
    MT,Mo Tan,Associate,280
  matters: |
    Matter No,Client,Practice,Fee Cap
    M100,Oak Estates,Property,3000
    M200,Oak Estates,Tax,1500
    M300,Delta Foods,Disputes,4000
    M400,R. Mehta,Tax,800
  time_entries: |
    Fee Earner,Matter No,Work Date,Hrs,Billable,Narrative
    JB,M100,2024-05-02,2.5,TRUE,Draft lease
    JB,M200,2024-05-02,0.4,FALSE,Internal call
    SK,M100,2024-05-09,6,TRUE,Review lease
    SK,M300,2024-06-03,3.2,TRUE,Court hearing
    AL,M300,2024-06-04,26,TRUE,
requests:
  - query: What can we bill each client? Billable hours times the lawyer's rate, as Fees.
    code: |
      var_1 = join(table="time_entries", other="matters", on=["Matter No"])
      var_2 = join(table=var_1, other="rates", on=["Fee Earner"], other_on=["Initials"])
      var_3 = filter_rows(table=var_2, condition="Billable == True")
      var_4 = aggregate(table=var_3, values={"Fees": "sum(Hrs * Hourly)"}, by=["Client"])
  - query: Hours by lawyer's full name
    code: |
      var_1 = join(table="time_entries", other="rates", on=["Fee Earner"], other_on=["Initials"])
      var_2 = aggregate(table=var_1, values={"Hours": "sum(Hrs)"}, by=["Lawyer"])
  - query: non-billable time
    code: |
      var_1 = filter_rows(table="time_entries", condition="Billable == False")
  - query: Nobody works more than 24 hours in a day. Flag such entries as bad.
    code: |
      var_1 = find_bad_values(table="time_entries", column="Hrs", valid="Hrs <= 24")
  - query: Matters whose time, valued at hourly rates (WIP), is over the cap. Matter No, Fee Cap, WIP.
    code: |
      var_1 = join(table="time_entries", other="matters", on=["Matter No"])
      var_2 = join(table=var_1, other="rates", on=["Fee Earner"], other_on=["Initials"])
      var_3 = aggregate(table=var_2, values={"WIP": "sum(Hrs * Hourly)"}, by=["Matter No", "Fee Cap"])
      var_4 = filter_rows(table=var_3, condition="WIP > `Fee Cap`")
  - query: who hasn't recorded any time? full names
    code: |
      var_1 = join(table="rates", other="time_entries", on=["Initials"], other_on=["Fee Earner"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Hrs)")
      var_3 = select(table=var_2, columns=["Lawyer"])
  - query: entries about the lease
    code: |
      var_1 = filter_rows(table="time_entries", condition="contains(Narrative, 'lease')")
  - query: 'Timesheet view: fee earners down, matters across, hours added up'
    code: |
      var_1 = pivot(table="time_entries", names="Matter No", values="Hrs", by=["Fee Earner"], combine="sum")
  - query: Practice area report
    schema:
      Practice:
        requirements:
          - distinct
      Hours: total recorded
      Lawyers: distinct fee earners
    code: |
      var_1 = join(table="time_entries", other="matters", on=["Matter No"])
      var_2 = aggregate(table=var_1, values={"Hours": "sum(Hrs)", "Lawyers": "count_distinct(`Fee Earner`)"}, by=["Practice"])
  - query: Invoice lines; entries without a narrative are held back.
    schema:
      Work Date: ''
      Lawyer: full name
      Narrative:
        requirements:
          - non-null
      Amount: hours times hourly rate
    code: |
      var_1 = join(table="time_entries", other="rates", on=["Fee Earner"], other_on=["Initials"])
      var_2 = drop_nulls(table=var_1, columns=["Narrative"])
      var_3 = compute(table=var_2, name="Amount", expression="Hrs * Hourly")
  - query: Convert hours to Minutes
    code: |
      var_1 = compute(table="time_entries", name="Minutes", expression="Hrs * 60")
  - query: How many Matters does each client have?
    code: |
      var_1 = count(table="matters", by=["Client"], name="Matters")
  - query: Hours per Month per fee earner
    code: |
      var_1 = compute(table="time_entries", name="Month", expression="month(`Work Date`)")
      var_2 = aggregate(table=var_1, values={"Hours": "sum(Hrs)"}, by=["Month", "Fee Earner"])
  - query: the client that took up the fewest Hours
    code: |
      var_1 = join(table="time_entries", other="matters", on=["Matter No"])
      var_2 = aggregate(table=var_1, values={"Hours": "sum(Hrs)"}, by=["Client"])
      var_3 = top_k(table=var_2, k=1, by="Hours", smallest=True)
  - query: 'Billable entries of at most 24 hours: Value at the hourly rate by grade, largest first'
    code: |
      var_1 = join(table="time_entries", other="rates", on=["Fee Earner"], other_on=["Initials"])
      var_2 = filter_rows(table=var_1, condition="Billable == True and Hrs <= 24")
      var_3 = aggregate(table=var_2, values={"Value": "sum(Hrs * Hourly)"}, by=["Grade"])
      var_4 = sort(table=var_3, by=["Value"], descending=["Value"])
  - query: 'dormant matters with no time on them: number and client'
    code: |
      var_1 = join(table="matters", other="time_entries", on=["Matter No"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Hrs)")
      var_3 = select(table=var_2, columns=["Matter No", "Client"])
  - query: Who has worked for Oak Estates? Lawyer names without repeats.
    code: |
      var_1 = join(table="time_entries", other="matters", on=["Matter No"])
      var_2 = join(table=var_1, other="rates", on=["Fee Earner"], other_on=["Initials"])
      var_3 = filter_rows(table=var_2, condition="Client == 'Oak Estates'")
      var_4 = select(table=var_3, columns=["Lawyer"])
      var_5 = deduplicate(table=var_4)
  - query: Tax matters, highest cap first
    code: |
      var_1 = filter_rows(table="matters", condition="Practice == 'Tax'")
      var_2 = sort(table=var_1, by=["Fee Cap"], descending=["Fee Cap"])
  - query: 'Utilisation for each fee earner: billable hours as a fraction of all their hours'
    code: |
      var_1 = aggregate(table="time_entries", values={"Utilisation": "sum(Hrs if Billable == True else 0) / sum(Hrs)"}, by=["Fee Earner"])
  - query: order the time entries by matter then date
    code: |
      var_1 = sort(table="time_entries", by=["Matter No", "Work Date"])

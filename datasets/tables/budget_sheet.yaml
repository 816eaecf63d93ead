tables:
  actuals: |
    Line,Month,Spent
    Events,Jan,4400
    Print,Jan,610
    Licences,Feb,2100
    Hardware,Feb,6050
    Events,Mar,5900
  budget: |
    Cost centre,Line,Jan,Feb,Mar
    Marketing,Events,4000,0,6500
    ,Print,800,750,900
    IT,Licences,2100,2100,2300
    ,Hardware,,5200,400
    HR,Training,1200,300,0
requests:
  - query: Cost centre comes from merged cells, fill in the gaps
    code: |
      var_1 = forward_fill(table="budget", columns=["Cost centre"])
  - query: Fill the cost centres down and unpivot the months to Month and Planned
    code: |
      var_1 = forward_fill(table="budget", columns=["Cost centre"])
      var_2 = stack(table=var_1, keep=["Cost centre", "Line"], name="Month", value="Planned")
  - query: Add a Q1 total. Empty months are zero.
    code: |
      var_1 = compute(table="budget", name="Q1", expression="fill(Jan, 0) + fill(Feb, 0) + fill(Mar, 0)")
  - query: Lay out the actuals like the budget, months across
    code: |
      var_1 = pivot(table="actuals", names="Month", values="Spent", by=["Line"])
  - query: 'Budget vs actual: unpivot the budget to Month and Planned, match on line and month, add Variance = spent minus planned.'
    code: |
      var_1 = stack(table="budget", keep=["Cost centre", "Line"], name="Month", value="Planned")
      var_2 = join(table=var_1, other="actuals", on=["Line", "Month"])
      var_3 = compute(table=var_2, name="Variance", expression="Spent - Planned")
  - query: Where did we overspend against that month's budget? Show Line, Month, Planned, Spent.
    code: |
      var_1 = stack(table="budget", keep=["Cost centre", "Line"], name="Month", value="Planned")
      var_2 = join(table=var_1, other="actuals", on=["Line", "Month"])
      var_3 = filter_rows(table=var_2, condition="Spent > Planned")
      var_4 = select(table=var_3, columns=["Line", "Month", "Planned", "Spent"])
  - query: Actual spend per cost centre as Total (the centre is only written on its first line)
    code: |
      var_1 = forward_fill(table="budget", columns=["Cost centre"])
      var_2 = join(table=var_1, other="actuals", on=["Line"])
      var_3 = aggregate(table=var_2, values={"Total": "sum(Spent)"}, by=["Cost centre"])
  - query: Planned spend by month
    schema:
      Month:
        requirements:
          - distinct
      Planned: sum of all lines
    code: |
      var_1 = stack(table="budget", keep=["Cost centre", "Line"], name="Month", value="Planned")
      var_2 = aggregate(table=var_1, values={"Planned": "sum(Planned)"}, by=["Month"])
  - query: Monthly budget for each cost centre; blanks in that column repeat the one above.
    schema:
      Cost centre:
        requirements:
          - distinct
          - non-null
      Jan: sum
      Feb: sum
      Mar: sum
    code: |
      var_1 = forward_fill(table="budget", columns=["Cost centre"])
      var_2 = aggregate(table=var_1, values={"Jan": "sum(Jan)", "Feb": "sum(Feb)", "Mar": "sum(Mar)"}, by=["Cost centre"])
  - query: Actuals in thousands.
    schema:
      Line: ''
      Month: ''
      kEUR: spent divided by 1000
    code: |
      var_1 = compute(table="actuals", name="kEUR", expression="Spent / 1000")
  - query: Without the cost centre, swap rows and columns of the budget
    code: |
      var_1 = drop_columns(table="budget", columns=["Cost centre"])
      var_2 = transpose(table=var_1)
  - query: lines with nothing budgeted in March (0)
    code: |
      var_1 = filter_rows(table="budget", condition="Mar == 0")
  - query: Budget lines that have no actuals yet, line name only
    code: |
      var_1 = join(table="budget", other="actuals", on=["Line"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Spent)")
      var_3 = select(table=var_2, columns=["Line"])
  - query: Raise the March budget by 10%
    code: |
      var_1 = compute(table="budget", name="Mar", expression="Mar * 1.1")
  - query: 'lines budgeted over 1000 in January: line and amount'
    code: |
      var_1 = filter_rows(table="budget", condition="Jan > 1000")
      var_2 = select(table=var_1, columns=["Line", "Jan"])
  - query: most expensive month so far in the actuals, with its Total
    code: |
      var_1 = aggregate(table="actuals", values={"Total": "sum(Spent)"}, by=["Month"])
      var_2 = top_k(table=var_1, k=1, by="Total")
  - query: 'Spell out the months in actuals: January, February, March'
    code: |
      var_1 = replace_values(table="actuals", column="Month", values={"Jan": "January", "Feb": "February", "Mar": "March"})
  - query: Fill down the centres and give me IT's lines only
    code: |
      var_1 = forward_fill(table="budget", columns=["Cost centre"])
      var_2 = filter_rows(table=var_1, condition="`Cost centre` == 'IT'")
  - query: Add Change, March minus February, and sort from the biggest cut up
    code: |
      var_1 = compute(table="budget", name="Change", expression="Mar - Feb")
      var_2 = sort(table=var_1, by=["Change"])
  - query: Fill the centres down, unpivot to Month and Planned, match the actuals, and give the net Over (spent less planned) by cost centre, worst first
    code: |
      var_1 = forward_fill(table="budget", columns=["Cost centre"])
      var_2 = stack(table=var_1, keep=["Cost centre", "Line"], name="Month", value="Planned")
      var_3 = join(table=var_2, other="actuals", on=["Line", "Month"])
      var_4 = aggregate(table=var_3, values={"Over": "sum(Spent - Planned)"}, by=["Cost centre"])
      var_5 = sort(table=var_4, by=["Over"], descending=["Over"])

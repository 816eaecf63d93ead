tables:
  quarterly: |
    Region,Rep,Sales Q1,Sales Q2,Target Q1,Target Q2
    West,Abby,"$41,000","$52,500","$45,000","$45,000"
    West,Carlos,"$38,200","$30,100","$35,000","$36,000"
    East,Deng,"$60,400","$66,000","$55,000","$70,000"
    East,Erin,"$12,000","$28,900","$20,000","$20,000"
    South,Femi,"$47,700","$47,100","$40,000","$42,000"
requests:
  - query: 'Make it long: one row per rep per Quarter, with Sales and Target'
    code: |
      var_1 = wide_to_long(table="quarterly", stubs=["Sales", "Target"], name="Quarter")
  - query: In which quarters did who miss target? Rep and Quarter.
    code: |
      var_1 = wide_to_long(table="quarterly", stubs=["Sales", "Target"], name="Quarter")
      var_2 = filter_rows(table=var_1, condition="Sales < Target")
      var_3 = select(table=var_2, columns=["Rep", "Quarter"])
  - query: reps who hit target in both quarters
    code: |
      var_1 = filter_rows(table="quarterly", condition="`Sales Q1` >= `Target Q1` and `Sales Q2` >= `Target Q2`")
  - query: H1 sales for each rep, best first, only name and H1
    code: |
      var_1 = compute(table="quarterly", name="H1", expression="`Sales Q1` + `Sales Q2`")
      var_2 = sort(table=var_1, by=["H1"], descending=["H1"])
      var_3 = select(table=var_2, columns=["Rep", "H1"])
  - query: Attainment by region and quarter.
    schema:
      Region: ''
      Quarter: Q1 or Q2
      Attainment: total sales as a percentage of total target
    code: |
      var_1 = wide_to_long(table="quarterly", stubs=["Sales", "Target"], name="Quarter")
      var_2 = aggregate(table=var_1, values={"Attainment": "sum(Sales) / sum(Target) * 100"}, by=["Region", "Quarter"])
  - query: Second-quarter commission
    schema:
      Rep:
        requirements:
          - distinct
      Commission: 5% of Q2 sales above the Q2 target, 0 if under
    code: |
      var_1 = compute(table="quarterly", name="Commission", expression="max(`Sales Q2` - `Target Q2`, 0) * 0.05")
  - query: Regional roll-up
    schema:
      Region:
        requirements:
          - distinct
      Reps: headcount
      Q1: first-quarter sales
      Q2: second-quarter sales
    code: |
      var_1 = aggregate(table="quarterly", values={"Reps": "count()", "Q1": "sum(`Sales Q1`)", "Q2": "sum(`Sales Q2`)"}, by=["Region"])
  - query: Forget the targets and unpivot the sales into Period and Amount
    code: |
      var_1 = drop_columns(table="quarterly", columns=["Target Q1", "Target Q2"])
      var_2 = stack(table=var_1, keep=["Region", "Rep"], name="Period", value="Amount")
  - query: whose sales dropped from the first quarter to the second
    code: |
      var_1 = filter_rows(table="quarterly", condition="`Sales Q2` < `Sales Q1`")
  - query: Most improved rep in dollars, with the Increase
    code: |
      var_1 = compute(table="quarterly", name="Increase", expression="`Sales Q2` - `Sales Q1`")
      var_2 = top_k(table=var_1, k=1, by="Increase")
  - query: both sales columns to numbers
    code: |
      var_1 = cast(table="quarterly", column="Sales Q1", to="float")
      var_2 = cast(table=var_1, column="Sales Q2", to="float")
  - query: Who's in each region? Team as a comma list.
    code: |
      var_1 = aggregate(table="quarterly", values={"Team": "list(Rep)"}, by=["Region"])
  - query: bottom two in Q1
    code: |
      var_1 = top_k(table="quarterly", k=2, by="Sales Q1", smallest=True)
  - query: top two in Q1 outside the East
    code: |
      var_1 = filter_rows(table="quarterly", condition="Region != 'East'")
      var_2 = top_k(table=var_1, k=2, by="Sales Q1")
  - query: Reps across the top, with the four figures as rows; no region
    code: |
      var_1 = drop_columns(table="quarterly", columns=["Region"])
      var_2 = transpose(table=var_1)
  - query: Regions that sold more than 80000 in Q2, as Total
    code: |
      var_1 = aggregate(table="quarterly", values={"Total": "sum(`Sales Q2`)"}, by=["Region"])
      var_2 = filter_rows(table=var_1, condition="Total > 80000")
  - query: Target Q3 is 10% above what they sold in Q2, to the nearest hundred
    code: |
      var_1 = compute(table="quarterly", name="Target Q3", expression="round(`Sales Q2` * 1.1, -2)")
  - query: Fold South into West and recount the Reps per region
    code: |
      var_1 = replace_values(table="quarterly", column="Region", values={"South": "West"})
      var_2 = count(table=var_1, by=["Region"], name="Reps")
  - query: Stack Sales and Target by Quarter, add Gap (sales minus target), keep the negative ones, sum Gap per region, worst first, and call Region Territory.
    code: |
      var_1 = wide_to_long(table="quarterly", stubs=["Sales", "Target"], name="Quarter")
      var_2 = compute(table=var_1, name="Gap", expression="Sales - Target")
      var_3 = filter_rows(table=var_2, condition="Gap < 0")
      var_4 = aggregate(table=var_3, values={"Gap": "sum(Gap)"}, by=["Region"])
      var_5 = sort(table=var_4, by=["Gap"])
      var_6 = rename(table=var_5, names={"Region": "Territory"})
  - query: 'Q2 sales standardised as Z: minus the mean, over the standard deviation'
    code: |
      var_1 = compute(table="quarterly", name="Z", expression="(`Sales Q2` - mean(`Sales Q2`)) / std(`Sales Q2`)")

tables:
  runs: |
    Run,Mach.,Shift,Good Pcs,Scrap Pcs,Downtime [min],Op
    1,M1,Day,940,12,15,KL
    2,M1,Night,870,41,55,TS
    3,M2,Day,1210,8,,KL
    4,M2,Night,1105,30,20,
    5,M3,Day,400,95,480,AB
    6,M1,Day,955,10,10,KL
  machines: |
    Machine,Hall,Installed,Target Pcs
    M1,North,2015,900
    M2,North,2021,1200
    M3,South,2004,600
    M4,South,2023,1500
requests:
  - query: Scrap Rate for each run = scrap over everything produced
    code: |
      var_1 = compute(table="runs", name="Scrap Rate", expression="`Scrap Pcs` / (`Good Pcs` + `Scrap Pcs`)")
  - query: Which runs missed their machine's target? Run number, good pieces, target.
    code: |
      var_1 = join(table="runs", other="machines", on=["Mach."], other_on=["Machine"])
      var_2 = filter_rows(table=var_1, condition="`Good Pcs` < `Target Pcs`")
      var_3 = select(table=var_2, columns=["Run", "Good Pcs", "Target Pcs"])
  - query: Runs on target or better for each machine, as Hits
    code: |
      var_1 = join(table="runs", other="machines", on=["Mach."], other_on=["Machine"])
      var_2 = filter_rows(table=var_1, condition="`Good Pcs` >= `Target Pcs`")
      var_3 = count(table=var_2, by=["Mach."], name="Hits")
  - query: Day vs night good output for every machine, one column each, summed
    code: |
      var_1 = pivot(table="runs", names="Shift", values="Good Pcs", by=["Mach."], combine="sum")
  - query: No downtime entered means there was none
    code: |
      var_1 = impute(table="runs", column="Downtime [min]", value=0)
  - query: Fill the missing operator with whoever appears most
    code: |
      var_1 = impute(table="runs", column="Op", value="mode")
  - query: Wipe the outlier downtime values but keep their rows
    code: |
      var_1 = find_outliers(table="runs", column="Downtime [min]", action="blank")
  - query: kick out runs with outlier downtime
    code: |
      var_1 = find_outliers(table="runs", column="Downtime [min]", action="drop")
  - query: Output by hall
    schema:
      Hall:
        requirements:
          - distinct
      Good: good pieces in total
      Scrap: scrapped pieces in total
      Machines: distinct machines that ran
    code: |
      var_1 = join(table="runs", other="machines", on=["Mach."], other_on=["Machine"])
      var_2 = aggregate(table=var_1, values={"Good": "sum(`Good Pcs`)", "Scrap": "sum(`Scrap Pcs`)", "Machines": "count_distinct(`Mach.`)"}, by=["Hall"])
  - query: Machine ages as of 2025, oldest first
    schema:
      Machine:
        requirements:
          - distinct
      Age: 2025 minus the year installed
    code: |
      var_1 = compute(table="machines", name="Age", expression="2025 - Installed")
      var_2 = sort(table=var_1, by=["Age"], descending=["Age"])
  - query: Operator league; runs with no operator don't count.
    schema:
      Op:
        requirements:
          - distinct
          - non-null
      Avg Good: mean good pieces a run
    code: |
      var_1 = drop_nulls(table="runs", columns=["Op"])
      var_2 = aggregate(table=var_1, values={"Avg Good": "mean(`Good Pcs`)"}, by=["Op"])
  - query: worst three runs for rejects
    code: |
      var_1 = top_k(table="runs", k=3, by="Scrap Pcs")
  - query: three cleanest runs, the fewest rejects
    code: |
      var_1 = top_k(table="runs", k=3, by="Scrap Pcs", smallest=True)
  - query: Total Scrap on machines installed before 2020, by shift
    code: |
      var_1 = join(table="runs", other="machines", on=["Mach."], other_on=["Machine"])
      var_2 = filter_rows(table=var_1, condition="Installed < 2020")
      var_3 = aggregate(table=var_2, values={"Scrap": "sum(`Scrap Pcs`)"}, by=["Shift"])
  - query: 'Idle machines that have no runs: machine and hall'
    code: |
      var_1 = join(table="machines", other="runs", on=["Machine"], other_on=["Mach."], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Run)")
      var_3 = select(table=var_2, columns=["Machine", "Hall"])
  - query: Which machine and shift combinations have we run? No repeats.
    code: |
      var_1 = select(table="runs", columns=["Mach.", "Shift"])
      var_2 = deduplicate(table=var_1)
  - query: who has worked in the North hall? operator initials, no blanks or repeats
    code: |
      var_1 = join(table="runs", other="machines", on=["Mach."], other_on=["Machine"])
      var_2 = drop_nulls(table=var_1, columns=["Op"])
      var_3 = filter_rows(table=var_2, condition="Hall == 'North'")
      var_4 = select(table=var_3, columns=["Op"])
      var_5 = deduplicate(table=var_4)
  - query: Which shift has the worse Reject % (scrap over good plus scrap, in total)? Only that one.
    code: |
      var_1 = aggregate(table="runs", values={"Reject %": "sum(`Scrap Pcs`) / sum(`Good Pcs` + `Scrap Pcs`) * 100"}, by=["Shift"])
      var_2 = top_k(table=var_1, k=1, by="Reject %")
  - query: Who was the last operator listed on each machine? Last Op
    code: |
      var_1 = aggregate(table="runs", values={"Last Op": "last(Op)"}, by=["Mach."])
  - query: Zero the blank downtimes, drop runs lacking an operator, bring in the machines, keep the North hall, average downtime per machine as Avg Stop and sort it descending.
    code: |
      var_1 = impute(table="runs", column="Downtime [min]", value=0)
      var_2 = drop_nulls(table=var_1, columns=["Op"])
      var_3 = join(table=var_2, other="machines", on=["Mach."], other_on=["Machine"])
      var_4 = filter_rows(table=var_3, condition="Hall == 'North'")
      var_5 = aggregate(table=var_4, values={"Avg Stop": "mean(`Downtime [min]`)"}, by=["Mach."])
      var_6 = sort(table=var_5, by=["Avg Stop"], descending=["Avg Stop"])

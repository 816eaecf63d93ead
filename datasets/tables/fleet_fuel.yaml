tables:
  vehicles: |
    Plate,Make/Model,Driver,Depot,Tank L
    AB12 CDE,Ford/Transit,Ron,Hull,70
    FG34 HIJ,Iveco/Daily,Bev,Hull,90
    KL56 MNO,Ford/Courier,,Derby,50
    PQ78 RST,Fiat/Doblo,Sal,Derby,60
  fills: |
    Reg,Fill Date,Odo (km),Litres,Total Paid,Station
    ab12 cde,2024-08-01,40210,48.2,81.90,Apex
    AB12 CDE,2024-08-15,40890,51.0,88.20,Motorway
    FG34 HIJ,2024-08-03,118400,70.5,119.10,Apex
    FG34 HIJ,2024-09-01,119050,705,121.00,Apex
    KL56 MNO,2024-09-07,8020,39.9,,Corner
    FG34 HIJ,2024-09-20,119700,68.0,117.60,Motorway
requests:
  - query: Fuel Bill per depot. Some regs are in lower case and need uppercasing to match.
    code: |
      var_1 = standardize_text(table="fills", columns=["Reg"], case="upper")
      var_2 = join(table=var_1, other="vehicles", on=["Reg"], other_on=["Plate"])
      var_3 = aggregate(table=var_2, values={"Fuel Bill": "sum(`Total Paid`)"}, by=["Depot"])
  - query: 'Fills bigger than the tank: reg, date, litres'
    code: |
      var_1 = join(table="fills", other="vehicles", on=["Reg"], other_on=["Plate"])
      var_2 = filter_rows(table=var_1, condition="Litres > `Tank L`")
      var_3 = select(table=var_2, columns=["Reg", "Fill Date", "Litres"])
  - query: Uppercase the reg, then Distance for each = highest odometer minus lowest
    code: |
      var_1 = standardize_text(table="fills", columns=["Reg"], case="upper")
      var_2 = aggregate(table=var_1, values={"Distance": "max(`Odo (km)`) - min(`Odo (km)`)"}, by=["Reg"])
  - query: Price per litre, three decimals, as PPL
    code: |
      var_1 = compute(table="fills", name="PPL", expression="round(`Total Paid` / Litres, 3)")
  - query: Remove outliers in litres and rows with no amount, then which station is cheapest? PPL = total paid over total litres.
    code: |
      var_1 = find_outliers(table="fills", column="Litres", action="drop")
      var_2 = drop_nulls(table=var_1, columns=["Total Paid"])
      var_3 = aggregate(table=var_2, values={"PPL": "sum(`Total Paid`) / sum(Litres)"}, by=["Station"])
      var_4 = top_k(table=var_3, k=1, by="PPL", smallest=True)
  - query: Fleet by manufacturer
    schema:
      Make:
        description: the part before the slash
        requirements:
          - distinct
      Vans: number of vehicles
    code: |
      var_1 = compute(table="vehicles", name="Make", expression="split(`Make/Model`, '/', 0)")
      var_2 = count(table=var_1, by=["Make"], name="Vans")
  - query: Vehicle register
    schema:
      Plate:
        description: without the space
        requirements:
          - distinct
      Make: ''
      Model: ''
      Driver:
        description: '"Pool" if there is none'
        requirements:
          - non-null
    code: |
      var_1 = impute(table="vehicles", column="Driver", value="Pool")
      var_2 = split_column(table=var_1, column="Make/Model", separator="/", into=["Make", "Model"])
      var_3 = compute(table=var_2, name="Plate", expression="replace(Plate, ' ', '')")
  - query: Monthly fuel
    schema:
      Month:
        description: month number
        requirements:
          - distinct
      Fills: count
      Cost: amount paid
    code: |
      var_1 = compute(table="fills", name="Month", expression="month(`Fill Date`)")
      var_2 = aggregate(table=var_1, values={"Fills": "count()", "Cost": "sum(`Total Paid`)"}, by=["Month"])
  - query: receipts we're missing the amount for
    code: |
      var_1 = filter_rows(table="fills", condition="is_blank(`Total Paid`)")
  - query: Which drivers filled up at the Motorway station? Capitalise regs first. Names, no repeats.
    code: |
      var_1 = standardize_text(table="fills", columns=["Reg"], case="upper")
      var_2 = join(table=var_1, other="vehicles", on=["Reg"], other_on=["Plate"])
      var_3 = filter_rows(table=var_2, condition="Station == 'Motorway'")
      var_4 = select(table=var_3, columns=["Driver"])
      var_5 = deduplicate(table=var_4)
  - query: the Fords
    code: |
      var_1 = filter_rows(table="vehicles", condition="startswith(`Make/Model`, 'Ford')")
  - query: Estimate a missing amount as litres times 1.70
    code: |
      var_1 = compute(table="fills", name="Total Paid", expression="fill(`Total Paid`, Litres * 1.7)")
  - query: plates that never fuelled
    code: |
      var_1 = join(table="vehicles", other="fills", on=["Plate"], other_on=["Reg"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Litres)")
      var_3 = select(table=var_2, columns=["Plate"])
  - query: Most visited station, with Visits
    code: |
      var_1 = count(table="fills", by=["Station"], name="Visits")
      var_2 = top_k(table=var_1, k=1, by="Visits")
  - query: odometer in Miles too (divide by 1.609), no decimals
    code: |
      var_1 = compute(table="fills", name="Miles", expression="round(`Odo (km)` / 1.609)")
  - query: September's fills, dearest first, without the odometer
    code: |
      var_1 = filter_rows(table="fills", condition="month(`Fill Date`) == 9")
      var_2 = sort(table=var_1, by=["Total Paid"], descending=["Total Paid"])
      var_3 = drop_columns(table=var_2, columns=["Odo (km)"])
  - query: highlight suspicious litre values, the outliers
    code: |
      var_1 = find_outliers(table="fills", column="Litres")
  - query: Hull vehicles with a tank of 80 or more
    code: |
      var_1 = filter_rows(table="vehicles", condition="Depot == 'Hull' and `Tank L` >= 80")
  - query: Fix the regs to upper case and show litres summed with a column per station
    code: |
      var_1 = standardize_text(table="fills", columns=["Reg"], case="upper")
      var_2 = pivot(table=var_1, names="Station", values="Litres", by=["Reg"], combine="sum")
  - query: the 3 most recent fills
    code: |
      var_1 = top_k(table="fills", k=3, by="Fill Date")

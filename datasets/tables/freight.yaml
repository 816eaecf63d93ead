tables:
  shipments: |
    SHIP_NO,LANE,CARRIER_CD,WGT_KG,PROMISED,DELIVERED,CHARGE
    S-001,HAM-OSL,NF,1200,2024-09-04,2024-09-04,840.5
    S-002,RTM-LYS,BT,450,2024-09-06,2024-09-09,390
    S-003,HAM-LYS,NF,3100,2024-09-10,2024-09-15,1975
    S-004,RTM-OSL,XX,80,2024-10-01,,120
    S-005,HAM-OSL,BT,950,2024-10-03,2024-10-02,700
  carriers: |
    CD,CARRIER_NAME,MODE,FUEL_PCT
    NF,Nordfracht,Rail,4
    BT,Bluetruck,Road,11
    SW,Seaway,Sea,7
    AX,Axle Bros,Road,9
requests:
  - query: late deliveries
    code: |
      var_1 = filter_rows(table="shipments", condition="DELIVERED > PROMISED")
  - query: Which shipments arrived on time or early?
    code: |
      var_1 = filter_rows(table="shipments", condition="DELIVERED <= PROMISED")
  - query: LANE is really two things, ORIGIN and DEST. Pull them apart.
    code: |
      var_1 = split_column(table="shipments", column="LANE", separator="-", into=["ORIGIN", "DEST"])
  - query: Tonnes shipped out of each origin (the bit of the lane before the dash). Columns ORIGIN, TONNES.
    code: |
      var_1 = compute(table="shipments", name="ORIGIN", expression="split(LANE, '-', 0)")
      var_2 = aggregate(table=var_1, values={"TONNES": "sum(WGT_KG) / 1000"}, by=["ORIGIN"])
  - query: Which carrier is cheapest per kilo overall? Name and RATE.
    code: |
      var_1 = join(table="shipments", other="carriers", on=["CARRIER_CD"], other_on=["CD"])
      var_2 = aggregate(table=var_1, values={"RATE": "sum(CHARGE) / sum(WGT_KG)"}, by=["CARRIER_NAME"])
      var_3 = top_k(table=var_2, k=1, by="RATE", smallest=True)
  - query: spend by transport mode as SPEND, high to low
    code: |
      var_1 = join(table="shipments", other="carriers", on=["CARRIER_CD"], other_on=["CD"])
      var_2 = aggregate(table=var_1, values={"SPEND": "sum(CHARGE)"}, by=["MODE"])
      var_3 = sort(table=var_2, by=["SPEND"], descending=["SPEND"])
  - query: Of the late ones, average DAYS_LATE per carrier name
    code: |
      var_1 = join(table="shipments", other="carriers", on=["CARRIER_CD"], other_on=["CD"])
      var_2 = filter_rows(table=var_1, condition="DELIVERED > PROMISED")
      var_3 = aggregate(table=var_2, values={"DAYS_LATE": "mean(DELIVERED - PROMISED)"}, by=["CARRIER_NAME"])
  - query: Invoice check.
    schema:
      SHIP_NO:
        requirements:
          - distinct
      CARRIER_NAME: who carried it
      ALL_IN: charge plus the carrier's fuel percentage
    code: |
      var_1 = join(table="shipments", other="carriers", on=["CARRIER_CD"], other_on=["CD"])
      var_2 = compute(table=var_1, name="ALL_IN", expression="CHARGE * (1 + FUEL_PCT / 100)")
  - query: Lane statistics
    schema:
      LANE:
        requirements:
          - distinct
      LOADS: shipment count
      RATE: total charge over total weight
    code: |
      var_1 = aggregate(table="shipments", values={"LOADS": "count()", "RATE": "sum(CHARGE) / sum(WGT_KG)"}, by=["LANE"])
  - query: Full outer join of shipments and carriers so I can see the orphans on both sides
    code: |
      var_1 = join(table="shipments", other="carriers", on=["CARRIER_CD"], other_on=["CD"], how="outer")
  - query: Carriers we've never used - names
    code: |
      var_1 = join(table="carriers", other="shipments", on=["CD"], other_on=["CARRIER_CD"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(SHIP_NO)")
      var_3 = select(table=var_2, columns=["CARRIER_NAME"])
  - query: Split the lane into FROM and TO, keep what left HAM, and total the KG per destination, heaviest first
    code: |
      var_1 = split_column(table="shipments", column="LANE", separator="-", into=["FROM", "TO"])
      var_2 = filter_rows(table=var_1, condition="FROM == 'HAM'")
      var_3 = aggregate(table=var_2, values={"KG": "sum(WGT_KG)"}, by=["TO"])
      var_4 = sort(table=var_3, by=["KG"], descending=["KG"])
  - query: Lose the S- in front of the shipment numbers
    code: |
      var_1 = compute(table="shipments", name="SHIP_NO", expression="replace(SHIP_NO, 'S-', '')")
  - query: Everything going to OSL that weighs under a tonne
    code: |
      var_1 = filter_rows(table="shipments", condition="endswith(LANE, 'OSL') and WGT_KG < 1000")
  - query: How many days off the promise was each delivery, early or late alike? Add MISS.
    code: |
      var_1 = compute(table="shipments", name="MISS", expression="abs(DELIVERED - PROMISED)")
  - query: Shipment numbers and charges for whatever went by road
    code: |
      var_1 = join(table="shipments", other="carriers", on=["CARRIER_CD"], other_on=["CD"])
      var_2 = filter_rows(table=var_1, condition="MODE == 'Road'")
      var_3 = select(table=var_2, columns=["SHIP_NO", "CHARGE"])
  - query: rename WGT_KG to Weight and CHARGE to Cost
    code: |
      var_1 = rename(table="shipments", names={"WGT_KG": "Weight", "CHARGE": "Cost"})
  - query: The busiest lane, with how many shipments it had as N
    code: |
      var_1 = count(table="shipments", by=["LANE"], name="N")
      var_2 = top_k(table=var_1, k=1, by="N")
  - query: How many full 400 kg pallets is each shipment? PALLETS
    code: |
      var_1 = compute(table="shipments", name="PALLETS", expression="WGT_KG // 400")
  - query: Drop whatever hasn't been delivered yet.
    code: |
      var_1 = drop_nulls(table="shipments", columns=["DELIVERED"])
  - query: freight COST by the MONTH it was promised for
    code: |
      var_1 = compute(table="shipments", name="MONTH", expression="month(PROMISED)")
      var_2 = aggregate(table=var_1, values={"COST": "sum(CHARGE)"}, by=["MONTH"])

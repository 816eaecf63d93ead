tables:
  zones: |
    zone_id,zone_name,borough
    1,Old Town,Centre
    2,Docks,Centre
    3,Airport,Outer
    4,Hillside,Outer
  trips: |
    trip,cab,pu_zone,do_zone,dist_mi,fare_amt,tip_amt,pay_type,pax
    1,T4,1,2,2.4,11.5,2.0,card,1
    2,T4,2,3,14.8,52.0,0,cash,3
    3,T9,1,1,0,3.0,0,cash,0
    4,T9,3,1,15.2,54.5,11.0,card,2
    5,T2,2,1,3.1,13.0,,card,1
    6,T2,1,2,2.2,240.0,3.0,card,1
requests:
  - query: 'Bin the junk trips: zero distance or zero passengers'
    code: |
      var_1 = filter_rows(table="trips", condition="dist_mi != 0 and pax != 0")
  - query: tip_pct of the fare, one decimal
    code: |
      var_1 = compute(table="trips", name="tip_pct", expression="round(tip_amt / fare_amt * 100, 1)")
  - query: Where do most rides start? Zone name and pickups, top one.
    code: |
      var_1 = join(table="trips", other="zones", on=["pu_zone"], other_on=["zone_id"])
      var_2 = count(table=var_1, by=["zone_name"], name="pickups")
      var_3 = top_k(table=var_2, k=1, by="pickups")
  - query: How many dropoffs in each borough?
    code: |
      var_1 = join(table="trips", other="zones", on=["do_zone"], other_on=["zone_id"])
      var_2 = count(table=var_1, by=["borough"], name="dropoffs")
  - query: What did each cab earn, fares and tips together? earned
    code: |
      var_1 = aggregate(table="trips", values={"earned": "sum(fare_amt) + sum(tip_amt)"}, by=["cab"])
  - query: do card payers tip more? avg_tip by payment type
    code: |
      var_1 = aggregate(table="trips", values={"avg_tip": "mean(tip_amt)"}, by=["pay_type"])
  - query: trips that ended in the zone where they began
    code: |
      var_1 = filter_rows(table="trips", condition="pu_zone == do_zone")
  - query: There's a silly fare or two. Drop fare outliers and then summarise fare and distance.
    code: |
      var_1 = find_outliers(table="trips", column="fare_amt", action="drop")
      var_2 = statistics(table=var_1, columns=["fare_amt", "dist_mi"])
  - query: Route summary
    schema:
      pu_zone: ''
      do_zone: ''
      trips: count
      avg_fare: mean fare
    code: |
      var_1 = aggregate(table="trips", values={"trips": "count()", "avg_fare": "mean(fare_amt)"}, by=["pu_zone", "do_zone"])
  - query: Trips in metric units.
    schema:
      trip:
        requirements:
          - distinct
      km: miles times 1.609, 2 decimals
      total: fare plus tip, a blank tip being 0
    code: |
      var_1 = compute(table="trips", name="km", expression="round(dist_mi * 1.609, 2)")
      var_2 = compute(table=var_1, name="total", expression="fare_amt + fill(tip_amt, 0)")
  - query: Rides picked up at the Airport
    schema:
      trip: ''
      cab: ''
      fare_amt: ''
    code: |
      var_1 = join(table="trips", other="zones", on=["pu_zone"], other_on=["zone_id"])
      var_2 = filter_rows(table=var_1, condition="zone_name == 'Airport'")
  - query: origin-destination matrix of trip counts, pickups as rows
    code: |
      var_1 = pivot(table="trips", names="do_zone", values="trip", by=["pu_zone"], combine="count")
  - query: Each cab's longest ride, the full row, longest first
    code: |
      var_1 = sort(table="trips", by=["dist_mi"], descending=["dist_mi"])
      var_2 = deduplicate(table=var_1, columns=["cab"])
  - query: Throw out zero-distance trips and fare outliers, then fares by pickup borough, descending
    code: |
      var_1 = join(table="trips", other="zones", on=["pu_zone"], other_on=["zone_id"])
      var_2 = filter_rows(table=var_1, condition="dist_mi != 0")
      var_3 = find_outliers(table=var_2, column="fare_amt", action="drop")
      var_4 = aggregate(table=var_3, values={"fares": "sum(fare_amt)"}, by=["borough"])
      var_5 = sort(table=var_4, by=["fares"], descending=["fares"])
  - query: zones where nobody was picked up, names
    code: |
      var_1 = join(table="zones", other="trips", on=["zone_id"], other_on=["pu_zone"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(trip)")
      var_3 = select(table=var_2, columns=["zone_name"])
  - query: 'Card trips with a tip recorded: which cab has the best avg_tip?'
    code: |
      var_1 = drop_nulls(table="trips", columns=["tip_amt"])
      var_2 = filter_rows(table=var_1, condition="pay_type == 'card'")
      var_3 = aggregate(table=var_2, values={"avg_tip": "mean(tip_amt)"}, by=["cab"])
      var_4 = top_k(table=var_3, k=1, by="avg_tip")
  - query: Whole dollars of the fare, cents chopped off, in fare_whole
    code: |
      var_1 = compute(table="trips", name="fare_whole", expression="int(fare_amt)")
  - query: shared rides, 2+ passengers
    code: |
      var_1 = filter_rows(table="trips", condition="pax >= 2")
  - query: Fares above the median fare
    code: |
      var_1 = filter_rows(table="trips", condition="fare_amt > median(fare_amt)")
  - query: I need trip, cab and how it was paid, with pay_type renamed to payment
    code: |
      var_1 = select(table="trips", columns=["trip", "cab", "pay_type"])
      var_2 = rename(table=var_1, names={"pay_type": "payment"})

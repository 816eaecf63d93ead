tables:
  members: |
    memberNo,fullName,tier,monthlyFee,homeClub
    21,Zed Amari,gold,£55,Riverside
    22,Flo Hart,Silver,£35,Riverside
    23,Gus Lam,GOLD,£55,Uptown
    24,Ida Noor,silver,£35,Uptown
  checkins: |
    memberNo,when,activity,mins
    21,2025-01-06,Spin,45
    22,2025-01-06,Yoga,60
    21,2025-01-06,Spin,45
    21,2025-02-03,Yoga,60
    23,2025-02-11,,95
    22,2025-02-17,Yoga,60
requests:
  - query: Who pays but never turns up? Name and fee, and put the names in order.
    code: |
      var_1 = join(table="members", other="checkins", on=["memberNo"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(when)")
      var_3 = select(table=var_2, columns=["fullName", "monthlyFee"])
      var_4 = sort(table=var_3, by=["fullName"])
  - query: The scanner double-logs. With that fixed, how many visits has each person made, by name?
    code: |
      var_1 = deduplicate(table="checkins")
      var_2 = join(table=var_1, other="members", on=["memberNo"])
      var_3 = count(table=var_2, by=["fullName"], name="visits")
  - query: What comes in monthly from each tier? Tiers are typed every which way, so title-case them. Call it income.
    code: |
      var_1 = standardize_text(table="members", columns=["tier"], case="title")
      var_2 = aggregate(table=var_1, values={"income": "sum(monthlyFee)"}, by=["tier"])
  - query: No class means "Open gym". Then total minutes for each class.
    code: |
      var_1 = impute(table="checkins", column="activity", value="Open gym")
      var_2 = aggregate(table=var_1, values={"minutes": "sum(mins)"}, by=["activity"])
  - query: 'active members per month: month, active (different people who checked in)'
    code: |
      var_1 = compute(table="checkins", name="month", expression="month(when)")
      var_2 = aggregate(table=var_1, values={"active": "count_distinct(memberNo)"}, by=["month"])
  - query: Names of the yoga-goers, each only once
    code: |
      var_1 = join(table="checkins", other="members", on=["memberNo"])
      var_2 = filter_rows(table=var_1, condition="activity == 'Yoga'")
      var_3 = select(table=var_2, columns=["fullName"])
      var_4 = deduplicate(table=var_3)
  - query: Club usage, exact duplicate check-ins removed.
    schema:
      homeClub:
        requirements:
          - distinct
      visits: check-ins by its members
      hours: minutes over 60
    code: |
      var_1 = deduplicate(table="checkins")
      var_2 = join(table=var_1, other="members", on=["memberNo"])
      var_3 = aggregate(table=var_2, values={"visits": "count()", "hours": "sum(mins) / 60"}, by=["homeClub"])
  - query: When we last saw each member, including those who have never come.
    schema:
      fullName:
        requirements:
          - distinct
      lastVisit: most recent check-in, blank if none
    code: |
      var_1 = join(table="members", other="checkins", on=["memberNo"], how="left")
      var_2 = aggregate(table=var_1, values={"lastVisit": "max(when)"}, by=["fullName"])
  - query: Members for the new CRM
    schema:
      id:
        description: member number
        requirements:
          - distinct
      firstName: ''
      lastName: ''
      fee: monthly fee without the currency sign
    code: |
      var_1 = split_column(table="members", column="fullName", separator=" ", into=["firstName", "lastName"])
      var_2 = cast(table=var_1, column="monthlyFee", to="float")
      var_3 = rename(table=var_2, names={"memberNo": "id", "monthlyFee": "fee"})
  - query: Remove double scans and blank classes, look up the member, keep Riverside, count sessions per name, and show the keenest one.
    code: |
      var_1 = deduplicate(table="checkins")
      var_2 = drop_nulls(table=var_1, columns=["activity"])
      var_3 = join(table=var_2, other="members", on=["memberNo"])
      var_4 = filter_rows(table=var_3, condition="homeClub == 'Riverside'")
      var_5 = count(table=var_4, by=["fullName"], name="sessions")
      var_6 = top_k(table=var_5, k=1, by="sessions")
  - query: workouts of an hour or longer
    code: |
      var_1 = filter_rows(table="checkins", condition="mins >= 60")
  - query: workouts longer than an hour
    code: |
      var_1 = filter_rows(table="checkins", condition="mins > 60")
  - query: how much does each member pay a year? name and yearly
    code: |
      var_1 = compute(table="members", name="yearly", expression="monthlyFee * 12")
      var_2 = select(table=var_1, columns=["fullName", "yearly"])
  - query: Which club has fewer check-ins? Show it with its n.
    code: |
      var_1 = join(table="checkins", other="members", on=["memberNo"])
      var_2 = count(table=var_1, by=["homeClub"], name="n")
      var_3 = top_k(table=var_2, k=1, by="n", smallest=True)
  - query: avgMins per member number, only where that is above 55
    code: |
      var_1 = aggregate(table="checkins", values={"avgMins": "mean(mins)"}, by=["memberNo"])
      var_2 = filter_rows(table=var_1, condition="avgMins > 55")
  - query: January check-ins with the member's details
    code: |
      var_1 = join(table="checkins", other="members", on=["memberNo"])
      var_2 = filter_rows(table=var_1, condition="month(when) == 1")
  - query: Minutes by name and month as a wide table, months as the headers
    code: |
      var_1 = join(table="checkins", other="members", on=["memberNo"])
      var_2 = compute(table=var_1, name="month", expression="month(when)")
      var_3 = pivot(table=var_2, names="month", values="mins", by=["fullName"], combine="sum")
  - query: gold members, any spelling of the case
    code: |
      var_1 = filter_rows(table="members", condition="lower(tier) == 'gold'")
  - query: What's the avgVisits per member, among those that came at all?
    code: |
      var_1 = count(table="checkins", by=["memberNo"], name="visits")
      var_2 = aggregate(table=var_1, values={"avgVisits": "mean(visits)"})
  - query: rename when to date, then latest first
    code: |
      var_1 = rename(table="checkins", names={"when": "date"})
      var_2 = sort(table=var_1, by=["date"], descending=["date"])

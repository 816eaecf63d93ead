tables:
  subscriptions: |
    account_id,plan_code,seats,started,cancelled_at,discount
    a1,pro,12,2023-02-01,,10%
    a2,free,3,2023-06-15,2023-09-01,
    a3,ent,240,2022-11-20,,25%
    a4,pro,8,2024-01-10,2024-05-30,0%
    a5,pro,30,2024-03-03,,
  plans: |
    code,plan_name,seat_price
    free,Starter,0
    pro,Professional,15
    ent,Enterprise,32
    edu,Education,6
  accounts: |
    id,company,industry,csm
    a1,Kelp Labs,biotech,Noor
    a2,Tiny Oven,food,
    a3,Railworks,transport,Noor
    a4,Fable Inc,media,Sven
    a5,Genomix,biotech,Sven
requests:
  - query: active subscriptions, the ones never cancelled
    code: |
      var_1 = filter_rows(table="subscriptions", condition="is_blank(cancelled_at)")
  - query: churned subscriptions
    code: |
      var_1 = filter_rows(table="subscriptions", condition="not is_blank(cancelled_at)")
  - query: 'mrr by plan name for live subs: seats times the seat price, before discounts'
    code: |
      var_1 = join(table="subscriptions", other="plans", on=["plan_code"], other_on=["code"])
      var_2 = filter_rows(table=var_1, condition="is_blank(cancelled_at)")
      var_3 = aggregate(table=var_2, values={"mrr": "sum(seats * seat_price)"}, by=["plan_name"])
  - query: 'For each company the net monthly bill: seats x price less the discount percentage (none if blank). company, net.'
    code: |
      var_1 = join(table="subscriptions", other="plans", on=["plan_code"], other_on=["code"])
      var_2 = join(table=var_1, other="accounts", on=["account_id"], other_on=["id"])
      var_3 = compute(table=var_2, name="net", expression="seats * seat_price * (1 - fill(number(discount), 0) / 100)")
      var_4 = select(table=var_3, columns=["company", "net"])
  - query: How many seats does each industry have? total_seats
    code: |
      var_1 = join(table="subscriptions", other="accounts", on=["account_id"], other_on=["id"])
      var_2 = aggregate(table=var_1, values={"total_seats": "sum(seats)"}, by=["industry"])
  - query: how long did the cancelled ones last on average, avg_days
    code: |
      var_1 = drop_nulls(table="subscriptions", columns=["cancelled_at"])
      var_2 = aggregate(table=var_1, values={"avg_days": "mean(cancelled_at - started)"})
  - query: Signup cohorts
    schema:
      cohort:
        description: year the subscription started
        requirements:
          - distinct
      accounts: how many started
      churned: how many have a cancellation date
    code: |
      var_1 = compute(table="subscriptions", name="cohort", expression="year(started)")
      var_2 = aggregate(table=var_1, values={"accounts": "count()", "churned": "count(cancelled_at)"}, by=["cohort"])
  - query: Book of business for each success manager. Accounts without one are left out.
    schema:
      csm:
        requirements:
          - distinct
          - non-null
      companies: their company names, comma separated
    code: |
      var_1 = drop_nulls(table="accounts", columns=["csm"])
      var_2 = aggregate(table=var_1, values={"companies": "list(company)"}, by=["csm"])
  - query: Customer directory
    schema:
      company:
        requirements:
          - distinct
      plan_name: name of its plan
      seats: ''
    code: |
      var_1 = join(table="subscriptions", other="plans", on=["plan_code"], other_on=["code"])
      var_2 = join(table=var_1, other="accounts", on=["account_id"], other_on=["id"])
  - query: Turn the discount into a plain number, with 0 where it's empty
    code: |
      var_1 = cast(table="subscriptions", column="discount", to="float")
      var_2 = impute(table=var_1, column="discount", value=0)
  - query: What plan names have no subscribers?
    code: |
      var_1 = join(table="plans", other="subscriptions", on=["code"], other_on=["plan_code"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(account_id)")
      var_3 = select(table=var_2, columns=["plan_name"])
  - query: industries with over 35 seats in all (seats)
    code: |
      var_1 = join(table="subscriptions", other="accounts", on=["account_id"], other_on=["id"])
      var_2 = aggregate(table=var_1, values={"seats": "sum(seats)"}, by=["industry"])
      var_3 = filter_rows(table=var_2, condition="seats > 35")
  - query: 'segment: "large" for 100+ seats, "medium" for 10+, else "small"'
    code: |
      var_1 = compute(table="subscriptions", name="segment", expression="'large' if seats >= 100 else 'medium' if seats >= 10 else 'small'")
  - query: Our two biggest customers by seats. Company name and seats.
    code: |
      var_1 = join(table="subscriptions", other="accounts", on=["account_id"], other_on=["id"])
      var_2 = top_k(table=var_1, k=2, by="seats")
      var_3 = select(table=var_2, columns=["company", "seats"])
  - query: Join subscriptions with plans and accounts, keep the uncancelled, add value = seats * seat_price, sum it per csm as book, highest first.
    code: |
      var_1 = join(table="subscriptions", other="plans", on=["plan_code"], other_on=["code"])
      var_2 = join(table=var_1, other="accounts", on=["account_id"], other_on=["id"])
      var_3 = filter_rows(table=var_2, condition="is_blank(cancelled_at)")
      var_4 = compute(table=var_3, name="value", expression="seats * seat_price")
      var_5 = aggregate(table=var_4, values={"book": "sum(value)"}, by=["csm"])
      var_6 = sort(table=var_5, by=["book"], descending=["book"])
  - query: Live subscriptions per plan name as live, most first
    code: |
      var_1 = join(table="subscriptions", other="plans", on=["plan_code"], other_on=["code"])
      var_2 = filter_rows(table=var_1, condition="is_blank(cancelled_at)")
      var_3 = count(table=var_2, by=["plan_name"], name="live")
      var_4 = sort(table=var_3, by=["live"], descending=["live"])
  - query: On which day of the month does each one renew? It's the start day. Add billing_day.
    code: |
      var_1 = compute(table="subscriptions", name="billing_day", expression="day(started)")
  - query: plan codes in upper case on the subscriptions
    code: |
      var_1 = standardize_text(table="subscriptions", columns=["plan_code"], case="upper")
  - query: Mark accounts that have no csm as "unassigned" and count accounts per csm
    code: |
      var_1 = impute(table="accounts", column="csm", value="unassigned")
      var_2 = count(table=var_1, by=["csm"])
  - query: Which companies left us in 2024? Company and csm.
    code: |
      var_1 = join(table="subscriptions", other="accounts", on=["account_id"], other_on=["id"])
      var_2 = filter_rows(table=var_1, condition="year(cancelled_at) == 2024")
      var_3 = select(table=var_2, columns=["company", "csm"])

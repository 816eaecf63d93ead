tables:
  work_orders: |
    wo,building/unit,trade,raised,done,quote,invoice,contractor
    71,Ash/1A,plumbing,2025-01-06,2025-01-07,120,120,DripFix
    72,Ash/3C,electrical,2025-01-20,2025-02-10,300,465,Sparks Ltd
    73,Birch/2B,plumbing,2025-02-02,,90,,dripfix
    74,Birch/2B,roofing,2025-02-14,2025-03-30,2400,2250,TopTile
    75,Ash/1A,plumbing,2025-03-01,2025-03-02,,85,DRIPFIX
requests:
  - query: building and unit need to be separate columns
    code: |
      var_1 = split_column(table="work_orders", column="building/unit", separator="/", into=["building", "unit"])
  - query: How much were we invoiced per building? It's the part before the slash. Columns building, invoiced.
    code: |
      var_1 = compute(table="work_orders", name="building", expression="split(`building/unit`, '/', 0)")
      var_2 = aggregate(table=var_1, values={"invoiced": "sum(invoice)"}, by=["building"])
  - query: jobs that came in over quote, with the overrun
    code: |
      var_1 = filter_rows(table="work_orders", condition="invoice > quote")
      var_2 = compute(table=var_1, name="overrun", expression="invoice - quote")
  - query: contractor on our most expensive invoice, with the amount
    code: |
      var_1 = top_k(table="work_orders", k=1, by="invoice")
      var_2 = select(table=var_1, columns=["contractor", "invoice"])
  - query: Contractor names vary in case. Uppercase them and count the jobs for each.
    code: |
      var_1 = standardize_text(table="work_orders", columns=["contractor"], case="upper")
      var_2 = count(table=var_1, by=["contractor"], name="jobs")
  - query: 'cost: the invoice if there is one, otherwise the quote'
    code: |
      var_1 = compute(table="work_orders", name="cost", expression="fill(invoice, quote)")
  - query: Split out building and unit, keep Ash, and total the spend invoiced per unit
    code: |
      var_1 = split_column(table="work_orders", column="building/unit", separator="/", into=["building", "unit"])
      var_2 = filter_rows(table=var_1, condition="building == 'Ash'")
      var_3 = aggregate(table=var_2, values={"spend": "sum(invoice)"}, by=["unit"])
  - query: Which trade is slowest on average? Include avg_days from raised to done.
    code: |
      var_1 = aggregate(table="work_orders", values={"avg_days": "mean(done - raised)"}, by=["trade"])
      var_2 = top_k(table=var_1, k=1, by="avg_days")
  - query: Service levels for finished jobs.
    schema:
      wo:
        requirements:
          - distinct
      days: from raised to done
      sla: '"met" within 7 days, otherwise "missed"'
    code: |
      var_1 = drop_nulls(table="work_orders", columns=["done"])
      var_2 = compute(table=var_1, name="days", expression="done - raised")
      var_3 = compute(table=var_2, name="sla", expression="'met' if days <= 7 else 'missed'")
  - query: Spend by trade, largest first
    schema:
      trade:
        requirements:
          - distinct
      quoted: sum of quotes
      billed: sum of invoices
    code: |
      var_1 = aggregate(table="work_orders", values={"quoted": "sum(quote)", "billed": "sum(invoice)"}, by=["trade"])
      var_2 = sort(table=var_1, by=["billed"], descending=["billed"])
  - query: Flats with repeat call-outs for the same trade; count as calls
    code: |
      var_1 = count(table="work_orders", by=["building/unit", "trade"], name="calls")
      var_2 = filter_rows(table=var_1, condition="calls > 1")
  - query: keep only rows that have both a quote and an invoice
    code: |
      var_1 = drop_nulls(table="work_orders", columns=["quote", "invoice"])
  - query: rows missing either the quote or the invoice
    code: |
      var_1 = filter_rows(table="work_orders", condition="is_blank(quote) or is_blank(invoice)")
  - query: plumbing raised in February
    code: |
      var_1 = filter_rows(table="work_orders", condition="trade == 'plumbing' and month(raised) == 2")
  - query: Prefix the work order numbers with WO-
    code: |
      var_1 = compute(table="work_orders", name="wo", expression="f'WO-{wo}'")
  - query: invoice totals with months raised as rows and trades as columns
    code: |
      var_1 = compute(table="work_orders", name="month", expression="month(raised)")
      var_2 = pivot(table=var_1, names="trade", values="invoice", by=["month"], combine="sum")
  - query: Keep wo, and turn quote and invoice into rows under kind and amount, no empty amounts
    code: |
      var_1 = select(table="work_orders", columns=["wo", "quote", "invoice"])
      var_2 = stack(table=var_1, keep=["wo"], name="kind", value="amount")
      var_3 = drop_nulls(table=var_2, columns=["amount"])
  - query: Title-case the contractors, keep finished jobs, and rank them by mean turnaround in days, quickest first
    code: |
      var_1 = standardize_text(table="work_orders", columns=["contractor"], case="title")
      var_2 = drop_nulls(table=var_1, columns=["done"])
      var_3 = aggregate(table=var_2, values={"turnaround": "mean(done - raised)"}, by=["contractor"])
      var_4 = sort(table=var_3, by=["turnaround"])
  - query: Proper-case both the trade and the contractor
    code: |
      var_1 = standardize_text(table="work_orders", columns=["trade", "contractor"], case="title")
  - query: Which trades do we use?
    code: |
      var_1 = select(table="work_orders", columns=["trade"])
      var_2 = deduplicate(table=var_1)

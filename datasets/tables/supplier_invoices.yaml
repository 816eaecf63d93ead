tables:
  payments: |
    Pay Ref,Invoice,Paid,Paid On
    P1,I-1,600,2025-02-10
    P2,I-1,400,2025-02-25
    P3,I-3,3000,2025-02-20
    P4,I-9,50,2025-03-01
  invoices: |
    Inv No,Vendor,Inv Date,Due,Net,VAT %,Cost Ctr
    I-1,Paperco ,15.01.2025,14.02.2025,"€1,000.00",19,ADM
    I-2,PAPERCO,20.01.2025,19.02.2025,€240.00,19,ADM
    I-3,Cloudnine,31.01.2025,28.02.2025,"€3,600.00",0,IT
    I-3,Cloudnine,31.01.2025,28.02.2025,"€3,600.00",0,IT
    I-4,beanhouse,18.02.2025,20.03.2025,€85.50,7,
requests:
  - query: 'Invoices with no payment at all: number, vendor, net'
    code: |
      var_1 = join(table="invoices", other="payments", on=["Inv No"], other_on=["Invoice"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(`Pay Ref`)")
      var_3 = select(table=var_2, columns=["Inv No", "Vendor", "Net"])
  - query: 'Payments that match no invoice: reference and amount'
    code: |
      var_1 = join(table="payments", other="invoices", on=["Invoice"], other_on=["Inv No"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Vendor)")
      var_3 = select(table=var_2, columns=["Pay Ref", "Paid"])
  - query: Gross including VAT, to the cent
    code: |
      var_1 = compute(table="invoices", name="Gross", expression="round(Net * (1 + `VAT %` / 100), 2)")
  - query: Spend per vendor. One invoice is in there twice and the vendor names need trimming and title case.
    code: |
      var_1 = deduplicate(table="invoices")
      var_2 = standardize_text(table=var_1, columns=["Vendor"], case="title")
      var_3 = aggregate(table=var_2, values={"Spend": "sum(Net)"}, by=["Vendor"])
  - query: What's still owed? Dedupe the invoices, total the payments per invoice, and show Inv No with Open = net minus paid (nothing paid is 0), where that's above zero.
    code: |
      var_1 = deduplicate(table="invoices")
      var_2 = aggregate(table="payments", values={"Paid": "sum(Paid)"}, by=["Invoice"])
      var_3 = join(table=var_1, other=var_2, on=["Inv No"], other_on=["Invoice"], how="left")
      var_4 = compute(table=var_3, name="Open", expression="Net - fill(Paid, 0)")
      var_5 = filter_rows(table=var_4, condition="Open > 0")
      var_6 = select(table=var_5, columns=["Inv No", "Open"])
  - query: Which payments were made after the due date? Pay Ref and Days Late.
    code: |
      var_1 = join(table="payments", other="invoices", on=["Invoice"], other_on=["Inv No"])
      var_2 = filter_rows(table=var_1, condition="`Paid On` > Due")
      var_3 = compute(table=var_2, name="Days Late", expression="`Paid On` - Due")
      var_4 = select(table=var_3, columns=["Pay Ref", "Days Late"])
  - query: put both invoice dates into yyyy-mm-dd
    code: |
      var_1 = standardize_dates(table="invoices", column="Inv Date")
      var_2 = standardize_dates(table=var_1, column="Due")
  - query: Clean invoice ledger with no repeated invoice.
    schema:
      Inv No:
        requirements:
          - distinct
          - non-null
      Vendor: trimmed, upper case
      Due: ISO date
      Net: numeric
    code: |
      var_1 = deduplicate(table="invoices", columns=["Inv No"])
      var_2 = standardize_text(table=var_1, columns=["Vendor"], case="upper")
      var_3 = standardize_dates(table=var_2, column="Due")
      var_4 = cast(table=var_3, column="Net", to="float")
  - query: VAT return, duplicates removed
    schema:
      VAT %:
        description: the rate
        requirements:
          - distinct
      Base: net total
      Tax: net times the rate over 100, summed
    code: |
      var_1 = deduplicate(table="invoices")
      var_2 = aggregate(table=var_1, values={"Base": "sum(Net)", "Tax": "sum(Net * `VAT %` / 100)"}, by=["VAT %"])
  - query: Cash out by month
    schema:
      Month:
        description: like 2025-02
        requirements:
          - distinct
      Out: total paid
    code: |
      var_1 = compute(table="payments", name="Month", expression="date(`Paid On`, '%Y-%m')")
      var_2 = aggregate(table=var_1, values={"Out": "sum(Paid)"}, by=["Month"])
  - query: Invoices paid in instalments, with the number of Parts
    code: |
      var_1 = count(table="payments", by=["Invoice"], name="Parts")
      var_2 = filter_rows(table=var_1, condition="Parts > 1")
  - query: payment Terms in days for each invoice
    code: |
      var_1 = compute(table="invoices", name="Terms", expression="Due - `Inv Date`")
  - query: what falls due before March 2025, soonest first
    code: |
      var_1 = filter_rows(table="invoices", condition="Due < '2025-03-01'")
      var_2 = sort(table=var_1, by=["Due"])
  - query: Book uncoded invoices to cost centre MISC and total Net by cost centre
    code: |
      var_1 = impute(table="invoices", column="Cost Ctr", value="MISC")
      var_2 = aggregate(table=var_1, values={"Net": "sum(Net)"}, by=["Cost Ctr"])
  - query: zero-rated invoices
    code: |
      var_1 = filter_rows(table="invoices", condition="`VAT %` == 0")
  - query: Everything from paperco, ignoring case and stray spaces
    code: |
      var_1 = filter_rows(table="invoices", condition="lower(strip(Vendor)) == 'paperco'")
  - query: Drop the duplicate, then the two largest invoices with only number and amount
    code: |
      var_1 = deduplicate(table="invoices")
      var_2 = top_k(table=var_1, k=2, by="Net")
      var_3 = select(table=var_2, columns=["Inv No", "Net"])
  - query: Last payment row for each invoice
    code: |
      var_1 = deduplicate(table="payments", columns=["Invoice"], keep="last")
  - query: how many distinct invoices are there, N
    code: |
      var_1 = aggregate(table="invoices", values={"N": "count_distinct(`Inv No`)"})
  - query: Line up invoices and payments, keeping unmatched rows from both
    code: |
      var_1 = join(table="invoices", other="payments", on=["Inv No"], other_on=["Invoice"], how="outer")

tables:
  donors: |
    Donor ID,Donor Name,State,Kind
    D1,Rosa Webb,OR,Individual
    D2,Finch Trust,WA,Foundation
    D3,Al Dorsey,OR,Individual
    D4,Mina Shah,CA,Individual
  gifts_2023: |
    Donor ID,Gift Date,Gift Amt,Appeal
    D1,2023-03-14,$50.00,Spring
    D2,2023-11-28,"$1,000.00",Winter
    D3,2023-12-05,$25.00,Winter
    D1,2023-12-20,$75.00,Winter
  gifts_2024: |
    Donor ID,Gift Date,Gift Amt,Appeal
    D1,2024-04-02,$60.00,Spring
    D4,2024-04-18,$500.00,Spring
    D2,2024-12-01,"$2,500.00",Winter
    D4,2024-12-09,$40.00,
requests:
  - query: both years of gifts in one table
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
  - query: How much has each donor given over the two years? Name and Lifetime, most generous first.
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
      var_2 = join(table=var_1, other="donors", on=["Donor ID"])
      var_3 = aggregate(table=var_2, values={"Lifetime": "sum(`Gift Amt`)"}, by=["Donor Name"])
      var_4 = sort(table=var_3, by=["Lifetime"], descending=["Lifetime"])
  - query: 'Lapsed donors: IDs that gave in 2023 but not in 2024, each once'
    code: |
      var_1 = select(table="gifts_2023", columns=["Donor ID"])
      var_2 = deduplicate(table=var_1)
      var_3 = join(table=var_2, other="gifts_2024", on=["Donor ID"], how="left")
      var_4 = filter_rows(table=var_3, condition="is_blank(`Gift Date`)")
      var_5 = select(table=var_4, columns=["Donor ID"])
  - query: What did each appeal raise in 2024? (Raised)
    code: |
      var_1 = aggregate(table="gifts_2024", values={"Raised": "sum(`Gift Amt`)"}, by=["Appeal"])
  - query: What did each appeal raise in 2023? (Raised)
    code: |
      var_1 = aggregate(table="gifts_2023", values={"Raised": "sum(`Gift Amt`)"}, by=["Appeal"])
  - query: Per donor ID, total for 2023 as Y23 next to total for 2024 as Y24; keep those who gave in only one of the years too.
    code: |
      var_1 = aggregate(table="gifts_2023", values={"Y23": "sum(`Gift Amt`)"}, by=["Donor ID"])
      var_2 = aggregate(table="gifts_2024", values={"Y24": "sum(`Gift Amt`)"}, by=["Donor ID"])
      var_3 = join(table=var_1, other=var_2, on=["Donor ID"], how="outer")
  - query: major gifts of 2024, $500 and up
    code: |
      var_1 = filter_rows(table="gifts_2024", condition="`Gift Amt` >= 500")
  - query: Giving by year, from both gift files.
    schema:
      Year:
        requirements:
          - distinct
      Gifts: number of gifts
      Donors: distinct donors
      Total: amount raised
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
      var_2 = compute(table=var_1, name="Year", expression="year(`Gift Date`)")
      var_3 = aggregate(table=var_2, values={"Gifts": "count()", "Donors": "count_distinct(`Donor ID`)", "Total": "sum(`Gift Amt`)"}, by=["Year"])
  - query: Thank-you letters for 2024 gifts.
    schema:
      Donor Name:
        requirements:
          - non-null
      Gift Amt: a plain number
      Gift Date: ''
    code: |
      var_1 = join(table="gifts_2024", other="donors", on=["Donor ID"])
      var_2 = cast(table=var_1, column="Gift Amt", to="float")
  - query: 2023 giving by state
    schema:
      State:
        requirements:
          - distinct
      Average Gift: mean amount
    code: |
      var_1 = join(table="gifts_2023", other="donors", on=["Donor ID"])
      var_2 = aggregate(table=var_1, values={"Average Gift": "mean(`Gift Amt`)"}, by=["State"])
  - query: 2024 gifts with no appeal should go under General
    code: |
      var_1 = impute(table="gifts_2024", column="Appeal", value="General")
  - query: The single largest gift in either year
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
      var_2 = top_k(table=var_1, k=1, by="Gift Amt")
  - query: Which state gave the least in 2024? With its Total.
    code: |
      var_1 = join(table="gifts_2024", other="donors", on=["Donor ID"])
      var_2 = aggregate(table=var_1, values={"Total": "sum(`Gift Amt`)"}, by=["State"])
      var_3 = top_k(table=var_2, k=1, by="Total", smallest=True)
  - query: Combine the two years, look up the donors, individuals only, sum as Given per name, top 2.
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
      var_2 = join(table=var_1, other="donors", on=["Donor ID"])
      var_3 = filter_rows(table=var_2, condition="Kind == 'Individual'")
      var_4 = aggregate(table=var_3, values={"Given": "sum(`Gift Amt`)"}, by=["Donor Name"])
      var_5 = top_k(table=var_4, k=2, by="Given")
  - query: December gifts from both files
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
      var_2 = filter_rows(table=var_1, condition="month(`Gift Date`) == 12")
  - query: Every donor ID that gave in either year, listed once
    code: |
      var_1 = select(table="gifts_2023", columns=["Donor ID"])
      var_2 = select(table="gifts_2024", columns=["Donor ID"])
      var_3 = union(table=var_1, other=var_2)
  - query: When did each donor ID first and last give, over both years? First Gift, Last Gift.
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
      var_2 = aggregate(table=var_1, values={"First Gift": "min(`Gift Date`)", "Last Gift": "max(`Gift Date`)"}, by=["Donor ID"])
  - query: 'Both years together, gifts with an appeal only: appeals down, years across, amounts summed'
    code: |
      var_1 = append(table="gifts_2023", other="gifts_2024")
      var_2 = drop_nulls(table=var_1, columns=["Appeal"])
      var_3 = compute(table=var_2, name="year", expression="year(`Gift Date`)")
      var_4 = pivot(table=var_3, names="year", values="Gift Amt", by=["Appeal"], combine="sum")
  - query: Names of donors new in 2024, who gave then but not in 2023
    code: |
      var_1 = select(table="gifts_2024", columns=["Donor ID"])
      var_2 = deduplicate(table=var_1)
      var_3 = join(table=var_2, other="gifts_2023", on=["Donor ID"], how="left")
      var_4 = filter_rows(table=var_3, condition="is_blank(`Gift Date`)")
      var_5 = join(table=var_4, other="donors", on=["Donor ID"])
      var_6 = select(table=var_5, columns=["Donor Name"])
  - query: Attach donor details to last year's file, the 2023 one
    code: |
      var_1 = join(table="gifts_2023", other="donors", on=["Donor ID"])

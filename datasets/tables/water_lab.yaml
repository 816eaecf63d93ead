tables:
  limits: |
    Substance,Limit,Method
    Nitrate,50,IC
    Lead,0.01,ICP-MS
    Zinc,3,ICP-MS
    Copper,2,ICP-MS
  samples: |
    Sample ID,Site,Taken,Analyte,Result (mg/L),QC
    W-24-001,Weir,2024-04-03,Nitrate,12.4,pass
    W-24-001,Weir,2024-04-03,Lead,<0.01,pass
    W-24-002,Outfall,2024-04-03,Nitrate,61.0,pass
    W-24-002,Outfall,2024-04-03,Lead,0.04,fail
    W-24-003,Weir,2024-07-11,Nitrate,9.8,pass
    W-24-003,Weir,2024-07-11,Zinc,ND,pass
requests:
  - query: One line per sample with the analytes as columns
    code: |
      var_1 = pivot(table="samples", names="Analyte", values="Result (mg/L)", by=["Sample ID"])
  - query: Which results are not plain numbers?
    code: |
      var_1 = filter_rows(table="samples", condition="not is_number(`Result (mg/L)`)")
  - query: Coerce results to numeric, non-detects and the like go blank
    code: |
      var_1 = cast(table="samples", column="Result (mg/L)", to="float", blank_invalid=True)
  - query: 'Exceedances: numeric results above the limit for that substance. Site, analyte, result, limit.'
    code: |
      var_1 = join(table="samples", other="limits", on=["Analyte"], other_on=["Substance"])
      var_2 = filter_rows(table=var_1, condition="is_number(`Result (mg/L)`)")
      var_3 = filter_rows(table=var_2, condition="`Result (mg/L)` > Limit")
      var_4 = select(table=var_3, columns=["Site", "Analyte", "Result (mg/L)", "Limit"])
  - query: Replace ND with 0 and <0.01 with 0.005
    code: |
      var_1 = replace_values(table="samples", column="Result (mg/L)", values={"ND": 0, "<0.01": 0.005})
  - query: mean nitrate at each site, Mean NO3
    code: |
      var_1 = filter_rows(table="samples", condition="Analyte == 'Nitrate'")
      var_2 = aggregate(table=var_1, values={"Mean NO3": "mean(`Result (mg/L)`)"}, by=["Site"])
  - query: discard QC failures
    code: |
      var_1 = filter_rows(table="samples", condition="QC != 'fail'")
  - query: How many Samples were taken at each site? A sample spans several rows.
    code: |
      var_1 = aggregate(table="samples", values={"Samples": "count_distinct(`Sample ID`)"}, by=["Site"])
  - query: How many Tests were run at each site? Each row is one.
    code: |
      var_1 = count(table="samples", by=["Site"], name="Tests")
  - query: Workload by lab method
    schema:
      Method:
        requirements:
          - distinct
      Tests: number of results
      Failed: results whose QC is fail
    code: |
      var_1 = join(table="samples", other="limits", on=["Analyte"], other_on=["Substance"])
      var_2 = aggregate(table=var_1, values={"Tests": "count()", "Failed": "count(QC == 'fail')"}, by=["Method"])
  - query: Sample log, a row for each sample.
    schema:
      Sample ID:
        requirements:
          - distinct
      Site: ''
      Taken: date of sampling
    code: |
      var_1 = deduplicate(table="samples", columns=["Sample ID"])
  - query: Seq is the last three characters of the sample ID
    code: |
      var_1 = compute(table="samples", name="Seq", expression="`Sample ID`[-3:]")
  - query: Flag results that aren't numeric, don't remove them
    code: |
      var_1 = find_bad_values(table="samples", column="Result (mg/L)", valid="is_number(`Result (mg/L)`)")
  - query: Substances with a limit that we never tested for (name only)
    code: |
      var_1 = join(table="limits", other="samples", on=["Substance"], other_on=["Analyte"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(`Sample ID`)")
      var_3 = select(table=var_2, columns=["Substance"])
  - query: IDs of samples that had anything run on ICP-MS, once each
    code: |
      var_1 = join(table="samples", other="limits", on=["Analyte"], other_on=["Substance"])
      var_2 = filter_rows(table=var_1, condition="Method == 'ICP-MS'")
      var_3 = select(table=var_2, columns=["Sample ID"])
      var_4 = deduplicate(table=var_3)
  - query: For numeric results, add Pct of the limit and sort from the worst
    code: |
      var_1 = join(table="samples", other="limits", on=["Analyte"], other_on=["Substance"])
      var_2 = filter_rows(table=var_1, condition="is_number(`Result (mg/L)`)")
      var_3 = compute(table=var_2, name="Pct", expression="`Result (mg/L)` / Limit * 100")
      var_4 = sort(table=var_3, by=["Pct"], descending=["Pct"])
  - query: where and when was nitrate highest?
    code: |
      var_1 = filter_rows(table="samples", condition="Analyte == 'Nitrate'")
      var_2 = top_k(table=var_1, k=1, by="Result (mg/L)")
      var_3 = select(table=var_2, columns=["Site", "Taken"])
  - query: Passed QC only; make results numeric with junk blanked, drop the blanks, add Quarter, and give the Max per analyte and quarter.
    code: |
      var_1 = filter_rows(table="samples", condition="QC == 'pass'")
      var_2 = cast(table=var_1, column="Result (mg/L)", to="float", blank_invalid=True)
      var_3 = drop_nulls(table=var_2, columns=["Result (mg/L)"])
      var_4 = compute(table=var_3, name="Quarter", expression="quarter(Taken)")
      var_5 = aggregate(table=var_4, values={"Max": "max(`Result (mg/L)`)"}, by=["Analyte", "Quarter"])
  - query: shorten the result header to Result
    code: |
      var_1 = rename(table="samples", names={"Result (mg/L)": "Result"})
  - query: Add the limit and method to each result
    code: |
      var_1 = join(table="samples", other="limits", on=["Analyte"], other_on=["Substance"])

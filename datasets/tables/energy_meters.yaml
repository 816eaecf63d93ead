tables:
  tariffs: |
    Tariff,Day p/kWh,Night p/kWh,Supplier
    ECO7,31,14,Voltio
    STD,27,27,Voltio
    EV,29,8,Brightly
    FIX,25,25,Brightly
  usage: |
    MPAN,Read Month,Day kWh,Night kWh,Tariff,Est?
    M-01,2024-01-31,310,120,ECO7,A
    M-01,2024-02-29,285,110,ECO7,E
    M-02,2024-01-31,540,,STD,A
    M-02,2024-02-29,-5,,STD,A
    M-03,2024-01-31,190,260,EV,E
requests:
  - query: Total kWh on each reading, day plus night; no night figure counts as nothing
    code: |
      var_1 = compute(table="usage", name="Total kWh", expression="`Day kWh` + fill(`Night kWh`, 0)")
  - query: What did daytime use cost per meter, in pounds? The rates are in pence. Day Cost.
    code: |
      var_1 = join(table="usage", other="tariffs", on=["Tariff"])
      var_2 = aggregate(table=var_1, values={"Day Cost": "sum(`Day kWh` * `Day p/kWh`) / 100"}, by=["MPAN"])
  - query: estimated reads (E) only
    code: |
      var_1 = filter_rows(table="usage", condition="`Est?` == 'E'")
  - query: A means Actual and E means Estimated, write them out
    code: |
      var_1 = replace_values(table="usage", column="Est?", values={"A": "Actual", "E": "Estimated"})
  - query: Negative daytime readings are errors. Delete them.
    code: |
      var_1 = filter_rows(table="usage", condition="`Day kWh` >= 0")
  - query: meters using more at night than by day
    code: |
      var_1 = filter_rows(table="usage", condition="`Night kWh` > `Day kWh`")
  - query: Daytime usage with a column for every reading date and a row per meter
    code: |
      var_1 = pivot(table="usage", names="Read Month", values="Day kWh", by=["MPAN"])
  - query: Stack the day and night columns into Band and kWh
    code: |
      var_1 = stack(table="usage", keep=["MPAN", "Read Month", "Tariff", "Est?"], name="Band", value="kWh")
  - query: Supplier overview
    schema:
      Supplier:
        requirements:
          - distinct
      Meters: distinct meters supplied
      Day Use: total daytime kWh
    code: |
      var_1 = join(table="usage", other="tariffs", on=["Tariff"])
      var_2 = aggregate(table=var_1, values={"Meters": "count_distinct(MPAN)", "Day Use": "sum(`Day kWh`)"}, by=["Supplier"])
  - query: The latest reading of each meter.
    schema:
      MPAN:
        requirements:
          - distinct
      Read Month: ''
      Day kWh: ''
    code: |
      var_1 = sort(table="usage", by=["Read Month"])
      var_2 = deduplicate(table=var_1, columns=["MPAN"], keep="last")
  - query: Night savings on each tariff
    schema:
      Tariff: ''
      Saving: day rate minus night rate
    code: |
      var_1 = compute(table="tariffs", name="Saving", expression="`Day p/kWh` - `Night p/kWh`")
  - query: cheapest tariff overnight
    code: |
      var_1 = top_k(table="tariffs", k=1, by="Night p/kWh", smallest=True)
  - query: How many Estimates (E) has each meter had?
    code: |
      var_1 = filter_rows(table="usage", condition="`Est?` == 'E'")
      var_2 = count(table=var_1, by=["MPAN"], name="Estimates")
  - query: tariffs nobody is on, tariff and supplier
    code: |
      var_1 = join(table="tariffs", other="usage", on=["Tariff"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(MPAN)")
      var_3 = select(table=var_2, columns=["Tariff", "Supplier"])
  - query: Show Read Month as e.g. January 2024
    code: |
      var_1 = standardize_dates(table="usage", column="Read Month", format="%B %Y")
  - query: Which meters are with Brightly? Only the MPAN.
    code: |
      var_1 = join(table="usage", other="tariffs", on=["Tariff"])
      var_2 = filter_rows(table=var_1, condition="Supplier == 'Brightly'")
      var_3 = select(table=var_2, columns=["MPAN"])
      var_4 = deduplicate(table=var_3)
  - query: set blank night usage to 0
    code: |
      var_1 = impute(table="usage", column="Night kWh", value=0)
  - query: Zero the blank nights, remove negative day readings, add kWh as day plus night, sum it by supplier, and show the bigger supplier
    code: |
      var_1 = join(table="usage", other="tariffs", on=["Tariff"])
      var_2 = impute(table=var_1, column="Night kWh", value=0)
      var_3 = filter_rows(table=var_2, condition="`Day kWh` >= 0")
      var_4 = compute(table=var_3, name="kWh", expression="`Day kWh` + `Night kWh`")
      var_5 = aggregate(table=var_4, values={"kWh": "sum(kWh)"}, by=["Supplier"])
      var_6 = top_k(table=var_5, k=1, by="kWh")
  - query: Transpose the tariffs once the supplier is dropped
    code: |
      var_1 = drop_columns(table="tariffs", columns=["Supplier"])
      var_2 = transpose(table=var_1)
  - query: 'Actual reads (A) that are above zero by day: mean daytime use per meter as Typical, rounded to whole numbers, largest first'
    code: |
      var_1 = filter_rows(table="usage", condition="`Est?` == 'A' and `Day kWh` > 0")
      var_2 = aggregate(table=var_1, values={"Typical": "round(mean(`Day kWh`))"}, by=["MPAN"])
      var_3 = sort(table=var_2, by=["Typical"], descending=["Typical"])

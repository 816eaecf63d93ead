tables:
  regions: |
    iso,region,landlocked
    KEN,Africa,no
    PER,Americas,no
    NPL,Asia,yes
    MLI,Africa,yes
  indicators: |
    Country Name,ISO3,Indicator,Y2000,Y2010,Y2020
    Kenya,KEN,population,31.0,41.5,52.0
    Kenya,KEN,gdp,12.7,45.4,100.7
    Peru,PER,population,26.7,29.2,33.3
    Peru,PER,gdp,51.7,147.5,201.4
    Nepal,NPL,population,24.6,27.2,29.3
    Nepal,NPL,gdp,,16.0,33.4
requests:
  - query: tidy format please, year and value
    code: |
      var_1 = stack(table="indicators", keep=["Country Name", "ISO3", "Indicator"], name="year", value="value")
  - query: Melt the year columns into year and value, and strip the Y so year is a number
    code: |
      var_1 = stack(table="indicators", keep=["Country Name", "ISO3", "Indicator"], name="year", value="value")
      var_2 = compute(table=var_1, name="year", expression="int(digits(year))")
  - query: For 2020 put population and gdp next to each other for each country name
    code: |
      var_1 = pivot(table="indicators", names="Indicator", values="Y2020", by=["Country Name"])
  - query: 2020 gdp divided by population as gdp_pc; a row per country name with both indicators as columns
    code: |
      var_1 = pivot(table="indicators", names="Indicator", values="Y2020", by=["Country Name"])
      var_2 = compute(table=var_1, name="gdp_pc", expression="gdp / population")
  - query: 'I want a panel: Country Name, year, and then a column for each indicator'
    code: |
      var_1 = stack(table="indicators", keep=["Country Name", "ISO3", "Indicator"], name="year", value="value")
      var_2 = pivot(table=var_1, names="Indicator", values="value", by=["Country Name", "year"])
  - query: just the gdp rows
    code: |
      var_1 = filter_rows(table="indicators", condition="Indicator == 'gdp'")
  - query: Whose population grew fastest from 2000 to 2020? Country and growth (the ratio of the two).
    code: |
      var_1 = filter_rows(table="indicators", condition="Indicator == 'population'")
      var_2 = compute(table=var_1, name="growth", expression="Y2020 / Y2000")
      var_3 = top_k(table=var_2, k=1, by="growth")
      var_4 = select(table=var_3, columns=["Country Name", "growth"])
  - query: Regional population in 2020
    schema:
      region:
        requirements:
          - distinct
      people: sum of the 2020 population values
    code: |
      var_1 = join(table="indicators", other="regions", on=["ISO3"], other_on=["iso"])
      var_2 = filter_rows(table=var_1, condition="Indicator == 'population'")
      var_3 = aggregate(table=var_2, values={"people": "sum(Y2020)"}, by=["region"])
  - query: Observations in long form, without missing ones.
    schema:
      ISO3: ''
      Indicator: ''
      period: name of the year column
      obs:
        description: the figure
        requirements:
          - non-null
    code: |
      var_1 = stack(table="indicators", keep=["Country Name", "ISO3", "Indicator"], name="period", value="obs")
      var_2 = drop_nulls(table=var_1, columns=["obs"])
  - query: names of the landlocked countries we have data for, once each
    code: |
      var_1 = join(table="indicators", other="regions", on=["ISO3"], other_on=["iso"])
      var_2 = filter_rows(table=var_1, condition="landlocked == 'yes'")
      var_3 = select(table=var_2, columns=["Country Name"])
      var_4 = deduplicate(table=var_3)
  - query: Remove the Y from the three year headers
    code: |
      var_1 = rename(table="indicators", names={"Y2000": "2000", "Y2010": "2010", "Y2020": "2020"})
  - query: country and 2020 population only, with the figure headed pop
    code: |
      var_1 = filter_rows(table="indicators", condition="Indicator == 'population'")
      var_2 = select(table=var_1, columns=["Country Name", "Y2020"])
      var_3 = rename(table=var_2, names={"Y2020": "pop"})
  - query: Melt to year and value, make year a number, keep 2010 onwards, spread the indicators per ISO3 and year, add per_head as gdp over population, and sort on it descending
    code: |
      var_1 = stack(table="indicators", keep=["Country Name", "ISO3", "Indicator"], name="year", value="value")
      var_2 = compute(table=var_1, name="year", expression="int(digits(year))")
      var_3 = filter_rows(table=var_2, condition="year >= 2010")
      var_4 = pivot(table=var_3, names="Indicator", values="value", by=["ISO3", "year"])
      var_5 = compute(table=var_4, name="per_head", expression="gdp / population")
      var_6 = sort(table=var_5, by=["per_head"], descending=["per_head"])
  - query: Which region has the largest GDP in 2020? region, total
    code: |
      var_1 = join(table="indicators", other="regions", on=["ISO3"], other_on=["iso"])
      var_2 = filter_rows(table=var_1, condition="Indicator == 'gdp'")
      var_3 = aggregate(table=var_2, values={"total": "sum(Y2020)"}, by=["region"])
      var_4 = top_k(table=var_3, k=1, by="total")
  - query: codes in regions for which there's no indicator data
    code: |
      var_1 = join(table="regions", other="indicators", on=["iso"], other_on=["ISO3"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Indicator)")
      var_3 = select(table=var_2, columns=["iso"])
  - query: make landlocked boolean
    code: |
      var_1 = cast(table="regions", column="landlocked", to="bool")
  - query: Make a series_key such as KEN.gdp
    code: |
      var_1 = concatenate(table="indicators", columns=["ISO3", "Indicator"], name="series_key", separator=".")
  - query: Sort by indicator, and then the 2020 figure from largest down
    code: |
      var_1 = sort(table="indicators", by=["Indicator", "Y2020"], descending=["Y2020"])
  - query: Population only, without the code and indicator columns, flipped so countries are the headers
    code: |
      var_1 = filter_rows(table="indicators", condition="Indicator == 'population'")
      var_2 = drop_columns(table=var_1, columns=["ISO3", "Indicator"])
      var_3 = transpose(table=var_2)
  - query: 'Annual growth rate over the ten years to 2020 as cagr: (2020/2010)^0.1 - 1'
    code: |
      var_1 = compute(table="indicators", name="cagr", expression="(Y2020 / Y2010) ** 0.1 - 1")

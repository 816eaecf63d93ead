tables:
  readings: |
    stn,obs_date,tmax_c,tmin_c,rain_mm,wind_kph
    ABR,2023-07-01,21.4,11.0,0,14
    ,2023-07-02,23.1,12.2,4.2,18
    ,2023-08-03,19.8,,12.5,140
    KLD,2023-07-01,26.0,14.8,-999,16
    ,2023-07-02,27.5,15.1,0,12
    ,2023-08-03,22.2,9.9,7.1,19
requests:
  - query: The station is only on the first line of each block. Repeat it down.
    code: |
      var_1 = forward_fill(table="readings", columns=["stn"])
  - query: Fill the station code down, then give me the hottest it got at each one as peak_c.
    code: |
      var_1 = forward_fill(table="readings", columns=["stn"])
      var_2 = aggregate(table=var_1, values={"peak_c": "max(tmax_c)"}, by=["stn"])
  - query: rain can't be negative - blank those cells but keep the rows
    code: |
      var_1 = find_bad_values(table="readings", column="rain_mm", valid="rain_mm >= 0", action="blank")
  - query: rain can't be negative - mark the readings where it is
    code: |
      var_1 = find_bad_values(table="readings", column="rain_mm", valid="rain_mm >= 0")
  - query: add tmax_f, the daily high in Fahrenheit
    code: |
      var_1 = compute(table="readings", name="tmax_f", expression="tmax_c * 9 / 5 + 32")
  - query: Flag any freak wind speeds
    code: |
      var_1 = find_outliers(table="readings", column="wind_kph")
  - query: Average wind once the outliers are thrown out, as mean_wind
    code: |
      var_1 = find_outliers(table="readings", column="wind_kph", action="drop")
      var_2 = aggregate(table=var_1, values={"mean_wind": "mean(wind_kph)"})
  - query: how many warm_days over 22 degrees were recorded in each month
    code: |
      var_1 = filter_rows(table="readings", condition="tmax_c > 22")
      var_2 = compute(table=var_1, name="month", expression="month(obs_date)")
      var_3 = count(table=var_2, by=["month"], name="warm_days")
  - query: Which reading had the widest swing between high and low? Include it as swing.
    code: |
      var_1 = compute(table="readings", name="swing", expression="tmax_c - tmin_c")
      var_2 = top_k(table=var_1, k=1, by="swing")
  - query: Quick summary stats for the highs and lows
    code: |
      var_1 = statistics(table="readings", columns=["tmax_c", "tmin_c"])
  - query: I'd like daily highs with dates as rows and a column per station. Mind that stn needs filling down.
    code: |
      var_1 = forward_fill(table="readings", columns=["stn"])
      var_2 = pivot(table=var_1, names="stn", values="tmax_c", by=["obs_date"])
  - query: Monthly rainfall per station. A blank station is the one above, and -999 readings are to be left out.
    schema:
      stn:
        requirements:
          - non-null
      month: month number
      rain_total: sum in mm
    code: |
      var_1 = forward_fill(table="readings", columns=["stn"])
      var_2 = filter_rows(table=var_1, condition="rain_mm != -999")
      var_3 = compute(table=var_2, name="month", expression="month(obs_date)")
      var_4 = aggregate(table=var_3, values={"rain_total": "sum(rain_mm)"}, by=["stn", "month"])
  - query: Daily temperature midpoints.
    schema:
      obs_date: ''
      tmid: halfway between the high and the low
    code: |
      var_1 = compute(table="readings", name="tmid", expression="(tmax_c + tmin_c) / 2")
  - query: patch the missing low with the average low
    code: |
      var_1 = impute(table="readings", column="tmin_c", value="mean")
  - query: Highs between 20 and 25 inclusive
    code: |
      var_1 = filter_rows(table="readings", condition="tmax_c >= 20 and tmax_c <= 25")
  - query: Days that were either wet (over 5 mm) or windy (over 17 km/h)
    code: |
      var_1 = filter_rows(table="readings", condition="rain_mm > 5 or wind_kph > 17")
  - query: date and low of the two coldest nights
    code: |
      var_1 = top_k(table="readings", k=2, by="tmin_c", smallest=True)
      var_2 = select(table=var_1, columns=["obs_date", "tmin_c"])
  - query: Keep the date and the two temperatures, and stack those into measure and degrees.
    code: |
      var_1 = select(table="readings", columns=["obs_date", "tmax_c", "tmin_c"])
      var_2 = stack(table=var_1, keep=["obs_date"], name="measure", value="degrees")
  - query: How variable are the highs? Standard deviation as sd and the median as mid.
    code: |
      var_1 = aggregate(table="readings", values={"sd": "std(tmax_c)", "mid": "median(tmax_c)"})
  - query: Wettest station and its total_mm. Fill the station down first and ignore negative rain.
    code: |
      var_1 = forward_fill(table="readings", columns=["stn"])
      var_2 = filter_rows(table=var_1, condition="rain_mm >= 0")
      var_3 = aggregate(table=var_2, values={"total_mm": "sum(rain_mm)"}, by=["stn"])
      var_4 = top_k(table=var_3, k=1, by="total_mm")

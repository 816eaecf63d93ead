tables:
  telemetry: |
    sensor,stamp,measure,val
    F1,2025-03-01 06:00,temp,3.8
    F1,2025-03-01 06:00,humidity,61
    F1,2025-03-02 06:00,temp,9.4
    F1,2025-03-02 06:00,humidity,
    F2,2025-03-01 06:00,temp,-18.2
    F2,2025-03-01 06:00,humidity,40
    F2,2025-03-02 06:00,temp,-17.5
  units: |
    sensor_id,location,max_temp,battery,coords
    F1,Dairy fridge,5,82%,"51.45,-2.59"
    F2,Freezer,-15,14%,"51.46,-2.58"
    F3,Van 1,8,57%,"51.38,-2.36"
    F4,Van 2,8,9%,
requests:
  - query: temp and humidity as their own columns, per sensor and time
    code: |
      var_1 = pivot(table="telemetry", names="measure", values="val", by=["sensor", "stamp"])
  - query: 'When and where was it too warm? Temperature readings over the unit''s maximum: location, stamp, val.'
    code: |
      var_1 = join(table="telemetry", other="units", on=["sensor"], other_on=["sensor_id"])
      var_2 = filter_rows(table=var_1, condition="measure == 'temp' and val > max_temp")
      var_3 = select(table=var_2, columns=["location", "stamp", "val"])
  - query: low batteries, below 20%
    code: |
      var_1 = filter_rows(table="units", condition="battery < 20")
  - query: coords into lat and lon
    code: |
      var_1 = split_column(table="units", column="coords", separator=",", into=["lat", "lon"])
  - query: average temperature for each location, avg_temp
    code: |
      var_1 = join(table="telemetry", other="units", on=["sensor"], other_on=["sensor_id"])
      var_2 = filter_rows(table=var_1, condition="measure == 'temp'")
      var_3 = aggregate(table=var_2, values={"avg_temp": "mean(val)"}, by=["location"])
  - query: Daily temperature extremes over all sensors.
    schema:
      day:
        description: date without the time
        requirements:
          - distinct
      lo: minimum
      hi: maximum
    code: |
      var_1 = filter_rows(table="telemetry", condition="measure == 'temp'")
      var_2 = compute(table=var_1, name="day", expression="date(stamp)")
      var_3 = aggregate(table=var_2, values={"lo": "min(val)", "hi": "max(val)"}, by=["day"])
  - query: Readings in wide form, complete ones only.
    schema:
      sensor: ''
      stamp: ''
      temp:
        requirements:
          - non-null
      humidity:
        requirements:
          - non-null
    code: |
      var_1 = pivot(table="telemetry", names="measure", values="val", by=["sensor", "stamp"])
      var_2 = drop_nulls(table=var_1)
  - query: Map pins for units that have coordinates
    schema:
      location:
        requirements:
          - distinct
      latitude: ''
      longitude: ''
      battery: as a whole number
    code: |
      var_1 = drop_nulls(table="units", columns=["coords"])
      var_2 = split_column(table=var_1, column="coords", separator=",", into=["latitude", "longitude"])
      var_3 = cast(table=var_2, column="battery", to="int")
  - query: 'silent sensors that sent nothing: id and location'
    code: |
      var_1 = join(table="units", other="telemetry", on=["sensor_id"], other_on=["sensor"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(stamp)")
      var_3 = select(table=var_2, columns=["sensor_id", "location"])
  - query: last_heard time for each sensor
    code: |
      var_1 = aggregate(table="telemetry", values={"last_heard": "max(stamp)"}, by=["sensor"])
  - query: Humidity rows only, with gaps taking the previous value
    code: |
      var_1 = filter_rows(table="telemetry", condition="measure == 'humidity'")
      var_2 = forward_fill(table=var_1, columns=["val"])
  - query: most recent row for every sensor and measure; the file is in time order
    code: |
      var_1 = deduplicate(table="telemetry", columns=["sensor", "measure"], keep="last")
  - query: coldest temperature recorded, whole row
    code: |
      var_1 = filter_rows(table="telemetry", condition="measure == 'temp'")
      var_2 = top_k(table=var_1, k=1, by="val", smallest=True)
  - query: how many values are missing for each measure
    code: |
      var_1 = aggregate(table="telemetry", values={"missing": "count(is_blank(val))"}, by=["measure"])
  - query: temps only, add kelvin, drop the measure column
    code: |
      var_1 = filter_rows(table="telemetry", condition="measure == 'temp'")
      var_2 = compute(table=var_1, name="kelvin", expression="val + 273.15")
      var_3 = drop_columns(table=var_2, columns=["measure"])
  - query: vans, emptiest battery first
    code: |
      var_1 = filter_rows(table="units", condition="startswith(location, 'Van')")
      var_2 = sort(table=var_1, by=["battery"])
  - query: readings taken on 2 March 2025
    code: |
      var_1 = filter_rows(table="telemetry", condition="stamp == '2025-03-02'")
  - query: mean of each measure per sensor, measures as columns
    code: |
      var_1 = pivot(table="telemetry", names="measure", values="val", by=["sensor"], combine="mean")
  - query: every unit must have a location and its own id; stop if not
    code: |
      var_1 = require(table="units", distinct=["sensor_id"], non_null=["location"])
  - query: Widen the measures, look up the unit, work out excess as temp minus max temp, keep positives, count breaches per location, most first.
    code: |
      var_1 = pivot(table="telemetry", names="measure", values="val", by=["sensor", "stamp"])
      var_2 = join(table=var_1, other="units", on=["sensor"], other_on=["sensor_id"])
      var_3 = compute(table=var_2, name="excess", expression="temp - max_temp")
      var_4 = filter_rows(table=var_3, condition="excess > 0")
      var_5 = count(table=var_4, by=["location"], name="breaches")
      var_6 = sort(table=var_5, by=["breaches"], descending=["breaches"])

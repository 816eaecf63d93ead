tools:
- name: meteo.dew_point
  description: Compute the temperature at which moisture starts to condense. Returns degrees Celsius.
  parameters:
    air_temp: {type: number, required: true, description: The air temperature in degrees Celsius.}
    humidity: {type: integer, required: true, description: The relative humidity in percent.}
    pressure_hpa: {type: number, default: 1013, description: The air pressure in hectopascals.}
- name: meteo.cloud_base
  description: Estimate the height at which cumulus clouds form.
  parameters:
    air_temp: {type: number, required: true, description: The air temperature at the ground in degrees Celsius.}
    dew_point: {type: number, required: true, description: The dew point at the ground in degrees Celsius.}
    in_feet: {type: boolean, description: Whether to answer in feet instead of metres.}
- name: meteo.beaufort
  description: Convert a wind speed to a force on the Beaufort scale.
  parameters:
    speed: {type: number, required: true, description: The speed of the wind.}
    unit: {enum: [ms, kmh, knots, mph], required: true, description: The unit of the speed.}
requests:
- query: "Bedroom's 19.5 degrees at 68% RH. How cold must the window get before it mists up?"
  code: var_1 = meteo.dew_point(air_temp=19.5, humidity=68)
- query: "The three weather stations along our 90 km of coast all report differently. One says 24 knots, one 51 km/h and one 17.5 metres a second. What force is each?"
  code: |-
    var_1 = meteo.beaufort(speed=24.0, unit="knots")
    var_2 = meteo.beaufort(speed=51.0, unit="kmh")
    var_3 = meteo.beaufort(speed=17.5, unit="ms")
- query: "It's 22 degrees with 85% humidity and 1002 hPa. Will it rain this evening?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm taking the glider up tomorrow. The dew point should sit at 9 all day while the temperature goes from 17 at ten o'clock to 23 at two. Where's the cloud base at each time, in feet?"
  code: |-
    var_1 = meteo.cloud_base(air_temp=17.0, dew_point=9.0, in_feet=True)
    var_2 = meteo.cloud_base(air_temp=23.0, dew_point=9.0, in_feet=True)
- query: "It's 26 °C with 45% humidity. How high will the clouds start?"
  code: |-
    var_1 = meteo.dew_point(air_temp=26.0, humidity=45)
    var_2 = meteo.cloud_base(air_temp=26.0, dew_point=var_1)
- query: forty miles an hour is force what
  code: var_1 = meteo.beaufort(speed=40.0, unit="mph")
- query: "We can't paint steel near the dew point. The sites at the port and at the pass read 14 and 6 degrees, with 82% and 74% respectively. Pressure at the pass is 790 hPa. Give both."
  code: |-
    var_1 = meteo.dew_point(air_temp=14.0, humidity=82)
    var_2 = meteo.dew_point(air_temp=6.0, humidity=74, pressure_hpa=790.0)
- query: How much power will my turbine make in a 12 m/s wind?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the school weather log, today's readings are 11 °C, 91% and a wind of 13 km/h. Fill in the dew point and the Beaufort columns."
  code: |-
    var_1 = meteo.dew_point(air_temp=11.0, humidity=91)
    var_2 = meteo.beaufort(speed=13.0, unit="kmh")
- query: Who sculpted The Thinker?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dew point minus 2, temp 8, cumulus height in metres"
  code: var_1 = meteo.cloud_base(air_temp=8.0, dew_point=-2.0, in_feet=False)
- query: "Make me a little table of dew points for a greenhouse at 18 and at 28 degrees, with 60% and 90% humidity."
  code: |-
    var_1 = meteo.dew_point(air_temp=18.0, humidity=60)
    var_2 = meteo.dew_point(air_temp=18.0, humidity=90)
    var_3 = meteo.dew_point(air_temp=28.0, humidity=60)
    var_4 = meteo.dew_point(air_temp=28.0, humidity=90)

tools:
- name: meteo.wind_chill
  description: Calculate how cold the air feels on exposed skin in the wind.
  read_only: true
  parameters:
    air_temp: {type: number, required: true, description: "The temperature shown by a thermometer."}
    wind_speed: {type: number, required: true, description: "The sustained wind speed."}
    system: {enum: [metric, imperial], default: metric, description: "Use metric for Celsius and km/h, or imperial for Fahrenheit and mph."}
requests:
- query: "minus 8 with a 35 kph wind feels like what"
  code: var_1 = meteo.wind_chill(air_temp=-8.0, wind_speed=35.0)
- query: "I lead a ski tour on Saturday with 7 clients. The car park should be at 2 degrees with wind of 10, the hut at -5 with 25, and on the ridge they forecast 60 and a temperature of -13. How cold will each spot feel?"
  code: |-
    var_1 = meteo.wind_chill(air_temp=2.0, wind_speed=10.0)
    var_2 = meteo.wind_chill(air_temp=-5.0, wind_speed=25.0)
    var_3 = meteo.wind_chill(air_temp=-13.0, wind_speed=60.0)
- query: "How windy is it in Winnipeg right now?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's blowing 22 mph and the porch thermometer says 14°F. What's the feels-like?"
  code: var_1 = meteo.wind_chill(air_temp=14.0, wind_speed=22.0, system="imperial")
- query: "At 38 F, how cold is it on a motorbike doing 30 mph? And 65?"
  code: |-
    var_1 = meteo.wind_chill(air_temp=38.0, wind_speed=30.0, system="imperial")
    var_2 = meteo.wind_chill(air_temp=38.0, wind_speed=65.0, system="imperial")
- query: "Dew point at 24 degrees and 70% humidity?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pupils stay in at break if it feels too cold. The reading is eleven below zero and the wind 18.5. What figure do I record?"
  code: var_1 = meteo.wind_chill(air_temp=-11.0, wind_speed=18.5)
- query: "My sister in Duluth claims 5°F with 20 mph is worse than my -17°C with 15 km/h. Work out both."
  code: |-
    var_1 = meteo.wind_chill(air_temp=5.0, wind_speed=20.0, system="imperial")
    var_2 = meteo.wind_chill(air_temp=-17.0, wind_speed=15.0, system="metric")
- query: "Fill in my chart: temperatures 0 and -20 against winds of 20 and 50."
  code: |-
    var_1 = meteo.wind_chill(air_temp=0.0, wind_speed=20.0)
    var_2 = meteo.wind_chill(air_temp=0.0, wind_speed=50.0)
    var_3 = meteo.wind_chill(air_temp=-20.0, wind_speed=20.0)
    var_4 = meteo.wind_chill(air_temp=-20.0, wind_speed=50.0)
- query: "It's -10 and feels like -21. How fast must the wind be?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wind 44, temp 3.5, apparent temperature in metric"
  code: var_1 = meteo.wind_chill(air_temp=3.5, wind_speed=44.0, system="metric")
- query: "The breeze holds at 28 all day while it warms from -6 at dawn to 1 at noon. Perceived temperature at both times?"
  code: |-
    var_1 = meteo.wind_chill(air_temp=-6.0, wind_speed=28.0)
    var_2 = meteo.wind_chill(air_temp=1.0, wind_speed=28.0)

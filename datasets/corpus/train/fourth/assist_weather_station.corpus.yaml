tools:
- name: wx_temperature
  description: "Get the temperature."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
    unit: {type: string, enum: ["C", "F"], description: "Scale."}
- name: wx_humidity
  description: "Get humidity."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
- name: wx_wind
  description: "Get wind speed."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
    unit: {type: string, enum: ["mph", "kph", "knots"], description: "Speed unit."}
- name: wx_rain_chance
  description: "Get the chance of rain."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
    day: {type: string, description: "Default is today."}
- name: wx_snowfall
  description: "Get expected snow."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
    day: {type: string, description: "Default is today."}
- name: wx_pressure
  description: "Get air pressure."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
- name: wx_visibility
  description: "Get visibility."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
- name: wx_uv
  description: "Get the UV index."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
- name: wx_dew_point
  description: "Get the dew point."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
- name: wx_clouds
  description: "Get cloud cover."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
- name: wx_alerts
  description: "Get weather warnings."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
    severe_only: {type: boolean, description: "Skip advisories."}
- name: wx_tides
  description: "Get tide times."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
    day: {type: string, description: "Default is today."}
- name: wx_radar
  description: "Show the radar."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
    animated: {type: boolean, description: "Loop it."}
- name: wx_sunset
  description: "Get sunset time."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "City name."}
requests:
- query: "How muggy is it in Houston?"
  code: |-
    var_1 = wx_humidity(city="Houston")
- query: "Will it rain in Leeds on Saturday?"
  code: |-
    var_1 = wx_rain_chance(city="Leeds", day="Saturday")
- query: "I'm taking the sailboat out from Annapolis. What's the wind in knots?"
  code: |-
    var_1 = wx_wind(city="Annapolis", unit="knots")
- query: "Any severe warnings for Norman?"
  code: |-
    var_1 = wx_alerts(city="Norman", severe_only=True)
- query: "When is low tide in Monterey?"
  code: |-
    var_1 = wx_tides(city="Monterey")
- query: "Show an animated radar for Tampa."
  code: |-
    var_1 = wx_radar(city="Tampa", animated=True)
- query: "How cold is it in Winnipeg?"
  code: |-
    var_1 = wx_temperature(city="Winnipeg")
- query: "For Boulder, get the temperature in Fahrenheit, the pressure, the dew point, the UV index and tomorrow's snowfall."
  code: |-
    var_1 = wx_temperature(city="Boulder", unit="F")
    var_2 = wx_pressure(city="Boulder")
    var_3 = wx_dew_point(city="Boulder")
    var_4 = wx_uv(city="Boulder")
    var_5 = wx_snowfall(city="Boulder", day="tomorrow")
- query: "I want to photograph the sky in Taos. Check the sunset time, cloud cover and visibility."
  code: |-
    var_1 = wx_sunset(city="Taos")
    var_2 = wx_clouds(city="Taos")
    var_3 = wx_visibility(city="Taos")
- query: "Is it windier in Chicago or Amarillo?"
  code: |-
    var_1 = wx_wind(city="Chicago")
    var_2 = wx_wind(city="Amarillo")
- query: "Get the alerts for Biloxi and the chance of rain in Pensacola."
  code: |-
    var_1 = wx_alerts(city="Biloxi")
    var_2 = wx_rain_chance(city="Pensacola")
- query: "Was there an earthquake in Anchorage today?"
  code: "#Unanswerable_Invalid_Query_Error"

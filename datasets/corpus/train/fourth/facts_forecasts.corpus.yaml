tools:
- name: weather.forecast
  description: "Get the weather forecast for a place."
  read_only: true
  parameters:
    location: {type: string, required: true, description: "The city name."}
    days: {type: integer, description: "The number of days ahead. Default is 3."}
    unit: {type: string, enum: ["celsius", "fahrenheit"], description: "The temperature unit."}
- name: weather.history
  description: "Get the recorded weather on a past date."
  read_only: true
  parameters:
    location: {type: string, required: true, description: "The city name."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
- name: weather.alerts
  description: "List active severe weather warnings."
  read_only: true
  parameters:
    region: {type: string, required: true, description: "A state or county."}
requests:
- query: "Will I need an umbrella in Savannah over the next 5 days?"
  code: |-
    var_1 = weather.forecast(location="Savannah", days=5)
- query: "Did it snow in Buffalo on December 24, 2022?"
  code: |-
    var_1 = weather.history(location="Buffalo", date="2022-12-24")
- query: "Should people in Oklahoma be worried about tornadoes right now?"
  code: |-
    var_1 = weather.alerts(region="Oklahoma")
- query: "How hot is it going to get in Seville? Celsius, please."
  code: |-
    var_1 = weather.forecast(location="Seville", unit="celsius")
- query: "I was born in Omaha on March 9, 1987. What was it like outside that day?"
  code: |-
    var_1 = weather.history(location="Omaha", date="1987-03-09")
- query: "What is the outlook for Halifax for the coming week?"
  code: |-
    var_1 = weather.forecast(location="Halifax", days=7)
- query: "Is it going to be windy in Wellington?"
  code: |-
    var_1 = weather.forecast(location="Wellington")
- query: "Get the conditions in Reno and Boise on July 4, 2021 and July 4, 2022."
  code: |-
    var_1 = weather.history(location="Reno", date="2021-07-04")
    var_2 = weather.history(location="Reno", date="2022-07-04")
    var_3 = weather.history(location="Boise", date="2021-07-04")
    var_4 = weather.history(location="Boise", date="2022-07-04")
- query: "We are driving south this week. Check for warnings in Tennessee and Alabama. Then give me a 4-day forecast for Pensacola in Fahrenheit."
  code: |-
    var_1 = weather.alerts(region="Tennessee")
    var_2 = weather.alerts(region="Alabama")
    var_3 = weather.forecast(location="Pensacola", days=4, unit="fahrenheit")
- query: "Give me a two-day forecast for Oslo and a ten-day one for Bergen."
  code: |-
    var_1 = weather.forecast(location="Oslo", days=2)
    var_2 = weather.forecast(location="Bergen", days=10)
- query: "Are there any alerts for Harris County, and how much rain fell in Houston on 2017-08-27?"
  code: |-
    var_1 = weather.alerts(region="Harris County")
    var_2 = weather.history(location="Houston", date="2017-08-27")
- query: "Who directed the movie Twister?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: get_forecast
  description: "Get the weather forecast for a city."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The name of the city."}
    days: {type: integer, description: "Number of days to forecast. Default is 3."}
    unit: {type: string, enum: ["celsius", "fahrenheit"], description: "The temperature unit."}
    hourly: {type: boolean, description: "Whether to include an hourly breakdown."}
- name: get_current_conditions
  description: "Get the weather right now in a city."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The name of the city."}
    unit: {type: string, enum: ["celsius", "fahrenheit"], description: "The temperature unit."}
requests:
- query: "What's the forecast for Tulsa?"
  code: |-
    var_1 = get_forecast(city="Tulsa")
- query: "Is it raining in Tacoma right now?"
  code: |-
    var_1 = get_current_conditions(city="Tacoma")
- query: "Give me a five-day forecast for Lisbon in Celsius."
  code: |-
    var_1 = get_forecast(city="Lisbon", days=5, unit="celsius")
- query: "I'm driving to Flagstaff with my two kids. We haven't packed yet. What will the weather be like over the next week?"
  code: |-
    var_1 = get_forecast(city="Flagstaff", days=7)
- query: "Could you tell me the current temperature in Osaka in Fahrenheit?"
  code: |-
    var_1 = get_current_conditions(city="Osaka", unit="fahrenheit")
- query: "Show the hour-by-hour forecast for Duluth."
  code: |-
    var_1 = get_forecast(city="Duluth", hourly=True)
- query: "Will I need an umbrella in Savannah over the next 2 days?"
  code: |-
    var_1 = get_forecast(city="Savannah", days=2)
- query: "How warm is it now in Reno, Boise and Spokane?"
  code: |-
    var_1 = get_current_conditions(city="Reno")
    var_2 = get_current_conditions(city="Boise")
    var_3 = get_current_conditions(city="Spokane")
- query: "Check the current conditions in Quito, and also get its 10-day forecast."
  code: |-
    var_1 = get_current_conditions(city="Quito")
    var_2 = get_forecast(city="Quito", days=10)
- query: "I need 4-day forecasts for Lyon and Turin, both in Celsius."
  code: |-
    var_1 = get_forecast(city="Lyon", days=4, unit="celsius")
    var_2 = get_forecast(city="Turin", days=4, unit="celsius")
- query: "Get an hourly forecast for Omaha and a six-day one for Wichita. Then tell me how it is outside in Topeka at the moment."
  code: |-
    var_1 = get_forecast(city="Omaha", hourly=True)
    var_2 = get_forecast(city="Wichita", days=6)
    var_3 = get_current_conditions(city="Topeka")
- query: "How much snow fell in Buffalo in January 1977?"
  code: "#Unanswerable_Invalid_Query_Error"

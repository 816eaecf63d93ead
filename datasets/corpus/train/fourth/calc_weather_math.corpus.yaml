tools:
- name: WindChill
  description: "Calculate how cold it feels in the wind."
  read_only: true
  parameters:
    temperature: {type: number, required: true, description: "Air temperature in Fahrenheit."}
    windMph: {type: number, required: true, description: "Wind speed in mph."}
- name: DewPoint
  description: "Calculate the dew point."
  read_only: true
  parameters:
    temperature: {type: number, required: true, description: "Air temperature."}
    humidity: {type: number, required: true, description: "Relative humidity in percent."}
    scale: {type: string, enum: ["celsius", "fahrenheit"], default: "celsius", description: "Temperature scale."}
- name: StormRunoff
  description: "Estimate the runoff from a surface."
  read_only: true
  parameters:
    rainMm: {type: number, required: true, description: "Rainfall in mm."}
    areaM2: {type: number, required: true, description: "Area in square meters."}
    surface: {type: string, description: "Type of surface, e.g. gravel."}
requests:
- query: "It is 12 degrees F with a 25 mph wind. What does it feel like?"
  code: |-
    var_1 = WindChill(temperature=12, windMph=25)
- query: "Calculate the wind chill for winds of 18 mph at 7 below zero Fahrenheit."
  code: |-
    var_1 = WindChill(temperature=-7, windMph=18)
- query: "What is the dew point at 84 F and 67% humidity?"
  code: |-
    var_1 = DewPoint(temperature=84, humidity=67, scale="fahrenheit")
- query: "With humidity at 45% and the room at 21 C, how cold must a window be to fog up?"
  code: |-
    var_1 = DewPoint(temperature=21, humidity=45, scale="celsius")
- query: "How much water runs off 1,800 square meters of asphalt in a 32 mm storm?"
  code: |-
    var_1 = StormRunoff(rainMm=32, areaM2=1800, surface="asphalt")
- query: "Estimate the runoff from 2.4 cm of rain on 350 m2."
  code: |-
    var_1 = StormRunoff(rainMm=24, areaM2=350)
- query: "Find the wind chill at 20 F and 5 F for winds of 10, 20 and 35 mph."
  code: |-
    var_1 = WindChill(temperature=20, windMph=10)
    var_2 = WindChill(temperature=20, windMph=20)
    var_3 = WindChill(temperature=20, windMph=35)
    var_4 = WindChill(temperature=5, windMph=10)
    var_5 = WindChill(temperature=5, windMph=20)
    var_6 = WindChill(temperature=5, windMph=35)
- query: "A storm is expected to drop 55 mm on our school. The grounds have 2,200 square meters of concrete. They also have 6,000 square meters of grass. How much will run off each?"
  code: |-
    var_1 = StormRunoff(rainMm=55, areaM2=2200, surface="concrete")
    var_2 = StormRunoff(rainMm=55, areaM2=6000, surface="grass")
- query: "Get dew points for 15, 24 and 31 Celsius at 90%, 60% and 40% humidity, respectively."
  code: |-
    var_1 = DewPoint(temperature=15, humidity=90, scale="celsius")
    var_2 = DewPoint(temperature=24, humidity=60, scale="celsius")
    var_3 = DewPoint(temperature=31, humidity=40, scale="celsius")
- query: "The station reads 33 F, 14 mph and 80% humidity. Give me the wind chill and the dew point."
  code: |-
    var_1 = WindChill(temperature=33, windMph=14)
    var_2 = DewPoint(temperature=33, humidity=80, scale="fahrenheit")
- query: "What is the runoff from 500 m2 for rainfalls of 8 mm and 70 mm?"
  code: |-
    var_1 = StormRunoff(rainMm=8, areaM2=500)
    var_2 = StormRunoff(rainMm=70, areaM2=500)
- query: "What is tomorrow's forecast for Duluth?"
  code: "#Unanswerable_Invalid_Query_Error"

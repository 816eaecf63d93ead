tools:
- name: water_boiling_point
  description: Returns the temperature at which water boils at a given elevation.
  parameters:
    elevation: {type: integer, required: true, description: "The height above sea level, negative if below it."}
    elevation_unit: {enum: [m, ft], description: "The unit of the elevation. Meters are assumed."}
    scale: {enum: [C, F, K], description: "The temperature scale of the answer. Celsius is assumed."}
requests:
- query: "I live at 3640 m in La Paz. How hot does my kettle get?"
  code: var_1 = water_boiling_point(elevation=3640)
- query: "On our 8 day trek the cook has to boil drinking water at every camp. We sleep at 2800 m first, then at 3900, and the last camp before the summit is at 4670. At what temperature will it boil in each?"
  code: |-
    var_1 = water_boiling_point(elevation=2800)
    var_2 = water_boiling_point(elevation=3900)
    var_3 = water_boiling_point(elevation=4670)
- query: "My water boils at 93 °C. How high up am I?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "calibrating a candy thermometer at 7200 feet, what should boiling water read in fahrenheit"
  code: var_1 = water_boiling_point(elevation=7200, elevation_unit="ft", scale="F")
- query: "Boiling point on the Dead Sea shore, 430 m below sea level, and on Everest at 8849."
  code: |-
    var_1 = water_boiling_point(elevation=-430)
    var_2 = water_boiling_point(elevation=8849)
- query: "At what temperature does acetone boil at 1500 m?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our lab is 1655 m up. I need water's boiling point there in kelvin and in Celsius."
  code: |-
    var_1 = water_boiling_point(elevation=1655, scale="K")
    var_2 = water_boiling_point(elevation=1655, scale="C")
- query: "A balloonist makes tea 2.5 km above the sea. How hot is it at the boil?"
  code: var_1 = water_boiling_point(elevation=2500)
- query: "Canning chart in °F for 1000, 3000, 6000 and 9000 ft"
  code: |-
    var_1 = water_boiling_point(elevation=1000, elevation_unit="ft", scale="F")
    var_2 = water_boiling_point(elevation=3000, elevation_unit="ft", scale="F")
    var_3 = water_boiling_point(elevation=6000, elevation_unit="ft", scale="F")
    var_4 = water_boiling_point(elevation=9000, elevation_unit="ft", scale="F")
- query: "How much oxygen is in the air at 5000 m?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Right at sea level, what's the boiling point in kelvin?"
  code: var_1 = water_boiling_point(elevation=0, scale="K")
- query: "My cabin's at 5400 ft and my brother's chalet at 1850 m. Whose pasta water is hotter?"
  code: |-
    var_1 = water_boiling_point(elevation=5400, elevation_unit="ft")
    var_2 = water_boiling_point(elevation=1850, elevation_unit="m")

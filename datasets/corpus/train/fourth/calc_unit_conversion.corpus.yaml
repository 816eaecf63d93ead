tools:
- name: convert_quantity
  description: "Convert a physical quantity between units."
  read_only: true
  parameters:
    value: {type: number, required: true, description: "The amount."}
    from_unit: {type: string, required: true, description: "Unit to convert from."}
    to_unit: {type: string, required: true, description: "Unit to convert to."}
    precision: {type: integer, description: "Number of decimal places."}
requests:
- query: "Convert 36.5 psi to kPa."
  code: |-
    var_1 = convert_quantity(value=36.5, from_unit="psi", to_unit="kPa")
- query: "How many joules are in 820 calories?"
  code: |-
    var_1 = convert_quantity(value=820, from_unit="calories", to_unit="joules")
- query: "What is 0.0047318 tesla in gauss, to two decimal places?"
  code: |-
    var_1 = convert_quantity(value=0.0047318, from_unit="tesla", to_unit="gauss", precision=2)
- query: "My air conditioner is rated at 12,000 BTU/h. Can you tell me that in watts?"
  code: |-
    var_1 = convert_quantity(value=12000, from_unit="BTU/h", to_unit="watts")
- query: "To the nearest whole number, how many acres is 73 hectares?"
  code: |-
    var_1 = convert_quantity(value=73, from_unit="hectares", to_unit="acres", precision=0)
- query: "Express 2.6 atm in bar, torr and pascals."
  code: |-
    var_1 = convert_quantity(value=2.6, from_unit="atm", to_unit="bar")
    var_2 = convert_quantity(value=2.6, from_unit="atm", to_unit="torr")
    var_3 = convert_quantity(value=2.6, from_unit="atm", to_unit="pascals")
- query: "Convert 15, 40, 65 and 110 knots to km/h."
  code: |-
    var_1 = convert_quantity(value=15, from_unit="knots", to_unit="km/h")
    var_2 = convert_quantity(value=40, from_unit="knots", to_unit="km/h")
    var_3 = convert_quantity(value=65, from_unit="knots", to_unit="km/h")
    var_4 = convert_quantity(value=110, from_unit="knots", to_unit="km/h")
- query: "I bought an imported tractor with a metric manual. It says the tank holds 95 liters and the machine weighs 2,850 kilograms. The tires take 1.6 bar. I would like those in gallons, pounds and psi, respectively."
  code: |-
    var_1 = convert_quantity(value=95, from_unit="liters", to_unit="gallons")
    var_2 = convert_quantity(value=2850, from_unit="kilograms", to_unit="pounds")
    var_3 = convert_quantity(value=1.6, from_unit="bar", to_unit="psi")
- query: "Turn 3 miles and 26 miles into both meters and yards."
  code: |-
    var_1 = convert_quantity(value=3, from_unit="miles", to_unit="meters")
    var_2 = convert_quantity(value=3, from_unit="miles", to_unit="yards")
    var_3 = convert_quantity(value=26, from_unit="miles", to_unit="meters")
    var_4 = convert_quantity(value=26, from_unit="miles", to_unit="yards")
- query: "With one decimal, convert 77 kelvin to Celsius and 5 radians to degrees."
  code: |-
    var_1 = convert_quantity(value=77, from_unit="kelvin", to_unit="Celsius", precision=1)
    var_2 = convert_quantity(value=5, from_unit="radians", to_unit="degrees", precision=1)
- query: "Convert this Word document to a PDF."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Who won the World Series in 2016?"
  code: "#Unanswerable_Invalid_Query_Error"

tools:
- name: fertilizer_amount
  description: "Calculate how much fertilizer supplies a nitrogen target."
  read_only: true
  parameters:
    acres: {type: number, required: true, description: "Field size in acres."}
    nitrogen_lb: {type: number, required: true, description: "Pounds of nitrogen wanted per acre."}
    product: {type: string, default: "urea", description: "Fertilizer product."}
- name: growing_degree_days
  description: "Calculate accumulated heat units."
  read_only: true
  parameters:
    daily_temps: {type: "list[list[number]]", required: true, description: "One [low, high] pair per day, in Fahrenheit."}
    base: {type: number, default: 50, description: "Base temperature."}
requests:
- query: "How much fertilizer do I need to put 140 pounds of nitrogen per acre on 85 acres?"
  code: |-
    var_1 = fertilizer_amount(acres=85, nitrogen_lb=140)
- query: "I am spreading ammonium sulfate on 12.5 acres at 60 lb N per acre. How much should I buy?"
  code: |-
    var_1 = fertilizer_amount(acres=12.5, nitrogen_lb=60, product="ammonium sulfate")
- query: "Calculate growing degree days for [[54, 78], [58, 83], [61, 86]]."
  code: |-
    var_1 = growing_degree_days(daily_temps=[[54, 78], [58, 83], [61, 86]])
- query: "Yesterday's high was 71 and the low was 46. How many heat units is that with a base of 40?"
  code: |-
    var_1 = growing_degree_days(daily_temps=[[46, 71]], base=40)
- query: "Lows were 49 and 52 and highs were 68 and 75 over the weekend. How many degree days built up?"
  code: |-
    var_1 = growing_degree_days(daily_temps=[[49, 68], [52, 75]])
- query: "Work out the UAN-32 needed for 180 lb of nitrogen an acre across 640 acres."
  code: |-
    var_1 = fertilizer_amount(acres=640, nitrogen_lb=180, product="UAN-32")
- query: "At 110 lb N per acre, how much fertilizer do fields of 30, 72 and 155 acres need?"
  code: |-
    var_1 = fertilizer_amount(acres=30, nitrogen_lb=110)
    var_2 = fertilizer_amount(acres=72, nitrogen_lb=110)
    var_3 = fertilizer_amount(acres=155, nitrogen_lb=110)
- query: "For [[44, 66], [47, 73]], compute degree days with bases of 32, 41 and 48."
  code: |-
    var_1 = growing_degree_days(daily_temps=[[44, 66], [47, 73]], base=32)
    var_2 = growing_degree_days(daily_temps=[[44, 66], [47, 73]], base=41)
    var_3 = growing_degree_days(daily_temps=[[44, 66], [47, 73]], base=48)
- query: "We planted 46 acres of sweet corn on Monday. That day ranged from 55 to 80, and Tuesday ranged from 59 to 84. I plan to apply 90 pounds of nitrogen per acre as ammonium nitrate. Give me the degree days so far and the amount of fertilizer."
  code: |-
    var_1 = growing_degree_days(daily_temps=[[55, 80], [59, 84]])
    var_2 = fertilizer_amount(acres=46, nitrogen_lb=90, product="ammonium nitrate")
- query: "On 20 acres, compare urea and blood meal at both 50 and 100 lb N per acre."
  code: |-
    var_1 = fertilizer_amount(acres=20, nitrogen_lb=50, product="urea")
    var_2 = fertilizer_amount(acres=20, nitrogen_lb=100, product="urea")
    var_3 = fertilizer_amount(acres=20, nitrogen_lb=50, product="blood meal")
    var_4 = fertilizer_amount(acres=20, nitrogen_lb=100, product="blood meal")
- query: "My wheat and barley cover 200 and 95 acres and need 120 and 75 lb N per acre, respectively. How much fertilizer is that for each?"
  code: |-
    var_1 = fertilizer_amount(acres=200, nitrogen_lb=120)
    var_2 = fertilizer_amount(acres=95, nitrogen_lb=75)
- query: "What are soybeans selling for today?"
  code: "#Unanswerable_Invalid_Query_Error"

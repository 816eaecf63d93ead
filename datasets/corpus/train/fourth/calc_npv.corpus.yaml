tools:
- name: net_present_value
  description: "Calculate the net present value of a series of yearly cash flows."
  parameters:
    cash_flows: {type: "list[number]", required: true, description: "Cash flows starting at year 0. Outlays are negative."}
    discount_rate: {type: number, required: true, description: "Discount rate as a decimal fraction."}
    mid_year: {type: boolean, default: false, description: "Use the mid-year convention."}
requests:
- query: "Calculate the NPV of [-5000, 1800, 2100, 2600] at 9%."
  code: |-
    var_1 = net_present_value(cash_flows=[-5000, 1800, 2100, 2600], discount_rate=0.09)
- query: "A machine costs $40,000 now and returns $15,000 a year for four years. Is it worth buying at a discount rate of 11%?"
  code: |-
    var_1 = net_present_value(cash_flows=[-40000, 15000, 15000, 15000, 15000], discount_rate=0.11)
- query: "Using mid-year discounting at 0.0725, value the flows -900, 350, 420 and 510."
  code: |-
    var_1 = net_present_value(cash_flows=[-900, 350, 420, 510], discount_rate=0.0725, mid_year=True)
- query: "Our cost of capital is 6.5 percent. What is a project with flows of -120, -30, 85 and 140 worth today?"
  code: |-
    var_1 = net_present_value(cash_flows=[-120, -30, 85, 140], discount_rate=0.065)
- query: "I would invest $2,500 today and get back $900 next year and $2,200 the year after. Find the net present value at 4%."
  code: |-
    var_1 = net_present_value(cash_flows=[-2500, 900, 2200], discount_rate=0.04)
- query: "Find the NPV of -700, 300, 300, 300 at 5%, 10% and 15%."
  code: |-
    var_1 = net_present_value(cash_flows=[-700, 300, 300, 300], discount_rate=0.05)
    var_2 = net_present_value(cash_flows=[-700, 300, 300, 300], discount_rate=0.1)
    var_3 = net_present_value(cash_flows=[-700, 300, 300, 300], discount_rate=0.15)
- query: "Our board is choosing between two projects. The warehouse costs 800 up front and pays 450 and then 520. The fleet upgrade costs 600 and pays 200 and then 560. We discount everything at 8%. What is the NPV of each?"
  code: |-
    var_1 = net_present_value(cash_flows=[-800, 450, 520], discount_rate=0.08)
    var_2 = net_present_value(cash_flows=[-600, 200, 560], discount_rate=0.08)
- query: "Value [-60, 25, 50] and [-75, 55, 40] at both 3% and 12%."
  code: |-
    var_1 = net_present_value(cash_flows=[-60, 25, 50], discount_rate=0.03)
    var_2 = net_present_value(cash_flows=[-60, 25, 50], discount_rate=0.12)
    var_3 = net_present_value(cash_flows=[-75, 55, 40], discount_rate=0.03)
    var_4 = net_present_value(cash_flows=[-75, 55, 40], discount_rate=0.12)
- query: "Compute the NPV of [-1000, 640, 640] at 7% with the mid-year convention on and then off."
  code: |-
    var_1 = net_present_value(cash_flows=[-1000, 640, 640], discount_rate=0.07, mid_year=True)
    var_2 = net_present_value(cash_flows=[-1000, 640, 640], discount_rate=0.07, mid_year=False)
- query: "Discount the flows [-310, 190, 205] and [-95, 20, 110] at 13% and 5.5%, respectively."
  code: |-
    var_1 = net_present_value(cash_flows=[-310, 190, 205], discount_rate=0.13)
    var_2 = net_present_value(cash_flows=[-95, 20, 110], discount_rate=0.055)
- query: "What is the current yield on a ten-year Treasury note?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Suggest a good recipe for leftover chicken."
  code: "#Unanswerable_Invalid_Query_Error"

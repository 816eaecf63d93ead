tools:
- name: appliance_running_cost
  description: Estimate the yearly electricity bill of one appliance.
  parameters:
    watts: {type: integer, required: true, description: The power that it draws in watts.}
    hours_per_day: {type: number, required: true, description: The time for which it runs each day in hours.}
    tariff: {type: number, description: The price of a kilowatt-hour; the national average is used if left out.}
    standby_watts: {type: number, description: The power that it draws for the rest of the day.}
- name: tv_viewing_distance
  description: Recommend how far to sit from a television.
  parameters:
    diagonal_in: {type: integer, required: true, description: The diagonal of the screen in inches.}
    resolution: {enum: [1080p, 4k, 8k], description: The resolution of the screen.}
- name: product_price_history
  description: Show how the price of a product has moved in the past.
  parameters:
    product: {type: string, required: true, description: The name of the product.}
    days: {type: integer, default: 90, description: The number of days to look back.}
    shops: {type: array, items: {type: string}, description: The shops to which the history is limited.}
    condition: {enum: [new, refurbished, used], description: The state of the goods.}
requests:
- query: "2 kW heater, 45 minutes a day, 0.31 a unit. yearly damage?"
  code: var_1 = appliance_running_cost(watts=2000, hours_per_day=0.75, tariff=0.31)
- query: "Our living room is 4.2 m deep and we're wavering between a 55, a 65 and a 77 inch set, all 4K. Where would the sofa have to go for each?"
  code: |-
    var_1 = tv_viewing_distance(diagonal_in=55, resolution="4k")
    var_2 = tv_viewing_distance(diagonal_in=65, resolution="4k")
    var_3 = tv_viewing_distance(diagonal_in=77, resolution="4k")
- query: Is the Dyson V12 in stock at Currys?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The LG C3 is supposedly on sale. Show me its price over the past eight weeks, how far to sit from the 48 inch model, and what it costs to run at 110 W for 4 hours daily."
  code: |-
    var_1 = product_price_history(product="LG C3", days=56)
    var_2 = tv_viewing_distance(diagonal_in=48)
    var_3 = appliance_running_cost(watts=110, hours_per_day=4.0)
- query: What has a second-hand Steam Deck gone for on eBay and Vinted over the last 30 days?
  code: var_1 = product_price_history(product="Steam Deck", days=30, shops=["eBay", "Vinted"], condition="used")
- query: How high on the wall should a 60 inch 4K television hang?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm hunting for what eats our power at 0.27 per kWh. The aquarium pump takes 35 W round the clock. The games console takes 180 W for 2.5 hours and idles at 9 W otherwise. Cost each for a year."
  code: |-
    var_1 = appliance_running_cost(watts=35, hours_per_day=24.0, tariff=0.27)
    var_2 = appliance_running_cost(watts=180, hours_per_day=2.5, tariff=0.27, standby_watts=9.0)
- query: What does my 650 W dehumidifier cost a year?
  code: |-
    var_1 = ask_user(question="What is the number of hours per day?")
    var_2 = appliance_running_cost(watts=650, hours_per_day=var_1)
- query: "Is reconditioned gear really cheaper? Chart the Pixel 8 and the iPad Air for 180 days, each both brand new and reconditioned."
  code: |-
    var_1 = product_price_history(product="Pixel 8", days=180, condition="new")
    var_2 = product_price_history(product="Pixel 8", days=180, condition="refurbished")
    var_3 = product_price_history(product="iPad Air", days=180, condition="new")
    var_4 = product_price_history(product="iPad Air", days=180, condition="refurbished")
- query: Who was Boudica?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how far back from a 32 inch full HD"
  code: var_1 = tv_viewing_distance(diagonal_in=32, resolution="1080p")
- query: "Price trends for the Ninja Foodi and the Bosch MUM5, at Argos and at MediaMarkt respectively."
  code: |-
    var_1 = product_price_history(product="Ninja Foodi", shops=["Argos"])
    var_2 = product_price_history(product="Bosch MUM5", shops=["MediaMarkt"])

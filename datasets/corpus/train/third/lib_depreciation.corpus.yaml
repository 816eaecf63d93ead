tools:
- name: accounting.depreciation_schedule
  description: Produce the yearly write-down of a fixed asset.
  parameters:
    asset: {type: object, required: true, properties: {cost: number, salvage: number}, description: "The purchase cost and, if there is one, the salvage value at the end."}
    life_years: {type: integer, required: true, description: The useful life of the asset in years.}
    method: {enum: [straight_line, double_declining, sum_of_years], default: straight_line, description: The way in which the cost is spread over the years.}
    half_year_convention: {type: boolean, description: Whether only half a year is charged in the first year.}
requests:
- query: "Write off a 36,000 van evenly over 6 years, scrap value 3,000."
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 36000.0, "salvage": 3000.0}, life_years=6, method="straight_line")
- query: "The board of our 40-person bakery can't decide how to book the new oven. It cost 85,000 and should fetch 5,000 after a decade. Lay out the schedule under straight line, double declining balance and sum of the years' digits."
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 85000.0, "salvage": 5000.0}, life_years=10, method="straight_line")
    var_2 = accounting.depreciation_schedule(asset={"cost": 85000.0, "salvage": 5000.0}, life_years=10, method="double_declining")
    var_3 = accounting.depreciation_schedule(asset={"cost": 85000.0, "salvage": 5000.0}, life_years=10, method="sum_of_years")
- query: What would the monthly lease payment be on a 48000 forklift over 5 years with a residual of 8000?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We bought laptops for 14,400, desks for 9,000 and a generator for 22,500, with lives of 3, 8 and 15 years respectively. Draw up the write-downs, charging half a year at the start for all of them."
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 14400.0}, life_years=3, half_year_convention=True)
    var_2 = accounting.depreciation_schedule(asset={"cost": 9000.0}, life_years=8, half_year_convention=True)
    var_3 = accounting.depreciation_schedule(asset={"cost": 22500.0}, life_years=15, half_year_convention=True)
- query: "DDB, 120k lathe, 7 yrs, full charge in year one"
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 120000.0}, life_years=7, method="double_declining", half_year_convention=False)
- query: How many moons has Neptune?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The auditor thinks 4 years is too short for our 60,000 server rack and suggests 6. Show me the yearly charges under each assumption."
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 60000.0}, life_years=4)
    var_2 = accounting.depreciation_schedule(asset={"cost": 60000.0}, life_years=6)
- query: "Depreciate a tractor that cost 74,000."
  code: |-
    var_1 = ask_user(question="What is the useful life in years?")
    var_2 = accounting.depreciation_schedule(asset={"cost": 74000.0}, life_years=var_1)
- query: "A machine costs 30,000, lasts 5 years and saves us 9,000 a year. What is its internal rate of return?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two five-year assets go on the books today: a 19,000 kiln that we'll resell for 2,500, and a 7,200 sign. Use sum-of-years for the kiln only."
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 19000.0, "salvage": 2500.0}, life_years=5, method="sum_of_years")
    var_2 = accounting.depreciation_schedule(asset={"cost": 7200.0}, life_years=5)
- query: "How does a 5,400 camera lose book value over 36 months?"
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 5400.0}, life_years=3)
- query: "Nobody knows what the 250,000 crane will be worth when its 12 years are up. Run the schedule with end values of 10,000 and of 40,000."
  code: |-
    var_1 = accounting.depreciation_schedule(asset={"cost": 250000.0, "salvage": 10000.0}, life_years=12)
    var_2 = accounting.depreciation_schedule(asset={"cost": 250000.0, "salvage": 40000.0}, life_years=12)

tools:
- name: climate_normals
  description: Give the long-term average weather of a city for one month of the year.
  parameters:
    city: {type: string, required: true, description: "The place in the form City, Country, e.g. Turin, Italy."}
    month: {type: integer, required: true, minimum: 1, maximum: 12, description: The number of the month.}
    measures: {type: array, items: {enum: [temperature, rainfall, sunshine, humidity, snowfall]}, description: The measures wanted; all are given if left out.}
    imperial: {type: boolean, description: Whether to use Fahrenheit and inches.}
requests:
- query: How wet and muggy is Hanoi in a typical August?
  code: var_1 = climate_normals(city="Hanoi, Vietnam", month=8, measures=["rainfall", "humidity"])
- query: "We get 2 weeks off, in either April or October, and we're choosing between Lisbon and Athens. All I care about is hours of sun. What's usual in each city in each of those months?"
  code: |-
    var_1 = climate_normals(city="Lisbon, Portugal", month=4, measures=["sunshine"])
    var_2 = climate_normals(city="Lisbon, Portugal", month=10, measures=["sunshine"])
    var_3 = climate_normals(city="Athens, Greece", month=4, measures=["sunshine"])
    var_4 = climate_normals(city="Athens, Greece", month=10, measures=["sunshine"])
- query: "Is it raining in Dublin, Ireland right now?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've been offered a post in Sapporo and hear the winters are something else. Tell me the usual snow and temperature for December, January and February, in inches and Fahrenheit."
  code: |-
    var_1 = climate_normals(city="Sapporo, Japan", month=12, measures=["snowfall", "temperature"], imperial=True)
    var_2 = climate_normals(city="Sapporo, Japan", month=1, measures=["snowfall", "temperature"], imperial=True)
    var_3 = climate_normals(city="Sapporo, Japan", month=2, measures=["snowfall", "temperature"], imperial=True)
- query: what's Nairobi normally like next month
  context: Today is Wednesday 2026-06-17.
  code: var_1 = climate_normals(city="Nairobi, Kenya", month=7)
- query: What is the hottest July day ever recorded in Seville?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The tour reaches Lima, Bogotá and Havana in March, May and June respectively. What temperatures should the crew pack for?"
  code: |-
    var_1 = climate_normals(city="Lima, Peru", month=3, measures=["temperature"])
    var_2 = climate_normals(city="Bogotá, Colombia", month=5, measures=["temperature"])
    var_3 = climate_normals(city="Havana, Cuba", month=6, measures=["temperature"])
- query: How much rain falls on average in Bergen in the month of my trip?
  code: |-
    var_1 = ask_user(question="What is the month?")
    var_2 = climate_normals(city="Bergen, Norway", month=var_1, measures=["rainfall"])
- query: "For a geography lesson on hemispheres I need the full January averages for Oslo and for Cape Town. For Cape Town, leave out everything but the temperature."
  code: |-
    var_1 = climate_normals(city="Oslo, Norway", month=1)
    var_2 = climate_normals(city="Cape Town, South Africa", month=1, measures=["temperature"])
- query: Solve 5x + 3 = 38.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "September averages for Marrakesh, metric please."
  code: var_1 = climate_normals(city="Marrakesh, Morocco", month=9, imperial=False)
- query: "How much does the monsoon change things in Mumbai? Compare its normal rainfall in February with that in July."
  code: |-
    var_1 = climate_normals(city="Mumbai, India", month=2, measures=["rainfall"])
    var_2 = climate_normals(city="Mumbai, India", month=7, measures=["rainfall"])

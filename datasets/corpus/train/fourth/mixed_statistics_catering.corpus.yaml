tools:
- name: stats_mean
  description: "Calculate the mean of a column in a data file."
  parameters:
    file: {type: string, required: true, description: "The data file, e.g. data.csv."}
    column: {type: string, required: true, description: "The column name, e.g. age."}
  returns:
    type: object
    properties:
      mean: {type: number}
- name: stats_median
  description: "Calculate the median of a column in a data file."
  parameters:
    file: {type: string, required: true, description: "The data file."}
    column: {type: string, required: true, description: "The column name."}
  returns:
    type: object
    properties:
      median: {type: number}
- name: stats_z_score
  description: "Calculate the z-score of a value."
  parameters:
    value: {type: number, required: true, description: "The observation."}
    mean: {type: number, required: true, description: "The population mean."}
    sd: {type: number, required: true, description: "The standard deviation."}
  returns:
    type: object
    properties:
      z: {type: number}
- name: catering_order
  description: "Order catering for the office."
  parameters:
    cuisine: {type: string, required: true, description: "The cuisine, e.g. Italian."}
    people: {type: integer, required: true, description: "The head count."}
    dietary: {type: string, description: "Dietary needs, e.g. vegan."}
  returns:
    type: object
    properties:
      order_id: {type: string}
      total: {type: number}
- name: catering_track
  description: "Track a catering delivery."
  parameters:
    order_id: {type: string, required: true, description: "The order ID."}
  returns:
    type: object
    properties:
      eta: {type: string}
- name: catering_specials
  description: "Get today's catering specials."
  parameters: {}
  returns:
    type: object
    properties:
      dishes: {type: "list[string]"}
requests:
- query: "What is the average of the resp_ms column in logs/api_0104.csv?"
  code: |-
    var_1 = stats_mean(file="logs/api_0104.csv", column="resp_ms")
- query: "Order Lebanese food for 24 people."
  code: |-
    var_1 = catering_order(cuisine="Lebanese", people=24)
- query: "With a mean of 100.0382 and a standard deviation of 14.99716, what is the z-score of 131.25?"
  code: |-
    var_1 = stats_z_score(value=131.25, mean=100.0382, sd=14.99716)
- query: "When will lunch order ct_9Vb31 get here?"
  code: |-
    var_1 = catering_track(order_id="ct_9Vb31")
- query: "Find the median household_income in acs_2025.parquet."
  code: |-
    var_1 = stats_median(file="acs_2025.parquet", column="household_income")
- query: "What specials does the caterer have today?"
  code: |-
    var_1 = catering_specials()
- query: "Set an alarm for 6:45 tomorrow morning."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, order gluten-free Thai catering for 15. Then track that order. Finally, get the median of score in exam.csv."
  code: |-
    var_1 = catering_order(cuisine="Thai", people=15, dietary="gluten-free")
    var_2 = catering_track(order_id=var_1.order_id)
    var_3 = stats_median(file="exam.csv", column="score")
- query: "Calculate the mean of weight in birds.tsv. Additionally, calculate its median. After that, find the z-score of 48 for a mean of 41 and a standard deviation of 3.5. Lastly, show today's specials."
  code: |-
    var_1 = stats_mean(file="birds.tsv", column="weight")
    var_2 = stats_median(file="birds.tsv", column="weight")
    var_3 = stats_z_score(value=48, mean=41, sd=3.5)
    var_4 = catering_specials()
- query: "List the catering specials. Next, order Korean food for a dozen people. Once done, check on this morning's order, 66103."
  code: |-
    var_1 = catering_specials()
    var_2 = catering_order(cuisine="Korean", people=12)
    var_3 = catering_track(order_id="66103")
- query: "Track delivery B7-220. Get the mean of rating in lunch_poll.xlsx. Get the mean of cost in the same file. Compute the z-score of -0.72 with mean 0.15 and SD 0.4. Finally, order halal Indian food for 40."
  code: |-
    var_1 = catering_track(order_id="B7-220")
    var_2 = stats_mean(file="lunch_poll.xlsx", column="rating")
    var_3 = stats_mean(file="lunch_poll.xlsx", column="cost")
    var_4 = stats_z_score(value=-0.72, mean=0.15, sd=0.4)
    var_5 = catering_order(cuisine="Indian", people=40, dietary="halal")
- query: "Our analysts are staying late, so order Mexican for 6. Then find the median of tenure in hr.csv. Also standardize the value 9.1 against a mean of 5 and a standard deviation of 2."
  code: |-
    var_1 = catering_order(cuisine="Mexican", people=6)
    var_2 = stats_median(file="hr.csv", column="tenure")
    var_3 = stats_z_score(value=9.1, mean=5, sd=2)

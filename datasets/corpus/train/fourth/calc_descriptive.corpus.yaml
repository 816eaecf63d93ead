tools:
- name: describe_data
  description: "Calculate a summary statistic of a data set."
  parameters:
    values: {type: "list[number]", required: true, description: "The data."}
    statistic: {type: string, enum: ["mean", "median", "mode", "range"], required: true, description: "The statistic to return."}
- name: standard_deviation
  description: "Calculate the standard deviation of a data set."
  parameters:
    values: {type: "list[number]", required: true, description: "The data."}
    population: {type: boolean, default: false, description: "Treat the data as a whole population."}
- name: percentile
  description: "Find a percentile of a data set."
  parameters:
    values: {type: "list[number]", required: true, description: "The data."}
    rank: {type: number, required: true, description: "Percentile rank from 0 to 100."}
requests:
- query: "What is the average of 83, 91, 77, 68 and 95?"
  code: |-
    var_1 = describe_data(values=[83, 91, 77, 68, 95], statistic="mean")
- query: "Which shoe size comes up most often in 8, 9.5, 8, 10, 7 and 8?"
  code: |-
    var_1 = describe_data(values=[8, 9.5, 8, 10, 7, 8], statistic="mode")
- query: "Calculate the standard deviation of 12.04, 11.97, 12.11 and 12.002."
  code: |-
    var_1 = standard_deviation(values=[12.04, 11.97, 12.11, 12.002])
- query: "I need the population standard deviation for [3, 14, 6, 21, 9]."
  code: |-
    var_1 = standard_deviation(values=[3, 14, 6, 21, 9], population=True)
- query: "Our response times were 120, 340, 95, 780 and 210 ms. Find the 95th percentile."
  code: |-
    var_1 = percentile(values=[120, 340, 95, 780, 210], rank=95)
- query: "Find the 80th percentile of my exam scores."
  code: |-
    var_1 = ask_user(question="What is the list of scores?")
    var_2 = percentile(values=var_1, rank=80)
- query: "Give me the mean, median and range of 5, 18, 7 and 42."
  code: |-
    var_1 = describe_data(values=[5, 18, 7, 42], statistic="mean")
    var_2 = describe_data(values=[5, 18, 7, 42], statistic="median")
    var_3 = describe_data(values=[5, 18, 7, 42], statistic="range")
- query: "What are the first and third quartiles of 31, 27, 45, 39, 52?"
  code: |-
    var_1 = percentile(values=[31, 27, 45, 39, 52], rank=25)
    var_2 = percentile(values=[31, 27, 45, 39, 52], rank=75)
- query: "I tracked two routes to work. The highway took 22, 41 and 25 minutes. The back roads took 30, 32 and 29 minutes. Please give me the mean and the standard deviation for each route."
  code: |-
    var_1 = describe_data(values=[22, 41, 25], statistic="mean")
    var_2 = standard_deviation(values=[22, 41, 25])
    var_3 = describe_data(values=[30, 32, 29], statistic="mean")
    var_4 = standard_deviation(values=[30, 32, 29])
- query: "Find the median of [-4, 0, 6, 13] and the 10th percentile of [55, 61, 74, 88]."
  code: |-
    var_1 = describe_data(values=[-4, 0, 6, 13], statistic="median")
    var_2 = percentile(values=[55, 61, 74, 88], rank=10)
- query: "How spread out are [1.2, 1.9, 1.4] and [7, 2, 16]? Use the population standard deviation for both."
  code: |-
    var_1 = standard_deviation(values=[1.2, 1.9, 1.4], population=True)
    var_2 = standard_deviation(values=[7, 2, 16], population=True)
- query: "Make a pie chart out of 40, 35 and 25."
  code: "#Unanswerable_Invalid_Query_Error"

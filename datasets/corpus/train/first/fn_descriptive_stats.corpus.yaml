tools:
- name: stats_center
  description: Compute a measure of central tendency for a data set.
  parameters:
    data: {type: "list[number]", required: true, description: "The observations."}
    measure: {enum: [mean, median, mode], required: true, description: "The measure to compute."}
- name: stats_stdev
  description: Compute the standard deviation of a data set.
  parameters:
    data: {type: "list[number]", required: true, description: "The observations."}
    population: {type: boolean, default: false, description: "True if the data are the whole population rather than a sample."}
- name: stats_correlation
  description: Compute the correlation between two paired series.
  parameters:
    x: {type: "list[number]", required: true, description: "The first series."}
    y: {type: "list[number]", required: true, description: "The second series, of the same length."}
    method: {enum: [pearson, spearman, kendall], description: "The coefficient to use. Pearson is the default."}
requests:
- query: "middle value of 4.2, 9.1, 3.3, 7.8, 5.5"
  code: var_1 = stats_center(data=[4.2, 9.1, 3.3, 7.8, 5.5], measure="median")
- query: "Over 4 weeks I weighed the honey from our hive and got 2.5, 3.1, 1.8 and 4.4 kg. The newsletter editor would like the average and the standard deviation, and her husband insists on the median too."
  code: |-
    var_1 = stats_center(data=[2.5, 3.1, 1.8, 4.4], measure="mean")
    var_2 = stats_stdev(data=[2.5, 3.1, 1.8, 4.4])
    var_3 = stats_center(data=[2.5, 3.1, 1.8, 4.4], measure="median")
- query: "Make a box plot out of 12, 15, 19, 22, 40."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Do hours slept (6, 7, 5, 8) go with test scores (61, 74, 58, 80)?"
  code: var_1 = stats_correlation(x=[6.0, 7.0, 5.0, 8.0], y=[61.0, 74.0, 58.0, 80.0])
- query: "Machine A gave 10.1, 9.9, 10.3. Machine B gave 9.5, 10.8, 10.2. SD of each."
  code: |-
    var_1 = stats_stdev(data=[10.1, 9.9, 10.3])
    var_2 = stats_stdev(data=[9.5, 10.8, 10.2])
- query: "Run a Shapiro-Wilk normality test on 1.2, 1.9, 2.4, 2.6, 7.1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two judges ranked the cakes 1, 2, 3, 4 and 2, 1, 4, 3. Give Spearman's rho and Kendall's tau."
  code: |-
    var_1 = stats_correlation(x=[1.0, 2.0, 3.0, 4.0], y=[2.0, 1.0, 4.0, 3.0], method="spearman")
    var_2 = stats_correlation(x=[1.0, 2.0, 3.0, 4.0], y=[2.0, 1.0, 4.0, 3.0], method="kendall")
- query: "These are the ages of every single employee, not a sample: 23, 35, 41, 58. What's sigma?"
  code: var_1 = stats_stdev(data=[23.0, 35.0, 41.0, 58.0], population=True)
- query: "Rain was 0.5, 2.2, 1.4 and umbrella sales 3, 19, 11. How correlated are they, and what are the mean sales?"
  code: |-
    var_1 = stats_correlation(x=[0.5, 2.2, 1.4], y=[3.0, 19.0, 11.0])
    var_2 = stats_center(data=[3.0, 19.0, 11.0], measure="mean")
- query: "Why do statisticians divide by n-1?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which shoe size turns up most often? 38, 41, 38, 42, 39, 38"
  code: var_1 = stats_center(data=[38.0, 41.0, 38.0, 42.0, 39.0, 38.0], measure="mode")
- query: "Mean commute for me (31, 28, 45) and for Deepa (12, 14, 13)"
  code: |-
    var_1 = stats_center(data=[31.0, 28.0, 45.0], measure="mean")
    var_2 = stats_center(data=[12.0, 14.0, 13.0], measure="mean")

tools:
- name: series.moving_average
  description: Smooth a series by averaging over a sliding window. Returns the smoothed list.
  parameters:
    values: {type: array, items: {type: number}, required: true, description: The observations in time order.}
    window: {type: integer, required: true, description: The number of points in each average.}
    centered: {type: boolean, description: Whether the window is centred on each point instead of trailing it.}
- name: series.find_outliers
  description: Pick out the values that lie unusually far from the rest.
  parameters:
    values: {type: array, items: {type: number}, required: true, description: The observations to examine.}
    rule: {type: object, properties: {method: {enum: [iqr, zscore]}, cutoff: number}, description: "The test to apply: a method, iqr or zscore, and optionally a cutoff."}
- name: series.rescale
  description: Stretch a list of numbers linearly onto a new range.
  parameters:
    values: {type: array, items: {type: number}, required: true, description: The numbers to be rescaled.}
    low: {type: number, default: 0, description: The value that the smallest number becomes.}
    high: {type: number, default: 1, description: The value that the largest number becomes.}
requests:
- query: "Anything fishy in 9.8, 10.1, 9.9, 14.7, 10.2? Use z-scores with a limit of 1.5."
  code: |-
    var_1 = series.find_outliers(values=[9.8, 10.1, 9.9, 14.7, 10.2], rule={"method": "zscore", "cutoff": 1.5})
- query: "My morning weights for week 32 were 78.4, 78.9, 78.1, 77.8, 78.3, 77.6 and 77.2, and the noise drives me mad. Show me rolling means over 3 days and over 5, both centred."
  code: |-
    var_1 = series.moving_average(values=[78.4, 78.9, 78.1, 77.8, 78.3, 77.6, 77.2], window=3, centered=True)
    var_2 = series.moving_average(values=[78.4, 78.9, 78.1, 77.8, 78.3, 77.6, 77.2], window=5, centered=True)
- query: "Forecast the next 3 values of 2.5, 3.1, 3.9, 4.4, 5.2."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two judges used very different scales. One gave 5.5, 7.5 and 9.5, the other 61, 88 and 70. Put each judge's marks on a range from 1 to 10."
  code: |-
    var_1 = series.rescale(values=[5.5, 7.5, 9.5], low=1.0, high=10.0)
    var_2 = series.rescale(values=[61.0, 88.0, 70.0], low=1.0, high=10.0)
- query: "Smooth 3.2, 8.1, 4.4, 9.6, 5.3 with a window of 2, then map the result onto -1 to 1."
  code: |-
    var_1 = series.moving_average(values=[3.2, 8.1, 4.4, 9.6, 5.3], window=2)
    var_2 = series.rescale(values=var_1, low=-1.0, high=1.0)
- query: "min-max normalise 12.5 40.2 33.1 7.9"
  code: var_1 = series.rescale(values=[12.5, 40.2, 33.1, 7.9])
- query: "The three cold rooms logged [3.9, 4.1, 9.5, 4.2], [2.2, 2.4, 2.1, 2.3] and [5.1, -0.4, 5.3, 4.9]. Check each for stray readings by the interquartile rule."
  code: |-
    var_1 = series.find_outliers(values=[3.9, 4.1, 9.5, 4.2], rule={"method": "iqr"})
    var_2 = series.find_outliers(values=[2.2, 2.4, 2.1, 2.3], rule={"method": "iqr"})
    var_3 = series.find_outliers(values=[5.1, -0.4, 5.3, 4.9], rule={"method": "iqr"})
- query: "What's the autocorrelation of 1.2, 1.9, 1.1, 2.1, 1.3 at lag 2?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Monthly sales in thousands were 21.5, 23.8, 58.2, 24.1 and 25.6. Flag anything abnormal, and separately give a three-month average of the raw figures."
  code: |-
    var_1 = series.find_outliers(values=[21.5, 23.8, 58.2, 24.1, 25.6])
    var_2 = series.moving_average(values=[21.5, 23.8, 58.2, 24.1, 25.6], window=3)
- query: Is Pluto bigger than our Moon?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "4-point trailing mean of 6.1, 6.4, 5.8, 7.2, 7.7, 6.9"
  code: var_1 = series.moving_average(values=[6.1, 6.4, 5.8, 7.2, 7.7, 6.9], window=4, centered=False)
- query: "I want the sensor values 0.3, 1.7 and 2.9 stretched so that the top one becomes 255 for the LED, and again so that it becomes 180 for the servo."
  code: |-
    var_1 = series.rescale(values=[0.3, 1.7, 2.9], high=255.0)
    var_2 = series.rescale(values=[0.3, 1.7, 2.9], high=180.0)

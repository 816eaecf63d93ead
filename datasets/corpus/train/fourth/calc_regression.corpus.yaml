tools:
- name: fit_polynomial
  description: "Fit a line or polynomial curve to data by least squares."
  parameters:
    x: {type: "list[number]", required: true, description: "The x values."}
    y: {type: "list[number]", required: true, description: "The y values."}
    degree: {type: integer, default: 1, description: "Degree of the polynomial."}
- name: correlation
  description: "Measure how strongly two variables are related."
  parameters:
    x: {type: "list[number]", required: true, description: "First variable."}
    y: {type: "list[number]", required: true, description: "Second variable."}
    method: {type: string, enum: ["pearson", "spearman", "kendall"], default: "pearson", description: "Coefficient to use."}
requests:
- query: "Run a regression with x = [2, 4, 6, 8] and y = [5.1, 8.9, 13.2, 16.8]."
  code: |-
    var_1 = fit_polynomial(x=[2, 4, 6, 8], y=[5.1, 8.9, 13.2, 16.8])
- query: "Fit a quadratic to the points (0, 3), (1, 6), (2, 13) and (3, 25)."
  code: |-
    var_1 = fit_polynomial(x=[0, 1, 2, 3], y=[3, 6, 13, 25], degree=2)
- query: "Model sales of 40, 55 and 81 as a function of ad spend of 10, 15 and 25."
  code: |-
    var_1 = fit_polynomial(x=[10, 15, 25], y=[40, 55, 81])
- query: "Are study hours of 1, 3, 4, 7 related to grades of 62, 70, 78, 91?"
  code: |-
    var_1 = correlation(x=[1, 3, 4, 7], y=[62, 70, 78, 91])
- query: "Calculate Spearman's coefficient for [9, 2, 5, 7] and [8, 1, 6, 4]."
  code: |-
    var_1 = correlation(x=[9, 2, 5, 7], y=[8, 1, 6, 4], method="spearman")
- query: "I would like Kendall's tau between 0.12, 0.47, 0.33 and 14, 29, 31."
  code: |-
    var_1 = correlation(x=[0.12, 0.47, 0.33], y=[14, 29, 31], method="kendall")
- query: "Fit degrees 2 and 3 to x = [1, 2, 3, 4, 5] and y = [2, 9, 26, 66, 124]."
  code: |-
    var_1 = fit_polynomial(x=[1, 2, 3, 4, 5], y=[2, 9, 26, 66, 124], degree=2)
    var_2 = fit_polynomial(x=[1, 2, 3, 4, 5], y=[2, 9, 26, 66, 124], degree=3)
- query: "I run a lemonade stand. The temperatures on three days were 70, 82 and 91. On those days I sold 18, 33 and 47 cups. Please fit sales against temperature and tell me the correlation too."
  code: |-
    var_1 = fit_polynomial(x=[70, 82, 91], y=[18, 33, 47])
    var_2 = correlation(x=[70, 82, 91], y=[18, 33, 47])
- query: "Give me Pearson and Spearman correlations for [3, 8, 20] and [1, 5, 6]."
  code: |-
    var_1 = correlation(x=[3, 8, 20], y=[1, 5, 6], method="pearson")
    var_2 = correlation(x=[3, 8, 20], y=[1, 5, 6], method="spearman")
- query: "Correlate [5, 6, 9] with each of [2, 4, 7], [10, 8, 3] and [1, 9, 2]."
  code: |-
    var_1 = correlation(x=[5, 6, 9], y=[2, 4, 7])
    var_2 = correlation(x=[5, 6, 9], y=[10, 8, 3])
    var_3 = correlation(x=[5, 6, 9], y=[1, 9, 2])
- query: "With x = [0, 5, 10], fit one model to y = [1, 12, 20] and another to y = [30, 22, 9]."
  code: |-
    var_1 = fit_polynomial(x=[0, 5, 10], y=[1, 12, 20])
    var_2 = fit_polynomial(x=[0, 5, 10], y=[30, 22, 9])
- query: "Rename my spreadsheet to Q3 results."
  code: "#Unanswerable_Invalid_Query_Error"

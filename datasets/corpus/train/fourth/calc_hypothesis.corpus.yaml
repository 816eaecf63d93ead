tools:
- name: stats.t_test
  description: "Compare the means of two samples."
  parameters:
    sample_a: {type: "list[number]", required: true, description: "First sample."}
    sample_b: {type: "list[number]", required: true, description: "Second sample."}
    paired: {type: boolean, default: false, description: "Whether the observations are paired."}
    alpha: {type: number, default: 0.05, description: "Significance level."}
- name: stats.chi_square
  description: "Test a contingency table for independence."
  parameters:
    table: {type: "list[list[integer]]", required: true, description: "Observed counts, row by row."}
    yates: {type: boolean, description: "Apply the Yates correction."}
requests:
- query: "Run a t-test on [14, 17, 13, 19] and [21, 18, 24, 22]."
  code: |-
    var_1 = stats.t_test(sample_a=[14, 17, 13, 19], sample_b=[21, 18, 24, 22])
- query: "The same three people weighed 82, 91 and 77 before the diet and 79, 88 and 76 after. Do a paired test."
  code: |-
    var_1 = stats.t_test(sample_a=[82, 91, 77], sample_b=[79, 88, 76], paired=True)
- query: "At the 1% level, do the yields 5.1, 4.8, 5.5 differ from 6.0, 6.3, 5.9?"
  code: |-
    var_1 = stats.t_test(sample_a=[5.1, 4.8, 5.5], sample_b=[6.0, 6.3, 5.9], alpha=0.01)
- query: "Perform a chi-square test on [[34, 16, 10], [22, 28, 15]]."
  code: |-
    var_1 = stats.chi_square(table=[[34, 16, 10], [22, 28, 15]])
- query: "Among renters, 45 said yes and 30 said no. Among owners, 28 said yes and 52 said no. Is the answer independent of housing?"
  code: |-
    var_1 = stats.chi_square(table=[[45, 30], [28, 52]])
- query: "Test the table [[7, 3], [2, 9]] using the Yates correction."
  code: |-
    var_1 = stats.chi_square(table=[[7, 3], [2, 9]], yates=True)
- query: "Compare the control [10, 12, 11] with each of [13, 15, 14], [9, 12, 10] and [18, 16, 19]."
  code: |-
    var_1 = stats.t_test(sample_a=[10, 12, 11], sample_b=[13, 15, 14])
    var_2 = stats.t_test(sample_a=[10, 12, 11], sample_b=[9, 12, 10])
    var_3 = stats.t_test(sample_a=[10, 12, 11], sample_b=[18, 16, 19])
- query: "Run chi-square on [[12, 8], [5, 15]] once with Yates and once without."
  code: |-
    var_1 = stats.chi_square(table=[[12, 8], [5, 15]], yates=True)
    var_2 = stats.chi_square(table=[[12, 8], [5, 15]], yates=False)
- query: "I am finishing the results section of my thesis. The morning class scored 71, 80 and 76, and the evening class scored 68, 74 and 65. I also have a pass and fail table, [[40, 6], [33, 12]]. Please run a t-test on the scores and a chi-square test on the table."
  code: |-
    var_1 = stats.t_test(sample_a=[71, 80, 76], sample_b=[68, 74, 65])
    var_2 = stats.chi_square(table=[[40, 6], [33, 12]])
- query: "Do a paired t-test of [3, 6, 4] against [5, 9, 5] at alpha 0.1 and again at 0.025."
  code: |-
    var_1 = stats.t_test(sample_a=[3, 6, 4], sample_b=[5, 9, 5], paired=True, alpha=0.1)
    var_2 = stats.t_test(sample_a=[3, 6, 4], sample_b=[5, 9, 5], paired=True, alpha=0.025)
- query: "Check both [[50, 50], [61, 39]] and [[19, 4], [11, 13]] for independence."
  code: |-
    var_1 = stats.chi_square(table=[[50, 50], [61, 39]])
    var_2 = stats.chi_square(table=[[19, 4], [11, 13]])
- query: "Email the survey link to all of our participants."
  code: "#Unanswerable_Invalid_Query_Error"

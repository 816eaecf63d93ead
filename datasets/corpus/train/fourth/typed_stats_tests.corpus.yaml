tools:
- name: stats.ttest_summary
  description: Run a two-sample t-test from summary statistics.
  read_only: true
  parameters:
    mean1: {type: number, required: true, description: The first group's mean.}
    sd1: {type: number, required: true, description: The first group's standard deviation.}
    n1: {type: integer, required: true, description: The first group's size.}
    mean2: {type: number, required: true, description: The second group's mean.}
    sd2: {type: number, required: true, description: The second group's standard deviation.}
    n2: {type: integer, required: true, description: The second group's size.}
    equal_var: {type: boolean, description: Assume equal variances.}
- name: stats.anova
  description: Test whether the means of several groups differ.
  read_only: true
  parameters:
    groups: {type: "list[list[number]]", required: true, description: The observations of each group.}
    alpha: {type: number, description: The significance level as a fraction.}
- name: stats.describe
  description: Summarize one sample.
  read_only: true
  parameters:
    data: {type: "list[number]", required: true, description: The sample.}
    measures: {type: array, items: {enum: [mean, median, mode, variance, skewness]}, description: The statistics to compute. Default is all.}
requests:
- query: Two classes of 28 and 31 students averaged 74.2 and 79.5, with standard deviations of 8.1 and 9.4. Is the difference significant?
  code: var_1 = stats.ttest_summary(mean1=74.2, sd1=8.1, n1=28, mean2=79.5, sd2=9.4, n2=31)
- query: Run an ANOVA on [5, 7, 6], [9, 8, 11] and [4, 3, 5] at the 1% level.
  code: var_1 = stats.anova(groups=[[5, 7, 6], [9, 8, 11], [4, 3, 5]], alpha=0.01)
- query: What are the median and variance of 18, 22, 22, 35, 41?
  code: var_1 = stats.describe(data=[18, 22, 22, 35, 41], measures=["median", "variance"])
- query: Find the mean of each of [5, 7, 6], [9, 8, 11] and [4, 3, 5].
  code: |-
    var_1 = stats.describe(data=[5, 7, 6], measures=["mean"])
    var_2 = stats.describe(data=[9, 8, 11], measures=["mean"])
    var_3 = stats.describe(data=[4, 3, 5], measures=["mean"])
- query: Group 1 has n=15, SD=2.2, M=10.4 and group 2 has n=40, SD=6.8, M=13.1. Test them without assuming the same variance.
  code: var_1 = stats.ttest_summary(mean1=10.4, sd1=2.2, n1=15, mean2=13.1, sd2=6.8, n2=40, equal_var=False)
- query: Compare placebo (mean 140, SD 12) with the low dose (mean 134, SD 11), and placebo with the high dose (mean 127, SD 14). Every arm has 50 patients.
  code: |-
    var_1 = stats.ttest_summary(mean1=140, sd1=12, n1=50, mean2=134, sd2=11, n2=50)
    var_2 = stats.ttest_summary(mean1=140, sd1=12, n1=50, mean2=127, sd2=14, n2=50)
- query: Draw a box plot of 3, 9, 12, 15, 40.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Oven A baked in 31 and 33 minutes, oven B in 29, 30 and 28, and oven C in 35 and 36. Do the ovens differ?
  code: var_1 = stats.anova(groups=[[31, 33], [29, 30, 28], [35, 36]])
- query: Do an ANOVA of (1.1, 1.4), (2.0, 2.3) and (1.6, 1.5) with alpha 0.05, and repeat it with 0.1.
  code: |-
    var_1 = stats.anova(groups=[[1.1, 1.4], [2.0, 2.3], [1.6, 1.5]], alpha=0.05)
    var_2 = stats.anova(groups=[[1.1, 1.4], [2.0, 2.3], [1.6, 1.5]], alpha=0.1)
- query: Summarize the readings 0.0412, 0.0398, 0.0455 and 0.0407.
  code: var_1 = stats.describe(data=[0.0412, 0.0398, 0.0455, 0.0407])
- query: I need the most common value of 2, 3, 3, 8, and the average and skewness of 10, 12, 13, 90.
  code: |-
    var_1 = stats.describe(data=[2, 3, 3, 8], measures=["mode"])
    var_2 = stats.describe(data=[10, 12, 13, 90], measures=["mean", "skewness"])
- query: Both samples have a standard deviation of 5. The first, of 22 parts, averages 101, and the second, of 19 parts, averages 98. Use a pooled-variance t-test.
  code: var_1 = stats.ttest_summary(mean1=101, sd1=5, n1=22, mean2=98, sd2=5, n2=19, equal_var=True)

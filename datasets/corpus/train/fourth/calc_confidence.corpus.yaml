tools:
- name: meanConfidenceInterval
  description: "Calculate a confidence interval for a mean."
  read_only: true
  parameters:
    mean: {type: number, required: true, description: "Sample mean."}
    stdDev: {type: number, required: true, description: "Sample standard deviation."}
    n: {type: integer, required: true, description: "Sample size."}
    level: {type: number, default: 95, description: "Confidence level in percent."}
- name: proportionConfidenceInterval
  description: "Calculate a confidence interval for a proportion."
  read_only: true
  parameters:
    successes: {type: integer, required: true, description: "Number of successes."}
    n: {type: integer, required: true, description: "Sample size."}
    level: {type: number, default: 95, description: "Confidence level in percent."}
requests:
- query: "A sample of 48 apples averaged 162 g with an SD of 14. Find a confidence interval."
  code: |-
    var_1 = meanConfidenceInterval(mean=162, stdDev=14, n=48)
- query: "Give me the 99% interval for a mean of 7.384, n = 120 and s = 0.916."
  code: |-
    var_1 = meanConfidenceInterval(mean=7.384, stdDev=0.916, n=120, level=99)
- query: "Out of 850 voters, 391 back the measure. What is the confidence interval?"
  code: |-
    var_1 = proportionConfidenceInterval(successes=391, n=850)
- query: "Eleven of 240 parts failed. Estimate the range of the true failure rate with 90% confidence."
  code: |-
    var_1 = proportionConfidenceInterval(successes=11, n=240, level=90)
- query: "At a confidence of 0.98, what is the interval for 36 commutes with a mean of 27 minutes and a deviation of 8?"
  code: |-
    var_1 = meanConfidenceInterval(mean=27, stdDev=8, n=36, level=98)
- query: "Calculate the interval for a sample mean of 55 and a standard deviation of 10."
  code: |-
    var_1 = ask_user(question="What is the sample size?")
    var_2 = meanConfidenceInterval(mean=55, stdDev=10, n=var_1)
- query: "Show 80%, 90% and 99% intervals for 73 successes in 200 trials."
  code: |-
    var_1 = proportionConfidenceInterval(successes=73, n=200, level=80)
    var_2 = proportionConfidenceInterval(successes=73, n=200, level=90)
    var_3 = proportionConfidenceInterval(successes=73, n=200, level=99)
- query: "We surveyed 310 hotel guests. They spent an average of $186 with a standard deviation of $52. Of those guests, 248 said they would return. I need intervals for both the average spend and the share who would return."
  code: |-
    var_1 = meanConfidenceInterval(mean=186, stdDev=52, n=310)
    var_2 = proportionConfidenceInterval(successes=248, n=310)
- query: "With mean 40 and SD 5, how does the interval look for samples of 10, 40 and 160?"
  code: |-
    var_1 = meanConfidenceInterval(mean=40, stdDev=5, n=10)
    var_2 = meanConfidenceInterval(mean=40, stdDev=5, n=40)
    var_3 = meanConfidenceInterval(mean=40, stdDev=5, n=160)
- query: "Three ads got 19, 44 and 31 clicks from 600, 900 and 750 views, respectively. Get an interval for each."
  code: |-
    var_1 = proportionConfidenceInterval(successes=19, n=600)
    var_2 = proportionConfidenceInterval(successes=44, n=900)
    var_3 = proportionConfidenceInterval(successes=31, n=750)
- query: "Two groups of 25 had means of 68 and 73 and SDs of 11 and 9, respectively. Give 90% intervals."
  code: |-
    var_1 = meanConfidenceInterval(mean=68, stdDev=11, n=25, level=90)
    var_2 = meanConfidenceInterval(mean=73, stdDev=9, n=25, level=90)
- query: "Give me some tips for speaking with more confidence."
  code: "#Unanswerable_Invalid_Query_Error"

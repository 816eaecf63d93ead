tools:
- name: stats.mann_whitney
  description: Run the Mann-Whitney rank test on two independent samples.
  parameters:
    x: {type: array, items: {type: number}, required: true, description: The observations of the first group.}
    y: {type: array, items: {type: number}, required: true, description: The observations of the second group.}
    alternative: {enum: [two_sided, less, greater], description: How the first group is supposed to compare with the second.}
    exact: {type: boolean, description: Whether to compute the exact p-value instead of the normal approximation.}
- name: stats.wilcoxon_paired
  description: Run the signed-rank test on two measurements of the same subjects.
  parameters:
    before: {type: array, items: {type: number}, required: true, description: The first measurement of each subject.}
    after: {type: array, items: {type: number}, required: true, description: The second measurement of each subject.}
    alpha: {type: number, default: 0.05, description: The significance level as a fraction.}
requests:
- query: "The same four runners clocked 25.1, 27.4, 24.8, 30.2 before the camp and 24.3, 26.9, 24.9, 28.5 after it. Rank test at the 1% level, please."
  code: var_1 = stats.wilcoxon_paired(before=[25.1, 27.4, 24.8, 30.2], after=[24.3, 26.9, 24.9, 28.5], alpha=0.01)
- query: "I grew seedlings in three separate trays. The control reached 4.1, 3.8 and 4.4 cm, the compost tray 5.2, 5.9 and 4.8, and the seaweed tray 4.5, 4.2 and 5.1. Use exact rank tests to see whether compost is greater than control, and whether seaweed is greater than control."
  code: |-
    var_1 = stats.mann_whitney(x=[5.2, 5.9, 4.8], y=[4.1, 3.8, 4.4], alternative="greater", exact=True)
    var_2 = stats.mann_whitney(x=[4.5, 4.2, 5.1], y=[4.1, 3.8, 4.4], alternative="greater", exact=True)
- query: "Fit a straight line to x = [1.5, 2.5, 3.5] and y = [2.2, 4.1, 6.3] and tell me its slope."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "U test: 12, 15, 9 vs 22, 18, 25"
  code: var_1 = stats.mann_whitney(x=[12.0, 15.0, 9.0], y=[22.0, 18.0, 25.0])
- query: "A reviewer doubts our p-value for the independent groups [0.3, 0.7, 0.5] and [0.9, 1.1, 0.6]. Run the comparison once exactly and once with the normal approximation."
  code: |-
    var_1 = stats.mann_whitney(x=[0.3, 0.7, 0.5], y=[0.9, 1.1, 0.6], exact=True)
    var_2 = stats.mann_whitney(x=[0.3, 0.7, 0.5], y=[0.9, 1.1, 0.6], exact=False)
- query: Which bus goes to Tallinn airport?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two analyses for chapter 4. Three patients slept 5.5, 6.1 and 4.9 hours before therapy and 6.8, 6.4 and 6.2 afterwards; test that change. Then compare two unrelated wards, whose noise readings were 41.5, 44.2, 39.8 and 50.1, 47.3, 52.6."
  code: |-
    var_1 = stats.wilcoxon_paired(before=[5.5, 6.1, 4.9], after=[6.8, 6.4, 6.2])
    var_2 = stats.mann_whitney(x=[41.5, 44.2, 39.8], y=[50.1, 47.3, 52.6])
- query: "Signed-rank test for my volunteers, whose starting weights were 81.2, 77.5 and 92.4."
  code: |-
    var_1 = ask_user(question="What are the second measurements?")
    var_2 = stats.wilcoxon_paired(before=[81.2, 77.5, 92.4], after=var_1)
- query: "Paired data, pre [3.2, 2.8, 3.9, 3.1] and post [3.6, 3.3, 3.8, 3.7]. Is it significant at 10%? At 5%? At 0.1%?"
  code: |-
    var_1 = stats.wilcoxon_paired(before=[3.2, 2.8, 3.9, 3.1], after=[3.6, 3.3, 3.8, 3.7], alpha=0.1)
    var_2 = stats.wilcoxon_paired(before=[3.2, 2.8, 3.9, 3.1], after=[3.6, 3.3, 3.8, 3.7], alpha=0.05)
    var_3 = stats.wilcoxon_paired(before=[3.2, 2.8, 3.9, 3.1], after=[3.6, 3.3, 3.8, 3.7], alpha=0.001)
- query: "What is the pooled variance of [6.5, 7.1, 8.2] and [5.9, 6.6, 6.1]?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Are waits at the north branch (2.5, 3.5, 1.5) shorter than at the south branch (4.5, 6.5, 3.8)? Different customers, no normality assumed."
  code: var_1 = stats.mann_whitney(x=[2.5, 3.5, 1.5], y=[4.5, 6.5, 3.8], alternative="less")
- query: "We retested the same three pumps after servicing. Flow went from 10.2, 9.7, 11.3 to 10.9, 10.4, 11.1, and vibration from 0.8, 1.4, 0.9 to 0.5, 0.7, 0.6. Test both changes, using alpha 0.02 for the vibration only."
  code: |-
    var_1 = stats.wilcoxon_paired(before=[10.2, 9.7, 11.3], after=[10.9, 10.4, 11.1])
    var_2 = stats.wilcoxon_paired(before=[0.8, 1.4, 0.9], after=[0.5, 0.7, 0.6], alpha=0.02)

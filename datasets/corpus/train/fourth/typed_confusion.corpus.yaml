tools:
- name: metrics.fromConfusion
  description: Compute classification metrics from the counts of a confusion matrix.
  read_only: true
  parameters:
    tp: {type: integer, required: true, description: True positives.}
    fp: {type: integer, required: true, description: False positives.}
    tn: {type: integer, required: true, description: True negatives.}
    fn: {type: integer, required: true, description: False negatives.}
    metrics: {type: array, items: {enum: [accuracy, precision, recall, f1, mcc]}, description: The metrics to report. Default is all.}
requests:
- query: My classifier had 12 false negatives, 88 true positives, 7 false positives and 193 true negatives. What are its precision and recall?
  code: var_1 = metrics.fromConfusion(tp=88, fp=7, tn=193, fn=12, metrics=["precision", "recall"])
- query: Compute the classification metrics for TN=540, FP=31, FN=18, TP=211.
  code: var_1 = metrics.fromConfusion(tp=211, fp=31, tn=540, fn=18)
- query: A spam filter caught 450 spam messages and missed 50. It wrongly flagged 9 good messages and correctly passed 1,491. How accurate is it?
  code: var_1 = metrics.fromConfusion(tp=450, fp=9, tn=1491, fn=50, metrics=["accuracy"])
- query: Get F1 for model A (TP 60, FN 15, FP 10, TN 115) and model B (TP 68, FN 7, FP 22, TN 103).
  code: |-
    var_1 = metrics.fromConfusion(tp=60, fp=10, tn=115, fn=15, metrics=["f1"])
    var_2 = metrics.fromConfusion(tp=68, fp=22, tn=103, fn=7, metrics=["f1"])
- query: What is the Matthews correlation coefficient with 34 true positives, 41 true negatives, 6 false negatives and no false positives?
  code: var_1 = metrics.fromConfusion(tp=34, fp=0, tn=41, fn=6, metrics=["mcc"])
- query: Evaluate TP 75, FP 20, TN 300, FN 5. Then do it again with only 8 false positives.
  code: |-
    var_1 = metrics.fromConfusion(tp=75, fp=20, tn=300, fn=5)
    var_2 = metrics.fromConfusion(tp=75, fp=8, tn=300, fn=5)
- query: Train a spam classifier on my inbox.
  code: "#Unanswerable_Invalid_Query_Error"
- query: I counted 14 false positives, 3 false negatives and 52 true positives. Give me the accuracy.
  code: |-
    var_1 = ask_user(question="What is the number of true negatives?")
    var_2 = metrics.fromConfusion(tp=52, fp=14, tn=var_1, fn=3, metrics=["accuracy"])
- query: With 100 true positives and 400 true negatives, show the recall when both kinds of error number 10, when both number 25 and when both number 40.
  code: |-
    var_1 = metrics.fromConfusion(tp=100, fp=10, tn=400, fn=10, metrics=["recall"])
    var_2 = metrics.fromConfusion(tp=100, fp=25, tn=400, fn=25, metrics=["recall"])
    var_3 = metrics.fromConfusion(tp=100, fp=40, tn=400, fn=40, metrics=["recall"])
- query: Report F1, accuracy and MCC for 19 FP, 23 FN, 802 TN and 156 TP.
  code: var_1 = metrics.fromConfusion(tp=156, fp=19, tn=802, fn=23, metrics=["f1", "accuracy", "mcc"])
- query: I need precision for the training set (TN 900, TP 95, FP 2, FN 3) and recall for the test set (TN 220, TP 18, FP 5, FN 7).
  code: |-
    var_1 = metrics.fromConfusion(tp=95, fp=2, tn=900, fn=3, metrics=["precision"])
    var_2 = metrics.fromConfusion(tp=18, fp=5, tn=220, fn=7, metrics=["recall"])
- query: How good is a detector whose false negatives, false positives, true negatives and true positives are 4, 11, 270 and 65 respectively?
  code: var_1 = metrics.fromConfusion(tp=65, fp=11, tn=270, fn=4)

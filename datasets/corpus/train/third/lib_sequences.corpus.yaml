tools:
- name: arithmetic_series_sum
  description: Add up the terms of a sequence that grows by a constant difference.
  parameters:
    first: {type: number, required: true, description: The first term.}
    difference: {type: number, required: true, description: "The amount added at each step, negative if the terms shrink."}
    terms: {type: integer, required: true, description: The number of terms.}
    list_terms: {type: boolean, description: Whether to print every term as well.}
- name: geometric_series_sum
  description: Add up the terms of a sequence that grows by a constant factor.
  parameters:
    first: {type: number, required: true, description: The first term.}
    ratio: {type: number, required: true, description: The factor by which each term is multiplied.}
    terms: {type: integer, description: The number of terms; leave it out for an endless series.}
    list_terms: {type: boolean, description: Whether to print every term as well.}
requests:
- query: "A stand has 24 rows, with 18 seats in the front one and 2 more in each row behind. How many seats in all?"
  code: var_1 = arithmetic_series_sum(first=18.0, difference=2.0, terms=24)
- query: "A king offers a servant two ways to be paid over 30 days. In one she gets 100 coins on the first day and 50 more each day than the day before. In the other she gets 1 coin, doubling daily. What does each come to?"
  code: |-
    var_1 = arithmetic_series_sum(first=100.0, difference=50.0, terms=30)
    var_2 = geometric_series_sum(first=1.0, ratio=2.0, terms=30)
- query: "Is 403 a term of the sequence that starts at 7 and goes up by 6?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "To illustrate convergence, sum the series that starts at 8 and halves each time, for 3 terms, for 10 terms and for ever. Write out the terms in the first case."
  code: |-
    var_1 = geometric_series_sum(first=8.0, ratio=0.5, terms=3, list_terms=True)
    var_2 = geometric_series_sum(first=8.0, ratio=0.5, terms=10)
    var_3 = geometric_series_sum(first=8.0, ratio=0.5)
- query: "5 + 15 + 45 + ... to nine terms"
  code: var_1 = geometric_series_sum(first=5.0, ratio=3.0, terms=9)
- query: "Add up the reciprocals of the first 50 whole numbers."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three friends each save for 52 weeks. They begin with 5, 10 and 20, and raise the weekly amount by 1, 0.5 and 0.25 respectively. Who has how much at the end?"
  code: |-
    var_1 = arithmetic_series_sum(first=5.0, difference=1.0, terms=52)
    var_2 = arithmetic_series_sum(first=10.0, difference=0.5, terms=52)
    var_3 = arithmetic_series_sum(first=20.0, difference=0.25, terms=52)
- query: Total of an arithmetic progression from 12 in steps of 7.
  code: |-
    var_1 = ask_user(question="What is the number of terms?")
    var_2 = arithmetic_series_sum(first=12.0, difference=7.0, terms=var_1)
- query: "A well gives 900 barrels in its first month. One geologist expects each month to yield 90% of the one before, and another expects 95%. What's the total over all time in each view?"
  code: |-
    var_1 = geometric_series_sum(first=900.0, ratio=0.9)
    var_2 = geometric_series_sum(first=900.0, ratio=0.95)
- query: What are the symptoms of hay fever?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Logs are stacked with 40 at the bottom and 3 fewer in each of 11 layers altogether. Show each layer and the total."
  code: var_1 = arithmetic_series_sum(first=40.0, difference=-3.0, terms=11, list_terms=True)
- query: "Exercise 6. Sum the first dozen terms of 2, 9, 16, ... and of 3, -6, 12, ..."
  code: |-
    var_1 = arithmetic_series_sum(first=2.0, difference=7.0, terms=12)
    var_2 = geometric_series_sum(first=3.0, ratio=-2.0, terms=12)
